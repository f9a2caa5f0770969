/* The standing races of a host. */
#include <stdio.h>
#include <sys/stat.h>

#include "core/score.h"
#include "host/scores/leaderboard.h"
#include "support/levels.h"
#include "support/performer.h"
#include "support/stand_in.h"

#define WIN RIGHT " " RIGHT RIGHT " " RIGHT RIGHT
#define WHOLE PLAY_MAX_INPUTS

enum { MOMENT = 100, SECOND = 1000 };

static const struct game *game_called(const char *id)
{
    return game_find(library.games, span_of(id));
}

static void enter_race(int number, const struct game *game)
{
    visit_as(number, shipped_id(game, 0));
    fixture_type("mr");
}

static struct stand_in *add_rival(int number, const struct game *game)
{
    struct stand_in *other = stand_in_arrive(number);
    stand_in_join_race(other, game);
    stand_ins_meet(0);
    return other;
}

/* The fixture is "Player 9", and the rival "Player 1". */
static struct stand_in *start_duel(const struct game *game)
{
    enter_race(9, game);
    struct stand_in *other = add_rival(1, game);
    stand_ins_meet(RACE_COUNTDOWN);
    ASSERT_SAYS("Go!");
    return other;
}

static void win_the_heat(const char *id)
{
    struct level *level = level_of(shipped_text(id));
    struct play play = play_of(level);
    perform(level, &play);
    play_free(&play);
    level_free(level);
    fixture_wait(SECOND + MOMENT);
    stand_ins_meet(MOMENT);
}

static void assert_result(const struct stand_in *other, int index, const char *name, int place,
                          int points)
{
    const struct race_state *state = &other->race.state;
    ck_assert_int_gt(state->result_count, index);
    ck_assert_str_eq(state->results[index].racer.name, name);
    ck_assert_int_eq(state->results[index].place, place);
    ck_assert_int_eq(state->results[index].points, points);
}

static double par_of(const char *id)
{
    return library_par(&library, find_level(id), NULL);
}

TEST(a_countdown_runs_while_there_are_two)
{
    enter_race(9, game_called("lava"));
    ASSERT_SAYS("Nobody else is in this race yet.");
    struct stand_in *other = add_rival(1, game_called("lava"));
    ASSERT_SCREEN("The race starts in 5.");
    ASSERT_SCREEN("Player 1");
    stand_ins_meet(2L * SECOND);
    ASSERT_SCREEN("The race starts in 3.");
    stand_in_die(other);
    stand_ins_meet(RACE_COUNTDOWN / 10);
    ASSERT_LACKS(fixture_screen(), "Player 1");
    stand_ins_meet(RACE_COUNTDOWN);
    ASSERT_SAYS("Nobody else is in this race yet.");
}

TEST_EACH(a_heat_is_judged_by_replaying_and_leads_to_the_next_level, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    char id[32];
    text_format(id, sizeof id, "%s", shipped_id(game, 0));
    struct stand_in *other = start_duel(game);
    win_the_heat(id);
    ASSERT_SAYS("You finished in");
    ASSERT_SCREEN("Player 1 0%");
    stand_in_advance(other, WHOLE);
    stand_ins_meet(MOMENT);

    /* The same play ties in real time, however much later its inputs arrive. */
    ASSERT_SCREEN("Results");
    ASSERT_SCREEN(score_text(game, par_of(id), true).text);
    assert_result(other, 0, "Player 9", 1, game->real_time ? 1 : 2);
    assert_result(other, 1, "Player 1", game->real_time ? 1 : 2, 1);
    ck_assert_double_eq(other->race.state.results[1].score, par_of(id));
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "records/*", NULL), 1);
    stand_ins_meet(RACE_RESULTS_TIME + RACE_COUNTDOWN);
    ASSERT_SAYS("Go!");
    fixture_resize(200, 30);
    ASSERT_LEVEL(shipped_id(game, 1));
}

