#include "search/hint_search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Solves the position that is `undos` moves before the session's, with a fresh budget. */
static enum verdict solve_earlier(const struct session *session, size_t undos,
                                  struct search_request request, struct play *solution)
{
    const struct level *level = session->level;
    struct state *state = memory_allocate(1, level->state_size);
    if (!state)
        return VERDICT_UNKNOWN;
    request.from = memcpy(state, session->state, level->state_size);
    for (size_t i = 1; i <= undos; i++)
        level->game->undo_move(level, state, session->undo_stack[session->moves - i]);
    *request.budget = (struct search_budget){request.budget->limit, request.budget->progress};
    enum verdict verdict = solve(request, solution);
    free(state);
    return verdict;
}

/*
 * Every position before a winnable one is winnable too, so a binary search finds the losing move.
 */
struct search_result search_for_hint(const struct session *session, struct solver_cache *cache,
                                     struct search_budget *budget)
{
    struct search_request request = {.level = session->level, .budget = budget, .cache = cache};
    struct search_result search_result = {.earlier_verdict = VERDICT_UNWINNABLE,
                                          .undos = session->moves + 1};
    search_result.verdict = solve_earlier(session, 0, request, &search_result.solution);
    for (size_t lost = 0;
         search_result.verdict == VERDICT_UNWINNABLE && lost + 1 < search_result.undos;) {
        struct play unused = {0};
        size_t middle = (lost + search_result.undos) / 2;
        enum verdict verdict = solve_earlier(session, middle, request, &unused);
        play_free(&unused);
        if (verdict == VERDICT_UNWINNABLE) {
            lost = middle;
        } else {
            search_result.undos = middle;
            search_result.earlier_verdict = verdict;
        }
    }
    return search_result;
}
