#include "games/lava/course.h"

#include <string.h>

#define MOVERS "=|vM"
#define WOBBLE_PHASE 2.4
#define WOBBLE_SPEED 8.0
#define WOBBLE_HEIGHT 0.07

struct box course_coin(const struct course *course, int column, int row, double time)
{
    int number = course->coin_numbers[map_index(course->map, column, row)];
    double wobble = sine(WOBBLE_PHASE * number + WOBBLE_SPEED * time) * WOBBLE_HEIGHT;
    return box_at((struct vector){column + 0.2, row + 0.1 + wobble}, COIN_SIZE);
}

static struct mover mover_at(const struct map *map, int column, int row)
{
    char symbol = map_at(map, column, row);
    struct mover mover = {symbol, map_index(map, column, row), {column, row}, LAVA_SIZE, {0, 0}};
    switch (symbol) {
    case '=':
        mover.velocity.x = 2;
        break;
    case '|':
        mover.velocity.y = 2;
        break;
    case 'v':
        mover.velocity.y = 3;
        break;
    default:
        mover.start.y--;
        mover.size = MONSTER_SIZE;
        mover.velocity.x = 4;
    }
    return mover;
}

static bool add_actor(struct course *course, int column, int row, struct error *error)
{
    const struct map *map = course->map;
    char symbol = map_at(map, column, row);
    if (symbol == 'o') {
        course->coin_numbers[map_index(map, column, row)] = (uint16_t)course->coin_count++;
    } else if (symbol == '@') {
        course->start = (struct vector){column, row - 0.5};
        if (course_touches(course, box_at(course->start, PLAYER_SIZE), '#'))
            return FAIL(
                error, map_place(map, column, row),
                "the player starts with its head in a wall; expected a free cell above '@'");
    } else if (strchr(MOVERS, symbol)) {
        struct mover mover = mover_at(map, column, row);
        course->movers[course->mover_count++] = mover;
        if (course_touches(course, box_at(mover.start, mover.size), '#'))
            return FAIL(
                error, map_place(map, column, row),
                "the monster starts in a wall; expected free cells above 'M' and to its right");
    }
    return true;
}

bool course_load(struct level *level, struct error *error)
{
    const struct map *map = &level->map;
    struct course *course = level_allocate(level, 1, sizeof *course);
    if (!course)
        return FAIL_MEMORY(error);
    course->map = map;
    course->coin_numbers = level_allocate(level, (size_t)map->columns * (size_t)map->rows,
                                          sizeof *course->coin_numbers);
    course->movers = level_allocate(level, (size_t)map_count(map, MOVERS), sizeof *course->movers);
    if (!course->coin_numbers || !course->movers)
        return FAIL_MEMORY(error);

    level->data = course;
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            if (!add_actor(course, column, row, error))
                return false;
        }
    }
    return true;
}
