#include "screens/editor/view.h"

#include <string.h>

#include "base/language.h"
#include "core/score.h"
#include "input/key_names.h"
#include "screens/editor/input.h"
#include "screens/editor/map_pane.h"
#include "widgets/bars.h"
#include "widgets/card.h"

enum { STATUS_ROWS = 2, HELP_COLUMNS = 78, HELP_KEY_COLUMNS = 9 };
enum { PHRASE_SIZE = 128, SENTENCES_SIZE = 256 };

static void draw_top_bar(struct editor *editor, struct canvas *canvas)
{
    const struct game *game = editor->document->draft.game;
    const struct level_snapshot *snapshot = &editor->snapshots.shown;
    char place[PHRASE_SIZE] = "";
    if (editor->shows_picture && snapshot->level && game->view->time_cycle)
        text_format(place, sizeof place, "[ ] %s ", translated(game->view->time_cycle->name));
    if (editor->shows_picture && snapshot->level && game->view->fast_forward)
        text_append(place, sizeof place, _("at %.1f s  "), snapshot->seconds);
    text_append(place, sizeof place, _("%d,%d of %dx%d"), editor->cursor.column + 1,
                editor->cursor.row + 1, editor->document->draft.map.columns,
                editor->document->draft.map.rows);
    const char *mark = document_is_changed(editor->document) ? _(" (unsaved)") : "";
    struct pen pen = top_bar_begin(canvas);
    int right = canvas->columns - 1 - text_width(canvas, place);
    pen_format(&pen, game->view->accent, "%s  ", translated(game->title));
    pen_write_within(&pen, &colour_text, path_name(&editor->document->file.path),
                     right - 1 - pen.column - text_width(canvas, mark));
    pen_write(&pen, &colour_note, mark);
    pen.column = right;
    pen_write(&pen, &colour_dim, place);
}

static void draw_palette_symbol(struct editor *editor, struct pen *pen, char symbol)
{
    struct symbol_style style = *symbol_style_of(editor->document->draft.game, symbol);
    if (pen->column < pen->canvas->columns)
        editor->palette[pen->column] = symbol;
    /* These symbols are faint on the map, but must be legible in the palette. */
    if (symbol == MAP_EMPTY || symbol == editor->document->draft.game->map.blank)
        style = (struct symbol_style){"", &colour_strong, &colour_text_field};
    if (symbol == editor->brush)
        style = (struct symbol_style){"", &colour_dark_text, &colour_cursor};
    pen_write_on(pen, style.fore, style.back, (char[]){symbol, '\0'});
}

/* Returns how many columns the palette needs for the symbols after `kind`, without their names. */
static int columns_after(const struct symbol *kind)
{
    int columns = 0;
    while ((++kind)->characters)
        columns += (int)strlen(kind->characters) + 2;
    return columns;
}

/* Draws the row of symbols to paint with. A name is left out if it would crowd out a symbol. */
static void draw_palette(struct editor *editor, struct canvas *canvas)
{
    struct pen pen = {canvas, 1, PALETTE_ROW};
    memset(editor->palette, 0, sizeof editor->palette);
    canvas_fill(canvas, rectangle_at(0, pen.row, canvas->columns, 1), &colour_panel);
    for (const struct symbol *kind = editor->document->draft.game->map.symbols; kind->characters;
         kind++) {
        for (const char *symbol = kind->characters; *symbol; symbol++)
            draw_palette_symbol(editor, &pen, *symbol);
        int name = pen.column;
        bool chosen = strchr(kind->characters, editor->brush) != NULL;
        if (name + text_width(canvas, translated(kind->name)) + columns_after(kind) <
            canvas->columns)
            pen_format(&pen, chosen ? &colour_strong : &colour_dim, " %s", translated(kind->name));
        pen_write(&pen, &colour_dim, "  ");
        while (name < min_int(pen.column - 2, canvas->columns))
            editor->palette[name++] = kind->characters[0];
    }
}

static void write_problem(const struct editor *editor, const struct error *problem, struct pen *pen)
{
    char text[sizeof problem->message + PHRASE_SIZE];
    int column = 0;
    int row = 0;
    if (draft_locate(&editor->document->draft, problem->place, &column, &row))
        text_format(text, sizeof text, _("Problem at %d,%d: %s%s"), column + 1, row + 1,
                    problem->message, text_full_stop(problem->message));
    else
        text_format(text, sizeof text, _("Problem: %s%s"), problem->message,
                    text_full_stop(problem->message));
    pen_paragraph(pen, &colour_bad, text);
}

