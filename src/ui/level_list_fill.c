/* Gathers what the level list offers for a game. */
#include "base/array.h"
#include "ui/ui.h"

/* Takes the entry over. */
static void add(struct level_list *list, struct list_entry entry)
{
    struct list_entry *entries =
        array_reserve(list->entries, &list->capacity, (size_t)list->count + 1, sizeof entry);
    list->failed |= !entries || entry.path.failed || entry.trouble.failed;
    if (!entries) {
        list_entry_free(&entry);
        return;
    }
    list->entries = entries;
    entries[list->count++] = entry;
}

static void add_with_figures(struct ui *ui, struct list_entry entry)
{
    entry.par = entry.best.score = NO_SCORE;
    if (entry.save.replay.level)
        record_load_best(ui->store, entry.save.replay.level, &entry.best);
    /* Only a shipped level's play is a par. */
    ui->level_list.failed |= entry.shipped && !replay_score(&entry.save.replay, &entry.par, NULL);
    add(&ui->level_list, entry);
}

static bool add_shipped(struct ui *ui, enum list_kind kind, int index, struct error *error)
{
    struct list_entry entry = {
        kind, .shipped = catalogue_level(ui->catalogue, menu_game(ui), index), .number = index + 1};
    if (!replay_read_shipped(&entry.save.replay, ui->catalogue, entry.shipped, error))
        return false;
    if (kind == LIST_LEVEL)
        add_with_figures(ui, entry);
    else
        add(&ui->level_list, entry);
    return true;
}

static void add_own(struct own_level *own, void *context)
{
    struct list_entry entry = {
        LIST_OWN, {own->replay}, .excerpt = own->excerpt, .unsaved = own->unsaved};
    const struct error *error = &own->error;
    buffer_add_text(&entry.path, own->path.text);
    if (error->place.line)
        buffer_format(&entry.trouble, "%s:%d:%d: %s%s", path_name(&own->path), error->place.line,
                      error->place.column, error->message, text_stop(error->message));
    else if (error->message[0])
        buffer_format(&entry.trouble, "%s: %s.", path_name(&own->path), error->message);
    add_with_figures(context, entry);
}

bool level_list_fill(struct ui *ui, struct error *error)
{
    struct level_list *list = &ui->level_list;
    const struct game *game = menu_game(ui);
    struct save saves[SHOWN_BACKUPS];
    if (save_load(ui->store, game, saves))
        add(list, (struct list_entry){LIST_SAVE, saves[0]});
    for (int i = 0; i < catalogue_level_count(ui->catalogue, game); i++) {
        if (!add_shipped(ui, LIST_LEVEL, i, error))
            return false;
    }
    if (game->arcade_lives && !add_shipped(ui, LIST_ARCADE, 0, error))
        return false;
    add(list, (struct list_entry){LIST_DAILY});
    add(list, (struct list_entry){LIST_ENDLESS});
    if (!ui->host) {
        own_levels_each(ui->store, game, add_own, ui);
        add(list, (struct list_entry){LIST_NEW});
    }
    int backups = save_load_backups(ui->store, game, saves);
    for (int i = 0; i < backups; i++)
        add(list, (struct list_entry){LIST_BACKUP, saves[i]});
    return !list->failed || FAIL_MEMORY(error);
}
