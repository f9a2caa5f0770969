/* What is claimed of Lava Run's later worlds, and of its generator. */
#include "canvas/theme.h"
#include "core/generator.h"
#include "core/solver.h"
#include "games/lava/rules.h"
#include "match/match.h"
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
    struct search_request request = {start->level, start->state, &(struct budget){60000}};
    ck_assert_int_ne(solve(request, &answer), VERDICT_WON);
    buffer_free(&text);
}

TEST_EACH(it_is_safe_to_wait_at_every_flag, LATER_LEVELS)
{
    const struct level *level = played_without_play(later_text(turn))->level;
    for (int cell = 0; cell < level->map.columns * level->map.rows; cell++) {
        if (level->map.cells[cell] != FLAG)
            continue;
        struct session *session = played_without_play(later_text(turn));
        ((struct lava_state *)session->state)->flag = cell + 1;
        apply(session, LAVA_REWIND, 1);
        apply(session, 0, 10 * TICKS_PER_SECOND);
        ck_assert_int_eq(session->state->status, STATUS_PLAYING);
    }
}

TEST(a_hundred_easy_drafts_differ)
{
    static struct sketch sketches[100];
    for (size_t i = 0; i < COUNT_OF(sketches); i++) {
        lava_generator.draft(&sketches[i], &(struct dice){mix(scramble(i), 1)}, 1);
        for (size_t other = 0; other < i; other++)
            ck_assert(memcmp(sketches[i].cells, sketches[other].cells, sizeof sketches[i].cells));
    }
}

static void lose_after_the_flag(struct match *match)
{
    struct stroke press = {.kind = STROKE_PRESS, .key = KEY_RIGHT, .physical = KEY_RIGHT};
    match_configure(match, SCHEME_AUTO, true);
    match_steer(match, &lava_game.actions[1], &press);
    for (int tick = 0; tick < 200 && match_wants_ticks(match); tick++)
        match_tick(match);
}

TEST(a_loss_after_a_flag_goes_on_from_there_and_costs_a_life)
{
    struct level *level = (struct level *)played(".......\n@.P..+o\n")->level;
    struct match_order order = {&modes[MODE_ARCADE], {LEVEL_GIVEN, .replay = {level}}};
    struct match match;
    ck_assert(match_open(&match, &order, NULL));
    for (int lives = 2; lives > 0; lives--) {
        lose_after_the_flag(&match);
        ck_assert(match.poised && match_status(&match) == STATUS_PLAYING);
        ck_assert_double_eq(lava_game.sight(match.session.state).position.x, 2);
        ck_assert_int_eq(match.notes.lives, lives);
    }
    lose_after_the_flag(&match);
    match_steer(&match, game_action(&lava_game, ACTION_REWIND),
                &(struct stroke){.kind = STROKE_PRESS});
    ck_assert(match.wants_next && match_status(&match) == STATUS_LOST && match_is_over(&match));
    match_close(&match);
}
