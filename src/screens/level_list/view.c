#include "screens/level_list/view.h"

#include <string.h>

#include "base/language.h"
#include "screen_parts/daily_text.h"
#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/medal.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

enum {
    CAPTION_ROWS = 3,
    NAME_COLUMN = 5,
    FIGURES_COLUMNS = 24,
    PAR_COLUMNS = 7,
    NARROWEST_LIST = 52, /* a narrower list has no column for par, and no preview beside it */
    FEWEST_ENTRIES = 3,
    SHORTEST_CREDIT = 12, /* the room that the top bar needs to name the pack's author */
    WIDEST_LIST = 70,
    PREVIEW_COLUMNS = 26
};
enum { SCORE_COLUMNS = 6, PHRASE_SIZE = 128, SENTENCE_SIZE = 256 };

/* The icon, the title and the caption of each kind of entry. */
static const struct {
    const char *mark, *title, *caption;
} kinds[] = {
    [LIST_SAVE] = {"", N_("Continue: "),
                   N_("Your unfinished game. Starting another keeps this one as a backup.")},
    [LIST_LEVEL] = {"", "",
                    N_("Par earns gold, half as much again silver, and the best play platinum.")},
    [LIST_ARCADE] = {"♥", N_("Arcade run"), N_("Every level in order, on one set of lives.")},
    [LIST_RANDOM] =
        {"?", N_("Random level"),
         N_("A new level, as hard as you choose. Its id plays it again, for you or a friend.")},
    [LIST_DAILY] =
        {"☼", N_("Daily level"),
         N_("A new level each day (UTC) for everyone, from a gentle Monday to a hard Saturday.")},
    [LIST_ENDLESS] =
        {"→", N_("Endless play"),
         N_("One new level after another, harder as you go, until your lives run out.")},
    [LIST_OWN] = {"◆", "", N_("Your own level. Its file is all that a friend needs:")},
    [LIST_NEW] = {"+", N_("Make a level"),
                  N_("Opens the editor. On any level above, e edits a copy of it instead.")},
    [LIST_BACKUP] = {"", N_("Backup: "),
                     N_("An unfinished game that another one displaced. The newest is first.")},
};

static bool shows_par(int columns)
{
    return columns >= NARROWEST_LIST;
}

/* Returns the width of the scores and the medal, in a list that is `columns` wide. */
static int figures_columns(int columns)
{
    return shows_par(columns) ? FIGURES_COLUMNS : FIGURES_COLUMNS - PAR_COLUMNS;
}

/* Writes `text` so that it ends at the column `end`, but never starts to the left of the pen. */
static void write_right_aligned(struct pen *pen, int end, const struct colour *colour,
                                const char *text)
{
    pen->column = max_int(pen->column, end - text_width(pen->canvas, text));
    pen_write(pen, colour, text);
}

/* Draws the best score, the par and the medal at the right of a row. */
static void draw_result(const struct game *game, double best, double par, const struct notes *notes,
                        enum medal medal, struct canvas *line)
{
    struct pen pen = {line, line->columns - figures_columns(line->columns), 0};
    pen_format(&pen, &colour_text, "%6s%s", score_text(game, best, false).text,
               record_class_of(notes) == RECORD_FAIR ? " " : "*");
    if (shows_par(line->columns))
        pen_format(&pen, &colour_dim, "%6s ", score_text(game, par, false).text);
    if (best != NO_SCORE)
        medal_write(&pen, medal);
}

