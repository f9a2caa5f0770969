/*
 * The command `host`, which `serve` runs, or sshd as the forced command of a shared account. One
 * process serves one visit: it identifies the visitor by their key, checks bans and limits, and
 * carries out their request. A visitor without a key is a guest, whose id is empty.
 */
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "app/localization.h"
#include "app/loop.h"
#include "commands/commands.h"
#include "commands/host/options.h"
#include "commands/host/request.h"
#include "commands/operands.h"
#include "console/report.h"
#include "host/accounts/bars.h"
#include "host/accounts/identity.h"
#include "host/accounts/players.h"
#include "host/accounts/seats.h"
#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/confine.h"
#include "host/live/lobby.h"
#include "host/log.h"
#include "host/scores/played_day.h"
#include "host/search_queue.h"
#include "levels/pack_files.h"
#include "store/settings_file.h"
#include "system/file.h"
#include "system/wall_clock.h"
#include "term/signals.h"

/* The HOME of a guest. No file can be read or written under it. */
#define NO_HOME "/dev/null"

/* Reasons for refusing a visit, which are both logged and shown. */
#define BANNED_MESSAGE N_("the keeper of this arcade has banned your key")
#define BARRED_MESSAGE N_("the keeper of this arcade has barred your address")
#define FULL_MESSAGE N_("all %d seats of this arcade are taken; try again in a few minutes")

/* An alarm ends the process after this long, in case the client stops reading its output. */
enum { OUTPUT_TIMEOUT_SECONDS = 30 };

/* Who the visitor is, and what they have asked for. */
struct visit_details {
    struct visitor_request request;
    struct identity identity;
    bool lacks_auth_info;    /* sshd did not say how they logged in, so they may have had a key */
    struct visit_id watched; /* the visit that `watch` names */
    int seat;                /* its number, once the visit has one */
};

/*
 * Reads the visitor's key from the file that SSH_USER_AUTH names, if any. A key that cannot be read
 * is reported as an error, since its owner would otherwise become a guest and lose their game.
 */
static bool identify(struct identity *identity)
{
    const char *path = getenv("SSH_USER_AUTH");
    struct buffer methods = {0};
    bool known = !path || (file_read_stream(path, &methods) &&
                           identity_read(buffer_text(&methods), identity));
    buffer_free(&methods);
    if (!known)
        report(_("cannot tell which key you came with; the host should check SSH_USER_AUTH"));
    return known;
}

/* Returns the client's address, which is the first word of SSH_CONNECTION, or else a zeroed one. */
static struct address client_address(void)
{
    const char *connection = getenv("SSH_CONNECTION");
    struct address address = {0};
    char word[128];
    if (connection) {
        text_format(word, sizeof word, "%.*s", (int)strcspn(connection, " "), connection);
        address_read(word, &address);
    }
    return address;
}

/* Reports errno as a fault of the arcade's folder. Returns EXIT_ERROR. */
static int report_folder_error(const struct host *host)
{
    return report(_("the arcade cannot use its folder, %s: %s"), host->folder.text,
                  file_strerror(errno));
}

/*
 * Prints why the visit ended, if the visitor did not end it, and returns the status of that
 * printing. Otherwise returns `status`.
 */
static int print_goodbye(const struct app *app, int seat, int status, int ending_signal)
{
    const struct host *host = app->options.host;
    const struct store *store = app_player_store(app);
    bool kept = store && !store->has_failed && host->name[0];
    struct buffer text = {0};
    if (ending_signal == SIGUSR1 && seat_is_claimed(host, seat))
        buffer_add_text(
            &text,
            kept ? _("The arcade is full, and many are here from your address.\n"
                     "Your seat has gone to someone else. Your game is kept.\n")
                 : _("The arcade is full, and players with an SSH key and a name come first.\n"
                     "Your seat has gone to someone else.\n"));
    else if (ending_signal == SIGUSR1)
        buffer_add_text(&text, _("You have connected again from elsewhere, and go on there.\n"));
    else if (app->ui.idle.expired)
        buffer_format(&text,
                      kept ? _("Goodbye, after %g minutes without a key. Your game is kept.\n")
                           : _("Goodbye, after %g minutes without a key.\n"),
                      host->limits.idle_minutes);
    else if (ending_signal == SIGTERM)
        buffer_add_text(&text, kept ? _("The host has ended this visit. Your game is kept.\n")
                                    : _("The host has ended this visit.\n"));
    return text.length > 0 || text.failed ? output_finish(&text) : status;
}

