#include "term/sequence.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "base/utf8.h"

/* Limits on what is parsed of a sequence. A number stops growing once it is beyond Unicode. */
enum { MAX_FIELDS = 5, MAX_PARTS = 3, LARGEST_NUMBER = 0x200000 };

/* The modifier bits of a key sequence. */
enum { MODIFIER_SHIFT = 1, MODIFIER_ALT = 2, MODIFIER_CONTROL = 4, MODIFIER_CAPS_LOCK = 64 };

/* Alt, Super, Hyper and Meta, whose combinations are usually the desktop's shortcuts. */
enum { MODIFIERS_FOR_DESKTOP = MODIFIER_ALT | 8 | 16 | 32 };

/* The kitty protocol numbers keys that are no character in Unicode's private use area. */
enum {
    FIRST_PRIVATE_KEY = 57344,
    FIRST_KEYPAD_KEY = 57399,
    LEFT_SHIFT_KEY = 57441,
    RIGHT_SHIFT_KEY = 57447,
    LAST_PRIVATE_KEY = 63743,
};

/*
 * A parsed sequence: CSI marker field ; field ; field final, where a field is part : part : part.
 * The marker, such as '?', and any number that is absent are 0.
 */
struct csi_sequence {
    char marker;
    unsigned fields[MAX_FIELDS][MAX_PARTS];
    char final;
};

struct event event_for_key(key_code key)
{
    return (struct event){.kind = EVENT_KEY, .key = key, .physical = key};
}

/* Returns `character` if it is printable, and otherwise 0. */
static uint32_t as_text(uint32_t character)
{
    return utf8_is_printable(character) ? character : 0;
}

struct event event_for_character(uint32_t character)
{
    if (character == '\n')
        return event_for_key(KEY_ENTER);
    if (character == '\b')
        return event_for_key(KEY_BACKSPACE);
    struct event event = event_for_key(
        utf8_is_character(character) ? (key_code)ascii_lower((int)character) : KEY_NONE);
    event.character = as_text(character);
    return event;
}

static struct csi_sequence parse(const char *bytes, size_t length)
{
    struct csi_sequence sequence = {.final = bytes[length - 1]};
    size_t field = 0;
    size_t part = 0;
    for (size_t i = 2; i + 1 < length; i++) {
        if (bytes[i] == ';') {
            field++;
            part = 0;
        } else if (bytes[i] == ':') {
            part++;
        } else if (!ascii_is_digit(bytes[i])) {
            sequence.marker = bytes[i];
        } else if (field < MAX_FIELDS && part < MAX_PARTS &&
                   sequence.fields[field][part] < LARGEST_NUMBER) {
            sequence.fields[field][part] =
                sequence.fields[field][part] * 10 + (unsigned)(bytes[i] - '0');
        }
    }
    return sequence;
}

static key_code key_by_letter(char letter)
{
    /* The lower-case letters are rxvt's arrows with Shift or Control. */
    static const char letters[] = "ABCDEFGHPQSabcd";
    static const key_code keys[] = {KEY_UP,     KEY_DOWN,   KEY_RIGHT, KEY_LEFT,  KEY_CENTRE,
                                    KEY_END,    KEY_CENTRE, KEY_HOME,  KEY_F1,    KEY_F1 + 1,
                                    KEY_F1 + 3, KEY_UP,     KEY_DOWN,  KEY_RIGHT, KEY_LEFT};
    const char *found = strchr(letters, letter);
    return found ? keys[found - letters] : KEY_NONE;
}

static key_code key_by_number(unsigned number)
{
    static const key_code keys[] = {
        [1] = KEY_HOME, KEY_INSERT,        KEY_DELETE,         KEY_END,
        KEY_PAGE_UP,    KEY_PAGE_DOWN,     KEY_HOME,           KEY_END,
        [11] = KEY_F1,  KEY_F1 + 1,        KEY_F1 + 2,         KEY_F1 + 3,
        KEY_F1 + 4,     [17] = KEY_F1 + 5, KEY_F1 + 6,         KEY_F1 + 7,
        KEY_F1 + 8,     KEY_F1 + 9,        [23] = KEY_F1 + 10, KEY_F12,
    };
    enum { KITTY_CENTRE = 57427 };
    if (number == KITTY_CENTRE)
        return KEY_CENTRE;
    return number < COUNT_OF(keys) ? keys[number] : KEY_NONE;
}

