#include "server/worker.h"

#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "console/report.h"
#include "server/child.h"
#include "server/keys.h"
#include "server/transfer.h"
#include "system/confinement.h"
#include "system/file.h"

/* A worker's descriptors beyond the standard three, which lead nowhere. */
enum { CLIENT_SOCKET = 3, CONTROL_SOCKET, WORKER_DESCRIPTORS };

/* The bound on the queues inside libssh that a client could fill, in bytes. */
enum { MAX_MEMORY = 32 << 20 };

/* How long a worker may be without a visit. The listener ends it sooner, unless that was killed. */
enum { ORPHAN_SECONDS = 120 };

/* What libssh's callbacks for requests return. */
enum { GRANTED = 0, REFUSED = -1 };

/* What the callback for other messages returns. By default libssh refuses. */
enum { ANSWERED = 0, ANSWER_BY_DEFAULT = 1 };

/* The state of one connection. Every callback gets it as its context. */
struct worker {
    const char *admitted; /* the text of the file of admitted keys; NULL if all are admitted */
    bool is_logged_in;
    bool has_asked; /* for a visit, which it can do once */
    struct visit_request request;
    struct transfer transfer;
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;
};

/* Copies the text if all of it fits, and returns whether it did. */
static bool copy_whole(char *copy, size_t size, const char *text)
{
    bool fits = strlen(text) < size;
    if (fits)
        memcpy(copy, text, strlen(text) + 1);
    return fits;
}

/* The user's name is only a suggestion, so one that is too long is left out. */
static void log_in(struct worker *worker, const char *user, const char *key)
{
    worker->is_logged_in = copy_whole(worker->request.key, sizeof worker->request.key, key);
    (void)copy_whole(worker->request.user, sizeof worker->request.user, user);
}

