/* Writes a play as an asciicast, version 2: a header, then a line for each change to the screen. */
#include <stdlib.h>

#include "app/charset.h"
#include "app/commands.h"
#include "app/games.h"
#include "app/report.h"
#include "app/source.h"
#include "base/json.h"
#include "canvas/ansi.h"
#include "ui/ui.h"

#define OPENING "\033[?25l\033[2J"
#define CLOSING "\033[?25h\r\n"

enum { HOLD_TICKS = TICKS_PER_SECOND };

static void write_header(const struct level *level, const struct canvas *canvas,
                         struct buffer *json)
{
    json_open(json, NULL, '{');
    json_integer(json, "version", 2);
    json_integer(json, "width", canvas->columns);
    json_integer(json, "height", canvas->rows);
    json_string(json, "title", level->name[0] ? level->name : level->game->title);
    json_open(json, "env", '{');
    json_string(json, "TERM", "xterm-256color");
    json_close(json, '}');
    json_close(json, '}');
    buffer_add_text(json, "\n");
}

/* Empties `bytes`. */
static void write_event(long tick, struct buffer *bytes, struct buffer *json)
{
    json->failed |= bytes->failed;
    if (bytes->length == 0)
        return;
    buffer_format(json, "[%.3f", (double)tick / TICKS_PER_SECOND);
    json_string(json, NULL, "o");
    json_string(json, NULL, bytes->bytes);
    buffer_add_text(json, "]\n");
    buffer_truncate(bytes, 0);
}

static bool record(struct ui *ui, struct canvas *canvas, struct canvas *before)
{
    struct buffer json = {0};
    struct buffer bytes = {0};
    bool written = true;
    long tick = 0;
    write_header(ui->watch.replay.level, canvas, &json);
    buffer_add_text(&bytes, OPENING);
    canvas_clear(before, NULL);
    for (bool more = true; more && written; tick++) {
        ui_draw(ui, canvas);
        canvas_write_changes(canvas, before, &bytes);
        write_event(tick, &bytes, &json);
        written = output_when_full(&json);
        more = ui_wants_ticks(ui);
        ui_tick(ui);
    }
    buffer_format(&bytes, "\033[%dH" CLOSING, canvas->rows);
    write_event(tick + HOLD_TICKS, &bytes, &json);
    written = written && output(&json);
    buffer_free(&bytes);
    buffer_free(&json);
    return written;
}

int command_export(const struct arguments *arguments)
{
    struct canvas canvas = {
        .look = {DEPTH_256, !charset_force_utf8() || arguments->options[OPTION_ASCII]}};
    struct canvas before = {0};
    struct replay replay;
    int columns = 0;
    int rows = 0;
    if (!source_size(arguments, OPTION_SIZE, &columns, &rows) ||
        !source_open_play(&replay, arguments->operand))
        return EXIT_TROUBLE;
    struct ui ui;
    int status = EXIT_TROUBLE;
    ui_start(&ui, &catalogue, NULL);
    if (!watch_open(&ui, &replay) || !canvas_resize(&canvas, columns, rows) ||
        !canvas_resize(&before, columns, rows)) {
        report("out of memory");
    } else {
        ui.watch.recording = true;
        ui_resize(&ui, columns, rows);
        status = record(&ui, &canvas, &before) ? EXIT_SUCCESS : EXIT_TROUBLE;
    }
    canvas_free(&before);
    canvas_free(&canvas);
    ui_close_screens(&ui);
    return status;
}
