/*
 * A card is a dialog box: a frame drawn over a screen, with a title, some paragraphs, and the keys
 * that answer it. It scrolls if it is too tall.
 */
#ifndef WIDGETS_CARD_H
#define WIDGETS_CARD_H

#include "canvas/pen.h"
#include "core/score.h"
#include "widgets/key_list.h"

/* The most paragraphs on a card. card_add ignores any more. */
enum { CARD_MAX_PARAGRAPHS = 7 };

/* What a card shows, from top to bottom. Its texts are borrowed, and already translated. */
struct card {
    const char *title;
    const struct colour *colour; /* of the frame and the title */
    struct {
        const char *text;
        const struct colour *colour;
    } paragraphs[CARD_MAX_PARAGRAPHS];
    int paragraph_count;
    struct key_list table; /* keys that are listed one to a row */
    struct key_list keys;  /* keys that are listed side by side */
    const char *footnote;  /* may be NULL */
    enum medal medal;      /* drawn if there is room; MEDAL_NONE for no picture */
};

/* Returns a card that has only a title. Its two lists of keys look keys up in `bindings`. */
struct card card_new(const struct bindings *bindings, const char *title,
                     const struct colour *colour);

/* Adds a paragraph, unless `text` is NULL or empty. The card keeps the pointer, not a copy. */
void card_add(struct card *card, const struct colour *colour, const char *text);

/* The `focus_row` for a card that may cover any row. */
enum { NO_FOCUS = INT16_MIN };

/*
 * Draws the card at the top or the bottom of the canvas, whichever is further from `focus_row`, so
 * that a card that is short enough leaves that row in sight. With NO_FOCUS, it draws the card in
 * the middle. It also moves the canvas's focus, which screen readers follow, to the card's text.
 */
void card_draw(const struct card *card, struct canvas *canvas, int focus_row);

/* Returns a rectangle of this size in the middle of the canvas, shrunk to fit if necessary. */
struct rectangle card_area(const struct canvas *canvas, int columns, int rows);

/* Draws an empty card with a title over `area`, and returns a canvas for its inside. */
struct canvas card_frame(struct canvas *canvas, struct rectangle area, const char *title,
                         const struct colour *colour);

#endif
