#include "host/scores/played_day.h"

#include <string.h>

#include "host/scores/leaderboard_file.h"
#include "store/record_index.h"
#include "store/records.h"

/* One pass over a host's leaderboards, for that of a day. */
struct leaderboard_scan {
    struct host host;
    struct level_id id;
    struct progress *progress;
    struct level *level; /* NULL until it is found */
};

/* Takes the level of the record at `path` if it is that day's. Returns false if unreadable. */
static bool try_record(struct leaderboard_scan *scan, const struct path *path)
{
    struct record_summary summary;
    struct record record = {0};
    if (!record_summary_read(path, &summary))
        return false;
    if (summary.date == scan->id.date &&
        record_read_foreign(scan->host.library->games, path, &record, scan->progress) &&
        record.replay.notes.ledger != LEDGER_UNCHECKED)
        scan->level = level_share(record.replay.level);
    replay_free(&record.replay);
    return true;
}

/* All the records on a leaderboard are of one level, so the first that can be read will do. */
static void try_leaderboard(const struct path *path, void *context)
{
    struct leaderboard_scan *scan = context;
    struct leaderboard leaderboard = {0};
    struct record_name name;
    const char *game = scan->id.game->id;
    text_format(name.text, sizeof name.text, "%s.plan", path_name(path));
    bool is_read = !scan->level && text_starts_with(name.text, game) &&
                   name.text[strlen(game)] == '-' && leaderboard_file_read(&leaderboard, path);
    for (int i = 0; is_read && i < leaderboard.count; i++) {
        struct path state = host_state(&scan->host, leaderboard.entries[i].id);
        struct path record = record_path(&state, name.text);
        if (try_record(scan, &record))
            break;
    }
    leaderboard_free(&leaderboard);
}

struct level *played_day_find(const struct level_library *library, const struct path *folder,
                              struct level_id id, struct progress *progress)
{
    struct leaderboard_scan scan = {{library, *folder}, id, progress};
    struct path leaderboards = leaderboard_folder_path(&scan.host, "");
    folder_each(&leaderboards, try_leaderboard, &scan);
    return scan.level;
}
