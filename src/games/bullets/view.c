/*
 * The view of Return Bullets (see view/view.h): its tables, and the messages and effects with which
 * it responds to events. The files named draw_*.c draw the picture.
 */
#include "games/bullets/view.h"

#include "base/array.h"

/* The colour with this name in art/bullets.art. */
#define COLOUR(name) (&bullets_colours[BULLETS_##name])

/*
 * The lengths of effects. A hit shuts the core's eye for WINCE_TICKS, and it then stays open for at
 * least WINCE_REST_TICKS so that it never flickers. A reflection makes the ring flash for
 * FLARE_TICKS. A destroyed core becomes a wreck after BREAK_TICKS.
 */
enum { WINCE_TICKS = 7, WINCE_REST_TICKS = 11, FLARE_TICKS = 5, BREAK_TICKS = 9 };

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
    {.sample = "◆",
     .fore = COLOUR(RETURN),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("a returned bullet")},
    {.sample = "3",
     .fore = COLOUR(PLATE_MARK),
     .back = COLOUR(LANE_PLATE),
     .meaning = N_("countdown to a bullet")},
    {.sample = "×",
     .fore = COLOUR(PLATE_MARK),
     .back = COLOUR(LANE_PLATE),
     .meaning = N_("where a slant lands")},
    {.back = COLOUR(BARRIER), .meaning = N_("the barrier")},
    {.sample = "■",
     .fore = COLOUR(RING_GUIDE),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("the ring's reach")},
    {.sample = "■■■",
     .fore = COLOUR(RING_DUE),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("raise the ring now")},
    {.sample = "▲4",
     .fore = COLOUR(GHOST),
     .back = COLOUR(SKY_TOP),
     .meaning = N_("ghost, its core at 4")},
    {0},
};

static const struct symbol_style symbol_styles[] = {
    {".", &colour_faint, COLOUR(SKY_TOP)},
    {"v/\\", COLOUR(ENEMY), COLOUR(SKY_TOP)},
    {"*Q", COLOUR(RETURN), COLOUR(SKY_TOP)},
    {"O", COLOUR(IRON_LIGHT), COLOUR(SKY_TOP)},
    {"V", &accent, COLOUR(SKY_TOP)},
    {"=", COLOUR(BARRIER), COLOUR(SKY_TOP)},
    {0},
};

/* Starts a chain of small explosions over the core, followed by one of `radius`. */
static void explode_core(struct scene *scene, struct vector core, double radius)
{
    static const struct vector places[] = {{-11, -5}, {12, 3}, {-4, 8}};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        bullets_add_blast(scene, vector_add(core, places[i]), 10, 2 * (int)i);
    bullets_add_blast(scene, core, radius, BREAK_TICKS - 3);
}

/* Shows a hit on the core: its destruction, the start of a new phase, or an ordinary hit. */
static void show_core_hit(struct scene *scene, struct bullets_memory *memory, unsigned events)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    struct vector core = bullets_core_at(scene->level, state->tick);
    if (state->core_hit_points == 0) {
        memory->wince_ends = memory->wreck_begins = scene->clock + BREAK_TICKS;
        explode_core(scene, core, 28);
    } else if (events & BULLETS_NEW_PHASE) {
        memory->wince_ends = scene->clock + WARNING_TICKS;
        explode_core(scene, core, 16);
        scene_show_message(scene, &colour_note, _("Phase %d of %d. Your ship is mended."),
                           state->phase + 1, bullets_phase_count(scene->level));
    } else if (scene->clock >= memory->wince_ends + WINCE_REST_TICKS) {
        memory->wince_ends = scene->clock + WINCE_TICKS;
        core.x += clamp((state->x - core.x) / 3, -9, 9);
        bullets_add_blast(scene, (struct vector){core.x, CORE_Y + 10}, 7, 0);
    }
}

/* Shows `text` unless `*shown` is set, and sets it. Once in an attempt is enough for a hint. */
static void show_hint_once(struct scene *scene, bool *shown, const struct colour *colour,
                           const char *text)
{
    if (!*shown)
        scene_show_message(scene, colour, "%s", text);
    *shown = true;
}

/* Shows the messages and effects for the events of one tick. */
static void after_input(struct scene *scene, input_bits input, struct outcome outcome)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    struct bullets_memory *memory = (struct bullets_memory *)&scene->memory;
    (void)input;
    if (outcome.events & BULLETS_BLOCKED)
        show_hint_once(scene, &memory->barrier_hint_shown, &colour_note,
                       _("Blocked! Reflect a bullet first."));
    if (outcome.events & BULLETS_RETURNED) {
        show_hint_once(scene, &memory->return_hint_shown, &colour_good,
                       _("Returned! The barrier is open: fire."));
        memory->flare_ends = scene->clock + FLARE_TICKS;
    }
    if (outcome.events & BULLETS_HURT) {
        bullets_add_blast(scene, bullets_ship(state), state->hit_points ? 13 : 22, 0);
        scene_show_message(scene, &colour_bad, _("Hit! %d left."), state->hit_points);
    }
    if (outcome.events & BULLETS_HIT_CORE)
        show_core_hit(scene, memory, outcome.events);
    if (outcome.events & BULLETS_CHECKPOINT)
        scene_show_message(scene, &colour_good, _("Checkpoint. Your ship is mended."));
    if (outcome.events & BULLETS_REWOUND)
        scene_show_message(scene, &colour_note, _("Back at the checkpoint. Your ship is mended."));
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct bullets_state *state = bullets_scene_state(scene);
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

/*
 * Plays a fresh state forward, for the editor, to show the row that fires at `seconds`. The ship is
 * repaired after each tick, so that any part of the timeline can be reached.
 */
static void fast_forward(const struct level *level, struct state *common, double seconds,
                         struct progress *progress)
{
    struct bullets_state *state = (struct bullets_state *)common;
    int row = (int)(seconds * TICKS_PER_SECOND / ROW_TICKS + 0.5);
    while (state->phase + 1 < bullets_phase_count(level) &&
           bullets_phase(level, state->phase + 1)->first_row <= row)
        state->core_hit_points = bullets_phase(level, state->phase++)->end_hit_points;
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
    .symbol_styles = symbol_styles,
    .editor_cell_columns = 2,
    .row_seconds = (double)ROW_TICKS / TICKS_PER_SECOND,
    .panel_columns = 20,
    .after_input = after_input,
    .draw_field = bullets_draw_field,
    .draw_status = bullets_draw_status,
    .draw_panel = bullets_draw_panel,
    .describe_end = describe_end,
    .fast_forward = fast_forward,
};
