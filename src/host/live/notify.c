#include "host/live/notify.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "store/file.h"

/* A visit watches two circles at most, beside a few descriptors of its own. */
enum { MOST_HELD = POLL_SET_MAX / 2 - 8 };

/* No pipe holds less, so with fewer rings than this waiting, none can have been lost. */
enum { FULL_PIPE = 512 };

/* Nothing that closing could lose is ever written to a bell. */
static void let_go(int bell)
{
    if (bell >= 0)
        file_close_after(bell, false);
}

/* Fails with ENXIO if nobody reads it. */
static int reach(const struct path *path)
{
    return open(path->text, O_WRONLY | O_NONBLOCK | O_CLOEXEC | O_NOFOLLOW);
}

bool bell_open(struct bell *bell, const struct path *path)
{
    *bell = (struct bell){-1, -1};
    if (mkfifo(path->text, 0600) == 0)
        bell->readable = open(path->text, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (bell->readable >= 0)
        bell->writable = reach(path);
    if (bell->writable < 0)
        let_go(bell->readable);
    return bell->writable >= 0;
}

void bell_close(const struct bell *bell)
{
    let_go(bell->readable);
    let_go(bell->writable);
}

void bell_listen(struct bell *bell, struct poll_set *wait)
{
    unsigned char rings[FULL_PIPE];
    ssize_t count = 0;
    while ((count = read(bell->readable, rings, sizeof rings)) == FULL_PIPE)
        bell->heard = UINT_MAX;
    for (ssize_t i = 0; i < count; i++)
        bell->heard |= 1U << rings[i] % (CHAR_BIT * sizeof bell->heard);
    poll_set_add(wait, bell->readable, POLLIN);
}

bool bell_take(struct bell *bell, enum topic topic)
{
    bool heard = bell->heard >> topic & 1;
    bell->heard &= ~(1U << topic);
    return heard;
}

bool bell_is_alive(const struct path *path)
{
    int bell = reach(path);
    let_go(bell);
    return bell >= 0 || (errno != ENXIO && errno != ENOENT);
}

/* A bell that is full will be heard anyway, and one whose visit has ended need not be. */
static void ring(int bell, enum topic topic)
{
    static atomic_bool is_safe;
    if (!atomic_load(&is_safe))
        atomic_store(&is_safe, signal(SIGPIPE, SIG_IGN) != SIG_ERR);
    ssize_t ignored = write(bell, &(unsigned char){(unsigned char)topic}, 1);
    (void)ignored;
}

void bell_ring(const struct path *path, enum topic topic)
{
    int bell = reach(path);
    if (bell >= 0)
        ring(bell, topic);
    let_go(bell);
}

static struct path path_of_member(const struct path *folder, struct token token)
{
    struct path path = *folder;
    path_extend(&path, "/%s", token.text);
    return path;
}

bool circle_join(const struct path *folder, const struct host *host, struct token token)
{
    struct path path = path_of_member(folder, token);
    return folder_make_above(&path) &&
           (link(visit_path(host, token, "bell").text, path.text) == 0 || errno == EEXIST);
}

/* A link that stays behind costs only some needless rings. */
void circle_leave(const struct path *folder, struct token token)
{
    (void)unlink(path_of_member(folder, token).text);
}

static void add_member(const struct path *path, void *context)
{
    struct circle *circle = context;
    struct member member = {.bell = reach(path)};
    if (member.bell < 0) {
        if (errno == ENXIO)
            (void)unlink(path->text);
        return;
    }
    struct member *members =
        array_reserve(circle->members, &circle->capacity, (size_t)circle->count + 1, sizeof member);
    if (!members || circle->count >= MOST_HELD) {
        let_go(member.bell);
        member.bell = -1;
    }
    text_format(member.token.text, sizeof member.token.text, "%s", path_name(path));
    if (members) {
        circle->members = members;
        members[circle->count++] = member;
    }
}

void circle_read(struct circle *circle, const struct path *folder)
{
    circle_free(circle);
    folder_each(folder, add_member, circle);
}

void circle_of_one(struct circle *circle, const struct path *bell)
{
    circle_free(circle);
    add_member(bell, circle);
}

void circle_free(struct circle *circle)
{
    for (int i = 0; i < circle->count; i++)
        let_go(circle->members[i].bell);
    free(circle->members);
    *circle = (struct circle){0};
}

bool circle_holds(const struct circle *circle, struct token token)
{
    int index = circle->count - 1;
    while (index >= 0 && !token_equal(circle->members[index].token, token))
        index--;
    return index >= 0;
}

void circle_ring(const struct circle *circle, const struct path *folder, enum topic topic)
{
    for (int i = 0; i < circle->count; i++) {
        if (circle->members[i].bell >= 0) {
            ring(circle->members[i].bell, topic);
        } else {
            struct path path = path_of_member(folder, circle->members[i].token);
            bell_ring(&path, topic);
        }
    }
}

void circle_announce(const struct path *folder, enum topic topic)
{
    struct circle circle = {0};
    circle_read(&circle, folder);
    circle_ring(&circle, folder, topic);
    circle_free(&circle);
}

/* Asking for no event leaves only the error of a pipe that has lost its reader. */
void circle_watch(const struct circle *circle, struct poll_set *wait)
{
    for (int i = 0; i < circle->count && i < MOST_HELD; i++)
        poll_set_add(wait, circle->members[i].bell, 0);
}

bool circle_has_loss(const struct circle *circle)
{
    if (circle->count == 0)
        return false;
    struct poll_set set = {NEVER};
    circle_watch(circle, &set);
    return poll(set.watched, (nfds_t)set.count, 0) > 0;
}
