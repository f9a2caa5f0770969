/* A Lava Run level: where its actors start, and what its cells are made of. */
#ifndef GAMES_LAVA_COURSE_H
#define GAMES_LAVA_COURSE_H

#include "base/geometry.h"
#include "core/level.h"

#define PLAYER_SIZE ((struct vector){0.8, 1.5})
#define MONSTER_SIZE ((struct vector){1.2, 2})
#define LAVA_SIZE ((struct vector){1, 1})
#define COIN_SIZE ((struct vector){0.6, 0.6})

enum { MAX_COINS = 50000, MAX_MOVERS_OF_A_KIND = 10000 };

/* Moving lava, or a monster. */
struct mover {
    char symbol;
    int order; /* its cell's index, which is the order in which actors act */
    struct vector start;
    struct vector size;
    struct vector velocity;
};

struct course {
    const struct map *map;
    struct vector start;
    int coin_count, mover_count;
    /* By cell. A coin never leaves its cell, so only those under the player need a look. */
    uint16_t *coin_numbers;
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
    return (struct cells){round_down(box.left), round_down(box.top), -round_down(-box.right) - 1,
                          -round_down(-box.bottom) - 1};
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

#endif
