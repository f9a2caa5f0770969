#include "store/ledger.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/date.h"
#include "base/geometry.h"
#include "plan/encoding.h"
#include "store/ledger_import.h"
#include "store/quota.h"
#include "store/records.h"

#define LEDGER_FILE "ledgers/%s"

enum { FEWEST_DAY_NUMBERS = 5, MAX_NUMBERS = 7 };

static const char *const run_names[RUN_KINDS] = {
    [RUN_ARCADE] = "arcade", [RUN_ENDLESS] = "endless"};

void ledger_free(struct ledger *ledger)
{
    free(ledger->days);
    buffer_free(&ledger->unknown_lines);
    *ledger = (struct ledger){0};
}

/* Returns the index in `days` at which `date` is, or would be inserted. */
static size_t index_of_date(const struct ledger *ledger, int date)
{
    size_t low = 0;
    for (size_t high = ledger->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (ledger->days[middle].date < date)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct day_result *ledger_day(const struct ledger *ledger, int date)
{
    size_t index = index_of_date(ledger, date);
    return index < ledger->count && ledger->days[index].date == date ? &ledger->days[index] : NULL;
}

enum medal day_medal(const struct day_result *day)
{
    struct notes notes = day_notes(day);
    return day->has_platinum ? MEDAL_PLATINUM : medal_for(day->score, day->par, &notes);
}

/*
 * Returns whether `day` beats `other`. The two may be of different levels, if the generator has
 * changed, so the medal counts before the score.
 */
static bool is_better(const struct day_result *day, const struct day_result *other)
{
    struct notes notes[] = {day_notes(day), day_notes(other)};
    if (record_class_of(&notes[0]) != record_class_of(&notes[1]))
        return record_class_of(&notes[0]) < record_class_of(&notes[1]);
    return day_medal(day) != day_medal(other) ? day_medal(day) > day_medal(other)
                                              : day->score < other->score;
}

bool ledger_add_day(struct ledger *ledger, struct day_result day)
{
    size_t index = index_of_date(ledger, day.date);
    if (ledger_day(ledger, day.date)) {
        struct day_result *old = &ledger->days[index];
        bool changes = is_better(&day, old) || (day.on_the_day && !old->on_the_day);
        bool on_the_day = old->on_the_day || day.on_the_day;
        *old = is_better(&day, old) ? day : *old;
        old->on_the_day = on_the_day;
        return changes;
    }
    struct day_result *days =
        array_reserve(ledger->days, &ledger->capacity, ledger->count + 1, sizeof day);
    ledger->unknown_lines.failed |= !days; /* prevents writing the file without this day */
    if (!days)
        return false;
    memmove(days + index + 1, days + index, (ledger->count++ - index) * sizeof day);
    days[index] = day;
    ledger->days = days;
    return true;
}

bool ledger_add_run(struct ledger *ledger, enum run_kind kind, struct run_best run)
{
    struct run_best *best = &ledger->runs[kind];
    bool beats = run.wins > best->wins || (run.wins == best->wins && run.lives > best->lives);
    if (beats)
        *best = run;
    return beats;
}

/*
 * Adds the result on one line: a date or a run's name, then numbers. Returns false if it is none.
 */
static bool read_line(struct ledger *ledger, struct span line)
{
    char head[16];
    double numbers[MAX_NUMBERS] = {0};
    int count = 0;
    struct span word = span_take_until(&line, " ");
    text_format(head, sizeof head, "%.*s", SPAN_QUOTE(word));
    while (span_take_while(&line, " "), !span_is_empty(line)) {
        if (count == MAX_NUMBERS || !span_to_number(span_take_until(&line, " "), &numbers[count]) ||
            numbers[count] < (count == 1 ? NO_SCORE : 0) || numbers[count] > INT32_MAX)
            return false;
        count++;
    }
    if (date_read(head) && count >= FEWEST_DAY_NUMBERS) {
        ledger_add_day(ledger, (struct day_result){.date = date_read(head),
                                                   .score = numbers[0],
                                                   .par = numbers[1],
                                                   .assistance = (unsigned)numbers[2],
                                                   .slowed = (int)numbers[3],
                                                   .pauses = (int)numbers[5],
                                                   .has_platinum = numbers[6] != 0,
                                                   .on_the_day = numbers[4] != 0});
        return true;
    }
    for (enum run_kind kind = RUN_ARCADE; kind < RUN_KINDS && count == 2; kind++) {
        if (strcmp(head, run_names[kind]) == 0) {
            ledger_add_run(ledger, kind, (struct run_best){(int)numbers[0], (int)numbers[1]});
            return true;
        }
    }
    return false;
}

static void read_lines(struct ledger *ledger, const struct buffer *bytes)
{
    struct buffer text = {0};
    encoding_normalise_lossy(buffer_text(bytes), bytes->length, &text);
    ledger->unknown_lines.failed |= text.failed || bytes->failed;
    for (struct span rest = span_of(buffer_text(&text)); !span_is_empty(rest);) {
        struct span line = span_trim(span_take_line(&rest));
        if (!span_is_empty(line) && !read_line(ledger, line))
            buffer_format(&ledger->unknown_lines, "%.*s\n", (int)span_length(line), line.start);
    }
    buffer_free(&text);
}

/* Appends a line for each result, but not the lines that were not understood. */
static void write_results(const struct ledger *ledger, struct buffer *text)
{
    text->failed |= ledger->unknown_lines.failed;
    for (enum run_kind kind = RUN_ARCADE; kind < RUN_KINDS; kind++) {
        if (ledger->runs[kind].wins > 0)
            buffer_format(text, "%s %d %d\n", run_names[kind], ledger->runs[kind].wins,
                          ledger->runs[kind].lives);
    }
    for (size_t i = 0; i < ledger->count; i++) {
        const struct day_result *day = &ledger->days[i];
        buffer_format(text, "%s %.17g %.17g %u %d %d", date_text(day->date).text, day->score,
                      day->par, day->assistance, day->slowed, day->on_the_day);
        if (day->pauses || day->has_platinum)
            buffer_format(text, " %d", day->pauses);
        buffer_add_text(text, day->has_platinum ? " 1\n" : "\n");
    }
}

struct path ledger_path(const struct path *state, const struct game *game)
{
    struct path path = *state;
    path_extend(&path, "/" LEDGER_FILE, game->id);
    return path;
}

bool ledger_read_file(struct ledger *ledger, const struct path *path)
{
    struct buffer bytes = {0};
    bool read = file_read(path->text, &bytes) || errno == ENOENT || errno == ENOTDIR;
    if (read)
        read_lines(ledger, &bytes);
    buffer_free(&bytes);
    return read;
}

/* Adds `lines` to what the file holds at this moment. The caller has locked its folder. */
static bool merge(const struct path *path, const struct buffer *lines)
{
    struct ledger ledger = {0};
    struct buffer text = {0};
    bool merged = ledger_read_file(&ledger, path);
    if (merged) {
        read_lines(&ledger, lines);
        buffer_add_text(&text, buffer_text(&ledger.unknown_lines));
        write_results(&ledger, &text);
        merged = file_replace(path, &text);
    }
    buffer_free(&text);
    ledger_free(&ledger);
    return merged;
}

bool ledger_add_to_file(const struct ledger *ledger, const struct path *path)
{
    struct buffer lines = {0};
    write_results(ledger, &lines);
    bool added = !lines.failed && (lines.length == 0 || merge(path, &lines));
    buffer_free(&lines);
    return added;
}

bool ledger_merge_files(const struct path *from, const struct path *to)
{
    struct ledger ledger = {0};
    bool merged = ledger_read_file(&ledger, from) && ledger_add_to_file(&ledger, to);
    ledger_free(&ledger);
    return merged;
}

static bool run_merge(struct store *store, struct store_job *job)
{
    return quota_make_room_for_job(store, job) && merge(&job->path, &job->text);
}

/* Has the store merge the results in `added` into the game's file. */
static void submit_results(struct store *store, const struct game *game, const struct ledger *added)
{
    struct store_job *job = store_job_new(store, LEDGER_FILE, game->id);
    if (!job)
        return;
    job->run = run_merge;
    write_results(added, &job->text);
    store_submit(store, job);
}

void ledger_store_day(struct ledger *ledger, struct store *store, const struct game *game,
                      struct day_result day)
{
    ledger_add_day(ledger, day);
    submit_results(store, game, &(struct ledger){&day, 1});
}

void ledger_store_run(struct ledger *ledger, struct store *store, const struct game *game,
                      enum run_kind kind, struct run_best run)
{
    struct ledger added = {0};
    ledger_add_run(ledger, kind, run);
    ledger_add_run(&added, kind, run);
    submit_results(store, game, &added);
}

void ledger_load(struct ledger *ledger, struct store *store, const struct game *game,
                 struct progress *progress)
{
    struct path path = store ? ledger_path(&store->state, game) : (struct path){""};
    *ledger = (struct ledger){0};
    if (!path.text[0] || !store_wait(store, progress))
        return;
    if (ledger_read_file(ledger, &path))
        ledger_import(ledger, store, game, &path, progress);
    else
        store_add_message(store, _("Cannot use %s: %s."), path_shown(&path).text,
                          file_strerror(errno));
}

static bool was_won_on_the_day(const struct ledger *ledger, int date)
{
    const struct day_result *day = ledger_day(ledger, date);
    return day && day->on_the_day;
}

int ledger_streak(const struct ledger *ledger, int today)
{
    int streak = was_won_on_the_day(ledger, today);
    for (int date = date_add_days(today, -1); was_won_on_the_day(ledger, date);
         date = date_add_days(date, -1))
        streak++;
    return streak;
}

int ledger_longest_streak(const struct ledger *ledger)
{
    int longest = 0;
    int streak = 0;
    for (size_t i = 0; i < ledger->count; i++) {
        const struct day_result *day = &ledger->days[i];
        bool follows = streak > 0 && date_add_days(day[-1].date, 1) == day->date;
        streak = day->on_the_day ? 1 + (follows ? streak : 0) : 0;
        longest = max_int(longest, streak);
    }
    return longest;
}

enum { MARKS_SIZE = 128 };

void win_describe(const struct game *game, double score, enum medal medal, struct notes marks,
                  char *text, size_t size)
{
    char marks_text[MARKS_SIZE];
    notes_describe(&marks, marks_text, sizeof marks_text);
    text_format(text, size, "%s", score_text(game, score, true).text);
    if (medal != MEDAL_NONE)
        text_append(text, size, "%s%s", C_("list", ", "), translated(medal_names[medal]));
    if (marks_text[0])
        text_append(text, size, " (%s)", marks_text);
}

void run_describe(enum run_kind kind, struct run_best run, char *text, size_t size)
{
    unsigned long wins = (unsigned long)run.wins;
    if (kind == RUN_ENDLESS) {
        text_format(text, size, ngettext("%d round", "%d rounds", wins), run.wins);
        return;
    }
    text_format(text, size, ngettext("%d level", "%d levels", wins), run.wins);
    /* Translators: follows the count of levels won in an arcade run. */
    text_append(text, size,
                ngettext(", with %d life left", ", with %d lives left", (unsigned long)run.lives),
                run.lives);
}
