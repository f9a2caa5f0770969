#include "widgets/game_frame.h"

#include "base/language.h"
#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/numbers.h"

enum {
    MIN_KEY_COLUMNS = 24, /* a message in the last row must leave this much for the keys */
    SHORTEST_TITLE = 12,  /* with fewer columns than this, the level's title is left out */
};

/* A panel is shown only if it leaves the field this many columns, and has this many rows. */
enum { NARROWEST_FIELD = 50, PANEL_ROWS = 21 };

/* A board game without a panel gets enough rows below its field for a message of this length. */
enum { MESSAGE_CELLS = 110 };

/* The width of the panel of numbers beside the field, and its greatest height below the field. */
enum { NUMBERS_PANEL_COLUMNS = 24, NUMBERS_STRIP_ROWS = 7 };

/* Where the row is nearly full, the hearts go without their label, over the end of it. */
static void write_lives(struct pen *pen, int lives, int full_lives)
{
    int last_start = pen->canvas->columns - full_lives;
    if (pen->column + text_width(pen->canvas, _("Lives")) < last_start)
        pen_format(pen, &colour_dim, "%s ", _("Lives"));
    else
        pen->column = last_start;
    pen_repeat(pen, &colour_bad, U'♥', lives);
    pen_repeat(pen, &colour_faint, U'·', full_lives - lives);
    pen->column += 2;
}

static void draw_top_bar(const struct scene *scene, const struct notes *notes, bool has_status,
                         struct canvas *canvas)
{
    const struct game *game = scene->level->game;
    struct pen pen = top_bar_begin(canvas);
    if (has_status)
        game->view->draw_status(scene, &pen);
    if (notes_full_lives(notes, game) > 0)
        write_lives(&pen, notes->lives, notes_full_lives(notes, game));
    int room = canvas->columns - 1 - pen.column - text_width(canvas, translated(game->title)) - 2;
    if (room < SHORTEST_TITLE)
        return;
    struct level_title title = level_title_within(scene->level, canvas, room);
    if (has_status)
        pen.column += max_int(room - text_width(canvas, title.text), 0);
    pen_format(&pen, game->view->accent, "%s  ", translated(game->title));
    pen_write_within(&pen, &colour_text, title.text, room);
}

/*
 * Draws a few words, if any, at the right end of the top row. Returns how many columns they took.
 */
static int draw_corner_text(const char *corner_text, struct canvas *canvas)
{
    if (!corner_text)
        return 0;
    int columns = min_int(text_width(canvas, corner_text) + 2, canvas->columns * 3 / 10);
    struct pen pen = {canvas, canvas->columns - columns + 1, 0};
    canvas_fill(canvas, rectangle_at(pen.column - 1, 0, columns, 1), &colour_selection);
    pen_write_within(&pen, &colour_strong, corner_text, columns - 2);
    return columns;
}

static void draw_panel(const struct scene *scene, struct canvas *panel)
{
    const struct game *game = scene->level->game;
    canvas_clear(panel, &colour_panel);
    struct canvas inside = canvas_part(panel, rectangle_at(0, 0, panel->columns - 1, panel->rows));
    struct pen pen = {&inside, 2, 1};
    game->view->draw_panel(scene, &pen);
    if (!game->real_time && scene_has_message(scene))
        pen_paragraph(&pen, scene->message_colour, scene->message);
}

/* Draws a message that is too long for the last row over the top rows of the canvas. */
static void draw_long_message(const struct colour *colour, const char *text, struct canvas *canvas)
{
    int rows = paragraph_rows(canvas, text, canvas->columns - 2);
    struct canvas inside = canvas_part(canvas, rectangle_at(1, 0, canvas->columns - 2, rows));
    canvas_fill(canvas, rectangle_at(0, 0, canvas->columns, rows), &colour_panel);
    pen_paragraph(&(struct pen){&inside, 0, 0}, colour, text);
}

void game_frame_draw_message_bar(const struct colour *colour, const char *text,
                                 const struct key_list *keys, int reserved, struct canvas *canvas)
{
    int columns = text ? text_width(canvas, text) + KEY_LABEL_GAP : 0;
    int columns_left = canvas->columns - columns - reserved - MIN_KEY_COLUMNS;
    if (text && columns_left < 0)
        draw_long_message(colour, text, canvas);
    if (!text || columns_left < 0) {
        key_bar_draw(canvas, keys, 0, reserved);
        return;
    }
    key_bar_draw(canvas, keys, columns, reserved);
    pen_write(&(struct pen){canvas, 1, canvas->rows - 1}, colour, text);
}

