#include "app/who.h"

#include "app/columns.h"
#include "app/report.h"
#include "core/score.h"
#include "host/lobby.h"

static void write_visitors(const struct lobby *lobby, struct buffer *text)
{
    if (lobby->count == 0)
        buffer_add_text(text, "Nobody is here now.\n");
    for (int i = 0; i < lobby->count; i++) {
        const struct badge *badge = &lobby->badges[i];
        column_add(text, badge->name, NAME_MAX_CHARACTERS);
        buffer_add_printable(text, pastime_text(lobby->host, &badge->pastime, true).text);
        buffer_add_text(text, badge->is_private ? " (private)\n" : "\n");
    }
}

static void write_bulletin(const struct bulletin *bulletin, struct buffer *text)
{
    if (bulletin->count > 0)
        buffer_add_text(text, "\nLatest records\n");
    for (int i = 0; i < bulletin->count; i++) {
        const struct bulletin_item *item = &bulletin->items[i];
        column_add(text, item->name, NAME_MAX_CHARACTERS);
        buffer_format(text, "%s%s", item->game->title, item->level[0] ? ": " : "");
        buffer_add_printable(text, item->level);
        buffer_format(text, ", in %s\n", score_text(item->game, item->score, true).text);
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
