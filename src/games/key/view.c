/* Melting Key's `struct view`: the layout of the room, the messages, the hints and the mouse. */
#include "games/key/view.h"

#include "art/key.h"
#include "games/key/route.h"

static const struct colour accent = {.xterm = 221, YELLOW, .bold = true};

static void announce_events(struct scene *scene, unsigned events)
{
    int length = melt_state_of(scene)->length;
    if (events & MELT_OPENED)
        scene_show_message(scene, &colour_good, _("The lock opens. The key melts to %d."), length);
    if (events & MELT_BURNT)
        scene_show_message(scene, &colour_good, _("The flame melts the key to %d."), length);
    if (events & MELT_GREW)
        scene_show_message(scene, &colour_good, _("The wax makes the key %d long."), length);
    if (events & MELT_SCORCHED)
        scene_show_message(scene, &colour_note, _("The hot floor melts the key to %d."), length);
    if (events & MELT_PRESSED)
        scene_show_message(scene, &colour_good, _("The mould now keeps a length of %d."), length);
    if (events & MELT_CAST)
        scene_show_message(scene, &colour_good,
                           _("The key is cast anew, %d long. The mould cracks."), length);
}

static void after_input(struct scene *scene, input_bits input, struct outcome outcome)
{
    (void)input;
    announce_events(scene, outcome.events);
    *(struct last_move *)scene->memory.bytes =
        (struct last_move){outcome.events, melt_length_before(outcome.undo_data)};
    if (outcome.events)
        scene->animation_ticks = ANIMATION_STAGES * STAGE_TICKS;
}

/* The tile sizes for which there is art. The narrow ones let a wide room fill 80 columns. */
static const struct tile_size painted_sizes[] = {{28, 12}, {14, 6}, {11, 5}, {9, 4}, {7, 3}, {5, 3},
                                                 {4, 3},   {5, 2},  {4, 2},  {3, 1}, {0}};

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct map *map = &scene->level->map;
    const struct melt_state *state = melt_state_of(scene);
    bool painted = melt_can_draw_pixels(canvas->look);
    struct rectangle board = rectangle_at(state->x, state->y, map->columns, map->rows);
    struct grid grid = painted ? scene_lay_out_in(scene, canvas, board, painted_sizes)
                               : scene_lay_out(scene, canvas, board, 0, 0);
    if (painted && grid.tile_rows > 1)
        melt_paint_room(scene, canvas, &grid);
    else
        melt_write_room(scene, canvas, &grid);
    scene_mark_ghost(scene, canvas, &grid);
    scene->focus_row = grid_tile(&grid, state->x, state->y).row + grid.tile_rows / 2;
}

static void draw_status(const struct scene *scene, struct pen *pen)
{
    pen_labelled_value(pen, C_("wax", "Key"), "%d", melt_state_of(scene)->length);
    pen_labelled_value(pen, _("Moves"), "%d", melt_state_of(scene)->moves);
    if (scene->ghost_count > 0)
        pen_labelled_value(pen, _("Ghost's key"), "%d", scene->ghosts[0].pose.value);
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct melt_state *state = melt_state_of(scene);
    /* Translators: %s is a count of moves, such as "7 moves". */
    text_format(text, size,
                ngettext("Out in %s, with %d lock opened.", "Out in %s, with %d locks opened.",
                         (unsigned long)state->opened),
                scene_score(scene).text, state->opened);
}

/* Shows the first move of a solution as a hint. */
static void show_hint(struct scene *scene, const struct play *solution)
{
    static const char *const uses[] = {[INPUT_LEFT] = N_("Hint: face left, and use the key."),
                                       [INPUT_RIGHT] = N_("Hint: face right, and use the key."),
                                       [INPUT_UP] = N_("Hint: face up, and use the key."),
                                       [INPUT_DOWN] = N_("Hint: face down, and use the key.")};
    static const char *const steps[] = {[INPUT_LEFT] = N_("Hint: step left."),
                                        [INPUT_RIGHT] = N_("Hint: step right."),
                                        [INPUT_UP] = N_("Hint: step up."),
                                        [INPUT_DOWN] = N_("Hint: step down.")};
    const struct melt_state *state = melt_state_of(scene);
    input_bits first = solution->runs[0].input;
    enum tile tile =
        melt_tile(scene->level, state, state->x + input_x(first), state->y + input_y(first));
    if (first == MELT_USE)
        scene_show_message(scene, &colour_note, _("Hint: use the key now."));
    else if (melt_is_usable(tile))
        scene_show_message(scene, &colour_note, "%s", translated(uses[first]));
    else
        scene_show_message(scene, &colour_note, "%s", translated(steps[first]));
}

static bool click(struct scene *scene, int column, int row, struct play *moves)
{
    const struct melt_state *state = melt_state_of(scene);
    struct box tile = scene->first_tile;
    if (tile.right == tile.left || column < tile.left || row < tile.top)
        return true;
    int x = (int)((column - tile.left) / (tile.right - tile.left));
    int y = (int)((row - tile.top) / (tile.bottom - tile.top));
    if (!melt_route(scene->level, state, x, y, moves))
        return false;
    if (moves->length == 0 && (x != state->x || y != state->y))
        scene_show_message(scene, &colour_bad, _("There is no way there."));
    return true;
}

const struct view melt_view = {
    .accent = &accent,
    .legend = melt_legend,
    .symbol_styles = melt_symbol_styles,
    .editor_cell_columns = 3,
    .panel_columns = 24,
    .after_input = after_input,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .draw_panel = melt_draw_panel,
    .describe_end = describe_end,
    .show_hint = show_hint,
    .click = click,
};
