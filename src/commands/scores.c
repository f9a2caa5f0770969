/* Lists the records: those of shipped levels in their order, then all others. Then comes the
 * progress. */
#include <stdlib.h>

#include "app/games.h"
#include "base/array.h"
#include "base/date.h"
#include "base/json.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/columns.h"
#include "console/report.h"
#include "levels/identify.h"
#include "levels/level_name.h"
#include "store/ledger.h"
#include "store/own_packs.h"
#include "store/records.h"
#include "store/totals.h"
#include "system/calendar.h"

enum { WORDS_SIZE = 192 }; /* for a run, or the marks of a record */

struct line {
    int rank;
    struct buffer text;
};

/* In one game. */
struct progress_made {
    struct totals totals;
    struct ledger ledger;
    int today;
};

struct table {
    bool json;
    struct pack_list own_packs;
    const struct pack *loose; /* these two are of the game being listed */
    struct progress_made progress;
    struct buffer summary;
    struct line *lines;
    size_t count, capacity;
    bool failed;
};

struct standing {
    const struct record *record;
    struct level_id id;
    const struct path *path;
    const struct progress_made *progress;
    const struct day_result *day; /* for a daily level */
    double par;
    enum medal medal;
};

static void write_progress_json(const struct game *game, const struct progress_made *progress,
                                struct buffer *json)
{
    const struct ledger *ledger = &progress->ledger;
    json_open(json, "progress", '{');
    json_integer(json, "levels", progress->totals.levels);
    json_integer(json, "won", progress->totals.won);
    for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        json_integer(json, medal_names[medal], progress->totals.medals[medal]);
    json_boolean(json, "daily_open", !ledger_day(ledger, progress->today));
    json_integer(json, "dailies_won", (long)ledger->count);
    json_integer(json, "streak", ledger_streak(ledger, progress->today));
    json_integer(json, "longest_streak", ledger_longest_streak(ledger));
    json_integer(json, "endless_rounds", ledger->runs[RUN_ENDLESS].wins);
    if (game->arcade_lives) {
        json_integer(json, "arcade_levels", ledger->runs[RUN_ARCADE].wins);
        json_integer(json, "arcade_lives", ledger->runs[RUN_ARCADE].lives);
    }
    json_close(json, '}');
}

static void write_totals(const char *title, const struct totals *totals, struct buffer *text)
{
    buffer_add_printable(text, title);
    buffer_format(text, _(": %d of %d won"), totals->won, totals->levels);
    for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
        if (totals->medals[medal] > 0)
            /* Translators: a count of medals, as in ", 3 gold". */
            buffer_format(text, _(", %d %s"), totals->medals[medal],
                          translated(medal_names[medal]));
    }
    buffer_add_text(text, "\n");
}

static void write_progress(const struct game *game, const struct progress_made *progress,
                           struct buffer *text)
{
    const struct ledger *ledger = &progress->ledger;
    char best[WORDS_SIZE];
    write_totals(translated(game->title), &progress->totals, text);
    if (ledger->count > 0)
        buffer_format(
            text,
            ledger_day(ledger, progress->today)
                ? _("  daily levels: %zu won, streak %d, longest streak %d; today's is won\n")
                : _("  daily levels: %zu won, streak %d, longest streak %d; today's is open\n"),
            ledger->count, ledger_streak(ledger, progress->today), ledger_longest_streak(ledger));
    for (enum run_kind kind = RUN_ARCADE; kind < RUN_KINDS; kind++) {
        run_describe(kind, ledger->runs[kind], best, sizeof best);
        if (ledger->runs[kind].wins > 0)
            buffer_format(text,
                          kind == RUN_ARCADE ? _("  arcade run: %s\n") : _("  endless play: %s\n"),
                          best);
    }
}

static void write_json(struct standing standing, struct buffer *json)
{
    const struct replay *replay = &standing.record->replay;
    const struct game *game = replay->level->game;
    const struct pack *pack = standing.id.pack;
    json_open(json, NULL, '{');
    json_string(json, "game", game->id);
    json_string(json, "level",
                level_id_is_portable(standing.id) ? level_id_text(standing.id).text : NULL);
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
    json_string(json, "pack", pack && pack->is_series && !pack->has_ids ? pack->title : NULL);
    json_string(json, "date", standing.day ? date_text(standing.day->date).text : NULL);
    json_boolean(json, "on_the_day", standing.day && standing.day->on_the_day);
    write_progress_json(game, standing.progress, json);
    json_close(json, '}');
}

