/* Following a course, writing a lesson, and the pack of the original levels. */
#include "base/array.h"
#include "core/lesson.h"
#include "levels/find.h"
#include "store/records.h"
#include "support/arcade.h"
#include "support/levels.h"
#include "support/performer.h"

#define ROOM "map:\n@.2E\n"
#define QUESTION "question: Does it fit?\n"
#define LESSON                                                                                     \
    "game: key\n" QUESTION "change: key 2\nexperiment: right use right*2\nanswer: It does.\n" ROOM

TEST(a_learner_goes_from_the_menu_through_a_lesson_to_the_next)
{
    fixture_open(NULL);
    ASSERT_SCREEN("Predict, change a number");
    ASSERT_LACKS(fixture_screen(), "0/15");
    fixture_type(UP UP "\r");
    fixture_type("6\r");
    ASSERT_SAYS("at which ticks do they leave?");
    fixture_type("more quickly, and perhaps twice as often\r");
    fixture_type("12\r");
    ASSERT_LACKS(fixture_screen(), "13, 25");
    fixture_type("\r");
    ASSERT_SCREEN("paused");
    fixture_type(".............");
    ASSERT_SCREEN("13 shot");
    fixture_type(ESCAPE);
    fixture_type(DOWN DOWN "\r");
    ck_assert_int_lt(fixture_column_of("reload 24"), fixture_column_of("reload 12"));
    ASSERT_SCREEN(", . step");
    fixture_type("m");
    fixture_type(DOWN "\r");
    ASSERT_SAYS("At ticks 1, 13, 25, 37 and 49.");
    ASSERT_SCREEN("You predicted: more quickly, and perhaps twice as often");
    fixture_type(DOWN "\r");
    ASSERT_SCREEN("A Warning Fixes Its Lane");
    ASSERT_LACKS(fixture_screen(), "more quickly");
    fixture_type(ESCAPE);
    ASSERT_SCREEN("►  7 A Warning Fixes Its Lane");
}

TEST(the_learner_plays_the_changed_level_with_the_numbers_on_and_nothing_is_stored)
{
    fixture_open("courses/key-2");
    fixture_type("\r2\r" DOWN "\r");
    fixture_type(RIGHT " ");
    ASSERT_SCREEN("Key length");
    ASSERT_LACKS(fixture_screen(), "You won");
    fixture_type("m");
    fixture_type(UP UP "3\r" DOWN "\r");
    fixture_type(RIGHT " " RIGHT RIGHT);
    ASSERT_SCREEN("You won");
    fixture_type("m");
    ASSERT_SCREEN("Play it yourself");
    fixture_settle();
    ck_assert(!record_exists(&fixture.store, find_level("courses/key-2")));
    fixture_open(NULL);
    ASSERT_LACKS(fixture_screen(), "Continue");
}

TEST(a_refused_value_keeps_its_row_and_a_comparison_needs_a_change)
{
    fixture_open("courses/key-2");
    fixture_type("\r10\r");
    ASSERT_SAYS("key cannot be '10'; expected a whole number from 0 to 9");
    fixture_type(DOWN);
    ASSERT_SCREEN("► Change key");
    fixture_type("3\r" DOWN DOWN "\r");
    ASSERT_SAYS("nothing to compare until you change key");
    ASSERT_SCREEN("► Change key");
}

TEST(a_click_does_what_its_row_says)
{
    fixture_open("courses/key-5");
    fixture_event((struct event){.kind = EVENT_CLICK,
                                 .column = fixture_column_of("Show the answer"),
                                 .row = fixture_row_of("Show the answer")});
    ASSERT_SAYS("Yes, in 6 moves.");
    fixture_type(DOWN);
    ASSERT_SCREEN("► Finish");
    fixture_type("\r");
    ASSERT_SCREEN("► Courses");
}

TEST(a_pack_of_ones_own_can_mix_lessons_and_levels)
{
    test_write_file(OWN_LEVELS "class/1.plan", "game: key\nmap:\n@E\n");
    test_write_file(OWN_LEVELS "class/2.plan", LESSON);
    test_write_file(OWN_LEVELS "class/3.plan", "game: key\nname: Homework\nmap:\n@.E\n");
    fixture_open(NULL);
    fixture_type(UP UP UP "\r");
    fixture_type("\r");
    fixture_type(RIGHT);
    fixture_type("n");
    ASSERT_SCREEN("Does it fit?");
    fixture_type(UP "\r");
    ASSERT_SCREEN("Homework");
    fixture_type(RIGHT RIGHT);
    ASSERT_SCREEN("You won");
}

TEST(the_editor_explains_the_settings_of_a_lesson)
{
    test_write_file("lesson.plan", LESSON);
    fixture_edit("lesson.plan");
    fixture_type("c" UP);
    ASSERT_SAYS("shown when the learner asks for it");
}

TEST(a_lesson_with_a_mistake_is_a_bad_level)
{
    static const char *const cases[][2] = {
        {"answer: No.\n", "4:1: the lesson is incomplete; expected 'change:'"},
        {"change: kee 2\nanswer: No.\nexperiment: use\n", "3:9: unknown setting 'kee'"},
        {"change: key 10\nanswer: No.\nexperiment: use\n", "3:13: key cannot be '10'"},
        {"change: key\nanswer: No.\nexperiment: use\n", "key cannot be ''"},
        {"change: key 2\nanswer: No.\nexperiment: A: jump\n", "5:16: unknown action 'jump'"},
    };
    char text[2 * LESSON_TEXT_SIZE];
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text_format(text, sizeof text, "game: key\n" QUESTION "%s" ROOM, cases[i][0]);
        ASSERT_HOLDS(refusal_of(text), cases[i][1]);
    }
    text_format(text, sizeof text,
                "game: key\n" QUESTION "change: key 2\nexperiment: use\nanswer: %0*d\n" ROOM,
                LESSON_TEXT_SIZE, 0);
    ASSERT_HOLDS(refusal_of(text), "the limit is 1023 bytes");
}

TEST(a_lesson_in_an_arcade_has_no_leaderboard)
{
    fixture_visit(visitor(0), NULL);
    fixture_type("\r" UP UP "\r");
    ASSERT_SCREEN("Walking and Walls");
    ASSERT_LACKS(fixture_screen(), "l leaders");
    fixture_type("l");
    ASSERT_SCREEN("A Warning Fixes Its Lane");
}

TEST(the_originals_are_credited_and_keep_their_ids_and_records)
{
    static const char *const ids[] = {"shade/02", "shade/03", "shade/04", "bullets/01",
                                      "key/01",   "key/02",   "lava/02",  "pegs/08"};
    const struct pack *originals = level_find_by_id(&library, "originals", 0).pack;
    ck_assert_int_eq(originals->count, COUNT_OF(ids));
    for (int i = 0; i < originals->count; i++) {
        ck_assert_str_eq(originals->levels[i].name, ids[i]);
        ck_assert_str_eq(originals->levels[i].text, shipped_text(ids[i]));
        ck_assert_ptr_ne(find_level(ids[i]).pack, originals);
    }
    fixture_open(NULL);
    fixture_type(UP "\r");
    ASSERT_SCREEN("By the Pyxel 100 contributors");
    ASSERT_SCREEN("Marijn Haverbeke, after Thomas Palef");
    fixture_type("5\r");
    fixture_type(RIGHT " " RIGHT RIGHT " " RIGHT RIGHT);
    fixture_type("n");
    ASSERT_LEVEL("key/02");
    fixture_type("m");
    ASSERT_SCREEN("► The Originals");
    ASSERT_SCREEN("1/8");
    ASSERT_SCREEN("1/28");
}
