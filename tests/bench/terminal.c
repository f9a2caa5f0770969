/* What playing costs, beside three of Debian's games. HACKING gives the method and the figures. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "base/array.h"
#include "base/geometry.h"
#include "bench/probe.h"
#include "core/notation.h"

#define NINVADERS "/usr/games/ninvaders"
#define MOON_BUGGY "/usr/games/moon-buggy"
#define NUDOKU "/usr/games/nudoku"
#define PEER_SECONDS 8.0
#define REST_SECONDS 2.0

enum { LEVELS_A_PEER = 4, TRIES = 4, STARTS = 21, KEYS = 41 };

struct cost {
    struct usage usage;
    double kilobytes;
};

static void compare(const char *what, double ours, const char *peer, double theirs, double target)
{
    say("%-32s %9.2f  %-10s %9.2f  %6.2f  %6.2f  %s\n", what, ours, peer, theirs, ours / theirs,
        target, ours <= target * theirs ? "met" : "MISSED");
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

/* Returns false, and counts nothing, if a key came late and the level was not won. */
static bool play_level(struct level_ref ref, struct cost *cost)
{
    struct error error;
    struct play play;
    struct level *level =
        level_read(catalogue.games, level_ref_text(ref), strlen(level_ref_text(ref)), &error);
    if (!level || !play_read(&play, level, &error, NULL))
        pty_fail("%s: %s", level_ref_id(ref), error.message);
    struct pty pty = {.kitty = true};
    pty_start(&pty, WORDS(program_path(), "play", level_ref_id(ref)));
    pty_wait_for(&pty, "Tab held");
    settle(&pty);

    struct usage before = usage_now(&pty);
    input_bits held = 0;
    double ticks = -0.5; /* keys change half way between ticks */
    if (play.runs[0].input == 0)
        pty_send(&pty, "\033[13u\033[13;1:3u");
    for (size_t i = 0; i < play.run_count; i++) {
        change_keys(&pty, level->game, held, play.runs[i].input);
        held = play.runs[i].input;
        ticks += play.runs[i].count;
        pty_pump_for(&pty, before.seconds + ticks / TICKS_PER_SECOND - seconds_now());
    }
    struct cost sum = *cost;
    usage_add_since(&sum.usage, &pty, before);
    sum.kilobytes = greater(sum.kilobytes, private_kilobytes(&pty));
    pty_pump_for(&pty, 1.3);
    bool won = pty_shows(&pty, "You won!");
    if (won)
        *cost = sum;
    pty_free(&pty);
    play_free(&play);
    level_free(level);
    return won;
}

static double cpu_percent(struct cost cost)
{
    return 100 * cost.usage.cpu_seconds / cost.usage.seconds;
}

static double byte_rate(struct cost cost)
{
    return cost.usage.bytes / cost.usage.seconds;
}

static void measure_play(double nudoku_kilobytes, const char *only)
{
    struct cost invaders = {0};
    struct cost buggy = {0};
    play_peer(NINVADERS, "SPACE", WORDS("\033OD", " ", "\033OC", " "), &invaders);
    for (const struct game *const *game = catalogue.games; *game; game++) {
        struct cost cost = {0};
        char what[64];
        if (!(*game)->real_time || (only && strcmp(only, (*game)->id) != 0))
            continue;
        buggy = (struct cost){0};
        for (struct level_ref ref = catalogue_level(&catalogue, *game, 0); ref.pack;
             ref = level_ref_next(ref)) {
            /* CPU time drifts with the machine, so its peer plays in turn with us. */
            if (ref.index % LEVELS_A_PEER == 0)
                play_peer(MOON_BUGGY, "start game", WORDS("a", " ", "a", "a"), &buggy);
            for (int tries = 1; !play_level(ref, &cost); tries++) {
                if (tries == TRIES)
                    pty_fail("%s is not won by its keys", level_ref_id(ref));
            }
        }
        text_format(what, sizeof what, "%s: bytes a second", (*game)->id);
        compare(what, byte_rate(cost), "ninvaders", byte_rate(invaders),
                strcmp((*game)->id, "lava") == 0 ? 0.2 : 0.1);
        text_format(what, sizeof what, "%s: CPU, %% of a core", (*game)->id);
        compare(what, cpu_percent(cost), "moon-buggy", cpu_percent(buggy), 1);
        text_format(what, sizeof what, "%s: private memory, kB", (*game)->id);
        compare(what, cost.kilobytes, "nudoku", nudoku_kilobytes, 3);
    }
    say("(moon-buggy sends %.0f bytes a second)\n", byte_rate(buggy));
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

/* The plays take ten minutes in all; an argument picks one game's. */
int main(int argc, char **argv)
{
    if (access(NINVADERS, X_OK) != 0 || access(MOON_BUGGY, X_OK) != 0 || access(NUDOKU, X_OK) != 0)
        pty_fail("The benchmark needs its peers: install ninvaders, moon-buggy and nudoku.");
    say("%-32s %9s  %-10s %9s  %6s  %6s\n", "measure", "ours", "peer", "its own", "ratio",
        "target");
    measure_start();
    measure_play(measure_nudoku_and_keys(), argc > 1 ? argv[1] : NULL);
    measure_rest("at rest: the menu", WORDS(program_path()), "");
    measure_rest("at rest: a pause", WORDS(program_path(), "play", "lava"), "dp");
    measure_rest("at rest: a board", WORDS(program_path(), "play", "pegs"), " ");
    measure_rest("at rest: ninvaders", WORDS(NINVADERS), "");
    return EXIT_SUCCESS;
}
