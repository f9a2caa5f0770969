/* Tests undo and redo of a text. */
#include "base/history.h"

#include "support/test.h"

enum { STEPS = 60 };

static void record(struct history *history, const char *text, int column, bool joined)
{
    struct buffer copy = {0};
    buffer_add_text(&copy, text);
    REQUIRE(history_record(history, &copy, (struct cell_position){column}, joined), "not recorded");
}

TEST_EACH(every_version_comes_back_in_both_directions, 8)
{
    char versions[STEPS + 1][16] = {""};
    struct history history = {0};
    struct cell_position where;
    random_seed(turn);
    for (int i = 1; i <= STEPS; i++) {
        for (int length = random_below(8); length > 0; length--)
            versions[i][length - 1] = (char)('a' + random_below(2));
        record(&history, versions[i], i, false);
    }
    for (int round = 0, at = STEPS; round < 500; round++) {
        bool back = random_below(5) < (round < 350 ? 4 : 1);
        bool possible = back ? at > 0 : at < STEPS;
        REQUIRE((back ? history_undo : history_redo)(&history, &where) == possible, "at %d", at);
        at += possible * (back ? -1 : 1);
        REQUIRE(strcmp(buffer_text(&history.text), versions[at]) == 0, "version %d differs", at);
        REQUIRE(!possible || where.column == at + back, "the position is wrong at %d", at);
    }
    history_free(&history);
}

TEST(joined_steps_go_together_and_a_new_step_ends_redo)
{
    struct history history = {0};
    struct cell_position where;
    record(&history, "a", 0, false);
    record(&history, "ab", 0, false);
    record(&history, "abc", 0, true);
    ck_assert(history_undo(&history, &where));
    ck_assert_str_eq(history.text.bytes, "a");
    ck_assert(history_redo(&history, &where));
    ck_assert_str_eq(history.text.bytes, "abc");
    ck_assert(history_undo(&history, &where));
    record(&history, "x", 0, false);
    ck_assert(!history_redo(&history, &where));
    history_free(&history);
}

TEST(only_the_oldest_steps_are_forgotten)
{
    static char text[HISTORY_MAX_BYTES / 4 + 1];
    struct history history = {0};
    struct cell_position where;
    for (int i = 0; i < 7; i++)
        record(&history, memset(text, 'a' + i, sizeof text - 1), 0, false);
    while (history_undo(&history, &where))
        continue;
    ck_assert_int_eq(history.text.bytes[0], 'c');
    history_free(&history);
}
