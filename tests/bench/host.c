/*
 * A host under load. FIGURES gives the method and the figures. With a number, it measures only
 * crowds of that many players.
 */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "bench/crowd.h"
#include "bench/servers.h"
#include "core/notation.h"
#include "host/race/race_state.h"
#include "host/scores/leaderboard.h"
#include "match/timeline.h"
#include "store/records.h"

enum { PLAYERS = 100, RACES = 10, ENTRANTS = 10000, OPENINGS = 11, IDLE_SECONDS = 3 };

static const char *const levels[] = {"shade/01", "bullets/01", "lava/01"};

static struct visitor crowd[LARGEST_CROWD];

/* How many of the crowd play. Any others watch. */
static int players = PLAYERS;

static const char *verdict(bool met)
{
    return met ? "met" : "MISSED";
}

/* Whether a player has both a record and a place. */
static bool is_on_record(const struct visitor *player)
{
    struct leaderboard ranking = {0};
    struct replay record = {0};
    struct level *level = player->replay.level;
    bool kept = leaderboard_load(&ranking, &player->host, level, NULL) &&
                leaderboard_find(&ranking, player->host.id) >= 0 &&
                leaderboard_load_record(&player->host, level, player->host.id, &record, NULL);
    leaderboard_free(&ranking);
    replay_free(&record);
    return kept;
}

/* Of the players, or of the watchers. */
struct figures {
    double lags[PLAYERS * MAX_READS]; /* in milliseconds */
    int lag_count;
    double kilobytes[PLAYERS];
    double cpu_seconds, seconds; /* of play, in all */
};

/*
 * Times each new tenth of a second on a visitor's screen, from when the player's tick that first
 * shows it was due. The first tick is due with the first key. A watcher is timed from the earliest
 * that the tick can have been settled, which in a game with jumps is a little later.
 */
static void add_lags(struct visitor *visitor, const struct visitor *player, struct figures *figures)
{
    long last = (player->replay.play.length - 2) / 3;
    long latest = 0;
    bool jumps = game_action(player->replay.level->game, ACTION_JUMP) != NULL;
    double start = player->start + (visitor != player && jumps ? LATE_JUMP_TICKS * TICK : 0);
    for (double time; (time = visitor_show_next_read(visitor)) > 0;) {
        long tenths = lround(10 * pty_figure(&visitor->pty, "Time "));
        for (; latest < tenths && latest < last; latest++)
            figures->lags[figures->lag_count++] =
                1000 * (time - start - (double)(3 * latest + 1) * TICK);
    }
    if (latest < last - 1)
        pty_fail("%s did not see the game to its end", visitor->host.name);
}

static void add_costs(const struct visitor *visitor, const struct visitor *player,
                      double cpu_before, struct figures *figures)
{
    figures->kilobytes[player - crowd] = private_kilobytes(&visitor->pty);
    figures->cpu_seconds += usage_now(&visitor->pty).cpu_seconds - cpu_before;
    figures->seconds += (double)(player->replay.play.length + TICKS_PER_SECOND) * TICK;
}

/* Returns the worst lag. */
static double report_lags(struct figures *figures, const char *role, double target)
{
    double worst = percentile(figures->lags, figures->lag_count, 100);
    say("a %s sees a tick %.1f ms late at the median, %.1f at the 99th percentile, "
        "%.1f at worst (target %.0f): %s\n",
        role, median(figures->lags, figures->lag_count),
        percentile(figures->lags, figures->lag_count, 99), worst, target, verdict(worst < target));
    return worst;
}

static void report_costs(struct figures *figures, const char *role)
{
    say("each %s takes %.2f%% of a core and %.0f kB\n", role,
        100 * figures->cpu_seconds / figures->seconds, median(figures->kilobytes, players));
}

/*
 * Each watcher has a player of their own. All come through `server`, or else straight to `arcade`.
 */
static void gather(const char *arcade, const struct server *server, int count)
{
    for (int i = 0; i < count; i++) {
        const char *level = levels[(size_t)i % COUNT_OF(levels)];
        char command[64];
        crowd[i] = (struct visitor){{.kitty = true},
                                    server ? servers_player(server, i) : enrol(arcade, i)};
        if (i < players) {
            crowd[i].replay = shipped_replay(level);
            text_format(command, sizeof command, "play %s", level);
        } else {
            text_format(command, sizeof command, "watch Player %d", i - players);
        }
        if (server)
            servers_connect(server, &crowd[i].pty, i, command);
        else
            arrive(&crowd[i].pty, &crowd[i].host, i, command);
        if (i < players) {
            visitor_lift_card(&crowd[i]);
        } else {
            pty_wait_for(&crowd[i].pty, "live");
            pty_wait_for(&crowd[i - players].pty, "1 watching");
        }
    }
}

