/*
 * The ways in which a level can be played. A mode says what follows a win and a loss, and what is
 * kept. Other code asks the mode's row, and never which mode it is.
 */
#ifndef MATCH_MODE_H
#define MATCH_MODE_H

#include "core/session.h"
#include "levels/level_id.h"

struct match;
struct match_request;

enum mode_id {
    MODE_SINGLE, /* a level from a pack or a file, or the daily level */
    MODE_ARCADE, /* a pack's levels in order, on one set of lives */
    MODE_ENDLESS,
    MODE_TRIAL,     /* the editor's level, tried out */
    MODE_CHALLENGE, /* against the ghost of a place on a leaderboard */
    MODE_RACE,      /* one heat, against other visitors of a host */
    MODE_COUNT,
};

enum ghost_kind { NO_GHOST, GHOST_OF_OWN_BEST, GHOST_OF_RIVAL, GHOSTS_OF_RACERS };

enum run_kind { NO_RUN, RUN_ARCADE, RUN_ENDLESS, RUN_KINDS };

struct mode {
    /* Orders the match that follows one which has ended. False if none does. */
    bool (*next)(const struct match *match, struct match_request *request);
    bool next_needs_win;
    bool lets_choose; /* any level of the pack may be taken in place of one that is yet to begin */

    /* Optional: makes fresh notes those of the start of a run. */
    void (*start)(const struct game *game, struct notes *notes);
    /* Optional: what a loss costs. */
    void (*lose)(struct notes *notes);
    /* Optional: whether a restart is no longer allowed, so that `next` follows instead. */
    bool (*forbids_restart)(const struct notes *notes);
    /*
     * Set for a run, which is one game with one save through many levels: whether it has anything
     * left to go on with once this level is lost.
     */
    bool (*outlives_loss)(const struct notes *notes);

    enum run_kind run;                      /* under which its best is kept */
    int (*wins)(const struct match *match); /* of the run, once this level is won */

    bool saves;     /* an unfinished game can be continued */
    bool records;   /* a win can be a record, and earn a medal */
    bool ranks;     /* on a host, the level has a leaderboard */
    bool is_strict; /* it has no hints and no slower speed */
    /* The screen that began the match shows its result: a win leads straight back there. */
    bool returns_result;
    enum ghost_kind ghost;

    /* Optional: the match has no title card, and begins with the translated remark returned. */
    const char *(*start_remark)(const struct game *game);

    const char *win_remark;  /* optional: said of every win */
    const char *last_remark; /* if set, the end of a pack leads to its totals, with this remark */
    const char *over_remark; /* with `forbids_restart`: said when that leads to `next` */
};

extern const struct mode modes[MODE_COUNT];

static inline bool mode_has_rivals(const struct mode *mode)
{
    return mode->ghost == GHOST_OF_RIVAL || mode->ghost == GHOSTS_OF_RACERS;
}

/* All that is needed to begin a match. */
struct match_request {
    const struct mode *mode; /* NULL for the one that the notes of the given level tell of */
    struct level_id id;
    /*
     * Optional: the level itself, if it need not be loaded; `id` may then be NO_LEVEL. If it has a
     * play, the match goes on from that play's end.
     */
    struct replay replay;
    struct session session; /* optional: that end, so that the play need not be run again */
    struct play rival;      /* with GHOST_OF_RIVAL */
    bool continues_run;     /* of the match before, which had `lives` left */
    int lives;
};

void match_request_free(struct match_request *request);

/* The mode in which a saved game goes on. */
const struct mode *mode_of_notes(const struct notes *notes);

#endif
