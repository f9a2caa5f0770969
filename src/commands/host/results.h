/* The action `results` of `admin`, which prints a table of an arcade's players by levels. */
#ifndef COMMANDS_HOST_RESULTS_H
#define COMMANDS_HOST_RESULTS_H

#include "host/host.h"

/* The forms in which a table can be printed. */
enum results_format { RESULTS_AS_TEXT, RESULTS_AS_CSV, RESULTS_AS_JSON };

/*
 * Appends a table to `text`. If `name` is a contest's id, or a pack that has had a contest, it is
 * the table of that contest, or of the pack's latest. NULL stands for any pack, and "published" for
 * any part of that. Without such a contest the table is of the players' records, as it always is
 * for "records", which has all packs. Returns false, with `error` set, on failure.
 */
bool results_write(const struct host *host, const char *name, enum results_format format,
                   struct buffer *text, struct error *error);

#endif
