#include "screen_parts/replay_player.h"

#include <math.h>

#include "base/language.h"
#include "input/menu_keys.h"
#include "tasks/seek_task.h"
#include "widgets/game_frame.h"

enum { SLOWEST = -2, FASTEST = 4 };
enum { BOARD_MOVE_TICKS = 15, ENDING_TICKS = TICKS_PER_SECOND, PROGRESS_COLUMNS = 20 };
enum { NOTICE_SIZE = 192 };

/* More new inputs than this could take longer than a frame. */
enum { MOST_STEPS_AT_ONCE = 2 * TICKS_PER_SECOND };

static const struct game *game_of(const struct deck *deck)
{
    return deck->tape.replay.level->game;
}

void deck_free(struct deck *deck)
{
    task_drop(&deck->seeking);
    tape_free(&deck->tape);
    *deck = (struct deck){.shows_numbers = deck->shows_numbers};
}

bool deck_load(struct deck *deck, const struct replay *replay)
{
    deck_free(deck);
    if (tape_start(&deck->tape, replay))
        scene_start(&deck->scene, replay->level, deck->tape.session.state);
    else
        deck_free(deck);
    return deck_is_loaded(deck);
}

static void give_up(struct deck *deck, struct screen *screen)
{
    deck->paused = true;
    warning_set(screen->warning, _("Cannot show more of the play: out of memory."));
}

static void step(struct deck *deck, struct screen *screen)
{
    input_bits input = 0;
    struct outcome outcome;
    if (tape_at_end(&deck->tape))
        return;
    bool had_ended = deck->tape.session.state->status != STATUS_PLAYING;
    if (!tape_step(&deck->tape, &input, &outcome)) {
        give_up(deck, screen);
        return;
    }
    deck->scene.clock += game_of(deck)->real_time;
    if (had_ended || !game_of(deck)->real_time)
        scene_hush(&deck->scene);
    scene_notice(&deck->scene, input, outcome);
    deck->ending_ticks = deck->tape.session.state->status == STATUS_PLAYING ? 0 : ENDING_TICKS;
}

void deck_take_seek(struct deck *deck, struct screen *screen, void *work)
{
    struct seek_work *sought = work;
    struct camera camera = deck->scene.camera;
    if (sought && sought->failed)
        give_up(deck, screen);
    if (!sought || sought->failed)
        return;
    tape_free(&deck->tape);
    deck->tape = sought->tape;
    sought->tape = (struct tape){0};
    scene_start(&deck->scene, deck->tape.replay.level, deck->tape.session.state);
    deck->scene.camera = camera;
    deck->ending_ticks = 0;
    deck->credit = 0;
}

void deck_seek(struct deck *deck, struct screen *screen, long position)
{
    struct seek_work work = seek_work_new(&deck->tape, position);
    task_drop(&deck->seeking);
    deck->seeking = task_start(screen->tasks, &seek_task, &work);
    deck->goal = position < 0 ? 0 : earlier(position, deck->tape.replay.play.length);
    if (!deck->seeking)
        give_up(deck, screen);
}

void deck_tend(struct deck *deck, struct screen *screen)
{
    if (task_result(deck->seeking)) {
        deck_take_seek(deck, screen, task_result(deck->seeking));
        task_drop(&deck->seeking);
    }
}

bool deck_wind(struct deck *deck, struct screen *screen, key_code key)
{
    long length = deck->tape.replay.play.length;
    long position = deck->seeking ? deck->goal : tape_position(&deck->tape);
    long stride = game_of(deck)->real_time ? TICKS_PER_SECOND : 1;
    input_bits direction = key_direction(key);
    deck->speed = clamp_int(deck->speed - input_y(direction), SLOWEST, FASTEST);
    deck->paused |= key == '.' || key == ',';
    if (key == '.' && !deck->seeking)
        step(deck, screen);
    else if (key == '.' || key == ',')
        deck_seek(deck, screen, position + (key == '.' ? 1 : -1));
    else if (input_x(direction))
        deck_seek(deck, screen, position + input_x(direction) * stride);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        deck_seek(deck, screen, position + (key == KEY_PAGE_UP ? -1 : 1) * (length / 10 + 1));
    else if (key == KEY_HOME || key == KEY_END)
        deck_seek(deck, screen, key == KEY_HOME ? 0 : length);
    else
        return direction != 0;
    return true;
}

