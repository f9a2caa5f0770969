/*
 * Rewrites the output of ncurses, chiefly its SGR sequences, which set colours and attributes.
 *
 * ncurses sets both colours at every change, in two sequences, and resets them after every update.
 * The filter sends a colour only when it differs from the terminal's and is about to be seen.
 *
 * It also replaces the placeholders that term/painter.c gives ncurses for 24-bit colours. And it
 * expands REP (repeat the last character), which mosh and screen ignore and which ncurses cannot be
 * told to avoid.
 */
#ifndef TERM_SGR_FILTER_H
#define TERM_SGR_FILTER_H

#include "base/buffer.h"

/* The colours and attributes in which a terminal draws text. */
struct rendition {
    /* A colour is 0 for the default, its SGR parameter, or 1000 plus its index among 256. */
    int fore, back;
    bool bold, inverse;
};

/* What the filter remembers between frames. A zeroed filter assumes nothing about the terminal. */
struct sgr_filter {
    struct rendition wanted; /* what ncurses believes that it has set */
    struct rendition actual; /* what the terminal has been sent */
    bool known; /* false until the terminal has been reset, which makes `actual` valid */
    /*
     * For each colour index, the colour that it is a placeholder for, encoded as in struct
     * resolved_cell; 0 if the index is no placeholder.
     */
    int real_colours[256];
};

/* Appends the rewritten form of `input` to `output`. `input` must not end inside a sequence. */
void sgr_filter_frame(struct sgr_filter *filter, const char *input, struct buffer *output);

#endif
