#include "ui/answer.h"

#include <stdlib.h>

struct answer answer_with_level(enum destination to, struct level_choice level)
{
    return (struct answer){to, level.game, {.level = level}};
}

void answer_free(struct answer *answer)
{
    match_request_free(&answer->match);
    document_free(answer->document);
    for (int i = 0; answer->compared && i < answer->compared->count; i++)
        replay_free(&answer->compared->replays[i]);
    free(answer->compared);
    *answer = (struct answer){STAY};
}
