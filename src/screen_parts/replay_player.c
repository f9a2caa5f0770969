#include "screen_parts/replay_player.h"

#include <math.h>

#include "base/language.h"
#include "input/menu_keys.h"
#include "tasks/seek_task.h"
#include "widgets/game_frame.h"

/* The range of `speed_exponent`: from a quarter of the normal speed to 16 times it. */
enum { SLOWEST = -2, FASTEST = 4 };

enum {
    BOARD_MOVE_TICKS = 15,           /* ticks between a board game's moves, at normal speed */
    ENDING_TICKS = TICKS_PER_SECOND, /* how long a win or a loss is animated */
    PROGRESS_COLUMNS = 20,           /* the room in the last row for the speed and the position */
    MESSAGE_BYTES = 192,
};

/* Applying more inputs than this could take longer than a frame, so it is left to a seek. */
enum { MOST_STEPS_AT_ONCE = 2 * TICKS_PER_SECOND };

static const struct game *game_of(const struct replay_player *playback)
{
    return playback->seekable.replay.level->game;
}

void replay_player_free(struct replay_player *playback)
{
    task_drop(&playback->seeking);
    seekable_free(&playback->seekable);
    *playback = (struct replay_player){.shows_numbers = playback->shows_numbers};
}

bool replay_player_load(struct replay_player *playback, const struct replay *replay)
{
    replay_player_free(playback);
    if (seekable_start(&playback->seekable, replay))
        scene_start(&playback->scene, replay->level, playback->seekable.session.state);
    else
        replay_player_free(playback);
    return replay_player_is_loaded(playback);
}

static void pause_out_of_memory(struct replay_player *playback, struct screen *screen)
{
    playback->paused = true;
    warning_set(screen->warning, _("Cannot show more of the play: out of memory."));
}

/* Applies the next input, if there is one, and updates the scene. */
static void step(struct replay_player *playback, struct screen *screen)
{
    input_bits input = 0;
    struct outcome outcome;
    if (seekable_at_end(&playback->seekable))
        return;
    bool had_ended = playback->seekable.session.state->status != STATUS_PLAYING;
    if (!seekable_step(&playback->seekable, &input, &outcome)) {
        pause_out_of_memory(playback, screen);
        return;
    }
    playback->scene.clock += game_of(playback)->real_time;
    if (had_ended || !game_of(playback)->real_time)
        scene_clear_message(&playback->scene);
    scene_after_input(&playback->scene, input, outcome);
    playback->ending_ticks =
        playback->seekable.session.state->status == STATUS_PLAYING ? 0 : ENDING_TICKS;
}

void replay_player_finish_seek(struct replay_player *playback, struct screen *screen,
                               struct seek_work *seek)
{
    struct camera camera = playback->scene.camera;
    if (seek && seek->failed)
        pause_out_of_memory(playback, screen);
    if (!seek || seek->failed)
        return;
    seekable_free(&playback->seekable);
    playback->seekable = seek->seekable;
    seek->seekable = (struct seekable_replay){0};
    scene_start(&playback->scene, playback->seekable.replay.level,
                playback->seekable.session.state);
    playback->scene.camera = camera;
    playback->ending_ticks = 0;
    playback->steps_due = 0;
}

void replay_player_seek(struct replay_player *playback, struct screen *screen, long position)
{
    struct seek_work work = seek_work_new(&playback->seekable, position);
    task_drop(&playback->seeking);
    playback->seeking = task_start(screen->tasks, &seek_task, &work);
    playback->seek_target =
        position < 0 ? 0 : min_long(position, playback->seekable.replay.play.length);
    if (!playback->seeking)
        pause_out_of_memory(playback, screen);
}

void replay_player_update(struct replay_player *playback, struct screen *screen)
{
    if (task_result(playback->seeking)) {
        replay_player_finish_seek(playback, screen, task_result(playback->seeking));
        task_drop(&playback->seeking);
    }
}

bool replay_player_handle_key(struct replay_player *playback, struct screen *screen, key_code key)
{
    long length = playback->seekable.replay.play.length;
    long position =
        playback->seeking ? playback->seek_target : seekable_position(&playback->seekable);
    long stride = game_of(playback)->real_time ? TICKS_PER_SECOND : 1;
    input_bits direction = key_direction(key);
    playback->speed_exponent =
        clamp_int(playback->speed_exponent - input_y(direction), SLOWEST, FASTEST);
    playback->paused |= key == '.' || key == ',';
    if (key == '.' && !playback->seeking)
        step(playback, screen);
    else if (key == '.' || key == ',')
        replay_player_seek(playback, screen, position + (key == '.' ? 1 : -1));
    else if (input_x(direction))
        replay_player_seek(playback, screen, position + input_x(direction) * stride);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        replay_player_seek(playback, screen,
                           position + (key == KEY_PAGE_UP ? -1 : 1) * (length / 10 + 1));
    else if (key == KEY_HOME || key == KEY_END)
        replay_player_seek(playback, screen, key == KEY_HOME ? 0 : length);
    else
        return direction != 0;
    return true;
}

