#include "commands/host/scores.h"

#include <errno.h>
#include <string.h>

#include "base/json.h"
#include "console/columns.h"
#include "console/report.h"
#include "host/daily.h"
#include "host/scores/standings.h"
#include "levels/generated.h"
#include "store/calendar.h"
#include "store/file.h"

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
struct board {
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

static void write_summary(const struct board *board, struct buffer *text)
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

static enum medal medal_of(const struct board *board, int index)
{
    return medal_for(board->places.entries[index].score, board->par, &(struct notes){0});
}

static void write_places(const struct board *board, struct buffer *text)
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

static void write_place_as_json(const struct board *board, int index, struct buffer *json)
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

static void write_board_as_json(const struct board *board, bool in_full, struct buffer *json)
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

static void write_board(struct sheet *sheet, const struct board *board)
{
    if (sheet->as_json)
        write_board_as_json(board, sheet->in_full, &sheet->text);
    else if (sheet->in_full)
        write_places(board, &sheet->text);
    else
        write_summary(board, &sheet->text);
}

/* Frees the replay. A daily level, which is in no pack, does not count for the standings. */
static bool add_board(struct sheet *sheet, const char *id, struct replay *replay, bool counts)
{
    struct board board = {id, replay->level};
    bool loaded = leaderboard_load(&board.places, sheet->host, replay->level, NULL);
    if (!loaded)
        report(_("cannot read the leaderboard of %s: %s"), id, file_trouble(errno));
    if (board.places.count > 0) {
        board.own = leaderboard_find(&board.places, sheet->host->id);
        sheet->text.failed |=
            !replay_score(replay, &board.par, NULL) ||
            (counts && !standings_add(&sheet->standings, &board.places, board.par));
        write_board(sheet, &board);
    }
    leaderboard_free(&board.places);
    replay_free(replay);
    return loaded;
}

static bool add_level(struct sheet *sheet, struct level_ref ref)
{
    struct replay replay;
    struct error error;
    if (catalogue_read(sheet->host->catalogue, ref, &replay, &error))
        return add_board(sheet, level_ref_id(ref), &replay, !sheet->in_full);
    sheet->text.failed |= !level_ref_entry(ref)->is_bad;
    return true;
}

/* A level that nobody has opened has no places, so it need not be made. */
static bool add_daily_level(struct sheet *sheet, const struct game *game, int date)
{
    struct replay replay;
    char id[64];
    if (sheet->as_json)
        text_format(id, sizeof id, "%s", daily_id(game, date).text);
    else
        text_format(id, sizeof id, _("%s daily"), game->id);
    return !daily_level_kept(sheet->host, game, date, &replay) ||
           add_board(sheet, id, &replay, false);
}

static bool add_pack(struct sheet *sheet, const struct pack *pack)
{
    const struct game *game = catalogue_game_of(sheet->host->catalogue, pack_level(pack, 0));
    for (struct level_ref ref = pack_level(pack, 0); ref.pack; ref = level_ref_next(ref)) {
        if (!add_level(sheet, ref))
            return false;
    }
    return pack->kind != PACK_SHIPPED || add_daily_level(sheet, game, calendar_today());
}

static bool add_boards(struct sheet *sheet, const struct request *request)
{
    const struct level_choice *level = &request->level;
    if (level->ref.date)
        return add_daily_level(sheet, level->game, level->ref.date);
    if (level->ref.pack)
        return add_level(sheet, level->ref);
    for (const struct pack *pack = NULL;
         (pack = catalogue_next_pack(sheet->host->catalogue, pack));) {
        if ((!request->pack || pack == request->pack) && !add_pack(sheet, pack))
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
    struct level_ref ref = request->level.ref;
    struct sheet sheet = {host, request->as_json, ref.pack || ref.date};
    if (sheet.as_json) {
        json_open(&sheet.text, NULL, '{');
        json_open(&sheet.text, "levels", '[');
    }
    bool read = add_boards(&sheet, request);
    finish(&sheet);
    standings_free(&sheet.standings);
    if (read)
        return output_last(&sheet.text);
    buffer_free(&sheet.text);
    return EXIT_TROUBLE;
}
