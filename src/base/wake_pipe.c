#include "base/wake_pipe.h"

#include <fcntl.h>
#include <unistd.h>

bool wake_pipe_open(struct wake_pipe *wake_pipe)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    *wake_pipe = (struct wake_pipe){ends[0], ends[1]};
    if (fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0 && fcntl(ends[1], F_SETFL, O_NONBLOCK) == 0)
        return true;
    wake_pipe_close(wake_pipe);
    return false;
}

/* The pipe carries no data, so there is nothing that closing could lose. */
void wake_pipe_close(const struct wake_pipe *wake_pipe)
{
    (void)close(wake_pipe->readable);
    (void)close(wake_pipe->writable);
}

void wake_pipe_signal(const struct wake_pipe *wake_pipe)
{
    /* A full pipe already holds enough to wake the poll. */
    ssize_t ignored = wake_pipe ? write(wake_pipe->writable, "", 1) : 0;
    (void)ignored;
}

void wake_pipe_drain(const struct wake_pipe *wake_pipe)
{
    char bytes[64];
    while (read(wake_pipe->readable, bytes, sizeof bytes) == sizeof bytes)
        continue;
}
