#include "host/race/race.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "base/hash.h"
#include "levels/find.h"
#include "levels/load.h"
#include "levels/pack_files.h"
#include "system/file.h"

/* These times are in milliseconds. */
enum { LOCK_TIMEOUT = 10, RETRY_INTERVAL = 200, TICK = 1000 / TICKS_PER_SECOND };

/* The longest that a heat lasts, and that it waits for a paused racer, in milliseconds. */
enum { MAX_HEAT_TIME = 300000, MAX_PAUSE_TIME = 5000 };

/*
 * How long a heat waits in each kind of game: for a racer who makes no move, for one who gets no
 * further, and for anybody after the first win.
 */
static const struct heat_timeouts {
    milliseconds without_a_move, without_progress, after_a_finish;
} real_time_timeouts = {10000, 30000, 30000}, board_timeouts = {30000, 60000, 60000};

static uint64_t hash_of(const char *name)
{
    return hash_bytes(HASH_START, name, strlen(name));
}

static struct path race_path(const struct race *race, const char *name)
{
    if (race->pack->game)
        return live_path(race->presence->host, "races/%s/%s", race->pack->game->id, name);
    return live_path(race->presence->host, "races/%016" PRIx64 "/%s", hash_of(race->pack->name),
                     name);
}

/* Returns the first valid level from `index` on, going round the pack; or NO_LEVEL. */
static struct level_id valid_level_from(const struct level_library *library,
                                        const struct pack *pack, int index)
{
    for (int i = 0; i < pack->count; i++) {
        struct level_id id = level_id_in_pack(pack, (index % pack->count + i) % pack->count);
        if (library_fingerprint(library, id))
            return id;
    }
    return NO_LEVEL;
}

/* Returns the present version of a pack, or NULL if it has gone or has no valid level. */
static const struct pack *find_again(const struct level_library *library, const struct pack *pack)
{
    if (pack->game)
        return pack;
    struct level_id id = pack->has_ids ? level_find_by_id(library, pack->name, 0) : NO_LEVEL;
    return id.pack && valid_level_from(library, id.pack, 0).pack ? id.pack : NULL;
}

/*
 * Finds the level of the state's heat. The pack is read again for each heat, and the level is
 * found by its name, since racers who came at different times may have different versions of it.
 */
static void find_level(struct race *race)
{
    const struct level_library *library = race->presence->host->library;
    int index = race->state.level;
    if (race->level_heat != race->state.heat && !race->pack->game) {
        library_refresh_host(library, NULL);
        const struct pack *pack = find_again(library, race->pack);
        race->pack = pack ? pack : race->pack;
    }
    race->level_heat = race->state.heat;
    for (int i = 0; i < race->pack->count; i++) {
        if (hash_of(race->pack->levels[i].name) == race->state.level_name)
            index = i;
    }
    struct level_id id = valid_level_from(library, race->pack, index);
    race->level = id.pack ? id : level_id_in_pack(race->pack, 0);
    race->game = id.pack ? id.game : race->game;
}

struct race race_new(struct presence *presence, const struct pack *pack, const struct game *game)
{
    const struct level_library *library = presence->host->library;
    struct race race = {presence, pack ? find_again(library, pack) : NULL, game};
    if (!race.pack)
        race.pack = library_pack_of_game(library, game ? game : library->games[0]);
    find_level(&race);
    return race;
}

static struct path feed_path(const struct race *race, struct visit_id visit_id)
{
    struct path path = race_path(race, "feeds");
    path_extend(&path, "/%ld/%s", race->state.heat, visit_id.text);
    return path;
}

static void notify_racers(const struct race *race)
{
    struct path folder = race_path(race, "racers");
    subscribers_notify(&race->subscribers, &folder, TOPIC_RACE);
}

static struct racer racer_of(const struct visit_status *status)
{
    struct racer racer = {status->visit_id, .is_private = status->is_private};
    memcpy(racer.name, status->name, sizeof racer.name);
    return racer;
}

