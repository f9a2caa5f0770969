#include "host/host.h"

struct path host_home(const struct host *host, const char *id)
{
    struct path home = host->folder;
    path_extend(&home, "/players/%s", id);
    return home;
}