TEST(the_tally_adds_up_over_the_heats)
{
    struct stand_in *first = add_rival(1, game_called("key"));
    struct stand_in *second = add_rival(2, game_called("key"));
    for (int heat = 0; heat < 3; heat++) {
        stand_ins_meet(RACE_RESULTS_TIME + RACE_COUNTDOWN);
        stand_in_advance(heat == 1 ? second : first, WHOLE);
        stand_ins_meet(MOMENT);
        stand_in_advance(heat == 1 ? first : second, WHOLE);
        stand_ins_meet(MOMENT);
    }
    ck_assert_int_eq(race_state_points(&second->race.state, first->presence.visit_id), 5);
    ck_assert_int_eq(race_state_points(&first->race.state, second->presence.visit_id), 4);
    ck_assert_int_eq(test_count_files(ARCADE "/live/*/races/key/feeds/*", NULL), 0);

    /* Whoever finds the race empty starts from the first level. */
    stand_in_die(first);
    stand_in_leave(second);
    enter_race(9, game_called("key"));
    ASSERT_LEVEL("key/01");
    ASSERT_LACKS(fixture_screen(), "Results");
}

TEST(a_restart_does_not_set_the_clock_back)
{
    struct stand_in *other = start_duel(game_called("lava"));
    fixture_type(LEFT);
    fixture_wait(SECOND);
    long wasted = other->race.replays[0].reader.replay.play.length;
    fixture_type("r");
    win_the_heat("lava/01");
    stand_in_advance(other, WHOLE);
    stand_ins_meet(MOMENT);
    ck_assert_int_eq(wasted, 0); /* so the rival never saw that attempt */
    assert_result(other, 0, "Player 1", 1, 2);
    assert_result(other, 1, "Player 9", 2, 1);
    ck_assert_double_eq_tol(other->race.state.results[1].score, par_of("lava/01") + 1, 0.04);
}

TEST(nor_does_a_rewind)
{
    struct stand_in *first = add_rival(1, game_called("shade"));
    struct stand_in *second = add_rival(2, game_called("shade"));
    stand_ins_meet(RACE_COUNTDOWN);
    stand_in_apply(first, 0, TICKS_PER_SECOND);
    stand_in_apply(first, game_action(first->race.game, ACTION_REWIND)->input, 1);
    stand_in_advance(first, WHOLE);
    stand_in_advance(second, WHOLE);
    stand_ins_meet(MOMENT);
    assert_result(first, 1, "Player 1", 2, 1);
    ck_assert_double_eq_tol(first->race.state.results[1].score, par_of("shade/01") + 1, 0.04);
}

enum stop { AT_THE_START, BY_PAUSE, BY_HELP, BY_FOCUS, BY_SIZE, BY_SIGNAL, BY_RESTART, STOPS };

/* Stops the game of lava/01 at its start for a second, without a tick of it having run. */
static void stop_for_a_second(enum stop stop)
{
    static const char *const keys[STOPS][2] = {
        [AT_THE_START] = {"", ""},      [BY_PAUSE] = {"\rp", "p"}, [BY_HELP] = {"\r?", "?p"},
        [BY_FOCUS] = {"\r\033[O", "p"}, [BY_SIZE] = {"\r", "p"},   [BY_SIGNAL] = {"\r", "p"},
        [BY_RESTART] = {"\rr", ""}};
    fixture_type(keys[stop][0]);
    if (stop == BY_SIZE)
        fixture_resize(10, 5);
    stand_ins_meet(0);
    fixture.now += SECOND;
    fixture.ticks += TICKS_PER_SECOND;
    /* A process that was stopped learns of it only afterwards. */
    if (stop == BY_SIGNAL)
        ui_interrupt(&fixture.app.ui, PAUSED_BY_PLAYER, NULL);
    stand_ins_meet(0);
    fixture_resize(SCREEN_USUAL_COLUMNS, SCREEN_USUAL_ROWS);
    fixture_type(keys[stop][1]);
}

