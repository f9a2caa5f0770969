#include "levels/load.h"

#include "core/score.h"
#include "core/session.h"
#include "levels/generated.h"
#include "levels/level_text.h"
#include "system/file.h"

static struct level *read_entry(const struct level_library *library, struct pack_level *entry,
                                struct error *error)
{
    struct level *level = NULL;
    struct buffer text = {0};
    if (!entry->is_unsaved && level_text_read(library, entry, &text, error))
        level = level_read(library->games, buffer_text(&text), text.length, error);
    buffer_free(&text);
    /* An error without a place, such as a lack of memory, may pass. */
    if (level)
        entry->fingerprint = level_fingerprint(level);
    else if (entry->unreadable || entry->is_unsaved || error->place.line)
        entry->is_bad = true;
    return level;
}

void level_take_pack_defaults(struct level *level, struct level_id id)
{
    if (id.tag != LEVEL_IN_PACK || level->other_owners > 0)
        return;
    level_set_default_theme(level, id.pack->theme);
    level_set_default_name(level, level_id_entry(id)->title);
    if (level_id_entry(id)->author && !level->author[0])
        level->author = level_id_entry(id)->author;
}

bool level_load(const struct level_library *library, struct level_id id, enum load_parts parts,
                struct replay *replay, struct error *error, struct progress *progress)
{
    *replay = (struct replay){0};
    *error = (struct error){0};
    if (level_id_is_generated(id)) {
        bool made = id.tag == LEVEL_DAILY ? daily_level_make(library, id, replay, progress)
                                          : seeded_level_make(library, id, replay, progress);
        if (parts == LOAD_LEVEL_ONLY)
            play_free(&replay->play);
        return made || FAIL_MEMORY(error);
    }
    if (id.tag != LEVEL_IN_PACK)
        return FAIL_MEMORY(error);
    replay->level = read_entry(library, level_id_entry(id), error);
    if (replay->level && parts != LOAD_EVEN_IF_WON && !session_check_start(replay->level, error))
        replay_free(replay);
    if (!replay->level)
        return false;
    level_take_pack_defaults(replay->level, id);
    return parts == LOAD_LEVEL_ONLY || replay_read_play(replay, error, progress);
}

uint64_t library_fingerprint(const struct level_library *library, struct level_id id)
{
    struct pack_level *entry = level_id_entry(id);
    struct error error = {0};
    if (!entry->fingerprint && !entry->is_bad)
        level_free(read_entry(library, entry, &error));
    return entry->fingerprint;
}

double library_par(const struct level_library *library, struct level_id id,
                   struct progress *progress)
{
    struct pack_level *entry = level_id_entry(id);
    struct replay demo;
    struct error error;
    double par = NO_SCORE;
    if (!entry)
        return par;
    if (entry->par != 0)
        return entry->par;
    if (level_load(library, id, LOAD_WITH_PLAY, &demo, &error, progress) &&
        replay_score(&demo, &par, progress))
        entry->par = par;
    replay_free(&demo);
    return par;
}

bool replay_read_file(struct replay *replay, const struct game *const *games,
                      const struct path *path, struct progress *progress)
{
    struct buffer bytes = {0};
    struct error error;
    bool read = file_read(path->text, &bytes) &&
                replay_read(replay, games, buffer_text(&bytes), bytes.length, &error, progress);
    buffer_free(&bytes);
    return read;
}
