/*
 * A step is a few ticks of moving or waiting, so a player who touches no obstacle is always on a
 * square grid of points. For each step, the search keeps the best way to each point, for each set
 * of papers and each latest input. It samples the light only at the points, and so the rules have
 * the last word on the walk that it finds.
 */
#include "games/shade/walk.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "games/shade/gardener.h"
#include "games/shade/rules.h"
#include "games/shade/shadow.h"

/* The fewest steps for which an input is held. */
enum { LEAST_HOLD = 2 };

/* The limits of a garden that is searched, and of the steps in a walk. */
enum { MOST_PAPERS = 6, MOST_POINTS = 1024, MOST_STEPS = 600 };

/* A move is a heading (see HEADINGS), or else WAIT. */
enum { WAIT = HEADINGS, MOVES };

/* The search counts exposure in parts, of which a point has this many. */
enum { PARTS = 6 };

/* The most exposure that a way may reach, in parts. */
enum { MOST_EXPOSURE = 70 * PARTS };

/* The rules may find more exposure than the search did, but must not find more than this. */
#define MOST_TRUE_EXPOSURE 85.0

/* What a change of input adds to the cost of a walk, in ticks. */
enum { CHANGE_COST = 20 };

/* After the first win, the search looks this many steps further for a cheaper one. */
enum { EXTRA_STEPS = 15 };

/* The room for error that a walk keeps, in units: to obstacles, round papers, and to gardeners. */
#define OBSTACLE_MARGIN 0.3
#define REACH_MARGIN 1.0
#define SIGHT_MARGIN 3.0

/* Near a gardener, the shade must reach this many units beyond the body. */
#define HIDING_MARGIN 1.5

static const input_bits move_inputs[MOVES] = {INPUT_RIGHT, INPUT_DOWN, INPUT_LEFT, INPUT_UP, 0};

/* What the light does to a player at one point and moment. */
enum light { LIGHT_UNKNOWN, LIGHT_AWNING, LIGHT_SHADE, LIGHT_SUN, LIGHT_WATCHED, LIGHTS };

/* What half a step in each light adds to the cost of a way. */
static const int light_costs[LIGHTS] = {[LIGHT_SUN] = 2, [LIGHT_WATCHED] = 20};

/* What depends on whether the player walks or runs. */
struct walk_speed {
    input_bits run;        /* added to each direction */
    int step_ticks;        /* such that a step is about as long as the body is wide */
    int exposures[LIGHTS]; /* what half a step in each light adds, in parts */
};

static const struct walk_speed walking = {.step_ticks = 6,
                                          .exposures = {[LIGHT_AWNING] = -MOST_EXPOSURE,
                                                        [LIGHT_SHADE] = -21,
                                                        [LIGHT_SUN] = 15,
                                                        [LIGHT_WATCHED] = 120}};

static const struct walk_speed running = {.run = SHADE_RUN,
                                          .step_ticks = 4,
                                          .exposures = {[LIGHT_AWNING] = -MOST_EXPOSURE,
                                                        [LIGHT_SHADE] = -14,
                                                        [LIGHT_SUN] = 16,
                                                        [LIGHT_WATCHED] = 80}};

/* A point of the grid. */
struct point {
    struct vector position;
    int next[MOVES]; /* the point to which each move leads, or -1 if something is in the way */
    unsigned papers; /* the set of papers that a player here collects */
    bool sheltered, is_exit;
    enum light light[2]; /* at the latest even and odd steps */
    uint64_t rested;     /* bit s is set if a way with papers s left here unexposed in this step */
};

/* A finished leg of one move. Ways share their earlier legs. */
struct leg {
    int previous; /* an index into the search's `legs`, or -1 */
    short move, steps;
};

/* The best way that is known to one point, with one set of papers and one latest move. */
struct way {
    int previous;   /* its last finished leg, or -1 */
    short cost;     /* in ticks, without the time itself; 0 if there is no such way */
    short exposure; /* in parts */
    short held;     /* the steps for which the latest move has lasted */
};

/* All the ways after one number of steps. */
struct layer {
    struct way *ways;            /* indexed by set of papers, then point, then move */
    bool used[1 << MOST_PAPERS]; /* whether there is any way with each set */
};

