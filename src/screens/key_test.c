#include "screens/key_test.h"

#include <string.h>

#include "input/controls.h"
#include "input/key_names.h"
#include "widgets/bars.h"

enum { LABEL_COLUMNS = 18, HISTORY = 8 };

struct key_test {
    struct screen screen;
    struct key_test_setup setup;
    struct controls controls;
    input_bits held;
    struct stroke history[HISTORY]; /* newest first */
    int history_count;
};

static void configure_controls(struct key_test *test)
{
    controls_configure(&test->controls, test->setup.game,
                       test->setup.settings->choices[PREFERENCE_KEYS],
                       test->setup.keyboard->releases);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct key_test *test = (struct key_test *)screen;
    struct settings *settings = test->setup.settings;
    memmove(test->history + 1, test->history, sizeof test->history - sizeof *stroke);
    test->history[0] = *stroke;
    test->history_count = min_int(test->history_count + 1, HISTORY);

    const struct action *action =
        binding_action(&settings->bindings, test->setup.game, stroke->key);
    configure_controls(test);
    if (stroke_is_press(stroke) &&
        binding_command(&settings->bindings, stroke->key) == COMMAND_SCHEME)
        settings->choices[PREFERENCE_KEYS] = scheme_after(test->controls.scheme);
    else if (action)
        controls_stroke(&test->controls, action, stroke);
}

static struct pace pace(const struct screen *screen)
{
    (void)screen;
    return (struct pace){FULL_SPEED};
}

static void tick(struct screen *screen)
{
    struct key_test *test = (struct key_test *)screen;
    configure_controls(test);
    test->held = controls_held(&test->controls);
    test->held |= controls_tick(&test->controls, FOOTING_FIRM);
}

static void interrupt(struct screen *screen, const char *reason)
{
    (void)reason;
    controls_clear(&((struct key_test *)screen)->controls);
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

static void draw_terminal(const struct key_test *test, struct pen *pen)
{
    static const char *const depths[] = {"no colours", "8 colours", "256 colours"};
    const struct connection *connection = test->setup.connection;
    struct look look = pen->canvas->look;
    struct pen line = next_line(pen, "Terminal");
    pen_format(&line, &colour_text, "%s, %dx%d, %s, %s", connection->terminal_type,
               pen->canvas->columns, pen->canvas->rows, depths[look.depth],
               look.ascii ? "ASCII" : "UTF-8");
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
}

static void draw_lag(const struct key_test_setup *setup, struct pen *pen)
{
    unsigned choice = setup->settings->choices[PREFERENCE_LAG];
    struct pen line = next_line(pen, "Lag made up for");
    if (choice == LAG_OFF)
        pen_write(&line, &colour_text, "none: the lag setting is off");
    else
        pen_format(&line, &colour_text, "%d ms, %s", (int)setup->lag->age,
                   choice == LAG_AUTO ? "as measured" : "by the lag setting");
}

static void draw_keyboard(const struct key_test *test, struct pen *pen)
{
    const struct keyboard *keyboard = test->setup.keyboard;
    struct pen line = next_line(pen, "Key releases");
    if (keyboard->releases) {
        pen_format(&line, &colour_text, "reported (%s)",
                   test->setup.connection->win32_input ? "win32-input-mode"
                                                       : "kitty keyboard protocol");
    } else {
        pen_write(&line, &colour_text, "not reported");
        line = next_line(pen, "Repeat delay");
        if (keyboard->repeat_delay)
            pen_format(&line, &colour_text, "%d ms, learnt", keyboard->repeat_delay);
        else
            pen_write(&line, &colour_text, "not yet learnt: hold an arrow for a second");
    }
    write_fact(pen, "Key scheme", scheme_description(test->controls.scheme));
}

static void draw_keys(const struct key_test *test, struct pen *pen)
{
    static const char *const kinds[] = {"press", "press, or first repeat", "press, or repeat",
                                        "repeat", "release"};
    char held[32];
    held_describe(test->setup.game, test->held, held, sizeof held);
    struct pen line = next_line(pen, "A game would see");
    pen_write(&line, held[0] ? &colour_good : &colour_text, held[0] ? held : "nothing held");
    if (test->setup.keyboard->releases) {
        line = next_line(pen, "Keys down");
        for (int i = 0; i < test->setup.keyboard->down_count; i++)
            pen_format(&line, &colour_key, "%s ", key_name(test->setup.keyboard->down[i].key).text);
    }
    pen->row++;
    for (int i = 0; i < test->history_count; i++) {
        const struct stroke *stroke = &test->history[i];
        line = next_line(pen, i == 0 ? "Latest" : "");
        pen_format(&line, &colour_key, "%-10s", key_name(stroke->key).text);
        pen_format(&line, &colour_text, "%-24s", kinds[stroke->kind]);
        if (stroke->gap <= LONGEST_REPEAT_DELAY)
            pen_format(&line, &colour_dim, "after %d ms", (int)stroke->gap);
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct key_test *test = (struct key_test *)screen;
    configure_controls(test);
    struct pen pen = top_bar_begin(canvas);
    pen_write(&pen, &colour_strong, "Keys and terminal");
    pen = (struct pen){canvas, 2, 2};
    draw_terminal(test, &pen);
    draw_lag(&test->setup, &pen);
    draw_keyboard(test, &pen);
    pen.row++;
    draw_keys(test, &pen);

    struct key_list keys = {&test->setup.settings->bindings};
    key_list_add(&keys, "←→↑↓ Space", "try them");
    key_list_add_command(&keys, COMMAND_SCHEME, NULL);
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys, 0);
}

static const struct screen_type key_test_screen = {
    .stroke = handle_stroke, .pace = pace, .tick = tick, .draw = draw, .interrupt = interrupt};

struct screen *key_test_screen_new(struct key_test_setup setup)
{
    return screen_new(&(struct key_test){{&key_test_screen}, setup}, sizeof(struct key_test));
}
