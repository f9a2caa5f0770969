#include "screens/welcome.h"

#include <errno.h>
#include <string.h>

#include "host/accounts/players.h"
#include "host/scores/player_change.h"
#include "levels/identify.h"
#include "screen_parts/name_field.h"
#include "store/saves.h"
#include "system/file.h"
#include "system/wall_clock.h"
#include "widgets/bars.h"
#include "widgets/logo.h"
#include "widgets/page.h"

/* The welcome screen's state. */
struct welcome {
    struct screen screen;
    struct welcome_setup setup;
    bool asks_name;
    char suggestion[NAME_SIZE]; /* the name that was offered */
    struct name_field name;
};

/* The work of the task that registers or suggests a name, and looks for a game to resume. */
struct sign_in {
    struct welcome_setup setup;
    struct host host;   /* a copy, for the task to change */
    bool registers;     /* the visitor has entered `name` */
    bool was_suggested; /* that name is the one that was offered */
    /* The name to register; otherwise gets a suggestion, or "" if there is no room for a player. */
    char name[2 * NAME_SIZE];
    struct error name_error; /* why the name was refused, or why there is no room */
    struct saved_game save;  /* the game to resume; its level is NULL if there is none */
    double last_visit;       /* when the player's last visit ended, or began if it was cut off */
};

/* Returns whether resuming the saved game `replay` suits what the visitor asked for. */
static bool was_asked_for(const struct sign_in *sign_in, const struct replay *replay)
{
    const struct welcome_setup *setup = &sign_in->setup;
    if (setup->then != TO_PLAY)
        return setup->then == TO_MENU;
    const struct level_id *wanted = &setup->level;
    struct level_id saved = level_identify(sign_in->host.library, replay);
    if (wanted->tag != LEVEL_WHOLE_PACK)
        return level_id_equal(saved, *wanted);
    return wanted->pack == saved.pack || wanted->pack->game == replay->level->game;
}

/*
 * Loads the game that a lost connection interrupted, or else marks the start of a new visit.
 * Resuming keeps the old mark, so the game is resumed again if the connection drops at once.
 */
static void resume_or_mark_visit(struct sign_in *sign_in, struct progress *progress)
{
    struct saved_game *save = &sign_in->save;
    struct timespec since;
    struct path home = host_home(&sign_in->host, sign_in->host.id);
    sign_in->last_visit = time_in_seconds(file_time(&home));
    if (player_was_cut_off(&sign_in->host, &since) &&
        save_load_newest(sign_in->setup.store, save, progress) &&
        !time_is_later(since, save->time) && was_asked_for(sign_in, &save->replay))
        return;
    replay_free(&save->replay);
    player_mark_visit(&sign_in->host, true);
}

static void run_sign_in(void *context, struct progress *progress)
{
    struct sign_in *sign_in = context;
    if (sign_in->registers && !player_change_finish_own(&sign_in->host))
        error_set(&sign_in->name_error, NOWHERE, _("Cannot keep the name: %s."),
                  file_strerror(errno));
    else if (sign_in->was_suggested)
        player_accept_suggestion(&sign_in->host, sign_in->name, &sign_in->name_error, progress);
    else if (sign_in->registers)
        player_register(&sign_in->host, sign_in->name, &sign_in->name_error, progress);
    if (sign_in->host.name[0])
        resume_or_mark_visit(sign_in, progress);
    else if (!sign_in->registers &&
             !player_suggest_name(&sign_in->host, sign_in->name, &sign_in->name_error))
        sign_in->name[0] = '\0';
}

static void free_sign_in(void *context)
{
    replay_free(&((struct sign_in *)context)->save.replay);
}

static const struct task_type sign_in_task = {.label = N_("Entering the arcade"),
                                              .size = sizeof(struct sign_in),
                                              .run = run_sign_in,
                                              .free = free_sign_in};

static void go_to_destination(struct welcome *welcome, struct sign_in *sign_in)
{
    struct saved_game *save = sign_in ? &sign_in->save : NULL;
    const struct welcome_setup *setup = &welcome->setup;
    struct navigation *navigation = &welcome->screen.navigation;
    if (save && save->replay.level) {
        *navigation = navigation_with_replay(TO_PLAY, NO_LEVEL, &save->replay);
        navigation->origin = save->origin;
    } else if (sign_in && setup->then == TO_MENU && !welcome->asks_name) {
        *navigation = (struct navigation){TO_NEWS, .last_visit = sign_in->last_visit};
    } else {
        *navigation = navigation_with_level(setup->then, setup->level);
        navigation->player = setup->player;
    }
}

