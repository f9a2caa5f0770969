#include "games/lava/rules.h"
#include "support/plans.h"

#define SKY ".\n.\n.\n.\n.\n.\n"

static const struct lava_state *after(const char *map, const char *play)
{
    return (const struct lava_state *)played("%splay: %s", map, play)->state;
}

TEST(actors_may_not_start_in_a_wall)
{
    ASSERT_HOLDS(refusal_of("@o\n##\n"), "1:1: the player starts with its head in a wall");
    ASSERT_HOLDS(refusal_of(".....\n@o.M#\n"), "2:4: the monster starts in a wall");
    ASSERT_HOLDS(refusal_of("..\n@.\n"), "the map has no coin");
}

TEST(the_outside_is_wall)
{
    const struct lava_state *state = after("o...\n....\n...@\n", "right*30");
    ck_assert_double_eq_tol(state->position.x, 3.2, 7.0 / 120);
    ck_assert_double_eq(state->position.y, 1.5);
}

TEST(a_jump_needs_the_floor_and_rises_almost_five_blocks)
{
    const char *map = SKY ".@...o\n";
    ck_assert_double_eq_tol(after(map, "jump*17")->position.y, 5.5 - 17.0 * 17 / 60, 0.1);
    double falling = after(map, "jump wait*25")->fall_speed;
    ck_assert_double_eq(after(map, "jump wait*20 jump*5")->fall_speed, falling);
}

TEST(a_ceiling_stops_a_jump)
{
    const struct lava_state *state = after("...\n...\n@.o\n", "jump*4");
    ck_assert(state->fall_speed >= 0 && state->position.y < 0.2);
}

TEST(lava_that_only_meets_the_player_does_no_harm)
{
    ck_assert_int_eq(after("...o\n.@..\n+#+#\n", "wait*30")->common.status, STATUS_PLAYING);
    ck_assert_int_eq(after("...o\n+@..\n####\n", "wait*30")->common.status, STATUS_PLAYING);
    ck_assert_int_eq(after("...o\n+@..\n####\n", "left")->common.status, STATUS_LOST);
}

TEST(sliding_lava_turns_and_a_drip_starts_again)
{
    const char *map = "=..#v#..\n####.#..\n####.#@o\n";
    const struct lava_state *state = after(map, "wait*45");
    ck_assert_double_eq_tol(state->movers[0].position.x, 1, 0.05);
    ck_assert_double_eq_tol(state->movers[1].position.y, 0.5, 0.11);
    ck_assert(state->movers[0].reversed);
}

TEST(a_monster_follows_and_never_falls)
{
    const struct lava_state *state =
        after("..........\n.......M..\n..........\n..........\n.@.......o\n", "wait*15");
    ck_assert_double_eq_tol(state->movers[0].position.x, 5, 1e-9);
    ck_assert_double_eq(state->movers[0].position.y, 0);
}

TEST(nothing_moves_after_the_end)
{
    double end = after("....\n@o..\n", "right*10")->position.x;
    ck_assert_double_eq(after("....\n@o..\n", "right*10 left*30")->position.x, end);
}

TEST(a_landing_counts_as_one_although_it_stops_short)
{
    struct session *session = played(SKY ".@...o\nplay: jump");
    int ticks = 1;
    for (; lava_airborne(session->level, session->state); ticks++)
        apply(session, 0, 1);
    ck_assert_int_eq(ticks, 34);
}
