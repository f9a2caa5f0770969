#include "screens/lobby.h"

#include "host/contests/withheld.h"
#include "input/menu_keys.h"
#include "levels/find.h"
#include "levels/level_name.h"
#include "screen_parts/lobby_text.h"
#include "screen_parts/record_preview.h"
#include "widgets/bars.h"
#include "widgets/list.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

enum { LIST_COLUMNS = 70, INDENT = 2, LEAST_PICTURE_ROWS = 7 };

/* The lobby screen's state. */
struct lobby_screen {
    struct screen screen;
    struct presence *presence;
    const struct bindings *bindings;
    struct lobby lobby;
    struct list list;
    struct visit_id chosen_id; /* keeps the selection on a visitor while others come and go */
    int (*today)(void);
    struct record_preview records; /* plays while there is nobody to watch */
    bool shows_records;            /* there was room for it in the latest frame */
};

static const struct visit_status *chosen_visitor(const struct lobby_screen *self)
{
    return self->list.count > 0 ? &self->lobby.statuses[self->list.chosen] : NULL;
}

static void clear_list(struct lobby_screen *self)
{
    lobby_free(&self->lobby);
    record_preview_free(&self->records);
    list_set_count(&self->list, 0);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    clear_list((struct lobby_screen *)screen);
}

static bool has_game_to_watch(const struct lobby *lobby)
{
    for (int i = 0; i < lobby->count; i++) {
        enum activity_kind kind = lobby->statuses[i].activity.kind;
        if ((kind == PLAYING || kind == RACING) && !lobby->statuses[i].is_private)
            return true;
    }
    return false;
}

static void load_next_record(struct lobby_screen *self)
{
    record_preview_load_next(&self->records, &self->lobby.recent_records, self->lobby.host,
                             self->today(), self->screen.tasks);
}

/* Starts or stops the records after the lobby has changed, as it also does for a new contest. */
static void update_records(struct lobby_screen *self)
{
    const struct replay *shown = record_preview_replay(&self->records);
    if (has_game_to_watch(&self->lobby) ||
        (shown && plays_withheld(self->lobby.host, shown->level, self->today())))
        record_preview_free(&self->records);
    if (!has_game_to_watch(&self->lobby) && !record_preview_replay(&self->records) &&
        self->lobby.recent_records.count > 0)
        load_next_record(self);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct lobby_screen *self = (struct lobby_screen *)screen;
    if (chosen_visitor(self))
        self->chosen_id = chosen_visitor(self)->visit_id;
    record_preview_update(&self->records);
    if (!lobby_update(&self->lobby, &self->presence->notify_pipe, now, wait))
        return false;
    update_records(self);
    list_set_count(&self->list, self->lobby.count);
    for (int i = 0; i < self->lobby.count; i++) {
        if (visit_id_equal(self->lobby.statuses[i].visit_id, self->chosen_id))
            self->list.chosen = i;
    }
    return true;
}

static void watch_chosen(struct lobby_screen *self)
{
    self->chosen_id = chosen_visitor(self)->visit_id;
    self->screen.navigation = (struct navigation){TO_LIVE, .player = self->chosen_id};
    clear_list(self);
}

/* Returns the game whose race the chosen visitor is in or waiting for, or NULL. */
static const struct game *chosen_race_game(const struct lobby_screen *self)
{
    const struct visit_status *visitor = chosen_visitor(self);
    if (!visitor || (visitor->activity.kind != WAITING_TO_RACE && visitor->activity.kind != RACING))
        return NULL;
    return game_find(self->lobby.host->library->games, span_of(visitor->activity.game));
}

static void join_race(struct lobby_screen *self)
{
    const char *pack = chosen_visitor(self)->activity.pack;
    self->screen.navigation =
        (struct navigation){TO_RACE, chosen_race_game(self),
                            .pack = level_find_by_id(self->lobby.host->library, pack, 0).pack};
    clear_list(self);
}

static void watch_record(struct lobby_screen *self)
{
    struct replay copy;
    if (!replay_copy(&copy, record_preview_replay(&self->records))) {
        warning_set(self->screen.warning, _("Cannot show the game: out of memory."));
        return;
    }
    self->screen.navigation =
        navigation_with_replay(TO_WATCH, level_id_to_play_again(copy.level), &copy);
    clear_list(self);
}

static struct tick_rate tick_rate(const struct screen *screen)
{
    const struct lobby_screen *self = (const struct lobby_screen *)screen;
    return (struct tick_rate){self->shows_records && self->records.preview.playing ? FULL_SPEED
                                                                                   : 0};
}

