/* The parts of generated courses that are made of shelves in the air; see layouts.h. */
#ifndef GAMES_LAVA_SHELVES_H
#define GAMES_LAVA_SHELVES_H

#include "games/lava/layouts.h"

/* Goes up by a straight flight of shelves over lava, which crumble. It turns by ledges. */
void up_by_shelves(struct course_writer *writer, int rows, bool turns);

/* Lays out shelves that climb over lava and then turn back, of which two in three crumble. */
void lay_out_zigzag(struct course_writer *writer, struct course_parts *parts);

/* Lays out an arch of shelves over lava, of which two in three crumble, and a way back under it. */
void lay_out_arch(struct course_writer *writer, struct course_parts *parts);

/* Adds shelves with coins, which rise and fall, in air that is already there for `columns`. */
void add_shelves_in_the_air(struct course_writer *writer, int columns);

/* Ends a course with a stack of decks over lava, with a lift from each to the next. */
void add_gantries(struct course_writer *writer);

/* Lays out tiers of shelves in one of several outlines, with coins to be taken in any order. */
void lay_out_hall(struct course_writer *writer, struct course_parts *parts);

#endif
