/*
 * No question tells whether a glyph exists, so that is looked up by the name that a terminal gives.
 */
#ifndef TERM_MODELS_H
#define TERM_MODELS_H

#include "canvas/canvas.h"

/* The finest that it is sure to draw. All that have more than halves also have 24-bit colour. */
enum division model_division(const char *device_string);

bool model_has_font_blocks(const char *device_string);

#endif
