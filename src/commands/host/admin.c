/* The command `admin`, with which an arcade's administrator lists and manages its players. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "commands/commands.h"
#include "commands/host/contests.h"
#include "commands/host/options.h"
#include "commands/host/published.h"
#include "commands/host/results.h"
#include "console/columns.h"
#include "console/local_time.h"
#include "console/report.h"
#include "host/accounts/bars.h"
#include "host/accounts/names.h"
#include "host/accounts/players.h"
#include "host/accounts/seats.h"
#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/admin/address_actions.h"
#include "host/admin/admin.h"
#include "host/live/lobby.h"
#include "host/log.h"
#include "host/scores/played_day.h"
#include "levels/pack_files.h"
#include "system/file.h"
#include "system/owner.h"
#include "term/signals.h"

/* What an action works on, and what it produces. */
struct admin_context {
    struct host player;    /* the arcade; find_player adds the id and name of the player NAME */
    char *const *operands; /* those of the action, as they were typed */
    int operand_count;
    enum results_format format; /* from --csv or --json */
    struct key_links links;     /* while the players are being listed */
    struct buffer text;         /* for standard output */
    struct error error;         /* why the action failed */
};

/* Finds the player whom the first operand names. On failure, sets the context's error. */
static bool find_player(struct admin_context *admin)
{
    const char *name = admin->operands[0];
    struct address unused;
    if (admin_find_player(&admin->player, name, &admin->error))
        return true;
    if (names_look_alike(name, name_shown(GUEST_NAME)) || address_read(name, &unused))
        error_set(&admin->error, NOWHERE,
                  _("'%s' is no player; 'who' shows addresses, which 'end' and 'bar' take"), name);
    return false;
}

static void add_name_and_id(struct buffer *text, const char *name, const char *id)
{
    column_add(text, name[0] ? name : "-", NAME_MAX_CHARACTERS);
    column_add(text, id[0] ? id : "-", ID_SIZE - 1);
}

/* Returns the status that the visit in `seat` has published, or NULL if there is none. */
static const struct visit_status *status_of_seat(const struct lobby *lobby, const struct seat *seat)
{
    for (int i = 0; i < lobby->count; i++) {
        if (visit_id_process(lobby->statuses[i].visit_id) == seat->process)
            return &lobby->statuses[i];
    }
    return NULL;
}

static void add_visitor(struct admin_context *admin, const struct seat *seat,
                        const struct visit_status *status, int address_columns)
{
    char name[NAME_SIZE] = GUEST_NAME;
    const char *id = status ? status->id : seat->id;
    if (id[0])
        player_name(&admin->player, id, name);
    add_name_and_id(&admin->text, name_shown(name), id);
    column_add(&admin->text, seat->address.size ? address_text(seat->address).text : "-",
               address_columns);
    if (status)
        buffer_add_printable(&admin->text,
                             activity_text(&admin->player, &status->activity, true).text);
    else
        buffer_add_text(&admin->text, seat->only_prints ? _("reading a list") : _("arriving"));
    buffer_add_text(&admin->text, "\n");
}

static bool list_visitors(struct admin_context *admin)
{
    struct lobby lobby = {&admin->player};
    struct seats seats;
    int address_columns = 1;
    if (!lobby_read(&lobby) || !seats_read(&seats, &admin->player)) {
        lobby_free(&lobby);
        return FAIL_MEMORY(&admin->error);
    }
    for (int i = 0; i < seats.count; i++)
        address_columns =
            max_int(address_columns, (int)strlen(address_text(seats.items[i].address).text));
    for (int i = 0; i < seats.count; i++)
        add_visitor(admin, &seats.items[i], status_of_seat(&lobby, &seats.items[i]),
                    address_columns);
    free(seats.items);
    lobby_free(&lobby);
    return true;
}

