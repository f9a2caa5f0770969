#include "screens/comparison.h"

#include <string.h>

#include "base/language.h"
#include "core/lesson.h"
#include "screen_parts/replay_player.h"
#include "widgets/card.h"
#include "widgets/numbers.h"

/* The numbers under each field take BRIEF_ROWS, or up to FULL_ROWS when they are switched on. */
enum { BRIEF_ROWS = 5, SMALLEST_FIELD_ROWS = 5, FULL_ROWS = 20 };

/* The numbers take two columns where a play has room for them, and no more. */
enum { WIDEST_NUMBERS = 2 * NUMBERS_COLUMNS };

/* The comparison screen's state. */
struct comparison {
    struct screen screen;
    const struct bindings *bindings;
    struct replay_player playbacks[MOST_COMPARED_PLAYS];
    struct play_label labels[MOST_COMPARED_PLAYS];
    int count;    /* of plays */
    int longest;  /* the index of the leader: keys control it, and the other plays follow */
    int shown;    /* how many plays fitted the screen when it was last drawn */
    int leftmost; /* the index of the first play drawn; Tab advances it */
    bool shows_help;
};

static struct replay_player *leader(struct comparison *comparison)
{
    return &comparison->playbacks[comparison->longest];
}

static void free_playbacks(struct comparison *comparison)
{
    for (int i = 0; i < comparison->count; i++)
        replay_player_free(&comparison->playbacks[i]);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct comparison *comparison = (struct comparison *)screen;
    result->game = leader(comparison)->scene.level->game;
    free_playbacks(comparison);
}

/* Moves every play to the leader's position. Returns whether any had to move. */
static bool follow_leader(struct comparison *comparison)
{
    long position = seekable_position(&leader(comparison)->seekable);
    bool moved = false;
    for (int i = 0; i < comparison->count; i++)
        moved |= replay_player_follow(&comparison->playbacks[i], &comparison->screen, position);
    return moved;
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct comparison *comparison = (struct comparison *)screen;
    (void)now, (void)wait;
    for (int i = 0; i < comparison->count; i++)
        replay_player_update(&comparison->playbacks[i], screen);
    return follow_leader(comparison);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct comparison *comparison = (struct comparison *)screen;
    struct replay_player *playback = leader(comparison);
    key_code typed = stroke_is_typed(stroke) ? stroke->key : KEY_NONE;
    enum command command = typed ? binding_command(comparison->bindings, typed) : COMMAND_NONE;
    if (comparison->shows_help || command == COMMAND_HELP)
        comparison->shows_help ^= typed != KEY_NONE;
    else if (typed == KEY_ESCAPE && playback->seeking)
        task_drop(&playback->seeking);
    else if (command == COMMAND_MENU || typed == KEY_ESCAPE)
        screen_leave(screen);
    else if (command == COMMAND_NUMBERS)
        playback->shows_numbers = !playback->shows_numbers;
    else if (command == COMMAND_RESTART)
        replay_player_seek(playback, screen, 0);
    else if (command == COMMAND_PAUSE || typed == KEY_SPACE)
        playback->paused = !playback->paused;
    else if (typed == KEY_TAB)
        comparison->leftmost = (comparison->leftmost + comparison->shown) % comparison->count;
    else if (stroke->kind != STROKE_RELEASE)
        replay_player_handle_key(playback, screen, key_without_num_lock(stroke->key));
}

