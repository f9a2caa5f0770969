/* Writes the state of Return Bullets as JSON. Members for unused features are left out. */
#include "base/json.h"
#include "games/bullets/rules.h"

static void report_fall(enum fall fall, struct buffer *json)
{
    static const char *const names[] = {
        [FALL_LEFT] = "left", [FALL_RIGHT] = "right", [FALL_HEAVY] = "heavy"};
    if (fall != FALL_STRAIGHT)
        json_string(json, "fall", names[fall]);
}

static void report_lists(const struct bullets_state *state, struct buffer *json)
{
    static const char *const owners[] = {"enemy", "player", "reflected"};
    json_open(json, "warnings", '[');
    for (int i = 0; i < state->warning_count; i++) {
        json_open(json, NULL, '{');
        json_number(json, "lane", state->warnings[i].lane);
        json_integer(json, "fire_tick", state->warnings[i].fire_tick);
        report_fall(state->warnings[i].fall, json);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "bullets", '[');
    for (int i = 0; i < state->bullet_count; i++) {
        json_open(json, NULL, '{');
        json_integer(json, "id", state->bullets[i].id);
        json_string(json, "owner", owners[state->bullets[i].owner]);
        json_number(json, "x", state->bullets[i].position.x);
        json_number(json, "y", state->bullets[i].position.y);
        report_fall(state->bullets[i].fall, json);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void bullets_report(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct bullets_state *state = (const struct bullets_state *)common;
    json_integer(json, "tick", state->tick);
    json_number(json, "x", state->x);
    json_integer(json, "hp", state->hit_points);
    json_integer(json, "core_hp", state->core_hit_points);
    json_integer(json, "charge", state->charge);
    json_integer(json, "ring", state->ring);
    json_integer(json, "cooldown", state->cooldown);
    json_integer(json, "open", state->open);
    json_integer(json, "invulnerable", state->invulnerable);
    if (level->settings[SETTING_SWAY] > 0)
        json_number(json, "core_x", bullets_core_at(level, state->tick).x);
    if (bullets_phase_count(level) > 1)
        json_integer(json, "phase", state->phase + 1);
    if (state->checkpoint > 0)
        json_integer(json, "checkpoint", state->checkpoint);
    report_lists(state, json);
}

void bullets_report_world(const struct level *level, const struct state *common,
                          struct buffer *json)
{
    const struct bullets_state *state = (const struct bullets_state *)common;
    json_point(json, "core", bullets_core_at(level, state->tick));
    json_rounded(json, "speed", bullets_phase(level, state->phase)->speed);
}
