/*
 * The command `scores` of an arcade's visitor. It prints leaderboards, which rank the players of
 * one level, and the standings, which rank all players by their medals.
 */
#include <errno.h>
#include <string.h>

#include "base/json.h"
#include "commands/host/answers.h"
#include "commands/score_output.h"
#include "console/columns.h"
#include "console/report.h"
#include "host/scores/standings.h"
#include "levels/load.h"
#include "levels/published_packs.h"
#include "system/file.h"
#include "system/wall_clock.h"

enum { RANK_COLUMNS = 5, CELL_SIZE = 96 };

/* The width of each medal's column in the standings. */
static const int medal_columns[] = {[MEDAL_GOLD] = 4, [MEDAL_SILVER] = 6, [MEDAL_BRONZE] = 6};

/* How many rows of the standings are printed as text. The visitor's own row is always printed. */
enum { SHOWN_STANDINGS = 10 };

/* The command's output, while it is being collected. */
struct leaderboard_listing {
    const struct host *host;
    bool as_json;
    bool is_one_level; /* print every place of one level, and not a summary of each level */
    struct standings standings; /* empty if `is_one_level` */
    struct buffer text;
};

/* One level's leaderboard, with all else that is printed about it. */
struct listed_leaderboard {
    const char *id; /* the level's id, as it is printed */
    const struct level *level;
    double par;
    struct leaderboard places;
    int own_index;           /* of the visitor's entry in `places`, or -1 */
    struct leaderboard sent; /* the plays that were sent in; read only when one level is listed */
    int own_sent_index;      /* of the visitor's entry in `sent`, or -1 */
};

/* Appends a row of the table of levels, or its heading. */
static void write_row(const char *level, const char *players, const char *own, const char *best,
                      const char *holder, struct buffer *text)
{
    column_pad(text, level, -14, " ");
    column_pad(text, players, 7, "  ");
    column_pad(text, own, -19, " ");
    column_pad(text, best, SCORE_COLUMNS, "  ");
    column_pad(text, holder, 0, "\n");
}

/* Ends a row, with a mark if it is the visitor's own. */
static void end_line(bool is_own, struct buffer *text)
{
    if (is_own)
        buffer_format(text, "  %s", _("(you)"));
    buffer_add_text(text, "\n");
}

/* Appends a level's row to the table of levels, after the heading if it is the first. */
static void write_summary(const struct listed_leaderboard *board, struct buffer *text)
{
    const struct leaderboard *places = &board->places;
    const struct game *game = board->level->game;
    char players[16];
    char own[CELL_SIZE] = "-";
    text_format(players, sizeof players, "%d", places->count);
    if (board->own_index >= 0)
        text_format(own, sizeof own, _("#%d, %s"),
                    leaderboard_rank(places, places->entries[board->own_index].score),
                    score_text(game, places->entries[board->own_index].score, true).text);
    if (text->length == 0)
        write_row(C_("heading", "level"), C_("heading", "players"), C_("heading", "you"),
                  C_("heading", "best"), C_("heading", "by"), text);
    write_row(board->id, players, own, score_text(game, places->entries[0].score, true).text,
              places->entries[0].name, text);
}

/* Only a win without help has a place, so its notes cannot cost it a medal. */
static enum medal medal_of(const struct leaderboard_entry *entry, double par)
{
    return medal_for(entry->score, par, &(struct notes){0});
}

/*
 * Appends a row for each place. `par` is NO_SCORE for plays that were sent in, which earn no medal.
 */
static void write_places(const struct leaderboard *places, int own, const struct game *game,
                         double par, struct buffer *text)
{
    for (int i = 0; i < places->count; i++) {
        const struct leaderboard_entry *entry = &places->entries[i];
        enum medal medal = medal_of(entry, par);
        buffer_format(text, "%*d  ", RANK_COLUMNS, leaderboard_rank(places, entry->score));
        column_add(text, entry->name, NAME_MAX_CHARACTERS);
        column_pad(text, score_text(game, entry->score, true).text, SCORE_COLUMNS, "");
        if (medal != MEDAL_NONE)
            buffer_format(text, "  %s", translated(medal_names[medal]));
        end_line(i == own, text);
    }
}

