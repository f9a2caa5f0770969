#include "screens/key_test.h"

#include <string.h>

#include "base/language.h"
#include "input/controls.h"
#include "input/key_names.h"
#include "widgets/bars.h"
#include "widgets/scroll.h"

enum { LABEL_COLUMNS = 18, HISTORY = 8, VALUE_SIZE = 384 };

/* The key test screen's state. */
struct key_test {
    struct screen screen;
    struct key_test_setup setup;
    struct controls controls;
    input_bits held;                /* the inputs that a game would have got at the latest tick */
    struct stroke history[HISTORY]; /* newest first */
    int history_count;
    int columns, rows; /* the size of the whole screen, as last drawn */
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

static struct tick_rate tick_rate(const struct screen *screen)
{
    (void)screen;
    return (struct tick_rate){FULL_SPEED};
}

static void tick(struct screen *screen)
{
    struct key_test *test = (struct key_test *)screen;
    configure_controls(test);
    test->held = controls_held(&test->controls);
    test->held |= controls_tick(&test->controls, false, false);
}

static void interrupt(struct screen *screen, enum pause_cause cause, const char *reason)
{
    (void)cause, (void)reason;
    controls_clear(&((struct key_test *)screen)->controls);
}

/* Writes a label with its formatted value beside it, and moves the pen below them. */
static PRINTF_LIKE(4, 5) void write_fact(struct pen *pen, const char *label,
                                         const struct colour *colour, const char *format, ...)
{
    char value[VALUE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_format_list(value, sizeof value, format, arguments);
    va_end(arguments);
    struct pen line = {pen->canvas, LABEL_COLUMNS, pen->row};
    pen_write(&(struct pen){pen->canvas, 0, pen->row}, &colour_dim, label);
    pen_lines(&line, colour, value);
    pen->row = max_int(line.row, pen->row + 1);
}

static void write_terminal(const struct key_test *test, struct pen *pen)
{
    static const char *const depths[] = {N_("no colours"), N_("8 colours"), N_("256 colours")};
    static const char *const looks[] = {NC_("look", "plain"), N_("rich, in quadrants"),
                                        N_("rich, in sextants")};
    const struct connection *connection = test->setup.connection;
    struct look look = pen->canvas->look;
    write_fact(pen, _("Terminal"), &colour_text, "%s, %dx%d, %s, %s", connection->terminal_type,
               test->columns, test->rows,
               look.true_colour ? _("24-bit colour") : translated(depths[look.depth]),
               look.ascii ? "ASCII" : "UTF-8");
    if (connection->round_trip < 0)
        write_fact(pen, _("Round trip"), &colour_text, _("unknown: the terminal has not answered"));
    else
        write_fact(pen, _("Round trip"), &colour_text, _("%d ms"), connection->round_trip);
    write_fact(pen, _("Look"), &colour_text, "%s",
               look.lean ? C_("look", "lean") : translated(looks[look.division]));
    if (look.lean && connection->rate > 0)
        write_fact(pen, _("Link"), &colour_note, _("about %.1f kB/s: drawing simply"),
                   connection->rate / 1000.0);
    else
        write_fact(pen, _("Link"), &colour_text, _("keeping up"));
}

static void write_lag(const struct key_test_setup *setup, struct pen *pen)
{
    unsigned choice = setup->settings->choices[PREFERENCE_LAG];
    if (choice == LAG_OFF)
        write_fact(pen, _("Lag made up for"), &colour_text, _("none: the lag setting is off"));
    else
        write_fact(pen, _("Lag made up for"), &colour_text,
                   choice == LAG_AUTO ? _("%d ms, as measured") : _("%d ms, by the lag setting"),
                   (int)setup->lag->age);
}

static void write_keyboard(const struct key_test *test, struct pen *pen)
{
    const struct keyboard *keyboard = test->setup.keyboard;
    if (keyboard->releases)
        write_fact(pen, _("Key releases"), &colour_text, _("reported (%s)"),
                   test->setup.connection->win32_input ? "win32-input-mode"
                                                       : "kitty keyboard protocol");
    else
        write_fact(pen, _("Key releases"), &colour_text, _("not reported"));
    if (!keyboard->releases && keyboard->repeat_delay)
        write_fact(pen, _("Repeat delay"), &colour_text, _("%d ms, learnt"),
                   keyboard->repeat_delay);
    else if (!keyboard->releases)
        write_fact(pen, _("Repeat delay"), &colour_text,
                   _("not yet learnt: hold an arrow for a second"));
    write_fact(pen, _("Key scheme"), &colour_text, "%s", scheme_description(test->controls.scheme));
}

static void write_keys(const struct key_test *test, struct pen *pen)
{
    static const char *const kinds[] = {[STROKE_PRESS] = NC_("stroke", "press"),
                                        [STROKE_AMBIGUOUS] = N_("press, or first repeat"),
                                        [STROKE_QUICK] = N_("press, or repeat"),
                                        [STROKE_REPEAT] = NC_("stroke", "repeat"),
                                        [STROKE_RELEASE] = NC_("stroke", "release")};
    const struct keyboard *keyboard = test->setup.keyboard;
    char text[VALUE_SIZE];
    held_describe(test->setup.game, test->held, text, sizeof text);
    write_fact(pen, _("A game would see"), text[0] ? &colour_good : &colour_text, "%s",
               text[0] ? text : _("nothing held"));
    text[0] = '\0';
    for (int i = 0; i < keyboard->down_count; i++)
        text_append(text, sizeof text, "%s ", key_name(keyboard->down[i].key).text);
    if (keyboard->releases)
        write_fact(pen, _("Keys down"), &colour_key, "%s", text);
    pen->row++;
    for (int i = 0; i < test->history_count; i++) {
        const struct stroke *stroke = &test->history[i];
        const char *kind = translated(kinds[stroke->kind]);
        text_format(text, sizeof text, _("%s, after %d ms"), kind, (int)stroke->gap);
        write_fact(pen, i == 0 ? _("Latest") : "", &colour_text, "%-9s %s",
                   key_name(stroke->key).text, stroke->gap <= LONGEST_REPEAT_DELAY ? text : kind);
    }
}

static void write_page(const void *context, struct pen *pen)
{
    const struct key_test *test = context;
    write_terminal(test, pen);
    write_lag(&test->setup, pen);
    write_keyboard(test, pen);
    pen->row++;
    write_keys(test, pen);
}

static bool wants_releases(const struct screen *screen)
{
    (void)screen;
    return true;
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct key_test *test = (struct key_test *)screen;
    configure_controls(test);
    struct pen pen = top_bar_begin(canvas);
    pen_write(&pen, &colour_strong, _("Keys and terminal"));

    struct key_list keys = {&test->setup.settings->bindings};
    key_list_add(&keys, "←→↑↓ Space", _("try them"));
    key_list_add_command(&keys, COMMAND_SCHEME, NULL);
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    int bar_rows = key_bar_draw_all(canvas, &keys);
    struct canvas page =
        canvas_part(canvas, rectangle_at(1, 2, canvas->columns - 2, canvas->rows - 2 - bar_rows));
    test->columns = canvas->columns;
    test->rows = canvas->rows;
    scroll_draw(&page, write_page, test);
}

static const struct screen_type key_test_screen_type = {.stroke = handle_stroke,
                                                        .tick_rate = tick_rate,
                                                        .wants_releases = wants_releases,
                                                        .tick = tick,
                                                        .draw = draw,
                                                        .interrupt = interrupt};

struct screen *key_test_screen_new(struct key_test_setup setup)
{
    return screen_new(&(struct key_test){{&key_test_screen_type}, setup}, sizeof(struct key_test));
}
