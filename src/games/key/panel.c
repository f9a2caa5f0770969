/* Draws the panel beside a Melting Key room: the key, and what using it now would do. */
#include "art/key.h"
#include "games/key/view.h"

/*
 * The size of the drawn key. Its bow is the handle, and it has a segment for each unit of length.
 */
enum { KEY_ROWS = 3, BOW_COLUMNS = 3, SEGMENT_COLUMNS = 2 };

/* Draws the key in characters alone. */
static void write_key(const struct scene *scene, struct pen pen)
{
    const struct colour *wax = scene_colour(scene, KEY_WAX);
    static const char *const melting[ANIMATION_STAGES] = {"▒▒", " ▄", "__"};
    int stage = melt_animation_stage(scene, pen.canvas->look);
    struct pen shaft = {pen.canvas, pen.column, pen.row + 1};
    struct pen bottom = {pen.canvas, pen.column, pen.row + 2};
    pen_write(&pen, wax, "╭─╮");
    pen_write(&shaft, wax, "│ ├");
    pen_write(&bottom, wax, "╰─╯");
    for (int segment = 0; segment < melt_state_of(scene)->length; segment++)
        pen_write(&shaft, wax, "━█");
    bottom.column = shaft.column;
    for (int lost = melt_last_move(scene)->length_before - melt_state_of(scene)->length;
         stage > 0 && lost > 0; lost--)
        pen_write(stage == 1 ? &shaft : &bottom, wax, melting[stage - 1]);
}

static void paint_segment(const struct picture *picture, int number, int sprite)
{
    picture_sprite(picture,
                   box_at((struct vector){BOW_COLUMNS + number * SEGMENT_COLUMNS, 0},
                          (struct vector){SEGMENT_COLUMNS, 2 * KEY_ROWS}),
                   (struct sprite_style){sprite});
}

/* Draws the key in pixels. Segments that have just melted sag, fall and lie in a puddle. */
static void paint_key(const struct scene *scene, struct pen pen)
{
    static const int melting[ANIMATION_STAGES] = {KEY_SAGGING_SEGMENT, KEY_FALLING_SEGMENT,
                                                  KEY_PUDDLE};
    struct canvas area = canvas_picture_part(
        pen.canvas,
        rectangle_at(pen.column, pen.row, BOW_COLUMNS + LONGEST_KEY * SEGMENT_COLUMNS, KEY_ROWS));
    int length = melt_state_of(scene)->length;
    int stage = melt_animation_stage(scene, area.look);
    area.look.division = INTO_HALVES;
    struct picture picture = picture_begin(&area, scene->theme, NULL);
    picture_clear(&picture, NO_COLOUR_INDEX);
    picture_sprite(&picture, box_at((struct vector){0}, (struct vector){BOW_COLUMNS, 2 * KEY_ROWS}),
                   (struct sprite_style){KEY_BOW});
    for (int number = 0; number < length; number++)
        paint_segment(&picture, number, KEY_SEGMENT);
    for (int number = length; stage > 0 && number < melt_last_move(scene)->length_before; number++)
        paint_segment(&picture, number, melting[stage - 1]);
    picture_show(&picture);
}

static void draw_key(const struct scene *scene, struct pen *pen)
{
    int length = melt_state_of(scene)->length;
    struct pen numbers = {pen->canvas, pen->column + BOW_COLUMNS, pen->row};
    if (melt_can_draw_pixels(pen->canvas->look))
        paint_key(scene, *pen);
    else
        write_key(scene, *pen);
    for (int segment = 1; segment <= length; segment++)
        pen_format(&numbers, segment == length ? scene_colour(scene, KEY_GOLD) : &colour_dim, " %d",
                   segment);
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
    pen->row += 2;
    scene_write_ghost_value(scene, (struct pen){pen->canvas, pen->column, pen->row - 1},
                            _("Ghost's key"));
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
