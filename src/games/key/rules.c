/*
 * A move's undo data holds the direction that the player faced, with MELT_USE added if the move was
 * a use. The key's length before the move is in the bits from UNDO_LENGTH_SHIFT up.
 */
#include "games/key/rules.h"

#include "base/array.h"
#include "base/json.h"

enum { UNDO_LENGTH_SHIFT = 8 };

bool melt_load(struct level *level, struct error *error)
{
    int cells = level->map.columns * level->map.rows;
    struct room *room = level_allocate(level, 1, sizeof *room);
    if (!room)
        return FAIL_MEMORY(error);
    for (int cell = 0; cell < cells; cell++) {
        if (level->map.cells[cell] == 'U')
            room->mould_cells[room->mould_count++] = cell;
    }
    level->data = room;
    level->state_size = sizeof(struct melt_state) + bits_size((size_t)cells);
    return true;
}

void melt_start(const struct level *level, struct state *common)
{
    struct melt_state *state = (struct melt_state *)common;
    map_find(&level->map, "@", &state->x, &state->y);
    state->facing = INPUT_RIGHT;
    state->length = (int)level->settings[SETTING_KEY];
}

enum tile melt_tile(const struct level *level, const struct melt_state *state, int x, int y)
{
    switch (map_at(&level->map, x, y)) {
    case '.':
    case '@':
        return TILE_FLOOR;
    case '#':
        return TILE_WALL;
    case 'E':
        return TILE_EXIT;
    case 'i':
        return TILE_CANDLE;
    case '<':
    case '>':
    case '^':
    case 'v':
        return TILE_ONE_WAY;
    case '~':
        return TILE_HOT;
    case 'U':
        return TILE_MOULD;
    case '+':
        return bits_get(state->used, map_index(&level->map, x, y)) ? TILE_SPENT_DROP : TILE_DROP;
    default:
        return bits_get(state->used, map_index(&level->map, x, y)) ? TILE_OPEN_LOCK : TILE_LOCK;
    }
}

enum tile melt_faced_tile(const struct level *level, const struct melt_state *state)
{
    return melt_tile(level, state, state->x + input_x(state->facing),
                     state->y + input_y(state->facing));
}

int melt_lock_size(const struct level *level, int x, int y)
{
    return map_at(&level->map, x, y) - '0';
}

int melt_mould_number(const struct level *level, int x, int y)
{
    const struct room *room = level->data;
    int number = 0;
    while (room->mould_cells[number] != map_index(&level->map, x, y))
        number++;
    return number;
}

input_bits melt_door_direction(char symbol)
{
    switch (symbol) {
    case '<':
        return INPUT_LEFT;
    case '>':
        return INPUT_RIGHT;
    case '^':
        return INPUT_UP;
    case 'v':
        return INPUT_DOWN;
    default:
        return 0;
    }
}

bool melt_is_against_door(const struct map *map, int x, int y, input_bits direction)
{
    input_bits back =
        direction ^ (direction & INPUT_HORIZONTAL ? INPUT_HORIZONTAL : INPUT_VERTICAL);
    return melt_door_direction(map_at(map, x, y)) == back ||
           melt_door_direction(map_at(map, x + input_x(direction), y + input_y(direction))) == back;
}

bool melt_is_usable(enum tile tile)
{
    return tile == TILE_LOCK || tile == TILE_CANDLE || tile == TILE_DROP || tile == TILE_MOULD;
}

/* Returns the index of the mould that is next to the player in a direction. */
static int mould_toward(const struct level *level, const struct melt_state *state,
                        input_bits direction)
{
    return melt_mould_number(level, state->x + input_x(direction), state->y + input_y(direction));
}

static const char *mould_refusal(const struct level *level, const struct melt_state *state)
{
    int stored = state->moulds[mould_toward(level, state, state->facing)];
    if (stored == MOULD_CRACKED)
        return N_("This mould has cracked.");
    if (stored != state->length)
        return NULL;
    return stored == MOULD_EMPTY ? N_("There is no key left to press.")
                                 : N_("The key is this length already.");
}

static const char *lock_refusal(const struct level *level, const struct melt_state *state)
{
    int size =
        melt_lock_size(level, state->x + input_x(state->facing), state->y + input_y(state->facing));
    if (state->length == 0)
        return N_("The key has melted away.");
    if (state->length == size)
        return NULL;
    return state->length < size ? N_("The key is too short for this lock.")
                                : N_("The key is too long for this lock.");
}

const char *melt_use_refusal(const struct level *level, const struct melt_state *state)
{
    switch (melt_faced_tile(level, state)) {
    case TILE_LOCK:
        return lock_refusal(level, state);
    case TILE_OPEN_LOCK:
        return N_("This lock is already open.");
    case TILE_CANDLE:
        return state->length == 0 ? N_("There is no key left to melt.") : NULL;
    case TILE_DROP:
        return state->length == LONGEST_KEY ? N_("The key cannot grow past 9.") : NULL;
    case TILE_SPENT_DROP:
        return N_("This wax is spent.");
    case TILE_MOULD:
        return mould_refusal(level, state);
    default:
        return N_("Nothing here to use the key on.");
    }
}

/* Stores the key's length in an empty mould, or takes it from a full one. Returns the event. */
static unsigned use_mould(unsigned char *mould, int *length)
{
    if (*mould == MOULD_EMPTY) {
        *mould = (unsigned char)*length;
        return MELT_PRESSED;
    }
    *length = *mould;
    *mould = MOULD_CRACKED;
    return MELT_CAST;
}

