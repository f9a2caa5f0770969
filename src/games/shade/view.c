#include <math.h>
#include <string.h>

#include "art/shade.h"
#include "base/array.h"
#include "core/view.h"
#include "games/shade/rules.h"
#include "games/shade/shadow.h"

#define FORECAST_SECONDS 2.0
#define SMALLEST_SCALE 0.4 /* below this the body is lost, so the garden scrolls instead */
#define SCROLLING_SCALE 0.5
#define ALARMING_EXPOSURE 65.0

static const struct colour accent = {.xterm = 215, YELLOW, .bold = true};
static const struct colour sunlight = {.xterm = 222, YELLOW};
static const struct colour outside = {.xterm = 233, BLACK, LAYER_SOLID, U'·'};
static const struct colour shadow = {.xterm = 60, BLUE, LAYER_FLOOR, U'░', .restless = true};
static const struct colour forecast = {.xterm = 201, MAGENTA, LAYER_SOLID, '+', .safe = 21};
static const struct colour roof = {.xterm = 167, RED, LAYER_SOLID, SOLID, .safe = 173};
static const struct colour eaves = {.xterm = 88, RED, LAYER_SOLID, SOLID, .safe = 94};
static const struct colour awning_rim = {.xterm = 37, CYAN, LAYER_FLOOR, U'░'};
static const struct colour awning = {.xterm = 23, BLUE, LAYER_SOLID, U'▒'};
static const struct colour exit_rim = {.xterm = 71, GREEN, LAYER_FLOOR, U'░', .safe = 255};
static const struct colour exit_shut = {.xterm = 22, BLUE, LAYER_SOLID, U'▒', .safe = 236};
static const struct colour exit_open = {.xterm = 34, GREEN, LAYER_SOLID, U'▒', .safe = 27};
static const struct colour paper = {
    .xterm = 231, WHITE, LAYER_ITEM, U'≡', &colour_ink, .inverse = true};
static const struct colour paper_edge = {.xterm = 137, BLACK, LAYER_FLOOR};
static const struct colour hidden = {.xterm = 123, WHITE, LAYER_PLAYER, '@', .restless = true};
static const struct colour seen = {
    .xterm = 160, BLACK, LAYER_PLAYER, '@', .safe = 16, .restless = true};
static const struct colour ghost = {.xterm = 145, MAGENTA, LAYER_ITEM, 'g'};
static const struct colour alarm = {.xterm = 160, RED, LAYER_ITEM, '*', .bold = true, .safe = 16};
static const struct colour sun_disc = {.xterm = 226, YELLOW, .bold = true};
static const struct colour sun_back = {.xterm = 166, RED, .inverse = true};
static const struct colour cool = {.xterm = 123, CYAN};

static const struct legend legend[] = {
    {NULL, NULL, &hidden, "you, in the shade"},
    {"!", &colour_strong, &seen, "you, in the sun"},
    {NULL, NULL, &ghost, "your best run"},
    {NULL, NULL, &shadow, "shadow"},
    {NULL, NULL, &roof, "building"},
    {NULL, NULL, &paper, "paper"},
    {NULL, NULL, &awning, "an awning's safe middle"},
    {"⚑", &colour_strong, &awning, "your checkpoint"},
    {"☼", &sun_disc, &sun_back, "where the sun stands"},
    {0},
};

static const struct swatch swatches[] = {
    {".", &paper_edge, &sunlight},      {"#", &eaves, &roof},
    {"@A", &colour_strong, &awning},    {"E", &colour_strong, &exit_shut},
    {"o", &colour_strong, &paper_edge}, {0},
};

struct memory {
    bool forecasting;
};

static const struct shade_state *state_of(const struct scene *scene)
{
    return (const struct shade_state *)scene->state;
}

static void notice(struct scene *scene, input_bits input, struct outcome outcome)
{
    const struct garden *garden = scene->level->data;
    const struct journey *now = &state_of(scene)->now;
    int missing = garden->count.papers - now->papers;
    (void)input;
    if (outcome.events & SHADE_REWOUND)
        scene_say(scene, &colour_note, "Back at the checkpoint.");
    if (outcome.events & SHADE_ENTERED_AWNING && now->awning != garden->exit)
        scene_say(scene, &colour_good, "Checkpoint.");
    if (outcome.events & SHADE_ENTERED_AWNING && now->awning == garden->exit && missing)
        scene_say(scene, &colour_note, "The exit needs %d more paper%s.", missing,
                  text_plural(missing));
    if (outcome.events & SHADE_TOOK_PAPER) {
        scene_burst(scene, now->position, &paper);
        if (missing)
            scene_say(scene, &colour_good, "A paper! %d to go.", missing);
        else
            scene_say(scene, &colour_good, "The last paper! Now for the exit.");
    }
    if (scene->state->status != STATUS_PLAYING)
        scene_burst(scene, now->position, scene->state->status == STATUS_WON ? &hidden : &alarm);
}

