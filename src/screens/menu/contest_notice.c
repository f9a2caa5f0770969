#include "screens/menu/contest_notice.h"

#include "host/contests/contest_text.h"
#include "screen_parts/contest_clock.h"
#include "system/wall_clock.h"
#include "widgets/key_list.h"

enum { SHOWN_AFTER_CLOSING = 60 * 60 }; /* in seconds */
enum { GAP = 2 };

static bool is_more_urgent(const struct contest *a, const struct contest *b, time_t now)
{
    static const int order[] = {[CONTEST_OPEN] = 0, [CONTEST_TO_COME] = 1, [CONTEST_CLOSED] = 2};
    enum contest_phase phase = contest_phase(a, now);
    if (phase != contest_phase(b, now))
        return order[phase] < order[contest_phase(b, now)];
    if (phase == CONTEST_CLOSED)
        return a->closes > b->closes;
    return phase == CONTEST_OPEN ? a->closes < b->closes : a->opens < b->opens;
}

/* If the list cannot be read, nothing is announced; the screen of contests then says why. */
void contest_notice_read(struct contest_notice *notice, const struct host *host)
{
    struct contests contests = {0};
    bool is_read = contests_read(&contests, host);
    *notice = (struct contest_notice){.time = wall_clock_now()};
    for (int i = 0; is_read && i < contests.count; i++) {
        const struct contest *contest = &contests.items[i];
        if (notice->time - SHOWN_AFTER_CLOSING < contest->closes &&
            is_more_urgent(contest, &notice->contest, notice->time))
            notice->contest = *contest;
    }
    contests_free(&contests);
}

bool contest_notice_update(struct contest_notice *notice, const struct host *host, milliseconds now,
                           struct poll_set *wait)
{
    if (!contest_clock_update(&notice->time, &notice->contest, now, wait))
        return false;
    contest_notice_read(notice, host);
    poll_set_wake_at(wait, now);
    return true;
}

int contest_notice_rows(const struct contest_notice *notice)
{
    return notice->contest.id[0] != '\0';
}

void contest_notice_draw(const struct contest_notice *notice, const struct host *host,
                         struct canvas *canvas, int row)
{
    if (!contest_notice_rows(notice))
        return;
    enum contest_phase phase = contest_phase(&notice->contest, notice->time);
    struct contest_text title = contest_title(&notice->contest, host);
    struct contest_text clock = contest_clock_text(&notice->contest, notice->time);
    struct key_label key =
        key_label_new("x", phase == CONTEST_OPEN ? _("take part") : C_("a contest", "look"));
    int others = text_width(canvas, clock.text) + key_label_width(canvas, &key) + 2 * GAP;
    int title_columns = clamp_int(canvas->columns - others, 0, text_width(canvas, title.text));
    struct pen pen = {canvas, max_int((canvas->columns - others - title_columns) / 2, 0), row};
    pen_write_within(&pen, &colour_strong, title.text, title_columns);
    pen.column += GAP;
    pen_write(&pen, phase == CONTEST_OPEN ? &colour_good : &colour_note, clock.text);
    pen.column += GAP;
    key_label_write(&pen, &key);
}
