#include "screens/level_list/view.h"

#include <string.h>

#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

enum {
    CAPTION_ROWS = 4,
    NAME_COLUMN = 5,
    FIGURES_COLUMNS = 23,
    PAR_COLUMNS = 7,
    NARROWEST_LIST = 52, /* that has room for par, or for a preview beside it */
    FEWEST_ENTRIES = 3,
    WIDEST_LIST = 70,
    PREVIEW_COLUMNS = 26
};

static const struct colour medals[] = {
    [MEDAL_NONE] = {.xterm = 247, WHITE},
    [MEDAL_BRONZE] = {.xterm = 173, RED},
    [MEDAL_SILVER] = {.xterm = 253, WHITE},
    [MEDAL_GOLD] = {.xterm = 220, YELLOW, .bold = true},
};

static const struct {
    const char *mark, *title, *caption;
} kinds[] = {
    [LIST_SAVE] = {"", "Continue: ",
                   "Your unfinished game. Starting another keeps this one as a backup."},
    [LIST_LEVEL] = {"", "", "Matching par earns gold, and up to half as much again earns silver."},
    [LIST_ARCADE] = {"♥", "Arcade run", "Every level in order, on one set of lives."},
    [LIST_DAILY] = {"☼", "Daily level", "A new level each day (UTC), the same for everyone."},
    [LIST_ENDLESS] = {"→", "Endless play", "One new level after another, and harder as you go."},
    [LIST_OWN] = {"◆", "", "Your own level. Its file is all that a friend needs:"},
    [LIST_NEW] = {"+", "Make a level",
                  "Opens the editor. On any level above, e edits a copy of it instead."},
    [LIST_BACKUP] = {"", "Backup: ",
                     "An unfinished game that another one displaced. The newest is first."},
};

static bool shows_par(int columns)
{
    return columns >= NARROWEST_LIST;
}

static int figures_columns(int columns)
{
    return shows_par(columns) ? FIGURES_COLUMNS : FIGURES_COLUMNS - PAR_COLUMNS - 1;
}

static void draw_figures(const struct list_entry *entry, struct canvas *line)
{
    const struct game *game = entry->save.replay.level->game;
    const struct notes *notes = &entry->best.replay.notes;
    enum medal medal = medal_for(entry->best.score, entry->par, notes);
    struct pen pen = {line, line->columns - figures_columns(line->columns), 0};
    pen_format(&pen, &colour_text, "%6s%s", score_text(game, entry->best.score, false).text,
               record_class_of(notes) == RECORD_FAIR ? " " : "*");
    if (shows_par(line->columns))
        pen_format(&pen, &colour_dim, "%6s ", score_text(game, entry->par, false).text);
    if (medal != MEDAL_NONE)
        pen_format(&pen, &medals[medal], "★ %s", medal_names[medal]);
    else if (entry->best.replay.level)
        pen_write(&pen, &medals[medal], "  won");
}

static void draw_own(const struct list_entry *entry, struct pen *pen, const struct colour *colour)
{
    const struct level *level = entry->save.replay.level;
    bool bad = entry->trouble.length > 0;
    int room = pen->canvas->columns - pen->column - figures_columns(pen->canvas->columns);
    pen_write(&(struct pen){pen->canvas, 3, 0}, bad ? &colour_bad : &colour_note,
              bad ? "!" : kinds[LIST_OWN].mark);
    if (level && level->name[0])
        pen_write_within(pen, colour, level_title(level, pen->canvas, room).text, room);
    else
        pen_write_within(pen, colour, strrchr(entry->path.bytes, '/') + 1, room);
    if (level && !entry->unsaved)
        draw_figures(entry, pen->canvas);
    pen->column = pen->canvas->columns - 9;
    if (entry->unsaved || !level)
        pen_write(pen, entry->unsaved ? &colour_note : &colour_bad,
                  entry->unsaved ? "unsaved" : "bad file");
}

