/*
 * The fixed data of a Lava Run level, called its course: where each thing starts, and which cells
 * are solid. It is the level's `data`, and never changes once loaded.
 *
 * Lengths are in cells of the map, with x to the right and y downward, and speeds are in cells a
 * second. A thing's position is the top left corner of its box. "The player" is the character that
 * the user controls.
 */
#ifndef GAMES_LAVA_COURSE_H
#define GAMES_LAVA_COURSE_H

#include "base/geometry.h"
#include "core/level.h"

/* The width and height of the boxes that collide. */
#define PLAYER_SIZE ((struct vector){0.8, 1.5})
#define MONSTER_SIZE ((struct vector){1.2, 2})
#define LAVA_SIZE ((struct vector){1, 1})
#define COIN_SIZE ((struct vector){0.6, 0.6})

/* The most that one map may hold. */
enum { MAX_COINS = 50000, MAX_MOVERS_OF_A_KIND = 10000, MAX_BLOCKS = 10000 };

/* Some of the map's symbols. The full list is in game.c. */
enum {
    SPRING = '^', /* throws the player upward */
    BLOCK = '%',  /* a crumbling block, which falls soon after the player lands on it */
    FLAG = 'P',   /* a checkpoint */
    RAFT = '-',   /* a platform that goes left and right */
    FERRY = '~',  /* a platform that waits at its start until the player boards it */
    LIFT = '_',   /* a platform that goes up and down */
    BUFFER = ':', /* turns a platform back, and stops nothing else */
};

/* The symbols of all the kinds of platform. */
#define PLATFORM_SYMBOLS "-~_"

/* The index of the "corner" setting in a level's `settings`. */
enum { SETTING_CORNER };

/* The fixed data of something that moves by itself: moving lava, a monster or a platform. */
struct mover {
    char symbol;    /* its symbol in the map */
    int start_cell; /* the index of its cell in the map; movers act in this order */
    struct vector start;
    struct vector size;
    struct vector velocity; /* at the start */
    struct box path;        /* for a platform, the whole area that it passes over */
};

/* All that the rules need to know about one level. The level owns the arrays. */
struct course {
    const struct map *map;
    struct vector start; /* the player's first position */
    double corner_slide; /* how far a rising player may slide sideways to pass a corner */
    int coin_count, block_count, flag_count;
    int mover_count, platform_count; /* the platforms are counted among the movers too */

    /*
     * For each cell that holds a coin or a crumbling block, the number of that coin or block. With
     * this table the rules need to check only the cells that the player touches.
     */
    uint16_t *cell_numbers;

    int *coin_cells; /* for each coin's number, the index of its cell */
    struct mover *movers;
};

/* A rectangle of cells. All four bounds are inclusive. */
struct cell_range {
    int left, top, right, bottom;
};

/*
 * Builds the course from the level's map, and stores it as the level's `data`. Returns false and
 * sets `error` if memory runs out, or if the player, a flag or a monster has no room.
 */
bool course_load(struct level *level, struct error *error);

/* Returns the box of the coin in a cell, `time` seconds into the game. Coins bob up and down. */
struct box course_coin_box(const struct course *course, int column, int row, double time);

/*
 * Returns the largest integer that is not above `value`. The rules need this for every mover at
 * every step, so it avoids a call to floor().
 */
static inline int round_down(double value)
{
    int truncated = (int)value;
    return truncated - (truncated > value);
}

/*
 * Returns the cells that a box overlaps, without those that only meet its edge. The range may reach
 * outside the map.
 */
static inline struct cell_range cells_under(struct box box)
{
    return (struct cell_range){.left = round_down(box.left),
                               .top = round_down(box.top),
                               .right = -round_down(-box.right) - 1,
                               .bottom = -round_down(-box.bottom) - 1};
}

/* Returns whether a box overlaps any cell that holds `symbol`. */
static inline bool course_touches(const struct course *course, struct box box, char symbol)
{
    struct cell_range cells = cells_under(box);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (map_at(course->map, column, row) == symbol)
                return true;
        }
    }
    return false;
}

/* Returns whether a symbol is a wall, a spring or a crumbling block. */
static inline bool is_solid(char symbol)
{
    return symbol == MAP_WALL || symbol == SPRING || symbol == BLOCK;
}

/* Returns whether a symbol is one of the three kinds of moving platform. */
static inline bool is_platform(char symbol)
{
    return symbol == RAFT || symbol == FERRY || symbol == LIFT;
}

/* Returns the number of the coin or the crumbling block in a cell, which must hold one. */
static inline int course_number_at(const struct course *course, int column, int row)
{
    return course->cell_numbers[map_index(course->map, column, row)];
}

/*
 * Returns whether a box overlaps a solid cell. A crumbling block counts even while it is gone, so
 * that a mover is never inside one when it grows back.
 */
static inline bool course_is_blocked(const struct course *course, struct box box)
{
    struct cell_range cells = cells_under(box);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (is_solid(map_at(course->map, column, row)))
                return true;
        }
    }
    return false;
}

/* Returns the position of a player whose feet are at the bottom of a cell. */
static inline struct vector player_position_in(int column, int row)
{
    return (struct vector){column, row - 0.5};
}

#endif
