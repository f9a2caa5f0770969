#include "screens/leaderboard.h"

#include <errno.h>
#include <string.h>

#include "core/score.h"
#include "host/scores/leaderboard.h"
#include "input/menu_keys.h"
#include "levels/load.h"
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
    STANDING_ROWS = 3,
    STANDING_SIZE = 320
};

struct page {
    struct screen screen;
    struct leaderboard_setup setup;
    struct level_id id;
    struct level *level; /* NULL until it has been loaded */
    bool unreadable;
    bool loaded;
    struct leaderboard places;
    struct list list;
    bool will_race; /* the replay being read is to be raced, not watched */
};

/* The work of all three of this screen's tasks. */
struct inquiry {
    struct leaderboard_setup setup;
    struct level_id id;
    struct level *level;
    struct error error;
    struct leaderboard places;
    int failure; /* an errno */
    char player[ID_SIZE];
    struct replay record; /* that player's */
};

static void fetch_level(void *context, struct progress *progress)
{
    struct inquiry *inquiry = context;
    struct replay replay;
    level_load(inquiry->setup.host->library, inquiry->id, LOAD_LEVEL_ONLY, &replay, &inquiry->error,
               progress);
    inquiry->level = level_share(replay.level);
    replay_free(&replay);
}

static void read_places(void *context, struct progress *progress)
{
    struct inquiry *inquiry = context;
    if (store_wait(inquiry->setup.store, progress) &&
        !leaderboard_load(&inquiry->places, inquiry->setup.host, inquiry->level, progress))
        inquiry->failure = errno;
}

/* A place whose record has gone shows that the list must be made again. */
static void read_record(void *context, struct progress *progress)
{
    struct inquiry *inquiry = context;
    const struct host *host = inquiry->setup.host;
    const struct level *level = inquiry->level;
    if (leaderboard_replay(host, level, inquiry->player, &inquiry->record, progress))
        return;
    if (!leaderboard_remake(host, level, progress))
        inquiry->failure = errno;
    read_places(inquiry, progress);
}

static void free_inquiry(void *context)
{
    struct inquiry *inquiry = context;
    level_free(inquiry->level);
    replay_free(&inquiry->record);
    leaderboard_free(&inquiry->places);
}

static const struct task_type level_task = {.label = N_("Fetching the level"),
                                            .size = sizeof(struct inquiry),
                                            .run = fetch_level,
                                            .free = free_inquiry,
                                            .counts = COUNTS_POSITIONS};
static const struct task_type places_task = {.label = N_("Gathering the places"),
                                             .size = sizeof(struct inquiry),
                                             .run = read_places,
                                             .free = free_inquiry,
                                             .counts = COUNTS_PLAYERS};
static const struct task_type record_task = {.label = N_("Checking the replay"),
                                             .size = sizeof(struct inquiry),
                                             .run = read_record,
                                             .free = free_inquiry,
                                             .counts = COUNTS_PLAYERS};

static struct inquiry inquiry_for(const struct page *page)
{
    return (struct inquiry){page->setup, page->id, level_share(page->level)};
}

static void show_places(struct screen *screen, void *work)
{
    struct page *page = (struct page *)screen;
    struct inquiry *inquiry = work;
    if (!inquiry) {
        screen->answer.to = page->loaded ? STAY : GO_BACK;
        return;
    }
    leaderboard_free(&page->places);
    page->places = inquiry->places;
    inquiry->places = (struct leaderboard){0};
    page->loaded = true;
    page->unreadable = inquiry->failure != 0;
    list_set_count(&page->list, page->places.count);
    if (inquiry->failure)
        warning_set(screen->warning, _("Cannot read the leaderboard: %s."),
                    file_trouble(inquiry->failure));
}

/* Entering the visitor again makes up for a place that was lost to a crash or a full disk. */
static void load_places(struct page *page)
{
    struct inquiry inquiry = inquiry_for(page);
    leaderboard_enter(page->setup.host, page->setup.store, page->level, NO_SCORE);
    screen_await(&page->screen, &places_task, &inquiry, show_places);
}

static void take_level(struct screen *screen, void *work)
{
    struct page *page = (struct page *)screen;
    struct inquiry *inquiry = work;
    if (inquiry && inquiry->level) {
        page->level = level_share(inquiry->level);
        load_places(page);
        return;
    }
    if (inquiry)
        warning_set(screen->warning, _("Cannot open the leaderboard: %s."), inquiry->error.message);
    screen->answer.to = GO_BACK;
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct page *page = (struct page *)screen;
    (void)result;
    if (page->level)
        load_places(page);
    else
        screen_await(screen, &level_task, &(struct inquiry){page->setup, page->id}, take_level);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct page *page = (struct page *)screen;
    result->game = page->level ? page->level->game : page->id.game;
    level_free(page->level);
    leaderboard_free(&page->places);
}

static void race(struct page *page, struct replay *record)
{
    const struct leaderboard_entry *rival = &page->places.entries[page->list.chosen];
    struct answer *answer = &page->screen.answer;
    struct play run = record->play;
    record->play = (struct play){0};
    *answer = answer_with_replay(TO_PLAY, page->id, record);
    answer->match.mode = &modes[MODE_CHALLENGE];
    answer->match.rival = run;
    text_format(answer->news, sizeof answer->news, _("Racing %s, who won in %s."), rival->name,
                score_text(answer->game, rival->score, true).text);
}

