/*
 * The command `export`, which prints a level's play as an asciicast of version 2: a header, and
 * then a line for each change to the screen.
 */
#include <stdlib.h>

#include "app/games.h"
#include "app/localization.h"
#include "base/json.h"
#include "canvas/ansi.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/report.h"
#include "console/user_locale.h"
#include "screens/watch.h"
#include "ui/stack.h"

/* Hides the cursor and clears the screen, at the start of a recording. */
#define OPENING "\033[?25l\033[2J"

/* Shows the cursor again, at the end of a recording. */
#define CLOSING "\033[?25h\r\n"

/* How long the last frame stays before the recording ends. */
enum { HOLD_TICKS = TICKS_PER_SECOND };

static void write_header(const struct level *level, const struct canvas *canvas,
                         struct buffer *json)
{
    json_open(json, NULL, '{');
    json_integer(json, "version", 2);
    json_integer(json, "width", canvas->columns);
    json_integer(json, "height", canvas->rows);
    json_string(json, "title", level->name[0] ? level->name : _("Untitled"));
    json_open(json, "env", '{');
    json_string(json, "TERM", "xterm-256color");
    json_close(json, '}');
    json_close(json, '}');
    buffer_add_text(json, "\n");
}

/* Appends a line that outputs `bytes` at `tick`, unless there are none, and empties `bytes`. */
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

/*
 * Runs the `watch` screen to the end of its play, and prints the recording. `before` is a canvas to
 * hold the previous frame. Returns false after reporting a failure.
 */
static bool record(struct screen *watch, const struct level *level, struct canvas *canvas,
                   struct canvas *before)
{
    struct buffer json = {0};
    struct buffer bytes = {0};
    bool written = true;
    long tick = 0;
    write_header(level, canvas, &json);
    buffer_add_text(&bytes, OPENING);
    canvas_clear(before, NULL);
    for (bool more = true; more && written; tick++) {
        watch->type->draw(watch, canvas);
        canvas_write_changes(canvas, before, &bytes);
        write_event(tick, &bytes, &json);
        written = output_flush_if_full(&json);
        more = watch->type->tick_rate(watch).speed > 0;
        if (more)
            watch->type->tick(watch);
    }
    buffer_format(&bytes, "\033[%dH" CLOSING, canvas->rows);
    write_event(tick + HOLD_TICKS, &bytes, &json);
    written = written && output_flush(&json);
    buffer_free(&bytes);
    buffer_free(&json);
    return written;
}

int command_export(const struct arguments *arguments)
{
    struct canvas canvas = {
        .look = {DEPTH_256, !user_locale_force_utf8() || arguments->options[OPTION_ASCII]}};
    struct canvas before = {0};
    struct replay replay;
    int columns = 0;
    int rows = 0;
    if (!option_size(arguments, OPTION_SIZE, &columns, &rows) ||
        !operand_load_play(arguments->operand, &replay))
        return EXIT_ERROR;
    bool has_language = localization_follow_look(canvas.look);
    struct warning warning = {""};
    struct screen_stack stack = {.warning = &warning};
    struct screen *watch = watch_screen_new(
        (struct watch_setup){&default_bindings, .recording = true}, NO_LEVEL, &replay);
    int status = EXIT_ERROR;
    if (watch)
        stack_push(&stack, watch);
    if (!has_language || !watch || !canvas_resize(&canvas, columns, rows) ||
        !canvas_resize(&before, columns, rows))
        report(_("out of memory"));
    else if (record(watch, replay.level, &canvas, &before))
        status = warning.text[0] ? report("%s", warning.text) : EXIT_SUCCESS;
    canvas_free(&before);
    canvas_free(&canvas);
    stack_pop_to(&stack, NULL);
    replay_free(&replay);
    return status;
}
