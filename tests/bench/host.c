/* A host under load. HACKING gives the method and the figures. */
#include <errno.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/games.h"
#include "base/array.h"
#include "bench/probe.h"
#include "core/notation.h"
#include "host/identity.h"
#include "host/leaderboard.h"
#include "store/records.h"

#define QUESTION "\033[5n"
#define TICK (1.0 / TICKS_PER_SECOND)

enum { PLAYERS = 100, ENTRANTS = 10000, MAX_READS = 1024, OPENINGS = 11 };

static const char *const levels[] = {"shade/01", "bullets/01", "lava/01"};

/* Emulating a hundred terminals would take the time that is being measured, so that comes after. */
struct player {
    struct pty pty;
    struct host host;
    struct replay replay;
    double start;
    size_t run;  /* the next of its play */
    long ticks;  /* before that run */
    size_t seen; /* of its output, by the emulator */
    struct {
        double time;
        size_t length;
    } reads[MAX_READS];
    int read_count;
};

static struct player players[PLAYERS];

static void put_file(struct path path, const char *name, const char *text)
{
    path_extend(&path, "%s", name);
    for (char *slash = strchr(path.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path.text, 0700) != 0 && errno != EEXIST)
            pty_fail("cannot make %s", path.text);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "w");
    if (!file || fputs(text, file) < 0 || fclose(file) != 0)
        pty_fail("cannot write %s", path.text);
}

static void key_of(int number, char *line, size_t size)
{
    text_format(line, size, "publickey ssh-ed25519 AAAA%08d\n", number);
}

static struct host enrol(const char *arcade, int number)
{
    struct host host = {&catalogue};
    struct identity identity;
    char line[64];
    key_of(number, line, sizeof line);
    if (!path_resolve(&host.folder, arcade) || !identity_read(line, &identity))
        pty_fail("cannot make a player");
    text_format(host.id, sizeof host.id, "%s", identity.id);
    text_format(host.name, sizeof host.name, "Player %d", number);
    put_file(host_home(&host, host.id), "/name", host.name);
    return host;
}

static void arrive(struct pty *pty, const struct host *host, int number, const char *level)
{
    struct path auth = host->folder;
    char text[64];
    key_of(number, text, sizeof text);
    put_file(auth, "/auth", text);
    text_format(text, sizeof text, "play %s", level);
    if (!path_extend(&auth, "/auth") || setenv("SSH_USER_AUTH", auth.text, 1) != 0 ||
        setenv("SSH_ORIGINAL_COMMAND", text, 1) != 0)
        pty_fail("out of memory");
    pty_start(pty, (const char *const[]){program_path(), "host", host->folder.text, NULL});
    pty_wait_for(pty, "? help");
}

static struct replay shipped_replay(const char *id)
{
    struct replay replay;
    struct error error;
    if (!catalogue_read(&catalogue, catalogue_find(&catalogue, id), &replay, &error))
        pty_fail("%s: %s", id, error.message);
    return replay;
}

/* Keys change half way between ticks. The last are held on, in case any came late. */
static void press_keys(struct player *player, double now)
{
    const struct play *play = &player->replay.play;
    if (player->run == play->run_count ||
        now < player->start + ((double)player->ticks - 0.5) * TICK)
        return;
    if (player->run == 0)
        player->start = seconds_now();
    change_keys(&player->pty, player->replay.level->game,
                player->run ? play->runs[player->run - 1].input : 0, play->runs[player->run].input);
    player->ticks += play->runs[player->run++].count;
}

static void take_output(struct player *player)
{
    struct buffer *output = &player->pty.output;
    char block[16384];
    size_t unanswered = output->length - (strlen(QUESTION) - 1);
    ssize_t count = read(player->pty.master, block, sizeof block);
    buffer_add(output, block, count > 0 ? (size_t)count : 0);
    if (count <= 0 || output->failed || player->read_count == MAX_READS)
        pty_fail("cannot follow a player");
    player->reads[player->read_count].time = seconds_now();
    player->reads[player->read_count++].length = output->length;
    for (const char *asked = output->bytes + unanswered; (asked = strstr(asked, QUESTION)); asked++)
        pty_send(&player->pty, "\033[0n");
}

