/*
 * Carries bytes between an SSH channel and a visit. libssh would queue without limit whatever it is
 * given, so nothing is taken from one side until the other has taken what came before. A client
 * that stalls therefore holds up only its own visit, and costs no memory.
 */
#ifndef SERVER_TRANSFER_H
#define SERVER_TRANSFER_H

#include "base/buffer.h"
#include "server/control.h"
#include "server/libssh.h"

/* The most output that is read from a visit at once. */
enum { TRANSFER_BLOCK_SIZE = 16384 };

/* The state of both directions, which libssh's callbacks change as the client acts. */
struct transfer {
    ssh_session ssh;              /* does not block */
    ssh_event event;              /* holds only `ssh` */
    ssh_channel channel;          /* NULL until the client has opened it */
    bool client_has_closed;       /* its side of the channel */
    bool has_visit;               /* `streams` have been received */
    struct visit_streams streams; /* each becomes -1 when its output has ended */

    struct buffer input; /* from the client; empty once the visit has taken it all */
    size_t input_delivered;
    size_t input_held;   /* how many more bytes wait inside libssh */
    bool must_end_input; /* the client's input has ended, and the visit has not been told */

    char output[TRANSFER_BLOCK_SIZE]; /* from the visit */
    size_t output_length;             /* 0 once it has all been sent */
    size_t output_sent;
    bool output_is_errors; /* it came from standard error */
};

/* Offers all the input that libssh holds. Returns how many bytes were taken: all, or none. */
size_t transfer_offer_input(struct transfer *transfer, const char *bytes, size_t length);

/*
 * Has libssh answer the client, and carries bytes once there is a visit. Returns true when all of
 * that visit's output has been sent, and false if the client has gone or has sent too much.
 */
bool transfer_run(struct transfer *transfer);

/* Sends the exit status, unless it is -1, closes the channel, and waits for the client to leave. */
void transfer_finish(struct transfer *transfer, int status);

#endif
