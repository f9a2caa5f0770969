#include "games/lava/obstacles.h"

#include "games/lava/course.h"

void add_start(struct course_writer *writer)
{
    struct course_writer at = writer_extend(writer, rng_between(writer->rng, 8, 11));
    writer_put(&at, 2, 1, '@');
}

void add_landing(struct course_writer *writer)
{
    int columns = rng_between(writer->rng, 7, 9) - writer->difficulty / 2;
    struct course_writer at = writer_extend(writer, columns);
    writer_put(&at, columns - 3, 1, 'o');
    if (writer->since_flag >= FLAG_SPACING) {
        writer_put(&at, columns - 4, 1, FLAG);
        writer->since_flag = 0;
    }
}

struct course_writer add_lake(struct course_writer *writer, int columns)
{
    struct course_writer at = writer_extend(writer, columns);
    for (int depth = 0; depth <= writer->lava_depth; depth++)
        writer_row(&at, 0, -depth, columns, depth < writer->lava_depth ? MAP_EMPTY : '+');
    return at;
}

struct course_writer add_lift(struct course_writer *writer, int rows)
{
    struct course_writer at = writer_extend(writer, LIFT_COLUMNS);
    writer_stack(&at, 0, LIFT_COLUMNS, rows + writer->headroom, MAP_EMPTY);
    writer_row(&at, 0, 0, LIFT_COLUMNS, LIFT);
    writer_row(&at, 0, rows + 1, LIFT_COLUMNS, BUFFER);
    writer_put(&at, LIFT_COLUMNS / 2, rows / 2 + 1, 'o');
    return at;
}

void add_pit(struct course_writer *writer)
{
    add_lake(writer, rng_between(writer->rng, 2, 3) + writer->difficulty / 3);
}

void add_piston(struct course_writer *writer)
{
    struct course_writer at = add_lake(writer, 3);
    writer_put(&at, 1, rng_between(writer->rng, 1, STOREY_HEADROOM - 1), '|');
}

void add_sliders(struct course_writer *writer)
{
    int columns = rng_between(writer->rng, 14, 17);
    struct course_writer at = writer_extend(writer, columns);
    /* The posts are wide enough to wait on. */
    writer_row(&at, 0, 1, 2, MAP_WALL);
    writer_row(&at, columns - 2, 1, 2, MAP_WALL);
    writer_put(&at, rng_between(writer->rng, 3, 6), 1, '=');
    if (writer->difficulty >= 4)
        writer_put(&at, rng_between(writer->rng, 8, 11), 1, '=');
    writer_put(&at, columns / 2, 2, 'o');
}

/* Hangs a trough of lava under the ceiling, `ahead` of `at`, with a spout that drips. */
static void put_drip(const struct course_writer *at, int ahead, int columns)
{
    int height = rng_between(at->rng, STOREY_HEADROOM - 2, STOREY_HEADROOM - 1);
    writer_row(at, ahead, STOREY_HEADROOM, columns, MAP_WALL);
    writer_row(at, ahead, STOREY_HEADROOM + 1, columns, MAP_WALL);
    writer_row(at, ahead + 1, STOREY_HEADROOM + 1, columns - 2, '+');
    for (int above = height + 1; above < STOREY_HEADROOM; above++)
        writer_put(at, ahead + 2, above, MAP_WALL);
    writer_put(at, ahead + 2, height, 'v');
}

/* Hangs a drip over the obstacle that begins at `at`, at the two highest difficulties. */
static void add_extra_drip(struct course_writer *writer, const struct course_writer *at, int ahead)
{
    if (!writer->has_drip && rng_chance(at->rng, 50 * (at->difficulty - USUAL_DIFFICULTY))) {
        writer->has_drip = true;
        put_drip(at, ahead - 2, 5);
    }
}

void add_drip(struct course_writer *writer)
{
    if (writer->has_drip) {
        add_piston(writer);
        return;
    }
    writer->has_drip = true;
    int columns = rng_between(writer->rng, 6, 7);
    struct course_writer at = writer_extend(writer, columns);
    put_drip(&at, 0, columns);
}

