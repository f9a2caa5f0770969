#include "host/admin/admin.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#include "base/date.h"
#include "host/accounts/names.h"
#include "host/accounts/players.h"
#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/admin/merge.h"
#include "host/contests/wins.h"
#include "host/live/lobby.h"
#include "host/log.h"
#include "host/published/states.h"
#include "host/scores/player_change.h"
#include "system/file.h"
#include "system/wall_clock.h"

#define FAIL_ON_FILE(error, format) FAIL(error, NOWHERE, format, file_strerror(errno))

/* The empty file in a player's home that has the time of their last change of name. */
#define RENAMING_MARK "renamed"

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
    struct player_change change;
    if (!players_each(player, match_player, &search) ||
        !ssh_key_bans_each(player, match_player, &search))
        return FAIL_ON_FILE(error, _("cannot read the players: %s"));
    /* The old name still serves for a change that was cut short, so that it can be repeated. */
    if (player_change_read(&change, player))
        match_player(change.id, change.name, &search);
    return search.best != UNLIKE || FAIL(error, NOWHERE, _("no player is called '%s'"), name);
}

static bool has_folder(const struct host *player)
{
    return file_is_folder(host_home(player, player->id).text);
}

static bool check_folder(const struct host *player, struct error *error)
{
    return has_folder(player) || FAIL(error, NOWHERE, _("'%s' has been removed"), player->name);
}

/* Returns whether a change to the player has begun and is not finished. */
static bool is_changing(const struct host *player)
{
    struct player_change change;
    return player_change_read(&change, player) && strcmp(change.id, player->id) == 0;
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

/* Calls player_change_begin, and fills in `error` if that fails. */
static int begin_change(const struct host *player, const char *successor, struct error *error)
{
    int lock = player_change_begin(player, successor);
    if (lock < 0)
        error_set(error, NOWHERE, _("cannot begin, so nothing has changed: %s"),
                  file_strerror(errno));
    return lock;
}

/* Calls player_change_end. Returns whether that succeeds, and the change itself is `done`. */
static bool end_change(const struct host *player, int lock, bool done, struct error *error)
{
    bool ended = player_change_end(player, lock);
    return done &&
           (ended || FAIL_ON_FILE(error, _("cannot store the leaderboards: %s; run this again")));
}

/* `by_whom` is for the log. */
static bool store_new_name(struct host *player, const char *name, const char *by_whom,
                           struct error *error)
{
    struct host before = *player;
    if (!check_folder(player, error) || !player_register(player, name, error, NULL))
        return false;
    log_player(before.name, player->id, "renamed to %s by %s", name, by_whom);
    struct path mark = host_player_file(player, player->id, RENAMING_MARK);
    (void)file_store(&mark, &(struct buffer){0}, NULL); /* without it, they may rename sooner */
    notify_of_new_name(player);
    return !ssh_key_is_banned(player, player->id) || ssh_key_ban(player, player->id, name) ||
           FAIL_ON_FILE(error, _("cannot put the new name on the ban: %s"));
}

bool admin_rename(struct host *player, const char *name, struct error *error)
{
    int lock = begin_change(player, NULL, error);
    return lock >= 0 &&
           end_change(player, lock, store_new_name(player, name, "the keeper", error), error);
}

bool admin_rename_self(struct host *player, const char *name, struct error *error)
{
    struct path mark = host_player_file(player, player->id, RENAMING_MARK);
    if (wall_clock_now() - file_time(&mark).tv_sec < SECONDS_IN_A_DAY)
        return FAIL(error, NOWHERE, _("Your name was changed less than a day ago."));
    if (!name_check(name, error))
        return false;
    int lock = player_change_begin(player, NULL);
    if (lock < 0)
        return FAIL_ON_FILE(error, _("Cannot keep the name: %s."));
    return end_change(player, lock, store_new_name(player, name, "themselves", error), error);
}

bool admin_ban(const struct host *player, int locks, struct error *error)
{
    bool stored =
        ssh_key_is_banned(player, player->id) || ssh_key_ban(player, player->id, player->name);
    int reason = errno;
    if (stored)
        log_player(player->name, player->id, "banned by the keeper");
    bool ended = end_visit(player, locks, error);
    if (stored)
        return ended;
    return FAIL(error, NOWHERE,
                ended ? _("any visit of '%s' has ended, but the ban was not stored, so they can "
                          "come back: %s")
                      : _("the visit of '%s' will not end, and the ban was not stored: %s"),
                player->name, file_strerror(reason));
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

static bool set_aside(const struct host *player, struct path *aside, struct error *error)
{
    return player_set_aside(player, player->id, aside) ||
           FAIL_ON_FILE(error, _("cannot set the player's folder aside: %s"));
}

bool admin_remove(const struct host *player, int locks, struct path *aside, struct error *error)
{
    if (!(is_changing(player) || check_folder(player, error)) || !end_visit(player, locks, error))
        return false;
    int lock = begin_change(player, NULL, error);
    if (lock < 0)
        return false;
    bool moved = ((contests_drop_player(player) && published_forget_author(player)) ||
                  FAIL_ON_FILE(error, _("cannot store the contest: %s"))) &&
                 set_aside(player, aside, error);
    if (moved)
        log_player(player->name, player->id, "removed by the keeper");
    return end_change(player, lock, moved, error);
}

static bool is_linked(const struct host *player, const struct host *other)
{
    char id[ID_SIZE];
    memcpy(id, other->id, sizeof id);
    return ssh_key_follow_link(other, id) && strcmp(id, player->id) == 0;
}

/* Each step can be repeated, and `other` keeps all their files until the last. */
static bool join_players(const struct host *player, const struct host *other, struct path *aside,
                         struct error *error)
{
    if (!check_folder(player, error) || !(is_linked(player, other) || check_folder(other, error)))
        return false;
    if (!merge_player(player, other))
        return FAIL_ON_FILE(error, _("cannot bring the records together: %s"));
    if (!ssh_key_link(player, player->id, other->id))
        return FAIL_ON_FILE(error, _("cannot keep the link: %s"));
    log_player(other->name, other->id, "linked to %s (%s) by the keeper", player->name, player->id);
    return set_aside(other, aside, error);
}

bool admin_link(const struct host *player, const struct host *other, int locks, struct path *aside,
                struct error *error)
{
    if (strcmp(player->id, other->id) == 0)
        return FAIL(error, NOWHERE, _("those are one player already"));
    if (ssh_key_is_banned(player, player->id) || ssh_key_is_banned(other, other->id))
        return FAIL(error, NOWHERE, _("one of them is banned; lift the ban first"));
    int lock = end_visit(other, locks, error) ? begin_change(other, player->id, error) : -1;
    return lock >= 0 && end_change(other, lock, join_players(player, other, aside, error), error);
}
