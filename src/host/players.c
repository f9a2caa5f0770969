#include "host/players.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/hash.h"
#include "base/random.h"
#include "host/identity.h"
#include "host/names.h"
#include "store/file.h"

static struct path file_of(const struct host *host, const char *id, const char *name)
{
    struct path path = host_home(host, id);
    path_extend(&path, "/%s", name);
    return path;
}

bool player_name(const struct host *host, const char *id, char name[NAME_SIZE])
{
    struct buffer text = {0};
    bool read = file_read(file_of(host, id, "name").text, &text) || errno == ENOENT;
    buffer_truncate(&text, strcspn(buffer_text(&text), "\r\n"));
    text_format(name, NAME_SIZE, "%s", name_is_showable(buffer_text(&text)) ? text.bytes : "");
    buffer_free(&text);
    return read;
}

struct census {
    const struct host *host;
    const char *name;
    bool taken;
    bool known; /* the visitor has a folder already */
    int others;
};

static void count_player(const struct path *path, void *context)
{
    struct census *census = context;
    const char *id = path_name(path);
    char name[NAME_SIZE];
    if (strcmp(id, census->host->id) == 0) {
        census->known = true;
    } else if (identity_is_valid(id)) {
        census->others++;
        census->taken |=
            player_name(census->host, id, name) && names_look_alike(name, census->name);
    }
}

static struct census take_census(const struct host *host, const char *name)
{
    struct census census = {host, name};
    struct path players = host_home(host, host->id);
    path_ascend(&players);
    folder_each(&players, count_player, &census);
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
    struct dice dice = {hash_more(HASH_START, host->id, strlen(host->id))};
    const char *mood = moods[dice_roll(&dice, 0, COUNT_OF(moods) - 1)];
    const char *beast = beasts[dice_roll(&dice, 0, COUNT_OF(beasts) - 1)];
    text_format(name, NAME_SIZE, "%s %s", mood, beast);
    struct census census = take_census(host, name);
    for (; census.taken; census = take_census(host, name))
        text_format(name, NAME_SIZE, "%s %s%d", mood, beast, dice_roll(&dice, 2, 9999));
    return has_room(&census);
}

static bool write_line(const struct path *path, const char *line)
{
    struct buffer text = {0};
    buffer_format(&text, "%s\n", line);
    bool written = file_store(path, &text, NULL);
    buffer_free(&text);
    return written;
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
        return FAIL(error, NOWHERE, "That was cancelled.");
    }
    struct census census = take_census(host, name);
    if (!has_room(&census))
        error_set(error, NOWHERE,
                  "This arcade has just filled up. Come again, to play as a guest.");
    else if (census.taken)
        error_set(error, NOWHERE, "That name is taken, or one that looks like it.");
    else if (lock < 0 || !write_line(&path, name))
        error_set(error, NOWHERE, "Cannot keep your name: %s.", file_trouble(errno));
    else
        text_format(host->name, sizeof host->name, "%s", name);
    folder_unlock(lock);
    return host->name[0] != '\0';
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
        (void)(visiting ? write_line(&mark, "") : file_remove(&mark));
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
