#include "levels/find.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/date.h"
#include "levels/pack_files.h"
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

struct level_id level_find_by_id(const struct level_library *library, const char *name, int today)
{
    for (struct level_id id = NO_LEVEL; (id = library_next_level(library, id)).pack;) {
        if (span_is(span_of(name), level_id_entry(id)->name))
            return id;
    }
    for (const struct pack *pack = NULL; (pack = library_next_pack(library, pack));) {
        if (span_is(span_of(name), pack->name))
            return level_id_whole_pack(pack);
    }
    struct span day;
    const struct game *game = game_before_slash(library, name, &day);
    int date = span_is(day, "daily") ? today : date_read(day.start);
    return game && date ? level_id_daily(game, date) : NO_LEVEL;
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
        buffer_format(problem, _("%s: no such level or file; expected a date such as %s"), name,
                      date_text(wall_clock_today()).text);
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
    struct level_id id = level_find_by_id(library, name, today);
    if (id.tag == LEVEL_UNKNOWN)
        return level_find_in_files(library, name, problem);
    if (id.date <= today)
        return id;
    buffer_format(problem, _("%s is still to come; today is %s in UTC"), name,
                  date_text(today).text);
    return NO_LEVEL;
}

bool level_name_is_for_game(const char *name)
{
    return !strpbrk(name, "/#-") && access(name, F_OK) != 0;
}

bool level_lacks_own_file(const struct level_library *library, const char *name)
{
    struct path path;
    if (level_find_by_id(library, name, wall_clock_today()).tag != LEVEL_UNKNOWN)
        return true;
    if (file_is_folder(name) || !path_resolve(&path, name))
        return false;
    const struct pack *pack = pack_read(library, name, &path, NULL);
    if (pack)
        return pack->levels[0].shares_file;
    return errno == ENOENT && split_numbered(name, &path) && access(path.text, F_OK) == 0 &&
           !file_is_folder(path.text);
}