/* The working data of one search. */
struct walk {
    const struct walk_speed *speed;
    const struct garden *garden;
    const struct shade_state *from;
    struct point points[MOST_POINTS];
    int point_count;
    struct layer layers[2]; /* for even and odd steps */
    int step;               /* the steps that the ways being extended have taken */
    struct sun suns[2];     /* at the latest even and odd steps */
    struct leg *legs;
    size_t leg_count, leg_capacity;
    bool out_of_memory;
    int last_step; /* the search ends here */
    int best_cost; /* of the best win, with its time; 0 if there is none yet */
    int best_end;  /* the last leg of that win */
};

/* Returns true if a body can go straight from `a` to `b` without touching anything. */
static bool is_clear(const struct garden *garden, struct vector a, struct vector b)
{
    double room = BODY_RADIUS + OBSTACLE_MARGIN;
    struct box swept = box_from_sides(min_double(a.x, b.x) - room, min_double(a.y, b.y) - room,
                                      max_double(a.x, b.x) + room, max_double(a.y, b.y) + room);
    bool clear = garden_contains(garden, swept);
    for (int i = 0; clear && i < garden->count.blocks; i++)
        clear = !boxes_overlap(swept, garden->blocks[i]);
    for (int i = 0; clear && i < garden->count.ponds; i++)
        clear = !boxes_overlap(swept, garden->ponds[i]);
    return clear;
}

/* Records which papers and awnings are within reach of a point. */
static void survey_point(const struct garden *garden, struct point *point)
{
    for (int i = 0; i < garden->count.papers; i++) {
        if (vector_within(garden->papers[i], point->position, PAPER_REACH - REACH_MARGIN))
            point->papers |= 1U << i;
    }
    for (int i = 0; i < garden->count.awnings; i++) {
        bool under = vector_within(garden->awnings[i].centre, point->position,
                                   SHELTER_RADIUS - REACH_MARGIN);
        point->sheltered |= under;
        point->is_exit |= under && i == garden->exit;
    }
}

/* Lays the grid so that the player is on a point. Returns that point, or -1 if it does not fit. */
static int lay_grid(struct walk *walk)
{
    const struct garden *garden = walk->garden;
    struct vector start = walk->from->now.position;
    double spacing =
        shade_speed(INPUT_RIGHT | walk->speed->run) * walk->speed->step_ticks / TICKS_PER_SECOND;
    int left = (int)(start.x / spacing);
    int above = (int)(start.y / spacing);
    int columns = left + 1 + (int)((garden->size.x - start.x) / spacing);
    walk->point_count = columns * (above + 1 + (int)((garden->size.y - start.y) / spacing));
    if (walk->point_count > MOST_POINTS)
        return -1;
    const int offsets[HEADINGS] = {1, columns, -1, -columns};
    for (int i = 0; i < walk->point_count; i++) {
        struct point *point = &walk->points[i];
        int row = i / columns;
        point->position = vector_add(
            start, vector_scale((struct vector){i % columns - left, row - above}, spacing));
        survey_point(garden, point);
        point->next[WAIT] = i;
        for (int heading = 0; heading < HEADINGS; heading++) {
            struct vector to =
                vector_add(point->position, vector_scale(heading_vector(heading), spacing));
            point->next[heading] =
                is_clear(garden, point->position, to) ? i + offsets[heading] : -1;
        }
    }
    return above * columns + left;
}

static enum light find_light(const struct garden *garden, const struct sun *sun,
                             struct vector position)
{
    bool near_gardener = false;
    for (int i = 0; i < garden->gardeners; i++)
        near_gardener |= vector_within(gardener_at(garden, i, sun->time).position, position,
                                       garden->sight + SIGHT_MARGIN);
    bool shaded = shadows_cover(garden, sun, position).shaded;
    if (!near_gardener)
        return shaded ? LIGHT_SHADE : LIGHT_SUN;
    for (int heading = 0; shaded && heading < HEADINGS; heading++) {
        struct vector aside = vector_scale(heading_vector(heading), HIDING_MARGIN);
        shaded = shadows_cover(garden, sun, vector_add(position, aside)).shaded;
    }
    return shaded ? LIGHT_SHADE : LIGHT_WATCHED;
}

/* Returns the light on a point at `step`, which is the search's step or the next. */
static enum light light_at(struct walk *walk, int index, int step)
{
    struct point *point = &walk->points[index];
    enum light *light = &point->light[step % 2];
    if (*light == LIGHT_UNKNOWN)
        *light = point->sheltered
                     ? LIGHT_AWNING
                     : find_light(walk->garden, &walk->suns[step % 2], point->position);
    return *light;
}

