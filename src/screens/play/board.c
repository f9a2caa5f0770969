#include "screens/play/board.h"

#include "base/language.h"

bool board_accepts_stroke(const struct action *action, const struct stroke *stroke)
{
    bool repeats = action->kind == ACTION_UNDO || action->kind == ACTION_REDO ||
                   (action->input & (INPUT_HORIZONTAL | INPUT_VERTICAL));
    return repeats ? stroke->kind != STROKE_RELEASE : stroke_is_typed(stroke);
}

void board_act(struct match *match, struct scene *scene, const struct action *action)
{
    if (action->kind == ACTION_UNDO) {
        match_undo(match);
    } else if (action->kind == ACTION_REDO) {
        match_redo(match);
    } else if (match_status(match) == STATUS_PLAYING) {
        match_start(match);
        scene_clear_message(scene);
        input_bits input = action->kind == ACTION_VIEW
                               ? match->level->game->view->act(scene, action)
                               : action->input;
        if (input)
            match_move(match, input);
    }
}

void board_click(struct match *match, struct scene *scene, int column, int row)
{
    struct play moves = {0};
    struct play_cursor cursor = {0};
    if (match_status(match) != STATUS_PLAYING)
        return;
    scene_clear_message(scene);
    if (!match->level->game->view->click(scene, column, row, &moves)) {
        play_free(&moves);
        scene_show_message(scene, &colour_bad, _("That click is lost: out of memory."));
    }
    for (input_bits input = 0; play_next(&moves, &cursor, &input);)
        match_move(match, input);
    play_free(&moves);
}
