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
