/* Calendar dates, held as ints such as 20261225 (YYYYMMDD), so that they compare in order. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdbool.h>

/* Constants of the calendar. */
enum {
    DAYS_A_WEEK = 7,
    SECONDS_IN_A_DAY = 24 * 60 * 60,
    FIRST_DATE = 19700101, /* the earliest date that date_read accepts */
};

/* A date as a string, in a struct so that it can be returned by value. */
struct date_text {
    char text[16];
};

/* Formats a date as "2026-12-25". */
struct date_text date_text(int date);

/*
 * Parses exactly the form "2026-12-25". Returns 0 for any other text, for a day that does not
 * exist, and for one before FIRST_DATE.
 */
int date_read(const char *text);

/* Returns the date `days` later, or earlier if `days` is negative. */
int date_add_days(int date, int days);

/*
 * Returns the date `months` later, or earlier if `months` is negative. If that month is too short
 * for the day, returns its last day.
 */
int date_add_months(int date, int months);

/* Returns how many days lie between FIRST_DATE and `date`, so that days can be counted. */
int date_day_number(int date);

/* Returns the day of the week, from 0 for Monday to 6 for Sunday. */
int date_weekday(int date);

/* Returns the year, such as 2026. */
static inline int date_year(int date)
{
    return date / 10000;
}

/* Returns the month, from 1 to 12. */
static inline int date_month(int date)
{
    return date / 100 % 100;
}

/* Returns the day of the month, from 1. */
static inline int date_day(int date)
{
    return date % 100;
}

#endif
