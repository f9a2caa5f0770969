#include "ui/answer.h"

#include <stdlib.h>

struct answer answer_with_level(enum destination to, struct level_choice level)
{
    return (struct answer){to, level.game, {.level = level}};
}

void answer_free(struct answer *answer)
{
    match_order_free(&answer->order);
    document_free(answer->document);
    for (int i = 0; answer->line_up && i < answer->line_up->count; i++)
        replay_free(&answer->line_up->replays[i]);
    free(answer->line_up);
    *answer = (struct answer){STAY};
}
