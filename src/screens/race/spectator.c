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
        if (spectator->heat == race->lanes_heat &&
            visit_id_equal(lane->racer.visit_id, spectator->racer))
            return lane;
    }
    return NULL;
}

void spectator_stop(struct spectator *spectator, const struct race *race)
{
    if (spectator->racer.text[0])
        presence_unwatch(race->presence, spectator->racer);
    replay_player_free(&spectator->replay_player);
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
            *spectator = (struct spectator){lane->racer.visit_id, race->lanes_heat};
            /* The game comes from the lane. This only adds one to the count that the racer sees. */
            (void)presence_watch(race->presence, lane->racer.visit_id);
            return;
        }
    }
}

bool spectator_follow(struct spectator *spectator, const struct race *race, struct screen *screen)
{
    struct replay_player *replay_player = &spectator->replay_player;
    const struct lane *lane = watched_lane(spectator, race);
    if (!lane || !can_be_watched(race, lane))
        spectator_switch(spectator, race);
    lane = watched_lane(spectator, race);
    if (!lane)
        return false;
    bool is_new = spectator->attempt != lane->follower.attempts;
    spectator->attempt = lane->follower.attempts;
    if (is_new && !replay_player_load(replay_player, &lane->follower.replay))
        warning_set(screen->warning, _("Cannot show the game: out of memory."));
    if (!replay_player_is_loaded(replay_player))
        return is_new;
    replay_player_update(replay_player, screen);
    replay_player_extend(replay_player, screen, &lane->follower.replay.play);
    return replay_player_catch_up(replay_player, screen) || is_new;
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
    struct replay_player *replay_player = &spectator->replay_player;
    const struct lane *lane = watched_lane(spectator, race);
    if (!lane || !replay_player_is_loaded(replay_player))
        return false;
    long moment = lane_moment(&replay_player->seekable.session, lane->follower.earlier_ticks);
    struct canvas room = rivals_room_for_game(canvas);
    rivals_place_ghosts(race, lane, moment, &replay_player->scene);
    replay_player_draw(replay_player, racer_name(&lane->racer), &room);
    rivals_draw_order(race, lane, moment, canvas);
    draw_key_bar(race, bindings, canvas);
    return true;
}