/* Ends the visits of a crowd that has played, reports its lags, and returns a player's worst. */
static double dismiss(int count, struct figures groups[2])
{
    int kept = 0;
    for (int i = count - 1; i >= 0; i--) {
        add_lags(&crowd[i], &crowd[i % players], &groups[i / players]);
        visitor_leave(&crowd[i]);
        kept += i < players && is_on_record(&crowd[i]);
        replay_free(&crowd[i].replay);
    }
    say("%d won, and have their record and place: %s\n", kept, verdict(kept == players));
    double worst = report_lags(&groups[0], "player", 1000 * TICK);
    if (count > players)
        report_lags(&groups[1], "watcher", 100);
    return worst;
}

/* The menu first plays its preview once. */
static void measure_idle_menu(const char *arcade)
{
    struct host host = enrol(arcade, LARGEST_CROWD);
    struct pty pty = {0};
    struct usage used = {0};
    arrive(&pty, &host, LARGEST_CROWD, "");
    while (pty_pump(&pty, 1))
        continue;
    struct usage before = usage_now(&pty);
    pty_pump_for(&pty, IDLE_SECONDS);
    usage_add_since(&used, &pty, before);
    say("an idle menu among them wakes %.0f times in %d s (target 0): %s\n", used.wake_ups,
        IDLE_SECONDS, verdict(used.wake_ups == 0));
    pty_free(&pty);
}

static void measure_crowd(const char *arcade, int watchers)
{
    static struct figures groups[2];
    double cpu_before[LARGEST_CROWD];
    int count = players + watchers;
    memset(groups, 0, sizeof groups);
    say("%d players at once, with %d watchers\n", players, watchers);
    gather(arcade, NULL, count);
    measure_idle_menu(arcade);
    crowd_begin(crowd, count);
    for (int i = 0; i < count; i++)
        cpu_before[i] = usage_now(&crowd[i].pty).cpu_seconds;
    crowd_play(crowd, count);
    for (int i = 0; i < count; i++)
        add_costs(&crowd[i], &crowd[i % players], cpu_before[i], &groups[i / players]);
    dismiss(count, groups);
    report_costs(&groups[0], "player");
    if (watchers > 0)
        report_costs(&groups[1], "watcher");
    say("\n");
}

/* The SSH clients run on this machine too, and take their share of it. */
static void measure_crowds_over_ssh(void)
{
    static struct figures groups[2];
    double worst[SERVER_KINDS];
    double usual[SERVER_KINDS];
    int count = 2 * players;
    for (enum server_kind kind = 0; kind < SERVER_KINDS; kind++) {
        struct server server = servers_prepare(count);
        memset(groups, 0, sizeof groups);
        say("%d players and %d watchers through %s\n", players, players, server_names[kind]);
        servers_start(&server, kind);
        gather(NULL, &server, count);
        crowd_begin(crowd, count);
        crowd_play(crowd, count);
        worst[kind] = dismiss(count, groups);
        usual[kind] = median(groups[0].lags, groups[0].lag_count);
        servers_stop(&server);
    }
    say("serve's lag is %.2f times OpenSSH's at the median, and %.2f times at worst\n\n",
        usual[SERVE] / usual[OPENSSH], worst[SERVE] / worst[OPENSSH]);
}

/* From 0. It is unlike the order of arrival and of starting, and differs from race to race. */
static int planned_place(int number)
{
    return (3 * number + number / MAX_RACERS) % MAX_RACERS;
}

/* A game has one race, so each is in an arcade of its own. */
static void gather_racers(int count)
{
    for (int i = 0; i < count; i++) {
        char arcade[32];
        char command[32];
        text_format(arcade, sizeof arcade, "~/race%d", i / MAX_RACERS);
        crowd[i] =
            (struct visitor){{.kitty = true},
                             enrol(arcade, i),
                             shipped_replay(levels[(size_t)i / MAX_RACERS % COUNT_OF(levels)])};
        text_format(command, sizeof command, "race %s", crowd[i].replay.level->game->id);
        arrive(&crowd[i].pty, &crowd[i].host, i, command);
    }
    for (int i = 0; i < count; i++)
        pty_wait_for(&crowd[i].pty, "Go!");
    for (int i = 0; i < count; i++)
        pty_pump_for(&crowd[i].pty, 0.01);
}

