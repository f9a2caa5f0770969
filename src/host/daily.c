#include "host/daily.h"

#include "core/generator.h"
#include "core/notation.h"
#include "store/file.h"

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
    bool read = host_read_replay(host, &path, replay);
    if (read && replay->level->game != game)
        replay_free(replay);
    return read && replay->level;
}

static bool make(const struct catalogue *catalogue, const struct game *game, int date,
                 struct replay *replay)
{
    char name[64];
    int measure = 0;
    text_format(name, sizeof name, "Daily, %04d-%02d-%02d", date / 10000, date / 100 % 100,
                date % 100);
    return generate(catalogue, (struct order){game, (uint64_t)date, DAILY_DIFFICULTY, name}, replay,
                    &measure, NULL);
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
                 const struct game *game, int date, struct replay *replay)
{
    if (!host)
        return make(catalogue, game, date, replay);
    struct path path = path_of_daily(host, game, date);
    int lock = folder_lock(&path);
    bool kept = daily_level_kept(host, game, date, replay);
    bool made = !kept && make(catalogue, game, date, replay);
    if (made && lock >= 0)
        keep(&path, replay);
    folder_unlock(lock);
    return kept || made;
}
