#include "games/shade/layout.h"

#include <string.h>

#include "base/array.h"
#include "games/shade/garden.h"

/* Shadows that are longer than this reach right across a stage from a wall at its side. */
enum { LONG_SHADOW = 28 };

/* What each difficulty asks for. */
static const struct garden_difficulty {
    int two_stages_percent;
    int papers, gardeners;
    int period_percent; /* of the period in a stage's weather */
    int pace, sight;
} difficulties[HARDEST + 1] = {
    [1] = {.two_stages_percent = 0, .papers = 4, .gardeners = 0, .period_percent = 100},
    [2] = {.two_stages_percent = 55, .papers = 5, .gardeners = 0, .period_percent = 100},
    [3] = {.two_stages_percent = 70,
           .papers = 5,
           .gardeners = 1,
           .period_percent = 88,
           .pace = 11,
           .sight = 13},
    [4] = {.two_stages_percent = 90,
           .papers = 5,
           .gardeners = 2,
           .period_percent = 72,
           .pace = 15,
           .sight = 15},
    [5] = {.two_stages_percent = 100,
           .papers = 5,
           .gardeners = 3,
           .period_percent = 60,
           .pace = 20,
           .sight = 18},
};

/* The kinds that a second stage may be of. Neighbours in the list look unlike one another. */
static const struct stage_kind *const second_kinds[] = {
    &clock_stage,  &courts_stage, &orchard_stage, &river_stage, &town_stage,  &promenade_stage,
    &stones_stage, &meadow_stage, &gates_stage,   &maze_stage,  &ferry_stage, &sheds_stage};

/* Returns true if one sun and one wind will do for both kinds, and they are not too alike. */
static bool go_together(const struct stage_kind *a, const struct stage_kind *b)
{
    struct weather x = a->weather;
    struct weather y = b->weather;
    if (a == b || (x.wind && y.wind) || (a->needs_gardeners && b->needs_gardeners))
        return false;
    return x.wind || y.wind || 2 * min_int(x.shadow, y.shadow) >= max_int(x.shadow, y.shadow);
}

/*
 * Returns the kind whose turn it is to share a garden with `kind` in the way that `sharing` says,
 * or NULL. Each kind counts from its own place in the list, so that one week's gardens get
 * different ones.
 */
static const struct stage_kind *choose_second(unsigned turn, int difficulty,
                                              const struct stage_kind *kind, unsigned sharing)
{
    const struct stage_kind *suitable[COUNT_OF(second_kinds)];
    unsigned count = 0;
    unsigned own_place = 0;
    for (size_t i = 0; i < COUNT_OF(second_kinds); i++) {
        const struct stage_kind *second = second_kinds[i];
        if (second == kind)
            own_place = count;
        if (kind->shares & second->shares & sharing && go_together(kind, second) &&
            (!second->needs_gardeners || difficulties[difficulty].gardeners > 0))
            suitable[count++] = second;
    }
    return count > 0 ? suitable[(own_place + turn) % count] : NULL;
}

/* Returns a symbol as it is in a mirror that reverses `heading` and its opposite. */
static char mirrored(char symbol, int heading)
{
    if (symbol == CLOUD_SYMBOLS[heading])
        return CLOUD_SYMBOLS[heading + 2];
    if (symbol == CLOUD_SYMBOLS[heading + 2])
        return CLOUD_SYMBOLS[heading];
    return symbol;
}

void layout_mirror(struct map_builder *builder, int heading)
{
    char before[LAYOUT_ROWS][LAYOUT_COLUMNS];
    for (int row = 0; row < builder->rows; row++)
        memcpy(before[row], builder->cells[row], (size_t)builder->columns);
    for (int row = 0; row < builder->rows; row++) {
        for (int column = 0; column < builder->columns; column++)
            map_builder_put(builder, heading == 0 ? builder->columns - 1 - column : column,
                            heading == 0 ? row : builder->rows - 1 - row,
                            mirrored(before[row][column], heading));
    }
}

/* Draws a stage, with `entry` as the symbol of its first awning. */
static void draw_stage(struct stage stage, const struct stage_kind *kind, char entry)
{
    stage.gardeners = max_int(stage.gardeners, kind->needs_gardeners);
    kind->draw(&stage);
    stage_finish(&stage);
    map_builder_put(stage.builder, stage.entry.column, stage.entry.row, entry);
    if (stage.is_last)
        map_builder_put(stage.builder, stage.exit.column, stage.exit.row, 'E');
}

/* Draws two stages with a barrier between them, and an awning in its only gap. */
static void draw_two_stages(struct stage whole, const struct stage_kind *const kinds[2],
                            unsigned sharing)
{
    struct extent size = whole.area.size;
    struct stage first = whole;
    struct stage second = whole;
    struct area barrier;
    if (sharing == SIDE_BY_SIDE) {
        barrier = area_at(size.columns / 2 + stage_random(&whole, -4, 2), 0, 2, size.rows);
        int left = barrier.corner.column + barrier.size.columns;
        first.area.size.columns = barrier.corner.column;
        second.area = area_at(left, 0, size.columns - left, size.rows);
        second.entry = (struct cell_position){
            left - 1, stage_random(&whole, size.rows / 2, size.rows - AWNING_ROWS)};
        second.exit.row = stage_random(&whole, AWNING_ROWS, size.rows / 2);
        first.exit = second.entry;
    } else {
        barrier = area_at(0, size.rows / 2, size.columns, 1);
        first.area.size.rows = barrier.corner.row;
        second.area = area_at(0, barrier.corner.row + 1, size.columns, (size.rows - 1) / 2);
        second.entry = (struct cell_position){AWNING_COLUMNS, barrier.corner.row};
        second.exit.row = size.rows - AWNING_ROWS - 1;
        first.exit = (struct cell_position){size.columns - 1 - AWNING_COLUMNS, barrier.corner.row};
    }
    first.is_last = false;
    first.papers /= 2;
    first.gardeners /= 2;
    second.papers -= first.papers;
    second.gardeners -= first.gardeners;
    whole.entry = whole.exit = first.exit;
    stage_fill(&whole, barrier, SHAPE_BOX,
               "~%#"[stage_random(&whole, 0, whole.has_long_shadows ? 0 : 2)]);
    draw_stage(first, kinds[0], '@');
    /* The way back is drawn in a mirror, since every stage goes from left to right. */
    if (sharing == ONE_ABOVE_THE_OTHER)
        layout_mirror(whole.builder, 0);
    draw_stage(second, kinds[1], 'A');
}

