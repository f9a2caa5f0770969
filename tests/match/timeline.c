/* Keys that come late count at the frame that the player saw. */
#include <string.h>

#include "base/random.h"
#include "input/bindings.h"
#include "match/match.h"
#include "support/plans.h"

#define LEDGE "game: lava\nmap:\n.\n.\n.\n.\n.\n@.........o\n###...#####\n###+++#####\n"
#define STOVE "game: lava\nmap:\n.\n.\n.\n.\n.\n@...+.....o\n"

static struct match match;
static milliseconds now;

static void open_match(const char *text, enum scheme scheme)
{
    struct match_request request = {&modes[MODE_SINGLE], .replay = {level_of(text)}};
    match_close(&match);
    ck_assert(match_open(&match, &request, NULL));
    match_request_free(&request);
    match_configure(&match, scheme, scheme == SCHEME_HELD);
    match_start(&match);
}

static void strike(key_code key, enum stroke_kind kind)
{
    match_apply_stroke(
        &match, binding_action(&default_bindings, match.level->game, key),
        &(struct stroke){.kind = kind, .key = key, .physical = key, .time = now, .gap = 1000});
}

static void run(int ticks)
{
    for (int i = 0; i < ticks; i++, now += 1000 / TICKS_PER_SECOND)
        match_tick(&match);
}

static struct buffer log_text(void)
{
    struct buffer text = {0};
    play_write(&match.session.play, match.level->game, &text);
    return text;
}

TEST_EACH(a_late_key_gives_the_play_of_a_prompt_one, LONGEST_LAG_TICKS + 1)
{
    struct buffer logs[2];
    for (int late = 0; late < 2; late++) {
        int lag = late ? turn : 0;
        open_match(STOVE, SCHEME_HELD);
        match.unseen_ticks = lag;
        run(3 + lag);
        strike(KEY_RIGHT, STROKE_PRESS);
        run(6);
        strike(KEY_UP, STROKE_PRESS);
        strike(KEY_UP, STROKE_RELEASE);
        run(20 - lag);
        logs[late] = log_text();
    }
    ck_assert_str_eq(logs[1].bytes, logs[0].bytes);
    ASSERT_HOLDS(logs[0].bytes, "wait*3 right*6 right+jump");
    buffer_free(&logs[0]);
    buffer_free(&logs[1]);
}

static void run_into_the_lava(int lag)
{
    open_match(STOVE, SCHEME_HELD);
    strike(KEY_RIGHT, STROKE_PRESS);
    match.unseen_ticks = lag;
    for (int i = 0; i < TICKS_PER_SECOND && match.session.state->status == STATUS_PLAYING; i++)
        run(1);
    ck_assert(match.session.state->status == STATUS_LOST);
}

TEST(a_loss_is_neither_shown_nor_settled_while_a_key_could_undo_it)
{
    run_into_the_lava(6);
    run(5);
    ck_assert(match_status(&match) == STATUS_PLAYING && match.phase == PHASE_RUNNING);
    ck_assert(match_shown_state(&match)->status == STATUS_PLAYING);
    ck_assert_int_lt(match_settled_length(&match), match.session.play.length);
    strike(KEY_RIGHT, STROKE_RELEASE);
    run(30);
    ck_assert(match.session.state->status == STATUS_PLAYING);
}

TEST(a_loss_is_final_once_the_keys_have_had_their_time)
{
    run_into_the_lava(6);
    run(6);
    ck_assert(match_status(&match) == STATUS_LOST && match.phase == PHASE_ENDING);
    strike(KEY_RIGHT, STROKE_RELEASE);
    ck_assert(match.session.state->status == STATUS_LOST);
}

TEST_EACH(a_jump_up_to_three_ticks_past_a_ledge_counts_from_it, 2 * 7)
{
    int late = turn % 7;
    int lag = turn / 7 * 6;
    open_match(LEDGE, SCHEME_HELD);
    strike(KEY_RIGHT, STROKE_PRESS);
    match.unseen_ticks = lag;
    run(12 + late + lag); /* The thirteenth tick is the last that starts on the ledge. */
    strike(KEY_UP, STROKE_PRESS);
    strike(KEY_UP, STROKE_RELEASE);
    run(25);
    ck_assert_int_eq(match.session.state->status != STATUS_LOST, late <= LATE_JUMP_TICKS);
}

static void pause_and_resume(void)
{
    match_pause(&match, PAUSED_BY_PLAYER, NULL);
    match_resume(&match);
}

static void do_anything(void)
{
    static const enum stroke_kind kinds[] = {STROKE_PRESS, STROKE_PRESS, STROKE_RELEASE,
                                             STROKE_REPEAT, STROKE_AMBIGUOUS};
    const struct action *action = match.level->game->actions;
    for (unsigned skipped = random_below(9); skipped > 0 && action[1].name; skipped--)
        action++;
    match.unseen_ticks = (int)random_below(LONGEST_LAG_TICKS + 1);
    unsigned luck = random_below(100);
    if (luck < 25 && action->kind != ACTION_VIEW)
        strike(action->keys[0], kinds[random_below(COUNT_OF(kinds))]);
    else if (luck == 25)
        match_apply_pointer(&match,
                            &(struct pointer_request){POINTER_GOING_TO_CLICK,
                                                      {random_below(160), random_below(88)}});
    else if (luck == 26)
        pause_and_resume();
    else
        run(1);
}

/* `settled` has followed the log as far as it was settled, and so would miss any change to that. */
static void assert_true_to_log(struct session *settled)
{
    const struct level *level = match.level;
    struct play_cursor cursor = {0};
    struct outcome outcome;
    static max_align_t state[4096];
    ck_assert_uint_le(level->state_size, sizeof state);
    long tick = 0;
    for (input_bits input = 0; tick < match_settled_length(&match); tick++) {
        REQUIRE(play_next(&match.session.play, &cursor, &input), "the log is too short");
        if (tick == settled->play.length)
            REQUIRE(session_apply(settled, input, &outcome), "out of memory");
    }
    REQUIRE(tick == settled->play.length, "settled ticks were taken back");
    REQUIRE(memcmp(settled->state, match_settled_state(&match), level->state_size) == 0,
            "a settled tick has changed");
    memcpy(state, settled->state, level->state_size);
    for (input_bits input = 0; play_next(&match.session.play, &cursor, &input);)
        level->game->step(level, (struct state *)state, input);
    REQUIRE(memcmp(state, match.session.state, level->state_size) == 0, "the log tells otherwise");
}

static const char *const busy_levels[] = {"shade/04", "bullets/11", "lava/06", "lava/12"};
static const enum scheme schemes[] = {SCHEME_HELD, SCHEME_GLIDE, SCHEME_TAP, SCHEME_LATCH};

TEST_EACH(an_amended_match_always_equals_the_replay_of_its_log,
          COUNT_OF(busy_levels) * COUNT_OF(schemes))
{
    random_seed(turn);
    for (int attempt = 0; attempt < 5; attempt++) {
        struct session settled;
        open_match(shipped_text(busy_levels[turn / COUNT_OF(schemes)]),
                   schemes[turn % COUNT_OF(schemes)]);
        ck_assert(session_start(&settled, match.level));
        for (int i = 0; i < 600 && match.phase == PHASE_RUNNING; i++) {
            do_anything();
            assert_true_to_log(&settled);
        }
        ck_assert_int_gt(settled.play.length, 0);
        session_free(&settled);
    }
}
