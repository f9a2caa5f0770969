/* Packs among the player's own levels, and the progress that the screens show. */
#include "app/games.h"
#include "core/score.h"
#include "levels/load.h"
#include "levels/pack_files.h"
#include "screens/level_list/entries.h"
#include "support/keys.h"
#include "support/performer.h"
#include "support/plans.h"
#include "support/test.h"
#include "support/ui_fixture.h"

/* The player's last pack comes before the courses and the originals. */
#define OPEN_LAST_PACK END UP UP "\r"

/* A corridor that is won by so many steps to the right. */
static void write_corridor(const char *folder, int number, int steps)
{
    char name[128];
    char text[256];
    text_format(name, sizeof name, OWN_LEVELS "%slesson%d.plan", folder, number);
    text_format(text, sizeof text,
                "game: key\nname: Lesson %d\nmap:\n@%.*sE\n%.*s\nplay: right*%d\n", number,
                steps - 1, "..........", number % 30 + 1, "##############################", steps);
    test_write_file(name, text);
}

static void write_lessons(void)
{
    write_corridor("school/", 10, 3);
    write_corridor("school/", 2, 2);
    write_corridor("school/", 1, 1);
    test_write_file(OWN_LEVELS "school/lesson3.plan", "game: key\nmap:\n@%E\n");
    test_write_file(OWN_LEVELS "school/README.md", "```\ngame: key\nmap:\n@E\n```\n");
    test_write_file(OWN_LEVELS "school/pack.txt", "Title: Night School\nauthor = The Keeper\n");
}

TEST(a_folder_is_played_in_order_past_a_bad_level_to_its_totals)
{
    write_lessons();
    fixture_open(NULL);
    ASSERT_SCREEN("A pack by The Keeper");
    fixture_type(OPEN_LAST_PACK);
    ASSERT_SCREEN("bad file");
    ck_assert_int_lt(fixture_row_of("Lesson 2"), fixture_row_of("Lesson 10"));
    fixture_type("\r" RIGHT);
    ASSERT_SAYS("this earns platinum");
    fixture_type("n" RIGHT LEFT RIGHT RIGHT);
    ASSERT_SAYS("For silver, win in 3 moves: that is 1 move fewer.");
    fixture_type("n");
    ASSERT_SCREEN("Lesson 10");
    fixture_type(RIGHT RIGHT RIGHT);
    fixture_type("n");
    ASSERT_SAYS("You have won every level: 3 of 3!");
    ASSERT_SCREEN("♦ 2 platinum  ● 1 bronze");
    ASSERT_SAYS("add up to 8 moves, and par to 6");
    fixture_type("m");
    ASSERT_SCREEN("► Night School");
    ASSERT_SCREEN("3/3");
}

TEST(the_totals_follow_whichever_level_is_won_last_and_lead_to_what_is_left)
{
    write_lessons();
    fixture_open(NULL);
    fixture_type(OPEN_LAST_PACK END "\r" RIGHT RIGHT RIGHT "n");
    ASSERT_SAYS("You have won 1 of 3.");
    fixture_type("\r" RIGHT "n" RIGHT RIGHT);
    ASSERT_SCREEN("n totals");
}

TEST(a_saved_game_goes_on_in_its_pack)
{
    write_lessons();
    fixture_open(NULL);
    fixture_type(OPEN_LAST_PACK DOWN "\r" RIGHT);
    fixture_open(NULL);
    fixture_type("\r" RIGHT);
    ASSERT_SAYS("Par is 2 moves");
    fixture_type("n");
    ASSERT_SCREEN("Lesson 10");
}

TEST(a_list_of_maps_is_a_pack_and_is_edited_only_as_a_copy)
{
    test_write_file(OWN_LEVELS "mine.js", "var a = [`\n....\n@o..`, `\n....\n@.o.`];\n");
    fixture_open(NULL);
    fixture_type(OPEN_LAST_PACK "\r\r" RIGHT);
    fixture_wait(2000);
    ASSERT_SCREEN("You won!");
    fixture_type("\r");
    ASSERT_SCREEN("Level 2");
    fixture_type("m\r");
    ASSERT_SCREEN("►  2 Level 2");
    ASSERT_SCREEN("e edit a copy");
}

