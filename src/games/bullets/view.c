#include "core/view.h"
#include "art/bullets.h"
#include "games/bullets/rules.h"

#define CORE ((struct vector){CORE_X, CORE_Y})
#define RING_DOTS_A_PIXEL 3.2 /* of its radius */
#define FIELD ((struct vector){FIELD_WIDTH, FIELD_HEIGHT})

enum { RING_RADIUS = 17, CORE_RADIUS = 13, FLASH_TICKS = 4, BLINK_TICKS = 3, STARS = 26 };

static const struct colour accent = {.xterm = 177, MAGENTA, .bold = true};
static const struct colour space = {.xterm = 16, BLACK};
static const struct colour star = {.xterm = 239, BLUE};
static const struct colour core_shell = {.xterm = 91, MAGENTA, LAYER_FLOOR, U'▒'};
static const struct colour core_flesh = {.xterm = 170, MAGENTA, LAYER_FLOOR, U'▒'};
static const struct colour core_eye = {.xterm = 225, WHITE, LAYER_SOLID};
static const struct colour flash = {.xterm = 231, WHITE, LAYER_FLOOR, SOLID};
static const struct colour barrier = {.xterm = 33, BLUE, LAYER_SOLID, U'═'};
static const struct colour lane = {.xterm = 88, RED, .safe = 130};
static const struct colour hull = {.xterm = 45, CYAN, LAYER_PLAYER, SOLID, .restless = true};
static const struct colour cockpit = {.xterm = 231, WHITE, LAYER_PLAYER, SOLID};
static const struct colour engine = {.xterm = 31, CYAN, LAYER_PLAYER, SOLID};
static const struct colour ring = {
    .xterm = 121, GREEN, LAYER_ITEM, 'o', .safe = 255, .restless = true};
static const struct colour ring_guide = {
    .xterm = 29, GREEN, LAYER_FLOOR, U'·', .safe = 245, .restless = true};
static const struct colour enemy = {
    .xterm = 203, RED, LAYER_DANGER, U'▼', .safe = 208, .restless = true};
static const struct colour shot = {.xterm = 123, CYAN, LAYER_ITEM, U'│', .restless = true};
static const struct colour returned = {
    .xterm = 226, YELLOW, LAYER_ITEM, U'◆', .safe = 230, .restless = true};
static const struct colour ghost = {.xterm = 103, WHITE};
static const struct colour spark = {.xterm = 229, YELLOW, LAYER_FLOOR, '+'};

static const struct legend legend[] = {
    {"▼", &enemy, &space, "the core's bullet"},
    {"│", &shot, &space, "your shot"},
    {"◆", &returned, &space, "a returned bullet"},
    {"3", &colour_bad, &space, "countdown to a bullet"},
    {NULL, NULL, &barrier, "the barrier"},
    {"·", &ring, &space, "the ring's reach"},
    {"▲4", &ghost, &space, "ghost, its core at 4"},
    {0},
};

static const struct swatch swatches[] = {
    {".", &star, &space},    {"v", &enemy, &space},       {"*", &returned, &space},
    {"/\\", &enemy, &space}, {"O", &colour_text, &space}, {"Q", &returned, &space},
    {"V", &accent, &space},  {"=", &barrier, &space},     {0},
};

static const struct colour *const ship_colours[] = {&hull, &cockpit, &engine};
static const struct sprite small_ship = {5, 4,
                                         "..0.."
                                         ".000."
                                         "00000"
                                         "0.0.0",
                                         ship_colours};
static const struct sprite large_ship = {11, 9,
                                         ".....0....."
                                         "....000...."
                                         "....010...."
                                         "...01110..."
                                         "0..00100..0"
                                         "0.0000000.0"
                                         "00000000000"
                                         "000.222.000"
                                         "0....2....0",
                                         ship_colours};

static const struct colour *const bullet_colours[] = {&enemy, &shot, &returned};
static const struct {
    struct vector size;
    struct sprite small, large;
} bullet_shapes[] = {
    [OWNER_ENEMY] = {{7, 5},
                     {3, 2, "0.0.0.", bullet_colours},
                     {5, 4,
                      "00000"
                      "00000"
                      ".000."
                      "..0..",
                      bullet_colours}},
    [OWNER_PLAYER] = {{1.5, 7}, {1, 1, "1", bullet_colours}, {1, 1, "1", bullet_colours}},
    [OWNER_REFLECTED] = {{7, 7},
                         {3, 3, ".2.2.2.2.", bullet_colours},
                         {5, 5,
                          "..2.."
                          ".2.2."
                          "2...2"
                          ".2.2."
                          "..2..",
                          bullet_colours}},
};

