#include "ui/level_list.h"

#include <stdlib.h>
#include <string.h>

#include "ui/fresh_levels.h"

enum { NEXT_DIGIT_MILLISECONDS = 1500 };

void list_entry_free(struct list_entry *entry)
{
    replay_free(&entry->save.replay);
    replay_free(&entry->best.replay);
    buffer_free(&entry->path);
    buffer_free(&entry->trouble);
    buffer_free(&entry->excerpt);
}

void level_list_free(struct level_list *list)
{
    preview_free(&list->preview);
    for (int i = 0; i < list->count; i++)
        list_entry_free(&list->entries[i]);
    free(list->entries);
    *list = (struct level_list){0};
}

static void choose(struct level_list *list, int index)
{
    const struct list_entry *entry = &list->entries[index];
    bool unfinished = entry->kind == LIST_SAVE || entry->kind == LIST_BACKUP;
    list->chosen = index;
    preview_show(&list->preview, &entry->save.replay, unfinished ? PREVIEW_END : PREVIEW_START);
}

void level_list_choose_file(struct level_list *list, const struct path *path)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(buffer_text(&list->entries[i].path), path->text) == 0)
            choose(list, i);
    }
}

void level_list_choose_level(struct level_list *list, const struct shipped *shipped)
{
    for (int i = 0; i < list->count; i++) {
        if (list->entries[i].kind == (shipped ? LIST_LEVEL : LIST_DAILY) &&
            list->entries[i].shipped == shipped)
            choose(list, i);
    }
}

void level_list_open(struct ui *ui, const struct game *game)
{
    struct level_list *list = &ui->level_list;
    struct error error;
    ui_close_screens(ui);
    menu_choose_game(ui, game);
    if (!level_list_fill(ui, &error)) {
        ui_warn(ui, "Cannot list the levels: %s.", error.message);
        menu_open(ui, game);
        return;
    }
    /* It opens on what there is to do: the unfinished game, or the first level not yet won. */
    int next = 0;
    while (next < list->count && list->entries[next].best.replay.level)
        next++;
    choose(list, next < list->count ? next : 0);
    ui->screen = &level_list_screen;
}

/* Entries give their replays away, so the list cannot stay after a try at leaving it. */
static void leave(struct ui *ui, bool succeeded)
{
    if (succeeded)
        level_list_free(&ui->level_list);
    else
        menu_open(ui, menu_game(ui));
}

bool level_list_may_edit(const struct ui *ui, const struct list_entry *entry)
{
    return !ui->host &&
           (entry->kind == LIST_LEVEL || entry->kind == LIST_OWN || entry->kind == LIST_NEW);
}

bool level_list_has_leaderboard(const struct ui *ui, const struct list_entry *entry)
{
    return ui->host && (entry->kind == LIST_LEVEL || entry->kind == LIST_DAILY);
}

static bool edit_file(struct ui *ui, const char *path, struct error *error)
{
    struct level_file file;
    struct buffer bytes = {0};
    bool opened =
        level_file_read(&file, path, &bytes, error) && editor_open(ui, &file, &bytes, error);
    buffer_free(&bytes);
    return opened;
}

static void edit(struct ui *ui, const struct list_entry *entry)
{
    struct error error;
    const char *text = entry->shipped ? entry->shipped->text : NULL;
    if (entry->kind == LIST_OWN ? edit_file(ui, buffer_text(&entry->path), &error)
                                : editor_open_new(ui, menu_game(ui), text, &error))
        return;
    if (error.place.line)
        ui_warn(ui, "Mend this first in a text editor: line %d: %s%s", error.place.line,
                error.message, text_stop(error.message));
    else
        ui_warn(ui, "Cannot edit that: %s.", error.message);
}

static bool play_own(struct ui *ui, struct replay *replay)
{
    play_free(&replay->play);
    return match_open(ui, replay);
}

static void play_generated(struct ui *ui, enum list_kind kind)
{
    level_list_free(&ui->level_list);
    if (kind == LIST_DAILY)
        match_open_daily(ui, menu_game(ui), ui->today());
    else
        match_open_endless(ui, menu_game(ui), 1, "");
}

static void play(struct ui *ui)
{
    struct list_entry *entry = &ui->level_list.entries[ui->level_list.chosen];
    if (entry->kind == LIST_LEVEL)
        leave(ui, match_open_shipped(ui, entry->shipped));
    else if (entry->kind == LIST_OWN && entry->save.replay.level)
        leave(ui, play_own(ui, &entry->save.replay));
    else if (entry->kind == LIST_OWN || entry->kind == LIST_NEW)
        edit(ui, entry);
    else if (entry->kind == LIST_ARCADE)
        leave(ui, match_open_arcade(ui, menu_game(ui)));
    else if (entry->kind == LIST_DAILY || entry->kind == LIST_ENDLESS)
        play_generated(ui, entry->kind);
    else
        leave(ui, match_continue(ui, &entry->save));
}

/* A digit joins the one just before it if the two make a level's number. */
static void type_digit(struct ui *ui, const struct stroke *stroke)
{
    struct level_list *list = &ui->level_list;
    int digit = (int)stroke->key - '0';
    int joined = list->typed * 10 + digit;
    bool joins = stroke->time - list->typed_time < NEXT_DIGIT_MILLISECONDS &&
                 joined <= catalogue_level_count(ui->catalogue, menu_game(ui));
    list->typed = joins ? joined : digit;
    list->typed_time = stroke->time;
    for (int i = 0; i < list->count; i++) {
        if (list->entries[i].kind == LIST_LEVEL && list->entries[i].number == list->typed)
            choose(list, i);
    }
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct level_list *list = &ui->level_list;
    struct list_entry *entry = &list->entries[list->chosen];
    key_code key = stroke->key;
    int index = list->chosen;
    if (menu_filter_stroke(ui, stroke))
        return;
    if (ascii_is_digit((int)key))
        type_digit(ui, stroke);
    else if (menu_move(&index, list->count, key))
        choose(list, index);
    else if (key == KEY_ENTER || key == KEY_SPACE)
        play(ui);
    else if (key == 'v' && list_entry_has_play(entry))
        leave(ui, watch_open(ui, &entry->save.replay));
    else if (key == 'e' && level_list_may_edit(ui, entry))
        edit(ui, entry);
    else if (key == 'l' && level_list_has_leaderboard(ui, entry))
        leaderboard_open(ui, menu_game(ui), entry->shipped);
    else if (key == 'b' && entry->best.replay.level)
        leave(ui, watch_open(ui, &entry->best.replay));
    else if (menu_goes_back(ui, key))
        menu_open(ui, menu_game(ui));
}

static void handle_click(struct ui *ui, int column, int row)
{
    struct level_list *list = &ui->level_list;
    if (ui->menu.helping || !rectangle_holds(list->area, column, row))
        return;
    list->chosen = list->first_shown + row - list->area.row;
    play(ui);
}

const struct screen level_list_screen = {
    .stroke = handle_stroke, .click = handle_click, .draw = level_list_draw};
