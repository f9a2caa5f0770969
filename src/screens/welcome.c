#include "screens/welcome.h"

#include <string.h>

#include "host/accounts/players.h"
#include "levels/identify.h"
#include "store/saves.h"
#include "system/file.h"
#include "widgets/bars.h"
#include "widgets/card.h"
#include "widgets/logo.h"
#include "widgets/page.h"
#include "widgets/text_field.h"

enum { CARD_COLUMNS = 70, CARD_ROWS = 12, FIELD_COLUMNS = 2 * NAME_MAX_CHARACTERS + 2 };

struct welcome {
    struct screen screen;
    struct welcome_setup setup;
    bool asking;
    struct text_field name;
    struct error refusal;
};

struct arrival {
    struct welcome_setup setup;
    struct host host; /* a copy, for the task to change */
    bool registers;
    char name[2 * NAME_SIZE]; /* the one to register; or else the one to offer, if there is room */
    struct error refusal;
    struct save save; /* to go straight on with */
};

static bool was_asked_for(const struct arrival *arrival, const struct replay *replay)
{
    const struct welcome_setup *setup = &arrival->setup;
    if (setup->then != TO_PLAY)
        return setup->then == TO_MENU;
    const struct level_id *wanted = &setup->level;
    struct level_id saved = level_identify(arrival->host.library, replay);
    if (wanted->tag != LEVEL_WHOLE_PACK)
        return level_id_equal(saved, *wanted);
    return wanted->pack == saved.pack || wanted->pack->game == replay->level->game;
}

/* When a game is resumed the old mark stays, so a link that drops again at once is treated the
 * same. */
static void admit(struct arrival *arrival, struct progress *progress)
{
    struct save *save = &arrival->save;
    struct timespec since;
    if (player_was_cut_off(&arrival->host, &since) &&
        save_load_newest(arrival->setup.store, save, progress) &&
        !time_is_later(since, save->time) && was_asked_for(arrival, &save->replay))
        return;
    replay_free(&save->replay);
    player_mark_visit(&arrival->host, true);
}

static void arrive(void *context, struct progress *progress)
{
    struct arrival *arrival = context;
    if (arrival->registers)
        player_register(&arrival->host, arrival->name, &arrival->refusal, progress);
    if (arrival->host.name[0])
        admit(arrival, progress);
    else if (!arrival->registers && !player_offer_name(&arrival->host, arrival->name))
        arrival->name[0] = '\0';
}

static void free_arrival(void *context)
{
    replay_free(&((struct arrival *)context)->save.replay);
}

static const struct task_type arrival_task = {.label = N_("Entering the arcade"),
                                              .size = sizeof(struct arrival),
                                              .run = arrive,
                                              .free = free_arrival};

static void go_on(struct welcome *welcome, struct save *save)
{
    const struct welcome_setup *setup = &welcome->setup;
    struct answer *answer = &welcome->screen.answer;
    if (save && save->replay.level) {
        *answer = answer_with_replay(TO_PLAY, NO_LEVEL, &save->replay);
        answer->origin = save->origin;
    } else {
        *answer = answer_with_level(setup->then, setup->level);
        answer->player = setup->player;
    }
}

static void enter_as_guest(struct welcome *welcome, const char *reason)
{
    welcome->setup.host->id[0] = '\0';
    warning_set(welcome->screen.warning, "%s", reason);
    go_on(welcome, NULL);
}

static void ask_name(struct welcome *welcome, const char *offer)
{
    welcome->asking = true;
    text_field_set(&welcome->name, offer, strlen(offer));
    welcome->name.replace_on_typing = true;
}

