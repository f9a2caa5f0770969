#include "host/host.h"

struct path host_path(const struct host *host, const char *format, ...)
{
    struct path path = host->folder;
    char name[PATH_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(name, sizeof name, format, arguments);
    va_end(arguments);
    path_extend(&path, "/%s", name);
    return path;
}

struct path host_home(const struct host *host, const char *id)
{
    struct path home = host->folder;
    path_extend(&home, "/players/%s", id);
    return home;
}

struct path host_player_file(const struct host *host, const char *id, const char *name)
{
    struct path path = host_home(host, id);
    path_extend(&path, "/%s", name);
    return path;
}

struct path host_state(const struct host *host, const char *id)
{
    struct path home = host_home(host, id);
    return path_of_state_in(&home);
}
