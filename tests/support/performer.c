#include "support/performer.h"

#include "view/view.h"

enum { MOST_CURSORS = 2048 };

static void send_key(key_code key, enum key_motion motion)
{
    fixture_event((struct event){.kind = EVENT_KEY, .key = key, .physical = key, .motion = motion});
}

static void strike(key_code key)
{
    send_key(key, MOTION_PRESS);
    send_key(key, MOTION_RELEASE);
}

static void change_keys(const struct game *game, input_bits before, input_bits after)
{
    for (const struct action *action = game->actions; action->name; action++) {
        if (action_is_input(action) && (action->input & (before ^ after)))
            send_key(action->keys[0], action->input & after ? MOTION_PRESS : MOTION_RELEASE);
    }
}

static void perform_in_real_time(const struct game *game, const struct play *play)
{
    struct play_cursor cursor = {0};
    input_bits held = 0;
    strike(KEY_ENTER);
    for (input_bits input = 0; play_next(play, &cursor, &input); held = input) {
        change_keys(game, held, input);
        fixture_tick();
    }
    change_keys(game, held, 0);
}

/* A state of a board's cursor, and the key that led there. */
struct cursor {
    struct scene scene;
    key_code key;
    int before;
};

static bool is_known(const struct cursor *cursors, int count, const struct scene *scene)
{
    while (count > 0 && memcmp(cursors[count - 1].scene.memory.bytes, scene->memory.bytes,
                               SCENE_MEMORY_SIZE) != 0)
        count--;
    return count > 0;
}

static void strike_way_to(const struct cursor *cursors, int last)
{
    key_code keys[MOST_CURSORS];
    int count = 0;
    for (int i = last; i > 0; i = cursors[i].before)
        keys[count++] = cursors[i].key;
    while (count > 0)
        strike(keys[--count]);
}

/* Searches a scene of our own for the fewest keys that give the input, and strikes them. */
static void make_move(struct scene *scene, input_bits input)
{
    static struct cursor cursors[MOST_CURSORS];
    const struct game *game = scene->level->game;
    int count = 1;
    cursors[0].scene = *scene;
    for (int i = 0; i < count; i++) {
        for (const struct action *action = game->actions; action->name && count < MOST_CURSORS;
             action++) {
            struct cursor *next = &cursors[count];
            *next = (struct cursor){cursors[i].scene, action->keys[0], i};
            input_bits given =
                action->kind == ACTION_VIEW ? game->view->act(&next->scene, action) : action->input;
            if (given == input) {
                *scene = next->scene;
                strike_way_to(cursors, count);
                return;
            }
            count += !given && !is_known(cursors, count, &next->scene);
        }
    }
    ck_abort_msg("no keys give the move");
}

static void perform_on_board(const struct level *level, const struct play *play)
{
    struct play_cursor cursor = {0};
    struct session session;
    struct scene scene;
    ck_assert(session_start(&session, level));
    scene_start(&scene, level, session.state);
    /* On the title card, Space would only start. */
    if (!binding_action(&default_bindings, level->game, KEY_ENTER))
        strike(KEY_ENTER);
    for (input_bits input = 0; play_next(play, &cursor, &input);) {
        make_move(&scene, input);
        scene_after_input(&scene, input, apply(&session, input, 1));
    }
    session_free(&session);
}

void perform(const struct level *level, const struct play *play)
{
    fixture.now++; /* or a restart just before would beat the first keys */
    fixture_report_releases();
    if (level->game->real_time)
        perform_in_real_time(level->game, play);
    else
        perform_on_board(level, play);
    fixture_event((struct event){EVENT_KEYBOARD_REPLY});
}

void perform_win(const char *id)
{
    struct level *level = level_of(shipped_text(id));
    struct play play = play_of(level);
    perform(level, &play);
    play_free(&play);
    level_free(level);
    /* Only after a win does the key bar offer this, or else nothing but leaving. */
    const char *bar = fixture_screen();
    REQUIRE(strstr(bar, "play again") ||
                (!fixture_tick_rate().in_real_time_play && !strstr(bar, "help")),
            "%s is not won:\n%.3000s", id, bar);
}
