/*
 * The shapes and marks from which the families of gardens (drafts.h) are drawn. Places and sizes
 * are in cells of the map, where a row is as long as two columns. A mark is a paper or an awning,
 * and the start and the exit are awnings too.
 */
#ifndef GAMES_SHADE_SKETCH_H
#define GAMES_SHADE_SKETCH_H

#include "search/generator.h"

/* The largest garden that is drafted. All of it can be seen at once on a terminal of 80x24. */
enum { SKETCH_COLUMNS = 80, SKETCH_ROWS = 22 };

/* The least width of a way that a player can follow without brushing its sides. */
enum { LANE_COLUMNS = 8, LANE_ROWS = 4 };

/* One cell of the map. */
struct spot {
    int column, row;
};

/* The width and height of a shape. */
struct extent {
    int columns, rows;
};

/* A rectangle of cells. It may reach outside the map, where nothing is drawn. */
struct patch {
    struct spot corner; /* the top left cell */
    struct extent size;
};

/* A garden's theme and settings, which game.c explains. Those that are left 0 are not needed. */
struct climate {
    const char *theme; /* NULL for the usual one */
    int angle, period, shadow, wind, pace, sight;
    bool keeps_turn; /* the route goes round with the sun, so a mirror must not reverse it */
};

/* Returns the patch whose top left cell and size are given. */
static inline struct patch patch_at(int column, int row, int columns, int rows)
{
    return (struct patch){{column, row}, {columns, rows}};
}

/* Returns the patch of the given size that has `middle` in its middle. */
static inline struct patch patch_around(struct spot middle, struct extent size)
{
    return (struct patch){{middle.column - size.columns / 2, middle.row - size.rows / 2}, size};
}

/* Returns the cell in the middle of a patch. */
static inline struct spot patch_middle(struct patch patch)
{
    return (struct spot){patch.corner.column + patch.size.columns / 2,
                         patch.corner.row + patch.size.rows / 2};
}

/* Returns a patch with `columns` and `rows` more on each side, or fewer if they are negative. */
static inline struct patch patch_grown(struct patch patch, int columns, int rows)
{
    return patch_at(patch.corner.column - columns, patch.corner.row - rows,
                    patch.size.columns + 2 * columns, patch.size.rows + 2 * rows);
}

/* Returns a random cell of a patch, which must not be empty. */
struct spot random_spot(struct rng *rng, struct patch patch);

/* Returns a random size from `least` to `most`. */
struct extent random_extent(struct rng *rng, struct extent least, struct extent most);

/* Returns a random direction for the shadows at the start, in degrees. */
int random_angle(struct rng *rng);

/*
 * Starts a map of `blank` whose size is from `least` up to the largest, and returns the patch that
 * covers it.
 */
struct patch sketch_start(struct map_builder *builder, struct rng *rng, struct extent least,
                          char blank);

/* Fills a patch with `symbol`. */
void sketch_box(struct map_builder *builder, struct patch patch, char symbol);

/* Fills the oval that just fits in a patch with `symbol`. */
void sketch_oval(struct map_builder *builder, struct patch patch, char symbol);

/* Draws a building in a patch, as a box, an oval or a rounded box. */
void sketch_building(struct map_builder *builder, struct rng *rng, struct patch patch);

/* Fills a patch with `symbol`, but for its corners. This is the shape of a cloud. */
void sketch_rounded(struct map_builder *builder, struct patch patch, char symbol);

/* Draws a line of `symbol` with a pen of the given size, first across and then up or down. */
void sketch_line(struct map_builder *builder, struct spot from, struct spot to, struct extent pen,
                 char symbol);

/* Draws a path round the edge of a patch, on its bare ground only. */
void sketch_round(struct map_builder *builder, struct patch patch);

/* Returns how many cells of a patch hold one of `symbols`. Outside the map, all are buildings. */
int sketch_count(const struct map_builder *builder, struct patch patch, const char *symbols);

/*
 * Looks for a place of the given size inside `within`, with bare ground for `gap` around it.
 * Returns false if a number of random tries find none.
 */
bool sketch_find_room(const struct map_builder *builder, struct rng *rng, struct patch within,
                      struct extent size, struct extent gap, struct patch *found);

/*
 * Puts each mark of the string `marks` on bare ground in a patch, where the player can stand, and
 * well away from the other marks. A mark for which no place is found is left out.
 */
void sketch_marks(struct map_builder *builder, struct rng *rng, struct patch within,
                  const char *marks);

/* Returns a string of `count` papers for sketch_marks, or of six if `count` is more. */
const char *sketch_papers(int count);

/* Puts a gardener on a random cell of path in a patch, if it has any. */
void sketch_gardener(struct map_builder *builder, struct rng *rng, struct patch within);

/*
 * Mirrors the map at random, either way or both, together with its clouds' headings and its first
 * shadows. Then writes the settings.
 */
void sketch_finish(struct map_builder *builder, struct rng *rng, struct climate climate);

#endif