static input_bits act(struct scene *scene, const struct action *action)
{
    struct memory *memory = (struct memory *)&scene->memory;
    (void)action;
    memory->forecasting = !memory->forecasting;
    scene_say(scene, &colour_note,
              memory->forecasting ? "Outlined: the shadows 2 s from now." : "Outlines off.");
    return 0;
}

/* Marks the pixels of one line that are in shadow. `shaded` has a spare entry at each end. */
static void find_shadows(const struct garden *garden, const struct sun *sun,
                         const struct lens *lens, int y, bool shaded[CANVAS_MAX_COLUMNS + 2])
{
    int columns = lens->canvas->columns;
    struct box line = lens_view(lens);
    line.top = line.bottom = (y + 0.5 - lens->top) / lens->scale;
    struct vector origin = {(-0.5 - lens->left) / lens->scale, line.top};
    struct box casters = sun_casters(sun, line);
    memset(shaded, 0, (size_t)columns + 2);

    struct plot_walk walk = garden_walk(garden, casters);
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->blocks; i < plot[1].blocks; i++) {
            struct shadow cast = shadow_of(sun, garden->blocks[i]);
            struct interval part =
                shadow_on_line(sun, &cast, origin, (struct vector){1 / lens->scale, 0});
            int last = (int)floor(clamp(part.high, -1, columns + 1));
            for (int x = (int)ceil(clamp(part.low, 0, columns + 2)); x <= last; x++)
                shaded[x] = true;
        }
    }
}

static void draw_shadows(const struct garden *garden, const struct sun *sun,
                         const struct lens *lens)
{
    bool shaded[CANVAS_MAX_COLUMNS + 2];
    for (int y = 0; y < 2 * lens->canvas->rows; y++) {
        /* On a slow link shadows fill whole cells, which takes about a third of the bytes. */
        if (y % 2 == 0 || !lens->canvas->look.frugal)
            find_shadows(garden, sun, lens, y, shaded);
        for (int x = 0; x < lens->canvas->columns; x++) {
            if (shaded[x + 1])
                canvas_pixel(lens->canvas, x, y, &shadow);
        }
    }
}

static void draw_forecast(const struct garden *garden, double time, const struct lens *lens)
{
    struct sun sun = sun_at(garden, time + FORECAST_SECONDS);
    bool lines[3][CANVAS_MAX_COLUMNS + 2];
    find_shadows(garden, &sun, lens, -1, lines[0]);
    find_shadows(garden, &sun, lens, 0, lines[1]);
    for (int y = 0; y < 2 * lens->canvas->rows; y++) {
        const bool *above = lines[y % 3];
        const bool *here = lines[(y + 1) % 3];
        bool *below = lines[(y + 2) % 3];
        find_shadows(garden, &sun, lens, y + 1, below);
        for (int x = 1; x <= lens->canvas->columns; x++) {
            if (here[x] && !(above[x] && below[x] && here[x - 1] && here[x + 1]))
                canvas_pixel(lens->canvas, x - 1, y, &forecast);
        }
    }
}

/* The column or the row of the map that holds the middle of a pixel. */
static int cell_under(const struct lens *lens, int pixel, int origin, int cell_size)
{
    return (int)floor((pixel + 0.5 - origin) / lens->scale / cell_size);
}

static bool is_building(const struct map *map, int column, int row)
{
    return map_contains(map, column, row) && map_at(map, column, row) == '#';
}

