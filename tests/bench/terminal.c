/* What playing costs, beside three of Debian's games. FIGURES gives the method and the figures. */
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "base/array.h"
#include "base/geometry.h"
#include "bench/pictures.h"
#include "bench/probe.h"
#include "core/notation.h"
#include "levels/load.h"

#define NINVADERS "/usr/games/ninvaders"
#define MOON_BUGGY "/usr/games/moon-buggy"
#define NUDOKU "/usr/games/nudoku"
#define PEER_SECONDS 8.0
#define REST_SECONDS 2.0

#define LEAN_BUDGET 2900.0 /* bytes a second */
#define SAMPLE_SECONDS 6.0
#define BARE_LOOP "bare-loop"
#define NO_TARGET 0.0

enum { CPU_LEVELS = 3, BARE_FRAME_BYTES = 200, STARTS = 21, KEYS = 41 };

struct cost {
    struct usage usage;
    double kilobytes;
};

static void compare(const char *what, double ours, const char *peer, double theirs, double target)
{
    say("%-32s %9.2f  %-10s %9.2f  %6.2f", what, ours, peer, theirs, ours / theirs);
    if (target != NO_TARGET)
        say("  %6.2f  %s", target, ours <= target * theirs ? "met" : "MISSED");
    say("\n");
}

static void settle(struct pty *pty)
{
    while (pty_pump(pty, 0.8))
        continue;
}

/* Starts a peer's game, then presses its keys in turn, five a second. */
static void play_peer(const char *program, const char *greeting, const char *const *keys,
                      struct cost *cost)
{
    struct pty pty = {0};
    pty_start(&pty, WORDS(program));
    pty_wait_for(&pty, greeting);
    pty_send(&pty, " ");
    pty_pump_for(&pty, 0.5);
    struct usage before = usage_now(&pty);
    for (const char *const *key = keys; seconds_now() < before.seconds + PEER_SECONDS;
         key = key[1] ? key + 1 : keys) {
        pty_send(&pty, *key);
        pty_pump_for(&pty, 0.2);
    }
    usage_add_since(&cost->usage, &pty, before);
    pty_free(&pty);
}

/* Sends the start of a level's play as presses and releases. */
static struct cost play_level(const char *program, struct level_id id, int look)
{
    struct replay demo;
    struct error error;
    struct cost cost = {0};
    struct pty pty = {.kitty = true};
    if (!level_load(&library, id, LOAD_WITH_PLAY, &demo, &error, NULL))
        pty_fail("%s: %s", level_id_entry(id)->name, error.message);
    pty_start(&pty,
              WORDS(program, "play", level_id_entry(id)->name, "--look", bench_looks[look].name));
    pty_wait_for(&pty, "Tab held");
    pty_send(&pty, "\033[13u\033[13;1:3u\033[13u\033[13;1:3u");
    struct usage before = {0};
    double start = seconds_now();
    double ticks = -0.5; /* keys change half way between ticks */
    input_bits held = 0;
    for (const struct input_run *run = demo.play.runs;
         run < demo.play.runs + demo.play.run_count - 1 &&
         ticks < SAMPLE_SECONDS * TICKS_PER_SECOND;
         run++) {
        change_keys(&pty, demo.level->game, held, run->input);
        held = run->input;
        ticks += run->count;
        pty_pump_for(&pty, start + ticks / TICKS_PER_SECOND - seconds_now());
        before = before.seconds > 0 ? before : usage_now(&pty);
    }
    usage_add_since(&cost.usage, &pty, before);
    cost.kilobytes = private_kilobytes(&pty);
    pty_free(&pty);
    replay_free(&demo);
    return cost;
}

static double cpu_percent(struct cost cost)
{
    return 100 * cost.usage.cpu_seconds / cost.usage.seconds;
}

static double byte_rate(struct cost cost)
{
    return cost.usage.bytes / cost.usage.seconds;
}

