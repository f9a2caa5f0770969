#include "ui/watch.h"

#include "base/array.h"
#include "ui/ui.h"
#include "widgets/game_frame.h"

enum {
    USUAL_SPEED = 2,
    BOARD_MOVE_TICKS = 15,
    ENDING_TICKS = TICKS_PER_SECOND,
    PROGRESS_COLUMNS = 20
};

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 16};

void watch_free(struct watch *watch)
{
    tape_free(&watch->tape);
    replay_free(&watch->replay);
    *watch = (struct watch){0};
}

bool watch_open(struct ui *ui, struct replay *replay)
{
    struct watch *watch = &ui->watch;
    watch_free(watch);
    *watch = (struct watch){.replay = *replay, .speed = USUAL_SPEED};
    *replay = (struct replay){0};
    if (!tape_start(&watch->tape, &watch->replay)) {
        ui_warn(ui, "Cannot show the play: out of memory.");
        return false;
    }
    scene_start(&watch->scene, watch->replay.level, watch->tape.session.state);
    ui->screen = &watch_screen;
    return true;
}

static void give_up(struct ui *ui)
{
    ui->watch.paused = true;
    ui_warn(ui, "Cannot show more of the play: out of memory.");
}

static void step(struct ui *ui)
{
    struct watch *watch = &ui->watch;
    input_bits input = 0;
    struct outcome outcome;
    if (tape_at_end(&watch->tape))
        return;
    if (!tape_step(&watch->tape, &input, &outcome)) {
        give_up(ui);
        return;
    }
    if (watch->replay.level->game->real_time)
        watch->scene.clock++;
    else
        scene_hush(&watch->scene);
    scene_notice(&watch->scene, input, outcome);
    watch->ending_ticks = ENDING_TICKS;
}

static void seek(struct ui *ui, long position)
{
    struct watch *watch = &ui->watch;
    struct camera camera = watch->scene.camera;
    if (!tape_seek(&watch->tape, position, NULL))
        give_up(ui);
    scene_start(&watch->scene, watch->replay.level, watch->tape.session.state);
    watch->scene.camera = camera;
    watch->ending_ticks = 0;
    watch->credit = 0;
}

/* Going on from the end of one's own unfinished game is no assistance, nor is starting afresh. */
static void take_over(struct ui *ui)
{
    struct watch *watch = &ui->watch;
    const struct game *game = watch->replay.level->game;
    long position = tape_position(&watch->tape);
    struct notes *notes = &watch->replay.notes;
    if (!notes->save_id[0] || !tape_at_end(&watch->tape)) {
        buffer_free(&notes->restarts);
        *notes = position ? (struct notes){notes->assistance | ASSISTED_BY_DEMO, notes->slowed}
                          : (struct notes){0};
    }
    play_truncate(&watch->replay.play, position);
    if (!match_open(ui, &watch->replay))
        ui_leave(ui, game);
    else if (!game->real_time)
        scene_say(&ui->match.scene, &colour_note, "Your move.");
    watch_free(watch);
}

static void wind(struct ui *ui, key_code key)
{
    struct watch *watch = &ui->watch;
    long length = watch->replay.play.length;
    long position = tape_position(&watch->tape);
    long stride = watch->replay.level->game->real_time ? TICKS_PER_SECOND : 1;
    input_bits direction = key_direction(key);
    watch->speed = clamp_int(watch->speed - input_y(direction), 0, COUNT_OF(speeds) - 1);
    watch->paused |= key == '.' || key == ',';
    if (key == '.')
        step(ui);
    else if (key == ',')
        seek(ui, position - 1);
    else if (input_x(direction))
        seek(ui, position + input_x(direction) * stride);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        seek(ui, position + (key == KEY_PAGE_UP ? -1 : 1) * (length / 10 + 1));
    else if (key == KEY_HOME || key == KEY_END)
        seek(ui, key == KEY_HOME ? 0 : length);
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct watch *watch = &ui->watch;
    enum command command = ui_is_typed(ui, stroke) ? ui_command(ui, stroke->key) : COMMAND_NONE;
    key_code typed = ui_is_typed(ui, stroke) ? stroke->key : KEY_NONE;
    if (watch->helping || command == COMMAND_HELP)
        watch->helping ^= typed != KEY_NONE;
    else if (command == COMMAND_MENU || (typed == KEY_ESCAPE && ui_has_way_back(ui)))
        ui_leave(ui, watch->replay.level->game);
    else if (command == COMMAND_RESTART)
        seek(ui, 0);
    else if (command == COMMAND_PAUSE || typed == KEY_SPACE)
        watch->paused = !watch->paused;
    else if (typed == KEY_ENTER || typed == 't')
        take_over(ui);
    else if (stroke->kind != STROKE_RELEASE)
        wind(ui, key_without_num_lock(stroke->key));
}

