#include "screens/lesson/screen.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "core/notation.h"
#include "draft/draft.h"
#include "input/menu_keys.h"
#include "levels/load.h"
#include "screens/lesson/state.h"

_Static_assert(2 * MOST_EXPERIMENTS <= MOST_COMPARED_PLAYS, "each is compared with itself");

/* A field takes no more characters once it holds this many bytes. */
enum { LONGEST_TYPED = 200 };

/* Returns a copy of the original level with another value for the setting, or sets `problem`. */
static struct level *level_with_value(struct lesson_screen *self, const char *value)
{
    const struct game *const *games = self->setup.library->games;
    const struct buffer *original = &self->original->plan.text;
    struct draft draft;
    struct buffer text = {0};
    struct level *level = NULL;
    if (!draft_read(&draft, games, original->bytes, original->length, &self->problem))
        return NULL;
    draft_set(&draft, lesson_screen_setting(self)->name, value);
    draft_write(&draft, &text);
    if (text.failed)
        (void)FAIL_MEMORY(&self->problem);
    else
        level = level_read(games, text.bytes, text.length, &self->problem);
    if (level)
        level_take_pack_defaults(level, self->id);
    buffer_free(&text);
    draft_free(&draft);
    return level;
}

/* Puts the value that is in force into its field, where typing replaces it, and shows its level. */
static void show_changed_level(struct lesson_screen *self)
{
    char text[32];
    text_format(text, sizeof text, "%g", self->changed->settings[self->lesson.setting]);
    text_field_set(&self->value, text, strlen(text));
    self->value.replace_on_typing = true;
    preview_show(&self->preview, &(struct replay){self->changed});
}

/* Puts the typed value in force. Returns false, with `problem` set, if the game refuses it. */
static bool apply_value(struct lesson_screen *self)
{
    struct level *level = level_with_value(self, buffer_text(&self->value.text));
    self->value.replace_on_typing = true;
    if (!level)
        return false;
    level_free(self->changed);
    self->changed = level;
    show_changed_level(self);
    return true;
}

/* Moves to `row`, unless the present row holds a value that is refused. Returns whether it did. */
static bool choose_row(struct lesson_screen *self, int row)
{
    if (self->rows.chosen == ROW_CHANGE && !apply_value(self))
        return false;
    self->rows.chosen = (row + LESSON_ROW_COUNT) % LESSON_ROW_COUNT;
    return true;
}

/* Adds an experiment on `level` to `plays`. Returns false, with `problem` set, on failure. */
static bool add_play(struct lesson_screen *self, struct compared_plays *plays,
                     const struct experiment *experiment, struct level *level)
{
    struct replay *replay = &plays->replays[plays->count];
    struct play_label *label = &plays->labels[plays->count++];
    text_format(label->text, sizeof label->text, "%s%s%s %g", experiment->label,
                experiment->label[0] ? ": " : "", lesson_screen_setting(self)->name,
                level->settings[self->lesson.setting]);
    replay->level = level_share(level);
    return play_read_words(&replay->play, level, NULL, experiment->inputs, &self->problem);
}

/* Drops the inputs that follow the last win or loss, which would only make the ticks count on. */
static void cut_at_ending(struct replay *replay, struct progress *progress)
{
    struct session session;
    struct play_cursor cursor = {0};
    struct outcome outcome;
    input_bits input = 0;
    long kept = 0;
    bool good = session_start(&session, replay->level);
    for (long done = 1; good && play_next(&replay->play, &cursor, &input); done++) {
        bool was_playing = session.state->status == STATUS_PLAYING;
        good = progress_report(progress, done, replay->play.length) &&
               session_apply(&session, input, &outcome);
        if (was_playing || session.state->status == STATUS_PLAYING)
            kept = done;
    }
    if (good)
        play_truncate(&replay->play, kept);
    session_free(&session);
}

static void cut_plays(void *work, struct progress *progress)
{
    struct compared_plays *plays = ((struct navigation *)work)->compared;
    for (int i = 0; i < plays->count; i++)
        cut_at_ending(&plays->replays[i], progress);
}

static void free_navigation(void *work)
{
    navigation_free(work);
}

/* Its work is the navigation to a comparison of the plays. */
static const struct task_type cutting_task = {.label = N_("Replaying the game"),
                                              .size = sizeof(struct navigation),
                                              .run = cut_plays,
                                              .free = free_navigation};

/* Compares the plays, or watches the only one. */
static void show_plays(struct screen *screen, void *work)
{
    struct navigation *all = work;
    if (all && all->compared->count > 1) {
        screen->navigation = *all;
        all->compared = NULL;
    } else if (all) {
        screen->navigation = navigation_with_replay(TO_WATCH, NO_LEVEL, &all->compared->replays[0]);
        screen->navigation.match.mode = &modes[MODE_LESSON];
    }
}