static void after_arrival(struct screen *screen, void *work)
{
    struct welcome *welcome = (struct welcome *)screen;
    struct arrival *arrival = work;
    struct host *host = welcome->setup.host;
    if (arrival)
        memcpy(host->name, arrival->host.name, sizeof host->name);
    if (host->name[0])
        go_on(welcome, arrival ? &arrival->save : NULL);
    else if (welcome->asking)
        welcome->refusal = arrival ? arrival->refusal : (struct error){NOWHERE};
    else if (arrival && !arrival->name[0])
        enter_as_guest(
            welcome,
            _("This arcade has no room for more players. You are a guest, and nothing is kept."));
    else
        ask_name(welcome, arrival ? arrival->name : "");
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct welcome *welcome = (struct welcome *)screen;
    (void)result;
    if (welcome->setup.host->id[0])
        screen_await(screen, &arrival_task, &(struct arrival){welcome->setup, *welcome->setup.host},
                     after_arrival);
    else
        enter_as_guest(welcome,
                       _("You came without an SSH key. You are a guest, and nothing is kept."));
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    text_field_free(&((struct welcome *)screen)->name);
}

static void accept_name(struct welcome *welcome)
{
    struct span typed = span_trim(span_of(buffer_text(&welcome->name.text)));
    struct arrival arrival = {welcome->setup, *welcome->setup.host, .registers = true};
    text_format(arrival.name, sizeof arrival.name, "%.*s", (int)span_length(typed), typed.start);
    screen_await(&welcome->screen, &arrival_task, &arrival, after_arrival);
}

static void type_character(struct welcome *welcome, uint32_t character)
{
    if (welcome->name.text.length < NAME_SIZE)
        text_field_insert(&welcome->name, character);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct welcome *welcome = (struct welcome *)screen;
    if (stroke->kind == STROKE_RELEASE)
        return;
    welcome->refusal.message[0] = '\0';
    if (stroke->character)
        type_character(welcome, stroke->character);
    else if (stroke->key == KEY_ENTER)
        accept_name(welcome);
    else if (stroke->key == KEY_ESCAPE)
        enter_as_guest(welcome, _("You chose no name. You are a guest, and nothing is kept."));
    else
        text_field_stroke(&welcome->name, stroke);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    if (event->kind == EVENT_PASTE)
        type_character((struct welcome *)screen, event->character);
}

static bool captures(const struct screen *screen)
{
    (void)screen;
    return true;
}

static void draw_question(const struct welcome *welcome, struct canvas *canvas)
{
    struct canvas inside = card_frame(canvas, card_area(canvas, CARD_COLUMNS, CARD_ROWS),
                                      _("Welcome"), &colour_strong);
    bool is_roomy = inside.columns > FIELD_COLUMNS + 2;
    struct pen pen = {&inside, 0, is_roomy};
    (is_roomy ? pen_paragraph : pen_lines)(
        &pen, &colour_text,
        _("Your SSH key will bring you back to your games and records.\nWhat name should "
          "the leaderboards show? Type one, or take this:"));
    text_field_draw(&welcome->name, (struct pen){&inside, 2 * is_roomy, pen.row + 1},
                    FIELD_COLUMNS);
    pen.row += 2 + is_roomy;
    pen_paragraph(&pen, &colour_bad, welcome->refusal.message);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct welcome *welcome = (struct welcome *)screen;
    struct key_list keys = {welcome->setup.bindings};
    key_list_add(&keys, "Enter", _("take this name"));
    key_list_add(&keys, "Esc", _("play as a guest"));
    key_list_add(&keys, "Ctrl-C", _("quit"));
    struct canvas page =
        canvas_part(canvas, page_area(canvas, welcome->asking ? key_bar_draw_all(canvas, &keys) : 1,
                                      PAGE_MAX_COLUMNS));
    int logo_rows = logo_draw(&page, page.rows - CARD_ROWS);
    struct canvas below = canvas_part(&page, rectangle_at(0, logo_rows, page.columns, page.rows));
    if (welcome->asking)
        draw_question(welcome, &below);
}

const struct screen_type welcome_screen = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .captures = captures,
    .draw = draw,
};

struct screen *welcome_screen_new(struct welcome_setup setup)
{
    return screen_new(&(struct welcome){{&welcome_screen}, setup}, sizeof(struct welcome));
}
