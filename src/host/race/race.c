#include "host/race/race.h"

#include <errno.h>
#include <stdlib.h>

#include "store/file.h"

/* In milliseconds. */
enum { LOCK_PATIENCE = 10, RETRY_INTERVAL = 200, TICK = 1000 / TICKS_PER_SECOND };

/* How long those who wait for a heat to end are kept waiting, in milliseconds. */
enum { LONGEST_HEAT = 300000, LONGEST_PAUSE = 5000 };
static const struct patience {
    milliseconds without_a_move, after_a_finish;
} in_real_time = {10000, 30000}, on_a_board = {30000, 60000};

static struct path race_path(const struct race *race, const char *name)
{
    return live_path(race->presence->host, "races/%s/%s", race->game->id, name);
}

static struct path lane_path(const struct race *race, struct visit_id visit_id)
{
    struct path path = race_path(race, "lanes");
    path_extend(&path, "/%ld/%s", race->state.heat, visit_id.text);
    return path;
}

static void notify_racers(const struct race *race)
{
    struct path folder = race_path(race, "company");
    subscribers_notify(&race->subscribers, &folder, TOPIC_RACE);
}

static struct racer racer_of(const struct visit_status *status)
{
    struct racer racer = {status->visit_id, .is_private = status->is_private};
    memcpy(racer.name, status->name, sizeof racer.name);
    return racer;
}

static void read_company(struct race *race)
{
    struct path folder = race_path(race, "company");
    struct company *company = &race->company;
    struct visit_status status;
    subscribers_read(&race->subscribers, &folder);
    free(company->racers);
    *company =
        (struct company){calloc((size_t)race->subscribers.count + 1, sizeof *company->racers)};
    for (int i = 0; company->racers && i < race->subscribers.count; i++) {
        if (visit_status_read(&status, race->presence->host, race->subscribers.members[i].visit_id))
            company->racers[company->count++] = racer_of(&status);
    }
}

/* The keeper may have changed a name since it was written on the sheet. False if they have left. */
static bool bring_up_to_date(const struct race *race, struct racer *racer)
{
    const struct racer *present = company_find(&race->company, racer->visit_id);
    if (present)
        *racer = *present;
    return present != NULL;
}

static void read_state(struct race *race)
{
    struct path path = race_path(race, "sheet");
    struct race_state *state = &race->state;
    read_company(race);
    if (!live_read(&path, state, sizeof *state) || !race_state_is_valid(state)) {
        state->heat = race->own_heat;
        race_state_reset(state);
    }
    for (int i = 0; i < state->result_count; i++)
        bring_up_to_date(race, &state->results[i].racer);
}

struct level_ref race_level(const struct race *race)
{
    const struct pack *pack = catalogue_pack(race->presence->host->catalogue, race->game);
    return pack_level(pack, race->state.level % pack->count);
}

static void close_lanes(struct race *race)
{
    while (race->lane_count > 0)
        lane_free(&race->lanes[--race->lane_count]);
}

/* Returns whether a heat has started or ended. */
static bool match_lanes_to_state(struct race *race, milliseconds now)
{
    const struct race_state *state = &race->state;
    int count = now >= state->start ? state->racer_count : 0;
    if (count == race->lane_count && (count == 0 || race->lanes_heat == state->heat))
        return false;
    close_lanes(race);
    race->lanes_heat = state->heat;
    for (int i = 0; i < count; i++)
        race->lanes[race->lane_count++] = (struct lane){
            .racer = state->racers[i],
            .feed = lane_path(race, state->racers[i].visit_id),
            .fingerprint = catalogue_fingerprint(race->presence->host->catalogue, race_level(race)),
            .active_time = now};
    return true;
}

static bool is_behind(const struct race *race)
{
    bool any = false;
    for (int i = 0; i < race->lane_count; i++)
        any |= lane_is_behind(&race->lanes[i]);
    return any;
}

static bool read_lanes(struct race *race, milliseconds now)
{
    bool changed = match_lanes_to_state(race, now);
    for (struct lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++) {
        lane->has_left |= !bring_up_to_date(race, &lane->racer);
        changed |= lane_read(lane, race->presence->host, now);
    }
    race->read_time = now;
    return changed;
}

