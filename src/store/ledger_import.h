/*
 * Completes a game's ledger, which is the file of its daily results and longest runs, from the
 * other files that prove such results:
 *
 * - Copies beside it. When two machines that share a home both change a ledger, the program that
 *   syncs them keeps one version under a name such as "key.sync-conflict-..." or "key (copy)".
 * - Records (replays of best wins) of daily levels. store/record_index.h finds them cheaply, and
 *   only those whose day the ledger lacks are played.
 * - Records of endless rounds from release 1.0, which had no ledgers.
 *
 * Adding a result twice changes nothing, so work that was killed, or that could not be stored, is
 * simply done again the next time.
 */
#ifndef STORE_LEDGER_IMPORT_H
#define STORE_LEDGER_IMPORT_H

#include "store/ledger.h"

/*
 * Adds what is missing to `ledger`, which was read from `ledger_file`, and then to that file if it
 * can be written. Damaged records are renamed and reported. `store` must not be NULL.
 */
void ledger_import(struct ledger *ledger, struct store *store, const struct game *game,
                   const struct path *ledger_file, struct progress *progress);

#endif
