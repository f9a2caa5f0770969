#include "server/transfer.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "server/child.h"

/* libssh lets a client send about 2 MB ahead. Only one that ignores that reaches this limit. */
enum { MAX_HELD_INPUT = 4 << 20 };

/* How many milliseconds a client that has closed its channel is given to disconnect by itself. */
enum { DISCONNECT_TIME = 1000 };

/* The descriptors that are polled. */
enum { CLIENT, MAIN, ERRORS, WATCHED };

/* What is left with libssh keeps it from granting the client more room. */
size_t transfer_offer_input(struct transfer *transfer, const char *bytes, size_t length)
{
    size_t taken = transfer->input.length == 0 ? length : 0;
    transfer->input.failed |= length > MAX_HELD_INPUT;
    buffer_add(&transfer->input, bytes, taken);
    transfer->input_held = length - taken;
    return taken;
}

static bool has_unsent_packets(const struct transfer *transfer)
{
    return ssh_get_status(transfer->ssh) & SSH_WRITE_PENDING;
}

static bool is_connected(const struct transfer *transfer)
{
    return ssh_is_connected(transfer->ssh) && !transfer->input.failed &&
           !(ssh_get_status(transfer->ssh) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

/* A client that does not read its answers is not read from, or they would pile up. */
static struct pollfd watch_client(const struct transfer *transfer)
{
    return (struct pollfd){ssh_get_fd(transfer->ssh),
                           has_unsent_packets(transfer) ? POLLOUT : POLLIN};
}

/* A descriptor that is not wanted is left out altogether, or its hang-up would end every sleep. */
static struct pollfd watch_stream(int descriptor, bool reads, bool writes)
{
    return (struct pollfd){reads || writes ? descriptor : -1,
                           (short)((reads ? POLLIN : 0) | (writes ? POLLOUT : 0))};
}

/* Sleeps, and lets libssh act on its socket. Returns false after `timeout`, or on failure. */
static bool wait_for(struct transfer *transfer, struct pollfd *watched, nfds_t count, int timeout)
{
    int ready = poll(watched, count, timeout);
    if (ready <= 0)
        return ready < 0 && errno == EINTR;
    return !watched[CLIENT].revents || ssh_event_dopoll(transfer->event, 0) != SSH_ERROR;
}

/* Any reading makes libssh grant more room, so all that it holds is taken at once. */
static void take_held_input(struct transfer *transfer)
{
    char block[TRANSFER_BLOCK_SIZE];
    while (transfer->input_held > 0 && !transfer->input.failed) {
        size_t wanted = transfer->input_held < sizeof block ? transfer->input_held : sizeof block;
        int count = ssh_channel_read_nonblocking(transfer->channel, block, (uint32_t)wanted, 0);
        transfer->input.failed |= count != (int)wanted;
        buffer_add(&transfer->input, block, wanted);
        transfer->input_held -= wanted;
    }
}

/* Input that the visit can no longer take is dropped. */
static void deliver_input(struct transfer *transfer, bool has_hung_up)
{
    struct buffer *input = &transfer->input;
    size_t rest = input->length - transfer->input_delivered;
    if (rest > 0) {
        ssize_t count =
            write(transfer->streams.main, input->bytes + transfer->input_delivered, rest);
        if (count < 0)
            count = errno == EAGAIN && !has_hung_up ? 0 : (ssize_t)rest;
        transfer->input_delivered += (size_t)count;
    }
    if (transfer->input_delivered == input->length) {
        transfer->input_delivered = 0;
        buffer_truncate(input, 0);
        take_held_input(transfer);
    }
    if (input->length == 0 && !input->failed && transfer->must_end_input) {
        /* This fails on a pty, which has no end of input, and after the visit has gone. */
        (void)shutdown(transfer->streams.main, SHUT_WR);
        transfer->must_end_input = false;
    }
}

/* A pty shows its end as the error EIO. */
static void read_output(struct transfer *transfer, int *descriptor)
{
    ssize_t count = read(*descriptor, transfer->output, sizeof transfer->output);
    if (count > 0) {
        transfer->output_length = (size_t)count;
        transfer->output_sent = 0;
        transfer->output_is_errors = descriptor == &transfer->streams.errors;
    } else if (count == 0 || errno != EAGAIN) {
        descriptor_close(descriptor);
    }
}

/* libssh takes nothing while keys are being exchanged again. Returns false on failure. */
static bool send_output(struct transfer *transfer)
{
    while (transfer->output_length > 0 && !has_unsent_packets(transfer)) {
        uint32_t room = ssh_channel_window_size(transfer->channel);
        size_t rest = transfer->output_length - transfer->output_sent;
        if (room == 0)
            return true;
        int count = (transfer->output_is_errors ? ssh_channel_write_stderr : ssh_channel_write)(
            transfer->channel, transfer->output + transfer->output_sent,
            rest < room ? (uint32_t)rest : room);
        if (count <= 0)
            return count == 0;
        transfer->output_sent += (size_t)count;
        if (transfer->output_sent == transfer->output_length)
            transfer->output_length = 0;
    }
    return true;
}

bool transfer_run(struct transfer *transfer)
{
    struct visit_streams *streams = &transfer->streams;
    while (is_connected(transfer) && !transfer->client_has_closed) {
        bool reads = transfer->output_length == 0;
        if (transfer->has_visit && reads && streams->main < 0 && streams->errors < 0)
            return true;
        bool writes = transfer->input.length > 0 || transfer->must_end_input;
        struct pollfd watched[WATCHED] = {[CLIENT] = watch_client(transfer),
                                          [MAIN] = watch_stream(streams->main, reads, writes),
                                          [ERRORS] = watch_stream(streams->errors, reads, false)};
        if (!wait_for(transfer, watched, WATCHED, -1))
            return false;
        if (transfer->has_visit)
            deliver_input(transfer, watched[MAIN].revents & POLLHUP);
        if (reads && watched[ERRORS].revents)
            read_output(transfer, &streams->errors);
        else if (reads && (watched[MAIN].revents & ~POLLOUT))
            read_output(transfer, &streams->main);
        if (!send_output(transfer))
            return false;
    }
    return false;
}

/* To close the socket while the client is still sending could destroy the last of the output. */
void transfer_finish(struct transfer *transfer, int status)
{
    bool is_open =
        (status < 0 || ssh_channel_request_send_exit_status(transfer->channel, status) == SSH_OK) &&
        ssh_channel_close(transfer->channel) != SSH_ERROR;
    while (is_open && is_connected(transfer)) {
        struct pollfd watched = watch_client(transfer);
        is_open =
            wait_for(transfer, &watched, 1, transfer->client_has_closed ? DISCONNECT_TIME : -1);
    }
}
