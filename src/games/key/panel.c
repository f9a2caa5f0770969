/* Draws the panel beside a Melting Key room: the key, and what using it now would do. */
#include "art/key.h"
#include "canvas/tile.h"
#include "games/key/view.h"

/*
 * The size of the drawn key. Its bow is the handle, and it has a segment for each unit of length.
 */
enum { KEY_ROWS = 3, BOW_COLUMNS = 3, SEGMENT_COLUMNS = 2 };

static void draw_segment(const struct scene *scene, const struct pen *pen, int number, int tile)
{
    tile_draw(pen->canvas, scene->theme, tile,
              rectangle_at(pen->column + BOW_COLUMNS + number * SEGMENT_COLUMNS, pen->row,
                           SEGMENT_COLUMNS, KEY_ROWS),
              '1' + (uint32_t)number);
}

/* Draws the key. Segments that have just melted sag, fall and lie in a puddle. */
static void draw_key(const struct scene *scene, struct pen *pen)
{
    static const int melting[ANIMATION_STAGES] = {KEY_SAGGING_SEGMENT, KEY_FALLING_SEGMENT,
                                                  KEY_PUDDLE};
    int length = melt_state_of(scene)->length;
    int stage = melt_animation_stage(scene, pen->canvas->look);
    tile_draw(pen->canvas, scene->theme, KEY_BOW,
              rectangle_at(pen->column, pen->row, BOW_COLUMNS, KEY_ROWS), 0);
    for (int number = 0; number < length; number++)
        draw_segment(scene, pen, number, number + 1 == length ? KEY_LAST_SEGMENT : KEY_SEGMENT);
    for (int number = length; stage > 0 && number < melt_last_move(scene)->length_before; number++)
        draw_segment(scene, pen, number, melting[stage - 1]);
    pen->row += KEY_ROWS + 1;
}

static void describe_mould(const struct scene *scene, char *text, size_t size)
{
    const struct melt_state *state = melt_state_of(scene);
    int stored = state->moulds[melt_mould_number(scene->level, state->x + input_x(state->facing),
                                                 state->y + input_y(state->facing))];
    if (stored == MOULD_EMPTY)
        text_format(text, size, _("The mould keeps a length of %d."), state->length);
    else
        text_format(text, size, _("Casts a key of %d, and cracks the mould."), stored);
}

/* Writes a sentence that says what using the key would do, or why it would be refused. */
static void describe_use(const struct scene *scene, char *text, size_t size)
{
    const struct melt_state *state = melt_state_of(scene);
    const char *refusal = melt_use_refusal(scene->level, state);
    enum tile tile = melt_faced_tile(scene->level, state);
    if (refusal)
        text_format(text, size, "%s", translated(refusal));
    else if (tile == TILE_MOULD)
        describe_mould(scene, text, size);
    else if (tile == TILE_DROP)
        text_format(text, size, _("Adds the wax, so the key grows to %d."), state->length + 1);
    else
        text_format(text, size,
                    tile == TILE_LOCK ? _("Opens the lock, and melts the key to %d.")
                                      : _("Melts the key to %d."),
                    state->length - 1);
}

void melt_draw_panel(const struct scene *scene, struct pen *pen)
{
    const struct melt_state *state = melt_state_of(scene);
    struct pen line = *pen;
    pen_labelled_value(&line, C_("wax", "Key"), "%d", state->length);
    pen_labelled_value(&line, _("Moves"), "%d", state->moves);
    line = (struct pen){pen->canvas, pen->column, ++pen->row};
    if (scene->par != NO_SCORE) {
        pen_labelled_value(&line, _("Par"), "%.0f", scene->par);
        pen->row++;
    }
    scene_write_ghost_value(scene, *pen, _("Ghost's key"));
    pen->row += 1 + (scene->ghost_count > 0);
    draw_key(scene, pen);
    if (scene->state->status != STATUS_PLAYING)
        return;

    char use[sizeof scene->message];
    int below = pen->row + 4;
    describe_use(scene, use, sizeof use);
    pen_paragraph(pen, &colour_dim, _("If you use it now:"));
    pen_paragraph(
        pen, melt_use_refusal(scene->level, state) ? &colour_text : scene_colour(scene, KEY_GOLD),
        use);
    pen->row = below;
}
