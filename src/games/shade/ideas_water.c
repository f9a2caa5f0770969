/* The ideas in which water decides the route; see ideas.h. */
#include "games/shade/garden.h"
#include "games/shade/ideas.h"
#include "games/shade/sections.h"

/* The width of a causeway, which its cloud fills. */
enum { CAUSEWAY_ROWS = 6 };

/* The pen for a pier. It is wider than a lane, since a pier may slant. */
static const struct extent pier_pen = {10, 5};

/*
 * Lets one drawing lie either across an area or down it. Distances along it and aside from its edge
 * are both in columns, which are half rows where they go down.
 */
struct axes {
    struct spot corner;
    bool goes_down;
    int length, breadth;
};

static struct axes axes_of(struct area area, bool goes_down)
{
    return (struct axes){.corner = area.corner,
                         .goes_down = goes_down,
                         .length = goes_down ? 2 * area.size.rows : area.size.columns,
                         .breadth = goes_down ? area.size.columns : 2 * area.size.rows};
}

static struct spot axes_spot(struct axes axes, int along, int aside)
{
    return (struct spot){axes.corner.column + (axes.goes_down ? aside : along),
                         axes.corner.row + (axes.goes_down ? along : aside) / 2};
}

/* Returns the area of the given length and breadth whose middle is at `along` and `aside`. */
static struct area axes_area(struct axes axes, int along, int aside, int length, int breadth)
{
    return area_around(axes_spot(axes, along, aside), axes.goes_down
                                                          ? (struct extent){breadth, length / 2}
                                                          : (struct extent){length, breadth / 2});
}

/* Builds a pavilion or plants a hedge on the top or bottom shore of an island, clear of paths. */
static void add_pavilion(const struct stage *stage, struct area island, int row, char symbol)
{
    enum { TRIES = 4 };
    for (int i = 0; i < TRIES; i++) {
        int columns = stage_random(stage, 6, island.size.columns / 2 + 1);
        int left = stage_random(stage, 1, island.size.columns - columns - 1);
        struct area house = area_at(island.corner.column + left, row, columns, 2);
        if (stage_count(stage, area_grown(house, 3, 1), ":") == 0) {
            stage_fill(stage, house, SHAPE_BOX, symbol);
            return;
        }
    }
}

static void draw_islands(struct stage *stage)
{
    static const struct extent choices[] = {{4, 1}, {3, 1}, {3, 2}, {2, 2}};
    struct extent counts = choices[stage_random(stage, 0, 3)];
    struct sections sections = sections_divide(stage, stage->area, counts);
    enum shape shape = stage_random_shape(stage, SHAPE_DIAMOND);
    for (int i = 0; i < sections.count; i++) {
        struct area *island = &sections.all[i].area;
        int rows = min_int(island->size.rows - 1, stage_random(stage, 9, 12));
        island->corner.row += stage_random(stage, 0, island->size.rows - rows);
        island->size.rows = rows;
        *island = area_grown(*island, -max_int((island->size.columns - 14) / 4, 1), 0);
    }
    if (counts.rows > 1)
        sections_move_exit(stage, &sections);
    stage_fill(stage, stage->area, SHAPE_BOX, '~');
    for (int i = 0; i < sections.count; i++)
        stage_fill(stage, sections.all[i].area, shape, '.');
    sections_clear_lanes(stage, &sections);
    for (int i = 0; i < sections.count; i++)
        stage_path(stage, area_middle(sections.all[i].area),
                   area_middle(sections.all[sections.all[i].parent].area));
    for (int i = 0; i < sections.count; i++) {
        struct area island = sections.all[i].area;
        add_pavilion(stage, island, island.corner.row, "#%"[i % 2]);
        add_pavilion(stage, island, island.corner.row + island.size.rows - 2, "%#"[i % 2]);
    }
    sections_add_papers(stage, &sections);
    stage_add_gardener(stage, stage->area);
}

const struct idea islands_idea = {.draw = draw_islands, .shadow = 30, .period = 15};

static void draw_river(struct stage *stage)
{
    enum { BANK = 15 }; /* how far a bridge reaches from the middle of the river, in columns */
    struct axes axes = axes_of(stage->area, !stage_is_wide(stage));
    int slope = stage_random(stage, -1, 1) * axes.breadth / 2;
    int swing = slope ? 3 : stage_random(stage, 6, 10);
    int phase = stage_random(stage, 0, 359);
    int degrees = stage_random(stage, 5, 9); /* of the river's bends, for each column along it */
    int widening = stage_random(stage, 0, 8);
    int middles[MAP_BUILDER_COLUMNS] = {0}; /* how far aside the river is, all along its length */
    for (int along = 0; along < axes.length; along++) {
        int width = 9 + widening * along / axes.length;
        middles[along] = axes.breadth / 2 + slope * (2 * along - axes.length) / axes.length / 2 +
                         (int)(swing * vector_from_degrees(phase + degrees * along).y);
        stage_fill(stage, axes_area(axes, along, middles[along], 6, width), SHAPE_OVAL, '~');
    }
    for (int i = 1, bridges = axes.goes_down ? 1 : 2; i <= bridges; i++) {
        int along = axes.length * i / (bridges + 1) + stage_random(stage, -8, 8);
        struct spot from = axes_spot(axes, along, middles[along] - BANK);
        struct spot to = axes_spot(axes, along, middles[along] + BANK);
        stage_lane(stage, from, to);
        stage_path(stage, from, to);
    }
    stage_add_gardener(stage, stage->area);
    struct area place;
    for (int houses = axes.goes_down ? 3 : 6; houses > 0; houses--) {
        struct extent size = {stage_random(stage, 7, 11), 3};
        if (stage_find_room(stage, size, (struct extent){8, 4}, &place))
            stage_fill(stage, place, houses % 2 ? SHAPE_BOX : SHAPE_OVAL, "%#"[houses % 2]);
    }
}

