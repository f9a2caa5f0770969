/* Handles keys and mouse events on the play screen. */
#include "base/language.h"
#include "host/contests/withheld.h"
#include "input/key_names.h"
#include "screens/play/board.h"
#include "screens/play/state.h"
#include "store/settings_file.h"

/* Shows a puzzle's own hint, which is kept back until now since it can give the solution away. */
static void show_level_hint(struct play_screen *self, const struct action *action)
{
    struct match *match = &self->match;
    struct keys keys = binding_keys(&self->setup.settings->bindings, match->level->game, action);
    if (match_status(match) == STATUS_WON)
        return;
    self->has_read_level_hint = true;
    match_prepare_for_hint(match);
    /* Translators: the level's hint, and the key that asks the solver for a move. */
    scene_show_message(&self->scene, &colour_note, _("%s Press %s again for a move."),
                       level_shown_hint(match->level), key_symbol(keys.codes[0]).text);
}

static void answer_hint_key(struct play_screen *self, const struct action *action,
                            const struct stroke *stroke)
{
    struct match *match = &self->match;
    match_lift_title(match); /* The card would cover the answer, even if that is a refusal. */
    if (match->mode->forbids_assistance)
        scene_show_message(&self->scene, &colour_note, _("There are no hints in a race."));
    else if (plays_withheld(self->setup.host, match->level, self->setup.today()) ==
             WITHHELD_FOR_CONTEST)
        scene_show_message(&self->scene, &colour_note,
                           _("There are no hints until the contest closes."));
    else if (match->level->hint[0] && !self->has_read_level_hint)
        show_level_hint(self, action);
    else if (match_status(match) != STATUS_WON && match_allows_hint(match))
        hint_ask(&self->hint, match, &self->scene, self->screen.tasks, stroke);
}

static void act_on_board(struct play_screen *self, const struct action *action,
                         const struct stroke *stroke)
{
    struct match *match = &self->match;
    size_t moves = match->session.moves;
    bool was_doubtful = self->last_move_is_doubtful;
    self->last_move_is_doubtful = false;
    if (!board_accepts_stroke(action, stroke)) {
        if (was_doubtful && stroke->kind == STROKE_REPEAT) {
            match_undo(match);
            scene_clear_message(&self->scene);
        }
        return;
    }
    if (action->kind != ACTION_HINT)
        board_act(match, &self->clicks, &self->scene, action);
    else
        answer_hint_key(self, action, stroke);
    self->last_move_is_doubtful = stroke->kind == STROKE_AMBIGUOUS && match->session.moves > moves;
}

static void act_in_real_time(struct play_screen *self, const struct action *action,
                             const struct stroke *stroke)
{
    struct match *match = &self->match;
    match_apply_stroke(match, action, stroke);
    if (action->kind == ACTION_VIEW && stroke_is_press(stroke) && match->phase < PHASE_ENDING) {
        match->level->game->view->act(&self->scene, action);
        if (match->awaiting_move)
            match_resume(match);
        match_start(match);
    }
}

/* Tells the match of a key that is none of the game's, since it hides a direction that is held. */
static void report_other_key(struct match *match, const struct stroke *stroke)
{
    static const struct action other = {.kind = ACTION_VIEW};
    if (match_wants_ticks(match))
        match_apply_stroke(match, &other, stroke);
}

static void switch_scheme(struct play_screen *self)
{
    const struct controls *controls = &self->match.controls;
    self->setup.settings->choices[PREFERENCE_KEYS] = scheme_after(controls->scheme);
    play_screen_configure(self);
    scene_show_message(&self->scene, &colour_note, "%s", scheme_description(controls->scheme));
}

static void switch_ghost(struct play_screen *self)
{
    struct settings *settings = self->setup.settings;
    unsigned *choice = &settings->choices[PREFERENCE_GHOST];
    if (self->results.ghost.length == 0 && self->match.mode->ghost != GHOSTS_OF_RACERS) {
        scene_show_message(&self->scene, &colour_note,
                           _("Win this level once, and your ghost will race you."));
        return;
    }
    if (mode_has_rivals(self->match.mode)) {
        self->rival_hidden = !self->rival_hidden;
    } else {
        *choice = *choice == GHOST_ON ? GHOST_OFF : GHOST_ON;
        settings_store(self->setup.store, preference_line(settings, PREFERENCE_GHOST));
    }
    scene_show_message(&self->scene, &colour_note,
                       play_screen_shows_ghost(self) ? _("The ghost is back.")
                                                     : _("The ghost is hidden."));
}

