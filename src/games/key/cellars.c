/* The families of rooms that have only locks, wax and candles. */
#include "games/key/design.h"
#include "games/key/families.h"

/* Draws a closet that opens off the hall at `x`, `y`, and goes up if `side` is -1 or down if 1. */
static void draw_closet(struct floor_plan *plan, struct rng *rng, int x, int y, int side)
{
    int depth = rng_between(rng, 2, 4);
    floor_plan_put(plan, x, y + side, "L");
    for (int i = 2; i < depth; i++)
        floor_plan_put(plan, x, y + i * side, i == 2 ? "..+" : ".L+");
    floor_plan_put(plan, x, y + depth * side, depth == 4 ? "+" : "++.");
}

void melt_build_hall(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 4,
                              .longest_key = 8,
                              .wanted = {[TALLY_SIDE_LOCKS] = 1, [TALLY_DROPS] = difficulty / 2}};
    int length = 6 + difficulty + rng_between(rng, 0, 2);
    int middle = 4;
    floor_plan_fill(&plan, (struct plan_area){.y = middle, .columns = length, .rows = 1}, ".");
    for (int side = -1; side <= 1; side += 2) {
        for (int x = rng_between(rng, 0, 1); x < length - 1; x += rng_chance(rng, 75) ? 2 : 3)
            draw_closet(&plan, rng, x, middle, side);
    }
    floor_plan_put(&plan, rng_between(rng, 3, length - 2), middle, ".L");
    floor_plan_put(&plan, rng_between(rng, 0, 2), middle, "@");
    floor_plan_put(&plan, length, middle, "L");
    floor_plan_put(&plan, length + 1, middle, ".");
    floor_plan_put(&plan, length + 1, middle - 1, difficulty > 1 ? "#+" : NULL);
    floor_plan_exit(&plan, length + 1, middle + 1, INPUT_DOWN, rng_between(rng, difficulty / 2, 1));
    design_room(builder, rng, &plan, difficulty);
}

void melt_build_candle(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 6,
                              .longest_key = LONGEST_KEY,
                              .wanted = {[TALLY_BURNS] = 2 + difficulty / 2}};
    struct plan_area maze = {.columns =
                                 5 + 2 * rng_between(rng, difficulty > 1, 1 + difficulty / 2),
                             .rows = difficulty > 2 ? 7 : 5};
    floor_plan_maze(&plan, rng, maze,
                    (struct plan_fittings){"..L", "###L", difficulty > 1 ? ".+" : "."});
    /* The candle stands in the middle of a small room, where several passages meet. */
    int x = 1 + 2 * rng_between(rng, 0, maze.columns / 2 - 2);
    int y = 1 + 2 * rng_between(rng, 0, maze.rows / 2 - 1);
    floor_plan_fill(&plan, (struct plan_area){.x = x - 1, .y = y - 1, .columns = 3, .rows = 3},
                    ".");
    floor_plan_put(&plan, x, y, "i");
    floor_plan_put(&plan, maze.columns - 1, 2 * rng_between(rng, 0, 1), "@");
    floor_plan_exit(&plan, maze.columns, maze.rows - 1, INPUT_RIGHT, 1);
    design_room(builder, rng, &plan, difficulty);
}

void melt_build_cellar(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {
        .shortest_key = 3, .longest_key = 6, .wanted = {[TALLY_DROPS] = difficulty}};
    struct plan_area maze = {
        .y = 2, .columns = 7 + 2 * rng_between(rng, 0, 1), .rows = difficulty > 2 ? 5 : 3};
    int landing = maze.columns - 4;
    floor_plan_maze(&plan, rng, maze, (struct plan_fittings){".L", "##+L", "+"});
    floor_plan_fill(&plan, (struct plan_area){.columns = maze.columns, .rows = 1}, ".");
    for (int x = 0; x < landing; x += 2)
        floor_plan_put(&plan, x, 1, x == 0 ? ".L" : "#.L");
    floor_plan_put(&plan, rng_between(rng, 0, landing - 1), 0, "@");
    floor_plan_put(&plan, landing, 0, "L");
    floor_plan_put(&plan, landing + 1, 1, "##L");
    floor_plan_exit(&plan, landing + 2, 0, INPUT_RIGHT, rng_between(rng, 1, 2));
    design_room(builder, rng, &plan, difficulty);
}

void melt_build_ring(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 4,
                              .longest_key = 7,
                              .wanted = {[TALLY_LOCKS] = 2 + difficulty, [TALLY_DROPS] = 1}};
    struct plan_area ring = {
        .x = 1, .y = 1, .columns = 5 + 2 * rng_between(rng, 0, difficulty > 1)};
    ring.rows = difficulty > 1 && rng_chance(rng, 50) ? 7 : 5;
    ring.columns += difficulty > 2 ? 2 : 0;
    floor_plan_ring(&plan, ring, ".LL");
    if (ring.columns > 5 && rng_chance(rng, 50)) {
        int x = 3 + 2 * rng_between(rng, 0, ring.columns / 2 - 2);
        for (int y = 2; y < ring.rows; y++)
            floor_plan_put(&plan, x, y, y % 2 ? "." : ".L");
    }
    floor_plan_put(&plan, 0, 1 + 2 * rng_between(rng, 0, ring.rows / 2), "@");
    floor_plan_exit(&plan, ring.columns + 1, 1 + 2 * rng_between(rng, 0, ring.rows / 2),
                    INPUT_RIGHT, rng_between(rng, 1, 2));
    floor_plan_niches(&plan, rng,
                      (struct plan_area){.x = 1, .columns = ring.columns, .rows = ring.rows + 2},
                      2 + difficulty, "#++");
    design_room(builder, rng, &plan, difficulty);
}

void melt_build_chambers(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 5,
                              .longest_key = 8,
                              .wanted = {[TALLY_LOCKS] = 2 + difficulty, [TALLY_DROPS] = 2}};
    int across = rng_between(rng, 3, 4);
    int down = across == 3 || difficulty == HARDEST ? 3 : 2;
    floor_plan_chambers(&plan, rng, across, down, (struct plan_fittings){"L", "LLL#", "+++++..i"});
    /* Few locks would otherwise leave a mere chain of chambers. The hardest rooms have enough. */
    for (int cell = 0; cell < SKETCH_CELLS && difficulty < HARDEST; cell++)
        plan.is_essential[cell] = plan.choices[cell] && plan.choices[cell][0] == '.';
    design_room(builder, rng, &plan, difficulty);
}
