#include "host/published/states.h"

#include <errno.h>
#include <string.h>

#include "host/contests/schedule.h"
#include "host/live/lobby.h"
#include "host/log.h"
#include "system/file.h"

static bool fail_to_store(struct error *error)
{
    return FAIL(error, NOWHERE, _("cannot store the published levels: %s; try that again"),
                file_strerror(errno));
}

/* Returns whether another level with the same map is approved, with which it would share places. */
static bool has_approved_copy(const struct published_index *index,
                              const struct published_level *level, struct error *error)
{
    for (int i = 0; i < index->count; i++) {
        const struct published_level *other = &index->levels[i];
        if (other != level && other->fingerprint == level->fingerprint &&
            other->state == PUBLISHED_APPROVED) {
            error_set(error, NOWHERE, _("%s has the same map as %s; hide that first"),
                      published_id(level->number).text, published_id(other->number).text);
            return true;
        }
    }
    return false;
}

/* Takes a level that will no longer be offered out of the contests and the latest records. */
static bool forget_level(const struct host *host, const struct published_level *level)
{
    return contests_drop_level(host, published_id(level->number).text) &&
           recent_records_drop_level(host, level->fingerprint);
}

static bool is_in_range(const struct published_level *level, struct published_range range)
{
    return level->number >= range.first && level->number <= range.last;
}

/* Changes the levels in the locked index, but does not write it. A failure undoes no change. */
static bool decide(const struct host *host, struct published_index *index,
                   struct published_range range, enum published_state state, int *count,
                   struct error *error)
{
    bool is_found = false;
    for (int i = 0; i < index->count; i++) {
        struct published_level *level = &index->levels[i];
        enum published_state before = level->state;
        if (!is_in_range(level, range) || before == PUBLISHED_WITHDRAWN)
            continue;
        is_found = true;
        if (state == PUBLISHED_APPROVED && before == PUBLISHED_HIDDEN && range.first < range.last)
            continue;
        if (state == PUBLISHED_APPROVED && before != state &&
            has_approved_copy(index, level, error))
            return false;
        if ((state == PUBLISHED_HIDDEN && !forget_level(host, level)) ||
            !published_set_state(level, &host->folder, state))
            return fail_to_store(error);
        if (before == state)
            continue;
        ++*count;
        log_player(level->author, level->author_id, "%s %s by the keeper",
                   published_id(level->number).text,
                   state == PUBLISHED_APPROVED ? "approved" : "hidden");
    }
    return is_found || FAIL(error, NOWHERE, _("there is no such level, or it has been withdrawn"));
}

bool published_forget_author(const struct host *host)
{
    struct published_index index = {0};
    bool good = published_index_read(&index, host->library->games, &host->folder);
    for (int i = 0; good && i < index.count; i++)
        good = strcmp(index.levels[i].author_id, host->id) != 0 ||
               forget_level(host, &index.levels[i]);
    published_index_free(&index);
    return good;
}

bool published_decide(const struct host *host, struct published_range range,
                      enum published_state state, int *count, struct error *error)
{
    struct published_index index = {0};
    *count = 0;
    int lock = published_index_lock(&index, host->library->games, &host->folder, error, NULL);
    bool done = lock >= 0 && decide(host, &index, range, state, count, error);
    bool is_stored = *count == 0 || published_index_write(&index, &host->folder);
    if (!is_stored)
        done = fail_to_store(error);
    for (int i = 0; is_stored && i < index.count; i++) {
        const struct published_level *level = &index.levels[i];
        if (is_in_range(level, range) && level->state == state &&
            !published_remove_old_file(level, &host->folder))
            done = fail_to_store(error);
    }
    folder_unlock(lock);
    published_index_free(&index);
    lobby_notify_change(host);
    return done;
}

static bool withdraw(const struct host *host, struct published_index *index, int number,
                     struct error *error)
{
    struct published_level *level = published_index_find(index, number);
    if (!level || !host->id[0] || strcmp(level->author_id, host->id) != 0)
        return FAIL(error, NOWHERE, _("%s is no level of yours"), published_id(number).text);
    if (level->state == PUBLISHED_HIDDEN)
        return FAIL(error, NOWHERE, _("the keeper has hidden %s already"),
                    published_id(number).text);
    return (forget_level(host, level) &&
            published_set_state(level, &host->folder, PUBLISHED_WITHDRAWN) &&
            published_index_write(index, &host->folder) &&
            published_remove_old_file(level, &host->folder)) ||
           fail_to_store(error);
}

bool published_withdraw(const struct host *host, int number, struct error *error,
                        struct progress *progress)
{
    struct published_index index = {0};
    int lock = published_index_lock(&index, host->library->games, &host->folder, error, progress);
    bool done = lock >= 0 && withdraw(host, &index, number, error);
    folder_unlock(lock);
    published_index_free(&index);
    if (done) {
        log_player(host->name, host->id, "withdrew %s", published_id(number).text);
        lobby_notify_change(host);
    }
    return done;
}

const char *published_state_text(enum published_state state)
{
    static const char *const texts[PUBLISHED_STATES] = {
        [PUBLISHED_WAITING] = NC_("published level", "waiting"),
        [PUBLISHED_APPROVED] = NC_("published level", "public"),
        [PUBLISHED_HIDDEN] = NC_("published level", "hidden"),
        [PUBLISHED_WITHDRAWN] = NC_("published level", "withdrawn")};
    return translated(texts[state]);
}
