/* How cost grows with the size of a map. FIGURES gives the method and the figures. */
#include <stdlib.h>
#include <string.h>

#include "app/games.h"
#include "base/array.h"
#include "bench/probe.h"
#include "core/notation.h"
#include "core/seekable_replay.h"
#include "support/levels.h"
#include "view/view.h"

#define SECONDS_A_FIGURE 0.3

/* In microseconds. */
struct cost {
    double load, step, frame;
};

/* Copies of a shipped map lie to its right and below it, without the symbols `left_out`. */
static const struct trial {
    const char *id;
    int across, down;
    const char *left_out;
    const char *remark;
} trials[] = {
    {"shade/12", 2, 5, "@E", ""},   {"bullets/12", 1, 10, "", ""},
    {"lava/12", 5, 2, "@=|vM", ""}, {"lava/12", 5, 2, "@", ", actors too"},
    {"key/12", 2, 5, "@E", ""},     {"pegs/08", 3, 3, "*@", ""},
};

static struct replay read_or_fail(const char *text)
{
    struct replay replay;
    struct error error;
    if (!replay_read(&replay, library.games, text, strlen(text), &error, NULL))
        pty_fail("line %d: %s", error.place.line, error.message);
    return replay;
}

static double time_loading(const struct buffer *text)
{
    double start = seconds_now();
    long count = 0;
    for (struct error error; seconds_now() < start + SECONDS_A_FIGURE; count++)
        level_free(level_read(library.games, text->bytes, text->length, &error));
    return 1e6 * (seconds_now() - start) / (double)count;
}

/* With a canvas, each step is also drawn. Steps after the end cost nothing, and are not counted. */
static double time_playing(const struct replay *replay, struct canvas *canvas)
{
    double seconds = 0;
    long count = 0;
    while (seconds < SECONDS_A_FIGURE) {
        struct seekable_replay seekable;
        struct scene scene;
        struct outcome outcome;
        input_bits input = 0;
        if (!seekable_start(&seekable, replay))
            pty_fail("out of memory");
        scene_start(&scene, replay->level, seekable.session.state);
        double start = seconds_now();
        for (; seekable.session.state->status == STATUS_PLAYING && !seekable_at_end(&seekable) &&
               seekable_step(&seekable, &input, &outcome);
             count++) {
            if (canvas)
                replay->level->game->view->draw_field(&scene, canvas);
        }
        seconds += seconds_now() - start;
        seekable_free(&seekable);
    }
    return 1e6 * seconds / (double)count;
}

/* Frees the text. */
static struct cost measure(struct buffer text)
{
    struct canvas canvas = {.look = {DEPTH_256}};
    if (text.failed || !canvas_resize(&canvas, 80, 22))
        pty_fail("out of memory");
    struct replay replay = read_or_fail(text.bytes);
    struct cost cost = {time_loading(&text)};
    cost.step = time_playing(&replay, NULL);
    cost.frame = time_playing(&replay, &canvas);
    replay_free(&replay);
    canvas_free(&canvas);
    buffer_free(&text);
    return cost;
}

static struct buffer tiled(const struct replay *replay, struct trial trial)
{
    const struct map *map = &replay->level->map;
    struct buffer text = {0};
    plan_write_settings(&replay->level->plan, replay->level->game->id, &text);
    buffer_add_text(&text, "map:\n");
    for (int row = 0; row < map->rows * trial.down; row++) {
        for (int column = 0; column < map->columns * trial.across; column++) {
            char symbol = map_at(map, column % map->columns, row % map->rows);
            bool kept = map_contains(map, column, row) || !strchr(trial.left_out, symbol);
            buffer_add_character(&text, kept ? (uint32_t)symbol : MAP_EMPTY);
        }
        buffer_add_text(&text, "\n");
    }
    play_write(&replay->play, replay->level->game, &text);
    return text;
}

/* A chessboard, so that each building cell is a block of its own, with a lane for the player. */
static struct buffer dense_garden(int columns, int rows)
{
    struct buffer text = {0};
    buffer_add_text(&text, "game: shade\nmap:\n");
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const char *symbol = abs(row - 10) > 1 && (row + column) % 2 ? "#" : ".";
            if (row == 10 && (column == 3 || column == columns - 3))
                symbol = column == 3 ? "@" : "E";
            buffer_add_text(&text, symbol);
        }
        buffer_add_text(&text, "\n");
    }
    buffer_add_text(&text, "play: right*120\n");
    return text;
}

static void compare(const char *what, double cells, struct cost small, struct cost large)
{
    say("%-22s %5.0f  %7.0f %5.1f  %7.2f %5.1f  %7.0f %5.1f\n", what, cells, large.load,
        large.load / small.load, large.step, large.step / small.step, large.frame,
        large.frame / small.frame);
}

int main(void)
{
    say("On a larger map: microseconds, and how many times as many as on the usual one\n");
    say("%-22s %5s  %13s  %13s  %13s\n", "", "cells", "load", "step", "step and draw");
    for (const struct trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
        struct replay replay = read_or_fail(level_id_entry(find_level(trial->id))->text);
        char what[64];
        text_format(what, sizeof what, "%s%s", trial->id, trial->remark);
        struct cost small = measure(tiled(&replay, (struct trial){"", 1, 1, ""}));
        compare(what, trial->across * trial->down, small, measure(tiled(&replay, *trial)));
        replay_free(&replay);
    }
    struct cost small = measure(dense_garden(80, 22));
    compare("a dense 400x200 garden", 400.0 * 200 / 80 / 22, small,
            measure(dense_garden(400, 200)));
    say("\n");
    return EXIT_SUCCESS;
}