TEST_EACH(the_time_counts_however_the_game_was_stopped, STOPS)
{
    struct stand_in *other = start_duel(game_called("lava"));
    for (int i = 0; i < 3; i++)
        stop_for_a_second((enum stop)turn);
    other->attempt.extra_race_ticks = TICKS_PER_SECOND;
    stand_in_advance(other, WHOLE);
    win_the_heat("lava/01");
    assert_result(other, 0, "Player 1", 1, 2);
    ck_assert_double_eq_tol(other->race.state.results[1].score, par_of("lava/01") + 3, 0.01);
}

/* Returns the only time on the leaderboard of lava/01. */
static double time_on_leaderboard(const struct stand_in *other)
{
    struct leaderboard leaderboard = {0};
    ck_assert(leaderboard_load(&leaderboard, &other->host, other->demo.level, NULL));
    ck_assert_int_eq(leaderboard.count, 1);
    double score = leaderboard.entries[0].score;
    leaderboard_free(&leaderboard);
    return score;
}

TEST_EACH(pauses_add_their_length_to_a_record_unless_a_restart_follows, 2)
{
    static const char *const keys[][2] = {{"p", "p"}, {"?", "?p"}, {"\033[O", "p"}};
    enum { PAUSE_COUNT = FREE_PAUSES + 3 };
    struct stand_in *other = start_duel(game_called("lava"));
    stand_ins_meet(SECOND);
    fixture_type("\r");
    for (int i = 0; i < PAUSE_COUNT; i++) {
        fixture_tick();
        fixture_type(keys[i % COUNT_OF(keys)][0]);
        stand_ins_meet(SECOND);
        fixture_type(keys[i % COUNT_OF(keys)][1]);
    }
    fixture_type(turn ? "r" : "");
    win_the_heat("lava/01");
    double lost = PAUSE_COUNT * (1 + 1.0 / TICKS_PER_SECOND);
    double record = par_of("lava/01") + (turn ? 0 : lost);
    ck_assert_double_eq_tol(other->race.replays[0].score, par_of("lava/01") + 1 + lost, 0.01);
    ck_assert_double_eq_tol(time_on_leaderboard(other), record, 0.01);
    /* A leaderboard that is made again from the records agrees. */
    ck_assert(leaderboard_mark_stale(&other->host, other->demo.level, LEADERBOARD_LIVE));
    ck_assert_double_eq_tol(time_on_leaderboard(other), record, 0.01);
}

TEST(a_distant_racer_loses_nothing_at_the_start)
{
    struct stand_in *other = start_duel(game_called("lava"));
    fixture.lag = 250;
    stand_ins_meet(fixture.lag + SECOND);
    fixture_type("\r");
    fixture.lag = 0;
    win_the_heat("lava/01");
    ck_assert_double_eq_tol(other->race.replays[0].score, par_of("lava/01") + 1, 0.01);
}

TEST(rivals_run_on_while_one_is_paused)
{
    struct stand_in *other = start_duel(game_called("lava"));
    stand_in_advance(other, WHOLE);
    fixture_type("\rp");
    ASSERT_SAYS("The race goes on meanwhile.");
    ASSERT_SCREEN("Player 1 0%");
    stand_ins_meet(RACE_RESULTS_TIME - MOMENT);
    ASSERT_SCREEN(score_text(game_called("lava"), par_of("lava/01"), false).text);
}

TEST(a_rival_is_a_named_ghost_at_the_same_moment_of_the_game)
{
    struct stand_in *other = start_duel(game_called("lava"));
    stand_in_advance(other, WHOLE);
    stand_ins_meet(MOMENT);
    ASSERT_SCREEN("Player 1 0%");
    ck_assert_int_eq(fixture_row_of("Player 1"), fixture_row_of("Player 9"));
    fixture_type(LEFT);
    fixture_wait(1000 * other->session.play.length / TICKS_PER_SECOND - 3L * MOMENT);
    ck_assert_int_lt(fixture_row_of("Player 1"), fixture_row_of("Player 9"));
    ck_assert_int_lt(fixture_column_of("1 Player 1"), fixture_column_of("►2 Player 9"));
    fixture_type("g");
    ck_assert_int_eq(fixture_row_of("Player 1"), fixture_row_of("Player 9"));
}