static void draw_level(const struct list_entry *entry, struct pen *pen, const struct colour *colour)
{
    const struct level *level = entry->save.replay.level;
    const struct pack *pack = entry->id.pack;
    struct canvas *line = pen->canvas;
    bool bad = entry->problem.length > 0;
    bool is_valid = level || entry->stage == STAGE_RELEASED;
    bool is_marked = entry->unsaved || (bad && !is_valid);
    if (entry->kind == LIST_OWN) {
        pen_write(&(struct pen){line, 3, 0}, bad ? &colour_bad : &colour_note,
                  bad ? "!" : kinds[LIST_OWN].mark);
    } else {
        char last[16];
        text_format(last, sizeof last, "%2d", pack->count);
        pen->column = 2;
        pen_format(pen, bad ? &colour_bad : &colour_key, "%*d ", (int)strlen(last),
                   entry->id.index + 1);
    }
    bool has_figures = is_marked || !list_entry_is_lesson(entry);
    int room = line->columns - pen->column - (has_figures ? figures_columns(line->columns) : 0);
    if (level)
        pen_write_within(pen, colour, level_title(level, line).text, room);
    else
        pen_write_within(pen, colour, level_id_entry(entry->id)->title, room);
    if (is_marked)
        pen_write(&(struct pen){line, line->columns - 9, 0},
                  entry->unsaved ? &colour_note : &colour_bad,
                  entry->unsaved ? _("unsaved") : _("bad file"));
    else if (is_valid && has_figures)
        draw_result(entry->id.game, entry->best.score, entry->par, &entry->best.replay.notes,
                    entry->medal, line);
}

/* Draws the streak and today's result on the daily level's row. */
static void draw_today(const struct level_list_view *view, struct canvas *line)
{
    const struct ledger *ledger = &view->entries->ledger;
    const struct day_result *day = ledger_day(ledger, view->today);
    int streak = ledger_streak(ledger, view->today);
    struct pen pen = {line, NAME_COLUMN + text_width(line, translated(kinds[LIST_DAILY].title)), 0};
    if (streak > 0 && shows_par(line->columns))
        pen_format(&pen, &colour_note, _(", streak %d"), min_int(streak, 9999));
    if (day) {
        struct notes notes = day_notes(day);
        draw_result(view->game, day->score, day->par, &notes, day_medal(day), line);
    } else {
        write_right_aligned(&pen, line->columns - 2, &colour_note, C_("daily level", "open"));
    }
}

/* Draws the chosen difficulty on the random level's row. */
static void draw_difficulty(int difficulty, struct canvas *line)
{
    char text[PHRASE_SIZE];
    text_format(text, sizeof text, _("◄ difficulty %d ►"), difficulty);
    write_right_aligned(&(struct pen){line, NAME_COLUMN, 0}, line->columns - 2, &colour_note, text);
}

static enum run_kind run_of(const struct list_entry *entry)
{
    return entry->kind == LIST_ARCADE    ? RUN_ARCADE
           : entry->kind == LIST_ENDLESS ? RUN_ENDLESS
                                         : NO_RUN;
}

/* Draws the row for the arcade run, a random or the daily level, endless play or making a level. */
static void draw_special_entry(const struct level_list_view *view, const struct list_entry *entry,
                               struct pen *pen, const struct colour *colour)
{
    struct canvas *line = pen->canvas;
    int wins = view->entries->ledger.runs[run_of(entry)].wins;
    pen_write(&(struct pen){line, 3, 0}, &colour_note, kinds[entry->kind].mark);
    pen_write(pen, colour, translated(kinds[entry->kind].title));
    pen->column = line->columns - figures_columns(line->columns);
    if (wins > 0)
        pen_format(pen, &colour_text,
                   entry->kind == LIST_ARCADE
                       ? ngettext("%6d level", "%6d levels", (unsigned long)wins)
                       : ngettext("%6d round", "%6d rounds", (unsigned long)wins),
                   min_int(wins, 999999));
    if (entry->kind == LIST_DAILY)
        draw_today(view, line);
    if (entry->kind == LIST_RANDOM)
        draw_difficulty(view->difficulty, line);
}

static void draw_entry(const struct level_list_view *view, const struct list_entry *entry,
                       struct canvas *line, bool chosen)
{
    const struct colour *colour = chosen ? &colour_strong : &colour_text;
    struct pen pen = {line, NAME_COLUMN, 0};
    if (chosen)
        list_mark_chosen(line);
    if (list_entry_is_level(entry)) {
        draw_level(entry, &pen, colour);
    } else if (list_entry_is_unfinished(entry)) {
        pen_write(&pen, &colour_note, translated(kinds[entry->kind].title));
        if (entry->save.replay.notes.arcade)
            pen_write(&pen, colour, _("Arcade run, "));
        int room = line->columns - pen.column;
        if (entry->save.replay.level)
            pen_write_within(&pen, colour, level_title(entry->save.replay.level, line).text, room);
        else if (entry->stage == STAGE_COMPLETE)
            pen_write(&pen, &colour_bad, _("bad file"));
    } else {
        draw_special_entry(view, entry, &pen, colour);
    }
}

