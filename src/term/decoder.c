#include "term/decoder.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "term/sequence.h"

/* How long to wait for the rest of something. */
enum { SEQUENCE_WAIT = 500, PASTE_WAIT = 2000 };

#define STRING_OPENERS "]P_^X"

enum { BELL = 7, ESCAPE = 0x1B, OLD_MOUSE_LENGTH = 6, CONSOLE_KEY_LENGTH = 4 };

void decoder_learn(struct decoder *decoder, const char *sequence, key_code key)
{
    if (!sequence || sequence[0] != ESCAPE || !sequence[1] ||
        decoder->known_count == DECODER_MAX_KNOWN)
        return;
    decoder->known[decoder->known_count].sequence = sequence;
    decoder->known[decoder->known_count++].key = key;
}

static bool pending_is(const struct pending *pending, const char *sequence)
{
    return pending->length == strlen(sequence) && pending->length <= sizeof pending->bytes &&
           memcmp(pending->bytes, sequence, pending->length) == 0;
}

static key_code known_key(const struct decoder *decoder, const struct pending *pending)
{
    for (int i = 0; i < decoder->known_count; i++) {
        if (pending_is(pending, decoder->known[i].sequence))
            return decoder->known[i].key;
    }
    return KEY_NONE;
}

/* What one byte has brought. */
struct harvest {
    struct event *events;
    int count;
    char wrapped[UTF8_MAX_BYTES];
    size_t wrapped_length;
};

/* Ends what was pending with an event. Of a paste only the text counts, and never as keys. */
static void emit(const struct decoder *decoder, struct pending *pending, struct event event,
                 struct harvest *harvest)
{
    pending->length = 0;
    if (event.kind == EVENT_KEY && event.key == KEY_NONE)
        return;
    if (decoder->pasting && event.character)
        event.kind = EVENT_PASTE;
    if (decoder->pasting && (event.kind == EVENT_KEY || event_is_of_pointer(&event)))
        return;
    event.time = decoder->last_byte;
    harvest->events[harvest->count++] = event;
}

static bool sequence_is_complete(const struct pending *pending, char byte)
{
    bool csi = pending->bytes[1] == '[';
    if (csi && pending->bytes[2] == 'M')
        return pending->length == OLD_MOUSE_LENGTH;
    if (csi && pending->bytes[2] == '[')
        return pending->length == CONSOLE_KEY_LENGTH;
    /* rxvt ends shifted keys with '$', which elsewhere would not end a sequence. */
    return byte >= '@' || (byte == '$' && pending->bytes[2] != '?');
}

/* Nothing asks whether the terminal has this mode, so its first key stands in for a reply. */
static void take_record(struct decoder *decoder, const struct win32_record *record,
                        struct harvest *harvest)
{
    decoder->plain.length = 0;
    if (record->virtual_key == 0) {
        harvest->wrapped_length = win32_text(&decoder->win32, record, harvest->wrapped);
        return;
    }
    if (!decoder->win32.heard)
        emit(decoder, &decoder->plain,
             (struct event){EVENT_KEYBOARD_REPLY, .flags = KEYBOARD_RELEASE_FLAGS}, harvest);
    emit(decoder, &decoder->plain, win32_key(&decoder->win32, record), harvest);
}

static void emit_sequence(const struct decoder *decoder, struct pending *pending,
                          struct harvest *harvest)
{
    size_t length = pending->length;
    struct event event = sequence_event(pending->bytes, length);
    for (int index = 1; harvest->count < DECODER_MAX_EVENTS - 1; index++) {
        emit(decoder, pending, event, harvest);
        if (!event.character || !event.key || event.motion == MOTION_RELEASE)
            return;
        event = sequence_more_text(pending->bytes, length, index);
    }
}

static void end_sequence(struct decoder *decoder, struct pending *pending, struct harvest *harvest)
{
    struct win32_record record;
    if (pending_is(pending, "\033[200~") || pending_is(pending, "\033[201~"))
        decoder->pasting = pending->bytes[4] == '0';
    if (pending->length > sizeof pending->bytes)
        pending->length = 0;
    else if (pending == &decoder->plain &&
             sequence_win32_record(pending->bytes, pending->length, &record))
        take_record(decoder, &record, harvest);
    else
        emit_sequence(decoder, pending, harvest);
}

/* Whether a byte can be the next of what is pending. */
static bool belongs(const struct pending *pending, char byte)
{
    if (pending->bytes[0] != ESCAPE)
        return utf8_is_continuation(byte);
    if (pending->length == 1)
        return byte == '[' || byte == 'O';
    bool old_mouse = pending->length > 2 && pending->bytes[1] == '[' && pending->bytes[2] == 'M';
    return (unsigned char)byte >= ' ' && (old_mouse || (unsigned char)byte < 0x7F);
}

