#include "host/news.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "host/accounts/players.h"
#include "host/contests/contest_text.h"
#include "host/contests/table.h"
#include "host/contests/winners.h"
#include "host/line_fields.h"
#include "host/scores/leaderboard.h"
#include "host/scores/place_changes.h"
#include "levels/identify.h"
#include "levels/level_name.h"
#include "levels/published_packs.h"
#include "system/wall_clock.h"

/* The gathering of one player's news. */
struct gathering {
    struct news *news;
    const struct host *host;
    double since;      /* what happened up to this time has been told */
    double seen_since; /* packs and contests up to this time were told, or seen in the menu */
    int today;
    struct published_index published;
    struct progress *progress;
};

static double time_last_told(const struct host *host)
{
    struct path told = host_player_file(host, host->id, "told");
    struct path name = host_player_file(host, host->id, "name");
    char line[64];
    char *rest = line;
    double time = 0;
    return file_read_line(&told, line, sizeof line) &&
                   field_take_number(&rest, 0, LAST_FIELD_TIME, &time)
               ? time
               : time_in_seconds(file_time(&name));
}

/* Returns the oldest item of a kind if there is no room for another, and otherwise NULL. */
static struct news_item *item_to_replace(const struct news *news, enum news_kind kind)
{
    struct news_item *oldest = NULL;
    int count = 0;
    for (int i = 0; i < news->count; i++) {
        struct news_item *item = &news->items[i];
        count += item->kind == kind;
        if (item->kind == kind && (!oldest || item->time < oldest->time))
            oldest = item;
    }
    return count == MAX_NEWS_OF_A_KIND ? oldest : NULL;
}

/* Returns whether news of this kind and time would be kept, so that it is worth looking into. */
static bool is_worth_telling(const struct gathering *gathering, enum news_kind kind, double time)
{
    const struct news_item *oldest = item_to_replace(gathering->news, kind);
    bool is_in_menu = kind == NEWS_OF_PACK || kind == NEWS_OF_CONTEST;
    return time > (is_in_menu ? gathering->seen_since : gathering->since) &&
           (!oldest || time > oldest->time) && !progress_is_cancelled(gathering->progress);
}

/* Adds an item, which gets a share of its level. It is left out if memory runs out. */
static void add_item(struct news *news, const struct news_item *item)
{
    struct news_item *place = item_to_replace(news, item->kind);
    if (place) {
        level_free(place->level);
    } else {
        struct news_item *items =
            array_reserve(news->items, &news->capacity, (size_t)news->count + 1, sizeof *item);
        if (!items)
            return;
        news->items = items;
        place = &items[news->count++];
    }
    *place = *item;
    level_share(place->level);
}

/* Returns the id of a record's level, or NO_LEVEL if the host no longer offers it. */
static struct level_id id_of_record(const struct gathering *gathering, const struct replay *record)
{
    const struct level_library *library = gathering->host->library;
    struct level_id id = level_id_to_play_again(record->level);
    uint64_t fingerprint = level_fingerprint(record->level);
    if (id.tag == LEVEL_UNKNOWN)
        id = level_identify(library, record);
    for (int i = 0; id.tag == LEVEL_UNKNOWN && i < gathering->published.count; i++) {
        const struct published_level *level = &gathering->published.levels[i];
        if (level->fingerprint == fingerprint)
            id = published_level_id(library, level);
    }
    return id;
}

/* Returns the latest change by which another player passed `score`, or NULL. Sets their `name`. */
static const struct place_change *find_passing(const struct place_changes *changes,
                                               const struct host *host, double score,
                                               char name[NAME_SIZE])
{
    for (int i = 0; i < changes->count; i++) {
        const struct place_change *change = &changes->items[i];
        if (change->score < score && (change->former == NO_SCORE || change->former >= score) &&
            strcmp(change->id, host->id) != 0 && player_has_name(host, change->id, name))
            return change;
    }
    return NULL;
}

static void add_lost_place(struct gathering *gathering, const struct place_changes *changes,
                           const struct record *own)
{
    struct level *level = own->replay.level;
    struct news_item item = {NEWS_OF_PLACE, .level = level};
    char room[LEVEL_NAME_ROOM];
    const struct place_change *change =
        find_passing(changes, gathering->host, own->score, item.rival_name);
    if (!change || !is_worth_telling(gathering, item.kind, change->time))
        return;
    item.time = change->time;
    item.id = id_of_record(gathering, &own->replay);
    memcpy(item.rival, change->id, sizeof item.rival);
    /* Translators: a player, a game, a level, and two times or counts of moves. */
    text_format(item.text, sizeof item.text, _("%s took your place in %s, %s: %s against your %s."),
                item.rival_name, translated(level->game->title),
                level_name_translated(level->name, room),
                score_text(level->game, change->score, true).text,
                score_text(level->game, own->score, true).text);
    if (item.id.tag != LEVEL_UNKNOWN)
        add_item(gathering->news, &item);
}

