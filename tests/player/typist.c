#include "player/typist.h"

#include <unicase.h>

/* The milliseconds between repeats that go with TYPIST_X_DELAY, and with any other delay. */
enum { X_INTERVAL = 40, USUAL_INTERVAL = 33 };

static void send(const struct typist *typist, key_code key, enum key_motion motion,
                 struct buffer *bytes)
{
    static const char arrows[] = "DCAB";
    bool arrow = key >= KEY_LEFT && key <= KEY_DOWN;
    int modifiers = 1 + typist->shift;
    if (typist->repeat_delay == 0 && arrow)
        buffer_format(bytes, "\033[1;%d:%d%c", modifiers, (int)motion + 1, arrows[key - KEY_LEFT]);
    else if (typist->repeat_delay == 0)
        buffer_format(bytes, "\033[%u;%d:%du", key, modifiers, (int)motion + 1);
    else if (motion != MOTION_RELEASE && arrow)
        buffer_format(bytes, "\033[%s%c", typist->shift ? "1;2" : "", arrows[key - KEY_LEFT]);
    else if (motion != MOTION_RELEASE && key != TYPIST_SHIFT)
        buffer_add_character(bytes, typist->shift ? uc_toupper(key) : key);
}

void typist_press(struct typist *typist, key_code key, milliseconds now, struct buffer *bytes)
{
    typist->shift |= key == TYPIST_SHIFT;
    send(typist, key, MOTION_PRESS, bytes);
    if (key == TYPIST_SHIFT)
        return;
    typist->repeating = key;
    typist->repeat_time = now + (typist->repeat_delay ? typist->repeat_delay : TYPIST_USUAL_DELAY);
}

void typist_release(struct typist *typist, key_code key, struct buffer *bytes)
{
    typist->shift &= key != TYPIST_SHIFT;
    send(typist, key, MOTION_RELEASE, bytes);
    if (typist->repeating == key)
        typist->repeating = KEY_NONE;
}

void typist_repeat(struct typist *typist, milliseconds now, struct buffer *bytes)
{
    if (typist->repeating == KEY_NONE || now < typist->repeat_time)
        return;
    send(typist, typist->repeating, MOTION_REPEAT, bytes);
    typist->repeat_time =
        now + (typist->repeat_delay == TYPIST_X_DELAY ? X_INTERVAL : USUAL_INTERVAL);
}
