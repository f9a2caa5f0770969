/* A Lava Run level: where its actors start, and what its cells are made of. */
#ifndef GAMES_LAVA_COURSE_H
#define GAMES_LAVA_COURSE_H

#include "base/geometry.h"
#include "core/level.h"

#define PLAYER_SIZE ((struct vector){0.8, 1.5})
#define MONSTER_SIZE ((struct vector){1.2, 2})
#define LAVA_SIZE ((struct vector){1, 1})
#define COIN_SIZE ((struct vector){0.6, 0.6})

enum { MAX_COINS = 50000, MAX_MOVERS_OF_A_KIND = 10000, MAX_BLOCKS = 10000 };

enum { SPRING = '^', BLOCK = '%', FLAG = 'P', RAFT = '-', FERRY = '~', LIFT = '_', BUFFER = ':' };

enum { SETTING_CORNER };

/* Moving lava, a monster or a platform. */
struct mover {
    char symbol;
    int order; /* its cell's index, which is the order in which actors act */
    struct vector start;
    struct vector size;
    struct vector velocity;
    struct box way; /* of a platform: all that it passes over */
};

struct course {
    const struct map *map;
    struct vector start;
    double corner; /* how far a rising body slides aside to pass one */
    int coin_count, block_count, flag_count;
    int mover_count, platform_count; /* the platforms are among the movers */
    /* Of coins and of blocks, by cell. Neither moves, so only those at the player need a look. */
    uint16_t *numbers;
    int *coin_cells; /* by number */
    struct mover *movers;
};

/* The cells that a box touches, from first to last. */
struct cells {
    int left, top, right, bottom;
};

bool course_load(struct level *level, struct error *error);

/* The coin of a cell that holds one, as it hovers at a time. */
struct box course_coin(const struct course *course, int column, int row, double time);

/* These run for each actor at each step, so they are inline, and call neither floor nor ceil. */
static inline int round_down(double value)
{
    int truncated = (int)value;
    return truncated - (truncated > value);
}

static inline struct cells cells_under(struct box box)
{
    return (struct cells){.left = round_down(box.left),
                          .top = round_down(box.top),
                          .right = -round_down(-box.right) - 1,
                          .bottom = -round_down(-box.bottom) - 1};
}

static inline bool course_touches(const struct course *course, struct box box, char symbol)
{
    struct cells cells = cells_under(box);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (map_at(course->map, column, row) == symbol)
                return true;
        }
    }
    return false;
}

static inline bool is_solid(char symbol)
{
    return symbol == MAP_WALL || symbol == SPRING || symbol == BLOCK;
}

static inline bool is_platform(char symbol)
{
    return symbol == RAFT || symbol == FERRY || symbol == LIFT;
}

static inline int course_number(const struct course *course, int column, int row)
{
    return course->numbers[map_index(course->map, column, row)];
}

/* A crumbling block counts even while it is gone, so that it never grows back round a mover. */
static inline bool course_blocks(const struct course *course, struct box box)
{
    struct cells cells = cells_under(box);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (is_solid(map_at(course->map, column, row)))
                return true;
        }
    }
    return false;
}

/* Where the player stands who starts from a cell. */
static inline struct vector standing_in(int column, int row)
{
    return (struct vector){column, row - 0.5};
}

#endif
