/* What a win has come to, and the words for that. */
#ifndef SCREENS_PLAY_APPRAISAL_H
#define SCREENS_PLAY_APPRAISAL_H

#include "core/score.h"

enum keeping { KEPT, NOT_KEPT, NOT_STORED_YET };

enum { APPRAISAL_PHRASE_SIZE = 192, APPRAISAL_TEXT_SIZE = 512 };

/* Zeroed, there is none. */
struct appraisal {
    const struct game *game;
    double score, best, par;
    enum medal medal;
    bool is_record;
    enum keeping keeping;
    char marks[APPRAISAL_PHRASE_SIZE];
    int rank, count;                 /* 0 without a place on a leaderboard */
    char run[APPRAISAL_TEXT_SIZE];   /* a sentence on the run or the streak, or "" */
    char share[APPRAISAL_TEXT_SIZE]; /* the line to share after a daily level, or "" */
};

/* The record, par and rank; and what the next medal needs, which may be "". */
void appraisal_write_record(const struct appraisal *appraisal, char *text, size_t size);
void appraisal_write_next_medal(const struct appraisal *appraisal, char *text, size_t size);

#endif