/* Puts monsters and a coin on ground that is `columns` long. */
static void add_monsters(const struct course_writer *at, int columns)
{
    writer_put(at, columns - 5, 1, 'M');
    if (rng_chance(at->rng, 25 * (at->difficulty - 1)))
        writer_put(at, columns - 9, 1, 'M');
    writer_put(at, columns - 7, 1, 'o');
}

void add_pen(struct course_writer *writer)
{
    int columns = rng_between(writer->rng, 16, 20);
    struct course_writer at = writer_extend(writer, columns);
    writer_stack(&at, 0, 2, 2, MAP_WALL);
    writer_stack(&at, columns - 2, 2, rng_between(writer->rng, 1, 2), MAP_WALL);
    add_monsters(&at, columns);
}

void add_hollow(struct course_writer *writer)
{
    int columns = rng_between(writer->rng, 16, 21);
    int perch = rng_between(writer->rng, 4, 6);
    writer->row += 3;
    writer->headroom += 3;
    struct course_writer at = writer_extend(writer, columns);
    writer->headroom -= 3;
    writer->row -= rng_between(writer->rng, 2, 3);
    writer_row(&at, 3, 4, perch, MAP_WALL);
    writer_put(&at, 1 + perch, 5, 'o');
    add_monsters(&at, columns + 2);
}

void add_bridge(struct course_writer *writer)
{
    int columns = rng_between(writer->rng, 9, 13) + writer->difficulty;
    struct course_writer at = add_lake(writer, columns);
    writer_row(&at, 0, 0, columns, BLOCK);
    writer_put(&at, columns / 2, 1, 'o');
    add_extra_drip(writer, &at, columns / 2 - 2);
}

void add_lookout(struct course_writer *writer)
{
    int shelf = rng_between(writer->rng, 5, 7);
    int mound = rng_between(writer->rng, 4, 6);
    struct course_writer at = writer_extend(writer, shelf + 3 + mound);
    writer_row(&at, 0, 6, shelf, MAP_WALL);
    writer_put(&at, shelf - 3, 7, 'o');
    writer_stack(&at, shelf + 2, mound + 1, 1, MAP_WALL);
    writer_stack(&at, shelf + 3, mound, 3, MAP_WALL);
}

/* Returns a height near `height`, from which `remaining` more jumps can come down to the shore. */
static int next_height(const struct course_writer *writer, int height, int remaining)
{
    int highest = min_int(height + 2, 2 * remaining + 1);
    return clamp_int(height + rng_between(writer->rng, -1, 3), 0, highest);
}

void add_pillars(struct course_writer *writer)
{
    int height = 0;
    for (int left = rng_between(writer->rng, 2, 3) + writer->difficulty / 3; left > 0; left--) {
        int gap =
            rng_between(writer->rng, 2 + writer->difficulty / 4, 2 + (writer->difficulty + 1) / 3);
        int width = rng_between(writer->rng, 8, 9) - gap - writer->difficulty / HARDEST;
        struct course_writer at = add_lake(writer, gap + width);
        height = next_height(writer, height, left);
        for (int row = -writer->lava_depth; row <= height; row++)
            writer_row(&at, gap, row, width, MAP_WALL);
        writer_put(&at, gap + width / 2, height + 1, 'o');
        if (width >= 6 && rng_chance(writer->rng, 15 * (writer->difficulty - 1)))
            writer_put(&at, gap / 2, rng_between(writer->rng, 1, 9), '|');
    }
    add_lake(writer, 3);
}

void add_crumbling_spans(struct course_writer *writer)
{
    int height = 0;
    for (int left = rng_between(writer->rng, 2, 3); left > 0; left--) {
        int gap = rng_between(writer->rng, 1, 2) + writer->difficulty / 4;
        int width = rng_between(writer->rng, 8, 10) - writer->difficulty / 2;
        struct course_writer at = add_lake(writer, gap + width);
        height = next_height(writer, height, left);
        writer_row(&at, gap, height, width, BLOCK);
        writer_put(&at, gap + width - 3, height + 1, 'o');
    }
    add_lake(writer, 2);
}

void add_spring_shelf(struct course_writer *writer)
{
    int shelf = rng_between(writer->rng, 6, 8);
    struct course_writer at = writer_extend(writer, shelf + SPRING_COLUMNS + 5);
    writer_row(&at, 0, 7, shelf, MAP_WALL);
    writer_put(&at, shelf - 3, 8, 'o');
    writer_row(&at, shelf + 2, 0, SPRING_COLUMNS, SPRING);
}

