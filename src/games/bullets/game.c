/* The tables that describe Return Bullets to the rest of the program; see core/game.h. */
#include "art/bullets.h"
#include "games/bullets/rules.h"
#include "view/shown_number.h"

static const struct symbol symbols[] = {
    {.characters = ".", .name = N_("nothing"), .rule = SYMBOL_ANY},
    {.characters = "vV",
     .name = N_("shot"),
     .rule = SYMBOL_ANY,
     .help = N_("A v comes down its lane; the lane of a V moves with the core.")},
    {.characters = "*",
     .name = N_("aimed shot"),
     .introduction = N_("An aimed shot comes down where you were a second before."),
     .rule = SYMBOL_ANY,
     .help = N_("An aimed shot comes down where the ship was a second before.")},
    {.characters = "/\\",
     .name = N_("slanting shot"),
     .introduction = N_("A slanting shot follows its dotted path, and rebounds from the walls."),
     .rule = SYMBOL_ANY,
     .help = N_("A slanting shot lands five lanes to the side, and rebounds from a wall.")},
    {.characters = "OQ",
     .name = N_("heavy shot"),
     .introduction = N_("A heavy shot passes through the ring, so step aside."),
     .rule = SYMBOL_ANY,
     .help = N_("The ring cannot return a heavy shot. A Q is aimed.")},
    {.characters = "=",
     .name = N_("phase"),
     .introduction = N_("This core fights in phases, and each new one mends your ship."),
     .rule = SYMBOL_ANY,
     .help = N_("A new phase starts at this row, once the core has lost a share of its points.")},
    {0},
};

