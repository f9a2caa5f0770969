/* Writes as JSON where the things of a garden are now, for a program that plays. */
#include "base/array.h"
#include "base/json.h"
#include "games/shade/cloud.h"
#include "games/shade/gardener.h"
#include "games/shade/rules.h"
#include "games/shade/shadow.h"

/* Adds the six corners of a block's shadow, in order around it. */
static void report_shadow(struct box block, struct vector cast, struct buffer *json)
{
    struct vector near = {cast.x < 0 ? block.right : block.left,
                          cast.y < 0 ? block.bottom : block.top};
    struct vector far = {cast.x < 0 ? block.left : block.right,
                         cast.y < 0 ? block.top : block.bottom};
    struct vector one_side = {far.x, near.y};
    struct vector other_side = {near.x, far.y};
    json_open(json, NULL, '[');
    json_point(json, NULL, near);
    json_point(json, NULL, one_side);
    json_point(json, NULL, vector_add(one_side, cast));
    json_point(json, NULL, vector_add(far, cast));
    json_point(json, NULL, vector_add(other_side, cast));
    json_point(json, NULL, other_side);
    json_close(json, ']');
}

static void report_cloud(void *json, const struct cloud *cloud, struct box now)
{
    (void)cloud;
    json_open(json, NULL, '{');
    json_rounded(json, "x", now.left);
    json_rounded(json, "y", now.top);
    json_rounded(json, "width", now.right - now.left);
    json_rounded(json, "height", now.bottom - now.top);
    json_close(json, '}');
}

static void report_shade(const struct garden *garden, double time, struct buffer *json)
{
    struct vector cast = sun_at(garden, time).cast;
    json_open(json, "shadows", '[');
    for (int i = 0; i < garden->count.blocks; i++)
        report_shadow(garden->blocks[i], cast, json);
    json_close(json, ']');
    json_open(json, "clouds", '[');
    clouds_visit(garden, time, box_at((struct vector){0}, garden->size), report_cloud, json);
    json_close(json, ']');
}

void shade_report_world(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct shade_state *state = (const struct shade_state *)common;
    const struct garden *garden = level->data;
    json_point(json, "exit", garden->awnings[garden->exit].centre);
    json_open(json, "papers_left", '[');
    for (int i = 0; i < garden->count.papers; i++) {
        if (!bits_get(state->taken, i))
            json_point(json, NULL, garden->papers[i]);
    }
    json_close(json, ']');
    json_open(json, "gardeners", '[');
    for (int i = 0; i < garden->gardeners; i++)
        json_point(json, NULL, gardener_at(garden, i, state->now.time).position);
    json_close(json, ']');
    report_shade(garden, state->now.time, json);
}
