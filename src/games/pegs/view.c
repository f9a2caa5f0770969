/*
 * Last One's `struct view`: the status line, the panel, the closing message and the help's legend.
 */
#include "art/pegs.h"
#include "games/pegs/backward_jumps.h"
#include "games/pegs/cursor.h"
#include "games/pegs/field.h"

enum { LABEL_COLUMNS = 11, VALUE_SIZE = 64 };

static const struct colour accent = {.xterm = 79, GREEN, .bold = true};

#define COLOUR(name) (&pegs_colours[PEGS_##name])

static const struct legend legend[] = {
    {.sample = "●", .fore = COLOUR(GLINT), .back = COLOUR(RESTING), .meaning = N_("peg")},
    {.sample = "◉",
     .fore = COLOUR(DARK),
     .back = COLOUR(READY),
     .meaning = N_("peg that can jump")},
    {.sample = "◆", .fore = COLOUR(DARK), .back = COLOUR(CHOSEN), .meaning = N_("the chosen peg")},
    {.sample = "·", .fore = COLOUR(PIT_MARK), .back = COLOUR(PIT), .meaning = N_("hole")},
    {.sample = "×",
     .fore = COLOUR(LANDING),
     .back = COLOUR(LANDING_PIT),
     .meaning = N_("where it can land")},
    {.sample = "{★}", .fore = COLOUR(GOAL), .back = COLOUR(PIT), .meaning = N_("goal, or pattern")},
    {.sample = "[ ]", .fore = COLOUR(CURSOR), .back = COLOUR(BOARD), .meaning = N_("the cursor")},
    {0},
};

static const struct symbol_style symbol_styles[] = {
    {"o", COLOUR(READY), COLOUR(BOARD)},
    {".", COLOUR(PIT_MARK), COLOUR(BOARD)},
    {"#", &colour_faint, &colour_page},
    {"*@pP", COLOUR(DARK), COLOUR(GOAL)},
    {0},
};

/* Writes a label and its value, and moves the pen down a row. */
static void write_panel_line(struct pen *pen, const char *label, const char *value)
{
    struct pen line = *pen;
    pen_write_field(&line, &colour_dim, label, LABEL_COLUMNS);
    pen_write(&line, &colour_strong, value);
    pen->row++;
}

/* Writes a panel line with a hole's name, or with the text `none` for NO_HOLE. */
static void write_hole(struct pen *pen, const char *label, struct hole hole, const char *none)
{
    write_panel_line(pen, label, same_hole(hole, NO_HOLE) ? none : hole_name(hole).text);
}

static void write_count(struct pen *pen, const char *label, int count)
{
    char digits[16];
    text_format(digits, sizeof digits, "%d", count);
    write_panel_line(pen, label, digits);
}

static void describe_sweep(const struct scene *scene, char *text, size_t size)
{
    const struct board *board = scene->level->data;
    int before = jumps_before_sweep(board, pegs_state_of(scene));
    /* Translators: the jumps of a sweep, before it has begun and after. */
    text_format(text, size, before > 0 ? _("last %d") : _("%d to go"),
                board->sweep + min_int(before, 0));
}

static void draw_status(const struct scene *scene, struct pen *pen)
{
    const struct board *board = scene->level->data;
    char sweep[VALUE_SIZE];
    describe_sweep(scene, sweep, sizeof sweep);
    pen_labelled_value(pen, _("Pegs left"), "%d", pegs_state_of(scene)->count);
    pen_labelled_value(pen, _("Moves"), "%d", pegs_state_of(scene)->moves);
    if (board->sweep)
        pen_labelled_value(pen, _("Sweep"), "%s", sweep);
    if (scene->ghost_count > 0)
        pen_labelled_value(pen, _("Ghost's"), "%d", scene->ghosts[0].pose.value);
}

