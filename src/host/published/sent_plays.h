/*
 * Keeps the plays that a visitor sends in for the host's levels. Anything may have made them, so
 * they are no records and earn no medals. The best of each level is kept in the player's folder,
 * within their quota, and ranks on a leaderboard of the kind LEADERBOARD_SENT.
 */
#ifndef HOST_PUBLISHED_SENT_PLAYS_H
#define HOST_PUBLISHED_SENT_PLAYS_H

#include "host/published/submission.h"
#include "host/scores/leaderboard.h"

/* For how many levels one player may have a new play stored in an hour. */
enum { MOST_SENT_AN_HOUR = 200 };

/* What has become of a play that was sent in. */
struct sent_result {
    double best;            /* the score of the visitor's best such play of the level */
    bool is_best;           /* that is the one just sent, and it beats any earlier one */
    int rank, player_count; /* of that score, among those who have sent a play in */
};

/*
 * Stores a submission's play for `level`, which is the host's own copy of its level, unless the
 * visitor has sent one as good. Either way it enters their best on the leaderboard, so sending
 * again finishes what was cut short. Returns false, with `error` set, on failure.
 */
bool sent_play_enter(const struct host *host, struct store *store, const struct level *level,
                     const struct submission *submission, struct sent_result *result,
                     struct error *error);

#endif
