#include "screens/play/board.h"

bool board_takes_stroke(const struct action *action, const struct stroke *stroke)
{
    bool repeats = action->kind == ACTION_UNDO || action->kind == ACTION_REDO ||
                   (action->input & (INPUT_ACROSS | INPUT_UPRIGHT));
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
        scene_hush(scene);
        input_bits input = action->kind == ACTION_VIEW
                               ? match->level->game->view->act(scene, action)
                               : action->input;
        if (input)
            match_move(match, input);
    }
}

void board_click(struct match *match, struct scene *scene, int column, int row)
{
    if (match_status(match) != STATUS_PLAYING)
        return;
    scene_hush(scene);
    input_bits input = match->level->game->view->click(scene, column, row);
    if (input)
        match_move(match, input);
}
