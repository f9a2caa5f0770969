#include "drive/positions.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum { NAME_WORDS = POSITION_NAME_BYTES / sizeof(uint64_t) };

/* A name as a key of the hash table, padded with zeros. */
struct name_key {
    uint64_t words[NAME_WORDS];
};

static bool read_name(struct span name, struct name_key *key, struct error *error)
{
    if (span_is_empty(name) || span_length(name) > POSITION_NAME_BYTES)
        return FAIL(error, NOWHERE, _("expected a name of 1 to %d bytes for the position"),
                    POSITION_NAME_BYTES);
    *key = (struct name_key){0};
    memcpy(key->words, name.start, span_length(name));
    return true;
}

/* Returns about how much memory a saved copy of the session takes, with its name. */
static size_t saved_size(const struct session *session)
{
    return sizeof(struct name_key) + sizeof *session + session->level->state_size +
           session->play.run_count * sizeof *session->play.runs +
           (session->moves + session->undone) * sizeof *session->undo_stack;
}

/* Adds a new name, with a zeroed session. Returns its number, or HASH_TABLE_NONE. */
static uint32_t add_name(struct positions *positions, const struct name_key *key)
{
    size_t count = positions->names.count;
    struct session *sessions =
        array_reserve(positions->sessions, &positions->capacity, count + 1, sizeof *sessions);
    if (!sessions)
        return HASH_TABLE_NONE;
    positions->sessions = sessions;
    sessions[count] = (struct session){0};
    positions->names.words = NAME_WORDS;
    return hash_table_add(&positions->names, key->words, 0);
}

bool positions_save(struct positions *positions, struct span name, const struct session *session,
                    struct error *error)
{
    struct name_key key;
    struct session copy;
    if (!read_name(name, &key, error))
        return false;
    uint32_t number = hash_table_find(&positions->names, key.words);
    bool is_new = number == HASH_TABLE_NONE;
    size_t bytes = positions->bytes + saved_size(session) -
                   (is_new ? 0 : saved_size(&positions->sessions[number]));
    if (bytes > (size_t)POSITIONS_MEBIBYTES << 20)
        return FAIL(error, NOWHERE,
                    _("the saved positions would pass %d MiB; use the name of one that is no "
                      "longer needed"),
                    POSITIONS_MEBIBYTES);
    if (!session_copy(&copy, session))
        return FAIL_MEMORY(error);
    if (is_new)
        number = add_name(positions, &key);
    if (number == HASH_TABLE_NONE) {
        session_free(&copy);
        return FAIL_MEMORY(error);
    }
    session_free(&positions->sessions[number]);
    positions->sessions[number] = copy;
    positions->bytes = bytes;
    return true;
}

bool positions_load(const struct positions *positions, struct span name, struct session *session,
                    struct error *error)
{
    struct name_key key;
    struct session copy;
    if (!read_name(name, &key, error))
        return false;
    uint32_t number = hash_table_find(&positions->names, key.words);
    if (number == HASH_TABLE_NONE)
        return FAIL(error, NOWHERE, _("no position is saved as '%.*s'"), SPAN_QUOTE(name));
    if (!session_copy(&copy, &positions->sessions[number]))
        return FAIL_MEMORY(error);
    session_free(session);
    *session = copy;
    return true;
}

void positions_free(struct positions *positions)
{
    for (size_t i = 0; i < positions->names.count; i++)
        session_free(&positions->sessions[i]);
    free(positions->sessions);
    hash_table_free(&positions->names);
    *positions = (struct positions){0};
}
