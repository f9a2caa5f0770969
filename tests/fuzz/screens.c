/* Plays or edits a level with bytes for keys. A byte of 0xFF lets time pass. */
#include "term/decoder.h"

#include "app/games.h"
#include "fuzz/fuzz.h"
#include "ui/ui.h"

enum { PAUSE = 0xFF, PAUSE_TICKS = 6 };

static void deliver(struct ui *ui, const struct event *events, int count)
{
    INSIST(count >= 0 && count <= DECODER_MAX_EVENTS);
    for (int i = 0; i < count; i++) {
        ui_event(ui, &events[i]);
        /* Or an input would not do the same twice. */
        while (ui->runner)
            errand_collect(ui);
    }
}

static void open_level(struct ui *ui, size_t variety)
{
    size_t games = (size_t)catalogue_game_count(&catalogue);
    const struct shipped *shipped =
        catalogue_level(&catalogue, catalogue.games[variety % games], 0);
    struct buffer text = {0};
    struct error error;
    buffer_add_text(&text, shipped->text);
    INSIST(variety / games % 3 ? editor_open(ui, &(struct level_file){{"/a.plan"}}, &text, &error)
                               : match_open_shipped(ui, shipped));
    buffer_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct ui ui;
    struct decoder decoder = {0};
    struct event events[DECODER_MAX_EVENTS];
    struct canvas canvas = {.look = {DEPTH_256}};
    milliseconds now = 0;
    ui_start(&ui, &catalogue, NULL);
    open_level(&ui, size);
    INSIST(canvas_resize(&canvas, UI_MIN_COLUMNS, UI_MIN_ROWS));
    for (size_t i = 0; i < size; i++) {
        deliver(&ui, events, decoder_feed(&decoder, (char)data[i], now, events));
        if (data[i] != PAUSE)
            continue;
        now += PAUSE_TICKS * 1000 / TICKS_PER_SECOND;
        deliver(&ui, events, decoder_expire(&decoder, now, events));
        for (int tick = 0; tick < PAUSE_TICKS; tick++)
            ui_tick(&ui);
        ui_draw(&ui, &canvas);
    }
    canvas_free(&canvas);
    ui_close_screens(&ui);
    return 0;
}