static void draw_column_titles(const struct game *game, struct canvas *canvas,
                               struct rectangle area)
{
    struct pen pen = {canvas, area.column + area.columns - figures_columns(area.columns), area.row};
    /* Translators: this and "par" head columns that are six wide. */
    write_right_aligned(&pen, pen.column + SCORE_COLUMNS, &colour_dim, C_("heading", "best"));
    if (shows_par(area.columns))
        write_right_aligned(&pen, pen.column + 1 + SCORE_COLUMNS, &colour_dim,
                            C_("heading", "par"));
    pen_format(&pen, &colour_dim, " %s", game && !game->real_time ? _("(moves)") : _("(s)"));
}

/* Returns the heading above an entry: that of a group of levels, or of the other ways to play. */
static const char *heading_above(const void *context, int index)
{
    const struct list_entry *entry = &((const struct list_entries *)context)->items[index];
    if (entry->kind == LIST_LEVEL) {
        const char *heading = level_id_entry(entry->id)->heading;
        return heading ? translated_in("level heading", heading) : NULL;
    }
    return index > 0 && entry[-1].kind == LIST_LEVEL ? _("More to play") : NULL;
}

static void draw_entries(const struct level_list_view *view, struct canvas *canvas,
                         struct rectangle area)
{
    struct list *list = view->list;
    if (!view->pack->is_unscored)
        draw_column_titles(view->game, canvas, area);
    area.row++;
    area.rows--;
    list->heading = heading_above;
    list->context = view->entries;
    list_lay_out(list, area, 1);
    list_draw_headings(list, canvas);
    int below = list->count - list->first_shown - list->shown;
    if (list->first_shown > 0)
        pen_format(&(struct pen){canvas, area.column + 3, area.row - 1}, &colour_dim,
                   _("↑ %d more"), list->first_shown);
    if (below > 0)
        pen_format(&(struct pen){canvas, area.column + 3, area.row + area.rows}, &colour_dim,
                   _("↓ %d more"), below);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        draw_entry(view, &view->entries->items[i], &line, i == list->chosen);
    }
}

static void draw_preview(const struct level_list_view *view, struct canvas *canvas,
                         struct rectangle area)
{
    preview_draw(view->preview, canvas, area);
    if (view->preview_task)
        pen_format(&(struct pen){canvas, area.column + 2, area.row + area.rows - 1}, &colour_note,
                   _(" Replaying %s "), task_status(view->preview_task).text);
}

static void draw_month(const struct level_list_view *view, struct canvas *canvas,
                       struct rectangle area)
{
    struct month month = month_of_ledger(&view->entries->ledger, view->today, view->today);
    struct canvas inside = canvas_picture_part(
        canvas, rectangle_at(area.column + 1, area.row + max_int((area.rows - MONTH_ROWS) / 2, 1),
                             area.columns - 2, min_int(area.rows - 2, MONTH_ROWS)));
    canvas_border(canvas, area, BORDER_ROUND, &colour_faint);
    month_draw(&month, &inside);
}

/* Draws, beside the list, the daily level's calendar, the faulty text of a file, or a preview. */
static void draw_side_panel(const struct level_list_view *view, struct canvas *canvas,
                            struct rectangle area)
{
    const struct buffer *excerpt = &view->entries->items[view->list->chosen].excerpt;
    if (view->entries->items[view->list->chosen].kind == LIST_DAILY) {
        draw_month(view, canvas, area);
        return;
    }
    if (excerpt->length == 0) {
        draw_preview(view, canvas, area);
        return;
    }
    struct canvas inside = canvas_part(
        canvas, rectangle_at(area.column + 1, area.row + area.rows / 2 - 1, area.columns - 2, 2));
    canvas_border(canvas, area, BORDER_ROUND, &colour_bad);
    pen_lines(&(struct pen){&inside, 1, 0}, &colour_text, excerpt->bytes);
}

