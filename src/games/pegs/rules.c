/*
 * A jump is packed as its two holes and a flag that keeps it from being 0. Its memo adds the
 * landing before it, which tells whether it began a move.
 */
#include "games/pegs/rules.h"

#include <string.h>

#include "base/geometry.h"
#include "base/json.h"

enum { AXIS_BITS = 5, HOLE_BITS = 2 * AXIS_BITS, JUMP_FLAG = 1 << 2 * HOLE_BITS };
enum { JUMP_BITS = 2 * HOLE_BITS + 1, AXIS_MASK = (1 << AXIS_BITS) - 1 };

static uint32_t pack(struct hole hole)
{
    return (uint32_t)hole.row << AXIS_BITS | (uint32_t)hole.column;
}

static struct hole unpack(uint32_t bits)
{
    return (struct hole){(int)(bits & AXIS_MASK), (int)(bits >> AXIS_BITS & AXIS_MASK)};
}

input_bits jump_between(struct hole from, struct hole to)
{
    return JUMP_FLAG | pack(to) << HOLE_BITS | pack(from);
}

struct hole jump_from(input_bits jump)
{
    return unpack(jump);
}

struct hole jump_to(input_bits jump)
{
    return unpack(jump >> HOLE_BITS);
}

bool holes_include(const uint32_t set[BOARD_MAX_SIZE], struct hole hole)
{
    return hole.column >= 0 && hole.column < BOARD_MAX_SIZE && hole.row >= 0 &&
           hole.row < BOARD_MAX_SIZE && (set[hole.row] >> hole.column & 1);
}

static void flip(uint32_t set[BOARD_MAX_SIZE], struct hole hole)
{
    set[hole.row] ^= 1U << hole.column;
}

static struct hole between(struct hole from, struct hole to)
{
    return (struct hole){(from.column + to.column) / 2, (from.row + to.row) / 2};
}

static struct hole top_left_of_holes(const struct map *map)
{
    struct hole corner = {map->columns, map->rows};
    for (int i = 0; i < map->columns * map->rows; i++) {
        if (map->cells[i] != '#')
            corner = (struct hole){min_int(corner.column, i % map->columns),
                                   min_int(corner.row, i / map->columns)};
    }
    return corner;
}

static void add_hole(struct board *board, struct hole hole, char symbol)
{
    board->columns = max_int(board->columns, hole.column + 1);
    board->rows = max_int(board->rows, hole.row + 1);
    flip(board->holes, hole);
    if (symbol == 'o' || symbol == '@')
        flip(board->pegs, hole);
    if (symbol == '*' || symbol == '@')
        board->goal = hole;
}

bool pegs_load(struct level *level, struct error *error)
{
    const struct map *map = &level->map;
    if (map_count(map, "o@") == 0)
        return FAIL(error, map->heading, "the board has no peg; expected at least one 'o' or '@'");
    struct board *board = level_allocate(level, 1, sizeof *board);
    if (!board)
        return FAIL_MEMORY(error);

    struct hole corner = top_left_of_holes(map);
    board->corner = corner;
    board->goal = NO_HOLE;
    for (int i = 0; i < map->columns * map->rows; i++) {
        struct hole hole = {i % map->columns - corner.column, i / map->columns - corner.row};
        if (map->cells[i] != '#')
            add_hole(board, hole, map->cells[i]);
    }
    level->data = board;
    level->state_size = sizeof(struct pegs_state);
    return true;
}

static bool any_jump(const struct board *board, const struct pegs_state *state)
{
    const uint32_t *pegs = state->pegs;
    for (int row = 0; row < board->rows; row++) {
        uint32_t empty = board->holes[row] & ~pegs[row];
        uint32_t landings = (pegs[row] << 1 & pegs[row] << 2) | (pegs[row] >> 1 & pegs[row] >> 2);
        if (row >= 2)
            landings |= pegs[row - 1] & pegs[row - 2];
        if (row + 2 < board->rows)
            landings |= pegs[row + 1] & pegs[row + 2];
        if (landings & empty)
            return true;
    }
    return false;
}

static enum status judge(const struct board *board, const struct pegs_state *state)
{
    if (state->count == 1 &&
        (same_hole(board->goal, NO_HOLE) || holes_include(state->pegs, board->goal)))
        return STATUS_WON;
    return any_jump(board, state) ? STATUS_PLAYING : STATUS_LOST;
}

void pegs_start(const struct level *level, struct state *common)
{
    const struct board *board = level->data;
    struct pegs_state *state = (struct pegs_state *)common;
    memcpy(state->pegs, board->pegs, sizeof state->pegs);
    state->count = map_count(&level->map, "o@");
    state->landing = NO_HOLE;
    common->status = judge(board, state);
}

const char *pegs_refusal(const struct board *board, const struct pegs_state *state,
                         struct hole from, struct hole to)
{
    int across = to.column - from.column;
    int down = to.row - from.row;
    if (!holes_include(state->pegs, from))
        return "There is no peg to jump with.";
    if (across * across + down * down != 4)
        return "A jump goes two holes, in a straight line.";
    if (!holes_include(board->holes, to))
        return "That jump would leave the board.";
    if (!holes_include(state->pegs, between(from, to)))
        return "There is no peg to jump over.";
    return holes_include(state->pegs, to) ? "The hole to land in is taken." : NULL;
}

input_bits pegs_ways(const struct board *board, const struct pegs_state *state, struct hole from)
{
    input_bits ways = 0;
    for (input_bits way = INPUT_LEFT; way <= INPUT_DOWN; way <<= 1) {
        if (!pegs_refusal(board, state, from, hole_toward(from, way, 2)))
            ways |= way;
    }
    return ways;
}

/* Makes a jump if `sign` is 1 and takes it back if it is -1; `landing` is the one before it. */
static void shift_pegs(struct pegs_state *state, input_bits jump, int sign)
{
    flip(state->pegs, jump_from(jump));
    flip(state->pegs, between(jump_from(jump), jump_to(jump)));
    flip(state->pegs, jump_to(jump));
    state->count -= sign;
    state->jumps += sign;
    if (!same_hole(jump_from(jump), state->landing))
        state->moves += sign;
}

struct outcome pegs_step(const struct level *level, struct state *common, input_bits jump)
{
    struct pegs_state *state = (struct pegs_state *)common;
    const char *refusal = pegs_refusal(level->data, state, jump_from(jump), jump_to(jump));
    if (refusal)
        return (struct outcome){.refusal = refusal, .illegal = true};

    uint32_t memo = pack(state->landing) << JUMP_BITS | jump;
    shift_pegs(state, jump, 1);
    state->landing = jump_to(jump);
    common->status = judge(level->data, state);
    return (struct outcome){.memo = memo};
}

void pegs_take_back(const struct level *level, struct state *common, uint32_t memo)
{
    struct pegs_state *state = (struct pegs_state *)common;
    (void)level;
    state->landing = unpack(memo >> JUMP_BITS);
    shift_pegs(state, memo, -1);
    common->status = STATUS_PLAYING;
}

size_t pegs_repeat(const struct state *common, uint32_t memo, input_bits *inputs)
{
    (void)common;
    inputs[0] = jump_between(jump_from(memo), jump_to(memo));
    return 1;
}

void pegs_report(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct pegs_state *state = (const struct pegs_state *)common;
    (void)level;
    json_integer(json, "pegs", state->count);
    json_integer(json, "jumps", state->jumps);
    json_integer(json, "moves", state->moves);
}
