#include "screens/editor/saving.h"

#include <errno.h>
#include <string.h>

#include "base/language.h"
#include "screens/editor/playtest.h"
#include "system/file.h"

/*
 * The arguments and the result of saving, renaming or deleting. All are tasks, because a write may
 * have to wait for the disk or for another copy of the program.
 */
struct write_work {
    struct store *store;
    struct level_file file;
    struct buffer text;
    bool play_commented_out; /* the user is to be told that the play became a comment */
    bool lacks_play;         /* the user is to be told that the level will give no medals */
    int error_number;        /* an errno value, or 0 on success */
};

static void write_file(void *context, struct progress *progress)
{
    struct write_work *work = context;
    if (work->text.failed)
        work->error_number = ENOMEM;
    else if (!level_file_write(work->store, &work->file, &work->text, progress))
        work->error_number = errno;
}

/* Stores the text as the unsaved work of the new file, unless that has some already. */
static void claim_name(void *context, struct progress *progress)
{
    struct write_work *work = context;
    if (work->text.failed)
        work->error_number = ENOMEM;
    else if (!unsaved_create(work->store, &work->file, &work->text, progress))
        work->error_number = errno;
}

static void remove_file(void *context, struct progress *progress)
{
    struct write_work *work = context;
    if (!level_file_remove(&work->file, progress))
        work->error_number = errno;
}

static void free_work(void *context)
{
    buffer_free(&((struct write_work *)context)->text);
}

static const struct task_type saving_task = {.label = N_("Saving"),
                                             .size = sizeof(struct write_work),
                                             .run = write_file,
                                             .free = free_work,
                                             .changes_files = true};
static const struct task_type renaming_task = {.label = N_("Changing the file's name"),
                                               .size = sizeof(struct write_work),
                                               .run = claim_name,
                                               .free = free_work,
                                               .changes_files = true};

static const struct task_type deleting_task = {.label = N_("Deleting the level"),
                                               .size = sizeof(struct write_work),
                                               .run = remove_file,
                                               .changes_files = true};

static struct write_work write_work_new(const struct document *document,
                                        const struct level_file *file)
{
    struct write_work work = {document->store, *file};
    buffer_add(&work.text, document->history.text.bytes, document->history.text.length);
    return work;
}

static void after_saving(struct screen *screen, void *context)
{
    struct editor *editor = (struct editor *)screen;
    const struct write_work *work = context;
    struct path path = editor_shown_path(editor, &editor->document->file.path);
    if (!work)
        return;
    if (work->error_number && editor->setup.host) {
        editor_message(editor, &colour_bad,
                       _("Cannot save: %s. Deleting another level makes room."),
                       file_strerror(work->error_number));
    } else if (work->error_number) {
        editor_message(editor, &colour_bad,
                       _("Cannot save: %s. c lets you choose another file than %s."),
                       file_strerror(work->error_number), path.text);
    } else {
        document_mark_saved(editor->document, &work->file);
        editor_message(
            editor, &colour_good,
            work->play_commented_out
                ? _("Saved as %s. Its play could no longer be read, and is now a comment.")
            : work->lacks_play ? _("Saved as %s. It has no play, so it will give no medals.")
                               : _("Saved as %s."),
            path.text);
        screen->navigation.to = editor->exit_to;
    }
}

static void save_reviewed(struct editor *editor)
{
    enum play_check check = editor_settle_play(editor);
    struct write_work work = write_work_new(editor->document, &editor->document->file);
    work.play_commented_out = check == PLAY_CHECK_ILLEGAL;
    work.lacks_play = check == PLAY_CHECK_ABSENT && editor->reviews.review.replay.level;
    screen_await(&editor->screen, &saving_task, &work, after_saving);
}

void editor_save(struct editor *editor, enum destination exit_to)
{
    editor->exit_to = exit_to;
    editor_with_review(editor, editor->win.length > 0, save_reviewed);
}

static void after_saving_quietly(struct screen *screen, void *context)
{
    const struct write_work *work = context;
    if (work && !work->error_number)
        document_mark_saved(((struct editor *)screen)->document, &work->file);
}

static void save_reviewed_quietly(struct editor *editor)
{
    editor_settle_play(editor);
    struct write_work work = write_work_new(editor->document, &editor->document->file);
    screen_await(&editor->screen, &saving_task, &work, after_saving_quietly);
}

void editor_save_quietly(struct editor *editor)
{
    if (document_is_changed(editor->document))
        editor_with_review(editor, editor->win.length > 0, save_reviewed_quietly);
}

void editor_leave(struct editor *editor, enum destination exit_to)
{
    editor_stop_solving(editor);
    editor->exit_to = exit_to;
    if (document_is_changed(editor->document))
        editor->mode = EDITOR_ASKING_TO_SAVE;
    else
        editor->screen.navigation.to = exit_to;
}

static void after_renaming(struct screen *screen, void *context)
{
    struct editor *editor = (struct editor *)screen;
    const struct write_work *work = context;
    if (work && work->error_number) {
        editor_message(editor, &colour_bad, _("Cannot use that name: %s."),
                       work->error_number == EEXIST ? _("it has unsaved work of its own")
                                                    : file_strerror(work->error_number));
    } else if (work) {
        document_move(editor->document, &work->file);
        if (file_time(&work->file.path).tv_sec != 0)
            editor_message(editor, &colour_note,
                           _("That file exists. Saving will rename it, to end in .aside-N."));
    }
    form_refresh(editor);
}

void editor_rename(struct editor *editor, const char *name)
{
    struct level_file file = {.hash = 0};
    bool named = name[0] && path_resolve(&file.path, name);
    if (!named || strcmp(file.path.text, editor->document->file.path.text) == 0)
        return;
    struct write_work work = write_work_new(editor->document, &file);
    screen_await(&editor->screen, &renaming_task, &work, after_renaming);
}

static void after_deleting(struct screen *screen, void *context)
{
    struct editor *editor = (struct editor *)screen;
    const struct write_work *work = context;
    if (work && work->error_number) {
        editor_message(editor, &colour_bad, _("Cannot delete it: %s."),
                       file_strerror(work->error_number));
    } else if (work) {
        document_mark_saved(editor->document, &work->file); /* which drops its unsaved work */
        screen->navigation.to = GO_BACK;
    }
}

void editor_delete(struct editor *editor)
{
    struct write_work work = {editor->document->store, editor->document->file};
    screen_await(&editor->screen, &deleting_task, &work, after_deleting);
}
