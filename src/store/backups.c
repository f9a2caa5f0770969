#include "store/backups.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "levels/find.h"
#include "store/stored.h"

/* What a game is worth, in seconds of the player's time. */
enum { BRIEF_SECONDS = 10, SECONDS_A_MOVE = 2, SECONDS_A_RUN = 600, BYTES_A_PUT_AWAY_MOVE = 6 };

struct backup {
    char name[128];
    struct timespec time;
    double worth;
};

struct survey {
    const struct store *store;
    struct backup *backups;
    size_t count, capacity;
};

static bool find_folder(const struct store *store, struct path *folder)
{
    *folder = store->state;
    return path_extend(folder, "/backups");
}

void backups_each(const struct store *store, const struct game *game, path_visitor *visit,
                  void *context)
{
    struct path folder;
    char prefix[32];
    text_format(prefix, sizeof prefix, "%s-", game->id);
    if (find_folder(store, &folder))
        stored_each(&folder, prefix, visit, context);
}

static double worth_of(const struct store *store, const struct replay *replay)
{
    const struct notes *notes = &replay->notes;
    double moves =
        (double)replay->play.length + (double)notes->restarts.length / BYTES_A_PUT_AWAY_MOVE;
    bool is_far_in_a_run =
        notes->round > 1 ||
        (notes->arcade && level_find_by_id(store->library, notes->level_id, 0).index > 0);
    return (is_far_in_a_run ? SECONDS_A_RUN : 0) +
           (replay->level->game->real_time ? moves / TICKS_PER_SECOND : moves * SECONDS_A_MOVE);
}

/* There may be thousands that never expire, so those are told by their text alone. */
static void survey_backup(const struct path *path, void *context)
{
    struct survey *survey = context;
    struct buffer bytes = {0};
    struct replay replay = {0};
    struct error error;
    struct backup *backups =
        array_reserve(survey->backups, &survey->capacity, survey->count + 1, sizeof *backups);
    survey->backups = backups ? backups : survey->backups;
    if (backups && file_read(path->text, &bytes) && strstr(buffer_text(&bytes), EXPIRY_NOTE) &&
        replay_read(&replay, survey->store->library->games, bytes.bytes, bytes.length, &error,
                    NULL) &&
        replay.notes.expires && strlen(path_name(path)) < sizeof backups->name) {
        struct backup *backup = &backups[survey->count++];
        *backup = (struct backup){"", file_time(path), worth_of(survey->store, &replay)};
        text_format(backup->name, sizeof backup->name, "%s", path_name(path));
    }
    replay_free(&replay);
    buffer_free(&bytes);
}

static int newest_first(const void *first, const void *second)
{
    const struct backup *a = first;
    const struct backup *b = second;
    int order = time_is_later(b->time, a->time) - time_is_later(a->time, b->time);
    return order ? order : text_compare_naturally(b->name, a->name);
}

static int longest_first(const void *first, const void *second)
{
    const struct backup *a = first;
    const struct backup *b = second;
    return a->worth == b->worth ? newest_first(a, b)
                                : (a->worth < b->worth) - (a->worth > b->worth);
}

/* One that cannot be removed is no harm, and is tried again next time. */
static void remove_backup(const struct store *store, const struct backup *backup)
{
    struct path path;
    if (find_folder(store, &path) && path_extend(&path, "/%s", backup->name))
        (void)file_remove(&path);
}

void backups_prune(const struct store *store, const struct game *game)
{
    struct survey survey = {store};
    backups_each(store, game, survey_backup, &survey);
    if (survey.count > SHOWN_BACKUPS) {
        qsort(survey.backups, survey.count, sizeof *survey.backups, newest_first);
        qsort(survey.backups + SHOWN_BACKUPS, survey.count - SHOWN_BACKUPS, sizeof *survey.backups,
              longest_first);
    }
    for (size_t i = SHOWN_BACKUPS; i < survey.count; i++) {
        if (i >= SHOWN_BACKUPS + KEPT_BACKUPS || survey.backups[i].worth < BRIEF_SECONDS)
            remove_backup(store, &survey.backups[i]);
    }
    free(survey.backups);
}