static void write_bad_play_status(const struct editor *editor, const struct review *review,
                                  struct pen *pen)
{
    char text[sizeof review->problem.message + SENTENCES_SIZE];
    const char *problem = review->problem.message;
    bool has_won = editor->reviews.play_has_won;
    if (review->play_check == PLAY_CHECK_ILLEGAL)
        text_format(text, sizeof text,
                    has_won ? _("Its play no longer wins: %s%s") : _("Its play does not win: %s%s"),
                    problem, text_full_stop(problem));
    else
        text_format(text, sizeof text,
                    has_won ? _("Its play no longer wins.") : _("Its play does not win."));
    text_append(text, sizeof text,
                has_won ? _(" Undo, win again with t or h, or drop it with x.")
                        : _(" Win with t or h, or drop it with x."));
    pen_paragraph(pen, &colour_bad, text);
}

static void write_play_status(const struct editor *editor, const struct review *review,
                              struct pen *pen)
{
    const struct level *level = review->replay.level;
    const char *remark = level->game->remark ? level->game->remark(level) : NULL;
    char text[SENTENCES_SIZE];
    if (remark && !editor->message[0]) {
        text_format(text, sizeof text, _("Note: %s."), translated(remark));
        pen_paragraph(pen, &colour_note, text);
    }
    if (editor->unwinnable)
        pen_write(pen, &colour_bad, _("This level cannot be won."));
    else if (editor->win.length > 0)
        pen_write(pen, &colour_good, _("It has been won. k keeps that win as its play."));
    else if (review->play_check == PLAY_CHECK_WINS)
        pen_format(pen, &colour_good, _("Its play wins in %s."),
                   score_text(editor->document->draft.game, review->score, true).text);
    else if (review->play_check == PLAY_CHECK_PENDING)
        pen_format(pen, &colour_dim, _("Checking its play... %s"),
                   editor->reviews.play_task ? task_status(editor->reviews.play_task).text : "");
    else if (review->play_check == PLAY_CHECK_STOPPED)
        pen_format(pen, &colour_dim, _("Its play was not checked: %s."), review->problem.message);
    else if (review->play_check == PLAY_CHECK_ABSENT && level->game->view->backward_moves)
        pen_write(pen, &colour_dim,
                  _("Can it be won? t tries, h asks the solver, and j builds one that can."));
    else if (review->play_check == PLAY_CHECK_ABSENT)
        pen_write(pen, &colour_dim,
                  _("Well-formed. Can it be won? t lets you try, and h asks the solver."));
    else
        write_bad_play_status(editor, review, pen);
}

static void write_solver_status(const struct task *search, struct pen *pen)
{
    struct task_status status = task_status(search);
    pen_write(pen, &colour_note, _("Searching for a way to win. Any key stops that."));
    if (status.text[0])
        pen_format(pen, &colour_note, " (%s)", status.text);
    *pen = (struct pen){pen->canvas, 0, pen->row + 1};
}

/* Draws the status lines: what has just happened, and then, if there is room, the level's state. */
static void draw_status(struct editor *editor, struct canvas *status)
{
    const struct review *review = &editor->reviews.review;
    struct pen pen = {status, 0, 0};
    if (editor->message[0])
        pen_paragraph(&pen, editor->message_colour, editor->message);
    else if (editor->solver)
        write_solver_status(editor->solver, &pen);
    else if (editor->mode == EDITOR_MOVING_BACKWARD)
        pen_paragraph(&pen, &colour_text, backward_advice(editor));
    else if (!editor->has_had_input && !review->problem.message[0])
        pen_paragraph(
            &pen, &colour_text,
            _("Arrows move. Type a symbol from the top to put it there, or use the mouse."));
    if (pen.row >= status->rows)
        return;
    /* A board that stands at its goal is no level yet, which is no problem of its author's. */
    if (editor->mode == EDITOR_MOVING_BACKWARD && editor->backward.play.length == 0)
        return;
    if (!review_cache_is_current(&editor->reviews, editor->document))
        pen_write(&pen, &colour_dim, _("Checking the level..."));
    else if (!review->replay.level)
        write_problem(editor, &review->problem, &pen);
    else if (!editor->message[0] || editor->win.length == 0)
        write_play_status(editor, review, &pen);
}

