#include "host/live/presence.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/accounts/players.h"
#include "host/live/lobby.h"
#include "system/file.h"

static void remove_if_ended(const struct path *folder, void *context)
{
    struct path pipe_path = *folder;
    (void)context;
    if (path_extend(&pipe_path, "/" NOTIFY_PIPE_NAME) && !notify_pipe_has_reader(&pipe_path))
        live_remove(folder);
}

/*
 * The folder has a hidden name until its pipe is open, or another visit would remove it as ended.
 */
static bool make_folder(struct presence *presence)
{
    struct path folder = live_path(presence->host, "visits/%s", presence->visit_id.text);
    struct path hidden = live_path(presence->host, "visits/.%s", presence->visit_id.text);
    struct path watchers = hidden;
    struct path pipe_path = hidden;
    bool opened = path_extend(&watchers, "/watchers") &&
                  path_extend(&pipe_path, "/" NOTIFY_PIPE_NAME) && folder_make_parents(&hidden) &&
                  mkdir(hidden.text, 0700) == 0 && mkdir(watchers.text, 0700) == 0 &&
                  notify_pipe_open(&presence->notify_pipe, &pipe_path);
    if (opened && rename(hidden.text, folder.text) == 0)
        return true;
    int reason = errno;
    if (opened)
        notify_pipe_close(&presence->notify_pipe);
    live_remove(&hidden);
    errno = reason;
    return false;
}

bool presence_open(struct presence *presence, struct host *host)
{
    struct path visits = live_path(host, "visits");
    struct path everyone = lobby_all_visits_path(host);
    *presence = (struct presence){host, visit_id_new()};
    folder_each(&visits, remove_if_ended, NULL);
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
    struct path everyone = lobby_all_visits_path(presence->host);
    presence_set_source(presence, (struct attempt_source){0});
    unsubscribe(&everyone, presence->visit_id);
    subscribers_free(&presence->watchers);
    notify_pipe_close(&presence->notify_pipe);
    live_remove(&folder);
    if (presence->status.name[0])
        lobby_notify_change(presence->host);
}

static void notify_watchers(const struct presence *presence, enum topic topic)
{
    struct path folder = visit_path(presence->host, presence->visit_id, "watchers");
    subscribers_notify(&presence->watchers, &folder, topic);
}

/*
 * Returns whether to hold one tick back. Watchers get a running game two ticks at a time, which
 * halves what each of them costs the host. Rivals in a race get every tick at once.
 */
static bool awaits_next_tick(const struct presence *presence, const struct attempt *attempt)
{
    const struct session *session = attempt->session;
    return session->level->game->real_time && session->state->status == STATUS_PLAYING &&
           !attempt->paused && !presence_is_racing(presence) &&
           feed_holds(&presence->feed, attempt) && attempt->settled == presence->feed.length + 1;
}

static bool is_won(const struct attempt *attempt)
{
    return attempt->session->state->status == STATUS_WON &&
           attempt->settled == attempt->session->play.length;
}

/*
 * Links a race's feed to the name that watchers open. If this fails, the watchers miss one attempt,
 * and the race is not affected.
 */
static void link_for_watchers(const struct path *race_feed, const struct path *own_feed)
{
    if (unlink(own_feed->text) == 0 || errno == ENOENT) {
        int ignored = link(race_feed->text, own_feed->text);
        (void)ignored;
    }
}

static void write_attempt(struct presence *presence, const struct attempt *attempt)
{
    struct path own_feed = visit_path(presence->host, presence->visit_id, "feed");
    struct feed *feed = &presence->feed;
    bool is_racing = presence_is_racing(presence);
    bool is_new = !feed_holds(feed, attempt);
    presence->feed_version += feed_write(feed, is_racing ? &presence->race_feed : &own_feed,
                                         attempt, is_won(attempt) ? presence->now : NEVER);
    if (is_racing && is_new && feed->is_open && !presence->status.is_private)
        link_for_watchers(&presence->race_feed, &own_feed);
    /* No later attempt may replace the file that holds the win. */
    if (is_won(attempt) && feed->is_open)
        presence->race_feed = (struct path){0};
}

