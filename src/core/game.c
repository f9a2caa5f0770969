#include "core/game.h"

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

const struct game *game_find(const struct game *const *games, struct span id)
{
    while (*games && !span_is(id, (*games)->id))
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
