/*
 * The player's best win of each level. A record is the winning replay (the level with the inputs
 * that were played), in records/GAME-FINGERPRINT.plan. Its score is never stored, but is computed
 * by playing it again.
 *
 * Slowed and assisted wins have files of their own, so that they neither replace a fair record nor
 * prevent one. A new win is compared with the existing record while the folder is locked, so two
 * copies of the program cannot lose a record between them.
 */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "core/score.h"
#include "core/session.h"
#include "store/store.h"
#include "system/file.h"

/*
 * The classes of record. These are the kinds of win that have separate records, fairest first:
 * unaided at full speed, unaided but slowed or often paused, and helped by a hint or a demo.
 */
enum record_class { RECORD_FAIR, RECORD_SLOWED, RECORD_ASSISTED, RECORD_CLASSES };

/* A record that has been read and played through. Free it with replay_free on `replay`. */
struct record {
    struct replay replay;
    double score; /* in seconds or moves; lower is better */
};

/* The file name of a record, without its folder. */
struct record_name {
    char text[80];
};

/* Returns the class of a win that has these notes (a replay's metadata). */
enum record_class record_class_of(const struct notes *notes);

/* Returns the file name of the level's record of the given class. */
struct record_name record_name(const struct level *level, enum record_class class);

/* Works as record_name does, for the level of `game` that has this level_fingerprint. */
struct record_name record_name_of(const struct game *game, uint64_t fingerprint,
                                  enum record_class class);

/*
 * Returns the path of the record called `name` in the state folder `state`, or an empty path if
 * that would be too long.
 */
struct path record_path(const struct path *state, const char *name);

/*
 * Returns the path in the state folder `state` of a play that was sent in to a host. It is called
 * `name`, as the level's fair record is, but is no record.
 */
struct path sent_play_path(const struct path *state, const char *name);

/* Calls store_job_new for the file of the level's record of the given class. */
struct store_job *record_job_new(struct store *store, const struct level *level,
                                 enum record_class class);

/*
 * Returns whether a pack's level has a record of any class. It is quick, as it reads no record, and
 * so a damaged file counts too. `store` may be NULL.
 */
bool record_exists(const struct store *store, struct level_id id);

/* Works as record_exists does, for the level of `game` that has this level_fingerprint. */
bool record_exists_for(const struct store *store, const struct game *game, uint64_t fingerprint);

/*
 * Reads and checks the record at `path`. Returns false, with the score NO_SCORE, if there is no
 * usable one. A damaged file is renamed and reported. `store` must not be NULL.
 */
bool record_read(struct store *store, const struct path *path, struct record *record,
                 struct progress *progress);

/*
 * Reads and checks a record that may be another player's, and so leaves a damaged file alone.
 * Returns false, with the score NO_SCORE and nothing to free, if there is no usable one.
 */
bool record_read_foreign(const struct game *const *games, const struct path *path,
                         struct record *record, struct progress *progress);

/*
 * Loads the level's record of one class. Returns false, with the score NO_SCORE, if it has none or
 * `store` is NULL.
 */
bool record_load(struct store *store, const struct level *level, enum record_class class,
                 struct record *record, struct progress *progress);

/*
 * Loads the level's record of the fairest class that has one. Returns false, with the score
 * NO_SCORE, if there is none or `store` is NULL.
 */
bool record_load_best(struct store *store, const struct level *level, struct record *record,
                      struct progress *progress);

/*
 * Has the store write a won session as a record, unless the stored record of that class is at least
 * as good. Of two equal scores, a clean win (core/score.h) is the better. Does nothing if `store`
 * is NULL.
 */
void record_store_if_better(struct store *store, const struct session *session,
                            const struct notes *notes);

/*
 * Calls `visit` with the path of each of the game's records, without reading them. `store` may be
 * NULL.
 */
void record_files_each(const struct store *store, const struct game *game, path_visitor *visit,
                       void *context);

/* Receives one record from records_each. The record is valid only during the call. */
typedef void record_visitor(const struct record *record, const struct path *path, void *context);

/*
 * Reads each of the game's records, and calls `visit` for the usable ones. Damaged files are
 * renamed and reported. `store` may be NULL.
 */
void records_each(struct store *store, const struct game *game, record_visitor *visit,
                  void *context);

#endif
