#include "drive/answer.h"

#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"
#include "core/notation.h"

static void report_map(const struct map *map, struct buffer *json)
{
    json_open(json, "map", '[');
    for (int row = 0; row < map->rows; row++)
        json_text(json, NULL, &map->cells[map_index(map, 0, row)], (size_t)map->columns);
    json_close(json, ']');
}

static void report_level(const struct level *level, struct buffer *json)
{
    const struct game *game = level->game;
    json_open(json, "level", '{');
    json_string(json, "name", level->name);
    report_map(&level->map, json);
    json_open(json, "settings", '{');
    for (int i = 0; game->settings[i].name; i++)
        json_number(json, game->settings[i].name, level->settings[i]);
    json_close(json, '}');
    json_open(json, "actions", '[');
    for (const struct action *action = game->actions; action->name; action++) {
        if (action_is_input(action))
            json_string(json, NULL, action->name);
    }
    if (game->real_time)
        json_string(json, NULL, input_word(game, 0).text);
    json_close(json, ']');
    json_close(json, '}');
}

/* Adds the word for an input to an open list, if it changes the state. `trial` is room for one. */
static void report_if_legal(const struct session *session, input_bits input, struct state *trial,
                            struct buffer *json)
{
    const struct level *level = session->level;
    memcpy(trial, session->state, level->state_size);
    if (input != INPUT_UNDO)
        level_hold_input(level, trial, input, 1);
    if (input == INPUT_UNDO ? session->moves > 0
                            : memcmp(trial, session->state, level->state_size) != 0)
        json_string(json, NULL, input_word(level->game, input).text);
}

/* Asks the rules themselves about each input, so that the list cannot disagree with them. */
static void report_legal(const struct session *session, struct buffer *json)
{
    const struct level *level = session->level;
    const struct game *game = level->game;
    input_bits moves[GAME_MAX_MOVES];
    size_t count = game->list_moves ? game->list_moves(level, session->state, moves) : 0;
    struct state *trial = memory_allocate(1, level->state_size);
    if (!trial) {
        json->failed = true;
        return;
    }
    json_open(json, "legal", '[');
    for (size_t i = 0; i < count; i++)
        report_if_legal(session, moves[i], trial, json);
    for (const struct action *action = game->actions; action->name; action++) {
        if (action_is_input(action))
            report_if_legal(session, action->input, trial, json);
    }
    json_close(json, ']');
    free(trial);
}

static void report_plan(const struct session *session, struct buffer *json)
{
    struct buffer plan = {0};
    level_write(session->level, &plan);
    play_write(&session->play, session->level->game, &plan);
    json_string(json, "plan", buffer_text(&plan));
    json->failed |= plan.failed;
    buffer_free(&plan);
}

void answer_write(const struct answer *answer, const struct session *session, struct buffer *json)
{
    const struct level *level = session->level;
    const struct game *game = level->game;
    json_open(json, NULL, '{');
    session_report_state(session, json);
    game->report_world(level, session->state, json);
    if (!game->real_time)
        report_legal(session, json);
    game_report_events(game, answer->events, json);
    if (answer->refusal)
        json_string(json, "message", translated(answer->refusal));
    if (answer->error)
        json_string(json, "error", answer->error);
    if (answer->with_level)
        report_level(level, json);
    if (answer->with_plan)
        report_plan(session, json);
    json_close(json, '}');
    buffer_add_text(json, "\n");
}
