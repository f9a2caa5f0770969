/* The commands that need no terminal. */
#include <math.h>
#include <stdlib.h>

#include "app/games.h"
#include "app/localization.h"
#include "canvas/resolve.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/columns.h"
#include "console/report.h"
#include "levels/find.h"
#include "levels/identify.h"
#include "levels/level_name.h"
#include "screens/play/screen.h"

enum { ID_COLUMNS = 11 };

/* A bad level is listed like any other; `check` tells what is wrong with it. */
static void list_level(struct level_id id, struct buffer *text)
{
    const struct pack_level *entry = level_id_entry(id);
    struct generated_name daily = generated_name(id);
    char room[LEVEL_NAME_ROOM];
    column_pad(text, level_id_text(id).text, -ID_COLUMNS, " ");
    buffer_add_printable(text, level_name_translated(entry ? entry->title : daily.text, room));
    buffer_add_text(text, "\n");
}

static void list_pack(const struct pack *pack, struct buffer *text)
{
    for (int i = 0; i < pack->count; i++)
        list_level(level_id_in_pack(pack, i), text);
}

int command_list(const struct arguments *arguments)
{
    const char *name = arguments->operand;
    const struct game *game = NULL;
    struct level_id id;
    struct buffer text = {0};
    if (!name) {
        for (const struct pack *pack = NULL; (pack = library_next_pack(&library, pack));)
            list_pack(pack, &text);
        return output_last(&text);
    }
    if ((level_name_is_for_game(name) && !operand_game(name, &game)) || !operand_find(name, &id))
        return EXIT_TROUBLE;
    if (id.tag == LEVEL_WHOLE_PACK)
        list_pack(id.pack, &text);
    else
        list_level(id, &text);
    return output_last(&text);
}

static int print_states(const struct replay *source, const struct arguments *arguments)
{
    bool with_events = arguments->options[OPTION_EVENTS] != NULL;
    struct session session;
    if (!session_start(&session, source->level))
        return report(_("out of memory"));
    struct buffer text = {0};
    struct play_cursor cursor = {0};
    struct outcome outcome;
    bool written = true;
    for (input_bits input = 0; written && play_next(&source->play, &cursor, &input);) {
        if (arguments->options[OPTION_TRACE])
            session_report(&session, with_events, &text);
        if (!session_apply(&session, input, &outcome))
            text.failed = true;
        written = output_when_full(&text);
    }
    session_report(&session, with_events, &text);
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
    if (!option_size(arguments, OPTION_SCREEN, &columns, &rows))
        return EXIT_TROUBLE;
    struct match_request request = {.id = level_identify(&library, replay), .replay = *replay};
    *replay = (struct replay){0};
    struct canvas canvas = {
        .look = {DEPTH_NONE, !localization_set_charset() || arguments->options[OPTION_ASCII]}};
    struct buffer text = {0};
    text.failed = !localization_follow_look(canvas.look) ||
                  !canvas_resize(&canvas, columns, rows) ||
                  !play_screen_draw_still(&request, &canvas);
    if (!text.failed)
        canvas_write_text(&canvas, &text);
    canvas_free(&canvas);
    match_request_free(&request);
    return output_last(&text);
}

int command_run(const struct arguments *arguments)
{
    const char *const *options = arguments->options;
    double steps = PLAY_MAX_INPUTS;
    if (options[OPTION_SCREEN] && (options[OPTION_TRACE] || options[OPTION_EVENTS]))
        return report(_("--%s and --screen cannot be used together"),
                      options[OPTION_TRACE] ? "trace" : "events");
    if (!option_number(arguments, OPTION_STEPS, 0, PLAY_MAX_INPUTS, &steps))
        return EXIT_TROUBLE;
    if (steps != floor(steps))
        return report(_("--steps cannot be '%s'; expected a whole number"), options[OPTION_STEPS]);
    struct level_id id;
    struct replay replay;
    if (!operand_find_level(arguments->operand, &id) || !operand_load(id, LOAD_WITH_PLAY, &replay))
        return EXIT_TROUBLE;
    play_truncate(&replay.play, min_long((long)steps, replay.play.length));
    int status = options[OPTION_SCREEN] ? print_screen(&replay, arguments)
                                        : print_states(&replay, arguments);
    replay_free(&replay);
    return status;
}
