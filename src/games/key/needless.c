#include "games/key/needless.h"

#include <string.h>

/* Cools the patch of hot floor around a cell. Returns whether any of it was a trap. */
static bool cool_patch(struct sketch *sketch, const struct survey *survey, int first)
{
    int patch[SKETCH_CELLS] = {first};
    bool is_trap = false;
    sketch->cells[first] = '.';
    for (int i = 0, count = 1; i < count; i++) {
        is_trap |= survey->cells[patch[i]].is_trap;
        for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
            int next = sketch_neighbour(patch[i], direction);
            if (sketch->cells[next] == '~') {
                sketch->cells[next] = '.';
                patch[count++] = next;
            }
        }
    }
    return is_trap;
}

/* Takes away the thing in a cell. Returns whether it was a trap. */
static bool take_away(struct sketch *sketch, const struct survey *survey, int cell)
{
    if (sketch->cells[cell] == '~')
        return cool_patch(sketch, survey, cell);
    sketch->cells[cell] = melt_door_direction(sketch->cells[cell]) ? '.' : '#';
    return survey->cells[cell].is_trap;
}

bool remove_needless_thing(struct sketch *sketch, struct survey *survey)
{
    for (int cell = 0; cell < SKETCH_CELLS; cell++) {
        if (strchr("#.@E", sketch->cells[cell]))
            continue;
        struct sketch without = *sketch;
        struct survey after;
        if (!take_away(&without, survey, cell) && survey_room(&after, &without) &&
            after.moves == survey->moves) {
            *sketch = without;
            *survey = after;
            return true;
        }
    }
    return false;
}

static bool is_blind_end(const struct sketch *sketch, int cell)
{
    int ways = 0;
    for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
        char symbol = sketch->cells[sketch_neighbour(cell, direction)];
        if (symbol != '#' && symbol != '.' && symbol != '@')
            return false;
        ways += symbol != '#';
    }
    return ways <= 1;
}

void remove_needless_floor(struct sketch *sketch, const struct survey *survey)
{
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < SKETCH_CELLS; cell++) {
            if (sketch->cells[cell] == '.' &&
                (!survey->cells[cell].is_touched || is_blind_end(sketch, cell))) {
                sketch->cells[cell] = '#';
                changed = true;
            }
        }
    }
}
