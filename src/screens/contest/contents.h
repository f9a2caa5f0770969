/* What the screen of a contest shows, and the task that reads it. */
#ifndef SCREENS_CONTEST_CONTENTS_H
#define SCREENS_CONTEST_CONTENTS_H

#include "host/contests/table.h"
#include "screens/contest/screen.h"

/* A contest as it was at one moment. Set the first four members, and zero the rest. */
struct contest_contents {
    struct contest_setup setup;
    struct contest contest; /* the task reads it again, since the keeper can change its times */
    int today;
    /* How many levels it had before. If that has changed, the host's packs are read again. */
    int former_level_count;
    struct contest_table table;
    struct level_id *ids; /* for each of the table's levels; NO_LEVEL if it cannot be played */
    bool is_called_off;
    int failure; /* an errno value, or 0 */
};

/* The task that fills in a struct contest_contents. */
extern const struct task_type contest_contents_task;

/* Frees the table and the ids. */
void contest_contents_free(struct contest_contents *contents);

#endif
