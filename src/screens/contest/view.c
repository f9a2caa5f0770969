#include "screens/contest/view.h"

#include <string.h>

#include "base/date.h"
#include "host/contests/contest_text.h"
#include "levels/level_name.h"
#include "view/view.h"
#include "widgets/bars.h"
#include "widgets/medal.h"
#include "widgets/page.h"

enum { PAGE_COLUMNS = 96, PLAYERS_COLUMNS = 30, NARROWEST_WITH_BOTH = 74, GAP = 2 };
enum { RESULT_COLUMNS = 10, POINTS_COLUMNS = 6, TOTAL_COLUMNS = 7, NAME_COLUMN = 6 };
enum { TEXT_SIZE = 768 };

static const struct table_row *own_row(const struct contest_view *view)
{
    return contest_table_find(&view->contents.table, view->contents.setup.host->id);
}

/* Returns the row of the player whose wins are shown beside the levels, or NULL. */
static const struct table_row *shown_row(const struct contest_view *view)
{
    return view->pane == PANE_OF_PLAYERS
               ? &view->contents.table.rows[view->lists[PANE_OF_PLAYERS].chosen]
               : own_row(view);
}

static void write_ending_at(struct canvas *line, int end, const struct colour *colour,
                            const char *text)
{
    pen_write(&(struct pen){line, end - text_width(line, text), 0}, colour, text);
}

static void format_level_title(const struct contest_contents *contents, int index,
                               char title[TEXT_SIZE])
{
    const struct contest_level *level = &contents->table.levels.items[index];
    const struct pack_level *entry = level_id_entry(contents->ids[index]);
    char room[LEVEL_NAME_ROOM];
    if (level->date)
        text_format(title, TEXT_SIZE, "%02d-%02d %s", date_month(level->date),
                    date_day(level->date), translated(level->game->title));
    else
        text_format(title, TEXT_SIZE, "%s",
                    entry ? level_name_translated(entry->title, room) : level->id);
}

static void draw_level(const struct contest_view *view, int index, struct canvas *line)
{
    const struct contest_contents *contents = &view->contents;
    const struct contest_level *level = &contents->table.levels.items[index];
    const struct table_row *row = shown_row(view);
    const struct table_cell *cell = table_row_cell(row, index);
    bool is_won = cell && cell->place;
    bool is_past = level->date && level->date != contents->today;
    int end = line->columns - POINTS_COLUMNS - 1;
    struct pen pen = {line, 2, 0};
    char text[TEXT_SIZE];
    pen_format(&pen, medal_colour(is_won ? cell->medal : MEDAL_NONE), "%s ",
               is_won ? medal_mark(cell->medal) : " ");
    format_level_title(contents, index, text);
    pen_write_within(&pen, is_past ? &colour_dim : level->game->view->accent, text,
                     end - RESULT_COLUMNS - pen.column);
    if (is_won)
        write_ending_at(line, end, &colour_text, score_text(level->game, cell->score, true).text);
    else if (contest_level_is_by(level, row ? row->id : contents->setup.host->id))
        write_ending_at(line, end, &colour_dim, C_("of a level", "author"));
    if (!cell)
        return;
    text_format(text, sizeof text, "+%d", cell->points);
    write_ending_at(line, line->columns - 1, &colour_text, text);
}

static void draw_player(const struct contest_view *view, int index, struct canvas *line)
{
    const struct table_row *row = &view->contents.table.rows[index];
    bool is_own = strcmp(row->id, view->contents.setup.host->id) == 0;
    const struct colour *colour = is_own ? &colour_note : &colour_text;
    char points[16];
    pen_format(&(struct pen){line, 1, 0}, &colour_key, "%4d", row->rank);
    pen_write_within(&(struct pen){line, NAME_COLUMN, 0}, colour, table_name_shown(row->name),
                     line->columns - NAME_COLUMN - TOTAL_COLUMNS - 1);
    text_format(points, sizeof points, "%d", row->points);
    write_ending_at(line, line->columns - 1, colour, points);
}

static void draw_heading(const struct contest_view *view, enum contest_pane pane,
                         struct canvas *line)
{
    const char *points = C_("heading", "points");
    const char *title = _("Players");
    if (pane == PANE_OF_LEVELS)
        title = view->pane == pane ? _("Your wins") : table_name_shown(shown_row(view)->name);
    pen_write_within(&(struct pen){line, 2, 0}, &colour_dim, title,
                     line->columns - text_width(line, points) - 4);
    write_ending_at(line, line->columns - 1, &colour_dim, points);
}

static void draw_pane(struct contest_view *view, enum contest_pane pane, struct canvas *canvas,
                      struct rectangle area)
{
    struct list *list = &view->lists[pane];
    struct canvas heading =
        canvas_part(canvas, rectangle_at(area.column, area.row, area.columns, 1));
    draw_heading(view, pane, &heading);
    list_lay_out(list, rectangle_at(area.column, area.row + 1, area.columns, area.rows - 1), 1);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        if (i == list->chosen && pane == view->pane)
            list_mark_chosen(&line);
        (pane == PANE_OF_LEVELS ? draw_level : draw_player)(view, i, &line);
    }
}

