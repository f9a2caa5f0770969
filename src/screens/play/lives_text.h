/* What the play screen says about the lives of a mode that charges for second chances. */
#ifndef SCREENS_PLAY_LIVES_TEXT_H
#define SCREENS_PLAY_LIVES_TEXT_H

#include "match/match.h"
#include "view/scene.h"

/* Shows a message if the event is that a second chance was paid for or refused. */
void lives_show_event(const struct match *match, enum match_event_kind kind, struct scene *scene);

/* Writes the lives that a loss has left, or where the run ended. In other modes it writes "". */
void lives_describe_loss(const struct match *match, char *text, size_t size);

#endif
