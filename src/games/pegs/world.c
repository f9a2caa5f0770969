/* Tells a program that plays how the board now stands, and which jumps it can make. */
#include "base/json.h"
#include "games/pegs/rules.h"

_Static_assert(BOARD_MAX_SIZE *BOARD_MAX_SIZE *MAX_JUMP_DIRECTIONS <= GAME_MAX_MOVES,
               "every jump fits in a list of moves");

static char symbol_now(const struct board *board, const struct pegs_state *state, struct hole hole)
{
    if (!holes_include(board->holes, hole))
        return MAP_WALL;
    const char *empty_and_full = ".o";
    if (holes_include(board->targets, hole))
        empty_and_full = board->has_pattern ? "pP" : "*@";
    return empty_and_full[holes_include(state->pegs, hole)];
}

void pegs_report_world(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct board *board = level->data;
    const struct pegs_state *state = (const struct pegs_state *)common;
    char symbols[BOARD_MAX_SIZE];
    json_open(json, "board", '[');
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++)
            symbols[column] = symbol_now(board, state, (struct hole){column, row});
        json_text(json, NULL, symbols, (size_t)board->columns);
    }
    json_close(json, ']');
    bool has_landed = !same_hole(state->landing, NO_HOLE);
    json_string(json, "landing", has_landed ? hole_name(state->landing).text : NULL);
}

size_t pegs_list_moves(const struct level *level, const struct state *common,
                       input_bits moves[GAME_MAX_MOVES])
{
    const struct board *board = level->data;
    const struct pegs_state *state = (const struct pegs_state *)common;
    size_t count = 0;
    for (struct hole from = {0, 0}; from.row < board->rows; from.row++) {
        for (from.column = 0; from.column < board->columns; from.column++) {
            unsigned directions = pegs_jump_directions(board, state, from);
            for (int direction = 0; directions >> direction; direction++) {
                if (directions >> direction & 1)
                    moves[count++] = jump_between(from, hole_along(board, from, direction, 2));
            }
        }
    }
    return count;
}
