/* Nothing in the picture may flash more than three times a second. */
#include <string.h>

#include "app/games.h"
#include "base/array.h"
#include "core/seekable_replay.h"
#include "support/levels.h"
#include "support/test.h"
#include "view/view.h"

enum { COLUMNS = 80, ROWS = 22, CELLS = COLUMNS * ROWS, MOST_SWINGS = 6 };

/* A swing is a change of a tenth of the brightness, against the direction of the one before. */
enum { SWING = 25 };

/* Sprites that pass over a spot make it swing too, so only an area larger than one counts. */
enum { MOST_FLASHING_CELLS = 40 };

struct spot {
    int brightness, direction, swings;
    long times[MOST_SWINGS];
};

static int brightness_of(const struct colour *colour)
{
    uint32_t rgb = colour_rgb(colour);
    return (int)(2 * (rgb >> 16) + 7 * (rgb >> 8 & 0xFF) + (rgb & 0xFF)) / 10;
}

/* Returns whether this is a swing too many within a second. */
static bool flashes(struct spot *spot, const struct cell *cell, long tick)
{
    int brightness = (brightness_of(cell->fore) + brightness_of(cell->back)) / 2;
    int change = brightness - spot->brightness;
    int direction = (change >= SWING) - (change <= -SWING);
    spot->brightness = brightness;
    if (direction == 0 || direction == spot->direction)
        return false;
    long *oldest = &spot->times[spot->swings % MOST_SWINGS];
    bool too_many = ++spot->swings > MOST_SWINGS && tick - *oldest < TICKS_PER_SECOND;
    *oldest = tick;
    spot->direction = direction;
    return too_many;
}

static const char *const busiest[] = {"shade/09",   "shade/28", "bullets/12",
                                      "bullets/28", "lava/12",  "lava/28"};

TEST_EACH(no_area_flashes_while_a_demo_plays, COUNT_OF(busiest))
{
    static struct spot spots[CELLS];
    struct canvas canvas = {.look = {DEPTH_256}};
    struct replay demo;
    struct seekable_replay seekable;
    struct scene scene;
    struct error error;
    struct outcome outcome;
    memset(spots, 0, sizeof spots);
    ck_assert(level_load(&library, find_level(busiest[turn]), LOAD_WITH_PLAY, &demo, &error, NULL));
    ck_assert(seekable_start(&seekable, &demo) && canvas_resize(&canvas, COLUMNS, ROWS));
    scene_start(&scene, demo.level, seekable.session.state);
    for (input_bits input = 0;
         !seekable_at_end(&seekable) && seekable_step(&seekable, &input, &outcome);) {
        int flashing = 0;
        scene_tick(&scene);
        scene_after_input(&scene, input, outcome);
        canvas_begin_frame(&canvas);
        demo.level->game->view->draw_field(&scene, &canvas);
        for (int i = 0; i < CELLS; i++)
            flashing += flashes(&spots[i], &canvas.cells[i], scene.clock);
        REQUIRE(flashing <= MOST_FLASHING_CELLS, "%d cells flash at tick %ld of %s", flashing,
                scene.clock, busiest[turn]);
    }
    seekable_free(&seekable);
    replay_free(&demo);
    canvas_free(&canvas);
}
