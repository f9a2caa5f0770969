/*
 * The search starts from random choices, and changes one or two cells at a time. It keeps a change
 * unless that makes the room's merit much lower. Most changes upset the sizes of the locks further
 * on, so a room that can no longer be won first has those locks fitted to keys that reach them.
 */
#include "games/key/design.h"

#include <stdlib.h>
#include <string.h>

#include "games/key/naive.h"
#include "games/key/needless.h"

/* What a room of one difficulty should be like. */
static const struct requirements {
    int fewest_moves, most_moves; /* of the best play */
    int uses;                     /* of locks, wax and moulds in the best play, at least */
    int traps;                    /* at least */
    int guesses;                  /* how many games of guessing must all be lost */
    int extra_features;           /* the percentage of plans that get floor_plan_add_feature */
    long effort;                  /* the positions to examine for one floor plan */
} by_difficulty[HARDEST] = {
    {.fewest_moves = 13,
     .most_moves = 24,
     .uses = 4,
     .traps = 1,
     .guesses = 2,
     .extra_features = 0,
     .effort = 60000},
    {.fewest_moves = 17,
     .most_moves = 30,
     .uses = 5,
     .traps = 2,
     .guesses = 10,
     .extra_features = 35,
     .effort = 120000},
    {.fewest_moves = 22,
     .most_moves = 40,
     .uses = 6,
     .traps = 3,
     .guesses = 30,
     .extra_features = 65,
     .effort = 200000},
    {.fewest_moves = 29,
     .most_moves = 52,
     .uses = 8,
     .traps = 4,
     .guesses = 80,
     .extra_features = 100,
     .effort = 300000},
    {.fewest_moves = 38,
     .most_moves = 66,
     .uses = 10,
     .traps = 5,
     .guesses = 200,
     .extra_features = 100,
     .effort = 400000},
};

/* What each fault takes from a room's merit. */
enum {
    COST_OF_MOVE = 2,       /* for each move by which the best play is too long or too short */
    COST_OF_SHORTFALL = 12, /* for each thing too few that it does, and each trap too few */
    COST_OF_NAIVE_WIN = 20, /* if the first lock that fits is the way to win */
    COST_OF_IDLE_THING = 2, /* for each thing that is neither in the best play nor a trap */
    COST_OF_UNREACHED = 2,  /* for each cell too many of the plan's floor that no play reaches */
    COST_OF_NO_WIN = 1000,
};

enum {
    TOLERANCE = 5,        /* the most merit that a change may lose, and still be kept */
    SPARE_FLOOR = 8,      /* one cell in this many of the plan's floor may be out of reach */
    NEAR_FAULTS = 24,     /* a room whose faults cost at most this gets the full effort */
    DRAWS_FOR_A_DROP = 3, /* a cell starts with wax only if that is drawn so many times running */
    POSITIONS_A_POINT = 500, /* so many cost a point of merit, since they slow the search */
    LEAST_BREADTH = 5,       /* in cells; a narrower room looks like a mere strip */
    MOST_REFITS = 6,         /* of locks, after one change */
    ANALYSIS_OVERHEAD = 40,  /* the positions charged for an analysis, however small */
};

/* A grid with its analysis and its judgement. */
struct judged_room {
    struct room_grid grid;
    struct room_analysis analysis;
    int faults; /* the cost of what rules the room out, so 0 in an acceptable one */
    int merit;
};

/* The working memory of one search. */
struct designer {
    const struct floor_plan *plan;
    const struct requirements *required;
    struct rng *rng;
    int open_cells[ROOM_GRID_CELLS]; /* those that leave something to choose */
    int open_count;
    long spent; /* positions */
};

/* Returns a lock that fits one of `lengths`, which has a bit for each, or else any lock. */
static char random_lock(struct rng *rng, unsigned lengths)
{
    int size;
    do {
        size = rng_between(rng, 1, LONGEST_KEY);
    } while (lengths > 1 && !(lengths >> size & 1));
    return (char)('0' + size);
}