/* Looks for a lost place on the level of the player's record at `path`. */
static void check_record(const struct path *path, void *context)
{
    struct gathering *gathering = context;
    struct place_changes changes;
    struct record own;
    place_changes_read(&changes, gathering->host, path_name(path), gathering->since);
    double set_time = changes.count > 0 ? time_in_seconds(file_time(path)) : 0;
    while (changes.count > 0 && changes.items[changes.count - 1].time < set_time)
        changes.count--;
    if (changes.count == 0 || !text_ends_with(path->text, ".plan") ||
        !is_worth_telling(gathering, NEWS_OF_PLACE, changes.items[0].time) ||
        !record_read_foreign(gathering->host->library->games, path, &own, gathering->progress))
        return;
    add_lost_place(gathering, &changes, &own);
    replay_free(&own.replay);
}

static void add_lost_places(struct gathering *gathering)
{
    struct path state = host_state(gathering->host, gathering->host->id);
    struct path records = record_path(&state, "");
    path_to_parent(&records);
    folder_each(&records, check_record, gathering);
}

static void add_own_level(struct gathering *gathering, const struct published_level *level)
{
    const struct host *host = gathering->host;
    struct news_item item = {NEWS_OF_OWN_LEVEL};
    struct place_changes changes;
    int others = 0;
    place_changes_read(&changes, host,
                       record_name_of(level->game, level->fingerprint, RECORD_FAIR).text,
                       gathering->since);
    for (int i = 0; i < changes.count; i++) {
        const struct place_change *change = &changes.items[i];
        if (change->former != NO_SCORE || strcmp(change->id, host->id) == 0)
            continue;
        if (item.rival_name[0])
            others++;
        else if (player_has_name(host, change->id, item.rival_name))
            item.time = change->time;
    }
    /* A win shows that the level is public, so its approval is told only if nobody has won it. */
    if (!item.rival_name[0] && level->state_time > level->time)
        item.time = (double)level->state_time;
    if (!is_worth_telling(gathering, item.kind, item.time))
        return;
    if (!item.rival_name[0])
        text_format(item.text, sizeof item.text, _("The keeper has approved your level %s."),
                    level->title);
    else if (others > 0)
        text_format(item.text, sizeof item.text,
                    ngettext("%s and %d other won your level %s.",
                             "%s and %d others won your level %s.", (unsigned long)others),
                    item.rival_name, others, level->title);
    else
        text_format(item.text, sizeof item.text, _("%s won your level %s."), item.rival_name,
                    level->title);
    item.id = published_level_id(host->library, level);
    if (item.id.tag == LEVEL_IN_PACK)
        add_item(gathering->news, &item);
}

/* Adds what became of the player's own levels, and how many levels others have published. */
static void add_published(struct gathering *gathering)
{
    const struct published_index *index = &gathering->published;
    struct news_item item = {NEWS_OF_PACK};
    int new_count = 0;
    for (int i = 0; i < index->count; i++) {
        const struct published_level *level = &index->levels[i];
        if (level->state != PUBLISHED_APPROVED)
            continue;
        if (strcmp(level->author_id, gathering->host->id) == 0) {
            add_own_level(gathering, level);
        } else if ((double)level->state_time > gathering->seen_since) {
            item.time = max_double(item.time, (double)level->state_time);
            new_count++;
        }
    }
    const struct pack *newest =
        new_count > 0 ? published_newest(gathering->host->library, index) : NULL;
    if (!newest)
        return;
    item.id = level_id_whole_pack(newest);
    text_format(item.text, sizeof item.text,
                ngettext("Other players have published %d new level.",
                         "Other players have published %d new levels.", (unsigned long)new_count),
                new_count);
    add_item(gathering->news, &item);
}

