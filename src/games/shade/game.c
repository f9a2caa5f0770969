#include "art/shade.h"
#include "games/shade/rules.h"
#include "view/shown_number.h"

static const struct symbol symbols[] = {
    {".", N_("ground"), SYMBOL_ANY, 0},
    {"#", N_("building"), SYMBOL_ANY, 0},
    {"@", N_("start"), SYMBOL_ONE, 0},
    {"A", N_("awning"), SYMBOL_ANY, MAX_AWNINGS},
    {"E", N_("exit"), SYMBOL_ONE, 0},
    {"o", N_("paper"), SYMBOL_ANY, MAX_PAPERS},
    {"%", N_("hedge"), SYMBOL_ANY, 0, N_("bars the way and casts a shadow, as a building does")},
    {"~", N_("pond"), SYMBOL_ANY, 0, N_("bars the way, and casts no shadow")},
    {CLOUD_SYMBOLS, N_("cloud"), SYMBOL_ANY, 0,
     N_("shade that drifts the way it points, and comes round again")},
    {":", N_("path"), SYMBOL_ANY, 0, N_("ground that a gardener follows")},
    {"G", N_("gardener"), SYMBOL_ANY, MAX_GARDENERS,
     N_("walks the path beside him, and sees what is in the sun")},
    {0},
};

static const struct setting settings[] = {
    [SETTING_ANGLE] = {"angle",
                       N_("where shadows point at the start, in degrees clockwise from the right"),
                       .initial = 45, .low = -360, .high = 360},
    [SETTING_PERIOD] = {"period", N_("seconds for a full turn of the sun; 0 holds it still"),
                        .initial = 24, .low = 1, .high = 3600, .zero_too = true},
    [SETTING_SHADOW] = {"shadow", N_("the length of the shadows; a column is 2, and a row 4"),
                        .initial = 36, .low = 0, .high = MAX_SHADOW},
    [SETTING_WIND] = {"wind", N_("how far clouds drift in a second; you walk 28"), .initial = 10,
                      .low = 0, .high = 60},
    [SETTING_PACE] = {"pace", N_("how far gardeners walk in a second; you walk 28"), .initial = 12,
                      .low = 0, .high = 60},
    [SETTING_SIGHT] = {"sight", N_("how far gardeners see; a column is 2, and a row 4"),
                       .initial = 20, .low = 4, .high = 100},
    [SETTING_EXPOSURE] = {"exposure", N_("0 for practice, where the sun does no harm; otherwise 1"),
                          .initial = 1, .low = 0, .high = 1, .whole = true},
    {0},
};

static const struct action actions[] = {
    {"left", ACTION_DIRECTION, INPUT_LEFT, {KEY_LEFT, 'a'}, N_("move"), N_("move")},
    {"right", ACTION_DIRECTION, INPUT_RIGHT, {KEY_RIGHT, 'd'}, N_("move"), N_("move")},
    {"up", ACTION_DIRECTION, INPUT_UP, {KEY_UP, 'w'}, N_("move"), N_("move")},
    {"down", ACTION_DIRECTION, INPUT_DOWN, {KEY_DOWN, 's'}, N_("move"), N_("move")},
    {"up-left", ACTION_DIAGONAL, INPUT_UP | INPUT_LEFT, {KEY_HOME}, NULL, N_("diagonals")},
    {"up-right", ACTION_DIAGONAL, INPUT_UP | INPUT_RIGHT, {KEY_PAGE_UP}, NULL, N_("diagonals")},
    {"down-left", ACTION_DIAGONAL, INPUT_DOWN | INPUT_LEFT, {KEY_END}, NULL, N_("diagonals")},
    {"down-right",
     ACTION_DIAGONAL,
     INPUT_DOWN | INPUT_RIGHT,
     {KEY_PAGE_DOWN},
     NULL,
     N_("diagonals")},
    {"stop", ACTION_STOP, 0, {'x', KEY_CENTRE}, N_("stop"), N_("stop")},
    {"run", ACTION_TOGGLE, SHADE_RUN, {KEY_SPACE}, N_("run"), N_("run")},
    {"rewind", ACTION_REWIND, SHADE_REWIND, {'z'}, N_("rewind"), N_("back to the checkpoint")},
    {"forecast", ACTION_VIEW, 0, {'h'}, N_("shadows"), N_("the shadows 2 s from now")},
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
    {N_("Speed"), SHOWN_DOUBLE, .work_out = speed},
    {N_("Shaded"), SHOWN_NUMBER_OF(struct shade_state, shaded)},
    {N_("Seen"), SHOWN_NUMBER_OF(struct shade_state, watched)},
    {N_("Checkpoint"), SHOWN_NUMBER_OF(struct shade_state, checkpoint.time)},
    {N_("Sun by then"), SHOWN_NUMBER_OF(struct shade_state, checkpoint.sun_seconds)},
    {0},
};

static double score(const struct state *state)
{
    return ((const struct shade_state *)state)->now.time;
}

static struct player_pose sight(const struct state *state)
{
    return (struct player_pose){((const struct shade_state *)state)->now.position};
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
    .map = {symbols, .blank = '.', .max_columns = 400, .max_rows = 200, .landmark = '@'},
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
    .score = score,
    .player_pose = sight,
    .remaining = shade_way_left,
};
