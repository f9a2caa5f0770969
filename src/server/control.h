/*
 * What a worker (server/worker.h) and the listener (server/listener.h) say to each other, over a
 * pair of local sockets. There are three messages, in this order:
 *
 *   1. the worker's request for a visit
 *   2. the listener's answer, which carries the descriptors of that visit
 *   3. the visit's exit status
 *
 * A worker may have been subverted by its client, so the listener never waits for one, and reads
 * nothing from it but one request of a fixed size.
 */
#ifndef SERVER_CONTROL_H
#define SERVER_CONTROL_H

#include <stdbool.h>
#include <sys/ioctl.h>

/* The count of client_variables, and the sizes of a request's texts. An RSA key can be long. */
enum { CLIENT_VARIABLES = 5, VALUE_SIZE = 128, KEY_TEXT_SIZE = 3072, COMMAND_SIZE = 2048 };

/* The only environment variables that a client may set. They are those of share/sshd_config.in. */
extern const char *const client_variables[CLIENT_VARIABLES];

/* All that a client has asked for. An empty text stands for one that it did not send. */
struct visit_request {
    char key[KEY_TEXT_SIZE]; /* "TYPE BASE64" of the key that it has signed with */
    char user[VALUE_SIZE];
    char command[COMMAND_SIZE];
    char values[CLIENT_VARIABLES][VALUE_SIZE];
    char terminal_type[VALUE_SIZE];
    struct winsize size;
    char has_terminal; /* no bool, since any byte may arrive */
};

/* The server's ends of a visit's standard streams. Neither blocks. */
struct visit_streams {
    int main;   /* a pty, or else a socket for both standard input and standard output */
    int errors; /* for standard error; -1 if there is a pty */
};

/* Sends the request, and waits for the answer. Returns false if no visit was started. */
bool control_ask(int control, const struct visit_request *request, struct visit_streams *streams);

/* Reads a request without waiting, and ends each of its texts. Returns false unless it is whole. */
bool control_read_request(int control, struct visit_request *request);

/* Answers the request with copies of the descriptors, without waiting. Returns false on failure. */
bool control_answer(int control, struct visit_streams streams);

/* Sends the visit's exit status, from 0 to 255, without waiting. Returns false on failure. */
bool control_send_status(int control, int status);

/* Waits for the visit's exit status, and returns it. Returns -1 if the listener has gone. */
int control_wait_for_status(int control);

#endif
