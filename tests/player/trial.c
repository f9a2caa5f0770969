#include "player/trial.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "input/bindings.h"
#include "match/match.h"
#include "player/player.h"
#include "term/decoder.h"
#include "term/link.h"

/* A try that takes three times as long as the demo, and half a minute more, is given up. */
enum { PATIENCE = 3, SPARE_TICKS = 30 * TICKS_PER_SECOND };

enum {
    START = 10000,
    WIRE_PACKETS = 256,
    PACKET_BYTES = 128,
    FRAME_BYTES = 200,
    MOST_AMENDED_TICKS = 16
};

struct packet {
    milliseconds arrival;
    int frame;
    bool asks; /* the terminal must answer it with a status report */
    char bytes[PACKET_BYTES];
};

/* One way of the link. Packets keep their order. */
struct wire {
    struct packet packets[WIRE_PACKETS];
    int sent, received;
    milliseconds last_arrival;
};

struct trial {
    const struct conditions *conditions;
    struct keyboard *keyboard;
    struct match match;
    struct decoder decoder;
    struct link link;
    struct lag lag;
    struct player player;
    struct wire down, up;
    struct rng rng;
    int frame;
    struct session past; /* follows the match's log, as far as that can no longer be amended */
    struct sight sights[SIGHT_TICKS];
    unsigned char *states;
};

static void wire_send(struct trial *trial, struct wire *wire, struct packet packet,
                      milliseconds now)
{
    const struct conditions *conditions = trial->conditions;
    milliseconds arrival = now + (conditions->round_trip - conditions->jitter / 2) / 2 +
                           rng_between(&trial->rng, 0, conditions->jitter / 2);
    packet.arrival = wire->last_arrival =
        arrival > wire->last_arrival ? arrival : wire->last_arrival;
    wire->packets[wire->sent++ % WIRE_PACKETS] = packet;
}

static const struct packet *wire_receive(struct wire *wire, milliseconds now)
{
    const struct packet *packet = &wire->packets[wire->received % WIRE_PACKETS];
    if (wire->received == wire->sent || packet->arrival > now)
        return NULL;
    wire->received++;
    return packet;
}

static input_bits logged_at(const struct play *play, long tick)
{
    size_t run = play->run_count;
    for (long start = play->length; run > 0 && start > tick;)
        start -= play->runs[--run].count;
    return tick >= 0 && tick < play->length ? play->runs[run].input : 0;
}

static bool take_sight(struct trial *trial)
{
    const struct play *log = &trial->match.session.play;
    const struct level *level = trial->match.level;
    struct sight *sight = &trial->sights[trial->frame % SIGHT_TICKS];
    struct outcome outcome;
    int echo_ticks = (trial->conditions->round_trip * TICKS_PER_SECOND + 999) / 1000;
    sight->tick = clamp_int(trial->frame - echo_ticks, 0, (int)log->length);
    while (trial->past.play.length < sight->tick - MOST_AMENDED_TICKS) {
        if (!session_apply(&trial->past, logged_at(log, trial->past.play.length), &outcome))
            return false;
    }
    memcpy(sight->state, trial->past.state, level->state_size);
    for (long tick = trial->past.play.length; tick < sight->tick; tick++)
        level->game->step(level, sight->state, logged_at(log, tick));
    sight->always = sight->never = ~(input_bits)0;
    for (int tick = sight->tick - WATCHED_TICKS; tick < sight->tick; tick++) {
        sight->always &= logged_at(log, tick);
        sight->never &= ~logged_at(log, tick);
    }
    return true;
}

static void run_terminal(struct trial *trial, milliseconds now)
{
    struct buffer bytes = {0};
    struct packet typed = {0};
    for (const struct packet *packet; (packet = wire_receive(&trial->down, now));) {
        int seen = max_int(packet->frame - trial->player.reaction_ticks, 0);
        buffer_add_text(&bytes, packet->asks ? "\033[0n" : "");
        player_see(&trial->player, packet->frame, &trial->sights[seen % SIGHT_TICKS], now);
    }
    hands_move(&trial->player.hands, now, &bytes);
    text_format(typed.bytes, sizeof typed.bytes, "%s", buffer_text(&bytes));
    if (bytes.length > 0)
        wire_send(trial, &trial->up, typed, now);
    buffer_free(&bytes);
}

