/*
 * The modes in which a level can be played, and the request that begins a match (one level being
 * played, through all its attempts).
 *
 * Each mode is a row of the table `modes`. The row says what follows a level, what a loss costs,
 * and what is stored. Other code reads the row, and never tests which mode it is. Whether a lost
 * level waits for a key is up to the game (its `arcade_lives`), and not to the mode.
 *
 * A run is a series of matches that count as one game and share one save, as in the arcade and
 * endless modes. Its lives and its round are in the match's notes (core/replay.h), the metadata
 * that is stored with the inputs. What the player sees of a mode is drawn from the notes, so that
 * saves and replays show it too.
 *
 * A pack is a series of levels. A card is a pop-up box over the level. A ghost is a second figure
 * on the screen, which follows another attempt at the same level.
 *
 * To add a mode:
 *
 * 1. Add an id here, and a row to the table in mode.c. If the mode needs something new, add a
 *    member to struct mode, rather than a test for that mode elsewhere.
 * 2. Offer it: a screen navigates to TO_PLAY with the mode in its match_request, as
 *    screens/level_list does for its arcade entry.
 * 3. If its saves must continue in that mode, give it a note, which core/replay.c reads and writes,
 *    and make mode_of_notes recognise that note.
 * 4. Test it without a screen, in tests/match.
 */
#ifndef MATCH_MODE_H
#define MATCH_MODE_H

#include "core/session.h"
#include "levels/level_id.h"

struct match;
struct match_request;

/* The index of each mode in `modes`. */
enum mode_id {
    MODE_SINGLE,    /* a level from a pack or a file, or the daily level */
    MODE_ARCADE,    /* a pack's levels in order, on one set of lives */
    MODE_ENDLESS,   /* generated levels, one for each round, until the lives run out */
    MODE_TRIAL,     /* the editor's level, tried out */
    MODE_LESSON,    /* a lesson's level, with the setting that the learner chose */
    MODE_CHALLENGE, /* against the ghost of an entry on a leaderboard */
    MODE_RACE,      /* one level of a race against other visitors of a host */
    MODE_COUNT,
};

/* Whose attempt is drawn beside the player's, as a ghost. */
enum ghost_kind {
    NO_GHOST,
    GHOST_OF_OWN_BEST, /* the player's own record */
    GHOST_OF_RIVAL,    /* the `rival` of the match_request */
    GHOSTS_OF_RACERS,  /* the other players in a live race */
};

/* The kinds of run. The player's best result is stored for each kind. */
enum run_kind { NO_RUN, RUN_ARCADE, RUN_ENDLESS, RUN_KINDS };

/* How one mode behaves. Every pointer but `next` may be NULL. */
struct mode {
    /* Fills in the request for the match after `match`. Returns false if none follows. */
    bool (*next)(const struct match *match, struct match_request *request);
    /* The player may move on to the next match only after a win, and not after a loss. */
    bool next_needs_win;
    /* While the title card is shown, the player may switch to any level of the pack. */
    bool allows_level_choice;
    /* A level that is a lesson (core/lesson.h) opens on its question, in place of a match. */
    bool poses_questions;
    /* The panel of numbers starts on. A replay also starts paused, to be stepped through. */
    bool is_for_study;

    /* Sets the notes with which a run starts, such as its lives. They already name its level. */
    void (*start)(const struct game *game, struct notes *notes);
    /*
     * A restart, a rewind, an undo or a hint costs a life as a loss does, since it could otherwise
     * be used to escape one. See match/second_chance.h.
     */
    bool charges_second_chances;

    /*
     * The kind under which the run's best result is stored, or NO_RUN. In a run, a loss costs a
     * life, and with none left a restart leads to `next`.
     */
    enum run_kind run_kind;
    /*
     * Returns how many levels the run has won. It takes the level of `match` as won, without
     * checking. It is set for every mode that is a run.
     */
    int (*count_wins)(const struct match *match);

    bool saves;              /* an unfinished game is saved, so that it can be continued */
    bool records;            /* a win can set a record, and earn a medal */
    bool has_leaderboard;    /* on a host, the level has a leaderboard */
    bool forbids_assistance; /* hints and the slower speeds are not available */
    bool times_pauses;       /* a pause adds its length to the time, and does not mark a win */
    /* A win leads straight back to the screen that began the match, which shows the result. */
    bool returns_result;
    enum ghost_kind ghost;

    /* Returns a translated message that the match begins with, in place of its title card. */
    const char *(*start_message)(const struct game *game);
    /* Returns a translated sentence on what costs a life, for the title card of a new run. */
    const char *(*rules_message)(const struct game *game);
    /* A message for the card shown after every win, marked with N_. */
    const char *win_message;
    /*
     * The message on the screen of a finished pack's totals: marked with N_, or "" for none. If it
     * is NULL, that screen is not shown.
     */
    const char *pack_end_message;
    /* The message, marked with N_, for when a run has no lives left and a new one begins. */
    const char *game_over_message;
};

/* The table of modes, indexed by enum mode_id. */
extern const struct mode modes[MODE_COUNT];

/* Returns true if the mode's ghosts are opponents, and not the player's own record. */
static inline bool mode_has_rivals(const struct mode *mode)
{
    return mode->ghost == GHOST_OF_RIVAL || mode->ghost == GHOSTS_OF_RACERS;
}

/* All that begins a match. It owns `replay`, `session` and `rival`, which may be zeroed. */
struct match_request {
    const struct mode *mode; /* NULL to use mode_of_notes on the notes of `replay` */
    struct level_id id;      /* which level to play; it may be NO_LEVEL if `replay` has one */
    /* The level, if it is already loaded. The match continues after any inputs of the replay. */
    struct replay replay;
    /* The state after the inputs of `replay`, to save running them again; or zeroed. */
    struct session session;
    struct play rival;  /* the opponent's inputs, for GHOST_OF_RIVAL */
    bool continues_run; /* the match belongs to the same run as the one before it */
    int lives;          /* with `continues_run`: how many lives are left */
};

/* Frees what the request owns. */
void match_request_free(struct match_request *request);

/* Returns the mode in which a saved game with these notes continues: arcade, endless or single. */
const struct mode *mode_of_notes(const struct notes *notes);

#endif
