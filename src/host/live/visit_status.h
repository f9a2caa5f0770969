/* All that one visit tells the others of itself. */
#ifndef HOST_LIVE_VISIT_STATUS_H
#define HOST_LIVE_VISIT_STATUS_H

#include "host/live/live_files.h"

#define GUEST_NAME N_("guest")

enum activity { IN_THE_MENUS, PLAYING, WATCHING, WAITING_TO_RACE, RACING, ACTIVITY_COUNT };

enum { LEVEL_NAME_SIZE = 96 };

struct pastime {
    enum activity activity;
    char game[16];               /* its id, or "" */
    char level[LEVEL_NAME_SIZE]; /* its name, or "" */
};

struct badge {
    struct token token;
    char id[ID_SIZE]; /* never shown to a visitor */
    char name[NAME_SIZE];
    bool is_private; /* nobody may watch */
    struct pastime pastime;
};

/* The game and the level may be NULL. */
struct pastime pastime_of(enum activity activity, const struct game *game,
                          const struct level *level);

struct pastime_text {
    char text[3 * LEVEL_NAME_SIZE];
};

/* Such as "Lava Run: First steps"; without `with_level`, only as far as the game. */
struct pastime_text pastime_text(const struct host *host, const struct pastime *pastime,
                                 bool with_level);

/* A name as its reader sees it: that of a guest is translated. */
const char *name_shown(const char *name);

bool badge_equal(const struct badge *a, const struct badge *b);

/* The first is false while the visit has none: it is still being asked for its name. */
bool badge_read(struct badge *badge, const struct host *host, struct token token);
bool badge_write(const struct badge *badge, const struct host *host);

#endif