/* Returns whether there is anything new to tell the others of this visitor. */
static bool join(struct race *race)
{
    struct racer self = racer_of(&race->presence->status);
    if (visit_id_equal(self.visit_id, race->self.visit_id) &&
        strcmp(self.name, race->self.name) == 0 && self.is_private == race->self.is_private)
        return false;
    struct path folder = race_path(race, "company");
    race->self = self;
    race->has_joined = subscribe(&folder, race->presence->host, race->presence->visit_id);
    race->failure = race->has_joined ? 0 : errno;
    return true;
}

/* In real time the lanes are simply read at each tick, which spares eight rings and wake-ups. */
bool race_update(struct race *race, milliseconds now, struct poll_set *wait)
{
    bool is_new = join(race);
    bool changed = notify_pipe_take(&race->presence->notify_pipe, TOPIC_RACE) || is_new ||
                   subscribers_have_exit(&race->subscribers);
    if (changed)
        read_state(race);
    if (is_new)
        notify_racers(race);
    if (changed || race->lane_count == 0 || is_behind(race) || now >= race->read_time + TICK / 2)
        changed |= read_lanes(race, now);
    if (is_behind(race))
        poll_set_wake_at(wait, now);
    if (race->lane_count == 0)
        poll_set_wake_at(wait, race->state.start);
    subscribers_poll_exits(&race->subscribers, wait);
    return changed;
}

/* A heat ends when nobody who is still in it has moved for a while, or when time is up. */
static milliseconds closing_time(const struct race *race)
{
    const struct patience *patience = race->game->real_time ? &in_real_time : &on_a_board;
    if (race->lane_count == 0 || is_behind(race))
        return NEVER;
    milliseconds time_up = race->state.start + LONGEST_HEAT;
    milliseconds all_still = 0;
    for (const struct lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++) {
        bool is_paused = lane->follower.state == FEED_PAUSED;
        milliseconds still =
            lane->active_time + (is_paused ? LONGEST_PAUSE : patience->without_a_move);
        if (lane_is_running(lane) && still > all_still)
            all_still = still;
        if (lane->has_won && lane->finish_time != NEVER)
            time_up = earlier(time_up, lane->finish_time + patience->after_a_finish);
    }
    return earlier(time_up, all_still);
}

/* Makes the changes that are due to a sheet, and returns whether there were any. */
static bool advance(const struct race *race, struct race_state *state, milliseconds now)
{
    bool closes = now >= closing_time(race);
    if (closes) {
        struct placing placings[MOST_RACERS];
        lanes_rank(race->lanes, race->lane_count, LAST_MOMENT, placings);
        race_state_end_heat(state, placings, race_level(race).pack->count, now);
    }
    return race_state_choose_racers(state, &race->company, now) || closes;
}

/* Returns the lock, or -1. Another visitor may have been first, so all is read again under it. */
static int begin_change(struct race *race, milliseconds now)
{
    struct path path = race_path(race, "sheet");
    int lock = folder_lock_within(&path, LOCK_PATIENCE, NULL);
    if (lock >= 0) {
        read_state(race);
        read_lanes(race, now);
    }
    return lock;
}

static bool write_state(struct race *race, const struct race_state *state)
{
    struct path path = race_path(race, "sheet");
    struct path lanes = race_path(race, "lanes");
    struct path next_lanes = lanes;
    if (!live_write(&path, state, sizeof *state))
        return false;
    if (state->heat != race->state.heat)
        live_remove(&lanes);
    race->state = *state;
    notify_racers(race);
    return path_extend(&next_lanes, "/%ld/", state->heat) && folder_make_above(&next_lanes);
}

static bool change_state(struct race *race, milliseconds now)
{
    int lock = begin_change(race, now);
    struct race_state state = race->state;
    bool done = lock >= 0 && (!advance(race, &state, now) || write_state(race, &state));
    race->failure = done || errno == EWOULDBLOCK ? 0 : errno;
    folder_unlock(lock);
    read_lanes(race, now);
    return done;
}

