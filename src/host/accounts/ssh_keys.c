#include "host/accounts/ssh_keys.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "host/accounts/identity.h"
#include "system/file.h"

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
    struct path path = host_path(host, "links/%s", id);
    return read_link(&path, id) || errno == ENOENT;
}

/* Receives one link from links_each: the id of a key, and that of its player. */
typedef void link_callback(const char *key, const char *id, void *context);

/* The arguments of links_each, for its folder_each callback. */
struct link_iteration {
    link_callback *callback;
    void *context;
};

static void call_for_link(const struct path *path, void *context)
{
    const struct link_iteration *iteration = context;
    char id[ID_SIZE];
    if (identity_is_valid(path_name(path)) && read_link(path, id))
        iteration->callback(path_name(path), id, iteration->context);
}

static bool links_each(const struct host *host, link_callback *callback, void *context)
{
    struct path folder = host_path(host, "links");
    return folder_each(&folder, call_for_link, &(struct link_iteration){callback, context});
}

struct timespec key_links_time(const struct host *host)
{
    struct path folder = host_path(host, "links");
    return file_time(&folder);
}

static void add_link(const char *key, const char *id, void *ids)
{
    (void)key;
    buffer_add(ids, id, ID_SIZE);
}

static int by_id(const void *first, const void *second)
{
    return strcmp(first, second);
}

bool key_links_read(struct key_links *links, const struct host *host)
{
    if (!links_each(host, add_link, &links->ids))
        return false;
    if (links->ids.length > 0)
        qsort(links->ids.bytes, links->ids.length / ID_SIZE, ID_SIZE, by_id);
    errno = ENOMEM;
    return !links->ids.failed;
}

int key_links_count(const struct key_links *links, const char *id)
{
    const char *start = buffer_text(&links->ids);
    const char *link = bsearch(id, start, links->ids.length / ID_SIZE, ID_SIZE, by_id);
    int count = 0;
    while (link && link > start && strcmp(link - ID_SIZE, id) == 0)
        link -= ID_SIZE;
    for (; link && strcmp(link, id) == 0; link += ID_SIZE)
        count++;
    return count;
}

void key_links_free(struct key_links *links)
{
    buffer_free(&links->ids);
}

/* The moving of the links that lead to the player `old_id`. */
struct link_move {
    const struct host *host;
    const char *old_id, *new_id;
    int failure; /* the errno of a failure, or 0 */
};

static void move_link(const char *key, const char *id, void *context)
{
    struct link_move *move = context;
    struct path path = host_path(move->host, "links/%s", key);
    if (strcmp(id, move->old_id) == 0 && !file_store_line(&path, move->new_id))
        move->failure = errno;
}

bool ssh_key_link(const struct host *host, const char *id, const char *other)
{
    struct path path = host_path(host, "links/%s", other);
    struct link_move move = {host, other, id};
    if (!links_each(host, move_link, &move))
        return false;
    errno = move.failure;
    return !move.failure && file_store_line(&path, id);
}

bool ssh_key_ban(const struct host *host, const char *id, const char *name)
{
    struct path path = host_path(host, "banned/%s", id);
    return file_store_line(&path, name);
}

bool ssh_key_unban(const struct host *host, const char *id)
{
    struct path path = host_path(host, "banned/%s", id);
    return file_remove(&path);
}

bool ssh_key_is_banned(const struct host *host, const char *id)
{
    return access(host_path(host, "banned/%s", id).text, F_OK) == 0;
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
    struct path folder = host_path(host, "banned");
    return folder_each(&folder, call_for_ban, &(struct ban_iteration){callback, context});
}
