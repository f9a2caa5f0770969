/*
 * Writes the rows of the lobby of a host (a shared server), which lists who is connected and the
 * latest records. Each function writes from the column of the pen (the writing position) to the
 * edge of its canvas, and moves the pen one row down.
 */
#ifndef SCREEN_PARTS_LOBBY_TEXT_H
#define SCREEN_PARTS_LOBBY_TEXT_H

#include "canvas/pen.h"
#include "host/live/lobby.h"

/* Writes a visitor's name, what they are doing, and whether their visit is private. */
void write_visitor(struct pen *pen, const struct host *host, const struct visit_status *status);

/* Writes who set a record, in which game and level, the score, and the day. */
void write_recent_record(struct pen *pen, const struct recent_record *item);

#endif
