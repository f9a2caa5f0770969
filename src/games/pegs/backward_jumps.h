/* Jumps that are made backward on a map, by which the editor builds a board that can be won. */
#ifndef GAMES_PEGS_BACKWARD_JUMPS_H
#define GAMES_PEGS_BACKWARD_JUMPS_H

#include "view/view.h"

/* The `backward_moves` of Last One's view. */
extern const struct backward_moves pegs_backward_moves;

#endif
