#include "levels/published_index.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "system/file.h"
#include "system/wall_clock.h"

#define FIRST_LINE "shadechase published 1"

/* The fields of a line, between which there are tabs. */
enum {
    FIELD_NUMBER,
    FIELD_STATE,
    FIELD_GAME,
    FIELD_FINGERPRINT,
    FIELD_FILE_HASH,
    FIELD_SIZE,
    FIELD_TIME,
    FIELD_STATE_TIME,
    FIELD_AUTHOR_ID,
    FIELD_AUTHOR,
    FIELD_TITLE,
    FIELD_COUNT,
};

static const char *const state_names[PUBLISHED_STATES] = {[PUBLISHED_WAITING] = "waiting",
                                                          [PUBLISHED_APPROVED] = "approved",
                                                          [PUBLISHED_HIDDEN] = "hidden",
                                                          [PUBLISHED_WITHDRAWN] = "withdrawn"};

static struct path index_path(const struct path *folder)
{
    struct path path = *folder;
    path_extend(&path, "/" PUBLISHED_PACK "/index");
    return path;
}

struct path published_path(const struct path *folder, int number, enum published_state state)
{
    struct path path = *folder;
    path_extend(&path, "/" PUBLISHED_PACK "/%d.%s", number,
                state == PUBLISHED_APPROVED ? "plan" : "held");
    return path;
}

/* Takes all of `text` as a number in `base`. Returns false if it is none, or is above `most`. */
static bool read_number(const char *text, int base, uint64_t most, uint64_t *number)
{
    char *end = NULL;
    *number = strtoull(text, &end, base);
    return end != text && !*end && *number <= most;
}

/* Ends each field of `line` with a NUL. Returns false unless there are FIELD_COUNT of them. */
static bool split_fields(char *line, const char *fields[FIELD_COUNT])
{
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!line)
            return false;
        fields[i] = line;
        line = strchr(line, '\t');
        if (line)
            *line++ = '\0';
    }
    return !line;
}

static bool parse_line(char *line, const struct game *const *games, struct published_level *level)
{
    const char *fields[FIELD_COUNT];
    uint64_t number = 0;
    uint64_t size = 0;
    uint64_t time = 0;
    uint64_t state_time = 0;
    if (!split_fields(line, fields) ||
        !read_number(fields[FIELD_NUMBER], 10, INT_MAX - 1, &number) ||
        !read_number(fields[FIELD_SIZE], 10, INT_MAX, &size) ||
        !read_number(fields[FIELD_TIME], 10, INT64_MAX, &time) ||
        !read_number(fields[FIELD_STATE_TIME], 10, INT64_MAX, &state_time))
        return false;
    *level = (struct published_level){.number = (int)number,
                                      .game = game_find(games, span_of(fields[FIELD_GAME])),
                                      .size = (size_t)size,
                                      .time = (time_t)time,
                                      .state_time = (time_t)state_time,
                                      .author_id = fields[FIELD_AUTHOR_ID],
                                      .author = fields[FIELD_AUTHOR],
                                      .title = fields[FIELD_TITLE]};
    while (level->state < PUBLISHED_STATES &&
           strcmp(state_names[level->state], fields[FIELD_STATE]) != 0)
        level->state++;
    return level->state < PUBLISHED_STATES && level->game &&
           read_number(fields[FIELD_FINGERPRINT], 16, UINT64_MAX, &level->fingerprint) &&
           read_number(fields[FIELD_FILE_HASH], 16, UINT64_MAX, &level->file_hash) &&
           text_is_printable(level->author_id) && text_is_printable(level->author) &&
           text_is_printable(level->title);
}

bool published_index_add(struct published_index *index, const struct published_level *level)
{
    struct published_level *levels =
        array_reserve(index->levels, &index->capacity, (size_t)index->count + 1, sizeof *level);
    if (!levels) {
        errno = ENOMEM;
        return false;
    }
    index->levels = levels;
    levels[index->count++] = *level;
    return true;
}

/* Splits the index's text into its levels, in place. Returns false if memory runs out. */
static bool parse(struct published_index *index, const struct game *const *games)
{
    char *line = index->text.bytes;
    size_t left = index->text.length;
    int last_number = 0;
    for (int line_number = 1; left > 0; line_number++) {
        char *end = memchr(line, '\n', left);
        size_t length = end ? (size_t)(end + 1 - line) : left;
        struct published_level level;
        bool is_good = end != NULL;
        if (end)
            *end = '\0';
        if (line_number == 1) {
            is_good = is_good && strcmp(line, FIRST_LINE) == 0;
        } else if (is_good && parse_line(line, games, &level) && level.number > last_number) {
            if (!published_index_add(index, &level))
                return false;
            last_number = level.number;
        } else {
            is_good = false;
        }
        if (!is_good && !index->damaged_line)
            index->damaged_line = line_number;
        line += length;
        left -= length;
    }
    return true;
}

bool published_index_read(struct published_index *index, const struct game *const *games,
                          const struct path *folder)
{
    return file_read(index_path(folder).text, &index->text) ? parse(index, games) : errno == ENOENT;
}

struct timespec published_index_time(const struct path *folder)
{
    struct path path = index_path(folder);
    return file_time(&path);
}

void published_index_free(struct published_index *index)
{
    int reason = errno;
    buffer_free(&index->text);
    free(index->levels);
    *index = (struct published_index){0};
    errno = reason;
}

