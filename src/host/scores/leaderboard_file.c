#include "host/scores/leaderboard_file.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "host/accounts/identity.h"
#include "store/records.h"
#include "system/file.h"

#define FIRST_LINE "shadechase leaderboard 1\n"
#define LAST_LINE "end\n"

/* The characters with which the name of a leaderboard can end. Each has a lock. */
#define LAST_DIGITS "0123456789abcdef"

struct path leaderboard_folder_path(const struct host *host, const char *name)
{
    return host_path(host, "boards/%s", name);
}

struct path leaderboard_file_path(const struct host *host, const struct level *level)
{
    struct record_name name = record_name(level, RECORD_FAIR);
    name.text[strcspn(name.text, ".")] = '\0';
    return leaderboard_folder_path(host, name.text);
}

int leaderboard_file_lock(const struct path *path, long timeout, const struct progress *progress)
{
    struct path lock = *path;
    path_to_parent(&lock);
    return lock.text[0] && path_extend(&lock, "/.locks/%c/", path->text[strlen(path->text) - 1])
               ? folder_lock_within(&lock, timeout, progress)
               : -1;
}

bool leaderboard_insert(struct leaderboard *leaderboard, int index, struct leaderboard_entry entry)
{
    struct leaderboard_entry *entries = array_reserve(leaderboard->entries, &leaderboard->capacity,
                                                      (size_t)leaderboard->count + 1, sizeof entry);
    if (!entries) {
        errno = ENOMEM;
        return false;
    }
    memmove(entries + index + 1, entries + index,
            (size_t)(leaderboard->count++ - index) * sizeof entry);
    entries[index] = entry;
    leaderboard->entries = entries;
    return true;
}

void leaderboard_delete(struct leaderboard *leaderboard, int index)
{
    struct leaderboard_entry *entry = &leaderboard->entries[index];
    memmove(entry, entry + 1, (size_t)(--leaderboard->count - index) * sizeof *entry);
}

static bool parse_entry(struct leaderboard *leaderboard, char *line)
{
    char *id = NULL;
    double score = strtod(line, &id);
    if (!(score >= 0 && score <= PLAY_MAX_INPUTS) || *id++ != ' ' || strlen(id) <= ID_SIZE ||
        (leaderboard->count > 0 && score < leaderboard->entries[leaderboard->count - 1].score))
        return false;
    id[-1] = id[ID_SIZE - 1] = '\0';
    return identity_is_valid(id) &&
           leaderboard_insert(leaderboard, leaderboard->count,
                              (struct leaderboard_entry){
                                  .score = score, .id = id, .name = id + ID_SIZE, .digits = line});
}

/* Splits the leaderboard's text into its entries, in place. Returns false if it is damaged. */
static bool parse(struct leaderboard *leaderboard)
{
    leaderboard->count = 0;
    if (!text_starts_with(buffer_text(&leaderboard->text), FIRST_LINE))
        return false;
    for (char *line = leaderboard->text.bytes + strlen(FIRST_LINE), *end;
         strcmp(line, LAST_LINE) != 0; line = end + 1) {
        end = strchr(line, '\n');
        if (!end)
            return false;
        *end = '\0';
        if (!parse_entry(leaderboard, line))
            return false;
    }
    return true;
}

static struct buffer format(const struct leaderboard *leaderboard)
{
    struct buffer text = {0};
    buffer_add_text(&text, FIRST_LINE);
    for (int i = 0; i < leaderboard->count; i++) {
        const struct leaderboard_entry *entry = &leaderboard->entries[i];
        if (entry->digits)
            buffer_add_text(&text, entry->digits);
        else
            buffer_format(&text, "%.17g", entry->score);
        const char *const rest[] = {" ", entry->id, " ", entry->name, "\n"};
        for (size_t j = 0; j < COUNT_OF(rest); j++)
            buffer_add_text(&text, rest[j]);
    }
    buffer_add_text(&text, LAST_LINE);
    return text;
}

bool leaderboard_copy_strings(struct leaderboard *leaderboard)
{
    struct buffer text = format(leaderboard);
    buffer_free(&leaderboard->text);
    leaderboard->text = text;
    errno = ENOMEM;
    return parse(leaderboard);
}

static struct path path_of_stale_mark(const struct path *leaderboard)
{
    struct path mark = *leaderboard;
    path_extend(&mark, ".stale");
    return mark;
}

static bool is_stale(const struct path *path)
{
    return access(path_of_stale_mark(path).text, F_OK) == 0;
}

bool leaderboard_file_mark_stale(const struct path *path)
{
    struct path mark = path_of_stale_mark(path);
    return file_touch(&mark);
}

bool leaderboard_file_remove_if_stale(const struct path *path)
{
    struct path mark = path_of_stale_mark(path);
    return !is_stale(path) || (file_remove(path) && file_remove(&mark));
}

bool leaderboard_file_read(struct leaderboard *leaderboard, const struct path *path)
{
    leaderboard->count = 0;
    leaderboard->text.failed = false;
    buffer_truncate(&leaderboard->text, 0);
    return !is_stale(path) && file_read(path->text, &leaderboard->text) && parse(leaderboard);
}

bool leaderboard_file_write(const struct leaderboard *leaderboard, const struct path *path)
{
    struct buffer text = format(leaderboard);
    bool written = file_replace_unsynced(path, &text);
    buffer_free(&text);
    return written;
}

/* The arguments of leaderboard_files_edit, for its folder_each callback. */
struct file_editing {
    leaderboard_editor *edit;
    const void *context;
    struct leaderboard leaderboard; /* the one in hand; its memory serves for all */
    int failure;                    /* the errno of the first failure, or 0 */
};

/* A file that cannot be read is marked as stale, since it might be readable again later. */
static void edit_file(const struct path *path, void *context)
{
    struct file_editing *editing = context;
    struct leaderboard *leaderboard = &editing->leaderboard;
    if (editing->failure || strchr(path_name(path), '.'))
        return;
    /* Most need no change, and so no lock: a writer that begins now adds no outdated line. */
    if (leaderboard_file_read(leaderboard, path) && !editing->edit(leaderboard, editing->context))
        return;
    int lock = leaderboard_file_lock(path, LONG_MAX, NULL);
    bool good = lock >= 0;
    if (good && !leaderboard_file_read(leaderboard, path))
        good = leaderboard_file_mark_stale(path);
    else if (good && editing->edit(leaderboard, editing->context))
        good = leaderboard_file_write(leaderboard, path);
    editing->failure = good ? 0 : errno;
    folder_unlock(lock);
}

/* Takes each lock once. A leaderboard that was being rebuilt then has its file. */
static bool wait_for_writers(const struct host *host)
{
    for (const char *digit = LAST_DIGITS; *digit; digit++) {
        struct path path = leaderboard_folder_path(host, (const char[]){*digit, '\0'});
        int lock = leaderboard_file_lock(&path, LONG_MAX, NULL);
        if (lock < 0)
            return false;
        folder_unlock(lock);
    }
    return true;
}

bool leaderboard_files_edit(const struct host *host, leaderboard_editor *edit, const void *context)
{
    struct file_editing editing = {edit, context};
    struct path folder = leaderboard_folder_path(host, "");
    path_to_parent(&folder);
    if (!wait_for_writers(host) || !folder_each(&folder, edit_file, &editing) ||
        !folder_sync(&folder))
        editing.failure = errno;
    leaderboard_free(&editing.leaderboard);
    errno = editing.failure;
    return !editing.failure;
}
