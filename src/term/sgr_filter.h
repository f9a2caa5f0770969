/*
 * Shortens what ncurses writes. It sets both colours at every change, in two sequences, and resets
 * them after every update. Here a colour is sent only when it differs and is about to be seen.
 * ncurses has only 256 colours, so for 24-bit colour it is given stand-ins, which are replaced
 * here. REP is spelt out too, since mosh and screen ignore it and ncurses cannot be told not to use
 * it.
 */
#ifndef TERM_SGR_FILTER_H
#define TERM_SGR_FILTER_H

#include "base/buffer.h"

/* A colour is its SGR parameter (0 for the default), or its index among 256, raised by 1000. */
struct rendition {
    int fore, back;
    bool bold, inverse;
};

/* A zeroed one assumes nothing about the terminal. */
struct sgr_filter {
    struct rendition wanted; /* what ncurses believes */
    struct rendition actual;
    bool known;
    int meanings[256]; /* of each stand-in, as in a resolved cell; 0 for a colour that is itself */
};

/* `input` must hold whole sequences. */
void sgr_filter_frame(struct sgr_filter *filter, const char *input, struct buffer *output);

#endif