TEST(a_board_shows_progress_but_no_moves_and_no_hints)
{
    struct stand_in *other = start_duel(game_called("key"));
    stand_in_advance(other, 2);
    stand_ins_meet(0);
    ASSERT_SCREEN("1 Player 1 33%");
    ASSERT_LACKS(fixture_screen(), "Ghost");
    ASSERT_LACKS(fixture_screen(), "hint");
    fixture_type((char[]){(char)game_action(other->race.game, ACTION_HINT)->keys[0], '\0'});
    ASSERT_SAYS("There are no hints in a race.");

    /* Fewer moves beat an earlier finish, and what is taken back does not count. */
    stand_in_apply(other, INPUT_LEFT, 1);
    stand_in_apply(other, INPUT_RIGHT, 1);
    stand_in_advance(other, WHOLE);
    stand_ins_meet(SECOND);
    fixture_type(RIGHT LEFT "r" RIGHT "z" WIN);
    stand_ins_meet(0);
    assert_result(other, 0, "Player 9", 1, 2);
    ASSERT_SCREEN("9 moves");
}

static const char *const keys_after_a_win[] = {"m", "n", "r", "z", "q", "p", "zz", ("r" RIGHT)};

TEST_EACH(a_win_counts_whatever_key_arrives_with_its_last_move, COUNT_OF(keys_after_a_win))
{
    struct stand_in *other = start_duel(game_called("key"));
    fixture_type(RIGHT " " RIGHT RIGHT " " RIGHT);
    fixture.now += SECOND;
    char keys[16];
    text_format(keys, sizeof keys, RIGHT "%s", keys_after_a_win[turn]);
    fixture_type(keys);
    milliseconds win_time = fixture.now;
    if (fixture_has_ended())
        fixture_quit();
    stand_ins_meet(MOMENT);
    ck_assert_int_eq(other->race.replays[0].win_time, win_time);
    stand_in_advance(other, WHOLE);
    stand_ins_meet(MOMENT);
    assert_result(other, 0, "Player 9", 1, 2);
    if (fixture.app.library)
        ASSERT_SCREEN("Results");
}

TEST_EACH(a_win_outlasts_the_next_game_and_the_visit_of_its_racer, 2)
{
    struct stand_in *winner = add_rival(1, game_called("key"));
    struct stand_in *other = add_rival(2, game_called("key"));
    ck_assert(presence_watch(&other->presence, winner->presence.visit_id));
    stand_ins_meet(RACE_COUNTDOWN);
    other->is_stopped = true;
    stand_in_advance(winner, WHOLE);
    stand_in_play(winner, "key/02");
    (turn ? stand_in_leave : stand_in_die)(winner);
    stand_in_arrive(3); /* which removes the folder of a killed visit */
    other->is_stopped = false;
    stand_ins_meet(MOMENT);
    stand_in_advance(other, WHOLE);
    stand_ins_meet(MOMENT);
    assert_result(other, 0, "Player 1", 1, 2);
}

TEST(watchers_and_rivals_read_one_file_unless_the_racer_allows_no_watchers)
{
    struct stand_in *open = add_rival(1, game_called("key"));
    struct stand_in *hidden = add_rival(2, game_called("key"));
    struct stat watched;
    struct stat raced;
    hidden->is_private = true;
    visit_as(9, NULL);
    ck_assert(presence_watch(&fixture.app.presence, hidden->presence.visit_id));
    stand_ins_meet(RACE_COUNTDOWN);
    stand_in_advance(hidden, 2);
    stand_ins_meet(MOMENT);
    ck_assert_int_eq(open->race.replays[1].session.play.length, 2);
    ck_assert_int_eq(test_count_files(ARCADE "/live/*/visits/*/feed", NULL), 1);
    ck_assert(stat(visit_path(&open->host, open->presence.visit_id, "feed").text, &watched) == 0 &&
              stat(hidden->race.replays[0].feed.text, &raced) == 0);
    ck_assert_uint_eq(watched.st_ino, raced.st_ino);
}