/* Appends a player's line to the output. `context` is the admin_context. */
static void add_player(const char *id, const char *name, void *context)
{
    struct admin_context *admin = context;
    struct path home = host_home(&admin->player, id);
    struct time_text last_visit = local_time_text(file_time(&home).tv_sec);
    int links = key_links_count(&admin->links, id);
    add_name_and_id(&admin->text, name, id);
    buffer_add(&admin->text, last_visit.text, strcspn(last_visit.text, " "));
    if (links > 0)
        buffer_format(&admin->text, ngettext(", %d key", ", %d keys", links + 1UL), links + 1);
    buffer_format(&admin->text, "%s%s\n",
                  visit_lock_is_held(admin->player.locks, id) ? _(", here") : "",
                  ssh_key_is_banned(&admin->player, id) ? _(", banned") : "");
}

/* Appends a line for a banned key whose player has been removed, and so is not listed yet. */
static void add_removed_ban(const char *id, const char *name, void *context)
{
    struct admin_context *admin = context;
    if (file_is_folder(host_home(&admin->player, id).text))
        return;
    add_name_and_id(&admin->text, name, id);
    buffer_add_text(&admin->text, _("removed, banned\n"));
}

static void add_bar(struct address network, void *context)
{
    struct admin_context *admin = context;
    add_name_and_id(&admin->text, "", address_text(network).text);
    buffer_add_text(&admin->text, _("barred\n"));
}

static bool list_players(struct admin_context *admin)
{
    bool listed = key_links_read(&admin->links, &admin->player) &&
                  players_each(&admin->player, add_player, admin) &&
                  ssh_key_bans_each(&admin->player, add_removed_ban, admin) &&
                  bars_each(&admin->player, add_bar, admin);
    key_links_free(&admin->links);
    return listed ||
           FAIL(&admin->error, NOWHERE, _("cannot read the players: %s"), file_strerror(errno));
}

static bool rename_player(struct admin_context *admin)
{
    return find_player(admin) && admin_rename(&admin->player, admin->operands[1], &admin->error);
}

static bool ban(struct admin_context *admin)
{
    return find_player(admin) && admin_ban(&admin->player, admin->player.locks, &admin->error);
}

static bool unban(struct admin_context *admin)
{
    return find_player(admin) && admin_unban(&admin->player, &admin->error);
}

/* Appends a line that says where the files of the player `name` now are. Returns true. */
static bool add_moved_notice(struct admin_context *admin, const char *name,
                             const struct path *moved_to)
{
    char line[PATH_SIZE + 4 * NAME_SIZE];
    text_format(line, sizeof line, _("The files of %s are now in %s"), name, moved_to->text);
    buffer_add_printable(&admin->text, line);
    buffer_add_text(&admin->text, "\n");
    return true;
}

static bool remove_player(struct admin_context *admin)
{
    struct path moved_to;
    return find_player(admin) &&
           admin_remove(&admin->player, admin->player.locks, &moved_to, &admin->error) &&
           add_moved_notice(admin, admin->player.name, &moved_to);
}

static bool link_players(struct admin_context *admin)
{
    struct host other = admin->player;
    struct path moved_to;
    return find_player(admin) && admin_find_player(&other, admin->operands[1], &admin->error) &&
           admin_link(&admin->player, &other, admin->player.locks, &moved_to, &admin->error) &&
           add_moved_notice(admin, other.name, &moved_to);
}

/* Appends a line that says how many visits have been ended. Returns true. */
static bool add_ended_notice(struct admin_context *admin, struct address network, int count)
{
    buffer_format(
        &admin->text,
        ngettext("Ended %d visit from %s\n", "Ended %d visits from %s\n", (unsigned long)count),
        count, address_text(network).text);
    return true;
}

static bool end_visits(struct admin_context *admin)
{
    struct address network;
    int count = 0;
    return admin_read_network(admin->operands[0], &network, &admin->error) &&
           admin_end_visits(&admin->player, network, &count, &admin->error) &&
           add_ended_notice(admin, network, count);
}

static bool bar(struct admin_context *admin)
{
    struct address network;
    int count = 0;
    return admin_read_network(admin->operands[0], &network, &admin->error) &&
           admin_bar(&admin->player, network, &count, &admin->error) &&
           add_ended_notice(admin, network, count);
}

