/* Melting Key's `struct view`: the status line, the messages, the hints and the mouse. */
#include "games/key/view.h"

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

static void draw_status(const struct scene *scene, struct pen *pen)
{
    pen_labelled_value(pen, C_("wax", "Key"), "%d", melt_state_of(scene)->length);
    pen_labelled_value(pen, _("Moves"), "%d", melt_state_of(scene)->moves);
    if (scene->par != NO_SCORE)
        pen_labelled_value(pen, _("Par"), "%.0f", scene->par);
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
    .draw_field = melt_draw_room,
    .draw_status = draw_status,
    .draw_panel = melt_draw_panel,
    .describe_end = describe_end,
    .show_hint = show_hint,
    .click = click,
};
