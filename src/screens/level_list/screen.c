#include "screens/level_list/screen.h"

#include <string.h>

#include "base/language.h"
#include "host/contests/withheld.h"
#include "input/menu_keys.h"
#include "levels/generated.h"
#include "screen_parts/midnight.h"
#include "screens/level_list/tasks.h"
#include "screens/level_list/view.h"
#include "search/generator.h"
#include "tasks/seek_task.h"

/* Digits that are typed within this time of each other make one number. */
enum { NEXT_DIGIT_MILLISECONDS = 1500 };

/* The level list's screen. */
struct level_list {
    struct screen screen;
    struct level_list_setup setup;
    struct list_entries entries; /* emptied while another screen may change the records */
    struct list list;
    struct entry_key wanted; /* the entry to choose when the list is next loaded */
    int typed;               /* the digits of a level's number, so far */
    milliseconds typed_time; /* when the last digit was typed */
    int today;               /* the date that is shown */
    int difficulty;          /* of the next random level */
    struct preview preview;
    struct task *preview_task; /* replays an unfinished game to its end, or NULL */
    struct task *batch_task;   /* completes some entries, or NULL */
    void (*after_batch)(struct level_list *levels); /* what to do once an awaited batch is read */
};

static struct list_entry *chosen_entry(const struct level_list *levels)
{
    return &levels->entries.items[levels->list.chosen];
}

/* Returns the game of the chosen entry, or NULL for a bad level whose game is unknown. */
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
    const struct list_entry *entry = chosen_entry(levels);
    return levels->setup.host && list_entry_is_playable(entry) && !list_entry_is_lesson(entry) &&
           (entry->kind == LIST_DAILY ||
            (entry->kind == LIST_LEVEL && level_id_is_portable(entry->id)));
}

/*
 * Previews the chosen entry. An unfinished game is shown at its start until a task has replayed it.
 */
static void preview_choice(struct level_list *levels)
{
    const struct list_entry *entry = chosen_entry(levels);
    task_drop(&levels->preview_task);
    preview_show(&levels->preview, &entry->save.replay);
    if (!list_entry_is_unfinished(entry) || !levels->preview.seekable.replay.level)
        return;
    struct seek_work work =
        seek_work_new(&levels->preview.seekable, entry->save.replay.play.length);
    levels->preview_task = task_start(levels->screen.tasks, &seek_task, &work);
}

/* Starts a task that completes the entries nearest to the chosen one, if any are incomplete. */
static void start_batch(struct level_list *levels)
{
    struct entry_batch batch = {levels->setup.library, levels->setup.store};
    task_drop(&levels->batch_task);
    entry_batch_pick(&batch, &levels->entries, levels->list.chosen);
    if (batch.count > 0)
        levels->batch_task = task_start(levels->screen.tasks, &entry_batch_task, &batch);
}

static void take_entries(struct screen *screen, void *result)
{
    struct level_list *levels = (struct level_list *)screen;
    struct entries_work *work = result;
    if (work && !work->succeeded)
        warning_set(screen->warning, _("Cannot list the levels: %s."), work->error.message);
    if (!work || !work->succeeded) {
        screen->navigation.to = GO_BACK;
        return;
    }
    levels->entries = work->entries;
    work->entries = (struct list_entries){0};
    list_set_count(&levels->list, levels->entries.count);
    levels->list.chosen = levels->entries.first_choice;
    levels->setup.pack = work->request.pack;
    if (levels->setup.pack->warning && !levels->wanted.is_set)
        warning_set(screen->warning, "%s%s", levels->setup.pack->warning,
                    text_full_stop(levels->setup.pack->warning));
    preview_choice(levels);
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct level_list *levels = (struct level_list *)screen;
    const struct level_list_setup *setup = &levels->setup;
    if (result->file.text[0])
        levels->wanted = (struct entry_key){true, .file = result->file};
    else if (result->lesson.pack)
        levels->wanted = list_entry_key(&(struct list_entry){LIST_LEVEL, .id = result->lesson});
    struct entries_work work = {{.library = setup->library,
                                 .store = setup->store,
                                 .pack = setup->pack,
                                 .with_own_levels = setup->offers_editor,
                                 .wanted = levels->wanted}};
    if (levels->entries.count == 0)
        screen_await(screen, &entries_task, &work, take_entries);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct level_list *levels = (struct level_list *)screen;
    struct seek_work *seek = task_result(levels->preview_task);
    struct entry_batch *batch = task_result(levels->batch_task);
    if (seek && !seek->failed)
        preview_show_seekable(&levels->preview, &seek->seekable);
    if (seek)
        task_drop(&levels->preview_task);
    if (batch) {
        bool had_level = chosen_entry(levels)->save.replay.level != NULL;
        entry_batch_apply(batch, &levels->entries);
        if (!had_level)
            preview_choice(levels);
    }
    if (batch || !levels->batch_task)
        start_batch(levels);
    return midnight_update(&levels->today, levels->setup.today, now, wait);
}

