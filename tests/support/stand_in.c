#include "support/stand_in.h"

#include <stdlib.h>

#include "support/club.h"
#include "support/levels.h"

enum { MOST_STAND_INS = 12, EXCHANGES = 3 };

static struct stand_in stand_ins[MOST_STAND_INS];
static int arrivals;

static void forget(struct stand_in *other)
{
    session_free(&other->session);
    replay_free(&other->demo);
    *other = (struct stand_in){{0}};
}

void stand_in_leave(struct stand_in *other)
{
    if (other->race.game)
        race_leave(&other->race);
    presence_close(&other->presence);
    forget(other);
}

void stand_in_die(struct stand_in *other)
{
    notify_pipe_close(&other->presence.notify_pipe);
    subscribers_free(&other->presence.watchers);
    subscribers_free(&other->race.subscribers);
    free(other->race.present.racers);
    for (int i = 0; i < other->race.replay_count; i++)
        racer_replay_free(&other->race.replays[i]);
    forget(other);
}

static void all_leave(void)
{
    for (int i = 0; i < arrivals; i++) {
        if (stand_ins[i].presence.host)
            stand_in_leave(&stand_ins[i]);
    }
}

static struct attempt attempt_of(const void *context)
{
    const struct stand_in *other = context;
    struct attempt attempt = other->attempt;
    attempt.settled = other->session.play.length;
    return attempt;
}

static void begin_attempt(struct stand_in *other, const char *id)
{
    struct error error;
    session_free(&other->session);
    replay_free(&other->demo);
    ck_assert(level_load(&library, find_level(id), LOAD_WITH_PLAY, &other->demo, &error, NULL) &&
              session_start(&other->session, other->demo.level));
    other->cursor = (struct play_cursor){0};
    other->attempt = (struct attempt){.session = &other->session,
                                      .notes = &other->demo.notes,
                                      .settled = 0,
                                      .number = other->attempt.number + 1};
    other->presence.activity = activity_of(PLAYING, other->demo.level->game, other->demo.level);
    presence_set_source(&other->presence, (struct attempt_source){attempt_of, other});
}

static void update_race(struct stand_in *other)
{
    struct race *race = &other->race;
    race_update(race, fixture.now, &(struct poll_set){NEVER});
    if (!presence_is_racing(&other->presence) && !race_plays_on(race))
        race_advance(race, fixture.now, &(struct poll_set){NEVER});
    if (race_take_start(race))
        begin_attempt(other, level_id_entry(race->level)->name);
}

static void update(struct stand_in *other)
{
    if (other->is_stopped)
        return;
    presence_update(&other->presence, fixture.now, &(struct poll_set){NEVER});
    presence_publish(&other->presence, other->is_private);
    if (other->race.game)
        update_race(other);
}

struct stand_in *stand_in_arrive(int number)
{
    ck_assert(arrivals < MOST_STAND_INS && (arrivals > 0 || atexit(all_leave) == 0));
    struct stand_in *other = &stand_ins[arrivals++];
    other->host = club_player(number);
    ck_assert(presence_open(&other->presence, &other->host));
    update(other);
    return other;
}

void stand_in_play(struct stand_in *other, const char *id)
{
    begin_attempt(other, id);
    update(other);
}

void stand_in_join_race(struct stand_in *other, const struct game *game)
{
    other->race = race_new(&other->presence, NULL, game);
    other->presence.activity = activity_of(WAITING_TO_RACE, game, NULL);
    update(other);
}

void stand_in_advance(struct stand_in *other, long count)
{
    for (input_bits input = 0; count > 0 && play_next(&other->demo.play, &other->cursor, &input);
         count--)
        apply(&other->session, input, 1);
    other->presence.key_time = fixture.now;
    update(other);
}

void stand_in_apply(struct stand_in *other, input_bits input, int count)
{
    apply(&other->session, input, count);
    other->presence.key_time = fixture.now;
    update(other);
}

void stand_ins_meet(milliseconds pause)
{
    fixture.now += pause;
    fixture.ticks += pause * TICKS_PER_SECOND / 1000;
    for (int exchange = 0; exchange < EXCHANGES; exchange++) {
        for (int i = 0; i < arrivals; i++) {
            if (stand_ins[i].presence.host)
                update(&stand_ins[i]);
        }
        if (fixture.app.library)
            fixture_settle();
    }
}

void visit_as(int number, const char *level)
{
    char name[16];
    text_format(name, sizeof name, "Player %d\r", number);
    fixture_visit(visitor(number), level);
    fixture_type(fixture_says(_("Welcome")) ? name : "");
}
