/*
 * A stage is the part of a generated garden between two awnings, and is of one kind
 * (stage_kinds.h). These functions draw on it. They change nothing outside it, never cover a paper
 * or a gardener, and keep the ground under its awnings clear.
 */
#ifndef GAMES_SHADE_STAGE_H
#define GAMES_SHADE_STAGE_H

#include "games/shade/area.h"
#include "search/generator.h"

/* The least width of a way that a player can follow without brushing its sides. */
enum { LANE_COLUMNS = 8, LANE_ROWS = 4 };

/* The distance of an awning from the edge of the garden, so that all of it is inside. */
enum { AWNING_COLUMNS = 6, AWNING_ROWS = 3 };

/* A stage that is being drawn. It begins as bare ground, and is crossed from left to right. */
struct stage {
    struct map_builder *builder;
    struct rng *rng;
    int difficulty;
    struct area area;
    struct cell_position entry, exit; /* where its awnings will be */
    bool is_last;          /* no stage follows, so `exit` may be moved before drawing begins */
    bool has_long_shadows; /* walls or hedges round it would leave too little sun */
    int papers, gardeners; /* how many are still to be placed */
};

/* The figures that can be fitted into an area. */
enum shape { SHAPE_BOX, SHAPE_ROUNDED, SHAPE_OVAL, SHAPE_DIAMOND };

/* Returns true if the stage reaches right across the garden. */
bool stage_is_wide(const struct stage *stage);

/* Returns true if the stage reaches from the top of the garden to the bottom. */
bool stage_is_tall(const struct stage *stage);

/* Returns true if the stage is all of the garden, so that its entry may be moved too. */
bool stage_is_whole(const struct stage *stage);

/* Returns a random number from `low` to `high`, which are both included. */
int stage_random(const struct stage *stage, int low, int high);

/* Returns which of `count` designs to draw, from 0. A family's next day gets the next one. */
int stage_design(const struct stage *stage, int count);

/* Returns a random shape from SHAPE_BOX to `last`. */
enum shape stage_random_shape(const struct stage *stage, enum shape last);

/* Moves the entry to the top and the exit to the bottom of a stage that is the whole garden. */
void stage_go_corner_to_corner(struct stage *stage);

/* Fills the shape that just fits in an area with `symbol`. */
void stage_fill(const struct stage *stage, struct area area, enum shape shape, char symbol);

/* Draws a straight line of `symbol`, at any slope, with an oval pen of the given size. */
void stage_line(const struct stage *stage, struct cell_position from, struct cell_position to,
                struct extent pen, char symbol);

/* Clears a lane between two cells, first across and then up or down. */
void stage_lane(const struct stage *stage, struct cell_position from, struct cell_position to);

/* Lays a path between two cells, first across and then up or down, on bare ground only. */
void stage_path(const struct stage *stage, struct cell_position from, struct cell_position to);

/* Lays a path round the edge of an area, on bare ground only. */
void stage_path_round(const struct stage *stage, struct area area);

/* Returns how many cells of an area hold one of `symbols`. Outside the stage, all are ponds. */
int stage_count(const struct stage *stage, struct area area, const char *symbols);

/*
 * Looks for bare ground of the given size, away from the awnings, with no building, hedge or cloud
 * within `gap` of it. Returns false if a number of random tries find none.
 */
bool stage_find_room(const struct stage *stage, struct extent size, struct extent gap,
                     struct area *found);

/*
 * Puts one of the stage's papers in an area, where the player can stand, and well away from the
 * awnings and the other papers. Does nothing if none is left, or if it finds no place.
 */
void stage_add_paper(struct stage *stage, struct area within);

/* Puts one of the stage's gardeners on a path in an area, if one is left and there is a path. */
void stage_add_gardener(struct stage *stage, struct area within);

/*
 * Gives open ground an outline: makes it an island or a slanting band, or cuts pieces out of it.
 * Clouds cannot follow a shore, so ground for them only has ponds cut out.
 */
void stage_add_outline(struct stage *stage, bool is_for_clouds);

/* Scatters the papers that are left, and has the gardeners that are left pace beside papers. */
void stage_finish(struct stage *stage);

#endif
