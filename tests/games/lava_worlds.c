/* What is claimed of Lava Run's later worlds. */
#include <math.h>

#include "canvas/theme.h"
#include "core/steering.h"
#include "games/lava/rules.h"
#include "match/match.h"
#include "search/solver.h"
#include "support/plans.h"

enum { FIRST_LEVELS = 12, WORLD_LEVELS = 8, LATER_LEVELS = 2 * WORLD_LEVELS };

static const char *later_text(int index)
{
    return shipped_text(shipped_id(&lava_game, FIRST_LEVELS + index));
}

TEST(the_demos_take_ten_minutes)
{
    double seconds = 0;
    for (int i = 0; i < FIRST_LEVELS + LATER_LEVELS; i++)
        seconds += lava_game.score(played("%s", shipped_text(shipped_id(&lava_game, i)))->state);
    ck_assert_double_ge(seconds, 600);
}

TEST_EACH(a_later_course_has_its_theme_and_a_flag_on_the_way, LATER_LEVELS)
{
    const struct session *demo = played("%s", later_text(turn));
    ck_assert(lava_has_checkpoint(demo->state));
    ck_assert_str_eq(demo->level->theme->name, turn < WORLD_LEVELS ? "cave" : "foundry");
}

TEST_EACH(no_keys_that_are_held_throughout_win_a_later_course, LATER_LEVELS)
{
    static const input_bits held[] = {0, INPUT_RIGHT, INPUT_RIGHT | LAVA_JUMP};
    for (size_t i = 0; i < COUNT_OF(held); i++) {
        struct session *session = played_without_play(later_text(turn));
        apply(session, held[i], 60 * TICKS_PER_SECOND);
        ck_assert_int_ne(session->state->status, STATUS_WON);
    }
}

static struct vector nearest_coin(const struct course *course, const struct lava_state *state)
{
    struct vector nearest = {HUGE_VAL, 0};
    double least = HUGE_VAL;
    for (int i = 0; i < course->coin_count; i++) {
        int column = course->coin_cells[i] % course->map->columns;
        int row = course->coin_cells[i] / course->map->columns;
        double distance = hypot(column - state->position.x, row - state->position.y);
        if (lava_has_coin(course, state, column, row) && distance < least) {
            least = distance;
            nearest = (struct vector){column + 0.5, row + 0.5};
        }
    }
    return nearest;
}

enum jumping { JUMPS_NEVER, JUMPS_ALWAYS, JUMPS_FOR_HIGHER_COINS };

static bool chasing_coins_wins(const char *text, enum jumping jumping)
{
    struct session *session = played_without_play(text);
    const struct lava_state *state = (const struct lava_state *)session->state;
    while (state->time < 120 && state->common.status == STATUS_PLAYING) {
        struct vector coin = nearest_coin(session->level->data, state);
        bool jumps = jumping == JUMPS_ALWAYS ||
                     (jumping == JUMPS_FOR_HIGHER_COINS && coin.y < state->position.y);
        apply(session,
              lava_steering.directions_toward(session->state, coin) | (jumps ? LAVA_JUMP : 0), 1);
    }
    return state->common.status == STATUS_WON;
}

static bool heading_straight_wins(const char *text)
{
    return chasing_coins_wins(text, JUMPS_NEVER) || chasing_coins_wins(text, JUMPS_ALWAYS) ||
           chasing_coins_wins(text, JUMPS_FOR_HIGHER_COINS);
}

TEST_EACH(heading_straight_for_each_coin_wins_only_the_lesson_on_springs, LATER_LEVELS)
{
    ck_assert_msg(heading_straight_wins(later_text(turn)) == (turn == 0), "course %d",
                  FIRST_LEVELS + turn + 1);
}