const struct idea river_idea = {
    .draw = draw_river, .shares = SIDE_BY_SIDE, .shadow = 30, .period = 18};

/* Widens the end of a pier, and puts a paper on it. */
static void add_pier_head(struct stage *stage, struct spot end)
{
    stage_fill(stage, area_around(end, (struct extent){11, 4}), SHAPE_BOX, '.');
    stage_add_paper(stage, area_around(end, (struct extent){3, 1}));
}

/* Draws a pier that goes straight, or else one with a path that turns a corner. */
static void add_pier(const struct stage *stage, struct spot foot, struct spot end, bool straight)
{
    if (straight) {
        stage_line(stage, foot, end, pier_pen, '.');
    } else {
        stage_lane(stage, foot, end);
        stage_path(stage, foot, (struct spot){end.column, foot.row});
    }
}

static void draw_lighthouse(struct stage *stage)
{
    /* The piers spread all round a lighthouse in the middle, or in a fan from one on the shore. */
    bool on_shore = rng_chance(stage->rng, 40);
    bool straight = rng_chance(stage->rng, 60);
    struct area ends = area_grown(stage->area, -stage_random(stage, 10, 18), -3);
    struct spot tower = area_spot(ends, stage_random(stage, 35, 65), on_shore ? 5 : 50);
    int piers = stage->papers = straight ? 4 : stage_random(stage, 3, 4);
    int first = stage_random(stage, 30, 60);
    stage_fill(stage, stage->area, SHAPE_BOX, '~');
    stage_fill(stage, area_around(tower, (struct extent){28, 14}),
               straight ? SHAPE_OVAL : SHAPE_BOX, '.');
    add_pier(stage, tower, stage->entry, straight);
    add_pier(stage, tower, stage->exit, straight);
    for (int i = 0; i < piers; i++) {
        struct spot end = on_shore
                              ? area_spot(ends, 100 * i / (piers - 1), i % (piers - 1) ? 90 : 60)
                              : area_rim(ends, first + 360 * i / piers);
        add_pier(stage, tower, end, straight);
        add_pier_head(stage, end);
    }
    stage_fill(stage, area_around(tower, (struct extent){11, 5}), SHAPE_ROUNDED, '#');
}

const struct idea lighthouse_idea = {.draw = draw_lighthouse, .shadow = 70, .period = 19};

/* Draws a moat of the given width round an island with a tower, and a bridge on its far side. */
static void add_moat(struct stage *stage, struct area moat, enum shape shape, struct extent width,
                     struct spot tower)
{
    struct area island = area_grown(moat, -width.columns, -width.rows);
    struct spot bridge = {area_spot(island, 70, 0).column, max_int(area_middle(moat).row, 6)};
    stage_fill(stage, moat, shape, '~');
    stage_fill(stage, island, shape, '.');
    stage_lane(stage, bridge,
               rng_chance(stage->rng, 50)
                   ? (struct spot){area_spot(moat, 100, 0).column, bridge.row}
                   : (struct spot){bridge.column, area_spot(moat, 0, 100).row});
    stage_fill(stage, area_around(tower, (struct extent){10, 4}), shape, '#');
    stage_add_paper(stage, area_grown(island, -4, -2));
    for (int i = 0, papers = stage->papers; i < papers; i++) {
        struct spot bank = area_rim(area_grown(moat, 4, 2), 20 + 140 * i / (papers - 1));
        stage_add_paper(stage, area_around(bank, (struct extent){13, 7}));
    }
}

/* Draws a narrow moat with a walk all round it, and with the exit on its island. */
static void add_moat_in_the_open(struct stage *stage, enum shape shape)
{
    struct area area = stage->area;
    int columns = stage_random(stage, 40, area.size.columns - 24);
    int left = stage_random(stage, 14, area.size.columns - columns - LANE_COLUMNS);
    struct area moat = area_at(left, LANE_ROWS, columns, area.size.rows - 2 * LANE_ROWS);
    stage->exit = area_spot(moat, 70, 50);
    if (shape >= SHAPE_OVAL) {
        stage_fill(stage, area, SHAPE_BOX, '~');
        stage_fill(stage, area_grown(moat, 12, LANE_ROWS + 1), shape, '.');
        stage_lane(stage, stage->entry, area_middle(moat));
    }
    add_moat(stage, moat, shape, (struct extent){stage_random(stage, 2, 5), 1},
             area_spot(moat, 40, 50));
}

