#include "ui/preview.h"

#include "core/notation.h"

enum { REST_TICKS = 20, BOARD_MOVE_TICKS = 14 };

void preview_free(struct preview *preview)
{
    session_free(&preview->session);
    play_free(&preview->demo);
    level_free(preview->level);
    *preview = (struct preview){0};
}

static void go_to_start(struct preview *preview)
{
    session_free(&preview->session);
    if (!session_start(&preview->session, preview->level)) {
        preview_free(preview);
        return;
    }
    scene_start(&preview->scene, preview->level, preview->session.state);
    preview->scene.preview = true;
}

void preview_show(struct preview *preview, const struct catalogue *catalogue,
                  const struct shipped *shipped, bool playing)
{
    struct error error;
    preview_free(preview);
    preview->level = catalogue_read(catalogue, shipped, &error);
    if (!preview->level)
        return;
    preview->playing = playing && play_read(&preview->demo, preview->level, &error);
    preview->wait = REST_TICKS;
    go_to_start(preview);
}

void preview_tick(struct preview *preview)
{
    preview->scene.clock++;
    if (--preview->wait > 0)
        return;
    input_bits input = 0;
    struct outcome outcome;
    if (!play_next(&preview->demo, &preview->cursor, &input) ||
        !session_apply(&preview->session, input, &outcome)) {
        preview->playing = false;
        go_to_start(preview);
        return;
    }
    scene_notice(&preview->scene, input, outcome);
    preview->wait = preview->level->game->real_time ? 1 : BOARD_MOVE_TICKS;
    if (preview->session.state->status != STATUS_PLAYING)
        preview->wait = REST_TICKS;
}

void preview_draw(struct preview *preview, struct canvas *canvas)
{
    if (!preview->level)
        return;
    /* Motion is decoration, which a slow link goes without. */
    if (canvas->look.frugal)
        preview->playing = false;
    preview->level->game->view->draw_field(&preview->scene, canvas);
}
