/*
 * A jump's input packs its two holes with a flag bit, which keeps the input from being 0. Its undo
 * data also holds the previous landing, from which an undo can tell whether the jump began a move.
 */
#include "games/pegs/rules.h"

#include <string.h>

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

struct hole_name hole_name(struct hole hole)
{
    struct hole_name name;
    text_format(name.text, sizeof name.text, "%c%d", 'a' + hole.column, hole.row + 1);
    return name;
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

void holes_flip(uint32_t set[BOARD_MAX_SIZE], struct hole hole)
{
    set[hole.row] ^= 1U << hole.column;
}

struct hole jump_over(input_bits jump)
{
    struct hole from = jump_from(jump);
    struct hole to = jump_to(jump);
    return (struct hole){(from.column + to.column) / 2, (from.row + to.row) / 2};
}

/* Returns one row of the pegs as it would be if every peg moved `steps` holes in a direction. */
static uint32_t row_after_steps(const struct pegs_state *state, int row, struct hole direction,
                                int steps)
{
    int source = row - direction.row * steps;
    uint32_t pegs = source >= 0 && source < BOARD_MAX_SIZE ? state->pegs[source] : 0;
    return direction.column < 0 ? pegs >> -direction.column * steps
                                : pegs << direction.column * steps;
}

/* Returns whether any legal jump is left. */
static bool any_jump(const struct board *board, const struct pegs_state *state)
{
    if (jumps_before_sweep(board, state) < 0)
        return pegs_jump_directions(board, state, state->landing) != 0;
    for (int row = 0; row < board->rows; row++) {
        for (int direction = 0; direction < board->direction_count; direction++) {
            if (row_after_steps(state, row, board->directions[direction], 1) &
                row_after_steps(state, row, board->directions[direction], 2) & board->holes[row] &
                ~state->pegs[row])
                return true;
        }
    }
    return false;
}

static enum status status_of(const struct board *board, const struct pegs_state *state)
{
    if (state->count > board->final_count)
        return any_jump(board, state) ? STATUS_PLAYING : STATUS_LOST;
    return !board_has_targets(board) || memcmp(state->pegs, board->targets, sizeof state->pegs) == 0
               ? STATUS_WON
               : STATUS_LOST;
}

void pegs_start(const struct level *level, struct state *common)
{
    const struct board *board = level->data;
    struct pegs_state *state = (struct pegs_state *)common;
    memcpy(state->pegs, board->pegs, sizeof state->pegs);
    state->count = map_count(&level->map, PEG_SYMBOLS);
    state->landing = NO_HOLE;
    common->status = status_of(board, state);
}

static bool is_in_line(const struct board *board, struct hole from, struct hole to)
{
    for (int direction = 0; direction < board->direction_count; direction++) {
        if (same_hole(hole_along(board, from, direction, 2), to))
            return true;
    }
    return false;
}

const char *pegs_refusal(const struct board *board, const struct pegs_state *state,
                         struct hole from, struct hole to)
{
    if (!holes_include(state->pegs, from))
        return N_("There is no peg to jump with.");
    if (!is_in_line(board, from, to))
        return N_("A jump goes two holes, in a straight line.");
    if (!holes_include(board->holes, to))
        return N_("That jump would leave the board.");
    if (!holes_include(state->pegs, jump_over(jump_between(from, to))))
        return N_("There is no peg to jump over.");
    if (holes_include(state->pegs, to))
        return N_("The hole to land in is taken.");
    if (jumps_before_sweep(board, state) < 0 && !same_hole(from, state->landing))
        return N_("The peg that began the sweep must finish it.");
    if (state->common.status != STATUS_PLAYING)
        return N_("The game is over.");
    return NULL;
}

unsigned pegs_jump_directions(const struct board *board, const struct pegs_state *state,
                              struct hole from)
{
    unsigned directions = 0;
    if (!holes_include(state->pegs, from))
        return 0;
    for (int direction = 0; direction < board->direction_count; direction++) {
        struct hole to = hole_along(board, from, direction, 2);
        /* Each frame asks this of every peg, so the commonest obstacle is ruled out first. */
        if (!holes_include(state->pegs, to) && !pegs_refusal(board, state, from, to))
            directions |= 1U << direction;
    }
    return directions;
}

/*
 * Makes a jump if `sign` is 1, and undoes it if `sign` is -1. In both cases `state->landing` must
 * be that of the jump before.
 */
static void apply_jump(struct pegs_state *state, input_bits jump, int sign)
{
    holes_flip(state->pegs, jump_from(jump));
    holes_flip(state->pegs, jump_over(jump));
    holes_flip(state->pegs, jump_to(jump));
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

    uint32_t undo_data = pack(state->landing) << JUMP_BITS | jump;
    bool continues_move = same_hole(state->landing, jump_from(jump));
    apply_jump(state, jump, 1);
    state->landing = jump_to(jump);
    common->status = status_of(level->data, state);
    return (struct outcome){.events = PEGS_JUMPED | (continues_move ? 0 : PEGS_BEGAN_MOVE),
                            .undo_data = undo_data};
}

void pegs_undo_move(const struct level *level, struct state *common, uint32_t undo_data)
{
    struct pegs_state *state = (struct pegs_state *)common;
    (void)level;
    state->landing = unpack(undo_data >> JUMP_BITS);
    apply_jump(state, undo_data, -1);
    common->status = STATUS_PLAYING;
}

size_t pegs_redo_inputs(const struct state *common, uint32_t undo_data, input_bits *inputs)
{
    (void)common;
    inputs[0] = jump_between(jump_from(undo_data), jump_to(undo_data));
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
