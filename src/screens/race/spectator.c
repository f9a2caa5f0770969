#include "screens/race/spectator.h"

#include "screens/race/other_racers.h"
#include "widgets/game_frame.h"

enum { NARROWEST_WITH_NOTICE = 68, NOTICE_SIZE = 192 };

static bool can_be_watched(const struct race *race, const struct racer_replay *replay)
{
    return replay != race_own_replay(race) && racer_replay_is_running(replay) &&
           replay->session.state && !replay->racer.is_private && !race->hides_moves;
}

static const struct racer_replay *watched_replay(const struct spectator *spectator,
                                                 const struct race *race)
{
    for (const struct racer_replay *replay = race->replays;
         replay < race->replays + race->replay_count; replay++) {
        if (spectator->heat == race->replays_heat &&
            visit_id_equal(replay->racer.visit_id, spectator->racer))
            return replay;
    }
    return NULL;
}

void spectator_stop(struct spectator *spectator, const struct race *race)
{
    if (spectator->racer.text[0])
        presence_unwatch(race->presence, spectator->racer);
    replay_player_free(&spectator->playback);
    *spectator = (struct spectator){0};
}

void spectator_switch(struct spectator *spectator, const struct race *race)
{
    const struct racer_replay *watched = watched_replay(spectator, race);
    int first = watched ? (int)(watched - race->replays) + 1 : 0;
    spectator_stop(spectator, race);
    for (int i = 0; i < race->replay_count; i++) {
        const struct racer_replay *replay = &race->replays[(first + i) % race->replay_count];
        if (can_be_watched(race, replay)) {
            *spectator = (struct spectator){replay->racer.visit_id, race->replays_heat};
            /* The race already reads the feed. This call only adds to the count of watchers. */
            (void)presence_watch(race->presence, replay->racer.visit_id);
            return;
        }
    }
}

bool spectator_update(struct spectator *spectator, const struct race *race, struct screen *screen)
{
    struct replay_player *playback = &spectator->playback;
    const struct racer_replay *replay = watched_replay(spectator, race);
    if (!replay || !can_be_watched(race, replay))
        spectator_switch(spectator, race);
    replay = watched_replay(spectator, race);
    if (!replay)
        return false;
    bool is_new = spectator->attempt != replay->reader.attempts;
    spectator->attempt = replay->reader.attempts;
    if (is_new && !replay_player_load(playback, &replay->reader.replay))
        warning_set(screen->warning, _("Cannot show the game: out of memory."));
    if (!replay_player_is_loaded(playback))
        return is_new;
    replay_player_update(playback, screen);
    replay_player_extend(playback, screen, &replay->reader.replay.play);
    return replay_player_catch_up(playback, screen) || is_new;
}

static void draw_key_bar(const struct race *race, const struct bindings *bindings,
                         struct canvas *canvas)
{
    const struct racer_replay *own = race_own_replay(race);
    struct key_list keys = {bindings};
    char notice[NOTICE_SIZE];
    if (own && own->has_won)
        text_format(notice, sizeof notice, _("You finished in %s."),
                    score_text(race->game, own->score, true).text);
    else
        text_format(notice, sizeof notice, _("You wait for the next race."));
    key_list_add(&keys, "Tab", _("next racer"));
    key_list_add_escape(&keys, _("leave"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    game_frame_draw_message_bar(
        &colour_note, canvas->columns < NARROWEST_WITH_NOTICE ? NULL : notice, &keys, 0, canvas);
}

bool spectator_draw(struct spectator *spectator, const struct race *race,
                    const struct bindings *bindings, struct canvas *canvas)
{
    struct replay_player *playback = &spectator->playback;
    const struct racer_replay *replay = watched_replay(spectator, race);
    if (!replay || !replay_player_is_loaded(playback))
        return false;
    long moment = race_moment(&playback->seekable.session, replay->reader.extra_race_ticks);
    struct canvas room = rivals_room_for_game(canvas);
    other_racers_place_ghosts(race, replay, moment, &playback->scene);
    replay_player_draw(playback, racer_name(&replay->racer), &room);
    other_racers_draw_order(race, replay, moment, canvas);
    draw_key_bar(race, bindings, canvas);
    return true;
}
