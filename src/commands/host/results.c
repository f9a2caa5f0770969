#include "commands/host/results.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/csv.h"
#include "base/json.h"
#include "commands/score_output.h"
#include "console/columns.h"
#include "console/local_time.h"
#include "host/contests/contest_text.h"
#include "host/contests/records_table.h"
#include "levels/find.h"
#include "levels/level_name.h"
#include "levels/published_packs.h"
#include "system/file.h"
#include "system/wall_clock.h"

enum { NUMBER_COLUMNS = 6, MEDAL_NAME_COLUMNS = 6, LEVELS_IN_A_GROUP = 10 };

/* Some spreadsheets read a file as UTF-8 only if it starts with this character. */
enum { BYTE_ORDER_MARK = 0xFEFF };

/* A table of results, with the contest or the pack that it is about. */
struct printed_table {
    const struct host *host;
    const struct pack *pack; /* NULL for all packs, or if the contest was named by its id */
    struct contest contest;  /* its id is "" if the table is of records */
    struct contest_table table;
    /* Each level's name, or NULL where that is unknown. Only a keeper's contest has this array. */
    const char **titles;
};

/* A level's id and name, in a struct so that they can be returned by value. */
struct level_heading {
    char text[2 * CONTEST_LEVEL_ID_SIZE];
};

/* The name is added where it is known, since an id such as published/17 tells a reader nothing. */
static struct level_heading level_heading(const struct printed_table *results, int index)
{
    struct level_heading heading;
    char room[LEVEL_NAME_ROOM];
    text_format(heading.text, sizeof heading.text, "%s", results->table.levels.items[index].id);
    if (results->titles && results->titles[index])
        text_append(heading.text, sizeof heading.text, " (%s)",
                    level_name_translated(results->titles[index], room));
    return heading;
}

static void write_heading(const struct printed_table *results, struct buffer *text)
{
    const struct contest *contest = &results->contest;
    if (contest->id[0])
        /* Translators: a contest's title, when it opens, and its clock, such as "12:05 left". */
        buffer_format(text, _("%s, from %s, %s\n"), contest_title(contest, results->host).text,
                      local_time_text(contest->opens).text,
                      contest_clock_text(contest, wall_clock_now()).text);
    else if (results->pack)
        buffer_format(text, _("Records on %s\n"), pack_title(results->pack));
    else
        buffer_add_text(text, _("Records on all packs\n"));
}

static void write_number(int number, struct buffer *text)
{
    buffer_format(text, "%*d  ", NUMBER_COLUMNS, number);
}

/* Appends a letter for each level, so that one can see at a glance who has won what. */
static void write_letters(const struct table_row *row, int level_count, struct buffer *text)
{
    static const char letters[MEDAL_COUNT + 1] = "wBSGG";
    for (int level = 0; level < level_count; level++) {
        const struct table_cell *cell = table_row_cell(row, level);
        if (level > 0 && level % LEVELS_IN_A_GROUP == 0)
            buffer_add_text(text, " ");
        if (cell)
            buffer_add(text, cell->place ? &letters[cell->medal] : "a", 1);
        else
            buffer_add_text(text, ".");
    }
    buffer_add_text(text, "\n");
}

static void write_ranking(const struct contest_table *table, struct buffer *text)
{
    column_pad(text, C_("heading", "rank"), NUMBER_COLUMNS, "  ");
    column_add(text, C_("heading", "name"), NAME_MAX_CHARACTERS);
    column_pad(text, C_("heading", "points"), NUMBER_COLUMNS, "  ");
    column_pad(text, C_("heading", "won"), NUMBER_COLUMNS, "  ");
    column_pad(text, C_("heading", "levels"), 0, "\n");
    for (int i = 0; i < table->count; i++) {
        const struct table_row *row = &table->rows[i];
        write_number(row->rank, text);
        column_add(text, table_name_shown(row->name), NAME_MAX_CHARACTERS);
        write_number(row->points, text);
        write_number(row->wins, text);
        write_letters(row, table->levels.count, text);
    }
    buffer_add_text(text, _("(G gold, S silver, B bronze, w won, a author, . not won)\n"));
}

/*
 * Appends a level's number and heading, and then its wins in the order of the ranking. A level that
 * nobody has won is left out, or a large pack would push the ranking off the screen.
 */
