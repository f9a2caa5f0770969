/* The families of gardens that are about their gardeners; see drafts.h. */
#include "games/shade/drafts.h"
#include "games/shade/garden.h"
#include "games/shade/plots.h"

static const struct extent thin = {1, 1};

/* Draws a river or a hedge down the garden, which wanders away from the gate at `gate`. */
static void add_barrier(struct map_builder *builder, struct rng *rng, struct spot gate)
{
    bool is_hedge = rng_chance(rng, 25);
    for (int way = -1; way <= 1; way += 2) {
        int width = is_hedge ? 2 : 4;
        int widening = is_hedge ? 0 : rng_between(rng, 0, 1);
        int drift = is_hedge ? 0 : rng_between(rng, -1, 1);
        for (int rows = 0; rows < builder->rows; rows++) {
            int beyond = max_int(rows - 4, 0);
            struct spot at = {gate.column + drift * beyond / 2, gate.row + way * rows};
            sketch_box(builder, patch_around(at, (struct extent){width + widening * beyond, 1}),
                       is_hedge ? '%' : '~');
        }
    }
}

/* Draws a barrier with one gap, which has a tower beside it and a gardener who stands in it. */
static void add_gate(struct map_builder *builder, struct rng *rng, int column)
{
    enum { GAP_ROWS = 5, TOWER_ROWS = 4 };
    int top = rng_between(rng, 1, builder->rows - GAP_ROWS - TOWER_ROWS - 1);
    bool tower_first = rng_chance(rng, 50);
    int gap = tower_first ? top + TOWER_ROWS : top;
    add_barrier(builder, rng, (struct spot){column, top + TOWER_ROWS});
    map_builder_fill(builder, column - 7, tower_first ? top : top + GAP_ROWS,
                     rng_between(rng, 14, 15), TOWER_ROWS, '#');
    map_builder_fill(builder, column - 4, gap, 8, GAP_ROWS, '.');
    map_builder_put(builder, column, gap + GAP_ROWS / 2, 'G');
}

void draft_gates(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int gates = difficulty == HARDEST ? 3 : rng_between(rng, 2, difficulty - 1);
    struct patch whole = sketch_start(builder, rng, (struct extent){56 + 8 * gates, 20}, '.');
    struct plots banks = plots_divide(rng, whole, (struct extent){gates + 1, 1});
    for (int i = 1; i <= gates; i++)
        add_gate(builder, rng, banks.all[i].patch.corner.column);
    sketch_marks(builder, rng, patch_at(4, 0, 3, whole.size.rows), "@");
    sketch_marks(builder, rng, patch_at(whole.size.columns - 7, 0, 3, whole.size.rows), "E");
    for (int i = 0; i <= gates; i++) {
        struct patch bank = patch_grown(banks.all[i].patch, -4, 0);
        sketch_marks(builder, rng, bank, i > 0 && i < gates ? "A" : "");
        sketch_marks(builder, rng, patch_grown(bank, 0, -2), "o");
    }
    sketch_finish(builder, rng,
                  (struct climate){.theme = "palace",
                                   .angle = random_angle(rng),
                                   .period = 15 - difficulty,
                                   .shadow = 40,
                                   .sight = 14});
}

/* Returns the part of a plot that is inside its hedges, which are on its left and top. */
static struct patch inside_hedges(struct patch plot)
{
    int left = plot.corner.column > 0 ? 2 : 0;
    int top = plot.corner.row > 0;
    return patch_at(plot.corner.column + left, plot.corner.row + top, plot.size.columns - left,
                    plot.size.rows - top);
}

/* Clears the inside of a plot and of its parent, and the hedge between them. */
static void clear_lane(struct map_builder *builder, const struct plots *plots, int index)
{
    struct patch a = inside_hedges(plots->all[index].patch);
    struct patch b = inside_hedges(plots->all[plots->all[index].parent].patch);
    int left = min_int(a.corner.column, b.corner.column);
    int top = min_int(a.corner.row, b.corner.row);
    int right = max_int(a.corner.column + a.size.columns, b.corner.column + b.size.columns);
    int bottom = max_int(a.corner.row + a.size.rows, b.corner.row + b.size.rows);
    map_builder_fill(builder, left, top, right - left, bottom - top, '.');
}

void draft_maze(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct extent grids[] = {{4, 3}, {5, 3}, {4, 4}, {6, 3}, {5, 4}};
    struct patch whole = sketch_start(builder, rng, (struct extent){66, 22}, '%');
    struct plots plots = plots_divide(
        rng, whole, grids[rng_between(rng, difficulty - 2, min_int(difficulty - 1, 4))]);
    for (int i = 0; i < plots.count; i++)
        clear_lane(builder, &plots, i);
    /* The gardeners are spread along the route to the exit, and each paces one lane of it. */
    int gardeners = (difficulty + 1) / 2;
    int length = plots.all[plots.exit].depth;
    for (int i = plots.exit; gardeners > 0 && i != plots.start; i = plots.all[i].parent) {
        const struct plot *plot = &plots.all[i];
        if (plot->depth > 1 + (length - 1) * gardeners / ((difficulty + 1) / 2 + 1))
            continue;
        sketch_line(builder, patch_middle(inside_hedges(plot->patch)),
                    patch_middle(inside_hedges(plots.all[plot->parent].patch)), thin, ':');
        sketch_gardener(builder, rng, plot->patch);
        gardeners--;
    }
    plots_mark(builder, rng, &plots, 3 + difficulty / 3, true);
    sketch_finish(builder, rng,
                  (struct climate){.theme = "palace",
                                   .angle = random_angle(rng),
                                   .period = 14,
                                   .shadow = 18,
                                   .pace = 10,
                                   .sight = 13});
}

