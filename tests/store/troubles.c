/* Nothing is lost to a second copy of the program, a full disk or an odd file. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/arcade.h"
#include "support/performer.h"
#include "system/file.h"

#define ROOM "game: key\nmap:\n@...\n....\n...E\n"

static void assert_file_holds(const char *name, const char *part)
{
    struct buffer text = test_read_file(test_path(name));
    ASSERT_HOLDS(buffer_text(&text), part);
    buffer_free(&text);
}

TEST(another_editors_unsaved_work_is_neither_replaced_nor_removed)
{
    test_write_file("a.plan", ROOM);
    fixture_edit("a.plan");
    test_write_file("a.plan.unsaved", "; theirs\n" ROOM);
    fixture_type(RIGHT "#");
    fixture_wait(5000);
    fixture_settle();
    ASSERT_SAYS("Another editor has unsaved work");
    fixture_type(RIGHT "#");
    fixture_quit();
    assert_file_holds("a.plan.unsaved", "; theirs");
    fixture_edit("a-2.plan");
    fixture_type("s");
    assert_file_holds("a-2.plan", "@##.");
    fixture_quit();
    ck_assert_int_eq(test_count_files("*.unsaved", NULL), 1);
}

TEST(a_dropped_play_is_not_saved)
{
    test_write_file("a.plan", ROOM);
    fixture_edit("a.plan");
    fixture_type(RIGHT "#h");
    fixture_type(ESCAPE);
    ASSERT_SAYS("The solver");
    fixture_type("xs");
    struct buffer text = test_read_file(test_path("a.plan"));
    ASSERT_HOLDS(text.bytes, "@#..");
    ASSERT_LACKS(text.bytes, "play:");
    buffer_free(&text);
}

static void make_fifo(const char *name)
{
    test_write_file(name, "");
    ck_assert(unlink(test_path(name)) == 0 && mkfifo(test_path(name), 0600) == 0);
}

TEST(a_record_that_cannot_be_stored_says_so_and_is_tried_again_while_idle)
{
    test_write_file(STATE "records", "");
    fixture_open("key/01");
    perform_win("key/01");
    fixture_settle();
    ASSERT_LACKS(fixture_screen(), "New record");
    ck_assert_int_eq(unlink(test_path(STATE "records")), 0);
    while (test_count_files(STATE "records/*.plan", NULL) == 0)
        ck_assert_int_eq(usleep(10000), 0);
    fixture_settle();
    ASSERT_SAYS("is stored now");
}

TEST(a_win_beyond_a_hosts_disk_limit_is_no_record)
{
    struct host host = visitor(1);
    fixture_visit(host, "key/01");
    fixture_type("\r");
    fixture.store.quota = 1;
    perform_win("key/01");
    fixture_settle();
    ASSERT_SAYS("Not stored");
    ASSERT_LACKS(fixture_screen(), "number 1");
}

static const char *const odd_files[] = {SETTINGS, STATE "saves/key.plan"};

TEST_EACH(a_pipe_in_place_of_a_file_gets_a_warning, COUNT_OF(odd_files))
{
    make_fifo(odd_files[turn]);
    make_fifo(STATE "keyboard");
    fixture_open(NULL);
    fixture_settle();
    ASSERT_SAYS("Not a plain file");
}

TEST(a_pipe_is_never_replaced_or_written_to)
{
    struct path path;
    struct stat status;
    make_fifo("pipe");
    make_fifo("file.new~");
    ck_assert(path_resolve(&path, test_path("pipe")));
    ck_assert(!file_store(&path, &(struct buffer){0}, NULL));
    ck_assert(stat(path.text, &status) == 0 && S_ISFIFO(status.st_mode));
    ck_assert(path_resolve(&path, test_path("file")));
    ck_assert(!file_store(&path, &(struct buffer){0}, NULL));
}

TEST(each_new_kind_of_failure_is_told_and_a_dropped_job_is_not_awaited)
{
    test_write_file(STATE "screens", "");
    fixture_open("key/01");
    fixture_type("\r\033[24~");
    fixture_screen();
    fixture_settle();
    ASSERT_SAYS("Cannot save ~/" STATE "screens/");
    ck_assert(!store_is_retrying(&fixture.store));
    test_write_file(STATE "saves", "");
    fixture_type(RIGHT);
    fixture_settle();
    ASSERT_SAYS("Cannot save ~/" STATE "saves/");
    test_write_file(STATE "records", "");
    fixture_type("r");
    perform_win("key/01");
    fixture_settle();
    ASSERT_SAYS("Cannot save ~/" STATE "records/");
}

TEST(a_failure_is_told_once_and_again_after_a_recovery)
{
    test_write_file(STATE "saves", "");
    fixture_open("key/01");
    fixture_type("\r" RIGHT);
    fixture_settle();
    fixture.app.ui.warning.text[0] = '\0';
    fixture_type(LEFT);
    fixture_settle();
    ASSERT_LACKS(fixture_screen(), "Cannot save");
    ck_assert_int_eq(unlink(test_path(STATE "saves")), 0);
    fixture_type(RIGHT);
    fixture_settle();
    ASSERT_SAYS("is stored now");
    ck_assert(!store_is_retrying(&fixture.store));
    ck_assert(remove(test_path(STATE "saves/key.plan")) == 0 &&
              remove(test_path(STATE "saves")) == 0);
    test_write_file(STATE "saves", "");
    fixture_type(LEFT);
    fixture_settle();
    ASSERT_SAYS("Cannot save");
}