/* Draws a broad moat that ends at the top of the stage on both sides. */
static void add_moat_at_the_edge(struct stage *stage, enum shape shape)
{
    enum { ROWS_OUTSIDE = 10 };
    struct area area = stage->area;
    int columns = stage_random(stage, 40, area.size.columns - 22);
    int rows = ROWS_OUTSIDE + stage_random(stage, 14, area.size.rows - 5);
    struct area moat = area_at(13, -ROWS_OUTSIDE, columns, rows);
    stage->exit = (struct spot){area_spot(moat, 68, 0).column, AWNING_ROWS};
    add_moat(stage, moat, shape, (struct extent){columns / 7, columns / 14},
             (struct spot){area_spot(moat, 42, 0).column, stage_random(stage, 2, 7)});
}

static void draw_moat(struct stage *stage)
{
    enum shape shape = stage_random_shape(stage, SHAPE_DIAMOND);
    if (rng_chance(stage->rng, shape >= SHAPE_OVAL ? 50 : 10))
        add_moat_in_the_open(stage, shape);
    else
        add_moat_at_the_edge(stage, shape);
}

const struct idea moat_idea = {.draw = draw_moat, .shadow = 90, .period = 20};

static void draw_ferry(struct stage *stage)
{
    struct area area = stage->area;
    bool one_sided = !stage_is_tall(stage) || rng_chance(stage->rng, 35);
    int row = one_sided ? area.corner.row + CAUSEWAY_ROWS / 2 : area_middle(area).row;
    int piers = stage->papers = min_int(stage->papers, one_sided ? 3 : 4);
    struct area causeway = area_at(0, row - CAUSEWAY_ROWS / 2, area.size.columns, CAUSEWAY_ROWS);
    if (stage_is_whole(stage))
        stage->entry.row = stage->exit.row = row;
    stage_fill(stage, area, SHAPE_BOX, '~');
    stage_fill(stage, causeway, SHAPE_BOX, '.');
    stage_lane(stage, stage->entry, (struct spot){stage->entry.column, row});
    stage_lane(stage, stage->exit, (struct spot){stage->exit.column, row});
    for (int i = 0, lean = stage_random(stage, -6, 6); i < piers; i++) {
        struct spot foot = area_spot(area_grown(causeway, -19, 0), 100 * i / (piers - 1), 50);
        int length = stage_random(stage, 6, 10 + stage->difficulty);
        struct spot end = {foot.column + lean,
                           clamp_int(one_sided || i % 2 ? row + length : row - length, 2,
                                     area.corner.row + area.size.rows - 2)};
        add_pier(stage, foot, end, true);
        add_pier_head(stage, end);
    }
    stage_fill(stage, area_at(9, causeway.corner.row, 23 - stage->difficulty, CAUSEWAY_ROWS),
               SHAPE_ROUNDED, '>');
}

const struct idea ferry_idea = {.draw = draw_ferry, .shares = ONE_ABOVE_THE_OTHER, .wind = 6};

/* Draws a canal along the axes, with a gap at the far end or the near one. */
static void add_canal(const struct stage *stage, struct axes axes, int aside, bool far_gap)
{
    int length = axes.length - 12;
    int middle = far_gap ? length / 2 : axes.length - length / 2;
    int pond = middle + stage_random(stage, -length / 3, length / 3);
    stage_fill(stage, axes_area(axes, middle, aside, length + 2, 3), SHAPE_BOX, '~');
    stage_fill(stage, axes_area(axes, pond, aside, 14, 6), SHAPE_OVAL, '~');
}

static void draw_crosswinds(struct stage *stage)
{
    struct axes axes = axes_of(stage->area, !stage_is_wide(stage) || rng_chance(stage->rng, 40));
    int walks = axes.goes_down ? axes.breadth / 17 : stage_random(stage, 2, 3);
    int width = axes.breadth / walks;
    bool far_gap = !axes.goes_down || stage->entry.row < area_middle(stage->area).row;
    if (!axes.goes_down) { /* and so the stage is the whole garden */
        stage->entry = axes_spot(axes, 5, 6);
        stage->exit = axes_spot(axes, walks % 2 ? axes.length - 6 : 5, axes.breadth - 6);
    }
    for (int i = 1; i < walks; i++, far_gap = !far_gap)
        add_canal(stage, axes, i * width, far_gap);
    for (int i = 0; i < walks; i++) {
        int clouds = axes.goes_down ? 1 : 2;
        char symbol = CLOUD_SYMBOLS[axes.goes_down + 2 * stage_random(stage, 0, 1)];
        for (int part = axes.length / clouds; clouds-- > 0;) {
            int along = clouds * part + stage_random(stage, 16, part - 14);
            stage_fill(stage, axes_area(axes, along, i * width + width / 2, 15, 12), SHAPE_ROUNDED,
                       symbol);
        }
    }
}

const struct idea crosswinds_idea = {.draw = draw_crosswinds, .shares = SIDE_BY_SIDE, .wind = 6};
