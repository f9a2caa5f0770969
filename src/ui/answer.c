#include "ui/answer.h"

#include <stdlib.h>

struct answer answer_with_level(enum destination to, struct level_id id)
{
    return (struct answer){to, id.game, {.id = id}};
}

struct answer answer_with_replay(enum destination to, struct level_id id, struct replay *replay)
{
    struct answer answer = {to, replay->level->game, {.id = id, .replay = *replay}};
    *replay = (struct replay){0};
    return answer;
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