static void add_painting_keys(const struct editor *editor, struct key_list *keys)
{
    for (const struct editor_key *entry = editor_keys; entry->key; entry++) {
        if (entry->label && editor_key_is_offered(entry, editor)) {
            key_list_add(keys, key_name(entry->key).text, translated(entry->label));
            key_list_set_priority(keys, entry->priority);
        }
    }
    key_list_add_command(keys, COMMAND_HELP, NULL);
    if (editor->screen.below)
        key_list_add_escape(keys, _("back"));
    key_list_add_command(keys, COMMAND_QUIT, NULL);
}

static void draw_key_bar(const struct editor *editor, struct canvas *canvas)
{
    enum { MAX_KEYS = 5 };
    static const struct {
        const char *keys, *label;
    } bars[][MAX_KEYS] = {
        [EDITOR_DRAWING] = {{"↑←↓→", NC_("editor", "draw")},
                            {N_("a symbol"), N_("draw with that")},
                            {"d Esc", N_("stop drawing")}},
        [EDITOR_FILLING] = {{"↑←↓→", N_("to the other corner")},
                            {N_("a symbol"), N_("fill with that")},
                            {"Space", N_("fill")},
                            {"Esc", N_("cancel")}},
        [EDITOR_RESIZING] = {{"→", N_("add a column")},
                             {"←", N_("remove it")},
                             {"↓", N_("add a row")},
                             {"↑", N_("remove it")},
                             {"r Esc", N_("done")}},
        [EDITOR_MOVING_BACKWARD] = {{"↑←↓→", N_("move")},
                                    {"Space", N_("choose a peg, or land it")},
                                    {"z", NC_("editor", "undo")},
                                    {"j Esc", N_("done")}},
        [EDITOR_CHOOSING_GAME] = {{"↑↓", N_("choose a game")}, {"Enter", NC_("key", "start")}},
        [EDITOR_IN_FORM] = {{"↑↓", N_("choose")},
                            {NC_("editor", "Type"), N_("to change it")},
                            {"Ctrl-U", N_("empty it")},
                            {"Enter", N_("close")},
                            {"Esc", N_("undo this line")}},
        [EDITOR_IN_HELP] = {{N_("any key"), N_("back")}},
        [EDITOR_ASKING_TO_SAVE] = {{"s", NC_("editor", "save")},
                                   {"d", N_("discard")},
                                   {"Esc", N_("go on editing")}},
        [EDITOR_ASKING_TO_DELETE] = {{"y", N_("delete")}, {"Esc", N_("go on editing")}},
        [EDITOR_CHOOSING_PACK] = {{"↑↓", N_("choose")},
                                  {"Enter", N_("add the level")},
                                  {"Esc", N_("cancel")}},
        [EDITOR_LISTING_PUBLISHED] = {{"↑↓", N_("choose")},
                                      {"x", N_("withdraw")},
                                      {"Esc", N_("go on editing")}},
        [EDITOR_ASKING_TO_WITHDRAW] = {{"y", N_("withdraw")}, {"Esc", N_("cancel")}},
    };
    struct key_list keys = {editor->setup.bindings};
    for (int i = 0; i < MAX_KEYS && bars[editor->mode][i].keys; i++)
        key_list_add(&keys, translated(bars[editor->mode][i].keys),
                     translated(bars[editor->mode][i].label));
    if (editor->mode == EDITOR_PAINTING)
        add_painting_keys(editor, &keys);
    else if (editor->mode == EDITOR_CHOOSING_GAME)
        key_list_add_command(&keys, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys, 0, 0);
}

/* Draws entry number `index` of the help, which is laid out in two columns of `rows` entries. */
static void draw_help_line(struct canvas *inside, int rows, int index, const char *keys,
                           const char *help)
{
    struct pen pen = {inside, index / rows * (inside->columns / 2 + 4), index % rows};
    pen_format(&pen, &colour_key, "%-*s ", index < rows ? HELP_KEY_COLUMNS : 3, keys);
    pen_write(&pen, &colour_text, help);
}