/* Pauses a running game first, so that the player has time to get ready after the help. */
static void open_help(struct play_screen *self)
{
    struct match *match = &self->match;
    if (match->level->game->real_time && match->phase == PHASE_RUNNING)
        match_pause(match, PAUSED_BY_PLAYER, NULL);
    autosave_now(&self->autosave, match);
    self->screen.navigation = (struct navigation){TO_HELP, match->level->game, {match->mode}};
}

static void ask_for_next(struct play_screen *self)
{
    if (match_may_move_on(&self->match))
        play_screen_next_match(self, "");
    else
        scene_show_message(&self->scene, &colour_note,
                           _("Finish this level first, or choose another from the menu."));
}

static void run_command(struct play_screen *self, enum command command, milliseconds time)
{
    struct match *match = &self->match;
    const struct game *game = match->level->game;
    if (command == COMMAND_HELP) {
        open_help(self);
    } else if (command == COMMAND_PAUSE && match->paused) {
        match_resume(match);
    } else if (command == COMMAND_PAUSE) {
        match_pause(match, PAUSED_BY_PLAYER, NULL);
    } else if (command == COMMAND_RESTART) {
        self->restart_time = time;
        match_restart(match);
        play_screen_next_if_wanted(self);
    } else if (command == COMMAND_NEXT) {
        ask_for_next(self);
    } else if (command == COMMAND_MENU) {
        screen_leave(&self->screen);
    } else if (command == COMMAND_NUMBERS) {
        self->shows_numbers = !self->shows_numbers;
    } else if (command == COMMAND_SCHEME && game->real_time) {
        switch_scheme(self);
    } else if (command == COMMAND_GHOST &&
               (game->real_time || match->mode->ghost == GHOST_OF_RIVAL)) {
        switch_ghost(self);
    }
}

/*
 * Returns the command that is bound to `key`. The key that leads back to the screen below counts as
 * COMMAND_MENU, unless it is bound to an action of the game.
 */
static enum command command_of(const struct play_screen *self, key_code key)
{
    const struct bindings *bindings = &self->setup.settings->bindings;
    if (key != KEY_NONE && key == screen_back_link(&self->screen).key &&
        !binding_action(bindings, self->match.level->game, key))
        return COMMAND_MENU;
    return key == KEY_NONE ? COMMAND_NONE : binding_command(bindings, key);
}

void play_screen_handle_help_key(struct play_screen *self, const struct stroke *stroke)
{
    enum command command = command_of(self, stroke->key);
    if (command != COMMAND_HELP && command != COMMAND_PAUSE)
        run_command(self, command, stroke->time);
}

/* Ends a pause, lifts the title card, or starts a game that waits for a key. */
static void dismiss_card(struct match *match)
{
    if (match->paused)
        match_resume(match);
    else if (match->phase == PHASE_TITLE)
        match_lift_title(match);
    else
        match_start(match);
}

static void open_leaderboard(struct play_screen *self)
{
    struct navigation *navigation = &self->screen.navigation;
    *navigation = navigation_with_replay(TO_LEADERBOARD, self->match.id,
                                         &(struct replay){level_share(self->match.level)});
    navigation->pack = self->match.id.pack;
}

static void handle_command_key(struct play_screen *self, enum command command,
                               const struct stroke *stroke)
{
    /*
     * The first repeat of a held pause key can be mistaken for a second press, which resumes the
     * game. Later repeats pause it again.
     */
    bool held =
        stroke->kind == STROKE_REPEAT && stroke->guessed && self->match.level->game->real_time;
    if (stroke_is_press(stroke))
        run_command(self, command, stroke->time);
    else if (held && command == COMMAND_PAUSE)
        match_pause(&self->match, PAUSED_BY_PLAYER, NULL);
}

/* Returns whether the card of a win is showing, with a level or the pack's totals to follow. */
static bool shows_a_win(const struct play_screen *self)
{
    const struct match *match = &self->match;
    return match->phase == PHASE_ENDED && !match->paused && match_status(match) == STATUS_WON &&
           (match_has_next(match) || results_should_show_pack_totals(&self->results, match));
}

