#include "bench/pictures.h"

#include "app/games.h"
#include "bench/probe.h"
#include "console/user_locale.h"
#include "core/seekable_replay.h"
#include "levels/load.h"
#include "term/painter.h"
#include "widgets/game_frame.h"
#include "widgets/page.h"

const struct bench_look bench_looks[BENCH_LOOKS] = {
    [BENCH_LEAN] = {"lean", {DEPTH_256, .lean = true, .still = true}},
    [BENCH_PLAIN] = {"plain", {DEPTH_256}},
    [BENCH_RICH] = {"rich", {DEPTH_256, .division = INTO_SEXTANTS, .true_colour = true}},
};

static struct painter *the_painter(void)
{
    static struct painter *painter;
    struct error error;
    if (!painter &&
        !(user_locale_force_utf8() && (painter = painter_open("xterm-256color", &error))))
        pty_fail("cannot paint in UTF-8 on an xterm");
    return painter;
}

static void paint(struct scene *scene, struct canvas *canvas, struct buffer *bytes)
{
    canvas_begin_frame(canvas);
    game_frame_draw(scene, &(struct notes){0}, NULL, canvas);
    game_frame_draw_bar(scene, &(struct key_list){&default_bindings}, 0, canvas);
    if (!painter_paint(the_painter(), canvas, 0, bytes))
        pty_fail("out of memory");
}

double picture_byte_rate(struct level_id id, struct look look)
{
    struct canvas canvas = {.look = look};
    struct buffer bytes = {0};
    struct replay demo;
    struct seekable_replay seekable;
    struct scene scene;
    struct error error;
    struct outcome outcome;
    painter_invalidate(the_painter());
    if (!level_load(&library, id, LOAD_WITH_PLAY, &demo, &error, NULL) ||
        !seekable_start(&seekable, &demo) ||
        !canvas_resize(&canvas, SCREEN_USUAL_COLUMNS, SCREEN_USUAL_ROWS))
        pty_fail("cannot start %s", level_id_entry(id)->name);
    scene_start(&scene, demo.level, seekable.session.state);
    paint(&scene, &canvas, &bytes);
    buffer_truncate(&bytes, 0);
    for (input_bits input = 0;
         !seekable_at_end(&seekable) && seekable_step(&seekable, &input, &outcome);) {
        scene_tick(&scene);
        scene_after_input(&scene, input, outcome);
        if (look_shows_tick(look, seekable_position(&seekable)))
            paint(&scene, &canvas, &bytes);
    }
    double rate = (double)bytes.length * TICKS_PER_SECOND / (double)demo.play.length;
    seekable_free(&seekable);
    replay_free(&demo);
    buffer_free(&bytes);
    canvas_free(&canvas);
    return rate;
}
