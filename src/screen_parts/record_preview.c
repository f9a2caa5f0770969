#include "screen_parts/record_preview.h"

#include <string.h>

#include "host/contests/withheld.h"
#include "store/records.h"

/* The work of the task that finds the next record. */
struct record_search {
    const struct host *host;
    int today;
    struct recent_records records;
    int index;           /* of the record to try first, and then of the one that was found */
    struct record found; /* its level is NULL if there is none */
};

/*
 * Returns whether the level is still called as it is in `item`. The player may since have bettered
 * the record on a copy, under a name that nobody has approved.
 */
static bool has_name(const struct level *level, const struct recent_record *item)
{
    char name[sizeof item->level];
    text_format(name, sizeof name, "%s", level->name);
    return strcmp(name, item->level) == 0;
}

static void find_record(void *context, struct progress *progress)
{
    struct record_search *search = context;
    const struct host *host = search->host;
    for (int tries = 0; tries < search->records.count; tries++, search->index++) {
        search->index %= search->records.count;
        const struct recent_record *item = &search->records.items[search->index];
        struct path state = host_state(host, item->id);
        struct path path =
            record_path(&state, record_name_of(item->game, item->fingerprint, RECORD_FAIR).text);
        if (record_read_foreign(host->library->games, &path, &search->found, progress) &&
            has_name(search->found.replay.level, item) &&
            !plays_withheld(host, search->found.replay.level, search->today))
            return;
        replay_free(&search->found.replay);
    }
}

static void free_search(void *context)
{
    replay_free(&((struct record_search *)context)->found.replay);
}

static const struct task_type search_task = {.label = N_("Checking the replay"),
                                             .size = sizeof(struct record_search),
                                             .run = find_record,
                                             .free = free_search};

void record_preview_load_next(struct record_preview *preview, const struct recent_records *records,
                              const struct host *host, int today, struct tasks *tasks)
{
    struct record_search search = {
        .host = host, .today = today, .records = *records, .index = preview->next};
    task_drop(&preview->loading);
    preview->loading = task_start(tasks, &search_task, &search);
}

void record_preview_update(struct record_preview *preview)
{
    const struct record_search *search = task_result(preview->loading);
    if (!search)
        return;
    preview_show(&preview->preview, &search->found.replay);
    if (record_preview_replay(preview)) {
        preview_play_even_if_puzzle(&preview->preview);
        preview->record = search->records.items[search->index];
        preview->next = search->index + 1;
    }
    task_drop(&preview->loading);
}

const struct replay *record_preview_replay(const struct record_preview *preview)
{
    const struct replay *replay = &preview->preview.seekable.replay;
    return replay->level ? replay : NULL;
}

void record_preview_free(struct record_preview *preview)
{
    task_drop(&preview->loading);
    preview_free(&preview->preview);
    preview->next = 0;
}
