#include "levels/pack_files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "levels/pack_builder.h"
#include "levels/split.h"
#include "plan/choices.h"
#include "plan/encoding.h"
#include "system/file.h"

#define PACK_FILE "pack.txt"

/* Folders that lead back to themselves are cut off here. */
enum { DEEPEST_FOLDER = 6 };

/* A pack that is being read, and where the reading has come to. */
struct pack_reader {
    const struct level_library *library;
    struct progress *progress;
    struct pack_builder builder;
    size_t root_length;      /* of the pack's own path, with which those of its files begin */
    int depth;               /* of the folder being read, below the pack's */
    const struct path *file; /* that is being read */
    bool takes_anything;     /* in that file, even what does not look like a level counts as one */
};

static void add_found_level(const struct found_level *found_level, void *context)
{
    struct pack_reader *reader = context;
    struct pack_builder *builder = &reader->builder;
    struct pack_level *level = NULL;
    if (found_level->looks_like_level || reader->takes_anything)
        level = pack_builder_add_level(builder);
    if (!level)
        return;
    level->text = pack_builder_copy(builder, found_level->text, found_level->size);
    level->size = found_level->size;
    level->file = pack_builder_copy_text(builder, reader->file->text);
    level->title =
        span_is_empty(found_level->name)
            ? pack_builder_copy_text(builder, path_name(reader->file))
            : pack_builder_copy(builder, found_level->name.start, span_length(found_level->name));
    level->game = found_level->game;
    level->line_shift = found_level->line_shift;
    level->shares_file = found_level->is_part;
}

/* Names the levels of the current file, which are those from `first` on. */
static void name_levels(struct pack_reader *reader, int first)
{
    struct pack *pack = &reader->builder.pack;
    struct path file;
    text_format(file.text, sizeof file.text, "%s%s", pack->name,
                reader->file->text + reader->root_length);
    if (pack->has_ids && text_ends_with(file.text, ".plan"))
        file.text[strlen(file.text) - strlen(".plan")] = '\0';
    for (int i = first; i < pack->count; i++) {
        struct path name = file;
        if (pack->count - first > 1)
            text_append(name.text, sizeof name.text, "#%d", i - first + 1);
        pack->levels[i].shown_file = pack_builder_copy_text(&reader->builder, file.text);
        pack->levels[i].name = pack_builder_copy_text(&reader->builder, name.text);
    }
}

static void add_contents(struct pack_reader *reader, const struct buffer *bytes)
{
    int first = reader->builder.pack.count;
    reader->builder.failed |= !split_levels(reader->library->games, buffer_text(bytes),
                                            bytes->length, add_found_level, reader);
    name_levels(reader, first);
}

static void add_unreadable(struct pack_reader *reader, const char *reason)
{
    struct pack *pack = &reader->builder.pack;
    int first = pack->count;
    add_found_level(&(struct found_level){reason, strlen(reason), .name = span_of("")}, reader);
    name_levels(reader, first);
    if (pack->count > first)
        pack->levels[first].is_unreadable = true;
}

/* Reads `source` as the contents of `file`. */
static void add_file(struct pack_reader *reader, const struct path *file, const struct path *source)
{
    struct buffer bytes = {0};
    reader->file = file;
    if (file_read(source->text, &bytes))
        add_contents(reader, &bytes);
    else
        add_unreadable(reader, file_strerror(errno));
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

/* Returns true if a folder is a link to one that holds it. */
static bool leads_upward(const struct path *folder)
{
    struct path target = *folder;
    struct path parent = *folder;
    path_to_parent(&parent);
    path_follow_links(&parent);
    path_follow_links(&target);
    size_t length = strlen(target.text);
    return strncmp(parent.text, target.text, length) == 0 &&
           (length == 1 || strchr("/", parent.text[length]));
}

static void visit_entry(const struct path *path, void *context)
{
    struct pack_reader *reader = context;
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
        add_unreadable(reader, file_strerror(errno));
    }
    reader->depth--;
}

static bool read_pack_setting(struct pack_builder *builder, struct span line, struct error *error)
{
    struct span name;
    struct span value;
    if (span_is_empty(line) || plan_is_settings_comment(line))
        return true;
    if (!plan_split_setting(line, &name, &value))
        return FAIL(error, line.place, _("'%.*s' is no setting; expected 'title:' or 'author:'"),
                    SPAN_QUOTE(line));
    const char *text = pack_builder_copy(builder, value.start, span_length(value));
    if (span_is(name, "title") || span_is(name, "name")) {
        builder->pack.title = text[0] ? text : builder->pack.title;
    } else if (span_is(name, "author")) {
        builder->pack.author = text;
    } else if (span_is(name, "theme")) {
        value = plan_bare_value(value);
        builder->pack.theme = pack_builder_copy(builder, value.start, span_length(value));
    } else if (!span_starts_with(name, "x-")) {
        choices_reject(&(struct choices){{"title", "author", "theme"}, 3}, "setting", name, error);
        return false;
    }
    return true;
}

/* Applies every good line of a folder's pack.txt. The last bad one becomes its warning. */
static void read_pack_file(struct pack_builder *builder, struct path path)
{
    struct buffer bytes = {0};
    struct buffer text = {0};
    struct error error = {0};
    if (!(path_extend(&path, "/" PACK_FILE) && file_read(path.text, &bytes)) && errno != ENOENT)
        error_set(&error, NOWHERE, "%s", file_strerror(errno));
    else if (encoding_normalise(buffer_text(&bytes), bytes.length, &text, &error))
        for (struct span rest = span_of(buffer_text(&text)); !span_is_empty(rest);)
            read_pack_setting(builder, span_trim(span_take_line(&rest)), &error);
    if (error.message[0]) {
        buffer_truncate(&text, 0);
        buffer_format(&text, "%s/" PACK_FILE, builder->pack.name);
        if (error.place.line)
            buffer_format(&text, ":%d:%d", error.place.line, error.place.column);
        buffer_format(&text, ": %s", error.message);
        builder->pack.warning = pack_builder_copy_text(builder, buffer_text(&text));
    }
    buffer_free(&bytes);
    buffer_free(&text);
}