/* Uses the key on the faced cell, which must allow it. Returns the event. */
static unsigned use_faced(const struct level *level, struct melt_state *state)
{
    int index = map_index(&level->map, state->x + input_x(state->facing),
                          state->y + input_y(state->facing));
    char symbol = level->map.cells[index];
    if (symbol == 'U')
        return use_mould(&state->moulds[mould_toward(level, state, state->facing)], &state->length);
    state->length += symbol == '+' ? 1 : -1;
    if (symbol == 'i')
        return MELT_BURNT;
    bits_flip(state->used, index);
    if (symbol == '+')
        return MELT_GREW;
    state->opened++;
    return MELT_OPENED;
}

/* Restores the cell that the key was used on. The key's length must not have been restored yet. */
static void undo_use(const struct level *level, struct melt_state *state, input_bits direction)
{
    int index =
        map_index(&level->map, state->x + input_x(direction), state->y + input_y(direction));
    char symbol = level->map.cells[index];
    if (symbol == 'U') {
        unsigned char *mould = &state->moulds[mould_toward(level, state, direction)];
        *mould = *mould == MOULD_CRACKED ? (unsigned char)state->length : MOULD_EMPTY;
    } else if (symbol != 'i') {
        bits_flip(state->used, index);
        state->opened -= symbol != '+';
    }
}

static struct outcome use(const struct level *level, struct melt_state *state)
{
    const char *refusal = melt_use_refusal(level, state);
    if (refusal)
        return (struct outcome){.refusal = refusal};
    return (struct outcome){.events = use_faced(level, state),
                            .undo_data = state->facing | MELT_USE};
}

static struct outcome walk(const struct level *level, struct melt_state *state,
                           input_bits direction)
{
    static const char *const obstacles[TILE_KINDS] = {
        [TILE_WALL] = N_("A wall is in the way."),
        [TILE_LOCK] = N_("A lock is in the way."),
        [TILE_CANDLE] = N_("A candle is in the way."),
        [TILE_DROP] = N_("A drop of wax is in the way."),
        [TILE_MOULD] = N_("A mould is in the way."),
    };
    state->facing = direction;
    enum tile tile = melt_faced_tile(level, state);
    if (obstacles[tile])
        return (struct outcome){.refusal = obstacles[tile]};
    if (melt_is_against_door(&level->map, state->x, state->y, direction))
        return (struct outcome){.refusal = N_("This door opens only the other way.")};
    state->x += input_x(direction);
    state->y += input_y(direction);
    if (tile == TILE_EXIT)
        state->common.status = STATUS_WON;
    bool scorches = tile == TILE_HOT && state->length > 0;
    state->length -= scorches;
    return (struct outcome){.events = scorches ? MELT_SCORCHED : 0, .undo_data = direction};
}

struct outcome melt_step(const struct level *level, struct state *common, input_bits input)
{
    struct melt_state *state = (struct melt_state *)common;
    if (common->status != STATUS_PLAYING)
        return (struct outcome){0};
    uint32_t length = (uint32_t)state->length;
    struct outcome outcome = input == MELT_USE ? use(level, state) : walk(level, state, input);
    if (outcome.undo_data) {
        outcome.undo_data |= length << UNDO_LENGTH_SHIFT;
        state->moves++;
    }
    return outcome;
}

int melt_length_before(uint32_t undo_data)
{
    return (int)(undo_data >> UNDO_LENGTH_SHIFT);
}

void melt_undo_move(const struct level *level, struct state *common, uint32_t undo_data)
{
    struct melt_state *state = (struct melt_state *)common;
    if (undo_data & MELT_USE) {
        undo_use(level, state, undo_data);
    } else {
        state->x -= input_x(undo_data);
        state->y -= input_y(undo_data);
    }
    state->length = melt_length_before(undo_data);
    state->moves--;
    common->status = STATUS_PLAYING;
}

size_t melt_redo_inputs(const struct state *common, uint32_t undo_data, input_bits *inputs)
{
    input_bits direction = undo_data & INPUT_DIRECTIONS;
    size_t count = 0;
    /* Undo does not turn the player back. A step toward a usable tile only turns them. */
    if ((undo_data & MELT_USE) && ((const struct melt_state *)common)->facing != direction)
        inputs[count++] = direction;
    inputs[count++] = undo_data & MELT_USE ? MELT_USE : direction;
    return count;
}

static const char *direction_name(input_bits direction)
{
    static const char *const facings[] = {
        [INPUT_LEFT] = "left", [INPUT_RIGHT] = "right", [INPUT_UP] = "up", [INPUT_DOWN] = "down"};
    return facings[direction];
}

static void report_moulds(const struct room *room, const struct melt_state *state,
                          struct buffer *json)
{
    json_open(json, "moulds", '[');
    for (int i = 0; i < room->mould_count; i++)
        json_integer(json, NULL, state->moulds[i] == MOULD_CRACKED ? -1 : state->moulds[i]);
    json_close(json, ']');
}

void melt_report(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct melt_state *state = (const struct melt_state *)common;
    const struct room *room = level->data;
    json_integer(json, "x", state->x);
    json_integer(json, "y", state->y);
    json_string(json, "facing", direction_name(state->facing));
    json_integer(json, "length", state->length);
    json_integer(json, "opened", state->opened);
    json_integer(json, "moves", state->moves);
    if (room->mould_count > 0)
        report_moulds(room, state, json);
}
