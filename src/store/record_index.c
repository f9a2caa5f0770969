#include "store/record_index.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "levels/level_name.h"
#include "plan/plan.h"
#include "system/wall_clock.h"

bool record_summary_read(const struct path *path, struct record_summary *summary)
{
    struct buffer bytes = {0};
    struct plan plan = {0};
    struct error error = {0};
    char name[LEVEL_NAME_ROOM] = "";
    bool parsed = file_read(path->text, &bytes) &&
                  plan_read(&plan, buffer_text(&bytes), bytes.length, &error);
    const struct plan_setting *setting = parsed ? plan_find(&plan, "name") : NULL;
    if (setting)
        text_format(name, sizeof name, "%.*s", (int)span_length(setting->value),
                    setting->value.start);
    struct level_id id = level_id_of_name(NULL, name);
    *summary = (struct record_summary){
        .date = id.date, .round = id.round, .is_seeded = id.tag == LEVEL_SEEDED};
    summary->is_old = (id.date || id.round) && !plan_find(&plan, PLAN_NOTE_PREFIX "ledger");
    /* Release 1.0 offered only the current day's level. Of 1.1, only the file's time can tell. */
    summary->on_the_day =
        id.date && (summary->is_old || plan_find(&plan, PLAN_NOTE_PREFIX "daily") ||
                    wall_clock_date(file_time(path).tv_sec) == id.date);
    plan_free(&plan);
    buffer_free(&bytes);
    return parsed || error.place.line != 0;
}

static int by_version(const void *first, const void *second)
{
    const struct record_summary *a = first;
    const struct record_summary *b = second;
    return (a->version > b->version) - (a->version < b->version);
}

static void sort(struct record_index *index)
{
    if (index->count > 0)
        qsort(index->items, index->count, sizeof *index->items, by_version);
}

void record_index_add(struct record_index *index, struct record_summary summary)
{
    struct record_summary *items =
        array_reserve(index->items, &index->capacity, index->count + 1, sizeof summary);
    if (!items)
        return;
    index->items = items;
    items[index->count++] = summary;
}

void record_index_read(struct record_index *index, const struct path *path)
{
    struct buffer text = {0};
    char *next = file_read(path->text, &text) ? text.bytes : NULL;
    while (next && *next) {
        struct record_summary summary = {.version = strtoull(next, &next, 16)};
        summary.date = (int)strtol(next, &next, 10);
        summary.round = (int)strtol(next, &next, 10);
        summary.is_old = strtol(next, &next, 10) != 0;
        summary.on_the_day = strtol(next, &next, 10) != 0;
        if (*next++ != '\n')
            break;
        record_index_add(index, summary);
    }
    buffer_free(&text);
    sort(index);
}

bool record_index_find(const struct record_index *index, const struct path *path,
                       struct record_summary *summary)
{
    struct stat status;
    struct buffer facts = {0};
    if (stat(path->text, &status) != 0)
        return false;
    /* Programs that copy files do not all keep the fractions of a second. */
    buffer_format(&facts, "%s %lld %lld", path_name(path), (long long)status.st_size,
                  (long long)status.st_mtime);
    struct record_summary wanted = {.version = buffer_hash(&facts)};
    const struct record_summary *known =
        index->count ? bsearch(&wanted, index->items, index->count, sizeof wanted, by_version)
                     : NULL;
    if (known)
        *summary = *known;
    bool found = !facts.failed && (known || record_summary_read(path, summary));
    summary->version = wanted.version;
    buffer_free(&facts);
    return found;
}

static void write_lines(const struct record_index *index, struct buffer *text)
{
    for (size_t i = 0; i < index->count; i++) {
        const struct record_summary *item = &index->items[i];
        buffer_format(text, "%016" PRIx64 " %d %d %d %d\n", item->version, item->date, item->round,
                      item->is_old, item->on_the_day);
    }
}

void record_index_store(struct record_index *index, const struct record_index *stored,
                        const struct path *path, struct progress *progress)
{
    struct buffer text = {0};
    struct buffer stored_text = {0};
    sort(index);
    write_lines(index, &text);
    write_lines(stored, &stored_text);
    if (strcmp(buffer_text(&text), buffer_text(&stored_text)) != 0)
        (void)file_store(path, &text, progress);
    buffer_free(&text);
    buffer_free(&stored_text);
}

void record_index_free(struct record_index *index)
{
    free(index->items);
    *index = (struct record_index){0};
}