/*
 * Handles a key on the title card, and returns whether it has no other effect. A digit chooses a
 * level, 0 being the tenth, unless the player has bound it. Space only lifts the card, and in a
 * real-time game so does every key of the game, so that the level can be seen before it starts.
 */
static bool handle_title_key(struct play_screen *self, const struct action *action,
                             const struct stroke *stroke)
{
    struct match *match = &self->match;
    key_code key = stroke->key;
    bool is_free = !binding_is_chosen(&self->setup.settings->bindings, key);
    bool chooses = key >= '0' && key <= '9' && is_free && match_may_choose_level(match);
    bool lifts = (action && match->level->game->real_time) ||
                 (key == KEY_SPACE && is_free && !(action && action->kind == ACTION_VIEW));
    if (match->phase != PHASE_TITLE || match->paused || !(chooses || lifts))
        return false;
    if (stroke_is_press(stroke) && chooses)
        play_screen_choose_level(self, key == '0' ? 9 : (int)(key - '1'));
    else if (stroke_is_press(stroke))
        match_lift_title(match);
    return true;
}

void play_screen_handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct play_screen *self = (struct play_screen *)screen;
    struct match *match = &self->match;
    const struct game *game = match->level->game;
    enum command command = command_of(self, stroke->key);
    const struct action *action =
        binding_action(&self->setup.settings->bindings, game, stroke->key);
    play_screen_configure(self);
    /* The hint key itself may still be down, and repeating. */
    if (stroke_is_press(stroke) ||
        (stroke->kind == STROKE_REPEAT && !(action && action->kind == ACTION_HINT)))
        hint_stop(&self->hint, &self->scene);
    /* Keys that arrive together with a restart are ignored, except the menu key. */
    if (game->real_time && stroke->time == self->restart_time && command != COMMAND_MENU)
        return;
    if (handle_title_key(self, action, stroke))
        return;
    if (!action)
        report_other_key(match, stroke);
    if (command != COMMAND_NONE)
        handle_command_key(self, command, stroke);
    else if (action && (!match->paused || match->awaiting_move))
        (game->real_time ? act_in_real_time : act_on_board)(self, action, stroke);
    else if (stroke->key == binding_letter(&self->setup.settings->bindings, 'l') &&
             stroke_is_press(stroke) && play_screen_offers_leaderboard(self))
        open_leaderboard(self);
    else if (stroke->key == KEY_ENTER && stroke->kind == STROKE_PRESS && shows_a_win(self))
        ask_for_next(self);
    else if (stroke->key == KEY_ENTER && stroke_is_press(stroke))
        dismiss_card(match);
}

/* A card hides the field, so a click on one only dismisses it. */
static void handle_real_time_pointer(struct play_screen *self, const struct event *event,
                                     bool on_field)
{
    struct match *match = &self->match;
    bool presses = event->kind == EVENT_CLICK || event->kind == EVENT_RIGHT_CLICK;
    bool covered = match->phase == PHASE_TITLE || (match->paused && !match->awaiting_move);
    if (presses && covered) {
        match_get_ready(match);
    } else if (self->scene.viewport.scale > 0 && (on_field || !presses)) {
        if (presses && match->awaiting_move)
            match_resume(match);
        pointer_handle_event(&self->pointer, event, match, &self->scene);
    }
}

void play_screen_handle_event(struct screen *screen, const struct event *event)
{
    struct play_screen *self = (struct play_screen *)screen;
    struct match *match = &self->match;
    struct event within = *event;
    bool on_field = rectangle_contains(self->field, event->column, event->row);
    bool covered = match->paused;
    within.column -= self->field.column;
    within.row -= self->field.row;
    play_screen_configure(self);
    if (match->level->game->real_time && event_is_mouse_button(event)) {
        handle_real_time_pointer(self, &within, on_field);
    } else if (match->level->game->real_time && event->kind == EVENT_SHIFT) {
        match_apply_shift(match, event->shift);
    } else if (event->kind == EVENT_CLICK) {
        hint_stop(&self->hint, &self->scene);
        dismiss_card(match);
        if (!covered && on_field)
            board_click(match, &self->clicks, &self->scene, within.column, within.row);
    } else if (event->kind == EVENT_DRAG || event->kind == EVENT_CLICK_RELEASE) {
        board_drag(match, &self->clicks, &self->scene, within.column, within.row,
                   event->kind == EVENT_CLICK_RELEASE);
    }
}
