#include "widgets/preview.h"

/* The pause before the first input, and after the last. */
enum { PAUSE_TICKS = 20 };

/* The time for each input of a board game. */
enum { BOARD_INPUT_TICKS = 8 };

void preview_free(struct preview *preview)
{
    seekable_free(&preview->seekable);
    *preview = (struct preview){0};
}

void preview_show_seekable(struct preview *preview, struct seekable_replay *seekable)
{
    preview_free(preview);
    preview->seekable = *seekable;
    *seekable = (struct seekable_replay){0};
    scene_start(&preview->scene, preview->seekable.replay.level, preview->seekable.session.state);
    preview->scene.preview = true;
}

void preview_show(struct preview *preview, const struct replay *replay)
{
    struct seekable_replay seekable = {0};
    if (replay->level && seekable_start(&seekable, replay))
        preview_show_seekable(preview, &seekable);
    else
        preview_free(preview);
    seekable_free(&seekable);
}

void preview_play(struct preview *preview)
{
    preview->playing = preview->scene.level && preview->scene.level->game->real_time;
    preview->wait = PAUSE_TICKS;
}

void preview_play_even_if_puzzle(struct preview *preview)
{
    preview->playing = preview->scene.level != NULL;
    preview->wait = PAUSE_TICKS;
}

void preview_tick(struct preview *preview)
{
    preview->scene.clock++;
    if (--preview->wait > 0)
        return;
    input_bits input = 0;
    struct outcome outcome;
    if (seekable_at_end(&preview->seekable) ||
        !seekable_step(&preview->seekable, &input, &outcome)) {
        preview_show(preview, &preview->seekable.replay);
        return;
    }
    scene_after_input(&preview->scene, input, outcome);
    preview->scene.animation_ticks = 0;
    preview->wait = preview->scene.level->game->real_time ? 1 : BOARD_INPUT_TICKS;
    if (seekable_at_end(&preview->seekable))
        preview->wait = PAUSE_TICKS;
}

void preview_draw(struct preview *preview, struct canvas *canvas, struct rectangle area)
{
    if (!preview->scene.level)
        return;
    canvas_border(canvas, area, BORDER_ROUND, &colour_faint);
    struct canvas inside = canvas_picture_part(
        canvas, rectangle_at(area.column + 1, area.row + 1, area.columns - 2, area.rows - 2));
    if (canvas->look.still)
        preview->playing = false;
    preview->scene.level->game->view->draw_field(&preview->scene, &inside);
}