TEST(a_race_is_run_at_full_speed_and_displaces_no_save)
{
    enter_race(9, game_called("lava"));
    fixture.app.settings.choices[PREFERENCE_SPEED]++;
    ck_assert_int_gt(settings_slowed(&fixture.app.settings), 0);
    add_rival(1, game_called("lava"));
    stand_ins_meet(RACE_COUNTDOWN);
    fixture_type(LEFT);
    fixture_wait(SECOND);
    ck_assert_int_eq(fixture_tick_rate().speed, FULL_SPEED);
    ck_assert_str_eq(fixture_saved(), "");
}

enum trouble { LEAVES, DIES, PAUSES, HANGS, DAWDLES, TROUBLES };

TEST_EACH(nobody_holds_the_others_up, TROUBLES)
{
    static const int longest_waits[TROUBLES] = {[PAUSES] = 5, [HANGS] = 10, [DAWDLES] = 30};
    struct stand_in *other = start_duel(game_called("lava"));
    stand_in_apply(other, 0, 1);
    win_the_heat("lava/01");
    other->attempt.paused = turn == PAUSES;
    other->is_stopped = turn == HANGS;
    if (turn == LEAVES || turn == DIES)
        (turn == LEAVES ? stand_in_leave : stand_in_die)(other);
    stand_ins_meet(MOMENT);
    for (int second = 0; second < longest_waits[turn]; second++) {
        ck_assert(second > 0 || !fixture_says("Results"));
        stand_in_apply(other, 0, turn == DAWDLES);
        stand_ins_meet(SECOND);
        if (fixture_says("Results"))
            break;
    }
    stand_ins_meet(0);
    ASSERT_SCREEN("Results");
    ASSERT_SCREEN("+2     2");
    ASSERT_SCREEN("+0     0");
}

/* Lets up to `limit` seconds pass, typing `keys` every third. Returns when the heat ended. */
static int seconds_until_results(const struct stand_in *waiting, const char *keys, int limit)
{
    int seconds = 0;
    for (; waiting->race.state.result_count == 0 && seconds < limit; seconds++) {
        fixture_type(seconds % 3 == 2 ? keys : "");
        fixture_wait(SECOND);
        stand_ins_meet(0);
    }
    return seconds;
}

static void give_up(struct stand_in *other)
{
    presence_stop_racing(&other->presence);
    stand_ins_meet(0);
}

static const struct idler {
    const char *game;
    enum scheme scheme;
    const char *first_keys, *later_keys;
    int seconds;
} idlers[] = {
    {.game = "lava", .first_keys = UP, .later_keys = "", .seconds = 10},
    {.game = "lava", .scheme = SCHEME_LATCH, .first_keys = LEFT, .later_keys = "", .seconds = 10},
    {.game = "lava", .first_keys = "", .later_keys = "x", .seconds = 10},
    {.game = "lava", .first_keys = UP, .later_keys = UP, .seconds = 30},
    {.game = "lava", .first_keys = UP, .later_keys = "r", .seconds = 10},
    {.game = "shade", .first_keys = "\r ", .later_keys = "", .seconds = 10},
    {.game = "bullets", .first_keys = "\r ", .later_keys = "", .seconds = 10},
    {.game = "key", .first_keys = RIGHT, .later_keys = "", .seconds = 30},
    {.game = "key", .first_keys = "", .later_keys = RIGHT "z", .seconds = 60},
};

TEST_EACH(one_who_idles_or_only_taps_is_not_waited_for, COUNT_OF(idlers))
{
    const struct idler *idler = &idlers[turn];
    struct stand_in *other = start_duel(game_called(idler->game));
    fixture.app.settings.choices[PREFERENCE_KEYS] = idler->scheme;
    fixture_type(idler->first_keys);
    give_up(other);
    int seconds = seconds_until_results(other, idler->later_keys, 100);
    ck_assert_int_ge(seconds, idler->seconds);
    ck_assert_int_le(seconds, idler->seconds + 2);
}

