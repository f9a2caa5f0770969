/* A tape on show: it plays, pauses and winds, and can follow a play that is still growing. */
#ifndef SCREEN_PARTS_REPLAY_PLAYER_H
#define SCREEN_PARTS_REPLAY_PLAYER_H

#include "core/seekable_replay.h"
#include "ui/screen.h"
#include "view/view.h"

/* Zeroed, it holds nothing. It has to be told its screen, for the tasks and the warning. */
struct replay_player {
    struct seekable_replay seekable;
    struct task *seeking; /* a copy of the tape, to `goal` */
    long goal;
    struct scene scene;
    int speed;     /* in doublings */
    double credit; /* inputs that are due, but for their fraction */
    int ending_ticks;
    bool paused;
    bool shows_numbers; /* the one thing that outlasts a load */
};

/* In place of whatever it held. False if memory runs out; it then holds nothing. */
bool replay_player_load(struct replay_player *replay_player, const struct replay *replay);
void replay_player_free(struct replay_player *replay_player);

static inline bool replay_player_is_loaded(const struct replay_player *replay_player)
{
    return replay_player->seekable.replay.level != NULL;
}

void replay_player_seek(struct replay_player *replay_player, struct screen *screen, long position);
/* Takes in a seek that has ended. The second is given its work, which is NULL if cancelled. */
void replay_player_update(struct replay_player *replay_player, struct screen *screen);
void replay_player_take_seek(struct replay_player *replay_player, struct screen *screen,
                             void *work);

/* Takes an arrow, a paging key, a comma or a full stop. False for any other key. */
bool replay_player_take_key(struct replay_player *replay_player, struct screen *screen,
                            key_code key);

bool replay_player_wants_ticks(const struct replay_player *replay_player);
void replay_player_tick(struct replay_player *replay_player, struct screen *screen);

/*
 * For a play that has grown: the first makes the tape as long, and the second goes to its end.
 * They return whether there was anything to do.
 */
bool replay_player_extend(struct replay_player *replay_player, struct screen *screen,
                          const struct play *play);
bool replay_player_catch_up(struct replay_player *replay_player, struct screen *screen);
/* Heads for a place, or for the end if that comes first. Returns whether it had to move. */
bool replay_player_follow(struct replay_player *replay_player, struct screen *screen,
                          long position);

/* Draws the game with its top row, and returns the room for a card. `aside` may be NULL. */
struct canvas replay_player_draw(struct replay_player *replay_player, const char *aside,
                                 struct canvas *canvas);
/* Fills the last row. `state`, unless it is NULL, is shown in place of the speed. */
void replay_player_draw_bar(const struct replay_player *replay_player, const struct key_list *keys,
                            const char *state, struct canvas *canvas);
/* The keys that replay_player_take_key takes, and those for a pause and for the numbers. */
void replay_player_list_keys(struct key_list *table);

#endif
