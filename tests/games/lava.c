#include "games/lava/rules.h"
#include "search/solver.h"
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

#define HIGH_SKY SKY SKY

TEST(a_spring_throws_twice_as_high_and_is_no_landing)
{
    struct session *session = played(HIGH_SKY ".@...o\n#^####\nplay: wait");
    const struct lava_state *state = (const struct lava_state *)session->state;
    double highest = state->position.y;
    for (int tick = 0; tick < 100; tick++) {
        apply(session, 0, 1);
        highest = min_double(highest, state->position.y);
        ck_assert(lava_airborne(session->level, session->state));
    }
    ck_assert_double_eq_tol(11.5 - highest, 9.5, 0.1);
    ck_assert_double_eq(after(SKY ".@...o\n^#^###\n", "wait*9")->position.y, 5.5);
}

TEST(a_block_holds_for_24_ticks_and_grows_back)
{
    const char *map = "...o\n.@..\n#%##\n#.##\n#.##\n#.##\n";
    ck_assert_double_eq(after(map, "wait*24")->position.y, 0.5);
    ck_assert_double_gt(after(map, "wait*25")->position.y, 0.5);
    ck_assert_double_lt(after(map, "wait*100 jump*13")->position.y, 2);
    ck_assert_double_ge(after(map, "wait*114 jump*13")->position.y, 3);
}

TEST(a_block_does_not_grow_back_round_the_player)
{
    struct session *session = played("...o\n.@..\n#%%##\n####\nplay: wait*200");
    const struct lava_state *state = (const struct lava_state *)session->state;
    ck_assert_int_ge(lava_block_age(session->level->data, state, 1, 2), BLOCK_FALLS);
    apply(session, LAVA_JUMP, 1);
    apply(session, 0, 30);
    ck_assert_double_le(state->position.y, 0.5);
}

TEST(a_raft_carries_its_rider_and_rests_at_a_buffer)
{
    const char *map = ".........o\n.@........\n---...:...\n++++++++++\n";
    ck_assert_double_eq_tol(after(map, "wait*20")->position.x, 3, 0.05);
    ck_assert_double_eq(after(map, "wait*31")->movers[0].position.x, 3);
    ck_assert_double_eq(after(map, "wait*52")->movers[0].position.x, 3);
    ck_assert_double_lt(after(map, "wait*54")->movers[0].position.x, 3);
    ck_assert_int_eq(after(map, "wait*900")->common.status, STATUS_PLAYING);
    ck_assert_int_eq(after(map, "right*30")->common.status, STATUS_LOST);
}

TEST(a_ferry_waits_for_a_rider_and_comes_back_without_one)
{
    const char *map = SKY "@........o\n#~~~....##\n##########\n";
    ck_assert_double_eq(after(map, "wait*90")->movers[0].position.x, 1);
    ck_assert_double_eq(after(map, "right*8 wait*50")->movers[0].position.x, 5);
    const struct lava_state *left_behind = after(map, "right*6 left+jump*20 wait*300");
    ck_assert(left_behind->movers[0].position.x == 1 && !left_behind->movers[0].reversed);
    ck_assert_double_eq(after("o.....\n....@.\n#..~~#\n", "wait*25")->movers[0].position.x, 1);
}

TEST(a_lift_is_solid_only_from_above_and_crushes_nobody)
{
    const char *map = SKY "::...o\n__....\n::....\n@.....\n";
    const struct lava_state *state = after(map, "jump wait*40");
    ck_assert(state->platform == 1 && state->position.y == 5.5);
    state = after("...o\n....\n....\n@...\n__..\n####\n", "wait*60");
    ck_assert(state->common.status == STATUS_PLAYING && state->position.y > 3);
}

TEST(a_wall_pushes_a_rider_off)
{
    const char *map = ".........o\n.@.#......\n---.......\n++++++++++\n";
    ck_assert_double_le(after(map, "wait*25")->position.x, 2.2);
    ck_assert_int_eq(after(map, "wait*60")->common.status, STATUS_LOST);
}

TEST(a_rewind_goes_to_the_last_flag_with_the_coins_and_the_clock)
{
    const char *map = SKY "@.P.o.P...+.o\n#############\n";
    struct lava_state lost = *after(map, "right*40");
    const struct lava_state *back = after(map, "right*40 rewind");
    ck_assert(lost.common.status == STATUS_LOST && back->common.status == STATUS_PLAYING);
    ck_assert(back->position.x == 6 && back->coins_left == 1 && back->time == lost.time);
    ck_assert_int_eq(after("...\n@+o\n", "right*9 rewind")->common.status, STATUS_LOST);
    ASSERT_HOLDS(refusal_of("..#\n@oP\n"), "2:3: the flag has no room");
}

TEST(a_flag_is_passed_from_six_cells_above_but_not_through_rock)
{
    ck_assert(after("..\n@o\n"
                    ".\n.\n.\n.\n.\nP\n",
                    "wait")
                  ->flag);
    ck_assert(!after("..\n@o\n" SKY "P\n", "wait")->flag);
    ck_assert(!after("..\n@o\n#\n.\nP\n", "wait")->flag);
}

TEST_EACH(a_sealed_coin_is_proven_out_of_reach_unless_a_flag_leads_to_it_through_lava, 2)
{
    const char *map = turn ? "....\n@...\n#+##\n#..#\n#Po#\n" : "....\n@...\n####\n#..#\n#Po#\n";
    ck_assert_int_eq(after(map, "right*5 rewind right*9")->common.status == STATUS_WON, turn);

    const struct session *start = played("%s", map);
    struct play answer = {0};
    enum verdict verdict =
        solve((struct search_request){start->level, start->state, &(struct search_budget){1000}},
              &answer);
    ck_assert_int_eq(verdict == VERDICT_UNWINNABLE, !turn);
    play_free(&answer);
}

static double height_with_corner(double corner)
{
    const char *map = SKY "..#..o\n......\n......\n.@....\n";
    const struct session *session =
        played("game: lava\ncorner: %g\nmap:\n%splay: right*2 jump*15", corner, map);
    return lava_game.player_pose(session->state).position.y;
}

TEST(a_corner_is_passed_only_within_the_setting)
{
    ck_assert_double_ge(height_with_corner(0), 7);
    ck_assert_double_ge(height_with_corner(0.25), 7);
    ck_assert_double_lt(height_with_corner(0.3125), 5);
}
