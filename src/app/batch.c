/* The commands that need no terminal. */
#include <stdlib.h>

#include "app/charset.h"
#include "app/commands.h"
#include "app/games.h"
#include "app/report.h"
#include "app/source.h"
#include "canvas/tone.h"
#include "ui/ui.h"

enum { OUTPUT_BLOCK = 1 << 16 };

static bool list_level(const struct shipped *shipped, struct buffer *text)
{
    struct source source;
    if (!source_open(&source, shipped->id, false))
        return false;
    buffer_format(text, "%-11s %s\n", shipped->id, source.level->name);
    source_free(&source);
    return true;
}

int command_list(const struct arguments *arguments)
{
    const struct game *only = arguments->operand ? source_game(arguments->operand) : NULL;
    if (arguments->operand && !only)
        return EXIT_TROUBLE;
    struct buffer text = {0};
    for (const struct game *const *game = catalogue.games; *game; game++) {
        const struct shipped *shipped =
            !only || only == *game ? catalogue_level(&catalogue, *game, 0) : NULL;
        for (; shipped; shipped = shipped_next(shipped)) {
            if (!list_level(shipped, &text)) {
                buffer_free(&text);
                return EXIT_TROUBLE;
            }
        }
    }
    return output_last(&text);
}

static int print_states(const struct source *source, bool trace)
{
    struct session session;
    if (!session_start(&session, source->level))
        return report("out of memory");
    struct buffer text = {0};
    struct play_cursor cursor = {0};
    struct outcome outcome;
    bool written = true;
    for (input_bits input = 0; written && play_next(&source->play, &cursor, &input);) {
        if (trace)
            session_report(&session, &text);
        if (!session_apply(&session, input, &outcome))
            text.failed = true;
        if (text.failed || text.length >= OUTPUT_BLOCK)
            written = output(&text);
    }
    session_report(&session, &text);
    written = written && output(&text);
    buffer_free(&text);
    session_free(&session);
    return written ? EXIT_SUCCESS : EXIT_TROUBLE;
}

static bool read_size(const char *text, int *columns, int *rows)
{
    struct span rest = span_of(text[0] ? text : "80x24");
    double width = 0;
    double height = 0;
    if (!span_to_number(span_take_while(&rest, "0123456789"), &width) ||
        !(span_take(&rest, 'x') || span_take(&rest, 'X')) ||
        !span_to_number(span_take_while(&rest, "0123456789"), &height) || !span_is_empty(rest) ||
        width < 1 || width > CANVAS_MAX_COLUMNS || height < 1 || height > CANVAS_MAX_ROWS)
        return false;
    *columns = (int)width;
    *rows = (int)height;
    return true;
}

/* Takes the source's level over. */
static int print_screen(struct source *source, const struct arguments *arguments)
{
    int columns = 0;
    int rows = 0;
    if (!read_size(arguments->options[OPTION_SCREEN], &columns, &rows))
        return report("--screen cannot be '%s'; expected a size such as 80x24, at most %dx%d",
                      arguments->options[OPTION_SCREEN], CANVAS_MAX_COLUMNS, CANVAS_MAX_ROWS);
    struct ui ui;
    struct canvas canvas = {
        .look = {DEPTH_NONE, !charset_start() || arguments->options[OPTION_ASCII], false}};
    struct buffer text = {0};
    ui_start(&ui, &catalogue, &(struct settings){0});
    text.failed = !match_open(&ui, source->level, source->shipped) ||
                  !match_replay(&ui.match, &source->play) || !canvas_resize(&canvas, columns, rows);
    source->level = NULL;
    if (!text.failed) {
        ui_resize(&ui, columns, rows);
        ui_draw(&ui, &canvas);
        canvas_write_text(&canvas, &text);
    }
    canvas_free(&canvas);
    ui_free(&ui);
    return output_last(&text);
}

int command_run(const struct arguments *arguments)
{
    const char *const *options = arguments->options;
    if (options[OPTION_TRACE] && options[OPTION_SCREEN])
        return report("--trace and --screen cannot be used together");
    struct source source;
    if (!source_open(&source, arguments->operand, true))
        return EXIT_TROUBLE;
    int status = options[OPTION_SCREEN] ? print_screen(&source, arguments)
                                        : print_states(&source, options[OPTION_TRACE] != NULL);
    source_free(&source);
    return status;
}
