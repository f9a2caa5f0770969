/* The families of gardens that are about the shade alone, on dry land; see drafts.h. */
#include "games/shade/drafts.h"
#include "games/shade/garden.h"
#include "games/shade/plots.h"

/* Draws a dial that fills `face`, with its tower, and with papers evenly round its rim. */
static void add_dial(struct map_builder *builder, struct rng *rng, struct patch face, int papers)
{
    struct spot middle = patch_middle(face);
    struct patch tower =
        patch_around(middle, random_extent(rng, (struct extent){8, 3}, (struct extent){12, 5}));
    sketch_oval(builder, face, ':');
    sketch_oval(builder, patch_grown(face, -3, -1), '.');
    if (face.size.columns > 44 && rng_chance(rng, 50))
        sketch_oval(builder, patch_grown(tower, rng_between(rng, 5, 9), 2), '~');
    sketch_building(builder, rng, tower);
    int first = random_angle(rng);
    for (int i = 0; i < papers; i++) {
        int degrees = first + 360 * i / papers;
        struct vector hour = vector_from_degrees(degrees);
        map_builder_put(builder, middle.column + (int)(hour.x * (face.size.columns - 9) / 2),
                        middle.row + (int)(hour.y * (face.size.rows - 3) / 2), 'o');
    }
}

/* Draws two dials side by side, one higher than the other. */
static void add_twin_dials(struct map_builder *builder, struct rng *rng, struct patch whole)
{
    int columns = whole.size.columns / 2;
    int rows = rng_between(rng, 15, 17);
    add_dial(builder, rng, patch_at(0, whole.size.rows - rows, columns, rows), 3);
    add_dial(builder, rng, patch_at(columns, 0, columns, rows), 3);
    sketch_marks(builder, rng, patch_at(3, 2, 12, 2), "@");
    sketch_marks(builder, rng, patch_at(2 * columns - 15, whole.size.rows - 3, 12, 2), "E");
}

void draft_clock(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct patch whole = sketch_start(builder, rng, (struct extent){72, 21}, '.');
    bool twins = difficulty > 1 && rng_chance(rng, 50);
    if (twins) {
        add_twin_dials(builder, rng, whole);
    } else {
        int columns = rng_between(rng, 48, 64);
        struct patch face = patch_at(whole.size.columns - columns - rng_between(rng, 0, 6), 0,
                                     columns, whole.size.rows);
        if (rng_chance(rng, 40))
            sketch_box(builder, patch_at(patch_middle(face).column, 0, columns, whole.size.rows),
                       '~');
        add_dial(builder, rng, face, 3 + min_int(difficulty, 3));
        sketch_marks(builder, rng, patch_at(4, 2, face.corner.column + 2, whole.size.rows - 4),
                     "@E");
    }
    if (difficulty >= 4)
        sketch_gardener(builder, rng, patch_grown(whole, -20, 0));
    sketch_finish(builder, rng,
                  (struct climate){.angle = random_angle(rng),
                                   .period = 24 - 2 * difficulty,
                                   .shadow = twins ? 36 : 64,
                                   .sight = difficulty >= 4 ? 13 : 0});
}

void draft_sheds(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct patch whole = sketch_start(builder, rng, (struct extent){68, 19}, '.');
    int columns = whole.size.columns;
    bool round_trip = rng_chance(rng, 30);
    sketch_marks(builder, rng, patch_at(4, 2, 4, whole.size.rows - 4), "@");
    sketch_marks(builder, rng, patch_at(round_trip ? 4 : columns - 8, 2, 4, whole.size.rows - 4),
                 "E");
    struct patch place;
    if (rng_chance(rng, 50) &&
        sketch_find_room(builder, rng, patch_grown(whole, -12, 0),
                         random_extent(rng, (struct extent){14, 5}, (struct extent){24, 8}),
                         (struct extent){6, 2}, &place))
        sketch_oval(builder, place, '~');
    for (int sheds = 7 - difficulty / 2; sheds > 0; sheds--) {
        struct extent size = random_extent(rng, (struct extent){5, 2}, (struct extent){10, 4});
        if (sketch_find_room(builder, rng, patch_grown(whole, -10, -3), size,
                             (struct extent){10, 4}, &place))
            sketch_building(builder, rng, place);
    }
    sketch_marks(builder, rng, patch_grown(whole, -10, -1), sketch_papers(4 + difficulty / 2));
    sketch_finish(
        builder, rng,
        (struct climate){.angle = random_angle(rng), .period = 32 - 5 * difficulty, .shadow = 20});
}

/* Opens a door in the wall between a plot and its parent. Walls are on a plot's left and top. */
static void open_door(struct map_builder *builder, struct rng *rng, const struct plots *plots,
                      int index)
{
    struct patch a = plots->all[index].patch;
    struct patch b = plots->all[plots->all[index].parent].patch;
    struct spot corner = {max_int(a.corner.column, b.corner.column),
                          max_int(a.corner.row, b.corner.row)};
    if (plot_is_beside_parent(plots, index))
        map_builder_fill(builder, corner.column,
                         corner.row + rng_between(rng, 1, a.size.rows - LANE_ROWS), 2, LANE_ROWS,
                         '.');
    else
        map_builder_fill(builder,
                         corner.column + rng_between(rng, 2, a.size.columns - LANE_COLUMNS),
                         corner.row, LANE_COLUMNS, 1, '.');
}

