#include <string.h>

#include "art/lava.h"
#include "core/view.h"
#include "games/lava/rules.h"

/* Fewer tiles than this would hide where a jump lands. */
enum { TILES_ACROSS = 40, TILES_DOWN = 22, SMALLEST_TILE = 2, DETAILED_TILE = 4 };
enum { STRIDE_TICKS = 4 };

static const struct colour accent = {.xterm = 209, RED, .bold = true};
static const struct colour sky = {.xterm = 17, BLACK};
static const struct colour bedrock = {.xterm = 233, BLUE, LAYER_SOLID, U'░'};
static const struct colour wall = {.xterm = 67, BLUE, LAYER_SOLID, SOLID};
static const struct colour ledge = {.xterm = 153, CYAN, LAYER_SOLID, SOLID};
static const struct colour glow = {.xterm = 220, YELLOW};
static const struct colour lava = {.xterm = 202, RED, LAYER_DANGER, U'≈', &glow};
static const struct colour coin = {.xterm = 220, YELLOW, LAYER_ITEM, U'●'};
static const struct colour glint = {.xterm = 230, YELLOW, LAYER_ITEM, U'●'};
static const struct colour skin = {.xterm = 223, WHITE, LAYER_PLAYER, '@'};
static const struct colour shirt = {.xterm = 48, GREEN, LAYER_PLAYER, '@', .safe = 255};
static const struct colour boots = {.xterm = 35, GREEN, LAYER_PLAYER, '@', .safe = 252};
static const struct colour eye = {.xterm = 16, BLACK, LAYER_PLAYER, '@'};
static const struct colour ash = {.xterm = 242, RED, LAYER_DANGER, 'X'};
static const struct colour ember = {.xterm = 196, RED, LAYER_DANGER, 'X', .safe = 208};
static const struct colour ghost = {.xterm = 61, CYAN, LAYER_ITEM, 'g'};
static const struct colour halo = {.xterm = 229, YELLOW, LAYER_FLOOR, '*'};
static const struct colour fur = {.xterm = 170, MAGENTA, LAYER_DANGER, 'M', .safe = 213};
static const struct colour fang = {.xterm = 231, WHITE, LAYER_DANGER, 'M'};

static const struct legend legend[] = {
    {NULL, NULL, &shirt, "you"},
    {"●", &coin, &sky, "coin"},
    {NULL, NULL, &lava, "lava"},
    {NULL, NULL, &fur, "monster"},
    {NULL, NULL, &wall, "wall"},
    {NULL, NULL, &ghost, "your best run"},
    {0},
};

static const struct swatch swatches[] = {
    {".", &ghost, &sky},
    {"#", &ledge, &wall},
    {"+=|v", &glow, &lava},
    {"@", &colour_ink, &shirt},
    {"o", &coin, &sky},
    {"M", &colour_ink, &fur},
    {0},
};

static const struct colour *const alive[] = {&skin, &shirt, &boots, &eye};
static const struct colour *const ghostly[] = {&ghost, &ghost, &ghost, &ghost};
static const struct colour *const burnt[] = {&ember, &ash, &ash, &ash};
static const struct colour *const monster_colours[] = {&fur, &fang};
static const struct colour *const coin_colours[] = {&coin, &glint};

static const struct sprite small_player = {1, 3, "012", alive};
static const struct sprite standing_player = {3, 6,
                                              "000"
                                              "003"
                                              "111"
                                              "111"
                                              "222"
                                              "2.2",
                                              alive};
static const struct sprite striding_player = {3, 6,
                                              "000"
                                              "003"
                                              "111"
                                              "111"
                                              "222"
                                              ".2.",
                                              alive};
static const struct sprite small_monster = {2, 4,
                                            "00"
                                            "01"
                                            "00"
                                            "00",
                                            monster_colours};
static const struct sprite large_monster = {5, 8,
                                            "0...0"
                                            "00000"
                                            "01010"
                                            "00000"
                                            "00111"
                                            "00000"
                                            "00000"
                                            "0.0.0",
                                            monster_colours};
static const struct sprite large_coin = {4, 4,
                                         ".00."
                                         "0100"
                                         "0000"
                                         ".00.",
                                         coin_colours};

struct memory {
    bool faces_left;
    bool walking;
};

static const struct lava_state *state_of(const struct scene *scene)
{
    return (const struct lava_state *)scene->state;
}

static struct vector player_corner(const struct scene *scene)
{
    return vector_add(state_of(scene)->position, scene->slip);
}

static struct vector player_centre(const struct scene *scene)
{
    return vector_add(player_corner(scene), vector_scale(PLAYER_SIZE, 0.5));
}

static void notice(struct scene *scene, input_bits input, struct outcome outcome)
{
    struct memory *memory = (struct memory *)&scene->memory;
    memory->walking = input_x(input) != 0;
    if (memory->walking)
        memory->faces_left = input_x(input) < 0;
    if (outcome.events & LAVA_TOOK_COIN)
        scene_burst(scene, player_centre(scene), &halo);
    if (outcome.events & LAVA_STOMPED) {
        scene_burst(scene, player_centre(scene), &halo);
        scene_say(scene, &colour_good, "Squashed!");
    }
    if (scene->state->status == STATUS_WON)
        scene_say(scene, &colour_good, "You won! That is every coin.");
    if (scene->state->status == STATUS_LOST) {
        scene_burst(scene, player_centre(scene), &ember);
        scene_say(scene, &colour_bad,
                  outcome.events & LAVA_BITTEN ? "Bitten! Land on its head." : "Burnt!");
    }
}

