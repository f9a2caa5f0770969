/*
 * Picks the maps out of a program: JavaScript or JSON, with backtick strings or arrays of quoted
 * rows. It knows only comments, strings and punctuation, and interprets nothing.
 */
#ifndef PLAN_SCRIPT_H
#define PLAN_SCRIPT_H

#include "plan/map.h"

/* `map` is as rows_read takes it. It stood from line `line` on, and in the same columns. */
typedef void script_visitor(const struct buffer *map, int line, void *context);

void script_each_map(struct span text, const struct map_syntax *syntax, script_visitor *visit,
                     void *context);

/* Whether text looks like a map, though it may have mistakes. */
bool script_resembles_map(struct span text, const struct map_syntax *syntax);

#endif
