#include "games/lava/obstacles.h"

#include "base/array.h"
#include "games/lava/course.h"

enum { LIFT_COLUMNS = 5, TRAPDOOR_COLUMNS = 4 };

void add_start(struct trail *trail)
{
    struct trail at = trail_extend(trail, rng_between(trail->rng, 8, 11));
    trail_put(&at, 2, 1, '@');
}

void add_landing(struct trail *trail)
{
    int columns = rng_between(trail->rng, 7, 9) - trail->difficulty / 3;
    struct trail at = trail_extend(trail, columns);
    trail_put(&at, columns - 3, 1, 'o');
    if (trail->since_flag >= FLAG_SPACING) {
        trail_put(&at, columns - 4, 1, FLAG);
        trail->since_flag = 0;
    }
}

/* Adds lava with its surface just below the ground's. Returns the trail as it was. */
static struct trail add_lake(struct trail *trail, int columns)
{
    struct trail at = trail_extend(trail, columns);
    trail_row(&at, 0, 0, columns, MAP_EMPTY);
    trail_row(&at, 0, -1, columns, '+');
    return at;
}

void add_pit(struct trail *trail)
{
    add_lake(trail, rng_between(trail->rng, 2, 3) + trail->difficulty / 3);
}

void add_piston(struct trail *trail)
{
    struct trail at = add_lake(trail, 3);
    trail_put(&at, 1, rng_between(trail->rng, 1, STOREY_HEADROOM - 1), '|');
}

void add_sliders(struct trail *trail)
{
    int columns = rng_between(trail->rng, 12, 15);
    struct trail at = trail_extend(trail, columns);
    trail_put(&at, 0, 1, MAP_WALL);
    trail_put(&at, columns - 1, 1, MAP_WALL);
    trail_put(&at, rng_between(trail->rng, 2, 5), 1, '=');
    if (trail->difficulty >= 4)
        trail_put(&at, rng_between(trail->rng, 7, 10), 1, '=');
    trail_put(&at, columns / 2, 2, 'o');
}

void add_drips(struct trail *trail)
{
    int count = rng_between(trail->rng, 1, 2) + trail->difficulty / 4;
    int spacing = rng_between(trail->rng, 5, 6);
    struct trail at = trail_extend(trail, count * spacing);
    trail_row(&at, 0, STOREY_HEADROOM, count * spacing, MAP_WALL);
    trail_row(&at, 0, STOREY_HEADROOM + 1, count * spacing, MAP_WALL);
    trail_row(&at, 1, STOREY_HEADROOM + 1, count * spacing - 2, '+');
    for (int i = 0; i < count; i++) {
        int height = rng_between(trail->rng, STOREY_HEADROOM - 3, STOREY_HEADROOM - 1);
        for (int above = height + 1; above < STOREY_HEADROOM; above++)
            trail_put(&at, i * spacing + 2, above, MAP_WALL);
        trail_put(&at, i * spacing + 2, height, 'v');
    }
}

/* Puts monsters and a coin on ground that is `columns` long. */
static void add_monsters(const struct trail *at, int columns)
{
    trail_put(at, columns - 5, 1, 'M');
    if (rng_chance(at->rng, 25 * (at->difficulty - 1)))
        trail_put(at, columns - 9, 1, 'M');
    trail_put(at, columns - 7, 1, 'o');
}

void add_pen(struct trail *trail)
{
    int columns = rng_between(trail->rng, 16, 20);
    struct trail at = trail_extend(trail, columns);
    trail_stack(&at, 0, 2, 2, MAP_WALL);
    trail_stack(&at, columns - 2, 2, rng_between(trail->rng, 1, 2), MAP_WALL);
    add_monsters(&at, columns);
}

void add_hollow(struct trail *trail)
{
    int columns = rng_between(trail->rng, 16, 21);
    int perch = rng_between(trail->rng, 4, 6);
    trail->row += 3;
    trail->headroom += 3;
    struct trail at = trail_extend(trail, columns);
    trail->headroom -= 3;
    trail->row -= rng_between(trail->rng, 2, 3);
    trail_row(&at, 3, 4, perch, MAP_WALL);
    trail_put(&at, 1 + perch, 5, 'o');
    add_monsters(&at, columns + 2);
}

void add_bridge(struct trail *trail)
{
    int columns = rng_between(trail->rng, 9, 13) + trail->difficulty;
    struct trail at = add_lake(trail, columns);
    trail_row(&at, 0, 0, columns, BLOCK);
    trail_put(&at, columns / 2, 1, 'o');
}

