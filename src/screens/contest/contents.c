#include "screens/contest/contents.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "levels/find.h"
#include "levels/pack_files.h"

static bool read_times(struct contest_contents *contents)
{
    struct contests contests = {0};
    bool good = contests_read(&contests, contents->setup.host);
    contents->is_called_off = good;
    for (int i = 0; i < contests.count; i++) {
        if (strcmp(contests.items[i].id, contents->contest.id) == 0) {
            contents->contest = contests.items[i];
            contents->is_called_off = false;
        }
    }
    contests_free(&contests);
    return good;
}

static bool find_levels(struct contest_contents *contents, struct progress *progress)
{
    const struct level_library *library = contents->setup.host->library;
    const struct contest_levels *levels = &contents->table.levels;
    if (contents->contest.pack[0] && levels->count != contents->former_level_count)
        library_refresh_host(library, progress);
    const struct pack *pack = level_find_by_id(library, contents->contest.pack, 0).pack;
    contents->ids = calloc((size_t)levels->count + 1, sizeof *contents->ids);
    for (int i = 0; contents->ids && i < levels->count; i++)
        contents->ids[i] = contest_level_id(&levels->items[i], library, pack);
    return contents->ids != NULL;
}

static void load_contents(void *context, struct progress *progress)
{
    struct contest_contents *contents = context;
    bool good = store_wait(contents->setup.store, progress) &&
                (contents->contest.first_day || read_times(contents)) &&
                contest_table_load(&contents->table, contents->setup.host, &contents->contest,
                                   contents->today, progress) &&
                find_levels(contents, progress);
    contents->failure = good ? 0 : errno;
}

void contest_contents_free(struct contest_contents *contents)
{
    contest_table_free(&contents->table);
    free(contents->ids);
    contents->ids = NULL;
}

static void free_contents(void *contents)
{
    contest_contents_free(contents);
}

const struct task_type contest_contents_task = {.label = N_("Adding up the points"),
                                                .size = sizeof(struct contest_contents),
                                                .run = load_contents,
                                                .free = free_contents,
                                                .counts = COUNTS_PLAYERS};
