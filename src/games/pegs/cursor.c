#include "games/pegs/cursor.h"

#include <limits.h>
#include <stdlib.h>

#include "games/pegs/layout.h"

_Static_assert(sizeof(struct cursor) <= SCENE_MEMORY_SIZE, "the cursor must fit in a scene");

struct cursor *cursor_of(struct scene *scene)
{
    return (struct cursor *)&scene->memory;
}

void cursor_start(struct scene *scene)
{
    const struct board *board = scene->level->data;
    struct cursor *cursor = cursor_of(scene);
    cursor->chosen = NO_HOLE;
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->holes, hole))
            cursor->at = hole;
        if (pegs_jump_directions(board, pegs_state_of(scene), hole))
            return;
    }
}

void cursor_after_input(struct scene *scene, input_bits input, struct outcome outcome)
{
    struct cursor *cursor = cursor_of(scene);
    if (outcome.illegal)
        return;
    cursor->chosen = NO_HOLE;
    cursor->drag = (struct drag){0};
    if (input == INPUT_UNDO)
        return;
    char word[WORD_SIZE];
    scene->level->game->write_word(input, word);
    cursor->at = jump_to(input);
    cursor->last_jump = input;
    scene->animation_ticks = HOP_TICKS;
    if (pegs_jump_directions(scene->level->data, pegs_state_of(scene), cursor->at))
        cursor->chosen = cursor->at;
    cursor->stayed_chosen = true;
    scene_show_message(scene, &colour_good,
                       same_hole(cursor->chosen, NO_HOLE) ? _("Jumped %s.")
                                                          : _("Jumped %s. It can jump again."),
                       word);
}

void cursor_show_hint(struct scene *scene, const struct play *solution)
{
    char word[WORD_SIZE];
    input_bits jump = solution->runs[0].input;
    scene->level->game->write_word(jump, word);
    cursor_of(scene)->chosen = jump_from(jump);
    cursor_of(scene)->at = jump_to(jump);
    cursor_of(scene)->drag = (struct drag){0};
    scene_show_message(scene, &colour_note, _("Hint: %s."), word);
}

/*
 * Rates `to` as the cursor's next hole after an arrow key: lower is better, and INT_MAX means that
 * it is not on that side. Holes in line are best. But staggered rows have none in line from one row
 * to the next, so there the next row is best, to the left and the right in turn so that the cursor
 * does not drift.
 */
static int cost_of_step(const struct board *board, struct hole from, struct hole to,
                        input_bits arrow)
{
    int across = to.column - from.column;
    int down = to.row - from.row;
    int ahead = across * input_x(arrow) + down * input_y(arrow);
    int aside = abs(across * input_y(arrow) + down * input_x(arrow));
    if (ahead <= 0)
        return INT_MAX;
    if (board->triangular && input_y(arrow))
        return 2 * (ahead * BOARD_MAX_SIZE + aside) + ((across > 0) == (from.row % 2 == 0));
    return ahead + aside * BOARD_MAX_SIZE;
}

/*
 * Returns the next of `holes` in line or else the nearest on that side, so that the cursor can
 * cross a board of any shape. Returns `from` if there is none.
 */
static struct hole next_hole(const struct board *board, const uint32_t holes[BOARD_MAX_SIZE],
                             struct hole from, input_bits arrow)
{
    struct hole best = from;
    int best_cost = INT_MAX;
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        int cost = cost_of_step(board, from, hole, arrow);
        if (cost < best_cost && holes_include(holes, hole)) {
            best = hole;
            best_cost = cost;
        }
    }
    return best;
}

/*
 * Moves the cursor among the chosen peg and its landings. Four arrows cannot name six directions,
 * so an arrow goes to the nearest of those holes on its side. Returns a refusal, or NULL.
 */
static const char *aim_on_triangular_board(struct scene *scene, input_bits arrow)
{
    const struct board *board = scene->level->data;
    struct cursor *cursor = cursor_of(scene);
    unsigned directions = pegs_jump_directions(board, pegs_state_of(scene), cursor->chosen);
    uint32_t stops[BOARD_MAX_SIZE] = {0};
    if (!same_hole(cursor->at, cursor->chosen))
        holes_flip(stops, cursor->chosen);
    for (int i = 0; i < board->direction_count; i++) {
        if (directions >> i & 1)
            holes_flip(stops, hole_along(board, cursor->chosen, i, 2));
    }
    struct hole before = cursor->at;
    cursor->at = next_hole(board, stops, before, arrow);
    return same_hole(cursor->at, before) ? N_("There is no jump that way.") : NULL;
}

/*
 * Moves the cursor to the chosen peg's landing in the arrow's direction, or back to the peg.
 * Returns a refusal, or NULL.
 */
