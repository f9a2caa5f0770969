#include "ui/match.h"

#include "ui/bindings.h"
#include "ui/match_view.h"
#include "ui/ui.h"

enum { ENDING_TICKS = TICKS_PER_SECOND };

void match_free(struct match *match)
{
    session_free(&match->session);
    level_free(match->level);
    *match = (struct match){0};
}

static void begin(struct ui *ui, enum phase phase)
{
    struct match *match = &ui->match;
    scene_start(&match->scene, match->level, match->session.state);
    ui_reset_controls(ui, &match->controls);
    match->phase = match->session.state->status == STATUS_PLAYING ? phase : PHASE_ENDED;
    match->paused = match->helping = false;
    ui->screen = &match_screen;
}

bool match_open(struct ui *ui, struct level *level, const struct shipped *shipped)
{
    struct session session;
    if (!session_start(&session, level)) {
        level_free(level);
        return false;
    }
    match_free(&ui->match);
    ui->match = (struct match){
        .level = level, .shipped = shipped, .session = session, .restart_time = NEVER};
    begin(ui, PHASE_TITLE);
    return true;
}

bool match_open_shipped(struct ui *ui, const struct shipped *shipped)
{
    struct error error;
    struct level *level = catalogue_read(ui->catalogue, shipped, &error);
    if (level && match_open(ui, level, shipped))
        return true;
    ui_warn(ui, "Cannot open %s: %s.", shipped->id, level ? "out of memory" : error.message);
    return false;
}

static bool open_with_lives(struct ui *ui, const struct shipped *shipped, int lives)
{
    if (!match_open_shipped(ui, shipped))
        return false;
    ui->match.arcade = lives > 0;
    ui->match.lives = lives;
    return true;
}

bool match_open_arcade(struct ui *ui, const struct game *game)
{
    return open_with_lives(ui, catalogue_level(ui->catalogue, game, 0), game->arcade_lives);
}

bool match_replay(struct match *match, const struct play *play)
{
    if (!session_replay(&match->session, play))
        return false;
    scene_start(&match->scene, match->level, match->session.state);
    match->phase = PHASE_RUNNING;
    if (match->session.state->status != STATUS_PLAYING) {
        char text[sizeof match->scene.message];
        match->level->game->view->describe_end(&match->scene, text, sizeof text);
        scene_say(&match->scene,
                  match->session.state->status == STATUS_WON ? &colour_good : &colour_bad, "%s",
                  text);
    }
    return true;
}

static void restart(struct ui *ui)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    if (match->arcade && match->lives == 0) {
        if (match_open_arcade(ui, game))
            text_format(match->news, sizeof match->news,
                        "Game over: no lives left. Here is a new run.");
        return;
    }
    struct session session;
    if (!session_start(&session, match->level)) {
        ui_warn(ui, "Cannot restart: out of memory.");
        return;
    }
    session_free(&match->session);
    match->session = session;
    begin(ui, game->real_time ? PHASE_READY : PHASE_RUNNING);
    if (!game->real_time)
        scene_say(&match->scene, &colour_note, "Restarted.");
}

static void next_level(struct ui *ui)
{
    struct match *match = &ui->match;
    const struct shipped *next = match->shipped ? shipped_next(match->shipped) : NULL;
    enum status status = match->session.state->status;
    if (status == STATUS_PLAYING || (match->arcade && status != STATUS_WON))
        scene_say(&match->scene, &colour_note,
                  "Finish this level first, or choose another from the menu.");
    else if (next)
        open_with_lives(ui, next, match->lives);
    else
        menu_open(ui, match->level->game);
}

static void finish(struct match *match)
{
    controls_clear(&match->controls);
    match->phase = match->level->game->real_time ? PHASE_ENDING : PHASE_ENDED;
    match->ending_ticks = ENDING_TICKS;
    if (match->arcade && match->session.state->status == STATUS_LOST)
        match->lives--;
}

static void apply(struct ui *ui, input_bits input)
{
    struct match *match = &ui->match;
    struct outcome outcome;
    if (!session_apply(&match->session, input, &outcome)) {
        match->paused = true;
        match->pause_reason = "This play cannot grow any longer. Restart the level to go on.";
        return;
    }
    scene_notice(&match->scene, input, outcome);
    const struct action *rewind = game_action(match->level->game, ACTION_REWIND);
    if (rewind && (input & rewind->input))
        controls_clear(&match->controls);
    if (match->session.state->status == STATUS_PLAYING)
        match->phase = PHASE_RUNNING;
    else if (match->phase < PHASE_ENDING)
        finish(match);
}

static void redo(struct ui *ui)
{
    input_bits inputs[REPEAT_MAX_INPUTS];
    size_t count = session_redo_inputs(&ui->match.session, inputs);
    for (size_t i = 0; i < count; i++) {
        scene_hush(&ui->match.scene);
        apply(ui, inputs[i]);
    }
    if (count == 0)
        scene_say(&ui->match.scene, &colour_bad, "Nothing to redo.");
}

static void act_on_board(struct ui *ui, const struct action *action, const struct stroke *stroke)
{
    struct match *match = &ui->match;
    bool repeats = action->input < INPUT_FIRST_OWN || action->kind == ACTION_UNDO;
    /* Timing cannot tell a repeat from quick typing, and no typed move may be lost. */
    if (stroke->kind == STROKE_RELEASE ||
        (stroke->kind == STROKE_REPEAT && ui->keyboard.releases && !repeats))
        return;
    if (match->phase == PHASE_ENDED && action->kind != ACTION_UNDO)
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
        apply(ui, input);
}

static bool is_press(const struct stroke *stroke)
{
    return stroke->kind != STROKE_REPEAT && stroke->kind != STROKE_RELEASE;
}

