/*
 * Generates levels. Each game has families of level, and a family builds drafts at random. The
 * solver looks for a calm play of each, a list of inputs that a person could copy (see STYLE_CALM).
 * The score of that play is the draft's par, the score that earns gold. A draft is rejected if no
 * such play is soon found, if the game finds fault with it, or if a player who never plans matches
 * par. The first draft that is not rejected is kept.
 *
 * Only counts limit the work, never a clock, so a seed gives the same level on every machine. Any
 * change to a solver or a generator can change that level, and a test pins their output so that
 * this does not happen by accident.
 */
#ifndef SEARCH_GENERATOR_H
#define SEARCH_GENERATOR_H

#include "base/progress.h"
#include "base/random.h"
#include "core/replay.h"

enum {
    HARDEST = 5,          /* difficulties run from 1 to this */
    USUAL_DIFFICULTY = 3, /* that of a random level, unless the player chooses another */
};

/* The largest map that a struct map_builder holds. */
enum { MAP_BUILDER_COLUMNS = 320, MAP_BUILDER_ROWS = 128 };

/* A grid of map symbols that a generator fills in, and that is then written as a level's text. */
struct map_builder {
    char settings[512]; /* "name: value" lines to go above the map, each with its newline */
    int columns, rows;  /* how much of `cells` is in use */
    char cells[MAP_BUILDER_ROWS][MAP_BUILDER_COLUMNS];

    /*
     * Set before a family's `build`, and one higher on the family's next day. A family that has a
     * few designs can take them in turn by it, so that two of its days in a month do not share one.
     */
    unsigned turn;
};

/* The most families that a game may have. */
enum { MOST_FAMILIES = 16 };

/* Levels that set the same kind of problem, and differ in their shape, size and route. */
struct family {
    const char *id;            /* one word, by which tests and the benchmark name it */
    const char *const *titles; /* marked with N_ and ended by NULL; one becomes the level's name */
    const char *hint;          /* marked with N_; must be true of every draft */
    int easiest, hardest;      /* the difficulties that it can make, from 1 to HARDEST */

    /* Builds a random draft, with its theme. It need not be winnable, nor even a valid level. */
    void (*build)(struct map_builder *builder, struct rng *rng, int difficulty);
};

/* A game's hooks and limits for making levels. */
struct generator {
    /* Builds a simple level that can be won, which the editor starts a new level from. */
    void (*build_starter)(struct map_builder *builder);

    /* Ends with a zeroed entry. The calendar needs three or more for each difficulty. */
    const struct family *families;

    /*
     * Stores the best play of the naive player, who never plans, in `play`, which is empty and
     * which the caller frees, and returns whether it wins. A draft on which it takes gold is
     * rejected.
     */
    bool (*play_naively)(const struct level *level, struct play *play, struct progress *progress);

    /* Returns false to reject a solved draft for a reason of the game's own. */
    bool (*accepts)(const struct replay *draft);

    long draft_positions; /* the most positions to examine in solving one draft */
    int drafts_of_a_turn; /* a family moves on to its next turn after rejecting this many */

    /*
     * What release 1.1 had for `draft_positions`, if that was less than in other real-time
     * games, and otherwise 0. With more, its levels could get a calm play that they lacked, and
     * another par.
     */
    long earlier_positions;
};

/* Returns whether the family has levels of this difficulty. */
static inline bool family_makes(const struct family *family, int difficulty)
{
    return family->easiest <= difficulty && difficulty <= family->hardest;
}

/* Starts a map filled with `blank`, with no settings. A size beyond the maximum is cut to it. */
void map_builder_start(struct map_builder *builder, int columns, int rows, char blank);

/* Appends formatted text to the builder's `settings`. */
void map_builder_add_settings(struct map_builder *builder, const char *format, ...)
    PRINTF_LIKE(2, 3);

/* Fills a rectangle with `symbol`. Any part of it that is outside the map is ignored. */
void map_builder_fill(struct map_builder *builder, int column, int row, int columns, int rows,
                      char symbol);

/* Sets one cell to `symbol`. Does nothing if the cell is outside the map. */
void map_builder_put(struct map_builder *builder, int column, int row, char symbol);

/* Appends the map and its settings to `text` as a level file of `game`. `name` may be NULL. */
void map_builder_write(const struct map_builder *builder, const struct game *game, const char *name,
                       struct buffer *text);

/* Says which level to generate. */
struct generate_request {
    const struct game *game;
    uint64_t seed;
    int difficulty;              /* from 1 to HARDEST */
    const char *name;            /* what follows the level's title in parentheses, or NULL */
    const struct family *family; /* one that makes this difficulty, or NULL for the seed's choice */
    /* Counts the family's days from 1, so that its titles come in turn. 0 lets the seed choose. */
    unsigned turn;
};

/*
 * Generates a level with a winning play into `replay`, which the caller frees. Returns false, with
 * nothing to free, if every draft was rejected, memory runs out, or the work is cancelled.
 */
bool generate(const struct game *const *games, struct generate_request request,
              struct replay *replay, struct progress *progress);

/*
 * Returns whether the game's naive player (see `play_naively`) does as well as the replay's play,
 * and so takes gold on its level.
 */
bool naive_player_takes_gold(const struct replay *replay, struct progress *progress);

/*
 * Gives a generated level whose play is no longer at hand that play again, by repeating the
 * searches of generate(). It stays empty if they find no win. Returns false if memory runs out or
 * the work is cancelled. The caller frees the replay in either case.
 */
bool generated_play(struct replay *replay, struct progress *progress);

/*
 * Finds the score of generated_play, which is NO_SCORE if there is no win. Returns false, with
 * NO_SCORE, if memory runs out or the work is cancelled.
 */
bool generated_par(struct level *level, double *par, struct progress *progress);

#endif
