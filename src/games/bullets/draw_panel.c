/* Writes the game's figures, as a panel beside the field or as a status row above it. */
#include "games/bullets/view.h"

/* Fixed widths for two words of the status row, so that the rest stays put when they change. */
enum { RING_WORD_COLUMNS = 10, BARRIER_WORD_COLUMNS = 8 };

/* Writes a label with its value at the right, and returns a pen for the row below. */
static struct pen write_heading(struct pen *pen, const char *label, const struct colour *colour,
                                const char *value)
{
    struct pen line = *pen;
    pen_write(&line, &colour_dim, label);
    line.column = pen->canvas->columns - text_width(pen->canvas, value);
    pen_write(&line, colour, value);
    pen->row += 3;
    return (struct pen){pen->canvas, pen->column, line.row + 1};
}

/* Writes `count` copies of the symbol `pip`, and then faint dots to make `most` in all. */
static void draw_pips(struct pen pen, const struct colour *colour, const char *pip, int count,
                      int most)
{
    for (int i = 0; i < most; i++)
        pen_write(&pen, i < count ? colour : &colour_faint, i < count ? pip : "· ");
}

static void draw_gauge(struct pen *pen, const struct colour *colour, double share, int columns)
{
    pen_gauge(pen, colour, bullets_quantise(pen->canvas->look, share), columns);
}

/* How to show whether the ring is up, cooling, ready or out of charges. */
struct ring_status {
    const char *word;
    const struct colour *colour, *gauge; /* the colours of the word and of the gauge */
    double share;                        /* how full the gauge is, from 0 to 1 */
};

static struct ring_status ring_status_of(const struct scene *scene)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    if (state->ring > 0)
        return (struct ring_status){.word = C_("ring", "UP"),
                                    .colour = &colour_good,
                                    .gauge = scene_colour(scene, BULLETS_RING),
                                    .share = state->ring / scene->level->settings[SETTING_RING]};
    if (state->cooldown > 0)
        return (struct ring_status){.word = C_("ring", "cooling"),
                                    .colour = &colour_note,
                                    .gauge = &colour_note,
                                    .share = 1 - (double)state->cooldown / COOLDOWN_TICKS};
    if (state->charge > 0)
        return (struct ring_status){.word = C_("ring", "ready"),
                                    .colour = &colour_good,
                                    .gauge = scene_colour(scene, BULLETS_RING),
                                    .share = 1};
    return (struct ring_status){.word = C_("ring", "no charge"),
                                .colour = &colour_bad,
                                .gauge = scene_colour(scene, BULLETS_RING),
                                .share = 0};
}

static const char *barrier_word(bool is_open)
{
    return is_open ? C_("barrier", "OPEN") : C_("barrier", "closed");
}

void bullets_draw_status(const struct scene *scene, struct pen *pen)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    struct ring_status status = ring_status_of(scene);
    draw_pips(*pen, scene_colour(scene, BULLETS_ENEMY), "♥ ",
              ((const struct bullets_state *)scene->settled)->hit_points, FULL_HIT_POINTS);
    pen->column += 2 * FULL_HIT_POINTS;
    draw_pips(*pen, scene_colour(scene, BULLETS_WING), "● ", state->charge, FULL_CHARGE);
    pen->column += 2 * FULL_CHARGE;
    pen_write_field(pen, status.colour, status.word, RING_WORD_COLUMNS);
    pen_labelled_value(pen, _("Core"), "%d", state->core_hit_points);
    if (pen->column + max_int(text_width(pen->canvas, barrier_word(false)),
                              text_width(pen->canvas, barrier_word(true))) <=
        pen->canvas->columns)
        pen_write_field(pen, state->open ? &colour_good : &colour_text, barrier_word(state->open),
                        BARRIER_WORD_COLUMNS);
    scene_draw_time(scene, pen);
}

void bullets_draw_panel(const struct scene *scene, struct pen *pen)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    int columns = pen->canvas->columns - pen->column;
    int full = (int)scene->level->settings[SETTING_CORE];
    int hit_points = ((const struct bullets_state *)scene->settled)->hit_points;
    char value[16];

    text_format(value, sizeof value, "%d/%d", state->core_hit_points, full);
    struct pen below = write_heading(pen, _("Core"), &colour_text, value);
    pen_gauge(&below, scene_colour(scene, BULLETS_SHELL_LIGHT),
              (double)state->core_hit_points / full, columns);

    below = write_heading(pen, _("Barrier"), state->open ? &colour_good : &colour_text,
                          barrier_word(state->open));
    pen_gauge(&below, scene_colour(scene, BULLETS_BARRIER),
              1 - bullets_quantise(pen->canvas->look, 1 - (double)state->open / OPEN_TICKS),
              columns);

    text_format(value, sizeof value, "%d/%d", hit_points, FULL_HIT_POINTS);
    draw_pips(write_heading(pen, _("Ship"), &colour_text, value),
              scene_colour(scene, BULLETS_ENEMY), "♥ ", hit_points, FULL_HIT_POINTS);

    struct ring_status status = ring_status_of(scene);
    below = write_heading(pen, _("Ring"), status.colour, status.word);
    draw_gauge(&below, status.gauge, status.share, columns);

    text_format(value, sizeof value, "%d/%d", state->charge, FULL_CHARGE);
    below = write_heading(pen, _("Charges"), &colour_text, value);
    draw_pips(below, scene_colour(scene, BULLETS_WING), "● ", state->charge, FULL_CHARGE);
    below.column += 2 * FULL_CHARGE;
    if (state->charge < FULL_CHARGE)
        draw_gauge(&below, scene_colour(scene, BULLETS_WING),
                   (double)((state->tick - 1) % CHARGE_TICKS) / CHARGE_TICKS,
                   columns - 2 * FULL_CHARGE);

    if (bullets_phase_count(scene->level) > 1) {
        below = (struct pen){pen->canvas, pen->column, pen->row + 1};
        pen_labelled_value(&below, _("Phase"), _("%d of %d"), state->phase + 1,
                           bullets_phase_count(scene->level));
    }
    below = *pen;
    scene_draw_time(scene, &below);
    pen->row += 2;
}