static bool unbar(struct admin_context *admin)
{
    struct address network;
    return admin_read_network(admin->operands[0], &network, &admin->error) &&
           admin_unbar(&admin->player, network, &admin->error);
}

static bool list_waiting(struct admin_context *admin)
{
    return published_write_list(&admin->player, LIST_WAITING, &admin->text, &admin->error);
}

static bool list_published(struct admin_context *admin)
{
    return published_write_list(&admin->player, LIST_OF_ALL, &admin->text, &admin->error);
}

static bool show_level(struct admin_context *admin)
{
    return published_write_plans(&admin->player, admin->operands[0], &admin->text, &admin->error);
}

static bool approve(struct admin_context *admin)
{
    return published_review(&admin->player, admin->operands[0], PUBLISHED_APPROVED, &admin->text,
                            &admin->error);
}

static bool hide(struct admin_context *admin)
{
    return published_review(&admin->player, admin->operands[0], PUBLISHED_HIDDEN, &admin->text,
                            &admin->error);
}

static bool set_up_contest(struct admin_context *admin)
{
    struct contest_operands operands = {admin->operands[0], admin->operands[1],
                                        admin->operand_count > 2 ? admin->operands[2] : NULL};
    return contests_set_up(&admin->player, operands, &admin->text, &admin->error);
}

static bool list_contests(struct admin_context *admin)
{
    return contests_list(&admin->player, &admin->text, &admin->error);
}

static bool print_results(struct admin_context *admin)
{
    return results_write(&admin->player, admin->operand_count > 0 ? admin->operands[0] : NULL,
                         admin->format, &admin->text, &admin->error);
}

const struct admin_action admin_actions[] = {
    {.name = "who",
     .operands = "",
     .run = list_visitors,
     .help = N_("list the visitors, their addresses and what they do")},
    {.name = "players",
     .operands = "",
     .run = list_players,
     .help = N_("list all players, with their ids and last visits")},
    {.name = "rename",
     .operands = "NAME NEW",
     .run = rename_player,
     .help = N_("change a player's name")},
    {.name = "ban",
     .operands = "NAME",
     .run = ban,
     .help = N_("end a player's visit, and refuse their keys")},
    {.name = "unban", .operands = "NAME", .run = unban, .help = N_("let them in again")},
    {.name = "remove",
     .operands = "NAME",
     .run = remove_player,
     .help = N_("set a player's files aside, and drop their places")},
    {.name = "link",
     .operands = "NAME OTHER",
     .run = link_players,
     .help = N_("give OTHER's key and better records to NAME")},
    {.name = "end",
     .operands = "ADDRESS",
     .run = end_visits,
     .help = N_("end the visits from an address or a network")},
    {.name = "bar", .operands = "ADDRESS", .run = bar, .help = N_("end them, and refuse any more")},
    {.name = "unbar", .operands = "ADDRESS", .run = unbar, .help = N_("let them in again")},
    {.name = "waiting",
     .operands = "",
     .run = list_waiting,
     .help = N_("list the players' levels that wait for you, id first")},
    {.name = "published",
     .operands = "",
     .run = list_published,
     .help = N_("list all of the players' levels")},
    {.name = "show",
     .operands = "ID",
     .run = show_level,
     .help = N_("print one; pipe it to 'shadechase play -' to play it")},
    {.name = "approve",
     .operands = "ID",
     .run = approve,
     .help = N_("offer it to everyone; 12-36 stands for several")},
    {.name = "hide", .operands = "ID", .run = hide, .help = N_("offer it to nobody")},
    {.name = "contest",
     .operands = "PACK MINUTES [TIME]",
     .run = set_up_contest,
     .help = N_("open a contest on a pack, now or at TIME; 0 ends it")},
    {.name = "contests",
     .operands = "",
     .run = list_contests,
     .help = N_("list the contests, with their clocks or winners")},
    {.name = "results",
     .operands = "[PACK]",
     .run = print_results,
     .help = N_("print the table of the latest contest, or of a pack")},
    {0},
};