static bool wants_ticks(const struct ui *ui)
{
    const struct watch *watch = &ui->watch;
    return !watch->paused && !watch->helping &&
           (!tape_at_end(&watch->tape) || watch->ending_ticks > 0);
}

static void tick(struct ui *ui)
{
    struct watch *watch = &ui->watch;
    if (tape_at_end(&watch->tape)) {
        watch->scene.clock++;
        watch->ending_ticks--;
        return;
    }
    watch->credit +=
        speeds[watch->speed] / (watch->replay.level->game->real_time ? 1 : BOARD_MOVE_TICKS);
    int due = (int)watch->credit;
    watch->credit -= due;
    while (due-- > 0)
        step(ui);
}

static void interrupt(struct ui *ui, const char *reason)
{
    (void)reason;
    ui->watch.paused = true;
}

static void draw_progress(const struct watch *watch, struct canvas *canvas)
{
    double unit = watch->replay.level->game->real_time ? TICKS_PER_SECOND : 1;
    int decimals = unit > 1;
    char place[48];
    char speed[16];
    text_format(place, sizeof place, "%.*f/%.*f", decimals,
                (double)tape_position(&watch->tape) / unit, decimals,
                (double)watch->replay.play.length / unit);
    text_format(speed, sizeof speed, "►%gx", speeds[watch->speed]);
    const char *state = watch->paused ? "paused" : speed;
    if (tape_at_end(&watch->tape))
        state = "end";
    struct pen pen = {canvas,
                      canvas->columns - text_width(canvas, state) - text_width(canvas, place) - 2,
                      canvas->rows - 1};
    pen_chip(&pen, &colour_note, &colour_panel, state);
    pen_format(&pen, &colour_text, " %s", place);
}

static void draw_help(const struct ui *ui, struct canvas *field)
{
    struct card card = card_new(&ui->settings.bindings, "Watching", &colour_strong);
    key_list_add(&card.table, "Space", "pause, and go on");
    key_list_add(&card.table, "← →", "back or forward a second, or a move");
    key_list_add(&card.table, ", .", "one step back or forward");
    key_list_add(&card.table, "PgUp PgDn", "back or forward a tenth");
    key_list_add(&card.table, "Home End", "to the start or the end");
    key_list_add(&card.table, "↑ ↓", "faster or slower");
    key_list_add(&card.table, ui->editor.open ? "Enter" : "Enter t",
                 "take over from here; a win is marked");
    key_list_add_command(&card.keys, COMMAND_HELP, "back");
    ui_hint_leaving(ui, &card.keys);
    card_draw(&card, field, NO_FOCUS);
}

static void draw(struct ui *ui, struct canvas *canvas)
{
    struct watch *watch = &ui->watch;
    if (tape_at_end(&watch->tape))
        game_frame_tell_of_end(&watch->scene);
    struct canvas field =
        canvas_part(canvas, game_frame_draw(&watch->scene, &watch->replay.notes, canvas));
    if (watch->helping)
        draw_help(ui, &field);

    struct key_list keys_shown = {&ui->settings.bindings};
    if (watch->recording) {
        key_list_add(&keys_shown, "shadechase", watch->replay.level->game->title);
    } else {
        if (ui_has_way_back(ui))
            key_list_add(&keys_shown, "Esc", "back");
        key_list_add(&keys_shown, "Space", watch->paused ? "go on" : "pause");
        key_list_add(&keys_shown, "←→", "seek");
        key_list_add(&keys_shown, "Enter", "take over");
        key_list_add_command(&keys_shown, COMMAND_HELP, NULL);
        ui_hint_leaving(ui, &keys_shown);
        key_list_add(&keys_shown, "↑↓", "speed");
    }
    key_bar_draw(canvas, &keys_shown, PROGRESS_COLUMNS);
    draw_progress(watch, canvas);
}

const struct screen watch_screen = {
    .stroke = handle_stroke,
    .wants_ticks = wants_ticks,
    .tick = tick,
    .interrupt = interrupt,
    .draw = draw,
    .opaque = true,
};