static void draw_help(const struct editor *editor, struct canvas *canvas)
{
    enum { OTHER_ROWS = 7 };
    int count = editor->screen.below != NULL;
    for (const struct editor_key *entry = editor_keys; entry->key; entry++)
        count += editor_key_is_offered(entry, editor);
    int rows = max_int((count + 1) / 2, 1);
    struct canvas inside = card_frame(canvas, card_area(canvas, HELP_COLUMNS, rows + OTHER_ROWS),
                                      _("The editor"), &colour_strong);
    int index = 0;
    for (const struct editor_key *entry = editor_keys; entry->key; entry++) {
        if (editor_key_is_offered(entry, editor))
            draw_help_line(&inside, rows, index++, key_name(entry->key).text,
                           editor_key_help(entry, editor->document->draft.game));
    }
    if (editor->screen.below)
        draw_help_line(&inside, rows, index, "Esc", _("back to the levels"));
    pen_paragraph(
        &(struct pen){&inside, 0, rows + 1}, &colour_text,
        _("Arrows move; Home, End, PgUp and PgDn move by ten. Type a symbol to put it there. With "
          "the mouse, choose one above the map, then click or drag. A level's play is its demo, "
          "and proves that it can be won. See 'man shadechase-plan' for what each symbol does."));
}

static void draw_game_choice(const struct editor *editor, struct canvas *canvas)
{
    struct pen top = top_bar_begin(canvas);
    pen_format(&top, &colour_strong, "%s  ", _("A new level"));
    pen_write(&top, &colour_text, path_name(&editor->document->file.path));
    struct card card = card_new(editor->setup.bindings, _("For which game?"), &colour_strong);
    card_add(&card, &colour_bad, editor->message);
    for (int i = 0; editor->document->library->games[i]; i++) {
        char title[PHRASE_SIZE];
        text_format(title, sizeof title, "%s %s", i == editor->games.chosen ? "►" : " ",
                    translated(editor->document->library->games[i]->title));
        key_list_add(&card.table, title, translated(editor->document->library->games[i]->summary));
    }
    card_draw(&card, canvas, NO_FOCUS);
}

static void draw_save_question(const struct editor *editor, struct canvas *canvas)
{
    struct card card = card_new(editor->setup.bindings, _("Save your changes?"), &colour_note);
    struct path path = editor_shown_path(editor, &editor->document->file.path);
    card_add(&card, &colour_text, path.text);
    key_list_add(&card.keys, "s", C_("editor", "save"));
    key_list_add(&card.keys, "d", _("discard"));
    key_list_add(&card.keys, "Esc", _("go on editing"));
    card_draw(&card, canvas, NO_FOCUS);
}

static void draw_delete_question(const struct editor *editor, struct canvas *canvas)
{
    struct card card = card_new(editor->setup.bindings, _("Delete this level?"), &colour_bad);
    card_add(&card, &colour_text, _("That cannot be undone. Any published copy of it stays."));
    key_list_add(&card.keys, "y", _("delete"));
    key_list_add(&card.keys, "Esc", _("go on editing"));
    card_draw(&card, canvas, NO_FOCUS);
}

void editor_draw(struct screen *screen, struct canvas *canvas)
{
    struct editor *editor = (struct editor *)screen;
    int status_row = canvas->rows - 1 - STATUS_ROWS;
    struct canvas map_pane = canvas_part(
        canvas, rectangle_at(0, MAP_PANE_ROW, canvas->columns, status_row - MAP_PANE_ROW));
    struct canvas status =
        canvas_part(canvas, rectangle_at(1, status_row, canvas->columns - 2, STATUS_ROWS));
    draw_key_bar(editor, canvas);
    if (editor->mode == EDITOR_CHOOSING_GAME) {
        draw_game_choice(editor, canvas);
        return;
    }
    draw_top_bar(editor, canvas);
    draw_palette(editor, canvas);
    struct canvas picture =
        canvas_picture_part(&map_pane, rectangle_at(0, 0, map_pane.columns, map_pane.rows));
    map_pane_draw(editor, &picture);
    draw_status(editor, &status);
    if (editor->mode == EDITOR_IN_FORM)
        form_draw(editor, &map_pane);
    else if (editor->mode == EDITOR_IN_HELP)
        draw_help(editor, canvas);
    else if (editor->mode == EDITOR_ASKING_TO_SAVE)
        draw_save_question(editor, &map_pane);
    else if (editor->mode == EDITOR_ASKING_TO_DELETE)
        draw_delete_question(editor, &map_pane);
    else if (editor->mode == EDITOR_CHOOSING_PACK)
        pack_choice_draw(editor, &map_pane);
    else if (editor->mode == EDITOR_LISTING_PUBLISHED || editor->mode == EDITOR_ASKING_TO_WITHDRAW)
        published_list_draw(editor, &map_pane);
}
