/* The families of gardens in which water decides the route; see drafts.h. */
#include "games/shade/drafts.h"
#include "games/shade/garden.h"
#include "games/shade/plots.h"

/* The width of a causeway, which its cloud fills. */
enum { CAUSEWAY_ROWS = 6 };

/* The pens for a way over water, and for the path along its middle. */
static const struct extent lane = {LANE_COLUMNS, LANE_ROWS}, thin = {1, 1};

/* Shrinks a plot to an island, and moves it at random within the plot. */
static struct patch island_in(struct rng *rng, struct patch plot)
{
    int columns = max_int(plot.size.columns - rng_between(rng, 2, plot.size.columns / 3), 15);
    struct extent size = {columns, min_int(plot.size.rows - 1, rng_between(rng, 9, 12))};
    struct patch corners = {
        plot.corner,
        {max_int(plot.size.columns - size.columns, 0) + 1, plot.size.rows - size.rows + 1}};
    return (struct patch){random_spot(rng, corners), size};
}

/* Builds a pavilion on one shore of an island and plants a hedge on the other, clear of paths. */
static void add_pavilions(struct map_builder *builder, struct rng *rng, struct patch island)
{
    enum { TRIES = 4 };
    int first = rng_between(rng, 0, 1);
    for (int shore = 0; shore < 2; shore++) {
        for (int i = 0; i < TRIES; i++) {
            int columns = rng_between(rng, 6, island.size.columns / 2 + 2);
            struct patch house = patch_at(
                island.corner.column + rng_between(rng, 1, island.size.columns - columns - 1),
                island.corner.row + shore * (island.size.rows - 2), columns, 2);
            if (sketch_count(builder, patch_grown(house, 3, 1), ":") == 0) {
                sketch_box(builder, house, shore == first ? '#' : '%');
                break;
            }
        }
    }
}

/* Draws a line with `pen` from the middle of each island to that of its parent. */
static void join_islands(struct map_builder *builder, const struct plots *plots, struct extent pen,
                         char symbol)
{
    for (int i = 0; i < plots->count; i++)
        sketch_line(builder, patch_middle(plots->all[i].patch),
                    patch_middle(plots->all[plots->all[i].parent].patch), pen, symbol);
}

void draft_islands(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct extent grids[] = {{4, 1}, {3, 2}, {4, 2}};
    struct patch whole = sketch_start(builder, rng, (struct extent){76, 22}, '~');
    struct extent grid = grids[rng_between(rng, difficulty / 3, difficulty > 2 ? 2 : 1)];
    struct plots plots = plots_divide(rng, whole, grid);
    for (int i = 0; i < plots.count; i++) {
        plots.all[i].patch = island_in(rng, plots.all[i].patch);
        sketch_oval(builder, plots.all[i].patch, '.');
    }
    join_islands(builder, &plots, lane, '.');
    join_islands(builder, &plots, thin, ':');
    for (int i = 0; i < plots.count; i++) {
        if (i != plots.start && i != plots.exit)
            add_pavilions(builder, rng, plots.all[i].patch);
    }

    plots_mark(builder, rng, &plots, 3 + difficulty / 2, plots.count > 6);
    if (grid.rows == 1) {
        sketch_marks(builder, rng, plots.all[1].patch, "o");
        sketch_marks(builder, rng, plots.all[2].patch, "o");
    }
    sketch_finish(builder, rng,
                  (struct climate){.theme = "water",
                                   .angle = random_angle(rng),
                                   .period = 18 - 2 * difficulty,
                                   .shadow = 26 - difficulty});
}

/* Adds a pier from the causeway to `end`, where it widens and has a paper. */
static void add_pier(struct map_builder *builder, struct rng *rng, struct spot foot,
                     struct spot end)
{
    sketch_line(builder, end, foot, lane, '.');
    sketch_oval(
        builder,
        patch_around(end, random_extent(rng, (struct extent){10, 4}, (struct extent){15, 5})), '.');
    sketch_line(builder, end, foot, thin, ':');
    map_builder_put(builder, end.column, end.row, 'o');
}

/* Draws a causeway across the garden about row `middle`, with a quay at each end. */
static void add_causeway(struct map_builder *builder, int middle)
{
    map_builder_fill(builder, 0, middle - CAUSEWAY_ROWS / 2, builder->columns, CAUSEWAY_ROWS, '.');
    for (int column = 5; column < builder->columns; column += builder->columns - 10)
        sketch_oval(builder, patch_around((struct spot){column, middle}, (struct extent){14, 10}),
                    '.');
}

