#include "plan/choices.h"

#include <string.h>

#include "base/geometry.h"

enum { LONGEST_COMPARED = 24, LONG_WORD = 8 };

void choices_add(struct choices *choices, const char *word)
{
    if (choices->count < MAX_WORD_CHOICES)
        choices->words[choices->count++] = word;
}

/* How many letters must be added, dropped, changed or swapped with a neighbour. */
static int slips_between(const char *a, int a_length, const char *b, int b_length)
{
    int slips[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            slips[i][j] = i + j;
            if (i == 0 || j == 0)
                continue;
            int changed = slips[i - 1][j - 1] + (ascii_lower(a[i - 1]) != b[j - 1]);
            slips[i][j] = min_int(changed, min_int(slips[i - 1][j], slips[i][j - 1]) + 1);
            if (i > 1 && j > 1 && ascii_lower(a[i - 1]) == b[j - 2] &&
                ascii_lower(a[i - 2]) == b[j - 1])
                slips[i][j] = min_int(slips[i][j], slips[i - 2][j - 2] + 1);
        }
    }
    return slips[a_length][b_length];
}

static const char *likely_match(const struct choices *choices, struct span word)
{
    const char *match = NULL;
    int fewest = span_length(word) < LONG_WORD ? 2 : 3;
    for (size_t i = 0; i < choices->count && span_length(word) <= LONGEST_COMPARED; i++) {
        size_t length = strlen(choices->words[i]);
        int slips = length > LONGEST_COMPARED ? fewest
                                              : slips_between(word.start, (int)span_length(word),
                                                              choices->words[i], (int)length);
        if (slips < fewest) {
            fewest = slips;
            match = choices->words[i];
        }
    }
    return match;
}

static void tell_of_missing(const char *kind, struct place place, struct error *error)
{
    if (strcmp(kind, "game") == 0)
        error_set(error, place, _("the game is missing"));
    else if (strcmp(kind, "theme") == 0)
        error_set(error, place, _("the theme is missing"));
    else if (strcmp(kind, "action") == 0)
        error_set(error, place, _("the action is missing"));
    else
        error_set(error, place, _("the setting is missing"));
}

static void tell_of_unknown(const char *kind, struct span word, struct error *error)
{
    if (strcmp(kind, "game") == 0)
        error_set(error, word.place, _("unknown game '%.*s'"), SPAN_QUOTE(word));
    else if (strcmp(kind, "theme") == 0)
        error_set(error, word.place, _("unknown theme '%.*s'"), SPAN_QUOTE(word));
    else if (strcmp(kind, "action") == 0)
        error_set(error, word.place, _("unknown action '%.*s'"), SPAN_QUOTE(word));
    else
        error_set(error, word.place, _("unknown setting '%.*s'"), SPAN_QUOTE(word));
}

void choices_reject(const struct choices *choices, const char *kind, struct span word,
                    struct error *error)
{
    const char *match = likely_match(choices, word);
    struct error fault;
    if (span_is_empty(word))
        tell_of_missing(kind, word.place, &fault);
    else
        tell_of_unknown(kind, word, &fault);
    if (match) {
        /* Translators: the first %s is a fault, such as "unknown setting 'peroid'". */
        error_set(error, fault.place, _("%s; did you mean '%s'?"), fault.message, match);
        return;
    }
    char expected[sizeof error->message] = "";
    for (size_t i = 0; i < choices->count; i++)
        text_append_choice(expected, sizeof expected, choices->words[i], i, choices->count);
    /* Translators: a fault, and then a list such as "a, b or c". */
    error_set(error, fault.place, _("%s; expected %s"), fault.message, expected);
}
