#include "screens/pack_end.h"

#include "base/geometry.h"
#include "base/language.h"
#include "input/menu_keys.h"
#include "store/totals.h"
#include "widgets/bars.h"
#include "widgets/medal.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

enum { TEXT_COLUMNS = 56, SENTENCES_SIZE = 384 };

/* The work of the task that adds up the player's records in the pack. */
struct pack_tally {
    struct pack_end_setup setup;
    struct totals totals;
    struct level_id first_not_won; /* zeroed if all are won, or for a guest */
};

/* The pack-end screen's state. */
struct pack_end {
    struct screen screen;
    struct pack_tally tally;
    bool is_counted; /* the task has filled in `tally` */
    char remark[SCREEN_MESSAGE_SIZE];
};

static void compute_totals(void *context, struct progress *progress)
{
    struct pack_tally *tally = context;
    const struct pack_end_setup *setup = &tally->setup;
    if (!store_wait(setup->store, progress))
        return;
    tally->totals = totals_of(setup->store, setup->library, setup->pack, progress);
    if (setup->store)
        tally->first_not_won = first_level_not_won(setup->store, setup->library,
                                                   level_id_in_pack(setup->pack, 0), progress);
}

static const struct task_type counting_task = {N_("Adding up your records"),
                                               sizeof(struct pack_tally), compute_totals};

static void after_counting(struct screen *screen, void *work)
{
    struct pack_end *end = (struct pack_end *)screen;
    end->is_counted = work != NULL;
    if (work)
        end->tally = *(struct pack_tally *)work;
    else
        screen->navigation.to = TO_MENU;
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct pack_tally tally = ((struct pack_end *)screen)->tally;
    (void)result;
    screen_await(screen, &counting_task, &tally, after_counting);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    result->pack = ((struct pack_end *)screen)->tally.setup.pack;
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    const struct pack_tally *tally = &((struct pack_end *)screen)->tally;
    const struct pack_end_setup *setup = &tally->setup;
    if (!stroke_is_press(stroke))
        return;
    if (stroke->key == KEY_ENTER && tally->first_not_won.pack)
        screen->navigation = navigation_with_level(TO_PLAY, tally->first_not_won);
    else if (stroke->key == KEY_ENTER)
        screen->navigation = (struct navigation){TO_LEVELS, .pack = setup->pack};
    else if (stroke->key == KEY_ESCAPE ||
             binding_command(setup->bindings, stroke->key) == COMMAND_MENU)
        screen->navigation.to = TO_MENU;
}

static void write_sums(struct pen *pen, struct score_sum seconds, struct score_sum moves)
{
    char text[SENTENCES_SIZE];
    text_format(text, sizeof text, _("Your bests add up to %.2f s, and par to %.2f."), seconds.best,
                seconds.par);
    if (seconds.levels > 0)
        pen_paragraph(pen, &colour_text, text);
    text_format(text, sizeof text,
                ngettext("Your bests add up to %.0f move, and par to %.0f.",
                         "Your bests add up to %.0f moves, and par to %.0f.",
                         (unsigned long)moves.best),
                moves.best, moves.par);
    if (moves.levels > 0)
        pen_paragraph(pen, &colour_text, text);
}

static void write_totals(const void *context, struct pen *pen)
{
    const struct pack_end *end = context;
    const struct totals *totals = &end->tally.totals;
    const struct pack *pack = end->tally.setup.pack;
    char text[SENTENCES_SIZE];
    if (end->remark[0])
        pen_paragraph(pen, &colour_strong, end->remark);
    if (!end->tally.setup.store)
        text_format(text, sizeof text,
                    _("That was the last level. Nothing is kept of a guest's wins."));
    else if (totals->won == totals->levels)
        text_format(text, sizeof text, _("You have won every level: %d of %d!"), totals->won,
                    totals->levels);
    else
        text_format(text, sizeof text, _("That was the last level. You have won %d of %d."),
                    totals->won, totals->levels);
    pen_paragraph(pen, totals->won == totals->levels ? &colour_good : &colour_text, text);
    medals_write(&(struct pen){pen->canvas, pen->column, pen->row + 1}, totals->medals, true);
    pen->row += 3;
    write_sums(pen, totals->seconds, totals->moves);
    if (pack->author[0]) {
        text_format(text, sizeof text, _("The pack is by %s."), pack->author);
        pen_paragraph(pen, &colour_dim, text);
    }
}

static void draw_medals(const struct totals *totals, struct canvas *canvas, int column, int row)
{
    for (enum medal medal = MEDAL_PLATINUM; medal > MEDAL_NONE; medal--) {
        if (totals->medals[medal] == 0)
            continue;
        medal_draw(canvas, column, row, medal);
        column += MEDAL_COLUMNS + 2;
    }
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct pack_end *end = (const struct pack_end *)screen;
    const struct pack_end_setup *setup = &end->tally.setup;
    struct key_list keys = {setup->bindings};
    if (!end->is_counted)
        return;
    struct pen top = top_bar_begin(canvas);
    pen_format(&top, &colour_text, "%s  ", _("Totals"));
    pen_write_within(&top, &colour_strong, pack_title(setup->pack), canvas->columns - top.column);
    key_list_add(&keys, "Enter",
                 end->tally.first_not_won.pack ? _("first level not won") : _("levels"));
    screen_add_leaving_keys(screen, &keys);
    struct rectangle area = page_area(canvas, key_bar_draw_all(canvas, &keys), TEXT_COLUMNS);
    int free_rows = max_int(area.rows - scroll_measure(canvas, area.columns, write_totals, end), 0);
    int margin = free_rows / 2;
    if (free_rows > MEDAL_ROWS + 1 && medal_has_picture(MEDAL_GOLD, canvas->look)) {
        margin = (free_rows + MEDAL_ROWS + 2) / 2;
        draw_medals(&end->tally.totals, canvas, area.column, area.row + margin - MEDAL_ROWS - 1);
    }
    area.row += margin;
    area.rows -= margin;
    struct canvas page = canvas_part(canvas, area);
    scroll_draw(&page, write_totals, end);
}

const struct screen_type pack_end_screen_type = {
    .show = show, .close = close_screen, .stroke = handle_stroke, .draw = draw};

struct screen *pack_end_screen_new(struct pack_end_setup setup, const char *remark)
{
    struct pack_end end = {{&pack_end_screen_type}, {setup}};
    text_format(end.remark, sizeof end.remark, "%s", remark);
    return screen_new(&end, sizeof end);
}
