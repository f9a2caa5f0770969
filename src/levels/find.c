#include "levels/find.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/date.h"
#include "levels/pack_files.h"
#include "levels/published_packs.h"
#include "system/file.h"
#include "system/wall_clock.h"

/* Returns the game that stands before the first slash, or NULL. `rest` gets what follows that. */
static const struct game *game_before_slash(const struct level_library *library, const char *name,
                                            struct span *rest)
{
    *rest = span_of(name);
    const struct game *game = game_find(library->games, span_take_until(rest, "/"));
    return span_take(rest, '/') ? game : NULL;
}

/* Says whether `name`, as it was typed, stands for `id`. */
typedef bool id_test(const char *name, const char *id);

static bool is_exactly(const char *name, const char *id)
{
    return strcmp(name, id) == 0;
}

static bool is_in_any_case(const char *name, const char *id)
{
    return span_is(span_of(name), id);
}

/*
 * Returns an id as `list` prints it, but with one slash for each run of slashes, spaces, quotes and
 * backslashes, with none at its end, and without the zeros that lead a number.
 */
static struct level_id_text simplest_spelling(const char *id)
{
    struct level_id_text simple = {""};
    struct buffer printed = {0};
    size_t length = 0;
    buffer_add_printable(&printed, id + strspn(id, " \t\"'"));
    for (const char *next = buffer_text(&printed); *next && length + 1 < sizeof simple.text;) {
        size_t gap = strspn(next, "/ \"'\\");
        bool is_in_number = length > 0 && ascii_is_digit(simple.text[length - 1]);
        if (gap > 0 && next[gap])
            simple.text[length++] = '/';
        else if (gap == 0 && (*next != '0' || is_in_number || !ascii_is_digit(next[1])))
            simple.text[length++] = *next;
        next += gap > 0 ? gap : 1;
    }
    buffer_free(&printed);
    return simple;
}

static bool is_in_any_spelling(const char *simple_name, const char *id)
{
    return simple_name[0] && is_in_any_case(simple_name, simplest_spelling(id).text);
}

/* Returns how many ids pass the test, and stores the first. A level comes before a whole pack. */
static int count_ids(const struct level_library *library, const char *name, id_test *test,
                     struct level_id *first)
{
    int count = 0;
    for (const struct pack *pack = NULL; (pack = library_next_pack(library, pack));) {
        for (int i = 0; i < pack->count; i++) {
            if (test(name, pack->levels[i].name) && count++ == 0)
                *first = level_id_in_pack(pack, i);
        }
    }
    for (const struct pack *pack = NULL; (pack = library_next_pack(library, pack));) {
        if (test(name, pack->name) && count++ == 0)
            *first = level_id_whole_pack(pack);
    }
    return count;
}

/* Looks up a name among the built-in packs that count_ids passes over, and their levels. */
static struct level_id find_in_extra_packs(const struct level_library *library, const char *name)
{
    for (const struct pack *pack = library_extra_packs(library); pack->name; pack++) {
        if (is_in_any_case(name, pack->name))
            return level_id_whole_pack(pack);
        for (int i = 0; i < pack->count; i++) {
            if (is_in_any_case(name, pack->levels[i].name))
                return level_id_in_pack(pack, i);
        }
    }
    return NO_LEVEL;
}

struct level_id level_find_by_id(const struct level_library *library, const char *name, int today)
{
    struct level_id id = NO_LEVEL;
    if (count_ids(library, name, is_exactly, &id) || count_ids(library, name, is_in_any_case, &id))
        return id;
    id = find_in_extra_packs(library, name);
    if (id.pack)
        return id;
    struct span rest;
    const struct game *game = game_before_slash(library, name, &rest);
    if (!game)
        return published_find(library, name);
    int date = span_is(rest, "daily") ? today : date_read(rest.start);
    return date ? level_id_daily(game, date) : level_id_read_seeded(game, rest);
}

struct level_id level_find_by_typed_id(const struct level_library *library, const char *name,
                                       int today)
{
    struct level_id id = level_find_by_id(library, name, today);
    if (id.tag != LEVEL_UNKNOWN)
        return id;
    struct level_id_text simple = simplest_spelling(name);
    int count = count_ids(library, simple.text, is_in_any_spelling, &id);
    if (count == 0)
        return level_find_by_id(library, simple.text, today);
    return count == 1 ? id : NO_LEVEL;
}

/*
 * Finds a name on the command line among the ids. Another spelling counts only for a single level,
 * and only if no file or folder could have been meant. The ids of unlisted packs and of seeded
 * levels give way to a file of that name, since release 1.1 took them for files.
 */
