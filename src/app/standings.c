#include "app/standings.h"

#include <errno.h>
#include <string.h>

#include "app/report.h"
#include "core/score.h"
#include "host/daily.h"
#include "host/leaderboard.h"
#include "store/calendar.h"
#include "store/file.h"

#define ROW "%-14s %7s  %-19s %10s  "

static void write_row(const struct host *host, const char *id, const struct game *game,
                      const struct leaderboard *ranking, struct buffer *text)
{
    int own = leaderboard_find(ranking, host->id);
    struct buffer name = {0};
    char count[16];
    char place[48] = "-";
    text_format(count, sizeof count, "%d", ranking->count);
    if (own >= 0)
        text_format(place, sizeof place, "#%d, %s",
                    leaderboard_rank(ranking, ranking->entrants[own].score),
                    score_text(game, ranking->entrants[own].score, true).text);
    if (text->length == 0)
        buffer_format(text, ROW "by\n", "level", "players", "you", "best");
    buffer_add_printable(&name, id);
    text->failed |= name.failed;
    buffer_format(text, ROW, buffer_text(&name), count, place,
                  score_text(game, ranking->entrants[0].score, true).text);
    buffer_add_printable(text, ranking->entrants[0].name);
    buffer_add_text(text, "\n");
    buffer_free(&name);
}

/* Frees the replay. */
static bool add_level(const struct host *host, const char *id, struct replay *replay,
                      struct buffer *text)
{
    struct leaderboard ranking = {0};
    bool loaded = leaderboard_load(&ranking, host, replay->level, NULL);
    if (!loaded)
        report("cannot read the leaderboard of %s: %s", id, file_trouble(errno));
    else if (ranking.count > 0)
        write_row(host, id, replay->level->game, &ranking, text);
    leaderboard_free(&ranking);
    replay_free(replay);
    return loaded;
}

static bool add_pack(const struct host *host, const struct pack *pack, struct buffer *text)
{
    const struct game *game = catalogue_game_of(host->catalogue, pack_level(pack, 0));
    struct replay replay;
    struct error error;
    char daily[32];
    for (struct level_ref ref = pack_level(pack, 0); ref.pack; ref = level_ref_next(ref)) {
        if (!catalogue_read(host->catalogue, ref, &replay, &error))
            text->failed |= !level_ref_entry(ref)->is_bad;
        else if (!add_level(host, level_ref_id(ref), &replay, text))
            return false;
    }
    if (pack->kind != PACK_SHIPPED)
        return true;
    text_format(daily, sizeof daily, "%s daily", game->id);
    return !daily_level_kept(host, game, calendar_today(), &replay) ||
           add_level(host, daily, &replay, text);
}

int standings_print(const struct host *host)
{
    struct buffer text = {0};
    for (const struct pack *pack = NULL; (pack = catalogue_next_pack(host->catalogue, pack));) {
        if (!add_pack(host, pack, &text)) {
            buffer_free(&text);
            return EXIT_TROUBLE;
        }
    }
    if (text.length == 0)
        buffer_add_text(&text, "Nobody has won a level here yet.\n");
    return output_last(&text);
}
