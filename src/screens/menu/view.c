#include "screens/menu/view.h"

#include "base/language.h"
#include "screens/menu/lobby_summary.h"
#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/logo.h"
#include "widgets/medal.h"
#include "widgets/page.h"

enum { LIST_COLUMNS = 36, NARROWEST_PREVIEW = 20, INDENT = 3, LINE_SIZE = 256 };
enum { ENTRY_ROWS = 2 }; /* not counting the gap that follows if there is room */

/* Draws the first row of an entry: its title, and `right_text` at the right edge. */
static void draw_heading(struct canvas *lines, bool chosen, const struct colour *colour,
                         const char *title, const char *right_text)
{
    struct pen pen = {lines, 1, 0};
    int right_column = lines->columns - 1 - text_width(lines, right_text);
    pen_write(&pen, colour, chosen ? "► " : "  ");
    pen_write_within(&pen, colour, title, right_column - 1 - INDENT);
    pen_write(&(struct pen){lines, right_column, 0}, &colour_dim, right_text);
}

/* Draws the second row of an entry. */
static void draw_description(struct canvas *lines, bool chosen, const char *text)
{
    pen_write_within(&(struct pen){lines, INDENT, 1}, chosen ? &colour_text : &colour_dim, text,
                     lines->columns - INDENT);
}

/*
 * Formats how many levels are won, after a sun if the daily level is still to be won. The word
 * "daily" is left out if the text would be wider than `room`.
 */
static void format_summary(const struct pack_summary *summary, const struct canvas *canvas,
                           int room, char text[LINE_SIZE])
{
    const struct totals *totals = &summary->totals;
    text_format(text, LINE_SIZE, "☼ %s · %d/%d", C_("still to win", "daily"), totals->won,
                totals->levels);
    if (!summary->daily_not_won || text_width(canvas, text) > room)
        text_format(text, LINE_SIZE, "%s%d/%d", summary->daily_not_won ? "☼ " : "", totals->won,
                    totals->levels);
}

static void draw_pack(const struct menu_contents *contents, int index, struct canvas *lines,
                      bool chosen)
{
    const struct pack *pack = contents->packs.packs[index];
    const struct game *game = pack->game;
    struct pack_summary summary =
        contents->summaries ? contents->summaries[index] : (struct pack_summary){0};
    const struct totals *totals = &summary.totals;
    char text[LINE_SIZE] = "";
    const char *title = pack_title(pack);
    if (contents->summaries && !pack->is_unscored)
        format_summary(&summary, lines, lines->columns - INDENT - 2 - text_width(lines, title),
                       text);
    draw_heading(lines, chosen, game ? game->view->accent : &colour_note, title, text);
    if (totals->won > totals->medals[MEDAL_NONE]) {
        int kinds = 0;
        for (enum medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++)
            kinds += totals->medals[medal] > 0;
        medals_write(&(struct pen){lines, INDENT, 1}, totals->medals,
                     totals->won < 10 && kinds < 3);
        return;
    }
    if (game)
        text_format(text, sizeof text, "%s", translated(game->summary));
    else if (pack->summary)
        text_format(text, sizeof text, "%s", translated_in("pack", pack->summary));
    else if (pack->author[0])
        text_format(text, sizeof text, _("A pack by %s"), pack->author);
    else
        text_format(text, sizeof text, _("A pack of levels"));
    draw_description(lines, chosen, text);
}

static void draw_entry(const struct menu_contents *contents, const struct list *list, int index,
                       struct canvas *canvas)
{
    const struct level *saved = contents->save.replay.level;
    struct canvas lines = list_entry_canvas(list, canvas, index);
    bool chosen = index == list->chosen;
    lines.rows = ENTRY_ROWS;
    if (chosen)
        canvas_clear(&lines, &colour_selection);
    if (saved && index == 0) {
        draw_heading(&lines, chosen, &colour_strong, _("Continue"), translated(saved->game->title));
        draw_description(&lines, chosen, level_title(saved, canvas).text);
    } else {
        draw_pack(contents, index - menu_first_pack_index(contents), &lines, chosen);
    }
}