/* Applies half a step of light to a way. Returns false if that is too dangerous. */
static bool expose(const struct walk_speed *speed, struct way *way, enum light light)
{
    way->exposure = (short)max_int(way->exposure + speed->exposures[light], 0);
    way->cost = (short)(way->cost + light_costs[light]);
    return way->exposure <= MOST_EXPOSURE;
}

/*
 * Returns true if `way` is to be preferred to `other`, which may be no way at all. A point of
 * exposure counts as two ticks.
 */
static bool is_better(const struct way *way, const struct way *other)
{
    return !other->cost ||
           PARTS * (way->cost - other->cost) < 2 * (other->exposure - way->exposure);
}

/* Returns the ways to a point with a set of papers at `step`, one for each move. */
static struct way *ways_at(const struct walk *walk, int step, unsigned papers, int point)
{
    return &walk->layers[step % 2]
                .ways[((size_t)papers * (size_t)walk->point_count + (size_t)point) * MOVES];
}

/* Records the leg of `move` with which `way` ends. Returns its index, or -1 without memory. */
static int finish_leg(struct walk *walk, const struct way *way, int move)
{
    struct leg *legs =
        array_reserve(walk->legs, &walk->leg_capacity, walk->leg_count + 1, sizeof *legs);
    walk->out_of_memory |= !legs;
    if (!legs)
        return -1;
    walk->legs = legs;
    legs[walk->leg_count] = (struct leg){way->previous, (short)move, way->held};
    return (int)walk->leg_count++;
}

/* Keeps a way that has just won by `move`, if it is the cheapest so far. */
static void consider_win(struct walk *walk, const struct way *way, int move)
{
    int cost = way->cost + walk->step * walk->speed->step_ticks;
    if (walk->best_cost && cost >= walk->best_cost)
        return;
    walk->best_cost = cost;
    walk->best_end = finish_leg(walk, way, move);
    walk->last_step = min_int(walk->last_step, walk->step + EXTRA_STEPS);
}

/* Extends `way` from a point by one step of `move`, into the next layer. */
static void take_step(struct walk *walk, struct way way, unsigned papers, int point, int move)
{
    int next = walk->points[point].next[move];
    if (next < 0 || !expose(walk->speed, &way, light_at(walk, point, walk->step)) ||
        !expose(walk->speed, &way, light_at(walk, next, walk->step + 1)))
        return;
    way.held++;
    papers |= walk->points[next].papers;
    if (walk->points[next].is_exit && papers + 1 == 1U << walk->garden->count.papers) {
        consider_win(walk, &way, move);
        return;
    }
    struct way *known = &ways_at(walk, walk->step + 1, papers, next)[move];
    if (is_better(&way, known))
        *known = way;
    walk->layers[(walk->step + 1) % 2].used[papers] = true;
}

/* Extends the ways at one point. Each keeps its move, and the best also tries the others. */
static void leave_point(struct walk *walk, unsigned papers, int point)
{
    const struct way *ways = ways_at(walk, walk->step, papers, point);
    int best = -1;
    if (!(ways[0].cost | ways[1].cost | ways[2].cost | ways[3].cost | ways[WAIT].cost))
        return;
    for (int move = 0; move < MOVES; move++) {
        if (ways[move].cost && ways[move].held >= LEAST_HOLD &&
            (best < 0 || is_better(&ways[move], &ways[best])))
            best = move;
    }
    struct way turned = {0};
    if (best >= 0) {
        turned = (struct way){.previous = finish_leg(walk, &ways[best], best),
                              .cost = (short)(ways[best].cost + CHANGE_COST),
                              .exposure = ways[best].exposure};
        walk->points[point].rested |= (uint64_t)(turned.exposure == 0) << papers;
    }
    for (int move = 0; move < MOVES; move++) {
        if (turned.cost && is_better(&turned, &ways[move]))
            take_step(walk, turned, papers, point, move);
        else if (ways[move].cost)
            take_step(walk, ways[move], papers, point, move);
    }
}

/* Sets the sun for `step`, and clears what the points hold from earlier steps. */
static void begin_step(struct walk *walk, int step)
{
    double time = walk->from->now.time + (double)step * walk->speed->step_ticks / TICKS_PER_SECOND;
    walk->suns[step % 2] = sun_at(walk->garden, time);
    for (int i = 0; i < walk->point_count; i++) {
        walk->points[i].light[step % 2] = LIGHT_UNKNOWN;
        walk->points[i].rested = 0;
    }
}

