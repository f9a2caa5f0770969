#include "games/lava/layouts.h"

#include "games/lava/course.h"
#include "games/lava/shelves.h"

/* Obstacles that fit in a storey, and that the player can cross both ways. */
static const struct obstacle_choice common_obstacles[] = {
    {add_pit, 1}, {add_drip, 2}, {add_sliders, 3}, {add_piston, 3}, {add_pen, 3}, {0}};

/* A course begins with this many of its family's obstacles, in order, to make its idea plain. */
enum { OWN_OBSTACLES_FIRST = 2 };

/* How many obstacles are tried for the room that is left in a storey, before it is left bare. */
enum { TRIES_TO_FIT = 6 };

/* Adds an obstacle, and a landing after it. */
static void add_next(struct course_writer *writer, struct course_parts *parts)
{
    bool is_common =
        parts->count >= OWN_OBSTACLES_FIRST && rng_chance(writer->rng, 10 * writer->difficulty);
    const struct obstacle_choice *choices = is_common ? common_obstacles : parts->obstacles;
    int count = 1;
    while (choices[count].add && choices[count].easiest <= writer->difficulty)
        count++;
    int index = parts->count < OWN_OBSTACLES_FIRST ? parts->count % count
                                                   : rng_between(writer->rng, 0, count - 1);
    parts->count++;
    parts->last = choices[choices[index].add == parts->last ? (index + 1) % count : index].add;
    parts->last(writer);
    add_landing(writer);
}

static int columns_to(const struct course_writer *writer, int column)
{
    return (column - writer->column) * writer->direction;
}

/* Adds obstacles on one level for exactly `columns`. Each is measured before it is built. */
static void add_storey(struct course_writer *writer, struct course_parts *parts, int columns)
{
    int end = writer->column + writer->direction * columns;
    for (int misses = 0; misses < TRIES_TO_FIT;) {
        struct rng rng = *writer->rng;
        struct course_writer measure = *writer;
        struct course_parts measured_parts = *parts;
        measure.builder = NULL;
        measure.rng = &rng;
        add_next(&measure, &measured_parts);
        if (columns_to(&measure, end) >= 0 && measure.row == writer->row) {
            add_next(writer, parts);
        } else {
            *writer->rng = rng;
            parts->count++;
            misses++;
        }
    }
    writer_extend(writer, columns_to(writer, end));
}

/* Returns how many columns of obstacles a course should have in all. */
static int course_length(const struct course_writer *writer)
{
    return 36 + 26 * writer->difficulty + rng_between(writer->rng, 0, 12);
}

/* Adds obstacles until they have taken at least `columns`. */
static void add_run(struct course_writer *writer, struct course_parts *parts, int columns)
{
    int end = writer->column + writer->direction * columns;
    do
        add_next(writer, parts);
    while (columns_to(writer, end) > 0);
}

/* Returns the rows from one storey to the next. */
static int storey_rows(const struct course_parts *parts)
{
    return parts->headroom + MAX_ROUGHNESS + GROUND_ROWS;
}

/* Lets the lava lie deeper, in a course that has no storey under another. */
static void deepen_lava(struct course_writer *writer)
{
    writer->lava_depth = rng_between(writer->rng, 1, 6);
}

/* Adds a coin for which the player must turn back, so that running one way is not enough. */
static void add_detour(struct course_writer *writer)
{
    int headroom = writer->headroom;
    writer->headroom = max_int(headroom, SPRING_HEADROOM);
    (writer->theme == THEME_CAVE ? add_spring_shelf : add_lookout)(writer);
    writer_extend(writer, 4);
    add_landing(writer);
    writer->headroom = headroom;
}

/* Adds `count` terraces, each reached by `way` and with an obstacle on it. */
static void add_terraces(struct course_writer *writer, struct course_parts *parts, climb *way,
                         int count)
{
    for (; count > 0; count--) {
        way(writer, way == up_by_spring ? SPRING_RISE : rng_between(writer->rng, 9, 12), false);
        add_landing(writer);
        add_next(writer, parts);
    }
}

