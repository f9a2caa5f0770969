#include "plan/script_lists.h"

#include <stdlib.h>

#include "base/array.h"

struct open_bracket *script_lists_innermost(struct script_lists *lists)
{
    bool is_known = lists->depth > 0 && lists->depth <= MAX_BRACKET_DEPTH;
    return is_known && lists->brackets[lists->depth - 1].is_list
               ? &lists->brackets[lists->depth - 1]
               : NULL;
}

void script_lists_add(struct script_lists *lists, struct candidate candidate)
{
    struct candidate *candidates =
        array_reserve(lists->candidates, &lists->capacity, lists->count + 1, sizeof candidate);
    lists->failed |= !candidates || candidate.text.failed;
    if (!candidates) {
        buffer_free(&candidate.text);
        return;
    }
    lists->candidates = candidates;
    candidates[lists->count++] = candidate;
}

static size_t count_kind(const struct script_lists *lists, size_t first, enum candidate_kind kind)
{
    size_t count = 0;
    for (size_t i = first; i < lists->count; i++)
        count += lists->candidates[i].kind == kind;
    return count;
}

/* Frees the candidates from index `first` on, except the levels and the one at index `spared`. */
static void discard(struct script_lists *lists, size_t first, size_t spared)
{
    size_t kept = first;
    for (size_t i = first; i < lists->count; i++) {
        if (lists->candidates[i].kind == CANDIDATE_LEVEL || i == spared)
            lists->candidates[kept++] = lists->candidates[i];
        else
            buffer_free(&lists->candidates[i].text);
    }
    lists->count = kept;
}

void script_lists_keep_levels(struct script_lists *lists, size_t first)
{
    discard(lists, first, SIZE_MAX);
}

/* Keeps the levels from index `first` on or, if there are none, the longest rows. */
static void keep_likeliest(struct script_lists *lists, size_t first)
{
    size_t longest = SIZE_MAX;
    for (size_t i = first; i < lists->count; i++) {
        const struct candidate *candidate = &lists->candidates[i];
        if (candidate->kind == CANDIDATE_ROWS &&
            (longest == SIZE_MAX ||
             candidate->text.length > lists->candidates[longest].text.length))
            longest = i;
    }
    discard(lists, first, count_kind(lists, first, CANDIDATE_LEVEL) > 0 ? SIZE_MAX : longest);
}

void script_lists_open(struct script_lists *lists, bool is_list)
{
    if (lists->depth < MAX_BRACKET_DEPTH)
        lists->brackets[lists->depth] = (struct open_bracket){
            .is_list = is_list, .first = lists->count, .item_first = lists->count};
    lists->depth++;
}

/* Adds an item that has no rows, as a list that holds its start, for map_rows_read to reject. */
static void add_other(struct script_lists *lists, struct span item)
{
    struct candidate other = {.kind = CANDIDATE_OTHER,
                              .place = {item.place.line, item.place.column - 1}};
    item.end = item.start + span_quoted_length(item);
    item = span_take_line(&item);
    buffer_add_text(&other.text, "[");
    buffer_add(&other.text, item.start, span_length(item));
    script_lists_add(lists, other);
}

void script_lists_end_item(struct script_lists *lists, const char *end)
{
    struct open_bracket *list = script_lists_innermost(lists);
    if (!list || !list->item.start)
        return;
    list->has_map |= count_kind(lists, list->item_first, CANDIDATE_LEVEL) == 1;
    keep_likeliest(lists, list->item_first);
    if (lists->count == list->item_first)
        add_other(lists, (struct span){list->item.start, end, list->item.place});
    list->item_first = lists->count;
    list->item.start = NULL;
}

void script_lists_close(struct script_lists *lists)
{
    if (lists->depth == 0 || --lists->depth >= MAX_BRACKET_DEPTH)
        return;
    const struct open_bracket *bracket = &lists->brackets[lists->depth];
    size_t others = count_kind(lists, bracket->first, CANDIDATE_OTHER);
    bool others_count = 2 * others < lists->count - bracket->first;
    for (size_t i = bracket->first; bracket->has_map && i < lists->count; i++) {
        if (lists->candidates[i].kind == CANDIDATE_ROWS || others_count)
            lists->candidates[i].kind = CANDIDATE_LEVEL;
    }
    keep_likeliest(lists, bracket->first);
}

void script_lists_free(struct script_lists *lists)
{
    for (size_t i = 0; i < lists->count; i++)
        buffer_free(&lists->candidates[i].text);
    free(lists->candidates);
    *lists = (struct script_lists){0};
}
