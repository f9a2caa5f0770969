#include "host/accounts/bars.h"

#include <string.h>
#include <unistd.h>

#include "system/file.h"

/* A file's name cannot hold the slash of a network, so it has this in its place. */
enum { SLASH_IN_NAME = '_' };

static void replace_first(char *text, char old, char new)
{
    char *found = strchr(text, old);
    if (found)
        *found = new;
}

static struct path bar_path(const struct host *host, struct address network)
{
    struct address_text name = address_text(network);
    replace_first(name.text, '/', SLASH_IN_NAME);
    return host_path(host, "barred/%s", name.text);
}

bool bar_add(const struct host *host, struct address network)
{
    struct path path = bar_path(host, network);
    return file_store(&path, &(struct buffer){0}, NULL);
}

bool bar_remove(const struct host *host, struct address network)
{
    struct path path = bar_path(host, network);
    return access(path.text, F_OK) == 0 && file_remove(&path);
}

/* The arguments of bars_each, for its folder_each callback. */
struct bar_iteration {
    bar_callback *callback;
    void *context;
};

static void call_for_bar(const struct path *path, void *context)
{
    const struct bar_iteration *iteration = context;
    struct address network;
    char name[PATH_SIZE];
    text_format(name, sizeof name, "%s", path_name(path));
    replace_first(name, SLASH_IN_NAME, '/');
    if (address_read(name, &network))
        iteration->callback(network, iteration->context);
}

bool bars_each(const struct host *host, bar_callback *callback, void *context)
{
    struct path folder = host_path(host, "barred");
    return folder_each(&folder, call_for_bar, &(struct bar_iteration){callback, context});
}

/* A search for a bar that holds `address`. */
struct bar_search {
    struct address address;
    struct address found;
};

static void match_bar(struct address network, void *context)
{
    struct bar_search *search = context;
    if (address_is_in(search->address, network))
        search->found = network;
}

struct address bar_covering(const struct host *host, struct address address)
{
    struct bar_search search = {address};
    bars_each(host, match_bar, &search);
    return search.found;
}
