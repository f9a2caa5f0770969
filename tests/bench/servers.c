#include "bench/servers.h"

#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/games.h"
#include "bench/crowd.h"
#include "host/accounts/identity.h"
#include "pty/client.h"
#include "pty/sshd.h"
#include "system/file.h"

#define ROOM_FOR_ALL "--connections=1000"

const char *const server_names[SERVER_KINDS] = {[SERVE] = "serve", [OPENSSH] = "OpenSSH"};

bool servers_can_run(void)
{
    bool can = server_is_built() && geteuid() == 0 && access(SSHD, X_OK) == 0 &&
               access("/run/sshd", F_OK) == 0;
    if (!can)
        say("serve is not compared with OpenSSH: that takes libssh, sshd, /run/sshd and root\n\n");
    return can;
}

static struct path key_of(const struct server *server, int number)
{
    struct path key = server->home;
    path_extend(&key, "/key%d", number);
    return key;
}

struct host servers_player(const struct server *server, int number)
{
    struct host host = {&library, server_path(server, DEFAULT_ARCADE)};
    struct path key = key_of(server, number);
    struct buffer line = {0};
    struct identity identity;
    buffer_add_text(&line, "publickey ");
    if (!path_extend(&key, ".pub") || !file_read(key.text, &line) ||
        !identity_read(buffer_text(&line), &identity))
        pty_fail("cannot read %s", key.text);
    buffer_free(&line);
    text_format(host.id, sizeof host.id, "%s", identity.id);
    text_format(host.name, sizeof host.name, "Player %d", number);
    return host;
}

struct server servers_prepare(int players)
{
    struct server server = {{"/tmp/shadechase-XXXXXX"}};
    if (!mkdtemp(server.home.text))
        pty_fail("cannot make %s", server.home.text);
    for (int i = 0; i < players; i++) {
        client_make_key(key_of(&server, i).text);
        struct host host = servers_player(&server, i);
        put_file(host_home(&host, host.id), "/name", host.name);
    }
    return server;
}

static int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    if (probe < 0 || bind(probe, (struct sockaddr *)&address, size) != 0 ||
        getsockname(probe, (struct sockaddr *)&address, &size) != 0 || close(probe) != 0)
        pty_fail("cannot find a free port");
    return ntohs(address.sin_port);
}

/* It is spared PAM and a command for looking up keys, which the installed example would cost it. */
static void start_sshd(struct server *server)
{
    struct buffer text = {0};
    struct path program;
    const char *home = server->home.text;
    server->port = free_port();
    client_make_key(server_path(server, "host-key").text);
    run_script("cd \"$1\"; cat key*.pub >admitted; : >log", home);
    if (!path_resolve(&program, program_path()))
        pty_fail("cannot find the program");
    buffer_format(
        &text,
        "ListenAddress 127.0.0.1:%d\nHostKey %s/host-key\nAuthorizedKeysFile %s/admitted\n"
        "UsePAM no\nStrictModes no\nPidFile none\nPermitUserRC no\nExposeAuthInfo yes\n"
        "AuthenticationMethods publickey\nAcceptEnv LANG\nSetEnv HOME=%s\n"
        "ForceCommand exec '%s' host " ROOM_FOR_ALL " %s" DEFAULT_ARCADE "\n",
        server->port, home, home, home, program.text, home);
    put_file(server->home, "/sshd_config", buffer_text(&text));
    buffer_free(&text);
    server->process = fork();
    if (server->process == 0) {
        execl(SSHD, SSHD, "-D", "-E", server_path(server, "log").text, "-f",
              server_path(server, "sshd_config").text, (char *)NULL);
        _exit(127);
    }
    if (server->process < 0)
        pty_fail("cannot start sshd");
    server_wait_for(server, "Server listening");
}

void servers_start(struct server *server, enum server_kind kind)
{
    if (kind == OPENSSH)
        start_sshd(server);
    else
        server_start(server, WORDS("shadechase", "serve", "--port=0", ROOM_FOR_ALL));
}

/* Both servers get the same key exchange, since the one that OpenSSH prefers is much slower. */
void servers_connect(const struct server *server, struct pty *pty, int number, const char *command)
{
    client_start(
        pty, "ssh", server->port, key_of(server, number).text,
        WORDS("-t", "-oKexAlgorithms=curve25519-sha256", "-oSendEnv=LANG", "127.0.0.1", command));
    pty_wait_for(pty, " ? ");
}

void servers_stop(struct server *server)
{
    for (pid_t child; process_children(server->process, &child, 1) > 0;)
        (void)poll(NULL, 0, 10);
    server_end(server, SIGTERM);
    run_script("rm -r \"$1\"", server->home.text);
}
