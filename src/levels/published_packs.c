#include "levels/published_packs.h"

#include <string.h>

#include "levels/pack_builder.h"

#define NEWEST_NAME PUBLISHED_PACK "/newest"

static struct pack_builder start_pack(const char *name, const char *title, bool is_series)
{
    struct pack_builder builder = {
        .pack = {.has_ids = true, .is_unlisted = true, .is_series = is_series}};
    builder.pack.name = pack_builder_copy_text(&builder, name);
    builder.pack.title = pack_builder_copy_text(&builder, title);
    /* Translators: follows "by", as the author of a pack. */
    builder.pack.author = pack_builder_copy_text(&builder, _("the players here"));
    return builder;
}

static void add_level(struct pack_builder *builder, const struct level_library *library,
                      const struct published_level *published)
{
    struct path file =
        published_path(&library->contents->host_folder, published->number, PUBLISHED_APPROVED);
    struct pack_level *level = pack_builder_add_level(builder);
    if (!level)
        return;
    level->name = pack_builder_copy_text(builder, published_id(published->number).text);
    level->title = pack_builder_copy_text(builder, published->title);
    level->author = pack_builder_copy_text(builder, published->author);
    level->file = pack_builder_copy_text(builder, file.text);
    level->shown_file = level->name;
    level->game = published->game;
    level->size = published->size;
    level->file_hash = published->file_hash;
    level->fingerprint = published->fingerprint;
}

const struct pack *published_pack(const struct level_library *library,
                                  const struct published_index *index,
                                  struct published_selection selection)
{
    struct pack_builder builder = start_pack(selection.name, selection.title, true);
    int most = selection.is_newest_first ? NEWEST_PUBLISHED : index->count;
    for (int i = 0; i < index->count && builder.pack.count < most; i++) {
        const struct published_level *level =
            &index->levels[selection.is_newest_first ? index->count - 1 - i : i];
        if (level->state == PUBLISHED_APPROVED &&
            (!selection.test || selection.test(level, selection.context)))
            add_level(&builder, library, level);
    }
    return library_add_pack(library, &builder);
}

const struct pack *published_newest(const struct level_library *library,
                                    const struct published_index *index)
{
    return published_pack(library, index,
                          (struct published_selection){.name = NEWEST_NAME,
                                                       .title = _("Players' newest levels"),
                                                       .is_newest_first = true});
}

struct level_id published_level_id(const struct level_library *library,
                                   const struct published_level *level)
{
    if (!level || level->state != PUBLISHED_APPROVED)
        return NO_LEVEL;
    struct pack_builder builder =
        start_pack(published_id(level->number).text, _("Players' levels"), false);
    add_level(&builder, library, level);
    return level_id_in_pack(library_add_pack(library, &builder), 0);
}

static bool is_of_game(const struct published_level *level, const void *game)
{
    return level->game == game;
}

static bool is_in_range(const struct published_level *level, const void *context)
{
    const struct published_range *range = context;
    return level->number >= range->first && level->number <= range->last;
}

/* Makes the pack whose name has `rest` after "published/". Returns NULL if there is none. */
static const struct pack *find_part(const struct level_library *library,
                                    const struct published_index *index, const char *rest)
{
    char name[2 * sizeof(struct published_id)];
    struct published_range range;
    const struct game *game = game_find(library->games, span_of(rest));
    struct published_selection selection = {name, _("Players' levels")};
    if (span_is(span_of(rest), "newest"))
        return published_newest(library, index);
    if (game) {
        text_format(name, sizeof name, PUBLISHED_PACK "/%s", game->id);
        selection.test = is_of_game;
        selection.context = game;
    } else if (published_range_read(rest, &range)) {
        text_format(name, sizeof name, PUBLISHED_PACK "/%d-%d", range.first, range.last);
        selection.test = is_in_range;
        selection.context = &range;
    } else {
        return NULL;
    }
    return published_pack(library, index, selection);
}

const char *published_part(const char *name)
{
    struct span rest = span_of(name);
    if (!span_is(span_take_until(&rest, "/"), PUBLISHED_PACK))
        return NULL;
    return span_take(&rest, '/') && span_is_empty(rest) ? NULL : rest.start;
}

/* Looks up the name whose published_part is `rest`. */
static struct level_id find_in_index(const struct level_library *library,
                                     const struct published_index *index, const char *rest)
{
    struct published_range range;
    if (!strchr(rest, '-') && published_range_read(rest, &range))
        return published_level_id(library, published_index_find(index, range.first));
    const struct pack *pack =
        rest[0]
            ? find_part(library, index, rest)
            : published_pack(library, index,
                             (struct published_selection){PUBLISHED_PACK, _("Players' levels")});
    return pack && pack->count > 0 ? level_id_whole_pack(pack) : NO_LEVEL;
}

struct level_id published_find(const struct level_library *library, const char *name)
{
    struct published_index index = {0};
    const char *part = published_part(name);
    struct level_id id = NO_LEVEL;
    if (part && published_index_read(&index, library->games, &library->contents->host_folder))
        id = find_in_index(library, &index, part);
    published_index_free(&index);
    return id;
}

const struct pack *published_refresh(const struct level_library *library, const struct pack *pack)
{
    struct published_index index = {0};
    struct pack_builder builder = start_pack(pack->name, pack->title, pack->is_series);
    builder.failed |=
        !published_index_read(&index, library->games, &library->contents->host_folder);
    for (int i = 0; i < pack->count; i++) {
        struct published_range range;
        const struct published_level *level = published_range_read(pack->levels[i].name, &range)
                                                  ? published_index_find(&index, range.first)
                                                  : NULL;
        if (level && level->state == PUBLISHED_APPROVED)
            add_level(&builder, library, level);
    }
    published_index_free(&index);
    const struct pack *fresh = library_add_pack(library, &builder);
    return fresh ? fresh : pack;
}