bool deck_wants_ticks(const struct deck *deck)
{
    return deck_is_loaded(deck) && !deck->paused && !deck->seeking &&
           (!tape_at_end(&deck->tape) || deck->ending_ticks > 0 || deck->scene.stir > 0);
}

void deck_tick(struct deck *deck, struct screen *screen)
{
    deck->scene.stir -= deck->scene.stir > 0;
    if (tape_at_end(&deck->tape)) {
        deck->scene.clock += deck->ending_ticks > 0;
        deck->ending_ticks -= deck->ending_ticks > 0;
        return;
    }
    deck->credit += ldexp(1, deck->speed) / (game_of(deck)->real_time ? 1 : BOARD_MOVE_TICKS);
    int due = (int)deck->credit;
    deck->credit -= due;
    while (due-- > 0)
        step(deck, screen);
}

bool deck_extend(struct deck *deck, struct screen *screen, const struct play *play)
{
    if (play->length == deck->tape.replay.play.length)
        return false;
    if (!tape_extend(&deck->tape, play))
        give_up(deck, screen);
    return true;
}

bool deck_follow(struct deck *deck, struct screen *screen, long position)
{
    long goal = earlier(position, deck->tape.replay.play.length);
    long way = goal - tape_position(&deck->tape);
    if (deck->seeking || deck->paused || way == 0)
        return false;
    if (way < 0 || way > MOST_STEPS_AT_ONCE)
        deck_seek(deck, screen, goal);
    while (!deck->seeking && !deck->paused && tape_position(&deck->tape) < goal)
        step(deck, screen);
    return true;
}

bool deck_catch_up(struct deck *deck, struct screen *screen)
{
    return deck_follow(deck, screen, deck->tape.replay.play.length);
}

struct canvas deck_draw(struct deck *deck, const char *aside, struct canvas *canvas)
{
    if (!deck_wants_ticks(deck))
        deck->scene.stir = 0;
    deck->scene.inspected = deck->shows_numbers ? &deck->tape.session : NULL;
    if (tape_at_end(&deck->tape))
        game_frame_tell_of_end(&deck->scene);
    struct rectangle area = game_frame_draw(&deck->scene, &deck->tape.replay.notes, aside, canvas);
    area.rows = canvas->rows - 2;
    return canvas_part(canvas, area);
}

static void draw_progress(const struct deck *deck, const char *state, struct canvas *canvas)
{
    double unit = game_of(deck)->real_time ? TICKS_PER_SECOND : 1;
    int decimals = unit > 1;
    char place[48];
    char speed[16];
    text_format(place, sizeof place, "%.*f/%.*f", decimals,
                (double)tape_position(&deck->tape) / unit, decimals,
                (double)deck->tape.replay.play.length / unit);
    text_format(speed, sizeof speed, "►%gx", ldexp(1, deck->speed));
    if (!state)
        state = deck->paused ? C_("replay", "paused") : speed;
    struct pen pen = {canvas,
                      canvas->columns - text_width(canvas, state) - text_width(canvas, place) - 2,
                      canvas->rows - 1};
    pen_chip(&pen, &colour_note, &colour_panel, state);
    pen_format(&pen, &colour_text, " %s", place);
}

void deck_draw_bar(const struct deck *deck, const struct key_list *keys, const char *state,
                   struct canvas *canvas)
{
    char text[NOTICE_SIZE];
    if (deck->seeking) {
        text_format(text, sizeof text, _("Seeking %s (Esc stops)"),
                    task_status(deck->seeking).text);
        game_frame_draw_notice(&colour_note, text, keys, PROGRESS_COLUMNS, canvas);
    } else {
        game_frame_draw_bar(&deck->scene, keys, PROGRESS_COLUMNS, canvas);
    }
    draw_progress(deck, state, canvas);
}

void deck_list_keys(struct key_list *table)
{
    key_list_add(table, "Space", _("pause, and go on"));
    key_list_add(table, "← →", _("back or forward a second, or a move"));
    key_list_add(table, ", .", _("one step back or forward"));
    key_list_add(table, "PgUp PgDn", _("back or forward a tenth"));
    key_list_add(table, "Home End", _("to the start or the end"));
    key_list_add(table, "↑ ↓", _("faster or slower"));
    key_list_add_command(table, COMMAND_NUMBERS, _("show or hide the numbers"));
}
