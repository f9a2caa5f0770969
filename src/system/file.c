#include "system/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "plan/encoding.h"

#ifdef __APPLE__
#define st_ctim st_ctimespec
#define st_mtim st_mtimespec
#endif

enum { LONGEST_SLEEP = 10 }; /* in milliseconds */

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

bool file_close_after(int descriptor, bool succeeded)
{
    int error_number = errno;
    if (close(descriptor) != 0 && succeeded)
        return false;
    errno = error_number;
    return succeeded;
}

const char *file_strerror(int error_number)
{
    return error_number == ENOTSUP ? _("Not a plain file") : strerror(error_number);
}

/* Returns whether this is a regular file, and sets errno to the reason in case it is not. */
static bool is_regular(const struct stat *status)
{
    errno = S_ISDIR(status->st_mode) ? EISDIR : ENOTSUP;
    return S_ISREG(status->st_mode);
}

bool file_read(const char *path, struct buffer *contents)
{
    struct stat status;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);
    return descriptor >= 0 &&
           file_close_after(descriptor, fstat(descriptor, &status) == 0 && is_regular(&status) &&
                                            file_read_descriptor(descriptor, contents));
}

bool file_read_stream(const char *path, struct buffer *contents)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    return descriptor >= 0 &&
           file_close_after(descriptor, file_read_descriptor(descriptor, contents));
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

struct timespec file_time(const struct path *path)
{
    struct stat status;
    return stat(path->text, &status) == 0 ? status.st_mtim : (struct timespec){0};
}

struct timespec file_arrival_time(const struct path *path)
{
    struct stat status;
    return stat(path->text, &status) == 0 ? status.st_ctim : (struct timespec){0};
}

