/* Each figure in a shipped lesson's question or answer is what the rules give. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "core/lesson.h"
#include "core/score.h"
#include "draft/draft.h"
#include "levels/find.h"
#include "levels/load.h"
#include "support/plans.h"

/* Whether a claim is about the lesson's own value of its setting, or the one that it suggests. */
enum version { BEFORE, AFTER };

/* A trace of an experiment, with the texts of its lesson. */
struct trace {
    struct lesson lesson;
    struct buffer states; /* a line of JSON for each input, with its events */
};

/* Returns the lesson's level with the value that it suggests. */
static struct level *changed_level(const struct level *level, const struct lesson *lesson)
{
    struct draft draft;
    struct error error;
    struct buffer text = {0};
    char value[32];
    ck_assert(
        draft_read(&draft, library.games, level->plan.text.bytes, level->plan.text.length, &error));
    text_format(value, sizeof value, "%g", lesson->suggested);
    draft_set(&draft, level->game->settings[lesson->setting].name, value);
    draft_write(&draft, &text);
    struct level *changed = level_of(text.bytes);
    buffer_free(&text);
    draft_free(&draft);
    return changed;
}

static struct trace trace;

/* Runs one of a lesson's experiments, for the functions below to examine. */
static void run_experiment(const char *name, enum version version, int experiment)
{
    char id[64];
    struct error error;
    struct play play;
    struct session session;
    text_format(id, sizeof id, "courses/%s", name);
    struct level *original = level_of(shipped_text(id));
    ck_assert(lesson_read(&trace.lesson, original, &error));
    struct level *level =
        version == AFTER ? changed_level(original, &trace.lesson) : level_share(original);
    ck_assert(
        play_read_words(&play, level, NULL, trace.lesson.experiments[experiment].inputs, &error));
    ck_assert(session_start(&session, level));
    buffer_truncate(&trace.states, 0);
    for (size_t run = 0; run < play.run_count; run++) {
        for (long i = 0; i < play.runs[run].count; i++) {
            apply(&session, play.runs[run].input, 1);
            session_report(&session, true, &trace.states);
        }
    }
    session_free(&session);
    play_free(&play);
    level_free(level);
    level_free(original);
}

static void run(const char *name, enum version version)
{
    run_experiment(name, version, 0);
}

/* Stands for the last step of the trace. */
enum { LAST = -1 };

/* Returns the state after an input, counted from 1, or "". It lasts until the next call. */
static const char *state_at(int step)
{
    static char text[2048];
    struct span rest = span_of(trace.states.bytes);
    struct span line = span_of("");
    for (int i = 0; step == LAST ? !span_is_empty(rest) : i < step; i++)
        line = span_take_line(&rest);
    text_format(text, sizeof text, "%.*s", (int)span_length(line), line.start);
    return text;
}

static double number_at(int step, const char *field)
{
    char key[32];
    text_format(key, sizeof key, "\"%s\":", field);
    const char *found = strstr(state_at(step), key);
    REQUIRE(found, "no %s at step %d", key, step);
    return strtod(found + strlen(key), NULL);
}

static double highest(const char *field)
{
    double most = number_at(1, field);
    for (int step = 2; state_at(step)[0]; step++)
        most = number_at(step, field) > most ? number_at(step, field) : most;
    return most;
}

/* Returns the steps that had an event, as in "1, 25, 49". It lasts until the next call. */
static const char *steps_with(const char *event)
{
    static char steps[256];
    char quoted[32];
    text_format(quoted, sizeof quoted, "\"%s\"", event);
    steps[0] = '\0';
    for (int step = 1; state_at(step)[0]; step++) {
        if (strstr(strstr(state_at(step), "\"events\""), quoted))
            text_append(steps, sizeof steps, "%s%d", steps[0] ? ", " : "", step);
    }
    return steps;
}

#define ASSERT_ASKS(words) ASSERT_HOLDS(trace.lesson.question, words)
#define ASSERT_ANSWERS(words) ASSERT_HOLDS(trace.lesson.answer, words)
#define ASSERT_STATE(step, part) ASSERT_HOLDS(state_at(step), part)
#define ASSERT_NUMBER(step, field, wanted)                                                         \
    ck_assert_double_eq_tol(number_at(step, field), wanted, 0.01)

