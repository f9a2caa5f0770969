#include "search/smooth.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Longer plays are not smoothed, because the work grows with the square of the length. */
enum { MAX_SMOOTHED_INPUTS = 300 };

/* Applies the inputs to `state`. Returns how many of them it takes to win, or 0 if they do not. */
static size_t inputs_to_win(const struct search_request *request, struct state *state,
                            const input_bits *inputs, size_t count, int hold)
{
    size_t used = 0;
    while (used < count && state->status == STATUS_PLAYING &&
           !progress_is_cancelled(request->budget->progress))
        level_hold_input(request->level, state, inputs[used++], hold);
    return state->status == STATUS_WON ? used : 0;
}

size_t smooth_play(const struct search_request *request, input_bits *inputs, size_t count, int hold)
{
    const struct level *level = request->level;
    struct state *current = memory_allocate(1, level->state_size);
    struct state *trial = memory_allocate(1, level->state_size);
    bool possible = current && trial && count <= MAX_SMOOTHED_INPUTS;
    if (possible)
        memcpy(current, request->from, level->state_size);
    for (size_t i = 1; possible && i < count && !progress_is_cancelled(request->budget->progress);
         i++) {
        level_hold_input(level, current, inputs[i - 1], hold);
        /* Try to keep the previous input; failing that, try without the newly pressed actions. */
        const input_bits choices[] = {inputs[i - 1], inputs[i] & inputs[i - 1], inputs[i]};
        for (const input_bits *choice = choices, original = inputs[i];
             (inputs[i] = *choice) != original; choice++) {
            size_t used = inputs_to_win(request, memcpy(trial, current, level->state_size),
                                        inputs + i, count - i, hold);
            if (used > 0) {
                count = i + used;
                break;
            }
        }
    }
    free(current);
    free(trial);
    return count;
}
