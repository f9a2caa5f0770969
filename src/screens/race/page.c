#include "screens/race/page.h"

#include "screens/race/other_racers.h"
#include "system/file.h"
#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

enum { TEXT_COLUMNS = 44, NARROWEST_PREVIEW = 24, GAP = 2 };
enum { NAME_COLUMN = 4, RESULT_COLUMNS = 10, POINTS_COLUMNS = 14 };
enum { SENTENCE_SIZE = 320 };

static bool is_own(const struct race *race, const struct racer *racer)
{
    return visit_id_equal(racer->visit_id, race->presence->visit_id);
}

/* Returns whether `racer` takes part in the heat that is running or about to start. */
static bool is_in_heat(const struct race *race, const struct racer *racer)
{
    for (int i = 0; i < race->state.racer_count; i++) {
        if (visit_id_equal(race->state.racers[i].visit_id, racer->visit_id))
            return true;
    }
    return false;
}

static void write_countdown(const struct race_page *page, struct pen *pen)
{
    char text[SENTENCE_SIZE];
    if (is_in_heat(page->race, &page->race->self))
        text_format(text, sizeof text, _("The race starts in %d."), page->seconds_left);
    else
        text_format(text, sizeof text,
                    _("A race starts in %d. You watch it, and join a later one."),
                    page->seconds_left);
    pen_lines(pen, &colour_good, text);
}

static void write_status(const struct race_page *page, struct pen *pen)
{
    const struct race *race = page->race;
    char failure[SENTENCE_SIZE];
    text_format(failure, sizeof failure, _("The race cannot go on: %s."),
                file_strerror(race->failure));
    if (race->failure)
        pen_lines(pen, &colour_bad, failure);
    else if (page->seconds_left > 0)
        write_countdown(page, pen);
    else if (race->replay_count > 0)
        pen_lines(pen, &colour_note, _("A race is under way. You wait for the next."));
    else if (race->hides_moves)
        pen_lines(pen, &colour_note,
                  _("Wait for company. This level is in a contest, so no ghosts are shown."));
    else if (race->present.count > 1)
        pen_lines(
            pen, &colour_note,
            _("The others are still finishing. Wait for them, or press Enter to race ghosts."));
    else
        pen_lines(
            pen, &colour_note,
            _("Nobody else is in this race yet. Wait for company, or press Enter to race ghosts."));
}

static void write_name(const struct race *race, const struct racer *racer, struct pen pen,
                       int columns)
{
    char name[2 * NAME_SIZE];
    text_format(name, sizeof name, racer->is_ghost ? _("%s (ghost)") : "%s", racer_name(racer));
    if (is_own(race, racer))
        pen_write(&(struct pen){pen.canvas, pen.column, pen.row}, &colour_key, "►");
    pen.column += NAME_COLUMN;
    pen_write_within(&pen, is_own(race, racer) ? &colour_strong : &colour_text, name, columns);
}

static void write_right_aligned(struct pen pen, int end, const struct colour *colour,
                                const char *text)
{
    pen.column = end - text_width(pen.canvas, text);
    pen_write(&pen, colour, text);
}

static void write_placing(const struct race *race, const struct game *game,
                          const struct placing *placing, struct pen *pen)
{
    int end = pen->canvas->columns;
    bool has_finished = placing->score != NO_SCORE;
    char points[32];
    write_name(race, &placing->racer, *pen, end - NAME_COLUMN - RESULT_COLUMNS - POINTS_COLUMNS);
    if (has_finished)
        pen_format(&(struct pen){pen->canvas, pen->column + 2, pen->row}, &colour_key, "%d",
                   placing->place);
    write_right_aligned(*pen, end - POINTS_COLUMNS, has_finished ? &colour_text : &colour_dim,
                        placing_text(game, placing, true).text);
    text_format(points, sizeof points, "+%d %5d", placing->points,
                race_state_points(&race->state, placing->racer.visit_id));
    if (!placing->racer.is_ghost && race->replay_count == 0)
        write_right_aligned(*pen, end, &colour_text, points);
    pen->row++;
}

static void write_results(const struct race *race, struct pen *pen)
{
    const struct game *game =
        game_find(race->presence->host->library->games, span_of(race->state.results_game));
    pen->row++;
    /* Translators: two headings. The second, with its space, takes six columns. */
    write_right_aligned(*pen, pen->canvas->columns, &colour_dim, _("Points Tally"));
    pen_lines(pen, &colour_dim, _("Results"));
    for (int i = 0; i < race->state.result_count; i++)
        write_placing(race, game ? game : race->game, &race->state.results[i], pen);
}

