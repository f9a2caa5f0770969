/* What keys and clicks do on the play screen. */
#include "base/language.h"
#include "screens/play/board.h"
#include "screens/play/state.h"
#include "store/settings_file.h"

static void act_on_board(struct playing *playing, const struct action *action,
                         const struct stroke *stroke)
{
    struct match *match = &playing->match;
    if (!board_takes_stroke(action, stroke))
        return;
    if (action->kind != ACTION_HINT)
        board_act(match, &playing->scene, action);
    else if (match->mode->is_strict)
        scene_show_message(&playing->scene, &colour_note, _("There are no hints in a race."));
    else if (match_status(match) != STATUS_WON)
        hint_ask(&playing->hint, match, &playing->scene, playing->screen.tasks, stroke->time);
}

static void act_in_real_time(struct playing *playing, const struct action *action,
                             const struct stroke *stroke)
{
    struct match *match = &playing->match;
    if (action->kind != ACTION_VIEW) {
        match_steer(match, action, stroke);
    } else if (stroke_is_press(stroke) && match->phase < PHASE_ENDING) {
        match->level->game->view->act(&playing->scene, action);
        if (match->awaiting_move)
            match_resume(match);
        match_start(match);
    }
}

static void switch_scheme(struct playing *playing)
{
    const struct controls *controls = &playing->match.controls;
    playing->setup.settings->choices[PREFERENCE_KEYS] = scheme_after(controls->scheme);
    playing_configure(playing);
    scene_show_message(&playing->scene, &colour_note, "%s", scheme_description(controls->scheme));
}

static void switch_ghost(struct playing *playing)
{
    struct settings *settings = playing->setup.settings;
    unsigned *choice = &settings->choices[PREFERENCE_GHOST];
    if (playing->results.ghost.length == 0 && playing->match.mode->ghost != GHOSTS_OF_RACERS) {
        scene_show_message(&playing->scene, &colour_note,
                           _("Win this level once, and your ghost will race you."));
        return;
    }
    if (mode_has_rivals(playing->match.mode)) {
        playing->rival_hidden = !playing->rival_hidden;
    } else {
        *choice = *choice == GHOST_ON ? GHOST_OFF : GHOST_ON;
        settings_store(playing->setup.store, preference_line(settings, PREFERENCE_GHOST));
    }
    scene_show_message(&playing->scene, &colour_note,
                       playing_shows_ghost(playing) ? _("The ghost is back.")
                                                    : _("The ghost is hidden."));
}

/* A running game is paused, so that the player has time to get ready after the help. */
static void open_help(struct playing *playing)
{
    struct match *match = &playing->match;
    if (match->level->game->real_time && match->phase == PHASE_RUNNING)
        match_pause(match, NULL);
    autosave_now(&playing->autosave, match);
    playing->screen.answer = (struct answer){TO_HELP, match->level->game, {match->mode}};
}

static void ask_for_next(struct playing *playing)
{
    if (match_may_move_on(&playing->match))
        playing_move_on(playing, "");
    else
        scene_show_message(&playing->scene, &colour_note,
                           _("Finish this level first, or choose another from the menu."));
}

static void obey(struct playing *playing, enum command command, milliseconds time)
{
    struct match *match = &playing->match;
    const struct game *game = match->level->game;
    if (command == COMMAND_HELP) {
        open_help(playing);
    } else if (command == COMMAND_PAUSE && match->paused) {
        match_resume(match);
    } else if (command == COMMAND_PAUSE) {
        match_pause(match, NULL);
    } else if (command == COMMAND_RESTART) {
        playing->restart_time = time;
        match_restart(match);
        playing_follow_match(playing);
    } else if (command == COMMAND_NEXT) {
        ask_for_next(playing);
    } else if (command == COMMAND_MENU) {
        screen_leave(&playing->screen, game);
    } else if (command == COMMAND_NUMBERS) {
        playing->shows_numbers = !playing->shows_numbers;
    } else if (command == COMMAND_SCHEME && game->real_time) {
        switch_scheme(playing);
    } else if (command == COMMAND_GHOST &&
               (game->real_time || match->mode->ghost == GHOST_OF_RIVAL)) {
        switch_ghost(playing);
    }
}

/* The key of the way back counts as the menu's, unless the player has given it to the game. */
static enum command command_of(const struct playing *playing, key_code key)
{
    const struct bindings *bindings = &playing->setup.settings->bindings;
    if (key != KEY_NONE && key == screen_way_back(&playing->screen).key &&
        !binding_action(bindings, playing->match.level->game, key))
        return COMMAND_MENU;
    return key == KEY_NONE ? COMMAND_NONE : binding_command(bindings, key);
}

void playing_obey_after_help(struct playing *playing, const struct stroke *stroke)
{
    enum command command = command_of(playing, stroke->key);
    if (command != COMMAND_HELP && command != COMMAND_PAUSE)
        obey(playing, command, stroke->time);
}