/* Adds `count` storeys, each reached by `way` from the end of the last. */
static void add_storeys(struct course_writer *writer, struct course_parts *parts, climb *way,
                        int count)
{
    int columns = course_length(writer) / (count + 1);
    add_run(writer, parts, columns - 10);
    for (; count > 0; count--) {
        way(writer, storey_rows(parts), true);
        add_landing(writer);
        add_run(writer, parts, rng_between(writer->rng, columns - 20, columns));
    }
}

void lay_out_plain(struct course_writer *writer, struct course_parts *parts)
{
    deepen_lava(writer);
    struct course_writer behind = writer_reversed(*writer);
    add_detour(&behind);
    add_start(writer);
    for (int end = writer->column + course_length(writer) * 3 / 5; writer->column < end;) {
        add_next(writer, parts);
        int drop = rng_between(writer->rng, -2, 2);
        writer->row += drop;
        writer_extend(writer, 4 + max_int(drop, 0));
    }
}

void lay_out_wings(struct course_writer *writer, struct course_parts *parts)
{
    climb *way = rng_chance(writer->rng, 50) ? up_by_steps : down_by_steps;
    int rows = 3 * rng_between(writer->rng, 2, 4);
    int length = course_length(writer);
    deepen_lava(writer);
    struct course_writer behind = writer_reversed(*writer);
    add_start(writer);
    way(&behind, rows, false);
    add_landing(&behind);
    add_next(&behind, parts);
    way(writer, rows, false);
    add_landing(writer);
    add_run(writer, parts, length / 3);
}

/* Adds terraces that are reached by `first`, then a detour, then terraces reached by `second`. */
static void add_two_slopes(struct course_writer *writer, struct course_parts *parts, climb *first,
                           climb *second)
{
    int count = 2 + (writer->difficulty - 1) / 2;
    int before = rng_between(writer->rng, count / 2, (count + 1) / 2);
    deepen_lava(writer);
    writer->column = 1; /* nothing lies behind the start, and the way is long */
    add_start(writer);
    if (writer->difficulty >= 4 || first == down_by_shaft) /* shafts add nothing to the length */
        add_next(writer, parts);
    add_terraces(writer, parts, first, before);
    add_detour(writer);
    add_terraces(writer, parts, second, count - before);
}

void lay_out_ascent(struct course_writer *writer, struct course_parts *parts)
{
    add_two_slopes(writer, parts, parts->up, parts->up);
}

void lay_out_slope(struct course_writer *writer, struct course_parts *parts)
{
    add_two_slopes(writer, parts, parts->down, parts->down);
}

void lay_out_hill(struct course_writer *writer, struct course_parts *parts)
{
    add_two_slopes(writer, parts, parts->up, parts->down);
}

void lay_out_valley(struct course_writer *writer, struct course_parts *parts)
{
    add_two_slopes(writer, parts, parts->down, parts->up);
}

void lay_out_storeys_up(struct course_writer *writer, struct course_parts *parts)
{
    writer->headroom = parts->headroom;
    writer->row += storey_rows(parts);
    add_start(writer);
    add_storeys(writer, parts, parts->up, 2);
}

void lay_out_storeys_down(struct course_writer *writer, struct course_parts *parts)
{
    writer->headroom = parts->headroom;
    writer->row -= storey_rows(parts);
    add_start(writer);
    add_storeys(writer, parts, parts->down,
                rng_between(writer->rng, 2, 3) + writer->difficulty / 4);
}

void lay_out_back_over(struct course_writer *writer, struct course_parts *parts)
{
    struct course_parts low_parts = {.obstacles = common_obstacles, .headroom = STOREY_HEADROOM};
    int columns = course_length(writer) / 2;
    add_start(writer);
    writer->headroom = writer->headroom == OPEN_SKY ? OPEN_SKY : low_parts.headroom;
    add_storey(writer, &low_parts, columns);
    parts->up(writer, storey_rows(&low_parts), true);
    writer->headroom = max_int(writer->headroom, parts->headroom);
    add_landing(writer);
    add_run(writer, parts, columns - 20);
}