static void use_record(struct screen *screen, void *work)
{
    struct page *page = (struct page *)screen;
    struct inquiry *inquiry = work;
    if (!inquiry)
        return;
    if (!inquiry->record.level) {
        warning_set(screen->warning, _("That replay is no longer here, so it loses its place."));
        show_places(screen, inquiry);
        return;
    }
    if (page->will_race)
        race(page, &inquiry->record);
    else
        screen->answer = answer_with_replay(TO_WATCH, page->id, &inquiry->record);
}

static void open_chosen(struct page *page, bool to_race)
{
    struct inquiry inquiry = inquiry_for(page);
    text_format(inquiry.player, sizeof inquiry.player, "%s",
                page->places.entries[page->list.chosen].id);
    page->will_race = to_race;
    screen_await(&page->screen, &record_task, &inquiry, use_record);
}

static int own_place(const struct page *page)
{
    return leaderboard_find(&page->places, page->setup.host->id);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct page *page = (struct page *)screen;
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke) || list_move(&page->list, key))
        return;
    if (key_goes_back(page->setup.bindings, key))
        screen->answer.to = GO_BACK;
    else if (page->places.count > 0 && (key == 'v' || key_chooses(key)))
        open_chosen(page, key != 'v');
    else if (key == 'b' && own_place(page) >= 0)
        page->list.chosen = own_place(page);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    if (event->kind == EVENT_CLICK)
        list_click(&((struct page *)screen)->list, event->column, event->row);
}

static void draw_entry(const struct page *page, int index, struct canvas *line)
{
    const struct leaderboard_entry *entry = &page->places.entries[index];
    bool own = strcmp(entry->id, page->setup.host->id) == 0;
    const struct colour *colour = own ? &colour_note : &colour_text;
    struct pen pen = {line, 0, 0};
    struct score_text score =
        score_text(page->level->game, entry->score, line->columns == LIST_COLUMNS);
    int score_columns = line->columns == LIST_COLUMNS ? SCORE_COLUMNS : BARE_SCORE_COLUMNS;
    if (index == page->list.chosen)
        canvas_clear(line, &colour_selection);
    pen_write(&pen, &colour_strong, index == page->list.chosen ? "►" : " ");
    pen_format(&pen, &colour_key, "%6d", leaderboard_rank(&page->places, entry->score));
    pen.column = NAME_COLUMN;
    pen_write_within(&pen, colour, entry->name, line->columns - NAME_COLUMN - score_columns);
    const char *you = C_("heading", "you");
    int end = line->columns - text_width(line, you) - (line->columns == LIST_COLUMNS ? 4 : 2);
    pen.column = max_int(end - text_width(line, score.text), line->columns - score_columns);
    pen_write(&pen, colour, score.text);
    if (own)
        pen_format(&pen, colour, "  %s", you);
}

static void draw_standing(const struct page *page, struct canvas *canvas)
{
    const struct leaderboard *places = &page->places;
    int own = own_place(page);
    char text[STANDING_SIZE];
    if (own >= 0)
        text_format(text, sizeof text, _("You are number %d of %d."),
                    leaderboard_rank(places, places->entries[own].score), places->count);
    else if (places->count > 0)
        text_format(text, sizeof text, "%s",
                    page->setup.store ? _("Win at full speed, without a hint or a demo, to rank.")
                                      : _("Guests do not rank."));
    else
        text_format(
            text, sizeof text, "%s",
            page->setup.store
                ? _("Nobody has won it yet. Win at full speed, without a hint or a demo, to rank.")
                : _("Nobody has won it yet. Guests do not rank."));
    pen_paragraph(
        &(struct pen){canvas, max_int((canvas->columns - text_width(canvas, text)) / 2, 0), 0},
        &colour_dim, text);
}

static int draw_key_bar(const struct page *page, struct canvas *canvas)
{
    struct key_list keys = {page->setup.bindings};
    if (page->places.count > 0) {
        key_list_add(&keys, "↑↓", _("choose"));
        key_list_add(&keys, "Enter", C_("a record", "race"));
        key_list_add(&keys, "v", C_("a record", "watch"));
    }
    if (own_place(page) >= 0)
        key_list_add(&keys, "b", _("find your best"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct page *page = (struct page *)screen;
    struct list *list = &page->list;
    const struct level *level = page->level;
    if (!page->loaded)
        return;
    struct pen top = top_bar_begin(canvas);
    if (canvas->columns > LIST_COLUMNS)
        pen_format(&top, level->game->view->accent, "%s  ", translated(level->game->title));
    pen_write(&top, &colour_text, _("Leaderboard: "));
    int room = canvas->columns - top.column;
    pen_write_within(&top, &colour_strong, level_title(level, canvas, room).text, room);

    int bar_rows = draw_key_bar(page, canvas);
    int standing_row = canvas->rows - bar_rows - STANDING_ROWS;
    struct rectangle area = page_area(canvas, bar_rows, LIST_COLUMNS);
    list_lay_out(list, rectangle_at(area.column, 2, area.columns, standing_row - 2), 1);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        draw_entry(page, i, &line);
    }
    struct canvas standing =
        canvas_part(canvas, rectangle_at(1, standing_row, canvas->columns - 2, STANDING_ROWS));
    if (!page->unreadable)
        draw_standing(page, &standing);
}

const struct screen_type leaderboard_screen = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .draw = draw,
    .way_back = {N_("back")},
};

struct screen *leaderboard_screen_new(struct leaderboard_setup setup, struct level_id id,
                                      struct level *level)
{
    struct page page = {.screen = {&leaderboard_screen}, .setup = setup, .id = id, .level = level};
    struct screen *screen = screen_new(&page, sizeof page);
    if (screen)
        level_share(level);
    return screen;
}
