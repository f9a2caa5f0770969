#include "ui/visit.h"

#include <string.h>

#include "host/players.h"
#include "store/file.h"
#include "ui/ui.h"
#include "widgets/logo.h"

enum {
    MINUTE = 60000,
    CARD_COLUMNS = 70,
    CARD_ROWS = 11,
    FIELD_COLUMNS = 2 * NAME_MAX_CHARACTERS + 2
};

static bool is_destination(const struct ui *ui, const struct level *level)
{
    const struct visit *visit = &ui->visit;
    return visit->level ? catalogue_match(ui->catalogue, level) == visit->level
                        : !visit->game || visit->game == level->game;
}

/* The mark is left as it is, so that a link that drops again at once is treated the same. */
static bool resume(struct ui *ui)
{
    struct timespec since;
    struct save save = {0};
    bool resumes = ui->store && player_was_cut_off(ui->host, &since) &&
                   save_load_newest(ui->store, &save) && !time_is_later(since, save.time) &&
                   is_destination(ui, save.replay.level) && match_continue(ui, &save);
    replay_free(&save.replay);
    return resumes;
}

static void go_to_destination(struct ui *ui)
{
    const struct visit *visit = &ui->visit;
    if (resume(ui))
        return;
    player_mark_visit(ui->host, true);
    if (!visit->game ||
        !match_open_shipped(ui, visit->level ? visit->level
                                             : catalogue_level(ui->catalogue, visit->game, 0)))
        menu_open(ui, NULL);
}

static void enter_as_guest(struct ui *ui, const char *reason)
{
    ui->host->id[0] = '\0';
    ui->store = NULL;
    ui_warn(ui, "%s You are a guest, and nothing is kept.", reason);
    go_to_destination(ui);
}

void visit_open(struct ui *ui)
{
    char offer[NAME_SIZE];
    if (!ui->host->id[0]) {
        enter_as_guest(ui, "You came without an SSH key.");
    } else if (ui->host->name[0]) {
        go_to_destination(ui);
    } else if (!player_offer_name(ui->host, offer)) {
        enter_as_guest(ui, "This arcade has no room for more players.");
    } else {
        text_field_set(&ui->visit.name, offer, strlen(offer));
        ui->visit.name.offered = true;
        ui->screen = &welcome_screen;
    }
}

bool visit_tend(struct ui *ui, milliseconds now, milliseconds *wake)
{
    struct visit *visit = &ui->visit;
    if (!ui->host)
        return false;
    milliseconds patience = (milliseconds)(ui->host->limits.idle_minutes * MINUTE);
    milliseconds notice = earlier(patience / 4, MINUTE);
    visit->active_time = visit->active_time ? visit->active_time : now;
    milliseconds end = visit->active_time + patience;
    bool warns = now >= end - notice && !visit->warned;
    visit->warned = now >= end - notice;
    visit->idled = now >= end;
    ui->finished |= visit->idled;
    *wake = earlier(*wake, visit->warned ? end : end - notice);
    if (warns)
        ui_warn(ui, "Still there? Press a key within %ld s, or your seat goes to someone else.",
                (long)(notice / 1000));
    return warns;
}

static void accept_name(struct ui *ui)
{
    struct visit *visit = &ui->visit;
    struct span typed = span_trim(span_of(buffer_text(&visit->name.text)));
    char name[2 * NAME_SIZE];
    text_format(name, sizeof name, "%.*s", (int)span_length(typed), typed.start);
    if (player_register(ui->host, name, &visit->refusal))
        go_to_destination(ui);
}

static void paste(struct ui *ui, uint32_t character)
{
    if (ui->visit.name.text.length < NAME_SIZE)
        text_field_insert(&ui->visit.name, character);
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct visit *visit = &ui->visit;
    if (stroke->kind == STROKE_RELEASE)
        return;
    visit->refusal.message[0] = '\0';
    if (stroke->character)
        paste(ui, stroke->character);
    else if (stroke->key == KEY_ENTER)
        accept_name(ui);
    else if (stroke->key == KEY_ESCAPE)
        enter_as_guest(ui, "You chose no name.");
    else
        text_field_stroke(&visit->name, stroke);
}

static bool captures(const struct ui *ui)
{
    (void)ui;
    return true;
}

static void draw(struct ui *ui, struct canvas *canvas)
{
    struct rectangle page = menu_page(canvas);
    struct canvas head = canvas_part(canvas, page);
    logo_draw(&head);
    struct canvas inside =
        card_frame(canvas,
                   (struct rectangle){(canvas->columns - CARD_COLUMNS) / 2,
                                      page.row + LOGO_ROWS + 3, CARD_COLUMNS, CARD_ROWS},
                   "Welcome", &colour_strong);
    struct pen pen = {&inside, 0, 1};
    pen_paragraph(&pen, &colour_text,
                  "Your SSH key will bring you back to your games and records.\nWhat name should "
                  "the leaderboards show? Type one, or take this:");
    text_field_draw(&ui->visit.name, (struct pen){&inside, 2, pen.row + 1}, FIELD_COLUMNS);
    pen.row += 3;
    pen_paragraph(&pen, &colour_bad, ui->visit.refusal.message);

    struct key_list keys_shown = {&ui->settings.bindings};
    key_list_add(&keys_shown, "Enter", "take this name");
    key_list_add(&keys_shown, "Esc", "play as a guest");
    key_list_add(&keys_shown, "Ctrl-C", "quit");
    key_bar_draw(canvas, &keys_shown, 0);
}

const struct screen welcome_screen = {
    .stroke = handle_stroke, .captures = captures, .paste = paste, .draw = draw};