/* The least that any game must do, for this program to run as its own peer. */
static int run_bare_loop(void)
{
    char frame[BARE_FRAME_BYTES];
    memset(frame, ' ', sizeof frame);
    while (poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, 1000 / TICKS_PER_SECOND) == 0) {
        if (write(STDOUT_FILENO, frame, sizeof frame) < 0)
            return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

static double bare_loop_percent(void)
{
    struct pty pty = {0};
    struct cost cost = {0};
    pty_start(&pty, WORDS("/proc/self/exe", BARE_LOOP));
    pty_pump_for(&pty, 0.2);
    struct usage before = usage_now(&pty);
    pty_pump_for(&pty, SAMPLE_SECONDS);
    usage_add_since(&cost.usage, &pty, before);
    pty_free(&pty);
    return cpu_percent(cost);
}

/* Returns the level that costs most. */
static struct level_id count_bytes(const struct game *game, int look, double *most)
{
    struct level_id worst = {0};
    say("%-8s %-6s", game->id, bench_looks[look].name);
    for (struct level_id id = level_id_in_pack(library_pack_of_game(&library, game), 0); id.pack;
         id = level_id_next(id)) {
        double rate = picture_byte_rate(id, bench_looks[look].look);
        say(" %.2f", rate / 1000);
        worst = rate > *most ? id : worst;
        *most = max_double(rate, *most);
    }
    say(" kB/s\n");
    return worst;
}

/* Returns one of CPU_LEVELS levels, which are spread evenly over the game's pack. */
static struct level_id cpu_level(const struct game *game, int index)
{
    const struct pack *pack = library_pack_of_game(&library, game);
    return level_id_in_pack(pack, (index + 1) * pack->count / CPU_LEVELS - 1);
}

/* CPU time drifts with the machine, so the bare loop runs in turn with us. */
static void measure_cpu(const struct game *game, int look, double nudoku_kilobytes)
{
    double ours[CPU_LEVELS];
    double bare[CPU_LEVELS];
    double kilobytes = 0;
    char what[64];
    for (int i = 0; i < CPU_LEVELS; i++) {
        struct cost cost = play_level(program_path(), cpu_level(game, i), look);
        ours[i] = cpu_percent(cost);
        bare[i] = bare_loop_percent();
        kilobytes = max_double(kilobytes, cost.kilobytes);
    }
    text_format(what, sizeof what, "%s, %s: CPU, %% of a core", game->id, bench_looks[look].name);
    compare(what, median(ours, CPU_LEVELS), "bare loop", median(bare, CPU_LEVELS), NO_TARGET);
    text_format(what, sizeof what, "%s, %s: memory, kB", game->id, bench_looks[look].name);
    compare(what, kilobytes, "nudoku", nudoku_kilobytes, 3);
}

/* Plays the same levels with another build of the program, in turn, to show whether costs rise. */
static void compare_builds(const struct game *game, int look, const char *other)
{
    const char *programs[] = {program_path(), other};
    double cpu[2] = {0};
    double kilobytes[2] = {0};
    char what[64];
    for (int i = 0; i < 2 * CPU_LEVELS; i++) {
        struct cost cost = play_level(programs[i % 2], cpu_level(game, i / 2), look);
        cpu[i % 2] += cpu_percent(cost) / CPU_LEVELS;
        kilobytes[i % 2] = max_double(kilobytes[i % 2], cost.kilobytes);
    }
    text_format(what, sizeof what, "%s, %s: CPU, %% of a core", game->id, bench_looks[look].name);
    compare(what, cpu[0], "the other", cpu[1], NO_TARGET);
    text_format(what, sizeof what, "%s, %s: memory, kB", game->id, bench_looks[look].name);
    compare(what, kilobytes[0], "the other", kilobytes[1], NO_TARGET);
}

static bool is_wanted(const struct game *game, const char *only)
{
    return game->real_time && (!only || strcmp(only, game->id) == 0);
}

static void measure_bytes(const char *only, bool with_peers)
{
    static const double targets[] = {[BENCH_PLAIN] = 0.15, [BENCH_RICH] = 0.4};
    struct cost invaders = {0};
    struct cost buggy = {0};
    if (with_peers) {
        play_peer(NINVADERS, "SPACE", WORDS("\033OD", " ", "\033OC", " "), &invaders);
        play_peer(MOON_BUGGY, "start game", WORDS("a", " ", "a", "a"), &buggy);
    }
    for (const struct game *const *game = library.games; *game; game++) {
        for (int look = 0; look < BENCH_LOOKS && is_wanted(*game, only); look++) {
            double most = 0;
            char what[64];
            text_format(what, sizeof what, "%s, %s: bytes a second",
                        level_id_entry(count_bytes(*game, look, &most))->name,
                        bench_looks[look].name);
            if (with_peers && look == BENCH_LEAN) {
                compare(what, most, "budget", LEAN_BUDGET, 1);
                compare(what, most, "moon-buggy", byte_rate(buggy), 1);
            } else if (with_peers) {
                compare(what, most, "ninvaders", byte_rate(invaders), targets[look]);
            }
        }
    }
}

static double time_start(const char *const *words, const char *last_words)
{
    struct pty pty = {0};
    double start = seconds_now();
    double taken = 0;
    pty_start(&pty, words);
    /* The time is that of the read which completed the screen, before it is searched. */
    do {
        if (!pty_pump(&pty, 5))
            pty_fail("%s shows no '%s'", words[0], last_words);
        taken = 1000 * (seconds_now() - start);
    } while (!pty_shows(&pty, last_words));
    pty_free(&pty);
    return taken;
}

/* They start in turn, so that a busy moment of the machine falls on both. */
static void measure_start(void)
{
    double ours[STARTS];
    double theirs[STARTS];
    for (int i = 0; i < STARTS; i++) {
        ours[i] = time_start(WORDS(program_path()), "q quit");
        theirs[i] = time_start(WORDS(NUDOKU), "Quit");
    }
    compare("start to first screen, ms", median(ours, STARTS), "nudoku", median(theirs, STARTS), 2);
}

/* `keys` are pressed in turn, at uneven moments; `rest` is the time left for each to end. */
static double time_keys(struct pty *pty, const char *const *keys, double rest)
{
    double samples[KEYS];
    for (int i = 0; i < KEYS; i++) {
        pty_pump_for(pty, rest + i * 0.0013);
        double start = seconds_now();
        pty_send(pty, keys[i % 2]);
        if (!pty_pump(pty, 1))
            pty_fail("a key brought no output");
        samples[i] = 1000 * (seconds_now() - start);
    }
    return median(samples, KEYS);
}

static double measure_nudoku_and_keys(void)
{
    struct pty pty = {0};
    pty_start(&pty, WORDS(NUDOKU));
    settle(&pty);
    double theirs = time_keys(&pty, WORDS("l", "h"), 0.01);
    double kilobytes = private_kilobytes(&pty);
    pty_free(&pty);

    static const char *const boards[] = {"key/01", "pegs/08"};
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        char what[64];
        pty_start(&pty, WORDS(program_path(), "play", boards[i]));
        settle(&pty);
        text_format(what, sizeof what, "%s: key to output, ms", boards[i]);
        compare(what, time_keys(&pty, WORDS(RIGHT, LEFT), 0.01), "nudoku", theirs, 5);
        pty_free(&pty);
    }
    pty_start(&pty, WORDS(program_path(), "play", "shade/01"));
    settle(&pty);
    pty_send(&pty, "\r");
    settle(&pty);
    double action = time_keys(&pty, WORDS(RIGHT, LEFT), 0.25);
    compare("shade/01: key to output, ms", action, "a tick", 1000.0 / TICKS_PER_SECOND, 1);
    pty_free(&pty);
    return kilobytes;
}

