#include "ui/answer.h"

#include <stdlib.h>

struct answer answer_with_level(enum destination to, struct level_id id)
{
    return (struct answer){to, id.game, {.id = id}};
}

struct answer answer_with_replay(enum destination to, struct level_id id, struct replay *replay)
{
    struct answer navigation = {to, replay->level->game, {.id = id, .replay = *replay}};
    *replay = (struct replay){0};
    return navigation;
}

void answer_free(struct answer *navigation)
{
    match_request_free(&navigation->match);
    document_free(navigation->document);
    for (int i = 0; navigation->compared && i < navigation->compared->count; i++)
        replay_free(&navigation->compared->replays[i]);
    free(navigation->compared);
    *navigation = (struct answer){STAY};
}