TEST(loose_levels_have_a_par_and_follow_one_another)
{
    write_corridor("", 10, 3);
    write_corridor("", 9, 1);
    fixture_start((struct navigation){TO_LEVELS, library.games[3]});
    fixture_type(END UP UP "\r" RIGHT);
    ASSERT_SAYS("this earns platinum");
    fixture_type("n");
    ASSERT_SCREEN("Lesson 10");
}

TEST(a_thousand_levels_are_listed_before_they_have_been_read)
{
    struct path path;
    for (int i = 1; i <= 1000; i++)
        write_corridor("many/", i, 1 + i / 100);
    ck_assert(path_resolve(&path, test_path(OWN_LEVELS "many")));
    const struct pack *pack = pack_read(&library, "many", &path, NULL);
    ck_assert_int_eq(pack->count, 1000);
    ck_assert_str_eq(pack->levels[999].title, "Lesson 1000");
    ck_assert(pack->levels[999].fingerprint == 0);
    ck_assert_ptr_eq(pack_read(&library, "many", &path, NULL), pack);
    fixture_start((struct navigation){TO_LEVELS, .pack = pack});
    fixture_type("999");
    ASSERT_SCREEN("►  999 Lesson 999");
    ASSERT_SCREEN("-     10");
}

static const struct {
    const char *file, *text, *title;
} pack_settings[] = {
    {"pack.txt", "title: \"Long Winter\"\n", "Long Winter"},
    {"Pack.txt", "title = 'Long Winter'  #checked\n", "Long Winter"},
    {"PACK.TXT.txt", "---\ntitle: Long Winter # checked\n---\n", "Long Winter"},
    {"pack.txt", "```yaml\ntitle: \"Rock # Roll\"\n```\n", "Rock # Roll"},
    {"pack.txt", "title: Book # 2; Part #b\n", "Book # 2; Part #b"},
    {"pack.txt", "title: \"Up\" and \"Down\"\n", "\"Up\" and \"Down\""},
};

TEST_EACH(a_pack_has_the_title_that_was_meant, COUNT_OF(pack_settings))
{
    struct path path;
    char file[64];
    text_format(file, sizeof file, "p/%s", pack_settings[turn].file);
    test_write_file(file, pack_settings[turn].text);
    ck_assert(path_resolve(&path, test_path("p")));
    const struct pack *pack = pack_read(&library, "p", &path, NULL);
    ck_assert_str_eq(pack->title, pack_settings[turn].title);
    ck_assert(!pack->warning && !pack->left_out);
}

TEST(a_folder_that_gives_no_level_is_told_of)
{
    test_write_file(OWN_LEVELS "mine/1.plan.bak", "game: key\nmap:\n@E\n");
    fixture_open(NULL);
    ASSERT_SAYS("mine holds no level");
}

TEST(a_level_without_a_name_has_that_of_its_file_on_every_screen)
{
    test_write_file(OWN_LEVELS "p/2-key.plan", "game: key\nmap:\n@.E\n");
    fixture_open(NULL);
    fixture_type(OPEN_LAST_PACK);
    ASSERT_SCREEN("1 2-key.plan");
    fixture_type("et");
    ASSERT_SCREEN("2-key.plan");
    ASSERT_LACKS(fixture_screen(), "Untitled");
    fixture_open(NULL);
    fixture_type(OPEN_LAST_PACK "\r" RIGHT);
    ASSERT_SCREEN("2-key.plan");
    fixture_open(NULL);
    ASSERT_SCREEN("2-key.plan");
    fixture_type("\r");
    ASSERT_SCREEN("2-key.plan");
}

/* Writes a Markdown file of two levels, each of which has a comment of `size` bytes. */
static void write_large_levels(const char *name, int size, int steps)
{
    struct buffer text = {0};
    for (int i = 0; i < 2; i++)
        buffer_format(&text, "```\n;%0*d\ngame: key\nmap:\n@%.*sE\nplay: right*%d\n```\n", size, 0,
                      steps + i - 1, "..........", steps + i);
    test_write_file(name, buffer_text(&text));
    buffer_free(&text);
}

