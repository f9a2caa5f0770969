/* The families of rooms that need hot floor. */
#include "games/key/design.h"
#include "games/key/families.h"

/* Draws one bank of a river: a path that locks divide, with wax in the wall at `wall_x`. */
static void draw_bank(struct floor_plan *plan, int x, int wall_x, int rows)
{
    for (int y = 0; y < rows; y++) {
        floor_plan_put(plan, x, y, y % 2 ? "..L" : ".");
        floor_plan_put(plan, wall_x, y, y % 2 ? NULL : "#++");
    }
}

static void draw_river(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    int rows = difficulty > 2 || rng_chance(rng, 40) ? 7 : 5;
    int width = rng_between(rng, 4, 5);
    int middle = rng_between(rng, 3, width);
    draw_bank(plan, 1, 0, rows);
    draw_bank(plan, width + 2, width + 3, rows);
    for (int y = 0; y < rows; y++) {
        int left = middle - rng_between(rng, 0, 1);
        int right = middle + rng_between(rng, 0, 1);
        for (int x = 2; x < width + 2; x++) {
            const char *shore = x == 2 || x == width + 1 ? ".L#" : "..~";
            floor_plan_put(plan, x, y, x >= left && x <= right ? "~" : y % 2 ? NULL : shore);
        }
        middle = clamp_int(middle + rng_between(rng, -1, 1), 3, width);
    }
    floor_plan_put(plan, 0, 2 * rng_between(rng, 0, rows / 2), "@");
    int locks = rng_between(rng, 1, 2);
    floor_plan_draw_exit(plan, width + 3, 2 * rng_between(rng, 0, rows / 2), INPUT_RIGHT, locks);
}

static const struct floor_designs river_designs = {
    .draw = draw_river,
    .pictures = {"     *    \n"
                 " +@.l..:.+\n"
                 " #.###.#.#\n"
                 " ~~~~~~~~~\n"
                 " ~~~~~~~~~\n"
                 "*#~~#~~~~#\n"
                 " ###w.#.##\n"
                 " ELL.l..?w\n",

                 "    *     \n"
                 " +@..l~~##\n"
                 " #.##~~~.w\n"
                 " #l.~~~#..\n"
                 "*#.~~~##l#\n"
                 " +.~~#w..#\n"
                 " #~~~###L#\n"
                 " ~~~###EL#\n"},
};

void melt_build_river(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {
        .shortest_key = 6,
        .longest_key = LONGEST_KEY,
        .wanted = {[TALLY_HEAT] = 2 + difficulty / 2, [TALLY_LOCKS] = 1 + difficulty / 2}};
    design_room(builder, rng, &plan, &river_designs, difficulty);
}

static void draw_islands(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    struct floor_area lake = {.columns = rng_between(rng, 5, 8)};
    lake.rows = lake.columns > 6 ? 5 : 6;
    int rounding = rng_between(rng, 1, 2);
    for (int y = 0; y < lake.rows; y++) {
        int inset = max_int(rounding - min_int(y, lake.rows - 1 - y), 0);
        floor_plan_fill(
            plan,
            (struct floor_area){.x = inset, .y = y, .columns = lake.columns - 2 * inset, .rows = 1},
            "~");
    }
    /* Each island is in a band of its own, so that none touches another. */
    for (int x = 0; x < lake.columns - 1; x += 3) {
        for (int y = rng_between(rng, 0, 2); y < lake.rows - 1; y += rng_between(rng, 3, 4)) {
            floor_plan_fill(plan, (struct floor_area){.x = x, .y = y, .columns = 2, .rows = 2},
                            ".");
            floor_plan_put(plan, x + rng_between(rng, 0, 1), y, "++.");
        }
    }
    floor_plan_draw_exit(plan, lake.columns, lake.rows / 2, INPUT_RIGHT,
                         rng_between(rng, difficulty, 2));
    floor_plan_place_start(plan, rng, (struct floor_area){.columns = 2, .rows = lake.rows});
}

