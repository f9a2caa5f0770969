#include "host/race/race_ghosts.h"

#include "host/scores/leaderboard.h"
#include "levels/load.h"

static void add_from_leaderboard(struct race_ghosts *ghosts, const struct host *host,
                                 struct level *level, const struct leaderboard *leaderboard,
                                 struct progress *progress)
{
    int own = leaderboard_find(leaderboard, host->id);
    const int indexes[MAX_RACE_GHOSTS] = {0, own < 0 ? leaderboard->count / 2 : own - 1,
                                          own < 0 ? leaderboard->count - 1 : own};
    for (int i = 0, previous = -1; i < MAX_RACE_GHOSTS; i++) {
        struct race_ghost *ghost = &ghosts->items[ghosts->count];
        if (indexes[i] <= previous)
            continue;
        previous = indexes[i];
        text_format(ghost->name, sizeof ghost->name, "%s", leaderboard->entries[indexes[i]].name);
        ghosts->count += leaderboard_load_record(host, level, leaderboard->entries[indexes[i]].id,
                                                 &ghost->replay, progress);
    }
}

void race_ghosts_load(struct race_ghosts *ghosts, const struct host *host, struct level_id id,
                      struct progress *progress)
{
    struct race_ghost par = {PAR_GHOST};
    struct leaderboard leaderboard = {0};
    struct error error;
    level_load(host->library, id, LOAD_WITH_PLAY, &par.replay, &error, progress);
    if (!par.replay.level)
        return;
    if (leaderboard_load(&leaderboard, host, par.replay.level, progress) && leaderboard.count > 0)
        add_from_leaderboard(ghosts, host, par.replay.level, &leaderboard, progress);
    leaderboard_free(&leaderboard);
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