key_code keypad_key(unsigned index)
{
    static const key_code keys[] = {
        KEY_INSERT, KEY_END,   KEY_DOWN,   KEY_PAGE_DOWN, KEY_LEFT,    KEY_CENTRE,
        KEY_RIGHT,  KEY_HOME,  KEY_UP,     KEY_PAGE_UP,   KEY_DELETE,  '/',
        '*',        '-',       '+',        KEY_ENTER,     '=',         ',',
        KEY_LEFT,   KEY_RIGHT, KEY_UP,     KEY_DOWN,      KEY_PAGE_UP, KEY_PAGE_DOWN,
        KEY_HOME,   KEY_END,   KEY_INSERT, KEY_DELETE,    KEY_CENTRE,
    };
    return index < COUNT_OF(keys) ? keys[index] : KEY_NONE;
}

/* Guesses the text that a key types, for a terminal that does not send it with the key. */
static uint32_t guess_text(const unsigned codes[MAX_PARTS], unsigned modifiers)
{
    bool shift = modifiers & MODIFIER_SHIFT;
    if (ascii_is_letter((int)codes[0]))
        return (uint32_t)ascii_lower((int)codes[0]) -
               (shift != !!(modifiers & MODIFIER_CAPS_LOCK) ? 'a' - 'A' : 0);
    return shift && codes[1] ? codes[1] : codes[0];
}

/* Decodes CSI code : shifted : base ; modifiers ; text u. Modifier keys give KEY_NONE. */
static struct event kitty_key(const unsigned codes[MAX_PARTS], unsigned modifiers, unsigned text)
{
    if (codes[0] >= FIRST_PRIVATE_KEY && codes[0] <= LAST_PRIVATE_KEY) {
        struct event event = event_for_key(keypad_key(codes[0] - FIRST_KEYPAD_KEY));
        event.character = as_text(text);
        return event;
    }
    /* What an input method composes belongs to no key. */
    unsigned code = codes[0] ? codes[0] : text;
    struct event event = event_for_character(code >= 0x80 && codes[2] ? codes[2] : code);
    event.character = as_text(text ? text : guess_text(codes, modifiers));
    event.physical = codes[0] ? event.physical : KEY_NONE;
    if (modifiers & MODIFIER_CONTROL) {
        event.character = 0;
        event.key = ascii_is_letter((int)event.key) ? KEY_CONTROL(event.key) : event.key;
    } else if (event.character && event.character < 0x80) {
        event.key = (key_code)ascii_lower((int)event.character);
    }
    return event;
}

/* Returns true if Alt made the key type another character, as it does on a Mac. */
static bool alt_types_character(const struct csi_sequence *sequence, unsigned modifiers)
{
    unsigned text = sequence->fields[2][0];
    return (modifiers & MODIFIERS_FOR_DESKTOP) == MODIFIER_ALT && text &&
           text != guess_text(sequence->fields[0], modifiers);
}

static struct event key_event(const struct csi_sequence *sequence)
{
    unsigned modifiers = sequence->fields[1][0] ? sequence->fields[1][0] - 1 : 0;
    unsigned motion = sequence->fields[1][1];
    unsigned code = sequence->fields[0][0];
    struct event event;
    if (sequence->final == 'u' && (code == LEFT_SHIFT_KEY || code == RIGHT_SHIFT_KEY))
        return (struct event){.kind = EVENT_SHIFT, .shift = motion != 3};
    if (sequence->final == 'u')
        event = kitty_key(sequence->fields[0], modifiers, sequence->fields[2][0]);
    else if (strchr("~$^", sequence->final))
        event = event_for_key(key_by_number(code));
    else
        event = event_for_key(key_by_letter(sequence->final));
    /* rxvt has final bytes of its own for keys with Shift. */
    event.shift = (modifiers & MODIFIER_SHIFT) || strchr("abcd$", sequence->final);
    if (motion == 2 || motion == 3)
        event.motion = motion == 2 ? MOTION_REPEAT : MOTION_RELEASE;
    /* A letter with Alt or Super is meant for the desktop, but its release must still count. */
    if (sequence->final == 'u' && (modifiers & MODIFIERS_FOR_DESKTOP) &&
        event.motion != MOTION_RELEASE)
        event.key = alt_types_character(sequence, modifiers)
                        ? event_for_character(event.character).key
                        : KEY_NONE;
    return event;
}

/*
 * Decodes a mouse report, whose position counts from 1. The old form of report does not say which
 * button went up. It is taken for the left one, so that a drag ends.
 */