static const struct setting settings[] = {
    [SETTING_SPEED] = {.name = "speed",
                       .help = N_("how far bullets fall in a tick; the ship is 82 away"),
                       .initial = 1.4,
                       .low = 0.1,
                       .high = 10},
    [SETTING_START] = {.name = "start",
                       .help = N_("the ship's x at the start; the middle is 80"),
                       .initial = 80,
                       .low = SHIP_MIN_X,
                       .high = SHIP_MAX_X},
    [SETTING_RING] = {.name = "ring",
                      .help = N_("how long the ring lasts, in thirtieths of a second"),
                      .initial = 12,
                      .low = 1,
                      .high = COOLDOWN_TICKS,
                      .is_integer = true},
    [SETTING_CORE] = {.name = "core",
                      .help = N_("the core's hit points"),
                      .initial = 6,
                      .low = 1,
                      .high = 99,
                      .is_integer = true},
    [SETTING_SWAY] = {.name = "sway",
                      .introduction = N_("This core moves, so fire ahead of it."),
                      .help = N_("how far the core swings to each side; a lane is 8"),
                      .initial = 0,
                      .low = 0,
                      .high = 56},
    [SETTING_SWAY_PERIOD] = {.name = "period",
                             .help = N_("the seconds that the core takes to swing there and back"),
                             .initial = 12,
                             .low = 6,
                             .high = 60},
    [SETTING_HASTE] = {.name = "haste",
                       .help = N_("the speed that bullets gain with each new phase"),
                       .initial = 0,
                       .low = 0,
                       .high = 1},
    [SETTING_CHECKPOINT] = {.name = "checkpoint",
                            .help = N_("the core's hit points from which a lost ship may go on"),
                            .initial = 0,
                            .low = 0,
                            .high = 98,
                            .is_integer = true},
    [SETTING_RELOAD] = {.name = "reload",
                        .help = N_("the time between the ship's shots, in thirtieths of a second"),
                        .initial = 24,
                        .low = 1,
                        .high = 300,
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
    {.name = "stop",
     .kind = ACTION_STOP,
     .keys = {KEY_DOWN, 's', KEY_CENTRE},
     .label = N_("stop"),
     .help = N_("stop")},
    {.name = "fire",
     .kind = ACTION_TOGGLE,
     .input = BULLETS_FIRE,
     .keys = {'z'},
     .label = N_("fire"),
     .help = N_("fire")},
    {.name = "reflect",
     .kind = ACTION_PULSE,
     .input = BULLETS_REFLECT,
     .keys = {'x'},
     .label = N_("reflect"),
     .help = N_("raise the ring")},
    {.name = "rewind",
     .kind = ACTION_REWIND,
     .input = BULLETS_REWIND,
     .keys = {KEY_SPACE},
     .help = N_("go on after a loss")},
    {0},
};

static const struct event_name events[] = {
    {"recharge", BULLETS_RECHARGED},
    {"warning", BULLETS_WARNED},
    {"fire", BULLETS_CORE_FIRED},
    {"ring", BULLETS_RAISED_RING},
    {"shot", BULLETS_SHIP_FIRED},
    {"reflect", BULLETS_RETURNED},
    {"blocked", BULLETS_BLOCKED},
    {"core_hit", BULLETS_HIT_CORE},
    {"enemy_contact", BULLETS_TOUCHED},
    {"hurt", BULLETS_HURT},
    {"missed", BULLETS_MISSED},
    {"phase", BULLETS_NEW_PHASE},
    {"checkpoint", BULLETS_CHECKPOINT},
    {"rewind", BULLETS_REWOUND},
    {0},
};

/* Returns the ticks up to and including the one in which the next charge is due. */
static double ticks_to_recharge(const struct level *level, const struct state *state,
                                input_bits input)
{
    int tick = ((const struct bullets_state *)state)->tick;
    (void)level, (void)input;
    return CHARGE_TICKS - (tick - 1) % CHARGE_TICKS;
}

static double bullet_speed(const struct level *level, const struct state *state, input_bits input)
{
    (void)input;
    return bullets_phase(level, ((const struct bullets_state *)state)->phase)->speed;
}

static const struct shown_number shown_numbers[] = {
    {N_("Core"), SHOWN_NUMBER_OF(struct bullets_state, core_hit_points)},
    {N_("Ship"), SHOWN_NUMBER_OF(struct bullets_state, hit_points)},
    {N_("Charges"), SHOWN_NUMBER_OF(struct bullets_state, charge)},
    {N_("Barrier open"), SHOWN_NUMBER_OF(struct bullets_state, open)},
    {N_("Ring"), SHOWN_NUMBER_OF(struct bullets_state, ring)},
    {N_("Cooldown"), SHOWN_NUMBER_OF(struct bullets_state, cooldown)},
    {N_("Recharge"), SHOWN_INT, .compute = ticks_to_recharge},
    {N_("Reload"), SHOWN_NUMBER_OF(struct bullets_state, shot_wait)},
    {N_("Invulnerable"), SHOWN_NUMBER_OF(struct bullets_state, invulnerable)},
    {"x", SHOWN_NUMBER_OF(struct bullets_state, x)},
    {N_("Bullet speed"), SHOWN_DOUBLE, .compute = bullet_speed},
    {0},
};

static double score(const struct state *state)
{
    return (double)((const struct bullets_state *)state)->tick / TICKS_PER_SECOND;
}

/* Returns what a ghost shows: the ship's x coordinate, and the core's hit points as its figure. */
static struct player_pose player_pose(const struct state *common)
{
    const struct bullets_state *state = (const struct bullets_state *)common;
    return (struct player_pose){{state->x}, state->core_hit_points};
}

static double remaining(const struct level *level, const struct state *state)
{
    (void)level;
    return ((const struct bullets_state *)state)->core_hit_points;
}

static struct milestone milestone(const struct level *level, const struct state *common,
                                  unsigned happened)
{
    const struct bullets_state *state = (const struct bullets_state *)common;
    (void)level;
    if (happened & BULLETS_NEW_PHASE)
        return (struct milestone){N_("phase"), state->phase + 1};
    if (happened & BULLETS_CHECKPOINT)
        return (struct milestone){N_("a checkpoint"), .place = state->checkpoint};
    return (struct milestone){0};
}

const struct game bullets_game = {
    .id = "bullets",
    .title = N_("Return Bullets"),
    .summary = N_("Send the core's shots back at it"),
    .goal =
        N_("Destroy the core. Its barrier stops your fire, so reflect a bullet just as it reaches "
           "you: that opens the barrier."),
    .rules =
        N_("Destroy the core before it hits you three times. "
           "Its barrier stops your shots. Raise the ring as a bullet comes close: the bullet "
           "flies back into the core, and the barrier opens for 2.5 seconds.\n"
           "The ring lasts only a moment, costs one of three charges, and then cools for 1.2 "
           "seconds. A charge returns every 3 seconds.\n"
           "A countdown announces each shot a second ahead. Slanting shots rebound from the "
           "walls, and heavy shots pass through the ring. Fire ahead of a core that moves. Each "
           "new phase or checkpoint mends your ship, and after a loss you can go on from the "
           "last one."),
    .real_time = true,
    .map = {.symbols = symbols, .blank = '.', .max_columns = LANES, .max_rows = 1000},
    .settings = settings,
    .actions = actions,
    .events = events,
    .shown_numbers = shown_numbers,
    .steering = &bullets_steering,
    .themes = bullets_themes,
    .view = &bullets_view,
    .solver = &bullets_solver,
    .generator = &bullets_generator,
    .load = bullets_load,
    .start = bullets_start,
    .step = bullets_step,
    .report = bullets_report,
    .report_world = bullets_report_world,
    .score = score,
    .player_pose = player_pose,
    .has_checkpoint = bullets_has_checkpoint,
    .milestone = milestone,
    .remaining = remaining,
};
