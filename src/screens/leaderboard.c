#include "screens/leaderboard.h"

#include <errno.h>
#include <string.h>

#include "core/score.h"
#include "host/contests/withheld.h"
#include "host/scores/leaderboard.h"
#include "input/menu_keys.h"
#include "levels/load.h"
#include "screen_parts/challenge.h"
#include "system/file.h"
#include "view/view.h"
#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/list.h"
#include "widgets/page.h"

enum {
    LIST_COLUMNS = 62,
    NAME_COLUMN = 9,
    SCORE_COLUMNS = 18,
    BARE_SCORE_COLUMNS = 13,
    OWN_RANK_ROWS = 3,
    OWN_RANK_SIZE = 320
};

/* The leaderboard screen's state. */
struct leaderboard_screen {
    struct screen screen;
    struct leaderboard_setup setup;
    struct level_id id;
    struct level *level;        /* NULL until it has been loaded */
    enum leaderboard_kind kind; /* of the places that are shown */
    bool unreadable;            /* the latest attempt to read the places failed */
    bool loaded;                /* an attempt to read the places has finished */
    struct leaderboard places;
    struct list list;
    bool will_race; /* the replay being read is to be raced, not watched */
};

/* The work of this screen's tasks, which load the level, the places, or one player's record. */
struct leaderboard_query {
    struct leaderboard_setup setup;
    struct level_id id;
    struct level *level;
    enum leaderboard_kind kind;
    struct error error; /* why the level could not be loaded */
    struct leaderboard places;
    int failure;          /* an errno value if the places could not be read, or 0 */
    char player[ID_SIZE]; /* the id of the player whose record is wanted */
    struct replay record; /* that player's record; its level is NULL if it is gone */
};

static void fetch_level(void *context, struct progress *progress)
{
    struct leaderboard_query *query = context;
    struct replay replay;
    level_load(query->setup.host->library, query->id, LOAD_LEVEL_ONLY, &replay, &query->error,
               progress);
    query->level = level_share(replay.level);
    replay_free(&replay);
}

static void read_places(void *context, struct progress *progress)
{
    struct leaderboard_query *query = context;
    if (store_wait(query->setup.store, progress) &&
        !leaderboard_load_of_kind(&query->places, query->setup.host, query->level, query->kind,
                                  progress))
        query->failure = errno;
}

/* Loads a player's record. If it is gone, the leaderboard is stale, and is rebuilt and reread. */
static void read_record(void *context, struct progress *progress)
{
    struct leaderboard_query *query = context;
    const struct host *host = query->setup.host;
    struct level *level = query->level;
    if (leaderboard_load_play(host, level, query->kind, query->player, &query->record, progress))
        return;
    if (!leaderboard_mark_stale(host, level, query->kind))
        query->failure = errno;
    read_places(query, progress);
}

static void free_query(void *context)
{
    struct leaderboard_query *query = context;
    level_free(query->level);
    replay_free(&query->record);
    leaderboard_free(&query->places);
}

static const struct task_type level_task = {.label = N_("Fetching the level"),
                                            .size = sizeof(struct leaderboard_query),
                                            .run = fetch_level,
                                            .free = free_query,
                                            .counts = COUNTS_POSITIONS};
static const struct task_type places_task = {.label = N_("Gathering the places"),
                                             .size = sizeof(struct leaderboard_query),
                                             .run = read_places,
                                             .free = free_query,
                                             .counts = COUNTS_PLAYERS};
static const struct task_type record_task = {.label = N_("Checking the replay"),
                                             .size = sizeof(struct leaderboard_query),
                                             .run = read_record,
                                             .free = free_query,
                                             .counts = COUNTS_PLAYERS};

static struct leaderboard_query new_query(const struct leaderboard_screen *self)
{
    return (struct leaderboard_query){.setup = self->setup,
                                      .id = self->id,
                                      .level = level_share(self->level),
                                      .kind = self->kind};
}

static void show_places(struct screen *screen, void *work)
{
    struct leaderboard_screen *self = (struct leaderboard_screen *)screen;
    struct leaderboard_query *query = work;
    if (!query) {
        screen->navigation.to = self->loaded ? STAY : GO_BACK;
        return;
    }
    leaderboard_free(&self->places);
    self->kind = query->kind;
    self->places = query->places;
    query->places = (struct leaderboard){0};
    self->loaded = true;
    self->unreadable = query->failure != 0;
    list_set_count(&self->list, self->places.count);
    if (query->failure)
        warning_set(screen->warning, _("Cannot read the leaderboard: %s."),
                    file_strerror(query->failure));
}

