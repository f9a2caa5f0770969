/* Visits to a host, through its screens. */
#include "host/accounts/players.h"
#include "support/club.h"
#include "support/performer.h"
#include "system/wall_clock.h"

#define WIN RIGHT " " RIGHT RIGHT " " RIGHT RIGHT
#define DETOUR RIGHT LEFT
#define OPEN_BOARD "m\r1l"
#define RECORDS ARCADE "/players/*/" STATE "records/"

/* Returns the leaderboard's rows, with single spaces and no mark for the choice or the visitor. */
static const char *places(void)
{
    static char text[256];
    struct span rows = span_of(fixture_screen());
    ASSERT_HOLDS(rows.start, "Leaderboard: ");
    span_take_line(&rows);
    span_take_line(&rows);
    text[0] = '\0';
    for (struct span row; !span_is_empty(row = span_trim(span_take_line(&rows)));) {
        const char *gap = "#";
        while (!span_is_empty(row = span_trim(row))) {
            struct span word = {row.start, row.start + strcspn(row.start, " \n")};
            row.start = word.end;
            if (span_is(word, "►") || span_is(word, "you") || span_starts_with(word, "move"))
                continue;
            text_append(text, sizeof text, "%s%.*s", gap, (int)span_length(word), word.start);
            gap = " ";
        }
        text_append(text, sizeof text, "; ");
    }
    return text;
}

TEST(a_newcomer_is_asked_once_and_enter_takes_the_offer)
{
    fixture_visit(visitor(1), NULL);
    ASSERT_SCREEN("Welcome");
    fixture_type("\r");
    ASSERT_SCREEN(visitor(1).name);
    fixture_type("o" RIGHT);
    fixture_visit(visitor(1), NULL);
    ASSERT_SCREEN("Playing as");
    fixture_type("o");
    ASSERT_SCREEN("◄ held ►");
    fixture_visit(visitor(2), NULL);
    fixture_type("guest\r");
    ASSERT_SCREEN("That name is taken.");
    fixture_type(ESCAPE);
    fixture_type("o");
    ASSERT_SCREEN("◄ auto ►");
}

TEST_EACH(nothing_of_a_guest_is_kept, 3)
{
    struct host host = visitor(1);
    if (turn == 0)
        host.id[0] = '\0';
    host.limits.players = turn != 1;
    fixture_visit(host, "key/01");
    fixture_type(turn == 2 ? ESCAPE : "");
    ASSERT_SCREEN("You are a guest");
    fixture_type(WIN OPEN_BOARD);
    ck_assert_str_eq(places(), "");
    fixture_quit();
    ck_assert_int_eq(test_count_files(ARCADE "/players/*", NULL), 0);
}

TEST(places_are_in_order_and_each_player_has_one)
{
    club_win(1, "key/01", DETOUR DETOUR WIN);
    club_win(2, "key/01", DETOUR WIN);
    club_win(3, "key/01", DETOUR WIN);
    ASSERT_SAYS("number 1 of 3");
    club_win(1, "key/01", WIN);
    club_win(2, "key/01", DETOUR DETOUR WIN);
    fixture_type("l");
    ck_assert_str_eq(places(), "#1 Player 1 7; #2 Player 2 9; #2 Player 3 9; ");
    ASSERT_SCREEN("You are number 2 of 3.");
}

TEST(a_win_taken_over_from_a_place_or_slowed_does_not_rank)
{
    club_win(1, "key/01", WIN);
    visit_as(2, "key/01");
    fixture_type(OPEN_BOARD "v" END LEFT "\r" RIGHT);
    ASSERT_SCREEN("(demo)");
    fixture_type("m");
    ck_assert_str_eq(places(), "#1 Player 1 7; ");

    visit_as(2, NULL);
    fixture_type("o" DOWN LEFT ESCAPE);
    fixture_type("\r\r");
    perform_win("shade/01");
    fixture_type(OPEN_BOARD);
    ASSERT_SCREEN("Nobody has won it yet.");
}

