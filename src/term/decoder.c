#include "term/decoder.h"

#include <string.h>

#include "base/utf8.h"
#include "term/sequence.h"

/* How long to wait for the rest of something. Only a lone Esc is a key, and must not lag. */
enum { ESCAPE_WAIT = 25, SEQUENCE_WAIT = 500, PASTE_WAIT = 2000 };

enum { ESCAPE = 0x1B, OLD_MOUSE_LENGTH = 6, CONSOLE_KEY_LENGTH = 4 };

void decoder_learn(struct decoder *decoder, const char *sequence, key_code key)
{
    if (!sequence || sequence[0] != ESCAPE || !sequence[1] ||
        decoder->known_count == DECODER_MAX_KNOWN)
        return;
    decoder->known[decoder->known_count].sequence = sequence;
    decoder->known[decoder->known_count++].key = key;
}

static bool pending_is(const struct decoder *decoder, const char *sequence)
{
    return decoder->length == strlen(sequence) && decoder->length <= sizeof decoder->pending &&
           memcmp(decoder->pending, sequence, decoder->length) == 0;
}

static key_code known_key(const struct decoder *decoder)
{
    for (int i = 0; i < decoder->known_count; i++) {
        if (pending_is(decoder, decoder->known[i].sequence))
            return decoder->known[i].key;
    }
    return KEY_NONE;
}

/* Ends what was pending with an event. Of a paste only the text counts, and never as keys. */
static int emit(struct decoder *decoder, struct event event, struct event *slot)
{
    decoder->length = 0;
    if (event.kind == EVENT_KEY && event.key == KEY_NONE)
        return 0;
    if (decoder->pasting && event.character)
        event.kind = EVENT_PASTE;
    if (decoder->pasting &&
        (event.kind == EVENT_KEY || event.kind == EVENT_CLICK || event.kind == EVENT_DRAG))
        return 0;
    event.time = decoder->last_byte;
    *slot = event;
    return 1;
}

static bool sequence_is_complete(const struct decoder *decoder, char byte)
{
    bool csi = decoder->pending[1] == '[';
    if (csi && decoder->pending[2] == 'M')
        return decoder->length == OLD_MOUSE_LENGTH;
    if (csi && decoder->pending[2] == '[')
        return decoder->length == CONSOLE_KEY_LENGTH;
    /* rxvt ends shifted keys with '$', which elsewhere would not end a sequence. */
    return byte >= '@' || (byte == '$' && decoder->pending[2] != '?');
}

static int continue_sequence(struct decoder *decoder, char byte, struct event *events)
{
    if (!sequence_is_complete(decoder, byte))
        return 0;
    if (pending_is(decoder, "\033[200~") || pending_is(decoder, "\033[201~"))
        decoder->pasting = decoder->pending[4] == '0';
    if (decoder->length > sizeof decoder->pending)
        return emit(decoder, event_for_key(KEY_NONE), events);
    return emit(decoder, sequence_event(decoder->pending, decoder->length), events);
}

static int continue_character(struct decoder *decoder, struct event *events)
{
    if (utf8_whole_length(decoder->pending, decoder->length) == 0)
        return 0;
    const char *text = decoder->pending;
    uint32_t character = utf8_next(&text, text + decoder->length);
    return emit(decoder, event_for_character(character), events);
}

/* Whether a byte can be the next of what is pending. */
static bool belongs(const struct decoder *decoder, char byte)
{
    if (decoder->pending[0] != ESCAPE)
        return utf8_is_continuation(byte);
    if (decoder->length == 1)
        return byte == '[' || byte == 'O';
    bool old_mouse =
        decoder->length > 2 && decoder->pending[1] == '[' && decoder->pending[2] == 'M';
    return (unsigned char)byte >= ' ' && (old_mouse || (unsigned char)byte < 0x7F);
}

static int abandon(struct decoder *decoder, struct event *events)
{
    return emit(decoder, event_for_key(pending_is(decoder, "\033") ? KEY_ESCAPE : KEY_NONE),
                events);
}

static void append(struct decoder *decoder, char byte)
{
    if (decoder->length < sizeof decoder->pending)
        decoder->pending[decoder->length] = byte;
    decoder->length++;
}

int decoder_feed(struct decoder *decoder, char byte, milliseconds now,
                 struct event events[DECODER_MAX_EVENTS])
{
    bool fits = decoder->length == 0 || belongs(decoder, byte);
    decoder->last_byte = now;
    append(decoder, byte);
    if (known_key(decoder))
        return emit(decoder, event_for_key(known_key(decoder)), events);

    int count = 0;
    if (!fits) {
        decoder->length--;
        count = abandon(decoder, events);
        append(decoder, byte);
    }
    if (decoder->pending[0] != ESCAPE)
        return count + continue_character(decoder, events + count);
    return decoder->length > 2 ? continue_sequence(decoder, byte, events) : count;
}

milliseconds decoder_deadline(const struct decoder *decoder)
{
    if (decoder->pasting)
        return decoder->last_byte + PASTE_WAIT;
    if (decoder->length == 0)
        return NEVER;
    return decoder->last_byte + (pending_is(decoder, "\033") ? ESCAPE_WAIT : SEQUENCE_WAIT);
}

int decoder_expire(struct decoder *decoder, milliseconds now,
                   struct event events[DECODER_MAX_EVENTS])
{
    if (now < decoder_deadline(decoder))
        return 0;
    int count = abandon(decoder, events);
    decoder->pasting = false;
    return count;
}