static void enter_as_guest(struct welcome *welcome, const char *reason)
{
    welcome->setup.host->id[0] = '\0';
    /* Translators: follows a sentence that gives the reason. */
    warning_set(welcome->screen.warning, _("%s You are a guest, and nothing is kept."), reason);
    go_to_destination(welcome, NULL);
}

static void ask_name(struct welcome *welcome, const char *offer)
{
    welcome->asks_name = true;
    text_format(welcome->suggestion, sizeof welcome->suggestion, "%s", offer);
    name_field_offer(&welcome->name, offer);
}

static void after_sign_in(struct screen *screen, void *work)
{
    struct welcome *welcome = (struct welcome *)screen;
    struct sign_in *sign_in = work;
    struct host *host = welcome->setup.host;
    if (sign_in)
        memcpy(host->name, sign_in->host.name, sizeof host->name);
    if (sign_in && sign_in->was_suggested && host->name[0] &&
        strcmp(host->name, sign_in->name) != 0)
        warning_set(screen->warning, _("Someone has just taken that name, so you are %s."),
                    host->name);
    if (host->name[0])
        go_to_destination(welcome, sign_in);
    else if (welcome->asks_name)
        welcome->name.refusal = sign_in ? sign_in->name_error : (struct error){NOWHERE};
    else if (sign_in && !sign_in->name[0])
        enter_as_guest(welcome, sign_in->name_error.message);
    else
        ask_name(welcome, sign_in ? sign_in->name : "");
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct welcome *welcome = (struct welcome *)screen;
    (void)result;
    if (welcome->setup.host->id[0])
        screen_await(screen, &sign_in_task, &(struct sign_in){welcome->setup, *welcome->setup.host},
                     after_sign_in);
    else
        enter_as_guest(welcome, _("You came without an SSH key; to make one, run ssh-keygen."));
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    text_field_free(&((struct welcome *)screen)->name.typed);
}

static void accept_name(struct welcome *welcome)
{
    struct sign_in sign_in = {welcome->setup, *welcome->setup.host, .registers = true};
    text_format(sign_in.name, sizeof sign_in.name, "%s", name_field_name(&welcome->name).text);
    sign_in.was_suggested = strcmp(sign_in.name, welcome->suggestion) == 0;
    screen_await(&welcome->screen, &sign_in_task, &sign_in, after_sign_in);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct welcome *welcome = (struct welcome *)screen;
    if (stroke->kind == STROKE_RELEASE)
        return;
    if (stroke->key == KEY_ENTER)
        accept_name(welcome);
    else if (stroke->key == KEY_ESCAPE)
        enter_as_guest(welcome, _("You chose no name."));
    else
        name_field_handle_stroke(&welcome->name, stroke);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    name_field_handle_event(&((struct welcome *)screen)->name, event);
}

static bool takes_all_keys(const struct screen *screen)
{
    (void)screen;
    return true;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct welcome *welcome = (struct welcome *)screen;
    struct key_list keys = {welcome->setup.bindings};
    key_list_add(&keys, "Enter", _("take this name"));
    key_list_add(&keys, "Esc", _("play as a guest"));
    key_list_add(&keys, "Ctrl-C", _("quit"));
    struct canvas page = canvas_part(
        canvas, page_area(canvas, welcome->asks_name ? key_bar_draw_all(canvas, &keys) : 1,
                          PAGE_MAX_COLUMNS));
    int logo_rows = logo_draw(&page, page.rows - NAME_CARD_ROWS);
    struct canvas below = canvas_part(&page, rectangle_at(0, logo_rows, page.columns, page.rows));
    if (welcome->asks_name)
        name_field_draw(
            &welcome->name, _("Welcome"),
            _("Your SSH key will bring you back to your games and records.\nWhat name should "
              "the leaderboards show? Type one, or take this:"),
            &below);
}

const struct screen_type welcome_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .takes_all_keys = takes_all_keys,
    .draw = draw,
};

struct screen *welcome_screen_new(struct welcome_setup setup)
{
    return screen_new(&(struct welcome){{&welcome_screen_type}, setup}, sizeof(struct welcome));
}
