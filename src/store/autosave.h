/* Keeps the save of a match in step with it, as far as its mode saves at all. */
#ifndef STORE_AUTOSAVE_H
#define STORE_AUTOSAVE_H

#include "match/match.h"
#include "store/store.h"

/* Start one as {store, origin}. */
struct autosave {
    struct store *store;
    struct origin origin;
    bool unsaved;
    milliseconds saved_time;
};

/* Call from the match's observer. */
void autosave_notice(struct autosave *autosave, struct match *match,
                     const struct match_event *event);

/* Saves if anything is unsaved. A game that is over has its save removed. */
void autosave_now(struct autosave *autosave, struct match *match);
/* The same, but while the game's clock runs it is saved only every few seconds. */
void autosave_when_due(struct autosave *autosave, struct match *match, milliseconds now);

/* Saves `match`, and turns to `next`. If that continues its run, the two are one game with one
 * save. */
void autosave_move_on(struct autosave *autosave, struct match *match, struct match *next,
                      bool continues_run);

#endif
