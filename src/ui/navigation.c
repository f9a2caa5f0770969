#include "ui/navigation.h"

#include <stdlib.h>

struct navigation navigation_with_level(enum destination to, struct level_id id)
{
    return (struct navigation){to, id.game, {.id = id}};
}

struct navigation navigation_with_replay(enum destination to, struct level_id id,
                                         struct replay *replay)
{
    struct navigation navigation = {to, replay->level->game, {.id = id, .replay = *replay}};
    *replay = (struct replay){0};
    return navigation;
}

void navigation_free(struct navigation *navigation)
{
    match_request_free(&navigation->match);
    document_free(navigation->document);
    for (int i = 0; navigation->compared && i < navigation->compared->count; i++)
        replay_free(&navigation->compared->replays[i]);
    free(navigation->compared);
    *navigation = (struct navigation){STAY};
}
