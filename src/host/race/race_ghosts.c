#include "host/race/race_ghosts.h"

#include "host/scores/leaderboard.h"
#include "levels/load.h"

static void add_places(struct race_ghosts *ghosts, const struct host *host,
                       const struct level *level, const struct leaderboard *places,
                       struct progress *progress)
{
    int own = leaderboard_find(places, host->id);
    const int indexes[MOST_RACE_GHOSTS] = {0, own < 0 ? places->count / 2 : own - 1,
                                           own < 0 ? places->count - 1 : own};
    for (int i = 0, latest = -1; i < MOST_RACE_GHOSTS; i++) {
        struct race_ghost *ghost = &ghosts->items[ghosts->count];
        if (indexes[i] <= latest)
            continue;
        latest = indexes[i];
        text_format(ghost->name, sizeof ghost->name, "%s", places->entries[latest].name);
        ghosts->count +=
            leaderboard_replay(host, level, places->entries[latest].id, &ghost->replay, progress);
    }
}

void race_ghosts_load(struct race_ghosts *ghosts, const struct host *host, struct level_id id,
                      struct progress *progress)
{
    struct race_ghost par = {PAR_GHOST};
    struct leaderboard places = {0};
    struct error error;
    level_load(host->library, id, LOAD_WITH_PLAY, &par.replay, &error, progress);
    if (!par.replay.level)
        return;
    if (leaderboard_load(&places, host, par.replay.level, progress) && places.count > 0)
        add_places(ghosts, host, par.replay.level, &places, progress);
    leaderboard_free(&places);
    if (ghosts->count == 0)
        ghosts->items[ghosts->count++] = par;
    else
        replay_free(&par.replay);
}

void race_ghosts_free(struct race_ghosts *ghosts)
{
    for (int i = 0; i < ghosts->count; i++)
        replay_free(&ghosts->items[i].replay);
    ghosts->count = 0;
}