TEST(the_text_of_a_large_pack_is_read_when_it_is_wanted)
{
    struct path path;
    struct replay replay;
    struct error error;
    write_large_levels("large/1.md", 600000, 1);
    write_large_levels("large/2.md", 600000, 3);
    ck_assert(path_resolve(&path, test_path("large")));
    const struct pack *pack = pack_read(&library, "large", &path, NULL);
    ck_assert_int_eq(pack->count, 4);
    for (int i = 0; i < pack->count; i++) {
        ck_assert_ptr_null(pack->levels[i].text);
        ck_assert(library_par(&library, level_id_in_pack(pack, i), NULL) == i + 1);
    }
    write_large_levels("large/1.md", 600000, 5);
    ck_assert(
        !level_load(&library, level_id_in_pack(pack, 0), LOAD_LEVEL_ONLY, &replay, &error, NULL));
    ASSERT_HOLDS(error.message, "has changed");
    ck_assert(
        library_par(&library, level_id_in_pack(pack_refresh(&library, pack, NULL), 0), NULL) == 5);
}

TEST(the_list_holds_only_the_chosen_large_level_and_the_marks_of_the_others)
{
    struct path path;
    struct error error;
    struct list_entries entries = {0};
    write_large_levels("large/1.md", 300000, 1);
    write_large_levels("large/2.md", 300000, 3);
    ck_assert(path_resolve(&path, test_path("large")));
    struct entries_request request = {&library, .pack = pack_read(&library, "large", &path, NULL)};
    ck_assert(entries_load(&entries, &request, &error, NULL));
    for (int chosen = 0; chosen < 2; chosen++) {
        struct entry_batch batch = {&library};
        while (entry_batch_pick(&batch, &entries, chosen), batch.count > 0) {
            entry_batch_load(&batch, NULL);
            entry_batch_apply(&batch, &entries);
        }
        for (int i = 0; i < entries.count; i++) {
            ck_assert(entries.items[i].par == i + 1);
            ck_assert_int_eq(entries.items[i].save.replay.level != NULL, i == chosen);
        }
        entries.items[chosen].best.replay.notes.pauses = FREE_PAUSES + 1;
    }
    ck_assert_int_eq(record_class_of(&entries.items[0].best.replay.notes), RECORD_SLOWED);
    entries_free(&entries);
}

TEST(a_game_opens_on_its_first_level_not_yet_won)
{
    fixture_open("key/01");
    perform_win("key/01");
    fixture_start(navigation_with_level(TO_PLAY, level_id_whole_game(library.games[3])));
    ASSERT_LEVEL("key/02");
    fixture_type("m");
    ASSERT_SCREEN("♦ 1 platinum");
}

TEST(a_lava_win_waits_on_its_own_card_with_one_rounding_of_the_time)
{
    fixture_open("lava/01");
    perform_win("lava/01");
    fixture_wait(5000);
    ASSERT_LEVEL("lava/01");
    const struct session *demo = played("%s", shipped_text("lava/01"));
    struct score_text time =
        score_text(demo->level->game, demo->level->game->score(demo->state), false);
    static const char *const phrases[] = {"Time ", "Every coin in ", "New record: "};
    for (int i = 0; i < 3; i++) {
        char text[64];
        text_format(text, sizeof text, "%s%s", phrases[i], time.text);
        ASSERT_SCREEN(text);
    }
}

TEST_EACH(a_run_keeps_its_best, 2)
{
    struct replay first = {level_of(shipped_text("lava/01")),
                           .notes = {.arcade = turn, .lives = 2, .round = turn ? 0 : 4}};
    fixture_start(navigation_with_replay(TO_PLAY, NO_LEVEL, &first));
    perform_win("lava/01");
    fixture_wait(1100);
    ASSERT_SAYS(turn ? "This is your best run: 1 level, with 2 lives left."
                     : "This is your best run: 4 rounds.");
    fixture_start((struct navigation){TO_LEVELS, library.games[2]});
    fixture_type(END);
    ASSERT_SCREEN(turn ? "1 level" : "4 rounds");
}
