#include "host/host.h"

#include "store/file.h"

struct path host_home(const struct host *host, const char *id)
{
    struct path home = host->folder;
    path_extend(&home, "/players/%s", id);
    return home;
}

bool host_read_replay(const struct host *host, const struct path *path, struct replay *replay,
                      struct progress *progress)
{
    struct buffer bytes = {0};
    struct error error;
    bool read = file_read(path->text, &bytes) &&
                replay_read(replay, host->catalogue->games, buffer_text(&bytes), bytes.length,
                            &error, progress);
    buffer_free(&bytes);
    return read;
}
