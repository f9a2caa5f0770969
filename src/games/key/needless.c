#include "games/key/needless.h"

#include <string.h>

/* Makes plain floor of the patch of one symbol around a cell. Returns whether any was a trap. */
static bool clear_patch(struct room_grid *grid, const struct room_analysis *analysis, int first)
{
    int patch[ROOM_GRID_CELLS] = {first};
    char symbol = grid->cells[first];
    bool is_trap = false;
    grid->cells[first] = '.';
    for (int i = 0, count = 1; i < count; i++) {
        is_trap |= analysis->cells[patch[i]].is_trap;
        for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
            int next = room_grid_neighbour(patch[i], direction);
            if (grid->cells[next] == symbol) {
                grid->cells[next] = '.';
                patch[count++] = next;
            }
        }
    }
    return is_trap;
}

/* Takes away the thing in a cell. Returns whether it was a trap. */
static bool take_away(struct room_grid *grid, const struct room_analysis *analysis, int cell)
{
    if (grid->cells[cell] == '~' || melt_door_direction(grid->cells[cell]))
        return clear_patch(grid, analysis, cell);
    grid->cells[cell] = '#';
    return analysis->cells[cell].is_trap;
}

bool remove_needless_thing(struct room_grid *grid, struct room_analysis *analysis)
{
    for (int cell = 0; cell < ROOM_GRID_CELLS; cell++) {
        if (strchr("#.@E", grid->cells[cell]))
            continue;
        struct room_grid without = *grid;
        struct room_analysis after;
        if (!take_away(&without, analysis, cell) && analyse_room(&after, &without) &&
            after.moves == analysis->moves) {
            *grid = without;
            *analysis = after;
            return true;
        }
    }
    return false;
}

static bool is_blind_end(const struct room_grid *grid, int cell)
{
    int ways = 0;
    for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
        char symbol = grid->cells[room_grid_neighbour(cell, direction)];
        if (symbol != '#' && symbol != '.' && symbol != '@')
            return false;
        ways += symbol != '#';
    }
    return ways <= 1;
}

void remove_needless_floor(struct room_grid *grid, const struct room_analysis *analysis)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < ROOM_GRID_CELLS; cell++) {
            if (grid->cells[cell] == '.' &&
                (!analysis->cells[cell].is_touched || is_blind_end(grid, cell))) {
                grid->cells[cell] = '#';
                changed = true;
            }
        }
    }
}
