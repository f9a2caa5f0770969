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

enum { USUAL_TRIES = 10, MAX_LEVELS = 64, WORKERS = 2 };

static const struct row {
    const char *name;
    struct conditions conditions;
    const char *target;
} rows[] = {
    {"held keys, nearby", {STYLE_HOLDING, SCHEME_AUTO}},
    {"no releases, 500 ms", {STYLE_HOLDING, SCHEME_AUTO, 500}, "75%"},
    {"no releases, 660 ms", {STYLE_HOLDING, SCHEME_AUTO, 660}, "75%"},
    {"tapping", {STYLE_TAPPING, SCHEME_AUTO, 500}, "as tap scheme"},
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
    int end;
    int wins[MAX_LEVELS];
    int golds[MAX_LEVELS];
};

static bool earns_gold(struct level_ref ref, const struct replay *replay)
{
    double score = NO_SCORE;
    if (!replay_score(replay, &score, NULL))
        pty_fail("out of memory");
    return medal_for(score, catalogue_par(&catalogue, ref, NULL), &replay->notes) == MEDAL_GOLD;
}

static void play_level(struct series *series, struct level_ref ref)
{
    struct keyboard keyboard = {0};
    struct replay demo;
    struct error error;
    if (!catalogue_read(&catalogue, ref, &demo, &error))
        pty_fail("%s: %s", level_ref_id(ref), error.message);
    for (int i = 0; i < series->tries; i++) {
        struct try_result result;
        if (!trial_run(&demo, &series->row->conditions, &keyboard,
                       1000 * (uint64_t)ref.index + (uint64_t)i, &result))
            pty_fail("out of memory");
        series->wins[ref.index] += result.won;
        series->golds[ref.index] += earns_gold(ref, &(struct replay){demo.level, result.play});
        play_free(&result.play);
    }
    replay_free(&demo);
}

static void *work(void *context)
{
    struct series *series = context;
    for (struct level_ref ref;
         (ref = catalogue_level(&catalogue, series->game, series->next_level++)).pack &&
         ref.index < series->end;)
        play_level(series, ref);
    return NULL;
}

/* Returns the wins. */
static int measure(const struct game *game, struct level_ref only, const struct row *row, int tries,
                   int wins_nearby)
{
    int levels = only.pack ? only.index + 1 : catalogue_pack(&catalogue, game)->count;
    struct series series = {game, row, tries, only.index, levels};
    int wins = 0;
    pthread_t workers[WORKERS];
    for (int i = 0; i < WORKERS; i++) {
        if (levels > MAX_LEVELS || !thread_start(&workers[i], work, &series))
            pty_fail("cannot start the players");
    }
    for (int i = 0; i < WORKERS; i++)
        pthread_join(workers[i], NULL);
    say("%-8s %-32s", game->id, row->name);
    for (int i = only.index; i < levels; i++) {
        say(" %2d", series.wins[i]);
        wins += series.wins[i];
    }
    say("  %3d of %d", wins, (levels - only.index) * tries);
    if (wins_nearby > 0)
        say("  %3.0f%%", 100.0 * wins / wins_nearby);
    say("%s%s\n", row->target ? "  target " : "", row->target ? row->target : "");
    if (row != rows)
        return wins;
    say("%-8s %-32s", game->id, "of those, gold");
    for (int i = only.index; i < levels; i++)
        say(" %2d", series.golds[i]);
    say("\n");
    return wins;
}

static bool is_asked_for(size_t row, int count, char **words)
{
    for (int i = 0; i < count; i++) {
        if (strtoul(words[i], NULL, 10) == row)
            return true;
    }
    return count <= 0;
}

int main(int argc, char **argv)
{
    int tries = argc > 2 ? (int)strtol(argv[2], NULL, 10) : USUAL_TRIES;
    struct level_ref only = catalogue_find(&catalogue, argc > 1 ? argv[1] : "");
    const char *wanted = only.pack ? only.pack->name : argv[1];
    say("A simulated player's wins of each level, in all, and as a share of the first row's\n");
    for (const struct game *const *game = catalogue.games; *game; game++) {
        int wins_nearby = 0;
        if (!(*game)->real_time || (argc > 1 && strcmp(wanted, (*game)->id) != 0))
            continue;
        for (size_t i = 0; i < COUNT_OF(rows); i++) {
            int wins = is_asked_for(i, argc - 3, argv + min_int(argc, 3))
                           ? measure(*game, only, &rows[i], tries, wins_nearby)
                           : 0;
            wins_nearby = i == 0 ? wins : wins_nearby;
        }
    }
    return 0;
}
