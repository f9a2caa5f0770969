#include <unistd.h>

#include "screens/settings/label.h"
#include "support/ui_fixture.h"

static void go_to(const char *id, const char *name)
{
    const struct game *game = game_find(library.games, span_of(id));
    int row = PREFERENCE_COUNT;
    fixture_type("\033[H");
    for (int i = -1; i < 0 || library.games[i]; i++) {
        const struct game *group = i < 0 ? NULL : library.games[i];
        for (const struct action *action = actions_of(group); action->name; action++, row++) {
            for (int step = 0; group == game && strcmp(action->name, name) == 0 && step < row;
                 step++)
                fixture_type(DOWN);
        }
    }
}

static void assert_stored(const char *wanted)
{
    fixture_settle();
    struct buffer text = test_read_file(test_path(SETTINGS));
    ck_assert_str_eq(buffer_text(&text), wanted);
    buffer_free(&text);
}

TEST(a_change_is_stored_at_once_and_spares_the_rest_of_the_file)
{
    test_write_file(SETTINGS, "; mine\nspeed: 90\nwrong\n");
    fixture_open(NULL);
    fixture_settle();
    ASSERT_SAYS("settings:3:1: 'wrong' is no setting");
    ASSERT_SCREEN("\n     wrong\n     ^\n");
    fixture_type("o" LEFT DOWN LEFT);
    assert_stored("; mine\nspeed: 85\nwrong\nkeys: glide\n");
}

TEST(a_linked_file_stays_linked)
{
    char target[1024];
    test_write_file(".config/shadechase/real", "");
    ck_assert_int_eq(symlink("real", test_path(SETTINGS)), 0);
    fixture_open(NULL);
    fixture_type("o" RIGHT);
    assert_stored("keys: held\n");
    ck_assert_int_eq(readlink(test_path(SETTINGS), target, sizeof target), 4);
}

static void assert_translated(const char *word)
{
    REQUIRE(strcmp(setting_label(word), word) != 0, "'%s' has no label in Japanese", word);
}

TEST(the_screen_speaks_japanese_and_the_file_stays_english)
{
    ck_assert(language_use("ja"));
    fixture_open(NULL);
    fixture_type("o" DOWN DOWN RIGHT);
    ASSERT_SCREEN("ゴースト    ◄ オフ ►");
    go_to("bullets", "fire");
    fixture_type("\rf");
    ASSERT_SCREEN("「撃つ」");
    assert_stored("ghost: off\nbullets.fire: f\n");

    for (int i = 0; i < PREFERENCE_COUNT; i++)
        assert_translated(preferences[i].name);
    for (int i = -1; i < GAME_COUNT; i++) {
        const struct game *group = i < 0 ? NULL : library.games[i];
        for (const struct action *action = actions_of(group); action->name; action++)
            assert_translated(action->name);
    }
}

TEST(the_key_bar_the_help_and_the_game_follow_a_binding)
{
    fixture_open(NULL);
    fixture_type("o");
    go_to("bullets", "fire");
    fixture_type("\rx");
    ASSERT_SCREEN("x is now fire. In exchange, z is reflect.");
    go_to(COMMANDS_ID, "help");
    fixture_type("\ri");
    assert_stored("bullets.reflect: z\nbullets.fire: x\ncommand.help: i F1\n");

    fixture_open("bullets/01");
    ASSERT_SCREEN("x fire  z reflect  i help");
    fixture_type("\rx");
    fixture_wait(30);
    ck_assert_str_eq(fixture_log(), "fire");
    fixture_type("i");
    ASSERT_SCREEN("z         raise the ring");
}

TEST(no_binding_may_leave_anything_without_a_key)
{
    fixture_open(NULL);
    fixture_type("o");
    go_to("lava", "jump");
    fixture_type("\rq");
    ASSERT_SCREEN("q is taken: it is quit in every game.");
    ck_assert(!fixture_has_ended());
    go_to(COMMANDS_ID, "pause");
    fixture_type("\ry");
    ASSERT_SCREEN("y is taken: it is redo in Melting Key.");
}

TEST(a_command_of_the_menus_cannot_get_a_key_of_an_arcades_menu)
{
    fixture_open(NULL);
    fixture_type("o");
    go_to(COMMANDS_ID, "quit");
    fixture_type("\rr");
    ASSERT_SCREEN("r is taken: the menus need it.");
    fixture_type("\rn");
    ASSERT_SCREEN("n is taken: the menus need it.");
    go_to(COMMANDS_ID, "restart");
    fixture_type("\rq");
    ASSERT_SCREEN("q is taken: it is quit.");
    fixture_type("\r!\rr");
    ASSERT_SCREEN("r is now restart.");
}

TEST(a_group_goes_back_to_its_defaults)
{
    test_write_file(SETTINGS, "bullets.fire: x\nbullets.reflect: z\nlava.jump: j\n");
    fixture_open(NULL);
    fixture_type("o");
    go_to("bullets", "left");
    fixture_type("\x7F");
    assert_stored("lava.jump: j\n");
}