void draft_orchard(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct patch whole = sketch_start(builder, rng, (struct extent){74, 20}, '.');
    struct extent grid = {rng_between(rng, 2, 3), 2};
    struct plots plots = plots_divide(rng, patch_grown(whole, -8, 0), grid);
    int unwatched = plots.count;
    int gardeners = min_int(difficulty - difficulty / 3, plots.count - 1);
    for (int i = 0; i < plots.count; i++, unwatched--) {
        struct patch plot = plots.all[i].patch;
        struct spot trunk =
            random_spot(rng, patch_around(patch_middle(plot), (struct extent){5, 1}));
        struct extent crown = random_extent(rng, (struct extent){7, 3},
                                            (struct extent){plot.size.columns / 3 + 2, 4});
        sketch_oval(builder, patch_around(trunk, crown), '%');
        if (rng_between(rng, 1, unwatched) <= gardeners) {
            sketch_round(builder, patch_grown(plot, -1, -1));
            sketch_gardener(builder, rng, plot);
            gardeners--;
        }
    }
    sketch_marks(builder, rng, patch_at(3, 0, 2, whole.size.rows), "@");
    sketch_marks(builder, rng, patch_at(whole.size.columns - 5, 0, 2, whole.size.rows), "E");
    for (int i = 0, bare = rng_between(rng, 0, 5); i < plots.count; i++)
        sketch_marks(builder, rng, patch_grown(plots.all[i].patch, -2, 0),
                     i == bare && plots.count > 4 ? "" : "o");
    sketch_finish(builder, rng,
                  (struct climate){.theme = "palace",
                                   .angle = random_angle(rng),
                                   .period = 26 - 2 * difficulty,
                                   .shadow = 22,
                                   .pace = 9 + difficulty,
                                   .sight = 12 + difficulty / 2});
}

/* Draws a lake in a plot, with a path round it on which `gardeners` walk. */
static void add_lake(struct map_builder *builder, struct rng *rng, struct patch plot, int gardeners)
{
    struct patch room = patch_grown(plot, -6, -4);
    struct extent size = random_extent(rng, (struct extent){2 * room.size.columns / 3, 5},
                                       (struct extent){room.size.columns, 9});
    struct patch lake;
    if (!sketch_find_room(builder, rng, room, size, (struct extent){3, 2}, &lake))
        return;
    if (rng_chance(rng, 60))
        sketch_oval(builder, lake, '~');
    else
        sketch_rounded(builder, lake, '~');
    struct patch shore = patch_grown(lake, 3, 2);
    sketch_round(builder, shore);
    for (; gardeners > 0; gardeners--)
        sketch_gardener(builder, rng, shore);
}

void draft_promenade(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct patch whole = sketch_start(builder, rng, (struct extent){74, 21}, '.');
    struct patch grounds = patch_grown(whole, -6, 0);
    struct plots plots = plots_divide(rng, grounds, (struct extent){rng_between(rng, 1, 3), 1});
    for (int i = 0; i < plots.count; i++)
        add_lake(builder, rng, plots.all[i].patch, max_int((difficulty - 1 + i) / plots.count, 1));
    sketch_marks(builder, rng, patch_at(3, 0, 2, whole.size.rows), "@");
    sketch_marks(builder, rng, patch_at(whole.size.columns - 5, 0, 2, whole.size.rows), "E");
    /* The shelters stand along the top, and on the lakes' lower shores. Their shadows fall down. */
    for (int column = rng_between(rng, 12, 20); column + 16 < whole.size.columns;) {
        struct patch shelter = patch_at(column, 0, rng_between(rng, 7, 11), 2);
        sketch_box(builder, shelter, rng_chance(rng, 50) ? '#' : '%');
        shelter.corner = (struct spot){column + rng_between(rng, -6, 6), whole.size.rows - 5};
        while (shelter.corner.row > 0 &&
               sketch_count(builder, shelter, "~") < shelter.size.columns / 2)
            shelter.corner.row--;
        if (shelter.corner.row > 0 && sketch_count(builder, shelter, ":G") == 0)
            sketch_box(builder, shelter, '#');
        column += shelter.size.columns + rng_between(rng, 8, 14) + difficulty;
    }
    sketch_marks(builder, rng, patch_grown(grounds, -6, -1), sketch_papers(5));
    sketch_finish(builder, rng,
                  (struct climate){.theme = "palace",
                                   .angle = 60 + 15 * rng_between(rng, 0, 4),
                                   .shadow = 20,
                                   .pace = 12 + 2 * difficulty,
                                   .sight = 14});
}
