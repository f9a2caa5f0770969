#include "core/level.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/memory.h"
#include "canvas/theme.h"
#include "core/lesson.h"
#include "core/setting_value.h"
#include "plan/choices.h"

/* One block from level_allocate, in its level's list. */
struct level_allocation {
    struct level_allocation *next;
    max_align_t memory[];
};

static const char *const common_settings[] = {"game", "name", "author", "hint", "theme", "format"};

void *level_allocate(struct level *level, size_t count, size_t size)
{
    if (count > (SIZE_MAX - sizeof(struct level_allocation)) / size)
        return NULL;
    struct level_allocation *allocation = memory_allocate(1, sizeof *allocation + count * size);
    if (!allocation)
        return NULL;
    allocation->next = level->allocations;
    level->allocations = allocation;
    return allocation->memory;
}

const struct game *level_choose_game(const struct game *const *games, const struct plan *plan,
                                     struct error *error)
{
    const struct plan_setting *id = plan_find(plan, "game");
    struct choices choices = {0};
    for (const struct game *const *game = games; *game; game++) {
        if (id ? game_has_name(*game, plan_bare_value(id->value))
               : plan->bare && (*game)->takes_bare_maps)
            return *game;
        choices_add(&choices, (*game)->id);
    }
    char ids[128];
    game_list_ids(games, ids, sizeof ids);
    if (id)
        choices_reject(&choices, CHOICE_OF_GAME, id->value, error);
    else
        error_set(error, plan->map_heading,
                  _("the game is not named; expected 'game:' above the map, with %s"), ids);
    return NULL;
}

static size_t count_settings(const struct game *game)
{
    size_t count = 0;
    while (game->settings[count].name)
        count++;
    return count;
}

/* Checks that `name` is of a common setting, the game's own or a lesson's, or starts with "x-". */
static bool check_name(const struct game *game, struct span name, struct error *error)
{
    size_t common = COUNT_OF(common_settings);
    size_t count = common + count_settings(game);
    struct choices choices = {0};
    for (size_t i = 0; i < count; i++) {
        const char *known = i < common ? common_settings[i] : game->settings[i - common].name;
        if (span_is(name, known))
            return true;
        choices_add(&choices, known);
    }
    if (lesson_setting_help(name) || span_starts_with(name, "x-"))
        return true;
    choices_reject(&choices, CHOICE_OF_SETTING, name, error);
    return false;
}

static bool read_number(const struct plan *plan, const struct setting *setting, double *value,
                        struct error *error)
{
    const struct plan_setting *given = plan_find(plan, setting->name);
    *value = setting->initial;
    return !given || setting_read_value(setting, given->value, value, error);
}

/* Sets `*text` to a copy of `value` that the level owns. Returns false if memory runs out. */
static bool copy_text(struct level *level, struct span value, const char **text)
{
    char *copy = level_allocate(level, span_length(value) + 1, 1);
    if (copy)
        *text = memcpy(copy, value.start, span_length(value));
    return copy != NULL;
}

static bool read_text(struct level *level, const char *name, const char **text, struct error *error)
{
    const struct plan_setting *given = plan_find(&level->plan, name);
    return copy_text(level, given ? plan_free_text(given->value) : span_of(""), text) ||
           FAIL_MEMORY(error);
}

bool level_has_own_name(const struct level *level)
{
    const struct plan_setting *given = plan_find(&level->plan, "name");
    return given && !span_is_empty(plan_free_text(given->value));
}

void level_set_default_name(struct level *level, const char *name)
{
    if (!level_has_own_name(level))
        level->name = name;
}

static const struct theme *find_theme(const struct game *game, struct span name)
{
    const struct theme *theme = game->themes;
    while (theme->name && !span_is(name, theme->name))
        theme++;
    return theme->name ? theme : NULL;
}

void level_set_default_theme(struct level *level, const char *name)
{
    if (!level->theme && name)
        level->theme = find_theme(level->game, span_of(name));
}

bool theme_check_name(const struct game *const *games, struct span name, struct error *error)
{
    struct choices choices = {0};
    for (; *games; games++) {
        if (find_theme(*games, name))
            return true;
        for (const struct theme *theme = (*games)->themes; theme->name; theme++)
            choices_add(&choices, theme->name);
    }
    choices_reject(&choices, CHOICE_OF_THEME, name, error);
    return false;
}

static bool read_theme(struct level *level, struct error *error)
{
    const struct plan_setting *given = plan_find(&level->plan, "theme");
    if (!given || (level->theme = find_theme(level->game, plan_bare_value(given->value))))
        return true;
    return theme_check_name((const struct game *const[]){level->game, NULL}, given->value, error);
}