static void write_level(const struct listed_leaderboard *board, struct buffer *text)
{
    const struct game *game = board->level->game;
    write_places(&board->places, board->own_index, game, board->par, text);
    if (board->sent.count > 0)
        buffer_format(text, "%s%s\n", board->places.count > 0 ? "\n" : "", _("Sent in"));
    write_places(&board->sent, board->own_sent_index, game, NO_SCORE, text);
}

/* `medal` is the name of the place's medal, or NULL for a play that was sent in. */
static void write_place_as_json(const struct leaderboard *places, int index, int own,
                                const char *medal, struct buffer *json)
{
    const struct leaderboard_entry *entry = &places->entries[index];
    json_open(json, NULL, '{');
    json_integer(json, "rank", leaderboard_rank(places, entry->score));
    json_string(json, "name", entry->name);
    json_number(json, "score", entry->score);
    if (medal)
        json_string(json, "medal", medal);
    json_boolean(json, "you", index == own);
    json_close(json, '}');
}

static void write_board_as_json(const struct listed_leaderboard *board, bool is_one_level,
                                struct buffer *json)
{
    json_open(json, NULL, '{');
    json_string(json, "id", board->id);
    json_string(json, "game", board->level->game->id);
    json_string(json, "name", board->level->name);
    json_string(json, "unit", score_unit(board->level->game));
    json_integer(json, "players", board->places.count);
    json_open(json, "places", '[');
    for (int i = 0; i < board->places.count; i++) {
        if (is_one_level || i == 0 || i == board->own_index)
            write_place_as_json(&board->places, i, board->own_index,
                                medal_names[medal_of(&board->places.entries[i], board->par)], json);
    }
    json_close(json, ']');
    if (is_one_level) {
        json_open(json, "sent_in", '[');
        for (int i = 0; i < board->sent.count; i++)
            write_place_as_json(&board->sent, i, board->own_sent_index, NULL, json);
        json_close(json, ']');
    }
    json_close(json, '}');
}

static void write_board(struct leaderboard_listing *listing, const struct listed_leaderboard *board)
{
    if (listing->as_json)
        write_board_as_json(board, listing->is_one_level, &listing->text);
    else if (listing->is_one_level)
        write_level(board, &listing->text);
    else
        write_summary(board, &listing->text);
}

/*
 * Adds a level's leaderboard to the listing. Skips a bad level, and one that nobody has won.
 * Returns false after reporting a leaderboard that cannot be read.
 */
static bool add_level(struct leaderboard_listing *listing, struct level_id id)
{
    const struct level_library *library = listing->host->library;
    bool is_daily = id.tag == LEVEL_DAILY;
    struct level_id_text name = level_id_text(id);
    struct replay replay;
    struct error error;
    if (is_daily && !listing->as_json)
        text_format(name.text, sizeof name.text, _("%s daily"), id.game->id);
    level_load(library, id, LOAD_WITH_PLAY, &replay, &error, NULL);
    if (!replay.level) {
        listing->text.failed |= level_id_is_generated(id) || !level_id_entry(id)->is_bad;
        return true;
    }
    struct listed_leaderboard board = {name.text, replay.level};
    bool loaded =
        leaderboard_load(&board.places, listing->host, replay.level, NULL) &&
        (!listing->is_one_level || leaderboard_load_of_kind(&board.sent, listing->host,
                                                            replay.level, LEADERBOARD_SENT, NULL));
    if (!loaded)
        report(_("cannot read the leaderboard of %s: %s"), name.text, file_strerror(errno));
    if (board.places.count > 0 || board.sent.count > 0) {
        board.own_sent_index = leaderboard_find(&board.sent, listing->host->id);
        board.own_index = leaderboard_find(&board.places, listing->host->id);
        listing->text.failed |= !replay_score(&replay, &board.par, NULL);
        write_board(listing, &board);
    }
    leaderboard_free(&board.places);
    leaderboard_free(&board.sent);
    replay_free(&replay);
    return loaded;
}

