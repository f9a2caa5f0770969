/* The command `who` of an arcade's visitor. */
#include <string.h>

#include "base/date.h"
#include "commands/host/answers.h"
#include "console/columns.h"
#include "console/report.h"
#include "core/score.h"
#include "host/live/lobby.h"
#include "levels/level_name.h"
#include "system/wall_clock.h"

static void write_visitors(const struct lobby *lobby, struct buffer *text)
{
    if (lobby->count == 0)
        buffer_add_text(text, _("Nobody is here now.\n"));
    for (int i = 0; i < lobby->count; i++) {
        const struct visit_status *status = &lobby->statuses[i];
        column_add(text, name_shown(status->name), NAME_MAX_CHARACTERS);
        buffer_add_printable(text, activity_text(lobby->host, &status->activity, true).text);
        buffer_add_text(text, status->is_private ? _(" (private)") : "");
        buffer_add_text(text, "\n");
    }
}

static void write_recent_records(const struct recent_records *records, struct buffer *text)
{
    if (records->count > 0)
        buffer_format(text, "\n%s\n", _("Latest records"));
    for (int i = 0; i < records->count; i++) {
        const struct recent_record *item = &records->items[i];
        char room[LEVEL_NAME_ROOM];
        column_add(text, item->time ? date_text(wall_clock_date(item->time)).text : "",
                   (int)strlen("2026-12-24"));
        column_add(text, item->name, NAME_MAX_CHARACTERS);
        buffer_format(text, "%s%s", translated(item->game->title), item->level[0] ? ": " : "");
        buffer_add_printable(text, item->level[0] ? level_name_translated(item->level, room) : "");
        /* Translators: follows a level, with the time or the moves of its record. */
        buffer_format(text, _(", in %s\n"), score_text(item->game, item->score, true).text);
    }
}

int answer_who(const struct host *host, const struct visitor_request *request)
{
    struct lobby lobby = {host};
    struct buffer text = {0};
    (void)request;
    text.failed = !lobby_read(&lobby);
    write_visitors(&lobby, &text);
    write_recent_records(&lobby.recent_records, &text);
    lobby_free(&lobby);
    return output_finish(&text);
}
