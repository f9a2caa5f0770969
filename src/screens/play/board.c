#include "screens/play/board.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/language.h"

/* Keys that come closer together than this many milliseconds were typed ahead, and not held. */
enum { SHORTEST_REPEAT_GAP = 15 };

void clicks_free(struct clicks *clicks)
{
    free(clicks->joined);
    *clicks = (struct clicks){0};
}

static bool is_joined(const struct clicks *clicks, size_t move)
{
    return move < clicks->count && clicks->joined[move];
}

/* Records whether a move is joined to the one before. If memory runs out, it stands alone. */
static void set_joined(struct clicks *clicks, size_t move, bool joined)
{
    while (joined && clicks->count <= move) {
        bool *grown =
            array_reserve(clicks->joined, &clicks->capacity, clicks->count + 1, sizeof *grown);
        if (!grown)
            return;
        clicks->joined = grown;
        grown[clicks->count++] = false;
    }
    if (move < clicks->count)
        clicks->joined[move] = joined;
}

/* Applies an input. `first_move` is the number of the first move of its key press or click. */
static void make_move(struct match *match, struct clicks *clicks, input_bits input,
                      size_t first_move)
{
    size_t move = match->session.moves;
    match_move(match, input);
    if (match->session.moves == move)
        return;
    set_joined(clicks, move, move > first_move);
    if (match->session.undone == 0 && clicks->count > move)
        clicks->count = move + 1;
}

/* Undoes or redoes with `step` until it is no longer among the moves of one click. */
static void step_over_click(struct match *match, const struct clicks *clicks,
                            void (*step)(struct match *match))
{
    size_t before = 0;
    do {
        before = match->session.moves;
        step(match);
    } while (match->session.moves != before && is_joined(clicks, match->session.moves));
}

bool board_accepts_stroke(const struct action *action, const struct stroke *stroke)
{
    bool repeats = action->kind == ACTION_UNDO || action->kind == ACTION_REDO ||
                   (action->input & INPUT_DIRECTIONS);
    bool is_held = stroke->kind == STROKE_REPEAT && stroke->gap >= SHORTEST_REPEAT_GAP;
    return repeats ? stroke->kind != STROKE_RELEASE : stroke_is_typed(stroke) && !is_held;
}

void board_act(struct match *match, struct clicks *clicks, struct scene *scene,
               const struct action *action)
{
    if (action->kind == ACTION_UNDO) {
        step_over_click(match, clicks, match_undo);
    } else if (action->kind == ACTION_REDO) {
        step_over_click(match, clicks, match_redo);
    } else if (match_status(match) == STATUS_PLAYING) {
        match_start(match);
        scene_clear_message(scene);
        input_bits input = action->kind == ACTION_VIEW
                               ? match->level->game->view->act(scene, action)
                               : action->input;
        if (input)
            make_move(match, clicks, input, match->session.moves);
    }
}

void board_click(struct match *match, struct clicks *clicks, struct scene *scene, int column,
                 int row)
{
    struct play moves = {0};
    struct play_cursor cursor = {0};
    size_t first_move = match->session.moves;
    if (match_status(match) != STATUS_PLAYING)
        return;
    scene_clear_message(scene);
    if (!match->level->game->view->click(scene, column, row, &moves)) {
        play_free(&moves);
        scene_show_message(scene, &colour_bad, _("That click is lost: out of memory."));
    }
    for (input_bits input = 0; play_next(&moves, &cursor, &input);)
        make_move(match, clicks, input, first_move);
    play_free(&moves);
}

void board_drag(struct match *match, struct clicks *clicks, struct scene *scene, int column,
                int row, bool is_released)
{
    const struct view *view = match->level->game->view;
    input_bits input = view->drag ? view->drag(scene, column, row, is_released) : 0;
    if (input && !match->paused)
        make_move(match, clicks, input, match->session.moves);
}
