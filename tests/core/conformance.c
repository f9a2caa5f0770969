/* Each case is a plan, and some of the states that its play passes through. */
#include <glob.h>
#include <math.h>
#include <stdlib.h>

#include "support/plans.h"

#define TOLERANCE 1e-3

enum { CASE_COUNT = 66 };

static struct buffer read_case(int index, const char *pattern)
{
    glob_t found;
    ck_assert_int_eq(glob(test_data_path(pattern), 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, CASE_COUNT);
    struct buffer text = test_read_file(found.gl_pathv[index]);
    globfree(&found);
    return text;
}

/* Compares two lines of JSON, with numbers compared by value. */
static bool states_agree(const char *wanted, const char *got)
{
    while (*wanted != '\n') {
        char *wanted_end = NULL;
        char *got_end = NULL;
        if (*wanted != '-' && !ascii_is_digit(*wanted)) {
            if (*wanted++ != *got++)
                return false;
        } else if (fabs(strtod(wanted, &wanted_end) - strtod(got, &got_end)) <= TOLERANCE) {
            wanted = wanted_end;
            got = got_end;
        } else {
            return false;
        }
    }
    return *got == '\n';
}

TEST_EACH(plays_pass_through_their_states, CASE_COUNT)
{
    struct buffer plan = read_case(turn, "cases/*/*.plan");
    struct buffer states = read_case(turn, "cases/*/*.jsonl");
    struct level *level = level_of(plan.bytes);
    struct play play = play_of(level);
    struct play_cursor cursor = {0};
    struct session session;
    ck_assert(session_start(&session, level));
    for (const char *wanted = states.bytes; *wanted; wanted = strchr(wanted, '\n') + 1) {
        long step = strtol(strstr(wanted, "\"step\":") + strlen("\"step\":"), NULL, 10);
        for (input_bits input = 0; session.play.length < step && play_next(&play, &cursor, &input);)
            apply(&session, input, 1);
        struct buffer got = {0};
        session_report(&session, false, &got);
        REQUIRE(states_agree(wanted, got.bytes), "wanted %.*s, got %s", (int)strcspn(wanted, "\n"),
                wanted, got.bytes);
        buffer_free(&got);
    }
    ck_assert_int_eq(session.play.length, play.length);
    session_free(&session);
    play_free(&play);
    level_free(level);
    buffer_free(&plan);
    buffer_free(&states);
}

TEST_EACH(writing_then_reading_changes_nothing, CASE_COUNT)
{
    struct buffer plan = read_case(turn, "cases/*/*.plan");
    struct buffer once = rewritten(plan.bytes, plan.length);
    struct buffer twice = rewritten(once.bytes, once.length);
    ck_assert_str_eq(once.bytes, twice.bytes);

    struct buffer before = {0};
    struct buffer after = {0};
    session_report(played("%s", plan.bytes), false, &before);
    session_report(played("%s", once.bytes), false, &after);
    ck_assert_str_eq(before.bytes, after.bytes);
    struct buffer *used[] = {&plan, &once, &twice, &before, &after};
    for (size_t i = 0; i < COUNT_OF(used); i++)
        buffer_free(used[i]);
}
