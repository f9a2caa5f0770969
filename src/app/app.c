#include "app/app.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>

#include "app/routes.h"
#include "store/repeat_delay.h"
#include "system/file.h"

/* A visitor names the size of their terminal, and each cell costs the host memory and time. */
enum { HOSTED_MAX_COLUMNS = 400, HOSTED_MAX_ROWS = 120 };

const struct app_options local_app_options = {.offers_editor = true,
                                              .saves_pictures = true,
                                              .can_suspend = true,
                                              .hint_limit = NEVER,
                                              .max_columns = INT_MAX,
                                              .max_rows = INT_MAX};

struct app_options app_options_of_host(struct host *host)
{
    return (struct app_options){.host = host,
                                .offers_editor = host->id[0] != '\0',
                                .hint_limit = (milliseconds)(host->limits.solver_seconds * 1000),
                                .idle_limit = (milliseconds)(host->limits.idle_minutes * 60000),
                                .max_columns = HOSTED_MAX_COLUMNS,
                                .max_rows = HOSTED_MAX_ROWS};
}

/* Follows a screen's answer. The ui calls this, since it knows no particular screen. */
static void route(void *context, struct navigation *navigation)
{
    struct app *app = context;
    if (!route_follow(app, navigation))
        warning_set(&app->ui.warning, _("Cannot go there: out of memory."));
}

/* Joins the host's lobby. If that fails, the visitor is warned, and can still play alone. */
static void open_presence(struct app *app)
{
    if (presence_open(&app->presence, app->options.host))
        app->ui.presence = &app->presence;
    else
        warning_set(&app->ui.warning, _("You cannot watch or race on this visit: %s."),
                    file_strerror(errno));
}

static void close_ui(struct app *app)
{
    ui_close(&app->ui);
    if (app->ui.presence)
        presence_close(app->ui.presence);
}

bool app_open(struct app *app, struct navigation *first)
{
    app->connection = (struct connection){.terminal_type = "", .round_trip = -1};
    app->ui = (struct ui){.settings = &app->settings,
                          .store = app->store,
                          .saves_pictures = app->options.saves_pictures,
                          .limits_lag = app->options.host != NULL,
                          .idle = {app->options.idle_limit},
                          .route = route,
                          .context = app};
    app->ui.keyboard.repeat_delay = app->stored_repeat_delay =
        repeat_delay_load(app_player_store(app));
    app->given_pack = first->pack;
    bool opened = ui_open(&app->ui);
    if (opened && app->options.host)
        open_presence(app);
    if (opened && !route_follow(app, first)) {
        close_ui(app);
        opened = false;
        errno = ENOMEM;
    }
    navigation_free(first);
    return opened;
}

/*
 * Stores the keyboard's repeat delay if it has changed noticeably. A visitor who has yet to choose
 * a name has no folder to store it in.
 */
static void save_repeat_delay(struct app *app)
{
    int delay = app->ui.keyboard.repeat_delay;
    bool has_folder = !app->options.host || app->options.host->name[0];
    if (has_folder && abs(delay - app->stored_repeat_delay) >= SAME_DELAY / 4)
        repeat_delay_store(app_player_store(app), delay);
}

void app_close(struct app *app)
{
    save_repeat_delay(app);
    close_ui(app);
    buffer_free(&app->exit_text);
}

struct store *app_player_store(const struct app *app)
{
    return app->options.host && !app->options.host->id[0] ? NULL : app->store;
}
