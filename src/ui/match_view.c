#include "ui/match_view.h"

#include "ui/help.h"
#include "widgets/game_frame.h"

enum { SCHEME_COLUMNS = 18 };

void held_describe(const struct game *game, input_bits held, char *text, size_t size)
{
    text_format(text, size, "%s%s%s%s", held & INPUT_LEFT ? "←" : "", held & INPUT_RIGHT ? "→" : "",
                held & INPUT_UP ? "↑" : "", held & INPUT_DOWN ? "↓" : "");
    const struct action *toggle = game_action(game, ACTION_TOGGLE);
    if (toggle && (held & toggle->input))
        text_append(text, size, "%s%s", text[0] ? " " : "", toggle->name);
}

static void add_ending_keys(const struct ui *ui, struct key_list *keys_shown)
{
    const struct match *match = &ui->match;
    const struct game *game = match->level->game;
    bool won = match->session.state->status == STATUS_WON;
    bool has_next = match_has_next(match);
    if (won && has_next)
        key_list_add_command(keys_shown, COMMAND_NEXT, NULL);
    if (!won)
        key_list_add_action(keys_shown, game, ACTION_REWIND);
    key_list_add_action(keys_shown, game, ACTION_UNDO);
    if (!won)
        key_list_add_action(keys_shown, game, ACTION_HINT);
    if (match_offers_leaderboard(ui))
        key_list_add(keys_shown, "l", "leaders");
    key_list_add_command(keys_shown, COMMAND_RESTART, won ? "play again" : "try again");
    if (!won && has_next && !match->notes.arcade)
        key_list_add_command(keys_shown, COMMAND_NEXT, NULL);
    ui_hint_leaving(ui, keys_shown);
}

static void add_pause_keys(const struct ui *ui, struct key_list *keys_shown)
{
    const struct match *match = &ui->match;
    key_list_add_command(keys_shown, COMMAND_PAUSE, "resume");
    key_list_add_command(keys_shown, COMMAND_RESTART, NULL);
    key_list_add_command(keys_shown, COMMAND_HELP, NULL);
    if (match->level->game->real_time)
        key_list_add_command(keys_shown, COMMAND_SCHEME, NULL);
    if (match->ghost.length > 0)
        key_list_add_command(keys_shown, COMMAND_GHOST, NULL);
    ui_hint_leaving(ui, keys_shown);
}

/* The bar may have no room for the last few, and the way back to the editor must show. */
static void add_playing_keys(const struct ui *ui, struct key_list *keys_shown)
{
    const struct game *game = ui->match.level->game;
    if (ui->editor.open)
        ui_hint_leaving(ui, keys_shown);
    key_list_add_game(keys_shown, game, ui_scheme(ui), false);
    key_list_add_command(keys_shown, COMMAND_HELP, NULL);
    if (game->real_time)
        key_list_add_command(keys_shown, COMMAND_PAUSE, NULL);
    key_list_add_command(keys_shown, COMMAND_RESTART, NULL);
    if (!ui->editor.open)
        ui_hint_leaving(ui, keys_shown);
}

static void draw_title_card(const struct ui *ui, struct canvas *canvas)
{
    const struct match *match = &ui->match;
    const struct level *level = match->level;
    const struct game *game = level->game;
    struct level_title title = level_title(level, canvas, canvas->columns - 6);
    char credit[128] = "";
    if (level->author[0])
        text_format(credit, sizeof credit, "By %s", level->author);
    struct card card = card_new(&ui->settings.bindings, title.text, game->view->accent);
    card_add(&card, &colour_strong, match->news);
    card_add(&card, &colour_text, game->goal);
    card_add(&card, &colour_note, level->hint);
    card_add(&card, &colour_dim, credit);
    key_list_add_game(&card.keys, game, ui_scheme(ui), false);
    if (game->real_time)
        key_list_add(&card.keys, "Enter", "start");
    if (game->real_time && ui_scheme(ui) != SCHEME_HELD)
        card.footnote = scheme_description(ui_scheme(ui));
    card_draw(&card, canvas, match->scene.focus_row);
}

static void draw_pause_card(const struct ui *ui, struct canvas *canvas)
{
    const struct match *match = &ui->match;
    const struct game *game = match->level->game;
    struct card card = card_new(&ui->settings.bindings, "Paused", &colour_strong);
    card_add(&card, &colour_note, match->pause_reason);
    if (game->real_time)
        card.footnote = scheme_description(ui_scheme(ui));
    key_list_add_game(&card.table, game, ui_scheme(ui), true);
    add_pause_keys(ui, &card.keys);
    card_draw(&card, canvas, match->scene.focus_row);
}

