/* The command `run`, which applies a level's stored inputs and prints where they lead. */
#include <stdlib.h>

#include "app/games.h"
#include "app/localization.h"
#include "canvas/resolve.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/report.h"
#include "levels/identify.h"
#include "screens/play/screen.h"

/*
 * Prints the final state as JSON, and with --trace each state before it. Returns the exit status.
 */
static int print_states(const struct replay *replay, const struct arguments *arguments)
{
    bool with_events = arguments->options[OPTION_EVENTS] != NULL;
    struct session session;
    if (!session_start(&session, replay->level))
        return report(_("out of memory"));
    struct buffer text = {0};
    struct play_cursor cursor = {0};
    struct outcome outcome;
    bool written = true;
    for (input_bits input = 0; written && play_next(&replay->play, &cursor, &input);) {
        if (arguments->options[OPTION_TRACE])
            session_report(&session, with_events, &text);
        if (!session_apply(&session, input, &outcome))
            text.failed = true;
        written = output_flush_if_full(&text);
    }
    session_report(&session, with_events, &text);
    written = written && output_flush(&text);
    buffer_free(&text);
    session_free(&session);
    return written ? EXIT_SUCCESS : EXIT_ERROR;
}

/*
 * Prints the final screen as text, and returns the exit status. It may take over what `replay`
 * holds, and then leaves it zeroed.
 */
static int print_screen(struct replay *replay, const struct arguments *arguments)
{
    int columns = 0;
    int rows = 0;
    if (!option_size(arguments, OPTION_SCREEN, &columns, &rows))
        return EXIT_ERROR;
    struct match_request request = {.id = level_identify(&library, replay), .replay = *replay};
    *replay = (struct replay){0};
    bool is_ascii = localization_set_charset() == CHARSET_ASCII || arguments->options[OPTION_ASCII];
    struct canvas canvas = {.look = {DEPTH_NONE, is_ascii}};
    struct buffer text = {0};
    text.failed = !localization_follow_look(canvas.look) ||
                  !canvas_resize(&canvas, columns, rows) ||
                  !play_screen_draw_still(&request, &canvas);
    if (!text.failed)
        canvas_write_text(&canvas, &text);
    canvas_free(&canvas);
    match_request_free(&request);
    return output_finish(&text);
}

int command_run(const struct arguments *arguments)
{
    const char *const *options = arguments->options;
    int steps = PLAY_MAX_INPUTS;
    if (options[OPTION_SCREEN] && (options[OPTION_TRACE] || options[OPTION_EVENTS]))
        return report(_("--%s and --screen cannot be used together"),
                      options[OPTION_TRACE] ? "trace" : "events");
    if (!option_integer(arguments, OPTION_STEPS, 0, PLAY_MAX_INPUTS, &steps))
        return EXIT_ERROR;
    struct level_id id;
    struct replay replay;
    if (!operand_find_level(arguments->operand, &id) ||
        !operand_load(id, LOAD_EVEN_IF_WON, &replay))
        return EXIT_ERROR;
    play_truncate(&replay.play, min_long(steps, replay.play.length));
    int status = options[OPTION_SCREEN] ? print_screen(&replay, arguments)
                                        : print_states(&replay, arguments);
    replay_free(&replay);
    return status;
}
