#include "screens/news.h"

#include "base/date.h"
#include "core/score.h"
#include "host/contests/withheld.h"
#include "host/news.h"
#include "host/scores/leaderboard.h"
#include "input/menu_keys.h"
#include "screen_parts/challenge.h"
#include "system/wall_clock.h"
#include "widgets/bars.h"
#include "widgets/list.h"
#include "widgets/page.h"

enum { INDENT = 2, DATE_COLUMNS = 12, NARROWEST_WITH_DATES_BESIDE = 60 };

/* The news screen's state. */
struct news_screen {
    struct screen screen;
    struct news_setup setup;
    struct news news;
    struct list list;
    bool is_seen; /* a key has been pressed, so the news has not been lost with a link */
};

/* The work of the task that gathers the news. */
struct news_query {
    const struct host *host;
    int today;
    double last_visit;
    struct news news;
};

static void gather(void *context, struct progress *progress)
{
    struct news_query *query = context;
    news_gather(&query->news, query->host, query->today, query->last_visit, progress);
}

static void free_news_query(void *context)
{
    news_free(&((struct news_query *)context)->news);
}

static const struct task_type news_task = {.label = N_("Gathering the news"),
                                           .size = sizeof(struct news_query),
                                           .run = gather,
                                           .free = free_news_query};

static void take_news(struct screen *screen, void *work)
{
    struct news_screen *self = (struct news_screen *)screen;
    struct news_query *query = work;
    if (!query || query->news.count == 0) {
        screen->navigation.to = GO_BACK;
        return;
    }
    self->news = query->news;
    query->news = (struct news){0};
    list_set_count(&self->list, self->news.count);
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct news_screen *self = (struct news_screen *)screen;
    (void)result;
    if (self->news.count == 0)
        screen_await(
            screen, &news_task,
            &(struct news_query){self->setup.host, self->setup.today(), self->setup.last_visit},
            take_news);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    news_free(&((struct news_screen *)screen)->news);
}

/* The work of the task that loads the record of the player who took a place. */
struct ghost_query {
    const struct host *host;
    struct news_item item; /* it owns a share of the level */
    struct replay record;  /* its level is NULL if it is gone */
    double score;          /* of that record */
};

static void load_ghost(void *context, struct progress *progress)
{
    struct ghost_query *query = context;
    if (leaderboard_load_record(query->host, query->item.level, query->item.rival, &query->record,
                                progress) &&
        !replay_score(&query->record, &query->score, progress))
        replay_free(&query->record);
}

static void free_ghost_query(void *context)
{
    struct ghost_query *query = context;
    level_free(query->item.level);
    replay_free(&query->record);
}

static const struct task_type ghost_task = {.label = N_("Checking the replay"),
                                            .size = sizeof(struct ghost_query),
                                            .run = load_ghost,
                                            .free = free_ghost_query};

static void start_race(struct screen *screen, void *work)
{
    struct ghost_query *query = work;
    if (query && query->record.level)
        screen->navigation = navigation_to_challenge(query->item.id, &query->record, query->score,
                                                     query->item.rival_name);
    else if (query)
        warning_set(screen->warning, _("That replay is no longer here, so it loses its place."));
}

/* While the rival's moves are withheld, the level is played without their ghost. */
static void race_rival(struct news_screen *self, const struct news_item *item)
{
    struct navigation *navigation = &self->screen.navigation;
    enum withholding withholding =
        plays_withheld(self->setup.host, item->level, self->setup.today());
    if (withholding) {
        *navigation = navigation_with_level(TO_PLAY, item->id);
        text_format(navigation->message, sizeof navigation->message, "%s",
                    withholding_reason(withholding));
        return;
    }
    level_share(item->level);
    screen_await(&self->screen, &ghost_task, &(struct ghost_query){self->setup.host, *item},
                 start_race);
}

