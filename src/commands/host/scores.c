#include "commands/host/scores.h"

#include <errno.h>
#include <string.h>

#include "base/json.h"
#include "console/columns.h"
#include "console/report.h"
#include "host/scores/standings.h"
#include "levels/generated.h"
#include "levels/load.h"
#include "system/calendar.h"
#include "system/file.h"

enum { RANK_COLUMNS = 5, SCORE_COLUMNS = 10, CELL_SIZE = 96 };

/* Of the standings, by medal. */
static const int medal_columns[] = {[MEDAL_GOLD] = 4, [MEDAL_SILVER] = 6, [MEDAL_BRONZE] = 6};

/* As text, the standings stop here, but for the visitor's own line. */
enum { SHOWN_STANDINGS = 10 };

struct sheet {
    const struct host *host;
    bool as_json;
    bool in_full; /* every place of one level, rather than a line for each level */
    struct standings standings;
    struct buffer text;
};

/* One level's part in it. */
struct listed_leaderboard {
    const char *id;
    const struct level *level;
    double par;
    struct leaderboard places;
    int own; /* the visitor's index, or -1 */
};

static void write_row(const char *level, const char *players, const char *own, const char *best,
                      const char *holder, struct buffer *text)
{
    column_pad(text, level, -14, " ");
    column_pad(text, players, 7, "  ");
    column_pad(text, own, -19, " ");
    column_pad(text, best, SCORE_COLUMNS, "  ");
    column_pad(text, holder, 0, "\n");
}

static void end_line(bool is_own, struct buffer *text)
{
    if (is_own)
        buffer_format(text, "  %s", _("(you)"));
    buffer_add_text(text, "\n");
}

static void write_summary(const struct listed_leaderboard *board, struct buffer *text)
{
    const struct leaderboard *places = &board->places;
    const struct game *game = board->level->game;
    char players[16];
    char own[CELL_SIZE] = "-";
    text_format(players, sizeof players, "%d", places->count);
    if (board->own >= 0)
        text_format(own, sizeof own, _("#%d, %s"),
                    leaderboard_rank(places, places->entries[board->own].score),
                    score_text(game, places->entries[board->own].score, true).text);
    if (text->length == 0)
        write_row(C_("heading", "level"), C_("heading", "players"), C_("heading", "you"),
                  C_("heading", "best"), C_("heading", "by"), text);
    write_row(board->id, players, own, score_text(game, places->entries[0].score, true).text,
              places->entries[0].name, text);
}

static enum medal medal_of(const struct listed_leaderboard *board, int index)
{
    return medal_for(board->places.entries[index].score, board->par, &(struct notes){0});
}

static void write_places(const struct listed_leaderboard *board, struct buffer *text)
{
    for (int i = 0; i < board->places.count; i++) {
        const struct leaderboard_entry *entry = &board->places.entries[i];
        buffer_format(text, "%*d  ", RANK_COLUMNS, leaderboard_rank(&board->places, entry->score));
        column_add(text, entry->name, NAME_MAX_CHARACTERS);
        column_pad(text, score_text(board->level->game, entry->score, true).text, SCORE_COLUMNS,
                   "");
        if (medal_of(board, i) != MEDAL_NONE)
            buffer_format(text, "  %s", translated(medal_names[medal_of(board, i)]));
        end_line(i == board->own, text);
    }
}

static void write_place_as_json(const struct listed_leaderboard *board, int index,
                                struct buffer *json)
{
    const struct leaderboard_entry *entry = &board->places.entries[index];
    json_open(json, NULL, '{');
    json_integer(json, "rank", leaderboard_rank(&board->places, entry->score));
    json_string(json, "name", entry->name);
    json_number(json, "score", entry->score);
    json_string(json, "medal", medal_names[medal_of(board, index)]);
    json_boolean(json, "you", index == board->own);
    json_close(json, '}');
}

static void write_board_as_json(const struct listed_leaderboard *board, bool in_full,
                                struct buffer *json)
{
    json_open(json, NULL, '{');
    json_string(json, "id", board->id);
    json_string(json, "game", board->level->game->id);
    json_string(json, "name", board->level->name);
    json_string(json, "unit", board->level->game->real_time ? "seconds" : "moves");
    json_integer(json, "players", board->places.count);
    json_open(json, "places", '[');
    for (int i = 0; i < board->places.count; i++) {
        if (in_full || i == 0 || i == board->own)
            write_place_as_json(board, i, json);
    }
    json_close(json, ']');
    json_close(json, '}');
}

static void write_board(struct sheet *sheet, const struct listed_leaderboard *board)
{
    if (sheet->as_json)
        write_board_as_json(board, sheet->in_full, &sheet->text);
    else if (sheet->in_full)
        write_places(board, &sheet->text);
    else
        write_summary(board, &sheet->text);
}

