#include "screens/editor/form.h"

#include <string.h>

#include "base/array.h"
#include "base/language.h"
#include "core/lesson.h"
#include "draft/paint.h"
#include "screens/editor/saving.h"
#include "widgets/card.h"
#include "widgets/setting_help.h"

enum { FORM_COLUMNS = 76, VALUE_COLUMN = 14, LONGEST_NAME = 64, MAX_ROWS = 32 };

/*
 * What a row edits: a setting in the level's header, the map's width or height, or the file name.
 */
enum form_row_kind { ROW_SETTING, ROW_COLUMNS, ROW_ROWS, ROW_FILE };

/* One row of the form. */
struct form_row {
    enum form_row_kind kind;
    char name[LONGEST_NAME];
    const char *help;              /* NULL if `setting` gives it */
    const struct setting *setting; /* NULL unless it is one of the game's own settings */
};

/* All the rows of the form, from the top. */
struct form_rows {
    struct form_row items[MAX_ROWS];
    int count;
};

/* The rows above the game's own settings. All of them hold free text. */
static const struct form_row first_rows[] = {
    {ROW_SETTING, "name", N_("shown in the menu and on the title card, in any script")},
    {ROW_SETTING, "author", N_("shown on the title card")},
    {ROW_SETTING, "hint", N_("a line for the player")},
};

/* The rows below the game's own settings. */
static const struct form_row last_rows[] = {
    {ROW_COLUMNS, "columns", N_("added or cut at the right; r on the map does it anywhere")},
    {ROW_ROWS, "rows", N_("added or cut at the bottom; r on the map does it anywhere")},
};

/* A host's visitor has no such row, and so no way to name a file. */
static const struct form_row file_row = {ROW_FILE, "file", N_("where s saves the level")};

static bool is_number(const struct form_row *row)
{
    return row->setting || row->kind == ROW_COLUMNS || row->kind == ROW_ROWS;
}

/* Returns true if the setting `name` needs no new row: it has one, or is not edited here. */
static bool is_listed(const struct form_rows *rows, struct span name)
{
    for (int i = 0; i < rows->count; i++) {
        if (rows->items[i].kind == ROW_SETTING && span_is(name, rows->items[i].name))
            return true;
    }
    return span_is(name, "game") || span_is(name, "format") || span_starts_with(name, "x-");
}

/*
 * Returns the rows for the draft. A lesson's settings get rows only if the draft has them. A
 * setting that its game does not know gets a row too, so that the user can remove it.
 */
static struct form_rows list_rows(const struct editor *editor)
{
    const struct draft *draft = &editor->document->draft;
    struct form_rows rows = {.count = COUNT_OF(first_rows)};
    memcpy(rows.items, first_rows, sizeof first_rows);
    for (const struct setting *own = draft->game->settings; own && own->name; own++) {
        rows.items[rows.count] = (struct form_row){.kind = ROW_SETTING, .setting = own};
        text_format(rows.items[rows.count++].name, LONGEST_NAME, "%s", own->name);
    }
    memcpy(rows.items + rows.count, last_rows, sizeof last_rows);
    rows.count += COUNT_OF(last_rows);
    if (!editor->setup.host)
        rows.items[rows.count++] = file_row;
    struct span head = span_of(buffer_text(&draft->head));
    for (struct span name, value;
         rows.count < MAX_ROWS && draft_next_setting(&head, &name, &value);) {
        if (is_listed(&rows, name))
            continue;
        const char *help = lesson_setting_help(name);
        rows.items[rows.count] = (struct form_row){
            ROW_SETTING, "", help ? help : N_("not a setting of this game; empty it to remove it")};
        text_format(rows.items[rows.count++].name, LONGEST_NAME, "%.*s", (int)span_length(name),
                    name.start);
    }
    return rows;
}

/* Returns a row's present value as text, which the caller must free. */
static struct buffer value_of(const struct editor *editor, const struct form_row *row)
{
    struct buffer text = {0};
    struct span value = draft_setting(&editor->document->draft, row->name);
    if (row->kind == ROW_SETTING)
        buffer_add(&text, value.start, span_length(value));
    else if (row->kind == ROW_FILE)
        buffer_add_text(&text, path_shown(&editor->document->file.path).text);
    else
        buffer_format(&text, "%d",
                      row->kind == ROW_COLUMNS ? editor->document->draft.map.columns
                                               : editor->document->draft.map.rows);
    return text;
}

/* Chooses a row, wrapping round at either end, and loads its value into the text field. */
static void choose_row(struct editor *editor, int index)
{
    struct form_rows rows = list_rows(editor);
    editor->form.rows.count = rows.count;
    editor->form.rows.chosen = (index + rows.count) % rows.count;
    struct buffer value = value_of(editor, &rows.items[editor->form.rows.chosen]);
    text_field_set(&editor->form.field, buffer_text(&value), value.length);
    editor->form.field.text.failed |= value.failed;
    editor->form.field.replace_on_typing = is_number(&rows.items[editor->form.rows.chosen]);
    buffer_free(&value);
}

