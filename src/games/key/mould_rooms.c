/* The families of rooms that need moulds. */
#include "games/key/design.h"
#include "games/key/families.h"

static void draw_mould(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    int rooms = difficulty > 1 ? 3 : 2;
    int mould_wall = rng_between(rng, 1, rooms - 1);
    int x = 1;
    /* Every room covers rows 3 to 5, so the walls between them have space for three things. */
    for (int i = 0; i < rooms; i++) {
        struct floor_area room = {.x = x, .y = rng_between(rng, 2, 3)};
        room.columns = rng_between(rng, 2, 3);
        room.rows = rng_between(rng, 6, 7) - room.y;
        floor_plan_fill(plan, room, ".");
        if (i > 0) {
            int door = rng_chance(rng, 50) ? 3 : 5;
            floor_plan_put(plan, x - 1, door, "L");
            floor_plan_put(plan, x - 1, 8 - door, i == mould_wall ? "U" : "#L+");
        }
        for (int side = -1; side <= 1; side += 2) {
            int closet = x + rng_between(rng, 0, room.columns - 1);
            int y = side < 0 ? room.y - 1 : room.y + room.rows;
            floor_plan_put(plan, closet, y, "#LL");
            floor_plan_put(plan, closet, y + side, "..++i");
        }
        x += room.columns + 1;
    }
    floor_plan_put(plan, 0, rng_between(rng, 3, 5), "@");
    floor_plan_put(plan, x - 1, 4, "L");
    floor_plan_draw_exit(plan, x, 4, INPUT_DOWN, 1);
}

static const struct floor_designs mould_designs = {
    .draw = draw_mould,
    .pictures = {"     *    \n"
                 " w?.@..###\n"
                 " ##....?.#\n"
                 " ###L#U###\n"
                 "*##....###\n"
                 " .?....?w#\n"
                 " ###L#####\n"
                 " #EL.#####\n",

                 "  *       \n"
                 " ##w#ELL##\n"
                 " ##?###.##\n"
                 " w..l...?w\n"
                 " ..##.@.##\n"
                 " .@.U...##\n"
                 " #?###?###\n"
                 " #.###i###\n"},
};

void melt_build_mould(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 3, .longest_key = 7, .wanted = {[TALLY_CASTS] = 1}};
    design_room(builder, rng, &plan, &mould_designs, difficulty);
}

static void draw_two_moulds(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    int length = difficulty == HARDEST ? rng_between(rng, 6, 8) : rng_between(rng, 4, 5);
    int middle = 4;
    floor_plan_fill(plan, (struct floor_area){.y = middle, .columns = length, .rows = 1}, ".");
    floor_plan_put(plan, length / 2, middle, ".L~");
    /* Each mould is in a wing, which has a door at either end. */
    for (int side = -1; side <= 1; side += 2) {
        int left = rng_between(rng, 0, length / 2 - 1);
        int right = rng_between(rng, length / 2 + 1, length - 1);
        int y = middle + 2 * side;
        int mould = rng_between(rng, left + 1, right - 1);
        for (int x = left; x <= right; x++)
            floor_plan_put(plan, x, y, x == left || x == right || x == mould ? "." : "..L");
        floor_plan_put(plan, left, middle + side, ".LD");
        floor_plan_put(plan, right, middle + side, "#LD");
        floor_plan_put(plan, mould, y + side, "U");
        floor_plan_put(plan, rng_chance(rng, 50) ? left : right, y + side, "#+");
    }
    floor_plan_put(plan, 0, middle, "@");
    floor_plan_put(plan, length, middle, "L");
    floor_plan_put(plan, length + 1, middle, ".");
    floor_plan_draw_exit(plan, length + 1, middle + 1, INPUT_DOWN, 2);
}

static const struct floor_designs two_moulds_designs = {
    .draw = draw_two_moulds,
    .pictures = {"     *      \n"
                 " w?.@...l.##\n"
                 " ###U####.?.\n"
                 " #.:...l..##\n"
                 " #D####U####\n"
                 " #.:......?w\n"
                 " #?######L##\n"
                 " #.####ELL##\n",

                 "   *      \n"
                 " ####U##+#\n"
                 " @..l..l.+\n"
                 " .####D###\n"
                 " ?####.?.#\n"
                 " w###U.###\n"
                 "*#####.###\n"
                 " #LLL..l.w\n"
                 " #E#######\n"},
};

void melt_build_two_moulds(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 3, .longest_key = 7, .wanted = {[TALLY_CASTS] = 2}};
    design_room(builder, rng, &plan, &two_moulds_designs, difficulty);
}

static void draw_gallery(struct floor_plan *plan, struct rng *rng, int difficulty)
{
    struct floor_area maze = {.columns = 7 + 2 * rng_between(rng, 0, 1)};
    maze.rows = maze.columns == 7 || difficulty == HARDEST ? 7 : 5;
    floor_plan_draw_maze(plan, rng, maze, (struct maze_parts){"...LL~D", "###LD", ".+"});
    int x = 1 + 2 * rng_between(rng, 1, maze.columns / 2 - 1);
    floor_plan_put(plan, x, 2 * rng_between(rng, 1, maze.rows / 2 - 1), "U");
    floor_plan_put(plan, 0, 2 * rng_between(rng, 0, maze.rows / 2), "@");
    floor_plan_draw_exit(plan, maze.columns, 2 * rng_between(rng, 0, maze.rows / 2), INPUT_RIGHT,
                         2);
}

static const struct floor_designs gallery_designs = {
    .draw = draw_gallery,
    .pictures = {"   *     *  \n"
                 " @..l.U.:..w\n"
                 " ...#.###...\n"
                 " #?##v####l#\n"
                 " #w#.:.~D..#\n"
                 "*###.#######\n"
                 " ELL.D.~.?w#\n",

                 "     *    \n"
                 " w.#~~~#.w\n"
                 " ..l~~~l..\n"
                 " #:#####v#\n"
                 " @..U#+..#\n"
                 "*#?####.##\n"
                 " #w##.?.?w\n"
                 " ######:##\n"
                 " ##ELL..##\n"},
};

void melt_build_gallery(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct floor_plan plan = {.shortest_key = 4,
                              .longest_key = 8,
                              .wanted = {[TALLY_CASTS] = 1, [TALLY_HEAT] = 1, [TALLY_DOORS] = 1}};
    design_room(builder, rng, &plan, &gallery_designs, difficulty);
}
