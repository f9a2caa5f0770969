/*
 * A level with a play. Demos, saved games and records are all this; the program's own notes on how
 * the play came about go in settings that start with PLAN_NOTE_PREFIX.
 */
#ifndef CORE_REPLAY_H
#define CORE_REPLAY_H

#include "base/progress.h"
#include "core/level.h"
#include "core/play.h"

#define EXPIRY_NOTE PLAN_NOTE_PREFIX "backup: expires"

enum { FULL_SPEED = 100, LOWEST_SPEED = 50 };
enum assistance { ASSISTED_BY_HINT = 1, ASSISTED_BY_DEMO = 2 };

/* Zeroed notes are those of a fair play at full speed, outside any arcade run. */
struct notes {
    unsigned assistance;
    int slowed; /* by how many percent, at the most */
    bool arcade;
    int lives;
    int round;         /* of endless play, from 1 */
    char save_id[32];  /* names the game among its backups; only unfinished games have one */
    char level_id[64]; /* of the level in a pack that this was played as; it may since have changed
                        */
    char pack[256];    /* the path of that pack, unless it is shipped or the path is too long */
    bool expires;    /* as a backup, it may be removed to make room; the first release's may not */
    bool is_counted; /* a record whose win a ledger has had its say on, which none of the first
                        release's is */
    struct buffer restarts; /* the plays that restarts put away; see match/restarts.h */
};

struct replay {
    struct level *level;
    struct play play;
    struct notes notes;
};

/* There is nothing to free after a failure. Notes that make no sense are ignored. */
bool replay_read(struct replay *replay, const struct game *const *games, const char *bytes,
                 size_t size, struct error *error, struct progress *progress);

/* Adds its level's own play and notes to a replay that has neither. A bad play is left out. */
bool replay_read_play(struct replay *replay, struct error *error, struct progress *progress);

/* The copy shares the level. False, with nothing to free, if memory runs out. */
bool replay_copy(struct replay *copy, const struct replay *replay);
void replay_free(struct replay *replay);

/* Writes all but the play, which play_write adds. */
void replay_write_head(const struct level *level, const struct notes *notes, struct buffer *text);

/* Lists what keeps a win from being a fair one, such as "demo, 50% speed"; "" if nothing does. */
void notes_describe(const struct notes *notes, char *text, size_t size);

#endif