TEST(a_wall_stops_the_walk_and_its_shadow_does_not)
{
    for (enum version version = BEFORE; version <= AFTER; version++) {
        run("shade-1", version);
        ASSERT_NUMBER(30, "x", 10 + 28);
        ASSERT_NUMBER(LAST, "time", 3);
        ASSERT_NUMBER(LAST, "x", 67);
        ASSERT_STATE(LAST, version == AFTER ? "\"shaded\":true" : "\"shaded\":false");
    }
    ASSERT_ANSWERS("At x = 67, both times");
}

TEST(a_faster_sun_has_passed_by)
{
    run("shade-2", BEFORE);
    ASSERT_NUMBER(LAST, "time", 6);
    ASSERT_STATE(LAST, "\"shaded\":true");
    run("shade-2", AFTER);
    ASSERT_STATE(LAST, "\"shaded\":false");
    ASSERT_ANSWERS("you are in the sun");
    ASSERT_STATE(90, "\"shaded\":true");
    ASSERT_ANSWERS("passed over you at about 3 seconds");
    ck_assert_double_eq(highest("exposure"), 0);
}

TEST(an_awning_empties_the_gauge)
{
    run("shade-3", BEFORE);
    ck_assert_double_eq(highest("exposure"), 0);
    run("shade-3", AFTER);
    ck_assert_double_eq_tol(highest("exposure"), 50, 0.5);
    ck_assert_double_eq_tol(number_at(LAST, "exposure"), 25, 0.5);
    ASSERT_ANSWERS("gets to about 50, and reads about 25");
    ck_assert_double_eq_tol(number_at(LAST, "sun_seconds"), 3, 0.05);
    ASSERT_ANSWERS("all 3 seconds");
}

TEST(a_rewind_after_a_loss_returns_to_the_awning)
{
    run("shade-4", BEFORE);
    ASSERT_LACKS(trace.states.bytes, "lost");
    run("shade-4", AFTER);
    ASSERT_STATE(225, "lost");
    ASSERT_NUMBER(225, "papers", 2);
    ASSERT_STATE(LAST, "playing");
    ASSERT_NUMBER(LAST, "time", 1);
    ASSERT_NUMBER(LAST, "papers", 1);
    ASSERT_ANSWERS("Time is back at 1 second, and Papers at 1");
}

TEST(the_exit_is_only_an_awning_until_the_last_paper)
{
    run("shade-5", AFTER);
    ck_assert_str_eq(steps_with("checkpoint"), "82, 202");
    ASSERT_STATE(82, "playing");
    ASSERT_NUMBER(82, "papers", 1);
    ASSERT_NUMBER(82, "exposure", 0);
    ASSERT_STATE(202, "won");
    ASSERT_ANSWERS("You win when you come back");
    ck_assert_double_eq_tol(number_at(LAST, "sun_seconds"), 5.9, 0.1);
    ASSERT_ASKS("nearly 6 seconds");
}

TEST(shots_leave_on_a_timer)
{
    run("bullets-1", BEFORE);
    ck_assert_str_eq(steps_with("shot"), "1, 25, 49");
    ASSERT_ASKS("ticks 1, 25 and 49");
    run("bullets-1", AFTER);
    ck_assert_str_eq(steps_with("shot"), "1, 13, 25, 37, 49");
    ASSERT_ANSWERS("ticks 1, 13, 25, 37 and 49");
    ck_assert_str_eq(steps_with("core_hit"), "");
}

TEST(an_aimed_shot_takes_the_lane_of_the_ship_at_its_warning)
{
    run("bullets-2", BEFORE);
    ASSERT_NUMBER(LAST, "x", 80 + 36);
    ck_assert_str_eq(steps_with("hurt"), "");
    ASSERT_ASKS("neither hits you");
    run("bullets-2", AFTER);
    ASSERT_STATE(60, "\"enemy\",\"x\":60,");
    ASSERT_STATE(60, "\"enemy\",\"x\":96,");
    ASSERT_ANSWERS("at x = 96 and x = 60");
    ASSERT_NUMBER(LAST, "x", 96);
    ASSERT_NUMBER(LAST, "hp", 2);
    ASSERT_ANSWERS("you fly right into it");
}

TEST(holding_the_key_costs_one_charge)
{
    for (enum version version = BEFORE; version <= AFTER; version++) {
        run("bullets-3", version);
        ck_assert_str_eq(steps_with("ring"), "1");
        ASSERT_NUMBER(37, "cooldown", 0);
        ASSERT_NUMBER(50, "charge", 2);
    }
    ASSERT_ANSWERS("one charge, both times");
}