static void choose_symbol(struct designer *designer, struct judged_room *room, int cell)
{
    const char *const *choices = designer->plan->choices;
    char symbol = choices[cell][rng_between(designer->rng, 0, (int)strlen(choices[cell]) - 1)];
    if (symbol == 'L' && designer->plan->lock_size)
        symbol = (char)('0' + designer->plan->lock_size);
    else if (symbol == 'L')
        symbol = random_lock(designer->rng, room->analysis.cells[cell].lengths);
    else if (symbol == 'D')
        symbol = (choices[cell - 1] && choices[cell + 1] ? "<>"
                                                         : "^v")[rng_between(designer->rng, 0, 1)];
    room->grid.cells[cell] = symbol;
}

/* Resizes a lock that players reach but can never open. Returns false if there is none. */
static bool refit_lock(struct designer *designer, struct judged_room *room)
{
    if (designer->plan->lock_size)
        return false;
    int first = rng_between(designer->rng, 0, designer->open_count - 1);
    for (int i = 0; i < designer->open_count; i++) {
        int cell = designer->open_cells[(first + i) % designer->open_count];
        const struct cell_facts *facts = &room->analysis.cells[cell];
        if (ascii_is_digit(room->grid.cells[cell]) && !facts->is_touched && facts->lengths > 1 &&
            strchr(designer->plan->choices[cell], 'L')) {
            room->grid.cells[cell] = random_lock(designer->rng, facts->lengths);
            return true;
        }
    }
    return false;
}

/* Returns by how many the best play falls short of what the plan and the difficulty require. */
static int count_shortfall(const struct designer *designer, const int tallies[TALLIES])
{
    int uses = tallies[TALLY_LOCKS] + tallies[TALLY_DROPS] + 2 * tallies[TALLY_CASTS];
    int shortfall = max_int(designer->required->uses - uses, 0);
    for (int i = 0; i < TALLIES; i++)
        shortfall += max_int(designer->plan->wanted[i] - tallies[i], 0);
    return shortfall;
}

/* Returns by how many cells the floor that no play reaches would spoil the plan's outline. */
static int count_unreached(const struct floor_plan *plan, const struct room_analysis *analysis)
{
    int floor = 0;
    int unreached = 0;
    for (int cell = 0; cell < ROOM_GRID_CELLS; cell++) {
        const char *choices = plan->choices[cell];
        if (plan->needs_every_passage ? choices && !strchr(choices, '#')
                                      : floor_plan_is_floor(plan, cell)) {
            floor++;
            unreached += !analysis->cells[cell].is_touched;
        }
    }
    return plan->needs_every_passage ? unreached : max_int(unreached - floor / SPARE_FLOOR, 0);
}

/* Sets the faults and the merit of an analysed room. With no win, more cells in reach is better. */
static void judge(const struct designer *designer, struct judged_room *room)
{
    const struct room_analysis *analysis = &room->analysis;
    const struct requirements *required = designer->required;
    int touched = 0;
    int traps = 0;
    int idle = 0;
    for (int cell = 0; cell < ROOM_GRID_CELLS; cell++) {
        const struct cell_facts *facts = &analysis->cells[cell];
        char symbol = room->grid.cells[cell];
        touched += facts->is_touched;
        if (symbol == '#' || symbol == '.' || symbol == '@' || symbol == '~')
            continue;
        traps += facts->is_trap;
        idle += !facts->is_trap && !facts->is_in_best;
    }
    if (analysis->moves == 0) {
        room->faults = COST_OF_NO_WIN;
        room->merit = touched - COST_OF_NO_WIN;
        return;
    }
    int excess =
        max_int(required->fewest_moves - analysis->moves, analysis->moves - required->most_moves);
    int shortfall =
        count_shortfall(designer, analysis->tallies) + max_int(required->traps - traps, 0);
    room->faults = COST_OF_MOVE * max_int(excess, 0) + COST_OF_SHORTFALL * shortfall +
                   COST_OF_UNREACHED * count_unreached(designer->plan, analysis) +
                   (melt_first_fit_wins(&room->grid) ? COST_OF_NAIVE_WIN : 0);
    room->merit = touched / 2 + min_int(traps, 2 * required->traps) - room->faults -
                  COST_OF_IDLE_THING * idle - (int)(analysis->positions / POSITIONS_A_POINT);
}

