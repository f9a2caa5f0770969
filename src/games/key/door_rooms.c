/* The families of rooms that need one-way doors. */
#include <stdlib.h>

#include "games/key/design.h"
#include "games/key/families.h"

static void draw_turnstiles(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    /* Streets cross at every `spacing` cells, and each stretch between crossings has an opening. */
    int spacing = rng_between(rng, 2, 3);
    int across = rng_between(rng, 2, spacing == 2 ? 2 + difficulty / 2 : 3);
    int down = spacing == 2 || difficulty > across ? 2 : 1;
    struct floor_area streets = {
        .x = 1, .y = 1, .columns = across * spacing + 1, .rows = down * spacing + 1};
    for (int y = 0; y < streets.rows; y++) {
        for (int x = 0; x < streets.columns; x++) {
            if (x % spacing == 0 || y % spacing == 0)
                floor_plan_put(plan, streets.x + x, streets.y + y,
                               x % spacing + y % spacing == 1 ? "LLLDD." : ".");
        }
    }
    floor_plan_place_exit(plan, rng, streets, 1);
    floor_plan_place_start(plan, rng, streets);
    floor_plan_add_niches(plan, rng, WHOLE_FLOOR, 3 + difficulty, "#+++");
}

static const struct floor_designs turnstiles_designs = {
    .draw = draw_turnstiles,
    .pictures = {"      *   \n"
                 " w.D..wD.w\n"
                 " ..#...#..\n"
                 " #D##L##D#\n"
                 " w.D.@.L..\n"
                 "*..#...#..\n"
                 " @.#w.w#w.\n"
                 " #######L#\n"
                 " ######E.#\n",

                 "   *    *  \n"
                 " ##+#####+#\n"
                 " +@.D..D..#\n"
                 " #D###D##D#\n"
                 "*#.##+.##.+\n"
                 " +..D..D..#\n"
                 " ########L#\n"
                 " ####EL...+\n"},
};

void melt_build_turnstiles(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int size = rng_between(rng, 2, 7);
    struct floor_plan plan = {
        .lock_size = size,
        .shortest_key = size - 1,
        .longest_key = size,
        .wanted = {[TALLY_DOORS] = (1 + difficulty) / 2, [TALLY_LOCKS] = 2 + difficulty / 3}};
    design_room(builder, rng, &plan, &turnstiles_designs, difficulty);
}

static void draw_stairs(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    int rooms = rng_chance(rng, 25 * (difficulty - 1)) ? 4 : 3;
    struct floor_area room = {.y = 1, .columns = 2, .rows = rng_between(rng, 2, 3)};
    room.columns += rooms == 3 && rng_chance(rng, 60);
    int drop = room.rows - 1;
    room.y += drop * rng_between(rng, 0, 2);
    struct floor_area first = room;
    for (int i = 1;; i++) {
        floor_plan_fill(plan, room, ".");
        floor_plan_add_niches(
            plan, rng,
            (struct floor_area){
                .x = room.x, .y = room.y - 1, .columns = room.columns, .rows = room.rows + 2},
            2, "++L#");
        if (i == rooms)
            break;
        bool goes_down = room.y <= drop || (room.y < 5 && rng_chance(rng, 55));
        floor_plan_put(plan, room.x + room.columns, room.y + (goes_down ? drop : 0), ">L");
        room.x += room.columns + 1;
        room.y += goes_down ? drop : -drop;
    }
    floor_plan_place_exit(plan, rng, room, rng_between(rng, 1, 2));
    floor_plan_place_start(plan, rng, first);
}

static const struct floor_designs stairs_designs = {
    .draw = draw_stairs,
    .pictures = {"   *       \n"
                 " @..w#...?w\n"
                 " ....>.l.##\n"
                 " #?#####l##\n"
                 " #.#####v##\n"
                 "*#######.##\n"
                 " .:.<l....+\n"
                 " L##+##?###\n"
                 " LE####.###\n",

                 "      *    \n"
                 " w?.@....?w\n"
                 " ###?###l##\n"
                 " ###.###v##\n"
                 " w?..:....#\n"
                 " ##v###?###\n"
                 "*##.###w###\n"
                 " ##.:..L.+#\n"
                 " #######LE#\n"},
};

void melt_build_stairs(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 2,
                              .longest_key = 7,
                              .wanted = {[TALLY_DOORS] = 1, [TALLY_LOCKS] = 1 + difficulty / 2}};
    design_room(builder, rng, &plan, &stairs_designs, difficulty);
}

static void draw_lanes(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    int lanes = rng_between(rng, 3, 3 + difficulty / 2);
    int doors = rng_between(rng, 2, 3);
    struct floor_area top = {.y = 1, .columns = 2 * lanes - 1, .rows = 1};
    struct floor_area bottom = top;
    bottom.y += doors + 3;
    floor_plan_fill(plan, top, ".");
    floor_plan_fill(plan, bottom, ".");
    int way_back = rng_between(rng, 0, lanes - 1);
    for (int lane = 0; lane < lanes; lane++) {
        bool goes_up = lane == way_back || (abs(lane - way_back) > 1 && rng_chance(rng, 40));
        struct floor_area run = {.x = 2 * lane, .y = top.y + 2, .columns = 1, .rows = doors};
        floor_plan_fill(plan, run, goes_up ? "^" : "v");
        floor_plan_put(plan, run.x, top.y + 1, goes_up ? ".++" : ".LL");
        floor_plan_put(plan, run.x, bottom.y - 1, goes_up ? ".LL" : ".++");
    }
    int locks = rng_between(rng, 1, 2);
    floor_plan_place_exit(plan, rng, rng_chance(rng, 50) ? top : bottom, locks);
    floor_plan_place_start(plan, rng, top);
    floor_plan_add_niches(plan, rng, WHOLE_FLOOR, difficulty - 1, "#+");
}

static const struct floor_designs lanes_designs = {
    .draw = draw_lanes,
    .pictures = {"      *     \n"
                 " +.:>>>w.+##\n"
                 " #.#####.###\n"
                 " #@w<<<l.?w#\n"
                 " #l#####.###\n"
                 " +.l>>>w.+##\n"
                 " #.#####:###\n"
                 " #.w<<<l.LLE\n",

                 "   *   *  \n"
                 " .l>w.w<l.\n"
                 " ^###l###^\n"
                 " ^###v###^\n"
                 " ^###v###^\n"
                 " w.l.@.l..\n"
                 " #?##L####\n"
                 " #w##LE###\n"},
};

void melt_build_lanes(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 3, .longest_key = 8, .wanted = {[TALLY_DOORS] = 5}};
    design_room(builder, rng, &plan, &lanes_designs, difficulty);
}
