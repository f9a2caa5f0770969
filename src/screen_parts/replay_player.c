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

static const struct game *game_of(const struct replay_player *player)
{
    return player->seekable.replay.level->game;
}

void replay_player_free(struct replay_player *player)
{
    task_drop(&player->seeking);
    seekable_free(&player->seekable);
    *player = (struct replay_player){.shows_numbers = player->shows_numbers};
}

bool replay_player_load(struct replay_player *player, const struct replay *replay)
{
    replay_player_free(player);
    if (seekable_start(&player->seekable, replay))
        scene_start(&player->scene, replay->level, player->seekable.session.state);
    else
        replay_player_free(player);
    return replay_player_is_loaded(player);
}

static void pause_out_of_memory(struct replay_player *player, struct screen *screen)
{
    player->paused = true;
    warning_set(screen->warning, _("Cannot show more of the play: out of memory."));
}

/* Applies the next input, if there is one, and updates the scene. */
static void step(struct replay_player *player, struct screen *screen)
{
    input_bits input = 0;
    struct outcome outcome;
    if (seekable_at_end(&player->seekable))
        return;
    bool had_ended = player->seekable.session.state->status != STATUS_PLAYING;
    if (!seekable_step(&player->seekable, &input, &outcome)) {
        pause_out_of_memory(player, screen);
        return;
    }
    player->scene.clock += game_of(player)->real_time;
    if (had_ended || !game_of(player)->real_time)
        scene_clear_message(&player->scene);
    scene_after_input(&player->scene, input, outcome);
    player->ending_ticks =
        player->seekable.session.state->status == STATUS_PLAYING ? 0 : ENDING_TICKS;
}

void replay_player_finish_seek(struct replay_player *player, struct screen *screen, void *work)
{
    struct seek_work *seek = work;
    struct camera camera = player->scene.camera;
    if (seek && seek->failed)
        pause_out_of_memory(player, screen);
    if (!seek || seek->failed)
        return;
    seekable_free(&player->seekable);
    player->seekable = seek->seekable;
    seek->seekable = (struct seekable_replay){0};
    scene_start(&player->scene, player->seekable.replay.level, player->seekable.session.state);
    player->scene.camera = camera;
    player->ending_ticks = 0;
    player->steps_due = 0;
}

void replay_player_seek(struct replay_player *player, struct screen *screen, long position)
{
    struct seek_work work = seek_work_new(&player->seekable, position);
    task_drop(&player->seeking);
    player->seeking = task_start(screen->tasks, &seek_task, &work);
    player->seek_target =
        position < 0 ? 0 : min_long(position, player->seekable.replay.play.length);
    if (!player->seeking)
        pause_out_of_memory(player, screen);
}

void replay_player_update(struct replay_player *player, struct screen *screen)
{
    if (task_result(player->seeking)) {
        replay_player_finish_seek(player, screen, task_result(player->seeking));
        task_drop(&player->seeking);
    }
}

bool replay_player_handle_key(struct replay_player *player, struct screen *screen, key_code key)
{
    long length = player->seekable.replay.play.length;
    long position = player->seeking ? player->seek_target : seekable_position(&player->seekable);
    long stride = game_of(player)->real_time ? TICKS_PER_SECOND : 1;
    input_bits direction = key_direction(key);
    player->speed_exponent =
        clamp_int(player->speed_exponent - input_y(direction), SLOWEST, FASTEST);
    player->paused |= key == '.' || key == ',';
    if (key == '.' && !player->seeking)
        step(player, screen);
    else if (key == '.' || key == ',')
        replay_player_seek(player, screen, position + (key == '.' ? 1 : -1));
    else if (input_x(direction))
        replay_player_seek(player, screen, position + input_x(direction) * stride);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        replay_player_seek(player, screen,
                           position + (key == KEY_PAGE_UP ? -1 : 1) * (length / 10 + 1));
    else if (key == KEY_HOME || key == KEY_END)
        replay_player_seek(player, screen, key == KEY_HOME ? 0 : length);
    else
        return direction != 0;
    return true;
}

