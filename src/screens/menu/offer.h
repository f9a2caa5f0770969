/* What the menu offers, and the two tasks that find that out. */
#ifndef SCREENS_MENU_OFFER_H
#define SCREENS_MENU_OFFER_H

#include "screens/menu/screen.h"
#include "store/saves.h"
#include "store/totals.h"

struct standing {
    struct totals totals;
    bool daily_is_open;
};

struct offer {
    struct menu_setup setup;
    struct save save;
    struct pack_list packs;     /* the shipped ones first */
    struct standing *standings; /* one for each pack; NULL until they are known */
};

/* The first finds the save and the packs. The second is given packs, and finds their standings. */
extern const struct task_type offer_task, standings_task;

/* The offer to continue, if there is one, comes before the packs. */
static inline int offer_first_pack(const struct offer *offer)
{
    return offer->save.replay.level != NULL;
}

/* False if memory runs out. */
bool offer_add_library_packs(struct offer *offer);

/* Keeps only the setup. */
void offer_free(struct offer *offer);

#endif
