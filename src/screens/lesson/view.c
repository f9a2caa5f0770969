/* Draws the lesson screen: the question and a caption, and below them the form and the level. */
#include "base/language.h"
#include "screens/lesson/state.h"
#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/page.h"
#include "widgets/scroll.h"
#include "widgets/setting_help.h"

enum {
    FORM_COLUMNS = 42,
    LABEL_COLUMN = 2,
    FIELD_COLUMN = 18,
    NARROWEST_PREVIEW = 20,
    TEXT_ROWS = 10, /* kept for the text before the picture grows taller than the form */
    LINE_SIZE = 512,
};

/* The label and the caption of each row but ROW_CHANGE, whose texts depend on the lesson. */
static const struct {
    const char *label, *caption;
} rows[LESSON_ROW_COUNT] = {
    [ROW_PREDICT] = {N_("Predict"),
                     N_("Type what you think will happen, and press Enter. Only you will see it.")},
    [ROW_WATCH] = {N_("Watch, or step through it"),
                   N_("The game presses the keys for you, and shows the numbers behind it.")},
    [ROW_PLAY] = {N_("Play it yourself"),
                  N_("Play the level with your value and the numbers on. Nothing is recorded.")},
    [ROW_COMPARE] = {N_("Compare before and after"),
                     N_("See the same keys with the old value and with yours, side by side.")},
    [ROW_ANSWER] = {N_("Show the answer"), N_("Check your prediction.")},
    [ROW_NEXT] = {N_("Next lesson"), ""},
};

/* Repeats a prediction that is too long for its field, so that it can be read in full. */
static void write_prediction(const struct lesson_screen *self, struct pen *pen)
{
    const char *prediction = buffer_text(&self->prediction.text);
    char text[LINE_SIZE];
    text_format(text, sizeof text, _("You predicted: %s"), prediction);
    if (text_width(pen->canvas, prediction) > FORM_COLUMNS - FIELD_COLUMN)
        pen_paragraph(pen, &colour_note, text);
}

/* Writes what is wrong, or else the answer once it is asked for, or else what the row is for. */
static void write_caption(const void *context, struct pen *pen)
{
    const struct lesson_screen *self = context;
    const char *problem = self->problem.message;
    char text[LINE_SIZE];
    if (problem[0]) {
        text_format(text, sizeof text, _("Not yet: %s%s"), problem, text_full_stop(problem));
        pen_paragraph(pen, &colour_bad, text);
    } else if (self->rows.chosen == ROW_CHANGE) {
        text_format(text, sizeof text, _("Type %g, and press Enter. Later, try any other value."),
                    self->lesson.suggested);
        pen_paragraph(pen, &colour_note, text);
        setting_help_write(pen, lesson_screen_setting(self));
    } else if (self->shows_answer && self->rows.chosen >= ROW_ANSWER) {
        write_prediction(self, pen);
        pen_paragraph(pen, &colour_good, self->lesson.answer);
    } else {
        pen_paragraph(pen, &colour_note, translated(rows[self->rows.chosen].caption));
    }
}

static void write_question_and_caption(const void *context, struct pen *pen)
{
    const struct lesson_screen *self = context;
    pen_paragraph(pen, &colour_strong, self->lesson.question);
    pen->row++;
    write_caption(self, pen);
}

/* Draws the text. Where there is no room for both, an answer or a problem replaces the question. */
static void draw_text(const struct lesson_screen *self, struct canvas *area)
{
    bool is_reply =
        self->problem.message[0] || (self->shows_answer && self->rows.chosen >= ROW_ANSWER);
    bool fits = scroll_measure(area, area->columns, write_question_and_caption, self) <= area->rows;
    scroll_draw(area, is_reply && !fits ? write_caption : write_question_and_caption, self);
}

static const char *label_of(const struct lesson_screen *self, enum lesson_row row)
{
    if (row == ROW_ANSWER && self->shows_answer)
        return _("Hide the answer");
    if (row == ROW_NEXT && !level_id_next(self->id).pack)
        return _("Finish");
    return translated(rows[row].label);
}

