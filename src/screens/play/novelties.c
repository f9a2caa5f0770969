#include "screens/play/novelties.h"

#include <string.h>

#include "base/language.h"
#include "levels/load.h"
#include "store/records.h"

static bool map_has(const struct map *map, const struct symbol *symbol)
{
    for (const char *character = symbol->characters; *character; character++) {
        if (memchr(map->cells, *character, (size_t)map->columns * (size_t)map->rows))
            return true;
    }
    return false;
}

/* Returns what would be new in `level` to someone who has never played its game. */
static struct novelties things_in(const struct level *level)
{
    const struct game *game = level->game;
    struct novelties things = {.game = true};
    for (unsigned i = 0; game->map.symbols[i].characters; i++) {
        if (game->map.symbols[i].introduction && map_has(&level->map, &game->map.symbols[i]))
            things.symbols |= 1U << i;
    }
    for (unsigned i = 0; game->settings[i].name; i++) {
        if (game->settings[i].introduction && level->settings[i] != game->settings[i].initial)
            things.settings |= 1U << i;
    }
    return things;
}

/* Removes the things of the level `id` from `novelties`. A level that does not load has none. */
static void remove_things_of(const struct level_library *library, struct level_id id,
                             struct novelties *novelties)
{
    struct replay replay;
    struct error error;
    if (!level_load(library, id, LOAD_LEVEL_ONLY, &replay, &error, NULL))
        return;
    struct novelties known = things_in(replay.level);
    novelties->symbols &= ~known.symbols;
    novelties->settings &= ~known.settings;
    replay_free(&replay);
}

struct novelties novelties_find(const struct level_library *library, const struct store *store,
                                const struct level *level, struct level_id id)
{
    const struct pack *shipped = library_pack_of_game(library, level->game);
    struct novelties novelties = things_in(level);
    for (int i = (id.pack == shipped ? id.index : shipped->count) - 1; i >= 0; i--) {
        struct level_id other = level_id_in_pack(shipped, i);
        if (id.pack != shipped && !record_exists(store, other))
            continue;
        novelties.game = false;
        if (!novelties.symbols && !novelties.settings)
            break;
        remove_things_of(library, other, &novelties);
    }
    return novelties;
}

static void append_sentence(char *text, size_t size, const char *sentence)
{
    text_append(text, size, "%s%s", text[0] ? " " : "", translated(sentence));
}

void novelties_describe(struct novelties novelties, const struct game *game, char *text,
                        size_t size)
{
    text[0] = '\0';
    for (unsigned i = 0; game->map.symbols[i].characters; i++) {
        if (novelties.symbols & 1U << i)
            append_sentence(text, size, game->map.symbols[i].introduction);
    }
    for (unsigned i = 0; game->settings[i].name; i++) {
        if (novelties.settings & 1U << i)
            append_sentence(text, size, game->settings[i].introduction);
    }
}
