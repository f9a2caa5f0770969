/* Seeing who is on a host, and watching them. */
#include <errno.h>

#include "host/live/lobby.h"
#include "support/performer.h"
#include "support/stand_in.h"

#define WIN RIGHT " " RIGHT RIGHT " " RIGHT RIGHT
#define HOME "\033[H"

enum { A_WHILE = 1000 };

static void watch_the_first(void)
{
    visit_as(9, NULL);
    fixture_type("v\r");
    stand_ins_meet(0);
}

/* The last row tells how much of the play is shown, and how much there is. */
static void assert_shows(const struct stand_in *other, long position)
{
    char place[48];
    bool real_time = other->demo.level->game->real_time;
    double unit = real_time ? TICKS_PER_SECOND : 1;
    text_format(place, sizeof place, " %.*f/%.*f", real_time, (double)position / unit, real_time,
                (double)other->session.play.length / unit);
    ASSERT_SCREEN(place);
}

static void assert_is_live(const struct stand_in *other)
{
    assert_shows(other, other->session.play.length);
    ASSERT_SCREEN("● live");
}

TEST(the_menu_follows_who_is_here)
{
    visit_as(9, NULL);
    ASSERT_LACKS(fixture_screen(), "Here now");
    struct stand_in *first = stand_in_arrive(1);
    struct stand_in *second = stand_in_arrive(2);
    stand_in_play(second, "lava/01");
    stand_ins_meet(A_WHILE);
    ASSERT_SCREEN("with 2 others");
    ck_assert_int_lt(fixture_row_of("Player 2 "), fixture_row_of("in the menus"));
    ASSERT_SCREEN("Player 2       Lava Run");
    stand_in_die(second);
    stand_ins_meet(A_WHILE);
    ASSERT_LACKS(fixture_screen(), "Player 2");
    stand_in_leave(first);
    stand_ins_meet(A_WHILE);
    ASSERT_LACKS(fixture_screen(), "Here now");

    /* The next arrival sweeps away what the killed one left. */
    ck_assert_int_eq(test_count_files(ARCADE "/live/*/visits/*", NULL), 2);
    stand_in_arrive(3);
    ck_assert_int_eq(test_count_files(ARCADE "/live/*/visits/*", NULL), 2);
}

static bool sleeps_until_idle(void)
{
    struct poll_set wait = {NEVER};
    ui_update(&fixture.app.ui, fixture.now, &wait);
    ui_wake(&fixture.app.ui, &wait);
    return wait.deadline > fixture.now + 60000 && poll(wait.watched, (nfds_t)wait.count, 0) == 0;
}

TEST(a_game_that_goes_on_does_not_wake_the_lobby)
{
    struct stand_in *other = stand_in_arrive(1);
    stand_in_play(other, "lava/01");
    visit_as(9, NULL);
    fixture_type("v");
    stand_ins_meet(A_WHILE);
    wake_pipe_drain(&fixture.app.ui.tasks.wake_pipe);
    stand_in_advance(other, 30);
    ck_assert(sleeps_until_idle());
    ck_assert_int_eq(test_count_files(ARCADE "/live/*/visits/*/feed", NULL), 0);
}

TEST_EACH(a_watcher_joins_in_the_middle_and_follows_to_the_next_level, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    struct stand_in *other = stand_in_arrive(1);
    stand_in_play(other, shipped_id(game, 3));
    stand_in_advance(other, other->demo.play.length / 2);
    watch_the_first();
    assert_is_live(other);
    ASSERT_SCREEN("Player 1");
    stand_in_advance(other, PLAY_MAX_INPUTS);
    stand_ins_meet(0);
    assert_is_live(other);
    stand_in_play(other, shipped_id(game, 0));
    stand_in_advance(other, 3);
    stand_ins_meet(0);
    assert_is_live(other);
    fixture_resize(200, 30);
    ASSERT_LEVEL(shipped_id(game, 0));
}

TEST(a_watcher_looks_back_and_returns)
{
    struct stand_in *other = stand_in_arrive(1);
    stand_in_play(other, "key/01");
    stand_in_advance(other, 4);
    watch_the_first();
    ASSERT_SCREEN("Moves 4");
    fixture_type(" " LEFT LEFT);
    stand_in_apply(other, INPUT_UNDO, 1);
    stand_ins_meet(0);
    assert_shows(other, 2);
    fixture_type("\r");
    assert_is_live(other);
    ASSERT_SCREEN("Moves 3");

    /* A restart does not take the past away, and playing it to its end leads to the present. */
    fixture_type(HOME);
    stand_in_play(other, "key/01");
    stand_ins_meet(0);
    ASSERT_SCREEN(" 0/5");
    fixture_wait(4000);
    assert_is_live(other);
}

TEST(a_watcher_can_look_back_over_a_play_that_has_outgrown_its_seekable)
{
    struct stand_in *other = stand_in_arrive(1);
    stand_in_play(other, "lava/01");
    watch_the_first();
    for (int i = 0; i < 5; i++) {
        stand_in_apply(other, 0, 9000);
        stand_ins_meet(0);
    }
    assert_is_live(other);
    fixture_type(" \033[5~");
    assert_shows(other, 45000 - 4501);
    ASSERT_SCREEN("Time 1350.0");
}

TEST(a_watcher_is_told_why_there_is_nothing_to_see)
{
    struct stand_in *other = stand_in_arrive(1);
    watch_the_first();
    ASSERT_SAYS("Player 1 is not playing now.");
    stand_in_play(other, "key/01");
    stand_ins_meet(0);
    assert_is_live(other);
    other->is_private = true;
    stand_ins_meet(0);
    ASSERT_SAYS("Player 1 does not want to be watched.");
    stand_in_die(other);
    stand_ins_meet(0);
    ASSERT_SAYS("Player 1 has left.");
    fixture_type(ESCAPE);
    ASSERT_SCREEN("Nobody else is here now.");
}

