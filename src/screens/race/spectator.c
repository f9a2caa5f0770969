#include "screens/race/spectator.h"

#include "screen_parts/rivals.h"
#include "widgets/game_frame.h"

enum { NARROWEST_WITH_NOTICE = 68, NOTICE_SIZE = 192 };

static bool can_be_watched(const struct race *race, const struct lane *lane)
{
    return lane != race_own_lane(race) && lane_is_running(lane) && lane->session.state &&
           !lane->racer.is_private;
}

static const struct lane *watched_lane(const struct spectator *spectator, const struct race *race)
{
    for (const struct lane *lane = race->lanes; lane < race->lanes + race->lane_count; lane++) {
        if (spectator->heat == race->lanes_heat && token_equal(lane->racer.token, spectator->racer))
            return lane;
    }
    return NULL;
}

void spectator_stop(struct spectator *spectator, const struct race *race)
{
    if (spectator->racer.text[0])
        presence_unwatch(race->presence, spectator->racer);
    deck_free(&spectator->deck);
    *spectator = (struct spectator){0};
}

void spectator_switch(struct spectator *spectator, const struct race *race)
{
    const struct lane *watched = watched_lane(spectator, race);
    int first = watched ? (int)(watched - race->lanes) + 1 : 0;
    spectator_stop(spectator, race);
    for (int i = 0; i < race->lane_count; i++) {
        const struct lane *lane = &race->lanes[(first + i) % race->lane_count];
        if (can_be_watched(race, lane)) {
            *spectator = (struct spectator){lane->racer.token, race->lanes_heat};
            /* The game comes from the lane. This only adds one to the count that the racer sees. */
            (void)presence_watch(race->presence, lane->racer.token);
            return;
        }
    }
}

bool spectator_follow(struct spectator *spectator, const struct race *race, struct screen *screen)
{
    struct deck *deck = &spectator->deck;
    const struct lane *lane = watched_lane(spectator, race);
    if (!lane || !can_be_watched(race, lane))
        spectator_switch(spectator, race);
    lane = watched_lane(spectator, race);
    if (!lane)
        return false;
    bool is_new = spectator->attempt != lane->follower.attempts;
    spectator->attempt = lane->follower.attempts;
    if (is_new && !deck_load(deck, &lane->follower.replay))
        warning_set(screen->warning, _("Cannot show the game: out of memory."));
    if (!deck_is_loaded(deck))
        return is_new;
    deck_tend(deck, screen);
    deck_extend(deck, screen, &lane->follower.replay.play);
    return deck_catch_up(deck, screen) || is_new;
}

static void draw_key_bar(const struct race *race, const struct bindings *bindings,
                         struct canvas *canvas)
{
    const struct lane *own = race_own_lane(race);
    struct key_list keys = {bindings};
    char notice[NOTICE_SIZE];
    if (own && own->has_won)
        text_format(notice, sizeof notice, _("You finished in %s."),
                    score_text(race->game, own->score, true).text);
    else
        text_format(notice, sizeof notice, _("You wait for the next race."));
    key_list_add(&keys, "Tab", _("next racer"));
    key_list_add(&keys, "Esc", _("leave"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    game_frame_draw_notice(&colour_note, canvas->columns < NARROWEST_WITH_NOTICE ? NULL : notice,
                           &keys, 0, canvas);
}

bool spectator_draw(struct spectator *spectator, const struct race *race,
                    const struct bindings *bindings, struct canvas *canvas)
{
    struct deck *deck = &spectator->deck;
    const struct lane *lane = watched_lane(spectator, race);
    if (!lane || !deck_is_loaded(deck))
        return false;
    long moment = lane_moment(&deck->tape.session, lane->follower.earlier_ticks);
    struct canvas room = rivals_room_for_game(canvas);
    rivals_place_ghosts(race, lane, moment, &deck->scene);
    deck_draw(deck, racer_name(&lane->racer), &room);
    rivals_draw_order(race, lane, moment, canvas);
    draw_key_bar(race, bindings, canvas);
    return true;
}
