/* Reads a plan, runs and draws its play, and holds the writer to the reader. */
#include <string.h>

#include "app/games.h"
#include "core/excerpt.h"
#include "core/notation.h"
#include "fuzz/fuzz.h"
#include "match/match.h"
#include "screens/play/screen.h"
#include "widgets/page.h"

enum { LONGEST_PLAY = 600, EXCERPT_COLUMNS = 20 };

static void write_whole(const struct replay *replay, struct buffer *text)
{
    replay_write_head(replay->level, &replay->notes, text);
    play_write(&replay->play, replay->level->game, text);
}

static void write_and_read_again(const struct replay *replay)
{
    struct buffer once = {0};
    struct buffer twice = {0};
    struct replay again;
    struct error error;
    write_whole(replay, &once);
    INSIST(replay_read(&again, library.games, once.bytes, once.length, &error, NULL));
    write_whole(&again, &twice);
    INSIST(level_fingerprint(again.level) == level_fingerprint(replay->level));
    INSIST(strcmp(once.bytes, twice.bytes) == 0);
    replay_free(&again);
    buffer_free(&once);
    buffer_free(&twice);
}

/* What the editor would save is the same level and play, and opens as itself. */
static void edit_and_save(const uint8_t *data, size_t size, const struct replay *replay)
{
    struct draft draft;
    struct buffer once = {0};
    struct buffer twice = {0};
    struct replay again;
    struct error error;
    if (!draft_read(&draft, library.games, (const char *)data, size, &error)) {
        INSIST(!replay->level);
        return;
    }
    draft_write(&draft, &once);
    draft_free(&draft);
    INSIST(draft_read(&draft, library.games, once.bytes, once.length, &error));
    draft_write(&draft, &twice);
    INSIST(strcmp(once.bytes, twice.bytes) == 0);
    if (replay->level) {
        INSIST(replay_read(&again, library.games, once.bytes, once.length, &error, NULL));
        INSIST(level_fingerprint(again.level) == level_fingerprint(replay->level) &&
               again.play.length == replay->play.length);
        replay_free(&again);
    }
    draft_free(&draft);
    buffer_free(&once);
    buffer_free(&twice);
}

static void play_and_draw(struct replay *replay, size_t variety)
{
    struct match_request request = {.replay = *replay};
    *replay = (struct replay){0};
    struct match_request again = {0};
    struct match match;
    struct canvas canvas = {
        .look = {(enum colour_depth)(variety % 3), variety % 5 == 0, variety % 7 == 0}};
    INSIST(replay_copy(&again.replay, &request.replay) &&
           canvas_resize(&canvas, SCREEN_USUAL_COLUMNS, SCREEN_USUAL_ROWS));
    INSIST(play_screen_draw_still(&request, &canvas) && match_open(&match, &again, NULL));
    /* This reads the plays that restarts have put away. */
    if (match.level->game->undo_move)
        match_undo(&match);
    match_close(&match);
    match_request_free(&again);
    match_request_free(&request);
    canvas_free(&canvas);
}

static void quote_error(const uint8_t *data, size_t size, const struct error *error)
{
    struct buffer excerpt = {0};
    INSIST(error->place.line > 0 && error->place.column > 0);
    excerpt_write((const char *)data, size, error->place, EXCERPT_COLUMNS, "", &excerpt);
    INSIST(!strchr(buffer_text(&excerpt), '\033'));
    buffer_free(&excerpt);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct replay replay;
    struct error error;
    bool read = replay_read(&replay, library.games, (const char *)data, size, &error, NULL);
    edit_and_save(data, size, &replay);
    if (!read) {
        quote_error(data, size, &error);
        return 0;
    }
    write_and_read_again(&replay);
    play_truncate(&replay.play, LONGEST_PLAY);
    play_and_draw(&replay, size);
    return 0;
}
