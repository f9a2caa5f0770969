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

/* A visit watches two circles at most, beside a few descriptors of its own. */
enum { MOST_HELD = POLL_SET_MAX / 2 - 8 };

/* No pipe holds less, so with fewer rings than this waiting, none can have been lost. */
enum { FULL_PIPE = 512 };

/* Nothing that closing could lose is ever written to a bell. */
static void let_go(int notify_pipe)
{
    if (notify_pipe >= 0)
        file_close_after(notify_pipe, false);
}

/* Fails with ENXIO if nobody reads it. */
static int reach(const struct path *path)
{
    return open(path->text, O_WRONLY | O_NONBLOCK | O_CLOEXEC | O_NOFOLLOW);
}

bool notify_pipe_open(struct notify_pipe *notify_pipe, const struct path *path)
{
    *notify_pipe = (struct notify_pipe){-1, -1};
    if (mkfifo(path->text, 0600) == 0)
        notify_pipe->readable = open(path->text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (notify_pipe->readable >= 0)
        notify_pipe->writable = reach(path);
    if (notify_pipe->writable < 0)
        let_go(notify_pipe->readable);
    return notify_pipe->writable >= 0;
}

void notify_pipe_close(const struct notify_pipe *notify_pipe)
{
    let_go(notify_pipe->readable);
    let_go(notify_pipe->writable);
}

void notify_pipe_listen(struct notify_pipe *notify_pipe, struct poll_set *wait)
{
    unsigned char rings[FULL_PIPE];
    ssize_t count = 0;
    while ((count = read(notify_pipe->readable, rings, sizeof rings)) == FULL_PIPE)
        notify_pipe->heard = UINT_MAX;
    for (ssize_t i = 0; i < count; i++)
        notify_pipe->heard |= 1U << rings[i] % (CHAR_BIT * sizeof notify_pipe->heard);
    poll_set_add(wait, notify_pipe->readable, POLLIN);
}

bool notify_pipe_take(struct notify_pipe *notify_pipe, enum topic topic)
{
    bool heard = notify_pipe->heard >> topic & 1;
    notify_pipe->heard &= ~(1U << topic);
    return heard;
}

bool notify_pipe_has_reader(const struct path *path)
{
    int notify_pipe = reach(path);
    let_go(notify_pipe);
    return notify_pipe >= 0 || (errno != ENXIO && errno != ENOENT);
}

/* A bell that is full will be heard anyway, and one whose visit has ended need not be. */
static void ring(int notify_pipe, enum topic topic)
{
    static atomic_bool is_safe;
    if (!atomic_load(&is_safe))
        atomic_store(&is_safe, signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    ssize_t ignored = write(notify_pipe, &(unsigned char){(unsigned char)topic}, 1);
    (void)ignored;
}

void notify(const struct path *path, enum topic topic)
{
    int notify_pipe = reach(path);
    if (notify_pipe >= 0)
        ring(notify_pipe, topic);
    let_go(notify_pipe);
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
    return folder_make_above(&path) &&
           (link(visit_path(host, visit_id, "bell").text, path.text) == 0 || errno == EEXIST);
}

/* A link that stays behind costs only some needless rings. */
void unsubscribe(const struct path *folder, struct visit_id visit_id)
{
    (void)unlink(path_of_member(folder, visit_id).text);
}

static void add_member(const struct path *path, void *context)
{
    struct subscribers *subscribers = context;
    struct subscriber member = {.notify_pipe = reach(path)};
    if (member.notify_pipe < 0) {
        if (errno == ENXIO)
            (void)unlink(path->text);
        return;
    }
    struct subscriber *members = array_reserve(subscribers->members, &subscribers->capacity,
                                               (size_t)subscribers->count + 1, sizeof member);
    if (!members || subscribers->count >= MOST_HELD) {
        let_go(member.notify_pipe);
        member.notify_pipe = -1;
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

void subscribers_of_one(struct subscribers *subscribers, const struct path *notify_pipe)
{
    subscribers_free(subscribers);
    add_member(notify_pipe, subscribers);
}

void subscribers_free(struct subscribers *subscribers)
{
    for (int i = 0; i < subscribers->count; i++)
        let_go(subscribers->members[i].notify_pipe);
    free(subscribers->members);
    *subscribers = (struct subscribers){0};
}

bool subscribers_include(const struct subscribers *subscribers, struct visit_id visit_id)
{
    int index = subscribers->count - 1;
    while (index >= 0 && !visit_id_equal(subscribers->members[index].visit_id, visit_id))
        index--;
    return index >= 0;
}

void subscribers_notify(const struct subscribers *subscribers, const struct path *folder,
                        enum topic topic)
{
    for (int i = 0; i < subscribers->count; i++) {
        if (subscribers->members[i].notify_pipe >= 0) {
            ring(subscribers->members[i].notify_pipe, topic);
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

/* Asking for no event leaves only the error of a pipe that has lost its reader. */
void subscribers_poll_exits(const struct subscribers *subscribers, struct poll_set *wait)
{
    for (int i = 0; i < subscribers->count && i < MOST_HELD; i++)
        poll_set_add(wait, subscribers->members[i].notify_pipe, 0);
}

bool subscribers_have_exit(const struct subscribers *subscribers)
{
    if (subscribers->count == 0)
        return false;
    struct poll_set set = {NEVER};
    subscribers_poll_exits(subscribers, &set);
    return poll(set.watched, (nfds_t)set.count, 0) > 0;
}
