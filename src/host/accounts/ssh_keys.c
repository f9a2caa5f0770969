#include "host/accounts/ssh_keys.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "host/accounts/identity.h"
#include "system/file.h"

static struct path path_in(const struct host *host, const char *folder, const char *id)
{
    struct path path = host->folder;
    path_extend(&path, "/%s/%s", folder, id);
    return path;
}

static bool read_link(const struct path *path, char id[ID_SIZE])
{
    char line[ID_SIZE + 1];
    if (!file_read_line(path, line, sizeof line))
        return false;
    errno = EINVAL;
    if (!identity_is_valid(line))
        return false;
    memcpy(id, line, ID_SIZE);
    return true;
}

bool ssh_key_follow_link(const struct host *host, char id[ID_SIZE])
{
    struct path path = path_in(host, "links", id);
    return read_link(&path, id) || errno == ENOENT;
}

/* A search for the links that lead to the player `id`. */
struct link_search {
    const char *id;
    const char *new_id; /* if not NULL, each link that is found is redirected to this id */
    int count;
    bool failed;
};

static void match_link(const struct path *path, void *context)
{
    struct link_search *search = context;
    char id[ID_SIZE];
    if (!read_link(path, id) || strcmp(id, search->id) != 0)
        return;
    search->count++;
    search->failed |= search->new_id && !file_store_line(path, search->new_id);
}

bool ssh_key_link(const struct host *host, const char *id, const char *other)
{
    struct path folder = path_in(host, "links", "");
    struct path path = path_in(host, "links", other);
    struct link_search search = {other, id};
    return folder_each(&folder, match_link, &search) && !search.failed &&
           file_store_line(&path, id);
}

int ssh_key_count_links(const struct host *host, const char *id)
{
    struct path folder = path_in(host, "links", "");
    struct link_search search = {id};
    folder_each(&folder, match_link, &search);
    return search.count;
}

bool ssh_key_ban(const struct host *host, const char *id, const char *name)
{
    struct path path = path_in(host, "banned", id);
    return file_store_line(&path, name);
}

bool ssh_key_unban(const struct host *host, const char *id)
{
    struct path path = path_in(host, "banned", id);
    return file_remove(&path);
}

bool ssh_key_is_banned(const struct host *host, const char *id)
{
    return access(path_in(host, "banned", id).text, F_OK) == 0;
}

/* The arguments of ssh_key_bans_each, for its folder_each callback. */
struct ban_iteration {
    ban_callback *callback;
    void *context;
};

static void call_for_ban(const struct path *path, void *context)
{
    const struct ban_iteration *iteration = context;
    char name[NAME_SIZE];
    if (identity_is_valid(path_name(path)) && file_read_line(path, name, sizeof name))
        iteration->callback(path_name(path), name, iteration->context);
}

bool ssh_key_bans_each(const struct host *host, ban_callback *callback, void *context)
{
    struct path folder = path_in(host, "banned", "");
    return folder_each(&folder, call_for_ban, &(struct ban_iteration){callback, context});
}