static void abandon(const struct decoder *decoder, struct pending *pending, struct harvest *harvest)
{
    emit(decoder, pending, event_for_key(pending_is(pending, "\033") ? KEY_ESCAPE : KEY_NONE),
         harvest);
}

static void append(struct pending *pending, char byte)
{
    if (pending->length < sizeof pending->bytes)
        pending->bytes[pending->length] = byte;
    pending->length++;
}

static bool is_string(const struct pending *pending)
{
    return pending->length > 1 && pending->bytes[0] == ESCAPE &&
           strchr(STRING_OPENERS, pending->bytes[1]);
}

/* Returns whether the byte was the string's. Any other control ends it, as in a terminal. */
static bool skip_in_string(struct pending *pending, char before, char byte)
{
    if (byte == BELL || (before == ESCAPE && byte == '\\')) {
        pending->length = 0;
        return true;
    }
    if (before != ESCAPE && (byte == ESCAPE || (unsigned char)byte >= ' ')) {
        pending->length = 3;
        return true;
    }
    pending->length = before == ESCAPE;
    return false;
}

/* Returns whether the byte is that of a key with Alt, or opens a string, which looks the same. */
static bool skip_with_alt(struct pending *pending, char byte, bool prompt)
{
    bool after_escape = pending_is(pending, "\033") && prompt && (unsigned char)byte >= ' ';
    if (!after_escape || belongs(pending, byte))
        return false;
    append(pending, byte);
    pending->length = is_string(pending) ? pending->length : 0;
    return true;
}

static void take_byte(struct decoder *decoder, struct pending *pending, char byte,
                      struct harvest *harvest)
{
    const char *text = pending->bytes;
    if (pending->length > 0 && !belongs(pending, byte))
        abandon(decoder, pending, harvest);
    append(pending, byte);
    if (text[0] != ESCAPE && utf8_whole_length(text, pending->length) > 0)
        emit(decoder, pending,
             event_for_character(utf8_next(&text, pending->bytes + pending->length)), harvest);
    else if (text[0] == ESCAPE && pending->length > 2 && sequence_is_complete(pending, byte))
        end_sequence(decoder, pending, harvest);
}

static void note_device_string(struct decoder *decoder, char byte, bool is_first)
{
    if (is_first)
        decoder->device_string[0] = '\0';
    if (byte >= ' ' && byte != '\\')
        text_append(decoder->device_string, sizeof decoder->device_string, "%c", byte);
}

/* A `prompt` byte has come too soon after the one before to be a key of its own. */
static void feed(struct decoder *decoder, struct pending *pending, char byte, bool prompt,
                 struct harvest *harvest)
{
    char before = pending->last;
    pending->last = byte;
    if (is_string(pending) && pending->bytes[1] == 'P')
        note_device_string(decoder, byte, pending->length == 2);
    if ((before == '\r' && byte == '\n') ||
        (is_string(pending) && skip_in_string(pending, before, byte)))
        return;
    append(pending, byte);
    key_code known = known_key(decoder, pending);
    pending->length--;
    if (known)
        emit(decoder, pending, event_for_key(known), harvest);
    else if (!skip_with_alt(pending, byte, prompt))
        take_byte(decoder, pending, byte, harvest);
}

int decoder_feed(struct decoder *decoder, char byte, milliseconds now,
                 struct event events[DECODER_MAX_EVENTS])
{
    struct harvest harvest = {events};
    bool prompt = now - decoder->last_byte < ESCAPE_WAIT;
    decoder->last_byte = now;
    feed(decoder, &decoder->plain, byte, prompt, &harvest);
    for (size_t i = 0; i < harvest.wrapped_length; i++)
        feed(decoder, &decoder->wrapped, harvest.wrapped[i], prompt, &harvest);
    return harvest.count;
}

milliseconds decoder_deadline(const struct decoder *decoder)
{
    const struct pending *pending = decoder->plain.length ? &decoder->plain : &decoder->wrapped;
    if (decoder->pasting)
        return decoder->last_byte + PASTE_WAIT;
    if (pending->length == 0)
        return NEVER;
    if (pending_is(pending, "\033") || (is_string(pending) && pending->length == 2))
        return decoder->last_byte + (decoder->escape_wait ? decoder->escape_wait : ESCAPE_WAIT);
    return decoder->last_byte + SEQUENCE_WAIT;
}

int decoder_expire(struct decoder *decoder, milliseconds now,
                   struct event events[DECODER_MAX_EVENTS])
{
    struct harvest harvest = {events};
    if (now < decoder_deadline(decoder))
        return 0;
    abandon(decoder, &decoder->wrapped, &harvest);
    abandon(decoder, &decoder->plain, &harvest);
    decoder->pasting = false;
    return harvest.count;
}
