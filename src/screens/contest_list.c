#include "screens/contest_list.h"

#include <errno.h>
#include <stdlib.h>

#include "base/date.h"
#include "host/contests/contest_text.h"
#include "host/contests/winners.h"
#include "input/menu_keys.h"
#include "screen_parts/contest_clock.h"
#include "system/file.h"
#include "system/wall_clock.h"
#include "widgets/bars.h"
#include "widgets/list.h"
#include "widgets/page.h"

enum { LIST_COLUMNS = 70, INDENT = 3, ENTRY_ROWS = 2 };

/* The contests, as the task of this screen reads them. */
struct contest_listing {
    struct contest_list_setup setup;
    int today;
    time_t time; /* when they were read */
    struct contests contests;
    struct winners *winners; /* for each contest; zeroed unless it was closed at `time` */
    int failure;             /* an errno value, or 0 */
};

/* The screen's state. */
struct contest_list {
    struct screen screen;
    struct contest_listing listing;
    struct list list;
    time_t time; /* the time that the clocks are drawn for */
};

static void read_listing(void *context, struct progress *progress)
{
    struct contest_listing *listing = context;
    const struct host *host = listing->setup.host;
    struct contests *contests = &listing->contests;
    bool good = contests_read_with_months(contests, host, listing->today, listing->time) &&
                (listing->winners = calloc((size_t)contests->count, sizeof *listing->winners));
    for (int i = 0; good && i < contests->count; i++)
        good = contest_phase(&contests->items[i], listing->time) != CONTEST_CLOSED ||
               winners_load(&listing->winners[i], host, &contests->items[i], progress);
    listing->failure = good ? 0 : errno;
}

static void free_listing(void *context)
{
    struct contest_listing *listing = context;
    contests_free(&listing->contests);
    free(listing->winners);
}

static const struct task_type listing_task = {.label = N_("Listing the contests"),
                                              .size = sizeof(struct contest_listing),
                                              .run = read_listing,
                                              .free = free_listing,
                                              .counts = COUNTS_PLAYERS};

static void take_listing(struct screen *screen, void *work)
{
    struct contest_list *self = (struct contest_list *)screen;
    struct contest_listing *listing = work;
    if (listing && listing->failure)
        warning_set(screen->warning, _("Cannot read the contests: %s."),
                    file_strerror(listing->failure));
    if (!listing || listing->failure) {
        screen->navigation.to = GO_BACK;
        return;
    }
    free_listing(&self->listing);
    self->listing = *listing;
    self->time = listing->time;
    *listing = (struct contest_listing){0};
    list_set_count(&self->list, self->listing.contests.count);
}

static void show(struct screen *screen, struct screen_result *result)
{
    const struct contest_list_setup *setup = &((struct contest_list *)screen)->listing.setup;
    (void)result;
    screen_await(screen, &listing_task,
                 &(struct contest_listing){*setup, setup->today(), wall_clock_now()}, take_listing);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    free_listing(&((struct contest_list *)screen)->listing);
}

/* Runs the clocks, and reads the list again when a contest has closed, for its winners. */
static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct contest_list *self = (struct contest_list *)screen;
    time_t before = self->time;
    bool changed = false;
    bool has_closed = false;
    for (int i = 0; i < self->list.count; i++) {
        const struct contest *contest = &self->listing.contests.items[i];
        self->time = before;
        changed |= contest_clock_update(&self->time, contest, now, wait);
        has_closed |= self->listing.time < contest->closes && contest->closes <= self->time;
    }
    if (has_closed)
        show(screen, NULL);
    return changed;
}

static void open_chosen(struct contest_list *self)
{
    struct navigation *navigation = &self->screen.navigation;
    navigation->to = TO_CONTEST;
    navigation->contest = self->listing.contests.items[self->list.chosen];
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct contest_list *self = (struct contest_list *)screen;
    if (!stroke_acts_in_list(stroke) || list_move(&self->list, stroke->key))
        return;
    if (key_goes_back(self->listing.setup.bindings, stroke->key))
        screen->navigation.to = GO_BACK;
    else if (key_chooses(stroke->key))
        open_chosen(self);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct contest_list *self = (struct contest_list *)screen;
    if (event->kind == EVENT_CLICK && list_click(&self->list, event->column, event->row))
        open_chosen(self);
}

static void draw_entry(const struct contest_list *self, int index, struct canvas *lines)
{
    const struct contest *contest = &self->listing.contests.items[index];
    bool is_closed = contest_phase(contest, self->listing.time) == CONTEST_CLOSED;
    struct pen pen = {lines, 1, 0};
    lines->rows = ENTRY_ROWS;
    if (index == self->list.chosen)
        canvas_clear(lines, &colour_selection);
    pen_write(&pen, &colour_strong, index == self->list.chosen ? "► " : "  ");
    pen_write_within(&pen, is_closed ? &colour_text : &colour_strong,
                     contest_title(contest, self->listing.setup.host).text,
                     lines->columns - INDENT);
    pen = (struct pen){lines, INDENT, 1};
    if (is_closed)
        pen_format(&pen, &colour_dim, "%s  ", date_text(wall_clock_date(contest->closes - 1)).text);
    pen_write_within(&pen, is_closed ? &colour_note : &colour_good,
                     is_closed ? winners_text(&self->listing.winners[index]).text
                               : contest_clock_text(contest, self->time).text,
                     lines->columns - pen.column);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct contest_list *self = (struct contest_list *)screen;
    struct list *list = &self->list;
    struct key_list keys = {self->listing.setup.bindings};
    if (list->count == 0)
        return;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, &colour_strong, _("Contests"));
    pen_format(&top, &colour_dim, _("  %d of %d"), list->chosen + 1, list->count);
    key_list_add(&keys, "↑↓", _("choose"));
    key_list_add(&keys, "Enter", C_("a contest", "look"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    struct rectangle area = page_area(canvas, key_bar_draw_all(canvas, &keys), LIST_COLUMNS);
    list_lay_out(list, rectangle_at(area.column, area.row + 1, area.columns, area.rows - 1),
                 ENTRY_ROWS + 1);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas lines = list_entry_canvas(list, canvas, i);
        draw_entry(self, i, &lines);
    }
}

static const struct screen_type contest_list_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .update = update,
    .draw = draw,
};

struct screen *contest_list_screen_new(struct contest_list_setup setup)
{
    return screen_new(&(struct contest_list){{&contest_list_type}, {setup}},
                      sizeof(struct contest_list));
}
