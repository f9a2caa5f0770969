/*
 * A table of players by levels, in the order of the players' points.
 *
 * Points are given as in a race: a win earns one, and one more for each player in the table who did
 * worse on that level or has not won it. So the pars that authors choose do not matter. An author
 * does not compete on their own level, and gets the average of the others' points on it, so that
 * handing a level in neither helps nor harms them.
 */
#ifndef HOST_CONTESTS_TABLE_H
#define HOST_CONTESTS_TABLE_H

#include "base/hash_table.h"
#include "host/contests/contest_levels.h"
#include "host/contests/wins.h"

/* What one player has done on one level. */
struct table_cell {
    int level;    /* the index of the level in the table */
    double score; /* NO_SCORE on the player's own level */
    enum medal medal;
    time_t time; /* of the win; 0 on the player's own level */
    int place;   /* on this level, from 1; equals share one; 0 on the player's own level */
    int points;
};

/* One player's line in a table. */
struct table_row {
    char id[ID_SIZE];
    char name[NAME_SIZE]; /* "" if the player has been removed since the contest closed */
    int rank;             /* from 1; equal points share one */
    int points;
    int wins;                 /* how many levels the player has won */
    struct table_cell *cells; /* in the order of the levels; none for a level that is not won */
    int cell_count;
    size_t capacity;
};

/* A table, with a row for each player who has won a level. A zeroed table is empty. */
struct contest_table {
    struct contest_levels levels;
    struct table_row *rows;
    int count;
    size_t capacity;
    struct hash_table row_numbers; /* by the hash of a player's id, until the rows are ranked */
};

/*
 * Fills an empty table with a contest's levels and wins. Returns false on failure (errno is then
 * set) or if `progress` is cancelled. Call contest_table_free in any case.
 */
bool contest_table_load(struct contest_table *table, const struct host *host,
                        const struct contest *contest, int today, struct progress *progress);

/*
 * Adds a win to a table that has its levels, unless the player has one there that is as good, or is
 * the level's author. Returns false, with errno set, if memory runs out.
 */
bool contest_table_add(struct contest_table *table, const char *id, const char *name,
                       struct table_cell win);

/*
 * Gives out the places and points, and puts the rows in order, once all wins have been added.
 * Returns false, with errno set, if memory runs out.
 */
bool contest_table_rank(struct contest_table *table);

/* Returns the row of the player with this id, or NULL. */
const struct table_row *contest_table_find(const struct contest_table *table, const char *id);

/* Returns a row's cell for the level with this index, or NULL. `row` may be NULL. */
const struct table_cell *table_row_cell(const struct table_row *row, int level);

/* Returns the name to show for a player in a table, which is translated words if it is empty. */
const char *table_name_shown(const char *name);

/* Frees what the table holds, leaves it empty, and preserves errno. */
void contest_table_free(struct contest_table *table);

#endif