static void draw_entry(const struct list_entry *entry, struct canvas *line, bool chosen)
{
    const struct level *level = entry->save.replay.level;
    const struct colour *colour = chosen ? &colour_strong : &colour_text;
    struct pen pen = {line, NAME_COLUMN, 0};
    if (chosen) {
        canvas_clear(line, &colour_selection);
        pen_write(&(struct pen){line, 0, 0}, &colour_strong, "►");
    }
    if (entry->kind == LIST_OWN) {
        draw_own(entry, &pen, colour);
        return;
    }
    if (!level || entry->kind == LIST_ARCADE) {
        pen_write(&(struct pen){line, 3, 0}, &colour_note, kinds[entry->kind].mark);
        pen_write(&pen, colour, kinds[entry->kind].title);
        return;
    }
    if (entry->kind == LIST_LEVEL) {
        pen_format(&(struct pen){line, 2, 0}, &colour_key, "%2d", entry->ref.index + 1);
        draw_figures(entry, line);
    } else {
        pen_write(&pen, &colour_note, kinds[entry->kind].title);
        if (entry->save.replay.notes.arcade)
            pen_write(&pen, colour, "Arcade run, ");
    }
    int room = line->columns - pen.column -
               (entry->kind == LIST_LEVEL ? figures_columns(line->columns) : 0);
    pen_write_within(&pen, colour, level_title(level, line, room).text, room);
}

static void draw_entries(const struct level_list_view *view, struct canvas *canvas,
                         struct rectangle area)
{
    struct list *list = view->list;
    pen_format(
        &(struct pen){canvas, area.column + area.columns - figures_columns(area.columns), area.row},
        &colour_dim, "  best %s%s", shows_par(area.columns) ? "   par " : "",
        view->game->real_time ? "(s)" : "(moves)");
    area.row++;
    area.rows = min_int(area.rows - 1, list->count);
    list_lay_out(list, area, 1);
    int below = list->count - list->first_shown - area.rows;
    if (list->first_shown > 0)
        pen_format(&(struct pen){canvas, area.column + 3, area.row - 1}, &colour_dim, "↑ %d more",
                   list->first_shown);
    if (below > 0)
        pen_format(&(struct pen){canvas, area.column + 3, area.row + area.rows}, &colour_dim,
                   "↓ %d more", below);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        draw_entry(&view->entries->items[i], &line, i == list->chosen);
    }
}

static void draw_preview(const struct level_list_view *view, struct canvas *canvas,
                         struct rectangle area)
{
    preview_draw(view->preview, canvas, area);
    if (view->seeking)
        pen_format(&(struct pen){canvas, area.column + 2, area.row + area.rows - 1}, &colour_note,
                   " Replaying %s ", task_status(view->seeking).text);
}

static void draw_beside(const struct level_list_view *view, struct canvas *canvas,
                        struct rectangle area)
{
    const struct buffer *excerpt = &view->entries->items[view->list->chosen].excerpt;
    if (excerpt->length == 0) {
        draw_preview(view, canvas, area);
        return;
    }
    struct canvas inside =
        canvas_part(canvas, (struct rectangle){area.column + 1, area.row + area.rows / 2 - 1,
                                               area.columns - 2, 2});
    canvas_frame(canvas, area, FRAME_ROUND, &colour_bad);
    pen_lines(&(struct pen){&inside, 1, 0}, &colour_text, excerpt->bytes);
}

static void caption_own(const struct list_entry *entry, struct pen *pen)
{
    struct path path;
    text_format(path.text, sizeof path.text, "%s", entry->path.bytes);
    if (entry->trouble.length > 0)
        pen_paragraph(pen, &colour_bad, entry->trouble.bytes);
    else if (entry->unsaved)
        pen_paragraph(pen, &colour_note,
                      "The editor has unsaved work on this level; e goes on with it.");
    else
        pen_paragraph(pen, &colour_text, kinds[LIST_OWN].caption);
    pen_paragraph(pen, &colour_dim, path_shown(&path).text);
}