static void measure_rest(const char *what, const char *const *words, const char *keys)
{
    struct pty pty = {0};
    struct usage usage = {0};
    pty_start(&pty, words);
    pty_pump_for(&pty, 0.3);
    pty_send(&pty, keys);
    if (strcmp(words[0], NINVADERS) != 0)
        settle(&pty);
    struct usage before = usage_now(&pty);
    pty_pump_for(&pty, REST_SECONDS);
    usage_add_since(&usage, &pty, before);
    say("%-32s %9.1f wake-ups and %.0f bytes a second\n", what, usage.wake_ups / usage.seconds,
        usage.bytes / usage.seconds);
    pty_free(&pty);
}

/*
 * Usage: bench-terminal [GAME [bytes | PROGRAM]]. With "bytes" it only counts those, which is
 * quick. With the path of another build, it only compares CPU and memory with that.
 */
int main(int argc, char **argv)
{
    const char *only = argc > 1 ? argv[1] : NULL;
    if (only && strcmp(only, BARE_LOOP) == 0)
        return run_bare_loop();
    if (argc > 2 && strcmp(argv[2], "bytes") == 0) {
        measure_bytes(only, false);
        return EXIT_SUCCESS;
    }
    if (argc > 2) {
        const struct game *game = game_find(library.games, span_of(only));
        if (!game || !game->real_time)
            pty_fail("%s is not an action game", only);
        for (int look = 0; look < BENCH_LOOKS; look++)
            compare_builds(game, look, argv[2]);
        return EXIT_SUCCESS;
    }
    if (access(NINVADERS, X_OK) != 0 || access(MOON_BUGGY, X_OK) != 0 || access(NUDOKU, X_OK) != 0)
        pty_fail("The benchmark needs its peers: install ninvaders, moon-buggy and nudoku.");
    say("%-32s %9s  %-10s %9s  %6s  %6s\n", "measure", "ours", "peer", "its own", "ratio",
        "target");
    measure_start();
    double nudoku_kilobytes = measure_nudoku_and_keys();
    for (const struct game *const *game = library.games; *game; game++) {
        for (int look = 0; look < BENCH_LOOKS && is_wanted(*game, only); look++)
            measure_cpu(*game, look, nudoku_kilobytes);
    }
    measure_rest("at rest: the menu", WORDS(program_path()), "");
    measure_rest("at rest: a pause", WORDS(program_path(), "play", "lava"), "\rdp");
    measure_rest("at rest: a board", WORDS(program_path(), "play", "pegs"), " ");
    measure_rest("at rest: ninvaders", WORDS(NINVADERS), "");
    /* This comes last, since starting ncurses sets variables that the programs would inherit. */
    measure_bytes(only, true);
    return EXIT_SUCCESS;
}