struct memory {
    long flash_ends;
    bool told_of_barrier;
};

static const struct bullets_state *state_of(const struct scene *scene)
{
    return (const struct bullets_state *)scene->state;
}

static void notice(struct scene *scene, input_bits input, struct outcome outcome)
{
    const struct bullets_state *state = state_of(scene);
    struct memory *memory = (struct memory *)&scene->memory;
    (void)input;
    if (outcome.events & BULLETS_BLOCKED && !memory->told_of_barrier) {
        memory->told_of_barrier = true;
        scene_say(scene, &colour_note, "Blocked! Reflect a bullet to open the barrier.");
    }
    if (outcome.events & BULLETS_RETURNED)
        scene_say(scene, &colour_good, "Returned! The barrier is open: fire.");
    if (outcome.events & BULLETS_HIT_CORE)
        memory->flash_ends = scene->clock + FLASH_TICKS;
    if (outcome.events & BULLETS_HURT) {
        scene_burst(scene, (struct vector){state->x, SHIP_Y}, &spark);
        scene_say(scene, &colour_bad, "Hit! %d left.", state->hit_points);
    }
    if (state->core_hit_points == 0)
        scene_burst(scene, CORE, &spark);
}

/* Stars are scattered by a fixed stride, so that they need no memory and never move. */
static void draw_stars(const struct lens *lens)
{
    if (lens->canvas->look.depth != DEPTH_256 || lens->canvas->look.frugal ||
        lens->canvas->look.ascii)
        return;
    for (int i = 1; i <= STARS; i++)
        lens_label(lens, (struct vector){i * i * 37 % FIELD_WIDTH, i * 47 % FIELD_HEIGHT}, "·",
                   &star, NULL);
}

static void draw_core(const struct scene *scene, const struct lens *lens)
{
    const struct bullets_state *state = state_of(scene);
    if (state->core_hit_points == 0) {
        lens_ring(lens, CORE, CORE_RADIUS, 10, &core_shell);
        return;
    }
    bool flashing = scene->clock < ((const struct memory *)&scene->memory)->flash_ends;
    char hit_points[8];
    text_format(hit_points, sizeof hit_points, "%d", state->core_hit_points);
    lens_disc(lens, CORE, CORE_RADIUS, &core_shell);
    lens_disc(lens, CORE, CORE_RADIUS * 0.65, flashing ? &flash : &core_flesh);
    lens_disc(lens, CORE, CORE_RADIUS * 0.36, &core_eye);
    if (!scene->preview)
        lens_label(lens, CORE, hit_points, &colour_ink, &core_eye);
}

/* An open barrier has drawn back to the walls, and creeps inward as its time runs out. */
static void draw_barrier(const struct bullets_state *state, const struct lens *lens)
{
    double length = CORE_X;
    if (state->open > 0)
        length = 6 + 30.0 * (OPEN_TICKS - state->open) / OPEN_TICKS;
    lens_box(lens, (struct box){0, BARRIER_Y, length, BARRIER_Y + 2}, &barrier);
    lens_box(lens, (struct box){FIELD_WIDTH - length, BARRIER_Y, FIELD_WIDTH, BARRIER_Y + 2},
             &barrier);
}

/* Keeps the outermost lanes, which lie on the field's edge, in sight. */
static double visible_lane(const struct lens *lens, double x)
{
    return clamp(x, 1 / lens->scale, FIELD_WIDTH - 1 / lens->scale);
}

static void draw_warnings(const struct bullets_state *state, const struct lens *lens)
{
    /* Backward, so that of two in one lane the sooner shows. */
    for (int i = state->warning_count - 1; i >= 0; i--) {
        const struct lane_warning *warning = &state->warnings[i];
        double x = visible_lane(lens, warning->lane);
        int top = lens_row(lens, BARRIER_Y + 2) + 1;
        for (int row = top + 2; row <= lens_row(lens, SHIP_Y); row += 3)
            canvas_put(lens->canvas, lens_x(lens, x), row, U'│', &lane, NULL);
        long count = min_int((int)(warning->fire_tick - state->tick) / ROW_TICKS + 1, 3);
        canvas_put(lens->canvas, lens_x(lens, x), top, (uint32_t)('0' + count), &colour_bad, NULL);
    }
}