TEST_EACH(a_place_can_be_raced_as_a_ghost, GAME_COUNT)
{
    static const char *const signs[] = {"gg", "▲", "gg", "Ghost", "Ghost"};
    ck_assert_int_eq(COUNT_OF(signs), GAME_COUNT);
    const char *level = shipped_id(library.games[turn], 0);
    visit_as(1, level);
    perform_win(level);
    visit_as(2, level);
    fixture_type(OPEN_BOARD "\r");
    ASSERT_SAYS("Racing Player 1, who won in");
    fixture_type(library.games[turn]->real_time ? "\r\r" : RIGHT);
    fixture_wait(library.games[turn]->real_time ? 900 : 0);
    ASSERT_SCREEN(signs[turn]);
    fixture_type("g");
    ASSERT_SAYS("The ghost is hidden.");
    fixture_type("m");
    fixture_type("\r");
    perform_win(level);
    fixture_type("m");
    ASSERT_SCREEN("You are number 1 of 2.");
}

/* The panel beside the field has a 'g' too. */
static int ghost_column(void)
{
    int columns = fixture.canvas.columns;
    int field_columns = fixture_column_of("Moves") - 8;
    int i = columns;
    while (fixture.canvas.cells[i].glyph != 'g' || i % columns >= field_columns)
        ck_assert_int_lt(++i, (long)columns * (fixture.canvas.rows - 1));
    return i % columns;
}

TEST(on_a_board_the_ghost_moves_when_the_player_does_and_only_in_a_race)
{
    club_win(1, "key/01", WIN);
    fixture_type("r");
    ASSERT_LACKS(fixture_screen(), "Ghost");
    visit_as(2, "key/01");
    fixture_type(OPEN_BOARD "\r" DETOUR);
    ASSERT_SCREEN("Ghost's key 2");
    fixture_type("z");
    ASSERT_SCREEN("Ghost's key 3");
    int near = ghost_column();
    fixture_type(LEFT DETOUR DETOUR DETOUR DETOUR);
    ASSERT_SCREEN("Ghost's key 1");
    ck_assert_int_gt(ghost_column(), near);
    fixture_type("g");
    ASSERT_LACKS(fixture_screen(), "Ghost's");
    fixture_quit();
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" SETTINGS, NULL), 0);
}

TEST(the_daily_level_is_kept_and_has_a_leaderboard)
{
    char name[64];
    text_format(name, sizeof name, ARCADE "/daily/key/%d.plan", FIXTURE_DATE);
    visit_as(1, "key/01");
    fixture_type("m\r" END UP UP "l");
    ASSERT_SCREEN("Leaderboard: ");
    ASSERT_SCREEN("(Daily, 2027-02-03)");
    ck_assert_int_eq(test_count_files(name, NULL), 1);
    test_write_file(name, "game: key\nmap:\n@E\nplay: right");
    fixture_type(ESCAPE);
    fixture_type("\r" RIGHT "m\r" END UP UP "l");
    ck_assert_str_eq(places(), "#1 Player 1 1; ");
}

static int new_year(void)
{
    return 20260101;
}

TEST(an_earlier_days_daily_level_leads_to_its_own_leaderboard)
{
    test_write_file(ARCADE "/daily/key/20260101.plan",
                    "game: key\nname: Old\nmap:\n@E\nplay: right");
    visit_as(1, "pegs/01");
    fixture.app.today = new_year;
    fixture_type("m" UP "\r" END UP UP "\r");
    fixture.app.today = wall_clock_today;
    fixture_type(RIGHT "l");
    ASSERT_SCREEN("Leaderboard: Old");
    ck_assert_str_eq(places(), "#1 Player 1 1; ");
    fixture_type(ESCAPE);
    ASSERT_SCREEN("Melting Key  Choose a level");
}

TEST_EACH(a_lost_or_damaged_board_is_made_again_from_true_wins, 3)
{
    static const char *const damage[] = {"", "shadechase leaderboard 1\n",
                                         "shadechase leaderboard 1\n1 ../x Cheat\nend\n"};
    const char *path = NULL;
    club_win(1, "key/01", DETOUR WIN);
    ck_assert_int_eq(test_count_files(RECORDS "*", &path), 1);
    struct buffer cut = test_read_file(path);
    memcpy(strrchr(cut.bytes, '*'), "*1", sizeof "*1");
    test_write_file(path + strlen(test_folder()) + 1, cut.bytes);
    buffer_free(&cut);
    club_win(2, "key/01", DETOUR DETOUR WIN);
    club_win(3, "key/01", WIN);
    fixture_type(OPEN_BOARD DOWN "v");
    ASSERT_SCREEN("That replay is no longer here");
    ck_assert_str_eq(places(), "#1 Player 3 7; #2 Player 2 11; ");

    ck_assert_int_eq(test_count_files(ARCADE "/boards/*", &path), 1);
    test_write_file(path + strlen(test_folder()) + 1, damage[turn]);
    fixture_type(ESCAPE);
    fixture_type("l");
    ck_assert_str_eq(places(), "#1 Player 3 7; #2 Player 2 11; ");
}

