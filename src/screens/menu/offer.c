#include "screens/menu/offer.h"

#include <stdlib.h>

#include "base/language.h"
#include "levels/pack_files.h"
#include "store/ledger.h"
#include "store/own_packs.h"

bool offer_add_library_packs(struct offer *offer)
{
    const struct pack *pack = library_next_pack(offer->setup.library, NULL);
    while (pack && pack_list_add(&offer->packs, pack))
        pack = library_next_pack(offer->setup.library, pack);
    return !pack;
}

void offer_free(struct offer *offer)
{
    replay_free(&offer->save.replay);
    free((void *)offer->packs.packs);
    free(offer->standings);
    *offer = (struct offer){offer->setup};
}

static void find_offer(void *context, struct progress *progress)
{
    struct offer *offer = context;
    const struct menu_setup *setup = &offer->setup;
    save_load_newest(setup->store, &offer->save, progress);
    if (!offer_add_library_packs(offer))
        return;
    if (setup->given)
        pack_list_add(&offer->packs, pack_refresh(setup->library, setup->given, progress));
    if (setup->offers_editor)
        own_packs_read(setup->store, &offer->packs, progress);
}

static bool daily_is_open(const struct menu_setup *setup, const struct pack *pack,
                          struct progress *progress)
{
    struct ledger ledger;
    if (!pack->game)
        return false;
    ledger_load(&ledger, setup->store, pack->game, progress);
    bool is_open = !ledger_day(&ledger, setup->today());
    ledger_free(&ledger);
    return is_open;
}

static void find_standings(void *context, struct progress *progress)
{
    struct offer *offer = context;
    const struct menu_setup *setup = &offer->setup;
    offer->standings = calloc((size_t)offer->packs.count, sizeof *offer->standings);
    for (int i = 0; offer->standings && i < offer->packs.count; i++) {
        const struct pack *pack = offer->packs.packs[i];
        offer->standings[i].totals = totals_of(setup->store, setup->library, pack, progress);
        offer->standings[i].daily_is_open = daily_is_open(setup, pack, progress);
    }
}

static void free_offer(void *offer)
{
    offer_free(offer);
}

const struct task_type offer_task = {.label = N_("Looking for saved games"),
                                     .size = sizeof(struct offer),
                                     .run = find_offer,
                                     .free = free_offer};
const struct task_type standings_task = {.label = N_("Adding up your records"),
                                         .size = sizeof(struct offer),
                                         .run = find_standings,
                                         .free = free_offer};
