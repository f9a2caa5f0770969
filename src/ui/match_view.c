#include "ui/match_view.h"

#include "ui/help.h"
#include "ui/widgets.h"

enum { SCHEME_COLUMNS = 18, SHORTEST_TITLE = 12 };

void held_describe(const struct game *game, input_bits held, char *text, size_t size)
{
    text_format(text, size, "%s%s%s%s", held & INPUT_LEFT ? "←" : "", held & INPUT_RIGHT ? "→" : "",
                held & INPUT_UP ? "↑" : "", held & INPUT_DOWN ? "↓" : "");
    const struct action *toggle = game_action(game, ACTION_TOGGLE);
    if (toggle && (held & toggle->input))
        text_append(text, size, "%s%s", text[0] ? " " : "", toggle->name);
}

static void draw_top_bar(const struct match *match, struct canvas *canvas)
{
    const struct game *game = match->level->game;
    struct level_title title = level_title(match->level, canvas);
    struct pen pen = top_bar_begin(canvas);
    if (game->view->draw_status)
        game->view->draw_status(&match->scene, &pen);
    if (match->arcade) {
        pen_write(&pen, &colour_dim, "Lives ");
        pen_repeat(&pen, &colour_bad, U'♥', match->lives);
        pen_repeat(&pen, &colour_faint, U'·', game->arcade_lives - match->lives);
        pen.column += 2;
    }
    int room = canvas->columns - 1 - pen.column - text_width(canvas, game->title) - 2;
    if (room < SHORTEST_TITLE)
        return;
    if (game->view->draw_status)
        pen.column += max_int(room - text_width(canvas, title.text), 0);
    pen_format(&pen, game->view->accent, "%s  ", game->title);
    pen_write_within(&pen, &colour_text, title.text, room);
}

static void draw_panel(const struct match *match, struct canvas *panel)
{
    const struct scene *scene = &match->scene;
    const struct game *game = match->level->game;
    canvas_clear(panel, &colour_panel);
    struct canvas inside =
        canvas_part(panel, (struct rectangle){0, 0, panel->columns - 1, panel->rows});
    struct pen pen = {&inside, 2, 1};
    game->view->draw_panel(scene, &pen);
    if (game->real_time)
        return;
    if (scene_has_message(scene))
        pen_paragraph(&pen, scene->message_colour, scene->message);
    /* A board game leaves time to read, so its hint stays in view. */
    int hint_row =
        inside.rows - 1 - paragraph_rows(&inside, match->level->hint, inside.columns - pen.column);
    pen.row = max_int(hint_row, pen.row + 1);
    pen_paragraph(&pen, &colour_dim, match->level->hint);
}

static void draw_banner(struct canvas *field, int focus_row, const struct colour *colour,
                        const char *text)
{
    char padded[128];
    text_format(padded, sizeof padded, " %s ", text);
    int row = focus_row > field->rows * 2 / 3 ? 0 : field->rows - 1;
    struct pen pen = {field, max_int((field->columns - text_width(field, padded)) / 2, 0), row};
    pen_chip(&pen, colour, &colour_panel, padded);
}

static void add_ending_hints(const struct match *match, struct hints *hints)
{
    const struct game *game = match->level->game;
    bool won = match->session.state->status == STATUS_WON;
    bool has_next = match->shipped && shipped_next(match->shipped);
    if (won && has_next)
        hints_add_command(hints, COMMAND_NEXT, NULL);
    if (!won)
        hints_add_action(hints, game, ACTION_REWIND);
    hints_add_action(hints, game, ACTION_UNDO);
    hints_add_command(hints, COMMAND_RESTART, won ? "play again" : "try again");
    if (!won && has_next && !match->arcade)
        hints_add_command(hints, COMMAND_NEXT, NULL);
    hints_add_command(hints, COMMAND_MENU, NULL);
    hints_add_command(hints, COMMAND_QUIT, NULL);
}

static void add_pause_hints(const struct match *match, struct hints *hints)
{
    hints_add_command(hints, COMMAND_PAUSE, "resume");
    hints_add_command(hints, COMMAND_RESTART, NULL);
    hints_add_command(hints, COMMAND_HELP, NULL);
    if (match->level->game->real_time)
        hints_add_command(hints, COMMAND_SCHEME, NULL);
    hints_add_command(hints, COMMAND_MENU, NULL);
    hints_add_command(hints, COMMAND_QUIT, NULL);
}

static void draw_title_card(const struct ui *ui, struct canvas *canvas)
{
    const struct match *match = &ui->match;
    const struct level *level = match->level;
    const struct game *game = level->game;
    struct level_title title = level_title(level, canvas);
    char credit[128] = "";
    if (level->author[0])
        text_format(credit, sizeof credit, "By %s", level->author);
    struct card card = {title.text, game->view->accent};
    card_add(&card, &colour_strong, match->news);
    card_add(&card, &colour_text, game->goal);
    card_add(&card, &colour_note, level->hint);
    card_add(&card, &colour_dim, credit);
    hints_add_game(&card.keys, game, ui_scheme(ui), false);
    if (game->real_time)
        hints_add(&card.keys, "Enter", "start");
    if (game->real_time && ui_scheme(ui) != SCHEME_HELD)
        card.footnote = scheme_description(ui_scheme(ui));
    card_draw(&card, canvas, match->scene.focus_row);
}