TEST(a_visitor_saves_no_pictures)
{
    visit_as(1, NULL);
    fixture_type("\r");
    fixture_type("\033[24~");
    ASSERT_SCREEN("Screens cannot be saved here.");
    fixture_type("mo");
    fixture_resize(SCREEN_USUAL_COLUMNS, 80);
    ASSERT_SCREEN("Last One");
    ASSERT_LACKS(fixture_screen(), "F12");
}

TEST(only_a_visit_that_was_cut_off_goes_straight_on)
{
    visit_as(1, "key/01");
    fixture_type(RIGHT);
    visit_as(1, NULL);
    ASSERT_SCREEN("Just as you left it.");
    visit_as(1, "key/01");
    ASSERT_SCREEN("Moves 1");
    struct host host = visitor(1);
    player_mark_visit(&host, false);
    visit_as(1, NULL);
    ASSERT_SCREEN("Continue");
}

TEST(an_idle_visitor_is_warned_and_then_leaves)
{
    visit_as(1, "key/01");
    fixture_settle();
    fixture.now += 14 * 60000L;
    fixture_settle();
    ASSERT_SCREEN("Still there?");
    fixture_type(RIGHT);
    fixture.now += 13 * 60000L;
    fixture_settle();
    ck_assert(!fixture_has_ended());
    fixture.now += 2 * 60000L;
    fixture_settle();
    ck_assert(fixture_has_ended());
}

static void perform_first_jump(void)
{
    struct session *whole = played("%s", shipped_text("pegs/12"));
    play_truncate(&whole->play, 1);
    perform(whole->level, &whole->play);
}

TEST(a_hint_that_takes_too_long_is_no_assistance)
{
    visit_as(1, NULL);
    struct host host = visitor(1);
    host.limits.solver_seconds = 0;
    fixture_visit(host, "pegs/12");
    perform_first_jump();
    fixture_type("hh");
    ASSERT_SAYS("allows 0 s of thinking");
    ASSERT_HOLDS(fixture_saved(), "play:");
    ASSERT_LACKS(fixture_saved(), "assist");
}

TEST(a_full_folder_gives_up_old_backups_but_no_record_of_a_shipped_level)
{
    club_win(1, "key/01", WIN);
    fixture.store.quota = 5 * 4096;
    for (int i = 0; i < 9; i++) {
        fixture_type("m\r1\r");
        fixture_type(RIGHT);
        fixture_settle();
    }
    ASSERT_SAYS("are making way");
    ck_assert_int_eq(test_count_files(RECORDS "*", NULL), 1);
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "*/*", NULL), 5);

    fixture.store.quota = 4096;
    fixture_type(" ");
    fixture_settle();
    ASSERT_SAYS("too long to keep");
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "*/*", NULL), 5);
}

TEST(a_place_does_not_wait_for_a_save_that_cannot_be_written)
{
    const char *board = NULL;
    char saves[128];
    text_format(saves, sizeof saves, ARCADE "/players/%s/" STATE "saves", visitor(1).id);
    club_win(2, "key/01", DETOUR WIN);
    fixture_type(OPEN_BOARD);
    visit_as(1, "key/01");
    test_write_file(saves, "in the way");
    fixture_type(DETOUR);
    fixture_settle();
    ASSERT_SAYS("Cannot save");
    fixture_type(WIN);
    fixture_settle();
    ck_assert_int_eq(test_count_files(ARCADE "/boards/key-*", &board), 1);
    struct buffer text = test_read_file(board);
    ASSERT_HOLDS(text.bytes, "Player 1");
    buffer_free(&text);
}

TEST(a_game_too_long_to_keep_does_not_hold_up_the_next)
{
    const char *save = NULL;
    visit_as(1, "key/01");
    fixture.store.quota = 4096;
    for (int i = 0; i < 500; i++)
        fixture_type(DETOUR);
    fixture_settle();
    ASSERT_SAYS("too long to keep");
    fixture_type("m\r1\r");
    fixture_type(RIGHT);
    fixture_quit();
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "saves/*", &save), 1);
    ASSERT_HOLDS(state_in_file(save), "\"moves\":1}");
}
