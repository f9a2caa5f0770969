#include "levels/level_text.h"

#include <errno.h>

#include "levels/split.h"
#include "system/file.h"

void level_texts_remember(const struct level_library *library, uint64_t file_hash,
                          struct buffer *texts)
{
    struct library_contents *contents = library->contents;
    pthread_mutex_lock(&contents->mutex);
    buffer_free(&contents->last_texts);
    contents->last_texts = *texts;
    contents->last_file_hash = file_hash;
    pthread_mutex_unlock(&contents->mutex);
    *texts = (struct buffer){0};
}

/* Appends the level's share of its file's joined texts. Returns false if they are too short. */
static bool copy_share(const struct buffer *texts, const struct pack_level *level,
                       struct buffer *text)
{
    if (level->offset + level->size > texts->length)
        return false;
    buffer_add(text, buffer_text(texts) + level->offset, level->size);
    return true;
}

static bool copy_remembered(struct library_contents *contents, const struct pack_level *level,
                            struct buffer *text)
{
    pthread_mutex_lock(&contents->mutex);
    bool copied = contents->last_file_hash == level->file_hash &&
                  copy_share(&contents->last_texts, level, text);
    pthread_mutex_unlock(&contents->mutex);
    return copied;
}

static void join_text(const struct found_level *level, void *texts)
{
    buffer_add(texts, level->text, level->size);
}

static bool read_again(const struct level_library *library, const struct pack_level *level,
                       struct buffer *text, struct error *error)
{
    struct buffer texts = {0};
    struct buffer bytes = {0};
    bool read = file_read(level->file, &bytes) ||
                FAIL(error, NOWHERE, "%s",
                     errno == ENOENT ? _("the level is no longer here") : file_strerror(errno));
    if (read && buffer_hash(&bytes) != level->file_hash)
        read = FAIL(error, NOWHERE, _("the file has changed; open its pack again"));
    if (read && level->shares_file) {
        texts.failed |=
            !split_levels(library->games, buffer_text(&bytes), bytes.length, join_text, &texts);
    } else if (read) {
        texts = bytes;
        bytes = (struct buffer){0};
    }
    buffer_free(&bytes);
    read = read && ((!texts.failed && copy_share(&texts, level, text)) || FAIL_MEMORY(error));
    if (read && level->shares_file)
        level_texts_remember(library, level->file_hash, &texts);
    buffer_free(&texts);
    return read;
}

bool level_text_read(const struct level_library *library, const struct pack_level *level,
                     struct buffer *text, struct error *error)
{
    if (level->unreadable)
        return FAIL(error, NOWHERE, "%s", level->unreadable);
    if (level->text)
        buffer_add(text, level->text, level->size);
    else if (!copy_remembered(library->contents, level, text) &&
             !read_again(library, level, text, error))
        return false;
    return !text->failed || FAIL_MEMORY(error);
}
