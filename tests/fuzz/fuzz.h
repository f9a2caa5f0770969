/* What the targets share. A target aborts if an input shows a fault. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "system/file.h"

/* libFuzzer calls this with each input. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts unless the condition holds. */
#define INSIST(condition) ((condition) ? (void)0 : abort())

/* Writes the file `name` in `folder`, without waiting for the disk, and returns its path. */
static inline struct path put_file(const struct path *folder, const char *name, const void *data,
                                   size_t size)
{
    struct path path = *folder;
    INSIST(path_extend(&path, "/%s", name) && folder_make_parents(&path));
    /* ext4 writes a file out at once if it replaces another by truncating it. */
    INSIST(remove(path.text) == 0 || errno == ENOENT);
    FILE *file = fopen(path.text, "wb");
    INSIST(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
    return path;
}

#endif
