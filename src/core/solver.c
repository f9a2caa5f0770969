#include "core/solver.h"

enum { QUESTION_INTERVAL = 500 };

bool budget_spend(struct budget *budget, long positions)
{
    budget->spent += positions;
    if (budget->limit && budget->spent > budget->limit)
        budget->exhausted = true;
    if (budget->may_go_on && budget->spent >= budget->next_question) {
        budget->next_question = budget->spent + QUESTION_INTERVAL;
        budget->exhausted |= !budget->may_go_on(budget->context, budget->spent);
    }
    return !budget->exhausted;
}

void lore_keep_losses(struct lore *lore, struct table *losses)
{
    table_free(&lore->losses);
    lore->losses = *losses;
    *losses = (struct table){losses->words};
}

void lore_free(struct lore *lore)
{
    table_free(&lore->wins);
    table_free(&lore->losses);
}

static bool wins(const struct quest *quest, const struct play *answer)
{
    struct session session;
    if (!session_start(&session, quest->level))
        return false;
    session_go_back(&session, 0, quest->from);
    bool won = session_replay(&session, answer) && session.state->status == STATUS_WON &&
               session.play.length == answer->length;
    session_free(&session);
    return won;
}

enum verdict solve(struct quest quest, struct play *answer)
{
    const struct game *game = quest.level->game;
    if (quest.from->status == STATUS_WON)
        return VERDICT_WON;
    if (quest.from->status == STATUS_LOST && !game_action(game, ACTION_REWIND))
        return VERDICT_UNWINNABLE;

    struct lore own = {0};
    quest.lore = quest.lore ? quest.lore : &own;
    enum verdict verdict = game->solver->search(&quest, answer);
    lore_free(&own);
    if (verdict == VERDICT_WON && !wins(&quest, answer))
        verdict = VERDICT_UNKNOWN;
    if (verdict != VERDICT_WON)
        play_free(answer);
    return verdict;
}