void add_lookout(struct trail *trail)
{
    int shelf = rng_between(trail->rng, 5, 7);
    int mound = rng_between(trail->rng, 4, 6);
    struct trail at = trail_extend(trail, shelf + 3 + mound);
    trail_row(&at, 0, 6, shelf, MAP_WALL);
    trail_put(&at, shelf - 3, 7, 'o');
    trail_stack(&at, shelf + 2, mound + 1, 1, MAP_WALL);
    trail_stack(&at, shelf + 3, mound, 3, MAP_WALL);
}

/* Returns a height near `height`, from which `remaining` more jumps can come down to the shore. */
static int next_height(const struct trail *trail, int height, int remaining)
{
    int highest = min_int(height + 2, 2 * remaining + 1);
    return clamp_int(height + rng_between(trail->rng, -1, 3), 0, highest);
}

void add_pillars(struct trail *trail)
{
    int height = 0;
    for (int left = rng_between(trail->rng, 2, 3) + trail->difficulty / 3; left > 0; left--) {
        int gap =
            rng_between(trail->rng, 2 + trail->difficulty / 4, 2 + (trail->difficulty + 1) / 3);
        int width = rng_between(trail->rng, 8, 9) - gap;
        struct trail at = add_lake(trail, gap + width);
        height = next_height(trail, height, left);
        for (int row = -1; row <= height; row++)
            trail_row(&at, gap, row, width, MAP_WALL);
        trail_put(&at, gap + width / 2, height + 1, 'o');
        if (width >= 6 && rng_chance(trail->rng, 15 * (trail->difficulty - 1)))
            trail_put(&at, gap / 2, rng_between(trail->rng, 1, 9), '|');
    }
    add_lake(trail, 3);
}

void add_crumbling_spans(struct trail *trail)
{
    int height = 0;
    for (int left = rng_between(trail->rng, 2, 3); left > 0; left--) {
        int gap = rng_between(trail->rng, 1, 2) + trail->difficulty / 4;
        int width = rng_between(trail->rng, 7, 10);
        struct trail at = add_lake(trail, gap + width);
        height = next_height(trail, height, left);
        trail_row(&at, gap, height, width, BLOCK);
        trail_put(&at, gap + width - 3, height + 1, 'o');
    }
    add_lake(trail, 2);
}

void add_spring_cliff(struct trail *trail)
{
    struct trail at = trail_extend(trail, SPRING_COLUMNS);
    trail_row(&at, 0, 0, SPRING_COLUMNS, SPRING);
    trail_put(&at, 1, 6, 'o');
    trail->row -= rng_between(trail->rng, 6, 7);
    trail_extend(trail, rng_between(trail->rng, 2, 5));
}

void add_spring_shelf(struct trail *trail)
{
    int shelf = rng_between(trail->rng, 6, 8);
    struct trail at = trail_extend(trail, shelf + SPRING_COLUMNS + 5);
    trail_row(&at, 0, 7, shelf, MAP_WALL);
    trail_put(&at, shelf - 3, 8, 'o');
    trail_row(&at, shelf + 2, 0, SPRING_COLUMNS, SPRING);
}

void add_stepping_springs(struct trail *trail)
{
    struct trail shore = trail_extend(trail, SPRING_COLUMNS);
    trail_row(&shore, 0, 0, SPRING_COLUMNS, SPRING);
    for (int left = rng_between(trail->rng, 1, 2) + trail->difficulty / 4; left > 0; left--) {
        int width = rng_between(trail->rng, 6, 7) - trail->difficulty / 4;
        struct trail at = add_lake(trail, 11);
        trail_row(&at, 11 - width, 0, width, SPRING);
        trail_row(&at, 12 - width, -1, width - 2, MAP_WALL);
        trail_put(&at, 3, 10, 'o');
    }
    add_lake(trail, 4);
    trail_extend(trail, 2);
}

void add_trapdoor(struct trail *trail)
{
    static obstacle *const dangers[] = {add_pit, add_bridge, add_drips, add_sliders};
    struct trail door = trail_extend(trail, TRAPDOOR_COLUMNS);
    trail->column = door.column;
    trail->row += rng_between(trail->rng, 6, 10);
    struct trail cellar = trail_extend(trail, TRAPDOOR_COLUMNS);
    trail_stack(&cellar, 0, TRAPDOOR_COLUMNS, cellar.row - door.row, MAP_EMPTY);
    trail_row(&door, 0, 0, TRAPDOOR_COLUMNS, BLOCK);
    trail_put(&cellar, TRAPDOOR_COLUMNS - 1, 1, 'o');
    trail->headroom = 3;
    trail_extend(trail, rng_between(trail->rng, 2, 4));
    trail->headroom = STOREY_HEADROOM;
    trail_extend(trail, 3);
    dangers[rng_between(trail->rng, 0, min_int(trail->difficulty, (int)COUNT_OF(dangers) - 1))](
        trail);
    add_landing(trail);
    trail->headroom = SPRING_HEADROOM;
    add_spring_cliff(trail);
    trail->headroom = door.headroom;
}

