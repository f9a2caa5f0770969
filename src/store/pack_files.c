#include "store/pack_files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "levels/split.h"
#include "plan/choices.h"
#include "plan/encoding.h"
#include "store/file.h"
#include "store/own_levels.h"

#define PACK_FILE "pack.txt"

/* Folders that lead back to themselves are cut off here. */
enum { DEEPEST_FOLDER = 6 };

struct reader {
    const struct catalogue *catalogue;
    struct progress *progress;
    struct shelved shelved;
    const struct game *only; /* for loose levels */
    size_t root_length;      /* of the pack's path */
    int depth;
    /* Of the file being read. */
    const struct path *file;
    bool takes_anything; /* even what does not look like a level */
};

static void add_piece(const struct piece *piece, void *context)
{
    struct reader *reader = context;
    struct shelved *shelved = &reader->shelved;
    struct pack_level *level = NULL;
    if (piece->is_likely || reader->takes_anything)
        level = shelved_add_level(shelved);
    if (!level)
        return;
    level->text = shelved_keep(shelved, piece->text, piece->size);
    level->size = piece->size;
    level->file = shelved_keep_text(shelved, reader->file->text);
    level->label = span_is_empty(piece->name)
                       ? shelved_keep_text(shelved, path_name(reader->file))
                       : shelved_keep(shelved, piece->name.start, span_length(piece->name));
    level->game = piece->game;
    level->line_shift = piece->line_shift;
    level->is_part = piece->is_part;
}

static void name_levels(struct reader *reader, int first)
{
    struct pack *pack = &reader->shelved.pack;
    for (int i = first; i < pack->count; i++) {
        struct path id;
        text_format(id.text, sizeof id.text, "%s%s", pack->name,
                    reader->file->text + reader->root_length);
        if (pack->kind == PACK_HOSTED && text_ends_with(id.text, ".plan"))
            id.text[strlen(id.text) - strlen(".plan")] = '\0';
        if (pack->count - first > 1)
            text_append(id.text, sizeof id.text, "#%d", i - first + 1);
        pack->levels[i].id = shelved_keep_text(&reader->shelved, id.text);
    }
}

static void add_contents(struct reader *reader, const struct buffer *bytes)
{
    int first = reader->shelved.pack.count;
    reader->shelved.failed |= !split_levels(reader->catalogue->games, buffer_text(bytes),
                                            bytes->length, add_piece, reader);
    name_levels(reader, first);
}

static void add_unreadable(struct reader *reader, const char *reason)
{
    struct pack *pack = &reader->shelved.pack;
    int first = pack->count;
    add_piece(&(struct piece){reason, strlen(reason), .name = span_of("")}, reader);
    name_levels(reader, first);
    if (pack->count > first)
        pack->levels[first].is_unreadable = true;
}

/* Reads `source` as the contents of `file`. */
static void add_file(struct reader *reader, const struct path *file, const struct path *source)
{
    struct buffer bytes = {0};
    reader->file = file;
    if (file_read(source->text, &bytes))
        add_contents(reader, &bytes);
    else
        add_unreadable(reader, file_trouble(errno));
    buffer_free(&bytes);
}

static bool has_ending(const struct path *path, const char *ending)
{
    const char *dot = strrchr(path_name(path), '.');
    return span_is(span_of(dot ? dot : ""), ending);
}

static bool may_hold_levels(const struct path *path)
{
    static const char *const endings[] = {".plan", "", ".txt", ".js", ".mjs", ".json", ".md"};
    struct span name = span_of(path_name(path));
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (has_ending(path, endings[i]))
            return !span_starts_with(name, "readme.") && !span_is(name, "readme") &&
                   !text_ends_with(path->text, "~");
    }
    return false;
}

static bool leads_upward(const struct path *folder)
{
    struct path target = *folder;
    struct path parent = *folder;
    path_ascend(&parent);
    path_follow(&parent);
    path_follow(&target);
    size_t length = strlen(target.text);
    return strncmp(parent.text, target.text, length) == 0 &&
           (length == 1 || strchr("/", parent.text[length]));
}

static void visit_entry(const struct path *path, void *context)
{
    struct reader *reader = context;
    if (!progress_count(reader->progress, 1))
        return;
    reader->takes_anything = has_ending(path, ".plan");
    if (!file_is_folder(path->text)) {
        if (may_hold_levels(path))
            add_file(reader, path, path);
        return;
    }
    if (++reader->depth <= DEEPEST_FOLDER && !leads_upward(path) &&
        !folder_each(path, visit_entry, reader)) {
        reader->file = path;
        reader->takes_anything = true;
        add_unreadable(reader, file_trouble(errno));
    }
    reader->depth--;
}

