/*
 * The screen that lists the contests of a host (a shared server): those that are open or to come,
 * with their clocks, and the past ones, with their winners.
 */
#ifndef SCREENS_CONTEST_LIST_H
#define SCREENS_CONTEST_LIST_H

#include "host/host.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct contest_list_setup {
    const struct host *host;
    const struct bindings *bindings;
    int (*today)(void); /* returns today's date, as YYYYMMDD */
};

/* Creates the screen. Returns NULL if memory runs out. */
struct screen *contest_list_screen_new(struct contest_list_setup setup);

#endif
