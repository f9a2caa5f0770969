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

static const struct game *game_of(const struct replay_player *replay_player)
{
    return replay_player->seekable.replay.level->game;
}

void replay_player_free(struct replay_player *replay_player)
{
    task_drop(&replay_player->seeking);
    seekable_free(&replay_player->seekable);
    *replay_player = (struct replay_player){.shows_numbers = replay_player->shows_numbers};
}

bool replay_player_load(struct replay_player *replay_player, const struct replay *replay)
{
    replay_player_free(replay_player);
    if (seekable_start(&replay_player->seekable, replay))
        scene_start(&replay_player->scene, replay->level, replay_player->seekable.session.state);
    else
        replay_player_free(replay_player);
    return replay_player_is_loaded(replay_player);
}

static void give_up(struct replay_player *replay_player, struct screen *screen)
{
    replay_player->paused = true;
    warning_set(screen->warning, _("Cannot show more of the play: out of memory."));
}

static void step(struct replay_player *replay_player, struct screen *screen)
{
    input_bits input = 0;
    struct outcome outcome;
    if (seekable_at_end(&replay_player->seekable))
        return;
    bool had_ended = replay_player->seekable.session.state->status != STATUS_PLAYING;
    if (!seekable_step(&replay_player->seekable, &input, &outcome)) {
        give_up(replay_player, screen);
        return;
    }
    replay_player->scene.clock += game_of(replay_player)->real_time;
    if (had_ended || !game_of(replay_player)->real_time)
        scene_clear_message(&replay_player->scene);
    scene_after_input(&replay_player->scene, input, outcome);
    replay_player->ending_ticks =
        replay_player->seekable.session.state->status == STATUS_PLAYING ? 0 : ENDING_TICKS;
}

void replay_player_take_seek(struct replay_player *replay_player, struct screen *screen, void *work)
{
    struct seek_work *sought = work;
    struct camera camera = replay_player->scene.camera;
    if (sought && sought->failed)
        give_up(replay_player, screen);
    if (!sought || sought->failed)
        return;
    seekable_free(&replay_player->seekable);
    replay_player->seekable = sought->seekable;
    sought->seekable = (struct seekable_replay){0};
    scene_start(&replay_player->scene, replay_player->seekable.replay.level,
                replay_player->seekable.session.state);
    replay_player->scene.camera = camera;
    replay_player->ending_ticks = 0;
    replay_player->credit = 0;
}

void replay_player_seek(struct replay_player *replay_player, struct screen *screen, long position)
{
    struct seek_work work = seek_work_new(&replay_player->seekable, position);
    task_drop(&replay_player->seeking);
    replay_player->seeking = task_start(screen->tasks, &seek_task, &work);
    replay_player->goal =
        position < 0 ? 0 : min_long(position, replay_player->seekable.replay.play.length);
    if (!replay_player->seeking)
        give_up(replay_player, screen);
}

void replay_player_update(struct replay_player *replay_player, struct screen *screen)
{
    if (task_result(replay_player->seeking)) {
        replay_player_take_seek(replay_player, screen, task_result(replay_player->seeking));
        task_drop(&replay_player->seeking);
    }
}

bool replay_player_take_key(struct replay_player *replay_player, struct screen *screen,
                            key_code key)
{
    long length = replay_player->seekable.replay.play.length;
    long position =
        replay_player->seeking ? replay_player->goal : seekable_position(&replay_player->seekable);
    long stride = game_of(replay_player)->real_time ? TICKS_PER_SECOND : 1;
    input_bits direction = key_direction(key);
    replay_player->speed = clamp_int(replay_player->speed - input_y(direction), SLOWEST, FASTEST);
    replay_player->paused |= key == '.' || key == ',';
    if (key == '.' && !replay_player->seeking)
        step(replay_player, screen);
    else if (key == '.' || key == ',')
        replay_player_seek(replay_player, screen, position + (key == '.' ? 1 : -1));
    else if (input_x(direction))
        replay_player_seek(replay_player, screen, position + input_x(direction) * stride);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        replay_player_seek(replay_player, screen,
                           position + (key == KEY_PAGE_UP ? -1 : 1) * (length / 10 + 1));
    else if (key == KEY_HOME || key == KEY_END)
        replay_player_seek(replay_player, screen, key == KEY_HOME ? 0 : length);
    else
        return direction != 0;
    return true;
}

bool replay_player_wants_ticks(const struct replay_player *replay_player)
{
    return replay_player_is_loaded(replay_player) && !replay_player->paused &&
           !replay_player->seeking &&
           (!seekable_at_end(&replay_player->seekable) || replay_player->ending_ticks > 0 ||
            replay_player->scene.animation_ticks > 0);
}

