#include "host/live/notify.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "system/file.h"

/*
 * The most pipes that one subscriber list holds open. A visit polls two lists at most, and a few
 * descriptors of its own.
 */
enum { MAX_OPEN_PIPES = POLL_SET_MAX / 2 - 8 };

/*
 * Every pipe holds at least this many bytes. If so many are waiting, a notification may have been
 * dropped, so every topic is taken to be pending.
 */
enum { MIN_PIPE_CAPACITY = 512 };

/* Closes a descriptor unless it is -1. Closing a pipe loses no data, so errors are ignored. */
static void close_pipe(int descriptor)
{
    if (descriptor >= 0)
        file_close_after(descriptor, false);
}

/* Returns a descriptor for writing to a pipe, or -1. errno is ENXIO if the pipe has no reader. */
static int open_for_writing(const struct path *path)
{
    return open(path->text, O_WRONLY | O_NONBLOCK | O_CLOEXEC | O_NOFOLLOW);
}

struct path notify_pipe_path(const struct host *host, struct visit_id visit_id)
{
    return visit_path(host, visit_id, NOTIFY_PIPE_NAME);
}

bool notify_pipe_open(struct notify_pipe *notify_pipe, const struct path *path)
{
    *notify_pipe = (struct notify_pipe){-1, -1};
    if (mkfifo(path->text, 0600) == 0)
        notify_pipe->readable = open(path->text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (notify_pipe->readable >= 0)
        notify_pipe->writable = open_for_writing(path);
    if (notify_pipe->writable < 0)
        close_pipe(notify_pipe->readable);
    return notify_pipe->writable >= 0;
}

void notify_pipe_close(const struct notify_pipe *notify_pipe)
{
    close_pipe(notify_pipe->readable);
    close_pipe(notify_pipe->writable);
}

void notify_pipe_read(struct notify_pipe *notify_pipe, struct poll_set *wait)
{
    unsigned char topics[MIN_PIPE_CAPACITY];
    ssize_t count = 0;
    while ((count = read(notify_pipe->readable, topics, sizeof topics)) == MIN_PIPE_CAPACITY)
        notify_pipe->pending = UINT_MAX;
    for (ssize_t i = 0; i < count; i++)
        notify_pipe->pending |= 1U << topics[i] % (CHAR_BIT * sizeof notify_pipe->pending);
    poll_set_add(wait, notify_pipe->readable, POLLIN);
}

bool notify_pipe_take(struct notify_pipe *notify_pipe, enum topic topic)
{
    bool is_pending = notify_pipe->pending >> topic & 1;
    notify_pipe->pending &= ~(1U << topic);
    return is_pending;
}

bool notify_pipe_has_reader(const struct path *path)
{
    int descriptor = open_for_writing(path);
    close_pipe(descriptor);
    return descriptor >= 0 || (errno != ENXIO && errno != ENOENT);
}

/*
 * Writes one notification. A failure is ignored: the reader of a full pipe checks every topic
 * anyway, and a visit that has ended needs no notification.
 */
static void send_topic(int descriptor, enum topic topic)
{
    static atomic_bool ignores_sigpipe;
    if (!atomic_load(&ignores_sigpipe))
        atomic_store(&ignores_sigpipe, signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    ssize_t ignored = write(descriptor, &(unsigned char){(unsigned char)topic}, 1);
    (void)ignored;
}

void notify(const struct path *path, enum topic topic)
{
    int descriptor = open_for_writing(path);
    if (descriptor >= 0)
        send_topic(descriptor, topic);
    close_pipe(descriptor);
}

static struct path path_of_member(const struct path *folder, struct visit_id visit_id)
{
    struct path path = *folder;
    path_extend(&path, "/%s", visit_id.text);
    return path;
}

bool subscribe(const struct path *folder, const struct host *host, struct visit_id visit_id)
{
    struct path path = path_of_member(folder, visit_id);
    return folder_make_parents(&path) &&
           (link(notify_pipe_path(host, visit_id).text, path.text) == 0 || errno == EEXIST);
}

/* A failure is ignored, since a link that stays only causes needless notifications. */
void unsubscribe(const struct path *folder, struct visit_id visit_id)
{
    (void)unlink(path_of_member(folder, visit_id).text);
}

static void add_member(const struct path *path, void *context)
{
    struct subscribers *subscribers = context;
    struct subscriber member = {.descriptor = open_for_writing(path)};
    if (member.descriptor < 0) {
        if (errno == ENXIO)
            (void)unlink(path->text);
        return;
    }
    struct subscriber *members = array_reserve(subscribers->members, &subscribers->capacity,
                                               (size_t)subscribers->count + 1, sizeof member);
    if (!members || subscribers->count >= MAX_OPEN_PIPES) {
        close_pipe(member.descriptor);
        member.descriptor = -1;
    }
    text_format(member.visit_id.text, sizeof member.visit_id.text, "%s", path_name(path));
    if (members) {
        subscribers->members = members;
        members[subscribers->count++] = member;
    }
}

void subscribers_read(struct subscribers *subscribers, const struct path *folder)
{
    subscribers_free(subscribers);
    folder_each(folder, add_member, subscribers);
}

void subscribers_of_one(struct subscribers *subscribers, const struct path *pipe_path)
{
    subscribers_free(subscribers);
    add_member(pipe_path, subscribers);
}

void subscribers_free(struct subscribers *subscribers)
{
    for (int i = 0; i < subscribers->count; i++)
        close_pipe(subscribers->members[i].descriptor);
    free(subscribers->members);
    *subscribers = (struct subscribers){0};
}

void subscribers_notify(const struct subscribers *subscribers, const struct path *folder,
                        enum topic topic)
{
    for (int i = 0; i < subscribers->count; i++) {
        if (subscribers->members[i].descriptor >= 0) {
            send_topic(subscribers->members[i].descriptor, topic);
        } else {
            struct path path = path_of_member(folder, subscribers->members[i].visit_id);
            notify(&path, topic);
        }
    }
}

void notify_folder(const struct path *folder, enum topic topic)
{
    struct subscribers subscribers = {0};
    subscribers_read(&subscribers, folder);
    subscribers_notify(&subscribers, folder, topic);
    subscribers_free(&subscribers);
}

/*
 * With no events requested, poll reports only the error of a pipe that has lost its reader. POSIX
 * asks for that, but macOS reports nothing, so the README rules it out for hosting.
 */
void subscribers_poll_exits(const struct subscribers *subscribers, struct poll_set *wait)
{
    for (int i = 0; i < subscribers->count && i < MAX_OPEN_PIPES; i++)
        poll_set_add(wait, subscribers->members[i].descriptor, 0);
}

bool subscribers_have_exit(const struct subscribers *subscribers)
{
    if (subscribers->count == 0)
        return false;
    struct poll_set set = {NEVER};
    subscribers_poll_exits(subscribers, &set);
    return poll(set.watched, (nfds_t)set.count, 0) > 0;
}