static void write_level(const struct printed_table *results, int index, struct buffer *text)
{
    const struct contest_table *table = &results->table;
    const struct contest_level *level = &table->levels.items[index];
    bool has_heading = false;
    for (int i = 0; i < table->count; i++) {
        const struct table_cell *cell = table_row_cell(&table->rows[i], index);
        if (!cell || !cell->place)
            continue;
        if (!has_heading)
            buffer_format(text, "\n%d. %s\n", index + 1, level_heading(results, index).text);
        has_heading = true;
        write_number(cell->place, text);
        column_add(text, table_name_shown(table->rows[i].name), NAME_MAX_CHARACTERS);
        column_pad(text, score_text(level->game, cell->score, true).text, SCORE_COLUMNS, "  ");
        column_add(text, medal_cell(cell->medal), MEDAL_NAME_COLUMNS);
        buffer_format(text, "%s\n", local_time_text(cell->time).text);
    }
}

static void write_as_text(const struct printed_table *results, struct buffer *text)
{
    write_heading(results, text);
    if (results->table.count == 0) {
        buffer_add_text(text, _("Nobody has won a level here yet.\n"));
        return;
    }
    write_ranking(&results->table, text);
    for (int i = 0; i < results->table.levels.count; i++)
        write_level(results, i, text);
}

static void write_csv_heading(const struct printed_table *results, struct buffer *csv)
{
    const struct contest_levels *levels = &results->table.levels;
    buffer_add_text(csv, "rank,name,points,won");
    for (int i = 0; i < levels->count; i++) {
        const char *const columns[] = {score_unit(levels->items[i].game), "medal", "time"};
        for (size_t j = 0; j < COUNT_OF(columns); j++) {
            char heading[sizeof(struct level_heading) + 16];
            text_format(heading, sizeof heading, "%s %s", level_heading(results, i).text,
                        columns[j]);
            buffer_add_text(csv, ",");
            csv_add_text(csv, heading);
        }
    }
    buffer_add_text(csv, "\n");
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80)
        text++;
    return !*text;
}

static void write_as_csv(const struct printed_table *results, struct buffer *csv)
{
    const struct contest_table *table = &results->table;
    bool needs_mark = false;
    for (int i = 0; i < table->count; i++)
        needs_mark |= !is_ascii(table->rows[i].name);
    for (int i = 0; i < table->levels.count; i++)
        needs_mark |= !is_ascii(level_heading(results, i).text);
    if (needs_mark)
        buffer_add_character(csv, BYTE_ORDER_MARK);
    write_csv_heading(results, csv);
    for (int i = 0; i < table->count; i++) {
        const struct table_row *row = &table->rows[i];
        buffer_format(csv, "%d,", row->rank);
        csv_add_text(csv, row->name);
        buffer_format(csv, ",%d,%d", row->points, row->wins);
        for (int level = 0; level < table->levels.count; level++) {
            const struct table_cell *cell = table_row_cell(row, level);
            if (cell && cell->place)
                buffer_format(csv, ",%s,%s,%s",
                              score_text(table->levels.items[level].game, cell->score, false).text,
                              medal_names[cell->medal], local_time_text(cell->time).text);
            else
                buffer_add_text(csv, cell ? ",,author," : ",,,");
        }
        buffer_add_text(csv, "\n");
    }
}

static void write_contest_as_json(const struct contest *contest, struct buffer *json)
{
    json_open(json, "contest", '{');
    json_string(json, "id", contest->id);
    json_string(json, "pack", contest->pack[0] ? contest->pack : NULL);
    json_number(json, "opens", (double)contest->opens);
    json_number(json, "closes", (double)contest->closes);
    json_boolean(json, "closed", contest_phase(contest, wall_clock_now()) == CONTEST_CLOSED);
    json_close(json, '}');
}