/* A whole number of pixels keeps every tile the same size. */
static int tile_size(const struct canvas *canvas, const struct map *map)
{
    struct vector wanted = {min_int(map->columns, TILES_ACROSS), min_int(map->rows, TILES_DOWN)};
    return max_int((int)lens_fitting_scale(canvas, wanted), SMALLEST_TILE);
}

static void draw_coin(const struct lens *lens, int column, int row)
{
    struct look look = lens->canvas->look;
    /* The wobble is less than a pixel, so a coin is drawn at rest. */
    struct vector centre = {column + 0.5, row + 0.4};
    if (lens->scale < DETAILED_TILE || look.ascii || look.depth == DEPTH_NONE)
        lens_label(lens, centre, "●", &coin, NULL);
    else
        lens_sprite(lens, box_around(centre, greater(0.35, 2 / lens->scale)), &large_coin, false);
}

static void draw_tile(const struct scene *scene, const struct lens *lens, int column, int row)
{
    const struct map *map = &scene->level->map;
    struct box box = {column, row, column + 1, row + 1};
    char symbol = map_at(map, column, row);
    if (symbol == '+') {
        lens_box(lens, box, &lava);
    } else if (symbol == '#') {
        lens_box(lens, box, &wall);
        box.bottom = row + 0.2;
        if (!lens->canvas->look.frugal && !strchr("#+", map_at(map, column, row - 1)))
            lens_box(lens, box, &ledge);
    } else if (lava_has_coin(scene->level->data, state_of(scene), column, row)) {
        draw_coin(lens, column, row);
    }
}

static void draw_tiles(const struct scene *scene, const struct lens *lens)
{
    const struct map *map = &scene->level->map;
    struct cells view = cells_under(lens_view(lens));
    for (int row = max_int(view.top, 0); row <= min_int(view.bottom, map->rows - 1); row++) {
        for (int column = max_int(view.left, 0); column <= min_int(view.right, map->columns - 1);
             column++)
            draw_tile(scene, lens, column, row);
    }
}

static void draw_movers(const struct scene *scene, const struct lens *lens)
{
    const struct course *course = scene->level->data;
    struct box view = lens_view(lens);
    for (int i = 0; i < course->mover_count; i++) {
        const struct mover_state *mover = &state_of(scene)->movers[i];
        struct box box = box_at(mover->position, course->movers[i].size);
        if (mover->dead || !boxes_overlap(box, view))
            continue;
        if (course->movers[i].symbol == 'M')
            lens_sprite(lens, box, lens->scale < DETAILED_TILE ? &small_monster : &large_monster,
                        mover->reversed);
        else
            lens_box(lens, box, &lava);
    }
}

static void draw_ghost(const struct scene *scene, const struct lens *lens)
{
    struct sprite sprite = lens->scale < DETAILED_TILE ? small_player : standing_player;
    sprite.colours = ghostly;
    lens_sprite(lens, box_at(scene->ghost.position, PLAYER_SIZE), &sprite, false);
}

static void draw_player(const struct scene *scene, const struct lens *lens)
{
    const struct memory *memory = (const struct memory *)&scene->memory;
    bool strides = memory->walking && scene->clock / STRIDE_TICKS % 2 &&
                   scene->state->status == STATUS_PLAYING;
    struct sprite sprite = strides ? striding_player : standing_player;
    if (lens->scale < DETAILED_TILE)
        sprite = small_player;
    if (scene->state->status == STATUS_LOST)
        sprite.colours = burnt;
    if (scene->state->status == STATUS_WON)
        lens_ring(lens, player_centre(scene), 1.5, 0, &halo);
    lens_sprite(lens, box_at(player_corner(scene), PLAYER_SIZE), &sprite, memory->faces_left);
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct map *map = &scene->level->map;
    struct vector world = {map->columns, map->rows};
    struct lens lens = scene_follow(scene, canvas, tile_size(canvas, map), (struct vector){1, 1},
                                    player_centre(scene));
    canvas_clear(canvas, &sky);
    lens_surround(&lens, world, &bedrock);
    draw_tiles(scene, &lens);
    scene_draw_bursts(scene, &lens);
    if (scene->has_ghost)
        draw_ghost(scene, &lens);
    draw_movers(scene, &lens);
    draw_player(scene, &lens);
    scene->focus_row = lens_row(&lens, player_centre(scene).y);
}

static void draw_status(const struct scene *scene, struct pen *pen)
{
    const struct course *course = scene->level->data;
    const struct lava_state *state = state_of(scene);
    pen_write(pen, &coin, "● ");
    pen_figure(pen, "Coins", "%d/%d", course->coin_count - state->coins_left, course->coin_count);
    scene_draw_time(scene, pen);
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct lava_state *state = state_of(scene);
    if (scene->state->status == STATUS_WON)
        text_format(text, size, "Every coin in %s.", scene_score(scene).text);
    else
        text_format(text, size, "You fell with %d coin%s to go.", state->coins_left,
                    text_plural(state->coins_left));
}

const struct view lava_view = {
    .themes = lava_themes,
    .accent = &accent,
    .legend = legend,
    .swatches = swatches,
    .swatch_columns = 2,
    .notice = notice,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .describe_end = describe_end,
};
