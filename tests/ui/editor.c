#include <sys/stat.h>
#include <unistd.h>

#include "screens/editor/input.h"
#include "screens/editor/map_pane.h"
#include "support/performer.h"
#include "system/file.h"

#define ROOM "; mine\ngame: key\nformat: 1\n\nmap:\n@...\n....\n...E\n"
#define ROOM_PLAY "\nplay:\nright*3 down*2\n"

static void edit_text(const char *text)
{
    test_write_file("a.plan", text);
    fixture_edit("a.plan");
}

/* What a hang-up now would keep of a.plan: the unsaved work, or else the file. */
static const char *kept_text(void)
{
    static struct buffer text;
    bool unsaved = strstr(fixture_screen(), "(unsaved)") != NULL;
    fixture_settle();
    buffer_free(&text);
    text = test_read_file(test_path(unsaved ? "a.plan.unsaved" : "a.plan"));
    return unsaved ? strchr(text.bytes, '\n') + 1 : text.bytes;
}

static const char *map_text(void)
{
    return strstr(kept_text(), "map:\n") + strlen("map:\n");
}

/* A mouse event at the cursor, which is the one magenta mark on the screen. */
static struct event at_cursor(enum event_kind kind)
{
    const struct canvas *canvas = &fixture.canvas;
    int i = 0;
    fixture_screen();
    while (!canvas->cells[i].back || canvas->cells[i].back->xterm != 201)
        ck_assert_int_lt(++i, (long)canvas->columns * canvas->rows);
    return (struct event){kind, .column = i % canvas->columns, .row = i / canvas->columns};
}

TEST_EACH(every_symbol_has_a_symbol_style_and_is_no_command, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    for (const struct symbol *symbol = game->map.symbols; symbol->characters; symbol++) {
        for (const char *own = symbol->characters; *own; own++) {
            ck_assert_ptr_nonnull(symbol_style_of(game, *own)->back);
            for (const struct editor_key *entry = editor_keys; entry->key; entry++)
                ck_assert_uint_ne(entry->key, (key_code)ascii_lower(*own));
        }
    }
    ck_assert_ptr_nonnull(map_symbol(&game->map, MAP_EMPTY));
}

TEST(keys_paint_fill_and_draw_and_each_is_one_undo)
{
    edit_text(ROOM);
    fixture_type(RIGHT "3" RIGHT "f" RIGHT DOWN "#");
    ck_assert_str_eq(map_text(), "@3##\n..##\n...E\n");
    fixture_type(DOWN LEFT "di" LEFT LEFT "d" UP "e");
    ck_assert_str_eq(map_text(), "@3##\nE.##\niii.\n");
    fixture_type("zz");
    ck_assert_str_eq(map_text(), "@3##\n..##\n...E\n");
    fixture_type("zz");
    ASSERT_LACKS(fixture_screen(), "unsaved");
    fixture_type("zyy");
    ck_assert_str_eq(map_text(), "@3##\n..##\n...E\n");
}

TEST_EACH(the_mouse_paints_on_the_symbols_and_on_the_picture, 2)
{
    edit_text(ROOM);
    fixture_type(turn ? "\t" : "");
    fixture_type(RIGHT);
    struct event stray = at_cursor(EVENT_DRAG);
    fixture_type(LEFT DOWN);
    struct event press = at_cursor(EVENT_CLICK);
    fixture_type(RIGHT RIGHT RIGHT);
    struct event drag = at_cursor(EVENT_DRAG);
    const char *palette = strchr(fixture_screen(), '\n') + 1;
    fixture_event((struct event){EVENT_CLICK, .column = (int)(strstr(palette, "wax") - palette),
                                 .row = PALETTE_ROW});
    fixture_event(press);
    fixture_event(drag);
    ck_assert_str_eq(map_text(), "@...\n++++\n...E\n");
    fixture_type("z");
    fixture_event(stray);
    ck_assert_str_eq(map_text(), "@...\n....\n...E\n");
}

TEST(problems_show_as_they_arise_and_go)
{
    edit_text("game: lava\nmap:\n...\n.@o\n");
    fixture_type(UP "#");
    ASSERT_SCREEN("Problem at 2,2: the player starts with its head in a wall");
    fixture_type("t");
    ASSERT_SCREEN("Not yet: the player starts");
    fixture_type("\x7F");
    ASSERT_SCREEN("Well-formed");
}

