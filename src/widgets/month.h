/* Draws one month of a calendar, with the medal won for each day's daily level. */
#ifndef WIDGETS_MONTH_H
#define WIDGETS_MONTH_H

#include "canvas/canvas.h"
#include "core/score.h"

/* The sizes of a month. */
enum {
    MONTH_ROWS = 8,     /* the height of the drawing: a title, the weekdays, and six weeks */
    LONGEST_MONTH = 31, /* in days */
};

/* What the calendar shows. Dates are numbers of the form YYYYMMDD. */
struct month {
    int chosen; /* the selected date, whose month is the one shown */
    int today;  /* this date is highlighted, and later dates are dimmed */
    /* The result of each day, indexed by the day of the month, from 1. */
    struct {
        bool won;
        enum medal medal;
    } days[LONGEST_MONTH + 1];
};

/*
 * Draws the month across the whole width of the canvas, which must be at least 21 columns. Moves
 * the canvas's focus, which screen readers follow, to the selected date.
 */
void month_draw(const struct month *month, struct canvas *canvas);

/* Returns the date that month_draw puts at a cell of a canvas `columns` wide, or 0 if none. */
int month_date_at(const struct month *month, int columns, int column, int row);

#endif