/* Returns whether an action can be given `count` operands. */
static bool takes_count(const struct admin_action *action, int count)
{
    int most = action->operands[0] != '\0';
    for (const char *space = action->operands; (space = strchr(space, ' ')); space++)
        most++;
    return count == most || (count == most - 1 && strchr(action->operands, '['));
}

/* Returns the action of this name, or NULL. */
static const struct admin_action *action_named(const char *name)
{
    const struct admin_action *action = admin_actions;
    while (action->name && strcmp(action->name, name) != 0)
        action++;
    return action->name ? action : NULL;
}

/* Returns whether the first operand is the folder, which may be named like an action. */
static bool starts_with_folder(const struct arguments *arguments)
{
    const char *first = arguments->operand;
    bool action_follows = arguments->operand_count > 1 && action_named(arguments->operands[1]);
    if (first && action_named(first))
        return action_follows && file_is_folder(first);
    return action_follows || (first && file_is_folder(first));
}

/* Returns the action that the `count` words name. Reports bad usage, and returns NULL. */
static const struct admin_action *find_action(char *const *words, int count)
{
    const char *name = count > 0 ? words[0] : "";
    const struct admin_action *action = action_named(name);
    if (!name[0])
        report(_("admin needs an action; try 'shadechase admin --help'"));
    else if (!action)
        report(_("unknown action '%s'; try 'shadechase admin --help'"), name);
    else if (takes_count(action, count - 1))
        return action;
    else if (strstr(action->operands, "NAME"))
        report(_("%s takes %s; put a name with spaces in quotes"), name, action->operands);
    else if (strcmp(action->operands, "ID") == 0)
        report(_("%s takes one id, or one range such as 12-36"), name);
    else if (action->operands[0])
        report(_("%s takes %s"), name, action->operands);
    else
        report(_("%s takes nothing more"), name);
    return NULL;
}

/*
 * Finds the folder by host_folder_find, and returns a descriptor for its locks, or -1 with errno
 * set. The lock file must exist already, so that a mistyped folder is not made into an arcade.
 */
static int open_visit_locks(struct host *host, const char *name)
{
    if (!host_folder_find(&host->folder, name) || !become_owner(&host->folder))
        return -1;
    struct path locks = host->folder;
    bool is_arcade = path_extend(&locks, "/seats") && access(locks.text, F_OK) == 0;
    return is_arcade && signals_defer_takeover() ? visit_locks_open(host) : -1;
}

/* Changes `format` if an option asks for that. Reports bad usage, and returns false. */
static bool read_format(enum results_format *format, const struct arguments *arguments,
                        const struct admin_action *action)
{
    bool as_csv = arguments->options[OPTION_CSV];
    bool as_json = arguments->options[OPTION_JSON];
    if (!as_csv && !as_json)
        return true;
    *format = as_csv ? RESULTS_AS_CSV : RESULTS_AS_JSON;
    if (action->run == print_results && !(as_csv && as_json))
        return true;
    report(_("--csv and --json go with results, one at a time"));
    return false;
}

int command_admin(const struct arguments *arguments)
{
    const char *folder = starts_with_folder(arguments) ? arguments->operand : NULL;
    char *const *words = arguments->operands + (folder != NULL);
    int count = arguments->operand_count - (folder != NULL);
    const struct admin_action *action = find_action(words, count);
    struct admin_context admin = {{&library}, .operands = words + 1, .operand_count = count - 1};
    if (!action || !read_format(&admin.format, arguments, action))
        return EXIT_ERROR;
    log_open();
    admin.player.locks = open_visit_locks(&admin.player, folder);
    if (admin.player.locks < 0)
        return report(_("%s: %s; expected the folder of an arcade that has had a visit"),
                      folder ? folder : path_shown(&admin.player.folder).text,
                      file_strerror(errno));
    library_open_host(&library, &admin.player.folder, played_day_find);
    bool done = action->run(&admin);
    if (!file_close_after(admin.player.locks, true))
        done = FAIL(&admin.error, NOWHERE, _("cannot close the seats: %s"), file_strerror(errno));
    if (done)
        return output_finish(&admin.text);
    buffer_free(&admin.text);
    return report("%s", admin.error.message);
}
