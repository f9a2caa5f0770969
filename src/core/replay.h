/*
 * A replay: a level with a play, which is a list of inputs. Demos, saved games and records are all
 * replays, and are stored as ordinary level files with a `play:` section. A replay's notes are its
 * metadata, such as the help that the player had. They are stored as settings whose names start
 * with PLAN_NOTE_PREFIX.
 */
#ifndef CORE_REPLAY_H
#define CORE_REPLAY_H

#include "base/progress.h"
#include "core/level.h"
#include "core/play.h"

/* The line that stores the note `expires`, for finding it without parsing a file. */
#define EXPIRY_NOTE PLAN_NOTE_PREFIX "backup: expires"

/* The speed of an action game that is not slowed, in percent. */
enum { FULL_SPEED = 100 };

/* The size of the buffer for the id of a saved game. */
enum { SAVE_ID_SIZE = 32 };

/* How often the player may pause one attempt at an action game before its win is marked. */
enum { FREE_PAUSES = 3 };

/*
 * Flags for the help that a player had: asking for a hint, or starting from the middle of a play.
 * That play may be a demo, any other replay, or a save that has been continued before.
 */
enum assistance { ASSISTED_BY_HINT = 1, ASSISTED_BY_DEMO = 2 };

/*
 * What a record tells its game's ledger, the file of daily, arcade and endless results (see
 * store/ledger_import.h).
 */
enum ledger_note {
    LEDGER_NO_NOTE,   /* as in the records of release 1.0, which had no ledgers */
    LEDGER_COUNTED,   /* the win was entered there, so its level is what its name says */
    LEDGER_UNCHECKED, /* the level was played from a file, and may only be named like a daily one */
};

/*
 * The circumstances of a play. Zeroed, they describe unaided play at full speed that is not part of
 * a run (a series of levels in the arcade or the endless mode).
 */
struct notes {
    unsigned assistance; /* flags of enum assistance */
    int slowed;          /* the most that the game was slowed, in percent */
    int pauses;          /* how often the player stopped an action game's clock, and went on */
    int paused_ticks;    /* for how long a win in a race was paused, which is added to its time */
    bool arcade;         /* the play is part of an arcade run */
    int lives;           /* those left in the arcade or endless run */
    int round;           /* the round of endless play, from 1; otherwise 0 */
    /* Identifies a saved game in progress, and names its backup. It is empty in other replays. */
    char save_id[SAVE_ID_SIZE];
    /* The id that the level had when it was played, or empty. That level may since have changed. */
    char level_id[64];
    /*
     * The path of the level's pack (its collection of levels). It is empty for a shipped pack, or
     * if the path is too long.
     */
    char pack[256];
    /*
     * Once this save has become a backup, it may be deleted to make room for newer ones. Saves of
     * release 1.0 lack this note, and are kept.
     */
    bool expires;
    enum ledger_note ledger; /* set only in the record of a daily level or an endless round */
    /*
     * In a match or a save, this daily level was begun on its own date. In a record, it was also
     * won in time to count for a streak. Files of releases 1.0 and 1.1 lack this note.
     */
    bool on_the_day;
    /* The earlier attempts, which undoing a restart brings back (see match/restarts.h). Owned. */
    struct buffer restarts;
};

/* A level with a play and its notes. It owns the play, the notes and a reference to the level. */
struct replay {
    struct level *level;
    struct play play;
    struct notes notes;
};

/*
 * Reads the level, the play and the notes in `bytes`, and ignores notes that are invalid. `games`
 * ends with NULL. Returns false, with `error` set and nothing to free, on failure.
 */
bool replay_read(struct replay *replay, const struct game *const *games, const char *bytes,
                 size_t size, struct error *error, struct progress *progress);

/*
 * Reads the play and the notes from the text of `replay->level`, for a replay that has only its
 * level so far. Returns false, with `error` set, on failure; an invalid play is left empty.
 */
bool replay_read_play(struct replay *replay, struct error *error, struct progress *progress);

/* Makes a copy that shares the level. Returns false, with nothing to free, if memory runs out. */
bool replay_copy(struct replay *copy, const struct replay *replay);

/* Frees what the replay owns, and zeroes it. It accepts a zeroed replay. */
void replay_free(struct replay *replay);

/*
 * Appends the level's settings, the notes and the map to `text`. Call play_write to add the play.
 */
void replay_write_head(const struct level *level, const struct notes *notes, struct buffer *text);

/* Returns the lives that the run of these notes began with, or 0 if they are of no run. */
int notes_full_lives(const struct notes *notes, const struct game *game);

/* Returns notes that hold only the marks of `notes`: the help, the slowing and the pauses. */
static inline struct notes notes_marks(const struct notes *notes)
{
    return (struct notes){notes->assistance, notes->slowed, notes->pauses};
}

/* Returns whether the player gained time to think: by a lower speed, or by too many pauses. */
static inline bool notes_are_slowed(const struct notes *notes)
{
    return notes->slowed > 0 || notes->pauses > FREE_PAUSES;
}

/*
 * Writes to `text` why a win with these notes is marked, such as "demo, 50% speed, 7 pauses", or ""
 * if it is not. For a win in a race, it tells how much of the time was spent in pauses.
 */
void notes_describe(const struct notes *notes, char *text, size_t size);

#endif
