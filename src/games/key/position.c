#include "games/key/position.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"

/* The layout of a position's first word. */
enum {
    LENGTH_SHIFT = 16,
    CELL_MASK = (1 << LENGTH_SHIFT) - 1,
    MOULDS_SHIFT = 32,
    LENGTH_BITS = 4,
    LENGTH_MASK = (1 << LENGTH_BITS) - 1,
};

_Static_assert(MOULDS_SHIFT + MOST_MOULDS * LENGTH_BITS <= 64, "the moulds fit the first word");

/* Returns whether a symbol is a lock or wax, which can be walked on once it has been used. */
static bool is_used_once(char symbol)
{
    return symbol == '+' || ascii_is_digit(symbol);
}

bool position_format_init(struct position_format *format, const struct map *map)
{
    int cells = map->columns * map->rows;
    int bits = 0;
    int moulds = 0;
    *format = (struct position_format){map, memory_allocate((size_t)cells, sizeof(int))};
    if (!format->numbers)
        return false;
    for (int cell = 0; cell < cells; cell++) {
        if (is_used_once(map->cells[cell]))
            format->numbers[cell] = bits++;
        else if (map->cells[cell] == 'U')
            format->numbers[cell] = moulds++;
    }
    format->words = 1 + ((size_t)bits + 63) / 64;
    return true;
}

void position_format_free(struct position_format *format)
{
    free(format->numbers);
    format->numbers = NULL;
}

static bool is_used(const struct position_format *format, const uint64_t *position, int cell)
{
    return position[1 + format->numbers[cell] / 64] >> format->numbers[cell] % 64 & 1;
}

static void set_used(const struct position_format *format, uint64_t *position, int cell)
{
    position[1 + format->numbers[cell] / 64] |= UINT64_C(1) << format->numbers[cell] % 64;
}

/* Returns the length of the key or of a mould, whichever is stored at `shift` in the first word. */
static int length_at(const uint64_t *position, int shift)
{
    return (int)(position[0] >> shift & LENGTH_MASK);
}

static void set_length(uint64_t *position, int shift, int length)
{
    position[0] = (position[0] & ~((uint64_t)LENGTH_MASK << shift)) | (uint64_t)length << shift;
}

/* Uses the key on a mould. Returns false if the rules would refuse. */
static bool use_mould(uint64_t *position, int number)
{
    int shift = MOULDS_SHIFT + number * LENGTH_BITS;
    int stored = length_at(position, shift);
    int length = length_at(position, LENGTH_SHIFT);
    if (stored == MOULD_CRACKED || stored == length)
        return false;
    set_length(position, shift, stored == MOULD_EMPTY ? length : MOULD_CRACKED);
    if (stored != MOULD_EMPTY)
        set_length(position, LENGTH_SHIFT, stored);
    return true;
}

/* Uses the key on a cell. Returns false if the rules would refuse. */
static bool use_cell(const struct position_format *format, uint64_t *position, int x, int y)
{
    char symbol = map_at(format->map, x, y);
    int length = length_at(position, LENGTH_SHIFT);
    if (symbol == 'U')
        return use_mould(position, format->numbers[map_index(format->map, x, y)]);
    bool usable = symbol == '+' ? length < LONGEST_KEY
                                : length > 0 && (symbol == 'i' || symbol - '0' == length);
    if (!usable)
        return false;
    if (symbol != 'i')
        set_used(format, position, map_index(format->map, x, y));
    set_length(position, LENGTH_SHIFT, length + (symbol == '+' ? 1 : -1));
    return true;
}

static void place_player(const struct position_format *format, int cell, int length,
                         uint64_t *position)
{
    memset(position, 0, format->words * sizeof *position);
    position[0] = (uint64_t)length << LENGTH_SHIFT | (uint64_t)cell;
}

void melt_position_at_start(const struct position_format *format, int length, uint64_t *position)
{
    int x = 0;
    int y = 0;
    map_find(format->map, "@", &x, &y);
    place_player(format, map_index(format->map, x, y), length, position);
}

void melt_position_of_state(const struct position_format *format, const struct melt_state *state,
                            uint64_t *position)
{
    const struct map *map = format->map;
    place_player(format, map_index(map, state->x, state->y), state->length, position);
    for (int i = 0; i < MOST_MOULDS; i++)
        set_length(position, MOULDS_SHIFT + i * LENGTH_BITS, state->moulds[i]);
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        if (bits_get(state->used, cell))
            set_used(format, position, cell);
    }
}

int melt_position_cell(const uint64_t *position)
{
    return (int)(position[0] & CELL_MASK);
}

int melt_position_length(const uint64_t *position)
{
    return length_at(position, LENGTH_SHIFT);
}

bool melt_position_is_won(const struct position_format *format, const uint64_t *position)
{
    return format->map->cells[melt_position_cell(position)] == 'E';
}

uint32_t melt_position_move(const struct position_format *format, uint64_t *position,
                            input_bits direction)
{
    const struct map *map = format->map;
    int cell = melt_position_cell(position);
    int x = cell % map->columns + input_x(direction);
    int y = cell / map->columns + input_y(direction);
    int next = map_index(map, x, y);
    char symbol = map_at(map, x, y);
    if (symbol == '#')
        return 0;
    if (symbol == 'i' || symbol == 'U' ||
        (is_used_once(symbol) && !is_used(format, position, next)))
        return use_cell(format, position, x, y) ? direction | MELT_USE : 0;
    if (melt_is_against_door(map, cell % map->columns, cell / map->columns, direction))
        return 0;
    if (symbol == '~')
        set_length(position, LENGTH_SHIFT, max_int(melt_position_length(position) - 1, 0));
    position[0] = (position[0] & ~(uint64_t)CELL_MASK) | (uint64_t)next;
    return direction;
}

bool melt_add_move(struct play *play, uint32_t move, input_bits *facing)
{
    struct melt_state turned = {.facing = *facing};
    input_bits inputs[REDO_MAX_INPUTS];
    size_t count = melt_redo_inputs(&turned.common, move, inputs);
    *facing = move & ~(uint32_t)MELT_USE;
    for (size_t i = 0; i < count; i++) {
        if (!play_add(play, inputs[i], 1))
            return false;
    }
    return true;
}
