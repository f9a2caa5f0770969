#include "screens/level_list/tasks.h"

#include "base/language.h"

static void gather(void *context, struct progress *progress)
{
    struct listing *listing = context;
    listing->good = entries_gather(&listing->entries, &listing->source, &listing->error, progress);
}

static void fill_batch(void *batch, struct progress *progress)
{
    batch_fill(batch, progress);
}

static void free_batch(void *batch)
{
    batch_free(batch);
}

static void free_listing(void *context)
{
    entries_free(&((struct listing *)context)->entries);
}

const struct task_type listing_task = {.label = N_("Listing the levels"),
                                       .size = sizeof(struct listing),
                                       .run = gather,
                                       .free = free_listing};
const struct task_type batch_task = {.label = N_("Checking your records"),
                                     .size = sizeof(struct batch),
                                     .run = fill_batch,
                                     .free = free_batch};

static void open_document(void *context, struct progress *progress)
{
    struct opening *opening = context;
    struct level_file file;
    struct buffer bytes = {0};
    const struct pack_level *original = level_id_entry(opening->original);
    if (!opening->path.text[0])
        opening->document = document_new(opening->library, opening->store, opening->game,
                                         original ? original->text : NULL, &opening->error);
    else if (level_file_read(&file, opening->path.text, &bytes, &opening->error))
        opening->document = document_open(opening->library, opening->store, &file, &bytes,
                                          &opening->error, progress);
    buffer_free(&bytes);
}

static void free_opening(void *context)
{
    document_free(((struct opening *)context)->document);
}

const struct task_type opening_task = {.label = N_("Opening the level"),
                                       .size = sizeof(struct opening),
                                       .run = open_document,
                                       .free = free_opening};
