/*
 * The view of Shade Chase (see view/view.h): its messages, its status row, and the order in which
 * the parts of the picture are drawn.
 */
#include <math.h>

#include "art/shade.h"
#include "base/array.h"
#include "games/shade/figures.h"
#include "games/shade/light.h"
#include "games/shade/rules.h"
#include "games/shade/scenery.h"
#include "games/shade/shapes.h"
#include "view/view.h"

/* How far ahead the outline of the shadows looks. */
#define FORECAST_SECONDS 2.0

/*
 * Below SMALLEST_SCALE the player would be too small to see, so a garden that does not fit is drawn
 * at SCROLLING_SCALE and scrolls.
 */
#define SMALLEST_SCALE 0.4
#define SCROLLING_SCALE 0.5

/* From this exposure on, the view warns the player. */
#define ALARMING_EXPOSURE 65.0

/* The colour with this name in art/shade.art. */
#define COLOUR(name) (&shade_colours[SHADE_##name])

static const struct colour accent = {.xterm = 215, YELLOW, .bold = true};
static const struct colour shade_colour = {.xterm = 123, CYAN};

static const struct legend legend[] = {
    {.back = COLOUR(COAT), .meaning = N_("you, in the shade")},
    {.sample = "!",
     .fore = &colour_strong,
     .back = COLOUR(COAT_SEEN),
     .meaning = N_("you, in the sun")},
    {.back = COLOUR(GHOST), .meaning = N_("your best run")},
    {.back = COLOUR(SHADOW), .meaning = N_("shadow")},
    {.sample = "►",
     .fore = COLOUR(DRIFT),
     .back = COLOUR(CLOUD),
     .meaning = N_("a cloud, and its drift")},
    {.back = COLOUR(WATER), .meaning = N_("pond")},
    {.back = COLOUR(PAPER), .meaning = N_("paper")},
    {.back = COLOUR(AWNING), .meaning = N_("a striped awning")},
    {.sample = "⚑",
     .fore = &colour_strong,
     .back = COLOUR(UNDER),
     .meaning = N_("your checkpoint")},
    {.back = COLOUR(SIGHT), .meaning = N_("what a gardener sees")},
    {.back = COLOUR(SUN), .meaning = N_("where the sun stands")},
    {0},
};

static const struct symbol_style symbol_styles[] = {
    {".", COLOUR(TUFT), COLOUR(LAWN)},
    {"#", COLOUR(ROOF_DARK), COLOUR(ROOF)},
    {"@A", &colour_strong, COLOUR(AWNING)},
    {"E", &colour_strong, COLOUR(EXIT_OPEN)},
    {"o", COLOUR(SCRIPT), COLOUR(PAPER_PLAIN)},
    {"%", COLOUR(HEDGE_LIT), COLOUR(HEDGE)},
    {"~", COLOUR(RIPPLE), COLOUR(WATER)},
    {CLOUD_SYMBOLS, COLOUR(DRIFT), COLOUR(CLOUD)},
    {":", COLOUR(PAPER_EDGE), COLOUR(PATH)},
    {"G", &colour_dark_text, COLOUR(SIGHT)},
    {0},
};

/* What the view keeps in the scene's `memory` between frames. */
struct shade_memory {
    bool forecasting;   /* the future shadows are outlined */
    input_bits walking; /* the latest input */
};

static const struct shade_state *state_of(const struct scene *scene)
{
    return (const struct shade_state *)scene->state;
}

