#include "screens/editor/saving.h"

#include <errno.h>
#include <string.h>

#include "base/language.h"
#include "screens/editor/trial.h"
#include "system/file.h"

/* A write may have to wait for the disk, or for another copy of the program. */
struct writing {
    struct store *store;
    struct level_file file;
    struct buffer text;
    bool retired_play;
    int failure; /* an errno */
};

static void write_file(void *context, struct progress *progress)
{
    struct writing *writing = context;
    if (writing->text.failed)
        writing->failure = ENOMEM;
    else if (!level_file_write(writing->store, &writing->file, &writing->text, progress))
        writing->failure = errno;
}

static void claim_name(void *context, struct progress *progress)
{
    struct writing *writing = context;
    if (writing->text.failed)
        writing->failure = ENOMEM;
    else if (!unsaved_claim(writing->store, &writing->file, &writing->text, progress))
        writing->failure = errno;
}

static void free_writing(void *context)
{
    buffer_free(&((struct writing *)context)->text);
}

static const struct task_type saving_task = {.label = N_("Saving"),
                                             .size = sizeof(struct writing),
                                             .run = write_file,
                                             .free = free_writing,
                                             .writes = true};
static const struct task_type naming_task = {.label = N_("Changing the file's name"),
                                             .size = sizeof(struct writing),
                                             .run = claim_name,
                                             .free = free_writing,
                                             .writes = true};

static struct writing writing_of(const struct document *document, const struct level_file *file)
{
    struct writing writing = {document->store, *file};
    buffer_add(&writing.text, document->history.text.bytes, document->history.text.length);
    return writing;
}

static void after_saving(struct screen *screen, void *work)
{
    struct editor *editor = (struct editor *)screen;
    const struct writing *writing = work;
    struct path path = path_shown(&editor->document->file.path);
    if (!writing)
        return;
    if (writing->failure) {
        editor_say(editor, &colour_bad,
                   _("Cannot save: %s. c lets you choose another file than %s."),
                   file_trouble(writing->failure), path.text);
    } else {
        document_mark_saved(editor->document, &writing->file);
        editor_say(editor, &colour_good,
                   writing->retired_play
                       ? _("Saved as %s. Its play could no longer be read, and is now a comment.")
                       : _("Saved as %s."),
                   path.text);
        screen->answer.to = editor->way_out;
    }
}

/* A file with an illegal play could not be opened again. */
static void save_reviewed(struct editor *editor)
{
    enum play_check proof = editor->reviewer.review.play_check;
    bool keeps_win = editor->win.length > 0 && proof != PLAY_CHECK_WINS;
    bool retires = !keeps_win && proof == PLAY_CHECK_ILLEGAL;
    if (keeps_win)
        editor_keep_win(editor);
    if (retires) {
        draft_comment_out_play(&editor->document->draft);
        editor_commit(editor);
    }
    struct writing writing = writing_of(editor->document, &editor->document->file);
    writing.retired_play = retires;
    screen_await(&editor->screen, &saving_task, &writing, after_saving);
}

void editor_save(struct editor *editor, enum destination way_out)
{
    editor->way_out = way_out;
    editor_with_review(editor, editor->win.length > 0, save_reviewed);
}

void editor_leave(struct editor *editor, enum destination way_out)
{
    editor_stop_solving(editor);
    editor->way_out = way_out;
    if (document_is_changed(editor->document))
        editor->mode = EDITOR_LEAVING;
    else
        editor->screen.answer.to = way_out;
}

static void after_naming(struct screen *screen, void *work)
{
    struct editor *editor = (struct editor *)screen;
    const struct writing *writing = work;
    if (writing && writing->failure) {
        editor_say(editor, &colour_bad, _("Cannot use that name: %s."),
                   writing->failure == EEXIST ? _("it has unsaved work of its own")
                                              : file_trouble(writing->failure));
    } else if (writing) {
        document_move(editor->document, &writing->file);
        if (file_time(&writing->file.path).tv_sec != 0)
            editor_say(editor, &colour_note,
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
    struct writing writing = writing_of(editor->document, &file);
    screen_await(&editor->screen, &naming_task, &writing, after_naming);
}
