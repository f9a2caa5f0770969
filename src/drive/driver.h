/*
 * Lets a program play a level, a line for a line. Each line that it sends is inputs, written as in
 * a play, or a command that starts with ':'. Each is answered by one line of JSON. A line is
 * carried out whole or not at all, so that a mistake leaves the game as it was.
 */
#ifndef DRIVE_DRIVER_H
#define DRIVE_DRIVER_H

#include "drive/positions.h"

/* The longest line that a program may send, in bytes. */
enum { DRIVER_LINE_BYTES = 65536 };

/* A level that a program is playing. */
struct driver {
    struct session session;
    struct positions positions;
};

/*
 * Starts the level, which must outlive the driver, and appends the first line to `json`. Running
 * out of memory sets `json->failed`. Call driver_free in either case.
 */
void driver_start(struct driver *driver, const struct level *level, struct buffer *json);

/*
 * Carries out a line of `length` bytes, and appends its answer to `json`. A longer line than
 * DRIVER_LINE_BYTES is refused unread. Running out of memory in mid-line sets `json->failed`.
 */
void driver_answer(struct driver *driver, const char *line, size_t length, struct buffer *json);

/* Frees what the driver owns. */
void driver_free(struct driver *driver);

#endif
