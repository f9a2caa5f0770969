#include "levels/catalogue.h"

#include <string.h>

#include "core/notation.h"
#include "core/score.h"

const struct pack *catalogue_pack(const struct catalogue *catalogue, const struct game *game)
{
    const struct pack *pack = catalogue->packs;
    while (pack->name && strcmp(pack->name, game->id) != 0)
        pack++;
    return pack->name ? pack : NULL;
}

const char *catalogue_title_of(const struct catalogue *catalogue, const struct pack *pack)
{
    if (pack->title)
        return pack->kind == PACK_LOOSE ? translated(pack->title) : pack->title;
    return translated(catalogue_game_of(catalogue, pack_level(pack, 0))->title);
}

const struct game *catalogue_game_of(const struct catalogue *catalogue, struct level_ref ref)
{
    if (ref.pack && ref.pack->kind == PACK_SHIPPED)
        return game_find(catalogue->games, span_of(ref.pack->name));
    return ref.pack ? level_ref_entry(ref)->game : NULL;
}

struct level_ref catalogue_level(const struct catalogue *catalogue, const struct game *game,
                                 int index)
{
    return pack_level(catalogue_pack(catalogue, game), index);
}

const struct pack *catalogue_next_pack(const struct catalogue *catalogue, const struct pack *pack)
{
    if (!pack || (pack->kind == PACK_SHIPPED && pack[1].name))
        return pack ? pack + 1 : catalogue->packs;
    pack = shelf_after(catalogue->shelf, pack->kind == PACK_SHIPPED ? NULL : pack);
    while (pack && (pack->kind != PACK_HOSTED || pack->count == 0))
        pack = shelf_after(catalogue->shelf, pack);
    return pack;
}

struct level_ref catalogue_after(const struct catalogue *catalogue, struct level_ref ref)
{
    struct level_ref next = level_ref_next(ref);
    return next.pack ? next : pack_level(catalogue_next_pack(catalogue, ref.pack), 0);
}

struct level_ref catalogue_find(const struct catalogue *catalogue, const char *id)
{
    struct level_ref ref = {0};
    do
        ref = catalogue_after(catalogue, ref);
    while (ref.pack && !span_is(span_of(id), level_ref_id(ref)));
    return ref;
}

struct level_ref catalogue_identify_in(const struct catalogue *catalogue, const struct pack *pack,
                                       const struct level *level)
{
    uint64_t wanted = level_fingerprint(level);
    struct level_ref ref = pack_level(pack, 0);
    while (ref.pack && (catalogue_game_of(catalogue, ref) != level->game ||
                        catalogue_fingerprint(catalogue, ref) != wanted))
        ref = level_ref_next(ref);
    return ref;
}

struct level_ref catalogue_identify(const struct catalogue *catalogue, const struct replay *replay)
{
    const struct level *level = replay->level;
    struct level_ref ref = catalogue_find(catalogue, replay->notes.level_id);
    if (ref.pack && catalogue_fingerprint(catalogue, ref) == level_fingerprint(level))
        return ref;
    ref = (struct level_ref){0};
    for (const struct pack *pack = NULL;
         !ref.pack && (pack = catalogue_next_pack(catalogue, pack));)
        ref = catalogue_identify_in(catalogue, pack, level);
    return ref;
}

static struct level *read_level(const struct catalogue *catalogue, struct pack_level *entry,
                                struct error *error)
{
    struct level *level = NULL;
    *error = (struct error){0};
    if (entry->is_unreadable)
        error_set(error, NOWHERE, "%s", entry->text);
    else if (!entry->is_draft)
        level = level_read(catalogue->games, entry->text, entry->size, error);
    if (level)
        entry->fingerprint = level_fingerprint(level);
    else if (entry->is_unreadable || entry->is_draft || error->place.line)
        entry->is_bad = true;
    return level;
}

bool catalogue_read(const struct catalogue *catalogue, struct level_ref ref, struct replay *replay,
                    struct error *error)
{
    *replay = (struct replay){read_level(catalogue, level_ref_entry(ref), error)};
    if (replay->level)
        level_offer_theme(replay->level, ref.pack->theme);
    if (replay->level && !play_read(&replay->play, replay->level, error, NULL))
        play_free(&replay->play);
    return replay->level != NULL;
}

uint64_t catalogue_fingerprint(const struct catalogue *catalogue, struct level_ref ref)
{
    struct pack_level *entry = level_ref_entry(ref);
    struct error error;
    if (!entry->fingerprint && !entry->is_bad)
        level_free(read_level(catalogue, entry, &error));
    return entry->fingerprint;
}

double catalogue_par(const struct catalogue *catalogue, struct level_ref ref,
                     struct progress *progress)
{
    struct pack_level *entry = level_ref_entry(ref);
    struct replay demo;
    struct error error;
    double par = NO_SCORE;
    if (entry && entry->par != 0)
        return entry->par;
    if (entry && catalogue_read(catalogue, ref, &demo, &error)) {
        if (replay_score(&demo, &par, progress))
            entry->par = par;
        replay_free(&demo);
    }
    return par;
}
