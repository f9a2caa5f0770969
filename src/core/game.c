#include "core/game.h"

#include "base/json.h"

bool action_is_input(const struct action *action)
{
    return action->input != 0 && action->kind != ACTION_DIAGONAL && action->kind != ACTION_VIEW;
}

const struct action *game_action(const struct game *game, enum action_kind kind)
{
    for (const struct action *action = game->actions; action->name; action++) {
        if (action->kind == kind)
            return action;
    }
    return NULL;
}

void game_report_events(const struct game *game, unsigned events, struct buffer *json)
{
    json_open(json, "events", '[');
    for (const struct event_name *event = game->events; event->name; event++) {
        if (events & event->bit)
            json_string(json, NULL, event->name);
    }
    json_close(json, ']');
}

bool game_can_rewind(const struct game *game, const struct state *state)
{
    return game_action(game, ACTION_REWIND) &&
           (!game->has_checkpoint || game->has_checkpoint(state));
}

bool game_has_name(const struct game *game, struct span name)
{
    struct span rest = name;
    for (struct span title = span_of(game->title); !span_is_empty(title);) {
        span_take(&title, ' ');
        span_take_while(&rest, " -_");
        if (span_is_empty(rest) || ascii_lower((int)span_take_character(&rest)) !=
                                       ascii_lower((int)span_take_character(&title)))
            return span_is(name, game->id);
    }
    return span_is_empty(rest);
}

const struct game *game_find(const struct game *const *games, struct span id)
{
    while (*games && !span_is(id, (*games)->id))
        games++;
    return *games;
}

const struct game *game_of_bare_maps(const struct game *const *games)
{
    while (!(*games)->takes_bare_maps)
        games++;
    return *games;
}

int game_count(const struct game *const *games)
{
    int count = 0;
    while (games[count])
        count++;
    return count;
}

void game_list_ids(const struct game *const *games, char *text, size_t size)
{
    size_t count = (size_t)game_count(games);
    text[0] = '\0';
    for (size_t i = 0; i < count; i++)
        text_append_choice(text, size, games[i]->id, i, count);
}
