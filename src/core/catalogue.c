#include "core/catalogue.h"

#include <string.h>

static struct span game_id_of(const struct shipped *shipped)
{
    struct span id = span_of(shipped->id);
    return span_take_until(&id, "/");
}

int catalogue_game_count(const struct catalogue *catalogue)
{
    int count = 0;
    while (catalogue->games[count])
        count++;
    return count;
}

int catalogue_level_count(const struct catalogue *catalogue, const struct game *game)
{
    int count = 0;
    for (const struct shipped *shipped = catalogue->levels; shipped->id; shipped++)
        count += span_is(game_id_of(shipped), game->id);
    return count;
}

const struct shipped *catalogue_level(const struct catalogue *catalogue, const struct game *game,
                                      int index)
{
    for (const struct shipped *shipped = catalogue->levels; shipped->id; shipped++) {
        if (span_is(game_id_of(shipped), game->id) && index-- == 0)
            return shipped;
    }
    return NULL;
}

const struct shipped *catalogue_find(const struct catalogue *catalogue, const char *id)
{
    for (const struct shipped *shipped = catalogue->levels; shipped->id; shipped++) {
        if (span_is(span_of(id), shipped->id))
            return shipped;
    }
    return NULL;
}

const struct shipped *shipped_next(const struct shipped *shipped)
{
    const struct shipped *next = shipped + 1;
    size_t prefix = span_length(game_id_of(shipped)) + 1;
    return next->id && strncmp(next->id, shipped->id, prefix) == 0 ? next : NULL;
}

const struct game *shipped_game(const struct catalogue *catalogue, const struct shipped *shipped)
{
    return game_find(catalogue->games, game_id_of(shipped));
}

struct level *catalogue_read(const struct catalogue *catalogue, const struct shipped *shipped,
                             struct error *error)
{
    return level_read(catalogue->games, shipped->text, strlen(shipped->text), error);
}

const struct shipped *catalogue_match(const struct catalogue *catalogue, const struct level *level)
{
    uint64_t wanted = level_fingerprint(level);
    const struct shipped *shipped = catalogue_level(catalogue, level->game, 0);
    for (; shipped; shipped = shipped_next(shipped)) {
        struct error error;
        struct level *other = catalogue_read(catalogue, shipped, &error);
        bool same = other && level_fingerprint(other) == wanted;
        level_free(other);
        if (same)
            break;
    }
    return shipped;
}