/* Submits the visitor's record again first, to restore a place lost to a crash or a full disk. */
static void load_places(struct leaderboard_screen *self)
{
    struct leaderboard_query query = new_query(self);
    leaderboard_submit(self->setup.host, self->setup.store, self->level, NULL);
    screen_await(&self->screen, &places_task, &query, show_places);
}

static void after_level_loaded(struct screen *screen, void *work)
{
    struct leaderboard_screen *self = (struct leaderboard_screen *)screen;
    struct leaderboard_query *query = work;
    if (query && query->level) {
        self->level = level_share(query->level);
        load_places(self);
        return;
    }
    if (query)
        warning_set(screen->warning, _("Cannot open the leaderboard: %s."), query->error.message);
    screen->navigation.to = GO_BACK;
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct leaderboard_screen *self = (struct leaderboard_screen *)screen;
    (void)result;
    if (self->level)
        load_places(self);
    else
        screen_await(screen, &level_task, &(struct leaderboard_query){self->setup, self->id},
                     after_level_loaded);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct leaderboard_screen *self = (struct leaderboard_screen *)screen;
    result->game = self->level ? self->level->game : self->id.game;
    level_free(self->level);
    leaderboard_free(&self->places);
}

static void after_record_loaded(struct screen *screen, void *work)
{
    struct leaderboard_screen *self = (struct leaderboard_screen *)screen;
    struct leaderboard_query *query = work;
    if (!query)
        return;
    if (!query->record.level) {
        warning_set(screen->warning, _("That replay is no longer here, so it loses its place."));
        show_places(screen, query);
        return;
    }
    const struct leaderboard_entry *rival = &self->places.entries[self->list.chosen];
    if (self->will_race)
        screen->navigation =
            navigation_to_challenge(self->id, &query->record, rival->score, rival->name);
    else
        screen->navigation = navigation_with_replay(TO_WATCH, self->id, &query->record);
}

/* Returns the index of the visitor's entry, or a negative number if they have none. */
static int own_place(const struct leaderboard_screen *self)
{
    return leaderboard_find(&self->places, self->setup.host->id);
}

/* Returns why the moves of the chosen entry must stay unseen, if they must. */
static enum withholding chosen_withholding(const struct leaderboard_screen *self)
{
    return self->list.chosen == own_place(self)
               ? NOT_WITHHELD
               : plays_withheld(self->setup.host, self->level, self->setup.today());
}

static void open_chosen(struct leaderboard_screen *self, bool to_race)
{
    enum withholding withholding = chosen_withholding(self);
    if (withholding) {
        warning_set(self->screen.warning, "%s", withholding_reason(withholding));
        return;
    }
    struct leaderboard_query query = new_query(self);
    text_format(query.player, sizeof query.player, "%s",
                self->places.entries[self->list.chosen].id);
    self->will_race = to_race;
    screen_await(&self->screen, &record_task, &query, after_record_loaded);
}

static void load_other_kind(struct leaderboard_screen *self)
{
    struct leaderboard_query query = new_query(self);
    query.kind = self->kind == LEADERBOARD_LIVE ? LEADERBOARD_SENT : LEADERBOARD_LIVE;
    screen_await(&self->screen, &places_task, &query, show_places);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct leaderboard_screen *self = (struct leaderboard_screen *)screen;
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke) || list_move(&self->list, key))
        return;
    if (key_goes_back(self->setup.bindings, key))
        screen->navigation.to = GO_BACK;
    else if (self->places.count > 0 && (key == 'v' || key_chooses(key)))
        open_chosen(self, key != 'v');
    else if (key == KEY_TAB)
        load_other_kind(self);
    else if (key == 'b' && own_place(self) >= 0)
        self->list.chosen = own_place(self);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    if (event->kind == EVENT_CLICK)
        list_click(&((struct leaderboard_screen *)screen)->list, event->column, event->row);
}

