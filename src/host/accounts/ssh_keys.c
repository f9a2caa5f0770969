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

struct search {
    const char *id;
    const char *successor; /* if not NULL, the links that are found are turned to it */
    int count;
    bool failed;
};

static void visit_link(const struct path *path, void *context)
{
    struct search *search = context;
    char id[ID_SIZE];
    if (!read_link(path, id) || strcmp(id, search->id) != 0)
        return;
    search->count++;
    search->failed |= search->successor && !file_store_line(path, search->successor);
}

bool ssh_key_link(const struct host *host, const char *id, const char *other)
{
    struct path folder = path_in(host, "links", "");
    struct path path = path_in(host, "links", other);
    struct search search = {other, id};
    return folder_each(&folder, visit_link, &search) && !search.failed &&
           file_store_line(&path, id);
}

int ssh_key_count_links(const struct host *host, const char *id)
{
    struct path folder = path_in(host, "links", "");
    struct search search = {id};
    folder_each(&folder, visit_link, &search);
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

struct tour {
    ban_visitor *visit;
    void *context;
};

static void visit_ban(const struct path *path, void *context)
{
    const struct tour *tour = context;
    char name[NAME_SIZE];
    if (identity_is_valid(path_name(path)) && file_read_line(path, name, sizeof name))
        tour->visit(path_name(path), name, tour->context);
}

bool ssh_key_bans_each(const struct host *host, ban_visitor *visit, void *context)
{
    struct path folder = path_in(host, "banned", "");
    return folder_each(&folder, visit_ban, &(struct tour){visit, context});
}
