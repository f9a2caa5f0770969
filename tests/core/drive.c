/* A program's lines, and the answers that they get. */
#include "base/array.h"
#include "base/json.h"
#include "drive/driver.h"
#include "support/plans.h"

static struct driver driver;
static struct level *driven;
static struct buffer answer;

static const char *start(const char *text)
{
    driver_free(&driver);
    level_free(driven);
    driven = level_of(text);
    buffer_truncate(&answer, 0);
    driver_start(&driver, driven, &answer);
    return buffer_text(&answer);
}

static const char *ask(const char *line)
{
    buffer_truncate(&answer, 0);
    driver_answer(&driver, line, strlen(line), &answer);
    ck_assert(!answer.failed);
    ck_assert_ptr_eq(strchr(answer.bytes, '\n'), answer.bytes + answer.length - 1);
    return answer.bytes;
}

/* The macro would ask a second time, to show the answer. */
static void expect(const char *json, const char *part)
{
    ASSERT_HOLDS(json, part);
}

#define ROOM "game: key\nkey: 2\nmap:\n@21E\n+###\n"
#define BOARD "game: pegs\nmap:\n#####\n#oo.o*\n"

TEST(the_first_line_has_the_level_and_later_ones_do_not)
{
    expect(start(ROOM),
           "\"level\":{\"name\":\"\",\"map\":[\"@21E\",\"+###\"],\"settings\":{\"key\":2},"
           "\"actions\":[\"left\",\"right\",\"up\",\"down\",\"use\",\"undo\"]}}\n");
    ck_assert(!strstr(ask("use"), "\"level\""));
}

TEST(a_room_shows_what_is_open_and_counts_turns_as_legal)
{
    expect(start(ROOM), "\"legal\":[\"left\",\"up\",\"down\",\"use\"]");
    expect(ask("use right"),
           "\"board\":[\".@1E\",\"+###\"],"
           "\"legal\":[\"left\",\"up\",\"down\",\"use\",\"undo\"],\"events\":[\"open\"]}");
    expect(ask("up"), "\"message\":\"A wall is in the way.\"}");
    expect(ask("right use right*2"), "\"legal\":[\"undo\"]");
    expect(ask("left"), "\"error\":\"The game is over.\"");
}

TEST(a_board_starts_at_its_hole_a1_and_lists_its_jumps)
{
    expect(start(BOARD), "\"board\":[\"oo.o*\"],\"landing\":null,\"legal\":[\"a1-c1\"]");
    expect(ask("a1-c1"),
           "\"board\":[\"..oo*\"],\"landing\":\"c1\",\"legal\":[\"c1-e1\",\"d1-b1\",\"undo\"]");
    expect(ask("c1-e1"),
           "\"status\":\"won\",\"pegs\":1,\"jumps\":2,\"moves\":1,\"board\":[\"....@\"]");
}

TEST(a_garden_tells_where_its_things_are_now)
{
    start("game: shade\nangle: 0\nperiod: 0\nshadow: 10\nwind: 3\nexposure: 0\nmap:\n"
          "..............................#...>.....\n"
          "........................................\n"
          "........................................\n"
          ".....@......o.........o...........E.....\n"
          "........................................\n"
          "........................................\n"
          "G:::::::::::............................\n");
    expect(ask("right*15 wait*15"),
           "\"papers_left\":[{\"x\":44,\"y\":12}],\"gardeners\":[{\"x\":13,\"y\":26}],"
           "\"shadows\":[[{\"x\":60,\"y\":0},{\"x\":62,\"y\":0},{\"x\":72,\"y\":0},"
           "{\"x\":72,\"y\":4},{\"x\":70,\"y\":4},{\"x\":60,\"y\":4}]],"
           "\"clouds\":[{\"x\":71,\"y\":0,\"width\":2,\"height\":4}],\"events\":[\"paper\"]");
}

TEST(a_course_tells_of_its_coins_platforms_and_blocks)
{
    start("game: lava\nmap:\n..........\n..........\n@o...---.o\n%#########\n");
    expect(ask("wait*5"),
           "\"platform_widths\":[3],\"broken_blocks\":[{\"x\":0,\"y\":3,\"fallen\":false}]");
    expect(ask("right*8"), "\"coins_left\":[{\"x\":9.2,");
    expect(ask("wait*20"), "\"fallen\":true");
    expect(ask("jump"), "\"airborne\":true");
}