bool race_advance(struct race *race, milliseconds now, struct poll_set *wait)
{
    struct race_state trial = race->state;
    bool is_due = race->has_joined && advance(race, &trial, now);
    if (is_due)
        poll_set_wake_at(wait, change_state(race, now) ? now : now + RETRY_INTERVAL);
    else
        poll_set_wake_at(wait, closing_time(race));
    if (race->lane_count > 0 && race->game->real_time)
        poll_set_wake_at(wait, race->read_time + TICK);
    return is_due;
}

void race_leave(struct race *race)
{
    struct path folder = race_path(race, "company");
    race_report(race, &(struct attempt){0}, 0);
    unsubscribe(&folder, race->presence->visit_id);
    notify_racers(race);
    close_lanes(race);
    subscribers_free(&race->subscribers);
    free(race->company.racers);
    *race = (struct race){race->presence, race->game};
}

bool race_is_alone(const struct race *race)
{
    return race->company.count == 1 && race->state.start == NEVER;
}

/* A ghost's feed is like any other, but whole from the start. */
static bool write_ghost(const struct race *race, const struct racer *racer,
                        const struct replay *replay)
{
    struct path path = lane_path(race, racer->visit_id);
    struct session played = {replay->level, .play = replay->play};
    struct feed feed = {0};
    return folder_make_above(&path) &&
           feed_write(&feed, &path,
                      &(struct attempt){&played, &replay->notes, replay->play.length}) &&
           feed_end(&feed);
}

static bool call_with_ghosts(struct race *race, const struct race_ghosts *ghosts, milliseconds now)
{
    struct racer racers[1 + MOST_RACE_GHOSTS] = {race->self};
    struct race_state state = race->state;
    for (int i = 0; i < ghosts->count; i++) {
        struct racer *racer = &racers[1 + i];
        racer->is_ghost = true;
        text_format(racer->visit_id.text, sizeof racer->visit_id.text, "ghost-%d", i);
        memcpy(racer->name, ghosts->items[i].name, sizeof racer->name);
        if (!write_ghost(race, racer, &ghosts->items[i].replay))
            return false;
    }
    race_state_call_alone(&state, racers, 1 + ghosts->count, now);
    return write_state(race, &state);
}

bool race_call_alone(struct race *race, const struct race_ghosts *ghosts, milliseconds now)
{
    int lock = begin_change(race, now);
    bool done = lock >= 0 && (!race_is_alone(race) || call_with_ghosts(race, ghosts, now));
    folder_unlock(lock);
    return done;
}

const struct lane *race_own_lane(const struct race *race)
{
    for (int i = 0; i < race->lane_count; i++) {
        if (visit_id_equal(race->lanes[i].racer.visit_id, race->presence->visit_id))
            return &race->lanes[i];
    }
    return NULL;
}

bool race_take_start(struct race *race)
{
    const struct lane *lane = race_own_lane(race);
    if (!lane || !lane_is_running(lane) || race->own_heat == race->lanes_heat)
        return false;
    race->own_heat = race->lanes_heat;
    race->is_reporting = true;
    return true;
}

bool race_is_running_here(const struct race *race)
{
    return race->own_heat == race->lanes_heat && race_own_lane(race);
}

static bool is_won(const struct attempt *attempt)
{
    return attempt->session && attempt->session->state->status == STATUS_WON &&
           attempt->settled == attempt->session->play.length;
}

void race_report(struct race *race, const struct attempt *attempt, milliseconds now)
{
    const struct lane *lane = race_is_running_here(race) ? race_own_lane(race) : NULL;
    if (!race->is_reporting)
        return;
    if (lane && is_won(attempt)) {
        /* Without it, this racer only comes last among equals. */
        struct path finish = lane_finish_path(lane);
        (void)live_write(&finish, &now, sizeof now);
    }
    bool has_news = lane && attempt->session && feed_write(&race->feed, &lane->feed, attempt);
    race->is_reporting = lane && attempt->session && !is_won(attempt);
    if (!race->is_reporting)
        has_news |= feed_end(&race->feed);
    if (has_news && !race->game->real_time)
        notify_racers(race);
}
