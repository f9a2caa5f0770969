/*
 * The migration of release 1.0's daily and endless wins into a game's ledger, which is the file of
 * its daily results and longest runs.
 *
 * Release 1.0 had no ledgers. It stored those wins as ordinary records, which only the level's name
 * tells apart. Later releases enter each win in the ledger themselves, and give its record the
 * metadata line "ledger: counted", and the migration skips such records.
 *
 * The migration reads all of a game's records, adds the missing results to the ledger's file, and
 * only then creates the empty marker file ledgers/.GAME.imported, which keeps it from running
 * again. Adding a result twice changes nothing, so a migration that was killed, or that could not
 * read or write a file, is simply run again. It holds the lock of the ledgers' folder throughout,
 * so a second copy of the program waits and then finds the marker.
 */
#ifndef STORE_LEDGER_IMPORT_H
#define STORE_LEDGER_IMPORT_H

#include "store/ledger.h"

/*
 * Runs the migration for `game`, unless it has been done or the game has no records. `ledger_file`
 * is the path of that game's ledger. The imported results are also added to `found`, which must be
 * empty, so that they can be shown even if the disk is full or read-only. Damaged records are
 * renamed and reported. `store` may be NULL, and then has no records.
 */
void ledger_import(struct ledger *found, struct store *store, const struct game *game,
                   const struct path *ledger_file, struct progress *progress);

/*
 * Removes the marker of the ledger at `ledger_file`, so that the migration runs again. Call it
 * after adding records from elsewhere. Returns false, with errno set, on failure.
 */
bool ledger_import_reset(const struct path *ledger_file);

#endif
