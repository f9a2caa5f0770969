#include "screens/menu/lobby_summary.h"

#include "screen_parts/lobby_text.h"
#include "widgets/page.h"

enum { MOST_MESSAGE_ROWS = 2, NARROWEST_PANEL = 28, LEAST_PREVIEW_ROWS = 6 };

static int count_lines(const char *text)
{
    int count = 0;
    for (struct span rest = span_of(text); !span_is_empty(rest); count++)
        span_take_line(&rest);
    return count;
}

int lobby_summary_greeting_rows(const struct lobby *lobby, const struct canvas *canvas)
{
    int most = canvas->rows < SCREEN_USUAL_ROWS ? 1 : MOST_MESSAGE_ROWS;
    return 1 + min_int(count_lines(lobby->message), most);
}

static void format_playing_as(const struct lobby *lobby, char *text, size_t size)
{
    const char *name = lobby->host->name;
    unsigned long count = (unsigned long)lobby->count;
    if (name[0] && count > 0)
        text_format(
            text, size,
            ngettext("Playing as %s, with %d other", "Playing as %s, with %d others", count), name,
            lobby->count);
    else if (name[0])
        text_format(text, size, _("Playing as %s"), name);
    else if (count > 0)
        text_format(text, size,
                    ngettext("Playing as a guest, with %d other",
                             "Playing as a guest, with %d others", count),
                    lobby->count);
    else
        text_format(text, size, _("Playing as a guest"));
}

void lobby_summary_draw_greeting(const struct lobby *lobby, struct canvas *canvas, int row)
{
    struct span rest = span_of(lobby->message);
    char text[LOBBY_MESSAGE_SIZE + 8];
    format_playing_as(lobby, text, sizeof text);
    text_centre(canvas, row, &colour_dim, text);
    for (int left = lobby_summary_greeting_rows(lobby, canvas) - 1; left > 0; left--) {
        struct span line = span_take_line(&rest);
        text_format(text, sizeof text, "%.*s%s", (int)span_length(line), line.start,
                    left == 1 && !span_is_empty(rest) ? " …" : "");
        text_centre(canvas, ++row, &colour_note, text);
    }
}

int lobby_summary_draw_panel(const struct lobby *lobby, struct canvas *canvas,
                             struct rectangle area)
{
    int headings = (lobby->count > 0) + (lobby->recent_records.count > 0);
    int room = max_int(area.rows - LEAST_PREVIEW_ROWS - headings, 2);
    int records =
        min_int(lobby->recent_records.count, max_int(room - lobby->count, max_int(room / 3, 1)));
    int visitors = min_int(lobby->count, room - records);
    int rows = headings + visitors + records;
    if (area.columns < NARROWEST_PANEL || rows > area.rows)
        return 0;
    struct canvas panel = canvas_part(
        canvas, rectangle_at(area.column + 1, area.row + area.rows - rows, area.columns - 2, rows));
    struct pen pen = {&panel, 0, 0};
    if (visitors > 0)
        pen_lines(&pen, &colour_dim, _("Here now"));
    for (int i = 0; i < visitors; i++)
        write_visitor(&pen, lobby->host, &lobby->statuses[i]);
    if (records > 0)
        pen_lines(&pen, &colour_dim, _("Latest records"));
    for (int i = 0; i < records; i++)
        write_recent_record(&pen, &lobby->recent_records.items[i]);
    return rows;
}
