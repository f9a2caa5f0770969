/* Lists the records: those of shipped levels in their order, then those of any other level. */
#include <stdlib.h>

#include "app/commands.h"
#include "app/games.h"
#include "app/report.h"
#include "app/source.h"
#include "base/array.h"
#include "base/json.h"
#include "store/records.h"

struct line {
    int rank;
    struct buffer text;
};

struct table {
    bool json;
    struct line *lines;
    size_t count, capacity;
    bool failed;
};

struct standing {
    const struct record *record;
    struct level_ref ref;
    const struct path *path;
    double par;
    enum medal medal;
};

static void write_json(struct standing standing, struct buffer *json)
{
    const struct replay *replay = &standing.record->replay;
    const struct game *game = replay->level->game;
    json_open(json, NULL, '{');
    json_string(json, "game", game->id);
    json_string(json, "level", level_ref_id(standing.ref));
    json_string(json, "name", replay->level->name);
    json_number(json, "best", standing.record->score);
    if (standing.par == NO_SCORE)
        json_string(json, "par", NULL);
    else
        json_number(json, "par", standing.par);
    json_string(json, "unit", game->real_time ? "seconds" : "moves");
    json_string(json, "medal", standing.medal == MEDAL_NONE ? NULL : medal_names[standing.medal]);
    json_boolean(json, "hint", replay->notes.assistance & ASSISTED_BY_HINT);
    json_boolean(json, "demo", replay->notes.assistance & ASSISTED_BY_DEMO);
    json_integer(json, "speed", FULL_SPEED - replay->notes.slowed);
    json_string(json, "file", standing.path->text);
    json_close(json, '}');
}

static void write_row(struct standing standing, struct buffer *text)
{
    const struct level *level = standing.record->replay.level;
    char marks[48];
    notes_describe(&standing.record->replay.notes, marks, sizeof marks);
    buffer_format(text, "%-11s %10s  par %10s  %-7s ",
                  standing.ref.pack ? level_ref_id(standing.ref) : level->game->id,
                  score_text(level->game, standing.record->score, true).text,
                  score_text(level->game, standing.par, true).text,
                  standing.medal == MEDAL_NONE ? "-" : medal_names[standing.medal]);
    buffer_add_printable(text, level->name[0] ? level->name : "Untitled");
    if (marks[0])
        buffer_format(text, " [%s]", marks);
    buffer_add_text(text, "\n");
}

static int place_in_catalogue(struct level_ref ref)
{
    int place = ref.index;
    for (const struct pack *pack = catalogue.packs; pack != ref.pack; pack++)
        place += pack->count;
    return place;
}

static void add_record(const struct record *record, const struct path *path, void *context)
{
    struct table *table = context;
    struct line *lines =
        array_reserve(table->lines, &table->capacity, table->count + 1, sizeof *lines);
    table->failed |= !lines;
    if (!lines)
        return;
    table->lines = lines;
    struct standing standing = {record, catalogue_identify(&catalogue, &record->replay), path};
    standing.par = catalogue_par(&catalogue, standing.ref);
    standing.medal = medal_for(record->score, standing.par, &record->replay.notes);

    struct line line = {INT32_MAX};
    if (standing.ref.pack)
        line.rank = place_in_catalogue(standing.ref) * RECORD_CLASSES +
                    (int)record_class_of(&record->replay.notes);
    (table->json ? write_json : write_row)(standing, &line.text);
    size_t place = table->count++;
    for (; place > 0 && lines[place - 1].rank > line.rank; place--)
        lines[place] = lines[place - 1];
    lines[place] = line;
}

static int print_table(struct table *table)
{
    struct buffer text = {.failed = table->failed};
    if (table->json)
        json_open(&text, NULL, '[');
    for (size_t i = 0; i < table->count; i++) {
        if (table->json && i > 0)
            buffer_add_text(&text, ",");
        text.failed |= table->lines[i].text.failed;
        buffer_add_text(&text, buffer_text(&table->lines[i].text));
        buffer_free(&table->lines[i].text);
    }
    if (table->json)
        buffer_add_text(&text, "]\n");
    else if (table->count == 0)
        buffer_add_text(&text, "No records yet.\n");
    free(table->lines);
    return output_last(&text);
}

int command_scores(const struct arguments *arguments)
{
    const struct game *only = NULL;
    struct store store;
    if (!source_game(arguments->operand, &only) || !source_open_store(&store))
        return EXIT_TROUBLE;
    struct table table = {.json = arguments->options[OPTION_JSON] != NULL};
    for (const struct game *const *game = catalogue.games; *game; game++) {
        if (!only || only == *game)
            records_each(&store, *game, add_record, &table);
    }
    source_close_store(&store);
    return print_table(&table);
}