static bool read_about(struct shelved *shelved, struct span line, struct error *error)
{
    struct span name;
    struct span value;
    if (span_is_empty(line) || plan_is_remark(line))
        return true;
    if (!plan_split_setting(line, &name, &value))
        return FAIL(error, line.place, _("'%.*s' is no setting; expected 'title:' or 'author:'"),
                    SPAN_QUOTE(line));
    const char *text = shelved_keep(shelved, value.start, span_length(value));
    if (span_is(name, "title") || span_is(name, "name")) {
        shelved->pack.title = text[0] ? text : shelved->pack.title;
    } else if (span_is(name, "author")) {
        shelved->pack.author = text;
    } else if (span_is(name, "theme")) {
        value = plan_bare_value(value);
        shelved->pack.theme = shelved_keep(shelved, value.start, span_length(value));
    } else if (!span_starts_with(name, "x-")) {
        choices_reject(&(struct choices){{"title", "author", "theme"}, 3}, "setting", name, error);
        return false;
    }
    return true;
}

/* Every good line counts, and the last bad one is told of. */
static void read_pack_file(struct shelved *shelved, struct path path)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct error error = {0};
    if (!(path_extend(&path, "/" PACK_FILE) && file_read(path.text, &bytes)) && errno != ENOENT)
        error_set(&error, NOWHERE, "%s", file_trouble(errno));
    else if (encoding_normalise(buffer_text(&bytes), bytes.length, &text, &error))
        for (struct span rest = span_of(buffer_text(&text)); !span_is_empty(rest);)
            read_about(shelved, span_trim(span_take_line(&rest)), &error);
    if (error.message[0]) {
        buffer_truncate(&text, 0);
        buffer_format(&text, "%s/" PACK_FILE, shelved->pack.name);
        if (error.place.line)
            buffer_format(&text, ":%d:%d", error.place.line, error.place.column);
        buffer_format(&text, ": %s", error.message);
        shelved->pack.trouble = shelved_keep_text(shelved, buffer_text(&text));
    }
    buffer_free(&bytes);
    buffer_free(&text);
}

static struct reader start_reading(const struct catalogue *catalogue, const char *name,
                                   const struct path *path, struct progress *progress)
{
    struct reader reader = {.catalogue = catalogue,
                            .progress = progress,
                            .shelved = {{.kind = PACK_FOLDER, .author = ""}},
                            .root_length = strlen(path->text),
                            .takes_anything = true};
    struct pack *pack = &reader.shelved.pack;
    size_t length = strlen(name);
    while (length > 1 && name[length - 1] == '/')
        length--;
    pack->name = shelved_keep(&reader.shelved, name, length);
    pack->path = shelved_keep_text(&reader.shelved, path->text);
    pack->title = shelved_keep_text(&reader.shelved, path_name(path));
    return reader;
}

static const struct pack *finish_reading(struct reader *reader, bool good)
{
    int reason = good ? ENOMEM : errno;
    reader->shelved.failed |= !good || progress_is_cancelled(reader->progress);
    const struct pack *pack = shelf_put(reader->catalogue->shelf, &reader->shelved);
    errno = reason;
    return pack;
}

static const struct pack *read_path(struct reader *reader, const struct path *path)
{
    struct buffer bytes = {0};
    bool good = file_read(path->text, &bytes);
    reader->file = path;
    if (good) {
        add_contents(reader, &bytes);
    } else if (errno == EISDIR) {
        read_pack_file(&reader->shelved, *path);
        good = folder_each(path, visit_entry, reader);
    }
    buffer_free(&bytes);
    return finish_reading(reader, good);
}

const struct pack *pack_read(const struct catalogue *catalogue, const char *name,
                             const struct path *path, struct progress *progress)
{
    struct reader reader = start_reading(catalogue, name, path, progress);
    return read_path(&reader, path);
}

const struct pack *pack_of_bytes(const struct catalogue *catalogue, const char *name,
                                 const struct buffer *bytes)
{
    struct path path = {""};
    if (strcmp(name, "-") == 0 || !path_resolve(&path, name))
        text_format(path.text, sizeof path.text, _("standard input"));
    struct reader reader = start_reading(catalogue, name, &path, NULL);
    reader.file = &path;
    add_contents(&reader, bytes);
    return finish_reading(&reader, true);
}

