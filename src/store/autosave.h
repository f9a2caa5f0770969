/* Saves a match (a level being played) as it changes, if its mode is one that saves. */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "match/match.h"
#include "store/store.h"

/*
 * The saving of one match, or of a run (a series of levels played in arcade or endless mode). Set
 * `store` and `origin`, and zero the rest.
 */
struct autosave {
    struct store *store;       /* NULL for a guest */
    struct save_origin origin; /* the file that the match continues, which its save replaces */
    bool unsaved;              /* the match has changes that are not yet saved */
    milliseconds saved_time;   /* when autosave_when_due last saved */
};

/*
 * Notes whether `event` leaves the match with something to save. Call it for each of the match's
 * events. Before an action game restarts, this also saves the match and, unless its run goes on,
 * clears its save id, so that the next attempt is saved as a new match.
 *
 * It also records a hint on a daily level (store/daily_hints.h). And it marks the match as assisted
 * if another copy of the program has continued the same save first (store/continued.h).
 */
void autosave_on_event(struct autosave *autosave, struct match *match,
                       const struct match_event *event);

/*
 * Saves the match if it has unsaved changes. If the match is also over, removes its save instead.
 * Inputs that a late key could still change are left for the next call.
 */
void autosave_now(struct autosave *autosave, struct match *match);

/* Calls autosave_now: every few seconds while an action game runs, and otherwise at once. */
void autosave_when_due(struct autosave *autosave, struct match *match, milliseconds now);

/*
 * Saves `match`, and prepares to save `next` from now on. With `continues_run`, `next` is the next
 * level of the same arcade or endless run, and takes over the save of `match`.
 */
void autosave_switch_match(struct autosave *autosave, struct match *match, struct match *next,
                           bool continues_run);

#endif
