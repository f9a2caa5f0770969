/* Lava Run's `struct view`: the camera, the messages, the status line and the help's legend. */
#include <math.h>

#include "art/lava.h"
#include "games/lava/actors.h"
#include "games/lava/hitboxes.h"

/*
 * The tiles that should be in sight: in a small window just enough for a jump and a bounce, and in
 * a large one more.
 */
#define CLOSE_VIEW ((struct vector){26, 14})
#define WIDE_VIEW ((struct vector){40, 22})

/* How many tiles below the hero the camera aims: when standing, and at most. */
#define OFFSET_STANDING (-1.5)
#define OFFSET_LOWEST 3.0

/* The fraction of the distance to its wanted offset that the camera covers in a tick. */
#define OFFSET_EASING 0.2

enum { SMALLEST_TILE_COLUMNS = 2 };

#define COLOUR(name) (&lava_colours[LAVA_##name])

static const struct colour accent = {.xterm = 209, RED, .bold = true};

static const struct legend legend[] = {
    {.back = COLOUR(SHIRT), .meaning = N_("you")},
    {.sample = "●", .fore = COLOUR(COIN), .back = COLOUR(SKY), .meaning = N_("coin")},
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
    {".", COLOUR(GHOST), COLOUR(PLAIN_SKY)},  {"#", COLOUR(LEDGE), COLOUR(ROCK)},
    {"+=|v", COLOUR(GLOW), COLOUR(LAVA)},     {"@", &colour_dark_text, COLOUR(SHIRT)},
    {"o", COLOUR(COIN), COLOUR(PLAIN_SKY)},   {"M", &colour_dark_text, COLOUR(FUR)},
    {"^", &colour_dark_text, COLOUR(PAD)},    {"%", &colour_dark_text, COLOUR(BLOCK)},
    {"-~_", &colour_dark_text, COLOUR(DECK)}, {":", COLOUR(DECK), COLOUR(PLAIN_SKY)},
    {"P", COLOUR(BANNER), COLOUR(PLAIN_SKY)}, {0},
};

/* What the view keeps in the scene's `memory` from one tick to the next. */
struct lava_view_memory {
    struct hero_motion motion;
    double ground_y;      /* the hero's y when last on the ground or on a spring */
    double camera_offset; /* how many tiles below the hero the camera aims */
};

static const struct lava_state *state_of(const struct scene *scene)
{
    return (const struct lava_state *)scene->state;
}

static struct vector player_centre(const struct scene *scene)
{
    return vector_add(vector_add(state_of(scene)->position, scene->correction_offset),
                      vector_scale(PLAYER_SIZE, 0.5));
}

static void start(struct scene *scene)
{
    *(struct lava_view_memory *)&scene->memory =
        (struct lava_view_memory){.ground_y = state_of(scene)->position.y, OFFSET_STANDING};
}

/* Aims the camera up at the next ledge while the hero stands, and down in a long jump or fall. */
static void update_camera_offset(const struct scene *scene, struct lava_view_memory *memory,
                                 unsigned events)
{
    double y = state_of(scene)->position.y;
    if ((events & (LAVA_SPRUNG | LAVA_REWOUND)) || !lava_airborne(scene->level, scene->state))
        memory->ground_y = y;
    double wanted = min_double(OFFSET_STANDING + fabs(memory->ground_y - y) / 2, OFFSET_LOWEST);
    memory->camera_offset += (wanted - memory->camera_offset) * OFFSET_EASING;
}

/*
 * Updates the hero's motion and the camera after a tick, and shows sparks and messages for events.
 */
