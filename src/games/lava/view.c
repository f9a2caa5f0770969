/* Lava Run's `struct view`: the messages, the status line and the help's legend. */
#include "art/lava.h"
#include "games/lava/camera.h"
#include "games/lava/hitboxes.h"

#define COLOUR(name) (&lava_colours[LAVA_##name])

static const struct colour accent = {.xterm = 209, RED, .bold = true};

static const struct legend legend[] = {
    {.back = COLOUR(SHIRT), .meaning = N_("you")},
    {.sample = "●", .fore = COLOUR(COIN), .back = COLOUR(SKY), .meaning = N_("coin")},
    {.back = COLOUR(MAGMA), .meaning = N_("a flame: moving lava")},
    {.back = COLOUR(LAVA), .meaning = N_("lava")},
    {.back = COLOUR(FUR), .meaning = N_("monster")},
    {.back = COLOUR(ROCK), .meaning = N_("wall")},
    {.back = COLOUR(PAD), .meaning = N_("spring")},
    {.back = COLOUR(BLOCK), .meaning = N_("crumbling block")},
    {.back = COLOUR(DECK), .meaning = N_("platform")},
    {.sample = "⚑", .fore = COLOUR(BANNER), .back = COLOUR(SKY), .meaning = N_("flag")},
    {.back = COLOUR(GHOST), .meaning = N_("your best run")},
    {0},
};

static const struct symbol_style symbol_styles[] = {
    {".", COLOUR(GHOST), COLOUR(PLAIN_SKY)},
    {"#", COLOUR(LEDGE), COLOUR(ROCK)},
    {"+=|v", COLOUR(GLOW), COLOUR(LAVA)},
    {"@", &colour_dark_text, COLOUR(SHIRT)},
    {"o", COLOUR(COIN), COLOUR(PLAIN_SKY)},
    {"M", &colour_dark_text, COLOUR(FUR)},
    {"^", &colour_dark_text, COLOUR(PAD)},
    {"%", &colour_dark_text, COLOUR(BLOCK)},
    {PLATFORM_SYMBOLS, &colour_dark_text, COLOUR(DECK)},
    {":", COLOUR(DECK), COLOUR(PLAIN_SKY)},
    {"P", COLOUR(BANNER), COLOUR(PLAIN_SKY)},
    {0},
};

/* What the view keeps in the scene's `memory` from one tick to the next. */
struct lava_view_memory {
    struct hero_motion motion;
    long drawn_at; /* the scene's clock at the last frame */
};

static const struct lava_state *state_of(const struct scene *scene)
{
    return (const struct lava_state *)scene->state;
}

/* Updates the hero's motion after a tick, and shows sparks and messages for events. */
static void after_input(struct scene *scene, input_bits input, struct outcome outcome)
{
    struct lava_view_memory *memory = (struct lava_view_memory *)&scene->memory;
    memory->motion.walking = input_x(input) != 0;
    if (memory->motion.walking)
        memory->motion.faces_left = input_x(input) < 0;
    if (outcome.events & (LAVA_TOOK_COIN | LAVA_STOMPED))
        scene_spark(scene, hero_centre(scene), LAVA_HALO);
    if (outcome.events & LAVA_STOMPED)
        scene_show_message(scene, &colour_good, _("Squashed!"));
    if (outcome.events & LAVA_FLAGGED)
        scene_show_message(scene, &colour_good, _("If you fall, you go on from this flag."));
    if (outcome.events & LAVA_REWOUND)
        scene_show_message(scene, &colour_note, _("Back at the flag, with your coins."));
    if (scene->state->status == STATUS_WON)
        scene_show_message(scene, &colour_good, _("You won! That is every coin."));
    if (scene->state->status == STATUS_LOST) {
        scene_spark(scene, hero_centre(scene), LAVA_EMBER);
        scene_show_message(scene, &colour_bad,
                           outcome.events & LAVA_BITTEN ? _("Bitten! Land on its head.")
                                                        : _("Burnt!"));
    }
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    struct lava_view_memory *memory = (struct lava_view_memory *)&scene->memory;
    struct viewport viewport =
        camera_follow_hero(scene, canvas, memory->motion, scene->clock - memory->drawn_at);
    memory->drawn_at = scene->clock;
    struct picture picture = picture_begin(canvas, scene->theme, &viewport);
    lava_draw_scenery(scene, &picture);
    actors_draw(scene, &picture, memory->motion);
    if (scene->numbers_session)
        lava_draw_hitboxes(scene, &picture);
    picture_show(&picture);
    scene_draw_labels(scene, &viewport, (struct vector){PLAYER_SIZE.x / 2, -0.8});
    actors_write_text(scene, canvas);
    scene->focus_row = viewport_row(&viewport, hero_centre(scene).y);
}

static void draw_status(const struct scene *scene, struct pen *pen)
{
    const struct course *course = scene->level->data;
    const struct lava_state *state = state_of(scene);
    pen_write(pen, COLOUR(COIN), "● ");
    pen_labelled_value(pen, _("Coins"), "%d/%d", course->coin_count - state->coins_left,
                       course->coin_count);
    scene_draw_time(scene, pen);
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct lava_state *state = state_of(scene);
    if (scene->state->status == STATUS_WON)
        text_format(text, size, _("Every coin in %s."), scene_score(scene).text);
    else
        text_format(text, size,
                    ngettext("You fell with %d coin to go.", "You fell with %d coins to go.",
                             (unsigned long)state->coins_left),
                    state->coins_left);
}

const struct view lava_view = {
    .accent = &accent,
    .legend = legend,
    .symbol_styles = symbol_styles,
    .editor_cell_columns = 2,
    .after_input = after_input,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .describe_end = describe_end,
};