/* A bad level has no places, and neither has a daily level that nobody has opened. */
static bool add_level(struct sheet *sheet, struct level_id id)
{
    const struct level_library *library = sheet->host->library;
    bool is_daily = id.tag == LEVEL_DAILY;
    struct level_id_text name = level_id_text(id);
    struct replay replay;
    struct error error;
    if (is_daily && !daily_level_is_stored(library, id))
        return true;
    if (is_daily && !sheet->as_json)
        text_format(name.text, sizeof name.text, _("%s daily"), id.game->id);
    level_load(library, id, LOAD_WITH_PLAY, &replay, &error, NULL);
    if (!replay.level) {
        sheet->text.failed |= is_daily || !level_id_entry(id)->is_bad;
        return true;
    }
    struct listed_leaderboard board = {name.text, replay.level};
    bool loaded = leaderboard_load(&board.places, sheet->host, replay.level, NULL);
    if (!loaded)
        report(_("cannot read the leaderboard of %s: %s"), name.text, file_trouble(errno));
    if (board.places.count > 0) {
        bool counts_for_standings = !is_daily && !sheet->in_full;
        board.own = leaderboard_find(&board.places, sheet->host->id);
        sheet->text.failed |=
            !replay_score(&replay, &board.par, NULL) ||
            (counts_for_standings && !standings_add(&sheet->standings, &board.places, board.par));
        write_board(sheet, &board);
    }
    leaderboard_free(&board.places);
    replay_free(&replay);
    return loaded;
}

static bool add_pack(struct sheet *sheet, const struct pack *pack)
{
    for (struct level_id id = level_id_in_pack(pack, 0); id.pack; id = level_id_next(id)) {
        if (!add_level(sheet, id))
            return false;
    }
    return !pack->game || add_level(sheet, level_id_daily(pack->game, calendar_today()));
}

static bool add_boards(struct sheet *sheet, struct level_id wanted)
{
    if (sheet->in_full)
        return add_level(sheet, wanted);
    for (const struct pack *pack = NULL; (pack = library_next_pack(sheet->host->library, pack));) {
        if ((!wanted.pack || pack == wanted.pack) && !add_pack(sheet, pack))
            return false;
    }
    return true;
}

static void write_standings_heading(struct buffer *text)
{
    buffer_add_text(text, "\n");
    column_pad(text, C_("heading", "rank"), RANK_COLUMNS, "  ");
    column_add(text, C_("heading", "name"), NAME_MAX_CHARACTERS);
    for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
        column_pad(text, translated(medal_names[medal]), medal_columns[medal],
                   medal == MEDAL_BRONZE ? "\n" : "  ");
}

static void write_standings(const struct standings *standings, int own, struct buffer *text)
{
    if (standings->count > 0)
        write_standings_heading(text);
    for (int i = 0; i < standings->count; i++) {
        const struct standings_row *standings_row = &standings->rows[i];
        if (i >= SHOWN_STANDINGS && i != own)
            continue;
        buffer_format(text, "%*d  ", RANK_COLUMNS, standings_row->rank);
        column_add(text, standings_row->name, NAME_MAX_CHARACTERS);
        for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
            buffer_format(text, "%*d%s", medal_columns[medal], standings_row->medals[medal],
                          medal == MEDAL_BRONZE ? "" : "  ");
        end_line(i == own, text);
    }
}

static void write_standings_as_json(const struct standings *standings, int own, struct buffer *json)
{
    json_open(json, "standings", '[');
    for (int i = 0; i < standings->count; i++) {
        const struct standings_row *standings_row = &standings->rows[i];
        json_open(json, NULL, '{');
        json_integer(json, "rank", standings_row->rank);
        json_string(json, "name", standings_row->name);
        for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
            json_integer(json, medal_names[medal], standings_row->medals[medal]);
        json_boolean(json, "you", i == own);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void finish(struct sheet *sheet)
{
    struct buffer *text = &sheet->text;
    standings_put_in_order(&sheet->standings);
    int own = standings_find(&sheet->standings, sheet->host->id);
    if (sheet->as_json) {
        json_close(text, ']');
        write_standings_as_json(&sheet->standings, own, text);
        json_close(text, '}');
        buffer_add_text(text, "\n");
    } else if (text->length == 0) {
        buffer_add_text(text, sheet->in_full ? _("Nobody has won that level here yet.\n")
                                             : _("Nobody has won a level here yet.\n"));
    } else {
        write_standings(&sheet->standings, own, text);
    }
}

int host_scores_print(const struct host *host, const struct request *request)
{
    struct sheet sheet = {host, request->as_json, level_id_is_portable(request->level)};
    if (sheet.as_json) {
        json_open(&sheet.text, NULL, '{');
        json_open(&sheet.text, "levels", '[');
    }
    bool read = add_boards(&sheet, request->level);
    finish(&sheet);
    standings_free(&sheet.standings);
    if (read)
        return output_last(&sheet.text);
    buffer_free(&sheet.text);
    return EXIT_TROUBLE;
}
