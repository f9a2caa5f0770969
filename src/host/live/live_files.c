#include "host/live/live_files.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "system/file.h"

/*
 * Raise the number in a release that changes a struct or a file name in this folder, since visits
 * of the old release may still be running.
 */
#define LIVE_FOLDER "/live/2/"

/* The most descriptors that nftw may use. */
enum { MAX_OPEN_FOLDERS = 4 };

struct visit_id visit_id_new(void)
{
    struct visit_id visit_id;
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    text_format(visit_id.text, sizeof visit_id.text, "%011lld%09ld-%ld", (long long)now.tv_sec,
                now.tv_nsec, (long)getpid());
    return visit_id;
}

long visit_id_process(struct visit_id visit_id)
{
    const char *dash = strchr(visit_id.text, '-');
    return dash ? strtol(dash + 1, NULL, 10) : 0;
}

bool visit_id_equal(struct visit_id a, struct visit_id b)
{
    return strncmp(a.text, b.text, sizeof a.text) == 0;
}

struct path live_path(const struct host *host, const char *format, ...)
{
    struct path path = host->folder;
    char name[128];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(name, sizeof name, format, arguments);
    va_end(arguments);
    path_extend(&path, LIVE_FOLDER "%s", name);
    return path;
}

struct path visit_path(const struct host *host, struct visit_id visit_id, const char *name)
{
    return live_path(host, "visits/%s/%s", visit_id.text, name);
}

int live_create(const struct path *path, const void *bytes, size_t size)
{
    struct path temporary = *path;
    if (!path_extend(&temporary, ".new~"))
        return -1;
    int file = open(temporary.text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (file < 0 ||
        (file_write_whole(file, bytes, size) && rename(temporary.text, path->text) == 0))
        return file;
    file_close_after(file, false);
    return -1;
}

bool live_write(const struct path *path, const void *bytes, size_t size)
{
    int file = live_create(path, bytes, size);
    return file >= 0 && file_close_after(file, true);
}

bool live_read(const struct path *path, void *bytes, size_t size)
{
    struct buffer contents = {0};
    bool whole = file_read(path->text, &contents) && contents.length == size;
    if (whole)
        memcpy(bytes, contents.bytes, size);
    buffer_free(&contents);
    return whole;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path) != 0 && errno != ENOENT;
}

void live_remove(const struct path *folder)
{
    (void)nftw(folder->text, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}