TEST(unknown_symbols_are_pointed_out_and_kept_until_painted_over)
{
    edit_text("game: lava\nformat: 1\nmap:\n...\n@\u043E■\n");
    ASSERT_SCREEN("@ ? ? ");
    ASSERT_SCREEN("Problem at 2,2: unknown map symbol");
    ASSERT_SCREEN("U+043E");
    ASSERT_SCREEN("(monster)");
    fixture_type(RIGHT "os");
    ASSERT_SCREEN("Problem at 3,2");
    test_assert_file(test_path("a.plan"), "game: lava\nformat: 1\nmap:\n...\n@o■\n");
    fixture_type(RIGHT "#");
    ASSERT_SCREEN("Well-formed");
    fixture_type("zz");
    ck_assert_str_eq(map_text(), "...\n@\u043E■\n");
}

TEST(the_form_takes_any_script_and_every_key)
{
    edit_text("game: key\nkye: 2\nmap:\n@E\n");
    ASSERT_SCREEN("did you mean 'key'?\n");
    fixture_type("cQ影x" LEFT "\033[3~\033[200~é\033[201~" DOWN DOWN DOWN "12" DOWN
                 "3" DOWN DOWN DOWN EMPTY_FIELD "\r");
    ASSERT_SCREEN("key cannot be '12'");
    fixture_type("s");
    test_assert_file(test_path("a.plan"), "game: key\nformat: 1\nname: Q影é\nkey: 12\nmap:\n@E#\n");
    ck_assert(!fixture_has_ended());
}

TEST(a_garden_can_be_seen_at_any_hour)
{
    char before[8192];
    edit_text(shipped_text("shade/02"));
    fixture_type("\t");
    text_format(before, sizeof before, "%s", strchr(fixture_screen(), '\n'));
    fixture_type("]]]]]]");
    ASSERT_SCREEN("sun at 6.0 s");
    ASSERT_LACKS(fixture_screen(), before);
    fixture_type("[[[[[[");
    ASSERT_SCREEN(before);
}

TEST_EACH(a_trial_leaves_no_save_or_record_and_its_win_is_kept, 2)
{
    edit_text(ROOM);
    fixture_type("t" RIGHT RIGHT RIGHT DOWN);
    fixture_settle();
    fixture_type(DOWN);
    ASSERT_SCREEN("You won!");
    fixture_type(turn ? "tks" : "ts");
    ASSERT_SCREEN("Its play wins in 5 moves");
    test_assert_file(test_path("a.plan"), ROOM ROOM_PLAY);
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "*/*", NULL), 0);
}

TEST(the_solver_shows_a_way_or_says_that_there_is_none)
{
    edit_text(ROOM);
    fixture_type("h");
    ASSERT_SCREEN("take over");
    ASSERT_SCREEN("Esc back");
    fixture_type(ESCAPE);
    ASSERT_SCREEN("The solver won.");
    fixture_type(RIGHT "f" DOWN DOWN "#k");
    ASSERT_SCREEN("There is no win to keep");
    fixture_type("h");
    ASSERT_SCREEN("This level cannot be won.");
}

TEST(an_edit_that_breaks_the_play_says_so)
{
    edit_text(ROOM "play: rigth");
    ASSERT_SCREEN("Its play does not win: unknown action 'rigth'");
    edit_text(ROOM ROOM_PLAY);
    fixture_type(DOWN "#");
    ASSERT_SCREEN("Its play wins");
    fixture_type(UP RIGHT "#");
    ASSERT_SCREEN("Its play no longer wins");
}

TEST(a_play_that_has_become_illegal_is_saved_as_a_comment)
{
    edit_text("game: pegs\nformat: 1\nmap:\noo.\nplay: a1-c1\n");
    fixture_type(RIGHT "os");
    test_assert_file(test_path("a.plan"), "game: pegs\nformat: 1\nmap:\nooo\n; play: a1-c1\n");
}

TEST_EACH(saving_a_level_without_a_play_says_that_it_gives_no_medals, 2)
{
    edit_text(turn ? ROOM ROOM_PLAY : ROOM);
    fixture_type(RIGHT ".s");
    ASSERT_SCREEN("Saved as");
    ck_assert((strstr(fixture_screen(), "medals.") != NULL) == !turn);
}