/* Shows each experiment on the changed level, after the same on the original if that is wanted. */
static void show_experiments(struct lesson_screen *self, bool with_original)
{
    struct compared_plays *plays = calloc(1, sizeof *plays);
    struct navigation all = {TO_COMPARISON, .compared = plays};
    bool added = plays || FAIL_MEMORY(&self->problem);
    for (int i = 0; added && i < self->lesson.experiment_count; i++) {
        const struct experiment *experiment = &self->lesson.experiments[i];
        added = (!with_original || add_play(self, plays, experiment, self->original)) &&
                add_play(self, plays, experiment, self->changed);
    }
    if (added)
        screen_await(&self->screen, &cutting_task, &all, show_plays);
    else
        navigation_free(&all);
}

static void play(struct lesson_screen *self)
{
    self->screen.navigation =
        navigation_with_replay(TO_PLAY, NO_LEVEL, &(struct replay){level_share(self->changed)});
    self->screen.navigation.match.mode = &modes[MODE_LESSON];
}

static void compare(struct lesson_screen *self)
{
    int setting = self->lesson.setting;
    if (self->changed->settings[setting] != self->original->settings[setting]) {
        show_experiments(self, true);
        return;
    }
    self->rows.chosen = ROW_CHANGE;
    error_set(&self->problem, NOWHERE, _("there is nothing to compare until you change %s"),
              lesson_screen_setting(self)->name);
}

static void go_on(struct lesson_screen *self)
{
    struct level_id next = level_id_next(self->id);
    self->screen.navigation =
        next.pack ? navigation_with_level(TO_NEXT_LEVEL, next) : (struct navigation){GO_BACK};
}

/* Does what Enter does in the chosen row. */
static void act(struct lesson_screen *self)
{
    switch (self->rows.chosen) {
    case ROW_WATCH:
        show_experiments(self, false);
        break;
    case ROW_PLAY:
        play(self);
        break;
    case ROW_COMPARE:
        compare(self);
        break;
    case ROW_ANSWER:
        self->shows_answer = !self->shows_answer;
        break;
    case ROW_NEXT:
        go_on(self);
        break;
    default:
        choose_row(self, self->rows.chosen + 1);
    }
}

static struct text_field *chosen_field(struct lesson_screen *self)
{
    return self->rows.chosen == ROW_PREDICT ? &self->prediction : &self->value;
}

static void type_character(struct lesson_screen *self, uint32_t character)
{
    if (chosen_field(self)->text.length < LONGEST_TYPED)
        text_field_insert(chosen_field(self), character);
}

/* Returns whether the key was one that edits the chosen row's text. */
static bool edit_field(struct lesson_screen *self, const struct stroke *stroke)
{
    if (!stroke->character)
        return text_field_handle_stroke(chosen_field(self), stroke);
    type_character(self, stroke->character);
    return true;
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct lesson_screen *self = (struct lesson_screen *)screen;
    key_code key = stroke->key;
    if (stroke->kind == STROKE_RELEASE)
        return;
    self->problem = (struct error){0};
    if ((lesson_screen_is_typing(self) && edit_field(self, stroke)) || !stroke_acts_in_list(stroke))
        return;
    int step = key == KEY_TAB ? 1 : key_step_in_list(key);
    if (step)
        choose_row(self, self->rows.chosen + step);
    else if (key_chooses(key))
        act(self);
    else if (binding_command(self->setup.bindings, key) == COMMAND_HELP && stroke_is_press(stroke))
        screen->navigation = (struct navigation){TO_HELP, self->original->game};
    else if (key_goes_back(self->setup.bindings, key))
        screen->navigation.to = GO_BACK;
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct lesson_screen *self = (struct lesson_screen *)screen;
    struct list clicked = self->rows;
    if (event->kind == EVENT_PASTE && lesson_screen_is_typing(self))
        type_character(self, event->character);
    if (event->kind != EVENT_CLICK || !list_click(&clicked, event->column, event->row))
        return;
    self->problem = (struct error){0};
    if (choose_row(self, clicked.chosen) && !lesson_screen_is_typing(self))
        act(self);
}

static bool takes_all_keys(const struct screen *screen)
{
    return lesson_screen_is_typing((const struct lesson_screen *)screen);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct lesson_screen *self = (struct lesson_screen *)screen;
    result->pack = self->id.pack;
    result->lesson = self->id;
    preview_free(&self->preview);
    text_field_free(&self->prediction);
    text_field_free(&self->value);
    level_free(self->changed);
    level_free(self->original);
}

static const struct screen_type lesson_screen_type = {
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .takes_all_keys = takes_all_keys,
    .draw = lesson_screen_draw,
    .back_link = {N_("lesson")},
};

struct screen *lesson_screen_new(struct lesson_setup setup, struct level_id id, struct level *level)
{
    struct lesson_screen initial = {.screen = {&lesson_screen_type},
                                    .setup = setup,
                                    .id = id,
                                    .rows = {.count = LESSON_ROW_COUNT}};
    struct error error;
    if (!lesson_read(&initial.lesson, level, &error))
        return NULL;
    struct lesson_screen *self = (struct lesson_screen *)screen_new(&initial, sizeof initial);
    if (!self)
        return NULL;
    self->original = level_share(level);
    self->changed = level_share(level);
    show_changed_level(self);
    return &self->screen;
}
