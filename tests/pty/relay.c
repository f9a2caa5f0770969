#include "pty/relay.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef HAVE_SHADOW_H
#include <shadow.h>
#endif

#include "base/geometry.h"
#include "support/pty_test.h"

enum { PACKET_BYTES = 256, QUEUE_PACKETS = 8192 };

/* One direction of the link. Like a real one with a bloated buffer, it takes in far more than it
 * can carry. */
struct packet_queue {
    int from, to;
    double wire_free;
    unsigned head, tail;
    struct packet {
        double due;
        ssize_t size;
        char bytes[PACKET_BYTES];
    } packets[QUEUE_PACKETS];
};

/* As with the accounts under which packages are often built. */
static bool login_is_barred(void)
{
    const struct passwd *user = getpwuid(geteuid());
    if (!user || user->pw_passwd[0] == '!' || text_ends_with(user->pw_shell, "/nologin") ||
        text_ends_with(user->pw_shell, "/false"))
        return true;
#ifdef HAVE_SHADOW_H
    const struct spwd *shadow = getspnam(user->pw_name);
    return shadow && shadow->sp_pwdp[0] == '!';
#else
    return false;
#endif
}

/* As sshd does for each session, unless the pty already has those owners. */
static bool can_give_pty_away(void)
{
    struct stat status;
    int master = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name = master >= 0 && grantpt(master) == 0 ? ptsname(master) : NULL;
    const struct group *group = getgrnam("tty");
    gid_t wanted = group ? group->gr_gid : getegid();
    bool can = name && stat(name, &status) == 0 &&
               ((status.st_uid == geteuid() && status.st_gid == wanted) ||
                chown(name, geteuid(), wanted) == 0 || errno == EROFS);
    return master >= 0 && close(master) == 0 && can;
}

__attribute__((constructor)) static void need_openssh(void)
{
    if (access(SSHD, X_OK) != 0 || access("/usr/bin/ssh", X_OK) != 0)
        test_skip_all("OpenSSH's server and client are not both installed");
    else if (geteuid() == 0 && access("/run/sshd", F_OK) != 0)
        test_skip_all("as root, sshd needs the folder /run/sshd");
    else if (login_is_barred())
        test_skip_all("sshd would not let this account log in");
    else if (!can_give_pty_away())
        test_skip_all("sshd would fail: it cannot chown a pty to this account and the group tty");
}

int listen_on_loopback(struct sockaddr_in *address)
{
    socklen_t size = sizeof *address;
    *address =
        (struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(listener >= 0 && bind(listener, (struct sockaddr *)address, size) == 0 &&
              listen(listener, 1) == 0 &&
              getsockname(listener, (struct sockaddr *)address, &size) == 0);
    return listener;
}

static bool take_in(struct packet_queue *queue, const struct relay *relay)
{
    struct packet *packet = &queue->packets[queue->tail++ % QUEUE_PACKETS];
    packet->size = read(queue->from, packet->bytes, sizeof packet->bytes);
    queue->wire_free =
        max_double(queue->wire_free, seconds_now()) + (double)packet->size / relay->rate;
    packet->due = queue->wire_free + relay->round_trip / 2;
    return packet->size > 0 && queue->tail - queue->head < QUEUE_PACKETS;
}

static bool pass_on(struct packet_queue *queue)
{
    for (; queue->head != queue->tail; queue->head++) {
        const struct packet *packet = &queue->packets[queue->head % QUEUE_PACKETS];
        if (packet->due > seconds_now())
            break;
        if (write(queue->to, packet->bytes, (size_t)packet->size) != packet->size)
            return false;
    }
    return true;
}

static _Noreturn void carry(const struct relay *relay, int client, int server)
{
    static struct packet_queue queues[2];
    queues[0].from = queues[1].to = client;
    queues[0].to = queues[1].from = server;
    bool open = true;
    for (int i = 0; i < 2; i++)
        open =
            open && setsockopt(queues[i].to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0;
    while (open) {
        struct pollfd watched[] = {{client, POLLIN, 0}, {server, POLLIN, 0}};
        open = poll(watched, 2, 2) >= 0;
        for (int i = 0; i < 2; i++)
            open =
                open && (!watched[i].revents || take_in(&queues[i], relay)) && pass_on(&queues[i]);
    }
    _exit(0);
}

/* Returns a connection to an sshd that serves it alone and ends with it, as under inetd. */
static int connect_to_sshd(const char *configuration)
{
    struct sockaddr_in address;
    int listener = listen_on_loopback(&address);
    if (fork() == 0) {
        int connection = accept(listener, NULL, NULL);
        if (connection >= 0 && dup2(connection, STDIN_FILENO) >= 0 &&
            dup2(connection, STDOUT_FILENO) >= 0)
            execl(SSHD, SSHD, "-i", "-E", test_path("sshd.log"), "-f", configuration, (char *)NULL);
        _exit(127);
    }
    int server = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(server >= 0 && connect(server, (struct sockaddr *)&address, sizeof address) == 0 &&
              close(listener) == 0);
    return server;
}

void relay_make_key(const char *name)
{
    struct pty maker = {0};
    if (access(test_path(name), F_OK) == 0)
        return;
    pty_start(&maker, (const char *const[]){"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f",
                                            test_path(name), NULL});
    ck_assert_int_eq(pty_wait_for_exit(&maker), 0);
    pty_free(&maker);
}

void relay_connect(const struct relay *relay, const char *client, const char *key,
                   const char *const *more)
{
    enum { MOST_WORDS = 24 };
    char port[32];
    text_format(port, sizeof port, "-oPort=%d", relay->port);
    const char *words[MOST_WORDS] = {client,
                                     "-F",
                                     "/dev/null",
                                     "-i",
                                     test_path(key),
                                     port,
                                     "-oBatchMode=yes",
                                     "-oIdentitiesOnly=yes",
                                     "-oIdentityAgent=none",
                                     "-oStrictHostKeyChecking=no",
                                     "-oUserKnownHostsFile=/dev/null",
                                     "-oLogLevel=ERROR"};
    for (int i = 0; i + 1 < MOST_WORDS && *more; i++)
        words[i] = words[i] ? words[i] : *more++;
    pty_start(&pty, words);
}

void relay_start(struct relay *relay, const char *configuration)
{
    char text[8192];
    relay_make_key("host-key");
    text_format(text, sizeof text, "HostKey \"%s\"\nUsePAM no\nStrictModes no\nPidFile none\n%s",
                test_path("host-key"), configuration);
    int server = connect_to_sshd(test_write_file("sshd_config", text));
    struct sockaddr_in address;
    int listener = listen_on_loopback(&address);
    relay->port = ntohs(address.sin_port);
    relay->child = fork();
    if (relay->child == 0)
        carry(relay, accept(listener, NULL, NULL), server);
    ck_assert(relay->child > 0 && close(listener) == 0 && close(server) == 0);
}

void relay_play(struct relay *relay, const char *level)
{
    char text[4096];
    char *program = realpath(program_path(), NULL);
    relay_make_key("key");
    text_format(text, sizeof text,
                "AuthorizedKeysFile \"%s\"\nPermitUserRC no\nForceCommand exec env LANG=C.UTF-8 "
                "HOME='%s' '%s' play '%s'\n",
                test_path("key.pub"), test_folder(), program, level);
    free(program);
    relay_start(relay, text);
    relay_connect(relay, "ssh", "key", (const char *const[]){"-t", "127.0.0.1", NULL});
}

void relay_stop(struct relay *relay)
{
    ck_assert(kill(relay->child, SIGKILL) == 0 && waitpid(relay->child, NULL, 0) > 0);
}
