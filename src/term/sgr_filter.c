#include "term/sgr_filter.h"

#include <string.h>

#include "base/utf8.h"
#include "canvas/resolve.h"

#define CSI "\033["
#define BLOCK "█"
#define ASCII_CHARSET "\033(B"

enum { INDEXED = 1000, SHIFT_IN = 0x0F };
enum { SGR_BOLD = 1, SGR_INVERSE = 7, SGR_NOT_INVERSE = 27, SGR_FORE = 30, SGR_BACK = 40 };
enum { SGR_INDEXED = 8, SGR_DEFAULT = 9, SGR_BRIGHT = 60 }; /* added to SGR_FORE or SGR_BACK */

/* Which colours some output shows: spaces only the background, full blocks only the foreground. */
enum visible_colours { SHOWS_BOTH, SHOWS_BACK, SHOWS_FORE };

static int next_parameter(const char **text)
{
    int value = 0;
    for (; ascii_is_digit(**text); ++*text)
        value = value * 10 + (**text - '0');
    *text += **text == ';' || **text == ':';
    return value;
}

/*
 * Sets `*colour` if `parameter` selects one. `base` is SGR_FORE or SGR_BACK, and `rest` is advanced
 * past any further parameters that belong to the colour.
 */
static void read_colour(int *colour, int base, int parameter, const char **rest)
{
    int offset = parameter - base;
    if (offset == SGR_INDEXED) {
        next_parameter(rest);
        *colour = INDEXED + next_parameter(rest);
    } else if (offset == SGR_DEFAULT) {
        *colour = 0;
    } else if (offset >= 0 && offset % SGR_BRIGHT < SGR_INDEXED) {
        *colour = parameter;
    }
}

/* Applies the parameters of an SGR sequence. Attributes other than bold and inverse are dropped. */
static void read_rendition(struct rendition *wanted, const char *parameters)
{
    do {
        int parameter = next_parameter(&parameters);
        if (parameter == 0)
            *wanted = (struct rendition){0};
        wanted->bold |= parameter == SGR_BOLD;
        wanted->inverse =
            parameter == SGR_INVERSE || (wanted->inverse && parameter != SGR_NOT_INVERSE);
        read_colour(&wanted->fore, SGR_FORE, parameter, &parameters);
        read_colour(&wanted->back, SGR_BACK, parameter, &parameters);
    } while (*parameters != 'm');
}

/* Appends a parameter to the SGR sequence that begins at offset `start`, opening it if need be. */
static void add_parameter(struct buffer *output, size_t start, int value)
{
    buffer_add_text(output, output->length == start ? CSI : ";");
    buffer_add_number(output, value, 0);
}

static void add_colour(const struct sgr_filter *filter, struct buffer *output, size_t start,
                       int base, int colour)
{
    if (colour < INDEXED) {
        add_parameter(output, start, colour ? colour : base + SGR_DEFAULT);
        return;
    }
    int index = (colour - INDEXED) % 256;
    int real_colour = filter->real_colours[index] ? filter->real_colours[index] : index;
    add_parameter(output, start, base + SGR_INDEXED);
    buffer_add_text(output, real_colour & DIRECT_COLOUR ? ";2" : ";5");
    for (int shift = real_colour & DIRECT_COLOUR ? 16 : 0; shift >= 0; shift -= 8)
        add_parameter(output, start, real_colour >> shift & 0xFF);
}

/* Brings the terminal's rendition up to date, except for a colour that will not be visible. */
static void send_rendition(struct sgr_filter *filter, enum visible_colours visible,
                           struct buffer *output)
{
    struct rendition *actual = &filter->actual;
    struct rendition wanted = filter->wanted;
    size_t start = output->length;
    bool plain = !wanted.inverse && !actual->inverse && filter->known;
    if (plain && visible == SHOWS_FORE && wanted.fore == wanted.back)
        wanted.back = actual->back;
    if (plain && visible == SHOWS_BACK) {
        wanted.fore = actual->fore;
        wanted.bold = actual->bold;
    }
    if (!filter->known || actual->bold > wanted.bold || actual->inverse > wanted.inverse) {
        add_parameter(output, start, 0);
        *actual = (struct rendition){0};
    }
    if (wanted.bold > actual->bold)
        add_parameter(output, start, SGR_BOLD);
    if (wanted.inverse > actual->inverse)
        add_parameter(output, start, SGR_INVERSE);
    if (wanted.fore != actual->fore)
        add_colour(filter, output, start, SGR_FORE, wanted.fore);
    if (wanted.back != actual->back)
        add_colour(filter, output, start, SGR_BACK, wanted.back);
    if (output->length > start)
        buffer_add_text(output, "m");
    *actual = wanted;
    filter->known = true;
}

/* Expands REP: appends the last character of `output` as often as the parameter `count` says. */
static void repeat_last(struct buffer *output, const char *count)
{
    size_t length = 1;
    while (length < output->length && utf8_is_continuation(output->bytes[output->length - length]))
        length++;
    if (length > output->length || length > UTF8_MAX_BYTES)
        return;
    char character[UTF8_MAX_BYTES];
    memcpy(character, output->bytes + output->length - length, length);
    for (int left = next_parameter(&count); left > 0; left--)
        buffer_add(output, character, length);
}

/* Filters the CSI sequence at the start of `input`, and returns its length. */
static size_t pass_sequence(struct sgr_filter *filter, const char *input, struct buffer *output)
{
    const char *parameters = input + strlen(CSI);
    const char *final = parameters + strspn(parameters, "0123456789;:");
    size_t length = (size_t)(final - input) + (*final != '\0');
    if (*final == 'm') {
        read_rendition(&filter->wanted, parameters);
    } else if (*final == 'b') {
        repeat_last(output, parameters);
    } else {
        /* Whatever is not a mere cursor movement may erase, which uses the background. */
        if (!strchr("ABCDGHd", *final))
            send_rendition(filter, SHOWS_BACK, output);
        while (input[length - 1] < '@' && input[length])
            length++;
        buffer_add(output, input, length);
    }
    return length;
}

static bool is_all_blocks(const char *text, size_t length)
{
    while (length >= strlen(BLOCK) && text_starts_with(text, BLOCK)) {
        text += strlen(BLOCK);
        length -= strlen(BLOCK);
    }
    return strspn(text, "\r\n\b\t") >= length;
}

/* Copies the text up to the next sequence, after the colours that it needs. Returns its length. */
static size_t pass_text(struct sgr_filter *filter, const char *input, struct buffer *output)
{
    /* An Esc that starts no CSI sequence is copied with what follows, so that it stays whole. */
    size_t length = 1 + strcspn(input + 1, "\033\017");
    enum visible_colours visible = strspn(input, " \r\n\b\t") >= length ? SHOWS_BACK : SHOWS_BOTH;
    if (is_all_blocks(input, length))
        visible = SHOWS_FORE;
    if (strspn(input, "\r\n\b\t") < length)
        send_rendition(filter, visible, output);
    buffer_add(output, input, length);
    return length;
}

void sgr_filter_frame(struct sgr_filter *filter, const char *input, struct buffer *output)
{
    while (*input) {
        /* We never leave the ASCII character set, so there is no need to return to it. */
        if (*input == SHIFT_IN)
            input++;
        else if (text_starts_with(input, ASCII_CHARSET))
            input += strlen(ASCII_CHARSET);
        else if (text_starts_with(input, CSI))
            input += pass_sequence(filter, input, output);
        else
            input += pass_text(filter, input, output);
    }
}
