/*
 * What one visit (an SSH connection to a host) publishes about itself for the other visits to show:
 * who the visitor is, and what they are doing.
 */
#ifndef HOST_LIVE_VISIT_STATUS_H
#define HOST_LIVE_VISIT_STATUS_H

#include "host/live/live_files.h"

/* The name that is published for a visitor without an SSH key. */
#define GUEST_NAME N_("guest")

/* The kinds of thing that a visitor can be doing. */
enum activity_kind {
    IN_THE_MENUS,
    PLAYING,
    WATCHING,
    EDITING,
    WAITING_TO_RACE,
    RACING,
    ACTIVITY_COUNT
};

/* The size of the buffer for a level's name. A longer name is cut short. */
enum { LEVEL_NAME_SIZE = 96 };

/* What a visitor is doing. It holds no pointers, since it is written to a file. */
struct activity {
    enum activity_kind kind;
    char game[16];               /* the game's id, or "" */
    char level[LEVEL_NAME_SIZE]; /* the level's untranslated name, or "" */
    char pack[LEVEL_NAME_SIZE];  /* the name of the pack of a race, or "" */
};

/* The contents of a visit's status file. */
struct visit_status {
    struct visit_id visit_id;
    char id[ID_SIZE];     /* the player's id, or "" for a guest; never shown to a visitor */
    char name[NAME_SIZE]; /* the player's name, or GUEST_NAME */
    bool is_private;      /* nobody may watch */
    struct activity activity;
};

/* Returns an activity of the given kind. `game` and `level` may each be NULL. */
struct activity activity_of(enum activity_kind kind, const struct game *game,
                            const struct level *level);

/* Returns an activity in the race whose next or present level is `id`. `level` may be NULL. */
struct activity activity_of_race(enum activity_kind kind, struct level_id id,
                                 const struct level *level);

/* The description of an activity, in a struct so that it can be returned by value. */
struct activity_text {
    char text[3 * LEVEL_NAME_SIZE];
};

/*
 * Returns a translated description, such as "Lava Run: First steps". The level's name is included
 * only if `with_level` is true.
 */
struct activity_text activity_text(const struct host *host, const struct activity *activity,
                                   bool with_level);

/* Returns `name` for display: GUEST_NAME is translated, and any other name is unchanged. */
const char *name_shown(const char *name);

/* Returns whether two statuses have the same name, privacy and activity. Ids are not compared. */
bool visit_status_equal(const struct visit_status *a, const struct visit_status *b);

/*
 * Reads a visit's status. Returns false if its file is damaged or missing, as it is while a new
 * player is being asked for a name.
 */
bool visit_status_read(struct visit_status *status, const struct host *host,
                       struct visit_id visit_id);

/* Writes the status file of `status->visit_id`. Returns false, with errno set, on failure. */
bool visit_status_write(const struct visit_status *status, const struct host *host);

#endif
