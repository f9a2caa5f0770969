/*
 * Reads a level's map as a timeline: finds its phases when the level loads, and turns its rows into
 * warnings during play.
 */
#include <string.h>

#include "games/bullets/rules.h"

/* No reflected bullet, and no shot of the ship, flies for longer than this. */
enum { LONGEST_RETURN_TICKS = 60 };

static bool is_shot(char symbol)
{
    return symbol != MAP_EMPTY && symbol != PHASE_MARK;
}

static enum fall fall_of(char shot)
{
    switch (shot) {
    case '/':
        return FALL_LEFT;
    case '\\':
        return FALL_RIGHT;
    case 'O':
    case 'Q':
        return FALL_HEAVY;
    default:
        return FALL_STRAIGHT;
    }
}

static int shots_in_row(const struct map *map, int row)
{
    int shots = 0;
    for (int column = 0; column < map->columns; column++)
        shots += is_shot(map_at(map, column, row));
    return shots;
}

/*
 * Returns an upper bound on how many of a phase's bullets are in flight at once. The field is
 * cleared between phases, so the bullets of other phases need not be counted.
 */
static int most_in_flight(const struct map *map, const struct formation_phase *phase)
{
    double ticks = (LOWEST_Y - CORE_Y) / phase->speed + LONGEST_RETURN_TICKS;
    int window = (int)(ticks / ROW_TICKS) + 2;
    int shots = 0;
    int most = 0;
    for (int row = 0; row < phase->rows + window; row++) {
        shots += shots_in_row(map, phase->first_row + row % phase->rows);
        if (row >= window)
            shots -= shots_in_row(map, phase->first_row + (row - window) % phase->rows);
        most = max_int(most, shots);
    }
    return most;
}

/* Divides the map's rows into phases. Returns false and sets `error` if there are too many. */
static bool find_phases(const struct map *map, struct formation *formation, struct error *error)
{
    formation->phase_count = 1;
    for (int row = 0; row < map->rows; row++) {
        const char *cells = &map->cells[map_index(map, 0, row)];
        const char *mark = memchr(cells, PHASE_MARK, (size_t)map->columns);
        if (mark && row > 0) {
            if (formation->phase_count == MAX_PHASES)
                return FAIL(error, map_place(map, (int)(mark - cells), row),
                            _("too many phases; the limit is %d"), MAX_PHASES);
            formation->phases[formation->phase_count++].first_row = row;
        }
        formation->phases[formation->phase_count - 1].rows++;
    }
    return true;
}

/*
 * Sets the phase's `can_be_returned` and `shot_rate`. Returns false and sets `error` if a shot
 * comes too early for its warning.
 */
static bool check_and_count_shots(const struct map *map, struct formation_phase *phase,
                                  struct error *error)
{
    int weight = 0;
    for (int row = phase->first_row; row < phase->first_row + phase->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            char symbol = map_at(map, column, row);
            if (is_shot(symbol) && row < phase->first_row + QUIET_ROWS)
                return FAIL(error, map_place(map, column, row),
                            phase->first_row > 0
                                ? _("this shot comes before its warning could; expected only '.' "
                                    "in the first three rows of a phase")
                                : _("this shot comes before its warning could; expected only '.' "
                                    "in the first three rows"));
            phase->can_be_returned |= is_shot(symbol) && fall_of(symbol) != FALL_HEAVY;
            weight += is_shot(symbol) + (fall_of(symbol) == FALL_HEAVY);
        }
    }
    phase->shot_rate = (double)weight * TICKS_PER_SECOND / (phase->rows * ROW_TICKS);
    return true;
}

bool bullets_load(struct level *level, struct error *error)
{
    const struct map *map = &level->map;
    struct formation *formation = level_allocate(level, 1, sizeof *formation);
    int core = (int)level->settings[SETTING_CORE];
    int bullets = 0;
    if (!formation)
        return FAIL_MEMORY(error);
    if (!find_phases(map, formation, error))
        return false;
    int count = formation->phase_count;
    if (core < count)
        return FAIL(error, map_place(map, 0, formation->phases[core].first_row),
                    _("the core has no hit point left for this phase; expected core: %d or more"),
                    count);
    for (int i = 0; i < count; i++) {
        struct formation_phase *phase = &formation->phases[i];
        phase->end_hit_points = core * (count - 1 - i) / count;
        phase->speed = level->settings[SETTING_SPEED] + i * level->settings[SETTING_HASTE];
        if (!check_and_count_shots(map, phase, error))
            return false;
        bullets = max_int(bullets, most_in_flight(map, phase));
    }
    bullets += LONGEST_RETURN_TICKS / (int)level->settings[SETTING_RELOAD] + 1;
    level->data = formation;
    level->state_size = sizeof(struct bullets_state) + (size_t)bullets * sizeof(struct bullet);
    return true;
}

/*
 * Returns the x coordinate at which a shot starts. '*' and 'Q' start above the ship's present
 * position, and 'V' is offset by as much as the core will be when it fires.
 */
static double lane_of(const struct level *level, const struct bullets_state *state, char shot,
                      int column)
{
    double lane = (double)column * LANE_WIDTH;
    if (shot == '*' || shot == 'Q')
        return state->x;
    if (shot == 'V')
        return lane - CORE_X + bullets_core_at(level, state->tick + WARNING_TICKS).x;
    return lane;
}

void bullets_add_warnings(const struct level *level, struct bullets_state *state)
{
    const struct formation_phase *phase = bullets_phase(level, state->phase);
    int due = state->tick + WARNING_TICKS;
    int row = phase->first_row + (due - state->phase_began) / ROW_TICKS % phase->rows;
    for (int column = 0; column < level->map.columns; column++) {
        char shot = map_at(&level->map, column, row);
        double lane = lane_of(level, state, shot, column);
        if (is_shot(shot) && lane >= 0 && lane <= FIELD_WIDTH)
            state->warnings[state->warning_count++] =
                (struct lane_warning){lane, due, fall_of(shot)};
    }
}