static bool read_settings(struct level *level, struct error *error)
{
    const struct game *game = level->game;
    for (size_t i = 0; i < level->plan.setting_count; i++) {
        if (!check_name(game, level->plan.settings[i].name, error))
            return false;
    }
    for (size_t i = 0; i < count_settings(game); i++) {
        if (!read_number(&level->plan, &game->settings[i], &level->settings[i], error))
            return false;
    }
    return read_theme(level, error) &&
           (copy_text(level, plan_name(&level->plan), &level->name) || FAIL_MEMORY(error)) &&
           read_text(level, "author", &level->author, error) &&
           read_text(level, "hint", &level->hint, error);
}

static bool check_lesson(const struct level *level, struct error *error)
{
    struct lesson lesson;
    return !level_is_lesson(level) || lesson_read(&lesson, level, error);
}

/* Returns a game, other than that of bare maps, whose symbols the plan's map fits; or NULL. */
static const struct game *other_game_for(const struct game *const *games, const struct plan *plan)
{
    for (; *games; games++) {
        struct map map = {0};
        struct error unused;
        struct map_syntax syntax = (*games)->map;
        syntax.check_rows = NULL; /* that may need a setting, which a bare map cannot have */
        bool fits = !(*games)->takes_bare_maps && map_read(&map, plan, &syntax, &unused) &&
                    map_count(&map, ".#") < map.columns * map.rows;
        map_free(&map);
        if (fits)
            return *games;
    }
    return NULL;
}

/* Tells in the error of a map without settings that it may be meant for another game. */
static void suggest_game(const struct game *const *games, const struct level *level,
                         struct error *error)
{
    const struct game *other = other_game_for(games, &level->plan);
    if (!other)
        return;
    /* A symbol that the game does not know is beside the point, but a missing one may not be. */
    if (level->map.cells)
        text_append(error->message, sizeof error->message, "%s", C_("between clauses", "; or "));
    else
        *error = (struct error){level->plan.map_heading};
    text_append(error->message, sizeof error->message,
                _("this looks like a map of %s; expected 'game: %s' and 'map:' above it, since a "
                  "file without 'game:' is taken for %s"),
                translated(other->title), other->id, translated(level->game->title));
}

struct level *level_read(const struct game *const *games, const char *bytes, size_t size,
                         struct error *error)
{
    static atomic_uint levels_read;
    struct level *level = memory_allocate(1, sizeof *level);
    if (!level) {
        (void)FAIL_MEMORY(error);
        return NULL;
    }
    level->serial = ++levels_read;
    if (plan_read(&level->plan, bytes, size, error))
        level->game = level_choose_game(games, &level->plan, error);
    if (level->game && read_settings(level, error) &&
        map_read(&level->map, &level->plan, &level->game->map, error) &&
        level->game->load(level, error) && check_lesson(level, error))
        return level;
    if (level->game && level->plan.bare &&
        !(level->map.cells && span_contains(level->plan.map, level->game->map.main_symbol)))
        suggest_game(games, level, error);
    level_free(level);
    return NULL;
}

struct level *level_share(struct level *level)
{
    if (level)
        atomic_fetch_add(&level->other_owners, 1);
    return level;
}

void level_free(struct level *level)
{
    if (!level || atomic_fetch_sub(&level->other_owners, 1) > 0)
        return;
    while (level->allocations) {
        struct level_allocation *next = level->allocations->next;
        free(level->allocations);
        level->allocations = next;
    }
    map_free(&level->map);
    plan_free(&level->plan);
    free(level);
}

void level_write(const struct level *level, struct buffer *text)
{
    plan_write_settings(&level->plan, level->game->id, text);
    map_write(&level->map, text);
}

void level_hold_input(const struct level *level, struct state *state, input_bits input, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        level->game->step(level, state, input);
}

bool level_is_airborne(const struct level *level, const struct state *state)
{
    return level->game->airborne && level->game->airborne(level, state);
}

uint64_t level_fingerprint(const struct level *level)
{
    const struct game *game = level->game;
    const struct map *map = &level->map;
    char text[64 * (GAME_MAX_SETTINGS + 1)];
    text_format(text, sizeof text, "%s %dx%d", game->id, map->columns, map->rows);
    /* Defaults are left out, so that a setting added later changes no fingerprint. */
    for (size_t i = 0; i < count_settings(game); i++) {
        if (level->settings[i] != game->settings[i].initial)
            text_append(text, sizeof text, " %s=%.17g", game->settings[i].name,
                        level->settings[i] + 0.0);
    }
    uint64_t hash = hash_bytes(HASH_START, text, strlen(text) + 1);
    return hash_bytes(hash, map->cells, (size_t)map->columns * (size_t)map->rows);
}
