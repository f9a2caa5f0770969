/*
 * A small picture of a win in characters, such as "▁▂▃▅▃▃▄▆▇█", for the line to share. Each bar is
 * a tenth of the play, and is as high as the level was done by then. So a wait is flat, and a
 * rewind or an undo is a dip. It shows no place and no move, and so gives nothing away.
 */
#ifndef MATCH_PROGRESS_CHART_H
#define MATCH_PROGRESS_CHART_H

#include "core/replay.h"

/* How many bars a chart has. */
enum { CHART_BARS = 10 };

/* A chart as UTF-8, in a struct so that it can be returned by value. */
struct progress_chart {
    char text[CHART_BARS * sizeof "█"];
};

/* Runs a winning replay for its chart. That is "" if memory runs out or the work is cancelled. */
struct progress_chart progress_chart_of(const struct replay *replay, struct progress *progress);

#endif