static struct visit_id start_watching(struct stand_in *watcher)
{
    struct visit_id player = fixture.app.presence.visit_id;
    ck_assert(presence_watch(&watcher->presence, player));
    stand_ins_meet(0);
    return player;
}

/* The play that a watcher has now, on one line. */
static const char *followed(struct feed_reader *reader, const struct stand_in *watcher)
{
    static char text[4096];
    struct buffer words = {0};
    struct path feed = visit_path(&watcher->host, fixture.app.presence.visit_id, "feed");
    stand_ins_meet(0);
    while (feed_reader_read(reader, &watcher->host, &feed))
        continue;
    ck_assert_ptr_nonnull(reader->replay.level);
    play_write_words(&reader->replay.play, reader->replay.level->game, &words);
    text_format(text, sizeof text, "%s", buffer_text(&words));
    buffer_free(&words);
    return text;
}

TEST(a_player_is_followed_through_undo_restarts_and_the_help)
{
    struct feed_reader reader = {0};
    struct stand_in *watcher = stand_in_arrive(1);
    visit_as(2, "key/01");
    fixture_type(RIGHT LEFT "?");
    start_watching(watcher);
    ck_assert_str_eq(followed(&reader, watcher), " right left");
    fixture_type("?z");
    ASSERT_SCREEN("1 watching");
    ck_assert_str_eq(followed(&reader, watcher), " right left undo");
    fixture_type("r");
    ck_assert_str_eq(followed(&reader, watcher), "");
    fixture_type("z");
    ASSERT_HOLDS(followed(&reader, watcher), " right");
    fixture_type("m");
    followed(&reader, watcher);
    ck_assert_int_eq(reader.state, FEED_ENDED);
    feed_reader_free(&reader);
}

TEST(only_settled_ticks_reach_a_watcher)
{
    struct feed_reader reader = {0};
    struct stand_in *watcher = stand_in_arrive(1);
    visit_as(2, "lava/01");
    start_watching(watcher);
    fixture.lag = 200;
    for (int i = 0; i < 6; i++) {
        fixture_type(i % 2 ? LEFT : RIGHT);
        fixture_wait(300);
        followed(&reader, watcher);
    }
    fixture_type("p");
    const char *seen = followed(&reader, watcher);
    ck_assert_int_gt(reader.replay.play.length, TICKS_PER_SECOND);
    ck_assert_int_eq(reader.state, FEED_PAUSED);
    ck_assert_str_eq(seen + 1, fixture_log());
    feed_reader_free(&reader);
}

TEST(the_count_of_watchers_follows_them_and_the_setting_forbids_them)
{
    struct stand_in *first = stand_in_arrive(1);
    struct stand_in *second = stand_in_arrive(2);
    visit_as(3, "key/01");
    start_watching(first);
    struct visit_id player = start_watching(second);
    ASSERT_SCREEN("2 watching");
    stand_in_die(first);
    stand_ins_meet(0);
    ASSERT_SCREEN("1 watching");
    presence_unwatch(&second->presence, player);
    stand_ins_meet(0);
    ASSERT_LACKS(fixture_screen(), "watching");

    fixture_type("mo");
    while (!strstr(fixture_screen(), "► watchers"))
        fixture_type(DOWN);
    fixture_type(RIGHT);
    visit_as(3, "key/02");
    start_watching(second);
    fixture_type(RIGHT);
    ASSERT_LACKS(fixture_screen(), "watching");
    ck_assert_int_eq(test_count_files(ARCADE "/live/*/visits/*/feed", NULL), 0);
}

TEST(a_notify_pipe_that_overflows_loses_no_topic)
{
    struct stand_in *other = stand_in_arrive(1);
    struct path everyone = lobby_all_visits_path(&other->host);
    struct subscribers subscribers = {0};
    subscribers_read(&subscribers, &everyone);
    do
        subscribers_notify(&subscribers, &everyone, TOPIC_FEED);
    while (errno != EAGAIN);
    subscribers_notify(&subscribers, &everyone, TOPIC_LOBBY);
    notify_pipe_read(&other->presence.notify_pipe, &(struct poll_set){NEVER});
    ck_assert(notify_pipe_take(&other->presence.notify_pipe, TOPIC_LOBBY));
    ck_assert(!notify_pipe_take(&other->presence.notify_pipe, TOPIC_LOBBY));
    subscribers_free(&subscribers);
}

TEST(the_menu_shows_the_message_as_plain_text_and_the_latest_records)
{
    test_write_file(ARCADE "/motd", "\nRace \033[2Jat\tsix %s\r\nSecond line\nThird line\n");
    visit_as(1, "key/01");
    fixture_type(RIGHT LEFT WIN "r" WIN "r" RIGHT LEFT WIN);
    visit_as(2, NULL);
    ASSERT_SCREEN("Race ?[2Jat six %s");
    ASSERT_SCREEN("Second line …");
    ASSERT_SCREEN("Latest records");
    ASSERT_SCREEN("7 moves");
    ASSERT_LACKS(fixture_screen(), "9 moves");
    fixture_type("v");
    ASSERT_SCREEN("Third line");
    ck_assert_int_eq(fixture_row_of("Player 1"), fixture_row_of("7 moves"));
}

TEST(a_visit_goes_on_alone_if_it_cannot_be_seen)
{
    test_write_file(ARCADE "/live", "in the way");
    visit_as(1, NULL);
    ASSERT_SAYS("You cannot watch or race");
    fixture_type("vr");
    ASSERT_SCREEN("Playing as Player 1");
}
