/* Decodes bytes as a terminal's. A byte of 0xFF lets time pass. */
#include "term/decoder.h"

#include "base/utf8.h"
#include "fuzz/fuzz.h"
#include "input/key_names.h"

enum { PAUSE = 0xFF, PAUSE_MILLISECONDS = 300, LONG_SILENCE = 10000 };

static void check_events(const struct event *events, int count)
{
    INSIST(count >= 0 && count <= DECODER_MAX_EVENTS);
    for (const struct event *event = events; event < events + count; event++) {
        INSIST(!event->character || utf8_is_printable(event->character));
        /* A release may tell only of the key's place. */
        INSIST(event->kind != EVENT_KEY || (event->motion == MOTION_RELEASE && event->physical) ||
               (event->key != KEY_NONE && event->key <= KEY_F12 && key_name(event->key).text[0]));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct decoder decoder = {0};
    struct event events[DECODER_MAX_EVENTS];
    milliseconds now = 0;
    decoder_learn(&decoder, "\033Ow", KEY_END);
    for (size_t i = 0; i < size; i++) {
        check_events(events, decoder_feed(&decoder, (char)data[i], now, events));
        now += data[i] == PAUSE ? PAUSE_MILLISECONDS : 0;
        check_events(events, decoder_expire(&decoder, now, events));
    }
    /* Whatever came before, a silence puts it right again. */
    now += LONG_SILENCE;
    check_events(events, decoder_expire(&decoder, now, events));
    INSIST(decoder_feed(&decoder, 'q', now, events) == 1 && events[0].kind == EVENT_KEY &&
           events[0].key == 'q');
    return 0;
}
