/* Lava Run's `struct game`: its map symbols, settings, keys, events and help. */
#include "art/lava.h"
#include "games/lava/rules.h"
#include "view/shown_number.h"

static const struct symbol symbols[] = {
    {.characters = ".", .name = N_("sky"), .rule = SYMBOL_ANY},
    {.characters = "#", .name = N_("wall"), .rule = SYMBOL_ANY},
    {.characters = "+", .name = N_("lava"), .rule = SYMBOL_ANY},
    {.characters = "@", .name = N_("player"), .rule = SYMBOL_ONE},
    {.characters = "o", .name = N_("coin"), .rule = SYMBOL_REQUIRED, .limit = MAX_COINS},
    {.characters = "=|v",
     .name = N_("moving lava"),
     .introduction = N_("Some lava slides, bobs or drips."),
     .rule = SYMBOL_ANY,
     .limit = MAX_MOVERS_OF_A_KIND,
     .help = N_("= slides across, | goes up and down, and v drips.")},
    {.characters = "M",
     .name = N_("monster"),
     .introduction = N_("Land on a monster's head to squash it. Any other touch is fatal."),
     .rule = SYMBOL_ANY,
     .limit = MAX_MOVERS_OF_A_KIND},
    {.characters = "^",
     .name = N_("spring"),
     .introduction = N_("A spring throws you twice as high as a jump."),
     .rule = SYMBOL_ANY,
     .help = N_("It throws the player nine and a half cells up.")},
    {.characters = "%",
     .name = N_("crumbling block"),
     .introduction = N_("A cracked block falls soon after you tread on it, and grows back."),
     .rule = SYMBOL_ANY,
     .limit = MAX_BLOCKS,
     .help = N_("It falls when trodden on, and grows back.")},
    {.characters = PLATFORM_SYMBOLS,
     .name = N_("platform"),
     .introduction = N_("A platform carries you, and you can jump up through it."),
     .rule = SYMBOL_ANY,
     .limit = MAX_MOVERS_OF_A_KIND,
     .help = N_("A run of - goes to and fro, ~ waits for a rider, and _ is a lift.")},
    {.characters = ":",
     .name = N_("buffer"),
     .rule = SYMBOL_ANY,
     .help = N_("It turns a platform back, and stops nothing else.")},
    {.characters = "P",
     .name = N_("flag"),
     .introduction = N_("After a loss, you go on from the last flag that you passed."),
     .rule = SYMBOL_ANY,
     .help = N_("After a loss, the player goes on from the last one passed.")},
    {0},
};

static const struct setting settings[] = {
    [SETTING_CORNER] = {.name = "corner",
                        .help = N_("cells that a jump slides aside to pass a corner"),
                        .initial = 0,
                        .low = 0,
                        .high = 0.5},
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
    {.name = "jump",
     .kind = ACTION_JUMP,
     .input = LAVA_JUMP,
     .keys = {KEY_UP, KEY_SPACE, 'w'},
     .label = N_("jump"),
     .help = N_("jump")},
    {.name = "stop",
     .kind = ACTION_STOP,
     .keys = {KEY_DOWN, 's', KEY_CENTRE},
     .label = N_("stop"),
     .help = N_("stop, in the air too")},
    {.name = "rewind",
     .kind = ACTION_REWIND,
     .input = LAVA_REWIND,
     .keys = {'z'},
     .help = N_("back to the last flag")},
    {0},
};

static const struct event_name events[] = {
    {"spring", LAVA_SPRUNG},
    {"coin", LAVA_TOOK_COIN},
    {"stomp", LAVA_STOMPED},
    {"bitten", LAVA_BITTEN},
    {"flag", LAVA_FLAGGED},
    {"rewind", LAVA_REWOUND},
    {0},
};

static double speed_across(const struct level *level, const struct state *state, input_bits input)
{
    (void)level, (void)state;
    return input_x(input) * RUNNING_SPEED;
}

static double airborne(const struct level *level, const struct state *state, input_bits input)
{
    (void)input;
    return lava_airborne(level, state);
}

static const struct shown_number shown_numbers[] = {
    {N_("Time"), SHOWN_NUMBER_OF(struct lava_state, time)},
    {N_("Coins left"), SHOWN_NUMBER_OF(struct lava_state, coins_left)},
    {"x", SHOWN_NUMBER_OF(struct lava_state, position.x)},
    {"y", SHOWN_NUMBER_OF(struct lava_state, position.y)},
    {N_("Speed right"), SHOWN_DOUBLE, .compute = speed_across},
    {N_("Speed down"), SHOWN_NUMBER_OF(struct lava_state, fall_speed)},
    {N_("In the air"), SHOWN_BOOL, .compute = airborne},
    {0},
};

static double score(const struct state *state)
{
    return ((const struct lava_state *)state)->time;
}

static struct player_pose player_pose(const struct state *state)
{
    return (struct player_pose){((const struct lava_state *)state)->position};
}

static double remaining(const struct level *level, const struct state *state)
{
    (void)level;
    return ((const struct lava_state *)state)->coins_left;
}

static struct milestone milestone(const struct level *level, const struct state *common,
                                  unsigned happened)
{
    const struct lava_state *state = (const struct lava_state *)common;
    int coins = ((const struct course *)level->data)->coin_count - state->coins_left;
    if (happened & LAVA_TOOK_COIN)
        return (struct milestone){N_("coin"), coins};
    if (happened & LAVA_FLAGGED)
        return (struct milestone){N_("a checkpoint"), coins, state->flag};
    return (struct milestone){0};
}

const struct game lava_game = {
    .id = "lava",
    .title = N_("Lava Run"),
    .summary = N_("Leap for coins over the lava"),
    .goal = N_("Collect every coin and touch no lava."),
    .rules =
        N_("Collect every coin and touch no lava. Monsters walk toward you: land on one's head "
           "to squash it, since any other touch is fatal.\n"
           "A jump rises almost five blocks and carries almost eight. A spring throws you twice "
           "as high, a crumbling block falls soon after you tread on it, and a platform carries "
           "you. After a loss you go on from the last flag.\n"
           "An arcade run gives you three lives for all the levels in order."),
    .real_time = true,
    .arcade_lives = 3,
    .map = {.symbols = symbols,
            .blank = '.',
            .max_columns = 2000,
            .max_rows = 500,
            .main_symbol = '@',
            .aliases = "x#!+", /* the book's older symbols for wall and lava */
            .in_programs = true},
    .takes_bare_maps = true,
    .settings = settings,
    .actions = actions,
    .events = events,
    .shown_numbers = shown_numbers,
    .steering = &lava_steering,
    .themes = lava_themes,
    .view = &lava_view,
    .solver = &lava_solver,
    .generator = &lava_generator,
    .load = lava_load,
    .start = lava_start,
    .step = lava_step,
    .report = lava_report,
    .report_world = lava_report_world,
    .score = score,
    .player_pose = player_pose,
    .milestone = milestone,
    .remaining = remaining,
    .has_checkpoint = lava_has_checkpoint,
    .airborne = lava_airborne,
};
