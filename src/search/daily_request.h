/*
 * The calendar of daily levels, which gives each date a difficulty and a family. The difficulty
 * follows the day of the week. The family is one of those that have waited longest for a turn, so
 * none comes two days running, nor two weeks running on one weekday, and all come within four
 * weeks.
 */
#ifndef SEARCH_DAILY_REQUEST_H
#define SEARCH_DAILY_REQUEST_H

#include "search/generator.h"

/* Returns what to generate as a game's level for a date, which is its seed. It has no name. */
struct generate_request daily_request(const struct game *game, int date);

#endif
