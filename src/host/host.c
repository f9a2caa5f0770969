#include "host/host.h"

struct path host_home(const struct host *host, const char *id)
{
    struct path home = host->folder;
    path_extend(&home, "/players/%s", id);
    return home;
}

struct path host_state(const struct host *host, const char *id)
{
    struct path home = host_home(host, id);
    return path_of_state_in(&home);
}
