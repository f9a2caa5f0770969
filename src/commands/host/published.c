#include "commands/host/published.h"

#include <errno.h>
#include <string.h>

#include "commands/host/answers.h"
#include "console/columns.h"
#include "console/report.h"
#include "host/published/shared_plan.h"
#include "host/published/states.h"
#include "levels/load.h"
#include "system/file.h"

enum { ID_COLUMNS = 13, STATE_COLUMNS = 7, GAME_COLUMNS = 7 };

static bool read_index(struct published_index *index, const struct host *host, struct error *error)
{
    return published_index_read(index, host->library->games, &host->folder) ||
           FAIL(error, NOWHERE, _("cannot read the published levels: %s"), file_strerror(errno));
}

static bool is_listed(const struct published_level *level, const struct host *host,
                      enum published_listing listing)
{
    if (listing == LIST_WAITING)
        return level->state == PUBLISHED_WAITING;
    return level->state != PUBLISHED_WITHDRAWN &&
           (listing == LIST_OF_ALL || strcmp(level->author_id, host->id) == 0);
}

static void add_line(const struct published_level *level, enum published_listing listing,
                     struct buffer *text)
{
    column_add(text, published_id(level->number).text, ID_COLUMNS);
    if (listing != LIST_WAITING)
        column_add(text, published_state_text(level->state), STATE_COLUMNS);
    column_add(text, level->game->id, GAME_COLUMNS);
    if (listing != LIST_OF_VISITOR)
        column_add(text, level->author, NAME_MAX_CHARACTERS);
    column_pad(text, level->title, 0, "\n");
}

bool published_write_list(const struct host *host, enum published_listing listing,
                          struct buffer *text, struct error *error)
{
    struct published_index index = {0};
    bool read = read_index(&index, host, error);
    for (int i = 0; read && i < index.count; i++) {
        if (is_listed(&index.levels[i], host, listing))
            add_line(&index.levels[i], listing, text);
    }
    published_index_free(&index);
    return read;
}

static bool add_plan(const struct host *host, const struct published_level *level,
                     struct buffer *text, struct error *error)
{
    struct replay replay;
    struct path path = published_path(&host->folder, level->number, level->state);
    if (!replay_read_file(&replay, host->library->games, &path, NULL))
        return FAIL(error, NOWHERE, _("cannot read %s as a level"), path.text);
    shared_plan_write(replay.level,
                      (struct plan_words){level->title, level->author, replay.level->hint},
                      &replay.play, text);
    replay_free(&replay);
    return true;
}

static bool add_plans(const struct host *host, const struct published_index *index,
                      struct published_range range, struct buffer *text, struct error *error)
{
    int count = 0;
    for (int i = 0; i < index->count; i++) {
        const struct published_level *level = &index->levels[i];
        if (level->number < range.first || level->number > range.last ||
            level->state == PUBLISHED_WITHDRAWN)
            continue;
        if (range.first < range.last)
            buffer_format(text, "%s; %s\n", count > 0 ? "\n" : "",
                          published_id(level->number).text);
        if (!add_plan(host, level, text, error))
            return false;
        count++;
    }
    return count > 0 || FAIL(error, NOWHERE, _("there is no such level, or it has been withdrawn"));
}

static bool read_range(const char *ids, struct published_range *range, struct error *error)
{
    return published_range_read(ids, range) ||
           FAIL(error, NOWHERE,
                _("'%s' is no id; expected one such as published/17, or 17, or a range such as "
                  "12-36"),
                ids);
}

bool published_write_plans(const struct host *host, const char *ids, struct buffer *text,
                           struct error *error)
{
    struct published_index index = {0};
    struct published_range range;
    bool added = read_range(ids, &range, error) && read_index(&index, host, error) &&
                 add_plans(host, &index, range, text, error);
    published_index_free(&index);
    return added;
}

bool published_review(const struct host *host, const char *ids, enum published_state state,
                      struct buffer *text, struct error *error)
{
    struct published_range range;
    int count = 0;
    if (!read_range(ids, &range, error) || !published_decide(host, range, state, &count, error))
        return false;
    buffer_format(
        text,
        state == PUBLISHED_APPROVED
            ? ngettext("Approved %d level\n", "Approved %d levels\n", (unsigned long)count)
            : ngettext("Hid %d level\n", "Hid %d levels\n", (unsigned long)count),
        count);
    return true;
}

int answer_published(const struct host *host, const struct visitor_request *request)
{
    struct buffer text = {0};
    struct error error;
    (void)request;
    if (!published_write_list(host, LIST_OF_VISITOR, &text, &error))
        return report("%s", error.message);
    return output_finish(&text);
}

int answer_withdraw(const struct host *host, const struct visitor_request *request)
{
    struct buffer text = {0};
    struct error error;
    if (!published_withdraw(host, request->number, &error, NULL))
        return report("%s", error.message);
    buffer_format(&text, _("%s is withdrawn."), published_id(request->number).text);
    buffer_add_text(&text, "\n");
    return output_finish(&text);
}
