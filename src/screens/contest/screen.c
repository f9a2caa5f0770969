#include "screens/contest/screen.h"

#include "input/menu_keys.h"
#include "screen_parts/contest_clock.h"
#include "screens/contest/view.h"
#include "system/file.h"
#include "system/wall_clock.h"

/* How often the table is read again, in milliseconds. A month's is large, and changes slowly. */
enum { CONTEST_READ_INTERVAL = 3000, MONTH_READ_INTERVAL = 60000 };

/* A table is still read for this many seconds after the close, for wins that were being stored. */
enum { LAST_WINS_SECONDS = 10 };

/* The screen's state. */
struct contest_screen {
    struct screen screen;
    struct contest_view view;
    struct task *reading;   /* reads the contents again while they are on show; or NULL */
    milliseconds next_time; /* when that is next done; 0 if that has yet to be decided */
};

static struct contest_contents unread_contents(const struct contest_contents *old,
                                               int former_level_count)
{
    return (struct contest_contents){.setup = old->setup,
                                     .contest = old->contest,
                                     .today = old->setup.today(),
                                     .former_level_count = former_level_count};
}

/* Returns the index of the first level on which the visitor can still earn their first points. */
static int first_level_to_win(const struct contest_contents *contents)
{
    const struct contest_table *table = &contents->table;
    const struct table_row *own = contest_table_find(table, contents->setup.host->id);
    int first_open = -1;
    for (int i = 0; i < table->levels.count; i++) {
        const struct contest_level *level = &table->levels.items[i];
        if (level->date && level->date != contents->today)
            continue;
        if (!table_row_cell(own, i) && !contest_level_is_by(level, contents->setup.host->id))
            return i;
        first_open = first_open < 0 ? i : first_open;
    }
    return max_int(first_open, 0);
}

static void take_contents(struct screen *screen, void *work)
{
    struct contest_screen *self = (struct contest_screen *)screen;
    struct contest_view *view = &self->view;
    struct contest_contents *contents = work;
    bool is_first = !view->contents.ids;
    self->next_time = 0;
    if (contents && contents->is_called_off) {
        warning_set(screen->warning, _("The keeper has called that contest off."));
        screen->navigation.to = GO_BACK;
        return;
    }
    if (contents && contents->failure)
        warning_set(screen->warning, _("Cannot read the contests: %s."),
                    file_strerror(contents->failure));
    if (!contents || !contents->ids) {
        screen->navigation.to = is_first ? GO_BACK : STAY;
        return;
    }
    contest_contents_free(&view->contents);
    view->contents = *contents;
    *contents = (struct contest_contents){0};
    view->time = wall_clock_now();
    list_set_count(&view->lists[PANE_OF_LEVELS], view->contents.table.levels.count);
    list_set_count(&view->lists[PANE_OF_PLAYERS], view->contents.table.count);
    if (is_first) {
        view->lists[PANE_OF_LEVELS].chosen = first_level_to_win(&view->contents);
        if (contest_phase(&view->contents.contest, view->time) == CONTEST_CLOSED)
            view->pane = PANE_OF_PLAYERS;
    }
    if (view->contents.table.count == 0)
        view->pane = PANE_OF_LEVELS;
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct contest_screen *self = (struct contest_screen *)screen;
    struct contest_contents contents = unread_contents(&self->view.contents, -1);
    (void)result;
    task_drop(&self->reading);
    screen_await(screen, &contest_contents_task, &contents, take_contents);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct contest_screen *self = (struct contest_screen *)screen;
    (void)result;
    task_drop(&self->reading);
    contest_contents_free(&self->view.contents);
}

static void read_again_when_due(struct contest_screen *self, milliseconds now,
                                struct poll_set *wait)
{
    const struct contest_contents *old = &self->view.contents;
    if (self->reading || self->view.time - LAST_WINS_SECONDS > old->contest.closes)
        return;
    if (self->next_time && now >= self->next_time) {
        struct contest_contents contents = unread_contents(old, old->table.levels.count);
        self->reading = task_start(self->screen.tasks, &contest_contents_task, &contents);
        self->next_time = 0;
    }
    if (!self->next_time)
        self->next_time =
            now + (old->contest.first_day ? MONTH_READ_INTERVAL : CONTEST_READ_INTERVAL);
    poll_set_wake_at(wait, self->next_time);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct contest_screen *self = (struct contest_screen *)screen;
    if (task_result(self->reading)) {
        take_contents(screen, task_result(self->reading));
        task_drop(&self->reading);
    }
    bool changed = contest_clock_update(&self->view.time, &self->view.contents.contest, now, wait);
    read_again_when_due(self, now, wait);
    return changed;
}

static void play_chosen(struct contest_screen *self)
{
    struct level_id id = self->view.contents.ids[self->view.lists[PANE_OF_LEVELS].chosen];
    if (id.tag == LEVEL_UNKNOWN)
        warning_set(self->screen.warning, _("The arcade no longer has that level."));
    else
        self->screen.navigation = navigation_with_level(TO_PLAY, id);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct contest_screen *self = (struct contest_screen *)screen;
    struct contest_view *view = &self->view;
    const struct contest_table *table = &view->contents.table;
    const struct table_row *own = contest_table_find(table, view->contents.setup.host->id);
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke) || list_move(&view->lists[view->pane], key))
        return;
    if (key_goes_back(view->contents.setup.bindings, key))
        screen->navigation.to = GO_BACK;
    else if (key == KEY_TAB && table->count > 0)
        view->pane = view->pane == PANE_OF_LEVELS ? PANE_OF_PLAYERS : PANE_OF_LEVELS;
    else if (key == 'b' && own)
        view->lists[PANE_OF_PLAYERS].chosen = (int)(own - table->rows);
    else if (key_chooses(key) && view->pane == PANE_OF_LEVELS && table->levels.count > 0)
        play_chosen(self);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct contest_screen *self = (struct contest_screen *)screen;
    struct contest_view *view = &self->view;
    if (event->kind != EVENT_CLICK)
        return;
    if (list_click(&view->lists[PANE_OF_PLAYERS], event->column, event->row)) {
        view->pane = PANE_OF_PLAYERS;
    } else if (list_click(&view->lists[PANE_OF_LEVELS], event->column, event->row)) {
        view->pane = PANE_OF_LEVELS;
        play_chosen(self);
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    contest_view_draw(&((struct contest_screen *)screen)->view, canvas);
}

static const struct screen_type contest_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .update = update,
    .draw = draw,
    .back_link = {N_("contest")},
};

struct screen *contest_screen_new(struct contest_setup setup, const struct contest *contest)
{
    struct contest_screen self = {{&contest_screen_type}, {{setup, *contest}}};
    return screen_new(&self, sizeof self);
}