/* The pane that the keys act on is drawn last, so that it gets the canvas's focus. */
static void draw_panes(struct contest_view *view, struct canvas *canvas, struct rectangle area)
{
    struct rectangle areas[CONTEST_PANES] = {area, area};
    enum contest_pane other = view->pane == PANE_OF_LEVELS ? PANE_OF_PLAYERS : PANE_OF_LEVELS;
    if (area.columns >= NARROWEST_WITH_BOTH) {
        areas[PANE_OF_LEVELS].columns -= PLAYERS_COLUMNS + GAP;
        areas[PANE_OF_PLAYERS].column += area.columns - PLAYERS_COLUMNS;
        areas[PANE_OF_PLAYERS].columns = PLAYERS_COLUMNS;
        draw_pane(view, other, canvas, areas[other]);
    } else {
        list_set_count(&view->lists[other], view->lists[other].count);
    }
    draw_pane(view, view->pane, canvas, areas[view->pane]);
}

/* Writes where the visitor stands and, if `with_rules`, how points are earned. */
static void describe_own_rank(const struct contest_view *view, bool with_rules,
                              char text[TEXT_SIZE])
{
    const struct contest_contents *contents = &view->contents;
    const struct table_row *own = own_row(view);
    enum contest_phase phase = contest_phase(&contents->contest, view->time);
    if (own)
        text_format(text, TEXT_SIZE, _("You are number %d of %d."), own->rank,
                    contents->table.count);
    else if (!contents->setup.store)
        text_format(text, TEXT_SIZE, "%s", _("Guests do not rank."));
    else if (phase == CONTEST_CLOSED)
        text_format(text, TEXT_SIZE, "%s", _("You took no part."));
    else
        text_format(text, TEXT_SIZE, "%s",
                    phase == CONTEST_OPEN ? _("Win a level to join the table.")
                                          : _("Wins count once it opens."));
    if (!with_rules)
        return;
    text_append(text, TEXT_SIZE, "%s",
                _(" A win earns a point, and one more for each player who does worse."));
    if (contents->contest.first_day)
        text_append(text, TEXT_SIZE, "%s", _(" Each level counts only on its own day."));
    else if (contents->table.levels.count > 0 && contents->table.levels.items[0].author[0])
        text_append(text, TEXT_SIZE, "%s", _(" Your own level earns the others' average."));
}

static void draw_top_bar(const struct contest_view *view, struct canvas *canvas)
{
    const struct contest *contest = &view->contents.contest;
    struct contest_text clock = contest_clock_text(contest, view->time);
    struct pen top = top_bar_begin(canvas);
    pen_write_within(&top, &colour_strong, contest_title(contest, view->contents.setup.host).text,
                     canvas->columns - text_width(canvas, clock.text) - top.column - GAP - 1);
    write_ending_at(canvas, canvas->columns - 1,
                    contest_phase(contest, view->time) == CONTEST_OPEN ? &colour_good
                                                                       : &colour_note,
                    clock.text);
}

static int draw_key_bar(const struct contest_view *view, struct canvas *canvas)
{
    struct key_list keys = {view->contents.setup.bindings};
    bool is_on_levels = view->pane == PANE_OF_LEVELS;
    key_list_add(&keys, "↑↓", _("choose"));
    if (is_on_levels && view->lists[PANE_OF_LEVELS].count > 0)
        key_list_add(&keys, "Enter", _("play"));
    if (view->lists[PANE_OF_PLAYERS].count > 0)
        key_list_add(&keys, "Tab", is_on_levels ? C_("heading", "players") : _("levels"));
    if (!is_on_levels && own_row(view))
        key_list_add(&keys, "b", _("find yourself"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

void contest_view_draw(struct contest_view *view, struct canvas *canvas)
{
    char text[TEXT_SIZE];
    if (!view->contents.ids)
        return;
    draw_top_bar(view, canvas);
    struct rectangle area = page_area(canvas, draw_key_bar(view, canvas), PAGE_COLUMNS);
    describe_own_rank(view, canvas->rows >= SCREEN_USUAL_ROWS, text);
    int text_rows = paragraph_rows(canvas, text, area.columns - GAP);
    draw_panes(view, canvas,
               rectangle_at(area.column, area.row + 1, area.columns, area.rows - text_rows - 2));
    struct canvas below =
        canvas_part(canvas, rectangle_at(area.column + GAP, area.row + area.rows - text_rows,
                                         area.columns - GAP, text_rows));
    pen_paragraph(&(struct pen){&below, 0, 0}, &colour_dim, text);
}
