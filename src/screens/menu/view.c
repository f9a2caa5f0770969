#include "screens/menu/view.h"

#include "base/language.h"
#include "screens/menu/news.h"
#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/logo.h"
#include "widgets/medal.h"
#include "widgets/page.h"

enum { LIST_COLUMNS = 36, NARROWEST_PREVIEW = 20, INDENT = 3, LINE_SIZE = 256 };
enum { ENTRY_ROWS = 2 }; /* and a gap below each, if there is room */

static void draw_heading(struct canvas *lines, bool chosen, const struct colour *colour,
                         const char *title, const char *aside)
{
    struct pen pen = {lines, 1, 0};
    int aside_column = lines->columns - 1 - text_width(lines, aside);
    pen_write(&pen, colour, chosen ? "► " : "  ");
    pen_write_within(&pen, colour, title, aside_column - 1 - INDENT);
    pen_write(&(struct pen){lines, aside_column, 0}, &colour_dim, aside);
}

static void draw_summary(struct canvas *lines, bool chosen, const char *summary)
{
    pen_write_within(&(struct pen){lines, INDENT, 1}, chosen ? &colour_text : &colour_dim, summary,
                     lines->columns - INDENT);
}

/* The daily level's sign loses its word sooner than cut the title. */
static void describe_standing(const struct standing *standing, const struct canvas *canvas,
                              int room, char text[LINE_SIZE])
{
    const struct totals *totals = &standing->totals;
    text_format(text, LINE_SIZE, "☼ %s · %d/%d", C_("still to win", "daily"), totals->won,
                totals->levels);
    if (!standing->daily_is_open || text_width(canvas, text) > room)
        text_format(text, LINE_SIZE, "%s%d/%d", standing->daily_is_open ? "☼ " : "", totals->won,
                    totals->levels);
}

static void draw_pack(const struct offer *offer, int index, struct canvas *lines, bool chosen)
{
    const struct pack *pack = offer->packs.packs[index];
    const struct game *game = pack->game;
    struct standing standing = offer->standings ? offer->standings[index] : (struct standing){0};
    const struct totals *totals = &standing.totals;
    char text[LINE_SIZE] = "";
    const char *title = pack_title(pack);
    if (offer->standings)
        describe_standing(&standing, lines, lines->columns - INDENT - 2 - text_width(lines, title),
                          text);
    draw_heading(lines, chosen, game ? game->view->accent : &colour_note, title, text);
    if (totals->won > totals->medals[MEDAL_NONE]) {
        medals_write(&(struct pen){lines, INDENT, 1}, totals->medals,
                     totals->won < 10 &&
                         (!totals->medals[MEDAL_BRONZE] || !totals->medals[MEDAL_SILVER]));
        return;
    }
    if (game)
        text_format(text, sizeof text, "%s", translated(game->summary));
    else if (pack->author[0])
        text_format(text, sizeof text, _("A pack by %s"), pack->author);
    else
        text_format(text, sizeof text, _("A pack of levels"));
    draw_summary(lines, chosen, text);
}

static void draw_entry(const struct offer *offer, const struct list *list, int index,
                       struct canvas *canvas)
{
    const struct level *saved = offer->save.replay.level;
    struct canvas lines = list_entry_canvas(list, canvas, index);
    bool chosen = index == list->chosen;
    lines.rows = ENTRY_ROWS;
    if (chosen)
        canvas_clear(&lines, &colour_selection);
    if (saved && index == 0) {
        draw_heading(&lines, chosen, &colour_strong, _("Continue"), translated(saved->game->title));
        draw_summary(&lines, chosen, level_title(saved, canvas, LIST_COLUMNS - INDENT).text);
    } else {
        draw_pack(offer, index - offer_first_pack(offer), &lines, chosen);
    }
}

/* If there is no room for every entry, the last row tells of the rest. */
static void draw_list(const struct offer *offer, struct list *list, struct canvas *canvas,
                      struct rectangle page)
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
        draw_entry(offer, list, i, canvas);
    struct pen pen = {canvas, page.column + INDENT, list->area.row + list->area.rows};
    if (list->first_shown > 0) {
        pen_format(&pen, &colour_dim, _("↑ %d more"), list->first_shown);
        pen.column += 2;
    }
    if (end < list->count)
        pen_format(&pen, &colour_dim, _("↓ %d more"), list->count - end);
}

static int draw_key_bar(const struct offer *offer, const struct list *list, struct canvas *canvas)
{
    struct key_list keys = {offer->setup.bindings};
    key_list_add(&keys, "↑↓", _("choose"));
    key_list_add(&keys, "Enter",
                 list->chosen < offer_first_pack(offer) ? _("continue") : _("levels"));
    key_list_add(&keys, "t", _("daily"));
    if (offer->setup.offers_editor)
        key_list_add(&keys, "e", _("editor"));
    if (offer->setup.presence) {
        key_list_add(&keys, "r", _("race"));
        key_list_add(&keys, "v", C_("key", "watch"));
    }
    if (offer->setup.host)
        key_list_add(&keys, "l", _("standings"));
    key_list_add_command(&keys, COMMAND_HELP, _("rules"));
    key_list_add(&keys, "o", _("settings"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void draw_beside(const struct lobby *lobby, struct preview *preview, struct canvas *canvas,
                        struct rectangle area)
{
    area.rows -= news_draw_panel(lobby, canvas, area);
    preview_draw(preview, canvas, area);
}

void menu_draw(const struct offer *offer, const struct lobby *lobby, struct list *list,
               struct preview *preview, struct canvas *canvas)
{
    struct rectangle page = page_area(canvas, draw_key_bar(offer, list, canvas), PAGE_MAX_COLUMNS);
    int list_rows = (game_count(offer->setup.library->games) + 1) * ENTRY_ROWS;
    /* There is no top bar, so a short page takes that row too. */
    if (page.rows < list_rows + 2) {
        page.row--;
        page.rows++;
    }
    /* The logo spans the screen, and starts at its top unless the page is far from there. */
    int above = page.row == 1;
    struct canvas head =
        canvas_part(canvas, rectangle_at(0, page.row - above, canvas->columns, page.rows));
    int greeting_rows = lobby->host ? news_greeting_rows(lobby, canvas) : 1;
    int head_rows = logo_draw(&head, page.rows + above - list_rows - 1 - greeting_rows);
    if (lobby->host)
        news_draw_greeting(lobby, canvas, page.row - above + head_rows);
    page.row += head_rows + greeting_rows - above;
    page.rows -= head_rows + greeting_rows - above;
    int beside = page.columns - LIST_COLUMNS - 1;
    if (beside >= NARROWEST_PREVIEW)
        draw_beside(lobby, preview, canvas,
                    rectangle_at(page.column + LIST_COLUMNS + 1, page.row, beside, page.rows));
    else
        page.column += beside / 2;
    draw_list(offer, list, canvas, page);
}