static void draw_pause_card(const struct ui *ui, struct canvas *canvas)
{
    const struct match *match = &ui->match;
    const struct game *game = match->level->game;
    struct card card = {"Paused", &colour_strong};
    card_add(&card, &colour_note, match->pause_reason);
    if (game->real_time)
        card.footnote = scheme_description(ui_scheme(ui));
    hints_add_game(&card.table, game, ui_scheme(ui), true);
    add_pause_hints(match, &card.keys);
    card_draw(&card, canvas, match->scene.focus_row);
}

static void draw_end_card(const struct match *match, struct canvas *canvas)
{
    bool won = match->session.state->status == STATUS_WON;
    char story[128];
    match->level->game->view->describe_end(&match->scene, story, sizeof story);
    struct card card = {won ? "You won!" : "You lost", won ? &colour_good : &colour_bad};
    card_add(&card, &colour_text, story);
    if (won && match->shipped && !shipped_next(match->shipped))
        card_add(&card, &colour_note,
                 match->arcade ? "The arcade run is complete!" : "That was the last level.");
    add_ending_hints(match, &card.keys);
    card_draw(&card, canvas, match->scene.focus_row);
}

static void draw_scheme(const struct ui *ui, struct canvas *canvas)
{
    char held[32];
    held_describe(ui->match.level->game, controls_held(&ui->match.controls), held, sizeof held);
    struct pen pen = {canvas, canvas->columns - SCHEME_COLUMNS, canvas->rows - 1};
    pen_write(&pen, &colour_key, "Tab ");
    pen_format(&pen, &colour_text, "%-6s", scheme_names[ui_scheme(ui)]);
    pen_write(&pen, &colour_note, held);
}

static void draw_key_bar(const struct ui *ui, struct canvas *canvas)
{
    const struct match *match = &ui->match;
    const struct game *game = match->level->game;
    struct hints hints = {0};
    if (match->paused) {
        add_pause_hints(match, &hints);
    } else if (match->phase == PHASE_ENDING && game->arcade_lives) {
        hints_add_command(&hints, COMMAND_MENU, NULL);
        hints_add_command(&hints, COMMAND_QUIT, NULL);
    } else if (match->phase >= PHASE_ENDING) {
        add_ending_hints(match, &hints);
    } else {
        hints_add_game(&hints, game, ui_scheme(ui), false);
        for (enum command command = COMMAND_HELP; command <= COMMAND_QUIT; command++) {
            if (command != COMMAND_NEXT)
                hints_add_command(&hints, command, NULL);
            if (command == COMMAND_HELP && game->real_time)
                hints_add_command(&hints, COMMAND_PAUSE, NULL);
        }
    }
    bool shows_scheme = game->real_time && !match->paused && match->phase < PHASE_ENDING;
    key_bar_draw(canvas, &hints, shows_scheme ? SCHEME_COLUMNS : 0);
    if (shows_scheme)
        draw_scheme(ui, canvas);
}

static void draw_stage(struct match *match, struct canvas *stage)
{
    const struct game *game = match->level->game;
    int panel_columns = game->view->panel_columns;
    if (panel_columns)
        panel_columns = clamp_int(stage->columns / 5, panel_columns, 2 * panel_columns);
    match->field = (struct rectangle){0, 1, stage->columns - panel_columns, stage->rows};
    struct canvas field =
        canvas_part(stage, (struct rectangle){0, 0, match->field.columns, stage->rows});
    struct canvas panel =
        canvas_part(stage, (struct rectangle){field.columns, 0, panel_columns, stage->rows});
    struct scene *scene = &match->scene;

    game->view->draw_field(scene, &field);
    if (panel_columns)
        draw_panel(match, &panel);
    if (game->real_time && scene_has_message(scene))
        draw_banner(&field, scene->focus_row, scene->message_colour, scene->message);
    else if (match->phase == PHASE_READY)
        draw_banner(&field, scene->focus_row, &colour_note, "Ready: move to start");
}

void match_draw(struct ui *ui, struct canvas *canvas)
{
    struct match *match = &ui->match;
    if (match->helping) {
        help_draw(ui, match->level->game, canvas);
        return;
    }
    struct canvas stage =
        canvas_part(canvas, (struct rectangle){0, 1, canvas->columns, canvas->rows - 2});
    draw_stage(match, &stage);
    draw_top_bar(match, canvas);
    draw_key_bar(ui, canvas);
    /* A board is there to be studied, so its cards keep to the panel. */
    struct canvas field = canvas_part(canvas, match->field);
    struct canvas panel =
        canvas_part(&stage, (struct rectangle){field.columns, 0, stage.columns, stage.rows});
    bool beside = !match->level->game->real_time && panel.columns > 0;
    if (beside && !match->paused && match->phase != PHASE_RUNNING) {
        canvas_clear(&panel, &colour_page);
        match->scene.focus_row = -panel.rows;
    }
    if (match->paused)
        draw_pause_card(ui, &field);
    else if (match->phase == PHASE_TITLE)
        draw_title_card(ui, beside ? &panel : &field);
    else if (match->phase == PHASE_ENDED)
        draw_end_card(match, beside ? &panel : &field);
}
