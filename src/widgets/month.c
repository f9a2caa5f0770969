#include "widgets/month.h"

#include "base/date.h"
#include "base/language.h"
#include "widgets/medal.h"

enum { HEAD_ROWS = 2, DAY_COLUMNS = 3 };

static int first_date(const struct month *month)
{
    return month->chosen - date_day(month->chosen) + 1;
}

static int left_margin(int columns)
{
    return (columns % DAYS_A_WEEK + columns / DAYS_A_WEEK - DAY_COLUMNS) / 2;
}

static void draw_day(const struct month *month, int date, struct pen pen)
{
    const struct colour *colour = date == month->today ? &colour_note : &colour_text;
    if (date == month->chosen) {
        canvas_fill(pen.canvas, rectangle_at(pen.column, pen.row, DAY_COLUMNS, 1),
                    &colour_selection);
        canvas_focus(pen.canvas, pen.column, pen.row);
    }
    pen_format(&pen, date > month->today ? &colour_faint : colour, "%2d", date_day(date));
    enum medal medal = month->days[date_day(date)].medal;
    if (month->days[date_day(date)].won)
        pen_write(&pen, medal_colour(medal), medal_mark(medal));
}

void month_draw(const struct month *month, struct canvas *canvas)
{
    static const char *const names[] = {
        NC_("month", "January"), NC_("month", "February"), NC_("month", "March"),
        NC_("month", "April"),   NC_("month", "May"),      NC_("month", "June"),
        NC_("month", "July"),    NC_("month", "August"),   NC_("month", "September"),
        NC_("month", "October"), NC_("month", "November"), NC_("month", "December")};
    /* Translators: at most two columns each. */
    static const char *const weekdays[] = {
        NC_("weekday", "Mo"), NC_("weekday", "Tu"), NC_("weekday", "We"), NC_("weekday", "Th"),
        NC_("weekday", "Fr"), NC_("weekday", "Sa"), NC_("weekday", "Su")};
    int first = first_date(month);
    int pitch = canvas->columns / DAYS_A_WEEK;
    int margin = left_margin(canvas->columns);
    char title[64];
    /* Translators: a month and its year, above a calendar. */
    text_format(title, sizeof title, _("%s %d"), translated(names[date_month(first) - 1]),
                date_year(first));
    text_centre(canvas, 0, &colour_strong, title);
    for (int i = 0; i < DAYS_A_WEEK; i++)
        pen_write(&(struct pen){canvas, margin + i * pitch, 1}, &colour_dim,
                  translated(weekdays[i]));
    for (int date = first, slot = date_weekday(first); date_month(date) == date_month(first);
         date = date_add_days(date, 1), slot++)
        draw_day(month, date,
                 (struct pen){canvas, margin + slot % DAYS_A_WEEK * pitch,
                              HEAD_ROWS + slot / DAYS_A_WEEK});
}

int month_date_at(const struct month *month, int columns, int column, int row)
{
    int first = first_date(month);
    int weekday = (column - left_margin(columns) + 1) / (columns / DAYS_A_WEEK);
    if (row < HEAD_ROWS || row >= MONTH_ROWS || column < 0 || weekday >= DAYS_A_WEEK)
        return 0;
    int date =
        date_add_days(first, (row - HEAD_ROWS) * DAYS_A_WEEK + weekday - date_weekday(first));
    return date_month(date) == date_month(first) ? date : 0;
}