/* Adds to `attempt` what the other racers need besides its inputs. */
static void add_race_times(struct presence *presence, struct attempt *attempt)
{
    if (attempt->session->level->game->real_time)
        stopped_time_update(&presence->stopped_time, attempt, presence->lag, presence->now);
    attempt->extra_race_ticks += stopped_time_ticks(&presence->stopped_time);
    attempt->key_time = presence->key_time;
}

void presence_write_feed(struct presence *presence, milliseconds now)
{
    struct attempt attempt = {0};
    presence->now = now;
    if (presence->source.attempt &&
        (presence_is_racing(presence) || presence_watcher_count(presence) > 0))
        attempt = presence->source.attempt(presence->source.context);
    if (attempt.session && presence_is_racing(presence))
        add_race_times(presence, &attempt);
    if (!attempt.session)
        presence->feed_version += feed_end(&presence->feed);
    else if (!awaits_next_tick(presence, &attempt))
        write_attempt(presence, &attempt);
}

void presence_set_source(struct presence *presence, struct attempt_source source)
{
    presence_write_feed(presence, presence->now);
    presence->source = source;
    presence_write_feed(presence, presence->now);
}

void presence_start_racing(struct presence *presence, const struct path *path, milliseconds start)
{
    presence->feed_version += feed_end(&presence->feed);
    presence->race_feed = *path;
    presence->stopped_time = stopped_time_from(start);
}

void presence_stop_racing(struct presence *presence)
{
    if (presence_is_racing(presence))
        presence->feed_version += feed_end(&presence->feed);
    presence->race_feed = (struct path){0};
}

bool presence_is_racing(const struct presence *presence)
{
    return presence->race_feed.text[0] != '\0';
}

int presence_watcher_count(const struct presence *presence)
{
    return presence->status.is_private ? 0 : presence->watchers.count;
}

/* Reads the list of watchers again if it may have changed, and returns whether it did so. */
static bool reload_watchers(struct presence *presence)
{
    if (!notify_pipe_take(&presence->notify_pipe, TOPIC_WATCHERS) &&
        !subscribers_have_exit(&presence->watchers))
        return false;
    struct path folder = visit_path(presence->host, presence->visit_id, "watchers");
    subscribers_read(&presence->watchers, &folder);
    return true;
}

/* Reads the player's name again after a renaming, and returns whether it did so. */
static bool reload_name(struct presence *presence)
{
    struct host *host = presence->host;
    char name[NAME_SIZE];
    if (!notify_pipe_take(&presence->notify_pipe, TOPIC_NAME) || !host->name[0] ||
        !player_has_name(host, host->id, name))
        return false;
    memcpy(host->name, name, sizeof name);
    return true;
}

static bool watchers_need_notifying(const struct presence *presence)
{
    return presence->feed_version != presence->notified_version &&
           presence_watcher_count(presence) > 0;
}

bool presence_update(struct presence *presence, milliseconds now, struct poll_set *wait)
{
    if (watchers_need_notifying(presence))
        notify_watchers(presence, TOPIC_FEED);
    presence->notified_version = presence->feed_version;
    notify_pipe_read(&presence->notify_pipe, wait);
    bool changed = reload_watchers(presence);
    changed |= reload_name(presence);
    subscribers_poll_exits(&presence->watchers, wait);
    presence_write_feed(presence, now);
    /* The next turn of the loop notifies the watchers, after the player's frame has gone out. */
    if (watchers_need_notifying(presence))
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
    lobby_notify_change(host);
}

static void notify_player(const struct presence *presence, struct visit_id player)
{
    struct path pipe_path = notify_pipe_path(presence->host, player);
    notify(&pipe_path, TOPIC_WATCHERS);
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
