/*
 * The time during which a screen awaits a task. Most waits are too short to notice, so at first
 * nothing changes on the screen; then a sign goes up. Input is kept for when the wait is over. But
 * what was typed under the sign, and has waited for more than a second, is dropped: the player no
 * longer expects it to act.
 */
#ifndef UI_WAITING_H
#define UI_WAITING_H

#include "input/keyboard.h"
#include "tasks/task.h"
#include "widgets/key_list.h"

/* An event, with its stroke if it is a key. */
struct input {
    struct event event;
    struct stroke stroke;
};

/* Start one as {NEVER}. */
struct waiting {
    milliseconds sign_time; /* NEVER unless a screen is waiting */
    struct input *kept;
    size_t first, count, capacity;
};

/* A wait that follows another at once is part of it. */
void waiting_begin(struct waiting *waiting, milliseconds now);
void waiting_end(struct waiting *waiting);

static inline bool waiting_shows_sign(const struct waiting *waiting, milliseconds now)
{
    return now >= waiting->sign_time;
}

void waiting_keep(struct waiting *waiting, const struct input *input);
/* Takes the oldest that is still kept. False if there is none. */
bool waiting_take(struct waiting *waiting, milliseconds now, struct input *input);
/* Drops all that was kept. */
void waiting_forget(struct waiting *waiting);

/* What the player has asked of the wait itself, by a key that was kept. */
enum waiting_wish { WISH_NONE, WISH_CANCEL, WISH_QUIT };
enum waiting_wish waiting_wish(const struct waiting *waiting, const struct bindings *bindings);

/* Draws the sign over the screen, with its own key bar. */
void waiting_draw(const struct task *task, const struct bindings *bindings, struct canvas *canvas);

#endif