static void draw_field(const struct text_field *field, bool chosen, struct pen *pen)
{
    pen->column = max_int(pen->column + 1, FIELD_COLUMN);
    int room = pen->canvas->columns - pen->column;
    if (chosen)
        text_field_draw(field, *pen, room);
    else
        pen_write_within(pen, &colour_note, buffer_text(&field->text), room);
}

static void draw_row(const struct lesson_screen *self, enum lesson_row row, struct canvas *line)
{
    bool chosen = (int)row == self->rows.chosen;
    const struct colour *colour = chosen ? &colour_strong : &colour_text;
    struct pen pen = {line, LABEL_COLUMN};
    if (chosen)
        list_mark_chosen(line);
    if (row == ROW_CHANGE)
        pen_format(&pen, colour, _("Change %s"), lesson_screen_setting(self)->name);
    else
        pen_write(&pen, colour, label_of(self, row));
    if (row == ROW_PREDICT || row == ROW_CHANGE)
        draw_field(row == ROW_PREDICT ? &self->prediction : &self->value, chosen, &pen);
}

static void draw_top_bar(const struct lesson_screen *self, struct canvas *canvas)
{
    const struct game *game = self->original->game;
    struct pen pen = top_bar_begin(canvas);
    char place[32] = "";
    if (self->id.pack)
        text_format(place, sizeof place, "%d/%d", self->id.index + 1, self->id.pack->count);
    int place_column = canvas->columns - 1 - text_width(canvas, place);
    pen_format(&pen, game->view->accent, "%s  ", translated(game->title));
    pen_write_within(&pen, &colour_text, level_title(self->original, canvas).text,
                     place_column - 1 - pen.column);
    pen_write(&(struct pen){canvas, place_column, 0}, &colour_dim, place);
}

/* Draws the keys, and returns how many rows they took. In a field, letters are no commands. */
static int draw_key_bar(const struct lesson_screen *self, struct canvas *canvas)
{
    struct key_list keys = {self->setup.bindings};
    key_list_add(&keys, "↑↓", _("choose"));
    key_list_add(&keys, "Enter",
                 lesson_screen_is_typing(self) ? C_("key", "done") : C_("key", "do it"));
    key_list_add(&keys, "Esc", _("back"));
    if (!lesson_screen_is_typing(self)) {
        key_list_add_command(&keys, COMMAND_HELP, _("rules"));
        key_list_add_command(&keys, COMMAND_QUIT, NULL);
    }
    return key_bar_draw_all(canvas, &keys);
}

void lesson_screen_draw(struct screen *screen, struct canvas *canvas)
{
    struct lesson_screen *self = (struct lesson_screen *)screen;
    draw_top_bar(self, canvas);
    struct rectangle page = page_area(canvas, draw_key_bar(self, canvas), PAGE_TEXT_COLUMNS);
    int margin = canvas->rows >= SCREEN_USUAL_ROWS;
    int lower_rows = max_int(page.rows - margin - TEXT_ROWS, LESSON_ROW_COUNT);
    int lower = page.row + page.rows - lower_rows;
    struct canvas text = canvas_part(canvas, rectangle_at(page.column, page.row + margin,
                                                          page.columns, lower - page.row - margin));
    draw_text(self, &text);

    int beside = page.columns - FORM_COLUMNS - 1;
    bool has_preview = beside >= NARROWEST_PREVIEW;
    list_lay_out(&self->rows,
                 rectangle_at(page.column, lower + (lower_rows - LESSON_ROW_COUNT) / 2,
                              has_preview ? FORM_COLUMNS : page.columns, LESSON_ROW_COUNT),
                 1);
    for (enum lesson_row row = 0; row < LESSON_ROW_COUNT; row++) {
        struct canvas line = list_entry_canvas(&self->rows, canvas, (int)row);
        draw_row(self, row, &line);
    }
    if (has_preview)
        preview_draw(&self->preview, canvas,
                     rectangle_at(page.column + FORM_COLUMNS + 1, lower, beside, lower_rows));
}
