/* Plays or edits a level with bytes for keys. A byte of 0xFF lets time pass. */
#include "term/decoder.h"

#include "app/app.h"
#include "app/games.h"
#include "fuzz/fuzz.h"
#include "widgets/page.h"

enum { PAUSE = 0xFF, PAUSE_TICKS = 6 };

/*
 * Without this an input would not do the same twice. Other tasks, such as hints, are left to run.
 */
static void finish_waiting(struct ui *ui, milliseconds now)
{
    for (;;) {
        struct poll_set wait = {NEVER};
        ui_update(ui, now, &wait);
        if (ui->finished || !ui->stack.top->continuation)
            return;
        if (poll_set_wait(&wait, now))
            ui_wake(ui, &wait);
    }
}

static void deliver(struct ui *ui, const struct event *events, int count)
{
    INSIST(count >= 0 && count <= DECODER_MAX_EVENTS);
    for (int i = 0; i < count; i++) {
        ui_event(ui, &events[i]);
        finish_waiting(ui, events[i].time);
    }
}

static struct navigation first_screen(size_t variety)
{
    size_t games = (size_t)game_count(library.games);
    const struct game *game = library.games[variety % games];
    struct level_id id = level_id_in_pack(library_pack_of_game(&library, game), 0);
    struct buffer text = {0};
    struct error error;
    if (variety / games % 3 == 0)
        return navigation_with_level(TO_PLAY, id);
    buffer_add_text(&text, level_id_entry(id)->text);
    struct document *document =
        document_open(&library, NULL, &(struct level_file){{"/a.plan"}}, &text, &error, NULL);
    INSIST(document);
    buffer_free(&text);
    return (struct navigation){TO_EDITOR, .document = document};
}

static int today(void)
{
    return 20270203;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct app app;
    struct ui *ui = &app.ui;
    struct navigation first = first_screen(size);
    struct decoder decoder = {0};
    struct event events[DECODER_MAX_EVENTS];
    struct canvas canvas = {.look = {DEPTH_256}};
    milliseconds now = 0;
    app = (struct app){
        .library = &library, .store = NULL, .options = local_app_options, .today = today};
    INSIST(app_open(&app, &first));
    finish_waiting(ui, now);
    INSIST(canvas_resize(&canvas, SCREEN_USUAL_COLUMNS, SCREEN_USUAL_ROWS));
    for (size_t i = 0; i < size; i++) {
        deliver(ui, events, decoder_feed(&decoder, (char)data[i], now, events));
        if (data[i] != PAUSE)
            continue;
        now += PAUSE_TICKS * 1000 / TICKS_PER_SECOND;
        deliver(ui, events, decoder_expire(&decoder, now, events));
        for (int tick = 0; tick < PAUSE_TICKS; tick++)
            ui_tick(ui, now);
        ui_draw(ui, &canvas);
    }
    canvas_free(&canvas);
    app_close(&app);
    return 0;
}