TEST(inputs_after_the_end_are_left_out_until_one_goes_back)
{
    start(ROOM);
    expect(ask("use right use right*90"), "\"step\":5,\"status\":\"won\"");
    expect(ask("up undo up"), "\"step\":7,\"status\":\"playing\"");
}

static const struct {
    const char *plan, *line, *error;
} bad_lines[] = {
    {ROOM, "use right sideways", "unknown action 'sideways'"},
    {ROOM, "undo", "Nothing to undo."},
    {ROOM, "right*3", "A lock is in the way."},
    {ROOM, "use*0", "is no count"},
    {ROOM, "use*5000001", "too long"},
    {ROOM, "use\rright", "line feed"},
    {ROOM, "use \xFF", "UTF-8"},
    {ROOM, ":load here", "no position is saved as 'here'"},
    {ROOM, ":save", "expected a name"},
    {ROOM, ":save 12345678901234567890123456789012345678901234567890123456789012345",
     "expected a name"},
    {ROOM, ":restart now", "unknown command"},
    {BOARD, "a1-c1 a1-c1", "a1-c1 is illegal here"},
};

TEST_EACH(a_bad_line_changes_nothing, COUNT_OF(bad_lines))
{
    char before[512];
    start(bad_lines[turn].plan);
    ask("");
    text_format(before, sizeof before, "%.*s,\"error\":", (int)answer.length - 2, answer.bytes);
    expect(ask(bad_lines[turn].line), before);
    expect(answer.bytes, bad_lines[turn].error);
}

TEST(a_line_may_come_as_windows_writes_it)
{
    start(ROOM);
    expect(ask("\xEF\xBB\xBF USE \r"), "\"events\":[\"open\"]}");
    expect(ask(":save a b\r"), "\"events\":[]}");
    expect(ask(":load  a b"), "\"events\":[]}");
}

TEST(a_saved_position_keeps_its_play_and_its_undo_through_a_restart)
{
    start(BOARD);
    ask(":save here");
    ask("a1-c1");
    ask(":save here");
    expect(ask(":restart"), "\"step\":0,");
    expect(ask(":load here"), "\"step\":1,");
    expect(ask("undo a1-c1-e1"), "\"status\":\"won\"");
    expect(ask(":plan"), "play:\\u000aa1-c1 undo a1-c1 c1-e1");
    expect(ask(":load here"), "\"step\":1,");
}

TEST(positions_stop_at_their_limit_but_a_name_can_be_used_again)
{
    start(ROOM);
    ask(":save first");
    driver.positions.bytes = (size_t)POSITIONS_MEBIBYTES << 20;
    expect(ask(":save second"), "would pass 256 MiB");
    expect(ask(":save first"), "\"events\":[]}");
    expect(ask(":load second"), "no position");
}

TEST_EACH(a_demo_sent_word_by_word_ends_in_the_state_that_run_prints, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    const char *text = shipped_text(shipped_id(game, 14));
    struct session *whole = played("%s", text);
    struct buffer state = {0};
    start(text);
    for (size_t i = 0; i < whole->play.run_count && !strstr(answer.bytes, "\"won\""); i++)
        ck_assert(!strstr(ask(run_word(game, whole->play.runs[i]).text), "\"error\""));
    session_report(whole, false, &state);
    buffer_truncate(&state, state.length - strlen("}\n"));
    /* Only the count of steps may differ, since a demo can have inputs after its win. */
    expect(answer.bytes, strstr(state.bytes, "\"status\":\"won\""));
    buffer_free(&state);
}

TEST(rounded_numbers_have_no_needless_digits)
{
    static const double numbers[] = {0, -0.0004, -0.05, 12, 100.1, -7.1236, 0.9996};
    struct buffer json = {0};
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json_rounded(&json, NULL, numbers[i]);
    ck_assert_str_eq(json.bytes, "0,0,-0.05,12,100.1,-7.124,1");
    buffer_free(&json);
}
