#include "server/listener.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/clock.h"
#include "base/wake_pipe.h"
#include "server/child.h"
#include "server/visit.h"
#include "server/worker.h"
#include "system/wall_clock.h"

/*
 * How many connections there may be beyond the arcade's seats: from one address, which may have no
 * more than that without a visit, and in all. A class of 40 can log in at the same moment. Who gets
 * a seat is for the visits to decide (host/accounts/seats.h).
 */
enum { SPARE_FOR_AN_ADDRESS = 64, SPARE_IN_ALL = 256 };

/*
 * In milliseconds: how long a worker or a visit may outlast the other, as on a slow link; how long
 * both may last once the listener is stopping; and how long it accepts nothing after a failure to.
 */
enum { FINISH_TIME = 60000, STOP_TIME = 10000, ACCEPT_PAUSE = 100 };

/* The most descriptors that the listener has besides those of its connections. */
enum { OWN_DESCRIPTORS = 32 };

/* The places in `watched`. Each connection has one, in their order, from FIRST_CONTROL on. */
enum { SIGNALS, LOG, PORT, FIRST_CONTROL };

/* One client. It is forgotten when both of its processes have ended. */
struct client_connection {
    struct address address;
    pid_t worker, visit; /* each is 0 unless it runs */
    int control;         /* the socket to the worker (server/control.h), or -1 */
    bool may_ask;        /* for a visit: the worker runs, and has not asked yet */
    /*
     * A copy of the visit's input, or -1. It is closed only after the visit has been sent SIGHUP,
     * so that a command never takes a broken link for the end of its input.
     */
    int input;
    milliseconds deadline; /* when its processes are killed */
};

/* The state of the listener. */
struct listener {
    struct listener_setup *setup;
    struct client_connection *connections;
    struct pollfd *watched;
    int count;                /* of the connections */
    int log[2];               /* the pipe on which visits log; neither end blocks */
    milliseconds accept_from; /* the time before which the port is left alone */
    milliseconds stop_by;     /* NEVER until it is stopping */
};

static struct wake_pipe signal_pipe;
static volatile sig_atomic_t must_stop;

static void on_signal(int number)
{
    int reason = errno;
    if (number != SIGCHLD)
        must_stop = true;
    wake_pipe_signal(&signal_pipe); // NOLINT(bugprone-signal-handler,cert-sig30-c): only writes
    errno = reason;
}

bool listener_catch_signals(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    struct sigaction hang_up;
    /* SIGHUP stays ignored under nohup. The children inherit that SIGPIPE is ignored. */
    return wake_pipe_open(&signal_pipe) && sigemptyset(&action.sa_mask) == 0 &&
           sigaction(SIGCHLD, &action, NULL) == 0 && sigaction(SIGINT, &action, NULL) == 0 &&
           sigaction(SIGTERM, &action, NULL) == 0 && sigaction(SIGHUP, NULL, &hang_up) == 0 &&
           (hang_up.sa_handler == SIG_IGN || sigaction(SIGHUP, &action, NULL) == 0) &&
           signal(SIGPIPE, SIG_IGN) != SIG_ERR;
}

/* Writes a line of the log, with the time and without control codes. */
static void log_line(const char *text)
{
    char stamp[32] = "";
    time_t now = wall_clock_now();
    struct tm parts;
    struct buffer line = {0};
    if (localtime_r(&now, &parts))
        (void)strftime(stamp, sizeof stamp, "%F %T", &parts);
    buffer_add_printable(&line, text);
    /* The arcade stays open even if its log cannot be written. */
    (void)fprintf(stderr, "%s %s\n", stamp, buffer_text(&line));
    buffer_free(&line);
}

/* Logs what has become of a connection. `reason` may be NULL. */
static void log_connection(struct address address, const char *event, const char *reason)
{
    char text[256];
    text_format(text, sizeof text, "%s: %s%s%s", address_text(address).text, event,
                reason ? ": " : "", reason ? reason : "");
    log_line(text);
}

