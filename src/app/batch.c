/* The commands that need no terminal. */
#include <stdlib.h>

#include "app/charset.h"
#include "app/commands.h"
#include "app/games.h"
#include "app/report.h"
#include "app/source.h"
#include "canvas/resolve.h"
#include "screens/play/screen.h"

static bool list_level(struct level_ref ref, struct buffer *text)
{
    struct replay source;
    if (!source_open_level(&source, level_ref_id(ref)))
        return false;
    buffer_format(text, "%-11s %s\n", level_ref_id(ref), source.level->name);
    replay_free(&source);
    return true;
}

int command_list(const struct arguments *arguments)
{
    const struct game *only = NULL;
    if (!source_game(arguments->operand, &only))
        return EXIT_TROUBLE;
    struct buffer text = {0};
    for (struct level_ref ref = {0}; (ref = catalogue_after(&catalogue, ref)).pack;) {
        if ((!only || only == catalogue_game_of(&catalogue, ref)) && !list_level(ref, &text)) {
            buffer_free(&text);
            return EXIT_TROUBLE;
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
    struct level_ref ref = catalogue_identify(&catalogue, replay);
    struct match_order order = {.level = level_given(replay)};
    struct canvas canvas = {
        .look = {DEPTH_NONE, !charset_start() || arguments->options[OPTION_ASCII]}};
    struct buffer text = {0};
    order.level.ref = ref;
    text.failed =
        !canvas_resize(&canvas, columns, rows) || !play_screen_draw_still(&order, &canvas);
    if (!text.failed)
        canvas_write_text(&canvas, &text);
    canvas_free(&canvas);
    match_order_free(&order);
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
