/* The commands that need no terminal. */
#include <stdlib.h>

#include "app/charset.h"
#include "app/commands.h"
#include "app/games.h"
#include "app/report.h"
#include "app/source.h"
#include "canvas/resolve.h"
#include "ui/ui.h"
#include "widgets/game_frame.h"

static bool list_level(const struct shipped *shipped, struct buffer *text)
{
    struct replay source;
    if (!source_open_level(&source, shipped->id))
        return false;
    buffer_format(text, "%-11s %s\n", shipped->id, source.level->name);
    replay_free(&source);
    return true;
}

int command_list(const struct arguments *arguments)
{
    const struct game *only = NULL;
    if (!source_game(arguments->operand, &only))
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

static int print_states(const struct replay *source, bool trace)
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
        written = output_when_full(&text);
    }
    session_report(&session, &text);
    written = written && output(&text);
    buffer_free(&text);
    session_free(&session);
    return written ? EXIT_SUCCESS : EXIT_TROUBLE;
}

/* Takes the replay over. */
static int print_screen(struct replay *replay, const struct arguments *arguments)
{
    int columns = 0;
    int rows = 0;
    if (!source_size(arguments, OPTION_SCREEN, &columns, &rows))
        return EXIT_TROUBLE;
    struct ui ui;
    struct canvas canvas = {
        .look = {DEPTH_NONE, !charset_start() || arguments->options[OPTION_ASCII]}};
    struct buffer text = {0};
    ui_start(&ui, &catalogue, NULL);
    text.failed = !match_open(&ui, replay) || !canvas_resize(&canvas, columns, rows);
    if (!text.failed) {
        /* No card may cover what was asked for. */
        ui.match.paused = false;
        ui.match.phase =
            ui.match.session.state->status == STATUS_PLAYING ? PHASE_RUNNING : PHASE_ENDING;
        game_frame_tell_of_end(&ui.match.scene);
        ui_resize(&ui, columns, rows);
        ui_draw(&ui, &canvas);
        canvas_write_text(&canvas, &text);
    }
    canvas_free(&canvas);
    ui_close_screens(&ui);
    return output_last(&text);
}

int command_run(const struct arguments *arguments)
{
    const char *const *options = arguments->options;
    if (options[OPTION_TRACE] && options[OPTION_SCREEN])
        return report("--trace and --screen cannot be used together");
    struct replay replay;
    if (!source_open(&replay, arguments->operand))
        return EXIT_TROUBLE;
    int status = options[OPTION_SCREEN] ? print_screen(&replay, arguments)
                                        : print_states(&replay, options[OPTION_TRACE] != NULL);
    replay_free(&replay);
    return status;
}
