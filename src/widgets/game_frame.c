#include "widgets/game_frame.h"

#include "widgets/bars.h"
#include "widgets/level_title.h"

enum { SHORTEST_TITLE = 12 };

static void draw_top_bar(const struct scene *scene, const struct notes *notes,
                         struct canvas *canvas)
{
    const struct game *game = scene->level->game;
    struct pen pen = top_bar_begin(canvas);
    if (game->view->draw_status)
        game->view->draw_status(scene, &pen);
    if (notes->arcade) {
        pen_write(&pen, &colour_dim, "Lives ");
        pen_repeat(&pen, &colour_bad, U'♥', notes->lives);
        pen_repeat(&pen, &colour_faint, U'·', game->arcade_lives - notes->lives);
        pen.column += 2;
    }
    int room = canvas->columns - 1 - pen.column - text_width(canvas, game->title) - 2;
    if (room < SHORTEST_TITLE)
        return;
    struct level_title title = level_title(scene->level, canvas, room);
    if (game->view->draw_status)
        pen.column += max_int(room - text_width(canvas, title.text), 0);
    pen_format(&pen, game->view->accent, "%s  ", game->title);
    pen_write_within(&pen, &colour_text, title.text, room);
}

static void draw_panel(const struct scene *scene, struct canvas *panel)
{
    const struct game *game = scene->level->game;
    canvas_clear(panel, &colour_panel);
    struct canvas inside =
        canvas_part(panel, (struct rectangle){0, 0, panel->columns - 1, panel->rows});
    struct pen pen = {&inside, 2, 1};
    game->view->draw_panel(scene, &pen);
    if (game->real_time)
        return;
    if (scene_has_message(scene))
        pen_paragraph(&pen, scene->message_colour, scene->message);
    if (scene->state->status != STATUS_PLAYING)
        return;
    /* A board game leaves time to read, so its hint stays in view. */
    int hint_row =
        inside.rows - 1 - paragraph_rows(&inside, scene->level->hint, inside.columns - pen.column);
    pen.row = max_int(hint_row, pen.row + 1);
    pen_paragraph(&pen, &colour_dim, scene->level->hint);
}

void game_frame_banner(const struct scene *scene, struct canvas *field, const struct colour *colour,
                       const char *text)
{
    char padded[128];
    text_format(padded, sizeof padded, " %s ", text);
    int row = scene->focus_row > field->rows * 2 / 3 ? 0 : field->rows - 1;
    struct pen pen = {field, max_int((field->columns - text_width(field, padded)) / 2, 0), row};
    pen_chip(&pen, colour, &colour_panel, padded);
}

void game_frame_tell_of_end(struct scene *scene)
{
    char text[sizeof scene->message];
    if (scene->state->status == STATUS_PLAYING)
        return;
    scene->level->game->view->describe_end(scene, text, sizeof text);
    scene_say(scene, scene->state->status == STATUS_WON ? &colour_good : &colour_bad, "%s", text);
}

struct rectangle game_frame_draw(struct scene *scene, const struct notes *notes,
                                 struct canvas *canvas)
{
    const struct game *game = scene->level->game;
    int beside = game->view->panel_columns;
    if (beside)
        beside = clamp_int(canvas->columns / 5, beside, 2 * beside);
    struct rectangle area = {0, 1, canvas->columns - beside, canvas->rows - 2};
    struct canvas field = canvas_part(canvas, area);
    struct canvas panel =
        canvas_part(canvas, (struct rectangle){area.columns, area.row, beside, area.rows});

    draw_top_bar(scene, notes, canvas);
    game->view->draw_field(scene, &field);
    if (beside)
        draw_panel(scene, &panel);
    if (game->real_time && scene_has_message(scene))
        game_frame_banner(scene, &field, scene->message_colour, scene->message);
    return area;
}
