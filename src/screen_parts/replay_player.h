/* A tape on show: it plays, pauses and winds, and can follow a play that is still growing. */
#ifndef SCREEN_PARTS_REPLAY_PLAYER_H
#define SCREEN_PARTS_REPLAY_PLAYER_H

#include "core/seekable_replay.h"
#include "ui/screen.h"
#include "view/view.h"

/* Zeroed, it holds nothing. It has to be told its screen, for the tasks and the warning. */
struct deck {
    struct tape tape;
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
bool deck_load(struct deck *deck, const struct replay *replay);
void deck_free(struct deck *deck);

static inline bool deck_is_loaded(const struct deck *deck)
{
    return deck->tape.replay.level != NULL;
}

void deck_seek(struct deck *deck, struct screen *screen, long position);
/* Takes in a seek that has ended. The second is given its work, which is NULL if cancelled. */
void deck_tend(struct deck *deck, struct screen *screen);
void deck_take_seek(struct deck *deck, struct screen *screen, void *work);

/* Takes an arrow, a paging key, a comma or a full stop. False for any other key. */
bool deck_wind(struct deck *deck, struct screen *screen, key_code key);

bool deck_wants_ticks(const struct deck *deck);
void deck_tick(struct deck *deck, struct screen *screen);

/*
 * For a play that has grown: the first makes the tape as long, and the second goes to its end.
 * They return whether there was anything to do.
 */
bool deck_extend(struct deck *deck, struct screen *screen, const struct play *play);
bool deck_catch_up(struct deck *deck, struct screen *screen);
/* Heads for a place, or for the end if that comes first. Returns whether it had to move. */
bool deck_follow(struct deck *deck, struct screen *screen, long position);

/* Draws the game with its top row, and returns the room for a card. `aside` may be NULL. */
struct canvas deck_draw(struct deck *deck, const char *aside, struct canvas *canvas);
/* Fills the last row. `state`, unless it is NULL, is shown in place of the speed. */
void deck_draw_bar(const struct deck *deck, const struct key_list *keys, const char *state,
                   struct canvas *canvas);
/* The keys that deck_wind takes, and those for a pause and for the numbers. */
void deck_list_keys(struct key_list *table);

#endif
