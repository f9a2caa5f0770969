#include "ui/leaderboard.h"

#include <errno.h>
#include <string.h>

#include "ui/fresh_levels.h"
#include "ui/match_store.h"

#define SIGN "Gathering the places..."

enum { LIST_COLUMNS = 62, NAME_COLUMN = 9, SCORE_COLUMNS = 18, OTHER_ROWS = 6 };

void leaderboard_close(struct leaderboard_page *leaderboard)
{
    level_free(leaderboard->level);
    leaderboard_free(&leaderboard->ranking);
    *leaderboard = (struct leaderboard_page){0};
}

static void read_ranking(const struct ui *ui, struct errand *errand)
{
    store_wait(ui->store);
    if (!leaderboard_load(&errand->ranking, ui->host, ui->leaderboard.level))
        errand->failure = errno;
}

static void remake_ranking(const struct ui *ui, struct errand *errand)
{
    if (!leaderboard_remake(ui->host, ui->leaderboard.level))
        errand->failure = errno;
    read_ranking(ui, errand);
}

static void show_ranking(struct ui *ui, struct errand *errand)
{
    struct leaderboard_page *board = &ui->leaderboard;
    leaderboard_free(&board->ranking);
    board->ranking = errand->ranking;
    errand->ranking = (struct leaderboard){0};
    if (errand->failure)
        ui_warn(ui, "Cannot read the leaderboard: %s.", strerror(errand->failure));
    board->chosen = clamp_int(board->chosen, 0, max_int(board->ranking.count - 1, 0));
    board->area = (struct rectangle){0};
    ui->screen = &leaderboard_screen;
}

/* Entering the visitor again makes up for a place that was lost to a crash or a full disk. */
static void load(struct ui *ui)
{
    leaderboard_enter(ui->host, ui->store, ui->leaderboard.level);
    errand_start(ui, (struct errand){SIGN, read_ranking, show_ranking});
}

/* Takes the level over, which is NULL if memory ran out. */
static void open_on(struct ui *ui, struct level *level, const struct shipped *shipped)
{
    if (!level) {
        ui_warn(ui, "Cannot open the leaderboard: out of memory.");
        menu_open(ui, menu_game(ui));
        return;
    }
    ui_close_screens(ui);
    ui->leaderboard = (struct leaderboard_page){level, shipped};
    load(ui);
}

static void open_on_daily(struct ui *ui, struct errand *errand)
{
    struct level *level = errand->replay.level;
    errand->replay.level = NULL;
    open_on(ui, level, NULL);
}

void leaderboard_open(struct ui *ui, const struct game *game, const struct shipped *shipped)
{
    struct error error;
    if (shipped)
        open_on(ui, catalogue_read(ui->catalogue, shipped, &error), shipped);
    else
        fetch_daily(ui, game, ui->today(), open_on_daily);
}

void leaderboard_open_for_match(struct ui *ui)
{
    struct level *level = ui->match.level;
    match_save(ui);
    ui->match.level = NULL;
    open_on(ui, level, ui->match.shipped);
}

void leaderboard_come_back(struct ui *ui)
{
    match_close(ui);
    watch_free(&ui->watch);
    load(ui);
}

static void go_back(struct ui *ui)
{
    const struct shipped *shipped = ui->leaderboard.shipped;
    level_list_open(ui, ui->leaderboard.level->game);
    level_list_choose_level(&ui->level_list, shipped);
}

static bool read_chosen(struct ui *ui, struct replay *replay)
{
    const struct leaderboard_page *board = &ui->leaderboard;
    if (leaderboard_replay(ui->host, board->level, board->ranking.entrants[board->chosen].id,
                           replay))
        return true;
    ui_warn(ui, "That replay is no longer here, so it loses its place.");
    errand_start(ui, (struct errand){SIGN, remake_ranking, show_ranking});
    return false;
}

static void watch(struct ui *ui)
{
    struct replay replay;
    if (read_chosen(ui, &replay))
        watch_open(ui, &replay);
}

