#include "screens/watch.h"

#include "base/language.h"
#include "screen_parts/replay_player.h"
#include "widgets/card.h"

struct watch {
    struct screen screen;
    struct watch_setup setup;
    const struct game *game;
    struct level_ref ref;
    struct deck deck;
    bool helping;
};

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct watch *watch = (struct watch *)screen;
    result->game = watch->game;
    deck_free(&watch->deck);
}

static bool tend(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    (void)now, (void)wait;
    deck_tend(&((struct watch *)screen)->deck, screen);
    return false;
}

/* Going on from the end of one's own unfinished game is no assistance, nor is starting afresh. */
static void take_over(struct watch *watch)
{
    const struct tape *tape = &watch->deck.tape;
    struct answer *answer = &watch->screen.answer;
    struct replay replay = tape->replay;
    struct replay copy = {0};
    struct session session;
    replay.play = (struct play){0};
    if (tape_position(tape) == 0 && !(replay.notes.save_id[0] && tape_at_end(tape)))
        replay.notes = (struct notes){0};
    else if (!replay.notes.save_id[0] || !tape_at_end(tape))
        replay.notes =
            (struct notes){replay.notes.assistance | ASSISTED_BY_DEMO, replay.notes.slowed};
    if (!replay_copy(&copy, &replay) || !session_copy(&session, &tape->session)) {
        replay_free(&copy);
        warning_set(watch->screen.warning, _("Cannot take over: out of memory."));
        return;
    }
    *answer = answer_with_level(TO_PLAY, level_given(&copy));
    answer->order.level.ref = watch->ref;
    answer->order.mode = watch->setup.mode;
    answer->order.session = session;
}

static void take_over_after_seek(struct screen *screen, void *work)
{
    struct watch *watch = (struct watch *)screen;
    deck_take_seek(&watch->deck, screen, work);
    if (work)
        take_over(watch);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct watch *watch = (struct watch *)screen;
    struct deck *deck = &watch->deck;
    struct way_back way_back = screen_way_back(screen);
    key_code typed = stroke_is_typed(stroke) ? stroke->key : KEY_NONE;
    enum command command = typed ? binding_command(watch->setup.bindings, typed) : COMMAND_NONE;
    if (watch->helping || command == COMMAND_HELP)
        watch->helping ^= typed != KEY_NONE;
    else if (typed == KEY_ESCAPE && deck->seeking)
        task_drop(&deck->seeking);
    else if (command == COMMAND_MENU || (typed == KEY_ESCAPE && way_back.label) ||
             (typed && typed == way_back.key))
        screen_leave(screen, watch->game);
    else if (command == COMMAND_NUMBERS)
        deck->shows_numbers = !deck->shows_numbers;
    else if (command == COMMAND_RESTART)
        deck_seek(deck, screen, 0);
    else if (command == COMMAND_PAUSE || typed == KEY_SPACE)
        deck->paused = !deck->paused;
    else if ((typed == KEY_ENTER || typed == 't') && deck->seeking)
        screen_await_started(screen, &deck->seeking, take_over_after_seek);
    else if (typed == KEY_ENTER || typed == 't')
        take_over(watch);
    else if (stroke->kind != STROKE_RELEASE)
        deck_wind(deck, screen, key_without_num_lock(stroke->key));
}

static struct pace pace(const struct screen *screen)
{
    const struct watch *watch = (const struct watch *)screen;
    return (struct pace){!watch->helping && deck_wants_ticks(&watch->deck) ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    deck_tick(&((struct watch *)screen)->deck, screen);
}

static void interrupt(struct screen *screen, const char *reason)
{
    (void)reason;
    ((struct watch *)screen)->deck.paused = true;
}

static void draw_help(const struct watch *watch, struct canvas *field)
{
    struct card card = card_new(watch->setup.bindings, C_("replay", "Watching"), &colour_strong);
    deck_list_keys(&card.table);
    key_list_add(&card.table, screen_way_back(&watch->screen).key == 't' ? "Enter" : "Enter t",
                 _("take over from here; a win is marked"));
    key_list_add_command(&card.keys, COMMAND_HELP, _("back"));
    screen_add_leaving_keys(&watch->screen, &card.keys);
    card_draw(&card, field, NO_FOCUS);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct watch *watch = (struct watch *)screen;
    struct canvas field = deck_draw(&watch->deck, NULL, canvas);
    if (watch->helping)
        draw_help(watch, &field);

    struct key_list keys = {watch->setup.bindings};
    if (watch->setup.recording) {
        key_list_add(&keys, "shadechase", translated(watch->game->title));
    } else {
        if (screen_way_back(screen).label) {
            key_list_add(&keys, "Esc", _("back"));
            key_list_mark(&keys, NEED_VITAL);
        }
        key_list_add(&keys, "Space", watch->deck.paused ? _("go on") : _("pause"));
        key_list_add(&keys, "←→", _("seek"));
        key_list_add(&keys, "Enter", _("take over"));
        key_list_add_command(&keys, COMMAND_HELP, NULL);
        screen_add_leaving_keys(screen, &keys);
        key_list_add(&keys, "↑↓", _("speed"));
    }
    deck_draw_bar(&watch->deck, &keys, tape_at_end(&watch->deck.tape) ? C_("replay", "end") : NULL,
                  canvas);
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
    struct watch watch = {{&watch_screen}, setup, level->game, level->ref};
    struct screen *screen =
        deck_load(&watch.deck, &level->replay) ? screen_new(&watch, sizeof watch) : NULL;
    if (!screen)
        deck_free(&watch.deck);
    return screen;
}
