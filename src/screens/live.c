#include "screens/live.h"

#include <errno.h>

#include "host/contests/withheld.h"
#include "screen_parts/replay_player.h"
#include "system/file.h"
#include "widgets/bars.h"
#include "widgets/card.h"

/* The live screen's state. */
struct live {
    struct screen screen;
    struct live_setup setup;
    struct subscribers player; /* the watched player, to detect their exit; empty once they leave */
    struct visit_status status; /* the watched player's name and activity */
    struct feed_reader reader;  /* reads their inputs as they are published */
    struct replay_player playback;
    unsigned attempt;    /* the number of their attempt that `playback` holds */
    bool is_behind_live; /* the watcher has paused or gone back, and is not kept up to date */
    bool shows_help;
    enum withholding withholding; /* of the level in `reader` */
};

static bool player_is_connected(const struct live *live)
{
    return live->player.count > 0;
}

static bool is_playing(const struct live *live)
{
    return player_is_connected(live) && !live->status.is_private && live->reader.replay.level &&
           live->reader.state != FEED_ENDED;
}

static bool has_live_game(const struct live *live)
{
    return is_playing(live) && !live->withholding;
}

static bool shows_game(const struct live *live)
{
    return replay_player_is_loaded(&live->playback) &&
           (live->is_behind_live || has_live_game(live));
}

static void read_feed(struct live *live)
{
    const struct host *host = live->setup.presence->host;
    struct path feed = visit_path(host, live->setup.player, "feed");
    while (!live->status.is_private && feed_reader_read(&live->reader, host, &feed))
        continue;
}

static void read_visit_status(struct live *live)
{
    struct visit_status status;
    if (visit_status_read(&status, live->setup.presence->host, live->setup.player))
        live->status = status;
    if (live->status.is_private) {
        feed_reader_free(&live->reader);
        replay_player_free(&live->playback);
        live->is_behind_live = false;
    }
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct live *live = (struct live *)screen;
    struct presence *presence = live->setup.presence;
    struct path pipe_path = notify_pipe_path(presence->host, live->setup.player);
    (void)result;
    subscribers_of_one(&live->player, &pipe_path);
    if (player_is_connected(live) && !presence_watch(presence, live->setup.player)) {
        warning_set(screen->warning, _("Cannot watch: %s."), file_strerror(errno));
        screen->navigation.to = GO_BACK;
    }
    presence->activity = activity_of(WATCHING, NULL, NULL);
    read_visit_status(live);
    read_feed(live);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct live *live = (struct live *)screen;
    (void)result;
    live->setup.presence->activity = (struct activity){IN_THE_MENUS};
    presence_unwatch(live->setup.presence, live->setup.player);
    subscribers_free(&live->player);
    feed_reader_free(&live->reader);
    replay_player_free(&live->playback);
}

static void return_to_present(struct live *live)
{
    task_drop(&live->playback.seeking);
    live->is_behind_live = live->playback.paused = false;
    live->playback.speed_exponent = 0;
}

/*
 * Passes new inputs to the playback, and returns whether to draw again. A watcher who has gone back
 * stays in that attempt, even after the player has begun another.
 */
static bool update_playback(struct live *live)
{
    struct replay_player *playback = &live->playback;
    const struct feed_reader *reader = &live->reader;
    bool changed = false;
    if (live->is_behind_live && !playback->paused && !playback->seeking &&
        seekable_at_end(&playback->seekable)) {
        return_to_present(live);
        changed = true;
    }
    if (!live->is_behind_live && has_live_game(live) && live->attempt != reader->attempts) {
        live->attempt = reader->attempts;
        if (!replay_player_load(playback, &reader->replay))
            warning_set(live->screen.warning, _("Cannot show the game: out of memory."));
        changed = true;
    }
    if (!replay_player_is_loaded(playback))
        return changed;
    if (live->attempt == reader->attempts)
        changed |= replay_player_extend(playback, &live->screen, &reader->replay.play);
    return (!live->is_behind_live && replay_player_catch_up(playback, &live->screen)) || changed;
}

/* A contest can be set up or can close at any time. Returns whether that has changed anything. */
static bool update_withholding(struct live *live)
{
    const struct level *level = live->reader.replay.level;
    enum withholding before = live->withholding;
    live->withholding = level
                            ? plays_withheld(live->setup.presence->host, level, live->setup.today())
                            : NOT_WITHHELD;
    if (live->withholding && live->attempt == live->reader.attempts) {
        replay_player_free(&live->playback);
        live->attempt = 0;
        live->is_behind_live = false;
    }
    return live->withholding != before;
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct live *live = (struct live *)screen;
    bool changed = notify_pipe_take(&live->setup.presence->notify_pipe, TOPIC_STATUS);
    (void)now;
    if (changed)
        read_visit_status(live);
    changed |= notify_pipe_take(&live->setup.presence->notify_pipe, TOPIC_FEED);
    if (changed) {
        read_feed(live);
    } else if (subscribers_have_exit(&live->player)) {
        subscribers_free(&live->player);
        changed = true;
    }
    subscribers_poll_exits(&live->player, wait);
    changed |= update_withholding(live);
    replay_player_update(&live->playback, screen);
    return update_playback(live) || changed;
}