/* This is also called for a key that is merely offered, to ask whether it is worth signing with. */
static int on_key(ssh_session ssh, const char *user, ssh_key key, char signature, void *context)
{
    struct worker *worker = context;
    char text[KEY_TEXT_SIZE];
    (void)ssh;
    if (worker->is_logged_in || !key_write(key, text, sizeof text) ||
        (worker->admitted && key_list_count(worker->admitted, text) == 0))
        return SSH_AUTH_DENIED;
    if (signature == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    if (signature != SSH_PUBLICKEY_STATE_VALID)
        return SSH_AUTH_DENIED;
    log_in(worker, user, text);
    return SSH_AUTH_SUCCESS;
}

/*
 * A guest logs in by keyboard-interactive, and is asked nothing. Clients try that after their keys,
 * whereas the method "none" would make guests of them all.
 */
static int on_other_message(ssh_session ssh, ssh_message message, void *context)
{
    struct worker *worker = context;
    (void)ssh;
    if (worker->is_logged_in || worker->admitted || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return ANSWER_BY_DEFAULT;
    log_in(worker, ssh_message_auth_user(message), "");
    (void)ssh_message_auth_reply_success(message, 0); /* a failure ends the connection */
    return ANSWERED;
}

static unsigned short dimension(int cells)
{
    return cells < 0 || cells > USHRT_MAX ? USHRT_MAX : (unsigned short)cells;
}

static int on_resize(ssh_session ssh, ssh_channel channel, int columns, int rows, int width,
                     int height, void *context)
{
    struct worker *worker = context;
    struct winsize *size = &worker->request.size;
    (void)ssh, (void)channel, (void)width, (void)height;
    *size = (struct winsize){.ws_col = dimension(columns), .ws_row = dimension(rows)};
    if (!worker->transfer.has_visit)
        return GRANTED;
    return ioctl(worker->transfer.streams.main, TIOCSWINSZ, size) == 0 ? GRANTED : REFUSED;
}

static int on_terminal(ssh_session ssh, ssh_channel channel, const char *type, int columns,
                       int rows, int width, int height, void *context)
{
    struct worker *worker = context;
    struct visit_request *request = &worker->request;
    if (worker->has_asked)
        return REFUSED;
    request->has_terminal = true;
    /* A visit takes a missing type as it does an unknown one. */
    (void)copy_whole(request->terminal_type, sizeof request->terminal_type, type);
    return on_resize(ssh, channel, columns, rows, width, height, context);
}

static int on_variable(ssh_session ssh, ssh_channel channel, const char *name, const char *value,
                       void *context)
{
    struct worker *worker = context;
    (void)ssh, (void)channel;
    for (int i = 0; i < CLIENT_VARIABLES && !worker->has_asked; i++) {
        if (strcmp(name, client_variables[i]) == 0)
            return copy_whole(worker->request.values[i], VALUE_SIZE, value) ? GRANTED : REFUSED;
    }
    return REFUSED;
}

/* The visit alone decides what the command means. */
static int on_command(ssh_session ssh, ssh_channel channel, const char *command, void *context)
{
    struct worker *worker = context;
    struct transfer *transfer = &worker->transfer;
    (void)ssh, (void)channel;
    if (worker->has_asked || !copy_whole(worker->request.command, COMMAND_SIZE, command))
        return REFUSED;
    worker->has_asked = true;
    transfer->has_visit = control_ask(CONTROL_SOCKET, &worker->request, &transfer->streams);
    if (!transfer->has_visit)
        return REFUSED;
    alarm(0);
    return GRANTED;
}

/* A client that names no command asks for a shell, and gets the menu. */
static int on_shell(ssh_session ssh, ssh_channel channel, void *context)
{
    return on_command(ssh, channel, "", context);
}

/* Returns how many bytes it has taken. A client has no standard error to send. */
static int on_input(ssh_session ssh, ssh_channel channel, void *bytes, uint32_t length,
                    int is_errors, void *context)
{
    struct worker *worker = context;
    (void)ssh, (void)channel;
    return (int)(is_errors ? length : transfer_offer_input(&worker->transfer, bytes, length));
}

static void on_end_of_input(ssh_session ssh, ssh_channel channel, void *context)
{
    (void)ssh, (void)channel;
    ((struct worker *)context)->transfer.must_end_input = true;
}

static void on_close(ssh_session ssh, ssh_channel channel, void *context)
{
    (void)ssh, (void)channel;
    ((struct worker *)context)->transfer.client_has_closed = true;
}

static ssh_channel on_channel(ssh_session ssh, void *context)
{
    struct worker *worker = context;
    if (!worker->is_logged_in || worker->transfer.channel)
        return NULL;
    worker->channel_callbacks =
        (struct ssh_channel_callbacks_struct){.size = sizeof worker->channel_callbacks,
                                              .userdata = worker,
                                              .channel_pty_request_function = on_terminal,
                                              .channel_pty_window_change_function = on_resize,
                                              .channel_env_request_function = on_variable,
                                              .channel_exec_request_function = on_command,
                                              .channel_shell_request_function = on_shell,
                                              .channel_data_function = on_input,
                                              .channel_eof_function = on_end_of_input,
                                              .channel_close_function = on_close};
    ssh_channel channel = worker->transfer.channel = ssh_channel_new(ssh);
    return channel && ssh_set_channel_callbacks(channel, &worker->channel_callbacks) == SSH_OK
               ? channel
               : NULL;
}

/* Sets libssh up on the client's socket, without reading from it. Returns false on failure. */
static bool prepare(struct worker *worker, ssh_bind keys)
{
    ssh_session ssh = worker->transfer.ssh = ssh_new();
    worker->transfer.event = ssh_event_new();
    worker->server_callbacks =
        (struct ssh_server_callbacks_struct){.size = sizeof worker->server_callbacks,
                                             .userdata = worker,
                                             .auth_pubkey_function = on_key,
                                             .channel_open_request_session_function = on_channel};
    /* Frames gain by compression and keys do not, so nothing that a client sends is unpacked. */
    if (!ssh || !worker->transfer.event || ssh_bind_accept_fd(keys, ssh, CLIENT_SOCKET) != SSH_OK ||
        ssh_options_set(ssh, SSH_OPTIONS_COMPRESSION_C_S, "none") != SSH_OK ||
        ssh_options_set(ssh, SSH_OPTIONS_COMPRESSION_S_C, "none,zlib@openssh.com") != SSH_OK)
        return false;
    ssh_set_auth_methods(ssh, SSH_AUTH_METHOD_PUBLICKEY |
                                  (worker->admitted ? 0 : SSH_AUTH_METHOD_INTERACTIVE));
    ssh_set_message_callback(ssh, on_other_message, worker);
    return ssh_set_server_callbacks(ssh, &worker->server_callbacks) == SSH_OK;
}

static bool set_limit(int resource, rlim_t most)
{
    struct rlimit limit;
    if (getrlimit(resource, &limit) != 0)
        return false;
    most = most < limit.rlim_cur ? most : limit.rlim_cur;
    return setrlimit(resource, &(struct rlimit){most, most}) == 0;
}

/* A core would hold the server's key. A sanitizer needs far more memory than the program does. */
static bool confine(void)
{
#ifndef SANITIZED
    if (!set_limit(RLIMIT_DATA, MAX_MEMORY))
        return false;
#endif
    struct confinement confinement = confinement_prepare(SIGNALS_REFUSED);
    return confinement_enter(&confinement) && set_limit(RLIMIT_NPROC, 0) &&
           set_limit(RLIMIT_CORE, 0);
}

/* Returns the exit status. Nothing is freed, since the process ends with the connection. */
static int serve_client(ssh_bind keys, const char *admitted_keys)
{
    static struct worker worker = {.transfer.streams = {-1, -1}};
    struct transfer *transfer = &worker.transfer;
    struct buffer admitted = {0};
    if (admitted_keys[0] && !key_list_read(admitted_keys, &admitted))
        return WORKER_NO_KEY_LIST;
    worker.admitted = admitted_keys[0] ? buffer_text(&admitted) : NULL;
    /* A SIGTERM to all of the server's processes must leave this one to pass the goodbye on. */
    if (signal(SIGTERM, SIG_IGN) == SIG_ERR || !prepare(&worker, keys) || !confine())
        return EXIT_ERROR;
    alarm(ORPHAN_SECONDS);
    if (ssh_handle_key_exchange(transfer->ssh) != SSH_OK)
        return EXIT_SUCCESS;
    ssh_set_blocking(transfer->ssh, 0);
    if (ssh_event_add_session(transfer->event, transfer->ssh) != SSH_OK)
        return EXIT_ERROR;
    if (transfer_run(transfer)) {
        alarm(ORPHAN_SECONDS);
        transfer_finish(transfer, control_wait_for_status(CONTROL_SOCKET));
    }
    return worker.admitted && !worker.is_logged_in ? WORKER_NOT_ADMITTED : EXIT_SUCCESS;
}

pid_t worker_start(ssh_bind keys, const char *admitted_keys, int client, int control)
{
    const int descriptors[WORKER_DESCRIPTORS] = {
        -1, -1, -1, [CLIENT_SOCKET] = client, [CONTROL_SOCKET] = control};
    pid_t child = child_start(descriptors, WORKER_DESCRIPTORS);
    if (child == 0)
        _exit(serve_client(keys, admitted_keys));
    return child;
}
