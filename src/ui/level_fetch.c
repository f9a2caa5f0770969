#include "ui/level_fetch.h"

#include "host/daily.h"
#include "levels/generated.h"
#include "store/calendar.h"

bool level_fetch(struct level_choice *choice, const struct catalogue *catalogue,
                 const struct host *host, struct error *error, struct progress *progress)
{
    struct replay *replay = &choice->replay;
    switch (choice->origin) {
    case LEVEL_GIVEN:
        if (!choice->ref.pack)
            choice->ref = catalogue_identify(catalogue, replay);
        return true;
    case LEVEL_IN_PACK:
        if (!choice->ref.pack)
            choice->ref = catalogue_level(catalogue, choice->game, 0);
        return catalogue_read(catalogue, choice->ref, replay, error);
    case LEVEL_DAILY:
        daily_level(catalogue, host, choice->game, choice->number, replay, progress);
        break;
    case LEVEL_ENDLESS:
        endless_level_make(catalogue, choice->game, choice->number, calendar_fresh_seed(), replay,
                           progress);
        replay->notes.round = choice->number;
        break;
    }
    return replay->level || FAIL_MEMORY(error);
}