const struct pack *pack_refresh(const struct catalogue *catalogue, const struct pack *pack,
                                struct progress *progress)
{
    struct path path;
    if (pack->kind != PACK_FOLDER || pack->path[0] != '/')
        return pack;
    text_format(path.text, sizeof path.text, "%s", pack->path);
    const struct pack *fresh = pack_read(catalogue, pack->name, &path, progress);
    return fresh && fresh->count > 0 ? fresh : pack;
}

bool pack_list_add(struct pack_list *list, const struct pack *pack)
{
    for (int i = 0; pack && i < list->count; i++) {
        if (pack_is_same(list->packs[i], pack))
            return true;
    }
    if (!pack || pack->count == 0)
        return true;
    const struct pack **packs = (const struct pack **)array_reserve(
        (void *)list->packs, &list->capacity, (size_t)list->count + 1, sizeof(const struct pack *));
    if (!packs)
        return false;
    list->packs = packs;
    packs[list->count++] = pack;
    return true;
}

static void visit_hosted(const struct path *path, void *catalogue)
{
    struct reader reader = start_reading(catalogue, path_name(path), path, NULL);
    reader.shelved.pack.kind = PACK_HOSTED;
    reader.takes_anything = false;
    read_path(&reader, path);
}

void hosted_packs_read(const struct catalogue *catalogue, const struct path *folder)
{
    folder_each(folder, visit_hosted, (void *)catalogue);
}

static void count_piece(const struct piece *piece, void *count)
{
    (void)piece;
    ++*(int *)count;
}

static bool is_a_pack(const struct catalogue *catalogue, const struct path *path)
{
    struct buffer bytes = {0};
    int count = 0;
    if (may_hold_levels(path) && file_read(path->text, &bytes))
        split_levels(catalogue->games, buffer_text(&bytes), bytes.length, count_piece, &count);
    buffer_free(&bytes);
    return count > 1 || file_is_folder(path->text);
}

struct tour {
    struct store *store;
    struct pack_list *list;
    struct progress *progress;
};

static void visit_own_pack(const struct path *path, void *context)
{
    const struct tour *tour = context;
    const struct catalogue *catalogue = tour->store->catalogue;
    if (progress_is_cancelled(tour->progress) || !is_a_pack(catalogue, path))
        return;
    const struct pack *pack = pack_read(catalogue, path_shown(path).text, path, tour->progress);
    if (!(pack && pack_list_add(tour->list, pack)) && !progress_is_cancelled(tour->progress))
        store_tell(tour->store, _("Cannot read %s: %s."), path_shown(path).text,
                   file_trouble(errno));
}

/* The list of a game's levels tells of any trouble with the folder itself. */
void own_packs_read(struct store *store, struct pack_list *list, struct progress *progress)
{
    struct path folder;
    if (own_levels_folder(store, &folder) && store_wait(store, progress))
        folder_each(&folder, visit_own_pack, &(struct tour){store, list, progress});
}

/* Any file there was meant as a level, and unsaved work counts even before it has a file. */
static void visit_loose(const struct path *path, void *context)
{
    struct reader *reader = context;
    struct pack *pack = &reader->shelved.pack;
    struct path file = *path;
    int first = pack->count;
    bool is_draft = text_ends_with(path->text, UNSAVED_ENDING);
    if (is_draft)
        file.text[strlen(path->text) - strlen(UNSAVED_ENDING)] = '\0';
    if (text_ends_with(path->text, "~") || (is_draft && access(file.text, F_OK) == 0) ||
        file_is_folder(path->text) || !progress_count(reader->progress, 1))
        return;
    add_file(reader, &file, path);
    if (pack->count == first)
        return;
    struct pack_level *level = &pack->levels[first];
    level->is_draft = is_draft;
    if ((level->game && level->game != reader->only) ||
        (pack->count > first + 1 && may_hold_levels(path)))
        pack->count = first;
}

const struct pack *own_loose_levels(struct store *store, const struct game *game,
                                    struct progress *progress)
{
    struct path folder;
    if (!own_levels_folder(store, &folder) || !store_wait(store, progress))
        return NULL;
    struct reader reader =
        start_reading(store->catalogue, path_shown(&folder).text, &folder, progress);
    reader.only = game;
    reader.shelved.pack.kind = PACK_LOOSE;
    reader.shelved.pack.title = shelved_keep_text(&reader.shelved, game->title);
    const struct pack *pack = finish_reading(&reader, folder_each(&folder, visit_loose, &reader));
    if (!pack && !progress_is_cancelled(progress))
        store_tell(store, _("Cannot read %s: %s."), path_shown(&folder).text, file_trouble(errno));
    return pack;
}
