#include "host/admin/admin.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#include "host/accounts/names.h"
#include "host/accounts/players.h"
#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/admin/merge.h"
#include "host/live/lobby.h"
#include "host/log.h"
#include "host/scores/leaderboard.h"
#include "system/file.h"

#define FAIL_ON_FILE(error, format) FAIL(error, NOWHERE, format, file_strerror(errno))

/* How well a player matches the wanted name, from worst to best. */
enum likeness { UNLIKE, LOOKS_ALIKE, THE_SAME };

/* A search for the player whose name or id is `wanted`. The best match so far is in `player`. */
struct player_search {
    struct host *player;
    const char *wanted;
    enum likeness best;
};

static void match_player(const char *id, const char *name, void *context)
{
    struct player_search *search = context;
    enum likeness likeness =
        name[0] && names_look_alike(name, search->wanted) ? LOOKS_ALIKE : UNLIKE;
    if (strcmp(id, search->wanted) == 0 || (name[0] && strcmp(name, search->wanted) == 0))
        likeness = THE_SAME;
    if (likeness <= search->best)
        return;
    search->best = likeness;
    text_format(search->player->id, ID_SIZE, "%s", id);
    text_format(search->player->name, NAME_SIZE, "%s", name);
}

bool admin_find_player(struct host *player, const char *name, struct error *error)
{
    struct player_search search = {player, name};
    if (!players_each(player, match_player, &search) ||
        !ssh_key_bans_each(player, match_player, &search))
        return FAIL_ON_FILE(error, _("cannot read the players: %s"));
    return search.best != UNLIKE || FAIL(error, NOWHERE, _("no player is called '%s'"), name);
}

static bool has_folder(const struct host *player, struct error *error)
{
    return file_is_folder(host_home(player, player->id).text) ||
           FAIL(error, NOWHERE, _("'%s' has been removed, and only their ban is left"),
                player->name);
}

/* Ends the player's visit and keeps their lock, so that they cannot come back meanwhile. */
static bool end_visit(const struct host *player, int locks, struct error *error)
{
    return visit_lock_take_over(locks, player->id, SIGTERM) ||
           FAIL(error, NOWHERE, _("the visit of '%s' will not end"), player->name);
}

/* Makes a running visit of the player read the name again. */
static void notify_of_new_name(const struct host *player)
{
    struct lobby lobby = {player};
    lobby_read(&lobby);
    for (int i = 0; i < lobby.count; i++) {
        if (strcmp(lobby.statuses[i].id, player->id) == 0) {
            struct path pipe_path = notify_pipe_path(player, lobby.statuses[i].visit_id);
            notify(&pipe_path, TOPIC_NAME);
        }
    }
    lobby_free(&lobby);
}

/* Invalidates the leaderboards on which the folder `home` has records, and notifies the lobbies. */
static bool refresh_leaderboards(const struct host *player, const struct path *home,
                                 struct error *error)
{
    bool removed = leaderboards_invalidate(player, home) ||
                   FAIL_ON_FILE(error, _("cannot renew the leaderboards: %s"));
    lobby_notify_change(player);
    return removed;
}

bool admin_rename(struct host *player, const char *name, struct error *error)
{
    struct host before = *player;
    struct path home = host_home(player, player->id);
    if (!has_folder(player, error) || !player_register(player, name, error, NULL))
        return false;
    log_player(before.name, player->id, "renamed to %s by the keeper", name);
    if (ssh_key_is_banned(player, player->id) && !ssh_key_ban(player, player->id, name))
        return FAIL_ON_FILE(error, _("cannot put the new name on the ban: %s"));
    notify_of_new_name(player);
    return refresh_leaderboards(player, &home, error);
}

bool admin_ban(const struct host *player, int locks, struct error *error)
{
    if (!ssh_key_ban(player, player->id, player->name))
        return FAIL_ON_FILE(error, _("cannot keep the ban: %s"));
    log_player(player->name, player->id, "banned by the keeper");
    return end_visit(player, locks, error);
}

bool admin_unban(const struct host *player, struct error *error)
{
    if (!ssh_key_is_banned(player, player->id))
        return FAIL(error, NOWHERE, _("'%s' is not banned"), player->name);
    if (!ssh_key_unban(player, player->id))
        return FAIL_ON_FILE(error, _("cannot lift the ban: %s"));
    log_player(player->name, player->id, "unbanned by the keeper");
    return true;
}

/* Moves the player's folder into removed/, and returns its new path in `aside`. */
static bool set_aside(const struct host *player, struct path *aside, struct error *error)
{
    struct path home = host_home(player, player->id);
    struct path destination = player->folder;
    int lock =
        path_extend(&destination, "/removed/%s", player->id) ? folder_lock(&destination, NULL) : -1;
    bool moved = lock >= 0 && file_set_aside_as(&home, &destination, aside);
    folder_unlock(lock);
    if (!moved)
        return FAIL_ON_FILE(error, _("cannot set the player's folder aside: %s"));
    return refresh_leaderboards(player, aside, error);
}

bool admin_remove(const struct host *player, int locks, struct path *aside, struct error *error)
{
    if (!has_folder(player, error) || !end_visit(player, locks, error) ||
        !set_aside(player, aside, error))
        return false;
    log_player(player->name, player->id, "removed by the keeper");
    return true;
}

/* Each step can be repeated, so after a failure the same command finishes the work. */
bool admin_link(const struct host *player, const struct host *other, int locks, struct path *aside,
                struct error *error)
{
    if (strcmp(player->id, other->id) == 0)
        return FAIL(error, NOWHERE, _("those are one player already"));
    if (ssh_key_is_banned(player, player->id) || ssh_key_is_banned(other, other->id))
        return FAIL(error, NOWHERE, _("one of them is banned; lift the ban first"));
    if (!end_visit(other, locks, error))
        return false;
    if (!merge_player(player, other))
        return FAIL_ON_FILE(error, _("cannot bring the records together: %s"));
    if (!ssh_key_link(player, player->id, other->id))
        return FAIL_ON_FILE(error, _("cannot keep the link: %s"));
    log_player(other->name, other->id, "linked to %s (%s) by the keeper", player->name, player->id);
    return set_aside(other, aside, error);
}