static struct box box_centred(struct vector centre, struct vector size)
{
    return box_at(vector_subtract(centre, vector_scale(size, 0.5)), size);
}

static void draw_bullet(const struct bullet *bullet, const struct lens *lens)
{
    struct vector centre = {visible_lane(lens, bullet->position.x), bullet->position.y};
    struct look look = lens->canvas->look;
    const struct colour *colour = bullet_colours[bullet->owner];
    if (look.ascii || look.depth == DEPTH_NONE || lens->scale < 0.3) {
        canvas_put(lens->canvas, lens_x(lens, centre.x), lens_row(lens, centre.y), colour->texture,
                   colour, NULL);
        return;
    }
    struct vector size = bullet_shapes[bullet->owner].size;
    bool large = lens->scale > 0.64;
    lens_sprite(lens, box_centred(centre, size),
                large ? &bullet_shapes[bullet->owner].large : &bullet_shapes[bullet->owner].small,
                false);
}

static bool bullet_is_near(const struct bullets_state *state)
{
    for (int i = 0; i < state->bullet_count; i++) {
        const struct bullet *bullet = &state->bullets[i];
        if (bullet->owner == OWNER_ENEMY &&
            vector_within(bullet->position, (struct vector){state->x, SHIP_Y}, 2.5 * RING_REACH))
            return true;
    }
    return false;
}

static void draw_ship(const struct scene *scene, const struct lens *lens)
{
    const struct bullets_state *state = state_of(scene);
    const struct bullets_state *settled = (const struct bullets_state *)scene->settled;
    struct vector centre = {state->x + scene->slip.x, SHIP_Y};
    if (state->hit_points == 0) {
        lens_label(lens, centre, "× × ×", &colour_bad, NULL);
        return;
    }
    if (state->ring > 0)
        lens_ring(lens, centre, RING_RADIUS, (int)(RING_DOTS_A_PIXEL * RING_RADIUS * lens->scale),
                  &ring);
    else if (state->charge > 0 && state->cooldown == 0 && bullet_is_near(state))
        lens_ring(lens, centre, RING_RADIUS, 8, &ring_guide);
    if (settled->invulnerable / BLINK_TICKS % 2 == 0 || scene->state->status != STATUS_PLAYING)
        lens_sprite(lens, box_centred(centre, (struct vector){14, 11.5}),
                    lens->scale > 0.64 ? &large_ship : &small_ship, false);
}

static void draw_ghost(const struct scene *scene, const struct lens *lens)
{
    char label[16];
    text_format(label, sizeof label, "▲%d", scene->ghost.figure);
    lens_label(lens, (struct vector){scene->ghost.position.x, FIELD_HEIGHT - 5}, label, &ghost,
               NULL);
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct bullets_state *state = state_of(scene);
    struct lens lens =
        lens_follow(canvas, &scene->camera, lens_fitting_scale(canvas, FIELD), FIELD, CORE);
    scene->lens = lens;
    canvas_clear(canvas, &space);
    draw_stars(&lens);
    draw_warnings(state, &lens);
    draw_core(scene, &lens);
    draw_barrier(state, &lens);
    scene_draw_bursts(scene, &lens);
    if (scene->has_ghost)
        draw_ghost(scene, &lens);
    draw_ship(scene, &lens);
    for (int i = 0; i < state->bullet_count; i++)
        draw_bullet(&state->bullets[i], &lens);
    lens_surround(&lens, FIELD, &colour_page);
    scene->focus_row = lens_row(&lens, SHIP_Y);
}

/* Writes a label with its value at the right, and returns a pen for the row below. */
static struct pen heading(struct pen *pen, const char *label, const struct colour *colour,
                          const char *value)
{
    struct pen line = *pen;
    pen_write(&line, &colour_dim, label);
    line.column = pen->canvas->columns - text_width(pen->canvas, value);
    pen_write(&line, colour, value);
    pen->row += 3;
    return (struct pen){pen->canvas, pen->column, line.row + 1};
}

static void draw_pips(struct pen pen, const struct colour *colour, const char *pip, int count,
                      int most)
{
    for (int i = 0; i < most; i++)
        pen_format(&pen, i < count ? colour : &colour_faint, "%s ", i < count ? pip : "·");
}

struct ring_report {
    const char *word;
    const struct colour *colour, *gauge;
    double share;
};