/* Puts a cloud on a causeway, with the middle of its left edge at `left`. */
static void add_ferry(struct map_builder *builder, struct spot left, int difficulty, char symbol)
{
    sketch_rounded(
        builder,
        patch_at(left.column, left.row - CAUSEWAY_ROWS / 2, 24 - 2 * difficulty, CAUSEWAY_ROWS),
        symbol);
}

/* Draws one causeway from the start to the exit, with piers on one side or on both. */
static void add_single_crossing(struct map_builder *builder, struct rng *rng, int difficulty)
{
    bool one_sided = rng_chance(rng, 25);
    int middle = one_sided ? 4 : rng_between(rng, 9, builder->rows - 9);
    int piers = (one_sided ? 3 : 4) + difficulty / 3;
    for (int i = 0; i < piers; i++) {
        int column = 19 + (builder->columns - 36) * i / (piers - 1) + rng_between(rng, -2, 2);
        int length = rng_between(rng, 6, 9 + difficulty);
        int row =
            clamp_int(one_sided || i % 2 ? middle + length : middle - length, 2, builder->rows - 2);
        add_pier(builder, rng, (struct spot){column, middle},
                 (struct spot){column + (one_sided ? 0 : rng_between(rng, -6, 6)), row});
    }
    add_causeway(builder, middle);
    add_ferry(builder, (struct spot){8, middle}, difficulty, '>');
    map_builder_put(builder, 5, middle, '@');
    map_builder_put(builder, builder->columns - 5, middle, 'E');
}

/* Draws a causeway along each shore of a lake, with one bridge and some piers between them. */
static void add_double_crossing(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int out = CAUSEWAY_ROWS / 2;
    int back = builder->rows - out;
    int places = rng_chance(rng, 50) ? 4 : 5;
    int bridge = rng_between(rng, 1, places - 1);
    bool returns = bridge == places - 1 || rng_chance(rng, 40);
    for (int i = 0; i < places; i++) {
        int column = 17 + (builder->columns - 24) * i / (places - 1) + rng_between(rng, -1, 1);
        bool from_back = rng_chance(rng, 50);
        if (i == bridge) {
            sketch_line(builder, (struct spot){column, out}, (struct spot){column, back}, lane,
                        '.');
            map_builder_put(builder, column, builder->rows / 2, 'A');
        } else {
            add_pier(builder, rng, (struct spot){column, from_back ? back : out},
                     (struct spot){column, builder->rows / 2 + (from_back ? 2 : -2)});
        }
    }
    add_causeway(builder, out);
    add_causeway(builder, back);
    add_ferry(builder, (struct spot){8, out}, difficulty, '>');
    int lead = rng_between(rng, 8, builder->columns - 30);
    add_ferry(builder, (struct spot){lead, back}, difficulty, returns ? '<' : '>');
    map_builder_put(builder, 5, out, '@');
    map_builder_put(builder, returns ? 5 : builder->columns - 5, back, 'E');
}

void draft_ferry(struct map_builder *builder, struct rng *rng, int difficulty)
{
    bool is_double = difficulty > 1 && rng_chance(rng, 20 * difficulty);
    sketch_start(builder, rng, (struct extent){72, is_double ? 22 : 19}, '~');
    if (is_double)
        add_double_crossing(builder, rng, difficulty);
    else
        add_single_crossing(builder, rng, difficulty);
    sketch_finish(
        builder, rng,
        (struct climate){.theme = "water", .angle = 90, .shadow = 12, .wind = is_double ? 7 : 4});
}

/* Draws a canal that wanders down the garden, about `column`, with one crossing at row `gap`. */
static void add_canal(struct map_builder *builder, struct rng *rng, int column, int gap)
{
    for (int row = 0; row < builder->rows;) {
        int rows = rng_between(rng, 2, 5);
        map_builder_fill(builder, column - rng_between(rng, 1, 2), row, 4, rows, '~');
        row += rows;
    }
    map_builder_fill(builder, column - 2, gap, 5, LANE_ROWS + 1, '.');
}

