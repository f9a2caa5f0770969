/* The map of a plan: rows of text, read into a rectangle of a game's symbols. */
#ifndef PLAN_MAP_H
#define PLAN_MAP_H

#include "plan/plan.h"

/* Every game has a symbol for a cell with nothing in it, and all that have walls share another. */
enum { MAP_EMPTY = '.', MAP_WALL = '#' };

enum symbol_rule { SYMBOL_ANY = 0, SYMBOL_REQUIRED = 1, SYMBOL_UNIQUE = 2, SYMBOL_ONE = 3 };

struct symbol {
    const char *characters; /* one or more that are the same kind of thing */
    const char *name;
    enum symbol_rule rule;
    int limit;          /* the most that a map may hold; 0 for no limit */
    const char *help;   /* optional: one line for the editor, where the name is not enough */
    const char *leaves; /* what each character leaves behind when moved; NULL for MAP_EMPTY */
};

struct rows;

struct map_syntax {
    const struct symbol *symbols; /* ends with a zeroed entry */
    char blank;                   /* pads short rows, and stands for a space */
    int max_columns, max_rows;
    /* The symbol that a map starts from. An editor opens on it, and takes it as a sign of a map. */
    char landmark;
    const char *aliases; /* optional: pairs of another spelling and the symbol that it stands for */
    /* Its maps are also published inside programs, so its rows may come with their quotes. */
    bool in_programs;
    /* Optional: refuses rows that could be misread, and may find their spacing. */
    bool (*vet)(struct rows *rows, struct error *error);
};

/*
 * Characters that are no symbol of the game, kept so that an editor can point them out. A cell that
 * holds one has its number, from 1. Text with more kinds than this is hardly a map.
 */
enum { MAX_STRANGERS = 8 };
struct strangers {
    uint32_t characters[MAX_STRANGERS];
    int count;
};

struct map {
    int columns, rows;
    char *cells;              /* row by row */
    struct place *row_places; /* where each row's first cell stood in the file */
    struct place heading;     /* to blame for what concerns the whole map */
    int spacing;              /* as in its rows */
};

/* Call map_free afterwards, even if this fails. */
bool map_read(struct map *map, const struct plan *plan, const struct map_syntax *syntax,
              struct error *error);
/* The same, but allows too many or too few of a symbol and, unless that is NULL, `strangers`. */
bool map_read_cells(struct map *map, const struct plan *plan, const struct map_syntax *syntax,
                    struct strangers *strangers, struct error *error);
void map_write(const struct map *map, struct buffer *text);
void map_free(struct map *map);

/* The entry that holds a character, or NULL. */
const struct symbol *map_symbol(const struct map_syntax *syntax, uint32_t character);
struct place map_place(const struct map *map, int column, int row);
int map_count(const struct map *map, const char *characters);

/* Finds the first cell, in reading order, that holds one of `characters`. */
bool map_find(const struct map *map, const char *characters, int *column, int *row);

static inline bool map_is_stranger(char cell)
{
    return cell > 0 && cell <= MAX_STRANGERS;
}

static inline bool map_contains(const struct map *map, int column, int row)
{
    return column >= 0 && column < map->columns && row >= 0 && row < map->rows;
}

static inline int map_index(const struct map *map, int column, int row)
{
    return row * map->columns + column;
}

/* Everything outside the map is wall. */
static inline char map_at(const struct map *map, int column, int row)
{
    if (!map_contains(map, column, row))
        return MAP_WALL;
    return map->cells[map_index(map, column, row)];
}

#endif
