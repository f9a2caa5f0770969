/*
 * The command `scores`, which prints the player's records, and then their progress in each game.
 * The records of shipped levels come first, in the order of the levels; then those of daily levels,
 * by date; then all others.
 */
#include <stdlib.h>

#include "app/games.h"
#include "base/array.h"
#include "base/date.h"
#include "base/json.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "commands/score_output.h"
#include "console/columns.h"
#include "console/report.h"
#include "levels/identify.h"
#include "levels/level_name.h"
#include "store/ledger.h"
#include "store/own_packs.h"
#include "store/platinum.h"
#include "store/totals.h"
#include "system/wall_clock.h"

/* Room for the description of a best run, or of the help that a record was won with. */
enum { DESCRIPTION_SIZE = 192 };

enum { ID_COLUMNS = 11, MEDAL_COLUMNS = 8 };

/* The output for one record: a row of text, or a JSON object. */
struct record_line {
    int sort_key; /* lower keys are printed first */
    struct buffer text;
};

/* What the player has achieved in one game. */
struct game_progress {
    struct totals totals; /* the wins and medals in its shipped levels */
    struct ledger ledger; /* its daily levels won, and its best runs */
    int today;
};

/* The command's output, while it is being collected. */
struct score_listing {
    bool json;
    const struct store *store;
    struct pack_list own_packs;       /* the player's own packs of levels */
    const struct pack *single_levels; /* the player's own levels of the current game, or NULL */
    struct game_progress progress;    /* in the current game */
    struct buffer summary;            /* the lines about progress, which follow the records */
    struct record_line *lines;        /* sorted */
    size_t count, capacity;
    bool failed; /* memory ran out */
};

/* A record, with all else that is printed about it. */
struct record_details {
    const struct record *record;
    struct level_id id;      /* of its level, if that is known */
    const struct path *path; /* of its file */
    const struct game_progress *progress;
    const struct day_result *day; /* NULL unless the level is a daily one */
    double par;                   /* or NO_SCORE */
    enum medal medal;
};

static void write_progress_json(const struct game *game, const struct game_progress *progress,
                                struct buffer *json)
{
    const struct ledger *ledger = &progress->ledger;
    json_open(json, "progress", '{');
    json_integer(json, "levels", progress->totals.levels);
    json_integer(json, "won", progress->totals.won);
    /* Scripts know three medals, so platinum counts as gold too. */
    const int *medals = progress->totals.medals;
    for (enum medal medal = MEDAL_PLATINUM; medal > MEDAL_NONE; medal--)
        json_integer(json, medal_names[medal],
                     medals[medal] + (medal == MEDAL_GOLD ? medals[MEDAL_PLATINUM] : 0));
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
    for (enum medal medal = MEDAL_PLATINUM; medal > MEDAL_NONE; medal--) {
        if (totals->medals[medal] > 0)
            /* Translators: a count of medals, as in ", 3 gold". */
            buffer_format(text, _(", %d %s"), totals->medals[medal],
                          translated(medal_names[medal]));
    }
    buffer_add_text(text, "\n");
}