static struct ring_report report_ring(const struct scene *scene)
{
    const struct bullets_state *state = state_of(scene);
    if (state->ring > 0)
        return (struct ring_report){"UP", &colour_good, &ring,
                                    state->ring / scene->level->settings[SETTING_RING]};
    if (state->cooldown > 0)
        return (struct ring_report){"cooling", &colour_note, &colour_note,
                                    1 - (double)state->cooldown / COOLDOWN_TICKS};
    if (state->charge > 0)
        return (struct ring_report){"ready", &colour_good, &ring, 1};
    return (struct ring_report){"no charge", &colour_bad, &ring, 0};
}

static void draw_status(const struct scene *scene, struct pen *pen)
{
    const struct bullets_state *state = state_of(scene);
    struct ring_report report = report_ring(scene);
    draw_pips(*pen, &enemy, "♥", ((const struct bullets_state *)scene->settled)->hit_points,
              FULL_HIT_POINTS);
    pen->column += 2 * FULL_HIT_POINTS;
    draw_pips(*pen, &ring, "●", state->charge, FULL_CHARGE);
    pen->column += 2 * FULL_CHARGE;
    pen_format(pen, report.colour, "%-10s", report.word);
    pen_figure(pen, "Core", "%d", state->core_hit_points);
    pen_format(pen, state->open ? &colour_good : &colour_text, "%-8s",
               state->open ? "OPEN" : "closed");
    scene_draw_time(scene, pen);
}

static void draw_panel(const struct scene *scene, struct pen *pen)
{
    const struct bullets_state *state = state_of(scene);
    int columns = pen->canvas->columns - pen->column;
    int full = (int)scene->level->settings[SETTING_CORE];
    int hit_points = ((const struct bullets_state *)scene->settled)->hit_points;
    char value[16];

    text_format(value, sizeof value, "%d/%d", state->core_hit_points, full);
    struct pen below = heading(pen, "Core", &colour_text, value);
    pen_gauge(&below, &core_flesh, (double)state->core_hit_points / full, columns);

    below = heading(pen, "Barrier", state->open ? &colour_good : &colour_text,
                    state->open ? "OPEN" : "closed");
    pen_gauge(&below, &barrier, (double)state->open / OPEN_TICKS, columns);

    text_format(value, sizeof value, "%d/%d", hit_points, FULL_HIT_POINTS);
    draw_pips(heading(pen, "Ship", &colour_text, value), &enemy, "♥", hit_points, FULL_HIT_POINTS);

    struct ring_report report = report_ring(scene);
    below = heading(pen, "Ring", report.colour, report.word);
    pen_gauge(&below, report.gauge, report.share, columns);

    text_format(value, sizeof value, "%d/%d", state->charge, FULL_CHARGE);
    below = heading(pen, "Charges", &colour_text, value);
    draw_pips(below, &ring, "●", state->charge, FULL_CHARGE);
    below.column += 2 * FULL_CHARGE;
    if (state->charge < FULL_CHARGE)
        pen_gauge(&below, &ring, (double)((state->tick - 1) % CHARGE_TICKS) / CHARGE_TICKS,
                  columns - 2 * FULL_CHARGE);

    below = *pen;
    scene_draw_time(scene, &below);
    pen->row += 2;
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct bullets_state *state = state_of(scene);
    if (scene->state->status == STATUS_WON)
        text_format(text, size, "The core fell in %s, with %d of your %d hit points left.",
                    scene_score(scene).text, state->hit_points, FULL_HIT_POINTS);
    else
        text_format(text, size,
                    "Shot down, with the core at %d. Reflect just before a bullet reaches you.",
                    state->core_hit_points);
}

/* The ship is mended after each tick, so that the whole timeline can be seen. */
static void pose(const struct level *level, struct state *common, double seconds,
                 struct progress *progress)
{
    struct bullets_state *state = (struct bullets_state *)common;
    /* A second after a row has fired, its shots are in full view. */
    double ticks = (seconds + 1) * TICKS_PER_SECOND;
    while (state->tick < ticks && progress_report(progress, state->tick, (long)ticks)) {
        bullets_step(level, common, 0);
        state->hit_points = FULL_HIT_POINTS;
        state->invulnerable = 0;
    }
}

const struct view bullets_view = {
    .themes = bullets_themes,
    .accent = &accent,
    .legend = legend,
    .swatches = swatches,
    .swatch_columns = 2,
    .row_seconds = (double)ROW_TICKS / TICKS_PER_SECOND,
    .panel_columns = 20,
    .notice = notice,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .draw_panel = draw_panel,
    .describe_end = describe_end,
    .pose = pose,
};
