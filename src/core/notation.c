#include "core/notation.h"

#include <string.h>

#include "plan/choices.h"

#define SEPARATORS " \t\n,"
#define NO_ACTION "wait"

enum { LINE_WIDTH = 78 };

/* What the functions that parse a play share. */
struct play_reader {
    const struct game *game;
    struct play *play;
    long earlier_inputs;     /* how many come before `play`, and count toward its limit */
    struct session *checker; /* applies each move to see if it is legal; NULL if all moves are */
    struct error *error;
    struct progress *progress;
};

/* Sets the error for an unknown word, with the words that would be valid. Returns false. */
static bool reject_word(struct play_reader *reader, struct span word)
{
    const struct game *game = reader->game;
    const char *extra = game->real_time ? NO_ACTION : translated(game->word_example);
    struct choices choices = {0};
    for (const struct action *action = game->actions; action->name; action++) {
        if (action_is_input(action))
            choices_add(&choices, action->name);
    }
    if (extra)
        choices_add(&choices, extra);
    choices_reject(&choices, CHOICE_OF_ACTION, word, reader->error);
    return false;
}

/* Returns the input of the action that `word` names, or 0. */
static input_bits named_input(const struct game *game, struct span word)
{
    for (const struct action *action = game->actions; action->name; action++) {
        if (action_is_input(action) && span_is(word, action->name))
            return action->input;
    }
    return 0;
}

/* Parses a word of a real-time game: "wait", or names of actions joined by '+'. */
static bool read_held_actions(struct play_reader *reader, struct span word, input_bits *input)
{
    *input = 0;
    if (span_is(word, NO_ACTION))
        return true;
    do {
        struct span name = span_take_until(&word, "+");
        input_bits one = named_input(reader->game, name);
        if (span_is(name, NO_ACTION))
            return FAIL(reader->error, name.place,
                        _("'wait' is joined to an action; expected it alone"));
        if (!one)
            return reject_word(reader, name);
        *input |= one;
    } while (span_take(&word, '+'));
    return true;
}

/*
 * Parses the repeat count after a '*'. A huge count stops growing once it exceeds PLAY_MAX_INPUTS,
 * so that it cannot overflow.
 */
static bool read_count(struct play_reader *reader, struct span digits, long *count)
{
    const char *digit = digits.start;
    for (*count = 0; digit < digits.end && ascii_is_digit(*digit); digit++) {
        if (*count <= PLAY_MAX_INPUTS)
            *count = *count * 10 + (*digit - '0');
    }
    if (digit == digits.end && *count > 0)
        return true;
    return FAIL(reader->error, digits.place,
                _("'%.*s' is no count; expected a whole number from 1 after '*'"),
                SPAN_QUOTE(digits));
}

/* Applies a move to the reader's session. Fails, with an error at `place`, if it is illegal. */
static bool try_move(struct play_reader *reader, input_bits input, struct text_place place)
{
    struct outcome outcome;
    if (!session_apply(reader->checker, input, &outcome))
        return FAIL_MEMORY(reader->error);
    if (!outcome.illegal)
        return true;
    char word[WORD_SIZE];
    reader->game->write_word(input, word);
    return FAIL(reader->error, place, _("%s is illegal here; expected a legal move. %s"), word,
                translated(outcome.refusal));
}

/* Appends the `length` inputs of one word to the play, `count` times over. */
static bool add_inputs(struct play_reader *reader, const input_bits *inputs, size_t length,
                       long count, struct text_place place)
{
    if (count > (PLAY_MAX_INPUTS - reader->earlier_inputs - reader->play->length) / (long)length)
        return FAIL(reader->error, place, _("the play is too long; the limit is 5,000,000 inputs"));
    if (!reader->checker)
        return play_add(reader->play, inputs[0], count) || FAIL_MEMORY(reader->error);
    for (size_t i = 0; i < length * (size_t)count; i++) {
        if (progress_is_cancelled(reader->progress))
            return FAIL(reader->error, NOWHERE, _("cancelled"));
        if (!try_move(reader, inputs[i % length], place))
            return false;
        if (!play_add(reader->play, inputs[i % length], 1))
            return FAIL_MEMORY(reader->error);
    }
    return true;
}

