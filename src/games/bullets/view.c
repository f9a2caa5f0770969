/* The view's tables, and what it makes of each event. The draw_ files make the picture. */
#include "games/bullets/view.h"

#include "base/array.h"

#define COLOUR(name) (&bullets_colours[BULLETS_##name])

/* The core's eye stays open for a while between winces, so that it never flickers. */
enum { WINCE_TICKS = 7, WINCE_REST_TICKS = 11, CATCH_TICKS = 5, BREAK_TICKS = 9 };

static const struct colour accent = {.xterm = 177, MAGENTA, .bold = true};

static const struct legend legend[] = {
    {.sample = "▼",
     .fore = COLOUR(ENEMY),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("the core's bullet")},
    {.sample = "O",
     .fore = COLOUR(IRON_LIGHT),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("a heavy shot: dodge")},
    {.sample = "│", .fore = COLOUR(SHOT), .back = COLOUR(SKY_TOP), .meaning = N_("your shot")},
    {.sample = "◆",
     .fore = COLOUR(RETURN),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("a returned bullet")},
    {.sample = "3",
     .fore = &colour_bad,
     .back = COLOUR(SKY_TOP),
     .meaning = N_("countdown to a bullet")},
    {.sample = "×",
     .fore = COLOUR(LANE),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("where a slant lands")},
    {.back = COLOUR(BARRIER), .meaning = N_("the barrier")},
    {.sample = "·",
     .fore = COLOUR(RING),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("the ring's reach")},
    {.sample = "▲4",
     .fore = COLOUR(GHOST),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("ghost, its core at 4")},
    {0},
};

static const struct swatch swatches[] = {
    {".", &colour_faint, COLOUR(SKY_TOP)},
    {"v/\\", COLOUR(ENEMY), COLOUR(SKY_TOP)},
    {"*Q", COLOUR(RETURN), COLOUR(SKY_TOP)},
    {"O", COLOUR(IRON_LIGHT), COLOUR(SKY_TOP)},
    {"V", &accent, COLOUR(SKY_TOP)},
    {"=", COLOUR(BARRIER), COLOUR(SKY_TOP)},
    {0},
};

/* A chain of explosions over the core, and then one that is `radius` large. */
static void shatter(struct scene *scene, struct vector core, double radius)
{
    static const struct vector places[] = {{-11, -5}, {12, 3}, {-4, 8}};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        bullets_blast(scene, vector_add(core, places[i]), 10, 2 * (int)i);
    bullets_blast(scene, core, radius, BREAK_TICKS - 3);
}

static void notice_core(struct scene *scene, struct bullets_memory *memory, unsigned events)
{
    const struct bullets_state *state = bullets_shown(scene);
    struct vector core = bullets_core_at(scene->level, state->tick);
    if (state->core_hit_points == 0) {
        memory->wince_ends = memory->breaks = scene->clock + BREAK_TICKS;
        shatter(scene, core, 28);
    } else if (events & BULLETS_NEW_PHASE) {
        memory->wince_ends = scene->clock + WARNING_TICKS;
        shatter(scene, core, 16);
        scene_say(scene, &colour_note, _("Phase %d of %d. Your ship is mended."), state->phase + 1,
                  bullets_phase_count(scene->level));
    } else if (scene->clock >= memory->wince_ends + WINCE_REST_TICKS) {
        memory->wince_ends = scene->clock + WINCE_TICKS;
        core.x += clamp((state->x - core.x) / 3, -9, 9);
        bullets_blast(scene, (struct vector){core.x, CORE_Y + 10}, 7, 0);
    }
}

/* A lesson is given once in an attempt; after that the picture tells it. */
static void teach(struct scene *scene, bool *told, const struct colour *colour, const char *text)
{
    if (!*told)
        scene_say(scene, colour, "%s", text);
    *told = true;
}

static void notice(struct scene *scene, input_bits input, struct outcome outcome)
{
    const struct bullets_state *state = bullets_shown(scene);
    struct bullets_memory *memory = (struct bullets_memory *)&scene->memory;
    (void)input;
    if (outcome.events & BULLETS_BLOCKED)
        teach(scene, &memory->told_of_barrier, &colour_note,
              _("Blocked! Reflect a bullet to open the barrier."));
    if (outcome.events & BULLETS_RETURNED) {
        teach(scene, &memory->told_of_return, &colour_good,
              _("Returned! The barrier is open: fire."));
        memory->catch_ends = scene->clock + CATCH_TICKS;
    }
    if (outcome.events & BULLETS_HURT) {
        bullets_blast(scene, (struct vector){state->x, SHIP_Y}, state->hit_points ? 13 : 22, 0);
        scene_say(scene, &colour_bad, _("Hit! %d left."), state->hit_points);
    }
    if (outcome.events & BULLETS_HIT_CORE)
        notice_core(scene, memory, outcome.events);
    if (outcome.events & BULLETS_CHECKPOINT)
        scene_say(scene, &colour_good, _("Checkpoint. Your ship is mended."));
    if (outcome.events & BULLETS_REWOUND)
        scene_say(scene, &colour_note, _("Back at the checkpoint. Your ship is mended."));
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct bullets_state *state = bullets_shown(scene);
    if (scene->state->status == STATUS_WON)
        text_format(text, size, _("The core fell in %s, with %d of your %d hit points left."),
                    scene_score(scene).text, state->hit_points, FULL_HIT_POINTS);
    else if (state->checkpoint > 0)
        text_format(text, size, _("Shot down, with the core at %d. Rewind to go on from %d."),
                    state->core_hit_points, state->checkpoint);
    else
        text_format(text, size,
                    _("Shot down, with the core at %d. Reflect just before a bullet reaches you."),
                    state->core_hit_points);
}

/* The ship is mended after each tick, so that the whole timeline can be seen. */
static void pose(const struct level *level, struct state *common, double seconds,
                 struct progress *progress)
{
    struct bullets_state *state = (struct bullets_state *)common;
    int row = (int)(seconds * TICKS_PER_SECOND / ROW_TICKS + 0.5);
    while (state->phase + 1 < bullets_phase_count(level) &&
           bullets_phase(level, state->phase + 1)->first_row <= row)
        state->core_hit_points = bullets_phase(level, state->phase++)->last_hit_points;
    state->tick = state->phase_began = bullets_phase(level, state->phase)->first_row * ROW_TICKS;
    /* A second after a row has fired, its shots are in full view. */
    double ticks = (seconds + 1) * TICKS_PER_SECOND;
    while (state->tick < ticks && progress_report(progress, state->tick, (long)ticks)) {
        bullets_step(level, common, 0);
        state->hit_points = FULL_HIT_POINTS;
        state->invulnerable = 0;
    }
}

const struct view bullets_view = {
    .accent = &accent,
    .legend = legend,
    .swatches = swatches,
    .swatch_columns = 2,
    .row_seconds = (double)ROW_TICKS / TICKS_PER_SECOND,
    .panel_columns = 20,
    .notice = notice,
    .draw_field = bullets_draw_field,
    .draw_status = bullets_draw_status,
    .draw_panel = bullets_draw_panel,
    .describe_end = describe_end,
    .pose = pose,
};
