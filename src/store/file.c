#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "plan/encoding.h"

bool file_read_descriptor(int descriptor, struct buffer *contents)
{
    char block[8192];
    while (contents->length <= FILE_MAX_BYTES) {
        ssize_t count = read(descriptor, block, sizeof block);
        if (count == 0)
            return true;
        if (count < 0 && errno != EINTR)
            return false;
        if (count > 0)
            buffer_add(contents, block, (size_t)count);
        if (contents->failed) {
            errno = ENOMEM;
            return false;
        }
    }
    return true;
}

bool file_read(const char *path, struct buffer *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (descriptor < 0)
        return false;
    bool complete = file_read_descriptor(descriptor, contents);
    int reason = errno;
    if (close(descriptor) != 0)
        return false;
    errno = reason;
    return complete;
}
