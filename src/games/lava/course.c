#include "games/lava/course.h"

#include <string.h>

/* The symbols of moving lava, monsters and platforms. */
#define MOVER_SYMBOLS "=|vM" PLATFORM_SYMBOLS
#define PLATFORM_SPEED 3.0

/* A coin bobs on a sine wave. Each coin is WOBBLE_PHASE radians ahead of the one before. */
#define WOBBLE_PHASE 2.4
#define WOBBLE_SPEED 8.0
#define WOBBLE_HEIGHT 0.07

struct box course_coin_box(const struct course *course, int column, int row, double time)
{
    int number = course_number_at(course, column, row);
    double wobble = sine(WOBBLE_PHASE * number + WOBBLE_SPEED * time) * WOBBLE_HEIGHT;
    return box_at((struct vector){column + 0.2, row + 0.1 + wobble}, COIN_SIZE);
}

/* Returns the mover that starts in a cell. A platform's `path` is not yet set. */
static struct mover mover_at(const struct map *map, int column, int row)
{
    char symbol = map_at(map, column, row);
    struct mover mover = {.symbol = symbol,
                          .start_cell = map_index(map, column, row),
                          .start = {column, row},
                          .size = LAVA_SIZE};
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
    case RAFT:
    case FERRY:
    case LIFT:
        while (map_at(map, column + (int)mover.size.x, row) == symbol)
            mover.size.x++;
        mover.velocity = symbol != LIFT ? (struct vector){PLATFORM_SPEED, 0}
                                        : (struct vector){0, -PLATFORM_SPEED};
        break;
    default:
        mover.start.y--;
        mover.size = MONSTER_SIZE;
        mover.velocity.x = 4;
    }
    return mover;
}

static bool stops_platform(const struct course *course, struct box box)
{
    return course_is_blocked(course, box) || course_touches(course, box, BUFFER) ||
           course_touches(course, box, '+');
}

/*
 * Returns the last position that a platform can reach from its start: to the left or upward if
 * `sign` is -1, and to the right or downward if it is 1.
 */
static struct vector end_of_path(const struct course *course, const struct mover *platform,
                                 int sign)
{
    struct vector step =
        platform->symbol != LIFT ? (struct vector){sign, 0} : (struct vector){0, sign};
    struct vector place = platform->start;
    while (!stops_platform(course, box_at(vector_add(place, step), platform->size)))
        place = vector_add(place, step);
    return place;
}

static void add_platform(struct course *course, int column, int row)
{
    struct mover platform = mover_at(course->map, column, row);
    struct vector first = end_of_path(course, &platform, -1);
    struct vector last = vector_add(end_of_path(course, &platform, 1), platform.size);
    /* A ferry starts at one end of its path: the left, unless it has no room to go right. */
    if (platform.symbol == FERRY && last.x > platform.start.x + platform.size.x)
        first = platform.start;
    else if (platform.symbol == FERRY)
        platform.velocity.x = -platform.velocity.x;
    platform.path = box_from_sides(first.x, first.y, last.x, last.y);
    course->movers[course->mover_count++] = platform;
    course->platform_count++;
}

/* Adds whatever starts in a cell to the course. Returns false if it has no room. */
static bool add_actor(struct course *course, int column, int row, struct error *error)
{
    const struct map *map = course->map;
    char symbol = map_at(map, column, row);
    if (symbol == 'o') {
        course->coin_cells[course->coin_count] = map_index(map, column, row);
        course->cell_numbers[map_index(map, column, row)] = (uint16_t)course->coin_count++;
    } else if (symbol == '@') {
        course->start = player_position_in(column, row);
        if (course_is_blocked(course, box_at(course->start, PLAYER_SIZE)))
            return FAIL(
                error, map_place(map, column, row),
                _("the player starts with its head in a wall; expected a free cell above '@'"));
    } else if (symbol == BLOCK) {
        course->cell_numbers[map_index(map, column, row)] = (uint16_t)course->block_count++;
    } else if (symbol == FLAG) {
        course->flag_count++;
        if (course_is_blocked(course, box_at(player_position_in(column, row), PLAYER_SIZE)))
            return FAIL(error, map_place(map, column, row),
                        _("the flag has no room for the player; expected a free cell above 'P'"));
    } else if (is_platform(symbol)) {
        /* A run of cells is one platform. */
        if (map_at(map, column - 1, row) != symbol)
            add_platform(course, column, row);
    } else if (strchr(MOVER_SYMBOLS, symbol)) {
        struct mover mover = mover_at(map, column, row);
        course->movers[course->mover_count++] = mover;
        if (course_is_blocked(course, box_at(mover.start, mover.size)))
            return FAIL(
                error, map_place(map, column, row),
                _("the monster starts in a wall; expected free cells above 'M' and to its right"));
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
    course->corner_slide = level->settings[SETTING_CORNER];
    course->cell_numbers = level_allocate(level, (size_t)map->columns * (size_t)map->rows,
                                          sizeof *course->cell_numbers);
    course->movers =
        level_allocate(level, (size_t)map_count(map, MOVER_SYMBOLS), sizeof *course->movers);
    course->coin_cells = level_allocate(level, (size_t)map_count(map, "o"), sizeof(int));
    if (!course->cell_numbers || !course->coin_cells || !course->movers)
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
