/* The families of rooms that need only locks, wax and candles. */
#include <stdlib.h>

#include "base/array.h"
#include "games/key/design.h"
#include "games/key/families.h"

/* Draws a closet whose lock is at `x`, `y`, and that goes up if `side` is -1 or down if 1. */
static void draw_closet(struct floor_plan *plan, int x, int y, int side, int depth)
{
    floor_plan_put(plan, x, y, "L");
    for (int i = 1; i < depth - 1; i++)
        floor_plan_put(plan, x, y + i * side, i == 1 ? "." : ".L+");
    floor_plan_put(plan, x, y + (depth - 1) * side, depth > 2 ? "++." : "+.");
}

static void draw_hall(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    bool is_two_sided = rng_chance(rng, 60);
    int closets = (is_two_sided ? 3 : 4) + rng_between(rng, difficulty > 2, 1);
    struct floor_area hall = {
        .y = 4, .columns = 2 * closets - 1, .rows = rng_between(rng, 2 - is_two_sided, 2)};
    /* The closets are all alike, or grow shallower with their distance from the deepest. */
    int deepest = rng_between(rng, 0, closets - 1);
    int slope = rng_between(rng, 0, 1);
    floor_plan_fill(plan, hall, ".");
    for (int i = 0; i < closets; i++) {
        int depth =
            max_int(2 + (difficulty > 1) + slope - slope * abs(i - deepest), is_two_sided ? 2 : 3);
        draw_closet(plan, 2 * i, hall.y - 1, -1, depth);
        if (is_two_sided)
            draw_closet(plan, 2 * i, hall.y + hall.rows, 1, depth);
    }
    floor_plan_place_exit(plan, rng, hall, 2);
    floor_plan_place_start(plan, rng, hall);
}

static const struct floor_designs hall_designs = {
    .draw = draw_hall,
    .pictures = {"     **    \n"
                 " ##w#w#w###\n"
                 " ##L#L#L###\n"
                 " wL@....L.#\n"
                 "*##..@..###\n"
                 " .L....@LLE\n"
                 " ##L#L#?###\n"
                 " ##.#w#w###\n",

                 "    **     \n"
                 " wL@...@.##\n"
                 " ##L#L##@Lw\n"
                 " ##w#.##.##\n"
                 "*#######.L.\n"
                 " ELL....@##\n"
                 " ###L##L###\n"
                 " ###w##.###\n"},
};

void melt_build_hall(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 4,
                              .longest_key = 8,
                              .wanted = {[TALLY_SIDE_LOCKS] = 1, [TALLY_DROPS] = difficulty / 2}};
    design_room(builder, rng, &plan, &hall_designs, difficulty);
}

/* Draws a wing that reaches `length` cells from its door, and `spread` to each side. */
static void draw_wing(struct floor_plan *plan, struct floor_cell door, input_bits direction,
                      int length, int spread)
{
    int across = input_x(direction);
    int down = input_y(direction);
    floor_plan_put(plan, door.x, door.y, "LL.");
    for (int i = 1; i <= length; i++) {
        for (int side = -spread; side <= spread; side++)
            floor_plan_put(plan, door.x + i * across + side * down,
                           door.y + i * down + side * across,
                           i == length && abs(side) == spread ? "++." : ".");
    }
}

static void draw_candle(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    struct floor_area court = {.x = 5, .y = 3, .columns = 3, .rows = 3};
    input_bits missing = 1U << rng_between(rng, 0, 2 + difficulty);
    int spread = rng_between(rng, 1, 2);
    int length = rng_between(rng, 1, 2);
    floor_plan_fill(plan, court, ".");
    floor_plan_put(plan, court.x + 1, court.y + 1, "i");
    for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
        struct floor_cell door = {.x = court.x + 1 + 2 * input_x(direction),
                                  .y = court.y + 1 + 2 * input_y(direction)};
        if (direction != missing)
            draw_wing(plan, door, direction, input_x(direction) ? length : 1,
                      input_x(direction) ? spread : 3 - spread);
    }
    floor_plan_place_exit(plan, rng, WHOLE_FLOOR, 1 + difficulty / 3);
    floor_plan_place_start(plan, rng, WHOLE_FLOOR);
}