/* Runs the main loop for a request that needs a terminal. Returns the exit status. */
static int run_interactive(struct host *host, const struct visit_details *visit)
{
    const struct visitor_request *request = &visit->request;
    struct store store;
    struct app app = {.library = &library,
                      .store = &store,
                      .options = app_options_of_host(host),
                      .today = wall_clock_today};
    struct navigation first = navigation_with_level(TO_WELCOME, request->level);
    int ending_signal = 0;
    first.after_welcome = request->command->after_welcome;
    first.player = visit->watched;
    if (!command_open_store(&store))
        return EXIT_ERROR;
    store.quota = host->limits.disk_megabytes * 1e6;
    if (visit->lacks_auth_info)
        store_add_message(
            &store,
            _("The server did not say which key you came with, so you are a guest, and nothing is "
              "kept. Its keeper should check ExposeAuthInfo, and that /tmp has room."));
    enum charset charset = localization_set_visitor_charset();
    settings_load(host->name[0] ? &store : NULL, &app.settings);
    int status = loop_run(&app, &first, charset, &ending_signal);
    if ((app.ui.finished && !app.ui.idle.expired) || ending_signal == SIGINT)
        player_mark_visit(host, false);
    store_wait(&store, NULL);
    alarm(OUTPUT_TIMEOUT_SECONDS);
    command_close_store(&store);
    return print_goodbye(&app, visit->seat, status, ending_signal);
}

/*
 * Sets `visit->watched` from the name in the request, or reports why it cannot and returns false.
 * Call it before taking the visitor's lock, so that a mistyped name does not end their game on
 * another connection.
 */
static bool find_watched(const struct host *host, struct visit_details *visit)
{
    struct lobby lobby = {host};
    const char *problem = lobby_read(&lobby) ? NULL : _("out of memory");
    const struct visit_status *status = lobby_find(&lobby, visit->request.name);
    if (!status)
        problem =
            problem ? problem : _("nobody of that name is here now; 'who' lists those who are");
    else if (host->id[0] && strcmp(status->id, host->id) == 0)
        problem = _("that is you, and a key has one visit at a time");
    else
        visit->watched = status->visit_id;
    lobby_free(&lobby);
    if (problem)
        report("%s", problem);
    return !problem;
}

/* Logs and reports a refusal, and returns EXIT_ERROR. `reason` is untranslated, for the log. */
static int refuse(const struct host *host, const char *reason)
{
    log_player(host->name, host->id, "refused: %s", reason);
    return report("%s", translated(reason));
}

static int refuse_as_full(const struct host *host)
{
    log_player(host->name, host->id, "refused: " FULL_MESSAGE, (int)host->limits.connections);
    return report(_(FULL_MESSAGE), (int)host->limits.connections);
}

/* Tells a visitor without a screen that a search has to wait, and holds the alarm off meanwhile. */
static void announce_wait(bool is_waiting)
{
    if (is_waiting)
        report(_("waiting for other visitors' searches to end"));
    alarm(is_waiting ? 0 : OUTPUT_TIMEOUT_SECONDS);
}

/* Carries out the visitor's request, and returns the exit status. */
static int run_request(struct host *host, const struct visit_details *visit)
{
    const struct visitor_request *request = &visit->request;
    if (request_needs_terminal(request))
        return run_interactive(host, visit);
    alarm(OUTPUT_TIMEOUT_SECONDS);
    if (request->command->needs_player && !host->id[0])
        return report(_("'%s' is for players, who come with an SSH key"), request->command->name);
    if (request->command->needs_player && !host->name[0])
        return report(_("come in once without a command, to choose a name"));
    return request->command->answer(host, request);
}