/*
 * Adds each level of `pack`, and today's daily level of its game. Returns false as add_level does.
 */
static bool add_pack(struct leaderboard_listing *listing, const struct pack *pack)
{
    /* Players may publish thousands of levels, and each leaderboard is a file to read. */
    int first = pack->is_unlisted ? max_int(pack->count - NEWEST_PUBLISHED, 0) : 0;
    if (first > 0)
        report(_("these are the newest %d; ask for others by a range, such as published/1-100"),
               NEWEST_PUBLISHED);
    for (struct level_id id = level_id_in_pack(pack, first); id.pack; id = level_id_next(id)) {
        if (!add_level(listing, id))
            return false;
    }
    return !pack->game || add_level(listing, level_id_daily(pack->game, wall_clock_today()));
}

/*
 * Adds the level `wanted`; or else its pack, or all packs for NO_LEVEL, with their standings.
 * Returns false as add_level does.
 */
static bool add_boards(struct leaderboard_listing *listing, struct level_id wanted)
{
    if (listing->is_one_level)
        return add_level(listing, wanted);
    if (wanted.pack && wanted.pack->is_unlisted)
        return add_pack(listing, wanted.pack);
    if (wanted.pack && !add_pack(listing, wanted.pack))
        return false;
    for (const struct pack *pack = NULL;
         !wanted.pack && (pack = library_next_pack(listing->host->library, pack));) {
        if (!add_pack(listing, pack))
            return false;
    }
    if (standings_load(&listing->standings, listing->host, wanted.pack, NULL))
        return true;
    report(_("cannot read the leaderboards: %s"), file_strerror(errno));
    return false;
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
        const struct standings_row *row = &standings->rows[i];
        if (i >= SHOWN_STANDINGS && i != own)
            continue;
        buffer_format(text, "%*d  ", RANK_COLUMNS, row->rank);
        column_add(text, row->name, NAME_MAX_CHARACTERS);
        for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
            buffer_format(text, "%*d%s", medal_columns[medal], row->medals[medal],
                          medal == MEDAL_BRONZE ? "" : "  ");
        end_line(i == own, text);
    }
}

static void write_standings_as_json(const struct standings *standings, int own, struct buffer *json)
{
    json_open(json, "standings", '[');
    for (int i = 0; i < standings->count; i++) {
        const struct standings_row *row = &standings->rows[i];
        json_open(json, NULL, '{');
        json_integer(json, "rank", row->rank);
        json_string(json, "name", row->name);
        for (enum medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--)
            json_integer(json, medal_names[medal], row->medals[medal]);
        json_boolean(json, "you", i == own);
        json_close(json, '}');
    }
    json_close(json, ']');
}

/* Appends the standings, or a notice if nothing was listed, and closes any JSON. */
static void finish_listing(struct leaderboard_listing *listing)
{
    struct buffer *text = &listing->text;
    int own = standings_find(&listing->standings, listing->host->id);
    if (listing->as_json) {
        json_close(text, ']');
        write_standings_as_json(&listing->standings, own, text);
        json_close(text, '}');
        buffer_add_text(text, "\n");
    } else if (text->length == 0) {
        buffer_add_text(text, listing->is_one_level ? _("Nobody has won that level here yet.\n")
                                                    : _("Nobody has won a level here yet.\n"));
    } else {
        write_standings(&listing->standings, own, text);
    }
}

int answer_scores(const struct host *host, const struct visitor_request *request)
{
    struct leaderboard_listing listing = {host, request->as_json,
                                          level_id_is_portable(request->level)};
    if (listing.as_json) {
        json_open(&listing.text, NULL, '{');
        json_open(&listing.text, "levels", '[');
    }
    bool read = add_boards(&listing, request->level);
    finish_listing(&listing);
    standings_free(&listing.standings);
    if (read)
        return output_finish(&listing.text);
    buffer_free(&listing.text);
    return EXIT_ERROR;
}
