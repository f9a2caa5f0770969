#include "levels/library.h"

#include <stdlib.h>

#include "levels/pack_builder.h"

const struct pack *library_pack_of_game(const struct level_library *library,
                                        const struct game *game)
{
    const struct pack *pack = library->shipped_packs;
    while (pack->name && pack->game != game)
        pack++;
    return pack->name ? pack : NULL;
}

const struct pack *library_extra_packs(const struct level_library *library)
{
    return library->shipped_packs + game_count(library->games);
}

/*
 * Returns the host's pack that follows `pack`, or the shipped ones. It goes by the name, since
 * another thread may have put a newer version in the place of `pack`.
 */
static const struct pack *next_hosted_pack(struct library_contents *contents,
                                           const struct pack *pack)
{
    pthread_mutex_lock(&contents->mutex);
    const struct pack_list *hosted = &contents->hosted;
    int index = 0;
    while (!pack->game && index < hosted->count &&
           text_compare_naturally(hosted->packs[index]->name, pack->name) <= 0)
        index++;
    const struct pack *next = index < hosted->count ? hosted->packs[index] : NULL;
    pthread_mutex_unlock(&contents->mutex);
    return next;
}

void library_set_hosted_packs(const struct level_library *library, struct pack_list packs)
{
    struct library_contents *contents = library->contents;
    pthread_mutex_lock(&contents->mutex);
    free((void *)contents->hosted.packs);
    contents->hosted = packs;
    pthread_mutex_unlock(&contents->mutex);
}

const struct pack *library_next_pack(const struct level_library *library, const struct pack *pack)
{
    if (!pack)
        return library->shipped_packs;
    for (const struct pack *shipped = library->shipped_packs; shipped[1].game; shipped++) {
        if (shipped == pack)
            return shipped + 1;
    }
    return next_hosted_pack(library->contents, pack);
}

struct level_id library_next_level(const struct level_library *library, struct level_id id)
{
    struct level_id next = level_id_next(id);
    return next.pack ? next : level_id_in_pack(library_next_pack(library, id.pack), 0);
}

static bool has_same_contents(const struct pack_builder *a, const struct pack_builder *b)
{
    return a->hash == b->hash && a->pack.has_ids == b->pack.has_ids &&
           a->pack.is_series == b->pack.is_series && a->pack.game == b->pack.game;
}

const struct pack *library_add_pack(const struct level_library *library,
                                    struct pack_builder *builder)
{
    struct library_contents *contents = library->contents;
    pthread_mutex_lock(&contents->mutex);
    struct pack_builder **link = &contents->first;
    while (*link && !has_same_contents(*link, builder))
        link = &(*link)->next;
    bool is_new = !*link && !builder->failed && (*link = malloc(sizeof **link));
    if (is_new)
        **link = *builder;
    else
        pack_builder_free(builder);
    const struct pack *pack = *link && !builder->failed ? &(*link)->pack : NULL;
    pthread_mutex_unlock(&contents->mutex);
    return pack;
}
