#include "pty/server.h"

#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "pty/client.h"
#include "server/arguments.h"
#include "system/file.h"

#define PATIENCE_SECONDS 30.0

static struct path build_folder(void)
{
    struct path folder;
    if (!path_resolve(&folder, program_path()))
        pty_fail("cannot find %s", program_path());
    path_to_parent(&folder);
    return folder;
}

bool server_is_built(void)
{
    struct path program = build_folder();
    return path_extend(&program, "/" SERVER_PROGRAM) && access(program.text, X_OK) == 0;
}

struct path server_path(const struct server *server, const char *name)
{
    struct path path = server->home;
    path_extend(&path, "%s%s", name[0] == '/' ? "" : "/", name);
    return path;
}

static _Noreturn void become_server(const struct server *server, int log, const char *const *words)
{
    struct path program = server_path(server, "bin/");
    gid_t group = KEEPER_ID;
    if (path_extend(&program, "%s", words[0]) && dup2(log, STDOUT_FILENO) >= 0 &&
        dup2(log, STDERR_FILENO) >= 0 && setenv("HOME", server->home.text, 1) == 0 &&
        unsetenv("XDG_STATE_HOME") == 0 && chdir(server->home.text) == 0 &&
        (geteuid() != 0 || server->stays_root ||
         (setgroups(1, &group) == 0 && setgid(group) == 0 && setuid(KEEPER_ID) == 0)))
        execv(program.text, (char *const *)words);
    perror(program.text);
    _exit(127);
}

void server_run(struct server *server, const char *const *words)
{
    char script[512];
    text_format(
        script, sizeof script,
        "mkdir -p \"$1\"; cd \"$1\"; if [ %d -ne 0 ]; then ln -sfn \"$BUILD\" bin; exit; fi;"
        "[ -d bin ] || { mkdir bin; cp -R \"$BUILD\"/shadechase \"$BUILD\"/%s "
        "\"$BUILD\"/locale bin; }; chown -hR %d:%d .",
        (int)geteuid(), SERVER_PROGRAM, KEEPER_ID, KEEPER_ID);
    if (setenv("BUILD", build_folder().text, 1) != 0)
        pty_fail("out of memory");
    run_script(script, server->home.text);
    int log = open(server_path(server, "log").text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    server->process = log < 0 ? -1 : fork();
    if (server->process == 0)
        become_server(server, log, words);
    if (server->process < 0 || close(log) != 0)
        pty_fail("cannot start the server");
}

void server_start(struct server *server, const char *const *words)
{
    server_run(server, words);
    server_wait_for(server, "Ctrl-C");
    server->port = (int)strtol(strstr(server_log(server), "ssh -p ") + strlen("ssh -p "), NULL, 10);
}

const char *server_log(struct server *server)
{
    buffer_truncate(&server->log, 0);
    if (!file_read(server_path(server, "log").text, &server->log))
        pty_fail("cannot read the server's log");
    return buffer_text(&server->log);
}

static void pause_until(struct server *server, double end, const char *wanted)
{
    if (seconds_now() > end)
        pty_fail("never saw '%s'; the server's log:\n%.3000s", wanted, server_log(server));
    (void)poll(NULL, 0, 10);
}

void server_wait_for(struct server *server, const char *text)
{
    for (double end = seconds_now() + PATIENCE_SECONDS; !strstr(server_log(server), text);)
        pause_until(server, end, text);
}

int server_end(struct server *server, int signal_number)
{
    int status = 0;
    if (kill(server->process, signal_number) != 0)
        pty_fail("cannot signal the server");
    for (double end = seconds_now() + PATIENCE_SECONDS;
         waitpid(server->process, &status, WNOHANG) == 0;)
        pause_until(server, end, "its end");
    buffer_free(&server->log);
    return status;
}

int process_children(pid_t parent, pid_t *children, int most)
{
    char path[64];
    struct buffer list = {0};
    int count = 0;
    text_format(path, sizeof path, "/proc/%d/task/%d/children", (int)parent, (int)parent);
    if (!file_read(path, &list))
        pty_fail("cannot read %s", path);
    for (char *rest = list.bytes; rest && count < most && strlen(rest) > 1;)
        children[count++] = (pid_t)strtol(rest, &rest, 10);
    buffer_free(&list);
    return count;
}
