#include "view/scene.h"

#include "view/view.h"

enum {
    MESSAGE_TICKS = 2 * TICKS_PER_SECOND, /* how long a message lasts */
    BURST_TICKS = 9,                      /* how long a burst of sparks lasts */
    BURST_SPARKS = 8,                     /* how many sparks it has */
    GHOST_NAME_COLUMNS = 10,              /* a ghost's name is cut to this width */
};

/* Each tick multiplies `correction_offset` by this, so nine tenths go in a sixth of a second. */
#define CORRECTION_KEPT 0.6

/* A `correction_offset` shorter than this becomes zero. */
#define SMALLEST_CORRECTION 0.1

void scene_start(struct scene *scene, const struct level *level, const struct state *state)
{
    *scene = (struct scene){.level = level, .state = state, .settled = state, .par = NO_SCORE};
    scene->theme = level->theme ? level->theme : level->game->themes;
    if (level->game->view->start)
        level->game->view->start(scene);
}

void scene_after_input(struct scene *scene, input_bits input, struct outcome outcome)
{
    scene->animation_ticks = 0;
    if (outcome.refusal)
        scene_show_message(scene, &colour_bad, "%s", translated(outcome.refusal));
    else if (input == INPUT_UNDO)
        scene_show_message(scene, &colour_note, _("Undone."));
    scene->level->game->view->after_input(scene, input, outcome);
}

void scene_tick(struct scene *scene)
{
    scene->clock++;
    scene->correction_offset = vector_scale(
        scene->correction_offset,
        vector_within(scene->correction_offset, (struct vector){0}, SMALLEST_CORRECTION)
            ? 0
            : CORRECTION_KEPT);
}

struct vector scene_point_at(const struct scene *scene, int column, int row)
{
    const struct viewport *viewport = &scene->viewport;
    return (struct vector){(column + 0.5 - viewport->left) / viewport->scale,
                           (2 * row + 1 - viewport->top) / viewport->scale};
}

void scene_show_message(struct scene *scene, const struct colour *colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(scene->message, sizeof scene->message, format, arguments);
    va_end(arguments);
    scene->message_colour = colour;
    scene->message_ends = scene->clock + MESSAGE_TICKS;
}

void scene_clear_message(struct scene *scene)
{
    scene->message_ends = 0;
}

bool scene_has_message(const struct scene *scene)
{
    return scene->clock < scene->message_ends;
}

bool scene_message_is_new(const struct scene *scene)
{
    return scene->message_ends == scene->clock + MESSAGE_TICKS;
}

struct viewport scene_follow(struct scene *scene, struct canvas *canvas, double scale,
                             struct vector cell, struct vector player)
{
    const struct map *map = &scene->level->map;
    struct vector world = {map->columns * cell.x, map->rows * cell.y};
    struct vector pointer = {scene->editor_cursor.x * cell.x, scene->editor_cursor.y * cell.y};
    struct viewport viewport = viewport_follow(canvas, &scene->camera, scale, world,
                                               scene->follows_editor_cursor ? pointer : player);
    scene->viewport = viewport;
    scene->first_tile = box_at((struct vector){viewport.left, viewport.top / 2.0},
                               (struct vector){cell.x * scale, cell.y * scale / 2});
    return viewport;
}

struct grid scene_lay_out(struct scene *scene, const struct canvas *canvas, struct rectangle board,
                          int first_column, int first_row, const struct tile_size *sizes)
{
    if (scene->follows_editor_cursor) {
        board.column = (int)scene->editor_cursor.x - first_column;
        board.row = (int)scene->editor_cursor.y - first_row;
    }
    struct grid grid = grid_lay_out(canvas, &scene->camera, board, sizes);
    struct rectangle tile = grid_tile(&grid, -first_column, -first_row);
    scene->first_tile =
        box_at((struct vector){tile.column, tile.row}, (struct vector){tile.columns, tile.rows});
    return grid;
}

struct score_text scene_score(const struct scene *scene)
{
    return score_text(scene->level->game, scene->level->game->score(scene->state), true);
}

void scene_draw_time(const struct scene *scene, struct pen *pen)
{
    const struct game *game = scene->level->game;
    if (scene->state->status == STATUS_PLAYING)
        pen_labelled_value(pen, _("Time"), "%.1f", game->score(scene->state));
    else
        pen_labelled_value(pen, _("Time"), "%s",
                           score_text(game, game->score(scene->state), false).text);
}