static struct tick_rate tick_rate(const struct screen *screen)
{
    const struct comparison *comparison = (const struct comparison *)screen;
    bool runs = !comparison->shows_help &&
                replay_player_wants_ticks(&comparison->playbacks[comparison->longest]);
    return (struct tick_rate){runs ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    struct comparison *comparison = (struct comparison *)screen;
    for (int i = 0; i < comparison->count; i++) {
        struct replay_player *playback = &comparison->playbacks[i];
        /* A play that has ended still has animations to finish. */
        if (i == comparison->longest || seekable_at_end(&playback->seekable))
            replay_player_tick(playback, screen);
    }
    follow_leader(comparison);
}

static void interrupt(struct screen *screen, enum pause_cause cause, const char *reason)
{
    (void)cause, (void)reason;
    leader((struct comparison *)screen)->paused = true;
}

static void write_result(const struct scene *scene, struct pen *pen)
{
    struct score_text score = scene_score(scene);
    if (scene->state->status == STATUS_WON)
        pen_format(pen, &colour_good, _("Won in %s"), score.text);
    else if (scene->state->status == STATUS_LOST)
        pen_format(pen, &colour_bad, _("Lost at %s"), score.text);
    else
        pen_write(pen, &colour_text, score.text);
}

static void draw_play(struct replay_player *playback, const char *label, bool in_full,
                      struct canvas *canvas)
{
    struct scene *scene = &playback->scene;
    int number_rows =
        in_full ? min_int(canvas->rows - 2 - SMALLEST_FIELD_ROWS, FULL_ROWS) : BRIEF_ROWS;
    int field_rows = canvas->rows - 2 - number_rows;
    struct canvas field =
        canvas_picture_part(canvas, rectangle_at(0, 1, canvas->columns - 1, field_rows));
    struct canvas numbers =
        canvas_part(canvas, rectangle_at(0, field_rows + 2,
                                         min_int(canvas->columns, WIDEST_NUMBERS), number_rows));
    scene->preview = true;
    scene->animation_ticks = 0;
    pen_write_within(&(struct pen){canvas, 1}, &colour_strong, label, canvas->columns - 2);
    scene->level->game->view->draw_field(scene, &field);
    write_result(scene, &(struct pen){canvas, 1, field_rows + 1});
    numbers_draw(scene, &playback->seekable.session, &numbers);
}

static void draw_help(const struct comparison *comparison, struct canvas *canvas)
{
    struct card card = card_new(comparison->bindings, _("Comparing"), &colour_strong);
    replay_player_list_keys(&card.table);
    key_list_add(&card.table, "Tab", _("show the plays that do not fit"));
    key_list_add_command(&card.keys, COMMAND_HELP, _("back"));
    screen_add_leaving_keys(&comparison->screen, &card.keys);
    card_draw(&card, canvas, NO_FOCUS);
}

static void draw_bar(struct comparison *comparison, bool shows_all, struct canvas *canvas)
{
    struct replay_player *playback = leader(comparison);
    struct key_list keys = {comparison->bindings};
    if (!shows_all) {
        key_list_add(&keys, "Tab", _("more"));
        key_list_set_priority(&keys, KEY_PRIORITY_HIGH);
    }
    key_list_add(&keys, "Space", playback->paused ? _("go on") : _("pause"));
    if (playback->paused)
        key_list_add(&keys, ", .", C_("key", "step"));
    key_list_add(&keys, "←→", _("seek"));
    key_list_add_command(&keys, COMMAND_NUMBERS, NULL);
    key_list_add_command(&keys, COMMAND_HELP, NULL);
    screen_add_leaving_keys(&comparison->screen, &keys);
    /* A message would not say which play it is about. */
    scene_clear_message(&playback->scene);
    replay_player_draw_bar(
        playback, &keys, seekable_at_end(&playback->seekable) ? C_("replay", "end") : NULL, canvas);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct comparison *comparison = (struct comparison *)screen;
    int shown = min_int(comparison->count, canvas->columns / NUMBERS_COLUMNS);
    comparison->shown = shown;
    struct canvas page = canvas_part(canvas, rectangle_at(0, 0, canvas->columns, canvas->rows - 1));
    canvas_clear(&page, &colour_panel);
    for (int i = 0; i < shown; i++) {
        int play = (comparison->leftmost + i) % comparison->count;
        int width = page.columns / shown;
        struct canvas part = canvas_part(&page, rectangle_at(i * width, 0, width, page.rows));
        draw_play(&comparison->playbacks[play], comparison->labels[play].text,
                  leader(comparison)->shows_numbers, &part);
    }
    if (comparison->shows_help)
        draw_help(comparison, &page);
    draw_bar(comparison, shown == comparison->count, canvas);
}

static const struct screen_type comparison_screen_type = {
    .close = close_screen,
    .stroke = handle_stroke,
    .tick_rate = tick_rate,
    .tick = tick,
    .update = update,
    .draw = draw,
    .interrupt = interrupt,
};

struct screen *comparison_screen_new(const struct bindings *bindings,
                                     const struct compared_plays *compared)
{
    struct comparison comparison = {{&comparison_screen_type}, bindings, .count = compared->count};
    bool loaded = true;
    memcpy(comparison.labels, compared->labels, sizeof comparison.labels);
    for (int i = 0; i < compared->count; i++) {
        loaded = loaded && replay_player_load(&comparison.playbacks[i], &compared->replays[i]);
        if (compared->replays[i].play.length > compared->replays[comparison.longest].play.length)
            comparison.longest = i;
    }
    /* A learner needs time to read the numbers before they change. */
    leader(&comparison)->paused = level_is_lesson(compared->replays[0].level);
    struct screen *screen = loaded ? screen_new(&comparison, sizeof comparison) : NULL;
    if (!screen)
        free_playbacks(&comparison);
    return screen;
}
