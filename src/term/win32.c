#include "term/win32.h"

#include "base/array.h"

enum {
    VK_PAGE_UP = 0x21,
    VK_CLEAR = 0x0C,
    VK_SHIFT = 0x10,
    VK_INSERT = 0x2D,
    VK_DELETE = 0x2E,
    VK_KEYPAD_0 = 0x60,
    VK_F1 = 0x70
};
enum { MODIFIER_ALT = 1 | 2, MODIFIER_CONTROL = 4 | 8, MODIFIER_SHIFT = 16 };
enum {
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_SPAN = 0x400,
    BEYOND_UTF16 = 0x10000
};

/*
 * A physical key is its scan code, or else its virtual key, added to a base beyond all key codes.
 */
enum { SCAN_CODE_BASE = 0x200000, VIRTUAL_KEY_BASE = 0x400000 };

/*
 * A finger takes at least this many milliseconds to let go. A release that is made up comes sooner,
 * even through ssh, which may hold input back for 20.
 */
enum { SHORTEST_TAP = 30 };

/* This many instant releases in a row show that a late one was only delayed on the way. */
enum { INSTANT_RELEASES_TO_DISBELIEVE = 4 };

/* Returns the key for an arrow, a keypad digit, a function key or the like; otherwise KEY_NONE. */
static key_code named_key(unsigned virtual_key)
{
    static const key_code moving[] = {KEY_PAGE_UP, KEY_PAGE_DOWN, KEY_END,   KEY_HOME,
                                      KEY_LEFT,    KEY_UP,        KEY_RIGHT, KEY_DOWN};
    if (virtual_key - VK_PAGE_UP < COUNT_OF(moving))
        return moving[virtual_key - VK_PAGE_UP];
    if (virtual_key - VK_KEYPAD_0 < 10)
        return keypad_key(virtual_key - VK_KEYPAD_0);
    if (virtual_key - VK_F1 <= KEY_F12 - KEY_F1)
        return KEY_F1 + virtual_key - VK_F1;
    if (virtual_key == VK_INSERT || virtual_key == VK_DELETE)
        return virtual_key == VK_INSERT ? KEY_INSERT : KEY_DELETE;
    return virtual_key == VK_CLEAR ? KEY_CENTRE : KEY_NONE;
}

/*
 * Takes one UTF-16 code unit. Returns the character that it completes, or 0 for the first half of a
 * surrogate pair and for an unpaired half.
 */
static uint32_t take_unit(struct win32_decoder *win32, unsigned unit)
{
    unsigned high = win32->high_surrogate;
    win32->high_surrogate = unit - HIGH_SURROGATES < SURROGATE_SPAN ? unit : 0;
    if (unit - LOW_SURROGATES < SURROGATE_SPAN)
        return high ? BEYOND_UTF16 + (high - HIGH_SURROGATES) * SURROGATE_SPAN + unit -
                          LOW_SURROGATES
                    : 0;
    return win32->high_surrogate || unit >= BEYOND_UTF16 ? 0 : unit;
}

static struct event key_going_down(struct win32_decoder *win32, const struct win32_record *record)
{
    struct event event = event_for_character(take_unit(win32, record->unit));
    bool is_letter = record->virtual_key >= 'A' && record->virtual_key <= 'Z';
    if (named_key(record->virtual_key))
        event.key = named_key(record->virtual_key);
    else if (is_letter && event.character >= 0x80)
        event.key = record->virtual_key - 'A' + 'a';
    /* A key with Alt is meant for the desktop. AltGr counts as Alt with Control, and types. */
    if ((record->modifiers & MODIFIER_ALT) && !(record->modifiers & MODIFIER_CONTROL))
        event.key = KEY_NONE;
    return event;
}

/* Updates the belief in releases, given that the key `physical` goes up at `now`. */
static void judge_release(struct win32_decoder *win32, key_code physical, milliseconds now)
{
    if (now - win32->press_time >= SHORTEST_TAP) {
        win32->has_real_releases = true;
        win32->instant_releases = 0;
    } else if (win32->has_real_releases && physical == win32->last_down) {
        win32->has_real_releases = ++win32->instant_releases < INSTANT_RELEASES_TO_DISBELIEVE;
    }
}

struct event win32_key(struct win32_decoder *win32, const struct win32_record *record,
                       milliseconds now)
{
    key_code physical = record->scan_code ? SCAN_CODE_BASE + record->scan_code
                                          : VIRTUAL_KEY_BASE + record->virtual_key;
    /* input/keyboard.c matches a release to its press by `physical`, so any key will do. */
    struct event event = record->down ? key_going_down(win32, record) : event_for_key(physical);
    event.physical = physical;
    event.form = FORM_WIN32;
    event.shift = record->modifiers & MODIFIER_SHIFT;
    if (!record->down) {
        event.motion = MOTION_RELEASE;
        judge_release(win32, physical, now);
    } else if (physical == win32->last_down) {
        event.motion = MOTION_REPEAT;
    } else {
        win32->press_time = now;
    }
    if (record->down || physical == win32->last_down)
        win32->last_down = record->down ? physical : KEY_NONE;
    if (record->virtual_key == VK_SHIFT)
        return (struct event){.kind = EVENT_SHIFT, .shift = record->down};
    return event;
}

size_t win32_text(struct win32_decoder *win32, const struct win32_record *record,
                  char bytes[UTF8_MAX_BYTES])
{
    uint32_t character = record->down ? take_unit(win32, record->unit) : 0;
    return character ? utf8_encode(character, bytes) : 0;
}