static void unload(struct level_list *levels)
{
    task_drop(&levels->preview_task);
    task_drop(&levels->batch_task);
    preview_free(&levels->preview);
    entries_free(&levels->entries);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct level_list *levels = (struct level_list *)screen;
    result->pack = levels->setup.pack;
    unload(levels);
}

/* Goes to another screen. The entries are freed, and are reloaded when the list is shown again. */
static void leave_for(struct level_list *levels, struct navigation navigation)
{
    levels->wanted = list_entry_key(chosen_entry(levels));
    levels->screen.navigation = navigation;
    unload(levels);
}

static void take_document(struct screen *screen, void *result)
{
    struct level_list *levels = (struct level_list *)screen;
    struct document_work *work = result;
    if (!work)
        return;
    const struct error *error = &work->error;
    if (work->withholding)
        warning_set(screen->warning, "%s", withholding_reason(work->withholding));
    else if (work->document)
        leave_for(levels,
                  (struct navigation){TO_EDITOR, chosen_game(levels), .document = work->document});
    else if (error->place.line)
        warning_set(screen->warning, _("Mend this first in a text editor: line %d: %s%s"),
                    error->place.line, error->message, text_full_stop(error->message));
    else
        warning_set(screen->warning, _("Cannot edit that: %s."), error->message);
    work->document = NULL;
}

static void edit(struct level_list *levels)
{
    const struct list_entry *entry = chosen_entry(levels);
    struct document_work work = {.library = levels->setup.library,
                                 .store = levels->setup.store,
                                 .host = levels->setup.host,
                                 .today = levels->today,
                                 .game = chosen_game(levels),
                                 .original = entry->id,
                                 .path = list_entry_key(entry).file};
    screen_await(&levels->screen, &document_task, &work, take_document);
}

/* Returns the level that an entry stands for, or NO_LEVEL for an unfinished game. */
static struct level_id level_of_entry(const struct level_list *levels,
                                      const struct list_entry *entry)
{
    if (entry->kind == LIST_DAILY)
        return level_id_daily(chosen_game(levels), levels->setup.today());
    if (entry->kind == LIST_RANDOM)
        return level_id_at_random(chosen_game(levels), levels->difficulty);
    return entry->kind == LIST_ENDLESS ? level_id_endless(chosen_game(levels), 1) : entry->id;
}

static void play_entry(struct level_list *levels)
{
    struct list_entry *entry = chosen_entry(levels);
    if (!list_entry_is_playable(entry)) {
        if (may_edit(levels))
            edit(levels);
        return;
    }
    struct navigation navigation =
        list_entry_is_unfinished(entry)
            ? navigation_with_replay(TO_PLAY, NO_LEVEL, &entry->save.replay)
            : navigation_with_level(TO_PLAY, level_of_entry(levels, entry));
    navigation.origin = entry->save.origin;
    if (entry->kind == LIST_ARCADE)
        navigation.match.mode = &modes[MODE_ARCADE];
    leave_for(levels, navigation);
}

static void act_after_batch(struct screen *screen, void *batch)
{
    struct level_list *levels = (struct level_list *)screen;
    if (!batch)
        return;
    entry_batch_apply(batch, &levels->entries);
    preview_choice(levels);
    levels->after_batch(levels);
}

