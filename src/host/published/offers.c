#include "host/published/offers.h"

#include <string.h>

#include "levels/published_packs.h"
#include "store/records.h"

/* The player for whom levels are picked. */
struct offered_player {
    const char *id;
    const struct store *store;
};

static bool is_still_to_win(const struct published_level *level, const void *context)
{
    const struct offered_player *player = context;
    return strcmp(level->author_id, player->id) != 0 &&
           !record_exists_for(player->store, level->game, level->fingerprint);
}

void published_add_offers(struct pack_list *list, const struct host *host, struct store *store)
{
    struct published_index index = {0};
    struct published_selection to_win = {.name = PUBLISHED_PACK "/to-win",
                                         .title = _("Players' levels to win"),
                                         .test = is_still_to_win,
                                         .context = &(struct offered_player){host->id, store},
                                         .is_newest_first = true};
    if (published_index_read(&index, host->library->games, &host->folder) &&
        pack_list_add(list, published_newest(host->library, &index)) && store)
        pack_list_add(list, published_pack(host->library, &index, to_win));
    published_index_free(&index);
}
