/*
 * Every shipped action level can be won where no key release is reported, in the tap scheme.
 *
 * A script in data/taps has a character for each 200 ms: a key that is freshly pressed, '-' to
 * keep it down so that it repeats, or '.' for nothing. Where a script is missing or no longer wins,
 * the test searches for one and fails with the line to put there.
 */
#include "base/random.h"
#include "match/timeline.h"
#include "search/best_first.h"
#include "support/ui_fixture.h"

enum { SLOT_TICKS = 6, REPEAT_DELAY_TICKS = 8, MOST_POSITIONS = 30000000 };

struct hands {
    long tick;
    long pressed; /* the tick */
    char key;     /* or 0 if none is down */
};

/* What the terminal sends before this tick: a repeat comes after 267 ms, then 30 a second. */
static char next_byte(struct hands *hands, char slot)
{
    long tick = hands->tick++;
    if (tick % SLOT_TICKS == 0 && slot != '-') {
        hands->key = (char)(slot == '.' ? 0 : slot);
        hands->pressed = tick;
    }
    bool sends = tick == hands->pressed || tick - hands->pressed >= REPEAT_DELAY_TICKS;
    return (char)(!sends ? 0 : hands->key == '_' ? ' ' : hands->key);
}

static bool script_wins(const char *id, const char *script)
{
    struct hands hands = {0};
    test_write_file(SETTINGS, "keys: tap\n");
    fixture_open(id);
    if (strchr("._-", script[0]))
        fixture_type_now("\r");
    for (; *script > ' '; script++) {
        for (int i = 0; i < SLOT_TICKS && (hands.tick == 0 || fixture_pace().in_action); i++) {
            fixture.now = RECORDING_START + hands.tick * 1000 / TICKS_PER_SECOND;
            fixture_type_now((char[]){next_byte(&hands, *script), '\0'});
            fixture_tick();
        }
    }
    fixture_settle();
    return test_count_files(STATE "records/*", NULL) == 1;
}

/* The search runs on a stand-in game whose inputs are a script's characters. */
static const struct level *real;

struct player {
    struct hands hands;
    struct keyboard keyboard;
    struct controls controls;
    int falling_ticks; /* since the ground was left without a jump */
};

static size_t player_offset(void)
{
    return (real->state_size + 15) / 16 * 16;
}

static struct outcome step(const struct level *level, struct state *state, input_bits slot)
{
    struct player *player = (struct player *)((char *)state + player_offset());
    struct event event = {EVENT_KEY,
                          RECORDING_START + player->hands.tick * 1000 / TICKS_PER_SECOND};
    (void)level;
    /* People hold a direction rather than drum on it. */
    if (player->hands.tick % SLOT_TICKS == 0 && slot == (input_bits)player->hands.key &&
        state->status == STATUS_PLAYING)
        state->status = STATUS_LOST;
    event.key = event.physical = (key_code)next_byte(&player->hands, (char)slot);
    if (event.key) {
        struct stroke stroke = keyboard_stroke(&player->keyboard, &event);
        controls_stroke(&player->controls, binding_action(&default_bindings, real->game, event.key),
                        &stroke);
    }
    bool airborne = real->game->airborne && real->game->airborne(real, state);
    /* A match would take this jump back to the ledge, which the stand-in cannot do. */
    if (event.key == 'w' && airborne && player->falling_ticks > 0 &&
        player->falling_ticks <= LATE_JUMP_TICKS + 1)
        state->status = STATUS_LOST;
    if (!airborne)
        player->falling_ticks = player->controls.jump_ticks > 0 ? 0 : 1;
    else
        player->falling_ticks += player->falling_ticks > 0;
    return real->game->step(
        real, state, controls_tick(&player->controls, airborne ? FOOTING_AIRBORNE : FOOTING_FIRM));
}

static uint64_t signature(const struct level *level, const struct state *state, enum grain grain)
{
    const struct player *player = (const struct player *)((const char *)state + player_offset());
    uint64_t hash = real->game->solver->guide->signature(level, state, grain);
    if (grain == GRAIN_REGION)
        return hash;
    return mix(mix(hash, controls_held(&player->controls)), player->hands.key);
}

static void search_script(const char *id, struct buffer *script)
{
    static const char *const keys[][2] = {
        {"shade", ".-_adws1379"}, {"bullets", ".-zadx"}, {"lava", ".-adws"}};
    input_bits slots[16];
    struct session *start = played_without_play(shipped_text(id));
    real = start->level;
    struct guide guide = *real->game->solver->guide;
    guide.inputs = slots;
    guide.input_count = 0;
    guide.signature = signature;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        for (const char *key = keys[i][1]; strcmp(keys[i][0], real->game->id) == 0 && *key; key++)
            slots[guide.input_count++] = (input_bits)*key;
    }
    struct game game = {.actions = (const struct action[]){{0}},
                        .step = step,
                        .solver = &(struct solver){best_first_search, &guide}};
    struct level level = *real;
    level.game = &game;
    level.state_size = player_offset() + sizeof(struct player);

    static max_align_t state[512];
    ck_assert_uint_le(level.state_size, sizeof state);
    memcpy(state, start->state, real->state_size);
    ((struct player *)((char *)state + player_offset()))->controls.scheme = SCHEME_TAP;
    struct play answer = {0};
    best_first_search(&(struct search_request){.level = &level,
                                               .from = (struct state *)state,
                                               .budget = &(struct budget){MOST_POSITIONS},
                                               .manner = MANNER_GENTLE,
                                               .roughly = true},
                      &answer);
    for (size_t i = 0; i < answer.run_count; i++) {
        for (uint32_t tick = 0; tick < answer.runs[i].count; tick += SLOT_TICKS)
            buffer_add_character(script, answer.runs[i].input);
    }
    play_free(&answer);
}

static struct level_ref action_level(int number)
{
    struct level_ref ref = {0};
    while ((ref = catalogue_after(&catalogue, ref)).pack && number >= 0) {
        if (catalogue_game_of(&catalogue, ref)->real_time && number-- == 0)
            break;
    }
    return ref;
}

static int action_level_count(void)
{
    int count = 0;
    while (action_level(count).pack)
        count++;
    return count;
}

TEST_EACH(the_level_can_be_won_by_taps_and_repeats, action_level_count())
{
    const char *id = level_ref_id(action_level(turn));
    struct buffer scripts = test_read_file(test_data_path("taps"));
    const char *line = strstr(buffer_text(&scripts), id);
    if (!line || !script_wins(id, line + strlen(id) + 1)) {
        struct buffer script = {0};
        search_script(id, &script);
        ck_abort_msg("data/taps needs: %s %s", id,
                     script.length ? script.bytes : "(none was found)");
    }
    buffer_free(&scripts);
}
