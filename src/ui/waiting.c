#include "ui/waiting.h"

#include <stdlib.h>

#include "base/array.h"
#include "base/language.h"
#include "widgets/bars.h"
#include "widgets/card.h"

/* In milliseconds. A key that is kept this long must still act within a fifth of a second. */
enum { SIGN_DELAY = 130, STALE_AFTER = 1000 };

enum { SIGN_COLUMNS = 48, SIGN_ROWS = 5, FIGURE_COLUMNS = 6 };

void waiting_begin(struct waiting *waiting, milliseconds now)
{
    waiting->sign_time = earlier(waiting->sign_time, now + SIGN_DELAY);
}

void waiting_end(struct waiting *waiting)
{
    waiting->sign_time = NEVER;
}

static bool is_key(const struct input *input, enum stroke_kind kind)
{
    return input->event.kind == EVENT_KEY && input->stroke.kind == kind;
}

static enum waiting_wish wish_of(const struct input *input, const struct bindings *bindings)
{
    if (input->event.kind != EVENT_KEY || !stroke_is_press(&input->stroke))
        return WISH_NONE;
    if (input->stroke.key == KEY_ESCAPE)
        return WISH_CANCEL;
    return binding_command(bindings, input->stroke.key) == COMMAND_QUIT ? WISH_QUIT : WISH_NONE;
}

void waiting_keep(struct waiting *waiting, const struct input *input)
{
    /* Repeats would pile up behind a key that starts a wait each time. */
    if (is_key(input, STROKE_REPEAT))
        return;
    struct input *kept =
        array_reserve(waiting->kept, &waiting->capacity, waiting->count + 1, sizeof *kept);
    if (!kept)
        return;
    waiting->kept = kept;
    kept[waiting->count++] = *input;
}

static bool is_stale(const struct waiting *waiting, const struct input *input, milliseconds now)
{
    return waiting_shows_sign(waiting, input->event.time) &&
           now - input->event.time > STALE_AFTER && !is_key(input, STROKE_RELEASE);
}

bool waiting_take(struct waiting *waiting, milliseconds now, struct input *input)
{
    while (waiting->first < waiting->count &&
           is_stale(waiting, &waiting->kept[waiting->first], now))
        waiting->first++;
    if (waiting->first == waiting->count) {
        waiting_forget(waiting);
        return false;
    }
    *input = waiting->kept[waiting->first++];
    return true;
}

void waiting_forget(struct waiting *waiting)
{
    free(waiting->kept);
    *waiting = (struct waiting){waiting->sign_time};
}

enum waiting_wish waiting_wish(const struct waiting *waiting, const struct bindings *bindings)
{
    enum waiting_wish wish = WISH_NONE;
    for (size_t i = waiting->first; i < waiting->count && wish != WISH_QUIT; i++) {
        enum waiting_wish own = wish_of(&waiting->kept[i], bindings);
        wish = own == WISH_NONE ? wish : own;
    }
    return wish;
}

void waiting_draw(const struct task *task, const struct bindings *bindings, struct canvas *canvas)
{
    struct task_status status = task_status(task);
    struct rectangle area = card_area(canvas, SIGN_COLUMNS, SIGN_ROWS);
    struct canvas inside =
        card_frame(canvas, area, translated(task_type_of(task)->label), &colour_note);
    struct pen pen = {&inside, 0, 1};
    if (status.fraction >= 0) {
        pen_gauge(&pen, &colour_note, status.fraction, inside.columns - FIGURE_COLUMNS);
        pen_format(&pen, &colour_text, " %4s", status.text);
    } else {
        text_centre(&inside, 1, &colour_text, status.text[0] ? status.text : _("One moment..."));
    }
    struct key_list keys = {bindings};
    key_list_add(&keys, "Esc", _("cancel"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys, 0);
}