static struct level_id find_unless_path(const struct level_library *library, const char *name,
                                        int today)
{
    struct path start;
    struct level_id id = level_find_by_typed_id(library, name, today);
    if ((id.tag == LEVEL_SEEDED || (id.pack && id.pack->is_unlisted)) && access(name, F_OK) == 0)
        return NO_LEVEL;
    text_format(start.text, sizeof start.text, "%.*s", (int)strcspn(name, "/"), name);
    return id.tag != LEVEL_WHOLE_PACK && access(start.text, F_OK) != 0
               ? id
               : level_find_by_id(library, name, today);
}

/* Reads a folder, a file, a pipe or standard input. Returns NULL, with errno set, on failure. */
static const struct pack *read_named(const struct level_library *library, const char *name)
{
    const struct pack *pack = NULL;
    struct buffer bytes = {0};
    char *folder = file_is_folder(name) ? realpath(name, NULL) : NULL;
    struct path path;
    if (folder && strcmp(name, "-") != 0 && path_resolve(&path, folder))
        pack = pack_read(library, name, &path, NULL);
    else if (strcmp(name, "-") == 0 ? file_read_descriptor(STDIN_FILENO, &bytes)
                                    : file_read_stream(name, &bytes))
        pack = pack_of_bytes(library, name, &bytes);
    free(folder);
    buffer_free(&bytes);
    return pack;
}

/* Says why a name could not be read, going by errno. */
static void explain_unreadable(const struct level_library *library, const char *name,
                               struct buffer *problem)
{
    struct span rest;
    if (errno != ENOENT)
        buffer_format(problem, "%s: %s", name, strerror(errno));
    else if (game_before_slash(library, name, &rest) && span_contains(rest, '-'))
        buffer_format(problem,
                      _("%s: no such level or file; expected a date such as %s, or a difficulty "
                        "and a seed such as 3-48151"),
                      name, date_text(wall_clock_today()).text);
    else
        buffer_format(problem,
                      _("%s: no such game, level or file; 'shadechase list' shows the levels"),
                      name);
}

/* Splits FILE#3, and returns the digits. Returns NULL if the name has another form. */
static const char *split_numbered(const char *name, struct path *file)
{
    const char *mark = strrchr(name, '#');
    if (!mark || !mark[1] || mark[1 + strspn(mark + 1, "0123456789")])
        return NULL;
    text_format(file->text, sizeof file->text, "%.*s", (int)(mark - name), name);
    return mark + 1;
}

static struct level_id find_numbered(const struct level_library *library, const char *file,
                                     const char *digits, struct buffer *problem)
{
    const struct pack *pack = read_named(library, file);
    if (!pack) {
        explain_unreadable(library, file, problem);
        return NO_LEVEL;
    }
    long number = strtol(digits, NULL, 10);
    if (number >= 1 && number <= pack->count)
        return level_id_in_pack(pack, (int)number - 1);
    buffer_format(problem,
                  ngettext("%s holds %d level, so there is no #%s",
                           "%s holds %d levels, so there is no #%s", (unsigned long)pack->count),
                  file, pack->count, digits);
    return NO_LEVEL;
}

struct level_id level_find_in_files(const struct level_library *library, const char *name,
                                    struct buffer *problem)
{
    struct path file;
    const char *digits = split_numbered(name, &file);
    const struct pack *pack = read_named(library, name);
    if (pack && pack->count > 0)
        return pack->is_series ? level_id_whole_pack(pack) : level_id_in_pack(pack, 0);
    if (pack && pack->left_out)
        buffer_add_text(problem, pack->left_out);
    if (pack)
        buffer_format(problem, _("%s holds no level; expected files such as 01.plan in it"), name);
    else if (errno == ENOENT && digits)
        return find_numbered(library, file.text, digits, problem);
    else
        explain_unreadable(library, name, problem);
    return NO_LEVEL;
}

struct level_id level_find(const struct level_library *library, const char *name,
                           struct buffer *problem)
{
    int today = wall_clock_today();
    struct level_id id = find_unless_path(library, name, today);
    if (id.tag == LEVEL_UNKNOWN)
        return level_find_in_files(library, name, problem);
    if (id.date <= today)
        return id;
    buffer_format(problem, _("%s is still to come; today is %s in UTC"), name,
                  date_text(today).text);
    return NO_LEVEL;
}

bool level_lacks_own_file(const struct level_library *library, const char *name)
{
    struct path path;
    if (find_unless_path(library, name, wall_clock_today()).tag != LEVEL_UNKNOWN)
        return true;
    if (file_is_folder(name) || !path_resolve(&path, name))
        return false;
    const struct pack *pack = pack_read(library, name, &path, NULL);
    if (pack)
        return pack->levels[0].shares_file;
    return errno == ENOENT && split_numbered(name, &path) && access(path.text, F_OK) == 0 &&
           !file_is_folder(path.text);
}