TEST(only_a_returned_bullet_opens_the_barrier)
{
    run("bullets-4", BEFORE);
    ck_assert_str_eq(steps_with("ring"), "71");
    ck_assert_double_eq(highest("open"), 75);
    ASSERT_NUMBER(LAST, "core_hp", 6 - 4);
    ck_assert_mem_eq(steps_with("fire"), "31", 2);
    ASSERT_ASKS("at tick 31. You hold fire, and at tick 71 raise the ring");
    ASSERT_ASKS("the core loses 4 of its 6");
    run("bullets-4", AFTER);
    ck_assert_double_eq(highest("open"), 0);
    ASSERT_NUMBER(LAST, "core_hp", 6);
    ASSERT_NUMBER(LAST, "hp", 2);
    ASSERT_ANSWERS("None.");
}

TEST(a_longer_ring_saves_the_greedy_strategy)
{
    static const struct {
        const char *label, *ends[2];
    } strategies[] = {
        {"Choosy", {"won", "won"}}, {"Greedy", {"lost", "won"}}, {"Hasty", {"lost", "lost"}}};
    for (int i = 0; i < (int)COUNT_OF(strategies); i++) {
        for (enum version version = BEFORE; version <= AFTER; version++) {
            run_experiment("bullets-5", version, i);
            ck_assert_str_eq(trace.lesson.experiments[i].label, strategies[i].label);
            ASSERT_STATE(LAST, strategies[i].ends[version]);
        }
    }
    ASSERT_ANSWERS("only Choosy wins");
    ASSERT_ANSWERS("Greedy wins too");
    ASSERT_ANSWERS("loses both times");
}

TEST(facing_is_free)
{
    for (enum version version = BEFORE; version <= AFTER; version++) {
        run("key-1", version);
        ASSERT_NUMBER(LAST, "step", 7);
        ASSERT_NUMBER(LAST, "moves", 4);
        ASSERT_STATE(LAST, "won");
    }
    ASSERT_ANSWERS("4 moves, and you get out both times");
}

TEST(a_short_key_does_nothing)
{
    run("key-2", BEFORE);
    ASSERT_STATE(LAST, "\"length\":2,\"opened\":1");
    run("key-2", AFTER);
    ASSERT_STATE(LAST, "\"length\":2,\"opened\":0,\"moves\":1");
    ASSERT_ANSWERS("The lock stays shut, the key stays at 2, and a refused try is no move");
}

TEST(walking_melts_nothing)
{
    run("key-3", BEFORE);
    ASSERT_STATE(6, "\"length\":3,\"opened\":1,\"moves\":6");
    ASSERT_STATE(LAST, "won");
    ASSERT_ANSWERS("is 3 at the second lock");
    run("key-3", AFTER);
    ASSERT_NUMBER(LAST, "moves", 0);
    ASSERT_ANSWERS("never gets past the first lock");
}

TEST(undo_takes_back_a_win)
{
    run("key-4", BEFORE);
    ASSERT_STATE(4, "won");
    ASSERT_STATE(LAST, "playing");
    ASSERT_STATE(LAST, "\"length\":2,\"opened\":0,\"moves\":1");
    ASSERT_ANSWERS("the lock is shut, the key is back at 2, and Moves is back at 1");
    run("key-4", AFTER);
    ASSERT_NUMBER(LAST, "moves", 0);
    ASSERT_ANSWERS("back at the start");
}

TEST(a_side_lock_melts_the_key_to_fit)
{
    run("key-5", BEFORE);
    ASSERT_STATE(LAST, "won");
    ASSERT_STATE(LAST, "\"opened\":1,\"moves\":5");
    ASSERT_ASKS("wins in 5 moves");
    run("key-5", AFTER);
    ASSERT_STATE(LAST, "won");
    ASSERT_STATE(LAST, "\"opened\":2,\"moves\":6");
    ASSERT_ANSWERS("Yes, in 6 moves");
}

TEST(every_question_names_its_change_and_every_demo_wins)
{
    const struct pack *courses = level_find_by_id(&library, "courses", 0).pack;
    ck_assert_int_eq(courses->count, 15);
    for (struct level_id id = level_id_in_pack(courses, 0); id.pack; id = level_id_next(id)) {
        char name[64];
        char value[32];
        run(strchr(level_id_text(id).text, '/') + 1, BEFORE);
        text_format(name, sizeof name, "If you change %s ",
                    id.game->settings[trace.lesson.setting].name);
        text_format(value, sizeof value, " to %g, ", trace.lesson.suggested);
        ASSERT_ASKS(name);
        ASSERT_HOLDS(strstr(trace.lesson.question, name), value);
        ck_assert(library_par(&library, id, NULL) != NO_SCORE);
    }
}
