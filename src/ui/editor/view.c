#include "ui/editor/view.h"

#include <string.h>

#include "input/key_names.h"
#include "ui/editor/input.h"
#include "ui/editor/sheet.h"

enum { STATUS_ROWS = 2, HELP_COLUMNS = 78, HELP_ROWS = 10, HELP_KEY_COLUMNS = 10 };

static void draw_top_bar(struct ui *ui, struct canvas *canvas)
{
    const struct editor *editor = &ui->editor;
    const struct game *game = editor->draft.game;
    const struct level *level = editor_review(ui)->replay.level;
    char place[96] = "";
    if (editor->pictured && level && game->view->pose)
        text_format(place, sizeof place, "%sat %.1f s  ", game->view->dial ? "[ ] sun " : "",
                    sheet_seconds(editor, level));
    text_append(place, sizeof place, "%d,%d of %dx%d", editor->cursor.column + 1,
                editor->cursor.row + 1, editor->draft.map.columns, editor->draft.map.rows);
    const char *mark = editor_is_changed(editor) ? " (unsaved)" : "";
    struct pen pen = top_bar_begin(canvas);
    int right = canvas->columns - 1 - text_width(canvas, place);
    pen_format(&pen, game->view->accent, "%s  ", game->title);
    pen_write_within(&pen, &colour_text, path_name(&editor->file.path),
                     right - 1 - pen.column - text_width(canvas, mark));
    pen_write(&pen, &colour_note, mark);
    pen.column = right;
    pen_write(&pen, &colour_dim, place);
}

static void draw_swatch(struct editor *editor, struct pen *pen, char symbol)
{
    struct swatch swatch = *swatch_of(editor->draft.game, symbol);
    if (pen->column < pen->canvas->columns)
        editor->palette[pen->column] = symbol;
    /* On the map these recede, but here they must be read. */
    if (symbol == MAP_EMPTY || symbol == editor->draft.game->map.blank)
        swatch = (struct swatch){"", &colour_strong, &colour_well};
    if (symbol == editor->brush)
        swatch = (struct swatch){"", &colour_ink, &colour_cursor};
    pen_chip(pen, swatch.fore, swatch.back, (char[]){symbol, '\0'});
}

static void draw_palette(struct editor *editor, struct canvas *canvas)
{
    struct pen pen = {canvas, 1, PALETTE_ROW};
    memset(editor->palette, 0, sizeof editor->palette);
    canvas_fill(canvas, (struct rectangle){0, pen.row, canvas->columns, 1}, &colour_panel);
    for (const struct symbol *kind = editor->draft.game->map.symbols; kind->characters; kind++) {
        for (const char *symbol = kind->characters; *symbol; symbol++)
            draw_swatch(editor, &pen, *symbol);
        int name = pen.column;
        pen_format(&pen, strchr(kind->characters, editor->brush) ? &colour_strong : &colour_dim,
                   " %s  ", kind->name);
        while (name < min_int(pen.column - 2, canvas->columns))
            editor->palette[name++] = kind->characters[0];
    }
}

static void tell_of_problem(const struct editor *editor, const struct error *problem,
                            struct pen *pen)
{
    char text[sizeof problem->message + 32] = "Problem";
    int column = 0;
    int row = 0;
    if (draft_locate(&editor->draft, problem->place, &column, &row))
        text_append(text, sizeof text, " at %d,%d", column + 1, row + 1);
    text_append(text, sizeof text, ": %s%s", problem->message, text_stop(problem->message));
    pen_paragraph(pen, &colour_bad, text);
}

static void tell_of_bad_play(const struct editor *editor, const struct review *review,
                             struct pen *pen)
{
    char text[sizeof review->problem.message + 128];
    text_format(text, sizeof text, "Its play %s",
                editor->play_has_won ? "no longer wins" : "does not win");
    if (review->proof == PROOF_ILLEGAL)
        text_append(text, sizeof text, ": %s", review->problem.message);
    text_append(text, sizeof text, "%s %s with t or h, or drop it with x.", text_stop(text),
                editor->play_has_won ? "Undo, win again" : "Win");
    pen_paragraph(pen, &colour_bad, text);
}

static void tell_of_play(const struct editor *editor, const struct review *review, struct pen *pen)
{
    if (editor->unwinnable)
        pen_write(pen, &colour_bad, "This level cannot be won.");
    else if (editor->win.length > 0)
        pen_write(pen, &colour_good, "It has been won. k keeps that win as its play.");
    else if (review->proof == PROOF_WINS)
        pen_format(pen, &colour_good, "Its play wins in %s.",
                   score_text(editor->draft.game, review->score, true).text);
    else if (review->proof == PROOF_ABSENT)
        pen_write(pen, &colour_dim,
                  "Well-formed. Can it be won? t lets you try, and h asks the solver.");
    else
        tell_of_bad_play(editor, review, pen);
}

/* What is so of the level comes below what has just happened, if there is room for both. */
static void draw_status(struct ui *ui, struct canvas *status)
{
    const struct editor *editor = &ui->editor;
    const struct review *review = editor_review(ui);
    struct pen pen = {status, 0, 0};
    if (editor->message[0])
        pen_paragraph(&pen, editor->message_colour, editor->message);
    if (!review->replay.level)
        tell_of_problem(editor, &review->problem, &pen);
    else if (!editor->message[0] || editor->win.length == 0)
        tell_of_play(editor, review, &pen);
}

static void add_painting_keys(struct key_list *keys_shown)
{
    for (const struct editor_key *entry = editor_keys; entry->key; entry++) {
        if (entry->label)
            key_list_add(keys_shown, key_name(entry->key).text, entry->label);
    }
    key_list_add_command(keys_shown, COMMAND_HELP, NULL);
    key_list_add_command(keys_shown, COMMAND_QUIT, NULL);
}