void scene_spark(struct scene *scene, struct vector centre, colour_index colour)
{
    scene->bursts[scene->burst_count++ % SCENE_MAX_BURSTS] =
        (struct spark_burst){centre, scene->clock + BURST_TICKS, colour};
}

void scene_draw_sparks(const struct scene *scene, const struct picture *picture)
{
    for (int i = 0; i < SCENE_MAX_BURSTS && !picture->canvas->look.still; i++) {
        const struct spark_burst *burst = &scene->bursts[i];
        if (scene->clock >= burst->ends)
            continue;
        /*
         * Sparks fly out in three stages, which sends a third of the bytes that smooth motion
         * would.
         */
        long stage = 3 - (burst->ends - scene->clock - 1) * 3 / BURST_TICKS;
        double pixels = (double)(stage + 1) * picture->height / 28;
        picture_ring(picture, burst->centre, pixels / picture->scale.y, BURST_SPARKS,
                     burst->colour);
    }
}

static const struct colour ghost_colour = {.xterm = 183, MAGENTA, .inverse = true};

/* Returns whether `label`, with a column to spare on each side, overlaps none of `taken`. */
static bool is_clear(struct rectangle label, const struct rectangle *taken, int count)
{
    for (int i = 0; i < count; i++) {
        if (rectangle_contains(
                taken[i],
                clamp_int(taken[i].column, label.column - 1, label.column + label.columns),
                label.row))
            return false;
    }
    return true;
}

/*
 * Returns the cells that names must not cover: from where the player's name would be to their feet.
 */
static struct rectangle around_player(const struct scene *scene, const struct viewport *viewport,
                                      struct vector offset)
{
    struct vector player = scene->level->game->player_pose(scene->state).position;
    int top = viewport_row(viewport, player.y + offset.y);
    return rectangle_at(viewport_x(viewport, player.x + offset.x) - 1, top, 3,
                        viewport_row(viewport, player.y - 2 * offset.y) - top + 1);
}

/* Returns where a label `columns` wide goes to be centred on a point of the world, but in sight. */
static struct rectangle place_label(const struct viewport *viewport, struct vector centre,
                                    int columns)
{
    const struct canvas *canvas = viewport->canvas;
    return rectangle_at(clamp_int(viewport_x(viewport, centre.x) - columns / 2, 0,
                                  max_int(canvas->columns - columns, 0)),
                        clamp_int(viewport_row(viewport, centre.y), 0, canvas->rows - 1), columns,
                        1);
}

static void draw_label(struct canvas *canvas, struct rectangle label, const struct colour *colour,
                       const char *text)
{
    canvas_fill(canvas, label, &colour_panel);
    pen_write_within(&(struct pen){canvas, label.column, label.row}, colour, text, label.columns);
}

void scene_draw_labels(const struct scene *scene, const struct viewport *viewport,
                       struct vector offset)
{
    struct canvas *canvas = viewport->canvas;
    struct vector player = vector_add(scene->level->game->player_pose(scene->state).position,
                                      scene->correction_offset);
    struct rectangle taken[SCENE_MAX_GHOSTS + 2] = {
        place_label(viewport, vector_add(player, offset), text_width(canvas, scene->player_label)),
        around_player(scene, viewport, offset)};
    int count = 2;
    draw_label(canvas, taken[0], &colour_key, scene->player_label);
    for (int i = 0; i < scene->ghost_count; i++) {
        const struct scene_ghost *ghost = &scene->ghosts[i];
        if (!ghost->name)
            continue;
        struct rectangle label =
            place_label(viewport, vector_add(ghost->pose.position, offset),
                        min_int(text_width(canvas, ghost->name), GHOST_NAME_COLUMNS));
        if (!is_clear(label, taken, count))
            continue;
        taken[count++] = label;
        draw_label(canvas, label, &colour_text, ghost->name);
    }
}

/* In a tile of two columns the first has the thing's name, so the mark takes the second. */
void scene_mark_ghost(const struct scene *scene, struct canvas *canvas, struct rectangle tile)
{
    struct pen pen = {canvas, tile.column + (tile.columns == 2), tile.row};
    if (scene->ghost_count > 0)
        pen_write_on(&pen, &colour_dark_text, &ghost_colour, tile.rows > 2 ? " g " : "g");
}

void scene_write_ghost_value(const struct scene *scene, struct pen pen, const char *label)
{
    if (scene->ghost_count == 0)
        return;
    pen_write_on(&pen, &colour_dark_text, &ghost_colour, " g ");
    pen_format(&pen, &colour_dim, " %s ", label);
    pen_format(&pen, &colour_strong, "%d", scene->ghosts[0].pose.value);
}