static int by_number(const void *number, const void *level)
{
    int wanted = *(const int *)number;
    int found = ((const struct published_level *)level)->number;
    return (wanted > found) - (wanted < found);
}

struct published_level *published_index_find(const struct published_index *index, int number)
{
    if (index->count == 0)
        return NULL;
    return bsearch(&number, index->levels, (size_t)index->count, sizeof *index->levels, by_number);
}

int published_index_lock(struct published_index *index, const struct game *const *games,
                         const struct path *folder, struct error *error, struct progress *progress)
{
    struct path path = index_path(folder);
    int lock = folder_lock(&path, progress);
    if (lock < 0 || !published_index_read(index, games, folder)) {
        error_set(error, NOWHERE, _("cannot read the published levels: %s"), file_strerror(errno));
    } else if (index->damaged_line) {
        error_set(error, NOWHERE,
                  _("line %d of published/index is damaged; the keeper must mend it"),
                  index->damaged_line);
        errno = EBADMSG;
    } else {
        return lock;
    }
    folder_unlock(lock);
    return -1;
}

bool published_index_write(const struct published_index *index, const struct path *folder)
{
    struct path path = index_path(folder);
    struct buffer text = {0};
    buffer_add_text(&text, FIRST_LINE "\n");
    for (int i = 0; i < index->count; i++) {
        const struct published_level *level = &index->levels[i];
        buffer_format(&text,
                      "%d\t%s\t%s\t%016" PRIx64 "\t%016" PRIx64 "\t%zu\t%lld\t%lld\t%s\t%s\t%s\n",
                      level->number, state_names[level->state], level->game->id, level->fingerprint,
                      level->file_hash, level->size, (long long)level->time,
                      (long long)level->state_time, level->author_id, level->author, level->title);
    }
    bool written = file_replace(&path, &text);
    buffer_free(&text);
    return written;
}

bool published_remove_files(const struct path *folder, int number)
{
    struct path approved = published_path(folder, number, PUBLISHED_APPROVED);
    struct path held = published_path(folder, number, PUBLISHED_WAITING);
    return file_remove(&approved) && file_remove(&held);
}

/* Returns the name that a level's file does not have in `state`. */
static struct path other_path(const struct path *folder, int number, enum published_state state)
{
    return published_path(folder, number,
                          state == PUBLISHED_APPROVED ? PUBLISHED_HIDDEN : PUBLISHED_APPROVED);
}

/*
 * Gives a level's file the name that goes with `state` too. A level whose file has been lost can be
 * hidden, but not approved. Replacing the index syncs the folder, and with it the new name.
 */
static bool link_file(const struct path *folder, int number, enum published_state state)
{
    struct path from = other_path(folder, number, state);
    struct path to = published_path(folder, number, state);
    return access(to.text, F_OK) == 0 || link(from.text, to.text) == 0 ||
           (errno == ENOENT && state != PUBLISHED_APPROVED);
}

bool published_remove_old_file(const struct published_level *level, const struct path *folder)
{
    if (level->state == PUBLISHED_WITHDRAWN)
        return published_remove_files(folder, level->number);
    return unlink(other_path(folder, level->number, level->state).text) == 0 || errno == ENOENT;
}

bool published_set_state(struct published_level *level, const struct path *folder,
                         enum published_state state)
{
    if (state != PUBLISHED_WITHDRAWN && !link_file(folder, level->number, state))
        return false;
    if (level->state != state)
        level->state_time = wall_clock_now();
    level->state = state;
    return true;
}

bool published_change_author(const struct game *const *games, const struct path *folder,
                             const char *old_id, const char *id, const char *name)
{
    struct published_index index = {0};
    struct error error;
    if (access(index_path(folder).text, F_OK) != 0)
        return errno == ENOENT;
    int lock = published_index_lock(&index, games, folder, &error, NULL);
    bool good = lock >= 0;
    bool has_levels = false;
    for (int i = 0; good && i < index.count; i++) {
        struct published_level *level = &index.levels[i];
        if (strcmp(level->author_id, old_id) != 0)
            continue;
        has_levels = true;
        if (name[0]) {
            level->author_id = id;
            level->author = name;
        } else if (level->state != PUBLISHED_WITHDRAWN) {
            good = published_set_state(level, folder, PUBLISHED_HIDDEN);
        }
    }
    good = good && (!has_levels || published_index_write(&index, folder));
    for (int i = 0; good && !name[0] && i < index.count; i++)
        good = strcmp(index.levels[i].author_id, old_id) != 0 ||
               published_remove_old_file(&index.levels[i], folder);
    folder_unlock(lock);
    published_index_free(&index);
    return good;
}

struct published_id published_id(int number)
{
    struct published_id id;
    text_format(id.text, sizeof id.text, PUBLISHED_PACK "/%d", number);
    return id;
}

/* Takes the digits at the start of `rest` as a level's number. */
static bool take_number(struct span *rest, int *number)
{
    double value = 0;
    if (!span_to_number(span_take_while(rest, "0123456789"), &value) || value > INT_MAX)
        return false;
    *number = (int)value;
    return true;
}

bool published_range_read(const char *text, struct published_range *range)
{
    const char *prefix = PUBLISHED_PACK "/";
    struct span rest =
        span_of(text + (span_starts_with(span_of(text), prefix) ? strlen(prefix) : 0));
    if (!take_number(&rest, &range->first))
        return false;
    range->last = range->first;
    return (!span_take(&rest, '-') || take_number(&rest, &range->last)) && span_is_empty(rest);
}
