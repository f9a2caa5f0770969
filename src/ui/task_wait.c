#include "ui/task_wait.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/language.h"
#include "widgets/bars.h"
#include "widgets/card.h"

/*
 * The milliseconds before the dialog appears. They are few enough that a key which is queued for so
 * long still acts within a fifth of a second.
 */
enum { DIALOG_DELAY = 130 };

/*
 * Input that came while the dialog was up is dropped once it is older than this, in milliseconds.
 */
enum { STALE_AFTER = 1000 };

/* The size of the dialog, and the width of the percentage beside its gauge. */
enum { DIALOG_COLUMNS = 48, DIALOG_ROWS = 5, PERCENTAGE_COLUMNS = 6 };

void task_wait_begin(struct task_wait *wait, milliseconds now)
{
    wait->dialog_time = earlier(wait->dialog_time, now + DIALOG_DELAY);
}

void task_wait_end(struct task_wait *wait)
{
    wait->dialog_time = NEVER;
}

static bool is_key(const struct ui_input *input, enum stroke_kind kind)
{
    return input->event.kind == EVENT_KEY && input->stroke.kind == kind;
}

static enum wait_request request_of(const struct ui_input *input, const struct bindings *bindings)
{
    if (input->event.kind != EVENT_KEY || !stroke_is_press(&input->stroke))
        return WAIT_REQUEST_NONE;
    if (input->stroke.key == KEY_ESCAPE)
        return WAIT_REQUEST_CANCEL;
    key_code key = binding_in_latin(bindings, input->stroke.key);
    return binding_command(bindings, key) == COMMAND_QUIT ? WAIT_REQUEST_QUIT : WAIT_REQUEST_NONE;
}

void task_wait_enqueue(struct task_wait *wait, const struct ui_input *input)
{
    /* If a held key starts a wait each time, its repeats would pile up in the queue. */
    if (is_key(input, STROKE_REPEAT))
        return;
    struct ui_input *queue =
        array_reserve(wait->queue, &wait->capacity, wait->count + 1, sizeof *queue);
    if (!queue)
        return;
    wait->queue = queue;
    queue[wait->count++] = *input;
}

static bool is_stale(const struct task_wait *wait, const struct ui_input *input, milliseconds now)
{
    return task_wait_shows_dialog(wait, input->event.time) &&
           now - input->event.time > STALE_AFTER && !is_key(input, STROKE_RELEASE);
}

bool task_wait_dequeue(struct task_wait *wait, milliseconds now, struct ui_input *input)
{
    while (wait->first < wait->count && is_stale(wait, &wait->queue[wait->first], now))
        wait->first++;
    if (wait->first == wait->count) {
        task_wait_clear_queue(wait);
        return false;
    }
    *input = wait->queue[wait->first++];
    return true;
}

milliseconds task_wait_typed_ahead_deadline(const struct task_wait *wait)
{
    for (size_t i = wait->first; i < wait->count; i++) {
        const struct ui_input *input = &wait->queue[i];
        if (input->event.kind == EVENT_KEY && stroke_is_press(&input->stroke) &&
            !task_wait_shows_dialog(wait, input->event.time))
            return input->event.time + STALE_AFTER;
    }
    return 0;
}

void task_wait_clear_queue(struct task_wait *wait)
{
    free(wait->queue);
    *wait = (struct task_wait){wait->dialog_time};
}

enum wait_request task_wait_request(const struct task_wait *wait, const struct bindings *bindings)
{
    enum wait_request request = WAIT_REQUEST_NONE;
    for (size_t i = wait->first; i < wait->count && request != WAIT_REQUEST_QUIT; i++) {
        enum wait_request of_key = request_of(&wait->queue[i], bindings);
        request = of_key == WAIT_REQUEST_NONE ? request : of_key;
    }
    return request;
}

void task_wait_draw(const struct task *task, const struct bindings *bindings, struct canvas *canvas)
{
    struct task_status status = task_status(task);
    struct rectangle area = card_area(canvas, DIALOG_COLUMNS, DIALOG_ROWS);
    struct canvas inside =
        card_frame(canvas, area, translated(task_type_of(task)->label), &colour_note);
    struct pen pen = {&inside, 0, 1};
    if (status.fraction >= 0) {
        pen_gauge(&pen, &colour_note, status.fraction, inside.columns - PERCENTAGE_COLUMNS);
        pen_format(&pen, &colour_text, " %4s", status.text);
    } else {
        text_centre(&inside, 1, &colour_text, status.text[0] ? status.text : _("One moment..."));
    }
    struct key_list keys = {bindings};
    key_list_add(&keys, "Esc", _("cancel"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys, 0, 0);
}