static const struct floor_designs candle_designs = {
    .draw = draw_candle,
    .pictures = {"   *   *  \n"
                 " i..@.l..w\n"
                 " ..##?##..\n"
                 " ?###w##l#\n"
                 "*.######.#\n"
                 " #E####+.+\n"
                 " #LL..:..#\n",

                 "   *      \n"
                 " w..#ELL.#\n"
                 " ...####.#\n"
                 " #l###w.L#\n"
                 "*#.###..##\n"
                 " #@.l.@.?w\n"
                 " #?#####.#\n"
                 " #.####i.#\n"},
};

void melt_build_candle(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 5,
                              .longest_key = LONGEST_KEY,
                              .wanted = {[TALLY_BURNS] = 2, [TALLY_DROPS] = (1 + difficulty) / 2}};
    design_room(builder, rng, &plan, &candle_designs, difficulty);
}

static void draw_cellar(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    struct floor_area maze = {
        .y = 2, .columns = 7 + 2 * rng_between(rng, 0, 1), .rows = difficulty > 2 ? 5 : 3};
    int landing = maze.columns - 4;
    floor_plan_draw_maze(plan, rng, maze, (struct maze_parts){".L", "###+LL", "++."});
    floor_plan_fill(plan, (struct floor_area){.columns = maze.columns, .rows = 1}, ".");
    for (int x = 0; x < landing; x += 2)
        floor_plan_put(plan, x, 1, x == 0 ? ".L" : "#.L");
    floor_plan_put(plan, rng_between(rng, 0, landing - 1), 0, "@");
    floor_plan_put(plan, landing, 0, "L");
    floor_plan_put(plan, landing + 1, 1, "##L");
    floor_plan_draw_exit(plan, landing + 2, 0, INPUT_RIGHT, rng_between(rng, 1, 2));
}

static const struct floor_designs cellar_designs = {
    .draw = draw_cellar,
    .pictures = {"       **   \n"
                 " ###@..L.LE#\n"
                 " ###.####?##\n"
                 " w.l.l.w#.w#\n"
                 " ..#.#..l..#\n"
                 "*#?#:####?##\n"
                 " w.l..l.:..w\n"
                 " ###+###+###\n",

                 "  *     * \n"
                 " ####E####\n"
                 " ####L####\n"
                 " w.##L##.w\n"
                 " ..l.@.l..\n"
                 "*.#?#:#?#.\n"
                 " :#w#.#w#:\n"
                 " w.:...:.w\n"},
};

void melt_build_cellar(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {
        .shortest_key = 3, .longest_key = 6, .wanted = {[TALLY_DROPS] = 1 + difficulty / 2}};
    design_room(builder, rng, &plan, &cellar_designs, difficulty);
}

static void draw_ring(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    struct floor_area ring = {.x = 1, .y = 1};
    bool is_double = difficulty > 2 && rng_chance(rng, 70);
    ring.columns = 5 + 2 * rng_between(rng, 0, is_double ? 1 : (1 + difficulty) / 2);
    ring.rows = is_double ? 5 : 3 + 2 * rng_between(rng, 1, 1 + (difficulty > 1));
    struct floor_area last = ring;
    floor_plan_draw_ring(plan, ring, ".LL");
    if (is_double) {
        last.x += ring.columns - 1 - 2 * rng_between(rng, 0, 1);
        last.y += 2 * rng_between(rng, 0, 1);
        last.columns = 5;
        floor_plan_draw_ring(plan, last, ".LL");
    }
    floor_plan_place_exit(plan, rng, last, rng_between(rng, 1, 2));
    floor_plan_place_start(plan, rng, ring);
    floor_plan_add_niches(plan, rng, WHOLE_FLOOR, 2 + difficulty, "#++");
}

