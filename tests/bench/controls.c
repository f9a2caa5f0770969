/*
 * How often the simulated player (player/player.h) wins the action levels, under each way of
 * holding keys and at a distance.
 *
 * Usage: bench-controls [GAME|LEVEL [TRIES [ROW...]]], where rows count from 0.
 */
#include <stdlib.h>
#include <string.h>

#include "app/games.h"
#include "base/array.h"
#include "base/thread.h"
#include "bench/probe.h"
#include "core/score.h"
#include "player/trial.h"
#include "support/levels.h"

enum { USUAL_TRIES = 10, MAX_LEVELS = 64, WORKERS = 2 };

/* The levels and the scheme were tuned on lower seeds, which would flatter them. */
enum { FIRST_SEED = 1000000 };

enum { ROW_NEARBY, ROW_USUAL_DELAY, ROW_LONG_DELAY };

static const struct row {
    const char *name;
    struct conditions conditions;
    const char *target;
} rows[] = {
    {"held keys, nearby", {STYLE_HOLDING, SCHEME_AUTO}},
    {"no releases, 500 ms", {STYLE_HOLDING, SCHEME_AUTO, 500}, "80%"},
    {"no releases, 660 ms", {STYLE_HOLDING, SCHEME_AUTO, 660}, "80%"},
    {"tapping", {STYLE_TAPPING, SCHEME_AUTO, 500}},
    {"held keys, 200 ms away", {STYLE_HOLDING, SCHEME_AUTO, 0, 200, 30}, "90%"},
    {"no releases, 200 ms away", {STYLE_HOLDING, SCHEME_AUTO, 500, 200, 30}},
    {"tap scheme, 500 ms", {STYLE_HOLDING, SCHEME_TAP, 500}},
    {"tap scheme, tapping", {STYLE_TAPPING, SCHEME_TAP, 500}},
    {"held keys, 200 ms away, lag off", {STYLE_HOLDING, SCHEME_AUTO, 0, 200, 30, true}},
};

struct series {
    const struct game *game;
    const struct row *row;
    int tries;
    atomic_int next_level;
    int first, end;
    int wins[MAX_LEVELS];
    int golds[MAX_LEVELS];
};

static bool earns_gold(struct level_id id, const struct replay *replay)
{
    double score = NO_SCORE;
    if (!replay_score(replay, &score, NULL))
        pty_fail("out of memory");
    return medal_for(score, library_par(&library, id, NULL), &replay->notes) == MEDAL_GOLD;
}

static void play_level(struct series *series, struct level_id id)
{
    struct keyboard keyboard = {0};
    struct replay demo;
    struct error error;
    if (!level_load(&library, id, LOAD_WITH_PLAY, &demo, &error, NULL))
        pty_fail("%s: %s", level_id_entry(id)->name, error.message);
    for (int i = 0; i < series->tries; i++) {
        struct try_result result;
        if (!trial_run(&demo, &series->row->conditions, &keyboard,
                       FIRST_SEED + 1000 * (uint64_t)id.index + (uint64_t)i, &result))
            pty_fail("out of memory");
        series->wins[id.index] += result.won;
        series->golds[id.index] += earns_gold(id, &(struct replay){demo.level, result.play});
        play_free(&result.play);
    }
    replay_free(&demo);
}

static void *work(void *context)
{
    struct series *series = context;
    for (struct level_id id;
         (id = level_id_in_pack(library_pack_of_game(&library, series->game), series->next_level++))
             .pack &&
         id.index < series->end;)
        play_level(series, id);
    return NULL;
}

static void play_series(struct series *series)
{
    pthread_t workers[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        if (!thread_start(&workers[i], work, series))
            pty_fail("cannot start the players");
    }
    for (int i = 0; i < WORKERS; i++)
        pthread_join(workers[i], NULL);
}

/* Begins a line with a figure for each level, and returns their sum. */
static int say_figures(const struct series *series, const char *name, const int *figures)
{
    int sum = 0;
    say("%-8s %-32s", series->game->id, name);
    for (int i = series->first; i < series->end; i++) {
        say(" %3d", figures[i]);
        sum += figures[i];
    }
    return sum;
}

static void say_level_numbers(const struct series *series)
{
    say("%-8s %-32s", series->game->id, "level");
    for (int i = series->first; i < series->end; i++)
        say(" %3d", i + 1);
    say("\n");
}

/* Returns the wins. */
static int say_wins(const struct series *series, int wins_nearby)
{
    const struct row *row = series->row;
    int wins = say_figures(series, row->name, series->wins);
    say("  %3d of %d", wins, (series->end - series->first) * series->tries);
    if (wins_nearby > 0)
        say("  %3.0f%%", 100.0 * wins / wins_nearby);
    say("%s%s\n", row->target ? "  target " : "", row->target ? row->target : "");
    return wins;
}

static void say_tries_for_a_win(const struct series *series)
{
    say("%-8s %-32s", series->game->id, "tries for a win, no releases");
    for (int i = series->first; i < series->end; i++) {
        double tries = series->wins[i] ? (double)series->tries / series->wins[i] : 0;
        if (tries > 0)
            say(" %3.*f", tries < 9.95, tries);
        else
            say("   -");
    }
    say("\n");
}

static void pool(struct series *total, const struct series *series)
{
    total->tries += series->tries;
    for (int i = series->first; i < series->end; i++)
        total->wins[i] += series->wins[i];
}

static bool is_asked_for(size_t row, int count, char **words)
{
    for (int i = 0; i < count; i++) {
        if (strtoul(words[i], NULL, 10) == row)
            return true;
    }
    return count <= 0;
}

static void measure(const struct game *game, struct level_id only, int tries, int count,
                    char **words)
{
    int end = only.pack ? only.index + 1 : library_pack_of_game(&library, game)->count;
    struct series without_releases = {game, .first = only.index, .end = end};
    int wins_nearby = 0;
    if (end > MAX_LEVELS)
        pty_fail("%s has too many levels", game->id);
    say_level_numbers(&without_releases);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct series series = {game, &rows[i], tries, only.index, only.index, end};
        if (!is_asked_for(i, count, words))
            continue;
        play_series(&series);
        int wins = say_wins(&series, wins_nearby);
        if (i == ROW_NEARBY) {
            wins_nearby = wins;
            say_figures(&series, "of those, gold", series.golds);
            say("\n");
        }
        if (i == ROW_USUAL_DELAY || i == ROW_LONG_DELAY)
            pool(&without_releases, &series);
    }
    if (without_releases.tries > 0)
        say_tries_for_a_win(&without_releases);
}

int main(int argc, char **argv)
{
    int tries = argc > 2 ? (int)strtol(argv[2], NULL, 10) : USUAL_TRIES;
    struct level_id only = find_level(argc > 1 ? argv[1] : "");
    const char *wanted = only.pack ? only.pack->name : argv[1];
    say("A simulated player's wins of each level, in all, and as a share of the first row's\n");
    for (const struct game *const *game = library.games; *game; game++) {
        if ((*game)->real_time && (argc == 1 || strcmp(wanted, (*game)->id) == 0))
            measure(*game, only, tries, argc - 3, argv + min_int(argc, 3));
    }
    return 0;
}
