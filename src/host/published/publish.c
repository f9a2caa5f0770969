#include "host/published/publish.h"

#include <errno.h>
#include <string.h>

#include "base/date.h"
#include "base/utf8.h"
#include "host/accounts/players.h"
#include "host/live/lobby.h"
#include "host/log.h"
#include "host/published/shared_plan.h"
#include "host/scores/leaderboard.h"
#include "levels/level_name.h"
#include "system/file.h"
#include "system/wall_clock.h"

/* Checks the value of the setting `name`, which other players will be shown. */
static bool check_words(const struct level *level, const char *name, const char *words, int most,
                        struct error *error)
{
    const struct plan_setting *given = plan_find(&level->plan, name);
    struct text_place place = given ? given->value.place : NOWHERE;
    int characters = 0;
    for (const char *byte = words; *byte; byte++)
        characters += !utf8_is_continuation(*byte);
    return (characters <= most && text_is_printable(words)) ||
           FAIL(error, place, _("the %s cannot be shown; expected at most %d printable characters"),
                name, most);
}

static bool check_level(const struct host *host, const struct replay *replay, struct error *error)
{
    const struct level *level = replay->level;
    if (host->limits.publishing == PUBLISHING_OFF)
        return FAIL(error, NOWHERE, _("the keeper of this arcade has switched publishing off"));
    if (replay->notes.assistance)
        return FAIL(error, NOWHERE, _("that win had a hint or a demo; expected your own win"));
    /* Records and saves know a generated level by its name. */
    if (level_id_of_name(level->game, level->name).tag != LEVEL_UNKNOWN)
        return FAIL(error, NOWHERE, _("its name is that of a generated level; expected another"));
    return check_words(level, "name", level->name, LONGEST_PUBLISHED_NAME, error) &&
           check_words(level, "hint", level->hint, LONGEST_PUBLISHED_HINT, error);
}

static bool check_counts(const struct published_index *index, const struct published_level *level,
                         struct error *error)
{
    int kept = 0;
    int recent = 0;
    for (int i = 0; i < index->count; i++) {
        const struct published_level *other = &index->levels[i];
        if (strcmp(other->author_id, level->author_id) == 0) {
            kept += other->state != PUBLISHED_WITHDRAWN;
            recent += other->time > level->time - SECONDS_IN_A_DAY;
        }
    }
    if (index->count >= MOST_PUBLISHED)
        return FAIL(error, NOWHERE, _("this arcade has no room for more levels"));
    if (kept >= MOST_PUBLISHED_BY_PLAYER)
        return FAIL(error, NOWHERE, _("you have published %d levels here; withdraw one first"),
                    kept);
    return recent < MOST_PUBLISHED_A_DAY ||
           FAIL(error, NOWHERE, _("you have handed in %d levels in a day; try again tomorrow"),
                recent);
}

/*
 * Refuses a map that is waiting or approved already, since the two would share a leaderboard. One
 * that has been hidden waits for the administrator, even if other levels need not.
 */
static bool check_map(const struct published_index *index, struct published_level *level,
                      struct error *error)
{
    for (int i = 0; i < index->count; i++) {
        const struct published_level *other = &index->levels[i];
        if (other->fingerprint != level->fingerprint || other->state == PUBLISHED_WITHDRAWN)
            continue;
        if (other->state == PUBLISHED_HIDDEN)
            level->state = PUBLISHED_WAITING;
        else
            return FAIL(error, NOWHERE,
                        strcmp(other->author_id, level->author_id) == 0
                            ? _("you have handed in this map already, as %s; withdraw that first")
                            : _("another player has handed in this map, as %s"),
                        published_id(other->number).text);
    }
    return true;
}

/* Removes the file of a level, unless the index was replaced in spite of the failure. */
static void remove_if_unlisted(const struct host *host, int number, const struct path *file)
{
    struct published_index index = {0};
    if (published_index_read(&index, host->library->games, &host->folder) &&
        !published_index_find(&index, number))
        (void)file_remove(file);
    published_index_free(&index);
}

/* The file has no author, since the index has the name that the player goes by now. */
static bool store_level(const struct host *host, const struct replay *replay,
                        struct published_index *index, struct published_level *level,
                        struct error *error)
{
    struct path file = published_path(&host->folder, level->number, level->state);
    struct buffer text = {0};
    shared_plan_write(replay->level, (struct plan_words){level->title, "", replay->level->hint},
                      &replay->play, &text);
    level->size = text.length;
    level->file_hash = buffer_hash(&text);
    bool stored = published_remove_files(&host->folder, level->number) &&
                  file_replace(&file, &text) && published_index_add(index, level) &&
                  published_index_write(index, &host->folder);
    buffer_free(&text);
    if (stored)
        return true;
    error_set(error, NOWHERE, _("cannot store the level: %s"), file_strerror(errno));
    remove_if_unlisted(host, level->number, &file);
    return false;
}

/* Adds the level to the locked index. The name is read now, since it may just have changed. */
static bool add_level(const struct host *host, const struct replay *replay,
                      struct published_index *index, struct publication *publication,
                      struct error *error)
{
    char author[NAME_SIZE];
    char numbered[LEVEL_NAME_ROOM];
    time_t now = wall_clock_now();
    struct published_level level = {
        .number = index->count > 0 ? index->levels[index->count - 1].number + 1 : 1,
        .state =
            host->limits.publishing == PUBLISHING_OPEN ? PUBLISHED_APPROVED : PUBLISHED_WAITING,
        .game = replay->level->game,
        .fingerprint = level_fingerprint(replay->level),
        .time = now,
        .state_time = now,
        .author_id = host->id,
        .author = author,
        .title = replay->level->name[0] ? replay->level->name : numbered};
    text_format(numbered, sizeof numbered, NUMBERED_NAME "%d", level.number);
    if (!player_has_name(host, host->id, author))
        return FAIL(error, NOWHERE, _("the arcade cannot read your name"));
    if (!check_map(index, &level, error) || !check_counts(index, &level, error) ||
        !store_level(host, replay, index, &level, error))
        return false;
    *publication = (struct publication){level.number, level.state};
    return true;
}

bool publish_level(const struct host *host, const struct submission *submission,
                   struct publication *publication, struct error *error, struct progress *progress)
{
    struct published_index index = {0};
    struct leaderboard leaderboard = {0};
    if (!check_level(host, &submission->replay, error))
        return false;
    int lock = published_index_lock(&index, host->library->games, &host->folder, error, progress);
    bool added = lock >= 0 && add_level(host, &submission->replay, &index, publication, error);
    folder_unlock(lock);
    published_index_free(&index);
    if (!added)
        return false;
    log_player(host->name, host->id, "handed in %s", published_id(publication->number).text);
    if (publication->state == PUBLISHED_APPROVED)
        lobby_notify_change(host);
    /* Making its leaderboard now saves a list of many new levels from making one for each. */
    (void)leaderboard_load(&leaderboard, host, submission->replay.level, progress);
    leaderboard_free(&leaderboard);
    return true;
}

struct publication_text publication_text(struct publication publication)
{
    struct publication_text words;
    text_format(words.text, sizeof words.text,
                publication.state == PUBLISHED_APPROVED
                    ? _("Published as %s. Everyone here can play it now.")
                    : _("Handed in as %s. Others can play it once the keeper has approved it."),
                published_id(publication.number).text);
    return words;
}