/* A dark outline sets a building off from both sun and shadow. */
static void draw_block(const struct map *map, const struct lens *lens, struct box block)
{
    int first = lens_x(lens, block.left);
    int last = lens_x(lens, block.right);
    lens_box(lens, block, &eaves);
    for (int y = lens_y(lens, block.top), bottom = lens_y(lens, block.bottom); y <= bottom; y++) {
        int above = cell_under(lens, y - 1, lens->top, CELL_HEIGHT);
        int row = cell_under(lens, y, lens->top, CELL_HEIGHT);
        int below = cell_under(lens, y + 1, lens->top, CELL_HEIGHT);
        int left = cell_under(lens, first - 1, lens->left, CELL_WIDTH);
        int column = cell_under(lens, first, lens->left, CELL_WIDTH);
        for (int x = first; x <= last; x++) {
            int right = cell_under(lens, x + 1, lens->left, CELL_WIDTH);
            if (is_building(map, left, row) && is_building(map, right, row) &&
                is_building(map, column, above) && is_building(map, column, below))
                canvas_pixel(lens->canvas, x, y, &roof);
            left = column;
            column = right;
        }
    }
}

static void draw_awning(const struct scene *scene, const struct lens *lens, int index)
{
    const struct garden *garden = scene->level->data;
    const struct shade_state *state = state_of(scene);
    struct vector centre = garden->awnings[index].centre;
    bool is_exit = index == garden->exit;
    const struct colour *middle = &awning;
    if (is_exit)
        middle = state->now.papers == garden->count.papers ? &exit_open : &exit_shut;
    lens_disc(lens, centre, AWNING_RADIUS, is_exit ? &exit_rim : &awning_rim);
    lens_disc(lens, centre, SHELTER_RADIUS, middle);
    if (is_exit)
        lens_label(lens, centre, scene->preview ? "E" : "EXIT", &colour_strong, middle);
    if (index == state->checkpoint.awning && !scene->preview)
        lens_label(lens, (struct vector){centre.x, centre.y - 5}, "⚑", &colour_strong, middle);
}

/* A paper fills whole cells, so that its lines always show. */
static void draw_paper(const struct lens *lens, struct vector centre)
{
    int rows = max_int((int)(lens->scale * 2.6), 1);
    int columns = lens->scale < SMALLEST_SCALE ? 1 : rows + 1;
    int left = lens_x(lens, centre.x - (columns - 1) / lens->scale / 2);
    int top = lens_row(lens, centre.y - (rows - 1) / lens->scale);
    if (columns > 1)
        canvas_pixels(lens->canvas, left - 1, 2 * top - 1, columns + 2, 2 * rows + 2, &paper_edge);
    canvas_fill(lens->canvas, (struct rectangle){left, top, columns, rows}, &paper);
}

enum pass { PASS_AWNINGS, PASS_BUILDINGS, PASS_PAPERS };

static void draw_things(const struct scene *scene, const struct lens *lens, enum pass pass)
{
    const struct garden *garden = scene->level->data;
    struct box view = lens_view(lens);
    struct plot_walk walk =
        garden_walk(garden, (struct box){view.left - AWNING_RADIUS, view.top - AWNING_RADIUS,
                                         view.right + AWNING_RADIUS, view.bottom + AWNING_RADIUS});
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->awnings; pass == PASS_AWNINGS && i < plot[1].awnings; i++)
            draw_awning(scene, lens, i);
        for (int i = plot->blocks; pass == PASS_BUILDINGS && i < plot[1].blocks; i++)
            draw_block(&scene->level->map, lens, garden->blocks[i]);
        for (int i = plot->papers; pass == PASS_PAPERS && i < plot[1].papers; i++) {
            if (!bits_get(state_of(scene)->taken, i))
                draw_paper(lens, garden->papers[i]);
        }
    }
}

/* The field is its own sun dial: the sun travels round its edge. */
static void draw_sun(struct canvas *canvas, const struct sun *sun)
{
    struct vector toward = {-sun->axes[2].y, sun->axes[2].x};
    struct vector half = {(canvas->columns - 3) / 2.0, canvas->rows - 1};
    double reach =
        1 / greater(fabs(toward.x) / greater(half.x, 1), fabs(toward.y) / greater(half.y, 1));
    struct pen pen = {canvas, (int)rint(half.x + toward.x * reach),
                      (int)rint((half.y + toward.y * reach) / 2)};
    pen_chip(&pen, &sun_disc, &sun_back, " ☼ ");
}

static void draw_body(const struct scene *scene, const struct lens *lens)
{
    const struct shade_state *state = state_of(scene);
    struct vector position = vector_add(state->now.position, scene->slip);
    lens_disc(lens, position, greater(BODY_RADIUS, 1 / lens->scale),
              state->shaded ? &hidden : &seen);
    if (state->shaded || scene->preview)
        return;
    const char *cry = state->exposure < ALARMING_EXPOSURE ? "!" : "!!!";
    lens_label(lens, (struct vector){position.x, position.y - BODY_RADIUS - 2 / lens->scale},
               scene->state->status == STATUS_LOST ? "FOUND" : cry, &alarm, &paper);
}