void replay_player_tick(struct replay_player *replay_player, struct screen *screen)
{
    replay_player->scene.animation_ticks -= replay_player->scene.animation_ticks > 0;
    if (seekable_at_end(&replay_player->seekable)) {
        replay_player->scene.clock += replay_player->ending_ticks > 0;
        replay_player->ending_ticks -= replay_player->ending_ticks > 0;
        return;
    }
    replay_player->credit +=
        ldexp(1, replay_player->speed) / (game_of(replay_player)->real_time ? 1 : BOARD_MOVE_TICKS);
    int due = (int)replay_player->credit;
    replay_player->credit -= due;
    while (due-- > 0)
        step(replay_player, screen);
}

bool replay_player_extend(struct replay_player *replay_player, struct screen *screen,
                          const struct play *play)
{
    if (play->length == replay_player->seekable.replay.play.length)
        return false;
    if (!seekable_extend(&replay_player->seekable, play))
        give_up(replay_player, screen);
    return true;
}

bool replay_player_follow(struct replay_player *replay_player, struct screen *screen, long position)
{
    long goal = min_long(position, replay_player->seekable.replay.play.length);
    long way = goal - seekable_position(&replay_player->seekable);
    if (replay_player->seeking || replay_player->paused || way == 0)
        return false;
    if (way < 0 || way > MOST_STEPS_AT_ONCE)
        replay_player_seek(replay_player, screen, goal);
    while (!replay_player->seeking && !replay_player->paused &&
           seekable_position(&replay_player->seekable) < goal)
        step(replay_player, screen);
    return true;
}

bool replay_player_catch_up(struct replay_player *replay_player, struct screen *screen)
{
    return replay_player_follow(replay_player, screen, replay_player->seekable.replay.play.length);
}

struct canvas replay_player_draw(struct replay_player *replay_player, const char *aside,
                                 struct canvas *canvas)
{
    if (!replay_player_wants_ticks(replay_player))
        replay_player->scene.animation_ticks = 0;
    replay_player->scene.numbers_session =
        replay_player->shows_numbers ? &replay_player->seekable.session : NULL;
    if (seekable_at_end(&replay_player->seekable))
        game_frame_show_end_message(&replay_player->scene);
    struct rectangle area = game_frame_draw(&replay_player->scene,
                                            &replay_player->seekable.replay.notes, aside, canvas);
    area.rows = canvas->rows - 2;
    return canvas_part(canvas, area);
}

static void draw_progress(const struct replay_player *replay_player, const char *state,
                          struct canvas *canvas)
{
    double unit = game_of(replay_player)->real_time ? TICKS_PER_SECOND : 1;
    int decimals = unit > 1;
    char place[48];
    char speed[16];
    text_format(place, sizeof place, "%.*f/%.*f", decimals,
                (double)seekable_position(&replay_player->seekable) / unit, decimals,
                (double)replay_player->seekable.replay.play.length / unit);
    text_format(speed, sizeof speed, "►%gx", ldexp(1, replay_player->speed));
    if (!state)
        state = replay_player->paused ? C_("replay", "paused") : speed;
    struct pen pen = {canvas,
                      canvas->columns - text_width(canvas, state) - text_width(canvas, place) - 2,
                      canvas->rows - 1};
    pen_write_on(&pen, &colour_note, &colour_panel, state);
    pen_format(&pen, &colour_text, " %s", place);
}

void replay_player_draw_bar(const struct replay_player *replay_player, const struct key_list *keys,
                            const char *state, struct canvas *canvas)
{
    char text[NOTICE_SIZE];
    if (replay_player->seeking) {
        text_format(text, sizeof text, _("Seeking %s (Esc stops)"),
                    task_status(replay_player->seeking).text);
        game_frame_draw_message_bar(&colour_note, text, keys, PROGRESS_COLUMNS, canvas);
    } else {
        game_frame_draw_bar(&replay_player->scene, keys, PROGRESS_COLUMNS, canvas);
    }
    draw_progress(replay_player, state, canvas);
}

void replay_player_list_keys(struct key_list *table)
{
    key_list_add(table, "Space", _("pause, and go on"));
    key_list_add(table, "← →", _("back or forward a second, or a move"));
    key_list_add(table, ", .", _("one step back or forward"));
    key_list_add(table, "PgUp PgDn", _("back or forward a tenth"));
    key_list_add(table, "Home End", _("to the start or the end"));
    key_list_add(table, "↑ ↓", _("faster or slower"));
    key_list_add_command(table, COMMAND_NUMBERS, _("show or hide the numbers"));
}
