#include "ui/key_test.h"

#include <string.h>

#include "input/key_names.h"
#include "ui/match_view.h"

enum { LABEL_COLUMNS = 18 };

/* The first game's keys stand for all. */
static const struct game *model_game(const struct ui *ui)
{
    return ui->catalogue->games[0];
}

void key_test_open(struct ui *ui)
{
    ui->key_test = (struct key_test){0};
    ui_reset_controls(ui, &ui->key_test.controls);
    ui->screen = &key_test_screen;
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct key_test *test = &ui->key_test;
    memmove(test->history + 1, test->history, sizeof test->history - sizeof *stroke);
    test->history[0] = *stroke;
    test->history_count = min_int(test->history_count + 1, KEY_TEST_HISTORY);

    const struct action *action =
        binding_action(&ui->settings.bindings, model_game(ui), stroke->key);
    if (stroke_is_press(stroke) && ui_command(ui, stroke->key) == COMMAND_SCHEME) {
        ui_next_scheme(ui);
        ui_reset_controls(ui, &test->controls);
    } else if (action) {
        controls_stroke(&test->controls, action, stroke);
    }
}

static bool wants_ticks(const struct ui *ui)
{
    (void)ui;
    return true;
}

static void tick(struct ui *ui)
{
    ui->key_test.held = controls_tick(&ui->key_test.controls, false);
}

static void interrupt(struct ui *ui, const char *reason)
{
    (void)reason;
    controls_clear(&ui->key_test.controls);
}

/* Writes a label, and returns a pen for its value. */
static struct pen next_line(struct pen *pen, const char *label)
{
    struct pen line = *pen;
    pen_format(&line, &colour_dim, "%-*s", LABEL_COLUMNS, label);
    pen->row++;
    return line;
}

static void write_fact(struct pen *pen, const char *label, const char *value)
{
    struct pen line = next_line(pen, label);
    pen_write(&line, &colour_text, value);
}

static void draw_terminal(const struct ui *ui, struct pen *pen)
{
    static const char *const depths[] = {"no colours", "8 colours", "256 colours"};
    const struct connection *connection = &ui->connection;
    struct look look = pen->canvas->look;
    struct pen line = next_line(pen, "Terminal");
    pen_format(&line, &colour_text, "%s, %dx%d, %s, %s", connection->terminal_type, ui->columns,
               ui->rows, depths[look.depth], look.ascii ? "ASCII" : "UTF-8");
    line = next_line(pen, "Round trip");
    if (connection->round_trip < 0)
        pen_write(&line, &colour_text, "unknown: the terminal has not answered");
    else
        pen_format(&line, &colour_text, "%d ms", connection->round_trip);
    line = next_line(pen, "Link");
    if (look.frugal)
        pen_format(&line, &colour_note, "slow, about %.1f kB/s: drawing simply",
                   connection->rate / 1000.0);
    else
        pen_write(&line, &colour_text, "keeping up");
    write_fact(pen, "Key releases",
               ui->keyboard.releases ? "reported (kitty keyboard protocol)" : "not reported");
    write_fact(pen, "Key scheme", scheme_description(ui_scheme(ui)));
}

static void draw_keys(const struct ui *ui, struct pen *pen)
{
    static const char *const kinds[] = {"press", "press, or first repeat", "press, or repeat",
                                        "repeat", "release"};
    char held[32];
    held_describe(model_game(ui), ui->key_test.held, held, sizeof held);
    struct pen line = next_line(pen, "A game would see");
    pen_write(&line, held[0] ? &colour_good : &colour_text, held[0] ? held : "nothing held");
    if (ui->keyboard.releases) {
        line = next_line(pen, "Keys down");
        for (int i = 0; i < ui->keyboard.down_count; i++)
            pen_format(&line, &colour_key, "%s ", key_name(ui->keyboard.down[i].key).text);
    }
    pen->row++;
    for (int i = 0; i < ui->key_test.history_count; i++) {
        const struct stroke *stroke = &ui->key_test.history[i];
        line = next_line(pen, i == 0 ? "Latest" : "");
        pen_format(&line, &colour_key, "%-10s", key_name(stroke->key).text);
        pen_format(&line, &colour_text, "%-24s", kinds[stroke->kind]);
        if (stroke->gap <= LONGEST_REPEAT_DELAY)
            pen_format(&line, &colour_dim, "after %d ms", (int)stroke->gap);
    }
}

static void draw(struct ui *ui, struct canvas *canvas)
{
    struct pen pen = top_bar_begin(canvas);
    pen_write(&pen, &colour_strong, "Keys and terminal");
    pen = (struct pen){canvas, 2, 2};
    draw_terminal(ui, &pen);
    pen.row++;
    draw_keys(ui, &pen);

    struct key_list keys_shown = {&ui->settings.bindings};
    key_list_add(&keys_shown, "←→↑↓ Space", "try them");
    key_list_add_command(&keys_shown, COMMAND_SCHEME, NULL);
    key_list_add_command(&keys_shown, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys_shown, 0);
}

const struct screen key_test_screen = {
    .stroke = handle_stroke,
    .wants_ticks = wants_ticks,
    .tick = tick,
    .interrupt = interrupt,
    .draw = draw,
};
