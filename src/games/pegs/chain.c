#include "games/pegs/chain.h"

#include <string.h>

void chain_start(struct chain *chain, const struct analysis *analysis, const uint64_t *position,
                 int origin)
{
    chain->analysis = analysis;
    memcpy(chain->position, position, analysis->words * sizeof *position);
    chain->origin = origin;
    chain->length = 0;
}

static int end_of(const struct chain *chain)
{
    return chain->length > 0 ? chain->leaps[chain->length - 1]->to : chain->origin;
}

/* Adds the first possible jump, of those from this one on. */
static bool lengthen(struct chain *chain, const struct leap *leap)
{
    const struct analysis *analysis = chain->analysis;
    for (const struct leap *end = analysis->leaps + analysis->first_leaps[end_of(chain) + 1];
         leap < end; leap++) {
        if (can_leap(chain->position, leap)) {
            position_leap(chain->position, leap);
            chain->leaps[chain->length++] = leap;
            return true;
        }
    }
    return false;
}

bool chain_next(struct chain *chain, bool onward)
{
    const struct analysis *analysis = chain->analysis;
    if (onward && lengthen(chain, analysis->leaps + analysis->first_leaps[end_of(chain)]))
        return true;
    while (chain->length > 0) {
        const struct leap *last = chain->leaps[--chain->length];
        position_leap(chain->position, last);
        if (lengthen(chain, last + 1))
            return true;
    }
    return false;
}

bool chain_write(const struct chain *chain, struct play *play)
{
    for (int i = 0; i < chain->length; i++) {
        if (!play_add(play, jump_of_leap(chain->analysis, chain->leaps[i]), 1))
            return false;
    }
    return true;
}

enum verdict chain_find_sweep(struct chain *chain, const struct analysis *analysis,
                              const uint64_t *position, int origin, int jumps,
                              struct budget *budget)
{
    for (int hole = 0; hole < analysis->hole_count; hole++) {
        if (!position_has(position, hole) || (origin >= 0 && hole != origin))
            continue;
        chain_start(chain, analysis, position, hole);
        while (chain_next(chain, chain->length < jumps)) {
            if (chain->length == jumps && position_wins(analysis, chain->position))
                return VERDICT_WON;
            if (chain->length > 1 && !budget_spend(budget, 1))
                return VERDICT_UNKNOWN;
        }
    }
    return VERDICT_UNWINNABLE;
}
