#include "ui/answer.h"

struct answer answer_with_level(enum destination to, struct level_choice level)
{
    return (struct answer){to, level.game, {.level = level}};
}

void answer_free(struct answer *answer)
{
    match_order_free(&answer->order);
    document_free(answer->document);
    *answer = (struct answer){STAY};
}
