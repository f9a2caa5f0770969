#include "screen_parts/lobby_text.h"

#include <string.h>

#include "base/date.h"
#include "levels/level_name.h"
#include "system/wall_clock.h"
#include "view/view.h"

/* The greatest width of the column of names, and the space after it, in cells. */
enum { WIDEST_NAME = NAME_MAX_CHARACTERS + 2, GAP = 2 };

/* The fewest columns in which a record has its whole date. */
enum { NARROWEST_WITH_YEAR = 64 };

/* Writes a name in a column of fixed width, and returns how many columns are left after it. */
static int write_name(struct pen *pen, const char *name)
{
    int columns = min_int((pen->canvas->columns - pen->column) / 3, WIDEST_NAME);
    int end = pen->column + columns + GAP;
    pen_write_within(pen, &colour_strong, name, columns);
    pen->column = end;
    return pen->canvas->columns - end;
}

void write_visitor(struct pen *pen, const struct host *host, const struct visit_status *status)
{
    const struct game *game = game_find(host->library->games, span_of(status->activity.game));
    const char *suffix = status->is_private ? _(" (private)") : "";
    struct pen line = *pen;
    int room = write_name(&line, name_shown(status->name)) - text_width(pen->canvas, suffix);
    struct activity_text words = activity_text(host, &status->activity, true);
    if (text_width(pen->canvas, words.text) > room)
        words = activity_text(host, &status->activity, false);
    pen_write_within(&line, game ? game->view->accent : &colour_dim, words.text, room);
    pen_write(&line, &colour_dim, suffix);
    pen->row++;
}

/* Returns the day of a record. A narrow row has no year, and no date at all for one of today. */
static struct date_text record_date(const struct recent_record *item, int columns)
{
    int date = wall_clock_date(item->time);
    struct date_text text = {""};
    if (item->time && columns >= NARROWEST_WITH_YEAR)
        text = date_text(date);
    else if (item->time && date != wall_clock_today())
        text_format(text.text, sizeof text.text, "%02d-%02d", date_month(date), date_day(date));
    return text;
}

void write_recent_record(struct pen *pen, const struct recent_record *item)
{
    struct score_text score = score_text(item->game, item->score, true);
    struct pen line = *pen;
    const char *game = translated(item->game->title);
    char level_buffer[LEVEL_NAME_ROOM];
    const char *level = level_name_translated(item->level, level_buffer);
    char title[3 * LEVEL_NAME_SIZE];
    struct date_text date = record_date(item, pen->canvas->columns - pen->column);
    int date_columns = date.text[0] ? (int)strlen(date.text) + 1 : 0;
    int score_columns = text_width(pen->canvas, score.text) + date_columns;
    int room = write_name(&line, item->name) - score_columns - 1;
    text_format(title, sizeof title, "%s: %s", game, level);
    if (!item->level[0] || text_width(pen->canvas, title) > room)
        text_format(title, sizeof title, "%s", item->level[0] ? level : game);
    pen_write_within(&line, item->game->view->accent, title, room);
    line.column = pen->canvas->columns - score_columns;
    pen_write(&line, &colour_text, score.text);
    line.column++;
    pen_write(&line, &colour_dim, date.text);
    pen->row++;
}
