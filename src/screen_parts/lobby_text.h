/* What the screens show of a lobby. Each of these fills one row, from the pen's column on. */
#ifndef SCREEN_PARTS_LOBBY_TEXT_H
#define SCREEN_PARTS_LOBBY_TEXT_H

#include "canvas/pen.h"
#include "host/live/lobby.h"

void write_visitor(struct pen *pen, const struct host *host, const struct visit_status *status);
void write_recent_record(struct pen *pen, const struct recent_record *item);

#endif
