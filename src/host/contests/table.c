#include "host/contests/table.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"
#include "host/accounts/identity.h"
#include "host/accounts/players.h"
#include "host/accounts/ssh_keys.h"
#include "system/file.h"

static uint64_t hash_of_id(const char *id)
{
    return hash_bytes(HASH_START, id, strlen(id));
}

/* Returns the player's row, which is added if need be. Returns NULL if memory runs out. */
static struct table_row *row_of(struct contest_table *table, const char *id, const char *name)
{
    if (table->count > 0 && strcmp(table->rows[table->count - 1].id, id) == 0)
        return &table->rows[table->count - 1];
    struct table_row *rows =
        array_reserve(table->rows, &table->capacity, (size_t)table->count + 1, sizeof *rows);
    if (!rows)
        return NULL;
    table->rows = rows;
    table->row_numbers.words = 1;
    uint32_t number = hash_table_add(&table->row_numbers, &(uint64_t){hash_of_id(id)}, 0);
    if (number == HASH_TABLE_NONE)
        return NULL;
    if (number == (uint32_t)table->count) {
        rows[table->count++] = (struct table_row){""};
        text_format(rows[number].id, ID_SIZE, "%s", id);
        text_format(rows[number].name, NAME_SIZE, "%s", name);
    }
    return &rows[number];
}

/* Returns the index that a level's cell has in a row, or would have. */
static int cell_index(const struct table_row *row, int level)
{
    int low = 0;
    for (int high = row->cell_count; low < high;) {
        int middle = (low + high) / 2;
        if (row->cells[middle].level < level)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const struct table_cell *table_row_cell(const struct table_row *row, int level)
{
    int index = row ? cell_index(row, level) : 0;
    return row && index < row->cell_count && row->cells[index].level == level ? &row->cells[index]
                                                                              : NULL;
}

/* Puts a cell in its row, or keeps the better of two. Returns false if memory runs out. */
static bool put_cell(struct table_row *row, struct table_cell cell)
{
    int index = cell_index(row, cell.level);
    if (index < row->cell_count && row->cells[index].level == cell.level) {
        if (cell.score < row->cells[index].score)
            row->cells[index] = cell;
        return true;
    }
    struct table_cell *cells =
        array_reserve(row->cells, &row->capacity, (size_t)row->cell_count + 1, sizeof cell);
    if (!cells)
        return false;
    memmove(cells + index + 1, cells + index, (size_t)(row->cell_count++ - index) * sizeof cell);
    cells[index] = cell;
    row->cells = cells;
    return true;
}

bool contest_table_add(struct contest_table *table, const char *id, const char *name,
                       struct table_cell win)
{
    if (contest_level_is_by(&table->levels.items[win.level], id))
        return true;
    struct table_row *row = row_of(table, id, name);
    errno = ENOMEM;
    return row && put_cell(row, win);
}

/* A win, with the row that it is in. */
struct ranked_win {
    int level;
    double score;
    struct table_row *row;
    struct table_cell *cell;
};

static int by_level_then_score(const void *first, const void *second)
{
    const struct ranked_win *a = first;
    const struct ranked_win *b = second;
    return a->level != b->level ? a->level - b->level
                                : (a->score > b->score) - (a->score < b->score);
}

/* Returns the row of a level's author, or NULL if it has none or they have won nothing. */
static struct table_row *author_row(const struct contest_table *table, int level)
{
    const char *author = table->levels.items[level].author;
    uint32_t number = author[0]
                          ? hash_table_find(&table->row_numbers, &(uint64_t){hash_of_id(author)})
                          : HASH_TABLE_NONE;
    return number == HASH_TABLE_NONE ? NULL : &table->rows[number];
}

/* Gives places and points for the sorted wins of one level, on which `rivals` players compete. */
static void give_points(const struct ranked_win *wins, size_t count, int rivals)
{
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && wins[end].score == wins[first].score)
            end++;
        for (size_t i = first; i < end; i++) {
            wins[i].cell->place = (int)first + 1;
            wins[i].cell->points = 1 + rivals - (int)end;
            wins[i].row->points += wins[i].cell->points;
            wins[i].row->wins++;
        }
    }
}

static bool give_points_for_wins(struct contest_table *table)
{
    size_t count = 0;
    for (int i = 0; i < table->count; i++)
        count += (size_t)table->rows[i].cell_count;
    struct ranked_win *wins = calloc(count + 1, sizeof *wins);
    if (!wins)
        return false;
    struct ranked_win *next = wins;
    for (struct table_row *row = table->rows; next < wins + count; row++) {
        for (struct table_cell *cell = row->cells; cell < row->cells + row->cell_count; cell++)
            *next++ = (struct ranked_win){
                .level = cell->level, .score = cell->score, .row = row, .cell = cell};
    }
    qsort(wins, count, sizeof *wins, by_level_then_score);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && wins[end].level == wins[first].level)
            end++;
        give_points(wins + first, end - first,
                    table->count - (author_row(table, wins[first].level) != NULL));
    }
    free(wins);
    return true;
}