/* All start within a third of a second. */
static void play_together(void)
{
    struct pollfd watched[PLAYERS];
    double end = 0;
    for (int i = 0; i < PLAYERS; i++) {
        watched[i] = (struct pollfd){players[i].pty.master, POLLIN, 0};
        players[i].seen = players[i].pty.output.length;
        players[i].start = seconds_now() + 10 * TICK * i / PLAYERS + TICK;
        end = greater(end, players[i].start + (double)players[i].replay.play.length * TICK + 2);
    }
    while (seconds_now() < end) {
        if (poll(watched, PLAYERS, 1) < 0)
            pty_fail("cannot wait");
        for (int i = 0; i < PLAYERS; i++) {
            press_keys(&players[i], seconds_now());
            if (watched[i].revents)
                take_output(&players[i]);
        }
    }
}

/* When the player's terminal first showed the win, or 0. */
static double time_of_win(struct player *player)
{
    for (int i = 0; i < player->read_count; i++) {
        vterm_input_write(player->pty.terminal, player->pty.output.bytes + player->seen,
                          player->reads[i].length - player->seen);
        player->seen = player->reads[i].length;
        if (pty_shows(&player->pty, "You won!"))
            return player->reads[i].time;
    }
    return 0;
}

/* The ticks of a player's win, if it has both its record and its place; otherwise 0. */
static long ticks_on_record(const struct player *player)
{
    struct leaderboard ranking = {0};
    struct replay record = {0};
    const struct level *level = player->replay.level;
    bool kept = leaderboard_load(&ranking, &player->host, level, NULL) &&
                leaderboard_find(&ranking, player->host.id) >= 0 &&
                leaderboard_replay(&player->host, level, player->host.id, &record, NULL);
    long ticks = kept ? record.play.length : 0;
    leaderboard_free(&ranking);
    replay_free(&record);
    return ticks;
}

static double cpu_of_children(void)
{
    struct rusage usage;
    if (getrusage(RUSAGE_CHILDREN, &usage) != 0)
        pty_fail("cannot read the CPU time");
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

struct tally {
    double lags[PLAYERS], kilobytes[PLAYERS];
    double seconds; /* of play, in all */
    int won, kept;
};

/* The first tick comes with the first key. Only Lava Run tells of a win before its last second. */
static void see_off(struct player *player, struct tally *tally)
{
    double won = time_of_win(player);
    tally->kilobytes[player - players] = private_kilobytes(&player->pty);
    pty_hang_up(&player->pty);
    pty_wait_for_exit(&player->pty);
    long ticks = ticks_on_record(player);
    long shown = ticks - 1 + (player->replay.level->game->arcade_lives ? 0 : TICKS_PER_SECOND);
    tally->won += won > 0;
    tally->seconds += (double)(ticks + TICKS_PER_SECOND) * TICK;
    if (won > 0 && ticks > 0)
        tally->lags[tally->kept++] = 1000 * (won - player->start - (double)shown * TICK);
    pty_free(&player->pty);
    replay_free(&player->replay);
}

static void measure_crowd(void)
{
    struct tally tally = {.won = 0};
    for (int i = 0; i < PLAYERS; i++) {
        const char *level = levels[(size_t)i % COUNT_OF(levels)];
        players[i].pty.kitty = true;
        players[i].host = enrol("~/crowd", i);
        players[i].replay = shipped_replay(level);
        arrive(&players[i].pty, &players[i].host, i, level);
        pty_wait_for(&players[i].pty, "Tab held");
    }
    play_together();
    for (int i = 0; i < PLAYERS; i++)
        see_off(&players[i], &tally);
    if (tally.kept == 0)
        pty_fail("no player's win was kept");
    double share = cpu_of_children() / tally.seconds;
    double worst = percentile(tally.lags, tally.kept, 100);
    say("%d players at once: %d won, %d have their record and place: %s\n", PLAYERS, tally.won,
        tally.kept, tally.kept == PLAYERS ? "met" : "MISSED");
    say("the win was shown late by %.1f ms at the median, %.1f at worst (target: a tick, 33): %s\n",
        median(tally.lags, tally.kept), worst, worst < 1000 * TICK ? "met" : "MISSED");
    say("each takes %.2f%% of a core and %.0f kB, so a core holds %.0f\n", 100 * share,
        median(tally.kilobytes, PLAYERS), 1 / share);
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
    arrive(&pty, &host, ENTRANTS - 1, "key/01");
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
        ENTRANTS, median(times + 1, OPENINGS), worst, worst <= 100 ? "met" : "MISSED");
    say("making it again from its records takes %.0f ms\n\n", times[0]);
}

int main(void)
{
    measure_crowd();
    measure_leaderboard();
    return EXIT_SUCCESS;
}