static void write_progress(const struct game *game, const struct game_progress *progress,
                           struct buffer *text)
{
    const struct ledger *ledger = &progress->ledger;
    char best[DESCRIPTION_SIZE];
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

static void write_json(struct record_details details, struct buffer *json)
{
    const struct replay *replay = &details.record->replay;
    const struct game *game = replay->level->game;
    const struct pack *pack = details.id.pack;
    json_open(json, NULL, '{');
    json_string(json, "game", game->id);
    json_string(json, "level",
                level_id_is_portable(details.id) ? level_id_text(details.id).text : NULL);
    json_string(json, "name", replay->level->name);
    json_number(json, "best", details.record->score);
    if (details.par == NO_SCORE)
        json_string(json, "par", NULL);
    else
        json_number(json, "par", details.par);
    json_string(json, "unit", score_unit(game));
    enum medal medal = details.medal == MEDAL_PLATINUM ? MEDAL_GOLD : details.medal;
    json_string(json, "medal", medal == MEDAL_NONE ? NULL : medal_names[medal]);
    json_boolean(json, "hint", replay->notes.assistance & ASSISTED_BY_HINT);
    json_boolean(json, "demo", replay->notes.assistance & ASSISTED_BY_DEMO);
    json_integer(json, "speed", FULL_SPEED - replay->notes.slowed);
    json_integer(json, "pauses", replay->notes.pauses);
    json_string(json, "file", details.path->text);
    json_string(json, "pack", pack && pack->is_series && !pack->has_ids ? pack->title : NULL);
    json_string(json, "date", details.day ? date_text(details.day->date).text : NULL);
    json_boolean(json, "on_the_day", details.day && details.day->on_the_day);
    json_boolean(json, "platinum", details.medal == MEDAL_PLATINUM);
    write_progress_json(game, details.progress, json);
    json_close(json, '}');
}

static void write_row(struct record_details details, struct buffer *text)
{
    const struct level *level = details.record->replay.level;
    char marks[DESCRIPTION_SIZE];
    char room[LEVEL_NAME_ROOM];
    notes_describe(&details.record->replay.notes, marks, sizeof marks);
    column_pad(text,
               level_id_is_portable(details.id) ? level_id_text(details.id).text : level->game->id,
               -ID_COLUMNS, " ");
    column_pad(text, score_text(level->game, details.record->score, true).text, SCORE_COLUMNS,
               "  ");
    column_pad(text, C_("heading", "par"), 0, " ");
    column_pad(text, score_text(level->game, details.par, true).text, SCORE_COLUMNS, "  ");
    column_pad(text, medal_cell(details.medal), -MEDAL_COLUMNS, " ");
    buffer_add_printable(text, level_name_translated(level->name, room));
    if (marks[0])
        buffer_format(text, " [%s]", marks);
    buffer_add_text(text, "\n");
}

/* Returns how many levels come before the level `id`, whose pack library_next_pack must give. */
static int index_in_library(struct level_id id)
{
    int place = id.index;
    for (const struct pack *pack = NULL; (pack = library_next_pack(&library, pack)) != id.pack;)
        place += pack->count;
    return place;
}

/* Looks for `level` among the player's own packs and single levels. */
static struct level_id find_own_level(const struct score_listing *listing,
                                      const struct level *level)
{
    struct level_id id = {0};
    for (int i = 0; i < listing->own_packs.count && !id.pack; i++)
        id = level_identify_in_pack(&library, listing->own_packs.packs[i], level);
    return id.pack ? id : level_identify_in_pack(&library, listing->single_levels, level);
}

static struct record_details describe_record(const struct score_listing *listing,
                                             const struct record *record, const struct path *path)
{
    const struct level *level = record->replay.level;
    struct level_id named = level_id_of_name(level->game, level->name);
    struct record_details details = {.record = record,
                                     .id = level_identify(&library, &record->replay),
                                     .path = path,
                                     .progress = &listing->progress,
                                     .day = ledger_day(&listing->progress.ledger, named.date)};
    if (details.id.tag == LEVEL_UNKNOWN)
        details.id =
            details.day || named.tag == LEVEL_SEEDED ? named : find_own_level(listing, level);
    level_take_pack_defaults(record->replay.level, details.id);
    details.par = details.day ? details.day->par : library_par(&library, details.id, NULL);
    details.medal = record_medal(listing->store, record, details.par);
    return details;
}

/* Formats a record, and inserts it in order among the lines of the listing, `context`. */
static void add_record(const struct record *record, const struct path *path, void *context)
{
    struct score_listing *listing = context;
    struct record_line *lines =
        array_reserve(listing->lines, &listing->capacity, listing->count + 1, sizeof *lines);
    listing->failed |= !lines;
    if (!lines)
        return;
    listing->lines = lines;
    struct record_details details = describe_record(listing, record, path);
    struct record_line line = {details.day ? details.day->date : INT32_MAX};
    if (details.id.pack && details.id.pack->has_ids && !details.id.pack->is_unlisted)
        line.sort_key = index_in_library(details.id) * RECORD_CLASSES +
                        (int)record_class_of(&record->replay.notes);
    (listing->json ? write_json : write_row)(details, &line.text);
    size_t place = listing->count++;
    for (; place > 0 && lines[place - 1].sort_key > line.sort_key; place--)
        lines[place] = lines[place - 1];
    lines[place] = line;
}

/* Prints the listing, and frees its lines and summary. Returns the exit status. */
static int print_listing(struct score_listing *listing)
{
    struct buffer text = {.failed = listing->failed};
    if (listing->json)
        json_open(&text, NULL, '[');
    for (size_t i = 0; i < listing->count; i++) {
        if (listing->json && i > 0)
            buffer_add_text(&text, ",");
        text.failed |= listing->lines[i].text.failed;
        buffer_add_text(&text, buffer_text(&listing->lines[i].text));
        buffer_free(&listing->lines[i].text);
    }
    if (listing->json)
        buffer_add_text(&text, "]\n");
    else if (listing->count == 0)
        buffer_add_text(&text, _("No records yet.\n"));
    else
        buffer_format(&text, "\n%s", buffer_text(&listing->summary));
    text.failed |= listing->summary.failed;
    buffer_free(&listing->summary);
    free(listing->lines);
    return output_finish(&text);
}

static void add_game(struct score_listing *listing, struct store *store, const struct game *game)
{
    struct game_progress *progress = &listing->progress;
    size_t before = listing->count;
    listing->single_levels = own_single_levels(store, game, NULL);
    progress->today = wall_clock_today();
    progress->totals = totals_of(store, &library, library_pack_of_game(&library, game), NULL);
    ledger_load(&progress->ledger, store, game, NULL);
    records_each(store, game, add_record, listing);
    if (listing->count > before)
        write_progress(game, progress, &listing->summary);
    ledger_free(&progress->ledger);
}

int command_scores(const struct arguments *arguments)
{
    const struct game *only = NULL;
    struct store store;
    if (!operand_game(arguments->operand, &only) || !command_open_store(&store))
        return EXIT_ERROR;
    struct score_listing listing = {.json = arguments->options[OPTION_JSON] != NULL,
                                    .store = &store};
    own_packs_read(&store, &listing.own_packs, NULL);
    for (const struct game *const *game = library.games; *game; game++) {
        if (!only || only == *game)
            add_game(&listing, &store, *game);
    }
    for (int i = 0; !only && !listing.json && i < listing.own_packs.count; i++) {
        struct totals totals = totals_of(&store, &library, listing.own_packs.packs[i], NULL);
        write_totals(listing.own_packs.packs[i]->title, &totals, &listing.summary);
    }
    free((void *)listing.own_packs.packs);
    command_close_store(&store);
    return print_listing(&listing);
}