/* Returns the weather for two stages. The sun turns as in `first`, if that needs a sun at all. */
static struct weather shared_weather(struct weather first, struct weather second)
{
    struct weather sunny = first.shadow ? first : second;
    return (struct weather){.shadow = (sunny.shadow + (second.shadow ? second : sunny).shadow) / 2,
                            .period = sunny.period,
                            .wind = max_int(first.wind, second.wind)};
}

/*
 * Returns an angle for the first shadows. Of a few random ones, it is that which best points from
 * the buildings into the garden, so that a tower at the edge is not first seen without its shade.
 */
static int first_angle(const struct map_builder *builder, struct rng *rng)
{
    enum { CHOICES = 6 };
    struct vector inward = {0};
    for (int row = 0; row < builder->rows; row++) {
        for (int column = 0; column < builder->columns; column++) {
            if (builder->cells[row][column] == '#')
                inward = vector_add(inward, (struct vector){builder->columns - 1 - 2 * column,
                                                            2 * (builder->rows - 1 - 2 * row)});
        }
    }
    int best = 0;
    for (int i = 0; i < CHOICES; i++) {
        int angle = 15 * rng_between(rng, 0, 23);
        if (i == 0 || vector_dot(vector_from_degrees(angle), inward) >
                          vector_dot(vector_from_degrees(best), inward))
            best = angle;
    }
    return best;
}

/* Mirrors the garden at random, and writes its theme and its settings. */
static void finish(struct map_builder *builder, struct rng *rng, int difficulty,
                   struct weather weather)
{
    static const char *const themes[] = {"", "theme: water\n", "theme: palace\n"};
    const struct garden_difficulty *needs = &difficulties[difficulty];
    bool upside_down = rng_chance(rng, 50);
    if (upside_down)
        layout_mirror(builder, 1);
    if (rng_chance(rng, 50))
        layout_mirror(builder, 0);
    int angle = weather.period ? first_angle(builder, rng)
                               : (upside_down ? 270 : 90) + 15 * rng_between(rng, -1, 1);
    map_builder_add_settings(builder, "%sangle: %d\nperiod: %d\nshadow: %d\n",
                             themes[builder->turn % COUNT_OF(themes)], angle,
                             weather.period * needs->period_percent / 100, weather.shadow);
    if (weather.wind)
        map_builder_add_settings(builder, "wind: %d\n", weather.wind + difficulty - 1);
    if (needs->gardeners)
        map_builder_add_settings(builder, "pace: %d\nsight: %d\n", needs->pace, needs->sight);
}

void layout_build(struct map_builder *builder, struct rng *rng, int difficulty,
                  const struct stage_kind *kind)
{
    const struct garden_difficulty *needs = &difficulties[difficulty];
    /* Two turns in five, so that the way of sharing keeps step with no kind's designs. */
    unsigned sharing = builder->turn % 5 % 2 ? kind->shares & ONE_ABOVE_THE_OTHER : 0;
    sharing = sharing ? sharing : SIDE_BY_SIDE;
    const struct stage_kind *second = rng_chance(rng, needs->two_stages_percent)
                                          ? choose_second(builder->turn, difficulty, kind, sharing)
                                          : NULL;
    struct weather weather =
        second ? shared_weather(kind->weather, second->weather) : kind->weather;
    struct extent size = {second ? LAYOUT_COLUMNS : rng_between(rng, 70, LAYOUT_COLUMNS),
                          LAYOUT_ROWS};
    struct stage whole = {.builder = builder,
                          .rng = rng,
                          .difficulty = difficulty,
                          .area = {.size = size},
                          .entry = {AWNING_COLUMNS, AWNING_ROWS},
                          .exit = {size.columns - AWNING_COLUMNS, size.rows - AWNING_ROWS},
                          .is_last = true,
                          .has_long_shadows = weather.shadow > LONG_SHADOW,
                          .papers = needs->papers,
                          .gardeners = needs->gardeners};
    whole.entry.row += rng_between(rng, 0, second ? 3 : 8);
    whole.exit.row -= rng_between(rng, 0, 12);
    map_builder_start(builder, size.columns, size.rows, '.');
    if (!second)
        draw_stage(whole, kind, '@');
    else if (rng_chance(rng, 50))
        draw_two_stages(whole, (const struct stage_kind *[]){kind, second}, sharing);
    else
        draw_two_stages(whole, (const struct stage_kind *[]){second, kind}, sharing);
    finish(builder, rng, difficulty, weather);
}
