#include "ui/match_input.h"

#include "store/settings_file.h"
#include "ui/match_hint.h"

static void redo(struct ui *ui)
{
    input_bits inputs[REPEAT_MAX_INPUTS];
    size_t count = session_redo_inputs(&ui->match.session, inputs);
    for (size_t i = 0; i < count; i++) {
        scene_hush(&ui->match.scene);
        match_apply(ui, inputs[i]);
    }
    if (count == 0)
        scene_say(&ui->match.scene, &colour_bad, "Nothing to redo.");
}

static void act_on_board(struct ui *ui, const struct action *action, const struct stroke *stroke)
{
    struct match *match = &ui->match;
    bool winds = action->kind == ACTION_UNDO || action->kind == ACTION_REDO;
    bool repeats = winds || (action->input & (INPUT_ACROSS | INPUT_UPRIGHT));
    if (stroke->kind == STROKE_RELEASE || (!repeats && !ui_is_typed(ui, stroke)))
        return;
    if (winds && match_cross_restart(ui, action->kind == ACTION_UNDO))
        return;
    enum status status = match->session.state->status;
    if (action->kind == ACTION_HINT && status != STATUS_WON) {
        match_ask_hint(match, stroke->time);
        return;
    }
    if (status != STATUS_PLAYING && action->kind != ACTION_UNDO)
        return;
    if (match->phase == PHASE_TITLE)
        match->phase = PHASE_RUNNING;
    scene_hush(&match->scene);
    input_bits input = action->input;
    if (action->kind == ACTION_VIEW)
        input = match->level->game->view->act(&match->scene, action);
    if (action->kind == ACTION_REDO)
        redo(ui);
    else if (input)
        match_apply(ui, input);
}

static void act_in_real_time(struct ui *ui, const struct action *action,
                             const struct stroke *stroke)
{
    struct match *match = &ui->match;
    if (match->phase >= PHASE_ENDING) {
        if (action->kind == ACTION_REWIND && stroke_is_press(stroke) &&
            match->session.state->status == STATUS_LOST)
            match_apply(ui, action->input);
    } else if (action->kind == ACTION_VIEW) {
        if (!stroke_is_press(stroke))
            return;
        match->level->game->view->act(&match->scene, action);
        match->phase = PHASE_RUNNING;
    } else if (controls_stroke(&match->controls, action, stroke)) {
        match->phase = PHASE_RUNNING;
    }
}

/* Leaving the help of a running game leads to the pause screen, to give time to get ready. */
static void set_helping(struct match *match, bool helping)
{
    match->helping = helping;
    if (match->level->game->real_time && match->phase == PHASE_RUNNING)
        match_pause(match, true, NULL);
}

static void switch_scheme(struct ui *ui)
{
    ui_next_scheme(ui);
    ui_reset_controls(ui, &ui->match.controls);
    scene_say(&ui->match.scene, &colour_note, "%s", scheme_description(ui_scheme(ui)));
}

static void switch_ghost(struct ui *ui)
{
    unsigned *choice = &ui->settings.choices[PREFERENCE_GHOST];
    if (ui->match.ghost.length == 0) {
        scene_say(&ui->match.scene, &colour_note,
                  "Win this level once, and your ghost will race you.");
        return;
    }
    if (ui->match.racing) {
        ui->match.rival_hidden = !ui->match.rival_hidden;
    } else {
        *choice = *choice == GHOST_ON ? GHOST_OFF : GHOST_ON;
        settings_store(ui->store, preference_line(&ui->settings, PREFERENCE_GHOST));
    }
    scene_say(&ui->match.scene, &colour_note,
              match_shows_ghost(ui) ? "The ghost is back." : "The ghost is hidden.");
}

static void obey(struct ui *ui, enum command command, const struct stroke *stroke)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    /* The first repeat of a held key can pass for a press, so later ones put that right. */
    bool held = stroke->kind == STROKE_REPEAT && !ui->keyboard.releases && game->real_time;
    if (!stroke_is_press(stroke) && !(held && command == COMMAND_PAUSE))
        return;
    if (command == COMMAND_HELP || (command == COMMAND_PAUSE && match->helping)) {
        set_helping(match, !match->helping);
    } else if (command == COMMAND_PAUSE) {
        match_pause(match, held || !match->paused, NULL);
    } else if (command == COMMAND_RESTART) {
        match_restart(ui);
        match->restart_time = stroke->time;
    } else if (command == COMMAND_NEXT) {
        match_next_level(ui, "");
    } else if (command == COMMAND_MENU) {
        ui_leave(ui, game);
    } else if (command == COMMAND_SCHEME && game->real_time) {
        switch_scheme(ui);
    } else if (command == COMMAND_GHOST && (game->real_time || match->racing)) {
        switch_ghost(ui);
    }
}

/* Enter, or a click, goes on from whatever covers the game. */
static void dismiss(struct match *match)
{
    if (match->helping)
        set_helping(match, false);
    else if (match->paused)
        match_pause(match, false, NULL);
    else if (match->phase < PHASE_RUNNING)
        match->phase = PHASE_RUNNING;
}

void match_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    enum command command = ui_command(ui, stroke->key);
    const struct action *action = binding_action(&ui->settings.bindings, game, stroke->key);
    /* The hint key itself may still be down, and repeating. */
    if (stroke_is_press(stroke) ||
        (stroke->kind == STROKE_REPEAT && !(action && action->kind == ACTION_HINT)))
        match_stop_hint(match);
    /* Of keys that come together, a restart beats all but the menu. */
    if (game->real_time && stroke->time == match->restart_time && command != COMMAND_MENU)
        return;
    if (action && match->poised && !match->helping && stroke_is_press(stroke))
        match_pause(match, false, NULL);
    if (command != COMMAND_NONE)
        obey(ui, command, stroke);
    else if (action && !match->paused && !match->helping)
        (game->real_time ? act_in_real_time : act_on_board)(ui, action, stroke);
    else if (stroke->key == 'l' && stroke_is_press(stroke) && match_offers_leaderboard(ui))
        leaderboard_open_for_match(ui);
    else if (stroke->key == KEY_ENTER && stroke_is_press(stroke))
        dismiss(match);
}

void match_click(struct ui *ui, int column, int row)
{
    struct match *match = &ui->match;
    const struct view *view = match->level->game->view;
    bool covered = match->helping || match->paused;
    if (!view->click)
        return;
    match_stop_hint(match);
    dismiss(match);
    if (covered || match->session.state->status != STATUS_PLAYING ||
        !rectangle_holds(match->field, column, row))
        return;
    scene_hush(&match->scene);
    input_bits input =
        view->click(&match->scene, column - match->field.column, row - match->field.row);
    if (input)
        match_apply(ui, input);
}
