/* Keys that arrive in one read do just what they would do one at a time. */
#include "host/live/live_files.h"
#include "support/stand_in.h"
#include "system/file.h"

#define ALL_BUT_THE_LAST_MOVE RIGHT " " RIGHT RIGHT " " RIGHT
#define PAGE_DOWN "\033[6~"
#define F12 "\033[24~"
#define SAVE "\023"

enum { KEYS_IN_A_READ = 6, SEEDS = 3 };

/* Esc is left out, since it is meant to cancel work that an earlier key has started. */
static const char *const keys[] = {RIGHT, LEFT, UP,  DOWN, END, PAGE_DOWN, SAVE, "\r", "\r",
                                   "\t",  " ",  "m", "n",  "r", "z",       "y",  "p",  "?",
                                   "v",   "l",  "e", "w",  "k", "o",       "b",  "g",  "1"};

/* Where a read begins: a level or the menu, the keys that lead on from there, and its first key. */
static const struct start {
    const char *level, *earlier_keys, *first_key;
    bool is_on_a_host;
} starts[] = {
    {.earlier_keys = "", .first_key = "\r"},
    {.earlier_keys = "", .first_key = "o"},
    {.earlier_keys = DOWN DOWN DOWN RIGHT, .first_key = "e"},
    {.earlier_keys = DOWN DOWN DOWN RIGHT, .first_key = "v"},
    {.level = "lava/01", .earlier_keys = "", .first_key = "\r"},
    {.level = "key/01", .earlier_keys = ALL_BUT_THE_LAST_MOVE, .first_key = RIGHT},
    {.level = "key/01",
     .earlier_keys = ALL_BUT_THE_LAST_MOVE,
     .first_key = RIGHT,
     .is_on_a_host = true},
    {.level = "key/01", .earlier_keys = "m", .first_key = "v", .is_on_a_host = true},
    {.level = "key/01", .earlier_keys = "m", .first_key = "l", .is_on_a_host = true},
    {.level = "key/01", .earlier_keys = "m", .first_key = "r", .is_on_a_host = true},
};

static void remove_path(const struct path *path, void *context)
{
    (void)context;
    live_remove(path);
}

/* Types the keys of a turn in an empty home. Returns the screen and the save that they lead to. */
static struct buffer outcome_of(int turn, bool in_one_read)
{
    const struct start *start = &starts[turn % COUNT_OF(starts)];
    struct buffer unsent = {0};
    struct buffer outcome = {0};
    struct path home;
    ck_assert(path_resolve(&home, test_folder()));
    ck_assert(folder_each_with_hidden(&home, remove_path, NULL));
    random_seed(turn);
    if (start->is_on_a_host)
        visit_as(9, start->level);
    else
        fixture_open(start->level);
    fixture_type(start->earlier_keys);
    fixture_screen();
    for (int i = 0; i < KEYS_IN_A_READ; i++) {
        buffer_add_text(&unsent, i == 0 ? start->first_key : keys[random_below(COUNT_OF(keys))]);
        if (in_one_read && i < KEYS_IN_A_READ - 1)
            continue;
        fixture_type_now(buffer_text(&unsent));
        buffer_truncate(&unsent, 0);
    }
    fixture_settle();
    buffer_add_text(&outcome, fixture_screen());
    buffer_add_text(&outcome, fixture_log());
    fixture_quit();
    buffer_free(&unsent);
    return outcome;
}

TEST_EACH(keys_do_the_same_together_as_apart, SEEDS *COUNT_OF(starts))
{
    struct buffer apart = outcome_of(turn, false);
    struct buffer together = outcome_of(turn, true);
    REQUIRE(strcmp(buffer_text(&apart), buffer_text(&together)) == 0,
            "%.1500s\nbut together:\n%.1500s", buffer_text(&apart), buffer_text(&together));
    buffer_free(&apart);
    buffer_free(&together);
}

TEST_EACH(a_key_that_comes_with_the_help_scrolls_it, 2)
{
    fixture_open("lava/01");
    fixture_resize(40, 16);
    fixture_screen();
    fixture_type(turn ? "?" DOWN : "?" PAGE_DOWN);
    ASSERT_SCREEN("How to play");
    ASSERT_SCREEN("PgUp");
}

TEST_EACH(a_picture_is_of_the_screen_that_the_next_key_leaves, 2)
{
    const char *path = NULL;
    fixture_open("lava/01");
    fixture_screen();
    fixture_type(turn ? F12 "q" : F12 "m");
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "screens/*.txt", &path), 1);
    struct buffer text = test_read_file(path);
    ASSERT_HOLDS(text.bytes, "Collect every coin");
    buffer_free(&text);
}

TEST(a_demo_is_watched_by_a_key_that_comes_before_its_level_is_read)
{
    for (int i = 1; i <= 60; i++) {
        char name[64];
        char text[64];
        text_format(name, sizeof name, OWN_LEVELS "long/%d.plan", i);
        text_format(text, sizeof text, "game: key\nname: Room %d\nmap:\n@E\nplay: right\n", i);
        test_write_file(name, text);
    }
    fixture_open(NULL);
    fixture_type(END UP UP RIGHT "59v");
    ASSERT_SCREEN("Room 59");
    ASSERT_LACKS(fixture_screen(), "Room 58");
}
