#include "screens/menu/contents.h"

#include <stdlib.h>

#include "base/language.h"
#include "host/published/offers.h"
#include "levels/pack_files.h"
#include "store/ledger.h"
#include "store/own_packs.h"

bool menu_contents_add_library_packs(struct menu_contents *contents)
{
    const struct pack *pack = library_next_pack(contents->setup.library, NULL);
    while (pack && pack_list_add(&contents->packs, pack))
        pack = library_next_pack(contents->setup.library, pack);
    return !pack;
}

void menu_contents_free(struct menu_contents *contents)
{
    replay_free(&contents->save.replay);
    free((void *)contents->packs.packs);
    free(contents->summaries);
    *contents = (struct menu_contents){contents->setup};
}

static void load_contents(void *context, struct progress *progress)
{
    struct menu_contents *contents = context;
    const struct menu_setup *setup = &contents->setup;
    save_load_newest(setup->store, &contents->save, progress);
    library_refresh_host(setup->library, progress);
    if (!menu_contents_add_library_packs(contents))
        return;
    if (setup->host)
        published_add_offers(&contents->packs, setup->host, setup->store);
    if (setup->given)
        pack_list_add(&contents->packs, pack_refresh(setup->library, setup->given, progress));
    if (setup->offers_editor)
        own_packs_read(setup->store, &contents->packs, progress);
    /* These come last, so that they push no pack of the player's or the host's out of sight. */
    for (const struct pack *pack = library_extra_packs(setup->library); pack->name; pack++)
        pack_list_add(&contents->packs, pack);
}

static bool daily_not_won(const struct menu_setup *setup, const struct pack *pack,
                          struct progress *progress)
{
    struct ledger ledger;
    if (!pack->game)
        return false;
    ledger_load(&ledger, setup->store, pack->game, progress);
    bool not_won = !ledger_day(&ledger, setup->today());
    ledger_free(&ledger);
    return not_won;
}

static void load_summaries(void *context, struct progress *progress)
{
    struct menu_contents *contents = context;
    const struct menu_setup *setup = &contents->setup;
    contents->summaries = calloc((size_t)contents->packs.count, sizeof *contents->summaries);
    for (int i = 0; contents->summaries && i < contents->packs.count; i++) {
        const struct pack *pack = contents->packs.packs[i];
        contents->summaries[i].totals = totals_of(setup->store, setup->library, pack, progress);
        contents->summaries[i].daily_not_won = daily_not_won(setup, pack, progress);
    }
}

static void free_contents(void *contents)
{
    menu_contents_free(contents);
}

const struct task_type menu_contents_task = {.label = N_("Looking for saved games"),
                                             .size = sizeof(struct menu_contents),
                                             .run = load_contents,
                                             .free = free_contents};
const struct task_type pack_summaries_task = {.label = N_("Adding up your records"),
                                              .size = sizeof(struct menu_contents),
                                              .run = load_summaries,
                                              .free = free_contents};