/* Draws the entries. If they do not all fit, a last row says how many more there are. */
static void draw_list(const struct menu_contents *contents, struct list *list,
                      struct canvas *canvas, struct rectangle page)
{
    int gap = list->count * (ENTRY_ROWS + 1) - 1 <= page.rows;
    bool scrolls = list->count * ENTRY_ROWS > page.rows;
    int rows = min_int(list->count * (ENTRY_ROWS + gap), page.rows + gap - scrolls);
    list_lay_out(
        list,
        rectangle_at(page.column, page.row + (page.rows - rows + gap) / 2, LIST_COLUMNS, rows),
        ENTRY_ROWS + gap);
    int end = list->first_shown + list->shown;
    for (int i = list->first_shown; i < end; i++)
        draw_entry(contents, list, i, canvas);
    struct pen pen = {canvas, page.column + INDENT, list->area.row + list->area.rows};
    if (list->first_shown > 0) {
        pen_format(&pen, &colour_dim, _("↑ %d more"), list->first_shown);
        pen.column += 2;
    }
    if (end < list->count)
        pen_format(&pen, &colour_dim, _("↓ %d more"), list->count - end);
}

/* Draws the menu's keys, and returns how many rows they took. */
static int draw_key_bar(const struct menu_contents *contents, const struct list *list,
                        struct canvas *canvas)
{
    struct key_list keys = {contents->setup.bindings};
    key_list_add(&keys, "↑↓", _("choose"));
    key_list_add(&keys, "Enter",
                 list->chosen < menu_first_pack_index(contents) ? _("continue") : _("levels"));
    key_list_add(&keys, "t", _("daily"));
    if (contents->setup.offers_editor)
        key_list_add(&keys, "e", _("editor"));
    if (contents->setup.presence) {
        key_list_add(&keys, "r", _("race"));
        key_list_add(&keys, "v", C_("key", "watch"));
    }
    if (contents->setup.host) {
        key_list_add(&keys, "l", _("standings"));
        key_list_add(&keys, "x", _("contests"));
    }
    if (contents->setup.host && contents->setup.host->name[0])
        key_list_add(&keys, "n", C_("heading", "name"));
    key_list_add_command(&keys, COMMAND_HELP, _("rules"));
    key_list_add(&keys, "o", _("settings"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void draw_side_panel(const struct lobby *lobby, struct preview *preview,
                            struct canvas *canvas, struct rectangle area)
{
    area.rows -= lobby_summary_draw_panel(lobby, canvas, area);
    preview_draw(preview, canvas, area);
}

void menu_draw(const struct menu_contents *contents, const struct lobby *lobby,
               const struct contest_notice *notice, struct list *list, struct preview *preview,
               struct canvas *canvas)
{
    struct rectangle page =
        page_area(canvas, draw_key_bar(contents, list, canvas), PAGE_MAX_COLUMNS);
    int list_rows = (game_count(contents->setup.library->games) + 1) * ENTRY_ROWS;
    /* There is no top bar, so a short page takes that row too. */
    if (page.rows < list_rows + 2) {
        page.row--;
        page.rows++;
    }
    /* The logo spans the screen, and starts at its top unless the page is far from there. */
    int above = page.row == 1;
    struct canvas head =
        canvas_part(canvas, rectangle_at(0, page.row - above, canvas->columns, page.rows));
    int greeting_rows =
        lobby->host ? lobby_summary_greeting_rows(lobby, canvas) + contest_notice_rows(notice) : 1;
    int head_rows = logo_draw(&head, page.rows + above - list_rows - 1 - greeting_rows);
    if (lobby->host)
        lobby_summary_draw_greeting(lobby, canvas, page.row - above + head_rows);
    page.row += head_rows + greeting_rows - above;
    page.rows -= head_rows + greeting_rows - above;
    contest_notice_draw(notice, lobby->host, canvas, page.row - 1);
    int beside = page.columns - LIST_COLUMNS - 1;
    if (beside >= NARROWEST_PREVIEW)
        draw_side_panel(lobby, preview, canvas,
                        rectangle_at(page.column + LIST_COLUMNS + 1, page.row, beside, page.rows));
    else
        page.column += beside / 2;
    draw_list(contents, list, canvas, page);
}
