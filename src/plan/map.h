/*
 * Reads the map of a plan (the text of a level file) into a rectangle of cells, one character each.
 * Each game says in a struct map_syntax which characters its maps may hold.
 */
#ifndef PLAN_MAP_H
#define PLAN_MAP_H

#include "plan/plan.h"

/* Every game writes an empty cell as MAP_EMPTY, and every game with walls writes MAP_WALL. */
enum { MAP_EMPTY = '.', MAP_WALL = '#' };

/* How often a symbol may occur in a map. */
enum symbol_rule {
    SYMBOL_ANY = 0,
    SYMBOL_REQUIRED = 1, /* at least once */
    SYMBOL_UNIQUE = 2,   /* at most once */
    SYMBOL_ONE = 3,      /* exactly once: SYMBOL_REQUIRED | SYMBOL_UNIQUE */
};

/* One kind of thing that a game's maps can hold, such as a wall or a coin. */
struct symbol {
    const char *characters; /* the ASCII characters that stand for it; often only one */
    const char *name;       /* in English; it is translated when shown */
    enum symbol_rule rule;
    int limit;        /* the most that a map may hold; 0 for no limit */
    const char *help; /* optional: one line for the editor, where the name is not enough */
    /* Optional: explains it on the title card of the level in which a player first meets it. */
    const char *introduction;
    /*
     * For each of `characters`, what remains in a cell when the editor moves the symbol out of it.
     * NULL means MAP_EMPTY for all.
     */
    const char *underneath;
};

struct map;
struct map_rows;

/* How one game's maps are written. */
struct map_syntax {
    const struct symbol *symbols; /* ends with a zeroed entry */
    char blank;                   /* the symbol that pads short rows, and that a space is read as */
    int max_columns, max_rows;
    /*
     * The symbol of a map's main cell, which in most games is the player's start. The editor opens
     * with its cursor there, and text that holds this symbol is more readily taken for a map.
     */
    char main_symbol;
    /* Optional: pairs of characters, each an alternative and then its symbol. */
    const char *aliases;
    /*
     * This game's maps are also published in JavaScript source, so rows may come in quotes. In an
     * unquoted map that never uses `blank`, leading spaces and blank lines then count as cells.
     */
    bool in_programs;
    /*
     * Optional: checks the rows before their cells are read, and may set their `spacing`. Returns
     * false and sets `error` for rows that could be misread.
     */
    bool (*check_rows)(struct map_rows *rows, struct error *error);
    /*
     * Optional: rearranges the cells once they are read, for a game that accepts several drawings
     * of one map. Returns false and sets `error` on failure.
     */
    bool (*arrange_cells)(struct map *map, const struct plan *plan, struct error *error);
};

/* The most different unknown characters that are tolerated. Text with more is hardly a map. */
enum { MAX_UNKNOWN_SYMBOLS = 8 };

/*
 * The characters of a map that are not symbols of its game, kept so that the editor can point them
 * out. A cell with such a character holds its index in `characters` plus one.
 */
struct unknown_symbols {
    uint32_t characters[MAX_UNKNOWN_SYMBOLS];
    int count;
};

/* A rectangle of cells, and where they stood in the file. */
struct map {
    int columns, rows;
    char *cells;                   /* row by row, with no NULs or line ends */
    struct text_place *row_places; /* where each row's first cell stood in the file */
    struct text_place heading;     /* of the "map:" line, for errors about the whole map */
    int spacing;                   /* how many spaces followed each cell in the file */
    bool is_spread;                /* each cell of the file has become two columns of the map */
};

/*
 * Reads the plan's map, and checks that each symbol occurs as often as it may. Returns false and
 * sets `error` on failure. Call map_free afterwards, even if this fails.
 */
bool map_read(struct map *map, const struct plan *plan, const struct map_syntax *syntax,
              struct error *error);

/*
 * Reads the plan's map without checking how often each symbol occurs. Unknown characters are added
 * to `unknown`, which must start zeroed. They are errors if `unknown` is NULL or full, and so are
 * control codes and the punctuation of a level file, such as ':' and ';'. Returns false and sets
 * `error` on failure. Call map_free afterwards, even if this fails.
 */
bool map_read_cells(struct map *map, const struct plan *plan, const struct map_syntax *syntax,
                    struct unknown_symbols *unknown, struct error *error);

/* Appends a blank line, the "map:" line and the rows. */
void map_write(const struct map *map, struct buffer *text);

/* Frees the map's memory and zeroes it. */
void map_free(struct map *map);

/* Returns the symbol that a character stands for, or NULL. Aliases are not looked up. */
const struct symbol *map_symbol(const struct map_syntax *syntax, uint32_t character);

/* Returns the line and column at which a cell stood in the file. */
struct text_place map_place(const struct map *map, int column, int row);

/* Returns how many cells hold one of `characters`. */
int map_count(const struct map *map, const char *characters);

/*
 * Finds the first cell, in reading order, that holds one of `characters`. Returns false, leaving
 * `*column` and `*row` alone, if there is none.
 */
bool map_find(const struct map *map, const char *characters, int *column, int *row);

/* Returns whether a cell's value refers to an entry of a struct unknown_symbols. */
static inline bool map_is_unknown_symbol(char cell)
{
    return cell > 0 && cell <= MAX_UNKNOWN_SYMBOLS;
}

/* Returns whether a column and row are inside the map. */
static inline bool map_contains(const struct map *map, int column, int row)
{
    return column >= 0 && column < map->columns && row >= 0 && row < map->rows;
}

/* Returns the index in `cells` of a column and row, which must be inside the map. */
static inline int map_index(const struct map *map, int column, int row)
{
    return row * map->columns + column;
}

/* Returns the cell at a column and row, or MAP_WALL if that is outside the map. */
static inline char map_at(const struct map *map, int column, int row)
{
    if (!map_contains(map, column, row))
        return MAP_WALL;
    return map->cells[map_index(map, column, row)];
}

#endif
