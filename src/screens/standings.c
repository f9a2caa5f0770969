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
enum { FIRST_ROW = 3, OWN_RANK_ROWS = 3 };
enum { HEADING_SIZE = 64, OWN_RANK_SIZE = 320 };

/* The standings screen's state. */
struct standings_screen {
    struct screen screen;
    struct standings_setup setup;
    struct standings standings;
    struct list list;
    bool loaded;
};

/* The work of the task that loads the standings. */
struct standings_query {
    struct standings_setup setup;
    struct standings standings;
    int failure; /* an errno value, or 0 */
};

static void load_standings(void *context, struct progress *progress)
{
    struct standings_query *query = context;
    if (store_wait(query->setup.store, progress) &&
        !standings_load(&query->standings, query->setup.host, NULL, progress))
        query->failure = errno;
}

static void free_query(void *context)
{
    standings_free(&((struct standings_query *)context)->standings);
}

static const struct task_type loading_task = {.label = N_("Counting the medals"),
                                              .size = sizeof(struct standings_query),
                                              .run = load_standings,
                                              .free = free_query,
                                              .counts = COUNTS_PLACES};

static void after_loading(struct screen *screen, void *work)
{
    struct standings_screen *self = (struct standings_screen *)screen;
    struct standings_query *query = work;
    if (query && query->failure)
        warning_set(screen->warning, _("Cannot read the leaderboards: %s."),
                    file_strerror(query->failure));
    if (!query || query->failure) {
        screen->navigation.to = GO_BACK;
        return;
    }
    self->standings = query->standings;
    query->standings = (struct standings){0};
    self->loaded = true;
    list_set_count(&self->list, self->standings.count);
}

static void show(struct screen *screen, struct screen_result *result)
{
    (void)result;
    screen_await(screen, &loading_task,
                 &(struct standings_query){((struct standings_screen *)screen)->setup},
                 after_loading);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    standings_free(&((struct standings_screen *)screen)->standings);
}

/* Returns the index of the visitor's row, or a negative number if they have none. */
static int own_place(const struct standings_screen *self)
{
    return standings_find(&self->standings, self->setup.host->id);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct standings_screen *self = (struct standings_screen *)screen;
    if (!stroke_acts_in_list(stroke) || list_move(&self->list, stroke->key))
        return;
    if (key_goes_back(self->setup.bindings, stroke->key))
        screen->navigation.to = GO_BACK;
    else if (stroke->key == 'b' && own_place(self) >= 0)
        self->list.chosen = own_place(self);
}

static int medal_cell_columns(const struct canvas *line)
{
    return line->columns == LIST_COLUMNS ? NAMED_COUNT_COLUMNS : COUNT_COLUMNS;
}

static void write_medal_cell(struct canvas *line, enum medal medal, const char *text)
{
    int end = line->columns - 1 - (int)(medal - MEDAL_BRONZE) * medal_cell_columns(line);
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

static void draw_row(const struct standings_screen *self, int index, bool own, struct canvas *line)
{
    const struct standings_row *row = &self->standings.rows[index];
    struct pen pen = {line, 1, 0};
    if (index == self->list.chosen)
        list_mark_chosen(line);
    pen_format(&pen, &colour_key, "%5d", row->rank);
    pen.column = NAME_COLUMN;
    pen_write_within(&pen, own ? &colour_note : &colour_text, row->name,
                     line->columns - NAME_COLUMN - MEDAL_GOLD * medal_cell_columns(line));
    for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        char text[16];
        text_format(text, sizeof text, "%d", row->medals[medal]);
        write_medal_cell(line, medal, text);
    }
}

static void draw_own_rank(const struct standings_screen *self, struct canvas *canvas)
{
    const struct standings *standings = &self->standings;
    char text[OWN_RANK_SIZE];
    if (own_place(self) >= 0)
        text_format(text, sizeof text, _("You are number %d of %d."),
                    standings->rows[own_place(self)].rank, standings->count);
    else if (standings->count > 0)
        text_format(text, sizeof text, "%s",
                    self->setup.store ? _("Win a level to join the standings.")
                                      : _("Guests do not rank."));
    else
        text_format(text, sizeof text, "%s",
                    self->setup.store
                        ? _("Nobody has a medal yet. Win a level to join the standings.")
                        : _("Nobody has a medal yet. Guests do not rank."));
    struct pen pen = pen_to_centre(canvas, 0, text);
    pen_paragraph(&pen, &colour_dim, text);
}

static int draw_key_bar(const struct standings_screen *self, struct canvas *canvas)
{
    struct key_list keys = {self->setup.bindings};
    if (self->standings.count > 0)
        key_list_add(&keys, "↑↓", _("scroll"));
    if (own_place(self) >= 0)
        key_list_add(&keys, "b", _("find yourself"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct standings_screen *self = (struct standings_screen *)screen;
    struct list *list = &self->list;
    if (!self->loaded)
        return;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, &colour_strong, _("Standings"));
    pen_format(&top, &colour_text, "  %s", _("Medals on all levels"));

    int bar_rows = draw_key_bar(self, canvas);
    int own_rank_row = canvas->rows - bar_rows - OWN_RANK_ROWS;
    struct rectangle area = page_area(canvas, bar_rows, LIST_COLUMNS);
    struct canvas heading =
        canvas_part(canvas, rectangle_at(area.column, FIRST_ROW - 1, area.columns, 1));
    if (list->count > 0)
        draw_heading(&heading);
    list_lay_out(list, rectangle_at(area.column, FIRST_ROW, area.columns, own_rank_row - FIRST_ROW),
                 1);
    for (int i = list->first_shown, own = own_place(self); i < list->first_shown + list->shown;
         i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        draw_row(self, i, i == own, &line);
    }
    struct canvas own_rank =
        canvas_part(canvas, rectangle_at(1, own_rank_row, canvas->columns - 2, OWN_RANK_ROWS));
    draw_own_rank(self, &own_rank);
}

static const struct screen_type standings_screen_type = {
    .show = show, .close = close_screen, .stroke = handle_stroke, .draw = draw};

struct screen *standings_screen_new(struct standings_setup setup)
{
    return screen_new(&(struct standings_screen){{&standings_screen_type}, setup},
                      sizeof(struct standings_screen));
}