static void write_row_as_json(const struct table_row *row, const struct contest_levels *levels,
                              struct buffer *json)
{
    json_open(json, NULL, '{');
    json_integer(json, "rank", row->rank);
    json_string(json, "name", row->name[0] ? row->name : NULL);
    json_integer(json, "points", row->points);
    json_integer(json, "won", row->wins);
    json_open(json, "results", '[');
    for (const struct table_cell *cell = row->cells; cell < row->cells + row->cell_count; cell++) {
        json_open(json, NULL, '{');
        json_string(json, "level", levels->items[cell->level].id);
        json_integer(json, "points", cell->points);
        json_boolean(json, "author", !cell->place);
        if (cell->place) {
            json_integer(json, "rank", cell->place);
            json_number(json, "score", cell->score);
            json_string(json, "medal", medal_names[cell->medal]);
            json_number(json, "time", (double)cell->time);
        }
        json_close(json, '}');
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_as_json(const struct printed_table *results, struct buffer *json)
{
    const struct contest_table *table = &results->table;
    json_open(json, NULL, '{');
    if (results->contest.id[0])
        write_contest_as_json(&results->contest, json);
    else
        json_string(json, "contest", NULL);
    json_open(json, "levels", '[');
    for (int i = 0; i < table->levels.count; i++) {
        const struct contest_level *level = &table->levels.items[i];
        json_open(json, NULL, '{');
        json_string(json, "id", level->id);
        json_string(json, "game", level->game->id);
        json_string(json, "unit", score_unit(level->game));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "players", '[');
    for (int i = 0; i < table->count; i++)
        write_row_as_json(&table->rows[i], &table->levels, json);
    json_close(json, ']');
    json_close(json, '}');
    buffer_add_text(json, "\n");
}

/* Returns whether a contest is the keeper's, and is on `pack`, which is NULL for any. */
static bool is_on_pack(const struct contest *contest, const char *pack)
{
    return !contest->first_day &&
           (!pack || strcmp(contest->pack, pack) == 0 ||
            (strcmp(pack, PUBLISHED_PACK) == 0 && published_part(contest->pack)));
}

/* Sets the contest that `name` stands for, if any. Returns false, with errno set, on failure. */
static bool find_contest(struct printed_table *results, const char *name)
{
    struct contests contests = {0};
    time_t now = wall_clock_now();
    const char *pack = results->pack ? results->pack->name : name;
    bool good = contests_read_with_months(&contests, results->host, wall_clock_date(now), now);
    for (int i = 0; good && i < contests.count && !results->contest.id[0]; i++) {
        const struct contest *contest = &contests.items[i];
        if ((name && !results->pack && strcmp(contest->id, name) == 0) ||
            (is_on_pack(contest, pack) && contest->opens <= now))
            results->contest = *contest;
    }
    contests_free(&contests);
    return good;
}

/* Finds the names of those levels of a keeper's contest that the arcade still has. */
static bool find_titles(struct printed_table *results)
{
    const struct level_library *library = results->host->library;
    const struct contest_levels *levels = &results->table.levels;
    const struct pack *pack = level_find_by_id(library, results->contest.pack, 0).pack;
    results->titles = (const char **)calloc((size_t)levels->count + 1, sizeof *results->titles);
    for (int i = 0; results->titles && i < levels->count; i++) {
        struct level_id id = contest_level_id(&levels->items[i], library, pack);
        results->titles[i] = id.pack ? level_id_entry(id)->title : NULL;
    }
    return results->titles != NULL;
}

static bool load_table(struct printed_table *results, const char *name, struct error *error)
{
    const struct host *host = results->host;
    struct level_id id = name ? level_find_by_typed_id(host->library, name, 0) : NO_LEVEL;
    results->pack = id.tag == LEVEL_WHOLE_PACK ? id.pack : NULL;
    if (!find_contest(results, name) ||
        (results->contest.id[0] &&
         !contest_table_load(&results->table, host, &results->contest, wall_clock_today(), NULL)))
        return FAIL(error, NOWHERE, _("cannot read the contests: %s"), file_strerror(errno));
    if (results->contest.id[0])
        return true;
    if (name && !results->pack && strcmp(name, "records") != 0)
        return FAIL(error, NOWHERE, _("'%s' is no pack, and no contest that 'contests' lists"),
                    name);
    return records_table_load(&results->table, host, results->pack) ||
           FAIL(error, NOWHERE, _("cannot read the leaderboards: %s"), file_strerror(errno));
}

bool results_write(const struct host *host, const char *name, enum results_format format,
                   struct buffer *text, struct error *error)
{
    struct printed_table results = {host};
    bool good = load_table(&results, name, error) &&
                (!results.contest.pack[0] || find_titles(&results) || FAIL_MEMORY(error));
    if (good && format == RESULTS_AS_CSV)
        write_as_csv(&results, text);
    else if (good && format == RESULTS_AS_JSON)
        write_as_json(&results, text);
    else if (good)
        write_as_text(&results, text);
    free((void *)results.titles);
    contest_table_free(&results.table);
    return good;
}