static const char *aim_on_square_board(struct scene *scene, input_bits arrow)
{
    struct cursor *cursor = cursor_of(scene);
    struct hole landing = hole_toward(cursor->chosen, arrow, 2);
    if (same_hole(hole_toward(cursor->at, arrow, 2), cursor->chosen)) {
        cursor->at = cursor->chosen;
        return NULL;
    }
    const char *refusal =
        pegs_refusal(scene->level->data, pegs_state_of(scene), cursor->chosen, landing);
    cursor->at = refusal ? cursor->chosen : landing;
    return refusal;
}

/*
 * Handles an arrow while a peg is chosen. The player may not want the peg that stayed chosen after
 * its jump, so an arrow for which that peg has no jump puts it back.
 */
static void aim(struct scene *scene, input_bits arrow)
{
    const struct board *board = scene->level->data;
    struct cursor *cursor = cursor_of(scene);
    bool has_just_jumped = same_hole(cursor->at, cursor->chosen) &&
                           same_hole(cursor->at, pegs_state_of(scene)->landing);
    const char *refusal = board->triangular ? aim_on_triangular_board(scene, arrow)
                                            : aim_on_square_board(scene, arrow);
    if (refusal && has_just_jumped)
        cursor->chosen = NO_HOLE;
    else if (refusal)
        scene_show_message(scene, &colour_bad, "%s", translated(refusal));
}

/* Picks up, puts back or lands a peg at the cursor. Returns the jump if it lands one, or else 0. */
static input_bits choose(struct scene *scene)
{
    struct cursor *cursor = cursor_of(scene);
    const struct pegs_state *state = pegs_state_of(scene);
    bool holding = !same_hole(cursor->chosen, NO_HOLE);
    bool puts_back = same_hole(cursor->chosen, cursor->at) && !cursor->stayed_chosen;
    cursor->stayed_chosen = false;
    if (!holes_include(state->pegs, cursor->at)) {
        if (holding)
            return jump_between(cursor->chosen, cursor->at);
        scene_show_message(scene, &colour_bad, _("That hole is empty. Choose a peg first."));
    } else if (puts_back) {
        cursor->chosen = NO_HOLE;
        scene_show_message(scene, &colour_note, _("Put back."));
    } else if (pegs_jump_directions(scene->level->data, state, cursor->at)) {
        cursor->chosen = cursor->at;
    } else {
        cursor->chosen = NO_HOLE;
        scene_show_message(scene, &colour_bad, "%s",
                           jumps_before_sweep(scene->level->data, state) < 0
                               ? _("The peg that began the sweep must finish it.")
                               : _("That peg has no jump."));
    }
    return 0;
}

input_bits cursor_act(struct scene *scene, const struct action *action)
{
    const struct board *board = scene->level->data;
    struct cursor *cursor = cursor_of(scene);
    cursor->drag = (struct drag){0};
    if (action->input == PEGS_CHOOSE)
        return choose(scene);
    if (!same_hole(cursor->chosen, NO_HOLE))
        aim(scene, action->input);
    if (same_hole(cursor->chosen, NO_HOLE))
        cursor->at = next_hole(board, board->holes, cursor->at, action->input);
    return 0;
}

bool cursor_click(struct scene *scene, int column, int row, struct play *moves)
{
    const struct board *board = scene->level->data;
    struct cursor *cursor = cursor_of(scene);
    cursor->drag = (struct drag){0};
    if (cursor->grid.tile_rows == 0)
        return true;
    struct hole hole = layout_hole_at(board, &cursor->grid, column, row);
    if (same_hole(hole, NO_HOLE))
        return true;
    cursor->at = hole;
    bool was_chosen = same_hole(hole, cursor->chosen) && !cursor->stayed_chosen;
    input_bits jump = was_chosen ? 0 : choose(scene);
    if (same_hole(hole, cursor->chosen))
        cursor->drag = (struct drag){.is_held = true, .was_chosen = was_chosen};
    return !jump || play_add(moves, jump, 1);
}

input_bits cursor_drag(struct scene *scene, int column, int row, bool is_released)
{
    struct cursor *cursor = cursor_of(scene);
    struct drag *drag = &cursor->drag;
    if (!drag->is_held)
        return 0;
    struct hole hole = layout_hole_at(scene->level->data, &cursor->grid, column, row);
    bool is_home = same_hole(hole, cursor->chosen);
    drag->has_moved |= !is_home;
    drag->column = column;
    drag->row = row;
    if (!is_released)
        return 0;
    bool puts_back = drag->was_chosen && !drag->has_moved;
    *drag = (struct drag){0};
    if (puts_back)
        return choose(scene);
    return is_home || same_hole(hole, NO_HOLE) ? 0 : jump_between(cursor->chosen, hole);
}
