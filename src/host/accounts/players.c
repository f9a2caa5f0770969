#include "host/accounts/players.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/random.h"
#include "host/accounts/identity.h"
#include "host/accounts/names.h"
#include "host/log.h"
#include "system/file.h"

static struct path file_of(const struct host *host, const char *id, const char *name)
{
    struct path path = host_home(host, id);
    path_extend(&path, "/%s", name);
    return path;
}

bool player_name(const struct host *host, const char *id, char name[NAME_SIZE])
{
    struct path path = file_of(host, id, "name");
    char line[2 * NAME_SIZE];
    bool read = file_read_line(&path, line, sizeof line) || errno == ENOENT;
    text_format(name, NAME_SIZE, "%s", name_is_showable(line) ? line : "");
    return read;
}

struct tour {
    const struct host *host;
    player_visitor *visit;
    void *context;
};

static void visit_home(const struct path *home, void *context)
{
    const struct tour *tour = context;
    char name[NAME_SIZE];
    if (!identity_is_valid(path_name(home)))
        return;
    player_name(tour->host, path_name(home), name);
    tour->visit(path_name(home), name, tour->context);
}

bool players_each(const struct host *host, player_visitor *visit, void *context)
{
    struct path players = host->folder;
    return path_extend(&players, "/players") &&
           folder_each(&players, visit_home, &(struct tour){host, visit, context});
}

struct census {
    const struct host *host;
    const char *name;
    bool taken;
    bool known; /* the visitor has a folder already */
    int others;
};

static void count_player(const char *id, const char *name, void *context)
{
    struct census *census = context;
    if (strcmp(id, census->host->id) == 0) {
        census->known = true;
    } else {
        census->others++;
        census->taken |= names_look_alike(name, census->name);
    }
}

static struct census take_census(const struct host *host, const char *name)
{
    struct census census = {host, name};
    players_each(host, count_player, &census);
    return census;
}

static bool has_room(const struct census *census)
{
    return census->known || census->others < census->host->limits.players;
}

bool player_offer_name(const struct host *host, char name[NAME_SIZE])
{
    static const char *const moods[] = {"Amber", "Brisk", "Calm",  "Dusky", "Eager", "Fleet",
                                        "Hazy",  "Keen",  "Lucky", "Misty", "Quiet", "Shady",
                                        "Sly",   "Sunny", "Swift", "Wily"};
    static const char *const beasts[] = {"Badger", "Crane", "Ferret", "Finch", "Fox",  "Gecko",
                                         "Hare",   "Heron", "Lynx",   "Mole",  "Moth", "Newt",
                                         "Otter",  "Owl",   "Stoat",  "Wren"};
    struct rng rng = {hash_bytes(HASH_START, host->id, strlen(host->id))};
    const char *mood = moods[rng_between(&rng, 0, COUNT_OF(moods) - 1)];
    const char *beast = beasts[rng_between(&rng, 0, COUNT_OF(beasts) - 1)];
    text_format(name, NAME_SIZE, "%s %s", mood, beast);
    struct census census = take_census(host, name);
    for (; census.taken; census = take_census(host, name))
        text_format(name, NAME_SIZE, "%s %s%d", mood, beast, rng_between(&rng, 2, 9999));
    return has_room(&census);
}

bool player_register(struct host *host, const char *name, struct error *error,
                     struct progress *progress)
{
    struct path home = host_home(host, host->id);
    struct path path = file_of(host, host->id, "name");
    if (!name_check(name, error))
        return false;
    int lock = folder_lock(&home, progress);
    if (progress_is_cancelled(progress)) {
        folder_unlock(lock);
        return FAIL(error, NOWHERE, _("That was cancelled."));
    }
    struct census census = take_census(host, name);
    bool kept = false;
    if (!has_room(&census))
        error_set(error, NOWHERE,
                  _("This arcade has just filled up. Come again, to play as a guest."));
    else if (census.taken)
        error_set(error, NOWHERE, _("That name is taken, or one that looks like it."));
    else if (lock < 0 || !file_store_line(&path, name))
        error_set(error, NOWHERE, _("Cannot keep the name: %s."), file_trouble(errno));
    else
        kept = true;
    folder_unlock(lock);
    if (kept && !host->name[0])
        log_player(name, host->id, "chose this name");
    if (kept)
        text_format(host->name, sizeof host->name, "%s", name);
    return kept;
}

bool player_was_cut_off(const struct host *host, struct timespec *since)
{
    struct path mark = file_of(host, host->id, "visiting");
    *since = file_time(&mark);
    return since->tv_sec != 0;
}

/* Without the mark the game is still there, one key away, so a failure needs no telling. */
void player_mark_visit(const struct host *host, bool visiting)
{
    struct path mark = file_of(host, host->id, "visiting");
    if (host->name[0])
        (void)(visiting ? file_store_line(&mark, "") : file_remove(&mark));
}

static void remove_leaderboard(const struct path *path, void *good)
{
    *(bool *)good &= file_remove(path);
}

bool player_carry_over(const struct host *host, const char *certificate)
{
    struct path old = host_home(host, certificate);
    struct path home = host_home(host, host->id);
    struct path leaderboards = host->folder;
    if (!certificate[0] || access(old.text, F_OK) != 0 || access(home.text, F_OK) == 0)
        return true;
    /* They list players by their folders, and are made again when missing. */
    bool good = rename(old.text, home.text) == 0 && path_extend(&leaderboards, "/boards");
    return good && folder_each(&leaderboards, remove_leaderboard, &good) && good;
}
