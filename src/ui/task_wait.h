/*
 * What happens to the display and to input while a screen awaits a background task.
 *
 * Most waits are too short to notice, so at first the display does not change. After 130 ms a
 * dialog shows the task's progress, and offers to cancel it or to quit. Input is queued until the
 * wait is over. But input that came while the dialog was up, and is more than a second old, is
 * dropped, because the player no longer expects it to act. Key releases are never dropped for age.
 */
#ifndef UI_TASK_WAIT_H
#define UI_TASK_WAIT_H

#include "input/keyboard.h"
#include "tasks/task.h"
#include "widgets/key_list.h"

/* One piece of input for a screen: a key, a pointer event or a pasted character. */
struct ui_input {
    struct event event;
    struct stroke stroke; /* for an EVENT_KEY: the key, and whether it is a press or a repeat */
};

/* The timing of a wait, and the input that it holds back. Initialise it as {NEVER}. */
struct task_wait {
    milliseconds dialog_time; /* when the dialog appears; NEVER unless a screen is waiting */
    struct ui_input *queue;   /* owned; the inputs from `first` to `count` - 1 are undelivered */
    size_t first, count, capacity;
};

/*
 * Starts the delay before the dialog appears. A delay that has begun is not restarted, so
 * consecutive waits count as one until task_wait_end.
 */
void task_wait_begin(struct task_wait *wait, milliseconds now);

/* Ends the wait, so that the next one has a new delay. The queue stays as it is. */
void task_wait_end(struct task_wait *wait);

/* Returns true if the wait had lasted long enough at `time` for the dialog to be shown. */
static inline bool task_wait_shows_dialog(const struct task_wait *wait, milliseconds time)
{
    return time >= wait->dialog_time;
}

/* Queues a copy of `input`. Drops it if it is a key's repeat, or if memory runs out. */
void task_wait_enqueue(struct task_wait *wait, const struct ui_input *input);

/*
 * Moves the oldest input that is not too old into `*input`, and drops any older input. Returns
 * false, and frees the queue, if there is none.
 */
bool task_wait_dequeue(struct task_wait *wait, milliseconds now, struct ui_input *input);

/*
 * Returns a second after the oldest queued key press that came before the dialog, or 0 if there is
 * no such press.
 */
milliseconds task_wait_typed_ahead_deadline(const struct task_wait *wait);

/* Drops all queued input, and frees the queue. */
void task_wait_clear_queue(struct task_wait *wait);

/* What the player can ask for during a wait: Esc cancels the task, and the quit key quits. */
enum wait_request { WAIT_REQUEST_NONE, WAIT_REQUEST_CANCEL, WAIT_REQUEST_QUIT };

/* Returns what the queued keys ask for, and leaves them queued. Quitting overrides cancelling. */
enum wait_request task_wait_request(const struct task_wait *wait, const struct bindings *bindings);

/* Draws the dialog with the progress of `task` over the screen, and replaces the key bar. */
void task_wait_draw(const struct task *task, const struct bindings *bindings,
                    struct canvas *canvas);

#endif