/* Gives a level's author the average of the others' points on it, to the nearest whole point. */
static bool give_points_to_author(struct contest_table *table, int level)
{
    struct table_row *author = author_row(table, level);
    int others = max_int(table->count - 1, 1);
    long sum = 0;
    if (!author)
        return true;
    for (int i = 0; i < table->count; i++) {
        const struct table_cell *cell = table_row_cell(&table->rows[i], level);
        sum += cell ? cell->points : 0;
    }
    int points = (int)((sum + others / 2) / others);
    author->points += points;
    return put_cell(author, (struct table_cell){level, NO_SCORE, .points = points});
}

static int by_points_then_name(const void *first, const void *second)
{
    const struct table_row *a = first;
    const struct table_row *b = second;
    return a->points != b->points ? b->points - a->points
                                  : text_compare_naturally(a->name, b->name);
}

bool contest_table_rank(struct contest_table *table)
{
    struct table_row *rows = table->rows;
    bool good = give_points_for_wins(table);
    for (int i = 0; good && i < table->levels.count; i++)
        good = give_points_to_author(table, i);
    hash_table_free(&table->row_numbers);
    if (table->count > 0)
        qsort(rows, (size_t)table->count, sizeof *rows, by_points_then_name);
    for (int i = 0; i < table->count; i++)
        rows[i].rank = i > 0 && rows[i].points == rows[i - 1].points ? rows[i - 1].rank : i + 1;
    errno = ENOMEM;
    return good;
}

/* The reading of a contest's files of wins into a table. */
struct table_reading {
    struct contest_table *table;
    const struct host *host;
    struct progress *progress;
    struct hash_table level_numbers;   /* by their keys */
    char id[ID_SIZE], name[NAME_SIZE]; /* of the player whose file is being read */
    int failure;                       /* the errno of a failure, or 0 */
};

static void add_win(struct contest_win win, void *context)
{
    struct table_reading *reading = context;
    uint32_t level = hash_table_find(&reading->level_numbers, &win.key);
    struct table_cell cell = {
        .level = (int)level, .score = win.score, .medal = win.medal, .time = win.time};
    if (level != HASH_TABLE_NONE &&
        !contest_table_add(reading->table, reading->id, reading->name, cell))
        reading->failure = errno;
}

/* The wins of a player who has since been linked to another go to that one. */
static void add_player(const struct path *wins, void *context)
{
    struct table_reading *reading = context;
    if (reading->failure || !identity_is_valid(path_name(wins)) ||
        !progress_count(reading->progress, 1))
        return;
    text_format(reading->id, sizeof reading->id, "%s", path_name(wins));
    if (!ssh_key_follow_link(reading->host, reading->id) ||
        !player_name(reading->host, reading->id, reading->name) ||
        !contest_wins_each(wins, add_win, reading))
        reading->failure = errno;
}

bool contest_table_load(struct contest_table *table, const struct host *host,
                        const struct contest *contest, int today, struct progress *progress)
{
    struct table_reading reading = {
        .table = table, .host = host, .progress = progress, .level_numbers = {.words = 1}};
    struct path wins = contest_path(host, contest, "wins");
    if (!contest_levels_read(&table->levels, host, contest, today))
        return false;
    for (int i = 0; i < table->levels.count; i++) {
        struct contest_level *level = &table->levels.items[i];
        if (level->author[0] && !ssh_key_follow_link(host, level->author))
            reading.failure = errno;
        if (hash_table_add(&reading.level_numbers, &level->key, 0) == HASH_TABLE_NONE)
            reading.failure = ENOMEM;
    }
    if (table->levels.count > 0 && !folder_each(&wins, add_player, &reading))
        reading.failure = errno;
    hash_table_free(&reading.level_numbers);
    errno = reading.failure;
    return !reading.failure && !progress_is_cancelled(progress) && contest_table_rank(table);
}

const struct table_row *contest_table_find(const struct contest_table *table, const char *id)
{
    for (int i = 0; i < table->count; i++) {
        if (strcmp(table->rows[i].id, id) == 0)
            return &table->rows[i];
    }
    return NULL;
}

const char *table_name_shown(const char *name)
{
    return name[0] ? name : _("(has left)");
}

void contest_table_free(struct contest_table *table)
{
    int reason = errno;
    for (int i = 0; i < table->count; i++)
        free(table->rows[i].cells);
    free(table->rows);
    contest_levels_free(&table->levels);
    hash_table_free(&table->row_numbers);
    *table = (struct contest_table){0};
    errno = reason;
}
