/*
 * The layouts of generated courses. A layout is the shape of a whole route, such as a valley or a
 * spiral. Most take their obstacles and their ways up and down from a family, so that one family
 * has several shapes, and one shape serves several families.
 */
#ifndef GAMES_LAVA_LAYOUTS_H
#define GAMES_LAVA_LAYOUTS_H

#include "games/lava/climbs.h"
#include "games/lava/obstacles.h"

/* An obstacle that a family may use. */
struct obstacle_choice {
    obstacle *add;
    int easiest; /* the lowest difficulty at which it is used */
};

/* What a course is built from. */
struct course_parts {
    /*
     * In order of difficulty, from those that a course begins with to a zeroed entry. A few
     * obstacles that fit anywhere are mixed in with these, more of them at a higher difficulty. It
     * may be NULL for a layout that adds no obstacles.
     */
    const struct obstacle_choice *obstacles;
    int headroom;   /* that the obstacles need */
    climb *up;      /* the usual way up */
    climb *down;    /* the usual way down */
    obstacle *last; /* the one added last, which does not come next if there is another */
    int count;      /* of the obstacles added so far */
};

/* Builds a whole course, from the player's start on. */
typedef void layout(struct course_writer *writer, struct course_parts *parts);

/* Lays out ground that rises and falls a little, with a dead end behind the start. */
void lay_out_plain(struct course_writer *writer, struct course_parts *parts);

/* Lays out a way to each side of the start. Its obstacles must be ones to cross both ways. */
void lay_out_wings(struct course_writer *writer, struct course_parts *parts);

/* Lays out terraces, each higher than the last. */
void lay_out_ascent(struct course_writer *writer, struct course_parts *parts);

/* Lays out terraces, each lower than the last. */
void lay_out_slope(struct course_writer *writer, struct course_parts *parts);

/* Lays out terraces that go up to a summit and down again. */
void lay_out_hill(struct course_writer *writer, struct course_parts *parts);

/* Lays out terraces that go down to a floor and up again. */
void lay_out_valley(struct course_writer *writer, struct course_parts *parts);

/* Lays out storeys to be crossed to and fro, from the bottom up. */
void lay_out_storeys_up(struct course_writer *writer, struct course_parts *parts);

/* Lays out storeys to be crossed to and fro, from the top down. */
void lay_out_storeys_down(struct course_writer *writer, struct course_parts *parts);

/* Lays out a way along the ground, and a way home over it. */
void lay_out_back_over(struct course_writer *writer, struct course_parts *parts);

/* Lays out a way along open ground, and a way home by shelves high above it. */
void lay_out_skyway(struct course_writer *writer, struct course_parts *parts);

/* Lays out a way along the ground, and a way home under it. */
void lay_out_back_under(struct course_writer *writer, struct course_parts *parts);

/* Lays out a passage that winds inward: along the bottom, back along the top, and in between. */
void lay_out_spiral(struct course_writer *writer, struct course_parts *parts);

/* Lays out tall shafts with ledges, joined by short passages. */
void lay_out_chimneys(struct course_writer *writer, struct course_parts *parts);

/* Lays out towers in the open, to be climbed on one side and descended on the other. */
void lay_out_towers(struct course_writer *writer, struct course_parts *parts);

/* Lays out a short way along the ground, and then lifts from deck to deck over lava. */
void lay_out_gantries(struct course_writer *writer, struct course_parts *parts);

/* Lays out rooms that end in a trapdoor, each with a cellar from which a spring leads out. */
void lay_out_cellars(struct course_writer *writer, struct course_parts *parts);

/* Lays out closed rooms, each lower and further on than the last, with a coin behind the way in. */
void lay_out_vaults(struct course_writer *writer, struct course_parts *parts);

/* Lays out galleries on both sides of a shaft in turn, each with a spring up to the next. */
void lay_out_well(struct course_writer *writer, struct course_parts *parts);

/* Lays out a stepped pyramid, with a shaft from its top down to chambers. */
void lay_out_pyramid(struct course_writer *writer, struct course_parts *parts);

/* Lays out level ground, with a way down to a dais in one great chamber under it. */
void lay_out_tomb(struct course_writer *writer, struct course_parts *parts);

#endif