TEST(one_who_keeps_getting_further_is_waited_for)
{
    struct stand_in *slow = add_rival(1, game_called("lava"));
    struct stand_in *other = add_rival(2, game_called("lava"));
    stand_ins_meet(RACE_COUNTDOWN);
    give_up(other);
    while (slow->session.state->status == STATUS_PLAYING) {
        stand_ins_meet(SECOND);
        stand_in_advance(slow, 2);
    }
    stand_ins_meet(MOMENT);
    assert_result(other, 0, "Player 1", 1, 2);
}

TEST_EACH(the_next_heat_starts_without_a_thinker_who_may_finish_for_a_record, 2)
{
    enter_race(9, game_called("key"));
    struct stand_in *first = add_rival(1, game_called("key"));
    struct stand_in *second = add_rival(2, game_called("key"));
    stand_ins_meet(RACE_COUNTDOWN);
    fixture_type(turn ? RIGHT "?" : RIGHT);
    stand_in_advance(first, WHOLE);
    stand_in_advance(second, WHOLE);
    stand_ins_meet(31L * SECOND);
    assert_result(first, 2, "Player 9", 3, 0);
    stand_ins_meet(RACE_RESULTS_TIME + RACE_COUNTDOWN);
    ck_assert_int_eq(first->race.replay_count, 2);
    fixture_type(turn ? "?" : "");
    ASSERT_SAYS("Race over. Finish for a record.");
    fixture_type(" " RIGHT RIGHT " " RIGHT RIGHT);
    stand_ins_meet(MOMENT);
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "records/*", NULL), 1);
    stand_in_advance(first, WHOLE);
    stand_in_advance(second, WHOLE);
    stand_ins_meet(MOMENT);
    stand_ins_meet(RACE_RESULTS_TIME + RACE_COUNTDOWN);
    ASSERT_SAYS("Go!");
}

TEST(a_thinker_keeps_their_points_and_the_other_may_race_ghosts)
{
    struct stand_in *thinker = start_duel(game_called("key"));
    stand_in_advance(thinker, WHOLE);
    fixture_type("m");
    stand_ins_meet(MOMENT);
    stand_ins_meet(RACE_RESULTS_TIME + RACE_COUNTDOWN);
    fixture_type("m");
    stand_ins_meet(31L * SECOND);
    ASSERT_SAYS("The others are still finishing.");
    fixture_type("\r");
    ASSERT_SCREEN("The race starts in 3.");
    ck_assert_int_eq(race_state_points(&thinker->race.state, thinker->presence.visit_id), 2);
}

TEST(a_racer_who_has_paused_is_called_back_when_the_heat_ends)
{
    struct stand_in *other = start_duel(game_called("lava"));
    fixture_type(LEFT);
    fixture_wait(MOMENT);
    fixture_type("?");
    stand_in_advance(other, WHOLE);
    stand_ins_meet(MOMENT);
    stand_ins_meet(10L * SECOND);
    assert_result(other, 1, "Player 9", 2, 0);
    fixture_type("?");
    stand_ins_meet(0);
    ASSERT_SCREEN("Results");
}

TEST(a_latecomer_watches_those_who_allow_it_and_joins_the_next)
{
    visit_as(9, NULL);
    struct stand_in *first = add_rival(1, game_called("key"));
    struct stand_in *second = add_rival(2, game_called("key"));
    stand_ins_meet(SECOND);
    fixture_type("v");
    ASSERT_SCREEN("ready to race Melting Key");
    fixture_type("r");
    ASSERT_SCREEN("The race starts in 4.");
    fixture_type("m");
    fixture_type(ESCAPE);
    fixture_type(DOWN DOWN DOWN);
    stand_ins_meet(0);
    stand_ins_meet(RACE_COUNTDOWN);
    stand_in_advance(first, 3);
    stand_in_advance(second, 1);
    fixture_type("r");
    stand_ins_meet(0);
    ASSERT_SAYS("You wait for the next race.");
    ASSERT_SCREEN("Moves 3");
    ck_assert_int_eq(presence_watcher_count(&first->presence), 1);
    fixture_type("\t");
    ASSERT_SCREEN("Moves 1");
    first->is_private = second->is_private = true;
    stand_ins_meet(0);
    ASSERT_SAYS("A race is under way.");
    stand_in_advance(first, WHOLE);
    stand_in_advance(second, WHOLE);
    stand_ins_meet(0);
    stand_ins_meet(RACE_RESULTS_TIME + RACE_COUNTDOWN);
    ASSERT_SCREEN("►1 Player 9");
}