/* Gives a large court a pond, a long pool, a house in a corner, or two small ponds. */
static void furnish_court(struct map_builder *builder, struct rng *rng, struct patch court)
{
    struct patch middle = patch_grown(court, -9, -5);
    struct extent wing =
        random_extent(rng, (struct extent){8, 4}, (struct extent){court.size.columns / 2, 8});
    int right = court.corner.column + court.size.columns;
    switch (rng_between(rng, 0, 3)) {
    case 0:
        sketch_oval(builder, middle, '~');
        break;
    case 1:
        map_builder_fill(builder, right - 2 * court.size.columns / 3, patch_middle(court).row - 1,
                         2 * court.size.columns / 3 - LANE_COLUMNS, 3, '~');
        break;
    case 2:
        sketch_box(builder, (struct patch){{right - wing.columns, court.corner.row}, wing}, '#');
        break;
    default:
        for (int i = 0; i < 2; i++)
            sketch_oval(builder, patch_around(random_spot(rng, middle), (struct extent){9, 3}),
                        '~');
    }
}

void draft_courts(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct extent grids[] = {{1, 1}, {2, 1}, {3, 1}, {2, 2}};
    struct patch whole = sketch_start(builder, rng, (struct extent){74, 20}, '.');
    struct extent grid = grids[rng_between(rng, difficulty / 2, min_int(difficulty + 1, 3))];
    int top = grid.rows > 1 ? 0 : rng_between(rng, 0, 3);
    int width = rng_between(rng, 22, 42) + 18 * grid.columns;
    width = min_int(width, whole.size.columns - 15);
    struct patch house = patch_at(13, top, width, whole.size.rows - 1 - 2 * top);
    struct plots plots = plots_divide(rng, house, grid);
    const char *theme = rng_chance(rng, 40) ? "palace" : NULL;
    sketch_box(builder, patch_at(13, top, width + 2, house.size.rows + 1), '#');
    for (int i = 0; i < plots.count; i++) {
        struct patch plot = plots.all[i].patch;
        struct patch court = patch_at(plot.corner.column + 2, plot.corner.row + 1,
                                      plot.size.columns - 2, plot.size.rows - 1);
        sketch_box(builder, court, '.');
        if (court.size.rows > 12 && court.size.columns > 24)
            furnish_court(builder, rng, court);
        if (difficulty >= 4 && i == plots.exit) {
            sketch_round(builder, patch_grown(court, -6, -3));
            sketch_gardener(builder, rng, court);
        }
        int papers = min_int(3 + difficulty, 6);
        sketch_marks(builder, rng, court, sketch_papers((papers + i) / plots.count));
        if (i != plots.start)
            open_door(builder, rng, &plots, i);
    }
    struct patch first = plots.all[plots.start].patch;
    int door = first.corner.row + rng_between(rng, 2, first.size.rows - LANE_ROWS - 1);
    map_builder_fill(builder, first.corner.column, door, 2, LANE_ROWS, '.');
    map_builder_put(builder, 5, door + LANE_ROWS / 2, '@');
    sketch_marks(builder, rng,
                 plots.count > 1 ? plots.all[plots.exit].patch : patch_at(4, 0, 4, whole.size.rows),
                 "E");
    sketch_finish(builder, rng,
                  (struct climate){.theme = theme,
                                   .angle = random_angle(rng),
                                   .period = 24 - 2 * difficulty,
                                   .shadow = 15 - difficulty / 2,
                                   .sight = difficulty >= 4 ? 13 : 0});
}

void draft_meadow(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct patch whole = sketch_start(builder, rng, (struct extent){72, 20}, '.');
    struct patch place;
    sketch_marks(builder, rng, patch_at(4, 2, 4, whole.size.rows - 4), "@");
    sketch_marks(builder, rng, patch_at(whole.size.columns - 8, 2, 4, whole.size.rows - 4), "E");
    int heading = rng_between(rng, 0, HEADINGS - 1);
    for (int clouds = difficulty > 2 ? 3 : 4; clouds > 0; clouds--) {
        struct extent size = random_extent(rng, (struct extent){16 - difficulty, 5},
                                           (struct extent){22 - difficulty, 7});
        if (sketch_find_room(builder, rng, whole, size, (struct extent){3, 1}, &place))
            sketch_rounded(builder, place, CLOUD_SYMBOLS[heading++ % HEADINGS]);
    }
    for (int ponds = rng_between(rng, 0, difficulty); ponds > 0; ponds--) {
        struct extent size = random_extent(rng, (struct extent){8, 3}, (struct extent){16, 5});
        if (sketch_find_room(builder, rng, whole, size, (struct extent){5, 1}, &place))
            sketch_oval(builder, place, '~');
    }
    sketch_marks(builder, rng, patch_grown(whole, -8, -1), sketch_papers(5));
    sketch_finish(builder, rng,
                  (struct climate){.angle = 90, .shadow = 12, .wind = 5 + difficulty});
}