/* Analyses and judges a room, refitting its locks as needed. Returns false if it cannot be done. */
static bool examine(struct designer *designer, struct judged_room *room)
{
    for (int refits = 0;; refits++) {
        bool is_analysed = analyse_room(&room->analysis, &room->grid);
        designer->spent += room->analysis.positions + ANALYSIS_OVERHEAD;
        if (!is_analysed)
            return false;
        if (room->analysis.moves > 0 || refits == MOST_REFITS || !refit_lock(designer, room))
            break;
    }
    judge(designer, room);
    return true;
}

static void choose_key(struct designer *designer, struct judged_room *room)
{
    room->grid.key =
        rng_between(designer->rng, designer->plan->shortest_key, designer->plan->longest_key);
}

static void start_at_random(struct designer *designer, struct judged_room *room)
{
    *room = (struct judged_room){.faults = COST_OF_NO_WIN, .merit = -2 * COST_OF_NO_WIN};
    choose_key(designer, room);
    memset(room->grid.cells, '#', sizeof room->grid.cells);
    for (int cell = 0; cell < ROOM_GRID_CELLS; cell++) {
        const char *choices = designer->plan->choices[cell];
        if (!choices)
            continue;
        /* Each drop doubles the positions to examine, so the search starts with few. */
        for (int i = 0; i == 0 || (i < DRAWS_FOR_A_DROP && room->grid.cells[cell] == '+'); i++)
            choose_symbol(designer, room, cell);
        if (choices[1] || strchr("LD", choices[0]))
            designer->open_cells[designer->open_count++] = cell;
    }
}

static void change_at_random(struct designer *designer, struct judged_room *room)
{
    struct room_grid before = room->grid;
    if (rng_chance(designer->rng, 4))
        choose_key(designer, room);
    do {
        int index = rng_between(designer->rng, 0, designer->open_count - 1);
        choose_symbol(designer, room, designer->open_cells[index]);
    } while (memcmp(before.cells, room->grid.cells, sizeof before.cells) == 0 ||
             rng_chance(designer->rng, 35));
}

/*
 * Takes all that is needless out of a room. Returns whether it is then still without fault, broad
 * enough, and too hard for guessing.
 */
static bool finish(struct designer *designer, struct judged_room *room)
{
    do {
        designer->spent += room->analysis.positions * designer->required->uses;
    } while (remove_needless_thing(&room->grid, &room->analysis));
    judge(designer, room);
    remove_needless_floor(&room->grid, &room->analysis);
    return room->faults == 0 && room_grid_breadth(&room->grid) >= LEAST_BREADTH &&
           !melt_guessing_wins(&room->grid, designer->rng, designer->required->guesses);
}

/* A third of the effort is enough to improve an acceptable room, or to see that none is near. */
static bool is_worth_going_on(const struct designer *designer, const struct judged_room *current,
                              const struct judged_room *best)
{
    bool is_near = best->faults > 0 && current->faults <= NEAR_FAULTS;
    return designer->open_count > 0 &&
           designer->spent < designer->required->effort / (is_near ? 1 : 3);
}

void design_room(struct map_builder *builder, struct rng *rng, struct floor_plan *plan,
                 const struct floor_designs *designs, int difficulty)
{
    unsigned design = builder->turn % FLOOR_DESIGNS;
    if (design == 0)
        designs->draw(plan, rng, difficulty);
    else
        floor_plan_draw_picture(plan, rng, designs->pictures[design - 1], difficulty);
    struct designer designer = {plan, &by_difficulty[difficulty - 1], rng};
    if (rng_chance(rng, designer.required->extra_features))
        floor_plan_add_feature(plan, rng);
    struct judged_room current;
    start_at_random(&designer, &current);
    struct judged_room best = current;
    while (is_worth_going_on(&designer, &current, &best)) {
        struct judged_room next = current;
        change_at_random(&designer, &next);
        if (!examine(&designer, &next) ||
            next.merit < current.merit - rng_between(rng, 0, TOLERANCE))
            continue;
        current = next;
        if (next.faults == 0 && next.merit > best.merit && finish(&designer, &next)) {
            best = next;
            best.merit = current.merit;
        }
    }
    if (best.faults == 0)
        room_grid_write(&best.grid, builder, rng);
    else
        map_builder_start(builder, 1, 1, '#');
}
