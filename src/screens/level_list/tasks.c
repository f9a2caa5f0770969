#include "screens/level_list/tasks.h"

#include "base/language.h"
#include "levels/level_text.h"
#include "levels/load.h"

static void load_entries(void *context, struct progress *progress)
{
    struct entries_work *work = context;
    work->succeeded = entries_load(&work->entries, &work->request, &work->error, progress);
}

static void load_batch(void *batch, struct progress *progress)
{
    entry_batch_load(batch, progress);
}

static void free_batch(void *batch)
{
    entry_batch_free(batch);
}

static void free_entries_work(void *context)
{
    entries_free(&((struct entries_work *)context)->entries);
}

const struct task_type entries_task = {.label = N_("Listing the levels"),
                                       .size = sizeof(struct entries_work),
                                       .run = load_entries,
                                       .free = free_entries_work};
const struct task_type entry_batch_task = {.label = N_("Checking your records"),
                                           .size = sizeof(struct entry_batch),
                                           .run = load_batch,
                                           .free = free_batch};

/* An original that does not load has no play to withhold. */
static enum withholding withholding_of_original(const struct document_work *work,
                                                struct progress *progress)
{
    struct replay original;
    struct error error;
    enum withholding withholding = NOT_WITHHELD;
    if (work->host && level_id_is_portable(work->original) &&
        level_load(work->library, work->original, LOAD_LEVEL_ONLY, &original, &error, progress)) {
        withholding = plays_withheld(work->host, original.level, work->today);
        replay_free(&original);
    }
    return withholding;
}

static void open_document(void *context, struct progress *progress)
{
    struct document_work *work = context;
    struct level_file file;
    struct buffer bytes = {0};
    const struct pack_level *original = level_id_entry(work->original);
    work->withholding = withholding_of_original(work, progress);
    if (work->withholding)
        return;
    if (!work->path.text[0]) {
        if (!original || level_text_read(work->library, original, &bytes, &work->error))
            work->document =
                document_new(work->library, work->store, work->game, bytes.bytes, &work->error);
    } else if (level_file_read(&file, work->path.text, &bytes, &work->error)) {
        work->document =
            document_open(work->library, work->store, &file, &bytes, &work->error, progress);
    }
    buffer_free(&bytes);
}

static void free_document_work(void *context)
{
    document_free(((struct document_work *)context)->document);
}

const struct task_type document_task = {.label = N_("Opening the level"),
                                        .size = sizeof(struct document_work),
                                        .run = open_document,
                                        .free = free_document_work};
