/* The furniture that screens share: the key bar, key tables and cards. */
#ifndef WIDGETS_CARD_H
#define WIDGETS_CARD_H

#include "canvas/pen.h"
#include "core/level.h"
#include "widgets/key_list.h"

enum { CARD_MAX_PARAGRAPHS = 4 };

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
};

struct card card_new(const struct bindings *bindings, const char *title,
                     const struct colour *colour);

/* Adds a paragraph, unless it is NULL or empty. The card keeps only the pointer. */
void card_add(struct card *card, const struct colour *colour, const char *text);

enum { NO_FOCUS = INT16_MIN };

/* Draws the card at whichever edge is further from `focus_row` or, for NO_FOCUS, in the middle. */
void card_draw(const struct card *card, struct canvas *canvas, int focus_row);

/* Draws an empty card, and returns its inside. */
struct canvas card_frame(struct canvas *canvas, struct rectangle area, const char *title,
                         const struct colour *colour);

/* Fills the last row, with as many of the keys as fit beside `reserved` columns at its right.
 */
void key_bar_draw(struct canvas *canvas, const struct key_list *keys, int reserved);

/* Leaves the pen below the table. */
void key_list_draw_table(struct pen *pen, const struct key_list *keys);

/* Clears the top row and returns a pen for it. */
struct pen top_bar_begin(struct canvas *canvas);

/* A level's name, or the translation in brackets at its end where its script cannot be shown, or
 * the whole is wider than `columns`. */
struct level_title {
    char text[256];
};
struct level_title level_title(const struct level *level, const struct canvas *canvas, int columns);

#endif
