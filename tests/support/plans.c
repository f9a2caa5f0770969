#include "support/plans.h"

#include "support/levels.h"

const char *shipped_text(const char *id)
{
    const char *text = level_id_entry(find_level(id))->text;
    REQUIRE(text, "no level is %s", id);
    return text;
}

const char *shipped_id(const struct game *game, int index)
{
    return level_id_entry(level_id_in_pack(library_pack_of_game(&library, game), index))->name;
}

static struct level *read_bytes(const char *bytes, size_t size)
{
    struct error error;
    struct level *level = level_read(library.games, bytes, size, &error);
    REQUIRE(level, "%d:%d: %s", error.place.line, error.place.column, error.message);
    return level;
}

struct level *level_of(const char *text)
{
    return read_bytes(text, strlen(text));
}

struct play play_of(const struct level *level)
{
    struct play play;
    struct error error;
    REQUIRE(play_read(&play, level, &error, NULL), "%d:%d: %s", error.place.line,
            error.place.column, error.message);
    return play;
}

struct session *played(const char *format, ...)
{
    static char text[1 << 16];
    static struct level *level;
    static struct session session;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, sizeof text, format, arguments);
    va_end(arguments);

    session_free(&session);
    level_free(level);
    level = level_of(text);
    struct play play = play_of(level);
    REQUIRE(session_start(&session, level) && session_replay(&session, &play, NULL),
            "out of memory");
    play_free(&play);
    return &session;
}

struct session *played_without_play(const char *text)
{
    return played("%.*s", (int)(strstr(text, "\nplay:") - text), text);
}

const char *state_in_file(const char *path)
{
    static struct buffer json;
    struct buffer text = test_read_file(path);
    buffer_truncate(&json, 0);
    session_report(played("%s", buffer_text(&text)), false, &json);
    buffer_free(&text);
    return buffer_text(&json);
}

struct outcome apply(struct session *session, input_bits input, int count)
{
    struct outcome outcome = {0};
    for (int i = 0; i < count; i++)
        REQUIRE(session_apply(session, input, &outcome), "out of memory");
    return outcome;
}

const char *refusal_of(const char *text)
{
    static char message[400];
    struct error error;
    struct play play = {0};
    struct level *level = level_read(library.games, text, strlen(text), &error);
    REQUIRE(!level || !play_read(&play, level, &error, NULL), "accepted:\n%.1000s", text);
    play_free(&play);
    level_free(level);
    text_format(message, sizeof message, "%d:%d: %s", error.place.line, error.place.column,
                error.message);
    return message;
}

struct buffer rewritten(const char *bytes, size_t size)
{
    struct buffer text = {0};
    struct level *level = read_bytes(bytes, size);
    struct play play = play_of(level);
    level_write(level, &text);
    play_write(&play, level->game, &text);
    play_free(&play);
    level_free(level);
    return text;
}