TEST(a_triangle_without_its_setting_is_pointed_out)
{
    edit_text("game: pegs\nmap:\no\n.o\nooo\n");
    fixture_type(RIGHT);
    ASSERT_SCREEN("it is read as a square board");
}

TEST_EACH(quitting_asks_first, 2)
{
    edit_text(ROOM);
    fixture_type(RIGHT "#tq");
    ASSERT_SCREEN("Save your changes?");
    fixture_type(ESCAPE);
    fixture_settle();
    ck_assert(!fixture_has_ended());
    fixture_type(turn ? "qs" : "qd");
    ck_assert(fixture_has_ended());
    fixture_quit();
    struct buffer text = test_read_file(test_path("a.plan"));
    ASSERT_HOLDS(text.bytes, turn ? "@#.." : "@...");
    buffer_free(&text);
    ck_assert_int_eq(test_count_files("a.plan*", NULL), 1);
}

TEST(a_quit_that_follows_a_slow_save_waits_for_it)
{
    struct path path;
    edit_text(ROOM);
    fixture_type(RIGHT "#");
    fixture_settle();
    text_format(path.text, sizeof path.text, "%s", test_path("a.plan"));
    int lock = folder_lock(&path, NULL);
    fixture.hasty = true;
    fixture_type("sq");
    fixture.now += 500;
    ck_assert(fixture_update() && !fixture_has_ended());
    folder_unlock(lock);
    fixture_settle();
    ck_assert(fixture_has_ended());
    test_assert_file(test_path("a.plan"),
                     "; mine\ngame: key\nformat: 1\n\nmap:\n@#..\n....\n...E\n");
}

TEST(a_change_is_kept_before_a_trial_that_follows_at_once)
{
    edit_text(ROOM);
    fixture.hasty = true;
    fixture_type(RIGHT "#t");
    fixture_settle();
    ASSERT_SCREEN("Reach the exit");
    ck_assert_int_eq(test_count_files("a.plan.unsaved", NULL), 1);
}

TEST(unsaved_work_comes_back_and_can_be_undone)
{
    edit_text(ROOM);
    fixture_type(RIGHT "#cHalf typed");
    fixture_edit("a.plan");
    test_assert_file(test_path("a.plan"), ROOM);
    ASSERT_SCREEN("Your unsaved work is back");
    ASSERT_HOLDS(kept_text(), "name: Half typed\n\nmap:\n@#..");
    ASSERT_LACKS(kept_text(), "Unsaved");
    fixture_type("z");
    ck_assert_str_eq(kept_text(), ROOM);
    fixture_type("ys");
    ck_assert_int_eq(test_count_files("a.plan.aside*", NULL), 0);
}

TEST(looking_back_at_the_file_does_not_give_recovered_work_up)
{
    edit_text(ROOM);
    fixture_type(RIGHT "#");
    fixture_edit("a.plan");
    fixture_type("z");
    fixture_settle();
    fixture_type("q");
    fixture_edit("a.plan");
    ASSERT_HOLDS(map_text(), "@#..");
    fixture_type("qd");
    fixture_quit();
    ck_assert_int_eq(test_count_files("a.plan.*", NULL), 0);
}

TEST_EACH(recovered_work_never_costs_a_newer_file_even_of_another_game, 3)
{
    static const char newer[] = "game: bullets\nformat: 1\nmap:\n.\n";
    edit_text(ROOM);
    fixture_type(RIGHT "#");
    fixture_settle();
    test_write_file("a.plan", newer);
    for (int hang_ups = 0; hang_ups <= turn; hang_ups++)
        fixture_edit("a.plan");
    ASSERT_SCREEN("but the file has changed since");
    fixture_type(" z zys");
    test_assert_file(test_path("a.plan.aside-1"), newer);
}

TEST_EACH(a_hang_up_applies_no_half_typed_size_or_file_name, 2)
{
    edit_text(ROOM);
    fixture_type(turn ? RIGHT "#c" UP "\x7F\x7F" : RIGHT "#c" UP UP UP "1");
    fixture_edit("a.plan");
    ck_assert_str_eq(map_text(), "@#..\n....\n...E\n");
}

