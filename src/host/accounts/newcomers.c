#include "host/accounts/newcomers.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/date.h"
#include "host/accounts/players.h"
#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/log.h"
#include "levels/published_index.h"
#include "plan/span.h"
#include "system/file.h"
#include "system/wall_clock.h"

enum { SITE_FACTOR = 2 };

#define FULL_MESSAGE N_("This arcade has no room for more players.")

static struct path registrations_path(const struct host *host)
{
    return host_home(host, ".newcomers");
}

/*
 * Appends to `recent` the lines of the last day's registrations, each a time and an address.
 * Returns whether the visitor's address may register once more. A file that cannot be read counts
 * as empty.
 */
static bool address_has_room(const struct host *host, struct buffer *recent, struct error *error)
{
    struct address subnet = address_widen_ipv6(host->address, IPV6_SUBNET_BITS);
    struct address site = address_widen_ipv6(host->address, IPV6_SITE_BITS);
    struct buffer all = {0};
    int in_subnet = 0;
    int in_site = 0;
    if (!host->address.size)
        return true;
    (void)file_read(registrations_path(host).text, &all);
    for (struct span rest = span_of(buffer_text(&all)); !span_is_empty(rest);) {
        struct span span = span_take_line(&rest);
        struct address address;
        char line[128];
        char *end = NULL;
        text_format(line, sizeof line, "%.*s", (int)span_length(span), span.start);
        double age = difftime(wall_clock_now(), (time_t)strtoll(line, &end, 10));
        if (fabs(age) >= SECONDS_IN_A_DAY || *end != ' ' || !address_read(end + 1, &address))
            continue;
        buffer_format(recent, "%s\n", line);
        in_subnet += address_is_in(address, subnet);
        in_site += address_is_in(address, site);
    }
    buffer_free(&all);
    return (in_subnet < host->limits.newcomers && in_site < SITE_FACTOR * host->limits.newcomers) ||
           FAIL(error, NOWHERE,
                _("Too many new players have come from your address today; try again tomorrow."));
}

static void set_flag(const struct path *path, void *flag)
{
    (void)path;
    *(bool *)flag = true;
}

static void set_flag_if_folder_is_in_use(const struct path *path, void *flag)
{
    if (file_is_folder(path->text) && !folder_each(path, set_flag, flag))
        *(bool *)flag = true;
}

/*
 * Returns whether the player has won or saved a game, or made a level. Each kind of result has a
 * folder of its own in the state or the data folder. What cannot be read counts as a result.
 */
static bool has_results(const struct host *host, const char *id)
{
    struct path state = host_home(host, id);
    struct path data = state;
    bool found = false;
    return !path_extend(&state, STATE_IN_HOME "/" PACKAGE_NAME) ||
           !path_extend(&data, DATA_IN_HOME "/" PACKAGE_NAME) ||
           !folder_each(&state, set_flag_if_folder_is_in_use, &found) ||
           !folder_each(&data, set_flag_if_folder_is_in_use, &found) || found;
}

/* A search for the player who should make way. */
struct unused_player {
    const struct host *host;
    char id[ID_SIZE]; /* the best choice so far, or "" */
    char name[NAME_SIZE];
    struct timespec last_visit;
    struct key_links links;
    struct published_index published;
};

/* A level that is handed in by `put` leaves nothing in its author's folder. */
static bool is_author(const struct published_index *index, const char *id)
{
    for (int i = 0; i < index->count; i++) {
        if (index->levels[i].state != PUBLISHED_WITHDRAWN &&
            strcmp(index->levels[i].author_id, id) == 0)
            return true;
    }
    return false;
}

static void consider_player(const char *id, const char *name, void *context)
{
    struct unused_player *best = context;
    const struct host *host = best->host;
    struct path home = host_home(host, id);
    struct timespec last_visit = file_time(&home);
    if ((best->id[0] && !time_is_later(best->last_visit, last_visit)) || has_results(host, id) ||
        visit_lock_is_held(host->locks, id) || key_links_count(&best->links, id) > 0 ||
        is_author(&best->published, id))
        return;
    text_format(best->id, sizeof best->id, "%s", id);
    text_format(best->name, sizeof best->name, "%s", name);
    best->last_visit = last_visit;
}

static bool find_unused_player(struct unused_player *player, struct error *error)
{
    const struct host *host = player->host;
    /* A limit of zero closes the host to newcomers. */
    bool found = host->limits.players > 0 && key_links_read(&player->links, host) &&
                 published_index_read(&player->published, host->library->games, &host->folder) &&
                 players_each(host, consider_player, player) && player->id[0];
    key_links_free(&player->links);
    published_index_free(&player->published);
    return found || FAIL(error, NOWHERE, _(FULL_MESSAGE));
}

static bool remove_unused_player(const struct host *host, struct error *error)
{
    struct unused_player player = {host};
    if (!find_unused_player(&player, error))
        return false;
    struct path aside;
    /* The player may have come, or even come and played, since the search. */
    bool moved = visit_lock_keep_out(host->locks, player.id) && !has_results(host, player.id) &&
                 player_set_aside(host, player.id, &aside);
    visit_lock_release(host->locks, player.id);
    if (moved)
        log_player(player.name, player.id, "made way for a newcomer");
    return moved || FAIL(error, NOWHERE, _(FULL_MESSAGE));
}

bool newcomer_has_room(const struct host *host, int player_count, struct error *error)
{
    struct buffer recent = {0};
    bool has_room = address_has_room(host, &recent, error);
    buffer_free(&recent);
    return has_room && (player_count < host->limits.players ||
                        find_unused_player(&(struct unused_player){host}, error));
}

bool newcomer_make_room(const struct host *host, int player_count, struct error *error)
{
    struct path path = registrations_path(host);
    struct buffer recent = {0};
    bool has_room = address_has_room(host, &recent, error) &&
                    (player_count < host->limits.players || remove_unused_player(host, error));
    buffer_format(&recent, "%lld %s\n", (long long)wall_clock_now(),
                  address_text(host->address).text);
    if (has_room && host->address.size && !file_replace(&path, &recent))
        has_room = FAIL(error, NOWHERE, _("Cannot keep the name: %s."), file_strerror(errno));
    buffer_free(&recent);
    return has_room;
}
