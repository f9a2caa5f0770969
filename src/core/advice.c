#include "core/advice.h"

#include <stdlib.h>
#include <string.h>

static enum verdict solve_earlier(const struct session *session, size_t undos, struct quest quest,
                                  struct play *way)
{
    const struct level *level = session->level;
    struct state *state = malloc(level->state_size);
    if (!state)
        return VERDICT_UNKNOWN;
    quest.from = memcpy(state, session->state, level->state_size);
    for (size_t i = 1; i <= undos; i++)
        level->game->take_back(level, state, session->memos[session->moves - i]);
    *quest.budget =
        (struct budget){quest.budget->limit, quest.budget->may_go_on, quest.budget->context};
    enum verdict verdict = solve(quest, way);
    free(state);
    return verdict;
}

/* Whatever comes before a position that can win can win too, so halving finds the turn. */
struct advice advise(const struct session *session, struct lore *lore, struct budget *budget)
{
    struct quest quest = {session->level, NULL, budget, lore};
    struct advice advice = {.earlier = VERDICT_UNWINNABLE, .undos = session->moves + 1};
    advice.verdict = solve_earlier(session, 0, quest, &advice.way);
    for (size_t lost = 0; advice.verdict == VERDICT_UNWINNABLE && lost + 1 < advice.undos;) {
        struct play way = {0};
        size_t middle = (lost + advice.undos) / 2;
        enum verdict verdict = solve_earlier(session, middle, quest, &way);
        play_free(&way);
        if (verdict == VERDICT_UNWINNABLE) {
            lost = middle;
        } else {
            advice.undos = middle;
            advice.earlier = verdict;
        }
    }
    return advice;
}