/*
 * A slow sun is drawn in the clock's tenths of a second, which is out by half a pixel at most. Many
 * frames between those then change nothing, and cost nothing to send.
 */
static double time_shown(const struct garden *garden, double time, double scale)
{
    double pixels_a_turn = 2 * PI * garden->shadow * scale;
    return pixels_a_turn <= 10 * garden->period ? rint(time * 10) / 10 : time;
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct garden *garden = scene->level->data;
    const struct journey *now = &state_of(scene)->now;
    double scale = lens_fitting_scale(canvas, garden->size);
    if (scale < SMALLEST_SCALE && !scene->preview)
        scale = SCROLLING_SCALE;
    struct lens lens = scene_follow(scene, canvas, scale, (struct vector){CELL_WIDTH, CELL_HEIGHT},
                                    vector_add(now->position, scene->slip));
    struct sun sun = sun_at(garden, time_shown(garden, now->time, scale));
    canvas_clear(canvas, &sunlight);
    draw_shadows(garden, &sun, &lens);
    draw_things(scene, &lens, PASS_AWNINGS);
    if (((struct memory *)&scene->memory)->forecasting)
        draw_forecast(garden, now->time, &lens);
    draw_things(scene, &lens, PASS_BUILDINGS);
    lens_surround(&lens, garden->size, &outside);
    draw_sun(canvas, &sun);
    draw_things(scene, &lens, PASS_PAPERS);
    scene_draw_bursts(scene, &lens);
    if (scene->has_ghost)
        lens_disc(&lens, scene->ghost.position, BODY_RADIUS, &ghost);
    draw_body(scene, &lens);
    scene->focus_row = lens_row(&lens, now->position.y);
}

/* In a narrower row these make way for the papers and the time. */
enum { LABELLED_COLUMNS = 58, LIGHT_COLUMNS = 46 };

static void draw_status(const struct scene *scene, struct pen *pen)
{
    static const char *const dial[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
    const struct garden *garden = scene->level->data;
    const struct shade_state *state = state_of(scene);
    const struct colour *heat = state->exposure < ALARMING_EXPOSURE ? &colour_note : &colour_bad;
    if (pen->canvas->columns >= LABELLED_COLUMNS)
        pen_write(pen, &colour_dim, "Exposure ");
    pen_gauge(pen, heat, state->exposure / FULL_EXPOSURE, pen->canvas->columns / 10);
    pen->column++;
    pen_chip(pen, &colour_ink, state->shaded ? &cool : &colour_bad,
             state->shaded ? " SHADE " : "  SUN  ");
    pen->column++;
    int eighth = (int)rint((garden_shadow_angle(garden, state->now.time) + 360) / 45);
    if (pen->canvas->columns >= LIGHT_COLUMNS)
        pen_figure(pen, "Light", "%s", dial[eighth % 8]);
    pen_figure(pen, "Papers", "%d/%d", state->now.papers, garden->count.papers);
    scene_draw_time(scene, pen);
    pen_figure(pen, "In sun", "%.1f", state->now.sun_seconds);
    if (state->checkpoint.time > 0)
        pen_figure(pen, "⚑", "at %.0f", state->checkpoint.time);
    else
        pen_figure(pen, "⚑", "start");
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct journey *now = &state_of(scene)->now;
    if (scene->state->status == STATUS_WON)
        text_format(text, size, "Across in %s, with %.1f s in the sun.", scene_score(scene).text,
                    now->sun_seconds);
    else
        text_format(text, size, "Found in the sun after %s. Rewind, and wait for a shadow.",
                    scene_score(scene).text);
}

static void pose(const struct level *level, struct state *state, double seconds,
                 struct progress *progress)
{
    (void)level, (void)progress;
    ((struct shade_state *)state)->now.time = seconds;
}

static double day_length(const struct level *level)
{
    return level->settings[SETTING_PERIOD];
}

static const struct dial sun_dial = {"sun", "turn the sun back", "turn it on", 24, day_length};

const struct view shade_view = {
    .themes = shade_themes,
    .accent = &accent,
    .legend = legend,
    .swatches = swatches,
    .swatch_columns = 1,
    .notice = notice,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .describe_end = describe_end,
    .act = act,
    .pose = pose,
    .dial = &sun_dial,
};
