#include <math.h>

#include "art/lava.h"
#include "games/lava/actors.h"
#include "games/lava/shapes.h"

/* A small window shows just enough for a jump and a bounce, and a large one shows more. */
#define CLOSE_VIEW ((struct vector){26, 14})
#define WIDE_VIEW ((struct vector){40, 22})

/* In tiles: how far below the hero the camera looks. */
#define GAZE_STANDING (-1.5)
#define GAZE_LOWEST 3.0
#define GAZE_EASE 0.2

enum { SMALLEST_TILE = 2 };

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

static const struct swatch swatches[] = {
    {".", COLOUR(GHOST), COLOUR(PLAIN_SKY)},  {"#", COLOUR(LEDGE), COLOUR(ROCK)},
    {"+=|v", COLOUR(GLOW), COLOUR(LAVA)},     {"@", &colour_ink, COLOUR(SHIRT)},
    {"o", COLOUR(COIN), COLOUR(PLAIN_SKY)},   {"M", &colour_ink, COLOUR(FUR)},
    {"^", &colour_ink, COLOUR(PAD)},          {"%", &colour_ink, COLOUR(BLOCK)},
    {"-~_", &colour_ink, COLOUR(DECK)},       {":", COLOUR(DECK), COLOUR(PLAIN_SKY)},
    {"P", COLOUR(BANNER), COLOUR(PLAIN_SKY)}, {0},
};

struct memory {
    struct bearing bearing;
    double footing; /* the hero's height when last on the ground */
    double gaze;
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
    *(struct memory *)&scene->memory =
        (struct memory){.footing = state_of(scene)->position.y, GAZE_STANDING};
}

/* On the ground the camera looks up to the next ledge, and in a long flight down to the landing. */
static void turn_gaze(const struct scene *scene, struct memory *memory, unsigned events)
{
    double y = state_of(scene)->position.y;
    if ((events & (LAVA_SPRUNG | LAVA_REWOUND)) || !lava_airborne(scene->level, scene->state))
        memory->footing = y;
    double wanted = lesser(GAZE_STANDING + fabs(memory->footing - y) / 2, GAZE_LOWEST);
    memory->gaze += (wanted - memory->gaze) * GAZE_EASE;
}

static void notice(struct scene *scene, input_bits input, struct outcome outcome)
{
    struct memory *memory = (struct memory *)&scene->memory;
    memory->bearing.walking = input_x(input) != 0;
    if (memory->bearing.walking)
        memory->bearing.faces_left = input_x(input) < 0;
    turn_gaze(scene, memory, outcome.events);
    if (outcome.events & (LAVA_TOOK_COIN | LAVA_STOMPED))
        scene_spark(scene, player_centre(scene), LAVA_HALO);
    if (outcome.events & LAVA_STOMPED)
        scene_say(scene, &colour_good, _("Squashed!"));
    if (outcome.events & LAVA_FLAGGED)
        scene_say(scene, &colour_good, _("If you fall, you go on from this flag."));
    if (outcome.events & LAVA_REWOUND)
        scene_say(scene, &colour_note, _("Back at the flag, with your coins."));
    if (scene->state->status == STATUS_WON)
        scene_say(scene, &colour_good, _("You won! That is every coin."));
    if (scene->state->status == STATUS_LOST) {
        scene_spark(scene, player_centre(scene), LAVA_EMBER);
        scene_say(scene, &colour_bad,
                  outcome.events & LAVA_BITTEN ? _("Bitten! Land on its head.") : _("Burnt!"));
    }
}

static int fitting_tile(const struct canvas *canvas, const struct map *map, struct vector view)
{
    /* A small course fills the window, unless bytes are scarce. */
    if (!canvas->look.lean)
        view = (struct vector){lesser(map->columns, view.x), lesser(map->rows, view.y)};
    return max_int((int)viewport_fitting_scale(canvas, view), SMALLEST_TILE);
}

/*
 * A whole number of pixels keeps every tile the same size. The close view is for faces, and needs a
 * camera that looks ahead, which one that leaps cannot.
 */
static int tile_size(const struct scene *scene, const struct canvas *canvas)
{
    const struct map *map = &scene->level->map;
    int wide = fitting_tile(canvas, map, WIDE_VIEW);
    if (canvas->look.lean || is_lettered(canvas->look) || scene->preview || scene->pointed)
        return wide;
    return max_int(wide, min_int(fitting_tile(canvas, map, CLOSE_VIEW), CLOSE_TILE));
}

/* The lead is less than half of the camera's still zone, so that turning round never jerks it. */
static struct vector focus_of(const struct scene *scene, const struct canvas *canvas, int tile)
{
    const struct memory *memory = (const struct memory *)&scene->memory;
    struct vector focus = player_centre(scene);
    if (canvas->look.lean || scene->preview)
        return focus;
    double lead = floor(canvas->columns / 8.0) / tile;
    double most_gaze = canvas->rows / 2.0 / tile;
    /* It moves when the hero's figure does, so that the hero stands still in a scrolling view. */
    double left = figure_left(canvas->look, tile, focus.x - HERO_FIGURE.x / 2);
    double columns =
        rint((left + (memory->bearing.faces_left ? -lead : lead)) * tile) + floor(tile / 2.0);
    return (struct vector){(columns + 0.5) / tile,
                           focus.y + clamp(memory->gaze, -most_gaze / 2, most_gaze)};
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    int tile = tile_size(scene, canvas);
    struct viewport viewport =
        scene_follow(scene, canvas, tile, (struct vector){1, 1}, focus_of(scene, canvas, tile));
    struct picture picture = picture_begin(canvas, scene->theme, &viewport);
    course_draw_scenery(scene, &picture);
    actors_draw(scene, &picture, ((const struct memory *)&scene->memory)->bearing);
    if (scene->inspected)
        lava_draw_shapes(scene, &picture);
    picture_show(&picture);
    scene_name_ghosts(scene, &viewport, (struct vector){PLAYER_SIZE.x / 2, -0.8});
    actors_write(scene, canvas);
    scene->focus_row = viewport_row(&viewport, player_centre(scene).y);
}

static void draw_status(const struct scene *scene, struct pen *pen)
{
    const struct course *course = scene->level->data;
    const struct lava_state *state = state_of(scene);
    pen_write(pen, COLOUR(COIN), "● ");
    pen_figure(pen, _("Coins"), "%d/%d", course->coin_count - state->coins_left,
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
    .swatches = swatches,
    .swatch_columns = 2,
    .start = start,
    .notice = notice,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .describe_end = describe_end,
};