/* Parses one word with its optional repeat count, and appends its inputs to the play. */
static bool read_token(struct play_reader *reader, struct span token)
{
    const struct game *game = reader->game;
    struct span word = span_take_until(&token, "*");
    input_bits inputs[WORD_MAX_INPUTS];
    size_t length = 1;
    if (game->real_time) {
        if (!read_held_actions(reader, word, inputs))
            return false;
    } else {
        inputs[0] = named_input(game, word);
        if (!inputs[0])
            length = game->read_word ? game->read_word(word, inputs) : 0;
        if (length == 0)
            return reject_word(reader, word);
    }
    long count = 1;
    if (span_take(&token, '*') && !read_count(reader, token, &count))
        return false;
    return add_inputs(reader, inputs, length, count, word.place);
}

static bool read_lines(struct play_reader *reader, struct span text)
{
    const struct span whole = text;
    while (!span_is_empty(text)) {
        struct span line = span_take_line(&text);
        if (plan_is_comment(line))
            continue;
        span_take_while(&line, SEPARATORS);
        while (!span_is_empty(line)) {
            if (!progress_report(reader->progress, line.start - whole.start,
                                 (long)span_length(whole)))
                return FAIL(reader->error, NOWHERE, _("cancelled"));
            if (!read_token(reader, span_take_until(&line, SEPARATORS)))
                return false;
            span_take_while(&line, SEPARATORS);
        }
    }
    return true;
}

/* Starts `checker` at the position of `after`, or at the level's start if that is NULL. */
static bool start_checker(struct session *checker, const struct level *level,
                          const struct session *after)
{
    if (!after)
        return session_start(checker, level);
    /* The checker has no use for the play so far, which may be long. */
    struct session position = *after;
    position.play = (struct play){0};
    return session_copy(checker, &position);
}

static bool read_words(struct play *play, const struct level *level, const struct session *after,
                       struct span words, struct error *error, struct progress *progress)
{
    struct session checker = {0};
    struct play_reader reader = {.game = level->game,
                                 .play = play,
                                 .earlier_inputs = after ? after->play.length : 0,
                                 .checker = level->game->read_word ? &checker : NULL,
                                 .error = error,
                                 .progress = progress};
    *play = (struct play){0};
    if (reader.checker && !start_checker(&checker, level, after))
        return FAIL_MEMORY(error);
    bool good = read_lines(&reader, words);
    session_free(&checker);
    return good;
}

bool play_read_words(struct play *play, const struct level *level, const struct session *after,
                     struct span words, struct error *error)
{
    return read_words(play, level, after, words, error, NULL);
}

bool play_read(struct play *play, const struct level *level, struct error *error,
               struct progress *progress)
{
    return read_words(play, level, NULL, level->plan.play, error, progress);
}

struct play_word input_word(const struct game *game, input_bits input)
{
    struct play_word word = {""};
    for (const struct action *action = game->actions; action->name; action++) {
        bool present = game->real_time ? (input & action->input) != 0 : input == action->input;
        if (present && action_is_input(action))
            text_append(word.text, WORD_SIZE, "%s%s", word.text[0] ? "+" : "", action->name);
    }
    if (word.text[0])
        return word;
    if (!game->write_word)
        return (struct play_word){NO_ACTION};
    game->write_word(input, word.text);
    return word;
}

struct play_word run_word(const struct game *game, struct input_run run)
{
    struct play_word word = input_word(game, run.input);
    if (run.count > 1)
        text_append(word.text, WORD_SIZE, "*%lu", (unsigned long)run.count);
    return word;
}

void play_write_words(const struct play *play, const struct game *game, struct buffer *text)
{
    for (size_t i = 0; i < play->run_count; i++)
        buffer_format(text, " %s", run_word(game, play->runs[i]).text);
}

void play_write(const struct play *play, const struct game *game, struct buffer *text)
{
    if (play->length == 0)
        return;
    buffer_add_text(text, "\nplay:");
    size_t column = LINE_WIDTH;
    for (size_t i = 0; i < play->run_count; i++) {
        struct play_word word = run_word(game, play->runs[i]);
        bool wraps = column + 1 + strlen(word.text) > LINE_WIDTH;
        column = (wraps ? 0 : column + 1) + strlen(word.text);
        buffer_add_text(text, wraps ? "\n" : " ");
        buffer_add_text(text, word.text);
    }
    buffer_add_text(text, "\n");
}
