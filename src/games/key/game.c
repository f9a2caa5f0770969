/* Melting Key's `struct game`: its map symbols, settings, keys, events and help. */
#include "art/key.h"
#include "games/key/rules.h"
#include "view/shown_number.h"

static const struct symbol symbols[] = {
    {.characters = ".", .name = N_("floor"), .rule = SYMBOL_ANY},
    {.characters = "#", .name = N_("wall"), .rule = SYMBOL_ANY},
    {.characters = "@", .name = N_("start"), .rule = SYMBOL_ONE},
    {.characters = "E", .name = N_("exit"), .rule = SYMBOL_ONE},
    {.characters = "123456789", .name = N_("lock"), .rule = SYMBOL_ANY},
    {.characters = "i",
     .name = N_("candle"),
     .introduction = N_("Use the key on a candle to melt it by one, as often as you like."),
     .rule = SYMBOL_ANY,
     .help = N_("A candle melts the key by one, as often as the player likes.")},
    {.characters = "+",
     .name = N_("wax"),
     .introduction = N_("Use the key on a drop of wax to make it one longer."),
     .rule = SYMBOL_ANY,
     .help = N_("A drop of wax makes the key one longer, once.")},
    {.characters = "<>^v",
     .name = N_("one-way door"),
     .introduction = N_("A one-way door never lets you step against its arrow."),
     .rule = SYMBOL_ANY,
     .help = N_("No step on to it or off it may go against its arrow.")},
    {.characters = "~",
     .name = N_("hot floor"),
     .introduction = N_("Each step on to hot floor melts the key by one."),
     .rule = SYMBOL_ANY,
     .help = N_("Each step on to hot floor melts the key by one.")},
    {.characters = "U",
     .name = N_("mould"),
     .introduction =
         N_("Use the key on a mould to keep its length, and again to get that length back."),
     .rule = SYMBOL_ANY,
     .limit = MOST_MOULDS,
     .help = N_("One use keeps the key's length; the next gives it back, once.")},
    {0},
};

static const struct setting settings[] = {
    [SETTING_KEY] = {.name = "key",
                     .help = N_("the key's length at the start"),
                     .initial = 3,
                     .low = 0,
                     .high = LONGEST_KEY,
                     .is_integer = true},
    {0},
};

static const struct action actions[] = {
    {.name = "left",
     .kind = ACTION_DIRECTION,
     .input = INPUT_LEFT,
     .keys = {KEY_LEFT, 'a'},
     .label = N_("move"),
     .help = N_("turn and step")},
    {.name = "right",
     .kind = ACTION_DIRECTION,
     .input = INPUT_RIGHT,
     .keys = {KEY_RIGHT, 'd'},
     .label = N_("move"),
     .help = N_("turn and step")},
    {.name = "up",
     .kind = ACTION_DIRECTION,
     .input = INPUT_UP,
     .keys = {KEY_UP, 'w'},
     .label = N_("move"),
     .help = N_("turn and step")},
    {.name = "down",
     .kind = ACTION_DIRECTION,
     .input = INPUT_DOWN,
     .keys = {KEY_DOWN, 's'},
     .label = N_("move"),
     .help = N_("turn and step")},
    {.name = "use",
     .kind = ACTION_PULSE,
     .input = MELT_USE,
     .keys = {KEY_SPACE},
     .label = N_("use"),
     .help = N_("use the key on what you face")},
    {.name = "undo",
     .kind = ACTION_UNDO,
     .input = INPUT_UNDO,
     .keys = {'z'},
     .label = N_("undo"),
     .help = N_("undo")},
    {.name = "redo", .kind = ACTION_REDO, .keys = {'y'}, .label = N_("redo"), .help = N_("redo")},
    {.name = "hint",
     .kind = ACTION_HINT,
     .keys = {'h'},
     .label = N_("hint"),
     .help = N_("a hint; a win is then marked")},
    {0},
};

static const struct event_name events[] = {
    {"open", MELT_OPENED},
    {"burn", MELT_BURNT},
    {"grow", MELT_GREW},
    {"scorch", MELT_SCORCHED},
    {"press", MELT_PRESSED},
    {"cast", MELT_CAST},
    {0},
};

static const struct shown_number shown_numbers[] = {
    {N_("Moves"), SHOWN_NUMBER_OF(struct melt_state, moves)},
    {N_("Key length"), SHOWN_NUMBER_OF(struct melt_state, length)},
    {N_("Locks opened"), SHOWN_NUMBER_OF(struct melt_state, opened)},
    {"x", SHOWN_NUMBER_OF(struct melt_state, x)},
    {"y", SHOWN_NUMBER_OF(struct melt_state, y)},
    {0},
};

static double score(const struct state *state)
{
    return ((const struct melt_state *)state)->moves;
}

/* Returns the player's cell and the key's length, which is what a ghost shows. */
static struct player_pose player_pose(const struct state *common)
{
    const struct melt_state *state = (const struct melt_state *)common;
    return (struct player_pose){{state->x, state->y}, state->length};
}

/* Returns the number of locks that are still shut, plus one for the exit. */
static double remaining(const struct level *level, const struct state *state)
{
    int count = 1;
    for (int y = 0; y < level->map.rows; y++) {
        for (int x = 0; x < level->map.columns; x++)
            count += melt_tile(level, (const struct melt_state *)state, x, y) == TILE_LOCK;
    }
    return count;
}

const struct game key_game = {
    .id = "key",
    .title = N_("Melting Key"),
    .summary = N_("Every lock shortens your wax key"),
    .goal =
        N_("Reach the exit. Your wax key opens only a lock of exactly its length, and melts by one "
           "each time."),
    .rules =
        N_("Reach the exit. Face a lock and use the key. It opens only if its number is the "
           "key's length, and the key then melts by one segment.\n"
           "Face a drop of wax and press Space to take it, which adds a segment. A candle melts "
           "one, as often as "
           "you like, and so does each step on to hot floor. A mould keeps the key's length, and "
           "gives it back once. A one-way door bars any step against its arrow.\n"
           "Not every lock has to open, and some are worth opening only to melt the key. Steps "
           "and uses count as moves; turning is free."),
    .map = {.symbols = symbols,
            .blank = '#',
            .max_columns = ROOM_MAX_SIZE,
            .max_rows = ROOM_MAX_SIZE,
            .main_symbol = '@'},
    .settings = settings,
    .actions = actions,
    .events = events,
    .shown_numbers = shown_numbers,
    .themes = key_themes,
    .view = &melt_view,
    .solver = &melt_solver,
    .generator = &melt_generator,
    .load = melt_load,
    .start = melt_start,
    .step = melt_step,
    .report = melt_report,
    .report_world = melt_report_world,
    .score = score,
    .player_pose = player_pose,
    .remaining = remaining,
    .undo_move = melt_undo_move,
    .redo_inputs = melt_redo_inputs,
};
