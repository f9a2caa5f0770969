/* Keeps a review in step with a document, in the background. It may lag a few changes behind. */
#ifndef SCREENS_EDITOR_REVIEWER_H
#define SCREENS_EDITOR_REVIEWER_H

#include "draft/review.h"
#include "store/document.h"
#include "tasks/task.h"

/* Zeroed, nothing has been reviewed. */
struct reviewer {
    struct review review;
    uint64_t hash;     /* of the text that `review` is about */
    bool play_has_won; /* at some time since the document was opened */
    struct task *reading, *proving;
};

bool reviewer_is_current(const struct reviewer *reviewer, const struct document *document);
/* The level as last reviewed, or NULL if that had a problem or was of another game. */
struct level *reviewer_level(const struct reviewer *reviewer, const struct document *document);

void reviewer_update(struct reviewer *reviewer, const struct document *document,
                     struct tasks *tasks);
void reviewer_free(struct reviewer *reviewer);

/* For a command that must await a current review. */
struct review_work {
    const struct game *const *games;
    struct buffer text; /* to read, unless it is empty */
    uint64_t hash;
    bool proves;
    struct review review;
};

extern const struct task_type review_task;

struct review_work review_work_new(const struct document *document, bool proves);
void reviewer_take(struct reviewer *reviewer, struct review_work *work);

#endif