/* Writes a level's id and its author, or else its file. */
static void write_id_or_file(const struct list_entry *entry, bool is_hosted, struct pen *pen)
{
    const struct pack_level *level = level_id_entry(entry->id);
    struct path path;
    if (level->author)
        text_format(path.text, sizeof path.text, _("%s, by %s"), level->name, level->author);
    else
        text_format(path.text, sizeof path.text, "%s",
                    entry->id.pack->has_ids ? level->name : level->file);
    if (entry->id.pack->has_ids || !is_hosted)
        pen_paragraph(pen, &colour_dim, path_shown(&path).text);
}

static void write_file_caption(const struct list_entry *entry, bool is_hosted, struct pen *pen)
{
    const struct level *level = entry->save.replay.level;
    if (entry->problem.length > 0)
        pen_paragraph(pen, &colour_bad, entry->problem.bytes);
    else if (entry->unsaved)
        pen_paragraph(pen, &colour_note,
                      _("The editor has unsaved work on this level; e goes on with it."));
    else if (entry->kind == LIST_OWN)
        pen_paragraph(
            pen, &colour_text,
            is_hosted
                ? _("Your own level. Nobody else sees it until you publish it from the editor.")
                : translated(kinds[LIST_OWN].caption));
    else if (level)
        pen_paragraph(pen, level_open_hint(level)[0] ? &colour_note : &colour_text,
                      level_open_hint(level)[0] ? level_open_hint(level)
                                                : translated(level->game->title));
    write_id_or_file(entry, is_hosted, pen);
}

/* Writes the caption of a level. Under a narrow list it adds the par and any faulty text. */
static void write_level_caption(const struct list_entry *entry, bool is_hosted, struct pen *pen)
{
    const struct level *level = entry->save.replay.level;
    bool has_file = level_id_entry(entry->id)->file != NULL;
    char text[SENTENCE_SIZE];
    char marks[PHRASE_SIZE];
    if (has_file)
        write_file_caption(entry, is_hosted, pen);
    else if (level)
        pen_paragraph(pen, &colour_note, level_open_hint(level));
    if (level && entry->par != NO_SCORE && !shows_par(pen->canvas->columns)) {
        text_format(text, sizeof text, _("Par, for gold, is %s."),
                    score_text(level->game, entry->par, true).text);
        pen_paragraph(pen, &colour_text, text);
    } else if (!has_file) {
        pen_paragraph(pen, &colour_text, translated(kinds[LIST_LEVEL].caption));
    }
    if (pen->canvas->columns < NARROWEST_LIST + PREVIEW_COLUMNS)
        pen_lines(pen, &colour_text, buffer_text(&entry->excerpt));
    notes_describe(&entry->best.replay.notes, marks, sizeof marks);
    text_format(text, sizeof text, _("* Your best is marked: %s."), marks);
    if (marks[0])
        pen_paragraph(pen, &colour_dim, text);
}

static void write_caption(const void *context, struct pen *pen)
{
    const struct level_list_view *view = context;
    const struct list_entry *entry = &view->entries->items[view->list->chosen];
    const struct ledger *ledger = &view->entries->ledger;
    char best[PHRASE_SIZE];
    char text[SENTENCE_SIZE];
    pen->column = 1;
    if (list_entry_is_lesson(entry) && entry->problem.length == 0 && !entry->unsaved) {
        pen_paragraph(pen, &colour_text,
                      _("A lesson asks what will happen if one number is changed. You predict, "
                        "change it, and see whether you were right."));
        return;
    }
    if (list_entry_is_level(entry)) {
        write_level_caption(entry, view->is_hosted, pen);
        return;
    }
    pen_paragraph(pen, &colour_text, translated(kinds[entry->kind].caption));
    if (entry->kind == LIST_DAILY) {
        write_day_result(pen, view->game, ledger, view->today, view->today);
        write_streak(pen, ledger, view->today);
    } else if (ledger->runs[run_of(entry)].wins > 0) {
        run_describe(run_of(entry), ledger->runs[run_of(entry)], best, sizeof best);
        text_format(text, sizeof text, _("Your best run is %s."), best);
        pen_paragraph(pen, &colour_note, text);
    }
}

