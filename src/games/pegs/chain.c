#include "games/pegs/chain.h"

#include <string.h>

void chain_start(struct chain *chain, const struct board_analysis *analysis,
                 const uint64_t *position, int origin)
{
    chain->analysis = analysis;
    memcpy(chain->position, position, analysis->words * sizeof *position);
    chain->origin = origin;
    chain->length = 0;
}

/* Returns the hole that the peg is in after the chain's jumps. */
static int end_of(const struct chain *chain)
{
    return chain->length > 0 ? chain->jumps[chain->length - 1]->to : chain->origin;
}

/*
 * Adds the peg's first possible jump, looking from `jump` onward. Returns false if there is none.
 */
static bool lengthen(struct chain *chain, const struct numbered_jump *jump)
{
    const struct board_analysis *analysis = chain->analysis;
    for (const struct numbered_jump *end =
             analysis->jumps + analysis->first_jumps[end_of(chain) + 1];
         jump < end; jump++) {
        if (can_jump(chain->position, jump)) {
            position_toggle_jump(chain->position, jump);
            chain->jumps[chain->length++] = jump;
            return true;
        }
    }
    return false;
}

bool chain_next(struct chain *chain, bool extend)
{
    const struct board_analysis *analysis = chain->analysis;
    if (extend && lengthen(chain, analysis->jumps + analysis->first_jumps[end_of(chain)]))
        return true;
    while (chain->length > 0) {
        const struct numbered_jump *last = chain->jumps[--chain->length];
        position_toggle_jump(chain->position, last);
        if (lengthen(chain, last + 1))
            return true;
    }
    return false;
}

bool chain_add_to_play(const struct chain *chain, struct play *play)
{
    for (int i = 0; i < chain->length; i++) {
        if (!play_add(play, jump_as_input(chain->analysis, chain->jumps[i]), 1))
            return false;
    }
    return true;
}

enum verdict chain_find_sweep(struct chain *chain, const struct board_analysis *analysis,
                              const uint64_t *position, int origin, int jumps,
                              struct search_budget *budget)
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