void draft_crosswinds(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct patch whole = sketch_start(builder, rng, (struct extent){70, 20}, '.');
    int rows = whole.size.rows;
    int walks = difficulty > 3 ? rng_between(rng, 4, 5) : rng_between(rng, 3, 4);
    struct plots plots = plots_divide(rng, whole, (struct extent){walks, 1});
    sketch_marks(builder, rng, patch_at(4, 2, 4, 3), "@");
    for (int i = 0; i < walks; i++) {
        struct patch walk = plots.all[i].patch;
        int inset = rng_chance(rng, 60) ? 0 : rng_between(rng, 2, 5);
        if (i > 0)
            add_canal(builder, rng, walk.corner.column,
                      i % 2 ? rows - LANE_ROWS - 1 - inset : inset);
        struct patch cloud = patch_grown(walk, -max_int(2, (walk.size.columns - 15) / 2), 0);
        cloud.size.rows = rng_between(rng, 6, 7) - difficulty / 4;
        cloud.corner.row = rng_between(rng, 5, rows - cloud.size.rows - 4);
        sketch_rounded(builder, cloud, rng_chance(rng, 50) ? 'v' : '^');
    }
    struct patch last = patch_grown(plots.all[walks - 1].patch, -4, 0);
    sketch_marks(builder, rng,
                 patch_at(last.corner.column, walks % 2 ? rows - 4 : 2, last.size.columns, 3), "E");
    for (int i = 0; i < walks; i++)
        sketch_marks(builder, rng, plots.all[i].patch, "o");
    if (walks > 3)
        sketch_marks(builder, rng, plots.all[2].patch, "A");
    sketch_finish(
        builder, rng,
        (struct climate){.theme = "water", .angle = 90, .shadow = 12, .wind = 5 + difficulty});
}

/* Draws a square moat or a round one, with a walk outside it, and returns the island inside. */
static struct patch add_moat(struct map_builder *builder, struct rng *rng, struct patch whole)
{
    struct patch moat = patch_grown(whole, -rng_between(rng, 9, 12), -LANE_ROWS);
    struct patch island = patch_grown(moat, -rng_between(rng, 3, 10), -1);
    if (rng_chance(rng, 35)) {
        sketch_rounded(builder, moat, '~');
        sketch_rounded(builder, island, '.');
        return island;
    }
    if (rng_chance(rng, 60)) {
        sketch_box(builder, whole, '~');
        sketch_oval(builder, patch_grown(whole, 2, 2), '.');
    }
    sketch_oval(builder, moat, '~');
    sketch_oval(builder, island, '.');
    return island;
}

/*
 * Puts a dam across the walk round a moat, on the left or at the top. The start is on one side of
 * it and the bridge on the other, so the way in goes all round, clockwise. Returns the direction
 * of the start from the middle, in degrees.
 */
static int add_dam(struct map_builder *builder, struct rng *rng, struct patch island)
{
    struct spot middle = patch_middle(island);
    if (rng_chance(rng, 45)) {
        map_builder_fill(builder, 0, middle.row - 1, island.corner.column, 2, '~');
        map_builder_fill(builder, middle.column - rng_between(rng, 4, 16), middle.row, LANE_COLUMNS,
                         island.size.rows / 2 + 2, '.');
        sketch_marks(builder, rng, patch_at(4, 3, 10, 5), "@");
        return 180;
    }
    int dam = middle.column - rng_between(rng, 0, 10);
    map_builder_fill(builder, dam, 0, 4, island.corner.row, '~');
    map_builder_fill(builder, 6, middle.row - LANE_ROWS / 2, middle.column - 6, LANE_ROWS, '.');
    sketch_marks(builder, rng, patch_at(dam + 7, 2, 6, 1), "@");
    return 270;
}

void draft_moats(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct patch whole = sketch_start(builder, rng, (struct extent){64, 22}, '.');
    struct patch island = add_moat(builder, rng, whole);
    int angle = add_dam(builder, rng, island);
    struct spot tower = random_spot(rng, patch_around(patch_middle(island), (struct extent){7, 1}));
    struct extent size = random_extent(rng, (struct extent){10, 4}, (struct extent){13, 4});
    struct patch bottom =
        patch_at(12, whole.size.rows - LANE_ROWS, whole.size.columns - 24, LANE_ROWS);
    sketch_building(builder, rng, patch_around(tower, size));
    if (difficulty >= 4) {
        int column = rng_between(rng, 22, 34);
        map_builder_fill(builder, column, whole.size.rows - 2, 4 * difficulty, 1, ':');
        sketch_gardener(builder, rng, bottom);
    }
    sketch_marks(builder, rng, patch_at(tower.column + 10, tower.row - 2, 6, 4), "E");
    sketch_marks(builder, rng, patch_at(whole.size.columns - 8, 6, 5, 10), "A");
    sketch_marks(builder, rng, patch_at(whole.size.columns - 26, 0, 22, LANE_ROWS + 2), "o");
    sketch_marks(builder, rng, bottom, "oo");
    sketch_marks(builder, rng, patch_grown(island, -4, -2), "o");
    sketch_finish(
        builder, rng,
        (struct climate){.theme = rng_chance(rng, 25 * (difficulty - 2)) ? "palace" : "water",
                         .angle = angle,
                         .period = 27 - difficulty,
                         .shadow = 90,
                         .sight = difficulty >= 4 ? 12 : 0,
                         .keeps_turn = true});
}
