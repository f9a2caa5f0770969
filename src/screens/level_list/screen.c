#include "screens/level_list/screen.h"

#include <string.h>

#include "base/language.h"
#include "input/menu_keys.h"
#include "screens/level_list/tasks.h"
#include "screens/level_list/view.h"
#include "tasks/seek_task.h"

enum { NEXT_DIGIT_MILLISECONDS = 1500 };

struct level_list {
    struct screen screen;
    struct level_list_setup setup;
    struct entries entries; /* none while another screen may be changing what they say */
    struct list list;
    struct place_in_list wanted;
    int typed; /* the digits of a level's number, so far */
    milliseconds typed_time;
    struct preview preview;
    struct task *seeking, *checking;
};

static struct list_entry *chosen_entry(const struct level_list *levels)
{
    return &levels->entries.items[levels->list.chosen];
}

/* NULL for a level that is so bad that it has none. */
static const struct game *chosen_game(const struct level_list *levels)
{
    const struct game *game = levels->setup.pack->game;
    return game ? game : chosen_entry(levels)->id.game;
}

static bool may_edit(const struct level_list *levels)
{
    const struct list_entry *entry = chosen_entry(levels);
    return levels->setup.offers_editor && (list_entry_is_level(entry) || entry->kind == LIST_NEW);
}

static bool has_leaderboard(const struct level_list *levels)
{
    enum list_kind kind = chosen_entry(levels)->kind;
    return levels->setup.offers_leaderboards && (kind == LIST_LEVEL || kind == LIST_DAILY) &&
           list_entry_is_playable(chosen_entry(levels));
}

/* An unfinished game is shown at its start until a task has reached its end. */
static void show_choice(struct level_list *levels)
{
    const struct list_entry *entry = chosen_entry(levels);
    task_drop(&levels->seeking);
    preview_show(&levels->preview, &entry->save.replay);
    if (!list_entry_is_unfinished(entry) || !levels->preview.seekable.replay.level)
        return;
    struct seek_work work =
        seek_work_new(&levels->preview.seekable, entry->save.replay.play.length);
    levels->seeking = task_start(levels->screen.tasks, &seek_task, &work);
}

static void start_checking(struct level_list *levels)
{
    struct batch batch = {levels->setup.library, levels->setup.store};
    task_drop(&levels->checking);
    batch_pick(&batch, &levels->entries, levels->list.chosen);
    if (batch.count > 0)
        levels->checking = task_start(levels->screen.tasks, &batch_task, &batch);
}

static void take_entries(struct screen *screen, void *work)
{
    struct level_list *levels = (struct level_list *)screen;
    struct listing *listing = work;
    if (listing && !listing->good)
        warning_set(screen->warning, _("Cannot list the levels: %s."), listing->error.message);
    if (!listing || !listing->good) {
        screen->answer.to = GO_BACK;
        return;
    }
    levels->entries = listing->entries;
    listing->entries = (struct entries){0};
    list_set_count(&levels->list, levels->entries.count);
    levels->list.chosen = levels->entries.first_choice;
    levels->setup.pack = listing->source.pack;
    if (levels->setup.pack->warning && !levels->wanted.known)
        warning_set(screen->warning, "%s%s", levels->setup.pack->warning,
                    text_full_stop(levels->setup.pack->warning));
    show_choice(levels);
    start_checking(levels);
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct level_list *levels = (struct level_list *)screen;
    const struct level_list_setup *setup = &levels->setup;
    if (result->file.text[0])
        levels->wanted = (struct place_in_list){true, .file = result->file};
    struct listing listing = {{.library = setup->library,
                               .store = setup->store,
                               .pack = setup->pack,
                               .with_own_levels = setup->offers_editor,
                               .wanted = levels->wanted}};
    if (levels->entries.count == 0)
        screen_await(screen, &listing_task, &listing, take_entries);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct level_list *levels = (struct level_list *)screen;
    struct seek_work *sought = task_result(levels->seeking);
    struct batch *batch = task_result(levels->checking);
    (void)now, (void)wait;
    if (sought && !sought->failed)
        preview_show_seekable(&levels->preview, &sought->seekable);
    if (sought)
        task_drop(&levels->seeking);
    if (batch) {
        bool was_bare = chosen_entry(levels)->stage == STAGE_BARE;
        batch_hand_over(batch, &levels->entries);
        if (was_bare)
            show_choice(levels);
        start_checking(levels);
    }
    return false;
}

static void empty(struct level_list *levels)
{
    task_drop(&levels->seeking);
    task_drop(&levels->checking);
    preview_free(&levels->preview);
    entries_free(&levels->entries);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct level_list *levels = (struct level_list *)screen;
    result->pack = levels->setup.pack;
    empty(levels);
}

static void go(struct level_list *levels, struct answer answer)
{
    levels->wanted = list_entry_place(chosen_entry(levels));
    levels->screen.answer = answer;
    empty(levels);
}

