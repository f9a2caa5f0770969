#include "match/diagonal.h"

#include <math.h>
#include <string.h>

#include "core/steering.h"

enum {
    LOOKAHEAD_TICKS = 16, /* each way is followed for about half a second */
    SURE_MARGIN = 12,     /* the ticks that a turn must save, if both keys were surely meant */
};

/* Returns the ticks that are left to win after `input` has been held for a while. */
static double ticks_to_go_after(const struct level *level, const struct state *from,
                                input_bits input, struct state *scratch)
{
    struct state *state = memcpy(scratch, from, level->state_size);
    for (int tick = 0; tick < LOOKAHEAD_TICKS && state->status == STATUS_PLAYING; tick++)
        level->game->step(level, state, input);
    if (state->status != STATUS_PLAYING)
        return state->status == STATUS_WON ? 0 : HUGE_VAL;
    return level->game->steering->ticks_to_go(level, state);
}

bool diagonal_is_turn(const struct level *level, const struct state *state, input_bits input,
                      struct glide_step step, struct state *scratch)
{
    if (!step.older)
        return false;
    double turning = ticks_to_go_after(level, state, input & ~step.older, scratch);
    return turning + (step.is_sure ? SURE_MARGIN : 0) <
           ticks_to_go_after(level, state, input, scratch);
}