static void draw_end_card(const struct ui *ui, struct canvas *canvas)
{
    const struct match *match = &ui->match;
    bool won = match->session.state->status == STATUS_WON;
    char story[128];
    match->level->game->view->describe_end(&match->scene, story, sizeof story);
    struct card card = card_new(&ui->settings.bindings, won ? "You won!" : "You lost",
                                won ? &colour_good : &colour_bad);
    card_add(&card, &colour_text, story);
    card_add(&card, &colour_strong, won ? match->verdict : NULL);
    if (won && match->shipped && !shipped_next(match->shipped))
        card_add(&card, &colour_note,
                 match->notes.arcade ? "The arcade run is complete!" : "That was the last level.");
    add_ending_keys(ui, &card.keys);
    card_draw(&card, canvas, match->scene.focus_row);
}

static void draw_scheme(const struct ui *ui, struct canvas *canvas)
{
    char held[32];
    held_describe(ui->match.level->game, controls_held(&ui->match.controls), held, sizeof held);
    struct pen pen = {canvas, canvas->columns - SCHEME_COLUMNS, canvas->rows - 1};
    struct key_list hint = {&ui->settings.bindings};
    key_list_add_command(&hint, COMMAND_SCHEME,
                         preferences[PREFERENCE_KEYS].choices[ui_scheme(ui)]);
    pen_format(&pen, &colour_key, "%s ", hint.items[0].keys);
    pen_format(&pen, &colour_text, "%-6s", hint.items[0].label);
    pen_write(&pen, &colour_note, held);
}

static void draw_key_bar(const struct ui *ui, struct canvas *canvas)
{
    const struct match *match = &ui->match;
    const struct game *game = match->level->game;
    struct key_list keys_shown = {&ui->settings.bindings};
    if (match->paused) {
        add_pause_keys(ui, &keys_shown);
    } else if (match->phase == PHASE_ENDING && game->arcade_lives) {
        ui_hint_leaving(ui, &keys_shown);
    } else if (match->phase >= PHASE_ENDING) {
        add_ending_keys(ui, &keys_shown);
    } else {
        add_playing_keys(ui, &keys_shown);
    }
    bool shows_scheme = game->real_time && !match->paused && match->phase < PHASE_ENDING;
    key_bar_draw(canvas, &keys_shown, shows_scheme ? SCHEME_COLUMNS : 0);
    if (shows_scheme)
        draw_scheme(ui, canvas);
}

static void draw_cards(struct ui *ui, struct canvas *canvas)
{
    struct match *match = &ui->match;
    struct rectangle area = match->field;
    struct canvas field = canvas_part(canvas, area);
    if (match->paused) {
        if (match->poised)
            game_frame_banner(&match->scene, &field, &colour_note, "Paused here: move to go on");
        else
            draw_pause_card(ui, &field);
        return;
    }
    if (match->phase == PHASE_READY && !scene_has_message(&match->scene))
        game_frame_banner(&match->scene, &field, &colour_note, "Ready: move to start");
    if (match->phase != PHASE_TITLE && match->phase != PHASE_ENDED)
        return;
    /* A board is there to be studied, so its cards take the panel's place, in the middle. */
    if (!match->level->game->real_time && area.columns < canvas->columns) {
        field = canvas_part(canvas,
                            (struct rectangle){area.columns, area.row, canvas->columns, area.rows});
        canvas_clear(&field, &colour_page);
        match->scene.focus_row = NO_FOCUS;
    }
    (match->phase == PHASE_TITLE ? draw_title_card : draw_end_card)(ui, &field);
}

void match_draw(struct ui *ui, struct canvas *canvas)
{
    struct match *match = &ui->match;
    struct scene *scene = &match->scene;
    if (match->helping) {
        canvas_clear(canvas, &colour_page);
        help_draw(ui, match->level->game, canvas);
        return;
    }
    scene->has_ghost =
        match_shows_ghost(ui) &&
        ghost_at(&match->ghost, match->level->game->score(scene->state), &scene->ghost);
    match->field = game_frame_draw(scene, &match->notes, canvas);
    draw_key_bar(ui, canvas);
    draw_cards(ui, canvas);
}