void lay_out_skyway(struct course_writer *writer, struct course_parts *parts)
{
    /* The solver takes the nearest coin next, so the shelves are well above the ground's coins. */
    enum { SKYWAY_RISE = 20 };
    writer->headroom = OPEN_SKY;
    deepen_lava(writer);
    add_start(writer);
    int home = writer->column;
    add_run(writer, parts, course_length(writer) / 3);
    up_by_ledges(writer, SKYWAY_RISE, true);
    add_shelves_in_the_air(writer, columns_to(writer, home));
}

void lay_out_back_under(struct course_writer *writer, struct course_parts *parts)
{
    int columns = course_length(writer) / 2;
    add_start(writer);
    add_run(writer, parts, columns - 10);
    writer->headroom = parts->headroom;
    parts->down(writer, storey_rows(parts), true);
    deepen_lava(writer);
    add_landing(writer);
    add_run(writer, parts, columns - 10);
}

void lay_out_spiral(struct course_writer *writer, struct course_parts *parts)
{
    int columns = course_length(writer) / 3 + 8;
    writer->headroom = parts->headroom;
    add_start(writer);
    add_storey(writer, parts, columns);
    int shaft = writer->column;
    /* A lift would take too long over two storeys. */
    (parts->up == up_by_spring ? up_by_spring : up_by_ledges)(writer, 2 * storey_rows(parts), true);
    add_landing(writer);
    add_storey(writer, parts, columns);
    down_by_shaft(writer, storey_rows(parts), true);
    add_landing(writer);
    add_storey(writer, parts, columns_to(writer, shaft) - GROUND_ROWS);
}

void lay_out_chimneys(struct course_writer *writer, struct course_parts *parts)
{
    writer->headroom = parts->headroom;
    add_start(writer);
    for (int left = 2; left > 0; left--) {
        up_by_ledges(writer, 4 * rng_between(writer->rng, 4, 5 + writer->difficulty / 3), false);
        add_landing(writer);
        add_run(writer, parts, 8 * (writer->difficulty - 1));
    }
}

void lay_out_towers(struct course_writer *writer, struct course_parts *parts)
{
    writer->headroom = OPEN_SKY;
    add_start(writer);
    for (int left = 1 + writer->difficulty / 3; left > 0; left--) {
        int rows = 4 * rng_between(writer->rng, 4, 7 - writer->difficulty / 3);
        up_by_ledges(writer, rows, false);
        add_landing(writer);
        down_by_ledges(writer, rows, false);
        add_landing(writer);
        add_run(writer, parts, 8 * (writer->difficulty - 2));
    }
}

void lay_out_gantries(struct course_writer *writer, struct course_parts *parts)
{
    add_start(writer);
    add_run(writer, parts, 6 * writer->difficulty);
    add_gantries(writer);
}

void lay_out_cellars(struct course_writer *writer, struct course_parts *parts)
{
    writer->headroom = parts->headroom;
    add_start(writer);
    for (int i = 0; i < 2 + writer->difficulty / 4; i++) {
        struct course_writer behind = writer_reversed(*writer);
        down_by_trapdoor(writer, rng_between(writer->rng, 7, 14), false);
        /* A low passage leaves a wall over it, which makes the room above a dead end. */
        writer->headroom = behind.headroom = 3;
        behind.row = writer->row;
        behind.since_flag = 0;
        if (i == 0)
            add_landing(&behind);
        add_landing(writer);
        writer->headroom = parts->headroom;
        writer_extend(writer, 4);
        add_next(writer, parts);
        up_by_spring(writer, SPRING_RISE, false);
        add_landing(writer);
        if (rng_chance(writer->rng, 20 * writer->difficulty))
            add_next(writer, parts);
    }
}

void lay_out_vaults(struct course_writer *writer, struct course_parts *parts)
{
    writer->headroom = parts->headroom;
    add_start(writer);
    for (int left = 2 + writer->difficulty / 2; left > 0; left--) {
        parts->down(writer, storey_rows(parts) + rng_between(writer->rng, 0, 3), false);
        struct course_writer behind = writer_reversed(*writer);
        behind.since_flag = 0;
        add_landing(&behind);
        add_landing(writer);
        add_next(writer, parts);
    }
}

