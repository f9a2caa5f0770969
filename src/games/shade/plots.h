/*
 * Divides a garden into a grid of uneven plots, and joins neighbours at random so that there is
 * exactly one route between any two. Mazes, islands and courts get their routes from this.
 */
#ifndef GAMES_SHADE_PLOTS_H
#define GAMES_SHADE_PLOTS_H

#include "games/shade/sketch.h"

/* The most plots that a garden may have. */
enum { MOST_PLOTS = 20 };

/* One plot of the grid. */
struct plot {
    struct patch patch;
    int parent;    /* the neighbour that is one nearer to the start; the start's is itself */
    int depth;     /* how many plots come before it on the route from the start */
    bool dead_end; /* no plot lies beyond it */
};

/* A garden's plots, row by row. */
struct plots {
    struct plot all[MOST_PLOTS];
    int count;
    int start; /* a plot on the left side */
    int exit;  /* the plot that is farthest from the start along the route */
};

/* Divides `whole` into a grid with as many columns and rows of plots as `grid` says. */
struct plots plots_divide(struct rng *rng, struct patch whole, struct extent grid);

/* Returns true if a plot lies to the left or right of its parent, and not above or below it. */
bool plot_is_beside_parent(const struct plots *plots, int index);

/*
 * Puts the start and the exit in their plots, and one paper in each of `papers` others, the dead
 * ends first. With `checkpoint`, the plot half way to the exit gets an awning.
 */
void plots_mark(struct map_builder *builder, struct rng *rng, const struct plots *plots, int papers,
                bool checkpoint);

#endif
