#include "term/decoder.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"
#include "term/sequence.h"

/* How many milliseconds to wait for the rest of a sequence, and for the rest of a paste. */
enum { SEQUENCE_WAIT = 500, PASTE_WAIT = 2000 };

/* The bytes that start a control string after an Esc: OSC, DCS, APC, PM and SOS. */
#define STRING_OPENERS "]P_^X"

enum { ASCII_BEL = 7, ESCAPE = 0x1B, OLD_MOUSE_LENGTH = 6, CONSOLE_KEY_LENGTH = 4 };

void decoder_learn(struct decoder *decoder, const char *sequence, key_code key)
{
    if (!sequence || sequence[0] != ESCAPE || !sequence[1] ||
        decoder->known_count == DECODER_MAX_KNOWN)
        return;
    decoder->known[decoder->known_count].sequence = sequence;
    decoder->known[decoder->known_count++].key = key;
}

static bool pending_is(const struct partial_input *pending, const char *sequence)
{
    return pending->length == strlen(sequence) && pending->length <= sizeof pending->bytes &&
           memcmp(pending->bytes, sequence, pending->length) == 0;
}

static key_code known_key(const struct decoder *decoder, const struct partial_input *pending)
{
    for (int i = 0; i < decoder->known_count; i++) {
        if (pending_is(pending, decoder->known[i].sequence))
            return decoder->known[i].key;
    }
    return KEY_NONE;
}

/* What the decoding of one byte has produced. */
struct decoder_output {
    struct event *events;
    int count;
    char wrapped[UTF8_MAX_BYTES]; /* text from a win32 record, which must be decoded in turn */
    size_t wrapped_length;
};

/*
 * Clears the pending bytes and outputs `event`, unless it is for KEY_NONE. During a paste, text
 * becomes EVENT_PASTE, and other keys and the pointer are dropped.
 */
static void emit(const struct decoder *decoder, struct partial_input *pending, struct event event,
                 struct decoder_output *output)
{
    pending->length = 0;
    if (event.kind == EVENT_KEY && event.key == KEY_NONE)
        return;
    if (decoder->pasting && event.character)
        event.kind = EVENT_PASTE;
    if (decoder->pasting && (event.kind == EVENT_KEY || event_is_mouse_button(&event)))
        return;
    event.time = decoder->last_byte_time;
    output->events[output->count++] = event;
}

static bool sequence_is_complete(const struct partial_input *pending, char byte)
{
    bool csi = pending->bytes[1] == '[';
    if (csi && pending->bytes[2] == 'M')
        return pending->length == OLD_MOUSE_LENGTH;
    if (csi && pending->bytes[2] == '[')
        return pending->length == CONSOLE_KEY_LENGTH;
    /* rxvt ends shifted keys with '$', which elsewhere would not end a sequence. */
    return byte >= '@' || (byte == '$' && pending->bytes[2] != '?');
}

/*
 * Decodes a record of win32-input-mode. No query tells whether that mode reports releases, so a
 * keyboard reply is made up whenever the belief in them changes.
 */
static void take_record(struct decoder *decoder, const struct win32_record *record,
                        struct decoder_output *output)
{
    decoder->plain.length = 0;
    if (record->virtual_key == 0) {
        output->wrapped_length = win32_text(&decoder->win32, record, output->wrapped);
        return;
    }
    bool believed = decoder->win32.has_real_releases;
    struct event key = win32_key(&decoder->win32, record, decoder->last_byte_time);
    if (believed != decoder->win32.has_real_releases)
        emit(decoder, &decoder->plain,
             (struct event){EVENT_KEYBOARD_REPLY, .flags = believed ? 0 : KEYBOARD_RELEASE_FLAGS,
                            .form = FORM_WIN32},
             output);
    emit(decoder, &decoder->plain, key, output);
}

/* Outputs the event of a complete sequence, and one more for each further character it types. */
static void emit_sequence(const struct decoder *decoder, struct partial_input *pending,
                          struct decoder_output *output)
{
    size_t length = pending->length;
    struct event event = sequence_event(pending->bytes, length);
    for (int index = 1; output->count < DECODER_MAX_EVENTS - 1; index++) {
        emit(decoder, pending, event, output);
        if (!event.character || !event.key || event.motion == MOTION_RELEASE)
            return;
        event = sequence_more_text(pending->bytes, length, index);
    }
}

static void end_sequence(struct decoder *decoder, struct partial_input *pending,
                         struct decoder_output *output)
{
    struct win32_record record;
    if (pending_is(pending, "\033[200~") || pending_is(pending, "\033[201~"))
        decoder->pasting = pending->bytes[4] == '0';
    if (pending->length > sizeof pending->bytes)
        pending->length = 0;
    else if (pending == &decoder->plain &&
             sequence_win32_record(pending->bytes, pending->length, &record))
        take_record(decoder, &record, output);
    else
        emit_sequence(decoder, pending, output);
}

