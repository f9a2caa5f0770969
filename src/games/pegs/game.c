/*
 * Last One's `struct game`: its map symbols, settings, keys and help, and the notation for jumps.
 */
#include "art/pegs.h"
#include "games/pegs/map_check.h"
#include "games/pegs/rules.h"
#include "games/pegs/triangle.h"
#include "view/shown_number.h"

static const struct symbol symbols[] = {
    {.characters = "o", .name = N_("peg"), .rule = SYMBOL_ANY},
    {.characters = ".", .name = N_("hole"), .rule = SYMBOL_ANY},
    {.characters = "#", .name = N_("off the board"), .rule = SYMBOL_ANY},
    {.characters = "*@",
     .name = N_("goal"),
     .rule = SYMBOL_UNIQUE,
     .help = N_("* is the goal hole empty, and @ with a peg in it."),
     .underneath = ".o"},
    {.characters = "pP",
     .name = N_("pattern"),
     .introduction = N_("Leave a peg on each star, and none anywhere else."),
     .rule = SYMBOL_ANY,
     .help = N_("A win leaves pegs in just these. p starts empty, and P full.")},
    {0},
};

static const struct setting settings[] = {
    [PEGS_TRIANGULAR] = {.name = "triangular",
                         .introduction = N_("On this board, pegs jump in six directions."),
                         .help = N_("1 for staggered rows and six directions"),
                         .initial = 0,
                         .low = 0,
                         .high = 1,
                         .is_integer = true},
    [PEGS_SWEEP] = {.name = "sweep",
                    .introduction = N_("The last jumps of this game must all be made by one peg."),
                    .help = N_("the last jumps that one peg must make"),
                    .initial = 0,
                    .low = 2,
                    .high = BOARD_MAX_SIZE * BOARD_MAX_SIZE - 1,
                    .is_integer = true,
                    .allows_zero = true},
    {0},
};

static const struct action actions[] = {
    {.name = "left",
     .kind = ACTION_VIEW,
     .input = INPUT_LEFT,
     .keys = {KEY_LEFT, 'a'},
     .label = N_("move"),
     .help = N_("move the cursor")},
    {.name = "right",
     .kind = ACTION_VIEW,
     .input = INPUT_RIGHT,
     .keys = {KEY_RIGHT, 'd'},
     .label = N_("move"),
     .help = N_("move the cursor")},
    {.name = "up",
     .kind = ACTION_VIEW,
     .input = INPUT_UP,
     .keys = {KEY_UP, 'w'},
     .label = N_("move"),
     .help = N_("move the cursor")},
    {.name = "down",
     .kind = ACTION_VIEW,
     .input = INPUT_DOWN,
     .keys = {KEY_DOWN, 's'},
     .label = N_("move"),
     .help = N_("move the cursor")},
    {.name = "choose",
     .kind = ACTION_VIEW,
     .input = PEGS_CHOOSE,
     .keys = {KEY_SPACE, KEY_ENTER},
     .label = N_("choose"),
     .help = N_("choose a peg, or land it")},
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
    {"jump", PEGS_JUMPED}, {"new_move", PEGS_BEGAN_MOVE}, {0}};

static const struct shown_number shown_numbers[] = {
    {N_("Moves"), SHOWN_NUMBER_OF(struct pegs_state, moves)},
    {N_("Jumps"), SHOWN_NUMBER_OF(struct pegs_state, jumps)},
    {N_("Pegs left"), SHOWN_NUMBER_OF(struct pegs_state, count)},
    {0},
};

/* Parses a hole's name, such as "d2". Returns false if the text is not one. */
static bool read_hole(struct span text, struct hole *hole)
{
    size_t length = span_length(text);
    if (length < 2 || length > 3 || !ascii_is_letter(text.start[0]))
        return false;
    int number = 0;
    for (const char *digit = text.start + 1; digit < text.end; digit++) {
        if (!ascii_is_digit(*digit))
            return false;
        number = number * 10 + (*digit - '0');
    }
    *hole = (struct hole){ascii_lower(text.start[0]) - 'a', number - 1};
    return number >= 1 && number <= BOARD_MAX_SIZE;
}

/* Parses a move such as "d2-d4-f4" into its jumps. Returns their count, or 0 for any other word. */
static size_t read_jumps(struct span word, input_bits inputs[WORD_MAX_INPUTS])
{
    struct hole from;
    size_t count = 0;
    if (!read_hole(span_take_until(&word, "-"), &from))
        return 0;
    for (struct hole to; span_take(&word, '-'); from = to) {
        if (count == WORD_MAX_INPUTS || !read_hole(span_take_until(&word, "-"), &to))
            return 0;
        inputs[count++] = jump_between(from, to);
    }
    return count;
}

static void write_jump(input_bits jump, char word[WORD_SIZE])
{
    text_format(word, WORD_SIZE, "%s-%s", hole_name(jump_from(jump)).text,
                hole_name(jump_to(jump)).text);
}

static double score(const struct state *state)
{
    return ((const struct pegs_state *)state)->moves;
}

/* Returns the latest landing and the number of pegs left, which is what a ghost shows. */
static struct player_pose player_pose(const struct state *common)
{
    const struct pegs_state *state = (const struct pegs_state *)common;
    return (struct player_pose){{state->landing.column, state->landing.row}, state->count};
}

static double remaining(const struct level *level, const struct state *state)
{
    const struct board *board = level->data;
    return ((const struct pegs_state *)state)->count - board->final_count;
}

const struct game pegs_game = {
    .id = "pegs",
    .title = N_("Last One"),
    .summary = N_("Jump pegs until one is left"),
    .goal =
        N_("Jump a peg over its neighbour into an empty hole, which removes the neighbour. Leave "
           "one peg in the goal, or fill the pattern."),
    .rules =
        N_("Leave one peg, in the goal hole; or, if several are marked, one in each.\n"
           "A peg jumps over a neighbour into an empty hole, and the neighbour is removed. "
           "Staggered rows give six directions.\n"
           "Choose a peg, press the arrow for its jump, and land it. Or click, or drag.\n"
           "Successive jumps by one peg are one move. A sweep of 5 means that one peg must make "
           "the last 5 jumps. You can always undo."),
    .map = {.symbols = symbols,
            .blank = '#',
            .max_columns = BOARD_MAX_SIZE,
            .max_rows = BOARD_MAX_SIZE,
            .main_symbol = '@',
            .aliases = PEGS_ALIASES,
            .check_rows = pegs_check_rows,
            .arrange_cells = pegs_stagger_triangle},
    .settings = settings,
    .actions = actions,
    .events = events,
    .shown_numbers = shown_numbers,
    .themes = pegs_themes,
    .view = &pegs_view,
    .solver = &pegs_solver,
    .generator = &pegs_generator,
    .load = pegs_load,
    .remark = pegs_remark,
    .start = pegs_start,
    .step = pegs_step,
    .report = pegs_report,
    .report_world = pegs_report_world,
    .score = score,
    .player_pose = player_pose,
    .remaining = remaining,
    .undo_move = pegs_undo_move,
    .redo_inputs = pegs_redo_inputs,
    .read_word = read_jumps,
    .write_word = write_jump,
    .list_moves = pegs_list_moves,
    .word_example = N_("a jump such as d2-d4"),
};
