/*
 * Each player's best wins in a contest. They are kept apart from the records, since a win counts
 * here even if the player did better before the contest.
 *
 * The file contests/ID/wins/PLAYER has "KEY SCORE MEDAL TIME" for each level that the player has
 * won. Only that player's visit writes it, so nobody waits for a lock however many win at once.
 */
#ifndef HOST_CONTESTS_WINS_H
#define HOST_CONTESTS_WINS_H

#include "core/score.h"
#include "host/contests/contest.h"
#include "store/store.h"

/* One win in a contest. */
struct contest_win {
    uint64_t key; /* of its level; see struct contest_level */
    double score; /* in seconds or moves; less is better */
    enum medal medal;
    time_t time; /* when it was won */
};

/* Receives one win from contest_wins_each. */
typedef void contest_win_visitor(struct contest_win win, void *context);

/*
 * Calls `visit` for each win in the file at `path`, and leaves out damaged lines. A missing file
 * has none. Returns false, with errno set, if the file cannot be read.
 */
bool contest_wins_each(const struct path *path, contest_win_visitor *visit, void *context);

/* A win that has just been played, with all that decides whether it counts in a contest. */
struct played_win {
    struct level_id id;
    const struct level *level;
    double score;
    enum medal medal;
    bool is_fair; /* it was played at full speed, with few pauses, and without a hint or a demo */
    time_t began; /* when its attempt began */
    time_t time;  /* when it was won */
    int today;    /* the date on which it was won */
};

/* What a win means for the keeper's contests. Of several that apply, the last here is told. */
enum contest_verdict {
    WIN_IN_NO_CONTEST,
    WIN_TOO_LATE,     /* the contest closed during the attempt */
    WIN_TOO_EARLY,    /* the attempt began before the contest opened */
    WIN_BY_GUEST,     /* nothing is kept of a guest */
    WIN_NOT_FAIR,     /* the win is marked */
    WIN_ON_OWN_LEVEL, /* authors do not compete on their own levels */
    WIN_COUNTS,
};

/*
 * Has the store add the visitor's win to each contest in which it counts, the month's included,
 * unless they have one there that is as good. While the disk is full the store keeps trying, and
 * the win keeps its time. `store` is NULL for a guest. Returns the verdict for the keeper's
 * contests, and sets `closes` to when the contest of that verdict closes.
 */
enum contest_verdict contests_enter_win(const struct host *host, struct store *store,
                                        const struct played_win *win, time_t *closes);

/*
 * Removes the wins of the player `host->id` from the contests that are not closed, with those of
 * the keys that are linked to them. The player must have no visit. Returns false, with errno set,
 * on failure.
 */
bool contests_drop_player(const struct host *host);

#endif
