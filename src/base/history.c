#include "base/history.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/*
 * One change. Swapping `other` with the `length` bytes at `start` undoes it, and swapping them
 * again redoes it.
 */
struct history_step {
    size_t start, length;
    struct buffer other;
    struct cell_position where;
    bool joined; /* it is undone and redone together with the step before */
};

/* Returns the step that has turned `old` into `new`, leaving out their common start and end. */
static struct history_step step_between(const struct buffer *old, const struct buffer *new)
{
    size_t shorter = old->length < new->length ? old->length : new->length;
    size_t start = 0;
    size_t tail = 0;
    while (start < shorter && old->bytes[start] == new->bytes[start])
        start++;
    while (start + tail < shorter &&
           old->bytes[old->length - 1 - tail] == new->bytes[new->length - 1 - tail])
        tail++;
    struct history_step step = {start, new->length - start - tail};
    buffer_add(&step.other, buffer_text(old) + start, old->length - start - tail);
    return step;
}

static void free_step_text(struct history *history, struct history_step *step)
{
    history->bytes -= step->other.length;
    buffer_free(&step->other);
}

/* Enforces HISTORY_MAX_BYTES, but always keeps the newest step. Marks all steps as done. */
static void drop_oldest_steps(struct history *history)
{
    size_t dropped = 0;
    while (history->bytes > HISTORY_MAX_BYTES && dropped + 1 < history->count)
        free_step_text(history, &history->steps[dropped++]);
    history->done = history->count -= dropped;
    if (dropped > 0)
        memmove(history->steps, history->steps + dropped, history->count * sizeof *history->steps);
    history->steps[0].joined = false;
}

bool history_record(struct history *history, struct buffer *text, struct cell_position where,
                    bool joined)
{
    struct history_step step = step_between(&history->text, text);
    struct history_step *steps =
        array_reserve(history->steps, &history->capacity, history->done + 1, sizeof step);
    history->steps = steps ? steps : history->steps;
    if (!steps || text->failed || step.other.failed) {
        buffer_free(&step.other);
        buffer_free(text);
        return false;
    }
    while (history->count > history->done)
        free_step_text(history, &steps[--history->count]);
    step.where = where;
    step.joined = joined;
    steps[history->count++] = step;
    history->bytes += step.other.length;
    drop_oldest_steps(history);
    buffer_free(&history->text);
    history->text = *text;
    *text = (struct buffer){0};
    return true;
}

/* Undoes a step that is in effect, or redoes one that is not. Returns false if memory runs out. */
static bool swap_step(struct history *history, struct history_step *step,
                      struct cell_position *where)
{
    const char *now = buffer_text(&history->text);
    size_t end = step->start + step->length;
    struct buffer text = {0};
    struct buffer taken = {0};
    buffer_add(&text, now, step->start);
    buffer_add(&text, buffer_text(&step->other), step->other.length);
    buffer_add(&text, now + end, history->text.length - end);
    buffer_add(&taken, now + step->start, step->length);
    if (text.failed || taken.failed) {
        buffer_free(&text);
        buffer_free(&taken);
        return false;
    }
    step->length = step->other.length;
    free_step_text(history, step);
    step->other = taken;
    history->bytes += taken.length;
    buffer_free(&history->text);
    history->text = text;
    *where = step->where;
    return true;
}

bool history_undo(struct history *history, struct cell_position *where)
{
    size_t before = history->done;
    while (history->done > 0 && swap_step(history, &history->steps[history->done - 1], where) &&
           history->steps[--history->done].joined)
        continue;
    return history->done != before;
}

bool history_redo(struct history *history, struct cell_position *where)
{
    size_t before = history->done;
    while (history->done < history->count &&
           (history->done == before || history->steps[history->done].joined) &&
           swap_step(history, &history->steps[history->done], where))
        history->done++;
    return history->done != before;
}

void history_free(struct history *history)
{
    for (size_t i = 0; i < history->count; i++)
        buffer_free(&history->steps[i].other);
    free(history->steps);
    buffer_free(&history->text);
    *history = (struct history){0};
}