static void tick(struct screen *screen)
{
    struct lobby_screen *self = (struct lobby_screen *)screen;
    preview_tick(&self->records.preview);
    if (!self->records.preview.playing)
        load_next_record(self);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct lobby_screen *self = (struct lobby_screen *)screen;
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke) || list_move(&self->list, key))
        return;
    if (key_goes_back(self->bindings, key))
        screen->navigation.to = GO_BACK;
    else if (key == 'r' && chosen_race_game(self))
        join_race(self);
    else if (chosen_visitor(self) && (key == 'v' || key_chooses(key)))
        watch_chosen(self);
    else if (record_preview_replay(&self->records) && (key == 'b' || key_chooses(key)))
        watch_record(self);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct lobby_screen *self = (struct lobby_screen *)screen;
    if (event->kind == EVENT_CLICK && list_click(&self->list, event->column, event->row))
        watch_chosen(self);
}

static void write_message_and_records(const void *context, struct pen *pen)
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

static void draw_visitors(struct lobby_screen *self, struct canvas *canvas, struct rectangle area)
{
    struct list *list = &self->list;
    list_lay_out(list, area, 1);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        if (i == list->chosen)
            list_mark_chosen(&line);
        write_visitor(&(struct pen){&line, INDENT, 0}, self->lobby.host, &self->lobby.statuses[i]);
    }
    if (list->count == 0)
        pen_write(&(struct pen){canvas, area.column + INDENT, area.row}, &colour_text,
                  _("Nobody else is here now."));
}

static int draw_key_bar(const struct lobby_screen *self, struct canvas *canvas)
{
    struct key_list keys = {self->bindings};
    if (chosen_visitor(self)) {
        key_list_add(&keys, "↑↓", _("choose"));
        key_list_add(&keys, "Enter", C_("a visitor", "watch"));
    }
    if (chosen_race_game(self))
        key_list_add(&keys, "r", _("join the race"));
    if (record_preview_replay(&self->records))
        key_list_add(&keys, chosen_visitor(self) ? "b" : "Enter", _("watch this record"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

/* Draws the record that is playing, below a line that says whose it is. */
static void draw_record(struct lobby_screen *self, struct canvas *canvas, struct rectangle area)
{
    self->shows_records = record_preview_replay(&self->records) && area.rows > LEAST_PICTURE_ROWS;
    if (!self->shows_records)
        return;
    struct canvas line = canvas_part(canvas, rectangle_at(area.column, area.row, area.columns, 1));
    struct pen pen = {&line, 0, 0};
    pen_write(&pen, &colour_good, "► ");
    write_recent_record(&pen, &self->records.record);
    preview_draw(&self->records.preview, canvas,
                 rectangle_at(area.column, area.row + 1, area.columns, area.rows - 1));
}

/* The text gets the rows that the list leaves free, or up to half of them if the list is long. */
static void draw(struct screen *screen, struct canvas *canvas)
{
    struct lobby_screen *self = (struct lobby_screen *)screen;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, &colour_strong, _("Who is here"));
    if (chosen_visitor(self))
        pen_format(&top, &colour_dim, _("  %d of %d"), self->list.chosen + 1, self->list.count);
    struct rectangle area =
        page_area_with_list(canvas, draw_key_bar(self, canvas), LIST_COLUMNS, self->list.count);
    int room = area.rows - 2;
    int text_rows =
        scroll_measure(canvas, area.columns - INDENT, write_message_and_records, &self->lobby);
    int list_rows = clamp_int(self->list.count, 1, room - min_int(text_rows, room / 2));
    draw_visitors(self, canvas, rectangle_at(area.column, area.row + 1, area.columns, list_rows));
    struct canvas text =
        canvas_part(canvas, rectangle_at(area.column + INDENT, area.row + list_rows + 2,
                                         area.columns - INDENT, room - list_rows));
    if (text_rows > 0)
        scroll_draw(&text, write_message_and_records, &self->lobby);
    int used = list_rows + text_rows + 3;
    draw_record(self, canvas,
                rectangle_at(area.column, area.row + used, area.columns, area.rows - used));
}

static const struct screen_type lobby_screen_type = {
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .tick_rate = tick_rate,
    .tick = tick,
    .update = update,
    .draw = draw,
};

struct screen *lobby_screen_new(struct presence *presence, const struct bindings *bindings,
                                int (*today)(void))
{
    struct lobby_screen self = {.screen = {&lobby_screen_type},
                                .presence = presence,
                                .bindings = bindings,
                                .lobby = {presence->host, presence->visit_id},
                                .today = today};
    return screen_new(&self, sizeof self);
}
