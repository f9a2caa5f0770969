#include "widgets/preview.h"

enum { REST_TICKS = 20, BOARD_MOVE_TICKS = 14 };

void preview_free(struct preview *preview)
{
    tape_free(&preview->tape);
    *preview = (struct preview){0};
}

void preview_show_tape(struct preview *preview, struct tape *tape)
{
    preview_free(preview);
    preview->tape = *tape;
    *tape = (struct tape){0};
    scene_start(&preview->scene, preview->tape.replay.level, preview->tape.session.state);
    preview->scene.preview = true;
}

void preview_show(struct preview *preview, const struct replay *replay)
{
    struct tape tape = {0};
    if (replay->level && tape_start(&tape, replay))
        preview_show_tape(preview, &tape);
    else
        preview_free(preview);
    tape_free(&tape);
}

void preview_play(struct preview *preview)
{
    preview->playing = preview->scene.level != NULL;
    preview->wait = REST_TICKS;
}

void preview_tick(struct preview *preview)
{
    preview->scene.clock++;
    if (--preview->wait > 0)
        return;
    input_bits input = 0;
    struct outcome outcome;
    if (tape_at_end(&preview->tape) || !tape_step(&preview->tape, &input, &outcome)) {
        preview_show(preview, &preview->tape.replay);
        return;
    }
    scene_notice(&preview->scene, input, outcome);
    preview->scene.stir = 0;
    preview->wait = preview->scene.level->game->real_time ? 1 : BOARD_MOVE_TICKS;
    if (tape_at_end(&preview->tape))
        preview->wait = REST_TICKS;
}

void preview_draw(struct preview *preview, struct canvas *canvas, struct rectangle area)
{
    if (!preview->scene.level)
        return;
    canvas_frame(canvas, area, FRAME_ROUND, &colour_faint);
    struct canvas inside = canvas_picture(
        canvas, (struct rectangle){area.column + 1, area.row + 1, area.columns - 2, area.rows - 2});
    if (canvas->look.still)
        preview->playing = false;
    preview->scene.level->game->view->draw_field(&preview->scene, &inside);
}