static void take_document(struct screen *screen, void *work)
{
    struct level_list *levels = (struct level_list *)screen;
    struct opening *opening = work;
    if (!opening)
        return;
    const struct error *error = &opening->error;
    if (opening->document)
        go(levels, (struct answer){TO_EDITOR, chosen_game(levels), .document = opening->document});
    else if (error->place.line)
        warning_set(screen->warning, _("Mend this first in a text editor: line %d: %s%s"),
                    error->place.line, error->message, text_full_stop(error->message));
    else
        warning_set(screen->warning, _("Cannot edit that: %s."), error->message);
    opening->document = NULL;
}

static void edit(struct level_list *levels)
{
    const struct list_entry *entry = chosen_entry(levels);
    struct opening opening = {.library = levels->setup.library,
                              .store = levels->setup.store,
                              .game = chosen_game(levels),
                              .original = entry->id,
                              .path = list_entry_place(entry).file};
    screen_await(&levels->screen, &opening_task, &opening, take_document);
}

/* Returns the level that an entry stands for, or NO_LEVEL for an unfinished game. */
static struct level_id level_of_entry(const struct level_list *levels,
                                      const struct list_entry *entry)
{
    if (entry->kind == LIST_DAILY)
        return level_id_daily(chosen_game(levels), levels->setup.today());
    return entry->kind == LIST_ENDLESS ? level_id_endless(chosen_game(levels), 1) : entry->id;
}

static void play(struct level_list *levels)
{
    struct list_entry *entry = chosen_entry(levels);
    if (!list_entry_is_playable(entry)) {
        if (may_edit(levels))
            edit(levels);
        return;
    }
    struct answer answer = list_entry_is_unfinished(entry)
                               ? answer_with_replay(TO_PLAY, NO_LEVEL, &entry->save.replay)
                               : answer_with_level(TO_PLAY, level_of_entry(levels, entry));
    answer.origin = entry->save.origin;
    if (entry->kind == LIST_ARCADE)
        answer.match.mode = &modes[MODE_ARCADE];
    go(levels, answer);
}

static void watch(struct level_list *levels, struct replay *replay)
{
    go(levels, answer_with_replay(TO_WATCH, chosen_entry(levels)->id, replay));
}

/* A digit joins the one just before it if the two make a level's number. */
static void type_digit(struct level_list *levels, const struct stroke *stroke)
{
    int digit = (int)stroke->key - '0';
    int joined = levels->typed * 10 + digit;
    bool joins = stroke->time - levels->typed_time < NEXT_DIGIT_MILLISECONDS &&
                 joined <= levels->setup.pack->count;
    levels->typed = joins ? joined : digit;
    levels->typed_time = stroke->time;
    for (int i = 0; i < levels->entries.count; i++) {
        const struct list_entry *entry = &levels->entries.items[i];
        if (entry->kind == LIST_LEVEL && entry->id.index + 1 == levels->typed) {
            levels->list.chosen = i;
            show_choice(levels);
        }
    }
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct level_list *levels = (struct level_list *)screen;
    struct list_entry *entry = chosen_entry(levels);
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke))
        return;
    if (binding_command(levels->setup.bindings, key) == COMMAND_HELP && stroke_is_press(stroke))
        screen->answer = (struct answer){chosen_game(levels) ? TO_HELP : STAY, chosen_game(levels)};
    else if (ascii_is_digit((int)key))
        type_digit(levels, stroke);
    else if (list_move(&levels->list, key))
        show_choice(levels);
    else if (key_chooses(key))
        play(levels);
    else if (key == 'v' && list_entry_has_play(entry))
        watch(levels, &entry->save.replay);
    else if (key == 'c' && levels->setup.pack->game)
        go(levels, (struct answer){TO_CALENDAR, chosen_game(levels)});
    else if (key == 'e' && may_edit(levels))
        edit(levels);
    else if (key == 'l' && has_leaderboard(levels))
        go(levels, answer_with_level(TO_LEADERBOARD, level_of_entry(levels, entry)));
    else if (key == 'b' && entry->best.replay.level)
        watch(levels, &entry->best.replay);
    else if (key_goes_back(levels->setup.bindings, key))
        screen->answer.to = GO_BACK;
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct level_list *levels = (struct level_list *)screen;
    if (event->kind == EVENT_CLICK && list_click(&levels->list, event->column, event->row))
        play(levels);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct level_list *levels = (struct level_list *)screen;
    if (levels->entries.count == 0)
        return;
    struct level_list_view view = {.game = chosen_game(levels),
                                   .pack = levels->setup.pack,
                                   .today = levels->setup.today(),
                                   .bindings = levels->setup.bindings,
                                   .entries = &levels->entries,
                                   .list = &levels->list,
                                   .preview = &levels->preview,
                                   .seeking = levels->seeking,
                                   .may_edit = may_edit(levels),
                                   .has_leaderboard = has_leaderboard(levels)};
    level_list_draw(&view, canvas);
}

static const struct screen_type level_list_screen = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .update = update,
    .draw = draw,
};

struct screen *level_list_screen_new(struct level_list_setup setup, const struct level_id *level)
{
    struct level_list levels = {{&level_list_screen}, setup};
    /* Of the levels that are in no pack, only the daily one is listed under a name of its own. */
    if (level)
        levels.wanted =
            (struct place_in_list){true, level->pack ? LIST_LEVEL : LIST_DAILY, level->index};
    return screen_new(&levels, sizeof levels);
}