static const struct floor_designs ring_designs = {
    .draw = draw_ring,
    .pictures = {"     **     \n"
                 " ##.l.l.####\n"
                 " +..#+#..+##\n"
                 " #l#####l###\n"
                 " @.+###+.LLE\n"
                 "*#.#####.###\n"
                 " +.l#+#l.+##\n"
                 " ##..@..####\n",

                 "  **    ** \n"
                 " .l.l@#+#+#\n"
                 " l#+#l#####\n"
                 " .+##.l.l.+\n"
                 "*.###.###.#\n"
                 " @l.l.#+#l#\n"
                 " #+##l###.+\n"
                 " ELL..l.l.#\n"},
};

void melt_build_ring(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 4,
                              .longest_key = 7,
                              .needs_every_passage = true,
                              .wanted = {[TALLY_LOCKS] = 2 + difficulty, [TALLY_DROPS] = 1}};
    design_room(builder, rng, &plan, &ring_designs, difficulty);
}

/* The most chambers in a row or a column, with one to spare for the end of the block. */
enum { MOST_CHAMBERS = 5 };

/* Draws a chamber with a corner for wax, and doors to the chambers on its left and above it. */
static void draw_chamber(struct floor_plan *plan, struct rng *rng, struct floor_area area,
                         bool has_left, bool has_above)
{
    floor_plan_fill(plan, area, ".");
    int x = area.x + (area.columns - 1) * rng_between(rng, 0, 1);
    floor_plan_put(plan, x, area.y + (area.rows - 1) * rng_between(rng, 0, 1), "++.");
    if (has_left)
        floor_plan_put(plan, area.x - 1, area.y + rng_between(rng, 0, area.rows - 1), "LLL.");
    if (has_above)
        floor_plan_put(plan, area.x + rng_between(rng, 0, area.columns - 1), area.y - 1, "LLL#");
}

static void draw_chambers(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    (void)difficulty;
    /* Each 'o' is a chamber. */
    static const char blocks[][3][MOST_CHAMBERS] = {
        {"ooo", "ooo"},       {"oooo", "oooo"},     {"ooo", "ooo", "ooo"}, {"ooo", "o o", "ooo"},
        {"o", "oo", "ooo"},   {"oo", "ooo", " oo"}, {" oo", "oooo"},       {"ooo", " ooo"},
        {" o", "ooo", "ooo"}, {"oo", "ooo", "oo"},  {"o", "oooo", "oo"}};
    const char(*block)[MOST_CHAMBERS] = blocks[rng_between(rng, 0, (int)COUNT_OF(blocks) - 1)];
    struct floor_area chamber = {.columns = 2, .rows = block[2][0] ? 2 : rng_between(rng, 2, 3)};
    for (int row = 0; row < 3; row++) {
        for (int column = 0; block[row][column]; column++) {
            chamber.x = column * (chamber.columns + 1);
            chamber.y = row * (chamber.rows + 1);
            if (block[row][column] == 'o')
                draw_chamber(plan, rng, chamber, column > 0 && block[row][column - 1] == 'o',
                             row > 0 && block[row - 1][column] == 'o');
        }
    }
    floor_plan_place_exit(plan, rng, WHOLE_FLOOR, 1);
    floor_plan_place_start(plan, rng, WHOLE_FLOOR);
}

static const struct floor_designs chambers_designs = {
    .draw = draw_chambers,
    .pictures = {"      *    \n"
                 " w.l..w.l.w\n"
                 " ..#....#..\n"
                 " #L##?L##L#\n"
                 " @.L....L..\n"
                 " .w#.w..#w.\n"
                 " #?##L###?#\n"
                 " w.L..w#EL.\n"
                 " ..#...####\n",

                 "   *      * \n"
                 " w..L.w#ELL.\n"
                 " ...#..####.\n"
                 " #L##?##w.L.\n"
                 " .@.L..L..#w\n"
                 "*...#..#..##\n"
                 " w..#.w##L##\n"
                 " ##?##L#...w\n"
                 " ##w.l..?...\n"},
};

void melt_build_chambers(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 5,
                              .longest_key = 8,
                              .wanted = {[TALLY_LOCKS] = 4 + difficulty / 2, [TALLY_DROPS] = 2}};
    design_room(builder, rng, &plan, &chambers_designs, difficulty);
}