/* Returns a mask with bit s set for each set s that contains all of `papers`. */
static uint64_t supersets_of(unsigned papers)
{
    uint64_t mask = 0;
    for (unsigned set = papers; set < 1U << MOST_PAPERS; set = (set + 1) | papers)
        mask |= UINT64_C(1) << set;
    return mask;
}

/*
 * Extends the ways by one step, and empties the layer that they were in. Larger sets go first, so
 * that a way can be dropped where an unexposed one has its papers and more.
 */
static void advance(struct walk *walk)
{
    struct layer *layer = &walk->layers[walk->step % 2];
    begin_step(walk, walk->step + 1);
    for (unsigned papers = COUNT_OF(layer->used); papers-- > 0;) {
        if (!layer->used[papers])
            continue;
        uint64_t supersets = supersets_of(papers);
        for (int point = 0; point < walk->point_count; point++) {
            if (!(walk->points[point].rested & supersets))
                leave_point(walk, papers, point);
        }
        memset(ways_at(walk, walk->step, papers, 0), 0,
               (size_t)walk->point_count * MOVES * sizeof(struct way));
        layer->used[papers] = false;
    }
    walk->step++;
}

/* Lays the grid, and puts the first ways on it. Returns false if that cannot be done. */
static bool begin_walk(struct walk *walk)
{
    int count = walk->garden->count.papers;
    int start = count <= MOST_PAPERS ? lay_grid(walk) : -1;
    if (start < 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(walk->layers); i++) {
        walk->layers[i].ways =
            memory_allocate(((size_t)walk->point_count * MOVES) << count, sizeof(struct way));
        if (!walk->layers[i].ways)
            return false;
    }
    unsigned papers = count > 0 ? walk->from->taken[0] : 0;
    for (int move = 0; move < MOVES; move++)
        ways_at(walk, 0, papers, start)[move] = (struct way){
            .previous = -1, .cost = CHANGE_COST, .exposure = (short)(PARTS * walk->from->exposure)};
    walk->layers[0].used[papers] = true;
    begin_step(walk, 0);
    return true;
}

/* Runs the best win through the rules, into `answer`. Returns whether it wins there, calmly. */
static bool build_answer(const struct walk *walk, const struct search_request *request,
                         struct play *answer)
{
    struct leg legs[MOST_STEPS];
    int count = 0;
    for (int i = walk->best_end; i >= 0; i = walk->legs[i].previous)
        legs[count++] = walk->legs[i];
    struct state *state = memory_allocate(1, request->level->state_size);
    bool good = state != NULL;
    if (good)
        memcpy(state, request->from, request->level->state_size);
    while (good && count-- > 0) {
        input_bits input = move_inputs[legs[count].move];
        int step = walk->speed->step_ticks;
        int ticks = legs[count].steps * step;
        input |= input ? walk->speed->run : 0;
        for (; good && ticks > 0 && state->status == STATUS_PLAYING; ticks -= step) {
            level_hold_input(request->level, state, input, step);
            good = play_add(answer, input, step) &&
                   ((const struct shade_state *)state)->exposure < MOST_TRUE_EXPOSURE;
        }
    }
    good = good && state->status == STATUS_WON &&
           (long)answer->run_count * CALM_HOLD_TICKS <= answer->length;
    free(state);
    return good;
}

bool walk_search(const struct search_request *request, struct play *answer)
{
    struct walk *walk = memory_allocate(1, sizeof *walk);
    if (!walk)
        return false;
    walk->garden = request->level->data;
    walk->speed = walk->garden->gardeners > 0 ? &running : &walking;
    walk->from = (const struct shade_state *)request->from;
    walk->last_step = begin_walk(walk) ? MOST_STEPS : 0;
    while (walk->step < walk->last_step && !walk->out_of_memory &&
           budget_spend(request->budget, walk->point_count))
        advance(walk);
    bool found = walk->best_cost && !walk->out_of_memory && build_answer(walk, request, answer);
    if (!found)
        play_free(answer);
    free(walk->layers[0].ways);
    free(walk->layers[1].ways);
    free(walk->legs);
    free(walk);
    return found;
}
