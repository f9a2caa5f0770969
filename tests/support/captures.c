#include "support/captures.h"

#include <stdlib.h>

#include "support/test.h"
#include "term/decoder.h"

static char unescape(const char **text)
{
    if (*(*text)++ != '\\')
        return (*text)[-1];
    if (!ascii_is_digit(**text))
        return *(*text)++ == 'r' ? '\r' : '\\';
    int value = 0;
    for (int i = 0; i < 3; i++)
        value = value * 8 + *(*text)++ - '0';
    return (char)value;
}

static struct event *next_slot(struct recording *recording)
{
    REQUIRE(recording->count + DECODER_MAX_EVENTS <= RECORDING_MAX_EVENTS, "too many events");
    return &recording->events[recording->count];
}

void recording_decode(struct recording *recording, const char *text)
{
    struct decoder decoder = {0};
    recording->count = 0;
    for (; *text; text += *text == '\n') {
        if (*text == '#') {
            text += strcspn(text, "\n");
            continue;
        }
        char *tab = NULL;
        milliseconds time = RECORDING_START + strtol(text, &tab, 10);
        recording->count += decoder_expire(&decoder, time, next_slot(recording));
        for (text = tab + 1; *text && *text != '\n';)
            recording->count += decoder_feed(&decoder, unescape(&text), time, next_slot(recording));
    }
    recording->count += decoder_expire(&decoder, NEVER - 1, next_slot(recording));
}

void recording_load(struct recording *recording, const char *name)
{
    char path[128];
    text_format(path, sizeof path, "keys/%s.txt", name);
    struct buffer text = test_read_file(test_data_path(path));
    recording_decode(recording, buffer_text(&text));
    buffer_free(&text);
}
