#include "screens/watch.h"

#include "base/array.h"
#include "input/menu_keys.h"
#include "ui/seek_task.h"
#include "widgets/bars.h"
#include "widgets/card.h"
#include "widgets/game_frame.h"

enum {
    USUAL_SPEED = 2,
    BOARD_MOVE_TICKS = 15,
    ENDING_TICKS = TICKS_PER_SECOND,
    PROGRESS_COLUMNS = 20
};

static const double speeds[] = {0.25, 0.5, 1, 2, 4, 8, 16};

struct watch {
    struct screen screen;
    struct watch_setup setup;
    const struct game *game;
    struct level_ref ref;
    struct tape tape;
    struct task *seeking; /* a copy of the tape, to `goal` */
    long goal;
    struct scene scene;
    int speed;     /* an index into `speeds` */
    double credit; /* inputs that are due, but for their fraction */
    int ending_ticks;
    bool paused;
    bool helping;
};

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct watch *watch = (struct watch *)screen;
    result->game = watch->game;
    task_drop(&watch->seeking);
    tape_free(&watch->tape);
}

static void give_up(struct watch *watch)
{
    watch->paused = true;
    warning_set(watch->screen.warning, "Cannot show more of the play: out of memory.");
}

static void step(struct watch *watch)
{
    input_bits input = 0;
    struct outcome outcome;
    if (tape_at_end(&watch->tape))
        return;
    if (!tape_step(&watch->tape, &input, &outcome)) {
        give_up(watch);
        return;
    }
    if (watch->game->real_time)
        watch->scene.clock++;
    else
        scene_hush(&watch->scene);
    scene_notice(&watch->scene, input, outcome);
    watch->ending_ticks = ENDING_TICKS;
}

static void after_seek(struct screen *screen, void *work)
{
    struct watch *watch = (struct watch *)screen;
    struct seek_work *sought = work;
    struct camera camera = watch->scene.camera;
    if (sought && sought->failed)
        give_up(watch);
    if (!sought || sought->failed)
        return;
    tape_free(&watch->tape);
    watch->tape = sought->tape;
    sought->tape = (struct tape){0};
    scene_start(&watch->scene, watch->tape.replay.level, watch->tape.session.state);
    watch->scene.camera = camera;
    watch->ending_ticks = 0;
    watch->credit = 0;
}

static void seek(struct watch *watch, long position)
{
    struct seek_work work = seek_work_new(&watch->tape, position);
    task_drop(&watch->seeking);
    watch->seeking = task_start(watch->screen.tasks, &seek_task, &work);
    watch->goal = position < 0 ? 0 : earlier(position, watch->tape.replay.play.length);
    if (!watch->seeking)
        give_up(watch);
}

static bool tend(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct watch *watch = (struct watch *)screen;
    (void)now, (void)wait;
    if (task_result(watch->seeking)) {
        after_seek(screen, task_result(watch->seeking));
        task_drop(&watch->seeking);
    }
    return false;
}

/* Going on from the end of one's own unfinished game is no assistance, nor is starting afresh. */
static void take_over(struct watch *watch)
{
    struct answer *answer = &watch->screen.answer;
    struct replay replay = watch->tape.replay;
    struct replay copy = {0};
    struct session session;
    replay.play = (struct play){0};
    if (tape_position(&watch->tape) == 0 && !(replay.notes.save_id[0] && tape_at_end(&watch->tape)))
        replay.notes = (struct notes){0};
    else if (!replay.notes.save_id[0] || !tape_at_end(&watch->tape))
        replay.notes =
            (struct notes){replay.notes.assistance | ASSISTED_BY_DEMO, replay.notes.slowed};
    if (!replay_copy(&copy, &replay) || !session_copy(&session, &watch->tape.session)) {
        replay_free(&copy);
        give_up(watch);
        return;
    }
    *answer = answer_with_level(TO_PLAY, level_given(&copy));
    answer->order.level.ref = watch->ref;
    answer->order.mode = watch->setup.mode;
    answer->order.session = session;
}

static void take_over_after_seek(struct screen *screen, void *work)
{
    after_seek(screen, work);
    if (work)
        take_over((struct watch *)screen);
}

static void wind(struct watch *watch, key_code key)
{
    long length = watch->tape.replay.play.length;
    long position = watch->seeking ? watch->goal : tape_position(&watch->tape);
    long stride = watch->game->real_time ? TICKS_PER_SECOND : 1;
    input_bits direction = key_direction(key);
    watch->speed = clamp_int(watch->speed - input_y(direction), 0, COUNT_OF(speeds) - 1);
    watch->paused |= key == '.' || key == ',';
    if (key == '.' && !watch->seeking)
        step(watch);
    else if (key == '.' || key == ',')
        seek(watch, position + (key == '.' ? 1 : -1));
    else if (input_x(direction))
        seek(watch, position + input_x(direction) * stride);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        seek(watch, position + (key == KEY_PAGE_UP ? -1 : 1) * (length / 10 + 1));
    else if (key == KEY_HOME || key == KEY_END)
        seek(watch, key == KEY_HOME ? 0 : length);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct watch *watch = (struct watch *)screen;
    struct way_back way_back = screen_way_back(screen);
    key_code typed = stroke_is_typed(stroke) ? stroke->key : KEY_NONE;
    enum command command = typed ? binding_command(watch->setup.bindings, typed) : COMMAND_NONE;
    if (watch->helping || command == COMMAND_HELP)
        watch->helping ^= typed != KEY_NONE;
    else if (typed == KEY_ESCAPE && watch->seeking)
        task_drop(&watch->seeking);
    else if (command == COMMAND_MENU || (typed == KEY_ESCAPE && way_back.label) ||
             (typed && typed == way_back.key))
        screen_leave(screen, watch->game);
    else if (command == COMMAND_RESTART)
        seek(watch, 0);
    else if (command == COMMAND_PAUSE || typed == KEY_SPACE)
        watch->paused = !watch->paused;
    else if ((typed == KEY_ENTER || typed == 't') && watch->seeking)
        screen_await_started(screen, &watch->seeking, take_over_after_seek);
    else if (typed == KEY_ENTER || typed == 't')
        take_over(watch);
    else if (stroke->kind != STROKE_RELEASE)
        wind(watch, key_without_num_lock(stroke->key));
}

