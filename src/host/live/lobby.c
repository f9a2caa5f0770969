#include "host/live/lobby.h"

#include <stdlib.h>
#include <string.h>

#include "host/accounts/names.h"
#include "plan/encoding.h"
#include "system/file.h"

/*
 * The least time between readings, in milliseconds. On a busy host the lobby changes all the time,
 * and each reading opens the status file of every visit.
 */
enum { MIN_READ_INTERVAL = 500 };

struct path lobby_all_visits_path(const struct host *host)
{
    return live_path(host, "everyone");
}

static struct path path_of_listeners(const struct host *host)
{
    return live_path(host, "listeners");
}

void lobby_notify_change(const struct host *host)
{
    struct path listeners = path_of_listeners(host);
    notify_folder(&listeners, TOPIC_LOBBY);
}

static void read_message(struct lobby *lobby)
{
    struct path path = host_path(lobby->host, "motd");
    struct buffer bytes = {0};
    struct buffer text = {0};
    if (file_read(path.text, &bytes))
        encoding_normalise_lossy(buffer_text(&bytes), bytes.length, &text);
    lobby->message[0] = '\0';
    for (struct span rest = span_of(buffer_text(&text)); !span_is_empty(rest);) {
        struct span line = span_trim(span_take_line(&rest));
        if (!span_is_empty(line))
            text_append(lobby->message, sizeof lobby->message, "%s%.*s",
                        lobby->message[0] ? "\n" : "", (int)span_length(line), line.start);
    }
    for (char *tab = lobby->message; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    buffer_free(&bytes);
    buffer_free(&text);
}

static int by_activity(const void *first, const void *second)
{
    static const int ranks[ACTIVITY_COUNT] = {
        [WAITING_TO_RACE] = 0, [RACING] = 1,  [PLAYING] = 1,
        [WATCHING] = 2,        [EDITING] = 2, [IN_THE_MENUS] = 2};
    const struct visit_status *a = first;
    const struct visit_status *b = second;
    int gap = ranks[a->activity.kind] - ranks[b->activity.kind];
    return gap ? gap : strcmp(a->visit_id.text, b->visit_id.text);
}

bool lobby_read(struct lobby *lobby)
{
    struct path everyone = lobby_all_visits_path(lobby->host);
    read_message(lobby);
    recent_records_read(&lobby->recent_records, lobby->host);
    subscribers_read(&lobby->all_visits, &everyone);
    free(lobby->statuses);
    lobby->count = 0;
    lobby->statuses = calloc((size_t)lobby->all_visits.count + 1, sizeof *lobby->statuses);
    if (!lobby->statuses)
        return false;
    for (int i = 0; i < lobby->all_visits.count; i++) {
        struct visit_id visit_id = lobby->all_visits.members[i].visit_id;
        lobby->count += !visit_id_equal(visit_id, lobby->own) &&
                        visit_status_read(&lobby->statuses[lobby->count], lobby->host, visit_id);
    }
    qsort(lobby->statuses, (size_t)lobby->count, sizeof *lobby->statuses, by_activity);
    return true;
}

/* A failure is ignored: the lobby is still shown, but misses the notifications of changes. */
static void subscribe_to_changes(struct lobby *lobby, milliseconds now)
{
    struct path listeners = path_of_listeners(lobby->host);
    (void)subscribe(&listeners, lobby->host, lobby->own);
    lobby->is_subscribed = lobby->is_stale = true;
    lobby->read_time = now - MIN_READ_INTERVAL;
}

bool lobby_update(struct lobby *lobby, struct notify_pipe *notify_pipe, milliseconds now,
                  struct poll_set *wait)
{
    if (!lobby->is_subscribed)
        subscribe_to_changes(lobby, now);
    lobby->is_stale |=
        notify_pipe_take(notify_pipe, TOPIC_LOBBY) || subscribers_have_exit(&lobby->all_visits);
    bool is_due = lobby->is_stale && now >= lobby->read_time + MIN_READ_INTERVAL;
    if (is_due) {
        lobby->is_stale = !lobby_read(lobby);
        lobby->read_time = now;
    }
    if (lobby->is_stale)
        poll_set_wake_at(wait, lobby->read_time + MIN_READ_INTERVAL);
    else
        subscribers_poll_exits(&lobby->all_visits, wait);
    return is_due;
}

void lobby_free(struct lobby *lobby)
{
    if (lobby->is_subscribed) {
        struct path listeners = path_of_listeners(lobby->host);
        unsubscribe(&listeners, lobby->own);
    }
    subscribers_free(&lobby->all_visits);
    free(lobby->statuses);
    *lobby = (struct lobby){lobby->host, lobby->own};
}

const struct visit_status *lobby_find(const struct lobby *lobby, const char *name)
{
    const struct visit_status *found = NULL;
    for (int i = 0; i < lobby->count; i++) {
        const struct visit_status *status = &lobby->statuses[i];
        if (strcmp(status->name, name) == 0)
            return status;
        if (!found && names_look_alike(status->name, name))
            found = status;
    }
    return found;
}
