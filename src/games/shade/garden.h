/*
 * A garden is a level of Shade Chase, turned from a map of characters into geometry: buildings,
 * ponds, clouds, papers and awnings. It never changes once it is loaded. Lengths are in units, with
 * x to the right and y downward from the top left corner, and times are in seconds. "The body" is
 * the circle that stands for the player's character. Exposure is a meter that rises in the sun, and
 * loses the game when it is full.
 *
 * The garden is divided into a grid of square buckets, and each array of objects is sorted by
 * bucket. The rules visit only the buckets near the body, so their cost does not grow with the map.
 */
#ifndef GAMES_SHADE_GARDEN_H
#define GAMES_SHADE_GARDEN_H

#include "base/geometry.h"
#include "core/level.h"

/* The radius of the player's body. */
#define BODY_RADIUS 3.0

/* The radius of an awning, which is a round shelter from the sun. */
#define AWNING_RADIUS 11.0

/* The body is wholly under an awning when their centres are at most this far apart. */
#define SHELTER_RADIUS (AWNING_RADIUS - BODY_RADIUS)

/* The player collects a paper when the body's centre is at most this far from it. */
#define PAPER_REACH 5.5

/* The rounding error that is allowed when the rules test for shade or for full exposure. */
#define GARDEN_TOLERANCE 1e-7

/* The size of one character of the map, and the side of a bucket, in units. */
enum { CELL_WIDTH = 2, CELL_HEIGHT = 4, BUCKET_SIZE = 32 };

/* The limits of a level. MAX_SHADOW is the longest shadow, in units; the rest are counts. */
enum { MAX_PAPERS = 4096, MAX_AWNINGS = 4096, MAX_SHADOW = 400, MAX_GARDENERS = 16 };

/* Indexes into a level's `settings`. The table in game.c gives the meaning and range of each. */
enum {
    SETTING_ANGLE,
    SETTING_PERIOD,
    SETTING_SHADOW,
    SETTING_WIND,
    SETTING_PACE,
    SETTING_SIGHT,
    SETTING_EXPOSURE,
};

/* The number of headings. A heading is 0 for right, 1 for down, 2 for left and 3 for up. */
enum { HEADINGS = 4 };

/* The map's symbols for clouds, indexed by the heading along which the cloud drifts. */
#define CLOUD_SYMBOLS ">v<^"

/* One of the rectangles that make up a cloud's shade. */
struct cloud {
    struct box box; /* where it lies at time 0 */
    int heading;    /* the direction in which it drifts */
};

/*
 * A shelter that clears the player's exposure and sets a checkpoint, to which the player can
 * rewind. The start and the exit are awnings too.
 */
struct awning {
    struct vector centre;
    int rank; /* if two awnings shelter the body, the one with the lower rank counts */
};

/*
 * The index at which one bucket's objects begin, in each of the garden's arrays. They end where the
 * next bucket's begin, so the papers of `b` are those from b->papers up to b[1].papers.
 */
struct garden_bucket {
    int blocks, papers, awnings, ponds, clouds;
};

/* The `data` of a level of Shade Chase. All of its memory belongs to the level. */
struct garden {
    struct vector size;
    double angle;  /* where shadows point at time 0, in degrees clockwise from the right */
    double period; /* the seconds that the sun takes for a full turn; 0 if it stands still */
    double shadow; /* the length of a shadow */
    double wind;   /* the speed of clouds, in units a second */
    double pace;   /* the speed of gardeners, in units a second */
    double sight;  /* how far a gardener sees */
    int bucket_columns, bucket_rows;
    struct garden_bucket *buckets; /* row by row, with one more entry to end the last bucket */
    struct garden_bucket count;    /* the length of each array of objects */
    struct box *blocks;   /* the rectangles that make up buildings and hedges, each in one bucket */
    struct box *ponds;    /* the rectangles that make up ponds, each in one bucket */
    struct cloud *clouds; /* sorted into buckets by where they lie at time 0 */
    unsigned cloud_headings; /* bit h is set if any cloud has heading h */
    struct vector *papers;   /* the centre of each paper */
    struct awning *awnings;
    int start, exit;               /* indexes into `awnings` */
    struct gardener_round *rounds; /* the loop that each gardener walks; see gardener.h */
    int gardeners;                 /* the length of `rounds` */
    struct routes *routes;         /* walking distances, or NULL if there are none; see routes.h */
};

/* Iterates over the buckets that overlap an area. Make one with garden_buckets_in. */
struct bucket_iterator {
    const struct garden *garden;
    int first_column, last_column, last_row; /* the range of buckets, inclusive */
    int column, row;                         /* the bucket that was returned last */
};

/*
 * Builds a garden from the level's map and settings, and stores it in the level's `data`. Returns
 * false and sets `error` if the map is not a valid garden or memory runs out.
 */
bool garden_load(struct level *level, struct error *error);

/*
 * Returns where shadows point at `time`, in degrees clockwise from the right. The result may be
 * negative or above 360.
 */
double garden_shadow_angle(const struct garden *garden, double time);

/* Returns how fast the far end of a shadow moves, in units a second. */
static inline double garden_shadow_speed(const struct garden *garden)
{
    return garden->period > 0 ? 2 * PI * garden->shadow / garden->period : 0;
}

/* Returns the unit vector of a heading. */
static inline struct vector heading_vector(int heading)
{
    return (struct vector){(heading == 0) - (heading == 2), (heading == 1) - (heading == 3)};
}

/* Returns `box` with `across` more at its left and right, and `down` more above and below. */
static inline struct box box_grown(struct box box, double across, double down)
{
    return box_from_sides(box.left - across, box.top - down, box.right + across, box.bottom + down);
}

/* Returns true if all of `box` lies inside the garden. */
static inline bool garden_contains(const struct garden *garden, struct box box)
{
    return box.left >= 0 && box.top >= 0 && box.right <= garden->size.x &&
           box.bottom <= garden->size.y;
}

/*
 * Returns the column or row of buckets that holds a coordinate, clamped to the `buckets` that there
 * are along that axis.
 */
static inline int bucket_at(double position, int buckets)
{
    return clamp_int((int)(position / BUCKET_SIZE), 0, buckets - 1);
}

/*
 * Returns an iterator over the buckets that overlap `area`, which may reach outside the garden. An
 * area that lies wholly outside gets the nearest buckets. Iteration is inline because the rules
 * iterate several times in every tick.
 */
static inline struct bucket_iterator garden_buckets_in(const struct garden *garden, struct box area)
{
    int first_column = bucket_at(area.left, garden->bucket_columns);
    return (struct bucket_iterator){
        .garden = garden,
        .first_column = first_column,
        .last_column = bucket_at(area.right, garden->bucket_columns),
        .last_row = bucket_at(area.bottom, garden->bucket_rows),
        .column = first_column - 1,
        .row = bucket_at(area.top, garden->bucket_rows),
    };
}

/* Returns the iterator's next bucket, or NULL when there are no more. */
static inline const struct garden_bucket *garden_next_bucket(struct bucket_iterator *iterator)
{
    if (++iterator->column > iterator->last_column) {
        iterator->column = iterator->first_column;
        iterator->row++;
    }
    if (iterator->row > iterator->last_row)
        return NULL;
    return &iterator->garden
                ->buckets[iterator->row * iterator->garden->bucket_columns + iterator->column];
}

#endif
