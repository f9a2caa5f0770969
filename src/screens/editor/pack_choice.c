#include "screens/editor/pack_choice.h"

#include <errno.h>
#include <stdlib.h>

#include "base/language.h"
#include "levels/identify.h"
#include "screens/editor/playtest.h"
#include "store/own_packs.h"
#include "system/file.h"
#include "widgets/card.h"

enum { BOX_COLUMNS = 60, FRAME_ROWS = 2, COUNT_COLUMNS = 14, TITLE_SIZE = 160 };

/* The arguments and the results of the tasks that list the packs, and that add to one. */
struct pack_work {
    struct store *store;
    struct pack_list packs;  /* the result of listing */
    const struct pack *pack; /* the one to add to, or NULL for a new one */
    char title[TITLE_SIZE];  /* of that pack */
    struct level *level;
    struct buffer text; /* of the level's file */
    bool had_level;     /* the pack has the same map already, so nothing was added */
    int error_number;   /* an errno value, or 0 on success */
};

static void list_folders(void *context, struct progress *progress)
{
    struct pack_work *work = context;
    struct pack_list *list = &work->packs;
    int folders = 0;
    own_packs_read(work->store, list, progress);
    for (int i = 0; i < list->count; i++) {
        if (file_is_folder(list->packs[i]->path))
            list->packs[folders++] = list->packs[i];
    }
    list->count = folders;
}

static void add_level(void *context, struct progress *progress)
{
    struct pack_work *work = context;
    struct path folder;
    bool added = false;
    if (work->pack) {
        text_format(folder.text, sizeof folder.text, "%s", work->pack->path);
        work->had_level =
            level_identify_in_pack(work->store->library, work->pack, work->level).pack;
        added = work->had_level || own_pack_add(work->store, &folder, &work->text, progress);
    } else {
        added = own_pack_start(work->store, work->title, &work->text, &folder, progress);
    }
    work->error_number = added ? 0 : errno;
}

static void free_work(void *context)
{
    struct pack_work *work = context;
    free((void *)work->packs.packs);
    level_free(work->level);
    buffer_free(&work->text);
}

static const struct task_type listing_task = {.label = N_("Listing your packs"),
                                              .size = sizeof(struct pack_work),
                                              .run = list_folders,
                                              .free = free_work};

static const struct task_type adding_task = {.label = N_("Saving"),
                                             .size = sizeof(struct pack_work),
                                             .run = add_level,
                                             .free = free_work,
                                             .changes_files = true};

void pack_choice_free(struct pack_choice *choice)
{
    free((void *)choice->packs.packs);
    text_field_free(&choice->title);
    *choice = (struct pack_choice){0};
}

static void take_packs(struct screen *screen, void *context)
{
    struct editor *editor = (struct editor *)screen;
    struct pack_choice *choice = &editor->pack_choice;
    struct pack_work *work = context;
    if (!work)
        return;
    pack_choice_free(choice);
    choice->packs = work->packs;
    work->packs = (struct pack_list){0};
    list_set_count(&choice->rows, choice->packs.count + 1);
    editor->mode = EDITOR_CHOOSING_PACK;
}

static void open_reviewed(struct editor *editor)
{
    if (editor_usable_level(editor))
        screen_await(&editor->screen, &listing_task, &(struct pack_work){editor->document->store},
                     take_packs);
}

void pack_choice_open(struct editor *editor)
{
    editor_with_review(editor, true, open_reviewed);
}

static void after_adding(struct screen *screen, void *context)
{
    struct editor *editor = (struct editor *)screen;
    const struct pack_work *work = context;
    if (!work)
        return;
    if (work->error_number)
        editor_message(editor, &colour_bad, _("Cannot add it: %s."),
                       file_strerror(work->error_number));
    else if (work->had_level)
        editor_message(editor, &colour_note, _("%s has this level already."), work->title);
    else
        editor_message(editor, &colour_good, _("A copy is now the last level of %s, in the menu."),
                       work->title);
}

static void add_to_chosen(struct editor *editor)
{
    const struct pack_choice *choice = &editor->pack_choice;
    const struct buffer *text = &editor->document->history.text;
    struct span typed = span_trim(span_of(buffer_text(&choice->title.text)));
    struct pack_work work = {editor->document->store};
    if (choice->rows.chosen < choice->packs.count)
        work.pack = choice->packs.packs[choice->rows.chosen];
    struct span title = work.pack ? span_of(work.pack->title) : typed;
    if (span_is_empty(title)) {
        editor_message(editor, &colour_note, _("Type a title for the new pack."));
        return;
    }
    text_format(work.title, sizeof work.title, "%.*s", (int)span_length(title), title.start);
    work.level = level_share(editor->reviews.review.replay.level);
    editor->mode = EDITOR_PAINTING;
    editor_settle_play(editor);
    buffer_add(&work.text, text->bytes, text->length);
    screen_await(&editor->screen, &adding_task, &work, after_adding);
}

void pack_choice_stroke(struct editor *editor, const struct stroke *stroke)
{
    struct pack_choice *choice = &editor->pack_choice;
    if (text_field_handle_stroke(&choice->title, stroke))
        choice->rows.chosen = choice->packs.count;
    else if (stroke->key == KEY_ESCAPE)
        editor->mode = EDITOR_PAINTING;
    else if (stroke->key != KEY_ENTER)
        list_move(&choice->rows, stroke->key);
    else if (stroke_is_press(stroke))
        add_to_chosen(editor);
}

void pack_choice_paste(struct pack_choice *choice, uint32_t character)
{
    choice->rows.chosen = choice->packs.count;
    text_field_insert(&choice->title, character);
}

static void draw_row(const struct pack_choice *choice, int index, struct canvas *line)
{
    bool is_chosen = index == choice->rows.chosen;
    const struct colour *colour = is_chosen ? &colour_strong : &colour_text;
    struct pen pen = {line, 0, 0};
    pen_write(&pen, colour, is_chosen ? "► " : "  ");
    if (index < choice->packs.count) {
        const struct pack *pack = choice->packs.packs[index];
        pen_write_within(&pen, colour, pack->title, line->columns - pen.column - COUNT_COLUMNS - 1);
        pen.column = line->columns - COUNT_COLUMNS;
        pen_format(&pen, &colour_dim,
                   ngettext("%6d level", "%6d levels", (unsigned long)pack->count), pack->count);
        return;
    }
    pen_write(&pen, colour, _("A new pack, called: "));
    if (is_chosen)
        text_field_draw(&choice->title, pen, line->columns - pen.column);
}

void pack_choice_draw(struct editor *editor, struct canvas *canvas)
{
    struct list *rows = &editor->pack_choice.rows;
    struct canvas inside =
        card_frame(canvas, card_area(canvas, BOX_COLUMNS, rows->count + FRAME_ROWS),
                   _("Add the level to a pack"), &colour_strong);
    list_lay_out(rows, rectangle_at(0, 0, inside.columns, inside.rows), 1);
    for (int i = rows->first_shown; i < rows->first_shown + rows->shown; i++) {
        struct canvas line = list_entry_canvas(rows, &inside, i);
        draw_row(&editor->pack_choice, i, &line);
    }
}
