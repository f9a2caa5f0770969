/*
 * Finds the maps in JavaScript or JSON source, where each is a string of several lines or an array
 * of quoted rows. The scanner knows only comments, strings and punctuation, and evaluates nothing.
 */
#ifndef PLAN_SCRIPT_H
#define PLAN_SCRIPT_H

#include "plan/map.h"

/*
 * Receives one map, as quoted text for map_rows_read, which reports an error if part of the map is
 * computed. The map began on line `line` of the source, and is padded to keep its columns, so that
 * errors can point into the source. The buffer is freed after the call; its `failed` is set if
 * memory ran out.
 */
typedef void script_visitor(const struct buffer *map, int line, void *context);

/* Calls `visit`, with `context`, for each thing in `text` that looks like a map, in order. */
void script_each_map(struct span text, const struct map_syntax *syntax, script_visitor *visit,
                     void *context);

/* Returns whether `text` looks like the rows of a map of this syntax, even one with mistakes. */
bool script_resembles_map(struct span text, const struct map_syntax *syntax);

#endif