bool replay_player_wants_ticks(const struct replay_player *playback)
{
    return replay_player_is_loaded(playback) && !playback->paused && !playback->seeking &&
           (!seekable_at_end(&playback->seekable) || playback->ending_ticks > 0 ||
            playback->scene.animation_ticks > 0);
}

void replay_player_tick(struct replay_player *playback, struct screen *screen)
{
    playback->scene.animation_ticks -= playback->scene.animation_ticks > 0;
    if (seekable_at_end(&playback->seekable)) {
        playback->scene.clock += playback->ending_ticks > 0;
        playback->ending_ticks -= playback->ending_ticks > 0;
        return;
    }
    playback->steps_due +=
        ldexp(1, playback->speed_exponent) / (game_of(playback)->real_time ? 1 : BOARD_MOVE_TICKS);
    int due = (int)playback->steps_due;
    playback->steps_due -= due;
    while (due-- > 0)
        step(playback, screen);
}

bool replay_player_extend(struct replay_player *playback, struct screen *screen,
                          const struct play *play)
{
    if (play->length == playback->seekable.replay.play.length)
        return false;
    if (!seekable_extend(&playback->seekable, play))
        pause_out_of_memory(playback, screen);
    return true;
}

bool replay_player_follow(struct replay_player *playback, struct screen *screen, long position)
{
    long target = min_long(position, playback->seekable.replay.play.length);
    long distance = target - seekable_position(&playback->seekable);
    if (playback->seeking || playback->paused || distance == 0)
        return false;
    if (distance < 0 || distance > MOST_STEPS_AT_ONCE)
        replay_player_seek(playback, screen, target);
    while (!playback->seeking && !playback->paused &&
           seekable_position(&playback->seekable) < target)
        step(playback, screen);
    return true;
}

bool replay_player_catch_up(struct replay_player *playback, struct screen *screen)
{
    return replay_player_follow(playback, screen, playback->seekable.replay.play.length);
}

struct canvas replay_player_draw(struct replay_player *playback, const char *corner_text,
                                 struct canvas *canvas)
{
    if (!replay_player_wants_ticks(playback))
        playback->scene.animation_ticks = 0;
    playback->scene.numbers_session = playback->shows_numbers ? &playback->seekable.session : NULL;
    if (seekable_at_end(&playback->seekable))
        game_frame_show_end_message(&playback->scene);
    struct rectangle area =
        game_frame_draw(&playback->scene, &playback->seekable.replay.notes, corner_text, canvas);
    area.rows = canvas->rows - 2;
    return canvas_part(canvas, area);
}

/* Draws `speed_label` or the speed, and the position in seconds or moves, in the last row. */
static void draw_progress(const struct replay_player *playback, const char *speed_label,
                          struct canvas *canvas)
{
    double unit = game_of(playback)->real_time ? TICKS_PER_SECOND : 1;
    int decimals = unit > 1;
    char position[48];
    char speed[16];
    text_format(position, sizeof position, "%.*f/%.*f", decimals,
                (double)seekable_position(&playback->seekable) / unit, decimals,
                (double)playback->seekable.replay.play.length / unit);
    text_format(speed, sizeof speed, "►%gx", ldexp(1, playback->speed_exponent));
    if (!speed_label)
        speed_label = playback->paused ? C_("replay", "paused") : speed;
    struct pen pen = {canvas,
                      canvas->columns - text_width(canvas, speed_label) -
                          text_width(canvas, position) - 2,
                      canvas->rows - 1};
    pen_write_on(&pen, &colour_note, &colour_panel, speed_label);
    pen_format(&pen, &colour_text, " %s", position);
}

void replay_player_draw_bar(const struct replay_player *playback, const struct key_list *keys,
                            const char *speed_label, struct canvas *canvas)
{
    char text[MESSAGE_BYTES];
    if (playback->seeking) {
        text_format(text, sizeof text, _("Seeking %s (Esc stops)"),
                    task_status(playback->seeking).text);
        game_frame_draw_message_bar(&colour_note, text, keys, PROGRESS_COLUMNS, canvas);
    } else {
        game_frame_draw_bar(&playback->scene, keys, PROGRESS_COLUMNS, canvas);
    }
    draw_progress(playback, speed_label, canvas);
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
