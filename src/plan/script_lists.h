/*
 * Decides which of the things that the scanner of script.c finds in a program are levels.
 *
 * A thing that looks like a map is always one. So is whatever stands beside it in a list of maps,
 * however wrong, since skipping it would hide the mistake and renumber all that follow. A list of
 * maps is one in which some item holds exactly one map, perhaps inside an object or a call.
 *
 * An item with no rows in it, such as a number or a title, counts only if such items are fewer than
 * the others. So ["Intro", MAP] and [MAP, 30] are each one level.
 */
#ifndef PLAN_SCRIPT_LISTS_H
#define PLAN_SCRIPT_LISTS_H

#include "base/buffer.h"
#include "plan/span.h"

/* What a candidate is known to be. */
enum candidate_kind {
    CANDIDATE_OTHER, /* an item of a list that has no rows in it */
    CANDIDATE_ROWS,  /* a string of several lines, or a list of strings, unlike a map */
    CANDIDATE_LEVEL,
};

/* Something in a program that is a level, or that becomes one if it stands in a list of maps. */
struct candidate {
    enum candidate_kind kind;
    struct buffer text;      /* string literals for map_rows_read, or a stub that it rejects */
    struct text_place place; /* where `text` starts in the program */
};

/* Brackets that are nested deeper than this are not treated as lists of maps. */
enum { MAX_BRACKET_DEPTH = 64 };

/* A [ or { that has not been closed yet. The scanner sets `parentheses` and `item`. */
struct open_bracket {
    bool is_list;      /* it is a [ */
    bool has_map;      /* one of its finished items holds exactly one level */
    int parentheses;   /* how many are open inside it; a comma within them ends no item */
    size_t first;      /* the index of the first candidate inside it */
    size_t item_first; /* the index of the first candidate inside its current item */
    struct span item;  /* the program from the current item on; `start` is NULL between items */
};

/* The candidates so far, in the order of the program. It starts zeroed. */
struct script_lists {
    struct candidate *candidates;
    size_t count, capacity;
    struct open_bracket brackets[MAX_BRACKET_DEPTH];
    size_t depth; /* how many brackets are open, which may be more than `brackets` holds */
    bool failed;  /* memory ran out */
};

/* Returns the innermost open bracket if it is a [, and otherwise NULL. */
struct open_bracket *script_lists_innermost(struct script_lists *lists);

/* Appends a candidate, and takes ownership of its text. */
void script_lists_add(struct script_lists *lists, struct candidate candidate);

/* Frees the candidates from index `first` on that are not levels, and closes the gaps. */
void script_lists_keep_levels(struct script_lists *lists, size_t first);

/* Opens a [ if `is_list` is set, and otherwise a {. */
void script_lists_open(struct script_lists *lists, bool is_list);

/*
 * Ends the current item of the innermost list just before `end`. It keeps the item's levels, or
 * else its longest CANDIDATE_ROWS, or else adds a CANDIDATE_OTHER. Does nothing between items.
 */
void script_lists_end_item(struct script_lists *lists, const char *end);

/*
 * Closes the innermost bracket, if any. If it was a list of maps, the items that count (see above)
 * become levels. Its other candidates are freed.
 */
void script_lists_close(struct script_lists *lists);

/* Frees the candidates. */
void script_lists_free(struct script_lists *lists);

#endif
