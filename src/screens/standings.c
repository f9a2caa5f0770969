#include "screens/standings.h"

#include <errno.h>

#include "host/scores/standings.h"
#include "input/menu_keys.h"
#include "system/file.h"
#include "widgets/bars.h"
#include "widgets/list.h"
#include "widgets/medal.h"
#include "widgets/page.h"

enum { LIST_COLUMNS = 62, NAME_COLUMN = 8, COUNT_COLUMNS = 5, NAMED_COUNT_COLUMNS = 10 };
enum { FIRST_ROW = 3, STANDING_ROWS = 3 };
enum { HEADING_SIZE = 64, STANDING_SIZE = 320 };

struct page {
    struct screen screen;
    struct standings_setup setup;
    struct standings standings;
    struct list list;
    bool loaded;
};

struct inquiry {
    struct standings_setup setup;
    struct standings standings;
    int failure; /* an errno */
};

static void add_up(void *context, struct progress *progress)
{
    struct inquiry *inquiry = context;
    if (store_wait(inquiry->setup.store, progress) &&
        !standings_load(&inquiry->standings, inquiry->setup.host, progress))
        inquiry->failure = errno;
}

static void free_inquiry(void *context)
{
    standings_free(&((struct inquiry *)context)->standings);
}

static const struct task_type adding_task = {.label = N_("Counting the medals"),
                                             .size = sizeof(struct inquiry),
                                             .run = add_up,
                                             .free = free_inquiry,
                                             .counts = COUNTS_PLACES};

static void take_standings(struct screen *screen, void *work)
{
    struct page *page = (struct page *)screen;
    struct inquiry *inquiry = work;
    if (inquiry && inquiry->failure)
        warning_set(screen->warning, _("Cannot read the leaderboards: %s."),
                    file_trouble(inquiry->failure));
    if (!inquiry || inquiry->failure) {
        screen->answer.to = GO_BACK;
        return;
    }
    page->standings = inquiry->standings;
    inquiry->standings = (struct standings){0};
    page->loaded = true;
    list_set_count(&page->list, page->standings.count);
}

static void show(struct screen *screen, struct screen_result *result)
{
    (void)result;
    screen_await(screen, &adding_task, &(struct inquiry){((struct page *)screen)->setup},
                 take_standings);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    standings_free(&((struct page *)screen)->standings);
}

static int own_place(const struct page *page)
{
    return standings_find(&page->standings, page->setup.host->id);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct page *page = (struct page *)screen;
    if (!stroke_acts_in_list(stroke) || list_move(&page->list, stroke->key))
        return;
    if (key_goes_back(page->setup.bindings, stroke->key))
        screen->answer.to = GO_BACK;
    else if (stroke->key == 'b' && own_place(page) >= 0)
        page->list.chosen = own_place(page);
}

static int count_columns(const struct canvas *line)
{
    return line->columns == LIST_COLUMNS ? NAMED_COUNT_COLUMNS : COUNT_COLUMNS;
}

static void write_medal_cell(struct canvas *line, enum medal medal, const char *text)
{
    int end = line->columns - 1 - (int)(medal - MEDAL_BRONZE) * count_columns(line);
    pen_write(&(struct pen){line, end - text_width(line, text), 0}, medal_colour(medal), text);
}

static void draw_heading(struct canvas *line)
{
    for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        char text[HEADING_SIZE];
        text_format(text, sizeof text, "%s", medal_mark(medal));
        if (line->columns == LIST_COLUMNS)
            text_append(text, sizeof text, " %s", translated(medal_names[medal]));
        write_medal_cell(line, medal, text);
    }
}

static void draw_standings_row(const struct page *page, int index, bool own, struct canvas *line)
{
    const struct standings_row *standings_row = &page->standings.rows[index];
    struct pen pen = {line, 0, 0};
    if (index == page->list.chosen)
        canvas_clear(line, &colour_selection);
    pen_write(&pen, &colour_strong, index == page->list.chosen ? "►" : " ");
    pen_format(&pen, &colour_key, "%5d", standings_row->rank);
    pen.column = NAME_COLUMN;
    pen_write_within(&pen, own ? &colour_note : &colour_text, standings_row->name,
                     line->columns - NAME_COLUMN - MEDAL_GOLD * count_columns(line));
    for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        char text[16];
        text_format(text, sizeof text, "%d", standings_row->medals[medal]);
        write_medal_cell(line, medal, text);
    }
}

static void draw_standing(const struct page *page, struct canvas *canvas)
{
    const struct standings *standings = &page->standings;
    char text[STANDING_SIZE];
    if (own_place(page) >= 0)
        text_format(text, sizeof text, _("You are number %d of %d."),
                    standings->rows[own_place(page)].rank, standings->count);
    else if (standings->count > 0)
        text_format(text, sizeof text, "%s",
                    page->setup.store ? _("Win a level to join the standings.")
                                      : _("Guests do not rank."));
    else
        text_format(text, sizeof text, "%s",
                    page->setup.store
                        ? _("Nobody has a medal yet. Win a level to join the standings.")
                        : _("Nobody has a medal yet. Guests do not rank."));
    pen_paragraph(
        &(struct pen){canvas, max_int((canvas->columns - text_width(canvas, text)) / 2, 0), 0},
        &colour_dim, text);
}

static int draw_key_bar(const struct page *page, struct canvas *canvas)
{
    struct key_list keys = {page->setup.bindings};
    if (page->standings.count > 0)
        key_list_add(&keys, "↑↓", _("scroll"));
    if (own_place(page) >= 0)
        key_list_add(&keys, "b", _("find yourself"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct page *page = (struct page *)screen;
    struct list *list = &page->list;
    if (!page->loaded)
        return;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, &colour_strong, _("Standings"));
    pen_format(&top, &colour_text, "  %s", _("Medals on all levels"));

    int bar_rows = draw_key_bar(page, canvas);
    int standing_row = canvas->rows - bar_rows - STANDING_ROWS;
    struct rectangle area = page_area(canvas, bar_rows, LIST_COLUMNS);
    struct canvas heading =
        canvas_part(canvas, rectangle_at(area.column, FIRST_ROW - 1, area.columns, 1));
    if (list->count > 0)
        draw_heading(&heading);
    list_lay_out(list, rectangle_at(area.column, FIRST_ROW, area.columns, standing_row - FIRST_ROW),
                 1);
    for (int i = list->first_shown, own = own_place(page); i < list->first_shown + list->shown;
         i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        draw_standings_row(page, i, i == own, &line);
    }
    struct canvas standing =
        canvas_part(canvas, rectangle_at(1, standing_row, canvas->columns - 2, STANDING_ROWS));
    draw_standing(page, &standing);
}

static const struct screen_type standings_screen = {
    .show = show, .close = close_screen, .stroke = handle_stroke, .draw = draw};

struct screen *standings_screen_new(struct standings_setup setup)
{
    return screen_new(&(struct page){{&standings_screen}, setup}, sizeof(struct page));
}