static void handle_playback_key(struct live *live, const struct stroke *stroke,
                                enum command command)
{
    struct replay_player *playback = &live->playback;
    key_code key = key_without_num_lock(stroke->key);
    if (key == KEY_END || key == KEY_ENTER) {
        return_to_present(live);
    } else if (command == COMMAND_PAUSE || key == KEY_SPACE) {
        playback->paused ^= stroke_is_typed(stroke);
        live->is_behind_live = true;
    } else {
        live->is_behind_live |= replay_player_handle_key(playback, &live->screen, key);
    }
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct live *live = (struct live *)screen;
    key_code typed = stroke_is_typed(stroke) ? stroke->key : KEY_NONE;
    enum command command = typed ? binding_command(live->setup.bindings, typed) : COMMAND_NONE;
    if (live->shows_help || command == COMMAND_HELP)
        live->shows_help ^= typed != KEY_NONE;
    else if (typed == KEY_ESCAPE && live->is_behind_live && live->playback.seeking)
        task_drop(&live->playback.seeking);
    else if (command == COMMAND_MENU || typed == KEY_ESCAPE)
        screen->navigation.to = GO_BACK;
    else if (command == COMMAND_NUMBERS)
        live->playback.shows_numbers = !live->playback.shows_numbers;
    else if (stroke->kind != STROKE_RELEASE && replay_player_is_loaded(&live->playback))
        handle_playback_key(live, stroke, command);
}

static struct tick_rate tick_rate(const struct screen *screen)
{
    const struct live *live = (const struct live *)screen;
    return (struct tick_rate){
        shows_game(live) && replay_player_wants_ticks(&live->playback) ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    replay_player_tick(&((struct live *)screen)->playback, screen);
}

static void draw_help(const struct live *live, struct canvas *field)
{
    struct card card = card_new(live->setup.bindings, _("Watching live"), &colour_strong);
    replay_player_list_keys(&card.table);
    key_list_add(&card.table, "Enter", _("back to the present"));
    key_list_add_command(&card.keys, COMMAND_HELP, _("back"));
    key_list_add_command(&card.keys, COMMAND_QUIT, NULL);
    card_draw(&card, field, NO_FOCUS);
}

static void add_keys(const struct live *live, struct key_list *keys)
{
    key_list_add(keys, "Esc", _("back"));
    key_list_set_priority(keys, KEY_PRIORITY_HIGH);
    if (live->is_behind_live) {
        key_list_add(keys, "Enter", _("to the present"));
        key_list_add(keys, "Space", live->playback.paused ? _("go on") : _("pause"));
        key_list_add(keys, "←→", _("seek"));
    } else if (replay_player_is_loaded(&live->playback)) {
        key_list_add(keys, "←", _("look back"));
    }
    key_list_add_command(keys, COMMAND_HELP, NULL);
    key_list_add_command(keys, COMMAND_QUIT, NULL);
}

static void explain_no_game(const struct live *live, char *text, size_t size)
{
    const struct visit_status *status = &live->status;
    const char *name = status->id[0] ? status->name : _("That visitor");
    if (!player_is_connected(live))
        text_format(text, size, _("%s has left."), name);
    else if (status->is_private)
        text_format(text, size, _("%s does not want to be watched."), name);
    else if (is_playing(live) && live->withholding == WITHHELD_FOR_CONTEST)
        text_format(text, size, _("%s is playing a level of the contest, which cannot be watched."),
                    name);
    else if (is_playing(live) && live->withholding == WITHHELD_TODAY)
        text_format(text, size, _("%s is playing today's puzzle, which cannot be watched."), name);
    else if (status->activity.kind == PLAYING || status->activity.kind == RACING)
        text_format(text, size, _("The game will show here in a moment."));
    else
        text_format(text, size, _("%s is not playing now. Their next game will show here."), name);
}

static void draw_without_game(const struct live *live, const struct key_list *keys,
                              struct canvas *canvas)
{
    char text[512];
    struct card card = card_new(live->setup.bindings, C_("a visitor", "Watching"), &colour_strong);
    canvas_clear(canvas, &colour_page);
    int rows = canvas->rows - key_bar_draw_all(canvas, keys);
    struct canvas page = canvas_part(canvas, rectangle_at(0, 0, canvas->columns, rows));
    explain_no_game(live, text, sizeof text);
    card_add(&card, &colour_text, text);
    if (live->shows_help)
        draw_help(live, &page);
    else
        card_draw(&card, &page, NO_FOCUS);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct live *live = (struct live *)screen;
    struct key_list keys = {live->setup.bindings};
    const char *state =
        live->reader.state == FEED_PAUSED ? C_("a live game", "waiting") : _("● live");
    add_keys(live, &keys);
    if (!shows_game(live)) {
        draw_without_game(live, &keys, canvas);
        return;
    }
    struct canvas field =
        replay_player_draw(&live->playback, name_shown(live->status.name), canvas);
    if (live->shows_help)
        draw_help(live, &field);
    replay_player_draw_bar(&live->playback, &keys, live->is_behind_live ? NULL : state, canvas);
}

static const struct screen_type live_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .tick_rate = tick_rate,
    .tick = tick,
    .update = update,
    .draw = draw,
    .opaque = true,
};

struct screen *live_screen_new(struct live_setup setup)
{
    return screen_new(&(struct live){{&live_screen_type}, setup}, sizeof(struct live));
}
