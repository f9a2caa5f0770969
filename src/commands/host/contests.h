/* The actions of `admin` by which an arcade's administrator sets up and lists contests. */
#ifndef COMMANDS_HOST_CONTESTS_H
#define COMMANDS_HOST_CONTESTS_H

#include "host/host.h"

/* The operands of the action `contest`, as they were typed. */
struct contest_operands {
    const char *pack;
    const char *minutes; /* "0" stops the pack's contest */
    const char *time;    /* when it opens, by the local clock; NULL for now */
};

/*
 * Sets up, changes or stops a contest, and appends a line about it to `text`. Returns false, with
 * `error` set, on failure.
 */
bool contests_set_up(const struct host *host, struct contest_operands operands, struct buffer *text,
                     struct error *error);

/* Appends a line for each contest, id first. Returns false, with `error` set, on failure. */
bool contests_list(const struct host *host, struct buffer *text, struct error *error);

#endif
