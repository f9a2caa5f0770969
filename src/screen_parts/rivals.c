#include "screen_parts/rivals.h"

static void place_ghost_of_track(void *track, const struct attempt *own, struct scene *scene)
{
    const struct game *game = own->session->level->game;
    const struct track_point *point = track_at_score(track, game, game->score(scene->state));
    scene->ghost_count = point != NULL;
    if (point)
        scene->ghosts[0] = (struct scene_ghost){point->pose};
}

struct rivals rivals_of_track(struct track *track)
{
    return (struct rivals){.context = track, .place_ghosts = place_ghost_of_track};
}

struct canvas rivals_room_for_game(struct canvas *canvas)
{
    return canvas_part(canvas, rectangle_at(0, 0, canvas->columns, canvas->rows - 1));
}