/* Writes the solver's best, the goal or pattern, and the sweep. */
static void write_objectives(const struct scene *scene, struct pen *pen)
{
    const struct board *board = scene->level->data;
    char text[VALUE_SIZE];
    text_format(text, sizeof text, board->solver_best.proven ? _("%d, proven") : _("found %d"),
                (int)board->solver_best.score);
    if (board->solver_best.score > 0)
        write_panel_line(pen, board->solver_best.proven ? _("Fewest") : _("Solver"), text);
    text_format(text, sizeof text,
                ngettext("%d star", "%d stars", (unsigned long)board->final_count),
                board->final_count);
    write_hole(pen, _("Goal"), board->goal, board->has_pattern ? text : _("anywhere"));
    describe_sweep(scene, text, sizeof text);
    if (board->sweep)
        write_panel_line(pen, _("Sweep"), text);
}

static void draw_panel(const struct scene *scene, struct pen *pen)
{
    const struct cursor *cursor = (const struct cursor *)&scene->memory;
    write_count(pen, _("Pegs left"), pegs_state_of(scene)->count);
    write_count(pen, _("Moves"), pegs_state_of(scene)->moves);
    write_objectives(scene, pen);
    scene_write_ghost_value(scene, *pen, _("Ghost's pegs"));
    pen->row += 1 + (scene->ghost_count > 0);
    if (scene->state->status != STATUS_PLAYING)
        return;

    write_hole(pen, _("Cursor"), cursor->at, "");
    write_hole(pen, _("Chosen"), cursor->chosen, _("none"));
    pen->row++;
    int below = pen->row + 4;
    if (same_hole(cursor->chosen, NO_HOLE))
        pen_paragraph(pen, &colour_text,
                      _("Choose or click a peg that can jump. Those have a ring."));
    else if (same_hole(cursor->chosen, cursor->at))
        pen_paragraph(pen, &colour_text,
                      _("Point to a × with an arrow, or choose again to put it back."));
    else
        pen_paragraph(pen, &colour_text, _("Choose again to land it here."));
    pen->row = below;
}

static void describe_win(const struct board *board, int moves, char *text, size_t size)
{
    text_format(text, size,
                board->has_pattern
                    ? ngettext("The pattern is made, after %d move.",
                               "The pattern is made, after %d moves.", (unsigned long)moves)
                    : ngettext("The last one stands, after %d move.",
                               "The last one stands, after %d moves.", (unsigned long)moves),
                moves);
    if (board->solver_best.proven && moves == board->solver_best.score)
        text_append(text, size, _(" No play has fewer."));
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct board *board = scene->level->data;
    const struct pegs_state *state = pegs_state_of(scene);
    if (scene->state->status == STATUS_WON)
        describe_win(board, state->moves, text, size);
    else if (state->count == board->final_count)
        text_format(text, size,
                    board->has_pattern ? _("The pegs that are left do not make the pattern.")
                                       : _("One peg is left, but not in the goal."));
    else if (jumps_before_sweep(board, state) < 0)
        text_format(text, size,
                    ngettext("The sweep has stopped short, and %d peg still stands.",
                             "The sweep has stopped short, and %d pegs still stand.",
                             (unsigned long)state->count),
                    state->count);
    else
        text_format(text, size,
                    ngettext("No jump is left, and %d peg still stands.",
                             "No jump is left, and %d pegs still stand.",
                             (unsigned long)state->count),
                    state->count);
}

const struct view pegs_view = {
    .accent = &accent,
    .legend = legend,
    .symbol_styles = symbol_styles,
    .editor_cell_columns = 3,
    .panel_columns = 24,
    .start = cursor_start,
    .after_input = cursor_after_input,
    .backward_moves = &pegs_backward_moves,
    .draw_field = pegs_draw_field,
    .draw_status = draw_status,
    .draw_panel = draw_panel,
    .describe_end = describe_end,
    .show_hint = cursor_show_hint,
    .act = cursor_act,
    .click = cursor_click,
    .drag = cursor_drag,
};
