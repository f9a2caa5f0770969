/* Puts splits (match/splits.h) into words: during play, and on the card of a win. */
#ifndef SCREENS_PLAY_SPLITS_TEXT_H
#define SCREENS_PLAY_SPLITS_TEXT_H

#include "match/splits.h"
#include "view/scene.h"

/*
 * Shows how far the player is ahead of `best` or behind it, if the scene's latest tick, which had
 * these `events`, reached one of its milestones. A message from that same tick follows the figure.
 */
void splits_show(const struct splits *best, unsigned events, struct scene *scene);

/*
 * Writes where a win gained and lost against `best` or, if that is zeroed, what took longest. It
 * writes "" if the level has no milestone before its finish.
 */
void splits_describe(const struct splits *own, const struct splits *best, char *text, size_t size);

#endif
