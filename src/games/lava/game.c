#include "games/lava/rules.h"

static const struct symbol symbols[] = {
    {".", "sky", SYMBOL_ANY, 0},
    {"#", "wall", SYMBOL_ANY, 0},
    {"+", "lava", SYMBOL_ANY, 0},
    {"@", "player", SYMBOL_ONE, 0},
    {"o", "coin", SYMBOL_REQUIRED, MAX_COINS},
    {"=|v", "moving lava", SYMBOL_ANY, MAX_MOVERS_OF_A_KIND,
     "= slides across, | goes up and down, and v drips."},
    {"M", "monster", SYMBOL_ANY, MAX_MOVERS_OF_A_KIND},
    {0},
};

static const struct action actions[] = {
    {"left", ACTION_DIRECTION, INPUT_LEFT, {KEY_LEFT, 'a'}, "move", "move"},
    {"right", ACTION_DIRECTION, INPUT_RIGHT, {KEY_RIGHT, 'd'}, "move", "move"},
    {"jump", ACTION_JUMP, LAVA_JUMP, {KEY_UP, KEY_SPACE, 'w'}, "jump", "jump"},
    {"stop", ACTION_STOP, 0, {KEY_DOWN, 's', KEY_CENTRE}, "stop", "stop, in the air too"},
    {0},
};

static double score(const struct state *state)
{
    return ((const struct lava_state *)state)->time;
}

static struct sighting sight(const struct state *state)
{
    return (struct sighting){((const struct lava_state *)state)->position};
}

const struct game lava_game = {
    .id = "lava",
    .title = "Lava Run",
    .summary = "Leap for coins over the lava",
    .goal = "Collect every coin and touch no lava.",
    .rules = "Collect every coin and touch no lava.\n"
             "Some lava lies still, some slides to and fro, and some drips.\n"
             "Monsters walk toward you. Land on a monster's head to squash it; any other touch is "
             "fatal.\n"
             "A jump rises almost five blocks and carries almost eight.\n"
             "An arcade run gives you three lives for all the levels in order.",
    .real_time = true,
    .arcade_lives = 3,
    .map = {symbols, .blank = '.', .max_columns = 2000, .max_rows = 500, .landmark = '@',
            .aliases = "x#!+", /* the book's older symbols for wall and lava */
            .in_programs = true},
    .takes_bare_maps = true,
    .actions = actions,
    .steering = &lava_steering,
    .view = &lava_view,
    .solver = &lava_solver,
    .generator = &lava_generator,
    .load = lava_load,
    .start = lava_start,
    .step = lava_step,
    .report = lava_report,
    .score = score,
    .sight = sight,
    .airborne = lava_airborne,
};