static int open_folder_of(const struct path *path)
{
    struct path folder = *path;
    path_to_parent(&folder);
    return open(folder.text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* File systems that cannot sync a folder give EINVAL, which counts as success. */
bool folder_sync(const struct path *path)
{
    int folder = open(path->text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return folder >= 0 && file_close_after(folder, fsync(folder) == 0 || errno == EINVAL);
}

static bool sync_folder_of(const struct path *path)
{
    struct path folder = *path;
    path_to_parent(&folder);
    return folder_sync(&folder);
}

bool folder_make_parents(const struct path *path)
{
    struct path folder = *path;
    for (char *slash = strchr(folder.text + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(folder.text, F_OK) != 0 &&
            (mkdir(folder.text, 0700) == 0 ? !sync_folder_of(&folder) : errno != EEXIST))
            return false;
        *slash = '/';
    }
    return true;
}

/*
 * Tries for the lock and sleeps in turn, since a blocking flock could not be cancelled. Returns
 * false only if the time runs out or the work is cancelled.
 */
static bool poll_for_lock(int lock, long timeout, const struct progress *progress)
{
    for (long waited = 0, sleep_time = 1;
         flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; waited += sleep_time) {
        if (waited >= timeout || progress_is_cancelled(progress))
            return false;
        sleep_time = waited < LONGEST_SLEEP ? 1 : LONGEST_SLEEP;
        (void)nanosleep(&(struct timespec){0, sleep_time * 1000000}, NULL);
    }
    return true;
}

int folder_lock_within(const struct path *path, long timeout, const struct progress *progress)
{
    int lock = folder_make_parents(path) ? open_folder_of(path) : -1;
    /* Where the file system has no locks, going on without is better than saving nothing. */
    if (lock < 0 || poll_for_lock(lock, timeout, progress))
        return lock;
    folder_unlock(lock);
    errno = EWOULDBLOCK;
    return -1;
}

int folder_lock(const struct path *path, const struct progress *progress)
{
    return folder_lock_within(path, LONG_MAX, progress);
}

void folder_unlock(int lock)
{
    /* Nothing was written through it, so there is nothing that closing could lose. */
    if (lock >= 0)
        (void)file_close_after(lock, false);
}

bool file_write_whole(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        if (written < 0 && errno != EINTR)
            return false;
        bytes += written > 0 ? written : 0;
        length -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

static bool replace(const struct path *path, const struct buffer *contents, bool syncs)
{
    if (contents->failed || contents->length > FILE_MAX_BYTES) {
        errno = contents->failed ? ENOMEM : EFBIG;
        return false;
    }
    /* Under the lock one temporary name is enough, so crashes do not pile up files. */
    struct path temporary = *path;
    struct stat old;
    bool exists = stat(path->text, &old) == 0;
    if ((exists && !is_regular(&old)) || !path_extend(&temporary, ".new~"))
        return false;
    int descriptor = open(temporary.text,
                          O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666);
    if (descriptor < 0)
        return false;
    /* Some file systems have no permissions to keep, which is no reason to save nothing. */
    if (exists)
        (void)fchmod(descriptor, old.st_mode & 0777);
    bool written = file_write_whole(descriptor, contents->bytes, contents->length) &&
                   (!syncs || fsync(descriptor) == 0);
    if (file_close_after(descriptor, written) && rename(temporary.text, path->text) == 0)
        return !syncs || sync_folder_of(path);
    int error_number = errno;
    (void)unlink(temporary.text);
    errno = error_number;
    return false;
}

bool file_replace(const struct path *path, const struct buffer *contents)
{
    return replace(path, contents, true);
}

bool file_replace_unsynced(const struct path *path, const struct buffer *contents)
{
    return replace(path, contents, false);
}

/* Its temporary name is not that of file_replace, which would write through a leftover link. */
bool file_link(const struct path *from, const struct path *to)
{
    struct path temporary = *to;
    if (!path_extend(&temporary, ".link~"))
        return false;
    (void)unlink(temporary.text);
    return link(from->text, temporary.text) == 0 && rename(temporary.text, to->text) == 0;
}

bool file_store(const struct path *path, const struct buffer *contents, struct progress *progress)
{
    int lock = folder_lock(path, progress);
    bool written = lock >= 0 && file_replace(path, contents);
    folder_unlock(lock);
    return written;
}

bool file_read_line(const struct path *path, char *line, size_t size)
{
    struct buffer text = {0};
    bool read = file_read(path->text, &text);
    int error_number = errno;
    text_format(line, size, "%.*s", (int)strcspn(buffer_text(&text), "\r\n"), buffer_text(&text));
    buffer_free(&text);
    errno = error_number;
    return read;
}

bool file_store_line(const struct path *path, const char *line)
{
    struct buffer text = {0};
    buffer_format(&text, "%s\n", line);
    bool written = file_store(path, &text, NULL);
    buffer_free(&text);
    return written;
}

bool file_touch(const struct path *path)
{
    int descriptor =
        open(path->text, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666);
    return descriptor >= 0 && file_close_after(descriptor, true) && sync_folder_of(path);
}

bool file_remove(const struct path *path)
{
    return unlink(path->text) == 0 ? sync_folder_of(path) : errno == ENOENT;
}

bool file_set_aside(const struct path *path, struct path *aside)
{
    return file_set_aside_as(path, path, aside);
}

bool file_set_aside_as(const struct path *path, const struct path *stem, struct path *aside)
{
    struct stat status;
    int number = 0;
    do {
        *aside = *stem;
        if (!path_extend(aside, ".aside-%d", ++number))
            return false;
    } while (lstat(aside->text, &status) == 0);
    return rename(path->text, aside->text) == 0 && sync_folder_of(path);
}

void path_follow_links(struct path *path)
{
    char *target = realpath(path->text, NULL);
    if (target)
        text_format(path->text, sizeof path->text, "%s", target);
    free(target);
}

static int by_name(const struct dirent **first, const struct dirent **second)
{
    return text_compare_naturally((*first)->d_name, (*second)->d_name);
}

bool folder_each_with_hidden(const struct path *folder, path_visitor *visit, void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(folder->text, &entries, NULL, by_name);
    bool all_fit = true;
    if (count < 0)
        return false;
    for (int i = 0; i < count; i++) {
        struct path path = *folder;
        const char *name = entries[i]->d_name;
        if (!path_extend(&path, "/%s", name))
            all_fit = false;
        else if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            visit(&path, context);
        free(entries[i]);
    }
    free((void *)entries);
    if (!all_fit)
        errno = ENAMETOOLONG;
    return all_fit;
}

/* A path_visitor with its context. */
struct bound_path_visitor {
    path_visitor *visit;
    void *context;
};

static void visit_unless_hidden(const struct path *path, void *context)
{
    const struct bound_path_visitor *visitor = context;
    if (path_name(path)[0] != '.')
        visitor->visit(path, visitor->context);
}

bool folder_each(const struct path *folder, path_visitor *visit, void *context)
{
    return folder_each_with_hidden(folder, visit_unless_hidden,
                                   &(struct bound_path_visitor){visit, context}) ||
           errno == ENOENT;
}
