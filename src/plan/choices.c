#include "plan/choices.h"

#include <string.h>

#include "base/geometry.h"

/* Lengths in bytes. A word of LONG_WORD or more may have two typing mistakes, a shorter one one. */
enum { LONGEST_COMPARED = 24, LONG_WORD = 8 };

void choices_add(struct choices *choices, const char *word)
{
    for (size_t i = 0; i < choices->count; i++) {
        if (strcmp(choices->words[i], word) == 0)
            return;
    }
    if (choices->count < MAX_WORD_CHOICES)
        choices->words[choices->count++] = word;
}

/*
 * Returns how many letters must be added, dropped, changed or swapped with a neighbour to turn `a`
 * into `b`. The case of `a` is ignored.
 */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int edits[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            edits[i][j] = i + j;
            if (i == 0 || j == 0)
                continue;
            int changed = edits[i - 1][j - 1] + (ascii_lower(a[i - 1]) != b[j - 1]);
            edits[i][j] = min_int(changed, min_int(edits[i - 1][j], edits[i][j - 1]) + 1);
            if (i > 1 && j > 1 && ascii_lower(a[i - 1]) == b[j - 2] &&
                ascii_lower(a[i - 2]) == b[j - 1])
                edits[i][j] = min_int(edits[i][j], edits[i - 2][j - 2] + 1);
        }
    }
    return edits[a_length][b_length];
}

/* Returns the choice that `word` is most probably a misspelling of, or NULL if none is close. */
static const char *likely_match(const struct choices *choices, struct span word)
{
    const char *match = NULL;
    int fewest = span_length(word) < LONG_WORD ? 2 : 3;
    for (size_t i = 0; i < choices->count && span_length(word) <= LONGEST_COMPARED; i++) {
        size_t length = strlen(choices->words[i]);
        int edits = length > LONGEST_COMPARED ? fewest
                                              : edit_distance(word.start, (int)span_length(word),
                                                              choices->words[i], (int)length);
        if (edits < fewest) {
            fewest = edits;
            match = choices->words[i];
        }
    }
    return match;
}

static const char *missing_message(enum choice_kind kind)
{
    static const char *const messages[] = {[CHOICE_OF_GAME] = N_("the game is missing"),
                                           [CHOICE_OF_THEME] = N_("the theme is missing"),
                                           [CHOICE_OF_ACTION] = N_("the action is missing"),
                                           [CHOICE_OF_SETTING] = N_("the setting is missing")};
    return translated(messages[kind]);
}

static void set_unknown_error(enum choice_kind kind, struct span word, struct error *error)
{
    if (kind == CHOICE_OF_GAME)
        error_set(error, word.place, _("unknown game '%.*s'"), SPAN_QUOTE(word));
    else if (kind == CHOICE_OF_THEME)
        error_set(error, word.place, _("unknown theme '%.*s'"), SPAN_QUOTE(word));
    else if (kind == CHOICE_OF_ACTION)
        error_set(error, word.place, _("unknown action '%.*s'"), SPAN_QUOTE(word));
    else
        error_set(error, word.place, _("unknown setting '%.*s'"), SPAN_QUOTE(word));
}

void choices_reject(const struct choices *choices, enum choice_kind kind, struct span word,
                    struct error *error)
{
    const char *match = likely_match(choices, word);
    struct error fault;
    if (span_is_empty(word))
        error_set(&fault, word.place, "%s", missing_message(kind));
    else
        set_unknown_error(kind, word, &fault);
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
