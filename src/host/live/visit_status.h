/* All that one visit tells the others of itself. */
#ifndef HOST_LIVE_VISIT_STATUS_H
#define HOST_LIVE_VISIT_STATUS_H

#include "host/live/live_files.h"

#define GUEST_NAME N_("guest")

enum activity_kind { IN_THE_MENUS, PLAYING, WATCHING, WAITING_TO_RACE, RACING, ACTIVITY_COUNT };

enum { LEVEL_NAME_SIZE = 96 };

struct activity {
    enum activity_kind kind;
    char game[16];               /* its id, or "" */
    char level[LEVEL_NAME_SIZE]; /* its name, or "" */
};

struct visit_status {
    struct visit_id visit_id;
    char id[ID_SIZE]; /* never shown to a visitor */
    char name[NAME_SIZE];
    bool is_private; /* nobody may watch */
    struct activity activity;
};

/* The game and the level may be NULL. */
struct activity activity_of(enum activity_kind kind, const struct game *game,
                            const struct level *level);

struct activity_text {
    char text[3 * LEVEL_NAME_SIZE];
};

/* Such as "Lava Run: First steps"; without `with_level`, only as far as the game. */
struct activity_text activity_text(const struct host *host, const struct activity *activity,
                                   bool with_level);

/* A name as its reader sees it: that of a guest is translated. */
const char *name_shown(const char *name);

bool visit_status_equal(const struct visit_status *a, const struct visit_status *b);

/* The first is false while the visit has none: it is still being asked for its name. */
bool visit_status_read(struct visit_status *status, const struct host *host,
                       struct visit_id visit_id);
bool visit_status_write(const struct visit_status *status, const struct host *host);

#endif
