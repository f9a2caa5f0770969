/*
 * Hosting lets many people play on one machine over SSH. The manual calls such a place an arcade
 * (not to be confused with an arcade run), and its administrator the keeper; the code says host.
 *
 * A host is a folder, whose layout shadechase-host(7) gives. Each SSH connection, called a visit,
 * is a process of its own, which sshd or src/server starts, and visits share only files. A visitor
 * with an SSH key becomes a player by choosing a name; a visitor without a key is a guest, of whom
 * nothing is kept. A player's folder stands in for HOME, so src/store works there unchanged.
 *
 *   accounts/  players, their names and SSH keys, and who is let in
 *   admin/     the administrator's actions: renaming, banning, removing and merging players
 *   contests/  the keeper's and each month's contests, and tables of players by levels
 *   live/      what running visits share: who is here, notifications, and games to watch
 *   published/ the levels and plays that players hand in
 *   race/      races between visitors, or against stored records
 *   scores/    each level's leaderboard, and the table of medals
 */
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "base/address.h"
#include "levels/library.h"
#include "system/paths.h"

/*
 * ID_SIZE holds a player's id, which is the fingerprint of an SSH key (host/accounts/identity.h).
 * NAME_SIZE holds a player's name in UTF-8. Each size includes the terminating null byte.
 */
enum { ID_SIZE = 44, NAME_MAX_CHARACTERS = 16, NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1 };

/*
 * How many milliseconds a job of the store waits for the lock of a file that all visits write. It
 * is short because saves and quitting wait behind that job.
 */
enum { JOB_LOCK_TIMEOUT = 60 };

/* What becomes of a level that a player hands in. */
enum publishing {
    PUBLISHING_REVIEWED, /* it waits until the administrator approves it */
    PUBLISHING_OPEN,     /* it is offered to all at once */
    PUBLISHING_OFF,      /* it is refused */
};

/* The environment variable in which src/server gives a visit the user name of its login. */
#define HOST_USER_VARIABLE "SHADECHASE_USER"

/* The environment variable in which src/server gives a visit the descriptor to log to. */
#define HOST_LOG_VARIABLE "SHADECHASE_LOG_FD"

/* The limits that the administrator sets on the command line. */
struct host_limits {
    double idle_minutes;   /* a visit ends after this long without a key press */
    double solver_seconds; /* the most time to spend searching for one hint */
    double disk_megabytes; /* the most that each player may store */
    double players;        /* the most players who may register */
    double newcomers;      /* the most players who may register from one address in a day */
    double connections;    /* the most visits at one time */
    double searches;       /* the most searches that run at one time, in all visits together */
    enum publishing publishing;
};

/* A host as one process sees it: the shared folder, and the visitor whom the process serves. */
struct host {
    const struct level_library *library; /* the games and their levels; not owned */
    struct path folder;                  /* holds all of the host's files */
    struct host_limits limits;
    char id[ID_SIZE];       /* the visitor's player id; "" for a guest */
    char name[NAME_SIZE];   /* the visitor's name; "" until one has been chosen */
    struct address address; /* where the visitor comes from; zeroed if not over a network */
    int locks;              /* from visit_locks_open (host/accounts/visit_locks.h) */
    const char *user;       /* the name that the visitor logged in with, unchecked; or NULL */
};

/*
 * Returns the path of a file in the host's folder, whose name is formatted as by printf. It is
 * empty if it would be too long.
 */
struct path host_path(const struct host *host, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the path of the folder that stands in for HOME for the player with this id. */
struct path host_home(const struct host *host, const char *id);

/* Returns the path of the file `name` in the home of the player with this id. */
struct path host_player_file(const struct host *host, const char *id, const char *name);

/* Returns the state folder (system/paths.h) within the home of the player with this id. */
struct path host_state(const struct host *host, const char *id);

#endif