void form_open(struct editor *editor)
{
    editor->mode = EDITOR_IN_FORM;
    choose_row(editor, 0);
}

void form_refresh(struct editor *editor)
{
    choose_row(editor, editor->form.rows.chosen);
}

static void resize(struct editor *editor, enum form_row_kind kind, struct span value)
{
    const struct map *map = &editor->document->draft.map;
    struct error error;
    double number = 0;
    int size = span_to_number(value, &number) ? (int)clamp(number, 0, INT16_MAX) : 0;
    if (!draft_resize(&editor->document->draft, kind == ROW_COLUMNS ? size : map->columns,
                      kind == ROW_ROWS ? size : map->rows, &error))
        editor_message(editor, &colour_bad, _("Cannot resize: %s."), error.message);
}

/* Gives a row a new value. A new number may change how the level plays, so it discards the win. */
static void set_value(struct editor *editor, const struct form_row *row, struct span value)
{
    if (is_number(row))
        play_free(&editor->win);
    if (row->kind == ROW_SETTING)
        draft_set(&editor->document->draft, row->name, value.start);
    else if (row->kind == ROW_FILE)
        editor_rename(editor, value.start);
    else
        resize(editor, row->kind, value);
    editor_commit(editor);
}

/* Gives the chosen row the value in the text field, if that differs from its present one. */
static void apply_typed_value(struct editor *editor)
{
    struct form_row row = list_rows(editor).items[editor->form.rows.chosen];
    struct span typed = span_trim(span_of(buffer_text(&editor->form.field.text)));
    struct buffer old = value_of(editor, &row);
    struct buffer value = {.failed = editor->form.field.text.failed};
    buffer_add(&value, typed.start, span_length(typed));
    if (!value.failed && strcmp(buffer_text(&value), buffer_text(&old)) != 0)
        set_value(editor, &row, span_of(buffer_text(&value)));
    buffer_free(&value);
    buffer_free(&old);
}

void form_keep_text(struct editor *editor)
{
    if ((size_t)editor->form.rows.chosen < COUNT_OF(first_rows))
        apply_typed_value(editor);
}

void form_stroke(struct editor *editor, const struct stroke *stroke)
{
    key_code key = stroke->key;
    if (text_field_handle_stroke(&editor->form.field, stroke))
        return;
    if (key != KEY_ESCAPE)
        apply_typed_value(editor);
    choose_row(editor,
               editor->form.rows.chosen + (key == KEY_DOWN || key == KEY_TAB) - (key == KEY_UP));
    if (key == KEY_ENTER || key == KEY_ESCAPE)
        editor->mode = EDITOR_PAINTING;
}

static void draw_row(const struct editor *editor, const struct form_row *row, bool chosen,
                     struct pen pen)
{
    int room = pen.canvas->columns - VALUE_COLUMN;
    struct buffer value = value_of(editor, row);
    pen_write(&pen, &colour_strong, chosen ? "► " : "  ");
    pen_write_within(&pen, chosen ? &colour_strong : &colour_dim, row->name, VALUE_COLUMN - 3);
    pen.column = VALUE_COLUMN;
    if (chosen)
        text_field_draw(&editor->form.field, pen, room);
    else if (value.length == 0 && row->setting)
        pen_format(&pen, &colour_dim, "(%g)", row->setting->initial);
    else
        pen_write_within(&pen, &colour_text, buffer_text(&value), room);
    buffer_free(&value);
}

static void draw_help(const struct form_row *row, struct pen pen)
{
    if (row->setting)
        setting_help_write(&pen, row->setting);
    else
        pen_paragraph(&pen, &colour_note, translated(row->help));
}

void form_draw(struct editor *editor, struct canvas *canvas)
{
    enum { OTHER_ROWS = 5 };
    struct list *list = &editor->form.rows;
    struct form_rows rows = list_rows(editor);
    int shown = min_int(rows.count, canvas->rows - OTHER_ROWS);
    struct canvas inside = card_frame(canvas,
                                      rectangle_at((canvas->columns - FORM_COLUMNS) / 2,
                                                   (canvas->rows - shown - OTHER_ROWS) / 2,
                                                   FORM_COLUMNS, shown + OTHER_ROWS),
                                      _("Settings"), &colour_strong);
    list_lay_out(list, rectangle_at(0, 0, inside.columns, shown), 1);
    for (int i = 0; i < shown; i++)
        draw_row(editor, &rows.items[list->first_shown + i], list->first_shown + i == list->chosen,
                 (struct pen){&inside, 0, i});
    draw_help(&rows.items[list->chosen], (struct pen){&inside, 0, shown + 1});
}
