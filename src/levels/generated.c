#include "levels/generated.h"

#include <unistd.h>

#include "base/date.h"
#include "core/notation.h"
#include "levels/level_name.h"
#include "levels/load.h"
#include "search/daily_request.h"
#include "system/file.h"
#include "system/wall_clock.h"

enum { ROUNDS_PER_DIFFICULTY = 2 };

/* Visitors can ask for any day, and must not fill the disk by that. */
enum { STORED_DAYS = 62 };

static bool generate_for(const struct level_library *library, struct level_id id,
                         struct generate_request request, struct replay *replay,
                         struct progress *progress)
{
    struct generated_name name = generated_name(id);
    request.name = name.text;
    int measure = 0;
    return generate(library->games, request, replay, &measure, progress);
}

/* Returns false if the library stores no daily levels. */
static bool daily_path(const struct level_library *library, struct level_id id, struct path *path)
{
    *path = library->contents->daily_folder;
    return path_extend(path, "/%s/%d.plan", id.game->id, id.date);
}

bool daily_level_is_stored(const struct level_library *library, struct level_id id)
{
    struct path path;
    return daily_path(library, id, &path) && access(path.text, F_OK) == 0;
}

static bool read_daily(const struct level_library *library, struct level_id id,
                       const struct path *path, struct replay *replay)
{
    bool read = replay_read_file(replay, library->games, path, NULL);
    if (read && replay->level->game != id.game)
        replay_free(replay);
    return read && replay->level;
}

/* If it cannot be stored, the next visitor generates the same one again. */
static void store_daily(const struct path *path, const struct replay *replay)
{
    struct buffer text = {0};
    level_write(replay->level, &text);
    play_write(&replay->play, replay->level->game, &text);
    (void)file_replace(path, &text);
    buffer_free(&text);
}

bool daily_level_make(const struct level_library *library, struct level_id id,
                      struct replay *replay, struct progress *progress)
{
    struct path path;
    bool has_path = daily_path(library, id, &path);
    if (has_path && read_daily(library, id, &path, replay))
        return true;
    bool is_recent = id.date >= date_add_days(wall_clock_today(), -STORED_DAYS);
    progress_set_waiting(progress, has_path && is_recent);
    int lock = has_path && is_recent ? folder_lock(&path, progress) : -1;
    progress_set_waiting(progress, false);
    /* Another visitor may have stored it while this one waited for the lock. */
    bool found = lock >= 0 && read_daily(library, id, &path, replay);
    bool made =
        !found && generate_for(library, id, daily_request(id.game, id.date), replay, progress);
    if (made && lock >= 0)
        store_daily(&path, replay);
    folder_unlock(lock);
    return found || made;
}

bool endless_level_make(const struct level_library *library, struct level_id id,
                        struct replay *replay, struct progress *progress)
{
    int difficulty = min_int(1 + (id.round - 1) / ROUNDS_PER_DIFFICULTY, HARDEST);
    return generate_for(library, id,
                        (struct generate_request){id.game, wall_clock_seed(), difficulty}, replay,
                        progress);
}

int daily_puzzle_date(const struct level *level)
{
    return level->game->real_time ? 0 : level_id_of_name(level->game, level->name).date;
}

bool daily_puzzle_is_open(const struct level *level, int today)
{
    return daily_puzzle_date(level) >= today;
}