/* Runs `act` once the chosen entry is complete, since a key may come sooner than its batch. */
static void with_complete_entry(struct level_list *levels, void (*act)(struct level_list *))
{
    struct entry_batch batch = {levels->setup.library, levels->setup.store};
    if (chosen_entry(levels)->stage == STAGE_COMPLETE) {
        act(levels);
        return;
    }
    task_drop(&levels->batch_task);
    entry_batch_pick(&batch, &levels->entries, levels->list.chosen);
    levels->after_batch = act;
    screen_await(&levels->screen, &entry_batch_task, &batch, act_after_batch);
}

/* Plays the chosen entry. A level needs only its id for that, but a backup must have been read. */
static void play(struct level_list *levels)
{
    if (chosen_entry(levels)->kind == LIST_BACKUP)
        with_complete_entry(levels, play_entry);
    else
        play_entry(levels);
}

static void watch(struct level_list *levels, struct replay *replay)
{
    const struct list_entry *entry = chosen_entry(levels);
    struct level_id id = list_entry_is_unfinished(entry) ? NO_LEVEL : entry->id;
    leave_for(levels, navigation_with_replay(TO_WATCH, id, replay));
}

static void watch_play(struct level_list *levels)
{
    struct list_entry *entry = chosen_entry(levels);
    if (!list_entry_has_play(entry))
        return;
    enum withholding withholding =
        list_entry_is_unfinished(entry)
            ? NOT_WITHHELD
            : plays_withheld(levels->setup.host, entry->save.replay.level, levels->today);
    if (withholding)
        warning_set(levels->screen.warning, "%s", withholding_reason(withholding));
    else
        watch(levels, &entry->save.replay);
}

static void watch_best(struct level_list *levels)
{
    if (chosen_entry(levels)->best.replay.level)
        watch(levels, &chosen_entry(levels)->best.replay);
}

/* Chooses a level by number. A digit extends the number just typed if the pack has such a level. */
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
            preview_choice(levels);
        }
    }
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct level_list *levels = (struct level_list *)screen;
    struct list_entry *entry = chosen_entry(levels);
    key_code key = stroke->key;
    int sideways = input_x(key_direction(key));
    if (!stroke_acts_in_list(stroke))
        return;
    if (binding_command(levels->setup.bindings, key) == COMMAND_HELP && stroke_is_press(stroke))
        screen->navigation =
            (struct navigation){chosen_game(levels) ? TO_HELP : STAY, chosen_game(levels)};
    else if (ascii_is_digit((int)key))
        type_digit(levels, stroke);
    else if (list_move(&levels->list, key))
        preview_choice(levels);
    else if (entry->kind == LIST_RANDOM && sideways)
        levels->difficulty = clamp_int(levels->difficulty + sideways, 1, HARDEST);
    else if (key_chooses(key))
        play(levels);
    else if (key == 'v')
        with_complete_entry(levels, watch_play);
    else if (key == 'c' && levels->setup.pack->game)
        leave_for(levels, (struct navigation){TO_CALENDAR, chosen_game(levels)});
    else if (key == 'e' && may_edit(levels))
        edit(levels);
    else if (key == 'l' && has_leaderboard(levels))
        leave_for(levels, navigation_with_level(TO_LEADERBOARD, level_of_entry(levels, entry)));
    else if (key == 'b')
        with_complete_entry(levels, watch_best);
    else if (key_goes_back(levels->setup.bindings, key))
        screen->navigation.to = GO_BACK;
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
                                   .difficulty = levels->difficulty,
                                   .bindings = levels->setup.bindings,
                                   .entries = &levels->entries,
                                   .list = &levels->list,
                                   .preview = &levels->preview,
                                   .preview_task = levels->preview_task,
                                   .may_edit = may_edit(levels),
                                   .is_hosted = levels->setup.host != NULL,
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
    struct level_list levels = {.screen = {&level_list_screen},
                                .setup = setup,
                                .today = setup.today(),
                                .difficulty = USUAL_DIFFICULTY};
    if (level && level->tag == LEVEL_SEEDED) {
        levels.wanted = (struct entry_key){true, LIST_RANDOM};
        levels.difficulty = level->difficulty;
    } else if (level) {
        levels.wanted =
            (struct entry_key){true, level->pack ? LIST_LEVEL : LIST_DAILY, level->index};
    }
    return screen_new(&levels, sizeof levels);
}