TEST_EACH(no_later_demo_goes_on_for_long_without_a_flag, LATER_LEVELS)
{
    struct play demo = {0};
    struct play_cursor cursor = {0};
    int ticks = 0;
    ck_assert(play_copy(&demo, &played("%s", later_text(turn))->play));
    struct session *session = played_without_play(later_text(turn));
    for (input_bits input = 0; play_next(&demo, &cursor, &input);) {
        ticks = apply(session, input, 1).events & LAVA_FLAGGED ? 0 : ticks + 1;
        REQUIRE(ticks <= 25 * TICKS_PER_SECOND, "course %d", FIRST_LEVELS + turn + 1);
    }
    play_free(&demo);
}

/* The floor ends after 13 ticks of running. */
TEST_EACH(as_its_hint_says_a_jump_before_the_edge_of_the_second_course_reaches_the_shelf, 6)
{
    struct session *session = played_without_play(shipped_text("lava/02"));
    apply(session, INPUT_RIGHT, 7 + turn);
    apply(session, INPUT_RIGHT | LAVA_JUMP, FAIR_HOLD_TICKS);
    apply(session, INPUT_RIGHT, 40);
    ck_assert_int_eq(session->state->status, STATUS_WON);
}

/* Springs become rock, and blocks and platforms sky. */
TEST_EACH(without_its_new_things_the_solver_finds_no_way, LATER_LEVELS)
{
    struct buffer text = {0};
    struct play answer = {0};
    buffer_add_text(&text, later_text(turn));
    char *end = strstr(text.bytes, "play:");
    for (char *cell = strstr(text.bytes, "map:"); cell < end; cell++) {
        if (*cell == SPRING)
            *cell = MAP_WALL;
        else if (*cell == BLOCK || is_platform(*cell))
            *cell = MAP_EMPTY;
    }
    const struct session *start = played_without_play(text.bytes);
    struct search_request request = {start->level, start->state, &(struct search_budget){60000}};
    ck_assert_int_ne(solve(request, &answer), VERDICT_WON);
    buffer_free(&text);
}

TEST_EACH(it_is_safe_to_wait_at_every_flag, LATER_LEVELS)
{
    struct session *session = played_without_play(later_text(turn));
    int cells = session->level->map.columns * session->level->map.rows;
    for (int cell = 0; cell < cells; cell++) {
        if (session->level->map.cells[cell] != FLAG)
            continue;
        session = played_without_play(later_text(turn));
        ((struct lava_state *)session->state)->flag = cell + 1;
        apply(session, LAVA_REWIND, 1);
        apply(session, 0, 10 * TICKS_PER_SECOND);
        ck_assert_int_eq(session->state->status, STATUS_PLAYING);
    }
}

static void lose_after_the_flag(struct match *match)
{
    struct stroke press = {.kind = STROKE_PRESS, .key = KEY_RIGHT, .physical = KEY_RIGHT};
    match_configure(match, SCHEME_AUTO, true);
    match_apply_stroke(match, &lava_game.actions[1], &press);
    for (int tick = 0; tick < 200 && match_wants_ticks(match); tick++)
        match_tick(match);
}

TEST(a_loss_after_a_flag_goes_on_from_there_and_costs_a_life)
{
    struct level *level = (struct level *)played(".......\n@.P..+o\n")->level;
    struct match_request request = {&modes[MODE_ARCADE], .replay = {level}};
    struct match match;
    ck_assert(match_open(&match, &request, NULL));
    for (int lives = 2; lives > 0; lives--) {
        lose_after_the_flag(&match);
        ck_assert(match.awaiting_move && match_status(&match) == STATUS_PLAYING);
        ck_assert_double_eq(lava_game.player_pose(match.session.state).position.x, 2);
        ck_assert_int_eq(match.notes.lives, lives);
    }
    lose_after_the_flag(&match);
    match_apply_stroke(&match, game_action(&lava_game, ACTION_REWIND),
                       &(struct stroke){.kind = STROKE_PRESS});
    ck_assert(match.wants_next && match_status(&match) == STATUS_LOST && match_is_over(&match));
    match_close(&match);
}
