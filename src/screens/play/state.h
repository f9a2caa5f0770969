/*
 * The play screen's private state, and the functions that screen.c and keys.c share. A match is one
 * level being played through all its attempts, and its mode says what follows a win or a loss. The
 * title card is the pop-up box that is shown before a level starts. A ghost is a figure that shows
 * an earlier play or an opponent, without affecting the game.
 */
#ifndef SCREENS_PLAY_STATE_H
#define SCREENS_PLAY_STATE_H

#include "screen_parts/rivals.h"
#include "screens/play/board.h"
#include "screens/play/hint.h"
#include "screens/play/novelties.h"
#include "screens/play/pointer.h"
#include "screens/play/results.h"
#include "screens/play/screen.h"
#include "store/autosave.h"

/* The play screen. Its hooks cast their `struct screen *` to this type. */
struct play_screen {
    struct screen screen;
    struct play_setup setup;
    struct match_request first_request;           /* held until the screen is first shown */
    char next_title_message[SCREEN_MESSAGE_SIZE]; /* for the match that is being loaded */

    struct match match; /* its level is NULL until the first match has been loaded */
    struct scene scene; /* what is drawn of the match */
    struct autosave autosave;
    struct results results;
    struct hint hint;
    struct clicks clicks;
    struct pointer_state pointer;
    char title_message[SCREEN_MESSAGE_SIZE]; /* shown first on the title card; or "" */
    struct novelties novelties;              /* what the title card explains */
    struct play win;       /* the inputs of the latest win, for the screen below */
    bool win_is_assisted;  /* that win had a hint, or was taken over from a replay */
    unsigned attempts;     /* how many attempts have begun on this screen, over all its levels */
    long extra_race_ticks; /* the total length of the earlier attempts at this level */
    /* The opponents that the screen was given, or else the ghost in `results`. */
    struct rivals rivals;
    /* The opponents' ghosts are hidden. The player's own ghost follows the stored setting. */
    bool rival_hidden;
    /* The latest move on a board may be the first repeat of a held key. More repeats undo it. */
    bool last_move_is_doubtful;
    bool has_read_level_hint;  /* the hint key has shown this puzzle's own words of advice */
    bool shows_numbers;        /* the panel of the game's numbers is switched on */
    milliseconds restart_time; /* when the restart key was last pressed, or NEVER */
    struct rectangle field;    /* where the game was last drawn, to locate clicks */
};

/* Passes the current key scheme, speed and lag to the match. */
void play_screen_configure(struct play_screen *self);

/*
 * If the match has set `wants_next`, clears it and calls play_screen_next_match with the mode's
 * game-over message.
 */
void play_screen_next_if_wanted(struct play_screen *self);

/*
 * Saves the match and goes on to what follows it: the pack's totals, or the mode's next match with
 * `title_message` on its title card. Leaves the screen if nothing follows.
 */
void play_screen_next_match(struct play_screen *self, const char *title_message);

/*
 * Starts loading level `index`, counted from 0, of the match's pack (its set of levels). The match
 * must have a pack. Does nothing if `index` is past the pack's end.
 */
void play_screen_choose_level(struct play_screen *self, int index);

/* Returns whether the ghost, or the rivals in a mode that has them, are switched on. */
bool play_screen_shows_ghost(const struct play_screen *self);

/* Returns whether the attempt has ended and the level's leaderboard can be opened from here. */
bool play_screen_offers_leaderboard(const struct play_screen *self);

/* Handles a key event. This is the screen's `stroke` hook. */
void play_screen_handle_stroke(struct screen *screen, const struct stroke *stroke);

/* Handles a mouse event. This is the screen's `event` hook. */
void play_screen_handle_event(struct screen *screen, const struct event *event);

/* Runs the command of the key that closed the help screen, unless that command is help or pause. */
void play_screen_handle_help_key(struct play_screen *self, const struct stroke *stroke);

#endif
