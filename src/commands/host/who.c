#include "commands/host/who.h"

#include "console/columns.h"
#include "console/report.h"
#include "core/level_name.h"
#include "core/score.h"
#include "host/live/lobby.h"

static void write_visitors(const struct lobby *lobby, struct buffer *text)
{
    if (lobby->count == 0)
        buffer_add_text(text, _("Nobody is here now.\n"));
    for (int i = 0; i < lobby->count; i++) {
        const struct badge *badge = &lobby->badges[i];
        column_add(text, name_shown(badge->name), NAME_MAX_CHARACTERS);
        buffer_add_printable(text, pastime_text(lobby->host, &badge->pastime, true).text);
        buffer_add_text(text, badge->is_private ? _(" (private)") : "");
        buffer_add_text(text, "\n");
    }
}

static void write_bulletin(const struct bulletin *bulletin, struct buffer *text)
{
    if (bulletin->count > 0)
        buffer_format(text, "\n%s\n", _("Latest records"));
    for (int i = 0; i < bulletin->count; i++) {
        const struct bulletin_item *item = &bulletin->items[i];
        char room[LEVEL_NAME_ROOM];
        column_add(text, item->name, NAME_MAX_CHARACTERS);
        buffer_format(text, "%s%s", translated(item->game->title), item->level[0] ? ": " : "");
        buffer_add_printable(text, level_name_translated(item->level, room));
        /* Translators: follows a level, with the time or the moves of its record. */
        buffer_format(text, _(", in %s\n"), score_text(item->game, item->score, true).text);
    }
}

int who_print(const struct host *host)
{
    struct lobby lobby = {host};
    struct buffer text = {0};
    text.failed = !lobby_read(&lobby);
    write_visitors(&lobby, &text);
    write_bulletin(&lobby.bulletin, &text);
    lobby_free(&lobby);
    return output_last(&text);
}
