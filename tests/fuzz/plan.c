/* Reads a plan, runs and draws its play, and holds the writer to the reader. */
#include <string.h>

#include "app/games.h"
#include "core/notation.h"
#include "fuzz/fuzz.h"
#include "ui/ui.h"

enum { LONGEST_PLAY = 600 };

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
    INSIST(replay_read(&again, &catalogue, once.bytes, once.length, &error, NULL));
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
    if (!draft_read(&draft, &catalogue, (const char *)data, size, &error)) {
        INSIST(!replay->level);
        return;
    }
    draft_write(&draft, &once);
    draft_free(&draft);
    INSIST(draft_read(&draft, &catalogue, once.bytes, once.length, &error));
    draft_write(&draft, &twice);
    INSIST(strcmp(once.bytes, twice.bytes) == 0);
    if (replay->level) {
        INSIST(replay_read(&again, &catalogue, once.bytes, once.length, &error, NULL));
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
    static struct ui ui;
    struct canvas canvas = {
        .look = {(enum depth)(variety % 3), variety % 5 == 0, variety % 7 == 0}};
    ui_start(&ui, &catalogue, NULL);
    INSIST(match_open(&ui, replay) && canvas_resize(&canvas, UI_MIN_COLUMNS, UI_MIN_ROWS));
    ui_draw(&ui, &canvas);
    if (ui.match.level->game->take_back && match_cross_restart(&ui, true))
        ui_draw(&ui, &canvas);
    canvas_free(&canvas);
    ui_close_screens(&ui);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct replay replay;
    struct error error;
    bool read = replay_read(&replay, &catalogue, (const char *)data, size, &error, NULL);
    edit_and_save(data, size, &replay);
    if (!read) {
        INSIST(error.place.line > 0 && error.place.column > 0);
        return 0;
    }
    write_and_read_again(&replay);
    play_truncate(&replay.play, LONGEST_PLAY);
    play_and_draw(&replay, size);
    return 0;
}
