#include "screens/race/other_racers.h"

#include <string.h>

enum { NARROWEST_ENTRY = 16, WIDEST_ENTRY = 26, PLACE_COLUMNS = 3 };

/* The milliseconds between frames while the racer's game stands still and so has no ticks. */
enum { STOPPED_FRAME_TIME = 100 };

const char *racer_name(const struct racer *racer)
{
    return racer->is_ghost && strcmp(racer->name, PAR_GHOST) == 0 ? _(PAR_GHOST)
                                                                  : name_shown(racer->name);
}

void other_racers_place_ghosts(const struct race *race, const struct racer_replay *own, long moment,
                               struct scene *scene)
{
    scene->ghost_count = 0;
    for (int i = 0; i < race->replay_count && race->game->real_time && !race->hides_moves; i++) {
        const struct racer_replay *replay = &race->replays[i];
        const struct track_point *point = racer_replay_point(replay, moment);
        if (replay != own && point)
            scene->ghosts[scene->ghost_count++] =
                (struct scene_ghost){point->pose, racer_name(&replay->racer)};
    }
}

struct score_text placing_text(const struct game *game, const struct placing *placing,
                               bool with_unit)
{
    struct score_text text;
    if (placing->score != NO_SCORE)
        return score_text(game, placing->score, with_unit);
    if (placing->is_out)
        text_format(text.text, sizeof text.text, "%s", C_("racer", "out"));
    else
        text_format(text.text, sizeof text.text, "%d%%", min_int((int)(100 * placing->share), 99));
    return text;
}

static void draw_entry(const struct game *game, const struct placing *placing, bool is_own,
                       struct canvas *canvas)
{
    struct score_text result = placing_text(game, placing, canvas->columns == WIDEST_ENTRY);
    struct pen pen = {canvas, 0, 0};
    if (is_own)
        canvas_clear(canvas, &colour_selection);
    pen_format(&pen, &colour_key, "%s%d ", is_own ? "►" : " ", placing->place);
    pen_write_within(&pen, is_own ? &colour_strong : &colour_text, racer_name(&placing->racer),
                     canvas->columns - PLACE_COLUMNS - text_width(canvas, result.text) - 2);
    pen_format(&pen, placing->score != NO_SCORE ? &colour_good : &colour_dim, " %s", result.text);
}

void other_racers_draw_order(const struct race *race, const struct racer_replay *own, long moment,
                             struct canvas *canvas)
{
    struct placing placings[MAX_RACERS];
    int count = race->replay_count;
    int shown = min_int(count, canvas->columns / NARROWEST_ENTRY);
    int row = canvas->rows - 2;
    int own_index = 0;
    /* A racer's own feed lags behind their screen, and they must not lose places by that. */
    racer_replays_rank(race->replays, count,
                       own && own->track.length ? min_long(moment, (long)own->track.length - 1)
                                                : moment,
                       placings);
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

static long own_moment(const struct race *race, const struct attempt *own)
{
    return race_moment(own->session,
                       own->extra_race_ticks + stopped_time_ticks(&race->presence->stopped_time));
}

static void place_ghosts(void *race, const struct attempt *own, struct scene *scene)
{
    other_racers_place_ghosts(race, race_own_replay(race), own_moment(race, own), scene);
}

static void draw_order(void *race, const struct attempt *own, struct canvas *canvas)
{
    struct pen pen = {canvas, 1, canvas->rows - 2};
    if (!race_plays_on(race)) {
        other_racers_draw_order(race, race_own_replay(race), own_moment(race, own), canvas);
        return;
    }
    canvas_fill(canvas, rectangle_at(0, pen.row, canvas->columns, 1), &colour_panel);
    pen_write(&pen, &colour_note, _("Race over. Finish for a record."));
}

/* The rivals are seen to run on while the racer's own game stands still. */
static bool update(void *context, milliseconds now, struct poll_set *wait)
{
    struct race *race = context;
    bool is_stopped = race->game->real_time && race->presence->stopped_time.is_stopped;
    if (is_stopped)
        poll_set_wake_at(wait, now + STOPPED_FRAME_TIME);
    return race_update(race, now, wait) || is_stopped;
}

/* A win ends the racing too, even if a key in the same read has taken the win back. */
static bool is_over(void *context)
{
    const struct race *race = context;
    return !presence_is_racing(race->presence) && !race_plays_on(race);
}

struct rivals other_racers_as_rivals(struct race *race)
{
    return (struct rivals){.context = race,
                           .place_ghosts = place_ghosts,
                           .draw_ranking = draw_order,
                           .update = update,
                           .is_over = is_over};
}
