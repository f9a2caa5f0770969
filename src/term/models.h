/*
 * What particular terminal programs can do. No query tells whether a terminal has a glyph, so
 * that is looked up by the name and version that it reports. A `device_string` is that report, as
 * struct decoder keeps it, such as ">|kitty(0.35.2)"; it is empty if none has come.
 */
#ifndef TERM_MODELS_H
#define TERM_MODELS_H

#include "canvas/canvas.h"

/*
 * Returns the finest division of a cell into blocks that the terminal is sure to draw, or
 * INTO_HALVES for an unknown terminal. Every terminal that has more than halves also has 24-bit
 * colour.
 */
enum cell_division model_division(const char *device_string);

/*
 * Returns true if the terminal takes block characters from a font, where they can spill over a
 * cell's sides. Only xterm is known to.
 */
bool model_has_font_blocks(const char *device_string);

/*
 * Returns true if the terminal must not be asked for win32-input-mode. Konsole 26.04 on X11 sends
 * the wrong keys in it. Earlier versions lack the mode, and later ones have the kitty protocol.
 */
bool model_garbles_win32_input(const char *device_string);

#endif
