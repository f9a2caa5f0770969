/*
 * The patterns of shots from which formations are generated. A pattern is a small picture, which a
 * formation repeats in one place after another, mirrored whenever it moves to the left.
 *
 * The spacing follows from the rules: in one row the ship crosses 2.25 lanes, the ring reaches 2.5
 * lanes to each side, and a charge returns every 9 rows.
 */
#ifndef GAMES_BULLETS_PATTERNS_H
#define GAMES_BULLETS_PATTERNS_H

/* The most rows that a pattern's picture may have. */
enum { PATTERN_ROWS = 9 };

/* One pattern. A list of them has at least one, and ends with a zeroed entry. */
struct pattern {
    /*
     * Rows of a formation's map, centred on the pattern's lane. A digit is a heavy shot from that
     * difficulty on, and nothing below it. Slanting shots are written < and >, so that the rows
     * line up. What falls outside the field is left out.
     */
    const char *picture[PATTERN_ROWS];
    int step;   /* about how many lanes it lies from the copy before */
    int reach;  /* the most lanes that it may lie from the middle */
    int rest;   /* the empty rows after it, at the usual difficulty */
    int copies; /* if more than 1, this many follow one another without a rest */
};

/* Lines of heavy shots that cross the field, with ordinary ones where they end. */
extern const struct pattern sweep_patterns[];

/* Walls of ordinary shots, each with a way past it. */
extern const struct pattern wall_patterns[];

/* Bunches among single shots, with heavy ones over the middle. They are meant to fall slowly. */
extern const struct pattern rain_patterns[];

/* Narrow runs of shots, which are meant to fall fast. */
extern const struct pattern needle_patterns[];

/* Shots at the sides, too far out to be returned from below the core. */
extern const struct pattern flank_patterns[];

/* Slanting shots that rebound from a wall. */
extern const struct pattern rebound_patterns[];

/* Slanting shots from both sides that land in one place, and a heavy shot aimed at the ship. */
extern const struct pattern tong_patterns[];

/* Walls of heavy shots with one gap, which has an ordinary shot in it. */
extern const struct pattern gate_patterns[];

/* Rich rows of shots, with heavy ones that follow them down. */
extern const struct pattern bait_patterns[];

/* Shots that fall from wherever the core is. */
extern const struct pattern stinger_patterns[];

/* Heavy shots in fixed columns, and shots that fall from the core. */
extern const struct pattern column_patterns[];

/* Short lengths of two banks of shots, which join up into a winding channel. */
extern const struct pattern channel_patterns[];

/* Heavy shots in staggered rows over the whole field, with ordinary ones among them. */
extern const struct pattern lattice_patterns[];

/* Large figures of ordinary shots, with a heavy one in the middle and an aimed one after. */
extern const struct pattern figure_patterns[];

/* Runs of aimed shots, which trace the way that the ship went. */
extern const struct pattern chase_patterns[];

/*
 * A few shots of one kind or another, to come between any family's patterns. They are small so that
 * two formations which share one do not look alike.
 */
extern const struct pattern interlude_patterns[];

#endif