/* Shows the messages and sparks for the events of one tick. */
static void after_input(struct scene *scene, input_bits input, struct outcome outcome)
{
    const struct garden *garden = scene->level->data;
    const struct rewindable_state *now = &state_of(scene)->now;
    int missing = garden->count.papers - now->papers;
    ((struct shade_memory *)&scene->memory)->walking = input;
    if (outcome.events & SHADE_REWOUND)
        scene_show_message(scene, &colour_note, _("Back at the checkpoint."));
    if (outcome.events & SHADE_ENTERED_AWNING && now->awning != garden->exit)
        scene_show_message(scene, &colour_good, _("Checkpoint."));
    if (outcome.events & SHADE_ENTERED_AWNING && now->awning == garden->exit && missing)
        scene_show_message(scene, &colour_note,
                           ngettext("The exit needs %d more paper.",
                                    "The exit needs %d more papers.", (unsigned long)missing),
                           missing);
    if (outcome.events & SHADE_TOOK_PAPER) {
        scene_spark(scene, now->position, SHADE_PAPER_PLAIN);
        if (missing)
            scene_show_message(scene, &colour_good, _("A paper! %d to go."), missing);
        else
            scene_show_message(scene, &colour_good, _("The last paper! Now for the exit."));
    }
    if (scene->state->status != STATUS_PLAYING)
        scene_spark(scene, now->position,
                    scene->state->status == STATUS_WON ? SHADE_SUN : SHADE_ALARM);
}

/* Switches the outline of the future shadows on or off, which is the view's only action. */
static input_bits act(struct scene *scene, const struct action *action)
{
    struct shade_memory *memory = (struct shade_memory *)&scene->memory;
    (void)action;
    memory->forecasting = !memory->forecasting;
    scene_show_message(scene, &colour_note,
                       memory->forecasting ? _("Outlined: the shadows 2 s from now.")
                                           : _("Outlines off."));
    return 0;
}

/* Writes text over the picture, unless that would hide a person or a paper. */
static void draw_label(const struct viewport *viewport, struct vector centre, const char *text,
                       const struct colour *fore, const struct colour *back)
{
    int reach = text_width(viewport->canvas, text) / 2;
    for (int column = viewport_x(viewport, centre.x) - reach;
         column <= viewport_x(viewport, centre.x) + reach; column++) {
        const struct cell *cell =
            canvas_cell(viewport->canvas, column, viewport_row(viewport, centre.y));
        if (cell && cell_shows_item(cell))
            return;
    }
    viewport_label(viewport, centre, text, fore, back);
}

/* Labels the exit and the checkpoint, and writes a warning above a player in the sun. */
static void draw_labels(const struct scene *scene, const struct viewport *viewport)
{
    const struct garden *garden = scene->level->data;
    const struct shade_state *state = state_of(scene);
    struct vector flag = garden->awnings[state->checkpoint.awning].centre;
    struct vector head = vector_add(state->now.position, scene->correction_offset);
    bool alarming = state->watched || state->exposure >= ALARMING_EXPOSURE;
    draw_label(viewport, garden->awnings[garden->exit].centre, scene->preview ? "E" : _("EXIT"),
               &colour_strong, scene_colour(scene, SHADE_EXIT));
    if (scene->preview)
        return;
    draw_label(viewport, (struct vector){flag.x, flag.y - 7}, "⚑", &colour_strong,
               scene_colour(scene, SHADE_UNDER));
    /* With colours the sprite itself shows sunlight, so the warning is kept for danger. */
    if (state->shaded || (!alarming && viewport->canvas->look.depth != DEPTH_NONE))
        return;
    head.y -= FIGURE_HALF_HEIGHT + 2 / viewport->scale;
    draw_label(viewport, head,
               scene->state->status == STATUS_LOST ? _("FOUND")
               : alarming                          ? "!!!"
                                                   : "!",
               scene_colour(scene, SHADE_ALARM), scene_colour(scene, SHADE_PAPER_PLAIN));
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct garden *garden = scene->level->data;
    const struct rewindable_state *now = &state_of(scene)->now;
    const struct shade_memory *memory = (const struct shade_memory *)&scene->memory;
    double scale = viewport_fitting_scale(canvas, garden->size);
    if (scale < SMALLEST_SCALE && !scene->preview)
        scale = SCROLLING_SCALE;
    struct viewport viewport =
        scene_follow(scene, canvas, scale, (struct vector){CELL_WIDTH, CELL_HEIGHT},
                     vector_add(now->position, scene->correction_offset));
    struct picture picture = picture_begin(canvas, scene->theme, &viewport);
    double angle = garden_shadow_angle(garden, now->time);
    scenery_draw(scene, &picture, angle);
    light_draw_shade(&picture, scene->level, now->time);
    if (memory->forecasting)
        light_draw_outline(&picture, scene->level,
                           light_time_shown(&picture, now->time, 0) + FORECAST_SECONDS);
    light_draw_sun(&picture, angle);
    figures_draw_gardeners(scene, &picture);
    scene_draw_sparks(scene, &picture);
    figures_draw_papers(scene, &picture);
    figures_draw_player(scene, &picture,
                        scene->state->status == STATUS_PLAYING ? memory->walking : 0);
    if (scene->numbers_session)
        shade_draw_shapes(scene, &picture);
    picture_show(&picture);
    light_write_drift(&picture, &viewport, scene->level, now->time);
    scene_draw_labels(scene, &viewport, (struct vector){0, -2 * FIGURE_HALF_HEIGHT});
    draw_labels(scene, &viewport);
    scene->focus_row = viewport_row(&viewport, now->position.y);
}

