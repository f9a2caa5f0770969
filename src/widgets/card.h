/* A framed box over a screen, with a title, some paragraphs, and the keys that answer it. It
 * scrolls if it must. */
#ifndef WIDGETS_CARD_H
#define WIDGETS_CARD_H

#include "canvas/pen.h"
#include "core/score.h"
#include "widgets/key_list.h"

enum { CARD_MAX_PARAGRAPHS = 6 };

struct card {
    const char *title;
    const struct colour *colour;
    struct {
        const char *text;
        const struct colour *colour;
    } paragraphs[CARD_MAX_PARAGRAPHS];
    int paragraph_count;
    struct key_list table; /* one to a row */
    struct key_list keys;  /* side by side, below */
    const char *footnote;
    enum medal medal; /* shown beside the text, if there is room */
};

struct card card_new(const struct bindings *bindings, const char *title,
                     const struct colour *colour);

/* Adds a paragraph, unless it is NULL or empty. The card keeps only the pointer. */
void card_add(struct card *card, const struct colour *colour, const char *text);

enum { NO_FOCUS = INT16_MIN };

/* Draws the card at whichever edge is further from `focus_row` or, for NO_FOCUS, in the middle. */
void card_draw(const struct card *card, struct canvas *canvas, int focus_row);

/* The middle of a canvas, in this size or as much of it as there is. */
struct rectangle card_area(const struct canvas *canvas, int columns, int rows);
/* Draws an empty card, and returns its inside. */
struct canvas card_frame(struct canvas *canvas, struct rectangle area, const char *title,
                         const struct colour *colour);

#endif
