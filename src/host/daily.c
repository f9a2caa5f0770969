#include "host/daily.h"

#include "base/date.h"
#include "core/notation.h"
#include "levels/generated.h"
#include "store/calendar.h"
#include "store/file.h"

/* Visitors can ask for any day, and must not fill the disk by that. */
enum { KEPT_DAYS = 62 };

static struct path path_of_daily(const struct host *host, const struct game *game, int date)
{
    struct path path = host->folder;
    path_extend(&path, "/daily/%s/%d.plan", game->id, date);
    return path;
}

bool daily_level_kept(const struct host *host, const struct game *game, int date,
                      struct replay *replay)
{
    struct path path = path_of_daily(host, game, date);
    bool read = host_read_replay(host, &path, replay, NULL);
    if (read && replay->level->game != game)
        replay_free(replay);
    return read && replay->level;
}

/* If it cannot be kept, the next visitor makes the same one again. */
static void keep(const struct path *path, const struct replay *replay)
{
    struct buffer text = {0};
    level_write(replay->level, &text);
    play_write(&replay->play, replay->level->game, &text);
    (void)file_replace(path, &text);
    buffer_free(&text);
}

bool daily_level(const struct catalogue *catalogue, const struct host *host,
                 const struct game *game, int date, struct replay *replay,
                 struct progress *progress)
{
    if (host && daily_level_kept(host, game, date, replay))
        return true;
    if (!host || date < date_add_days(calendar_today(), -KEPT_DAYS))
        return daily_level_make(catalogue, game, date, replay, progress);
    struct path path = path_of_daily(host, game, date);
    int lock = folder_lock(&path, progress);
    bool kept = daily_level_kept(host, game, date, replay);
    bool made = !kept && daily_level_make(catalogue, game, date, replay, progress);
    if (made && lock >= 0)
        keep(&path, replay);
    folder_unlock(lock);
    return kept || made;
}
