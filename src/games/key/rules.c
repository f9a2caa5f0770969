/* A move's memo is the direction faced, with MELT_USE added if the move was a use. */
#include "games/key/rules.h"

#include "base/array.h"
#include "base/json.h"

bool melt_load(struct level *level, struct error *error)
{
    (void)error;
    size_t cells = (size_t)level->map.columns * (size_t)level->map.rows;
    level->state_size = sizeof(struct melt_state) + bits_size(cells);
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

static const char *lock_refusal(const struct level *level, const struct melt_state *state)
{
    int size =
        melt_lock_size(level, state->x + input_x(state->facing), state->y + input_y(state->facing));
    if (state->length == 0)
        return "The key has melted away.";
    if (state->length == size)
        return NULL;
    return state->length < size ? "The key is too short for this lock."
                                : "The key is too long for this lock.";
}

const char *melt_use_refusal(const struct level *level, const struct melt_state *state)
{
    switch (melt_faced_tile(level, state)) {
    case TILE_LOCK:
        return lock_refusal(level, state);
    case TILE_OPEN_LOCK:
        return "This lock is already open.";
    case TILE_CANDLE:
        return state->length == 0 ? "There is no key left to melt." : NULL;
    case TILE_DROP:
        return state->length == LONGEST_KEY ? "The key cannot grow past 9." : NULL;
    case TILE_SPENT_DROP:
        return "This wax is spent.";
    default:
        return "Nothing here to use the key on.";
    }
}

/* Uses the neighbouring cell if `sign` is 1, and takes that back if it is -1. */
static unsigned use_cell(const struct level *level, struct melt_state *state, input_bits direction,
                         int sign)
{
    int index =
        map_index(&level->map, state->x + input_x(direction), state->y + input_y(direction));
    char symbol = level->map.cells[index];
    state->length += symbol == '+' ? sign : -sign;
    if (symbol == 'i')
        return MELT_BURNT;
    bits_flip(state->used, index);
    if (symbol == '+')
        return MELT_GREW;
    state->opened += sign;
    return MELT_OPENED;
}

static struct outcome use(const struct level *level, struct melt_state *state)
{
    const char *refusal = melt_use_refusal(level, state);
    if (refusal)
        return (struct outcome){.refusal = refusal};
    return (struct outcome){.events = use_cell(level, state, state->facing, 1),
                            .memo = state->facing | MELT_USE};
}

static struct outcome walk(const struct level *level, struct melt_state *state,
                           input_bits direction)
{
    static const char *const obstacles[TILE_SPENT_DROP + 1] = {
        [TILE_WALL] = "A wall is in the way.",
        [TILE_LOCK] = "A lock is in the way.",
        [TILE_CANDLE] = "A candle is in the way.",
        [TILE_DROP] = "A drop of wax is in the way.",
    };
    state->facing = direction;
    enum tile tile = melt_faced_tile(level, state);
    if (obstacles[tile])
        return (struct outcome){.refusal = obstacles[tile]};
    state->x += input_x(direction);
    state->y += input_y(direction);
    if (tile == TILE_EXIT)
        state->common.status = STATUS_WON;
    return (struct outcome){.memo = direction};
}

struct outcome melt_step(const struct level *level, struct state *common, input_bits input)
{
    struct melt_state *state = (struct melt_state *)common;
    if (common->status != STATUS_PLAYING)
        return (struct outcome){0};
    struct outcome outcome = input == MELT_USE ? use(level, state) : walk(level, state, input);
    state->moves += outcome.memo != 0;
    return outcome;
}

void melt_take_back(const struct level *level, struct state *common, uint32_t memo)
{
    struct melt_state *state = (struct melt_state *)common;
    if (memo & MELT_USE) {
        use_cell(level, state, memo, -1);
    } else {
        state->x -= input_x(memo);
        state->y -= input_y(memo);
    }
    state->moves--;
    common->status = STATUS_PLAYING;
}

size_t melt_repeat(const struct state *common, uint32_t memo, input_bits *inputs)
{
    input_bits direction = memo & ~(uint32_t)MELT_USE;
    size_t count = 0;
    /* Undo leaves the facing alone. Whatever can be used blocks the way, so this only turns. */
    if ((memo & MELT_USE) && ((const struct melt_state *)common)->facing != direction)
        inputs[count++] = direction;
    inputs[count++] = memo & MELT_USE ? MELT_USE : direction;
    return count;
}

const char *melt_direction_name(input_bits direction)
{
    static const char *const facings[] = {
        [INPUT_LEFT] = "left", [INPUT_RIGHT] = "right", [INPUT_UP] = "up", [INPUT_DOWN] = "down"};
    return facings[direction];
}

void melt_report(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct melt_state *state = (const struct melt_state *)common;
    (void)level;
    json_integer(json, "x", state->x);
    json_integer(json, "y", state->y);
    json_string(json, "facing", melt_direction_name(state->facing));
    json_integer(json, "length", state->length);
    json_integer(json, "opened", state->opened);
    json_integer(json, "moves", state->moves);
}