/* Goes on from whatever covers the game. */
static void dismiss(struct match *match)
{
    if (match->paused)
        match_resume(match);
    else
        match_start(match);
}

static void open_leaderboard(struct playing *playing)
{
    struct answer *answer = &playing->screen.answer;
    *answer = answer_with_replay(TO_LEADERBOARD, playing->match.id,
                                 &(struct replay){level_share(playing->match.level)});
    answer->pack = playing->match.id.pack;
}

static void take_command(struct playing *playing, enum command command, const struct stroke *stroke)
{
    /* The first repeat of a held pause key can pass for a second press. Later repeats put that
     * right. */
    bool held =
        stroke->kind == STROKE_REPEAT && stroke->guessed && playing->match.level->game->real_time;
    if (stroke_is_press(stroke))
        obey(playing, command, stroke->time);
    else if (held && command == COMMAND_PAUSE)
        match_pause(&playing->match, NULL);
}

static bool shows_a_win(const struct playing *playing)
{
    const struct match *match = &playing->match;
    return match->phase == PHASE_ENDED && !match->paused && match_status(match) == STATUS_WON &&
           (match_has_next(match) || results_end_pack(&playing->results, match));
}

/*
 * A digit chooses a level, 0 being the tenth, unless the player has bound it. Space starts the
 * level and makes no move, since it would otherwise leave the player running.
 */
static bool take_title_key(struct playing *playing, const struct stroke *stroke)
{
    struct match *match = &playing->match;
    const struct bindings *bindings = &playing->setup.settings->bindings;
    key_code key = stroke->key;
    bool chooses = key >= '0' && key <= '9' && match_may_choose_level(match);
    const struct action *action = binding_action(bindings, match->level->game, key);
    bool starts = key == KEY_SPACE && !(action && action->kind == ACTION_VIEW);
    if (match->phase != PHASE_TITLE || match->paused || !(chooses || starts) ||
        binding_is_chosen(bindings, key))
        return false;
    if (stroke_is_press(stroke) && chooses)
        playing_choose_level(playing, key == '0' ? 9 : (int)(key - '1'));
    else if (stroke_is_press(stroke))
        match_start(match);
    return true;
}

void playing_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct playing *playing = (struct playing *)screen;
    struct match *match = &playing->match;
    const struct game *game = match->level->game;
    enum command command = command_of(playing, stroke->key);
    const struct action *action =
        binding_action(&playing->setup.settings->bindings, game, stroke->key);
    playing_configure(playing);
    /* The hint key itself may still be down, and repeating. */
    if (stroke_is_press(stroke) ||
        (stroke->kind == STROKE_REPEAT && !(action && action->kind == ACTION_HINT)))
        hint_stop(&playing->hint, &playing->scene);
    /* Of keys that come together, a restart beats all but the menu. */
    if (game->real_time && stroke->time == playing->restart_time && command != COMMAND_MENU)
        return;
    if (take_title_key(playing, stroke))
        return;
    if (command != COMMAND_NONE)
        take_command(playing, command, stroke);
    else if (action && (!match->paused || match->awaiting_move))
        (game->real_time ? act_in_real_time : act_on_board)(playing, action, stroke);
    else if (stroke->key == binding_letter(&playing->setup.settings->bindings, 'l') &&
             stroke_is_press(stroke) && playing_offers_leaderboard(playing))
        open_leaderboard(playing);
    else if (stroke->key == KEY_ENTER && stroke->kind == STROKE_PRESS && shows_a_win(playing))
        ask_for_next(playing);
    else if (stroke->key == KEY_ENTER && stroke_is_press(stroke))
        dismiss(match);
}

/* A card hides the field, so a click takes it away and does no more. */
static void point_in_real_time(struct playing *playing, const struct event *event, bool on_field)
{
    struct match *match = &playing->match;
    bool presses = event->kind == EVENT_CLICK || event->kind == EVENT_RIGHT_CLICK;
    bool covered = match->phase == PHASE_TITLE || (match->paused && !match->awaiting_move);
    if (presses && covered) {
        match_get_ready(match);
    } else if (playing->scene.viewport.scale > 0 && (on_field || !presses)) {
        if (presses && match->awaiting_move)
            match_resume(match);
        pointer_take(&playing->pointer, event, match, &playing->scene);
    }
}

void playing_event(struct screen *screen, const struct event *event)
{
    struct playing *playing = (struct playing *)screen;
    struct match *match = &playing->match;
    struct event within = *event;
    bool on_field = rectangle_contains(playing->field, event->column, event->row);
    bool covered = match->paused;
    within.column -= playing->field.column;
    within.row -= playing->field.row;
    playing_configure(playing);
    if (match->level->game->real_time && event_is_of_pointer(event)) {
        point_in_real_time(playing, &within, on_field);
    } else if (event->kind == EVENT_CLICK) {
        hint_stop(&playing->hint, &playing->scene);
        dismiss(match);
        if (!covered && on_field)
            board_click(match, &playing->scene, within.column, within.row);
    }
}
