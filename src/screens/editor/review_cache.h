/*
 * Checks the level in the background while it is being edited, and holds the latest result, which
 * is called a review (draft/review.h). The review may be a few changes behind the document.
 *
 * A check takes two tasks. `read_task` reads the text, which shows whether the level is valid.
 * `play_task` then runs the play (the list of inputs) stored in the level, to see whether it wins.
 */
#ifndef SCREENS_EDITOR_REVIEW_CACHE_H
#define SCREENS_EDITOR_REVIEW_CACHE_H

#include "draft/review.h"
#include "store/document.h"
#include "tasks/task.h"

/* The latest review of a document, and the tasks that work on the next. It starts zeroed. */
struct review_cache {
    struct review review;
    uint64_t hash;          /* the hash of the text that `review` is about */
    bool play_has_won;      /* some review since the document was opened had a winning play */
    struct task *read_task; /* reads a newer text; NULL if not running */
    struct task *play_task; /* runs the review's play; NULL if not running */
};

/* Returns true if the review is of the document's present text. */
bool review_cache_is_current(const struct review_cache *cache, const struct document *document);

/*
 * Returns the level as last reviewed, which the cache still owns. Returns NULL if there is no
 * review yet, if that level was invalid, or if the document now belongs to another of the games.
 */
struct level *review_cache_level(const struct review_cache *cache, const struct document *document);

/*
 * Collects the result of a finished task, and starts any step that is due. Call it before each
 * frame.
 */
void review_cache_update(struct review_cache *cache, const struct document *document,
                         struct tasks *tasks);

/* Cancels the cache's tasks and frees its review. */
void review_cache_free(struct review_cache *cache);

/* The arguments and the result of review_task. */
struct review_work {
    const struct game *const *games; /* all the games, ending with NULL */
    struct buffer text;              /* the text to read; if empty, `review` is used as given */
    struct buffer file_name;         /* printable; it names a level that has no name of its own */
    uint64_t hash;                   /* the hash of the text that the review is about */
    bool runs_play;                  /* also check whether the level's play wins */
    struct review review;            /* the result */
};

/*
 * The task that reviews a text. A command that needs a current review can start this task itself,
 * and wait for it.
 */
extern const struct task_type review_task;

/*
 * Returns the work for reviewing the document as it is now. The work owns a copy of the text. If
 * the copy runs out of memory, the review reports that as its problem.
 */
struct review_work review_work_new(const struct document *document, bool runs_play);

/* Moves the review out of the finished `work` into the cache, and cancels the cache's own tasks. */
void review_cache_take(struct review_cache *cache, struct review_work *work);

#endif
