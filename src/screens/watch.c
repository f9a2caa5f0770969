#include "screens/watch.h"

#include "base/language.h"
#include "screen_parts/replay_player.h"
#include "tasks/seek_task.h"
#include "widgets/card.h"

/* The watch screen's state. */
struct watch {
    struct screen screen;
    struct watch_setup setup;
    const struct game *game;
    struct level_id id;
    struct replay_player playback;
    bool shows_help;
};

static bool is_for_study(const struct watch_setup *setup)
{
    return setup->mode && setup->mode->is_for_study;
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct watch *watch = (struct watch *)screen;
    result->game = watch->game;
    replay_player_free(&watch->playback);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    (void)now, (void)wait;
    replay_player_update(&((struct watch *)screen)->playback, screen);
    return false;
}

/*
 * Starts a match from the current position. It is marked as assisted by a demo, unless that
 * position is the level's start or the end of a saved game. That continues the save, which is
 * marked only the second time; see store/continued.h.
 */
static void take_over(struct watch *watch)
{
    const struct seekable_replay *seekable = &watch->playback.seekable;
    struct navigation *navigation = &watch->screen.navigation;
    struct replay replay = seekable->replay;
    struct replay copy = {0};
    struct session session;
    replay.play = (struct play){0};
    bool continues_save = replay.notes.save_id[0] && seekable_at_end(seekable);
    if (!continues_save && seekable_position(seekable) == 0) {
        replay.notes = (struct notes){0};
    } else if (!continues_save) {
        replay.notes = notes_marks(&replay.notes);
        replay.notes.assistance |= ASSISTED_BY_DEMO;
    }
    if (!replay_copy(&copy, &replay) || !session_copy(&session, &seekable->session)) {
        replay_free(&copy);
        warning_set(watch->screen.warning, _("Cannot take over: out of memory."));
        return;
    }
    *navigation = navigation_with_replay(TO_PLAY, watch->id, &copy);
    navigation->match.mode = watch->setup.mode;
    navigation->match.session = session;
}

static void take_over_after_seek(struct screen *screen, void *work)
{
    struct watch *watch = (struct watch *)screen;
    struct seek_work *seek = work;
    replay_player_finish_seek(&watch->playback, screen, seek);
    if (seek && !seek->failed)
        take_over(watch);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct watch *watch = (struct watch *)screen;
    struct replay_player *playback = &watch->playback;
    struct back_link back_link = screen_back_link(screen);
    key_code typed = stroke_is_typed(stroke) ? stroke->key : KEY_NONE;
    enum command command = typed ? binding_command(watch->setup.bindings, typed) : COMMAND_NONE;
    if (watch->shows_help || command == COMMAND_HELP)
        watch->shows_help ^= typed != KEY_NONE;
    else if (typed == KEY_ESCAPE && playback->seeking)
        task_drop(&playback->seeking);
    else if (typed == KEY_ESCAPE && screen->below)
        screen->navigation.to = GO_BACK;
    else if (command == COMMAND_MENU || (typed && typed == back_link.key))
        screen_leave(screen);
    else if (command == COMMAND_NUMBERS)
        playback->shows_numbers = !playback->shows_numbers;
    else if (command == COMMAND_RESTART)
        replay_player_seek(playback, screen, 0);
    else if (command == COMMAND_PAUSE || typed == KEY_SPACE)
        playback->paused = !playback->paused;
    else if ((typed == KEY_ENTER || typed == 't') && playback->seeking)
        screen_await_started(screen, &playback->seeking, take_over_after_seek);
    else if (typed == KEY_ENTER || typed == 't')
        take_over(watch);
    else if (stroke->kind != STROKE_RELEASE)
        replay_player_handle_key(playback, screen, key_without_num_lock(stroke->key));
}

static struct tick_rate tick_rate(const struct screen *screen)
{
    const struct watch *watch = (const struct watch *)screen;
    return (struct tick_rate){
        !watch->shows_help && replay_player_wants_ticks(&watch->playback) ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    replay_player_tick(&((struct watch *)screen)->playback, screen);
}

static void interrupt(struct screen *screen, enum pause_cause cause, const char *reason)
{
    (void)cause, (void)reason;
    ((struct watch *)screen)->playback.paused = true;
}

static void draw_help(const struct watch *watch, struct canvas *field)
{
    struct card card = card_new(watch->setup.bindings, C_("replay", "Watching"), &colour_strong);
    replay_player_list_keys(&card.table);
    key_list_add(&card.table, screen_back_link(&watch->screen).key == 't' ? "Enter" : "Enter t",
                 _("take over from here; a win is marked"));
    key_list_add(&card.table, "Esc", _("stop watching"));
    key_list_add_command(&card.keys, COMMAND_HELP, _("back"));
    screen_add_leaving_keys(&watch->screen, &card.keys);
    card_draw(&card, field, NO_FOCUS);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct watch *watch = (struct watch *)screen;
    struct canvas field = replay_player_draw(&watch->playback, NULL, canvas);
    if (watch->shows_help)
        draw_help(watch, &field);

    struct key_list keys = {watch->setup.bindings};
    if (watch->setup.recording) {
        key_list_add(&keys, "shadechase", translated(watch->game->title));
    } else {
        if (screen->below)
            key_list_add_escape(&keys, _("back"));
        key_list_add(&keys, "Space", watch->playback.paused ? _("go on") : _("pause"));
        if (is_for_study(&watch->setup))
            key_list_add(&keys, ", .", C_("key", "step"));
        key_list_add(&keys, "←→", _("seek"));
        key_list_add(&keys, "Enter", _("take over"));
        key_list_add_command(&keys, COMMAND_HELP, NULL);
        if (!screen->below)
            screen_add_leaving_keys(screen, &keys);
        key_list_add(&keys, "↑↓", _("speed"));
    }
    replay_player_draw_bar(&watch->playback, &keys,
                           seekable_at_end(&watch->playback.seekable) ? C_("replay", "end") : NULL,
                           canvas);
}

const struct screen_type watch_screen_type = {
    .close = close_screen,
    .stroke = handle_stroke,
    .tick_rate = tick_rate,
    .tick = tick,
    .update = update,
    .draw = draw,
    .interrupt = interrupt,
    .opaque = true,
};

struct screen *watch_screen_new(struct watch_setup setup, struct level_id id,
                                const struct replay *replay)
{
    struct watch watch = {
        .screen = {&watch_screen_type}, .setup = setup, .game = replay->level->game, .id = id};
    if (!replay_player_load(&watch.playback, replay))
        return NULL;
    watch.playback.paused = watch.playback.shows_numbers = is_for_study(&setup);
    struct screen *screen = screen_new(&watch, sizeof watch);
    if (!screen)
        replay_player_free(&watch.playback);
    return screen;
}