static void follow_chosen(struct news_screen *self)
{
    const struct news_item *item = &self->news.items[self->list.chosen];
    struct navigation *navigation = &self->screen.navigation;
    if (item->kind == NEWS_OF_PLACE)
        race_rival(self, item);
    else if (item->kind == NEWS_OF_OWN_LEVEL)
        *navigation = navigation_with_level(TO_LEADERBOARD, item->id);
    else if (item->kind == NEWS_OF_PACK)
        *navigation = (struct navigation){TO_LEVELS, .pack = item->id.pack};
    else
        *navigation = (struct navigation){TO_CONTEST, .contest = item->contest};
}

static void mark_seen(struct news_screen *self)
{
    if (!self->is_seen && self->news.count > 0)
        news_mark_told(&self->news, self->setup.host, self->setup.store);
    self->is_seen = true;
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct news_screen *self = (struct news_screen *)screen;
    mark_seen(self);
    if (!stroke_acts_in_list(stroke) || list_move(&self->list, stroke->key))
        return;
    if (key_goes_back(self->setup.bindings, stroke->key))
        screen->navigation.to = GO_BACK;
    else if (key_chooses(stroke->key))
        follow_chosen(self);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct news_screen *self = (struct news_screen *)screen;
    if (event->kind != EVENT_CLICK || !list_click(&self->list, event->column, event->row))
        return;
    mark_seen(self);
    follow_chosen(self);
}

/* The key that quits never reaches handle_stroke. */
static bool delays_quitting(struct screen *screen)
{
    mark_seen((struct news_screen *)screen);
    return false;
}

static int draw_key_bar(const struct news_screen *self, struct canvas *canvas)
{
    static const char *const actions[] = {[NEWS_OF_PLACE] = N_("race that ghost"),
                                          [NEWS_OF_OWN_LEVEL] = N_("leaders"),
                                          [NEWS_OF_PACK] = N_("levels"),
                                          [NEWS_OF_CONTEST] = N_("contest")};
    struct key_list keys = {self->setup.bindings};
    key_list_add(&keys, "↑↓", _("choose"));
    key_list_add(&keys, "Enter", translated(actions[self->news.items[self->list.chosen].kind]));
    key_list_add(&keys, "Esc", _("menu"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

/* Draws an item, whose text starts at `start` within `lines`. */
static void draw_item(const struct news_item *item, bool is_chosen, struct cell_position start,
                      struct canvas *lines)
{
    struct pen pen = {lines, INDENT, 0};
    if (is_chosen)
        list_mark_chosen(lines);
    pen_write(&pen, &colour_dim, date_text(wall_clock_date((time_t)item->time)).text);
    pen_paragraph(&(struct pen){lines, start.column, start.row},
                  item->kind == NEWS_OF_PLACE ? &colour_note : &colour_text, item->text);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct news_screen *self = (struct news_screen *)screen;
    struct list *list = &self->list;
    if (list->count == 0)
        return;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, &colour_strong, _("Since your last visit"));
    pen_format(&top, &colour_dim, _("  %d of %d"), list->chosen + 1, list->count);
    struct rectangle area = page_area(canvas, draw_key_bar(self, canvas), PAGE_TEXT_COLUMNS);
    bool is_wide = area.columns >= NARROWEST_WITH_DATES_BESIDE;
    struct cell_position start = {.column = INDENT + is_wide * DATE_COLUMNS, .row = !is_wide};
    int rows = 1;
    for (int i = 0; i < list->count; i++)
        rows = max_int(rows, start.row + paragraph_rows(canvas, self->news.items[i].text,
                                                        area.columns - start.column));
    list_lay_out(list, rectangle_at(area.column, area.row + 1, area.columns, area.rows - 1),
                 rows + is_wide);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas lines = list_entry_canvas(list, canvas, i);
        lines.rows = rows;
        draw_item(&self->news.items[i], i == list->chosen, start, &lines);
    }
}

static const struct screen_type news_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .draw = draw,
    .delays_quitting = delays_quitting,
    .back_link = {N_("news")},
};

struct screen *news_screen_new(struct news_setup setup)
{
    return screen_new(&(struct news_screen){{&news_screen_type}, setup},
                      sizeof(struct news_screen));
}
