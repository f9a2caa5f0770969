#include "levels/catalogue.h"

#include <string.h>

#include "core/score.h"

const struct pack *catalogue_pack(const struct catalogue *catalogue, const struct game *game)
{
    const struct pack *pack = catalogue->packs;
    while (pack->name && strcmp(pack->name, game->id) != 0)
        pack++;
    return pack->name ? pack : NULL;
}

const struct game *catalogue_game_of(const struct catalogue *catalogue, struct level_ref ref)
{
    return ref.pack ? game_find(catalogue->games, span_of(ref.pack->name)) : NULL;
}

struct level_ref catalogue_level(const struct catalogue *catalogue, const struct game *game,
                                 int index)
{
    return pack_level(catalogue_pack(catalogue, game), index);
}

struct level_ref catalogue_after(const struct catalogue *catalogue, struct level_ref ref)
{
    struct level_ref next = level_ref_next(ref);
    return next.pack ? next : pack_level(ref.pack ? ref.pack + 1 : catalogue->packs, 0);
}

struct level_ref catalogue_find(const struct catalogue *catalogue, const char *id)
{
    struct level_ref ref = {0};
    do
        ref = catalogue_after(catalogue, ref);
    while (ref.pack && !span_is(span_of(id), level_ref_id(ref)));
    return ref;
}

struct level_ref catalogue_identify(const struct catalogue *catalogue, const struct replay *replay)
{
    uint64_t wanted = level_fingerprint(replay->level);
    struct level_ref ref = catalogue_find(catalogue, replay->notes.level_id);
    if (ref.pack && catalogue_fingerprint(catalogue, ref) == wanted)
        return ref;
    ref = catalogue_level(catalogue, replay->level->game, 0);
    while (ref.pack && catalogue_fingerprint(catalogue, ref) != wanted)
        ref = level_ref_next(ref);
    return ref;
}

bool catalogue_read(const struct catalogue *catalogue, struct level_ref ref, struct replay *replay,
                    struct error *error)
{
    const char *text = level_ref_text(ref);
    return replay_read(replay, catalogue->games, text, strlen(text), error, NULL);
}

uint64_t catalogue_fingerprint(const struct catalogue *catalogue, struct level_ref ref)
{
    struct pack_level *entry = &ref.pack->levels[ref.index];
    struct replay replay;
    struct error error;
    if (!entry->fingerprint && catalogue_read(catalogue, ref, &replay, &error)) {
        entry->fingerprint = level_fingerprint(replay.level);
        replay_free(&replay);
    }
    return entry->fingerprint;
}

double catalogue_par(const struct catalogue *catalogue, struct level_ref ref)
{
    struct replay demo;
    struct error error;
    double par = NO_SCORE;
    if (ref.pack && catalogue_read(catalogue, ref, &demo, &error)) {
        replay_score(&demo, &par, NULL);
        replay_free(&demo);
    }
    return par;
}
