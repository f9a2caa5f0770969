#include "base/date.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/geometry.h"
#include "base/text.h"

/* The year from which struct tm counts. */
enum { YEAR_ZERO = 1900 };

/* Returns a date as a struct tm, carrying over a month or a day that is out of its range. */
static struct tm normalised(int year, int month, int day)
{
    struct tm parts = {.tm_year = year - YEAR_ZERO, .tm_mon = month - 1, .tm_mday = day};
    (void)timegm(&parts); /* called only to normalise `parts` */
    return parts;
}

static int date_of(int year, int month, int day)
{
    struct tm parts = normalised(year, month, day);
    return (parts.tm_year + YEAR_ZERO) * 10000 + (parts.tm_mon + 1) * 100 + parts.tm_mday;
}

struct date_text date_text(int date)
{
    struct date_text text;
    text_format(text.text, sizeof text.text, "%04d-%02d-%02d", date_year(date), date_month(date),
                date_day(date));
    return text;
}

int date_read(const char *text)
{
    if (strlen(text) != strlen("2026-12-25") || strspn(text, "0123456789-") != strlen(text))
        return 0;
    int date = date_of((int)strtol(text, NULL, 10) % 10000, (int)strtol(text + 5, NULL, 10) % 100,
                       (int)strtol(text + 8, NULL, 10));
    return date >= FIRST_DATE && strcmp(date_text(date).text, text) == 0 ? date : 0;
}

int date_add_days(int date, int days)
{
    return date_of(date_year(date), date_month(date), date_day(date) + days);
}

int date_add_months(int date, int months)
{
    int month = date_month(date) + months;
    return min_int(date_of(date_year(date), month, date_day(date)),
                   date_of(date_year(date), month + 1, 0));
}

int date_day_number(int date)
{
    struct tm parts = normalised(date_year(date), date_month(date), date_day(date));
    return (int)(timegm(&parts) / SECONDS_IN_A_DAY);
}

int date_weekday(int date)
{
    int from_sunday = normalised(date_year(date), date_month(date), date_day(date)).tm_wday;
    return (from_sunday + DAYS_A_WEEK - 1) % DAYS_A_WEEK;
}
