#include "store/settings.h"

#include "support/plans.h"

static struct settings settings;
static char complaints[1024];

static void complain(const struct error *error, void *context)
{
    (void)context;
    text_append(complaints, sizeof complaints, "%d:%d: %s\n", error->place.line,
                error->place.column, error->message);
}

static void read_text(const char *text)
{
    settings_read(&settings, library.games, text, strlen(text), complain, NULL);
}

static const char *bound(const char *id, key_code key)
{
    const struct action *action =
        binding_action(&settings.bindings, game_find(library.games, span_of(id)), key);
    return action ? action->name : "nothing";
}

TEST(bad_lines_are_placed_and_the_rest_applies)
{
    read_text("\xEF\xBB\xBF# mine\r\nKeys : LATCH\r\n\r\ncolours: 9\r\nnonsense\r\n\xFF: 1\rspeed: "
              "75 %\npalette: color-blind");
    ASSERT_HOLDS(complaints, "4:10: colours cannot be '9'; expected auto, 256, 8 or none\n5:1: "
                             "'nonsense' is no setting");
    ASSERT_HOLDS(complaints, "6:1: unknown setting");
    ck_assert_uint_eq(settings.choices[PREFERENCE_KEYS], SCHEME_LATCH);
    ck_assert_uint_eq(settings.choices[PREFERENCE_COLOURS], COLOURS_AUTO);
    ck_assert_uint_eq(settings.choices[PREFERENCE_PALETTE], PALETTE_COLOUR_BLIND);
    ck_assert_int_eq(settings_slowed(&settings), 25);
}

TEST(settings_may_be_written_as_in_other_programs)
{
    read_text("speed = 80\nghost: false\nkeys: \"tap\" ; for tmux\n// mine\nlag='100 ms' # far\n"
              "lava.jump = \"k Space\"\nlava.left: j ; like vi\nlava.right: ; #\nlava.stop: =\n");
    ck_assert_str_eq(complaints, "");
    ck_assert_int_eq(settings_slowed(&settings), 20);
    ck_assert_uint_eq(settings.choices[PREFERENCE_GHOST], GHOST_OFF);
    ck_assert_uint_eq(settings.choices[PREFERENCE_KEYS], SCHEME_TAP);
    ck_assert_int_eq(settings_lag(&settings, 0), 100);
    ck_assert_str_eq(bound("lava", 'k'), "jump");
    ck_assert_str_eq(bound("lava", 'j'), "left");
    ck_assert_str_eq(bound("lava", ';'), "right");
    ck_assert_str_eq(bound("lava", '#'), "right");
    ck_assert_str_eq(bound("lava", '='), "stop");
}

TEST(a_bound_key_is_taken_from_a_default_whatever_the_order)
{
    read_text("bullets.fire: X, Space\nbullets.reflect: z\nlava.jump: q\ncommand.quit: "
              "F10\nshade.run: 6 я ,\n");
    ck_assert_str_eq(complaints, "");
    ck_assert_str_eq(bound("bullets", 'x'), "fire");
    ck_assert_str_eq(bound("bullets", 'z'), "reflect");
    ck_assert_str_eq(bound("lava", 'q'), "jump");
    ck_assert_str_eq(bound("lava", KEY_UP), "nothing");
    ck_assert_str_eq(bound("shade", '6'), "run");
    ck_assert_str_eq(bound("shade", U'я'), "run");
    ck_assert_int_eq(binding_command(&settings.bindings, 'q'), COMMAND_NONE);
    ck_assert_int_eq(binding_command(&settings.bindings, KEY_F1 + 9), COMMAND_QUIT);
}

static const char *const mistakes[][2] = {
    {"command.quit: j\nlava.jump: j", "2:12: j is already the key for quit"},
    {"lava.left: j\nlava.right: j", "2:13: j is already the key for left"},
    {"lava.fly: j", "1:6: unknown action 'fly'; expected left, right, jump, stop or rewind"},
    {"lava.jump: Spice", "1:12: 'Spice' is no key"},
    {"lava.jump:", "1:11: '' is no key"},
    {"lava.jump: Ctrl-C", "'Ctrl-C' is no key"},
    {"lava.jump: 1 2 3 4", "1:18: too many keys"},
    {"speed: 40", "1:8: speed cannot be '40'"},
};

TEST_EACH(mistakes_are_named, COUNT_OF(mistakes))
{
    read_text(mistakes[turn][0]);
    ASSERT_HOLDS(complaints, mistakes[turn][1]);
}

TEST(editing_changes_one_line_and_keeps_all_else)
{
    struct buffer text = {0};
    settings_edit(span_of("# keys: mine\nColors: 8\nwrong\ncolours: 256"), "colours: none", &text);
    ck_assert_str_eq(text.bytes, "# keys: mine\ncolours: none\nwrong\n");
    buffer_truncate(&text, 0);
    settings_edit(span_of("lava.jump: j\nghost: off\n"), "lava.jump:", &text);
    ck_assert_str_eq(text.bytes, "ghost: off\n");
    buffer_free(&text);
}

/* A file, the line that is stored in it, and what the file then holds. */
static const char *const commented[][3] = {
    {"ghost: on   # why: it helps\n", "ghost: off", "ghost: off   # why: it helps\n"},
    {"lag = '100 ms'; far\n", "lag: auto", "lag: auto ; far\n"},
    {"ghost: on // one\nghost: no ; two\n", "ghost: off", "ghost: off // one\n; two\n"},
    {"lava.left: j ; like vi\n", "lava.left: h a", "lava.left: h a ; like vi\n"},
    {"lava.left: j ; like vi\n", "lava.left:", "; like vi\n"},
    {"lava.left: j ; like vi\n", "lava.left: h #", "; like vi\nlava.left: h #\n"},
    {"lava.left: \"j\" # a\n", "lava.left: h", "# a\nlava.left: h\n"},
    {"lava.left: j ; #\n", "lava.left: h", "lava.left: h\n"},
    {"lava.left: j # like vi  \n", "lava.left: h", "lava.left: h # like vi\n"},
    {"look：　rich\n　ｇｈｏｓｔ：　on　＃　メモ\n", "ghost: off",
     "look：　rich\nghost: off　＃　メモ\n"},
    {"lava．left：ｊ　；　ｌｉｋｅ　ｖｉ\n", "lava.left: h", "lava.left: h　；　ｌｉｋｅ　ｖｉ\n"},
};

TEST_EACH(editing_keeps_the_comment_on_the_line, COUNT_OF(commented))
{
    struct buffer text = {0};
    settings_edit(span_of(commented[turn][0]), commented[turn][1], &text);
    ck_assert_str_eq(text.bytes, commented[turn][2]);
    read_text(text.bytes);
    ck_assert_str_eq(complaints, "");
    buffer_free(&text);
}

TEST(full_width_characters_are_read_as_ascii)
{
    read_text("ghost：off\n　speed:　８０％　＃　遅め\nlava.left：ｈ　ｊ\n");
    ck_assert_str_eq(complaints, "");
    ck_assert_int_eq(settings.choices[PREFERENCE_GHOST], GHOST_OFF);
    ck_assert_int_eq(settings_slowed(&settings), 20);
    ck_assert_str_eq(bound("lava", 'h'), "left");
    ck_assert_str_eq(bound("lava", 'j'), "left");
}
