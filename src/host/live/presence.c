#include "host/live/presence.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#include "host/accounts/players.h"
#include "host/live/lobby.h"
#include "store/file.h"

static void sweep_visit(const struct path *folder, void *context)
{
    struct path notify_pipe = *folder;
    (void)context;
    if (path_extend(&notify_pipe, "/bell") && !notify_pipe_has_reader(&notify_pipe))
        live_remove(folder);
}

/* The folder is hidden until its bell is open, or another visit would sweep it away. */
static bool make_folder(struct presence *presence)
{
    struct path folder = live_path(presence->host, "visits/%s", presence->visit_id.text);
    struct path draft = live_path(presence->host, "visits/.%s", presence->visit_id.text);
    struct path watchers = draft;
    struct path notify_pipe = draft;
    bool opened = path_extend(&watchers, "/watchers") && path_extend(&notify_pipe, "/bell") &&
                  folder_make_above(&draft) && mkdir(draft.text, 0700) == 0 &&
                  mkdir(watchers.text, 0700) == 0 &&
                  notify_pipe_open(&presence->notify_pipe, &notify_pipe);
    if (opened && rename(draft.text, folder.text) == 0)
        return true;
    int reason = errno;
    if (opened)
        notify_pipe_close(&presence->notify_pipe);
    live_remove(&draft);
    errno = reason;
    return false;
}

bool presence_open(struct presence *presence, struct host *host)
{
    struct path visits = live_path(host, "visits");
    struct path everyone = lobby_everyone(host);
    *presence = (struct presence){host, visit_id_new()};
    folder_each(&visits, sweep_visit, NULL);
    if (!make_folder(presence))
        return false;
    if (subscribe(&everyone, host, presence->visit_id))
        return true;
    int reason = errno;
    presence_close(presence);
    errno = reason;
    return false;
}

void presence_close(struct presence *presence)
{
    struct path folder = live_path(presence->host, "visits/%s", presence->visit_id.text);
    struct path everyone = lobby_everyone(presence->host);
    presence_show(presence, (struct attempt_source){0});
    unsubscribe(&everyone, presence->visit_id);
    subscribers_free(&presence->watchers);
    notify_pipe_close(&presence->notify_pipe);
    live_remove(&folder);
    if (presence->status.name[0])
        lobby_announce(presence->host);
}

static void notify_watchers(const struct presence *presence, enum topic topic)
{
    struct path folder = visit_path(presence->host, presence->visit_id, "watchers");
    subscribers_notify(&presence->watchers, &folder, topic);
}

/* A running game goes out two ticks at a time, which halves what each watcher costs the host. */
static bool awaits_next_tick(const struct feed *feed, const struct attempt *attempt)
{
    const struct session *session = attempt->session;
    return session->level->game->real_time && session->state->status == STATUS_PLAYING &&
           !attempt->paused && feed->is_open && feed->number == attempt->number &&
           attempt->settled == feed->length + 1;
}

/* A game that nobody follows is not written anywhere. */
static void write_feed(struct presence *presence)
{
    struct attempt attempt = {0};
    if (presence->source.attempt && presence_audience(presence) > 0)
        attempt = presence->source.attempt(presence->source.context);
    if (!attempt.session) {
        presence->feed_has_news |= feed_end(&presence->feed);
        return;
    }
    if (awaits_next_tick(&presence->feed, &attempt))
        return;
    struct path path = visit_path(presence->host, presence->visit_id, "feed");
    presence->feed_has_news |= feed_write(&presence->feed, &path, &attempt);
}

void presence_show(struct presence *presence, struct attempt_source source)
{
    write_feed(presence);
    presence->source = source;
    write_feed(presence);
}

int presence_audience(const struct presence *presence)
{
    return presence->status.is_private ? 0 : presence->watchers.count;
}

static bool count_watchers(struct presence *presence)
{
    if (!notify_pipe_take(&presence->notify_pipe, TOPIC_WATCHERS) &&
        !subscribers_have_exit(&presence->watchers))
        return false;
    struct path folder = visit_path(presence->host, presence->visit_id, "watchers");
    subscribers_read(&presence->watchers, &folder);
    return true;
}

static bool follow_name(struct presence *presence)
{
    struct host *host = presence->host;
    char name[NAME_SIZE];
    if (!notify_pipe_take(&presence->notify_pipe, TOPIC_NAME) || !host->name[0] ||
        !player_name(host, host->id, name) || !name[0])
        return false;
    memcpy(host->name, name, sizeof name);
    return true;
}

bool presence_update(struct presence *presence, milliseconds now, struct poll_set *wait)
{
    if (presence->feed_has_news)
        notify_watchers(presence, TOPIC_FEED);
    presence->feed_has_news = false;
    notify_pipe_listen(&presence->notify_pipe, wait);
    bool changed = count_watchers(presence);
    changed |= follow_name(presence);
    subscribers_poll_exits(&presence->watchers, wait);
    write_feed(presence);
    /* They are woken in a turn of its own, so that the player's frame goes out first. */
    if (presence->feed_has_news && presence->watchers.count > 0)
        poll_set_wake_at(wait, now);
    return changed;
}

void presence_publish(struct presence *presence, bool is_private)
{
    const struct host *host = presence->host;
    struct visit_status status = {presence->visit_id, .is_private = is_private,
                                  .activity = presence->activity};
    memcpy(status.id, host->id, sizeof status.id);
    memcpy(status.name, host->name, sizeof status.name);
    if (!host->id[0])
        strcpy(status.name, GUEST_NAME);
    if (!status.name[0] || visit_status_equal(&status, &presence->status) ||
        !visit_status_write(&status, host))
        return;
    presence->status = status;
    notify_watchers(presence, TOPIC_STATUS);
    lobby_announce(host);
}

static void notify_player(const struct presence *presence, struct visit_id player)
{
    struct path notify_pipe = visit_path(presence->host, player, "bell");
    notify(&notify_pipe, TOPIC_WATCHERS);
}

bool presence_watch(const struct presence *presence, struct visit_id player)
{
    struct path watchers = visit_path(presence->host, player, "watchers");
    bool joined = subscribe(&watchers, presence->host, presence->visit_id);
    if (joined)
        notify_player(presence, player);
    return joined;
}

void presence_unwatch(const struct presence *presence, struct visit_id player)
{
    struct path watchers = visit_path(presence->host, player, "watchers");
    unsubscribe(&watchers, presence->visit_id);
    notify_player(presence, player);
}
