/*
 * The main function of every test program, and the helpers of test.h.
 *
 * Check runs tests one after another. To run several at once, this forks a process for each turn
 * of each test, and Check runs that one turn there. The results are printed as TAP, unnumbered,
 * in the order in which they come. CK_RUN_CASE names the only test to run, and TEST_JOBS says how
 * many turns may run at once.
 */
#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <glob.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#include "console/user_locale.h"
#include "support/test.h"
#include "system/file.h"

enum { MAX_TESTS = 512, PATHS_KEPT = 8, PATH_BYTES = 1024, TIMEOUT_SECONDS = 120 };

/* How many turns run at once in a program whose tests mostly wait. */
enum { WAITING_JOBS = 10 };

static struct {
    const TTest *test;
    int count;
} tests[MAX_TESTS];
static int test_count;
static const char *skip_reason;
static bool mostly_waits;
static char root[PATH_BYTES];
static char folder[PATH_BYTES];
static uint64_t random_state;

void test_register(const TTest *test, int count)
{
    const char *wanted = getenv("CK_RUN_CASE");
    if (wanted && strcmp(wanted, test->name) != 0)
        return;
    if (test_count == MAX_TESTS)
        abort();
    tests[test_count].test = test;
    tests[test_count++].count = count;
}

void test_skip_all(const char *reason)
{
    skip_reason = reason;
}

void test_overlap_waits(void)
{
    mostly_waits = true;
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

void test_assert_file(const char *path, const char *text)
{
    struct buffer contents = test_read_file(path);
    ck_assert_str_eq(buffer_text(&contents), text);
    buffer_free(&contents);
}

void test_set_time(const char *path, time_t seconds)
{
    ck_assert_int_eq(utime(path, &(struct utimbuf){seconds, seconds}), 0);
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

/* Prints with one write, so that the results of other processes do not break into it. */
static bool print_result(const TTest *test, int turn, TestResult *result)
{
    struct buffer text = {0};
    bool passed = tr_rtype(result) == CK_PASS;
    buffer_format(&text, "%s - %s, turn %d\n", passed ? "ok" : "not ok", test->name, turn);
    if (!passed) {
        buffer_format(&text, "# %s:%d: ", tr_lfile(result), tr_lno(result));
        for (const char *byte = tr_msg(result); *byte; byte++) {
            buffer_add(&text, byte, 1);
            buffer_add_text(&text, *byte == '\n' ? "# " : "");
        }
        buffer_add_text(&text, "\n");
    }
    bool printed =
        !text.failed && write(STDOUT_FILENO, text.bytes, text.length) == (ssize_t)text.length;
    buffer_free(&text);
    return printed;
}

/* Runs one turn of a test and prints its result. Returns whether it passed. */
static bool run_turn(const TTest *test, int turn)
{
    Suite *suite = suite_create(test->file);
    TCase *test_case = tcase_create(test->name);
    tcase_set_timeout(test_case, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(test_case, enter_folder, NULL);
    tcase_add_loop_test(test_case, test, turn, turn + 1);
    suite_add_tcase(suite, test_case);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);
    TestResult **results = srunner_results(runner);
    bool passed = srunner_ntests_run(runner) == 1 && print_result(test, turn, results[0]) &&
                  srunner_ntests_failed(runner) == 0;
    free((void *)results);
    srunner_free(runner);
    return passed;
}

/* How many turns may run at once. */
static long job_limit(void)
{
    const char *chosen = getenv("TEST_JOBS");
    if (chosen)
        return strtol(chosen, NULL, 10);
    return mostly_waits ? WAITING_JOBS : sysconf(_SC_NPROCESSORS_ONLN);
}

/* Waits for any running turn to end. Returns whether it passed. */
static bool wait_for_turn(void)
{
    int status = 0;
    return wait(&status) > 0 && status == 0;
}

/* Returns whether all tests passed. */
static bool run_tests(void)
{
    long limit = job_limit();
    int started = 0;
    int running = 0;
    bool passed = true;
    for (int i = 0; i < test_count; i++) {
        for (int turn = 0; turn < tests[i].count; turn++, started++) {
            pid_t child = fork();
            if (child == 0)
                _exit(!run_turn(tests[i].test, turn));
            passed &= child > 0;
            if (child > 0 && ++running >= limit) {
                passed &= wait_for_turn();
                running--;
            }
        }
    }
    for (; running > 0; running--)
        passed &= wait_for_turn();
    return printf("1..%d\n", started) > 0 && passed;
}

static int bail_out(const char *deed, const char *path)
{
    printf("Bail out! cannot %s %s: %s\n", deed, path, strerror(errno));
    return EXIT_FAILURE;
}

int main(void)
{
    if (!setlocale(LC_CTYPE, "C.UTF-8") && !setlocale(LC_CTYPE, "en_US.UTF-8"))
        skip_reason = "no UTF-8 locale is installed";
    if (!skip_reason && test_count == 0)
        skip_reason = "no test has the name in CK_RUN_CASE";
    if (skip_reason)
        return printf("1..0 # SKIP %s\n", skip_reason) < 0;
    struct path catalogues;
    if (!path_resolve(&catalogues, "locale") || !user_locale_start(catalogues.text))
        return bail_out("find", "locale");
    const char *temporary = getenv("TMPDIR");
    text_format(root, sizeof root, "%s/shadechase-XXXXXX", temporary ? temporary : "/tmp");
    if (!mkdtemp(root))
        return bail_out("make", root);
    bool passed = run_tests();
    if (nftw(root, remove_entry, PATHS_KEPT, FTW_DEPTH | FTW_PHYS) != 0)
        return bail_out("remove", root);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