/* Draws the keys that apply to `entry`, and returns how many rows they took. */
static int draw_key_bar(const struct level_list_view *view, const struct list_entry *entry,
                        struct canvas *canvas)
{
    struct key_list keys = {view->bindings};
    bool plays = list_entry_is_playable(entry);
    if (canvas->columns >= SCREEN_USUAL_COLUMNS)
        key_list_add(&keys, "↑↓", _("choose"));
    if (plays || entry->kind != LIST_BACKUP)
        key_list_add(&keys, "Enter", plays ? C_("key", "play") : _("edit"));
    if (list_entry_has_play(entry))
        key_list_add(&keys, "v", list_entry_is_unfinished(entry) ? _("view so far") : _("demo"));
    if (entry->best.replay.level)
        key_list_add(&keys, "b", C_("key", "best"));
    if (entry->kind == LIST_RANDOM)
        key_list_add(&keys, "←→", _("difficulty"));
    if (entry->kind == LIST_DAILY)
        key_list_add(&keys, "c", _("calendar"));
    if (view->has_leaderboard)
        key_list_add(&keys, "l", _("leaders"));
    if (plays && view->may_edit)
        key_list_add(&keys, "e", list_entry_file(entry) ? _("edit") : _("edit a copy"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_HELP, _("rules"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

/* Shows in the top bar whether today's level is won, since its row is usually scrolled away. */
static void draw_daily_status(const struct level_list_view *view, struct pen *pen)
{
    const struct ledger *ledger = &view->entries->ledger;
    int streak = ledger_streak(ledger, view->today);
    char text[PHRASE_SIZE];
    text_format(text, sizeof text, "☼ %s",
                ledger_day(ledger, view->today) ? _("daily won") : _("daily open"));
    if (streak > 0)
        text_append(text, sizeof text, _(", streak %d"), streak);
    int column = pen->canvas->columns - 1 - text_width(pen->canvas, text);
    if (column > pen->column + 1)
        pen_write(&(struct pen){pen->canvas, column, 0}, &colour_note, text);
}

static void draw_top_bar(const struct level_list_view *view, struct canvas *canvas)
{
    const struct pack *pack = view->pack;
    struct pen top = top_bar_begin(canvas);
    if (pack->game) {
        pen_write(&top, view->game->view->accent, translated(view->game->title));
        pen_format(&top, &colour_text, "  %s", _("Choose a level"));
        draw_daily_status(view, &top);
        return;
    }
    pen_write_within(&top, &colour_note, pack_title(pack), canvas->columns - 2);
    if (pack->author[0] && canvas->columns - top.column > SHORTEST_CREDIT) {
        /* Translators: the name of the pack's author follows. */
        pen_format(&top, &colour_dim, "  %s ", C_("author", "by"));
        pen_write_within(&top, &colour_text, pack->author, canvas->columns - top.column - 1);
    }
}

void level_list_draw(const struct level_list_view *view, struct canvas *canvas)
{
    const struct list_entry *entry = &view->entries->items[view->list->chosen];
    draw_top_bar(view, canvas);

    struct rectangle page = page_area_with_list(canvas, draw_key_bar(view, entry, canvas),
                                                PAGE_MAX_COLUMNS, view->list->count);
    int caption_rows = clamp_int(scroll_measure(canvas, page.columns, write_caption, view),
                                 CAPTION_ROWS, page.rows - FEWEST_ENTRIES - 2);
    int margin = canvas->rows >= SCREEN_USUAL_ROWS;
    struct rectangle list = rectangle_at(page.column, page.row + margin, page.columns,
                                         page.rows - caption_rows - margin - 1);
    list.columns = page.columns < NARROWEST_LIST + PREVIEW_COLUMNS
                       ? min_int(page.columns, WIDEST_LIST)
                       : min_int(page.columns - PREVIEW_COLUMNS, WIDEST_LIST);
    int beside = page.columns - list.columns;
    draw_entries(view, canvas, list);
    if (beside >= PREVIEW_COLUMNS)
        draw_side_panel(view, canvas,
                        rectangle_at(list.column + list.columns, list.row, beside,
                                     min_int(list.rows, beside * 2 / 5 + 2)));
    struct canvas caption =
        canvas_part(canvas, rectangle_at(page.column, page.row + page.rows - caption_rows,
                                         page.columns, caption_rows));
    scroll_draw(&caption, write_caption, view);
}
