/* The summary of a win, for the pop-up box that announces it: score, record, medal and rank. */
#ifndef SCREENS_PLAY_WIN_SUMMARY_H
#define SCREENS_PLAY_WIN_SUMMARY_H

#include "core/score.h"

/* What became of the record that a win set. */
enum win_storage {
    WIN_STORED,
    WIN_NOT_KEPT,       /* there is no store, as for a guest */
    WIN_NOT_STORED_YET, /* the record was not found on the disk after it was submitted */
};

/* The buffer sizes, in bytes, for a phrase and for a few sentences. */
enum { WIN_PHRASE_SIZE = 192, WIN_TEXT_SIZE = 512 };

/* The facts about one win. A zeroed summary stands for no win. */
struct win_summary {
    const struct game *game;
    double score; /* of this win; lower is better */
    /* The player's best among wins of the same class (fair, slowed or assisted), with this one. */
    double best;
    double par; /* the level's reference score, or NO_SCORE */
    enum medal medal;
    struct solver_best solver_best; /* zeroed while it is unknown */
    bool awaits_solver;             /* a search for `solver_best` is running */
    bool is_clean;                  /* see win_is_clean */
    bool is_record; /* this win beat the earlier best, or there was none; always true for a guest */
    enum win_storage storage;
    char marks[WIN_PHRASE_SIZE]; /* any assistance or slower speed, in words; or "" */
    int rank, player_count;      /* on the leaderboard; player_count is 0 without a place there */
    /* A sentence on the best run (series of levels) or the daily streak, or "". */
    char run_text[WIN_TEXT_SIZE];
    char contest_text[WIN_PHRASE_SIZE]; /* whether it counts in a contest, or "" */
    char splits_text[WIN_TEXT_SIZE];    /* where the time went, or "" */
    char share_text[WIN_TEXT_SIZE];     /* the line to share, for a daily or a random level */
};

/* Writes sentences on the best score, par, medal, rank and any contest; or "" for no win. */
void win_summary_describe_record(const struct win_summary *summary, char *text, size_t size);

/*
 * Writes what the next better medal needs or, after platinum, the solver's best. It writes ""
 * without par, or if there is no win.
 */
void win_summary_describe_next_medal(const struct win_summary *summary, char *text, size_t size);

#endif
