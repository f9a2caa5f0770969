/*
 * Divides an area into a grid of uneven sections, and joins neighbours at random so that there is
 * exactly one route between any two. Mazes, islands and courts get their routes from this.
 */
#ifndef GAMES_SHADE_SECTIONS_H
#define GAMES_SHADE_SECTIONS_H

#include "games/shade/stage.h"

/* The most sections that a grid may have. */
enum { MOST_SECTIONS = 24 };

/* One section of a grid. */
struct section {
    struct area area;
    int parent;    /* the neighbour that is one nearer to the first section; that one's is itself */
    int depth;     /* how many sections come before it on the route from the first */
    bool dead_end; /* no section lies beyond it */
};

/* A grid's sections, row by row. */
struct sections {
    struct section all[MOST_SECTIONS];
    int count;
    int first;    /* the section that is nearest to the stage's entry */
    int farthest; /* the section with the longest route from the first */
};

/* Divides `whole` into as many columns and rows of sections as `counts` says. */
struct sections sections_divide(const struct stage *stage, struct area whole, struct extent counts);

/* Moves the stage's exit to the middle of the farthest section, unless another stage follows. */
void sections_move_exit(struct stage *stage, const struct sections *sections);

/* Clears lanes between the middles of joined sections, and to the stage's entry and exit. */
void sections_clear_lanes(const struct stage *stage, const struct sections *sections);

/* Puts one of the stage's papers in each dead end, for as long as any are left. */
void sections_add_papers(struct stage *stage, const struct sections *sections);

#endif
