/* The kinds of stage in which water decides the route; see stage_kinds.h. */
#include "base/array.h"
#include "games/shade/garden.h"
#include "games/shade/sections.h"
#include "games/shade/stage_kinds.h"

/* The width of a causeway, which its cloud fills. */
enum { CAUSEWAY_ROWS = 6 };

/* The pen for a pier. It is wider than a lane, since a pier may slant. */
static const struct extent pier_pen = {10, 5};

/*
 * Lets one drawing lie either across an area or down it. Distances along it and aside from its edge
 * are both in columns, which are half rows where they go down.
 */
struct axes {
    struct cell_position corner;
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

static struct cell_position axes_cell(struct axes axes, int along, int aside)
{
    return (struct cell_position){axes.corner.column + (axes.goes_down ? aside : along),
                                  axes.corner.row + (axes.goes_down ? along : aside) / 2};
}

/* Returns the area of the given length and breadth whose middle is at `along` and `aside`. */
static struct area axes_area(struct axes axes, int along, int aside, int length, int breadth)
{
    return area_around(axes_cell(axes, along, aside), axes.goes_down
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
    static const struct extent choices[] = {{3, 2}, {3, 1}, {2, 2}};
    struct extent counts = choices[stage_design(stage, COUNT_OF(choices))];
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
    else
        stage->gardeners = 0; /* a single chain has no way round one */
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

const struct stage_kind islands_stage = {.draw = draw_islands,
                                         .weather = {.shadow = 30, .period = 15}};

/* The course of a river. Its distances are in columns. */
struct river {
    int width;
    int slope;   /* how far aside its end is from its source */
    int swing;   /* how far its bends reach to each side */
    int degrees; /* of its bends, for each column along it */
    int bridges;
    bool has_mill; /* in the water beside each bridge, to shade a long crossing */
};

static void add_river(const struct stage *stage, struct axes axes, struct river river)
{
    int bank = river.width / 2 + 9; /* how far a bridge reaches from the middle of the river */
    int phase = stage_random(stage, 0, 359);
    int middles[MAP_BUILDER_COLUMNS] = {0}; /* how far aside the river is, all along its length */
    for (int along = 0; along < axes.length; along++) {
        middles[along] = axes.breadth / 2 +
                         river.slope * (2 * along - axes.length) / axes.length / 2 +
                         (int)(river.swing * vector_from_degrees(phase + river.degrees * along).y);
        stage_fill(stage, axes_area(axes, along, middles[along], 6, river.width), SHAPE_OVAL, '~');
    }
    for (int i = 1; i <= river.bridges; i++) {
        int along = axes.length * i / (river.bridges + 1) + stage_random(stage, -8, 8);
        struct cell_position from = axes_cell(axes, along, middles[along] - bank);
        struct cell_position to = axes_cell(axes, along, middles[along] + bank);
        stage_lane(stage, from, to);
        stage_path(stage, from, to);
        if (river.has_mill)
            stage_fill(stage, axes_area(axes, along + 7, middles[along], 6, 10), SHAPE_BOX, '#');
    }
}

static void draw_river(struct stage *stage)
{
    enum { WINDING, TWO_STREAMS, SLANTING, BROAD, DESIGNS };
    struct area area = stage->area;
    struct river stream = {
        .width = 7, .swing = 4, .degrees = stage_random(stage, 5, 9), .bridges = 1};
    switch (stage_is_wide(stage) ? stage_design(stage, DESIGNS) : DESIGNS) {
    case WINDING:
        add_river(stage, axes_of(area, false),
                  (struct river){.width = 9, .swing = 8, .degrees = 6, .bridges = 2});
        break;
    case TWO_STREAMS:
        area.size.columns = 2 * stage->area.size.columns / 3;
        add_river(stage, axes_of(area, true), stream);
        area.corner.column += area.size.columns / 2;
        add_river(stage, axes_of(area, true), stream);
        break;
    case SLANTING:
        add_river(stage, axes_of(area, false),
                  (struct river){.width = 12, .slope = -2 * area.size.rows, .bridges = 2});
        break;
    case BROAD:
        add_river(stage, axes_of(area, true),
                  (struct river){.width = 20, .slope = 14, .bridges = 1, .has_mill = true});
        break;
    default:
        add_river(stage, axes_of(area, true), stream);
    }
    stage_add_gardener(stage, stage->area);
    struct area place;
    for (int houses = stage_is_wide(stage) ? 6 : 3; houses > 0; houses--) {
        struct extent size = {stage_random(stage, 7, 11), 3};
        if (stage_find_room(stage, size, (struct extent){8, 4}, &place))
            stage_fill(stage, place, houses % 2 ? SHAPE_BOX : SHAPE_OVAL, "%#"[houses % 2]);
    }
}

const struct stage_kind river_stage = {
    .draw = draw_river, .weather = {.shadow = 30, .period = 16}, .shares = SIDE_BY_SIDE};

/* Draws a straight pier, with a paper on its widened end. */
static void add_pier(struct stage *stage, struct cell_position foot, struct cell_position end)
{
    stage_line(stage, foot, end, pier_pen, '.');
    stage_fill(stage, area_around(end, (struct extent){11, 4}), SHAPE_BOX, '.');
    stage_add_paper(stage, area_around(end, (struct extent){3, 1}));
}

/* Plants two trees, which give a place to wait while a lone tower's shadow is far away. */
static void add_trees(const struct stage *stage)
{
    struct area place;
    for (int trees = 2; trees > 0; trees--) {
        if (stage_find_room(stage, (struct extent){6, 3}, (struct extent){16, 6}, &place))
            stage_fill(stage, place, SHAPE_OVAL, '%');
    }
}

/* Where a lighthouse, its awnings and the ends of its piers are, in percent across and down. */
static const struct harbour {
    struct cell_position tower, entry, exit;
    struct cell_position shore; /* the far corner of the mainland, which begins at the top left */
    int piers;
    struct cell_position ends[4]; /* well apart, since the shadow passes each only once in a turn */
} harbours[] = {
    /* A star in the open sea. */
    {.tower = {50, 50},
     .entry = {8, 50},
     .exit = {92, 50},
     .piers = 4,
     .ends = {{26, 10}, {74, 10}, {26, 90}, {74, 90}}},
    /* A fan from a long beach. */
    {.tower = {50, 42},
     .entry = {8, 14},
     .exit = {92, 14},
     .shore = {100, 28},
     .piers = 3,
     .ends = {{18, 60}, {50, 92}, {82, 60}}},
    /* A headland, with both awnings behind it. */
    {.tower = {48, 50},
     .entry = {12, 28},
     .exit = {12, 73},
     .shore = {24, 100},
     .piers = 3,
     .ends = {{52, 8}, {82, 50}, {52, 92}}},
};

static struct cell_position harbour_cell(const struct stage *stage, struct cell_position percent)
{
    return area_cell(stage->area, percent.column, percent.row);
}

static void draw_lighthouse(struct stage *stage)
{
    const struct harbour *harbour = &harbours[stage_design(stage, COUNT_OF(harbours))];
    struct cell_position tower = harbour_cell(stage, harbour->tower);
    struct cell_position shore = harbour_cell(stage, harbour->shore);
    tower.column += stage_random(stage, -3, 3);
    stage->entry = harbour_cell(stage, harbour->entry);
    stage->exit = harbour_cell(stage, harbour->exit);
    stage->papers = COUNT_OF(harbour->ends); /* one that has no pier goes on the mainland */
    stage->gardeners = 0; /* a pier has no room to pass one, and nowhere to hide */
    stage_fill(stage, stage->area, SHAPE_BOX, '~');
    stage_fill(stage, area_at(0, 0, shore.column, shore.row), SHAPE_BOX, '.');
    stage_fill(stage, area_around(tower, (struct extent){30, 15}), SHAPE_ROUNDED, '.');
    stage_line(stage, tower, stage->entry, pier_pen, '.');
    stage_line(stage, tower, stage->exit, pier_pen, '.');
    for (int i = 0; i < harbour->piers; i++) {
        struct cell_position end = harbour_cell(stage, harbour->ends[i]);
        end.column += stage_random(stage, -3, 3);
        add_pier(stage, tower, end);
    }
    stage_fill(stage, area_around(tower, (struct extent){10, 4}), SHAPE_ROUNDED, '#');
    if (shore.row > 0) {
        struct stage mainland = *stage;
        mainland.area.size = (struct extent){shore.column, shore.row};
        add_trees(&mainland);
    }
}

const struct stage_kind lighthouse_stage = {.draw = draw_lighthouse,
                                            .weather = {.shadow = 70, .period = 15}};

/* Draws a moat of the given width round an island with a tower, and a bridge on its far side. */
static void add_moat(struct stage *stage, struct area moat, enum shape shape, struct extent width,
                     struct cell_position tower)
{
    struct area island = area_grown(moat, -width.columns, -width.rows);
    struct cell_position bridge = {area_cell(island, 70, 0).column,
                                   max_int(area_middle(moat).row, 6)};
    stage_fill(stage, moat, shape, '~');
    stage_fill(stage, island, shape, '.');
    stage_lane(stage, bridge,
               rng_chance(stage->rng, 50)
                   ? (struct cell_position){area_cell(moat, 100, 0).column, bridge.row}
                   : (struct cell_position){bridge.column, area_cell(moat, 0, 100).row});
    stage_fill(stage, area_around(tower, (struct extent){10, 4}), shape, '#');
    stage_add_paper(stage, area_grown(island, -4, -2));
    for (int i = 0, papers = stage->papers; i < papers; i++) {
        struct cell_position bank = area_rim(area_grown(moat, 4, 2), 20 + 140 * i / (papers - 1));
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
    stage->exit = area_cell(moat, 70, 50);
    add_moat(stage, moat, shape, (struct extent){stage_random(stage, 2, 5), 1},
             area_cell(moat, 40, 50));
}

/* Draws a broad moat that ends at the top of the stage on both sides. */
static void add_moat_at_the_edge(struct stage *stage, enum shape shape)
{
    enum { ROWS_OUTSIDE = 10 };
    struct area area = stage->area;
    int columns = stage_random(stage, 40, area.size.columns - 22);
    int rows = ROWS_OUTSIDE + stage_random(stage, 14, area.size.rows - 5);
    struct area moat = area_at(13, -ROWS_OUTSIDE, columns, rows);
    stage->exit = (struct cell_position){area_cell(moat, 68, 0).column, AWNING_ROWS};
    add_moat(stage, moat, shape, (struct extent){columns / 7, columns / 14},
             (struct cell_position){area_cell(moat, 42, 0).column, stage_random(stage, 5, 7)});
}

static void draw_moat(struct stage *stage)
{
    static const enum shape shapes[] = {SHAPE_ROUNDED, SHAPE_OVAL, SHAPE_OVAL, SHAPE_DIAMOND};
    int design = stage_design(stage, COUNT_OF(shapes));
    if (design % 2)
        add_moat_at_the_edge(stage, shapes[design]);
    else
        add_moat_in_the_open(stage, shapes[design]);
    add_trees(stage);
}

const struct stage_kind moat_stage = {.draw = draw_moat, .weather = {.shadow = 90, .period = 20}};

/* Draws a causeway right across the stage, whose middle is in `row`. */
static void add_causeway(const struct stage *stage, int row)
{
    stage_fill(stage, area_at(0, row - CAUSEWAY_ROWS / 2, stage->area.size.columns, CAUSEWAY_ROWS),
               SHAPE_BOX, '.');
}

/* Puts the cloud of a causeway on it, with its middle at `middle`. */
static void add_ferry(const struct stage *stage, struct cell_position middle, char symbol)
{
    stage_fill(stage, area_around(middle, (struct extent){23 - stage->difficulty, CAUSEWAY_ROWS}),
               SHAPE_ROUNDED, symbol);
}

/* Draws one causeway, with piers on both sides, or along the top with piers below it. */
static void add_single_ferry(struct stage *stage, bool one_sided)
{
    struct area area = stage->area;
    int row = one_sided ? area.corner.row + CAUSEWAY_ROWS / 2 : area_middle(area).row;
    int piers = stage->papers = min_int(stage->papers, one_sided ? 3 : 4);
    if (stage_is_whole(stage))
        stage->entry.row = stage->exit.row = row;
    stage_fill(stage, area, SHAPE_BOX, '~');
    add_causeway(stage, row);
    stage_lane(stage, stage->entry, (struct cell_position){stage->entry.column, row});
    stage_lane(stage, stage->exit, (struct cell_position){stage->exit.column, row});
    for (int i = 0, lean = stage_random(stage, -6, 6); i < piers; i++) {
        struct cell_position foot = {
            area_cell(area_grown(area, -19, 0), 100 * i / (piers - 1), 0).column, row};
        int length = stage_random(stage, 7, 10 + stage->difficulty);
        struct cell_position end = {foot.column + lean,
                                    clamp_int(one_sided || i % 2 ? row + length : row - length, 2,
                                              area.corner.row + area.size.rows - 2)};
        add_pier(stage, foot, end);
    }
    add_ferry(stage, (struct cell_position){20, row}, '>');
}

/* Draws a causeway out and another back, with piers into the lagoon between them. */
static void add_return_ferry(struct stage *stage)
{
    struct area area = stage->area;
    int rows[] = {CAUSEWAY_ROWS / 2, area.size.rows - CAUSEWAY_ROWS / 2};
    int far_end = area.size.columns - LANE_COLUMNS / 2;
    stage->entry.row = rows[0];
    stage->exit = (struct cell_position){stage->entry.column, rows[1]};
    stage->papers = 3;
    stage_fill(stage, area, SHAPE_BOX, '~');
    add_causeway(stage, rows[0]);
    add_causeway(stage, rows[1]);
    stage_lane(stage, (struct cell_position){far_end, rows[0]},
               (struct cell_position){far_end, rows[1]});
    for (int i = 0; i < 3; i++) {
        struct cell_position end = area_cell(area, 26 + 21 * i + stage_random(stage, -2, 2), 50);
        add_pier(stage, (struct cell_position){end.column, rows[i % 2]}, end);
    }
    add_ferry(stage, (struct cell_position){20, rows[0]}, '>');
    add_ferry(stage, (struct cell_position){stage_random(stage, 20, far_end - 8), rows[1]}, '<');
}

/* Draws a causeway from the top to the bottom, with long piers to the left and to the right. */
static void add_downward_ferry(struct stage *stage)
{
    struct area area = stage->area;
    int column = area_cell(area, stage_random(stage, 45, 55), 0).column;
    struct area causeway = area_at(column - 9, 0, 18, area.size.rows);
    stage_go_corner_to_corner(stage);
    stage->entry.column = column - 20;
    stage->exit.column = column + 20;
    stage->papers = 4;
    stage_fill(stage, area, SHAPE_BOX, '~');
    stage_fill(stage, causeway, SHAPE_BOX, '.');
    stage_lane(stage, stage->entry, (struct cell_position){column, stage->entry.row});
    stage_lane(stage, stage->exit, (struct cell_position){column, stage->exit.row});
    for (int i = 0; i < 4; i++) {
        int reach = stage_random(stage, 17, 22 + 2 * stage->difficulty);
        struct cell_position end = {i % 2 ? column - reach : column + reach,
                                    AWNING_ROWS + 8 * ((i + 1) / 2)};
        add_pier(stage, (struct cell_position){column, end.row}, end);
    }
    causeway.size.rows = 10;
    stage_fill(stage, causeway, SHAPE_ROUNDED, 'v');
}

static void draw_ferry(struct stage *stage)
{
    enum { TWO_SIDED, RETURN, DOWNWARD, ONE_SIDED, DESIGNS };
    int design = stage_is_tall(stage) ? stage_design(stage, DESIGNS) : ONE_SIDED;
    if (design == RETURN)
        add_return_ferry(stage);
    else if (design == DOWNWARD)
        add_downward_ferry(stage);
    else
        add_single_ferry(stage, design == ONE_SIDED);
}

const struct stage_kind ferry_stage = {
    .draw = draw_ferry, .weather = {.wind = 6}, .shares = ONE_ABOVE_THE_OTHER};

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
    int design = stage_design(stage, 3); /* walks that go down, or two across, or three */
    struct axes axes = axes_of(stage->area, !stage_is_wide(stage) || design == 0);
    int walks = axes.goes_down ? axes.breadth / 17 : 1 + design;
    int width = axes.breadth / walks;
    bool far_gap = !axes.goes_down || stage->entry.row < area_middle(stage->area).row;
    if (!axes.goes_down) { /* and so the stage is the whole garden */
        stage->entry = axes_cell(axes, 5, 6);
        stage->exit = axes_cell(axes, walks % 2 ? axes.length - 6 : 5, axes.breadth - 6);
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

const struct stage_kind crosswinds_stage = {
    .draw = draw_crosswinds, .weather = {.wind = 6}, .shares = SIDE_BY_SIDE};