static void draw_spiral(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    struct floor_area area = {.columns = 7 + 2 * rng_between(rng, 0, difficulty / 2)};
    area.rows = difficulty > 2 && area.columns < 11 ? 7 : 5;
    /* Each side is two cells shorter than the one before it that runs the same way. */
    int lengths[] = {area.columns + 1, area.rows - 1};
    int x = 0;
    int y = 0;
    static const input_bits directions[] = {INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT, INPUT_UP};
    input_bits direction = 0;
    floor_plan_put(plan, x, y, "@");
    for (int side = 0; lengths[side % 2] > 0; side++) {
        direction = directions[side % 4];
        for (int i = side == 0 ? 2 : 0; i < lengths[side % 2]; i++) {
            x += input_x(direction);
            y += input_y(direction);
            floor_plan_put(plan, x, y, (x + y) % 2 ? "...L" : ".");
        }
        lengths[side % 2] -= 2;
    }
    floor_plan_draw_exit(plan, x - input_x(direction), y - input_y(direction), direction, 1);
    floor_plan_add_niches(plan, rng, area, 2 + 2 * difficulty, "#+LL");
}

static const struct floor_designs spiral_designs = {
    .draw = draw_spiral,
    .pictures = {"   *     *  \n"
                 " ##.:..@.:.+\n"
                 " +..######?#\n"
                 " #l##..l..w#\n"
                 " #.#w.#L##.#\n"
                 " #.?..#E##.#\n"
                 "*#.#######:#\n"
                 " +..:...:..+\n",

                 "         *\n"
                 " w..l...w#\n"
                 " ...#.@..#\n"
                 " #l###?#l#\n"
                 " ..#EL.#..\n"
                 " @.?##L?..\n"
                 "*..#w..#..\n"
                 " #l##l##.w\n"
                 " w..:..l..\n"},
};

void melt_build_spiral(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 4,
                              .longest_key = 8,
                              .wanted = {[TALLY_LOCKS] = 1 + difficulty, [TALLY_DROPS] = 1}};
    design_room(builder, rng, &plan, &spiral_designs, difficulty);
}

static void draw_lock_field(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    /* The field is a diamond round a middle cell, or the half or the quarter of a larger one. */
    int cuts = rng_between(rng, 0, 2);
    int radius = 2 * (1 + cuts + (cuts < 2)) - (cuts > 0 && difficulty < 3 ? 2 : 0);
    struct floor_area field = {.columns = cuts > 1 ? radius + 1 : 2 * radius + 1,
                               .rows = cuts > 0 ? radius + 1 : 2 * radius + 1};
    for (int y = 0; y < field.rows; y++) {
        for (int x = 0; x < field.columns; x++) {
            int distance = abs(x - radius) + abs(y - radius);
            if (distance <= radius)
                floor_plan_put(plan, x, y, distance % 2 ? "LLLLLLLL." : x % 2 ? "..+" : ".");
        }
    }
    floor_plan_put(plan, radius, 0, "E");
    floor_plan_put(plan, radius, 1, "L");
    floor_plan_place_start(
        plan, rng,
        (struct floor_area){.y = radius, .columns = field.columns, .rows = field.rows - radius});
}

static const struct floor_designs lock_field_designs = {
    .draw = draw_lock_field,
    .pictures = {"    **    \n"
                 " @L.L.LwL.\n"
                 " L#L#L#L#L\n"
                 " .LwL.L.Lw\n"
                 "*L#L#L#L#L\n"
                 "*wL.LwL.L.\n"
                 " ########L\n"
                 " ########E\n",

                 "    **      \n"
                 " @lw####wl.#\n"
                 " l.l####l.l#\n"
                 " wl.l.Lwl.LE\n"
                 " l.lwl#l.l##\n"
                 "*wl.l.L.lw##\n"
                 " l.l####l.l#\n"
                 " @lw####wl.#\n"},
};

void melt_build_lock_field(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {
        .shortest_key = 4, .longest_key = LONGEST_KEY, .wanted = {[TALLY_LOCKS] = 3 + difficulty}};
    design_room(builder, rng, &plan, &lock_field_designs, difficulty);
}
