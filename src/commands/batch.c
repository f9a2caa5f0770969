/* The commands that need no terminal. */
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "app/localization.h"
#include "base/date.h"
#include "canvas/resolve.h"
#include "commands/commands.h"
#include "commands/source.h"
#include "console/columns.h"
#include "console/report.h"
#include "core/level_name.h"
#include "levels/generated.h"
#include "screens/play/screen.h"

enum { ID_COLUMNS = 11 };

/* A bad level is listed like any other; `check` tells what is wrong with it. */
static void list_level(struct level_ref ref, struct buffer *text)
{
    const struct pack_level *entry = level_ref_entry(ref);
    const char *label = entry->label ? entry->label : "";
    struct replay replay = {0};
    struct error error;
    char room[LEVEL_NAME_ROOM];
    if (!entry->label)
        text->failed |= !catalogue_read(&catalogue, ref, &replay, &error);
    column_pad(text, entry->id, -ID_COLUMNS, " ");
    buffer_add_printable(text,
                         level_name_translated(replay.level ? replay.level->name : label, room));
    buffer_add_text(text, "\n");
    replay_free(&replay);
}

static void list_daily_level(const struct game *game, int date, struct buffer *text)
{
    char name[LEVEL_NAME_ROOM];
    char room[LEVEL_NAME_ROOM];
    text_format(name, sizeof name, DAILY_NAME "%s", date_text(date).text);
    buffer_format(text, "%s %s\n", daily_id(game, date).text, level_name_translated(name, room));
}

static void list_pack(const struct pack *pack, struct buffer *text)
{
    for (int i = 0; i < pack->count; i++)
        list_level(pack_level(pack, i), text);
}

int command_list(const struct arguments *arguments)
{
    const char *name = arguments->operand;
    const struct game *game = NULL;
    struct source source;
    struct buffer text = {0};
    if (!name) {
        for (const struct pack *pack = NULL; (pack = catalogue_next_pack(&catalogue, pack));)
            list_pack(pack, &text);
        return output_last(&text);
    }
    if (!strpbrk(name, "/#-") && access(name, F_OK) != 0 && !source_game(name, &game))
        return EXIT_TROUBLE;
    if (!source_find(&source, name))
        return EXIT_TROUBLE;
    struct level_ref ref = source.level.ref;
    if (ref.date)
        list_daily_level(source.level.game, ref.date, &text);
    else if (ref.pack)
        list_level(ref, &text);
    else
        list_pack(source.pack, &text);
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
    if (!source_size(arguments, OPTION_SCREEN, &columns, &rows))
        return EXIT_TROUBLE;
    struct level_ref ref = catalogue_identify(&catalogue, replay);
    struct match_request order = {.level = level_given(replay)};
    struct canvas canvas = {
        .look = {DEPTH_NONE, !localization_set_charset() || arguments->options[OPTION_ASCII]}};
    struct buffer text = {0};
    order.level.ref = ref;
    text.failed = !localization_follow_look(canvas.look) ||
                  !canvas_resize(&canvas, columns, rows) ||
                  !play_screen_draw_still(&order, &canvas);
    if (!text.failed)
        canvas_write_text(&canvas, &text);
    canvas_free(&canvas);
    match_request_free(&order);
    return output_last(&text);
}

int command_run(const struct arguments *arguments)
{
    const char *const *options = arguments->options;
    double steps = PLAY_MAX_INPUTS;
    if (options[OPTION_SCREEN] && (options[OPTION_TRACE] || options[OPTION_EVENTS]))
        return report(_("--%s and --screen cannot be used together"),
                      options[OPTION_TRACE] ? "trace" : "events");
    if (!source_number(arguments, OPTION_STEPS, 0, PLAY_MAX_INPUTS, &steps))
        return EXIT_TROUBLE;
    if (steps != floor(steps))
        return report(_("--steps cannot be '%s'; expected a whole number"), options[OPTION_STEPS]);
    struct source source;
    struct replay replay;
    if (!source_find_level(&source, arguments->operand) || !source_open(&source, true, &replay))
        return EXIT_TROUBLE;
    play_truncate(&replay.play, min_long((long)steps, replay.play.length));
    int status = options[OPTION_SCREEN] ? print_screen(&replay, arguments)
                                        : print_states(&replay, arguments);
    replay_free(&replay);
    return status;
}