static void log_arrival(const struct host *host, const struct visit_details *visit)
{
    const char *command = visit->request.command->name;
    log_player(host->name, host->id, "arrived from %s for %s",
               host->address.size ? address_text(host->address).text : "this-machine",
               command[0] ? command : "the menu");
}

/*
 * Takes the visit's locks, and carries out the request. Returns the exit status.
 *
 * The player's own lock is taken before a seat, since their old connection may hold the last seat.
 * The ban is checked again under that lock, and the bar once the seat is taken: by then each has
 * either been written, or will end this visit.
 */
static int lock_and_serve(struct host *host, struct visit_details *visit)
{
    bool only_prints = !request_needs_terminal(&visit->request);
    if (!signals_defer_takeover() ||
        (!only_prints && host->id[0] && !visit_lock_take_over(host->locks, host->id, SIGUSR1)))
        return refuse(host, N_("your earlier connection will not let go; try again in a minute"));
    if (host->id[0] && ssh_key_is_banned(host, host->id))
        return refuse(host, BANNED_MESSAGE);
    visit->seat = seat_take(host, only_prints, SIGUSR1);
    if (visit->seat < 0)
        return refuse_as_full(host);
    if (bar_covering(host, host->address).size)
        return refuse(host, BARRED_MESSAGE);
    if (host->id[0] && !(player_migrate_certificate_folder(host, visit->identity.certificate) &&
                         player_name(host, host->id, host->name)))
        return report(_("the arcade cannot read your name in %s: %s"),
                      host_home(host, host->id).text, file_strerror(errno));
    log_arrival(host, visit);
    struct search_queue queue = {host, only_prints ? announce_wait : NULL};
    search_queue_join(&queue);
    int status = run_request(host, visit);
    search_queue_leave();
    if (!only_prints)
        log_player(host->name, host->id, "left");
    return status;
}

/*
 * Switches to the visitor's home and language, makes the checks that need no lock, and serves the
 * visit if they pass. Returns the exit status.
 */
static int admit(struct host *host, struct visit_details *visit)
{
    if (host->id[0] && !ssh_key_follow_link(host, host->id))
        return report_folder_error(host);
    if (setenv("HOME", host->id[0] ? host_home(host, host->id).text : NO_HOME, 1) != 0 ||
        !localization_follow_settings(true))
        return report(_("out of memory"));
    if (host->id[0] &&
        (ssh_key_is_banned(host, host->id) ||
         (visit->identity.certificate[0] && ssh_key_is_banned(host, visit->identity.certificate))))
        return refuse(host, BANNED_MESSAGE);
    if (bar_covering(host, host->address).size)
        return refuse(host, BARRED_MESSAGE);
    if (visit->request.command->after_welcome == TO_LIVE && !find_watched(host, visit))
        return EXIT_ERROR;
    return lock_and_serve(host, visit);
}

/* Confines the process before it reads the request, or anything that a visitor may have stored. */
static int confine_and_admit(struct host *host, struct visit_details *visit)
{
    log_open();
    if (!host_confine(&host->folder, localization_folder().text))
        return report(_("cannot confine the visit: %s"), strerror(errno));
    library_open_host(&library, &host->folder, played_day_find);
    return request_read(&visit->request) ? admit(host, visit) : EXIT_ERROR;
}

int command_host(const struct arguments *arguments)
{
    struct host host = {&library, .address = client_address(), .user = getenv(HOST_USER_VARIABLE)};
    struct visit_details visit = {.lacks_auth_info =
                                      getenv("SSH_CONNECTION") && !getenv("SSH_USER_AUTH")};
    if (!host_folder_find(&host.folder, arguments->operand))
        return report_folder_error(&host);
    if (!host_limits_read(arguments, &host.limits) || !identify(&visit.identity))
        return EXIT_ERROR;
    text_format(host.id, sizeof host.id, "%s", visit.identity.id);
    if (!request_clean_environment())
        return report(_("out of memory"));
    host.locks = visit_locks_open(&host);
    if (host.locks < 0)
        return report_folder_error(&host);
    int status = confine_and_admit(&host, &visit);
    return close(host.locks) == 0 ? status : report_folder_error(&host);
}
