/* The tables that describe Shade Chase to the rest of the program; see core/game.h. */
#include "art/shade.h"
#include "games/shade/rules.h"
#include "view/shown_number.h"

static const struct symbol symbols[] = {
    {.characters = ".", .name = N_("ground"), .rule = SYMBOL_ANY},
    {.characters = "#", .name = N_("building"), .rule = SYMBOL_ANY},
    {.characters = "@", .name = N_("start"), .rule = SYMBOL_ONE},
    {.characters = "A",
     .name = N_("awning"),
     .introduction = N_("An awning empties the gauge, and becomes your checkpoint."),
     .rule = SYMBOL_ANY,
     .limit = MAX_AWNINGS},
    {.characters = "E", .name = N_("exit"), .rule = SYMBOL_ONE},
    {.characters = "o", .name = N_("paper"), .rule = SYMBOL_ANY, .limit = MAX_PAPERS},
    {.characters = "%",
     .name = N_("hedge"),
     .introduction = N_("A hedge bars the way and casts a shadow."),
     .rule = SYMBOL_ANY,
     .help = N_("bars the way and casts a shadow, as a building does")},
    {.characters = "~",
     .name = N_("pond"),
     .introduction = N_("A pond bars the way and gives no shade."),
     .rule = SYMBOL_ANY,
     .help = N_("bars the way, and casts no shadow")},
    {.characters = CLOUD_SYMBOLS,
     .name = N_("cloud"),
     .introduction = N_("A cloud's shade drifts across the garden, and comes round again."),
     .rule = SYMBOL_ANY,
     .help = N_("shade that drifts the way it points, and comes round again")},
    {.characters = ":",
     .name = N_("path"),
     .rule = SYMBOL_ANY,
     .help = N_("ground that a gardener follows")},
    {.characters = "G",
     .name = N_("gardener"),
     .introduction = N_("In the sun near a gardener, the gauge fills in half a second."),
     .rule = SYMBOL_ANY,
     .limit = MAX_GARDENERS,
     .help = N_("walks the path beside him, and sees what is in the sun")},
    {0},
};

static const struct setting settings[] = {
    [SETTING_ANGLE] = {.name = "angle",
                       .help = N_(
                           "where shadows point at the start, in degrees clockwise from the right"),
                       .initial = 45,
                       .low = -360,
                       .high = 360},
    [SETTING_PERIOD] = {.name = "period",
                        .help = N_("seconds for a full turn of the sun; 0 holds it still"),
                        .initial = 24,
                        .low = 1,
                        .high = 3600,
                        .allows_zero = true},
    [SETTING_SHADOW] = {.name = "shadow",
                        .help = N_("the length of the shadows; a column is 2, and a row 4"),
                        .initial = 36,
                        .low = 0,
                        .high = MAX_SHADOW},
    [SETTING_WIND] = {.name = "wind",
                      .help = N_("how far clouds drift in a second; you walk 28"),
                      .initial = 10,
                      .low = 0,
                      .high = 60},
    [SETTING_PACE] = {.name = "pace",
                      .help = N_("how far gardeners walk in a second; you walk 28"),
                      .initial = 12,
                      .low = 0,
                      .high = 60},
    [SETTING_SIGHT] = {.name = "sight",
                       .help = N_("how far gardeners see; a column is 2, and a row 4"),
                       .initial = 20,
                       .low = 4,
                       .high = 100},
    [SETTING_EXPOSURE] = {.name = "exposure",
                          .help = N_("0 for practice, where the sun does no harm; otherwise 1"),
                          .initial = 1,
                          .low = 0,
                          .high = 1,
                          .is_integer = true},
    {0},
};

static const struct action actions[] = {
    {.name = "left",
     .kind = ACTION_DIRECTION,
     .input = INPUT_LEFT,
     .keys = {KEY_LEFT, 'a'},
     .label = N_("move"),
     .help = N_("move")},
    {.name = "right",
     .kind = ACTION_DIRECTION,
     .input = INPUT_RIGHT,
     .keys = {KEY_RIGHT, 'd'},
     .label = N_("move"),
     .help = N_("move")},
    {.name = "up",
     .kind = ACTION_DIRECTION,
     .input = INPUT_UP,
     .keys = {KEY_UP, 'w'},
     .label = N_("move"),
     .help = N_("move")},
    {.name = "down",
     .kind = ACTION_DIRECTION,
     .input = INPUT_DOWN,
     .keys = {KEY_DOWN, 's'},
     .label = N_("move"),
     .help = N_("move")},
    {.name = "up-left",
     .kind = ACTION_DIAGONAL,
     .input = INPUT_UP | INPUT_LEFT,
     .keys = {KEY_HOME},
     .help = N_("diagonals")},
    {.name = "up-right",
     .kind = ACTION_DIAGONAL,
     .input = INPUT_UP | INPUT_RIGHT,
     .keys = {KEY_PAGE_UP},
     .help = N_("diagonals")},
    {.name = "down-left",
     .kind = ACTION_DIAGONAL,
     .input = INPUT_DOWN | INPUT_LEFT,
     .keys = {KEY_END},
     .help = N_("diagonals")},
    {.name = "down-right",
     .kind = ACTION_DIAGONAL,
     .input = INPUT_DOWN | INPUT_RIGHT,
     .keys = {KEY_PAGE_DOWN},
     .help = N_("diagonals")},
    {.name = "stop",
     .kind = ACTION_STOP,
     .keys = {'x', KEY_CENTRE},
     .label = N_("stop"),
     .help = N_("stop")},
    {.name = "run",
     .kind = ACTION_TOGGLE,
     .input = SHADE_RUN,
     .keys = {KEY_SPACE},
     .label = N_("run"),
     .help = N_("run")},
    {.name = "rewind",
     .kind = ACTION_REWIND,
     .input = SHADE_REWIND,
     .keys = {'z'},
     .label = N_("rewind"),
     .help = N_("back to the checkpoint")},
    {.name = "forecast",
     .kind = ACTION_VIEW,
     .keys = {'h'},
     .label = N_("shadows"),
     .help = N_("the shadows 2 s from now")},
    {0},
};

