/* Chooses the form of a level's name that a canvas can show. */
#ifndef WIDGETS_LEVEL_TITLE_H
#define WIDGETS_LEVEL_TITLE_H

#include "canvas/pen.h"
#include "core/level.h"

/* A level's name, ready to draw. */
struct level_title {
    char text[256];
};

/*
 * Returns the level's name in the player's language, or "Untitled". A name that starts with a
 * character outside ASCII may end with a translation in parentheses. Only that translation is
 * returned if the language is English, or if the canvas cannot show such characters.
 */
struct level_title level_title(const struct level *level, const struct canvas *canvas);

/*
 * Works as level_title does, but a generated level's name that is wider than `columns` gives only
 * one of its parts: an endless round's number, or any other level's title.
 */
struct level_title level_title_within(const struct level *level, const struct canvas *canvas,
                                      int columns);

#endif