static void draw_entry(const struct leaderboard_screen *self, int index, struct canvas *line)
{
    const struct leaderboard_entry *entry = &self->places.entries[index];
    bool own = strcmp(entry->id, self->setup.host->id) == 0;
    const struct colour *colour = own ? &colour_note : &colour_text;
    struct pen pen = {line, 1, 0};
    struct score_text score =
        score_text(self->level->game, entry->score, line->columns == LIST_COLUMNS);
    int score_columns = line->columns == LIST_COLUMNS ? SCORE_COLUMNS : BARE_SCORE_COLUMNS;
    if (index == self->list.chosen)
        list_mark_chosen(line);
    pen_format(&pen, &colour_key, "%6d", leaderboard_rank(&self->places, entry->score));
    pen.column = NAME_COLUMN;
    pen_write_within(&pen, colour, entry->name, line->columns - NAME_COLUMN - score_columns);
    const char *you = C_("heading", "you");
    int end = line->columns - text_width(line, you) - (line->columns == LIST_COLUMNS ? 4 : 2);
    pen.column = max_int(end - text_width(line, score.text), line->columns - score_columns);
    pen_write(&pen, colour, score.text);
    if (own)
        pen_format(&pen, colour, "  %s", you);
}

static void draw_own_rank(const struct leaderboard_screen *self, struct canvas *canvas)
{
    const struct leaderboard *places = &self->places;
    int own = own_place(self);
    char text[OWN_RANK_SIZE];
    if (own >= 0)
        text_format(text, sizeof text, _("You are number %d of %d."),
                    leaderboard_rank(places, places->entries[own].score), places->count);
    else if (self->kind == LEADERBOARD_SENT)
        text_format(text, sizeof text, "%s",
                    _("'ssh HOST put <FILE' sends a play in. A program may have made it."));
    else if (places->count > 0)
        text_format(text, sizeof text, "%s",
                    self->setup.store
                        ? _("Win at full speed, with few pauses and no hint or demo, to rank.")
                        : _("Guests do not rank."));
    else
        text_format(text, sizeof text, "%s",
                    self->setup.store ? _("Nobody has won it yet. Win at full speed, with few "
                                          "pauses and no hint or demo, to rank.")
                                      : _("Nobody has won it yet. Guests do not rank."));
    struct pen pen = pen_to_centre(canvas, 0, text);
    pen_paragraph(&pen, &colour_dim, text);
}

static int draw_key_bar(const struct leaderboard_screen *self, struct canvas *canvas)
{
    struct key_list keys = {self->setup.bindings};
    if (self->places.count > 0)
        key_list_add(&keys, "↑↓", _("choose"));
    if (self->places.count > 0 && !chosen_withholding(self)) {
        key_list_add(&keys, "Enter", C_("a record", "race"));
        key_list_add(&keys, "v", C_("a record", "watch"));
    }
    if (own_place(self) >= 0)
        key_list_add(&keys, "b", _("find your best"));
    key_list_add(&keys, "Tab", self->kind == LEADERBOARD_LIVE ? _("sent in") : _("played here"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct leaderboard_screen *self = (struct leaderboard_screen *)screen;
    struct list *list = &self->list;
    const struct level *level = self->level;
    if (!self->loaded)
        return;
    struct pen top = top_bar_begin(canvas);
    if (canvas->columns > LIST_COLUMNS)
        pen_format(&top, level->game->view->accent, "%s  ", translated(level->game->title));
    pen_write(&top, &colour_text,
              self->kind == LEADERBOARD_LIVE ? _("Leaderboard: ") : _("Sent in: "));
    int room = canvas->columns - top.column;
    pen_write_within(&top, &colour_strong, level_title(level, canvas).text, room);

    int bar_rows = draw_key_bar(self, canvas);
    int own_rank_row = canvas->rows - bar_rows - OWN_RANK_ROWS;
    struct rectangle area = page_area(canvas, bar_rows, LIST_COLUMNS);
    list_lay_out(list, rectangle_at(area.column, 2, area.columns, own_rank_row - 2), 1);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        draw_entry(self, i, &line);
    }
    struct canvas own_rank =
        canvas_part(canvas, rectangle_at(1, own_rank_row, canvas->columns - 2, OWN_RANK_ROWS));
    if (!self->unreadable)
        draw_own_rank(self, &own_rank);
}

static const struct screen_type leaderboard_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .draw = draw,
    .back_link = {N_("back")},
};

struct screen *leaderboard_screen_new(struct leaderboard_setup setup, struct level_id id,
                                      struct level *level)
{
    struct leaderboard_screen self = {
        .screen = {&leaderboard_screen_type}, .setup = setup, .id = id, .level = level};
    struct screen *screen = screen_new(&self, sizeof self);
    if (screen)
        level_share(level);
    return screen;
}