static const struct event_name events[] = {
    {"paper", SHADE_TOOK_PAPER},
    {"checkpoint", SHADE_ENTERED_AWNING},
    {"rewind", SHADE_REWOUND},
    {0},
};

static double speed(const struct level *level, const struct state *state, input_bits input)
{
    (void)level, (void)state;
    return shade_speed(input);
}

static const struct shown_number shown_numbers[] = {
    {N_("Time"), SHOWN_NUMBER_OF(struct shade_state, now.time)},
    {N_("Exposure"), SHOWN_NUMBER_OF(struct shade_state, exposure)},
    {N_("In sun"), SHOWN_NUMBER_OF(struct shade_state, now.sun_seconds)},
    {N_("Papers"), SHOWN_NUMBER_OF(struct shade_state, now.papers)},
    {"x", SHOWN_NUMBER_OF(struct shade_state, now.position.x)},
    {"y", SHOWN_NUMBER_OF(struct shade_state, now.position.y)},
    {N_("Speed"), SHOWN_DOUBLE, .compute = speed},
    {N_("Shaded"), SHOWN_NUMBER_OF(struct shade_state, shaded)},
    {N_("Seen"), SHOWN_NUMBER_OF(struct shade_state, watched)},
    {N_("Checkpoint"), SHOWN_NUMBER_OF(struct shade_state, checkpoint.time)},
    {N_("Sun by then"), SHOWN_NUMBER_OF(struct shade_state, checkpoint.sun_seconds)},
    {0},
};

/* Returns the game's clock, which a rewind turns back. */
static double score(const struct state *state)
{
    return ((const struct shade_state *)state)->now.time;
}

static struct player_pose player_pose(const struct state *state)
{
    return (struct player_pose){((const struct shade_state *)state)->now.position};
}

static struct milestone milestone(const struct level *level, const struct state *common,
                                  unsigned happened)
{
    const struct rewindable_state *now = &((const struct shade_state *)common)->now;
    (void)level;
    if (happened & SHADE_TOOK_PAPER)
        return (struct milestone){N_("paper"), now->papers};
    if (happened & SHADE_ENTERED_AWNING)
        return (struct milestone){N_("a checkpoint"), now->papers, now->awning + 1};
    return (struct milestone){0};
}

const struct game shade_game = {
    .id = "shade",
    .title = N_("Shade Chase"),
    .summary = N_("Keep to the turning shadows"),
    .goal = N_("Collect every paper, then reach the exit. Four seconds of sun and you are found: "
               "cool off in the shadows and under awnings."),
    .rules =
        N_("Collect every paper, then reach the exit awning. Sunlight fills your exposure gauge "
           "in 4 seconds, or in 2.5 if you run. When it is full, you are found.\n"
           "Shadows and drifting clouds drain the gauge, but only while all of you is inside. "
           "Shadows turn with the sun. Ponds bar the way and give no shade. A gardener sees only "
           "what is in the sun, and finds it in half a second.\n"
           "An awning empties the gauge and becomes your checkpoint. Rewinding takes you, the "
           "papers and the sun back to that moment."),
    .real_time = true,
    .map =
        {.symbols = symbols, .blank = '.', .max_columns = 400, .max_rows = 200, .main_symbol = '@'},
    .settings = settings,
    .actions = actions,
    .events = events,
    .shown_numbers = shown_numbers,
    .steering = &shade_steering,
    .themes = shade_themes,
    .view = &shade_view,
    .solver = &shade_solver,
    .generator = &shade_generator,
    .load = shade_load,
    .start = shade_start,
    .step = shade_step,
    .report = shade_report,
    .report_world = shade_report_world,
    .score = score,
    .player_pose = player_pose,
    .milestone = milestone,
    .remaining = shade_distance_left,
};
