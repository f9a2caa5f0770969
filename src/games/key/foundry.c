/* The families of rooms that have hot floor and one-way doors. */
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

void melt_build_river(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {
        .theme = "foundry",
        .shortest_key = 6,
        .longest_key = LONGEST_KEY,
        .wanted = {[TALLY_HEAT] = 1 + difficulty, [TALLY_LOCKS] = 1 + difficulty / 2}};
    int rows = difficulty > 2 || rng_chance(rng, 40) ? 7 : 5;
    int width = rng_between(rng, 4, 5);
    int middle = rng_between(rng, 3, width);
    draw_bank(&plan, 1, 0, rows);
    draw_bank(&plan, width + 2, width + 3, rows);
    for (int y = 0; y < rows; y++) {
        int left = middle - rng_between(rng, 0, 1);
        int right = middle + rng_between(rng, 0, 1);
        for (int x = 2; x < width + 2; x++) {
            const char *shore = x == 2 || x == width + 1 ? ".L#" : "..~";
            floor_plan_put(&plan, x, y, x >= left && x <= right ? "~" : y % 2 ? NULL : shore);
        }
        middle = min_int(max_int(middle + rng_between(rng, -1, 1), 3), width);
    }
    floor_plan_put(&plan, 0, 2 * rng_between(rng, 0, rows / 2), "@");
    floor_plan_exit(&plan, width + 3, 2 * rng_between(rng, 0, rows / 2), INPUT_RIGHT,
                    rng_between(rng, 1, 2));
    design_room(builder, rng, &plan, difficulty);
}

void melt_build_turnstiles(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int size = rng_between(rng, 2, 7);
    char lock[] = {(char)('0' + size), '\0'};
    char opening[] = {lock[0], lock[0], 'D', 'D', '#', '\0'};
    struct floor_plan plan = {
        .theme = "foundry",
        .shortest_key = size - 1,
        .longest_key = size,
        .wanted = {[TALLY_DOORS] = (1 + difficulty) / 2, [TALLY_LOCKS] = 2 + difficulty / 3}};
    int across = difficulty > 1 ? rng_between(rng, 3, 4) : rng_between(rng, 2, 3);
    int down = difficulty + (across == 3) > 3 ? 3 : 2;
    floor_plan_chambers(&plan, rng, across, down, (struct plan_fittings){opening, opening, "+++."});
    for (int cell = 0; cell < SKETCH_CELLS; cell++) {
        if (plan.choices[cell] && plan.choices[cell][0] == 'L')
            plan.choices[cell] = lock;
    }
    design_room(builder, rng, &plan, difficulty);
}

void melt_build_furnace(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.theme = "foundry",
                              .shortest_key = 8,
                              .longest_key = LONGEST_KEY,
                              .wanted = {[TALLY_HEAT] = 2, [TALLY_DOORS] = 1}};
    struct plan_area ring = {.x = 1, .y = 1, .rows = difficulty > 2 ? 7 : 5};
    ring.columns = 7 + 2 * rng_between(rng, 0, 1);
    struct plan_area fire = {.x = 3, .y = 3, .columns = ring.columns - 4, .rows = ring.rows - 4};
    floor_plan_ring(&plan, ring, ".L");
    floor_plan_put(&plan, 2 * rng_between(rng, 1, ring.columns / 2), 1, ">");
    floor_plan_put(&plan, 2 * rng_between(rng, 1, ring.columns / 2), ring.rows, "<");
    floor_plan_fill(&plan, fire, "~");
    /* A few random cells of the fire may be pillars or wax, so that no two fires are alike. */
    for (int i = fire.columns * fire.rows / 3; i > 0; i--) {
        int x = fire.x + rng_between(rng, 0, fire.columns - 1);
        floor_plan_put(&plan, x, fire.y + rng_between(rng, 0, fire.rows - 1),
                       i == 1 ? "++~" : NULL);
    }
    for (int side = 0; side < 2; side++) {
        floor_plan_put(&plan, fire.x + 2 * rng_between(rng, 0, fire.columns / 2),
                       side ? ring.rows - 1 : 2, "LL#");
        floor_plan_put(&plan, side ? ring.columns - 1 : 2,
                       fire.y + 2 * rng_between(rng, 0, fire.rows / 2), "LL#");
    }
    floor_plan_put(&plan, 0, 1 + 2 * rng_between(rng, 0, ring.rows / 2), "@");
    floor_plan_exit(&plan, ring.columns + 1, 1 + 2 * rng_between(rng, 0, ring.rows / 2),
                    INPUT_RIGHT, 1);
    floor_plan_niches(&plan, rng,
                      (struct plan_area){.y = 1, .columns = ring.columns + 2, .rows = ring.rows},
                      difficulty, "#++");
    design_room(builder, rng, &plan, difficulty);
}