/* A status row narrower than this drops the gauge's label, to fit the papers and the time. */
enum { LABELLED_COLUMNS = 58 };

static void draw_status(const struct scene *scene, struct pen *pen)
{
    static const char *const arrows[] = {"→", "↘", "↓", "↙", "←", "↖", "↑", "↗"};
    const struct garden *garden = scene->level->data;
    const struct shade_state *state = state_of(scene);
    const struct colour *gauge_colour =
        state->exposure < ALARMING_EXPOSURE ? &colour_note : &colour_bad;
    if (pen->canvas->columns >= LABELLED_COLUMNS)
        pen_format(pen, &colour_dim, "%s ", _("Exposure"));
    pen_gauge(pen, gauge_colour, state->exposure / FULL_EXPOSURE, pen->canvas->columns / 10);
    pen->column++;
    /* Translators: give these three one width, so that the row stays put. */
    pen_write_on(pen, &colour_dark_text, state->shaded ? &shade_colour : &colour_bad,
                 state->shaded    ? _(" SHADE ")
                 : state->watched ? _(" SEEN! ")
                                  : _("  SUN  "));
    pen->column++;
    int eighth = (int)rint((garden_shadow_angle(garden, state->now.time) + 360) / 45);
    pen_labelled_value(pen, _("Papers"), "%d/%d", state->now.papers, garden->count.papers);
    scene_draw_time(scene, pen);
    pen_labelled_value(pen, _("In sun"), "%.*f", !pen->canvas->look.lean, state->now.sun_seconds);
    if (scene->state->status == STATUS_WON)
        return;
    if (state->checkpoint.time > 0)
        pen_labelled_value(pen, _("Rewind to"), _("%.0f s"), state->checkpoint.time);
    else
        pen_labelled_value(pen, _("Rewind to"), "%s", C_("rewind to", "start"));
    pen_labelled_value(pen, _("Shadows"), "%s", arrows[eighth % 8]);
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct rewindable_state *now = &state_of(scene)->now;
    if (scene->state->status == STATUS_WON)
        text_format(text, size, _("Across in %s, with %.1f s in the sun."), scene_score(scene).text,
                    now->sun_seconds);
    else if (state_of(scene)->watched)
        text_format(text, size, _("Seen by a gardener after %s. Rewind, and let him pass."),
                    scene_score(scene).text);
    else
        text_format(text, size,
                    _("Found in the sun after %s. Rewind, and rest in the shadows on your way."),
                    scene_score(scene).text);
}

/* Sets the clock for the editor, which moves the sun, the clouds and the gardeners. */
static void fast_forward(const struct level *level, struct state *state, double seconds,
                         struct progress *progress)
{
    (void)level, (void)progress;
    ((struct shade_state *)state)->now.time = seconds;
}

static double day_length(const struct level *level)
{
    return level->settings[SETTING_PERIOD];
}

static const struct time_cycle sun_time_cycle = {.name = N_("sun"),
                                                 .back_help = N_("turn the sun back"),
                                                 .forward_help = N_("turn it on"),
                                                 .steps = 24,
                                                 .period = day_length};

const struct view shade_view = {
    .accent = &accent,
    .legend = legend,
    .symbol_styles = symbol_styles,
    .editor_cell_columns = 1,
    .after_input = after_input,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .describe_end = describe_end,
    .act = act,
    .fast_forward = fast_forward,
    .time_cycle = &sun_time_cycle,
};