static void read_present_racers(struct race *race)
{
    struct path folder = race_path(race, "racers");
    struct racer_list *present = &race->present;
    struct visit_status status;
    subscribers_read(&race->subscribers, &folder);
    free(present->racers);
    *present =
        (struct racer_list){calloc((size_t)race->subscribers.count + 1, sizeof *present->racers)};
    for (int i = 0; present->racers && i < race->subscribers.count; i++) {
        if (visit_status_read(&status, race->presence->host, race->subscribers.members[i].visit_id))
            present->racers[present->count++] = racer_of(&status);
    }
}

/*
 * Updates a stored racer from the list of those present, since the administrator may have renamed
 * them. Returns false if the racer has left.
 */
static bool refresh_racer(const struct race *race, struct racer *racer)
{
    const struct racer *present = racer_list_find(&race->present, racer->visit_id);
    if (present)
        *racer = *present;
    return present != NULL;
}

static void read_state(struct race *race)
{
    struct path path = race_path(race, "state");
    struct race_state *state = &race->state;
    read_present_racers(race);
    if (!live_read(&path, state, sizeof *state) || !race_state_is_valid(state)) {
        state->heat = race->own_heat;
        race_state_reset(state);
    }
    for (int i = 0; i < state->result_count; i++)
        refresh_racer(race, &state->results[i].racer);
    find_level(race);
}

static void close_replays(struct race *race)
{
    while (race->replay_count > 0)
        racer_replay_free(&race->replays[--race->replay_count]);
}

/* Starts or frees the replays when a heat has started or ended, and returns whether one has. */
static bool match_replays_to_state(struct race *race, milliseconds now)
{
    const struct race_state *state = &race->state;
    int count = now >= state->start ? state->racer_count : 0;
    if (count == race->replay_count && (count == 0 || race->replays_heat == state->heat))
        return false;
    close_replays(race);
    race->replays_heat = state->heat;
    race->waiting_since = NEVER;
    for (int i = 0; i < count; i++)
        race->replays[race->replay_count++] = (struct racer_replay){
            .racer = state->racers[i],
            .feed = feed_path(race, state->racers[i].visit_id),
            .fingerprint = library_fingerprint(race->presence->host->library, race->level),
            .active_time = state->start};
    return true;
}

static bool is_behind(const struct race *race)
{
    bool any = false;
    for (int i = 0; i < race->replay_count; i++)
        any |= racer_replay_is_behind(&race->replays[i]);
    return any;
}

static bool read_replays(struct race *race, milliseconds now)
{
    bool changed = match_replays_to_state(race, now);
    for (struct racer_replay *replay = race->replays; replay < race->replays + race->replay_count;
         replay++) {
        replay->has_left |= !refresh_racer(race, &replay->racer);
        changed |= racer_replay_read(replay, race->presence->host, now);
    }
    race->read_time = now;
    return changed;
}

/*
 * Joins the race's list, or tries again to. Returns whether this visitor is new, has changed name
 * or privacy, or has been unable to join.
 */
static bool join(struct race *race)
{
    struct racer self = racer_of(&race->presence->status);
    if (race->has_joined && visit_id_equal(self.visit_id, race->self.visit_id) &&
        strcmp(self.name, race->self.name) == 0 && self.is_private == race->self.is_private)
        return false;
    struct path folder = race_path(race, "racers");
    race->self = self;
    race->has_joined = subscribe(&folder, race->presence->host, race->presence->visit_id);
    race->failure = race->has_joined ? 0 : errno;
    return true;
}

/* In a real-time game the others read the feeds at each tick anyway, so they are not notified. */
static void notify_of_moves(struct race *race)
{
    if (race->notified_version != race->presence->feed_version && !race->game->real_time)
        notify_racers(race);
    race->notified_version = race->presence->feed_version;
}

