/* A page of the calendar, with the medals of its daily levels. */
#ifndef WIDGETS_MONTH_H
#define WIDGETS_MONTH_H

#include "canvas/canvas.h"
#include "core/score.h"

enum { MONTH_ROWS = 8, LONGEST_MONTH = 31 };

struct month {
    int chosen; /* a date in it */
    int today;
    struct {
        bool won;
        enum medal medal;
    } days[LONGEST_MONTH + 1];
};

/* Fills the canvas's width, which must be at least 21 columns. */
void month_draw(const struct month *month, struct canvas *canvas);

/* The date at a place on such a canvas, or 0. */
int month_date_at(const struct month *month, int columns, int column, int row);

#endif
