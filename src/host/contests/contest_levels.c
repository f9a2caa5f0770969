#include "host/contests/contest_levels.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/date.h"
#include "base/hash.h"
#include "host/line_fields.h"
#include "levels/find.h"
#include "levels/load.h"
#include "levels/published_index.h"
#include "system/file.h"

uint64_t contest_daily_key(struct level_id daily)
{
    struct level_id_text id = level_id_text(daily);
    return hash_bytes(HASH_START, id.text, strlen(id.text));
}

/* Returns false, with errno set, if memory runs out. */
static bool add_level(struct contest_levels *levels, struct contest_level level)
{
    struct contest_level *items =
        array_reserve(levels->items, &levels->capacity, (size_t)levels->count + 1, sizeof level);
    if (!items) {
        errno = ENOMEM;
        return false;
    }
    levels->items = items;
    items[levels->count++] = level;
    return true;
}

bool contest_levels_add_from_pack(struct contest_levels *levels, const struct host *host,
                                  struct level_id id)
{
    const struct pack_level *entry = level_id_entry(id);
    struct contest_level level = {library_fingerprint(host->library, id), id.game};
    errno = ENOMEM;
    if (!level.key)
        return entry->is_bad;
    return !field_copy_rest(entry->name, level.id, sizeof level.id) ||
           contest_levels_find(levels, level.key) || add_level(levels, level);
}

bool contest_levels_find_authors(struct contest_levels *levels, const struct host *host)
{
    struct published_index index = {0};
    bool good = published_index_read(&index, host->library->games, &host->folder);
    for (int i = 0; good && i < levels->count; i++) {
        struct contest_level *level = &levels->items[i];
        struct published_range range;
        const struct published_level *published = published_range_read(level->id, &range)
                                                      ? published_index_find(&index, range.first)
                                                      : NULL;
        if (published && published->fingerprint == level->key)
            text_format(level->author, sizeof level->author, "%s", published->author_id);
    }
    published_index_free(&index);
    return good;
}

static bool add_daily_levels(struct contest_levels *levels, const struct host *host, int first_day,
                             int today)
{
    for (int date = first_day; date_month(date) == date_month(first_day) && date <= today;
         date = date_add_days(date, 1)) {
        for (const struct game *const *game = host->library->games; *game; game++) {
            struct level_id id = level_id_daily(*game, date);
            struct contest_level level = {contest_daily_key(id), *game, date};
            text_format(level.id, sizeof level.id, "%s", level_id_text(id).text);
            if (!add_level(levels, level))
                return false;
        }
    }
    return true;
}

static bool parse_level(struct contest_level *level, const struct host *host, char *line)
{
    if (!field_take_hash(&line, &level->key))
        return false;
    level->game = game_find(host->library->games, span_of(field_take(&line)));
    return level->game && field_take_player(&line, level->author) &&
           field_copy_rest(line, level->id, sizeof level->id);
}

bool contest_levels_read(struct contest_levels *levels, const struct host *host,
                         const struct contest *contest, int today)
{
    if (contest->first_day)
        return add_daily_levels(levels, host, contest->first_day, today);
    struct buffer text = {0};
    bool good = file_read(contest_path(host, contest, "levels").text, &text) || errno == ENOENT;
    for (char *rest = text.bytes, *line;
         good && levels->count < CONTEST_MAX_LEVELS && (line = line_take(&rest));) {
        struct contest_level level = {0};
        good = !parse_level(&level, host, line) || contest_levels_find(levels, level.key) ||
               add_level(levels, level);
    }
    buffer_free(&text);
    return good;
}

bool contest_levels_write(const struct contest_levels *levels, const struct host *host,
                          const struct contest *contest)
{
    struct path path = contest_path(host, contest, "levels");
    struct buffer text = {0};
    for (int i = 0; i < levels->count; i++) {
        const struct contest_level *level = &levels->items[i];
        buffer_format(&text, "%016" PRIx64 " %s %s %s\n", level->key, level->game->id,
                      level->author[0] ? level->author : "-", level->id);
    }
    bool written = folder_make_parents(&path) && file_replace(&path, &text);
    buffer_free(&text);
    return written;
}

const struct contest_level *contest_levels_find(const struct contest_levels *levels, uint64_t key)
{
    for (int i = 0; i < levels->count; i++) {
        if (levels->items[i].key == key)
            return &levels->items[i];
    }
    return NULL;
}

struct level_id contest_level_id(const struct contest_level *level,
                                 const struct level_library *library, const struct pack *pack)
{
    if (level->date)
        return level_id_daily(level->game, level->date);
    struct level_id id = level_id_in_pack(pack, 0);
    while (id.pack && strcmp(level_id_entry(id)->name, level->id) != 0)
        id = level_id_next(id);
    if (!id.pack)
        id = level_find_by_id(library, level->id, 0);
    return id.tag == LEVEL_IN_PACK && library_fingerprint(library, id) == level->key ? id
                                                                                     : NO_LEVEL;
}

bool contest_level_is_by(const struct contest_level *level, const char *id)
{
    return id[0] && strcmp(level->author, id) == 0;
}

void contest_levels_free(struct contest_levels *levels)
{
    int reason = errno;
    free(levels->items);
    *levels = (struct contest_levels){0};
    errno = reason;
}