static void race(struct ui *ui)
{
    const struct entrant *rival = &ui->leaderboard.ranking.entrants[ui->leaderboard.chosen];
    struct replay replay;
    if (!read_chosen(ui, &replay))
        return;
    struct play run = replay.play;
    replay.play = (struct play){0};
    if (match_open(ui, &replay))
        match_race(ui, &run, rival->name, rival->score);
    play_free(&run);
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct leaderboard_page *board = &ui->leaderboard;
    key_code key = stroke->key;
    if (stroke->kind == STROKE_RELEASE || (!ui_is_typed(ui, stroke) && !key_direction(key)))
        return;
    if (menu_goes_back(ui, key))
        go_back(ui);
    else if (board->ranking.count == 0 || menu_move(&board->chosen, board->ranking.count, key))
        return;
    else if (key == 'v')
        watch(ui);
    else if (key == KEY_ENTER || key == KEY_SPACE)
        race(ui);
    else if (key == 'b' && leaderboard_find(&board->ranking, ui->host->id) >= 0)
        board->chosen = leaderboard_find(&board->ranking, ui->host->id);
}

static void handle_click(struct ui *ui, int column, int row)
{
    struct leaderboard_page *board = &ui->leaderboard;
    if (rectangle_holds(board->area, column, row))
        board->chosen = board->first_shown + row - board->area.row;
}

static void draw_entrant(const struct ui *ui, int index, struct canvas *line)
{
    const struct leaderboard_page *board = &ui->leaderboard;
    const struct entrant *entrant = &board->ranking.entrants[index];
    bool own = strcmp(entrant->id, ui->host->id) == 0;
    const struct colour *colour = own ? &colour_note : &colour_text;
    struct pen pen = {line, 0, 0};
    if (index == board->chosen)
        canvas_clear(line, &colour_selection);
    pen_write(&pen, &colour_strong, index == board->chosen ? "►" : " ");
    pen_format(&pen, &colour_key, "%6d", leaderboard_rank(&board->ranking, entrant->score));
    pen.column = NAME_COLUMN;
    pen_write_within(&pen, colour, entrant->name, 2 * NAME_MAX_CHARACTERS);
    pen.column = line->columns - SCORE_COLUMNS;
    pen_format(&pen, colour, "%11s%s", score_text(board->level->game, entrant->score, true).text,
               own ? "  you" : "");
}

static void draw_standing(const struct ui *ui, struct canvas *canvas)
{
    const struct leaderboard *ranking = &ui->leaderboard.ranking;
    int own = leaderboard_find(ranking, ui->host->id);
    char text[128];
    if (own >= 0)
        text_format(text, sizeof text, "You are number %d of %d.",
                    leaderboard_rank(ranking, ranking->entrants[own].score), ranking->count);
    else
        text_format(text, sizeof text, "%s%s", ranking->count ? "" : "Nobody has won it yet. ",
                    ui->store ? "Win at full speed, without a hint or a demo, to rank."
                              : "Guests do not rank.");
    text_centre(canvas, canvas->rows - 3, &colour_dim, text);
}

static void draw_key_bar(const struct ui *ui, struct canvas *canvas)
{
    const struct leaderboard *ranking = &ui->leaderboard.ranking;
    struct key_list keys_shown = {&ui->settings.bindings};
    if (ranking->count > 0) {
        key_list_add(&keys_shown, "↑↓", "choose");
        key_list_add(&keys_shown, "Enter", "race");
        key_list_add(&keys_shown, "v", "watch");
    }
    if (leaderboard_find(ranking, ui->host->id) >= 0)
        key_list_add(&keys_shown, "b", "find your best");
    key_list_add(&keys_shown, "Esc", "back");
    key_list_add_command(&keys_shown, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys_shown, 0);
}

static void draw(struct ui *ui, struct canvas *canvas)
{
    struct leaderboard_page *board = &ui->leaderboard;
    const struct level *level = board->level;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, level->game->view->accent, level->game->title);
    pen_write(&top, &colour_text, "  Leaderboard: ");
    pen_write(&top, &colour_strong, level_title(level, canvas, canvas->columns - top.column).text);

    struct rectangle area = {(canvas->columns - LIST_COLUMNS) / 2, 2, LIST_COLUMNS,
                             min_int(canvas->rows - OTHER_ROWS, board->ranking.count)};
    board->first_shown =
        menu_scroll(board->first_shown, board->chosen, area.rows, board->ranking.count);
    board->area = area;
    for (int i = 0; i < area.rows; i++) {
        struct canvas line =
            canvas_part(canvas, (struct rectangle){area.column, area.row + i, area.columns, 1});
        draw_entrant(ui, board->first_shown + i, &line);
    }
    draw_standing(ui, canvas);
    draw_key_bar(ui, canvas);
}

const struct screen leaderboard_screen = {
    .stroke = handle_stroke, .click = handle_click, .draw = draw};
