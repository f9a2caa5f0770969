/* Days of the calendar, as numbers such as 20261225. They sort as the days do. */
#ifndef BASE_DATE_H
#define BASE_DATE_H

#include <stdbool.h>

enum { DAYS_A_WEEK = 7, FIRST_DATE = 19700101 };

struct date_text {
    char text[16];
};

/* Such as "2026-12-25". */
struct date_text date_text(int date);

/* Reads exactly that form, of a day that exists. 0 for anything else. */
int date_read(const char *text);

/* Either count may be negative. A day that the month lacks becomes its last. */
int date_add_days(int date, int days);
int date_add_months(int date, int months);

/* From 0 for Monday. */
int date_weekday(int date);

static inline int date_year(int date)
{
    return date / 10000;
}

static inline int date_month(int date)
{
    return date / 100 % 100;
}

static inline int date_day(int date)
{
    return date % 100;
}

#endif