/* Visits write whole lines at once, and one read empties a pipe of the usual size. */
static void pass_on_log(const struct listener *listener)
{
    static char block[(1 << 16) + 1];
    ssize_t count = read(listener->log[0], block, sizeof block - 1);
    char *rest = NULL;
    block[count > 0 ? count : 0] = '\0';
    for (char *line = strtok_r(block, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        log_line(line);
}

/* Returns why there is no room for a connection from `address`, or NULL if there is. */
static const char *why_no_room(const struct listener *listener, struct address address)
{
    struct address site = address_widen_ipv6(address, IPV6_SITE_BITS);
    int from_site = 0;
    int without_visit = 0;
    for (int i = 0; i < listener->count; i++) {
        if (address_is_in(listener->connections[i].address, site)) {
            from_site++;
            without_visit += !listener->connections[i].visit;
        }
    }
    if (without_visit >= SPARE_FOR_AN_ADDRESS ||
        from_site >= listener->setup->seats + SPARE_FOR_AN_ADDRESS)
        return "too many connections from this address";
    return listener->count >= listener->setup->seats + SPARE_IN_ALL ? "too many connections" : NULL;
}

/* Returns false, with errno set, on failure. */
static bool add_connection(struct listener *listener, int client, struct address address)
{
    const struct listener_setup *setup = listener->setup;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    pid_t worker = worker_start(setup->keys, setup->admitted_keys, client, ends[1]);
    descriptor_close(&ends[1]);
    if (worker < 0) {
        descriptor_close(&ends[0]);
        return false;
    }
    listener->connections[listener->count++] =
        (struct client_connection){.address = address,
                                   .worker = worker,
                                   .control = ends[0],
                                   .may_ask = true,
                                   .input = -1,
                                   .deadline = clock_now() + setup->login_time};
    return true;
}

static void accept_connection(struct listener *listener)
{
    struct address address;
    int client = port_accept(&listener->setup->port, &address);
    if (client < 0) {
        /* While descriptors or memory are lacking, the port would end every sleep at once. */
        if (errno != EAGAIN && errno != ECONNABORTED)
            listener->accept_from = clock_now() + ACCEPT_PAUSE;
        return;
    }
    const char *refusal = why_no_room(listener, address);
    if (!refusal && !add_connection(listener, client, address))
        refusal = strerror(errno);
    if (refusal)
        log_connection(address, "refused", refusal);
    descriptor_close(&client);
}

/* A worker that gets no visit learns of it from the closed socket, and tells its client. */
static void answer_request(const struct listener *listener, struct client_connection *connection)
{
    struct visit_request request;
    struct visit_streams streams;
    connection->may_ask = false;
    if (!control_read_request(connection->control, &request)) {
        descriptor_close(&connection->control);
        return;
    }
    pid_t visit = visit_start(listener->setup->visit_command, &request, connection->address,
                              listener->log[1], &streams);
    if (visit > 0 && control_answer(connection->control, streams)) {
        connection->deadline = NEVER;
    } else {
        log_connection(connection->address, "cannot start a visit", strerror(errno));
        descriptor_close(&connection->control);
    }
    connection->visit = visit > 0 ? visit : 0;
    connection->input = streams.main;
    descriptor_close(&streams.errors);
}

/* A child's id cannot pass to another process before it is waited for, so this cannot go astray. */
static void signal_child(pid_t child, int number)
{
    if (child > 0)
        (void)kill(child, number);
}

static void end_worker(struct client_connection *connection, int status)
{
    int code = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_SUCCESS;
    if (code == WORKER_NOT_ADMITTED)
        log_connection(connection->address, "refused", "no admitted key");
    else if (code == WORKER_NO_KEY_LIST)
        log_connection(connection->address, "refused", "cannot read the admitted keys");
    else if (code != EXIT_SUCCESS || (WIFSIGNALED(status) && WTERMSIG(status) != SIGKILL))
        log_connection(connection->address, "the worker has failed", NULL);
    connection->worker = 0;
    connection->may_ask = false;
    signal_child(connection->visit, SIGHUP);
}

/* As in a shell, the status of a visit that a signal has ended is 128 and the signal's number. */
static void end_visit(struct client_connection *connection, int status)
{
    connection->visit = 0;
    /* This fails only if the worker has gone, and with it anyone to tell. */
    (void)control_send_status(connection->control,
                              WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
}

static void note_ended_child(struct listener *listener, pid_t child, int status)
{
    struct client_connection *connection = listener->connections;
    struct client_connection *end = connection + listener->count;
    while (connection < end && connection->worker != child && connection->visit != child)
        connection++;
    if (connection == end)
        return;
    (connection->worker == child ? end_worker : end_visit)(connection, status);
    descriptor_close(&connection->control);
    descriptor_close(&connection->input);
    connection->deadline = earlier(listener->stop_by, clock_now() + FINISH_TIME);
    if (!connection->worker && !connection->visit)
        *connection = listener->connections[--listener->count];
}

static void kill_overdue(struct listener *listener)
{
    milliseconds now = clock_now();
    for (int i = 0; i < listener->count; i++) {
        struct client_connection *connection = &listener->connections[i];
        if (connection->deadline > now)
            continue;
        if (connection->may_ask)
            log_connection(connection->address, "dropped", "asked for no visit in time");
        signal_child(connection->worker, SIGKILL);
        signal_child(connection->visit, SIGKILL);
        connection->may_ask = false;
        connection->deadline = NEVER;
    }
}

static void begin_to_stop(struct listener *listener)
{
    listener->stop_by = clock_now() + STOP_TIME;
    descriptor_close(&listener->setup->port.socket);
    for (int i = 0; i < listener->count; i++) {
        struct client_connection *connection = &listener->connections[i];
        signal_child(connection->visit, SIGTERM);
        connection->deadline = connection->may_ask ? 0 : listener->stop_by;
        connection->may_ask = false;
    }
}

/* Sleeps until something happens or is due. Returns false, with errno set, on failure. */
static bool wait_for_events(struct listener *listener)
{
    struct pollfd *watched = listener->watched;
    milliseconds now = clock_now();
    bool accepts = now >= listener->accept_from;
    milliseconds due = accepts ? NEVER : listener->accept_from;
    watched[SIGNALS] = (struct pollfd){signal_pipe.readable, POLLIN};
    watched[LOG] = (struct pollfd){listener->log[0], POLLIN};
    watched[PORT] = (struct pollfd){accepts ? listener->setup->port.socket : -1, POLLIN};
    for (int i = 0; i < listener->count; i++) {
        const struct client_connection *connection = &listener->connections[i];
        watched[FIRST_CONTROL + i] =
            (struct pollfd){connection->may_ask ? connection->control : -1, POLLIN};
        due = earlier(due, connection->deadline);
    }
    nfds_t count = FIRST_CONTROL + (nfds_t)listener->count;
    int timeout = due < now ? 0 : (int)min_duration(due - now, FINISH_TIME);
    return poll(watched, count, due == NEVER ? -1 : timeout) >= 0 || errno == EINTR;
}

/* Requests come first, since `watched` matches the connections only until one is forgotten. */
static void handle_events(struct listener *listener)
{
    int status = 0;
    for (int i = 0; i < listener->count; i++) {
        if (listener->watched[FIRST_CONTROL + i].revents)
            answer_request(listener, &listener->connections[i]);
    }
    if (listener->watched[PORT].revents)
        accept_connection(listener);
    wake_pipe_drain(&signal_pipe);
    for (pid_t child; (child = waitpid(-1, &status, WNOHANG)) > 0;)
        note_ended_child(listener, child, status);
    pass_on_log(listener);
    if (must_stop && listener->stop_by == NEVER)
        begin_to_stop(listener);
    kill_overdue(listener);
}

/* Each connection takes two descriptors. If this fails, some connections are refused sooner. */
static void raise_descriptor_limit(size_t connections)
{
    rlim_t wanted = 2 * connections + OWN_DESCRIPTORS;
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= wanted)
        return;
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    (void)setrlimit(RLIMIT_NOFILE, &limit);
}

bool listener_run(struct listener_setup *setup)
{
    size_t most = (size_t)setup->seats + SPARE_IN_ALL;
    struct listener listener = {.setup = setup,
                                .connections = calloc(most, sizeof *listener.connections),
                                .watched = calloc(FIRST_CONTROL + most, sizeof *listener.watched),
                                .log = {-1, -1},
                                .stop_by = NEVER};
    bool good = listener.connections && listener.watched && pipe(listener.log) == 0 &&
                fcntl(listener.log[0], F_SETFL, O_NONBLOCK) == 0 &&
                fcntl(listener.log[1], F_SETFL, O_NONBLOCK) == 0;
    raise_descriptor_limit(most);
    while (good && (listener.stop_by == NEVER || listener.count > 0)) {
        good = wait_for_events(&listener);
        if (good)
            handle_events(&listener);
    }
    descriptor_close(&listener.log[0]);
    descriptor_close(&listener.log[1]);
    free(listener.connections);
    free(listener.watched);
    return good;
}
