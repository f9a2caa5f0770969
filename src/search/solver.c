#include "search/solver.h"

#include "search/fastest.h"

bool budget_spend(struct search_budget *budget, long positions)
{
    budget->spent += positions;
    if (!progress_count(budget->progress, positions) ||
        (budget->limit && budget->spent > budget->limit))
        budget->exhausted = true;
    return !budget->exhausted;
}

void solver_cache_keep_losses(struct solver_cache *cache, struct hash_table *losses)
{
    hash_table_free(&cache->losses);
    cache->losses = *losses;
    *losses = (struct hash_table){losses->words};
}

void solver_cache_free(struct solver_cache *cache)
{
    hash_table_free(&cache->wins);
    hash_table_free(&cache->losses);
}

/* Runs a search's answer through the rules. Returns whether it wins, with no illegal move. */
static bool answer_wins(const struct search_request *request, const struct play *answer)
{
    struct session session;
    if (!session_start(&session, request->level))
        return false;
    session_go_back(&session, 0, request->from);
    /* A board's answer is quick to check, and is the best so far if the search was cancelled. */
    struct progress *progress = request->level->game->real_time ? request->budget->progress : NULL;
    bool won = session_replay(&session, answer, progress) && session.state->status == STATUS_WON &&
               session.play.length == answer->length;
    session_free(&session);
    return won;
}

enum verdict solve(struct search_request request, struct play *answer)
{
    const struct game *game = request.level->game;
    if (request.from->status == STATUS_WON)
        return VERDICT_WON;
    if (request.from->status == STATUS_LOST && !game_can_rewind(game, request.from))
        return VERDICT_UNWINNABLE;

    struct solver_cache temporary_cache = {0};
    request.cache = request.cache ? request.cache : &temporary_cache;
    enum verdict verdict = game->real_time && request.style == STYLE_SHORTEST
                               ? fastest_search(&request, answer)
                               : game->solver->search(&request, answer);
    solver_cache_free(&temporary_cache);
    if (verdict == VERDICT_WON && !answer_wins(&request, answer))
        verdict = VERDICT_UNKNOWN;
    if (verdict != VERDICT_WON)
        play_free(answer);
    return verdict;
}
