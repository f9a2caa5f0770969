/*
 * Chooses the look, which is the style of drawing: rich (fine blocks and many colours), plain, or
 * lean (as few bytes as possible).
 *
 * The player may set a look. The automatic one is rich if the terminal is known to draw blocks
 * finer than half cells, and otherwise plain. A slow link to the terminal lowers it to plain, and a
 * very slow one to lean; term/link.h gives the rates, and says when they are judged.
 *
 * The lean look turns `font_blocks` off. That saves the bytes of sending a changed block's
 * neighbours again, at the price of faint streaks in xterm.
 */
#ifndef APP_LOOK_H
#define APP_LOOK_H

#include "store/settings.h"
#include "term/terminal.h"

/*
 * Returns the look for the next frame, from the settings, NO_COLOR, and what is known so far about
 * the terminal and its link. The rich look needs 256 colours and Unicode; without them the result
 * is plain.
 */
struct look look_choose(const struct settings *settings, const struct terminal *terminal);

#endif
