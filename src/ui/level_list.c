#include "ui/level_list.h"

#include <stdlib.h>

#include "store/calendar.h"
#include "ui/fresh_levels.h"

enum { NEXT_DIGIT_MILLISECONDS = 1500, ENTRIES_BESIDE_LEVELS = 4 + SHOWN_BACKUPS };

void level_list_free(struct level_list *list)
{
    preview_free(&list->preview);
    for (int i = 0; i < list->count; i++) {
        replay_free(&list->entries[i].save.replay);
        replay_free(&list->entries[i].best.replay);
    }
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

static bool add_shipped(struct ui *ui, enum list_kind kind, int index, struct error *error)
{
    struct list_entry *entry = &ui->level_list.entries[ui->level_list.count++];
    *entry =
        (struct list_entry){kind, .shipped = catalogue_level(ui->catalogue, menu_game(ui), index)};
    if (!replay_read_shipped(&entry->save.replay, ui->catalogue, entry->shipped, error))
        return false;
    if (kind != LIST_LEVEL)
        return true;
    entry->number = index + 1;
    record_load_best(ui->store, entry->save.replay.level, &entry->best);
    return replay_score(&entry->save.replay, &entry->par) || FAIL_MEMORY(error);
}

static bool fill(struct ui *ui, struct error *error)
{
    struct level_list *list = &ui->level_list;
    const struct game *game = menu_game(ui);
    int levels = catalogue_level_count(ui->catalogue, game);
    struct save save;
    list->entries = calloc((size_t)levels + ENTRIES_BESIDE_LEVELS, sizeof *list->entries);
    if (!list->entries)
        return FAIL_MEMORY(error);
    if (save_load(ui->store, game, &save))
        list->entries[list->count++] = (struct list_entry){LIST_SAVE, save};
    for (int i = 0; i < levels; i++) {
        if (!add_shipped(ui, LIST_LEVEL, i, error))
            return false;
    }
    if (game->arcade_lives && !add_shipped(ui, LIST_ARCADE, 0, error))
        return false;
    list->entries[list->count++] = (struct list_entry){LIST_DAILY};
    list->entries[list->count++] = (struct list_entry){LIST_ENDLESS};
    struct save backups[SHOWN_BACKUPS];
    int count = save_load_backups(ui->store, game, backups);
    for (int i = 0; i < count; i++)
        list->entries[list->count++] = (struct list_entry){LIST_BACKUP, backups[i]};
    return true;
}

void level_list_open(struct ui *ui)
{
    struct level_list *list = &ui->level_list;
    struct error error;
    level_list_free(list);
    if (!fill(ui, &error)) {
        ui_warn(ui, "Cannot list the levels: %s.", error.message);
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

static void play(struct ui *ui)
{
    struct list_entry *entry = &ui->level_list.entries[ui->level_list.chosen];
    if (entry->kind == LIST_LEVEL)
        leave(ui, match_open_shipped(ui, entry->shipped));
    else if (entry->kind == LIST_ARCADE)
        leave(ui, match_open_arcade(ui, menu_game(ui)));
    else if (entry->kind == LIST_DAILY)
        leave(ui, match_open_daily(ui, menu_game(ui), calendar_today()));
    else if (entry->kind == LIST_ENDLESS)
        leave(ui, match_open_endless(ui, menu_game(ui), 1));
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
    else if (key == 'b' && entry->best.replay.level)
        leave(ui, watch_open(ui, &entry->best.replay));
    else if (key == KEY_ESCAPE || key == KEY_BACKSPACE || key_direction(key) == INPUT_LEFT ||
             ui_command(ui, key) == COMMAND_MENU)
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