static void after_input(struct scene *scene, input_bits input, struct outcome outcome)
{
    struct lava_view_memory *memory = (struct lava_view_memory *)&scene->memory;
    memory->motion.walking = input_x(input) != 0;
    if (memory->motion.walking)
        memory->motion.faces_left = input_x(input) < 0;
    update_camera_offset(scene, memory, outcome.events);
    if (outcome.events & (LAVA_TOOK_COIN | LAVA_STOMPED))
        scene_spark(scene, player_centre(scene), LAVA_HALO);
    if (outcome.events & LAVA_STOMPED)
        scene_show_message(scene, &colour_good, _("Squashed!"));
    if (outcome.events & LAVA_FLAGGED)
        scene_show_message(scene, &colour_good, _("If you fall, you go on from this flag."));
    if (outcome.events & LAVA_REWOUND)
        scene_show_message(scene, &colour_note, _("Back at the flag, with your coins."));
    if (scene->state->status == STATUS_WON)
        scene_show_message(scene, &colour_good, _("You won! That is every coin."));
    if (scene->state->status == STATUS_LOST) {
        scene_spark(scene, player_centre(scene), LAVA_EMBER);
        scene_show_message(scene, &colour_bad,
                           outcome.events & LAVA_BITTEN ? _("Bitten! Land on its head.")
                                                        : _("Burnt!"));
    }
}

/* Returns the width of a tile, in columns, at which `view` tiles fit the canvas. */
static int fitting_tile(const struct canvas *canvas, const struct map *map, struct vector view)
{
    /* A small level is enlarged to fill the window, except in the lean look, which saves bytes. */
    if (!canvas->look.lean)
        view = (struct vector){min_double(map->columns, view.x), min_double(map->rows, view.y)};
    return max_int((int)viewport_fitting_scale(canvas, view), SMALLEST_TILE_COLUMNS);
}

/*
 * Returns the width of a tile in columns. It is a whole number, so that all tiles are the same
 * size. The close view shows faces, but needs a camera that looks ahead, so it is not used where
 * the camera moves in jumps.
 */
static int tile_size(const struct scene *scene, const struct canvas *canvas)
{
    const struct map *map = &scene->level->map;
    int wide = fitting_tile(canvas, map, WIDE_VIEW);
    if (canvas->look.lean || is_ascii_or_monochrome(canvas->look) || scene->preview ||
        scene->follows_editor_cursor)
        return wide;
    return max_int(wide, min_int(fitting_tile(canvas, map, CLOSE_VIEW), CLOSE_TILE_COLUMNS));
}

/*
 * Returns the point that the camera follows, which is ahead of the hero. The lead is less than half
 * of the zone in which the camera stays still, so that turning round never jerks the view.
 */
static struct vector focus_of(const struct scene *scene, const struct canvas *canvas, int tile)
{
    const struct lava_view_memory *memory = (const struct lava_view_memory *)&scene->memory;
    struct vector focus = player_centre(scene);
    if (canvas->look.lean || scene->preview)
        return focus;
    double lead = floor(canvas->columns / 8.0) / tile;
    double most_offset = canvas->rows / 2.0 / tile;
    /* The point is rounded as the hero's sprite is, so that the hero does not shake in a scroll. */
    double left = snap_sprite_left(canvas->look, tile, focus.x - HERO_SPRITE_SIZE.x / 2);
    double columns =
        rint((left + (memory->motion.faces_left ? -lead : lead)) * tile) + floor(tile / 2.0);
    return (struct vector){(columns + 0.5) / tile,
                           focus.y + clamp(memory->camera_offset, -most_offset / 2, most_offset)};
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    int tile = tile_size(scene, canvas);
    struct viewport viewport =
        scene_follow(scene, canvas, tile, (struct vector){1, 1}, focus_of(scene, canvas, tile));
    struct picture picture = picture_begin(canvas, scene->theme, &viewport);
    lava_draw_scenery(scene, &picture);
    actors_draw(scene, &picture, ((const struct lava_view_memory *)&scene->memory)->motion);
    if (scene->numbers_session)
        lava_draw_hitboxes(scene, &picture);
    picture_show(&picture);
    scene_draw_ghost_names(scene, &viewport, (struct vector){PLAYER_SIZE.x / 2, -0.8});
    actors_write_text(scene, canvas);
    scene->focus_row = viewport_row(&viewport, player_centre(scene).y);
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
    .start = start,
    .after_input = after_input,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .describe_end = describe_end,
};