/* Returns true if `byte` can be the next of the pending character or sequence. */
static bool continues_pending(const struct partial_input *pending, char byte)
{
    if (pending->bytes[0] != ESCAPE)
        return utf8_is_continuation(byte);
    if (pending->length == 1)
        return byte == '[' || byte == 'O';
    bool old_mouse = pending->length > 2 && pending->bytes[1] == '[' && pending->bytes[2] == 'M';
    return (unsigned char)byte >= ' ' && (old_mouse || (unsigned char)byte < 0x7F);
}

/* Drops unfinished input. A lone Esc is output as the Esc key. */
static void abandon(const struct decoder *decoder, struct partial_input *pending,
                    struct decoder_output *output)
{
    emit(decoder, pending, event_for_key(pending_is(pending, "\033") ? KEY_ESCAPE : KEY_NONE),
         output);
}

static void append(struct partial_input *pending, char byte)
{
    if (pending->length < sizeof pending->bytes)
        pending->bytes[pending->length] = byte;
    pending->length++;
}

/* Returns true if the pending bytes start a control string. */
static bool is_string(const struct partial_input *pending)
{
    return pending->length > 1 && pending->bytes[0] == ESCAPE &&
           strchr(STRING_OPENERS, pending->bytes[1]);
}

/*
 * Skips one byte of a control string, and returns true if it was part of the string. BEL and ST are
 * its last part. Any other control character ends it too, as in a terminal, but is left to be
 * decoded.
 */
static bool skip_in_string(struct partial_input *pending, char before, char byte)
{
    if (byte == ASCII_BEL || (before == ESCAPE && byte == '\\')) {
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

/*
 * Skips a byte that closely follows an Esc but starts no CSI or SS3 sequence, and returns true if
 * it did. Such a byte is a key with Alt, or the start of a control string.
 */
static bool skip_with_alt(struct partial_input *pending, char byte, bool came_quickly)
{
    bool after_escape = pending_is(pending, "\033") && came_quickly && (unsigned char)byte >= ' ';
    if (!after_escape || continues_pending(pending, byte))
        return false;
    append(pending, byte);
    pending->length = is_string(pending) ? pending->length : 0;
    return true;
}

static void take_byte(struct decoder *decoder, struct partial_input *pending, char byte,
                      struct decoder_output *output)
{
    const char *text = pending->bytes;
    if (pending->length > 0 && !continues_pending(pending, byte))
        abandon(decoder, pending, output);
    append(pending, byte);
    if (text[0] != ESCAPE && utf8_whole_length(text, pending->length) > 0) {
        struct event event =
            event_for_character(utf8_next(&text, pending->bytes + pending->length));
        event.form = FORM_CHARACTER;
        emit(decoder, pending, event, output);
    } else if (text[0] == ESCAPE && pending->length > 2 && sequence_is_complete(pending, byte)) {
        end_sequence(decoder, pending, output);
    }
}

static void note_device_string(struct decoder *decoder, char byte, bool is_first)
{
    if (is_first)
        decoder->device_string[0] = '\0';
    if (byte >= ' ' && byte != '\\')
        text_append(decoder->device_string, sizeof decoder->device_string, "%c", byte);
}

/*
 * Decodes one byte of the stream that `pending` belongs to. `came_quickly` means that it followed
 * the previous byte too closely to have been typed separately.
 */
static void feed(struct decoder *decoder, struct partial_input *pending, char byte,
                 bool came_quickly, struct decoder_output *output)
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
        emit(decoder, pending, event_for_key(known), output);
    else if (!skip_with_alt(pending, byte, came_quickly))
        take_byte(decoder, pending, byte, output);
}

int decoder_feed(struct decoder *decoder, char byte, milliseconds now,
                 struct event events[DECODER_MAX_EVENTS])
{
    struct decoder_output output = {events};
    bool came_quickly = now - decoder->last_byte_time < ESCAPE_WAIT;
    decoder->last_byte_time = now;
    feed(decoder, &decoder->plain, byte, came_quickly, &output);
    for (size_t i = 0; i < output.wrapped_length; i++)
        feed(decoder, &decoder->wrapped, output.wrapped[i], came_quickly, &output);
    return output.count;
}

milliseconds decoder_deadline(const struct decoder *decoder)
{
    const struct partial_input *pending =
        decoder->plain.length ? &decoder->plain : &decoder->wrapped;
    if (decoder->pasting)
        return decoder->last_byte_time + PASTE_WAIT;
    if (pending->length == 0)
        return NEVER;
    if (pending_is(pending, "\033") || (is_string(pending) && pending->length == 2))
        return decoder->last_byte_time +
               (decoder->escape_wait ? decoder->escape_wait : ESCAPE_WAIT);
    return decoder->last_byte_time + SEQUENCE_WAIT;
}

int decoder_expire(struct decoder *decoder, milliseconds now,
                   struct event events[DECODER_MAX_EVENTS])
{
    struct decoder_output output = {events};
    if (now < decoder_deadline(decoder))
        return 0;
    abandon(decoder, &decoder->wrapped, &output);
    abandon(decoder, &decoder->plain, &output);
    decoder->pasting = false;
    return output.count;
}
