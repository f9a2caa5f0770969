#include "player/player.h"

#include <stdlib.h>
#include <string.h>

enum { THINKING_TICKS = 3, QUICKEST_REACTION = 6 };

bool player_start(struct player *player, const struct level *level, const struct play *play,
                  uint64_t seed)
{
    player->rng = (struct rng){seed};
    player->reaction_ticks = QUICKEST_REACTION + rng_between(&player->rng, 0, 1);
    player->hands.rng = &player->rng;
    hands_start(&player->hands, level->game);
    player->present = malloc(level->state_size);
    return planner_start(&player->planner, level, play) && player->present;
}

void player_free(struct player *player)
{
    planner_free(&player->planner);
    free(player->present);
}

/* A player who thinks that it has just won or died, and has not, finds that out a moment later. */
static void think(struct player *player, int frame, const struct sight *sight)
{
    const struct level *level = player->planner.level;
    memcpy(player->present, sight->state, level->state_size);
    for (int tick = sight->tick; tick < frame; tick++)
        level->game->step(level, player->present, planner_input(&player->planner, tick));
    if (player->present->status == STATUS_PLAYING)
        planner_revise(&player->planner, player->present, frame);
}

void player_see(struct player *player, int frame, const struct sight *sight, milliseconds now)
{
    if (frame % THINKING_TICKS == 0)
        think(player, frame, sight);
    hands_intend(&player->hands, planner_input(&player->planner, frame), frame, now);
    hands_correct(&player->hands, sight->always, sight->never, sight->tick - WATCHED_TICKS, frame,
                  now);
}