static bool shows_planned_order(struct visitor *racer)
{
    int first = (int)(racer - crowd) / MAX_RACERS * MAX_RACERS;
    while (visitor_show_next_read(racer) > 0)
        continue;
    bool is_right = pty_shows(&racer->pty, "Results");
    for (int i = first; i < first + MAX_RACERS; i++) {
        char row[32];
        text_format(row, sizeof row, " %d Player %d ", planned_place(i) + 1, i);
        is_right &= pty_shows(&racer->pty, row);
    }
    return is_right;
}

static void measure_races(void)
{
    enum { RACERS = RACES * MAX_RACERS };
    double kilobytes[RACERS];
    double cpu_seconds = 0;
    double seconds = 0;
    int right = 0;
    gather_racers(RACERS);
    crowd_begin(crowd, RACERS);
    /* All perform the same play, so the wait before it decides the order. */
    for (int i = 0; i < RACERS; i++) {
        crowd[i].wait = 5 * TICK * planned_place(i);
        cpu_seconds -= usage_now(&crowd[i].pty).cpu_seconds;
    }
    crowd_play(crowd, RACERS);
    for (int i = 0; i < RACERS; i++) {
        cpu_seconds += usage_now(&crowd[i].pty).cpu_seconds;
        seconds += (double)(crowd[i].replay.play.length + TICKS_PER_SECOND) * TICK;
        kilobytes[i] = private_kilobytes(&crowd[i].pty);
    }
    for (int i = 0; i < RACERS; i++) {
        right += shows_planned_order(&crowd[i]);
        visitor_leave(&crowd[i]);
        replay_free(&crowd[i].replay);
    }
    say("%d races of %d at once: %d screens show the right order: %s\n", RACES, MAX_RACERS, right,
        verdict(right == RACERS));
    say("each racer takes %.2f%% of a core and %.0f kB\n\n", 100 * cpu_seconds / seconds,
        median(kilobytes, RACERS));
}

static struct host enrol_entrants(void)
{
    struct replay replay = shipped_replay("key/01");
    struct host host;
    char name[160];
    text_format(name, sizeof name, STATE_IN_HOME "/shadechase/records/%s",
                record_name(replay.level, RECORD_FAIR).text);
    for (int i = 0; i < ENTRANTS; i++) {
        struct buffer text = {0};
        level_write(replay.level, &text);
        buffer_add_text(&text, "play:");
        for (int detours = i % 50; detours > 0; detours--)
            buffer_add_text(&text, " right left");
        play_write_words(&replay.play, replay.level->game, &text);
        host = enrol("~/league", i);
        put_file(host_home(&host, host.id), name, buffer_text(&text));
        buffer_free(&text);
    }
    replay_free(&replay);
    return host;
}

static void measure_leaderboard(void)
{
    struct host host = enrol_entrants();
    struct pty pty = {0};
    double times[1 + OPENINGS];
    arrive(&pty, &host, ENTRANTS - 1, "play key/01");
    pty_send(&pty, "m\r1");
    for (int i = 0; i <= OPENINGS; i++) {
        pty_wait_for(&pty, "l leaders");
        double start = seconds_now();
        pty_send(&pty, "l");
        pty_wait_for(&pty, "of 10000.");
        times[i] = 1000 * (seconds_now() - start);
        pty_send(&pty, LEFT);
    }
    pty_free(&pty);
    double worst = percentile(times + 1, OPENINGS, 100);
    say("a leaderboard of %d opens in %.1f ms at the median, %.1f at worst (target 100): %s\n",
        ENTRANTS, median(times + 1, OPENINGS), worst, verdict(worst <= 100));
    say("making it again from its records takes %.0f ms\n\n", times[0]);
}

int main(int argc, char **argv)
{
    players = argc > 1 ? (int)strtol(argv[1], NULL, 10) : PLAYERS;
    if (players < 1 || players > PLAYERS)
        pty_fail("usage: bench-host [PLAYERS], with at most %d", PLAYERS);
    measure_crowd("~/crowd", 0);
    measure_crowd("~/watched", players);
    if (servers_can_run())
        measure_crowds_over_ssh();
    if (argc == 1) {
        measure_races();
        measure_leaderboard();
    }
    return EXIT_SUCCESS;
}
