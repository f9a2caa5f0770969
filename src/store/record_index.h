/*
 * Finds out which records (replays of best wins) are of daily levels or endless rounds, without
 * playing them, and remembers that in an index so that each record is parsed only once.
 *
 * The index is only a cache. Each line describes one version of a record's file, which is known by
 * its name, size and time. So the index may be lost, be out of date, or come from another machine
 * that shares the folder, and the answers stay the same.
 */
#ifndef STORE_RECORD_INDEX_H
#define STORE_RECORD_INDEX_H

#include <stdint.h>

#include "system/file.h"

/* What the name of a record's level and its notes (a replay's metadata) say. Zeroed: nothing. */
struct record_summary {
    uint64_t version; /* a hash of the file's name, size and time; set only by the index */
    int date;         /* of the daily level, or 0 */
    int round;        /* of endless play, or 0 */
    bool is_seeded;   /* the level is named after a seed; the index does not keep this */
    bool is_old;      /* release 1.0 stored the record */
    bool on_the_day;  /* the daily level was won in time to count for a streak */
};

/* The summaries of one game's records. Zeroed, it is empty. */
struct record_index {
    struct record_summary *items; /* owned */
    size_t count, capacity;
};

/*
 * Parses the record at `path`, and fills in `summary`. A damaged file says nothing. Returns false
 * if the file cannot be read at present.
 */
bool record_summary_read(const struct path *path, struct record_summary *summary);

/* Fills an empty index from the file at `path`. Whatever cannot be read is left out. */
void record_index_read(struct record_index *index, const struct path *path);

/*
 * Gives the summary of the record at `path`, from an index that record_index_read has filled, or
 * else from the file. Returns false if the file cannot be read at present.
 */
bool record_index_find(const struct record_index *index, const struct path *path,
                       struct record_summary *summary);

/* Appends a summary. If memory runs out it is left out, and its record will be parsed again. */
void record_index_add(struct record_index *index, struct record_summary summary);

/*
 * Sorts `index`, and stores it at `path` unless it equals `stored`, which was read from there. A
 * failure is not reported, since it only costs time.
 */
void record_index_store(struct record_index *index, const struct record_index *stored,
                        const struct path *path, struct progress *progress);

/* Frees what the index holds, and leaves it empty. */
void record_index_free(struct record_index *index);

#endif
