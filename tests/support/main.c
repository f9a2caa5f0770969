#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <glob.h>
#include <libgen.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "console/user_locale.h"
#include "store/file.h"
#include "support/test.h"

enum { MAX_TESTS = 512, PATHS_KEPT = 8, PATH_BYTES = 1024, TIMEOUT_SECONDS = 120 };

static struct {
    const TTest *test;
    int count;
} tests[MAX_TESTS];
static int test_count;
static const char *skip_reason;
static char root[PATH_BYTES];
static char folder[PATH_BYTES];
static uint64_t random_state;

void test_register(const TTest *test, int count)
{
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count].test = test;
    tests[test_count++].count = count;
}

void test_skip_all(const char *reason)
{
    skip_reason = reason;
}

const char *test_folder(void)
{
    return folder;
}

static const char *join(const char *first, const char *middle, const char *name)
{
    static char paths[PATHS_KEPT][PATH_BYTES];
    static int next;
    char *path = paths[next++ % PATHS_KEPT];
    text_format(path, PATH_BYTES, "%s%s%s", first, middle, name);
    return path;
}

const char *test_path(const char *name)
{
    return join(folder, "/", name);
}

const char *test_data_path(const char *name)
{
    const char *source = getenv("srcdir");
    return join(source ? source : "..", "/tests/data/", name);
}

const char *test_write_file(const char *name, const char *text)
{
    char path[PATH_BYTES];
    text_format(path, sizeof path, "%s/%s", folder, name);
    for (char *slash = strchr(path + strlen(folder) + 1, '/'); slash;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)mkdir(path, 0700); /* it may exist; fopen tells if it does not */
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    REQUIRE(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", path);
    return test_path(name);
}

struct buffer test_read_file(const char *path)
{
    struct buffer contents = {0};
    REQUIRE(file_read(path, &contents), "cannot read %s", path);
    return contents;
}

void test_copy_data(const char *data, const char *name) // NOLINT(misc-no-recursion)
{
    struct dirent **entries = NULL;
    int count = scandir(test_data_path(data), &entries, NULL, alphasort);
    if (count < 0) {
        struct buffer text = test_read_file(test_data_path(data));
        test_write_file(name, buffer_text(&text));
        buffer_free(&text);
    }
    for (int i = 0; i < count; i++) {
        char from[PATH_BYTES];
        char to[PATH_BYTES];
        const char *entry = entries[i]->d_name;
        text_format(from, sizeof from, "%s/%s", data, entry);
        text_format(to, sizeof to, "%s/%s", name, entry);
        if (entry[strspn(entry, ".")])
            test_copy_data(from, to);
        free(entries[i]);
    }
    free((void *)entries);
}

int test_count_files(const char *pattern, const char **first)
{
    glob_t found;
    if (glob(test_path(pattern), 0, NULL, &found) != 0)
        return 0;
    int count = (int)found.gl_pathc;
    if (first)
        *first = join(found.gl_pathv[0], "", "");
    globfree(&found);
    return count;
}

void random_seed(int seed)
{
    random_state = (uint64_t)seed;
}

static uint32_t random_next(void)
{
    random_state = random_state * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(random_state >> 33);
}

int random_below(int limit)
{
    return (int)(random_next() % (uint32_t)limit);
}

double random_between(double low, double high)
{
    return low + (high - low) * random_next() / 0x1p31;
}

/* No test may see the settings or the saves of whoever runs it. */
static void enter_folder(void)
{
    static const char *const variables[] = {
        "XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "NO_COLOR",
        "LC_ALL",          "LC_CTYPE",       "LC_MESSAGES",   "LANG"};
    text_format(folder, sizeof folder, "%s/XXXXXX", root);
    REQUIRE(mkdtemp(folder) && setenv("HOME", folder, 1) == 0, "cannot make a folder in %s", root);
    for (size_t i = 0; i < COUNT_OF(variables); i++)
        REQUIRE(unsetenv(variables[i]) == 0, "cannot unset %s", variables[i]);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

/* A test is tagged with its folder, so that CK_INCLUDE_TAGS='ui store' runs just those. */
static void add_test(Suite *suite, const TTest *test, int count)
{
    char path[PATH_BYTES];
    TCase *own = tcase_create(test->name);
    text_format(path, sizeof path, "%s", test->file);
    tcase_set_tags(own, basename(dirname(path)));
    tcase_set_timeout(own, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(own, enter_folder, NULL);
    tcase_add_loop_test(own, test, 0, count);
    suite_add_tcase(suite, own);
}

static int run_tests(const char *name)
{
    Suite *suite = suite_create(name);
    for (int i = 0; i < test_count; i++)
        add_test(suite, tests[i].test, tests[i].count);

    SRunner *runner = srunner_create(suite);
    srunner_set_tap(runner, "-");
    srunner_run_all(runner, CK_SILENT);
    int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures;
}

static int bail_out(const char *deed, const char *path)
{
    printf("Bail out! cannot %s %s: %s\n", deed, path, strerror(errno));
    return EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        skip_reason = "no UTF-8 locale is installed";
    if (skip_reason)
        return printf("1..0 # SKIP %s\n", skip_reason) < 0;
    struct path catalogues;
    if (!path_resolve(&catalogues, "locale") || !user_locale_start(catalogues.text))
        return bail_out("find", "locale");
    const char *temporary = getenv("TMPDIR");
    text_format(root, sizeof root, "%s/shadechase-XXXXXX", temporary ? temporary : "/tmp");
    if (argc < 1 || !mkdtemp(root))
        return bail_out("make", root);
    int failures = run_tests(argv[0]);
    if (nftw(root, remove_entry, PATHS_KEPT, FTW_DEPTH | FTW_PHYS) != 0)
        return bail_out("remove", root);
    return failures > 0;
}
