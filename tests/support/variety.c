#include "support/variety.h"

#include "canvas/theme.h"

void variety_add(struct variety *variety, const struct level *level)
{
    const struct game *game = level->game;
    for (int i = 0; game->map.symbols[i].characters; i++)
        variety->symbols |= (uint64_t)(map_count(&level->map, game->map.symbols[i].characters) > 0)
                            << i;
    variety->themes |= UINT64_C(1) << (level->theme ? level->theme - game->themes : 0);
}

void variety_describe_unused(struct variety variety, const struct game *game, char *text,
                             size_t size)
{
    text[0] = '\0';
    for (int i = 0; game->map.symbols[i].characters; i++) {
        if (!(variety.symbols >> i & 1))
            text_append(text, size, " '%s'", game->map.symbols[i].characters);
    }
    for (int i = 0; game->themes[i].name; i++) {
        if (!(variety.themes >> i & 1))
            text_append(text, size, " %s", game->themes[i].name);
    }
}
