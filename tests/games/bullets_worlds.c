/* What is claimed of the later worlds of Return Bullets. */
#include "base/array.h"
#include "games/bullets/rules.h"
#include "search/solver.h"
#include "support/plans.h"

enum { FIRST_WORLD = 12, WORLD_LEVELS = 8, LATER_LEVELS = 2 * WORLD_LEVELS };

static const char *later_text(int number)
{
    return shipped_text(shipped_id(&bullets_game, FIRST_WORLD + number));
}

TEST(the_demos_of_return_bullets_last_ten_minutes)
{
    long ticks = 0;
    for (int i = 0; i < FIRST_WORLD + LATER_LEVELS; i++)
        ticks += played("%s", shipped_text(shipped_id(&bullets_game, i)))->play.length;
    ck_assert_int_ge(ticks, 600L * TICKS_PER_SECOND);
}

/* The level with a still core and one phase, slants made straight, and no heavy shots. */
static void write_plain_version(const struct level *level, struct buffer *text)
{
    const struct formation_phase *phase = bullets_phase(level, 0);
    buffer_add_text(text, "game: bullets\n");
    for (int i = 0; i <= SETTING_CORE; i++)
        buffer_format(text, "%s: %g\n", bullets_game.settings[i].name, level->settings[i]);
    buffer_add_text(text, "map:\n");
    for (int row = 0; row < phase->rows; row++) {
        for (int column = 0; column < level->map.columns; column++) {
            char shot = map_at(&level->map, column, row);
            buffer_add_character(text, strchr("OQ", shot)     ? '.'
                                       : strchr("/\\V", shot) ? 'v'
                                                              : shot);
        }
        buffer_add_character(text, '\n');
    }
}

TEST_EACH(a_play_that_ignores_the_new_things_does_not_win, LATER_LEVELS)
{
    struct buffer text = {0};
    struct play answer = {0};
    write_plain_version(played_without_play(later_text(turn))->level, &text);
    struct session *plain = played("%s", buffer_text(&text));
    ck_assert_int_eq(solve((struct search_request){.level = plain->level,
                                                   .from = plain->state,
                                                   .budget = &(struct search_budget){0},
                                                   .style = STYLE_GENTLE,
                                                   .skip_smoothing = true},
                           &answer),
                     VERDICT_WON);
    struct session *real = played_without_play(later_text(turn));
    ck_assert(session_replay(real, &answer, NULL));
    ck_assert_msg(real->state->status != STATUS_WON, "formation %d", FIRST_WORLD + turn + 1);
    play_free(&answer);
    buffer_free(&text);
}

TEST_EACH(no_demo_goes_on_for_long_without_a_checkpoint, LATER_LEVELS)
{
    struct play demo = {0};
    struct play_cursor cursor = {0};
    int ticks = 0;
    ck_assert(play_copy(&demo, &played("%s", later_text(turn))->play));
    struct session *session = played_without_play(later_text(turn));
    for (input_bits input = 0; play_next(&demo, &cursor, &input);) {
        unsigned events = apply(session, input, 1).events;
        ticks = events & (BULLETS_NEW_PHASE | BULLETS_CHECKPOINT) ? 0 : ticks + 1;
        REQUIRE(ticks <= 40 * TICKS_PER_SECOND, "formation %d", FIRST_WORLD + turn + 1);
    }
    play_free(&demo);
}

TEST_EACH(the_solver_wins_after_a_loss_only_from_a_checkpoint, 2)
{
    struct session *lost = played(
        "game: bullets\ncheckpoint: %d\nmap:\n.\n.\n.\n*\n.\n.\n.\nplay: wait*70 reflect wait*400",
        turn ? 5 : 4);
    struct play answer = {0};
    ck_assert_int_eq(lost->state->status, STATUS_LOST);
    ck_assert_int_eq(
        solve((struct search_request){lost->level, lost->state, &(struct search_budget){0}},
              &answer),
        turn ? VERDICT_WON : VERDICT_UNWINNABLE);
    play_free(&answer);
}

TEST(a_phase_of_only_heavy_shots_is_proven_unwinnable)
{
    struct session *start = played("game: bullets\nmap:\n.\n.\n.\nv\n=\n.\n.\nOQ\n");
    struct play answer = {0};
    ck_assert_int_eq(
        solve((struct search_request){start->level, start->state, &(struct search_budget){1000}},
              &answer),
        VERDICT_UNWINNABLE);
}
