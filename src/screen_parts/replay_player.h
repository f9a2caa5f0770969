/*
 * Shows a replay (a level with a list of inputs) as a video player would: it plays at several
 * speeds, pauses and seeks. It can also follow a live game, whose list of inputs is still growing.
 * This widget is called a playback here.
 *
 * A position is a number of inputs from the start. A seek may have to run many inputs, so it runs
 * as a background task on a copy of the replay, while the old position stays in view.
 *
 * Where a function takes a `screen`, that is the screen which contains the playback. Tasks are
 * started in that screen's `tasks`. If memory runs out, the playback pauses and sets that screen's
 * warning.
 */
#ifndef SCREEN_PARTS_REPLAY_PLAYER_H
#define SCREEN_PARTS_REPLAY_PLAYER_H

#include "core/seekable_replay.h"
#include "ui/screen.h"
#include "view/view.h"

struct seek_work;

/* A replay being shown. A zeroed playback has no replay loaded. */
struct replay_player {
    struct seekable_replay seekable; /* the replay, and the current position in it */
    struct task *seeking;            /* the seek in progress, or NULL; owned */
    long seek_target;                /* the position that `seeking` is heading for */
    struct scene scene;              /* what is drawn: the state, the camera and the animations */
    int speed_exponent; /* the replay plays at 2 to this power times the normal speed */
    double steps_due;   /* the fraction of an input carried over to the next tick */
    int ending_ticks;   /* how much longer a win or a loss is animated */
    bool paused;
    bool shows_numbers; /* the panel of numbers is on; no other member survives a load or a free */
};

/*
 * Loads a copy of `replay`, at its start, in place of any other. Returns false, with nothing
 * loaded, if memory runs out.
 */
bool replay_player_load(struct replay_player *playback, const struct replay *replay);

/* Cancels any seek and frees the replay. The playback can then be loaded again. */
void replay_player_free(struct replay_player *playback);

/* Returns true if the playback holds a replay. */
static inline bool replay_player_is_loaded(const struct replay_player *playback)
{
    return playback->seekable.replay.level != NULL;
}

/*
 * Starts a seek to `position`, or to the nearer end if `position` is out of range. Cancels any
 * other seek.
 */
void replay_player_seek(struct replay_player *playback, struct screen *screen, long position);

/* Moves to the new position if a seek has ended. Call it from the screen's `update` hook. */
void replay_player_update(struct replay_player *playback, struct screen *screen);

/*
 * Moves to the position that a seek task has reached, for a screen that awaited that task itself.
 * Moves the replay out of `seek`, but does not free `seek`, which still belongs to the task. Does
 * nothing if `seek` is NULL, as after a cancelled task. If the seek failed, the playback pauses
 * where it is.
 */
void replay_player_finish_seek(struct replay_player *playback, struct screen *screen,
                               struct seek_work *seek);

/*
 * Seeks, steps or changes speed for a direction key, PgUp, PgDn, Home, End, a comma or a full stop.
 * The comma and the full stop also pause. Returns false for any other key. A replay must be loaded.
 */
bool replay_player_handle_key(struct replay_player *playback, struct screen *screen, key_code key);

/*
 * Returns true if a replay is loaded, is neither paused nor seeking, and has inputs or animation
 * left.
 */
bool replay_player_wants_ticks(const struct replay_player *playback);

/* Advances the animations by one tick, and applies the inputs that are due at the current speed. */
void replay_player_tick(struct replay_player *playback, struct screen *screen);

/*
 * Extends the replay to `play`, which must start with the same inputs. The position stays. Returns
 * false if `play` is as long as the replay already, and otherwise true, even if memory runs out.
 */
bool replay_player_extend(struct replay_player *playback, struct screen *screen,
                          const struct play *play);

/*
 * Moves to `position`, or to the end if that comes first: at once if that is at most two seconds of
 * inputs ahead, and otherwise by starting a seek. Returns false, and does nothing, if the playback
 * is there already, is paused or is seeking.
 */
bool replay_player_follow(struct replay_player *playback, struct screen *screen, long position);

/* Calls replay_player_follow for the end of the replay, and returns its result. */
bool replay_player_catch_up(struct replay_player *playback, struct screen *screen);

/*
 * Draws all but the last row, and returns the part of the canvas that a pop-up box may cover.
 * `corner_text` is a few words for the right end of the top row, or NULL.
 */
struct canvas replay_player_draw(struct replay_player *playback, const char *corner_text,
                                 struct canvas *canvas);

/*
 * Draws the last row: `keys` or a message, then the speed (or "paused") and the position.
 * `speed_label`, unless it is NULL, is a word to show in place of the speed or "paused".
 */
void replay_player_draw_bar(const struct replay_player *playback, const struct key_list *keys,
                            const char *speed_label, struct canvas *canvas);

/*
 * Adds to a help table the keys of replay_player_handle_key, and those for pause and the numbers.
 */
void replay_player_list_keys(struct key_list *table);

#endif