static void draw_key_bar(const struct ui *ui, struct canvas *canvas)
{
    enum { MOST = 5 };
    static const struct key_label bars[][MOST] = {
        [EDITOR_DRAWING] = {{"↑←↓→", "draw"},
                            {"a symbol", "draw with that"},
                            {"d Esc", "stop drawing"}},
        [EDITOR_FILLING] = {{"↑←↓→", "to the other corner"},
                            {"a symbol", "fill with that"},
                            {"Space", "fill"},
                            {"Esc", "cancel"}},
        [EDITOR_RESIZING] = {{"→", "add a column"},
                             {"←", "remove it"},
                             {"↓", "add a row"},
                             {"↑", "remove it"},
                             {"r Esc", "done"}},
        [EDITOR_CHOOSING] = {{"↑↓", "choose a game"}, {"Enter", "start"}},
        [EDITOR_SETTING] = {{"↑↓", "choose"},
                            {"Type", "to change it"},
                            {"Ctrl-U", "empty it"},
                            {"Enter", "close"},
                            {"Esc", "undo this line"}},
        [EDITOR_HELPING] = {{"any key", "back"}},
        [EDITOR_LEAVING] = {{"s", "save"}, {"d", "discard"}, {"Esc", "go on editing"}},
    };
    struct key_list keys_shown = {&ui->settings.bindings};
    const struct key_label *bar = bars[ui->editor.mode];
    for (int i = 0; i < MOST && bar[i].keys[0]; i++)
        key_list_add(&keys_shown, bar[i].keys, bar[i].label);
    if (ui->editor.mode == EDITOR_PAINTING)
        add_painting_keys(&keys_shown);
    else if (ui->editor.mode == EDITOR_CHOOSING)
        key_list_add_command(&keys_shown, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys_shown, 0);
}

static void draw_help_line(struct canvas *inside, int index, const char *keys, const char *help)
{
    struct pen pen = {inside, index / HELP_ROWS * (inside->columns / 2 + 4), index % HELP_ROWS};
    pen_format(&pen, &colour_key, "%-*s", index < HELP_ROWS ? HELP_KEY_COLUMNS : 4, keys);
    pen_write(&pen, &colour_text, help);
}

static void draw_help(const struct editor *editor, struct canvas *canvas)
{
    int rows = HELP_ROWS + 7;
    struct canvas inside =
        card_frame(canvas,
                   (struct rectangle){(canvas->columns - HELP_COLUMNS) / 2,
                                      (canvas->rows - rows) / 2, HELP_COLUMNS, rows},
                   "The editor", &colour_strong);
    int index = 0;
    for (const struct editor_key *entry = editor_keys; entry->key; entry++)
        draw_help_line(&inside, index++, key_name(entry->key).text, entry->help);
    if (editor->from_menu)
        draw_help_line(&inside, index, "Esc", "back to the levels");
    pen_paragraph(
        &(struct pen){&inside, 0, HELP_ROWS + 1}, &colour_text,
        "Arrows move; Home, End, PgUp and PgDn move by ten. Type a symbol to put it there. With "
        "the mouse, choose one above the map, then click or drag. A level's play is its demo, and "
        "proves that it can be won. See 'man shadechase-plan' for what each symbol does.");
}

static void draw_choice(const struct ui *ui, struct canvas *canvas)
{
    const struct editor *editor = &ui->editor;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, &colour_strong, "A new level  ");
    pen_write(&top, &colour_text, path_name(&editor->file.path));
    struct card card = card_new(&ui->settings.bindings, "For which game?", &colour_strong);
    card_add(&card, &colour_bad, editor->message);
    for (int i = 0; ui->catalogue->games[i]; i++) {
        char title[64];
        text_format(title, sizeof title, "%s %s", i == editor->choice ? "►" : " ",
                    ui->catalogue->games[i]->title);
        key_list_add(&card.table, title, ui->catalogue->games[i]->summary);
    }
    card_draw(&card, canvas, NO_FOCUS);
}

static void draw_question(const struct ui *ui, struct canvas *canvas)
{
    struct card card = card_new(&ui->settings.bindings, "Save your changes?", &colour_note);
    struct path path = path_shown(&ui->editor.file.path);
    card_add(&card, &colour_text, path.text);
    key_list_add(&card.keys, "s", "save");
    key_list_add(&card.keys, "d", "discard");
    key_list_add(&card.keys, "Esc", "go on editing");
    card_draw(&card, canvas, NO_FOCUS);
}

void editor_draw(struct ui *ui, struct canvas *canvas)
{
    struct editor *editor = &ui->editor;
    int status_row = canvas->rows - 1 - STATUS_ROWS;
    struct canvas sheet = canvas_part(
        canvas, (struct rectangle){0, SHEET_ROW, canvas->columns, status_row - SHEET_ROW});
    struct canvas status =
        canvas_part(canvas, (struct rectangle){1, status_row, canvas->columns - 2, STATUS_ROWS});
    draw_key_bar(ui, canvas);
    if (editor->mode == EDITOR_CHOOSING) {
        draw_choice(ui, canvas);
        return;
    }
    draw_top_bar(ui, canvas);
    draw_palette(editor, canvas);
    sheet_draw(ui, &sheet);
    draw_status(ui, &status);
    if (editor->mode == EDITOR_SETTING)
        form_draw(ui, &sheet);
    else if (editor->mode == EDITOR_HELPING)
        draw_help(editor, &sheet);
    else if (editor->mode == EDITOR_LEAVING)
        draw_question(ui, &sheet);
}