bool race_update(struct race *race, milliseconds now, struct poll_set *wait)
{
    notify_of_moves(race);
    bool is_new = join(race);
    bool changed = notify_pipe_take(&race->presence->notify_pipe, TOPIC_RACE) || is_new ||
                   subscribers_have_exit(&race->subscribers);
    if (changed)
        read_state(race);
    if (is_new && race->has_joined)
        notify_racers(race);
    /* On a full disk, either the list or this visit's status may be unwritten. */
    if (!race->has_joined || !race->self.name[0])
        poll_set_wake_at(wait, now + RETRY_INTERVAL);
    if (changed || race->replay_count == 0 || is_behind(race) || now >= race->read_time + TICK / 2)
        changed |= read_replays(race, now);
    if (race->own_heat != race->replays_heat || !race_own_replay(race))
        presence_stop_racing(race->presence);
    if (is_behind(race))
        poll_set_wake_at(wait, now);
    if (race->replay_count == 0)
        poll_set_wake_at(wait, race->state.start);
    subscribers_poll_exits(&race->subscribers, wait);
    return changed;
}

/* Returns until when this visitor waits for a racer who is still playing, if nothing changes. */
static milliseconds wait_limit(const struct race *race, const struct racer_replay *replay,
                               const struct heat_timeouts *timeouts)
{
    milliseconds since = later(replay->progress_time, race->waiting_since);
    milliseconds limit = replay->active_time + timeouts->without_a_move;
    if (replay->reader.state == FEED_PAUSED)
        limit = earlier(limit, replay->pause_time + MAX_PAUSE_TIME);
    return since == NEVER ? limit : earlier(limit, since + timeouts->without_progress);
}

/*
 * Returns when the heat will end if nothing more happens: when nobody who is still in it is waited
 * for any longer, or when time is up. Returns NEVER between heats, and while feeds are being caught
 * up on.
 */
static milliseconds heat_end_time(const struct race *race)
{
    const struct heat_timeouts *timeouts =
        race->game->real_time ? &real_time_timeouts : &board_timeouts;
    if (race->replay_count == 0 || is_behind(race))
        return NEVER;
    milliseconds time_up = race->state.start + MAX_HEAT_TIME;
    milliseconds all_idle = 0;
    for (const struct racer_replay *replay = race->replays;
         replay < race->replays + race->replay_count; replay++) {
        milliseconds idle = wait_limit(race, replay, timeouts);
        if (racer_replay_is_running(replay) && idle > all_idle)
            all_idle = idle;
        if (replay->has_won && replay->win_time != NEVER)
            time_up = earlier(time_up, replay->win_time + timeouts->after_a_finish);
    }
    return earlier(time_up, all_idle);
}

static void move_to_next_level(const struct race *race, struct race_state *state)
{
    struct level_id next =
        valid_level_from(race->presence->host->library, race->pack, race->level.index + 1);
    state->level = next.index;
    state->level_name = next.pack ? hash_of(level_id_entry(next)->name) : 0;
    text_format(state->results_game, sizeof state->results_game, "%s", race->game->id);
}

/* Makes the changes that are due to `state`, and returns whether there were any. */
static bool advance(const struct race *race, struct race_state *state, milliseconds now)
{
    bool ends = now >= heat_end_time(race);
    if (ends) {
        struct placing placings[MAX_RACERS];
        racer_replays_rank(race->replays, race->replay_count, LAST_MOMENT, placings);
        race_state_end_heat(state, placings, !race->game->real_time, now);
        move_to_next_level(race, state);
    }
    bool rejoins = race_state_rejoin(state, race->presence->visit_id);
    return race_state_choose_racers(state, &race->present, now) || ends || rejoins;
}

/*
 * Locks the state file and reads everything again, since another visit may have made the change
 * already. Returns the lock, or -1.
 */
static int lock_and_reread(struct race *race, milliseconds now)
{
    struct path path = race_path(race, "state");
    int lock = folder_lock_within(&path, LOCK_TIMEOUT, NULL);
    if (lock >= 0) {
        read_state(race);
        read_replays(race, now);
    }
    return lock;
}

/* Stores the state and notifies the racers. The feeds of an old heat are removed. */
static bool write_state(struct race *race, const struct race_state *state)
{
    struct path path = race_path(race, "state");
    struct path feeds = race_path(race, "feeds");
    if (!live_write(&path, state, sizeof *state))
        return false;
    if (state->heat != race->state.heat)
        live_remove(&feeds);
    race->state = *state;
    find_level(race);
    notify_racers(race);
    return true;
}

