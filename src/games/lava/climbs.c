#include "games/lava/climbs.h"

#include "games/lava/course.h"
#include "games/lava/obstacles.h"

/* The height of a step, which is an easy jump. */
enum { STEP_RISE = 3 };

/* Ledges on one side are twice LEDGE_RISE apart, which leaves room for a whole jump. */
enum { LEDGE_RISE = 4, LEDGE_COLUMNS = 6, LEDGE_SHAFT_COLUMNS = 2 * LEDGE_COLUMNS + 2 };

/* Moves the writer to the top of a climb that began at `foot`. */
static void leave_top(struct course_writer *writer, const struct course_writer *foot, int rows,
                      bool turns)
{
    if (turns) {
        writer->column = foot->column;
        *writer = writer_reversed(*writer);
    }
    writer->row -= rows;
}

/* Moves the writer under the shaft that it has just passed, to head on or back from there. */
static void enter_bottom(struct course_writer *writer, const struct course_writer *top, int rows,
                         bool turns)
{
    if (turns)
        *writer = writer_reversed(*writer);
    else
        writer->column = top->column;
    writer->row += rows;
}

/* Adds a shaft that is `rows` high, with its headroom over that. Returns the writer as it was. */
static struct course_writer add_shaft(struct course_writer *writer, int columns, int rows)
{
    struct course_writer at = writer_extend(writer, columns);
    writer_stack(&at, 0, columns, rows + writer->headroom, MAP_EMPTY);
    return at;
}

/* Puts ledges in a shaft from `top` down, with the highest on the far side or the near one. */
static void put_ledges(const struct course_writer *shaft, int top, bool is_far)
{
    for (int height = top; height > 0; height -= LEDGE_RISE, is_far = !is_far) {
        int ahead = is_far ? LEDGE_SHAFT_COLUMNS - LEDGE_COLUMNS : 0;
        writer_row(shaft, ahead, height, LEDGE_COLUMNS, MAP_WALL);
        if (height < LEDGE_RISE)
            writer_stack(shaft, ahead, LEDGE_COLUMNS, height, MAP_WALL);
        else if (height < top)
            writer_put(shaft, ahead + LEDGE_COLUMNS / 2 - is_far, height + 1, 'o');
    }
}

/* Adds steps that go up by `rows` in all, or down if that is negative. */
static void add_steps(struct course_writer *writer, int rows)
{
    int columns = rng_between(writer->rng, 3, 4);
    writer->headroom += STEP_RISE;
    while (rows != 0) {
        int rise = clamp_int(rows, -STEP_RISE, STEP_RISE);
        writer_extend(writer, columns);
        writer->row -= rise;
        rows -= rise;
    }
    writer_extend(writer, columns);
    writer->headroom -= STEP_RISE;
}

void up_by_steps(struct course_writer *writer, int rows, bool turns)
{
    if (turns)
        up_by_ledges(writer, rows, true);
    else
        add_steps(writer, rows);
}

void up_by_ledges(struct course_writer *writer, int rows, bool turns)
{
    struct course_writer foot = add_shaft(writer, LEDGE_SHAFT_COLUMNS, rows);
    put_ledges(&foot, rows, !turns);
    leave_top(writer, &foot, rows, turns);
}

void up_by_spring(struct course_writer *writer, int rows, bool turns)
{
    int height = max_int(rows - SPRING_RISE, 0);
    int columns = height > 0 ? LEDGE_SHAFT_COLUMNS : SPRING_COLUMNS + 1;
    int width = min_int(columns, LEDGE_COLUMNS);
    struct course_writer foot = add_shaft(writer, columns, rows);
    put_ledges(&foot, height, true);
    writer_row(&foot, columns - width, height, width, SPRING);
    writer_put(&foot, columns - width / 2, height + 5, 'o');
    if (turns)
        writer_row(&foot, 0, rows, columns - width - 1, MAP_WALL);
    leave_top(writer, &foot, rows, turns);
}

void up_by_lift(struct course_writer *writer, int rows, bool turns)
{
    struct course_writer foot = add_lift(writer, rows);
    leave_top(writer, &foot, rows, turns);
}

void down_by_steps(struct course_writer *writer, int rows, bool turns)
{
    if (turns)
        down_by_shaft(writer, rows, true);
    else
        add_steps(writer, -rows);
}

void down_by_ledges(struct course_writer *writer, int rows, bool turns)
{
    struct course_writer top = writer_extend(writer, LEDGE_SHAFT_COLUMNS);
    enter_bottom(writer, &top, rows, turns);
    struct course_writer bottom = add_shaft(writer, LEDGE_SHAFT_COLUMNS, rows);
    put_ledges(&bottom, rows, turns);
}

void down_by_shaft(struct course_writer *writer, int rows, bool turns)
{
    struct course_writer top = writer_extend(writer, SHAFT_COLUMNS);
    enter_bottom(writer, &top, rows, turns);
    add_shaft(writer, SHAFT_COLUMNS, rows);
}

void down_by_trapdoor(struct course_writer *writer, int rows, bool turns)
{
    struct course_writer top = *writer;
    down_by_shaft(writer, rows, turns);
    writer_row(&top, 0, 0, SHAFT_COLUMNS, BLOCK);
}