void lay_out_well(struct course_writer *writer, struct course_parts *parts)
{
    enum { WELL_COLUMNS = 10 };
    /* In turn, a well is deep and bare, or shallow with an obstacle in each gallery. */
    bool is_deep = writer->builder->turn % 2;
    int galleries = is_deep ? rng_between(writer->rng, 7, 8) : 3 + writer->difficulty / 2;
    writer->headroom = parts->headroom;
    writer->row += 2 * SPRING_RISE;
    struct course_writer shaft = writer_extend(writer, WELL_COLUMNS);
    writer_stack(&shaft, 0, WELL_COLUMNS, (galleries - 1) * SPRING_RISE + writer->headroom,
                 MAP_EMPTY);
    writer_row(&shaft, SPRING_COLUMNS + 2, 0, WELL_COLUMNS - SPRING_COLUMNS - 2, '+');
    for (int i = 0; i < galleries; i++) {
        bool is_top = i == galleries - 1;
        struct course_writer gallery = i % 2 ? *writer : writer_reversed(shaft);
        gallery.row -= i * SPRING_RISE;
        writer_row(&gallery, -SPRING_COLUMNS, 0, SPRING_COLUMNS, is_top ? MAP_WALL : SPRING);
        writer_row(&gallery, 1 - SPRING_COLUMNS, -1, SPRING_COLUMNS, MAP_WALL);
        gallery.since_flag = i % 3 == 2 ? FLAG_SPACING : 0;
        if (i == 0) {
            writer_extend(&gallery, rng_between(writer->rng, 2, 12));
            add_start(&gallery);
            continue;
        }
        if (is_top && !is_deep)
            gallery.headroom = OPEN_SKY;
        add_landing(&gallery);
        if (is_deep && (!is_top || writer->difficulty < USUAL_DIFFICULTY))
            continue;
        /* An obstacle that is crossed twice is easier. Each is beyond the reach of a bounce. */
        gallery.difficulty = is_top ? writer->difficulty : writer->difficulty / 2;
        writer_extend(&gallery, 4);
        add_run(&gallery, parts, is_top ? 8 * writer->difficulty : 0);
    }
}

void lay_out_pyramid(struct course_writer *writer, struct course_parts *parts)
{
    int rows = 3 * rng_between(writer->rng, 5, 7);
    writer->headroom = OPEN_SKY;
    add_start(writer);
    int foot = writer->column;
    up_by_steps(writer, rows / 2, false);
    add_landing(writer);
    up_by_steps(writer, rows - rows / 2, false);
    add_landing(writer);
    int half_width = writer->column - foot;
    struct course_writer inside = *writer;
    writer_extend(writer, 8);
    down_by_steps(writer, rows, false);

    inside.headroom = parts->headroom;
    parts->down(&inside, rows + 7, true);
    add_landing(&inside);
    add_storey(&inside, parts, half_width - 20);
    if (writer->difficulty >= 2) {
        down_by_shaft(&inside, storey_rows(parts), true);
        add_landing(&inside);
        add_run(&inside, parts, 14 * writer->difficulty);
    }
}

void lay_out_tomb(struct course_writer *writer, struct course_parts *parts)
{
    int dais = 3 * rng_between(writer->rng, 2, 3);
    writer->headroom = OPEN_SKY;
    struct course_writer behind = writer_reversed(*writer);
    add_detour(&behind);
    add_start(writer);
    struct course_writer surface = *writer;
    writer->headroom = parts->headroom;
    parts->down(writer, storey_rows(parts) + 3, false);
    writer_stack(&surface, 0, SHAFT_COLUMNS, OPEN_SKY, MAP_EMPTY);
    surface.column += SHAFT_COLUMNS;
    add_landing(writer);
    /* The roof stays level while the floor falls, which makes one great chamber. */
    for (; dais > 0; dais -= 3) {
        writer->row += 3;
        writer->headroom += 3;
        writer_extend(writer, 4);
    }
    deepen_lava(writer);
    add_landing(writer);
    add_run(writer, parts, 10 + 14 * writer->difficulty);
    writer_extend(&surface, columns_to(&surface, writer->column));
}