static bool change_state(struct race *race, milliseconds now)
{
    int lock = lock_and_reread(race, now);
    struct race_state state = race->state;
    bool done = lock >= 0 && (!advance(race, &state, now) || write_state(race, &state));
    race->failure = done || errno == EWOULDBLOCK ? 0 : errno;
    folder_unlock(lock);
    read_replays(race, now);
    return done;
}

bool race_advance(struct race *race, milliseconds now, struct poll_set *wait)
{
    struct race_state trial = race->state;
    int old_failure = race->failure;
    race->waiting_since = earlier(race->waiting_since, now);
    bool is_due = race->has_joined && advance(race, &trial, now);
    /* Another visit may have made the change at which this one failed. */
    if (race->has_joined)
        race->failure = 0;
    if (is_due)
        poll_set_wake_at(wait, change_state(race, now) ? now : now + RETRY_INTERVAL);
    else
        poll_set_wake_at(wait, heat_end_time(race));
    if (race->replay_count > 0 && race->game->real_time)
        poll_set_wake_at(wait, race->read_time + TICK);
    return is_due || race->failure != old_failure;
}

void race_leave(struct race *race)
{
    struct path folder = race_path(race, "racers");
    presence_stop_racing(race->presence);
    unsubscribe(&folder, race->presence->visit_id);
    notify_racers(race);
    close_replays(race);
    subscribers_free(&race->subscribers);
    free(race->present.racers);
    *race = (struct race){race->presence, race->pack, race->game};
}

bool race_is_alone(const struct race *race)
{
    return race_state_count_ready(&race->state, &race->present) == 1 && race->state.start == NEVER;
}

/* Writes a ghost's whole play as a feed, so that it can be replayed like any other racer's. */
static bool write_ghost(const struct race *race, const struct racer *racer,
                        const struct replay *replay)
{
    struct path path = feed_path(race, racer->visit_id);
    struct session played = {replay->level, .play = replay->play};
    struct feed feed = {0};
    struct attempt attempt = {.session = &played,
                              .notes = &replay->notes,
                              .settled = replay->play.length,
                              .extra_race_ticks = replay->notes.paused_ticks};
    return feed_write(&feed, &path, &attempt, NEVER) && feed_end(&feed);
}

static bool schedule_with_ghosts(struct race *race, const struct race_ghosts *ghosts,
                                 milliseconds now)
{
    struct racer racers[1 + MAX_RACE_GHOSTS] = {race->self};
    struct race_state state = race->state;
    for (int i = 0; i < ghosts->count; i++) {
        struct racer *racer = &racers[1 + i];
        racer->is_ghost = true;
        text_format(racer->visit_id.text, sizeof racer->visit_id.text, "ghost-%d", i);
        memcpy(racer->name, ghosts->items[i].name, sizeof racer->name);
        if (!write_ghost(race, racer, &ghosts->items[i].replay))
            return false;
    }
    race_state_schedule_with_ghosts(&state, racers, 1 + ghosts->count, now);
    return write_state(race, &state);
}

bool race_schedule_with_ghosts(struct race *race, const struct race_ghosts *ghosts,
                               milliseconds now)
{
    int lock = lock_and_reread(race, now);
    bool done = lock >= 0 && (!race_is_alone(race) || schedule_with_ghosts(race, ghosts, now));
    folder_unlock(lock);
    return done;
}

const struct racer_replay *race_own_replay(const struct race *race)
{
    for (int i = 0; i < race->replay_count; i++) {
        if (visit_id_equal(race->replays[i].racer.visit_id, race->presence->visit_id))
            return &race->replays[i];
    }
    return NULL;
}

bool race_take_start(struct race *race)
{
    const struct racer_replay *replay = race_own_replay(race);
    if (!replay || !racer_replay_is_running(replay) || race->own_heat == race->replays_heat)
        return false;
    race->own_heat = race->replays_heat;
    race->waiting_since = NEVER;
    presence_start_racing(race->presence, &replay->feed, race->state.start);
    return true;
}

bool race_plays_on(const struct race *race)
{
    return race_state_plays_on(&race->state, race->presence->visit_id);
}
