#include "host/race/race_state.h"

#include <string.h>

#include "core/score.h"

/* In milliseconds before the start, so that everyone starts with the same line-up. */
enum { ENTRIES_CLOSE = 500 };

const struct racer *company_find(const struct company *company, struct token token)
{
    for (int i = 0; i < company->count; i++) {
        if (token_equal(company->racers[i].token, token))
            return &company->racers[i];
    }
    return NULL;
}

static struct company line_up_of(struct race_sheet *sheet)
{
    return (struct company){sheet->racers, sheet->racer_count};
}

/* The count of tallies if the racer has none. */
static int tally_index(const struct race_sheet *sheet, struct token token)
{
    int index = 0;
    while (index < sheet->tally_count && !token_equal(sheet->tallies[index].token, token))
        index++;
    return index;
}

static struct tally tally_of(const struct race_sheet *sheet, struct token token)
{
    int index = tally_index(sheet, token);
    return index < sheet->tally_count ? sheet->tallies[index] : (struct tally){token};
}

int sheet_points(const struct race_sheet *sheet, struct token token)
{
    return tally_of(sheet, token).points;
}

void sheet_reset(struct race_sheet *sheet)
{
    *sheet = (struct race_sheet){sheet->heat + 1, .start = NEVER};
}

static bool racer_is_sound(const struct racer *racer)
{
    return IS_STRING(racer->name) && IS_STRING(racer->token.text);
}

bool sheet_is_sound(const struct race_sheet *sheet)
{
    bool sound = sheet->heat > 0 && sheet->level >= 0 &&
                 (sheet->start == NEVER) == (sheet->racer_count == 0) &&
                 (unsigned)sheet->racer_count <= MOST_RACERS &&
                 (unsigned)sheet->result_count <= MOST_RACERS &&
                 (unsigned)sheet->tally_count <= MOST_TALLIES;
    for (int i = 0; i < MOST_RACERS; i++)
        sound &= racer_is_sound(&sheet->racers[i]) && racer_is_sound(&sheet->results[i].racer);
    return sound;
}

/* Whether it tells only of visitors who have gone. */
static bool is_abandoned(struct race_sheet *sheet, const struct company *company)
{
    struct company line_up = line_up_of(sheet);
    for (int i = 0; i < company->count; i++) {
        struct token token = company->racers[i].token;
        if (company_find(&line_up, token) || tally_index(sheet, token) < sheet->tally_count)
            return false;
    }
    return sheet->racer_count + sheet->result_count > 0;
}

static bool drop_absent_racers(struct race_sheet *sheet, const struct company *company)
{
    int before = sheet->racer_count;
    sheet->racer_count = 0;
    for (int i = 0; i < before; i++) {
        if (sheet->racers[i].is_ghost || company_find(company, sheet->racers[i].token))
            sheet->racers[sheet->racer_count++] = sheet->racers[i];
    }
    return sheet->racer_count < before;
}

static void drop_absent_tallies(struct race_sheet *sheet, const struct company *company)
{
    int before = sheet->tally_count;
    sheet->tally_count = 0;
    for (int i = 0; i < before; i++) {
        if (company_find(company, sheet->tallies[i].token))
            sheet->tallies[sheet->tally_count++] = sheet->tallies[i];
    }
}

/* Of those who are not in the line-up; or NULL. */
static const struct racer *longest_waiting(struct race_sheet *sheet, const struct company *company)
{
    struct company line_up = line_up_of(sheet);
    const struct racer *best = NULL;
    for (const struct racer *racer = company->racers; racer < company->racers + company->count;
         racer++) {
        if (!company_find(&line_up, racer->token) &&
            (!best ||
             tally_of(sheet, racer->token).last_heat < tally_of(sheet, best->token).last_heat))
            best = racer;
    }
    return best;
}

static bool fill_line_up(struct race_sheet *sheet, const struct company *company)
{
    int before = sheet->racer_count;
    for (const struct racer *next;
         sheet->racer_count < MOST_RACERS && (next = longest_waiting(sheet, company));)
        sheet->racers[sheet->racer_count++] = *next;
    return sheet->racer_count > before;
}

bool sheet_line_up(struct race_sheet *sheet, const struct company *company, milliseconds now)
{
    bool changed = is_abandoned(sheet, company);
    if (changed)
        sheet_reset(sheet);
    if (sheet->start == NEVER && company->count > 1) {
        sheet->start = (now > sheet->rest_end ? now : sheet->rest_end) + RACE_COUNTDOWN;
        drop_absent_tallies(sheet, company);
    }
    if (sheet->start == NEVER || now >= sheet->start - ENTRIES_CLOSE)
        return changed;
    changed |= drop_absent_racers(sheet, company);
    changed |= fill_line_up(sheet, company);
    if (sheet->racer_count < 2) {
        sheet->racer_count = 0;
        sheet->start = NEVER;
    }
    return changed;
}

void sheet_call_alone(struct race_sheet *sheet, const struct racer *racers, int count,
                      milliseconds now)
{
    memcpy(sheet->racers, racers, (size_t)count * sizeof *racers);
    sheet->racer_count = count;
    sheet->start = now + RACE_LONE_COUNTDOWN;
}

static int points_for(const struct placing *placings, int count, int index)
{
    int points = 1;
    for (int i = index + 1; i < count; i++)
        points += placings[i].place > placings[index].place;
    return placings[index].score == NO_SCORE ? 0 : points;
}

static void add_to_tally(struct race_sheet *sheet, const struct placing *placing)
{
    struct token token = placing->racer.token;
    int index = tally_index(sheet, token);
    if (placing->racer.is_ghost || index == MOST_TALLIES)
        return;
    sheet->tallies[index] =
        (struct tally){token, sheet_points(sheet, token) + placing->points, sheet->heat};
    sheet->tally_count = max_int(sheet->tally_count, index + 1);
}

void sheet_close(struct race_sheet *sheet, const struct placing *placings, int level_count,
                 milliseconds now)
{
    sheet->result_count = sheet->racer_count;
    for (int i = 0; i < sheet->result_count; i++) {
        sheet->results[i] = placings[i];
        sheet->results[i].points = points_for(placings, sheet->result_count, i);
        add_to_tally(sheet, &sheet->results[i]);
    }
    sheet->heat++;
    sheet->level = (sheet->level + 1) % level_count;
    sheet->racer_count = 0;
    sheet->start = NEVER;
    sheet->rest_end = now + RACE_REST;
}