static void write_running_order(const struct race *race, struct pen *pen)
{
    struct placing placings[MAX_RACERS];
    racer_replays_rank(race->replays, race->replay_count, LAST_MOMENT, placings);
    pen->row++;
    pen_lines(pen, &colour_dim, _("So far"));
    for (int i = 0; i < race->replay_count; i++)
        write_placing(race, race->game, &placings[i], pen);
}

/* Returns whether the running order or the results already list `racer`. */
static bool is_listed_above(const struct race *race, const struct racer *racer)
{
    if (race->replay_count > 0)
        return is_in_heat(race, racer);
    for (int i = 0; i < race->state.result_count; i++) {
        if (visit_id_equal(race->state.results[i].racer.visit_id, racer->visit_id))
            return true;
    }
    return false;
}

static void write_waiting_racer(const struct race *race, const struct racer *racer, bool is_first,
                                struct pen *pen)
{
    if (is_first) {
        pen->row++;
        pen_lines(pen, &colour_dim, C_("racers", "Waiting"));
    }
    write_name(race, racer, *pen, pen->canvas->columns - NAME_COLUMN);
    pen->row++;
}

static void write_waiting(const struct race *race, struct pen *pen)
{
    int count = 0;
    for (int i = 0; i < race->present.count; i++) {
        const struct racer *racer = &race->present.racers[i];
        if (!is_listed_above(race, racer) && !race_state_plays_on(&race->state, racer->visit_id))
            write_waiting_racer(race, racer, count++ == 0, pen);
    }
    for (int i = 0; i < race->state.racer_count && race->replay_count == 0; i++) {
        if (race->state.racers[i].is_ghost)
            write_waiting_racer(race, &race->state.racers[i], count++ == 0, pen);
    }
}

/* There is no title card in a race, so this is where a newcomer learns what to do. */
static void write_rules(const struct game *game, struct pen *pen)
{
    pen->row++;
    pen_paragraph(pen, &colour_text, translated(game->goal));
    pen->row++;
    pen_paragraph(pen, &colour_dim,
                  game->real_time ? _("The shortest time wins. The clock runs from the start, "
                                      "through every pause and attempt.")
                                  : _("The fewest moves win, and then the first to finish. Undo is "
                                      "free, and there are no hints."));
}

static void write_hint(const struct level *level, struct pen *pen)
{
    if (!level || !level_open_hint(level)[0])
        return;
    pen->row++;
    pen_paragraph(pen, &colour_note, level_open_hint(level));
}

static void write_page(const void *context, struct pen *pen)
{
    const struct race_page *page = context;
    const struct race *race = page->race;
    write_status(page, pen);
    if (race->replay_count > 0)
        write_running_order(race, pen);
    else if (race->state.result_count > 0)
        write_results(race, pen);
    write_waiting(race, pen);
    if (race->state.result_count == 0)
        write_rules(race->game, pen);
    else if (race->replay_count == 0)
        write_hint(page->preview->seekable.replay.level, pen);
}

static int draw_key_bar(const struct race_page *page, struct canvas *canvas)
{
    struct key_list keys = {page->bindings};
    if (race_is_alone(page->race) && !page->race->hides_moves)
        key_list_add(&keys, "Enter", _("race ghosts"));
    key_list_add_command(&keys, COMMAND_HELP, _("rules"));
    key_list_add(&keys, "Esc", _("leave"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void draw_top_bar(const struct race_page *page, struct canvas *canvas)
{
    const struct level *level = page->preview->seekable.replay.level;
    struct pen pen = top_bar_begin(canvas);
    pen_format(&pen, &colour_strong, "%s  ", _("Race"));
    pen_format(&pen, page->race->game->view->accent, "%s  ", translated(page->race->game->title));
    int room = canvas->columns - pen.column - 1;
    if (level)
        pen_write_within(&pen, &colour_text, level_title(level, canvas).text, room);
}

void race_page_draw(const struct race_page *page, struct canvas *canvas)
{
    struct rectangle area = page_area(canvas, draw_key_bar(page, canvas), PAGE_MAX_COLUMNS);
    int columns = min_int(TEXT_COLUMNS, area.columns - GAP);
    int beside = area.columns - 1 - columns - GAP;
    int margin = beside >= NARROWEST_PREVIEW ? 1 : (area.columns - columns) / 2;
    struct canvas text = canvas_part(
        canvas, rectangle_at(area.column + margin, area.row + 1, columns, area.rows - 1));
    draw_top_bar(page, canvas);
    scroll_draw(&text, write_page, page);
    if (beside >= NARROWEST_PREVIEW)
        preview_draw(
            page->preview, canvas,
            rectangle_at(area.column + area.columns - beside, area.row, beside, area.rows));
}