/* Adds a lake with a ferry at its near shore. Returns the trail as it was. */
static struct trail add_ferry_lake(struct trail *trail, int columns)
{
    struct trail at = add_lake(trail, columns);
    trail_row(&at, 0, 0, 8 - trail->difficulty / 3, FERRY);
    return at;
}

void add_ferry(struct trail *trail)
{
    int columns = rng_between(trail->rng, 18, 24);
    struct trail at = add_ferry_lake(trail, columns);
    trail_put(&at, columns / 2, 2, 'o');
    if (trail->difficulty >= 2)
        trail_put(&at, columns / 2 + 4, rng_between(trail->rng, 4, 5), 'o');
}

void add_low_bridges(struct trail *trail)
{
    int count = rng_between(trail->rng, 1, 1 + trail->difficulty / 3);
    int spacing = rng_between(trail->rng, 12, 14);
    struct trail at = add_ferry_lake(trail, count * spacing + 12);
    for (int i = 1; i <= count; i++) {
        int top = rng_between(trail->rng, 1, 2);
        trail_stack(&at, i * spacing - 1, 3, top, MAP_WALL);
        trail_put(&at, i * spacing, top + 1, 'o');
    }
}

void add_rafts(struct trail *trail)
{
    int width = 7 - trail->difficulty / 4;
    int reach = width + rng_between(trail->rng, 6, 9);
    struct trail at = add_lake(trail, 2 * reach + 1);
    /* The rafts start as mirror images, so that they always come to the buffer together. */
    int start = at.direction > 0 ? 0 : reach - width;
    trail_row(&at, start, 0, width, RAFT);
    trail_put(&at, reach, 0, BUFFER);
    trail_row(&at, 2 * reach + 1 - width - start, 0, width, RAFT);
    trail_put(&at, reach - 3, 2, 'o');
    trail_put(&at, reach + 5, 2, 'o');
}

/* Adds a lift that rises by `rows`. Returns the trail as it was. */
static struct trail add_lift(struct trail *trail, int rows)
{
    struct trail at = trail_extend(trail, LIFT_COLUMNS);
    trail_stack(&at, 0, LIFT_COLUMNS, rows + STOREY_HEADROOM, MAP_EMPTY);
    trail_row(&at, 0, 0, LIFT_COLUMNS, LIFT);
    trail_row(&at, 0, rows + 1, LIFT_COLUMNS, BUFFER);
    trail_put(&at, LIFT_COLUMNS / 2, rows / 2 + 1, 'o');
    return at;
}

void add_hoist(struct trail *trail)
{
    int rows = rng_between(trail->rng, 7, 10);
    add_lift(trail, rows);
    trail->row -= rows;
}

/* Leads the trail back from the top of a shaft that began at `shaft`. */
static void turn_up(struct trail *trail, struct trail shaft)
{
    shaft.since_flag = trail->since_flag;
    *trail = trail_reversed(shaft);
    trail->row -= STOREY_ROWS;
}

/* Adds a shaft up to the storey above, with steps along its floor. Returns the trail as it was. */
static struct trail add_stepped_shaft(struct trail *trail, int columns)
{
    struct trail at = trail_extend(trail, columns);
    trail_stack(&at, 0, columns, STOREY_ROWS + STOREY_HEADROOM, MAP_EMPTY);
    trail_stack(&at, columns - 7, 7, 3, MAP_WALL);
    trail_stack(&at, columns - 4, 4, 6, MAP_WALL);
    return at;
}

void turn_up_by_ledges(struct trail *trail)
{
    struct trail at = add_stepped_shaft(trail, 11);
    trail_row(&at, 0, 9, 5, MAP_WALL);
    trail_row(&at, 0, 10, 2, MAP_WALL);
    trail_put(&at, 9, 7, 'o');
    turn_up(trail, at);
}

void turn_up_by_spring(struct trail *trail)
{
    struct trail at = add_stepped_shaft(trail, 8);
    trail_row(&at, 4, 6, 4, SPRING);
    trail_put(&at, 5, 9, 'o');
    turn_up(trail, at);
}

void turn_up_by_lift(struct trail *trail)
{
    turn_up(trail, add_lift(trail, STOREY_ROWS));
}

void add_shaft(struct trail *trail, bool turns)
{
    int columns = rng_between(trail->rng, 4, 6);
    struct trail top = trail_extend(trail, columns);
    if (turns)
        *trail = trail_reversed(*trail);
    else
        trail->column = top.column;
    trail->row += STOREY_ROWS;
    struct trail bottom = trail_extend(trail, columns);
    trail_stack(&bottom, 0, columns, STOREY_ROWS, MAP_EMPTY);
}
