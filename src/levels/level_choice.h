/* Says which level is wanted, without the work of reading or making it. */
#ifndef LEVELS_LEVEL_CHOICE_H
#define LEVELS_LEVEL_CHOICE_H

#include "core/replay.h"
#include "levels/pack.h"

enum level_origin {
    LEVEL_GIVEN,   /* it is in `replay` */
    LEVEL_IN_PACK, /* a zeroed `ref` is the game's first level that is not yet won */
    LEVEL_DAILY,   /* of the date in `ref` */
    LEVEL_ENDLESS,
};

struct level_choice {
    enum level_origin origin;
    const struct game *game;
    struct level_ref ref; /* zeroed unless it is known to be in a pack, or a daily level */
    int round;            /* of endless play, from 1 */
    struct replay replay;
};

/* Takes the replay over, and leaves it zeroed. */
static inline struct level_choice level_given(struct replay *replay)
{
    struct level_choice choice = {LEVEL_GIVEN, replay->level->game, .replay = *replay};
    *replay = (struct replay){0};
    return choice;
}

static inline struct level_choice level_of_day(const struct game *game, int date)
{
    return (struct level_choice){LEVEL_DAILY, game, {.date = date}};
}

static inline struct level_choice level_in_pack(const struct game *game, struct level_ref ref)
{
    return (struct level_choice){LEVEL_IN_PACK, game, ref};
}

#endif
