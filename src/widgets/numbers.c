#include "widgets/numbers.h"

#include "base/language.h"
#include "core/notation.h"
#include "view/shown_number.h"

/* Places rows one below another, and continues at the top of the next column. */
struct number_layout {
    struct canvas *canvas;
    int columns; /* how many columns of rows fit side by side */
    int used;    /* how many rows are filled, over all columns */
};

/* Returns the area from the next free row down, `columns` layout columns wide, less the margins. */
static struct canvas remaining_area(const struct number_layout *layout, int columns)
{
    struct canvas *canvas = layout->canvas;
    int width = canvas->columns / layout->columns;
    int row = layout->used % canvas->rows;
    return canvas_part(canvas, rectangle_at(layout->used / canvas->rows * width + 1, row,
                                            columns * width - 2, canvas->rows - row));
}

static bool is_full(const struct number_layout *layout)
{
    return layout->used >= layout->columns * layout->canvas->rows;
}

static void add_row(struct number_layout *layout, const char *label, const char *value)
{
    if (is_full(layout))
        return;
    struct canvas part = remaining_area(layout, 1);
    struct pen pen = {&part};
    pen_write_within(&pen, &colour_dim, label, part.columns - 1);
    pen.column = max_int(pen.column + 1, part.columns - text_width(&part, value));
    pen_write_within(&pen, &colour_strong, value, part.columns - pen.column);
    layout->used++;
}

static void add_numbers(struct number_layout *layout, const struct scene *scene,
                        const struct play *play)
{
    const struct game *game = scene->level->game;
    input_bits input = play_last_input(play);
    char tick[24];
    text_format(tick, sizeof tick, "%ld", play->length);
    if (game->real_time)
        add_row(layout, _("Tick"), tick);
    for (const struct shown_number *number = game->shown_numbers; number->label; number++)
        add_row(layout, translated(number->label),
                shown_number_text(number, scene->level, scene->state, input).text);
    if (game->real_time)
        add_row(layout, C_("reading", "Keys"),
                play->length > 0 ? input_word(game, input).text : "-");
}

static void write_events(const struct session *session, struct canvas *canvas)
{
    int row = 0;
    for (int i = 0; i < SESSION_KEPT_EVENTS; i++) {
        for (const struct event_name *event = session->level->game->events;
             event->name && row < canvas->rows; event++) {
            struct pen pen = {canvas, 0, row};
            if (!(session->latest[i].events & event->bit))
                continue;
            pen_format(&pen, &colour_dim, "%4ld ", session->latest[i].step);
            pen_write_within(&pen, i == 0 ? &colour_note : &colour_text, event->name,
                             canvas->columns - pen.column);
            row++;
        }
    }
}

/* Moves the pen to the start of the next row, if a word of this width does not fit on its row. */
static void wrap_if_needed(struct pen *pen, int width)
{
    if (pen->column > 0 && pen->column + width > pen->canvas->columns)
        *pen = (struct pen){pen->canvas, 0, pen->row + 1};
}

/*
 * Returns the index of the earliest run from which the rest of the play fits the canvas. It wraps
 * the words from the last one backward, which takes as many rows as wrapping them forward.
 */
static size_t first_move_that_fits(const struct session *session, struct canvas *canvas)
{
    struct pen pen = {canvas};
    size_t first = session->play.run_count;
    for (; first > 0; first--) {
        struct play_word word = run_word(session->level->game, session->play.runs[first - 1]);
        wrap_if_needed(&pen, text_width(canvas, word.text));
        if (pen.row >= canvas->rows)
            break;
        pen.column += text_width(canvas, word.text) + 1;
    }
    return first;
}

static void write_moves(const struct session *session, struct canvas *canvas)
{
    const struct play *play = &session->play;
    struct pen pen = {canvas};
    for (size_t i = first_move_that_fits(session, canvas); i < play->run_count; i++) {
        struct play_word word = run_word(session->level->game, play->runs[i]);
        wrap_if_needed(&pen, text_width(canvas, word.text));
        pen_write_within(&pen, i + 1 == play->run_count ? &colour_note : &colour_text, word.text,
                         canvas->columns);
        pen.column++;
    }
}

/*
 * Returns the area for events or moves: the columns that are still empty or, if there are none, the
 * rest of the last column.
 */
static struct canvas room_for_history(struct number_layout *layout)
{
    int rows = layout->canvas->rows;
    int begun = (layout->used + rows - 1) / rows;
    if (begun < layout->columns) {
        layout->used = begun * rows;
        return remaining_area(layout, layout->columns - begun);
    }
    /* A blank row sets the history apart, if at least two are left for it. */
    layout->used += layout->columns * rows - layout->used > 2;
    return remaining_area(layout, 1);
}

void numbers_draw(const struct scene *scene, const struct session *session, struct canvas *canvas)
{
    struct number_layout layout = {canvas, max_int(canvas->columns / NUMBERS_COLUMNS, 1)};
    canvas_clear(canvas, &colour_panel);
    add_numbers(&layout, scene, &session->play);
    if (is_full(&layout))
        return;
    struct canvas history = room_for_history(&layout);
    if (scene->level->game->real_time)
        write_events(session, &history);
    else
        write_moves(session, &history);
}
