/*
 * Finds the maps in JavaScript or JSON source, where each is a string of several lines or an array
 * of quoted rows. The scanner knows only comments, strings and punctuation, and evaluates nothing.
 */
#ifndef PLAN_SCRIPT_H
#define PLAN_SCRIPT_H

#include "plan/map.h"

/*
 * Receives one map, as quoted text for map_rows_read, which reports an error if the map is not
 * written out. Its `place` is where it starts in the source, and its later lines are padded to keep
 * their columns, so that errors can point into the source. The text is freed after the call.
 */
typedef void script_visitor(struct span map, void *context);

/*
 * Calls `visit`, with `context`, for each thing in `text` that looks like a map or stands in a list
 * of maps (script_lists.h), in order. Returns false if memory runs out.
 */
bool script_each_map(struct span text, const struct map_syntax *syntax, script_visitor *visit,
                     void *context);

/* Returns whether `text` looks like a program, and script_each_map finds nothing in it. */
bool script_has_no_map(struct span text, const struct map_syntax *syntax);

/* Returns whether `text` looks like the rows of a map of this syntax, even one with mistakes. */
bool script_resembles_map(struct span text, const struct map_syntax *syntax);

#endif