/* Under a narrow list it also tells what the list has no room for. */
static void write_caption(const void *context, struct pen *pen)
{
    const struct list_entry *entry = context;
    const struct level *level = entry->save.replay.level;
    char text[96];
    char marks[48];
    pen->column = 1;
    if (entry->kind == LIST_LEVEL)
        pen_paragraph(pen, &colour_note, level->hint);
    if (entry->kind == LIST_OWN) {
        caption_own(entry, pen);
    } else if (entry->kind == LIST_LEVEL && !shows_par(pen->canvas->columns)) {
        text_format(text, sizeof text, "Par, for gold, is %s.",
                    score_text(level->game, entry->par, true).text);
        pen_paragraph(pen, &colour_text, text);
    } else {
        pen_paragraph(pen, &colour_text, kinds[entry->kind].caption);
    }
    if (pen->canvas->columns < NARROWEST_LIST + PREVIEW_COLUMNS)
        pen_lines(pen, &colour_text, buffer_text(&entry->excerpt));
    notes_describe(&entry->best.replay.notes, marks, sizeof marks);
    text_format(text, sizeof text, "* Your best is marked: %s.", marks);
    if (marks[0])
        pen_paragraph(pen, &colour_dim, text);
}

static int draw_key_bar(const struct level_list_view *view, const struct list_entry *entry,
                        struct canvas *canvas)
{
    struct key_list keys = {view->bindings};
    bool plays = entry->kind != LIST_NEW && (entry->kind != LIST_OWN || entry->save.replay.level);
    if (canvas->columns >= SCREEN_USUAL_COLUMNS)
        key_list_add(&keys, "↑↓", "choose");
    key_list_add(&keys, "Enter", plays ? "play" : "edit");
    if (list_entry_has_play(entry))
        key_list_add(&keys, "v", list_entry_is_unfinished(entry) ? "view so far" : "demo");
    if (entry->best.replay.level)
        key_list_add(&keys, "b", "best");
    if (view->has_leaderboard)
        key_list_add(&keys, "l", "leaders");
    if (plays && view->may_edit)
        key_list_add(&keys, "e", entry->kind == LIST_OWN ? "edit" : "edit a copy");
    key_list_add(&keys, "Esc", "back");
    key_list_add_command(&keys, COMMAND_HELP, "rules");
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

void level_list_draw(const struct level_list_view *view, struct canvas *canvas)
{
    const struct game *game = view->game;
    const struct list_entry *entry = &view->entries->items[view->list->chosen];
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, game->view->accent, game->title);
    pen_write(&top, &colour_text, "  Choose a level");

    struct rectangle page = page_area(canvas, draw_key_bar(view, entry, canvas), PAGE_MAX_COLUMNS);
    int caption_rows = clamp_int(scroll_measure(canvas, page.columns, write_caption, entry),
                                 CAPTION_ROWS, page.rows - FEWEST_ENTRIES - 2);
    int margin = canvas->rows >= SCREEN_USUAL_ROWS;
    struct rectangle list = {page.column, page.row + margin, page.columns,
                             page.rows - caption_rows - margin - 1};
    list.columns = page.columns < NARROWEST_LIST + PREVIEW_COLUMNS
                       ? min_int(page.columns, WIDEST_LIST)
                       : min_int(page.columns - PREVIEW_COLUMNS, WIDEST_LIST);
    int beside = page.columns - list.columns;
    draw_entries(view, canvas, list);
    if (beside >= PREVIEW_COLUMNS)
        draw_beside(view, canvas,
                    (struct rectangle){list.column + list.columns, list.row, beside,
                                       min_int(list.rows, beside * 2 / 5 + 2)});
    struct canvas caption =
        canvas_part(canvas, (struct rectangle){page.column, page.row + page.rows - caption_rows,
                                               page.columns, caption_rows});
    scroll_draw(&caption, write_caption, entry);
}