void add_stepping_springs(struct course_writer *writer)
{
    struct course_writer shore = writer_extend(writer, SPRING_COLUMNS);
    writer_row(&shore, 0, 0, SPRING_COLUMNS, SPRING);
    for (int left = rng_between(writer->rng, 1, 2) + writer->difficulty / 4; left > 0; left--) {
        int width = rng_between(writer->rng, 6, 7) - writer->difficulty / 4;
        struct course_writer at = add_lake(writer, 11);
        writer_row(&at, 11 - width, 0, width, SPRING);
        for (int depth = 1; depth <= writer->lava_depth; depth++)
            writer_row(&at, 12 - width, -depth, width - 2, MAP_WALL);
        writer_put(&at, 3, 10, 'o');
    }
    add_lake(writer, 4);
    writer_extend(writer, 2);
}

/* Adds a lake with a ferry at its near shore. Returns the writer as it was. */
static struct course_writer add_ferry_lake(struct course_writer *writer, int columns)
{
    struct course_writer at = add_lake(writer, columns);
    writer_row(&at, 0, 0, 8 - writer->difficulty / 3, FERRY);
    return at;
}

void add_ferry(struct course_writer *writer)
{
    int columns = rng_between(writer->rng, 18, 24);
    struct course_writer at = add_ferry_lake(writer, columns);
    writer_put(&at, columns / 2, 2, 'o');
    if (writer->difficulty >= 2)
        writer_put(&at, columns / 2 + 4, rng_between(writer->rng, 4, 5), 'o');
    add_extra_drip(writer, &at, columns / 2 - 1);
}

void add_low_bridges(struct course_writer *writer)
{
    int count = rng_between(writer->rng, 1, 1 + writer->difficulty / 3);
    int spacing = rng_between(writer->rng, 12, 14);
    struct course_writer at = add_ferry_lake(writer, count * spacing + 12);
    for (int i = 1; i <= count; i++) {
        int top = rng_between(writer->rng, 1, 2);
        writer_stack(&at, i * spacing - 1, 3, top, MAP_WALL);
        writer_put(&at, i * spacing, top + 1, 'o');
    }
}

void add_rafts(struct course_writer *writer)
{
    int width = 7 - writer->difficulty / 4;
    int reach = width + rng_between(writer->rng, 6, 9);
    struct course_writer at = add_lake(writer, 2 * reach + 1);
    /* The rafts start as mirror images, so that they always come to the buffer together. */
    writer_row(&at, 0, 0, width, RAFT);
    writer_put(&at, reach, 0, BUFFER);
    writer_row(&at, 2 * reach + 1 - width, 0, width, RAFT);
    writer_put(&at, reach - 3, 2, 'o');
    writer_put(&at, reach + 5, 2, 'o');
}

/*
 * Lowers the writer into an alley whose floor is `depth` below the higher of the roofs beside it.
 * Returns the row of the next roof.
 */
static int enter_alley(struct course_writer *writer, int depth)
{
    int step = rng_between(writer->rng, 2, depth - 3);
    int next_roof = writer->row + (rng_chance(writer->rng, 55) ? -step : step);
    writer->row = min_int(writer->row, next_roof) + depth;
    return next_roof;
}

void add_spring_alley(struct course_writer *writer)
{
    int next_roof = enter_alley(writer, SPRING_RISE);
    int columns = rng_between(writer->rng, 4, 6);
    struct course_writer at = writer_extend(writer, columns);
    writer_row(&at, 0, 0, columns, SPRING);
    writer_put(&at, columns / 2, 2, 'o');
    writer->row = next_roof;
}

void add_lift_alley(struct course_writer *writer)
{
    int depth = rng_between(writer->rng, 9, 11);
    int next_roof = enter_alley(writer, depth);
    add_lift(writer, depth);
    writer->row = next_roof;
}

void add_lava_alley(struct course_writer *writer)
{
    int usual_depth = writer->lava_depth;
    writer->lava_depth = rng_between(writer->rng, 10, 14);
    add_lake(writer, 3 + writer->difficulty / 4);
    writer->lava_depth = usual_depth;
}
