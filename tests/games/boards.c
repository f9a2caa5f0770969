#include "games/key/rules.h"
#include "games/pegs/rules.h"
#include "support/plans.h"

static const struct {
    int key;
    char ahead;
    int uses, length, moves;
    const char *refusal;
} uses[] = {
    {3, '3', 1, 2, 1, NULL},     {3, '2', 1, 3, 0, "too long"}, {3, '4', 1, 3, 0, "too short"},
    {0, '1', 1, 0, 0, "melted"}, {3, '3', 2, 2, 1, "already"},  {2, 'i', 2, 0, 2, NULL},
    {2, 'i', 3, 0, 2, "no key"}, {8, '+', 1, 9, 1, NULL},       {9, '+', 1, 9, 0, "past 9"},
    {0, '+', 2, 1, 1, "spent"},  {3, '.', 1, 3, 0, "Nothing"},  {3, '#', 1, 3, 0, "Nothing"},
};

TEST_EACH(use_follows_the_table_and_never_moves, COUNT_OF(uses))
{
    struct session *session =
        played("game: key\nkey: %d\nmap:\n@%cE\n", uses[turn].key, uses[turn].ahead);
    const char *refusal = apply(session, MELT_USE, uses[turn].uses).refusal;
    const struct melt_state *state = (const struct melt_state *)session->state;
    ck_assert_int_eq(state->length, uses[turn].length);
    ck_assert_int_eq(state->moves, uses[turn].moves);
    ck_assert_int_eq(state->x, 0);
    ck_assert(uses[turn].refusal ? refusal && strstr(refusal, uses[turn].refusal) : !refusal);
}

static const struct melt_state *in_room(const char *map, const char *play)
{
    return (const struct melt_state *)played("game: key\nmap:\n%s\nplay: %s", map, play)->state;
}

TEST(a_candle_always_blocks_and_a_drop_until_it_is_spent)
{
    ck_assert_int_eq(in_room("@iE", "use right")->x, 0);
    ck_assert_int_eq(in_room("@+E", "right")->x, 0);
    ck_assert_int_eq(in_room("@+E", "use right")->x, 1);
}

TEST(turning_is_free_and_undo_leaves_the_facing)
{
    const struct melt_state *state = in_room("@.E", "right up");
    ck_assert(state->moves == 1 && state->facing == INPUT_UP);
    state = in_room("@.E", "right up undo*3");
    ck_assert(state->x == 0 && state->moves == 0 && state->facing == INPUT_UP);
}

TEST(after_the_exit_only_undo_acts)
{
    const struct melt_state *state = in_room("@E.", "right*2 left");
    ck_assert(state->x == 1 && state->facing == INPUT_RIGHT && state->common.status == STATUS_WON);
    ck_assert_int_eq(in_room("@E.", "right undo")->common.status, STATUS_PLAYING);
}

static const struct pegs_state *on_board(const char *map, const char *play)
{
    return (const struct pegs_state *)played("game: pegs\nmap:\n%s\nplay: %s", map, play)->state;
}

TEST(a_board_can_be_over_at_its_start)
{
    ck_assert_int_eq(on_board("@..", "")->common.status, STATUS_WON);
    ck_assert_int_eq(on_board("o.*", "")->common.status, STATUS_LOST);
    ck_assert_int_eq(on_board(".#oo\n.###", "")->common.status, STATUS_LOST);
}

TEST(jumps_by_one_peg_are_one_move_even_across_an_undo)
{
    const struct pegs_state *state = on_board("oo.o.\n....o", "a1-c1-e1");
    ck_assert(state->jumps == 2 && state->moves == 1);
    ck_assert_int_eq(on_board("oo.o.", "a1-c1 d1-b1 undo c1-e1")->moves, 1);
    ck_assert_int_eq(on_board("oo.o.", "a1-c1 d1-b1")->moves, 2);
}

static const char *const illegal[][2] = {
    {"c1-a1", "no peg to jump with"}, {"a1-b1", "straight line"},
    {"a1-c3", "straight line"},       {"b1-d1", "no peg to jump over"},
    {"a1-a3", "leave the board"},     {"a1-c1 z26-z24", "6:7: z26-z24"},
    {"a1-c1*2", "a1-c1 is illegal"},  {"a0-a2", "unknown action"},
    {"a1", "a jump such as"},
};

TEST_EACH(an_illegal_jump_makes_a_bad_file, COUNT_OF(illegal))
{
    char text[128];
    text_format(text, sizeof text, "game: pegs\nmap:\noo..\no...\nplay:\n%s", illegal[turn][0]);
    const char *message = refusal_of(text);
    ASSERT_HOLDS(message, illegal[turn][1]);
}

TEST(a_board_needs_a_peg_and_at_most_one_goal)
{
    ASSERT_HOLDS(refusal_of("game: pegs\nmap:\n.*."), "no peg");
    ASSERT_HOLDS(refusal_of("game: pegs\nmap:\n@o*"), "3:3: a second goal");
}