TEST(a_ninth_racer_takes_their_turn)
{
    struct stand_in *others[MAX_RACERS];
    visit_as(9, "key/01");
    for (int i = 0; i < MAX_RACERS; i++)
        others[i] = add_rival(i + 1, game_called("key"));
    fixture_type("mr");
    ASSERT_SAYS("You watch it, and join a later one.");
    stand_ins_meet(RACE_COUNTDOWN);
    for (int i = MAX_RACERS - 1; i >= 0; i--) {
        stand_in_advance(others[i], WHOLE);
        stand_ins_meet(MOMENT);
    }
    assert_result(others[0], 0, "Player 8", 1, 8);
    assert_result(others[0], 7, "Player 1", 8, 1);
    ASSERT_SCREEN("The race starts in");
    ck_assert_int_eq(others[0]->race.state.racer_count, MAX_RACERS);
}

TEST(alone_one_races_par_or_the_leaderboard)
{
    enter_race(1, game_called("key"));
    fixture.now += 60L * SECOND;
    fixture_type("\r");
    ASSERT_SCREEN("The race starts in 3.");
    ASSERT_SCREEN("Par (ghost)");
    stand_ins_meet(RACE_GHOST_COUNTDOWN);
    fixture_type(RIGHT LEFT WIN);
    ck_assert_int_lt(fixture_row_of("Par (ghost)"), fixture_row_of("Player 1"));

    enter_race(2, game_called("key"));
    fixture_type("\r");
    stand_ins_meet(RACE_GHOST_COUNTDOWN);
    ASSERT_SCREEN("Player 1 0%");
    fixture_type(WIN);
    ck_assert_int_lt(fixture_row_of("Player 2"), fixture_row_of("Player 1 (ghost)"));
    ASSERT_LACKS(fixture_screen(), "Par");
    ASSERT_LEVEL("key/02");
}

TEST(a_damaged_state_is_begun_again_and_a_race_without_a_folder_says_so)
{
    test_write_file(ARCADE "/live/2/races/key/state", "nonsense");
    test_write_file(ARCADE "/live/2/races/pegs", "in the way");
    start_duel(game_called("key"));
    enter_race(9, game_called("pegs"));
    ASSERT_SAYS("The race cannot go on");
}

static void remove_obstacle(const char *name)
{
    ck_assert_int_eq(remove(test_path(name)), 0);
}

TEST_EACH(the_countdown_shows_once_the_state_can_be_written_again, 2)
{
    static const char obstacle[] = ARCADE "/live/2/races/key/state.new~";
    enter_race(9, game_called("key"));
    ck_assert_int_eq(mkdir(test_path(obstacle), 0700), 0);
    struct stand_in *other = add_rival(1, game_called("key"));
    ASSERT_SAYS("The race cannot go on");
    remove_obstacle(obstacle);
    /* Either racer may be the first to try again. */
    other->is_stopped = turn;
    stand_ins_meet(MOMENT);
    other->is_stopped = false;
    stand_ins_meet(MOMENT);
    ASSERT_SCREEN("The race starts in 5.");
    ck_assert_int_eq(other->race.failure, 0);
}

TEST(one_who_could_not_join_does_so_later)
{
    test_write_file(ARCADE "/live/2/races/key", "in the way");
    enter_race(9, game_called("key"));
    add_rival(1, game_called("key"));
    ASSERT_SAYS("The race cannot go on");
    remove_obstacle(ARCADE "/live/2/races/key");
    stand_ins_meet(MOMENT);
    ASSERT_SCREEN("The race starts in 5.");
}