void game_frame_draw_bar(const struct scene *scene, const struct key_list *keys, int reserved,
                         struct canvas *canvas)
{
    bool has_message = scene->level->game->real_time && scene_has_message(scene);
    game_frame_draw_message_bar(scene->message_colour, has_message ? scene->message : NULL, keys,
                                reserved, canvas);
}

void game_frame_show_end_message(struct scene *scene)
{
    char text[sizeof scene->message];
    if (scene->state->status == STATUS_PLAYING)
        return;
    scene->level->game->view->describe_end(scene, text, sizeof text);
    scene_show_message(scene, scene->state->status == STATUS_WON ? &colour_good : &colour_bad, "%s",
                       text);
}

/* Fills the strip below a board with the message, if there is one. */
static void draw_message(const struct scene *scene, struct canvas *strip)
{
    struct pen pen = {strip, 1, 0};
    canvas_clear(strip, &colour_panel);
    if (scene_has_message(scene))
        pen_paragraph(&pen, scene->message_colour, scene->message);
}

/* Returns the width of the game's panel, or 0 if it has none or there is no room for it. */
static int panel_columns(const struct view *view, const struct canvas *canvas)
{
    int least = view->panel_columns;
    if (canvas->columns - least < NARROWEST_FIELD || canvas->rows - 2 < PANEL_ROWS)
        return 0;
    return clamp_int(canvas->columns / 5, least, 2 * least);
}

/*
 * Draws the panel of numbers at the right of `room` or, if that is narrow, at its bottom. Returns
 * the part of `room` that is left for the field.
 */
static struct rectangle draw_numbers(const struct scene *scene, struct rectangle room,
                                     struct canvas *canvas)
{
    struct rectangle taken = room;
    if (room.columns - NUMBERS_PANEL_COLUMNS >= NARROWEST_FIELD) {
        room.columns -= NUMBERS_PANEL_COLUMNS;
        taken = rectangle_at(room.columns, room.row, NUMBERS_PANEL_COLUMNS, room.rows);
    } else {
        taken.rows = min_int(room.rows / 2, NUMBERS_STRIP_ROWS);
        room.rows -= taken.rows;
        taken.row = room.row + room.rows;
    }
    struct canvas numbers = canvas_part(canvas, taken);
    numbers_draw(scene, scene->numbers_session, &numbers);
    return room;
}

struct rectangle game_frame_draw(struct scene *scene, const struct notes *notes,
                                 const char *corner_text, struct canvas *canvas)
{
    const struct game *game = scene->level->game;
    struct rectangle area = rectangle_at(0, 1, canvas->columns, canvas->rows - 2);
    if (scene->numbers_session)
        area = draw_numbers(scene, area, canvas);
    int beside = scene->numbers_session ? 0 : panel_columns(game->view, canvas);
    int below = beside || game->real_time ? 0 : (MESSAGE_CELLS - 1) / area.columns + 1;
    area.columns -= beside;
    area.rows -= below;
    struct canvas picture = canvas_picture_part(canvas, area);
    struct canvas panel =
        canvas_part(canvas, rectangle_at(area.columns, area.row, beside, area.rows));
    struct canvas strip =
        canvas_part(canvas, rectangle_at(0, area.row + area.rows, area.columns, below));

    struct canvas top = canvas_part(
        canvas, rectangle_at(0, 0, canvas->columns - draw_corner_text(corner_text, canvas), 1));
    draw_top_bar(scene, notes, !beside, &top);
    game->view->draw_field(scene, &picture);
    if (!game->real_time)
        canvas_focus(canvas, area.column + scene->focus_column, area.row + scene->focus_row);
    canvas->frame_info->player_row = area.row + scene->focus_row;
    canvas->frame_info->view_start = (long)scene->camera.y * CANVAS_MAX_COLUMNS + scene->camera.x;
    if (beside)
        draw_panel(scene, &panel);
    if (below)
        draw_message(scene, &strip);
    return area;
}