TEST(unsaved_work_stays_where_it_is_unless_it_can_move)
{
    edit_text(ROOM);
    fixture_type(RIGHT "#c" UP EMPTY_FIELD "~/no/such/folder\r");
    ASSERT_SCREEN("Cannot use that name");
    fixture_settle();
    ck_assert_int_eq(unlink(test_path("a.plan.unsaved")), 0);
    fixture_edit("a.plan");
    ASSERT_SCREEN("Your unsaved work is back");
}

TEST(unsaved_work_that_cannot_be_read_is_set_aside)
{
    test_write_file("a.plan.unsaved", "format: 2\n" ROOM);
    edit_text(ROOM);
    test_assert_file(test_path("a.plan.unsaved.aside-1"), "format: 2\n" ROOM);
}

TEST(saving_keeps_a_link_the_permissions_and_what_another_wrote)
{
    struct stat status;
    ck_assert(chmod(test_write_file("real", ROOM), 0640) == 0 &&
              symlink("real", test_path("a.plan")) == 0);
    fixture_edit("a.plan");
    fixture_type(RIGHT "#s");
    ck_assert(stat(test_path("real"), &status) == 0 && (status.st_mode & 0777) == 0640);
    test_write_file("real", "theirs");
    fixture_type(" s");
    test_assert_file(test_path("real.aside-1"), "theirs");
    test_assert_file(test_path("real"), "; mine\ngame: key\nformat: 1\n\nmap:\n@#..\n....\n...E\n");
}

TEST(a_failed_save_says_so_and_another_file_can_be_chosen)
{
    fixture_edit("gone/a.plan");
    test_write_file("gone", "a file, where the folder should be");
    fixture_type(DOWN DOWN DOWN "\r" RIGHT "#");
    fixture_settle();
    fixture_wait(2000); /* for the warning about the unsaved work to be read */
    fixture_type("qs");
    ASSERT_SCREEN("Cannot save: Not a directory");
    ck_assert(!fixture_has_ended());
    fixture_type("c" UP EMPTY_FIELD "~/b.plan\rs");
    struct buffer saved = test_read_file(test_path("b.plan"));
    ASSERT_HOLDS(buffer_text(&saved), "@#");
    ASSERT_LACKS(fixture_screen(), "(unsaved)");
    buffer_free(&saved);
}

TEST(a_copy_of_a_shipped_level_joins_the_list)
{
    fixture_open(NULL);
    fixture_type(DOWN DOWN DOWN "\rec" EMPTY_FIELD "Mine\rs" ESCAPE);
    ASSERT_SCREEN("◆ Mine");
    ASSERT_SCREEN(OWN_LEVELS "key-1.plan");
    fixture_type("\r");
    perform_win("key/01");
    fixture_type("m\r" END UP);
    ASSERT_SCREEN("b best");
}

TEST(a_bad_file_in_the_list_shows_its_error_and_harms_no_other)
{
    test_write_file(OWN_LEVELS "a\033[2J.plan", "game: key\nmap:\n@xE\n");
    test_write_file(OWN_LEVELS "b.txt", ROOM);
    test_write_file(OWN_LEVELS "c.plan", "game: pegs\nmap:\nx\n");
    ck_assert_int_eq(mkfifo(test_path(OWN_LEVELS "d"), 0600), 0);
    fixture_open(NULL);
    fixture_type(DOWN DOWN DOWN "\r" END UP UP UP);
    ASSERT_SCREEN("a?[2J.plan:3:2: unknown map symbol 'x'");
    ASSERT_SCREEN("│ @xE ");
    ASSERT_SCREEN("│  ^ ");
    ASSERT_LACKS(fixture_screen(), "c.plan");
    fixture_type(DOWN "\r");
    ASSERT_SCREEN("Reach the exit");
}

TEST(the_largest_map_scrolls_under_the_cursor)
{
    edit_text("game: lava\nmap:\n..\n@o\n");
    fixture_type("c" DOWN DOWN DOWN DOWN EMPTY_FIELD "2000" DOWN EMPTY_FIELD "500\r");
    for (int i = 0; i < 200; i++)
        fixture_type(END "\033[6~");
    fixture_type(LEFT "m" RIGHT);
    ASSERT_SCREEN("2000,500 of 2000x500");
    ASSERT_SCREEN(". . M .\n");
    fixture_type("\t");
    ASSERT_SCREEN("MM");
}