static struct pace pace(const struct screen *screen)
{
    const struct watch *watch = (const struct watch *)screen;
    bool moves = !watch->paused && !watch->helping && !watch->seeking &&
                 (!tape_at_end(&watch->tape) || watch->ending_ticks > 0);
    return (struct pace){moves ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    struct watch *watch = (struct watch *)screen;
    watch->scene.stir -= watch->scene.stir > 0;
    if (tape_at_end(&watch->tape)) {
        watch->scene.clock++;
        watch->ending_ticks--;
        return;
    }
    watch->credit += speeds[watch->speed] / (watch->game->real_time ? 1 : BOARD_MOVE_TICKS);
    int due = (int)watch->credit;
    watch->credit -= due;
    while (due-- > 0)
        step(watch);
}

static void interrupt(struct screen *screen, const char *reason)
{
    (void)reason;
    ((struct watch *)screen)->paused = true;
}

static void draw_progress(const struct watch *watch, struct canvas *canvas)
{
    double unit = watch->game->real_time ? TICKS_PER_SECOND : 1;
    int decimals = unit > 1;
    char place[48];
    char speed[16];
    text_format(place, sizeof place, "%.*f/%.*f", decimals,
                (double)tape_position(&watch->tape) / unit, decimals,
                (double)watch->tape.replay.play.length / unit);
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

static void draw_bar(const struct watch *watch, const struct key_list *keys, struct canvas *canvas)
{
    char text[96];
    if (watch->seeking) {
        text_format(text, sizeof text, "Seeking %s (Esc stops)", task_status(watch->seeking).text);
        game_frame_draw_notice(&colour_note, text, keys, PROGRESS_COLUMNS, canvas);
    } else {
        game_frame_draw_bar(&watch->scene, keys, PROGRESS_COLUMNS, canvas);
    }
    draw_progress(watch, canvas);
}

static void draw_help(const struct watch *watch, struct canvas *field)
{
    struct card card = card_new(watch->setup.bindings, "Watching", &colour_strong);
    key_list_add(&card.table, "Space", "pause, and go on");
    key_list_add(&card.table, "← →", "back or forward a second, or a move");
    key_list_add(&card.table, ", .", "one step back or forward");
    key_list_add(&card.table, "PgUp PgDn", "back or forward a tenth");
    key_list_add(&card.table, "Home End", "to the start or the end");
    key_list_add(&card.table, "↑ ↓", "faster or slower");
    key_list_add(&card.table, screen_way_back(&watch->screen).key == 't' ? "Enter" : "Enter t",
                 "take over from here; a win is marked");
    key_list_add_command(&card.keys, COMMAND_HELP, "back");
    screen_add_leaving_keys(&watch->screen, &card.keys);
    card_draw(&card, field, NO_FOCUS);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct watch *watch = (struct watch *)screen;
    if (pace(screen).speed == 0)
        watch->scene.stir = 0;
    if (tape_at_end(&watch->tape))
        game_frame_tell_of_end(&watch->scene);
    struct rectangle area = game_frame_draw(&watch->scene, &watch->tape.replay.notes, canvas);
    area.rows = canvas->rows - 2;
    struct canvas field = canvas_part(canvas, area);
    if (watch->helping)
        draw_help(watch, &field);

    struct key_list keys = {watch->setup.bindings};
    if (watch->setup.recording) {
        key_list_add(&keys, "shadechase", watch->game->title);
    } else {
        if (screen_way_back(screen).label) {
            key_list_add(&keys, "Esc", "back");
            key_list_mark(&keys, NEED_VITAL);
        }
        key_list_add(&keys, "Space", watch->paused ? "go on" : "pause");
        key_list_add(&keys, "←→", "seek");
        key_list_add(&keys, "Enter", "take over");
        key_list_add_command(&keys, COMMAND_HELP, NULL);
        screen_add_leaving_keys(screen, &keys);
        key_list_add(&keys, "↑↓", "speed");
    }
    draw_bar(watch, &keys, canvas);
}

const struct screen_type watch_screen = {
    .close = close_screen,
    .stroke = handle_stroke,
    .pace = pace,
    .tick = tick,
    .tend = tend,
    .draw = draw,
    .interrupt = interrupt,
    .opaque = true,
};

struct screen *watch_screen_new(struct watch_setup setup, const struct level_choice *level)
{
    struct watch watch = {{&watch_screen}, setup, level->game, level->ref, .speed = USUAL_SPEED};
    struct screen *screen = NULL;
    if (tape_start(&watch.tape, &level->replay)) {
        scene_start(&watch.scene, level->replay.level, watch.tape.session.state);
        screen = screen_new(&watch, sizeof watch);
    }
    if (!screen)
        tape_free(&watch.tape);
    return screen;
}
