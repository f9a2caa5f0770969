/* Writes as JSON what a player sees of a course besides its movers, for a program that plays. */
#include "base/json.h"
#include "games/lava/rules.h"

static void report_coins(const struct course *course, const struct lava_state *state,
                         struct buffer *json)
{
    json_open(json, "coins_left", '[');
    for (int i = 0; i < course->coin_count; i++) {
        int column = course->coin_cells[i] % course->map->columns;
        int row = course->coin_cells[i] / course->map->columns;
        if (lava_has_coin(course, state, column, row)) {
            struct box box = course_coin_box(course, column, row, state->time);
            json_point(json, NULL, (struct vector){box.left, box.top});
        }
    }
    json_close(json, ']');
}

static void report_platform_widths(const struct course *course, struct buffer *json)
{
    json_open(json, "platform_widths", '[');
    for (int i = 0; i < course->mover_count; i++) {
        if (is_platform(course->movers[i].symbol))
            json_rounded(json, NULL, course->movers[i].size.x);
    }
    json_close(json, ']');
}

/* Lists the blocks that have been trodden on and are not yet whole again. */
static void report_blocks(const struct course *course, const struct lava_state *state,
                          struct buffer *json)
{
    const struct map *map = course->map;
    json_open(json, "broken_blocks", '[');
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        if (map->cells[cell] != BLOCK)
            continue;
        int column = cell % map->columns;
        int row = cell / map->columns;
        int age = lava_block_age(course, state, column, row);
        if (age == 0)
            continue;
        json_open(json, NULL, '{');
        json_integer(json, "x", column);
        json_integer(json, "y", row);
        json_boolean(json, "fallen", age >= BLOCK_FALLS);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void lava_report_world(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct lava_state *state = (const struct lava_state *)common;
    const struct course *course = level->data;
    json_rounded(json, "time", state->time);
    json_boolean(json, "airborne", lava_airborne(level, common));
    report_coins(course, state, json);
    if (course->platform_count > 0)
        report_platform_widths(course, json);
    if (course->block_count > 0)
        report_blocks(course, state, json);
}
