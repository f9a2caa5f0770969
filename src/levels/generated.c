#include "levels/generated.h"

#include "base/date.h"
#include "core/notation.h"
#include "core/score.h"
#include "levels/level_name.h"
#include "levels/load.h"
#include "search/daily_request.h"
#include "system/file.h"
#include "system/wall_clock.h"

enum { ROUNDS_PER_DIFFICULTY = 2 };

/* The seeds that the program picks have five digits, so that an id is easy to pass on. */
enum { LOWEST_SEED = 10000, HIGHEST_SEED = 99999 };

/* Visitors can ask for any day, and must not fill the disk by that. */
enum { STORED_DAYS = 62 };

/* Makes the level of a LEVEL_DAILY or LEVEL_SEEDED id, for a round of endless play or for 0. */
static bool generate_for(const struct level_library *library, struct level_id id, int round,
                         struct replay *replay, struct progress *progress)
{
    struct level_origin origin = level_origin(id, round);
    struct generate_request request =
        id.tag == LEVEL_DAILY ? daily_request(id.game, id.date)
                              : (struct generate_request){id.game, id.seed, id.difficulty};
    request.name = origin.text;
    return generate(library->games, request, replay, progress);
}

/* Returns false if the library stores no daily levels. */
static bool daily_path(const struct level_library *library, struct level_id id, struct path *path)
{
    *path = library->contents->host_folder;
    return path->text[0] && path_extend(path, "/daily/%s/%d.plan", id.game->id, id.date);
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

/*
 * Loads the level of a day that was too old to be stored when it was played, if players have places
 * on it. It is stored now, since it may have come from another release's generator.
 */
static bool recover_daily(const struct level_library *library, struct level_id id,
                          const struct path *path, struct replay *replay, struct progress *progress)
{
    const struct library_contents *contents = library->contents;
    *replay =
        (struct replay){contents->find_played_day(library, &contents->host_folder, id, progress)};
    if (!replay->level || !generated_play(replay, progress)) {
        replay_free(replay);
        return false;
    }
    int lock = folder_lock(path, progress);
    if (lock >= 0)
        store_daily(path, replay);
    folder_unlock(lock);
    return true;
}

bool daily_level_make(const struct level_library *library, struct level_id id,
                      struct replay *replay, struct progress *progress)
{
    struct path path;
    bool has_path = daily_path(library, id, &path);
    if (has_path && read_daily(library, id, &path, replay))
        return true;
    bool is_recent = id.date >= date_add_days(wall_clock_today(), -STORED_DAYS);
    if (has_path && !is_recent && recover_daily(library, id, &path, replay, progress))
        return true;
    progress_set_waiting(progress, has_path && is_recent);
    int lock = has_path && is_recent ? folder_lock(&path, progress) : -1;
    progress_set_waiting(progress, false);
    /* Another visitor may have stored it while this one waited for the lock. */
    bool found = lock >= 0 && read_daily(library, id, &path, replay);
    bool made = !found && generate_for(library, id, 0, replay, progress);
    if (made && lock >= 0)
        store_daily(&path, replay);
    folder_unlock(lock);
    return found || made;
}

struct level_id level_id_at_random(const struct game *game, int difficulty)
{
    struct rng rng = {wall_clock_seed()};
    return level_id_seeded(game, difficulty,
                           (uint64_t)rng_between(&rng, LOWEST_SEED, HIGHEST_SEED));
}

bool seeded_level_make(const struct level_library *library, struct level_id id,
                       struct replay *replay, struct progress *progress)
{
    int round = id.round;
    if (id.tag == LEVEL_ENDLESS)
        id = level_id_at_random(id.game, min_int(1 + (round - 1) / ROUNDS_PER_DIFFICULTY, HARDEST));
    return generate_for(library, id, round, replay, progress);
}

bool generated_level_par(const struct level_library *library, struct level_id id,
                         struct level *level, double *par, struct progress *progress)
{
    struct path path;
    struct replay stored = {0};
    bool is_stored = id.tag == LEVEL_DAILY && daily_path(library, id, &path) &&
                     read_daily(library, id, &path, &stored) &&
                     level_fingerprint(stored.level) == level_fingerprint(level);
    bool found =
        is_stored ? replay_score(&stored, par, progress) : generated_par(level, par, progress);
    replay_free(&stored);
    return found;
}

int daily_puzzle_date(const struct level *level)
{
    return level->game->real_time ? 0 : level_id_of_name(level->game, level->name).date;
}

bool daily_puzzle_is_open(const struct level *level, int today)
{
    return daily_puzzle_date(level) >= today;
}