static struct event pointer_event(unsigned code, bool released, int column, int row)
{
    enum {
        LEFT = 0,
        RIGHT = 2,
        ANY_RELEASED = 3,
        WITH_MODIFIERS = 4 | 8 | 16,
        MOVING = 32,
        WHEEL_UP = 64,
        WHEEL_DOWN
    };
    unsigned button = code & ~(unsigned)(WITH_MODIFIERS | MOVING);
    struct event event = {.column = column - 1, .row = row - 1};
    if ((code & MOVING) && (button == LEFT || button == RIGHT))
        event.kind = EVENT_DRAG;
    else if (button == LEFT || (button == ANY_RELEASED && !(code & MOVING)))
        event.kind = released || button == ANY_RELEASED ? EVENT_CLICK_RELEASE : EVENT_CLICK;
    else if (button == RIGHT)
        event.kind = released ? EVENT_RIGHT_RELEASE : EVENT_RIGHT_CLICK;
    else if (button == WHEEL_UP || button == WHEEL_DOWN)
        event =
            (struct event){EVENT_WHEEL, .key = button == WHEEL_UP ? KEY_WHEEL_UP : KEY_WHEEL_DOWN};
    return event;
}

/* Decodes a sequence that has a marker: an SGR mouse report, or a reply. */
static struct event marked_event(const struct csi_sequence *sequence)
{
    const unsigned(*fields)[MAX_PARTS] = sequence->fields;
    if (sequence->marker == '<' && (sequence->final == 'M' || sequence->final == 'm'))
        return pointer_event(fields[0][0], sequence->final == 'm', (int)fields[1][0],
                             (int)fields[2][0]);
    if (sequence->marker == '?' && sequence->final == 'c')
        return (struct event){.kind = EVENT_IDENTITY_REPLY};
    if (sequence->marker == '?' && sequence->final == 'u')
        return (struct event){.kind = EVENT_KEYBOARD_REPLY, .flags = fields[0][0]};
    return event_for_key(KEY_NONE);
}

static struct event csi_event(const struct csi_sequence *sequence)
{
    if (sequence->marker)
        return marked_event(sequence);
    switch (sequence->final) {
    case 'O':
        return (struct event){.kind = EVENT_FOCUS_LOST};
    case 'n':
        return (struct event){.kind = EVENT_STATUS_REPLY};
    case 'R':
        return (struct event){.kind = EVENT_CURSOR_REPLY,
                              .column = (int)sequence->fields[1][0] - 1,
                              .row = (int)sequence->fields[0][0] - 1};
    default:
        return key_event(sequence);
    }
}

static struct event ss3_event(char final)
{
    if (final >= 'p' && final <= 'y')
        return event_for_key(keypad_key((unsigned)(final - 'p')));
    if (final == 'R')
        return event_for_key(KEY_F1 + 2);
    return event_for_key(final == 'M' ? KEY_ENTER : key_by_letter(final));
}

bool sequence_win32_record(const char *bytes, size_t length, struct win32_record *record)
{
    if (bytes[1] != '[' || bytes[2] == 'M' || bytes[length - 1] != '_')
        return false;
    struct csi_sequence sequence = parse(bytes, length);
    unsigned(*fields)[MAX_PARTS] = sequence.fields;
    *record = (struct win32_record){.virtual_key = fields[0][0],
                                    .scan_code = fields[1][0],
                                    .unit = fields[2][0],
                                    .down = fields[3][0] != 0,
                                    .modifiers = fields[4][0]};
    return !sequence.marker;
}

struct event sequence_more_text(const char *bytes, size_t length, int index)
{
    int field = 0;
    int part = 0;
    unsigned character = 0;
    for (size_t i = 2; i < length && bytes[1] == '[' && bytes[length - 1] == 'u'; i++) {
        field += bytes[i] == ';';
        part += field == 2 && bytes[i] == ':';
        if (field == 2 && part == index && ascii_is_digit(bytes[i]) && character < LARGEST_NUMBER)
            character = character * 10 + (unsigned)(bytes[i] - '0');
    }
    struct event event = event_for_character(as_text(character));
    event.physical = KEY_NONE;
    return event;
}

struct event sequence_event(const char *bytes, size_t length)
{
    const unsigned char *raw = (const unsigned char *)bytes;
    if (bytes[1] == 'O')
        return ss3_event(bytes[length - 1]);
    /* A terminal without the SGR mouse sends three bytes, each raised by a space. */
    if (bytes[2] == 'M')
        return pointer_event((unsigned)(raw[3] - ' '), false, raw[4] - ' ', raw[5] - ' ');
    /* The Linux console's F1 to F5. */
    if (bytes[2] == '[')
        return event_for_key(raw[3] >= 'A' && raw[3] <= 'E' ? (key_code)(KEY_F1 + raw[3] - 'A')
                                                            : KEY_NONE);
    struct csi_sequence sequence = parse(bytes, length);
    return csi_event(&sequence);
}
