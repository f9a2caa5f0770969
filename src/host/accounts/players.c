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
#include "host/accounts/newcomers.h"
#include "host/log.h"
#include "system/file.h"

bool player_name(const struct host *host, const char *id, char name[NAME_SIZE])
{
    struct path path = host_player_file(host, id, "name");
    char line[2 * NAME_SIZE];
    bool read = file_read_line(&path, line, sizeof line) || errno == ENOENT;
    text_format(name, NAME_SIZE, "%s", name_is_showable(line) ? line : "");
    return read;
}

bool player_has_name(const struct host *host, const char *id, char name[NAME_SIZE])
{
    return player_name(host, id, name) && name[0];
}

/* The arguments of players_each, for its folder_each callback. */
struct player_iteration {
    const struct host *host;
    player_callback *callback;
    void *context;
};

static void call_for_player(const struct path *home, void *context)
{
    const struct player_iteration *iteration = context;
    char name[NAME_SIZE];
    if (!identity_is_valid(path_name(home)))
        return;
    player_name(iteration->host, path_name(home), name);
    iteration->callback(path_name(home), name, iteration->context);
}

bool players_each(const struct host *host, player_callback *callback, void *context)
{
    struct path players = host_path(host, "players");
    return folder_each(&players, call_for_player,
                       &(struct player_iteration){host, callback, context});
}

/* Whether the visitor can register under `name`, as found by looking at every player. */
struct name_availability {
    const struct host *host;
    const char *name;
    bool is_taken;      /* another player has this name, or one like it */
    bool is_registered; /* the visitor has a folder already */
    int other_count;    /* how many other players there are */
};

static void count_player(const char *id, const char *name, void *context)
{
    struct name_availability *availability = context;
    if (strcmp(id, availability->host->id) == 0) {
        availability->is_registered = true;
    } else {
        availability->other_count++;
        availability->is_taken |= names_look_alike(name, availability->name);
    }
}

static struct name_availability check_availability(const struct host *host, const char *name)
{
    struct name_availability availability = {host, name};
    players_each(host, count_player, &availability);
    return availability;
}

/* Makes up a name that no other player has. The same visitor is offered the same names in turn. */
static struct name_availability make_up_name(const struct host *host, char name[NAME_SIZE])
{
    static const char *const adjectives[] = {"Amber", "Brisk", "Calm",  "Dusky", "Eager", "Fleet",
                                             "Hazy",  "Keen",  "Lucky", "Misty", "Quiet", "Shady",
                                             "Sly",   "Sunny", "Swift", "Wily"};
    static const char *const animals[] = {"Badger", "Crane", "Ferret", "Finch", "Fox",  "Gecko",
                                          "Hare",   "Heron", "Lynx",   "Mole",  "Moth", "Newt",
                                          "Otter",  "Owl",   "Stoat",  "Wren"};
    struct rng rng = {hash_bytes(HASH_START, host->id, strlen(host->id))};
    const char *adjective = adjectives[rng_between(&rng, 0, COUNT_OF(adjectives) - 1)];
    const char *animal = animals[rng_between(&rng, 0, COUNT_OF(animals) - 1)];
    text_format(name, NAME_SIZE, "%s %s", adjective, animal);
    struct name_availability availability = check_availability(host, name);
    for (; availability.is_taken; availability = check_availability(host, name))
        text_format(name, NAME_SIZE, "%s %s%d", adjective, animal, rng_between(&rng, 2, 9999));
    return availability;
}

/* Offers the name of the login if a player may have it, and otherwise makes one up. */
static struct name_availability choose_offer(const struct host *host, char name[NAME_SIZE])
{
    struct error unused;
    if (!host->user || !name_check(host->user, &unused))
        return make_up_name(host, name);
    text_format(name, NAME_SIZE, "%s", host->user);
    struct name_availability availability = check_availability(host, name);
    return availability.is_taken ? make_up_name(host, name) : availability;
}

bool player_suggest_name(const struct host *host, char name[NAME_SIZE], struct error *error)
{
    struct name_availability availability = choose_offer(host, name);
    return availability.is_registered || newcomer_has_room(host, availability.other_count, error);
}

/* Stores the name if it is free and there is room. The folder of the players must be locked. */
static bool store_name(struct host *host, struct name_availability availability,
                       struct error *error)
{
    struct path path = host_player_file(host, host->id, "name");
    if (availability.is_taken)
        return FAIL(error, NOWHERE, _("That name is taken, or one that looks like it."));
    if (!availability.is_registered && !newcomer_make_room(host, availability.other_count, error))
        return false;
    if (!file_store_line(&path, availability.name))
        return FAIL(error, NOWHERE, _("Cannot keep the name: %s."), file_strerror(errno));
    if (!host->name[0])
        log_player(availability.name, host->id, "chose this name");
    text_format(host->name, sizeof host->name, "%s", availability.name);
    return true;
}

/* Does the work of player_register, or with `was_suggested` that of player_accept_suggestion. */
static bool register_name(struct host *host, const char *name, bool was_suggested,
                          struct error *error, struct progress *progress)
{
    struct path home = host_home(host, host->id);
    char other_name[NAME_SIZE];
    bool stored = false;
    if (!name_check(name, error))
        return false;
    int lock = folder_lock(&home, progress);
    if (progress_is_cancelled(progress)) {
        error_set(error, NOWHERE, _("That was cancelled."));
    } else if (lock < 0) {
        error_set(error, NOWHERE, _("Cannot keep the name: %s."), file_strerror(errno));
    } else {
        struct name_availability availability = check_availability(host, name);
        if (availability.is_taken && was_suggested)
            availability = make_up_name(host, other_name);
        stored = store_name(host, availability, error);
    }
    folder_unlock(lock);
    return stored;
}

bool player_register(struct host *host, const char *name, struct error *error,
                     struct progress *progress)
{
    return register_name(host, name, false, error, progress);
}

bool player_accept_suggestion(struct host *host, const char *name, struct error *error,
                              struct progress *progress)
{
    return register_name(host, name, true, error, progress);
}

bool player_set_aside(const struct host *host, const char *id, struct path *aside)
{
    struct path home = host_home(host, id);
    struct path destination = host_path(host, "removed/%s", id);
    int lock = folder_lock(&destination, NULL);
    *aside = host_path(host, "removed");
    bool moved =
        lock >= 0 && (!file_is_folder(home.text) || file_set_aside_as(&home, &destination, aside));
    folder_unlock(lock);
    return moved;
}

bool player_was_cut_off(const struct host *host, struct timespec *since)
{
    struct path mark = host_player_file(host, host->id, "visiting");
    *since = file_time(&mark);
    return since->tv_sec != 0;
}

/* A failure is not reported. Without the mark, the player only needs one more key to resume. */
void player_mark_visit(const struct host *host, bool visiting)
{
    struct path mark = host_player_file(host, host->id, "visiting");
    if (host->name[0])
        (void)(visiting ? file_store_line(&mark, "") : file_remove(&mark));
}

static void remove_leaderboard(const struct path *path, void *good)
{
    *(bool *)good &= file_remove(path);
}

bool player_migrate_certificate_folder(const struct host *host, const char *certificate)
{
    struct path old = host_home(host, certificate);
    struct path home = host_home(host, host->id);
    struct path leaderboards = host_path(host, "boards");
    if (!certificate[0] || access(old.text, F_OK) != 0 || access(home.text, F_OK) == 0)
        return true;
    /* Leaderboards list players by id, so all are removed. They are rebuilt when next read. */
    bool good = rename(old.text, home.text) == 0;
    return good && folder_each(&leaderboards, remove_leaderboard, &good) && good;
}