static void write_row(struct standing standing, struct buffer *text)
{
    const struct level *level = standing.record->replay.level;
    char marks[WORDS_SIZE];
    char room[LEVEL_NAME_ROOM];
    notes_describe(&standing.record->replay.notes, marks, sizeof marks);
    column_pad(
        text, level_id_is_portable(standing.id) ? level_id_text(standing.id).text : level->game->id,
        -11, " ");
    column_pad(text, score_text(level->game, standing.record->score, true).text, 10, "  ");
    column_pad(text, C_("heading", "par"), 0, " ");
    column_pad(text, score_text(level->game, standing.par, true).text, 10, "  ");
    column_pad(text, standing.medal == MEDAL_NONE ? "-" : translated(medal_names[standing.medal]),
               -7, " ");
    buffer_add_printable(text,
                         level->name[0] ? level_name_translated(level->name, room) : _("Untitled"));
    if (marks[0])
        buffer_format(text, " [%s]", marks);
    buffer_add_text(text, "\n");
}

static int place_in_library(struct level_id id)
{
    int place = id.index;
    for (const struct pack *pack = NULL; (pack = library_next_pack(&library, pack)) != id.pack;)
        place += pack->count;
    return place;
}

static struct level_id find_own(const struct table *table, const struct level *level)
{
    struct level_id id = {0};
    for (int i = 0; i < table->own_packs.count && !id.pack; i++)
        id = level_identify_in_pack(&library, table->own_packs.packs[i], level);
    return id.pack ? id : level_identify_in_pack(&library, table->loose, level);
}

static struct standing standing_of(const struct table *table, const struct record *record,
                                   const struct path *path)
{
    const struct level *level = record->replay.level;
    struct level_id named = level_id_of_name(level->game, level->name);
    struct standing standing = {.record = record,
                                .id = level_identify(&library, &record->replay),
                                .path = path,
                                .progress = &table->progress,
                                .day = ledger_day(&table->progress.ledger, named.date)};
    if (standing.id.tag == LEVEL_UNKNOWN)
        standing.id = standing.day ? named : find_own(table, level);
    standing.par = standing.day ? standing.day->par : library_par(&library, standing.id, NULL);
    standing.medal = medal_for(record->score, standing.par, &record->replay.notes);
    return standing;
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
    struct standing standing = standing_of(table, record, path);
    struct line line = {standing.day ? standing.day->date : INT32_MAX};
    if (standing.id.pack && standing.id.pack->has_ids)
        line.rank = place_in_library(standing.id) * RECORD_CLASSES +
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
        buffer_add_text(&text, _("No records yet.\n"));
    else
        buffer_format(&text, "\n%s", buffer_text(&table->summary));
    text.failed |= table->summary.failed;
    buffer_free(&table->summary);
    free(table->lines);
    return output_last(&text);
}

static void add_game(struct table *table, struct store *store, const struct game *game)
{
    struct progress_made *progress = &table->progress;
    size_t before = table->count;
    table->loose = own_single_levels(store, game, NULL);
    progress->today = calendar_today();
    progress->totals = totals_of(store, &library, library_pack_of_game(&library, game), NULL);
    ledger_load(&progress->ledger, store, game, NULL);
    records_each(store, game, add_record, table);
    if (table->count > before)
        write_progress(game, progress, &table->summary);
    ledger_free(&progress->ledger);
}

int command_scores(const struct arguments *arguments)
{
    const struct game *only = NULL;
    struct store store;
    if (!operand_game(arguments->operand, &only) || !command_open_store(&store))
        return EXIT_TROUBLE;
    struct table table = {.json = arguments->options[OPTION_JSON] != NULL};
    own_packs_read(&store, &table.own_packs, NULL);
    for (const struct game *const *game = library.games; *game; game++) {
        if (!only || only == *game)
            add_game(&table, &store, *game);
    }
    for (int i = 0; !only && !table.json && i < table.own_packs.count; i++) {
        struct totals totals = totals_of(&store, &library, table.own_packs.packs[i], NULL);
        write_totals(table.own_packs.packs[i]->title, &totals, &table.summary);
    }
    free((void *)table.own_packs.packs);
    command_close_store(&store);
    return print_table(&table);
}
