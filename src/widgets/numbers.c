#include "widgets/numbers.h"

#include "base/language.h"
#include "core/notation.h"
#include "view/shown_number.h"

/* Places figures one below another, and goes on at the top of the next column. */
struct sheet {
    struct canvas *canvas;
    int columns; /* of figures */
    int used;    /* rows, through all of those */
};

/* From a column's first free row down, and so many columns wide, without the margins. */
static struct canvas free_part(const struct sheet *sheet, int columns)
{
    struct canvas *canvas = sheet->canvas;
    int width = canvas->columns / sheet->columns;
    int row = sheet->used % canvas->rows;
    return canvas_part(canvas, rectangle_at(sheet->used / canvas->rows * width + 1, row,
                                            columns * width - 2, canvas->rows - row));
}

static bool is_full(const struct sheet *sheet)
{
    return sheet->used >= sheet->columns * sheet->canvas->rows;
}

static void add_figure(struct sheet *sheet, const char *label, const char *value)
{
    if (is_full(sheet))
        return;
    struct canvas part = free_part(sheet, 1);
    struct pen pen = {&part};
    pen_write_within(&pen, &colour_dim, label, part.columns - 1);
    pen.column = max_int(pen.column + 1, part.columns - text_width(&part, value));
    pen_write_within(&pen, &colour_strong, value, part.columns - pen.column);
    sheet->used++;
}

static void add_numbers(struct sheet *sheet, const struct scene *scene, const struct play *play)
{
    const struct game *game = scene->level->game;
    input_bits input = play_last_input(play);
    char tick[24];
    text_format(tick, sizeof tick, "%ld", play->length);
    if (game->real_time)
        add_figure(sheet, _("Tick"), tick);
    for (const struct shown_number *number = game->shown_numbers; number->label; number++)
        add_figure(sheet, translated(number->label),
                   shown_number_text(number, scene->level, scene->state, input).text);
    if (game->real_time)
        add_figure(sheet, C_("reading", "Keys"),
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

/* Moves a pen to the next row, if a word of this width has no room on its own. */
static void make_room(struct pen *pen, int width)
{
    if (pen->column > 0 && pen->column + width > pen->canvas->columns)
        *pen = (struct pen){pen->canvas, 0, pen->row + 1};
}

/* Wrapped from the last word back, a text takes as many rows as from the first on. */
static size_t first_move_with_room(const struct session *session, struct canvas *canvas)
{
    struct pen pen = {canvas};
    size_t first = session->play.run_count;
    for (; first > 0; first--) {
        struct word word = run_word(session->level->game, session->play.runs[first - 1]);
        make_room(&pen, text_width(canvas, word.text));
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
    for (size_t i = first_move_with_room(session, canvas); i < play->run_count; i++) {
        struct word word = run_word(session->level->game, play->runs[i]);
        make_room(&pen, text_width(canvas, word.text));
        pen_write_within(&pen, i + 1 == play->run_count ? &colour_note : &colour_text, word.text,
                         canvas->columns);
        pen.column++;
    }
}

/* The columns after the last figure's; or, if there are none, the rest of that one. */
static struct canvas room_for_history(struct sheet *sheet)
{
    int rows = sheet->canvas->rows;
    int begun = (sheet->used + rows - 1) / rows;
    if (begun < sheet->columns) {
        sheet->used = begun * rows;
        return free_part(sheet, sheet->columns - begun);
    }
    sheet->used += sheet->columns * rows - sheet->used > 2;
    return free_part(sheet, 1);
}

void numbers_draw(const struct scene *scene, const struct session *session, struct canvas *canvas)
{
    struct sheet sheet = {canvas, max_int(canvas->columns / NUMBERS_COLUMNS, 1)};
    canvas_clear(canvas, &colour_panel);
    add_numbers(&sheet, scene, &session->play);
    if (is_full(&sheet))
        return;
    struct canvas history = room_for_history(&sheet);
    if (scene->level->game->real_time)
        write_events(session, &history);
    else
        write_moves(session, &history);
}
