/*
 * Makes levels. A game drafts them at random; each draft is solved and measured, and the first that
 * is as hard as was asked for is kept. Only counts limit the work, never a clock, so a seed gives
 * the same level on every machine.
 */
#ifndef SEARCH_GENERATOR_H
#define SEARCH_GENERATOR_H

#include "base/progress.h"
#include "base/random.h"
#include "core/replay.h"

enum { HARDEST = 5, DAILY_DIFFICULTY = 3, SKETCH_COLUMNS = 128, SKETCH_ROWS = 32 };

struct sketch {
    char settings[128]; /* whole lines */
    int columns, rows;
    char cells[SKETCH_ROWS][SKETCH_COLUMNS];
};

struct generator {
    /* A plain level that can be won, for the editor to start from. */
    void (*outline)(struct sketch *sketch);
    /* The draft need not be winnable, nor even well-formed. */
    void (*draft)(struct sketch *sketch, struct rng *rng, int difficulty);
    long positions; /* that the search of one draft may look at */
    long total;     /* and of all drafts together, once any has been won */
    /* Difficulty d is a measure from thresholds[d - 1] up to, but not including, thresholds[d]. */
    int thresholds[HARDEST + 1];
};

void sketch_start(struct sketch *sketch, int columns, int rows, char blank);

/* These ignore whatever is outside the sketch. */
void sketch_fill(struct sketch *sketch, int column, int row, int columns, int rows, char symbol);
void sketch_put(struct sketch *sketch, int column, int row, char symbol);

/* Writes the sketch as a plan. The name may be NULL. */
void sketch_write(const struct sketch *sketch, const struct game *game, const char *name,
                  struct buffer *text);

struct generate_request {
    const struct game *game;
    uint64_t seed;
    int difficulty;
    const char *name;
};

/*
 * Makes a level with a winning play, a calm one if it can. Its measure is the changes of input in
 * the first play found, and three for each doubling of the search. False if memory runs out, or if
 * cancelled.
 */
bool generate(const struct game *const *games, struct generate_request order, struct replay *replay,
              int *measure, struct progress *progress);

/* The score of the play that `generate` gives with such a level, for when that play is not at hand.
 */
double generated_par(struct level *level, struct progress *progress);

#endif
