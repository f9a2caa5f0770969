/* What a level's picture costs in bytes, found without a terminal and faster than it is played. */
#ifndef BENCH_PICTURES_H
#define BENCH_PICTURES_H

#include "canvas/canvas.h"
#include "levels/level_id.h"

struct bench_look {
    const char *name;
    struct look look;
};

enum { BENCH_LEAN, BENCH_PLAIN, BENCH_RICH, BENCH_LOOKS };

extern const struct bench_look bench_looks[BENCH_LOOKS];

/* Bytes a second at 80x24 while its demo is played, but for the first frame. */
double picture_byte_rate(struct level_id id, struct look look);

#endif