static struct pack_reader start_reading(const struct level_library *library, const char *name,
                                        const struct path *path, struct progress *progress)
{
    struct pack_reader reader = {.library = library,
                                 .progress = progress,
                                 .builder = {.pack = {.author = "", .is_series = true}},
                                 .root_length = strlen(path->text),
                                 .takes_anything = true};
    struct pack *pack = &reader.builder.pack;
    size_t length = strlen(name);
    while (length > 1 && name[length - 1] == '/')
        length--;
    pack->name = pack_builder_copy(&reader.builder, name, length);
    pack->path = pack_builder_copy_text(&reader.builder, path->text);
    pack->title = pack_builder_copy_text(&reader.builder, path_name(path));
    return reader;
}

/* Adds the pack to the library, unless the reading has failed, for the reason in errno. */
static const struct pack *finish_reading(struct pack_reader *reader, bool good)
{
    int reason = good ? ENOMEM : errno;
    reader->builder.failed |= !good || progress_is_cancelled(reader->progress);
    const struct pack *pack = library_add_pack(reader->library, &reader->builder);
    errno = reason;
    return pack;
}

static const struct pack *read_path(struct pack_reader *reader, const struct path *path)
{
    struct buffer bytes = {0};
    bool good = file_read(path->text, &bytes);
    reader->file = path;
    if (good) {
        add_contents(reader, &bytes);
    } else if (errno == EISDIR) {
        read_pack_file(&reader->builder, *path);
        good = folder_each(path, visit_entry, reader);
    }
    buffer_free(&bytes);
    return finish_reading(reader, good);
}

const struct pack *pack_read(const struct level_library *library, const char *name,
                             const struct path *path, struct progress *progress)
{
    struct pack_reader reader = start_reading(library, name, path, progress);
    return read_path(&reader, path);
}

const struct pack *pack_of_bytes(const struct level_library *library, const char *name,
                                 const struct buffer *bytes)
{
    struct path path = {""};
    bool has_path = strcmp(name, "-") != 0 && path_resolve(&path, name);
    if (!has_path)
        text_format(path.text, sizeof path.text, _("standard input"));
    struct pack_reader reader = start_reading(library, name, &path, NULL);
    reader.file = &path;
    add_contents(&reader, bytes);
    struct pack *pack = &reader.builder.pack;
    pack->path = has_path ? pack->path : NULL;
    pack->is_series = pack->count > 1;
    return finish_reading(&reader, true);
}

const struct pack *pack_refresh(const struct level_library *library, const struct pack *pack,
                                struct progress *progress)
{
    struct path path;
    if (!pack->path)
        return pack;
    text_format(path.text, sizeof path.text, "%s", pack->path);
    const struct pack *fresh = pack_read(library, pack->name, &path, progress);
    return fresh && fresh->count > 0 ? fresh : pack;
}

static void visit_hosted(const struct path *path, void *library)
{
    struct pack_reader reader = start_reading(library, path_name(path), path, NULL);
    reader.builder.pack.has_ids = true;
    reader.builder.pack.path = NULL;
    reader.takes_anything = false;
    read_path(&reader, path);
}

void library_open_arcade(const struct level_library *library, const struct path *folder)
{
    struct path levels = *folder;
    struct path daily = *folder;
    if (path_extend(&levels, "/levels"))
        folder_each(&levels, visit_hosted, (void *)library);
    if (path_extend(&daily, "/daily"))
        library->contents->daily_folder = daily;
}

static void count_found_level(const struct found_level *found_level, void *count)
{
    (void)found_level;
    ++*(int *)count;
}

bool path_holds_pack(const struct level_library *library, const struct path *path)
{
    struct buffer bytes = {0};
    int count = 0;
    if (may_hold_levels(path) && file_read(path->text, &bytes))
        split_levels(library->games, buffer_text(&bytes), bytes.length, count_found_level, &count);
    buffer_free(&bytes);
    return count > 1 || file_is_folder(path->text);
}

/* Any file here was meant as a level, and unsaved work counts even before it has a file. */
static void visit_single_file(const struct path *path, void *context)
{
    struct pack_reader *reader = context;
    struct pack *pack = &reader->builder.pack;
    struct path file = *path;
    int first = pack->count;
    bool is_unsaved = text_ends_with(path->text, UNSAVED_ENDING);
    if (is_unsaved)
        file.text[strlen(path->text) - strlen(UNSAVED_ENDING)] = '\0';
    if (text_ends_with(path->text, "~") || (is_unsaved && access(file.text, F_OK) == 0) ||
        file_is_folder(path->text) || !progress_count(reader->progress, 1))
        return;
    add_file(reader, &file, path);
    if (pack->count == first)
        return;
    struct pack_level *level = &pack->levels[first];
    level->is_unsaved = is_unsaved;
    if ((level->game && level->game != pack->game) ||
        (pack->count > first + 1 && may_hold_levels(path)))
        pack->count = first;
}

const struct pack *pack_read_single_files(const struct level_library *library,
                                          const struct path *folder, const struct game *game,
                                          struct progress *progress)
{
    struct pack_reader reader = start_reading(library, path_shown(folder).text, folder, progress);
    struct pack *pack = &reader.builder.pack;
    pack->game = game;
    pack->title = pack->path = NULL;
    pack->is_series = false;
    return finish_reading(&reader, folder_each(folder, visit_single_file, &reader));
}
