#include "screens/lobby.h"

#include "input/menu_keys.h"
#include "screen_parts/lobby_text.h"
#include "widgets/bars.h"
#include "widgets/list.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

enum { LIST_COLUMNS = 70, INDENT = 2 };

struct page {
    struct screen screen;
    struct presence *presence;
    const struct bindings *bindings;
    struct lobby lobby;
    struct list list;
    struct visit_id wanted; /* the choice stays on a visitor while others come and go */
};

static const struct visit_status *chosen(const struct page *page)
{
    return page->list.count > 0 ? &page->lobby.statuses[page->list.chosen] : NULL;
}

static void empty(struct page *page)
{
    lobby_free(&page->lobby);
    list_set_count(&page->list, 0);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    empty((struct page *)screen);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct page *page = (struct page *)screen;
    if (chosen(page))
        page->wanted = chosen(page)->visit_id;
    if (!lobby_update(&page->lobby, &page->presence->notify_pipe, now, wait))
        return false;
    list_set_count(&page->list, page->lobby.count);
    for (int i = 0; i < page->lobby.count; i++) {
        if (visit_id_equal(page->lobby.statuses[i].visit_id, page->wanted))
            page->list.chosen = i;
    }
    return true;
}

static void watch_chosen(struct page *page)
{
    page->wanted = chosen(page)->visit_id;
    page->screen.answer = (struct answer){TO_LIVE, .player = page->wanted};
    empty(page);
}

/* The game in whose race the chosen visitor is, or NULL. */
static const struct game *chosen_race(const struct page *page)
{
    const struct visit_status *status = chosen(page);
    if (!status || (status->activity.kind != WAITING_TO_RACE && status->activity.kind != RACING))
        return NULL;
    return game_find(page->lobby.host->library->games, span_of(status->activity.game));
}

static void join_race(struct page *page)
{
    page->screen.answer = (struct answer){TO_RACE, chosen_race(page)};
    empty(page);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct page *page = (struct page *)screen;
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke) || list_move(&page->list, key))
        return;
    if (key_goes_back(page->bindings, key))
        screen->answer.to = GO_BACK;
    else if (key == 'r' && chosen_race(page))
        join_race(page);
    else if (chosen(page) && (key == 'v' || key_chooses(key)))
        watch_chosen(page);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct page *page = (struct page *)screen;
    if (event->kind == EVENT_CLICK && list_click(&page->list, event->column, event->row))
        watch_chosen(page);
}

static void write_news(const void *context, struct pen *pen)
{
    const struct lobby *lobby = context;
    if (lobby->message[0]) {
        pen_lines(pen, &colour_note, lobby->message);
        pen->row += lobby->recent_records.count > 0;
    }
    if (lobby->recent_records.count > 0)
        pen_lines(pen, &colour_dim, _("Latest records"));
    for (int i = 0; i < lobby->recent_records.count; i++)
        write_recent_record(pen, &lobby->recent_records.items[i]);
}

static void draw_visitors(struct page *page, struct canvas *canvas, struct rectangle area)
{
    struct list *list = &page->list;
    list_lay_out(list, area, 1);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        if (i == list->chosen) {
            canvas_clear(&line, &colour_selection);
            pen_write(&(struct pen){&line, 0, 0}, &colour_strong, "►");
        }
        write_visitor(&(struct pen){&line, INDENT, 0}, page->lobby.host, &page->lobby.statuses[i]);
    }
    if (list->count == 0)
        pen_write(&(struct pen){canvas, area.column + INDENT, area.row}, &colour_text,
                  _("Nobody else is here now."));
}

static int draw_key_bar(const struct page *page, struct canvas *canvas)
{
    struct key_list keys = {page->bindings};
    if (chosen(page)) {
        key_list_add(&keys, "↑↓", _("choose"));
        key_list_add(&keys, "Enter", C_("a visitor", "watch"));
    }
    if (chosen_race(page))
        key_list_add(&keys, "r", _("join the race"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

/* The news takes what the list does not need, and in a crowd up to half of the page. */
static void draw(struct screen *screen, struct canvas *canvas)
{
    struct page *page = (struct page *)screen;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, &colour_strong, _("Who is here"));
    if (chosen(page))
        pen_format(&top, &colour_dim, _("  %d of %d"), page->list.chosen + 1, page->list.count);
    struct rectangle area = page_area(canvas, draw_key_bar(page, canvas), LIST_COLUMNS);
    int room = area.rows - 2;
    int news_rows = scroll_measure(canvas, area.columns - INDENT, write_news, &page->lobby);
    int list_rows = clamp_int(page->list.count, 1, room - min_int(news_rows, room / 2));
    draw_visitors(page, canvas, rectangle_at(area.column, area.row + 1, area.columns, list_rows));
    struct canvas news =
        canvas_part(canvas, rectangle_at(area.column + INDENT, area.row + list_rows + 2,
                                         area.columns - INDENT, room - list_rows));
    if (news_rows > 0)
        scroll_draw(&news, write_news, &page->lobby);
}

static const struct screen_type lobby_screen = {
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .update = update,
    .draw = draw,
};

struct screen *lobby_screen_new(struct presence *presence, const struct bindings *bindings)
{
    struct page page = {.screen = {&lobby_screen},
                        .presence = presence,
                        .bindings = bindings,
                        .lobby = {presence->host, presence->visit_id}};
    return screen_new(&page, sizeof page);
}
