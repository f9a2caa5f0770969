/* The file that gives a pack its title, its author and its theme. */
#include "app/games.h"
#include "levels/pack_files.h"
#include "store/own_packs.h"
#include "support/test.h"

TEST(full_width_signs_are_read_as_ascii_but_stay_in_a_title)
{
    struct path folder;
    test_write_file("pack/pack.txt", "＃　私の\ntitle：　夜の学校（１）\nｔｈｅｍｅ＝ｃａｖｅ\n");
    ck_assert(path_resolve(&folder, test_path("pack")));
    const struct pack *pack = pack_read(&library, "pack", &folder, NULL);
    REQUIRE(!pack->warning, "%s", pack->warning);
    ck_assert_str_eq(pack->title, "夜の学校（１）");
    ck_assert_str_eq(pack->theme, "cave");
}

static const char *const titles[] = {"Rock # Roll", "\"Up\" and \"Down\"", "A \"B\" # c"};

TEST_EACH(a_new_pack_has_just_the_title_that_was_typed, COUNT_OF(titles))
{
    struct store store;
    struct path folder;
    struct buffer level = {0};
    struct buffer messages = {0};
    buffer_add_text(&level, "game: key\nmap:\n@E\n");
    ck_assert(store_open(&store, &library));
    ck_assert(own_pack_start(&store, titles[turn], &level, &folder, NULL));
    ck_assert_str_eq(pack_read(&library, "pack", &folder, NULL)->title, titles[turn]);
    store_close(&store, &messages);
    buffer_free(&messages);
    buffer_free(&level);
}
