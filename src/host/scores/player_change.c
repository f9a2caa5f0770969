#include "host/scores/player_change.h"

#include <errno.h>
#include <string.h>

#include "host/accounts/players.h"
#include "host/line_fields.h"
#include "host/live/lobby.h"
#include "host/scores/leaderboard_file.h"
#include "levels/published_index.h"
#include "system/file.h"

/* The note is one line, "ID SUCCESSOR NAME". Its folder is the lock. */
static struct path path_of_note(const struct host *host)
{
    return leaderboard_folder_path(host, ".change/player");
}

bool player_change_read(struct player_change *change, const struct host *host)
{
    struct path path = path_of_note(host);
    char line[sizeof *change];
    char *rest = line;
    if (!file_read_line(&path, line, sizeof line))
        return false;
    bool is_whole = field_take_player(&rest, change->id) && change->id[0] &&
                    field_take_player(&rest, change->successor) && change->successor[0];
    text_format(change->name, NAME_SIZE, "%s", rest);
    errno = ENOENT; /* a damaged note is as good as none */
    return is_whole;
}

/* What becomes of the lines of the player `old_id`. They are dropped if `name` is empty. */
struct line_edit {
    const char *old_id, *id;
    char name[NAME_SIZE];
};

/* Decides on the edit from the players' folders. Returns false if a name cannot be read. */
static bool plan_edit(struct line_edit *edit, const struct player_change *change,
                      const struct host *host)
{
    *edit = (struct line_edit){change->id, change->id};
    if (!player_name(host, edit->id, edit->name))
        return false;
    if (edit->name[0])
        return true;
    edit->id = change->successor;
    return player_name(host, edit->id, edit->name);
}

/* Applies the struct line_edit at `context`. It has the type leaderboard_editor. */
static bool edit_line(struct leaderboard *leaderboard, const void *context)
{
    const struct line_edit *edit = context;
    int index = leaderboard_find(leaderboard, edit->old_id);
    if (index < 0)
        return false;
    struct leaderboard_entry *entry = &leaderboard->entries[index];
    int existing = leaderboard_find(leaderboard, edit->id);
    if (!edit->name[0] || (existing >= 0 && existing < index)) {
        leaderboard_delete(leaderboard, index);
        return true;
    }
    if (existing == index && strcmp(entry->name, edit->name) == 0)
        return false;
    entry->id = edit->id;
    entry->name = edit->name;
    if (existing > index)
        leaderboard_delete(leaderboard, existing);
    return true;
}

bool player_change_apply(const struct player_change *change, const struct host *host,
                         struct leaderboard *leaderboard)
{
    struct line_edit edit;
    return plan_edit(&edit, change, host) &&
           (!edit_line(leaderboard, &edit) || leaderboard_copy_strings(leaderboard));
}

/* Finishes the change whose note is stored, if any. The caller holds the lock. */
static bool finish(const struct host *host)
{
    struct path note = path_of_note(host);
    struct player_change change;
    struct line_edit edit;
    if (!player_change_read(&change, host))
        return errno == ENOENT;
    lobby_notify_change(host);
    return plan_edit(&edit, &change, host) && leaderboard_files_edit(host, edit_line, &edit) &&
           published_change_author(host->library->games, &host->folder, edit.old_id, edit.id,
                                   edit.name) &&
           file_remove(&note);
}

int player_change_begin(const struct host *player, const char *successor)
{
    struct path note = path_of_note(player);
    struct buffer line = {0};
    buffer_format(&line, "%s %s %s\n", player->id, successor ? successor : player->id,
                  player->name);
    int lock = folder_lock(&note, NULL);
    bool begun = lock >= 0 && finish(player) && file_replace(&note, &line);
    buffer_free(&line);
    if (!begun)
        folder_unlock(lock);
    return begun ? lock : -1;
}

bool player_change_end(const struct host *host, int lock)
{
    bool finished = finish(host);
    folder_unlock(lock);
    return finished;
}

bool player_change_finish_own(const struct host *host)
{
    struct path note = path_of_note(host);
    struct player_change change;
    if (!player_change_read(&change, host) || strcmp(change.id, host->id) != 0)
        return true;
    int lock = folder_lock(&note, NULL);
    return lock >= 0 && player_change_end(host, lock);
}
