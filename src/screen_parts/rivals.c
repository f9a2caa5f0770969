#include "screen_parts/rivals.h"

#include <string.h>

enum { NARROWEST_ENTRY = 16, WIDEST_ENTRY = 26, PLACE_COLUMNS = 3 };

const char *racer_name(const struct racer *racer)
{
    return racer->is_ghost && strcmp(racer->name, PAR_GHOST) == 0 ? _(PAR_GHOST)
                                                                  : name_shown(racer->name);
}

void rivals_place_ghosts(const struct race *race, const struct lane *own, long moment,
                         struct scene *scene)
{
    scene->ghost_count = 0;
    for (int i = 0; i < race->lane_count && race->game->real_time; i++) {
        const struct lane *lane = &race->lanes[i];
        const struct waypoint *waypoint = lane_waypoint(lane, moment);
        if (lane != own && waypoint)
            scene->ghosts[scene->ghost_count++] =
                (struct scene_ghost){waypoint->pose, racer_name(&lane->racer)};
    }
}

struct canvas rivals_room_for_game(struct canvas *canvas)
{
    return canvas_part(canvas, rectangle_at(0, 0, canvas->columns, canvas->rows - 1));
}

struct score_text placing_text(const struct game *game, const struct placing *placing,
                               bool with_unit)
{
    struct score_text words;
    if (placing->score != NO_SCORE)
        return score_text(game, placing->score, with_unit);
    if (placing->is_out)
        text_format(words.text, sizeof words.text, "%s", C_("racer", "out"));
    else
        text_format(words.text, sizeof words.text, "%d%%",
                    min_int((int)(100 * placing->share), 99));
    return words;
}

static void draw_entry(const struct game *game, const struct placing *placing, bool is_own,
                       struct canvas *canvas)
{
    struct score_text figure = placing_text(game, placing, canvas->columns == WIDEST_ENTRY);
    struct pen pen = {canvas, 0, 0};
    if (is_own)
        canvas_clear(canvas, &colour_selection);
    pen_format(&pen, &colour_key, "%s%d ", is_own ? "►" : " ", placing->place);
    pen_write_within(&pen, is_own ? &colour_strong : &colour_text, racer_name(&placing->racer),
                     canvas->columns - PLACE_COLUMNS - text_width(canvas, figure.text) - 2);
    pen_format(&pen, placing->score != NO_SCORE ? &colour_good : &colour_dim, " %s", figure.text);
}

/* Without room for all, it shows the leader, and then those nearest to the viewer. */
void rivals_draw_order(const struct race *race, const struct lane *own, long moment,
                       struct canvas *canvas)
{
    struct placing placings[MOST_RACERS];
    int count = race->lane_count;
    int shown = min_int(count, canvas->columns / NARROWEST_ENTRY);
    int row = canvas->rows - 2;
    int own_index = 0;
    /* A racer's own feed lags behind their screen, and they must not lose places by that. */
    lanes_rank(race->lanes, count,
               own && own->length ? min_long(moment, (long)own->length - 1) : moment, placings);
    while (own && !visit_id_equal(placings[own_index].racer.visit_id, own->racer.visit_id))
        own_index++;
    int skipped = clamp_int(own_index - (shown + 1) / 2, 0, count - shown);
    canvas_fill(canvas, rectangle_at(0, row, canvas->columns, 1), &colour_panel);
    for (int i = 0; i < shown; i++) {
        int index = i == 0 ? 0 : i + skipped;
        int columns = min_int(canvas->columns / shown, WIDEST_ENTRY);
        struct canvas entry = canvas_part(canvas, rectangle_at(i * columns, row, columns, 1));
        draw_entry(race->game, &placings[index], own && index == own_index, &entry);
    }
}
