#include "server/visit.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "console/report.h"
#include "host/host.h"
#include "server/child.h"
#include "system/file.h"

/* The descriptors that a visit has beyond the standard three, and their count with those. */
#define LOGIN_DESCRIPTOR_TEXT "3"
#define LOG_DESCRIPTOR_TEXT "4"
enum { VISIT_DESCRIPTORS = 5 };

/* How many variables a visit gets besides client_variables. */
enum { OTHER_VARIABLES = 8 };

/* An environment that is being built, for execve. */
struct environment {
    char *entries[CLIENT_VARIABLES + OTHER_VARIABLES + 1];
    int count;
    bool failed;
};

/* Adds nothing for a value that is NULL or empty. */
static void add_variable(struct environment *environment, const char *name, const char *value)
{
    struct buffer entry = {0};
    if (!value || !value[0])
        return;
    buffer_format(&entry, "%s=%s", name, value);
    environment->entries[environment->count++] = entry.bytes;
    environment->failed |= entry.failed;
}

/* The keeper's own variables may hold secrets, so only those that the program needs are kept. */
static _Noreturn void become_visit(char *const *command, const struct visit_request *request,
                                   struct address address)
{
    struct environment environment = {0};
    add_variable(&environment, "LD_LIBRARY_PATH", getenv("LD_LIBRARY_PATH"));
    add_variable(&environment, "TZ", getenv("TZ"));
    add_variable(&environment, "SSH_CONNECTION", address_text(address).text);
    add_variable(&environment, "SSH_ORIGINAL_COMMAND", request->command);
    add_variable(&environment, "SSH_USER_AUTH", "/dev/fd/" LOGIN_DESCRIPTOR_TEXT);
    add_variable(&environment, "TERM", request->terminal_type);
    add_variable(&environment, HOST_LOG_VARIABLE, LOG_DESCRIPTOR_TEXT);
    add_variable(&environment, HOST_USER_VARIABLE, request->user);
    for (int i = 0; i < CLIENT_VARIABLES; i++)
        add_variable(&environment, client_variables[i], request->values[i]);
#ifdef PR_SET_PDEATHSIG
    /* If the listener is killed, the visit still saves and says so. Failing that, it goes on. */
    (void)prctl(PR_SET_PDEATHSIG, (long)SIGTERM);
#endif
    if (!environment.failed && (!request->has_terminal || ioctl(STDIN_FILENO, TIOCSCTTY, 0) == 0))
        execve(command[0], command, environment.entries);
    _exit(report("%s: %s", command[0], strerror(errno)));
}

/* Returns a pipe from which to read what sshd's ExposeAuthInfo would write, or -1. */
static int open_login(const char *key)
{
    char line[KEY_TEXT_SIZE + 16];
    int ends[2];
    if (pipe(ends) != 0)
        return -1;
    text_format(line, sizeof line, key[0] ? "publickey %s\n" : "keyboard-interactive%s\n", key);
    if (!file_close_after(ends[1], file_write_whole(ends[1], line, strlen(line))))
        descriptor_close(&ends[0]);
    return ends[0];
}

/* Sets the server's end and the visit's, which the caller closes even on failure. */
static bool open_pty(const struct winsize *size, int *ours, int *theirs)
{
    *ours = posix_openpt(O_RDWR | O_NOCTTY);
    const char *name =
        *ours >= 0 && grantpt(*ours) == 0 && unlockpt(*ours) == 0 ? ptsname(*ours) : NULL;
    *theirs = name ? open(name, O_RDWR | O_NOCTTY) : -1;
    return *theirs >= 0 && ioctl(*ours, TIOCSWINSZ, size) == 0 &&
           fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
}

/* Sets the server's end and the visit's, which the caller closes even on failure. */
static bool open_sockets(int *ours, int *theirs)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    *ours = ends[0];
    *theirs = ends[1];
    return fcntl(*ours, F_SETFL, O_NONBLOCK) == 0;
}

pid_t visit_start(char *const *command, const struct visit_request *request, struct address address,
                  int log, struct visit_streams *streams)
{
    struct visit_streams theirs = *streams = (struct visit_streams){-1, -1};
    int login = open_login(request->key);
    bool opened = login >= 0 &&
                  (request->has_terminal ? open_pty(&request->size, &streams->main, &theirs.main)
                                         : open_sockets(&streams->main, &theirs.main) &&
                                               open_sockets(&streams->errors, &theirs.errors));
    const int descriptors[VISIT_DESCRIPTORS] = {
        theirs.main, theirs.main, request->has_terminal ? theirs.main : theirs.errors, login, log};
    pid_t visit = opened ? child_start(descriptors, VISIT_DESCRIPTORS) : -1;
    if (visit == 0)
        become_visit(command, request, address);
    descriptor_close(&login);
    descriptor_close(&theirs.main);
    descriptor_close(&theirs.errors);
    if (visit < 0) {
        descriptor_close(&streams->main);
        descriptor_close(&streams->errors);
    }
    return visit;
}