bool replay_player_wants_ticks(const struct replay_player *player)
{
    return replay_player_is_loaded(player) && !player->paused && !player->seeking &&
           (!seekable_at_end(&player->seekable) || player->ending_ticks > 0 ||
            player->scene.animation_ticks > 0);
}

void replay_player_tick(struct replay_player *player, struct screen *screen)
{
    player->scene.animation_ticks -= player->scene.animation_ticks > 0;
    if (seekable_at_end(&player->seekable)) {
        player->scene.clock += player->ending_ticks > 0;
        player->ending_ticks -= player->ending_ticks > 0;
        return;
    }
    player->steps_due +=
        ldexp(1, player->speed_exponent) / (game_of(player)->real_time ? 1 : BOARD_MOVE_TICKS);
    int due = (int)player->steps_due;
    player->steps_due -= due;
    while (due-- > 0)
        step(player, screen);
}

bool replay_player_extend(struct replay_player *player, struct screen *screen,
                          const struct play *play)
{
    if (play->length == player->seekable.replay.play.length)
        return false;
    if (!seekable_extend(&player->seekable, play))
        pause_out_of_memory(player, screen);
    return true;
}

bool replay_player_follow(struct replay_player *player, struct screen *screen, long position)
{
    long target = min_long(position, player->seekable.replay.play.length);
    long distance = target - seekable_position(&player->seekable);
    if (player->seeking || player->paused || distance == 0)
        return false;
    if (distance < 0 || distance > MOST_STEPS_AT_ONCE)
        replay_player_seek(player, screen, target);
    while (!player->seeking && !player->paused && seekable_position(&player->seekable) < target)
        step(player, screen);
    return true;
}

bool replay_player_catch_up(struct replay_player *player, struct screen *screen)
{
    return replay_player_follow(player, screen, player->seekable.replay.play.length);
}

struct canvas replay_player_draw(struct replay_player *player, const char *corner_text,
                                 struct canvas *canvas)
{
    if (!replay_player_wants_ticks(player))
        player->scene.animation_ticks = 0;
    player->scene.numbers_session = player->shows_numbers ? &player->seekable.session : NULL;
    if (seekable_at_end(&player->seekable))
        game_frame_show_end_message(&player->scene);
    struct rectangle area =
        game_frame_draw(&player->scene, &player->seekable.replay.notes, corner_text, canvas);
    area.rows = canvas->rows - 2;
    return canvas_part(canvas, area);
}

/* Draws `state` or the speed, and the position in seconds or moves, at the end of the last row. */
static void draw_progress(const struct replay_player *player, const char *state,
                          struct canvas *canvas)
{
    double unit = game_of(player)->real_time ? TICKS_PER_SECOND : 1;
    int decimals = unit > 1;
    char position[48];
    char speed[16];
    text_format(position, sizeof position, "%.*f/%.*f", decimals,
                (double)seekable_position(&player->seekable) / unit, decimals,
                (double)player->seekable.replay.play.length / unit);
    text_format(speed, sizeof speed, "►%gx", ldexp(1, player->speed_exponent));
    if (!state)
        state = player->paused ? C_("replay", "paused") : speed;
    struct pen pen = {
        canvas, canvas->columns - text_width(canvas, state) - text_width(canvas, position) - 2,
        canvas->rows - 1};
    pen_write_on(&pen, &colour_note, &colour_panel, state);
    pen_format(&pen, &colour_text, " %s", position);
}

void replay_player_draw_bar(const struct replay_player *player, const struct key_list *keys,
                            const char *state, struct canvas *canvas)
{
    char text[MESSAGE_BYTES];
    if (player->seeking) {
        text_format(text, sizeof text, _("Seeking %s (Esc stops)"),
                    task_status(player->seeking).text);
        game_frame_draw_message_bar(&colour_note, text, keys, PROGRESS_COLUMNS, canvas);
    } else {
        game_frame_draw_bar(&player->scene, keys, PROGRESS_COLUMNS, canvas);
    }
    draw_progress(player, state, canvas);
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