static void add_new_packs(struct gathering *gathering)
{
    const struct host *host = gathering->host;
    for (const struct pack *pack = NULL; (pack = library_next_pack(host->library, pack));) {
        if (pack->game)
            continue;
        struct path path = host_path(host, "levels/%s", pack->name);
        struct news_item item = {NEWS_OF_PACK, time_in_seconds(file_arrival_time(&path)),
                                 .id = level_id_whole_pack(pack)};
        text_format(item.text, sizeof item.text,
                    ngettext("The pack %s is new or has changed. It has %d level.",
                             "The pack %s is new or has changed. It has %d levels.",
                             (unsigned long)pack->count),
                    pack_title(pack), pack->count);
        if (is_worth_telling(gathering, item.kind, item.time))
            add_item(gathering->news, &item);
    }
}

static void add_closed_contests(struct gathering *gathering)
{
    const struct host *host = gathering->host;
    struct contests contests = {0};
    time_t now = wall_clock_now();
    bool is_read = contests_read_with_months(&contests, host, gathering->today, now);
    for (int i = 0; is_read && i < contests.count; i++) {
        const struct contest *contest = &contests.items[i];
        struct news_item item = {NEWS_OF_CONTEST, (double)contest->closes, .contest = *contest};
        struct winners winners;
        if (contest_phase(contest, now) != CONTEST_CLOSED ||
            !is_worth_telling(gathering, item.kind, item.time) ||
            !winners_load(&winners, host, contest, gathering->progress) || winners.count == 0)
            continue;
        /* Translators: the title of a contest that has closed, and "Won by ...". */
        text_format(item.text, sizeof item.text, _("%s: closed. %s"),
                    contest_title(contest, host).text, winners_text(&winners).text);
        add_item(gathering->news, &item);
    }
    contests_free(&contests);
}

static void describe_month(const struct contest_table *table, const struct host *host,
                           struct news_item *item)
{
    const struct table_row *own = contest_table_find(table, host->id);
    const struct table_row *leader = own && own->rank == 1 ? own : &table->rows[0];
    text_format(item->text, sizeof item->text,
                ngettext("%s leads this month's daily levels, with %d point.",
                         "%s leads this month's daily levels, with %d points.",
                         (unsigned long)leader->points),
                table_name_shown(leader->name), leader->points);
    if (own && own != leader)
        text_append(item->text, sizeof item->text, _(" You are number %d of %d, with %d."),
                    own->rank, table->count, own->points);
}

static void add_month(struct gathering *gathering)
{
    struct news_item item = {NEWS_OF_CONTEST, gathering->news->time,
                             .contest = contest_of_month(gathering->today)};
    struct contest_table table = {0};
    if (contest_table_load(&table, gathering->host, &item.contest, gathering->today,
                           gathering->progress) &&
        table.count > 0) {
        describe_month(&table, gathering->host, &item);
        add_item(gathering->news, &item);
    }
    contest_table_free(&table);
}

static int by_kind_then_time(const void *first, const void *second)
{
    const struct news_item *a = first;
    const struct news_item *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : (a->time < b->time) - (a->time > b->time);
}

void news_gather(struct news *news, const struct host *host, int today, double last_visit,
                 struct progress *progress)
{
    struct gathering gathering = {.news = news,
                                  .host = host,
                                  .since = time_last_told(host),
                                  .today = today,
                                  .progress = progress};
    gathering.seen_since = max_double(gathering.since, last_visit);
    news->time = wall_clock_seconds();
    if (published_index_read(&gathering.published, host->library->games, &host->folder))
        add_published(&gathering);
    add_lost_places(&gathering);
    published_index_free(&gathering.published);
    add_new_packs(&gathering);
    add_closed_contests(&gathering);
    if (news->count > 0 || wall_clock_date((time_t)gathering.since) != wall_clock_today())
        add_month(&gathering);
    if (news->count > 0)
        qsort(news->items, (size_t)news->count, sizeof *news->items, by_kind_then_time);
}

static bool run_mark_told(struct store *store, struct store_job *job)
{
    (void)store;
    return file_replace(&job->path, &job->text);
}

void news_mark_told(const struct news *news, const struct host *host, struct store *store)
{
    struct store_job *job = store_job_new(store, "told");
    if (!job)
        return;
    job->run = run_mark_told;
    job->path = host_player_file(host, host->id, "told");
    job->no_retry = true;
    buffer_format(&job->text, "%.6f\n", news->time);
    store_submit(store, job);
}

void news_free(struct news *news)
{
    for (int i = 0; i < news->count; i++)
        level_free(news->items[i].level);
    free(news->items);
    *news = (struct news){0};
}
