/* Writes a room as it now stands as JSON, for a program that plays. */
#include "base/json.h"
#include "games/key/rules.h"

static char symbol_now(const struct level *level, const struct melt_state *state, int x, int y)
{
    enum tile tile = melt_tile(level, state, x, y);
    if (x == state->x && y == state->y)
        return '@';
    if (tile == TILE_FLOOR || tile == TILE_OPEN_LOCK || tile == TILE_SPENT_DROP)
        return MAP_EMPTY;
    return map_at(&level->map, x, y);
}

void melt_report_world(const struct level *level, const struct state *common, struct buffer *json)
{
    char row[ROOM_MAX_SIZE];
    json_open(json, "board", '[');
    for (int y = 0; y < level->map.rows; y++) {
        for (int x = 0; x < level->map.columns; x++)
            row[x] = symbol_now(level, (const struct melt_state *)common, x, y);
        json_text(json, NULL, row, (size_t)level->map.columns);
    }
    json_close(json, ']');
}