static void act_in_real_time(struct ui *ui, const struct action *action,
                             const struct stroke *stroke)
{
    struct match *match = &ui->match;
    if (match->phase >= PHASE_ENDING) {
        if (action->kind == ACTION_REWIND && is_press(stroke) &&
            match->session.state->status == STATUS_LOST)
            apply(ui, action->input);
    } else if (action->kind == ACTION_VIEW) {
        if (!is_press(stroke))
            return;
        match->level->game->view->act(&match->scene, action);
        match->phase = PHASE_RUNNING;
    } else if (controls_stroke(&match->controls, action, stroke)) {
        match->phase = PHASE_RUNNING;
    }
}

static void set_paused(struct ui *ui, bool paused, const char *reason)
{
    ui->match.paused = paused;
    ui->match.pause_reason = reason;
    controls_clear(&ui->match.controls);
}

/* Leaving the help of a running game leads to the pause screen, to give time to get ready. */
static void set_helping(struct ui *ui, bool helping)
{
    ui->match.helping = helping;
    if (ui->match.level->game->real_time && ui->match.phase == PHASE_RUNNING)
        set_paused(ui, true, NULL);
}

static void switch_scheme(struct ui *ui)
{
    if (!ui->match.level->game->real_time)
        return;
    ui_next_scheme(ui);
    ui_reset_controls(ui, &ui->match.controls);
    scene_say(&ui->match.scene, &colour_note, "%s", scheme_description(ui_scheme(ui)));
}

static void obey(struct ui *ui, enum command command, const struct stroke *stroke)
{
    struct match *match = &ui->match;
    /* The first repeat of a held key can pass for a press, so later ones put that right. */
    bool held =
        stroke->kind == STROKE_REPEAT && !ui->keyboard.releases && match->level->game->real_time;
    if (!is_press(stroke) && !(held && command == COMMAND_PAUSE))
        return;
    if (command == COMMAND_HELP || (command == COMMAND_PAUSE && match->helping)) {
        set_helping(ui, !match->helping);
    } else if (command == COMMAND_PAUSE) {
        set_paused(ui, held || !match->paused, NULL);
    } else if (command == COMMAND_RESTART) {
        restart(ui);
        match->restart_time = stroke->time;
    } else if (command == COMMAND_NEXT) {
        next_level(ui);
    } else if (command == COMMAND_MENU) {
        menu_open(ui, match->level->game);
    } else if (command == COMMAND_SCHEME) {
        switch_scheme(ui);
    }
}

/* Enter, or a click, goes on from whatever covers the game. */
static void dismiss(struct ui *ui)
{
    struct match *match = &ui->match;
    if (match->helping)
        set_helping(ui, false);
    else if (match->paused)
        set_paused(ui, false, NULL);
    else if (match->phase < PHASE_RUNNING)
        match->phase = PHASE_RUNNING;
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    enum command command = binding_command(stroke->key);
    const struct action *action = binding_action(game, stroke->key);
    /* Of keys that come together, a restart beats all but the menu. */
    if (game->real_time && stroke->time == match->restart_time && command != COMMAND_MENU)
        return;
    if (command != COMMAND_NONE)
        obey(ui, command, stroke);
    else if (action && !match->paused && !match->helping)
        (game->real_time ? act_in_real_time : act_on_board)(ui, action, stroke);
    else if (stroke->key == KEY_ENTER && is_press(stroke))
        dismiss(ui);
}

static void handle_click(struct ui *ui, int column, int row)
{
    struct match *match = &ui->match;
    const struct view *view = match->level->game->view;
    if (!view->click)
        return;
    if (match->helping || match->paused) {
        dismiss(ui);
        return;
    }
    dismiss(ui);
    if (match->phase != PHASE_RUNNING || !rectangle_holds(match->field, column, row))
        return;
    scene_hush(&match->scene);
    input_bits input =
        view->click(&match->scene, column - match->field.column, row - match->field.row);
    if (input)
        apply(ui, input);
}

static bool wants_ticks(const struct ui *ui)
{
    const struct match *match = &ui->match;
    return match->level->game->real_time && !match->paused && !match->helping &&
           (match->phase == PHASE_RUNNING || match->phase == PHASE_ENDING);
}

/* With no card for the win, the next level's card tells of it. */
static void follow_on(struct ui *ui)
{
    char story[sizeof ui->match.news];
    ui->match.level->game->view->describe_end(&ui->match.scene, story, sizeof story);
    next_level(ui);
    text_format(ui->match.news, sizeof ui->match.news, "You won! %s Now for the next level.",
                story);
}

static void leave_ending(struct ui *ui)
{
    struct match *match = &ui->match;
    match->phase = PHASE_ENDED;
    scene_hush(&match->scene);
    if (!match->level->game->arcade_lives)
        return;
    if (match->session.state->status == STATUS_LOST)
        restart(ui);
    else if (match->shipped && shipped_next(match->shipped))
        follow_on(ui);
}

static void tick(struct ui *ui)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    match->scene.clock++;
    if (match->phase == PHASE_RUNNING) {
        bool airborne = game->airborne && game->airborne(match->level, match->session.state);
        apply(ui, controls_tick(&match->controls, airborne));
    } else if (--match->ending_ticks == 0) {
        leave_ending(ui);
    }
}

static void interrupt(struct ui *ui, const char *reason)
{
    if (ui->match.phase == PHASE_RUNNING && wants_ticks(ui))
        set_paused(ui, true, reason);
}

const struct screen match_screen = {
    .stroke = handle_stroke,
    .click = handle_click,
    .wants_ticks = wants_ticks,
    .tick = tick,
    .interrupt = interrupt,
    .draw = match_draw,
};