static const struct floor_designs islands_designs = {
    .draw = draw_islands,
    .pictures = {"    *     \n"
                 " @.~~~w.~#\n"
                 " .w~~~..~#\n"
                 " ~~~w~~l~#\n"
                 "*~~~.~~~~#\n"
                 " w.~~~..l.\n"
                 " ..~~~w##L\n"
                 " #~~~~##EL\n",

                 "   *       \n"
                 " ##~~w.~###\n"
                 " #~~~..~~##\n"
                 " w.~~~~~.l.\n"
                 " @.~w.~~w#L\n"
                 " ~~~..~~~#:\n"
                 " #~~~~~~##L\n"
                 " ##~~~###EL\n"},
};

void melt_build_islands(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 5,
                              .longest_key = LONGEST_KEY,
                              .wanted = {[TALLY_HEAT] = 2, [TALLY_DROPS] = 1}};
    design_room(builder, rng, &plan, &islands_designs, difficulty);
}

static void draw_furnace(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    struct floor_area ring = {.x = 1, .y = 1, .rows = difficulty > 2 ? 7 : 5};
    ring.columns = 7 + 2 * rng_between(rng, 0, 1);
    struct floor_area fire = {.x = 3, .y = 3, .columns = ring.columns - 4, .rows = ring.rows - 4};
    floor_plan_draw_ring(plan, ring, ".L");
    floor_plan_put(plan, 2 * rng_between(rng, 1, ring.columns / 2), 1, ">");
    floor_plan_put(plan, 2 * rng_between(rng, 1, ring.columns / 2), ring.rows, "<");
    floor_plan_fill(plan, fire, "~");
    /* A few random cells of the fire may be pillars or wax, so that no two fires are alike. */
    for (int i = fire.columns * fire.rows / 3; i > 0; i--) {
        int x = fire.x + rng_between(rng, 0, fire.columns - 1);
        floor_plan_put(plan, x, fire.y + rng_between(rng, 0, fire.rows - 1), i == 1 ? "++~" : NULL);
    }
    for (int side = 0; side < 2; side++) {
        floor_plan_put(plan, fire.x + 2 * rng_between(rng, 0, fire.columns / 2),
                       side ? ring.rows - 1 : 2, "LL#");
        floor_plan_put(plan, side ? ring.columns - 1 : 2,
                       fire.y + 2 * rng_between(rng, 0, fire.rows / 2), "LL#");
    }
    floor_plan_put(plan, 0, 1 + 2 * rng_between(rng, 0, ring.rows / 2), "@");
    floor_plan_draw_exit(plan, ring.columns + 1, 1 + 2 * rng_between(rng, 0, ring.rows / 2),
                         INPUT_RIGHT, 1);
    floor_plan_add_niches(
        plan, rng, (struct floor_area){.y = 1, .columns = ring.columns + 2, .rows = ring.rows},
        difficulty, "#++");
}

static const struct floor_designs furnace_designs = {
    .draw = draw_furnace,
    .pictures = {"      *   \n"
                 " w.l~~~.w#\n"
                 " ..#~~~#..\n"
                 " @.##~###v\n"
                 " ..##~##+.\n"
                 " #v##l###L\n"
                 " +.:..?w#.\n"
                 " ######ELL\n",

                 "   *      \n"
                 " +@..>.:.+\n"
                 " #?####.##\n"
                 " #w#~~~l##\n"
                 " ###~~~###\n"
                 " wl.~~~.w#\n"
                 " #.#~~#..#\n"
                 " #v#####?#\n"
                 " #.LLE##.#\n"},
};

void melt_build_furnace(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 8,
                              .longest_key = LONGEST_KEY,
                              .wanted = {[TALLY_HEAT] = 2, [TALLY_DOORS] = 1}};
    design_room(builder, rng, &plan, &furnace_designs, difficulty);
}