static void measure_lag(struct trial *trial, milliseconds now)
{
    lag_measure(&trial->lag, trial->conditions->lag_off ? 0 : link_picture_age(&trial->link, now),
                now);
    trial->match.unseen_ticks = lag_unseen_ticks(&trial->lag);
}

static void take_event(struct trial *trial, const struct event *event)
{
    if (event->kind == EVENT_STATUS_REPLY) {
        link_answer(&trial->link, event->time);
        return;
    }
    measure_lag(trial, event->time);
    struct stroke stroke = keyboard_stroke(trial->keyboard, event);
    const struct action *action =
        binding_action(&default_bindings, trial->match.level->game, stroke.key);
    if (stroke.kind != STROKE_NONE && action)
        match_apply_stroke(&trial->match, action, &stroke);
}

static void read_keys(struct trial *trial, milliseconds now)
{
    struct event events[DECODER_MAX_EVENTS];
    for (const struct packet *packet; (packet = wire_receive(&trial->up, now));) {
        for (const char *byte = packet->bytes; *byte; byte++) {
            int count = decoder_feed(&trial->decoder, *byte, now, events);
            for (int i = 0; i < count; i++)
                take_event(trial, &events[i]);
        }
    }
}

static bool play(struct trial *trial, int last_frame)
{
    match_start(&trial->match);
    for (milliseconds now = START;
         trial->match.phase == PHASE_RUNNING && trial->frame <= last_frame; now++) {
        if (now == START + (milliseconds)trial->frame * 1000 / TICKS_PER_SECOND) {
            lag_count_tick(&trial->lag, now);
            measure_lag(trial, now);
            if (trial->frame > 0)
                match_tick(&trial->match);
            if (!take_sight(trial))
                return false;
            wire_send(trial, &trial->down,
                      (struct packet){.frame = trial->frame++,
                                      .asks = link_send(&trial->link, FRAME_BYTES, now)},
                      now);
        }
        run_terminal(trial, now);
        read_keys(trial, now);
    }
    return true;
}

static bool set_up(struct trial *trial, const struct replay *demo, uint64_t seed)
{
    const struct conditions *conditions = trial->conditions;
    size_t stride = memory_aligned_size(demo->level->state_size);
    struct match_request request = {&modes[MODE_TRIAL], .replay = {demo->level}};
    trial->rng = (struct rng){~seed};
    trial->keyboard->releases = conditions->repeat_delay == 0;
    trial->keyboard->last = (struct stroke){0};
    keyboard_clear_down(trial->keyboard);
    trial->states = calloc(SIGHT_TICKS, stride);
    if (!trial->states || !match_open(&trial->match, &request, NULL) ||
        !session_start(&trial->past, demo->level))
        return false;
    for (size_t i = 0; i < SIGHT_TICKS; i++)
        trial->sights[i].state = (struct state *)(trial->states + i * stride);
    match_configure(&trial->match, conditions->scheme, trial->keyboard->releases);
    trial->player.hands = (struct hands){
        conditions->style, trial->match.controls.scheme != SCHEME_HELD, {conditions->repeat_delay}};
    return player_start(&trial->player, demo->level, &demo->play, seed);
}

bool trial_run(const struct replay *demo, const struct conditions *conditions,
               struct keyboard *keyboard, uint64_t seed, struct try_result *result)
{
    struct trial *trial = calloc(1, sizeof *trial);
    *result = (struct try_result){0};
    if (!trial)
        return false;
    trial->conditions = conditions;
    trial->keyboard = keyboard;
    int last_frame = min_int(PATIENCE * (int)demo->play.length + SPARE_TICKS, PLAN_MAX_TICKS / 2);
    bool done = set_up(trial, demo, seed) && play(trial, last_frame) &&
                play_copy(&result->play, &trial->match.session.play);
    result->won = done && match_status(&trial->match) == STATUS_WON;
    player_free(&trial->player);
    match_close(&trial->match);
    session_free(&trial->past);
    free(trial->states);
    free(trial);
    return done;
}
