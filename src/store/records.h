/*
 * A record is its winning replay, records/GAME-FINGERPRINT.plan. Slowed and assisted wins have
 * files of their own, so that they neither displace a fair record nor stand in its way.
 */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "core/score.h"
#include "core/session.h"
#include "store/store.h"
#include "system/file.h"

enum record_class { RECORD_FAIR, RECORD_SLOWED, RECORD_ASSISTED, RECORD_CLASSES };

struct record {
    struct replay replay;
    double score;
};

struct record_name {
    char text[80];
};

enum record_class record_class_of(const struct notes *notes);
struct record_name record_name(const struct level *level, enum record_class class);
/* A stored_check: the replay wins, and is what the file's name says. `score` is a double. */
bool record_check(const struct replay *replay, const struct path *path, void *score,
                  struct error *error, struct progress *progress);

/* Whether a level in a pack has a record of any class. It is quick, since it checks none. */
bool record_exists(const struct store *store, struct level_id id);

/* These return false, with the score NO_SCORE, if there is none. The best is the fairest. */
bool record_read(struct store *store, const struct path *path, struct record *record,
                 struct progress *progress);
bool record_load(struct store *store, const struct level *level, enum record_class class,
                 struct record *record, struct progress *progress);
bool record_load_best(struct store *store, const struct level *level, struct record *record,
                      struct progress *progress);

/* Stores a won session, unless the record on the disk by then is at least as good. */
void record_offer(struct store *store, const struct session *session, const struct notes *notes);

/* The first visits only their paths. */
void record_files_each(const struct store *store, const struct game *game, path_visitor *visit,
                       void *context);
typedef void record_visitor(const struct record *record, const struct path *path, void *context);
void records_each(struct store *store, const struct game *game, record_visitor *visit,
                  void *context);

#endif
