#include "levels/pack_files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "core/level.h"
#include "levels/folder_contents.h"
#include "levels/level_text.h"
#include "levels/pack_builder.h"
#include "levels/pack_settings.h"
#include "levels/published_packs.h"
#include "levels/split.h"
#include "plan/encoding.h"
#include "system/file.h"

/* The most bytes of its levels' text that a pack keeps, if it can read the rest again. */
enum { KEPT_TEXT_BYTES = 1 << 20 };

/* How much of a file that is not valid text is searched for a level, in bytes. */
enum { SAMPLE_BYTES = 1 << 16 };

/* What counts as a level in a file. */
enum level_test {
    TAKE_ANYTHING, /* even what looks like no level, since the file was meant as one */
    TAKE_LIKELY,   /* what loads, or seems to be meant as a level */
    TAKE_CERTAIN,  /* what loads, or was picked out of a longer text */
};

/* A pack that is being read, and where the reading has come to. */
struct pack_reader {
    const struct level_library *library;
    struct progress *progress;
    struct pack_builder builder;
    size_t root_length;     /* of the pack's own path, with which those of its files begin */
    size_t room_for_text;   /* how many more bytes of text the pack may keep */
    bool is_stream;         /* it comes through a pipe or the like, and so cannot be read again */
    struct buffer left_out; /* becomes the pack's `left_out` */

    const struct path *file; /* that is being read */
    enum level_test test;    /* for that file */
    struct buffer texts;     /* all that has been found in that file, joined */
};

/* Returns a file's path as the player would type it. */
static struct path shown_path(const struct pack_reader *reader, const struct path *file)
{
    struct path shown;
    text_format(shown.text, sizeof shown.text, "%s%s", reader->builder.pack.name,
                file->text + reader->root_length);
    return shown;
}

static void leave_out(struct pack_reader *reader, const struct path *file, const char *why)
{
    buffer_add_printable(&reader->left_out, shown_path(reader, file).text);
    /* Translators: follows a file's name. The reason is such as "it is hidden". */
    buffer_format(&reader->left_out, _(" is left out, because %s\n"), why);
}

static bool counts_as_level(const struct pack_reader *reader, const struct found_level *found)
{
    if (reader->test == TAKE_ANYTHING ||
        (reader->test == TAKE_LIKELY ? found->looks_like_level : found->is_part))
        return true;
    struct error error;
    struct level *level = level_read(reader->library->games, found->text, found->size, &error);
    level_free(level);
    return level || !error.place.line;
}

static void add_found_level(const struct found_level *found, void *context)
{
    struct pack_reader *reader = context;
    struct pack_builder *builder = &reader->builder;
    size_t offset = reader->texts.length;
    struct pack_level *level =
        counts_as_level(reader, found) ? pack_builder_add_level(builder) : NULL;
    if (level || found->is_part)
        buffer_add(&reader->texts, found->text, found->size);
    if (!level)
        return;
    level->offset = offset;
    level->size = found->size;
    if (!span_is_empty(found->name))
        level->title = pack_builder_copy(builder, found->name.start, span_length(found->name));
    level->game = found->game;
    level->origin = found->origin;
    level->shares_file = found->is_part;
}

static void count_found_level(const struct found_level *found, void *count)
{
    *(int *)count += found->looks_like_level;
}

static int count_levels(const struct level_library *library, const struct buffer *bytes)
{
    int count = 0;
    split_levels(library->games, buffer_text(bytes), bytes->length, count_found_level, &count);
    return count;
}

/* Returns 0 for a file that a pack would leave out, or that cannot be read. */
static int count_levels_in_file(const struct level_library *library, const struct path *file)
{
    struct buffer bytes = {0};
    bool read = !why_name_is_left_out(path_name(file)) && file_read(file->text, &bytes);
    int count = read ? count_levels(library, &bytes) : 0;
    buffer_free(&bytes);
    return count;
}

/* Returns true if a hosted file's name without ".plan" is the id of another level already. */
static bool is_id_taken(const struct pack_reader *reader, const char *id)
{
    struct path twin = *reader->file;
    text_remove_ending(twin.text, ".plan");
    for (const struct pack *pack = reader->library->shipped_packs; pack->name; pack++) {
        for (int i = 0; i < pack->count; i++) {
            if (strcmp(pack->levels[i].name, id) == 0)
                return true;
        }
    }
    return count_levels_in_file(reader->library, &twin) > 0;
}

/* Names the levels of the current file, which are those from `first` on. */
static void name_levels(struct pack_reader *reader, int first)
{
    struct pack_builder *builder = &reader->builder;
    struct pack *pack = &builder->pack;
    struct path file = shown_path(reader, reader->file);
    struct path id = file;
    if (pack->has_ids && text_remove_ending(id.text, ".plan"))
        file = is_id_taken(reader, id.text) ? file : id;
    const char *path = pack_builder_copy_text(builder, reader->file->text);
    const char *shown_file = pack_builder_copy_text(builder, file.text);
    for (int i = first; i < pack->count; i++) {
        struct pack_level *level = &pack->levels[i];
        char number[16] = "";
        struct buffer text = {0};
        if (pack->count - first > 1)
            text_format(number, sizeof number, "#%d", i - first + 1);
        level->file = path;
        level->shown_file = shown_file;
        buffer_format(&text, "%s%s", file.text, number);
        level->name = pack_builder_copy_text(builder, buffer_text(&text));
        buffer_truncate(&text, 0);
        buffer_add_printable(&text, path_name(reader->file));
        buffer_add_text(&text, number);
        if (!level->title)
            level->title =
                pack_builder_copy_text(builder, reader->is_stream ? "" : buffer_text(&text));
        builder->failed |= text.failed;
        buffer_free(&text);
    }
}

/* Keeps the texts of the levels from `first` on, or else notes how to find them again. */
static void keep_texts(struct pack_reader *reader, int first, const struct buffer *bytes)
{
    struct pack_builder *builder = &reader->builder;
    struct buffer *texts = &reader->texts;
    bool keeps = reader->is_stream || texts->length <= reader->room_for_text;
    uint64_t hash = keeps ? 0 : buffer_hash(bytes);
    builder->failed |= texts->failed;
    for (int i = first; i < builder->pack.count && !builder->failed; i++) {
        struct pack_level *level = &builder->pack.levels[i];
        level->file_hash = hash;
        if (keeps)
            level->text =
                pack_builder_copy(builder, buffer_text(texts) + level->offset, level->size);
    }
    builder->hash = hash_bytes(builder->hash, (const char *)&hash, sizeof hash);
    if (!keeps && !builder->failed)
        level_texts_remember(reader->library, hash, texts);
    if (keeps && !reader->is_stream)
        reader->room_for_text -= texts->length;
    buffer_free(texts);
}

/* Adds the levels in `bytes`, which the current file holds. Returns false if there are none. */
static bool add_contents(struct pack_reader *reader, const struct buffer *bytes)
{
    int first = reader->builder.pack.count;
    reader->builder.failed |= !split_levels(reader->library->games, buffer_text(bytes),
                                            bytes->length, add_found_level, reader);
    keep_texts(reader, first, bytes);
    if (reader->builder.pack.count == first)
        return false;
    name_levels(reader, first);
    return true;
}

/* Adds the current file as a bad level. */
static void add_unreadable(struct pack_reader *reader, int error_number)
{
    struct pack_builder *builder = &reader->builder;
    struct pack_level *level = pack_builder_add_level(builder);
    if (!level)
        return;
    level->unreadable = pack_builder_copy_text(builder, file_strerror(error_number));
    name_levels(reader, builder->pack.count - 1);
}

/*
 * Adds a file in which no level was found, if only its encoding or its size hides one. Loading it
 * then reports that fault. Returns false if it holds no level.
 */
static bool add_badly_encoded(struct pack_reader *reader, const struct buffer *bytes)
{
    struct buffer text = {0};
    struct error error;
    bool hides_level = !encoding_normalise(buffer_text(bytes), bytes->length, &text, &error);
    buffer_truncate(&text, 0);
    if (hides_level) {
        encoding_normalise_lossy(
            bytes->bytes, bytes->length < SAMPLE_BYTES ? bytes->length : SAMPLE_BYTES, &text);
        hides_level = count_levels(reader->library, &text) > 0;
    }
    buffer_free(&text);
    reader->test = TAKE_ANYTHING;
    return hides_level && add_contents(reader, bytes);
}

/* Deals with the current file, in whose `bytes` no level was found. */
static void add_other_file(struct pack_reader *reader, const struct buffer *bytes)
{
    const struct path *file = reader->file;
    bool is_at_top = path_name(file) <= file->text + reader->root_length + 1;
    bool is_settings = is_pack_settings_name(path_name(file));
    if (is_settings && is_at_top)
        pack_settings_read(&reader->builder, reader->library->games, shown_path(reader, file).text,
                           bytes);
    else if (is_settings)
        leave_out(reader, file, _("only the pack.txt at the top of a pack counts"));
    else if (!add_badly_encoded(reader, bytes))
        leave_out(reader, file, _("no level was found in it"));
}

static void add_folder_file(struct pack_reader *reader, const struct path *file, int error_number)
{
    struct buffer bytes = {0};
    const char *name = path_name(file);
    const char *ending = strrchr(name, '.');
    bool is_plan = ending && span_is(span_of(ending), ".plan");
    bool is_settings = is_pack_settings_name(name);
    reader->file = file;
    reader->test = is_plan ? TAKE_ANYTHING : is_settings ? TAKE_CERTAIN : TAKE_LIKELY;
    if (!error_number && !file_read(file->text, &bytes))
        error_number = errno;
    if (error_number == ENOTSUP && !is_plan)
        leave_out(reader, file, _("it is no plain file"));
    else if (error_number)
        add_unreadable(reader, error_number);
    else if (!add_contents(reader, &bytes))
        add_other_file(reader, &bytes);
    buffer_free(&bytes);
}

/* Returns false, with errno set, on failure. */
static bool add_folder(struct pack_reader *reader, const struct path *folder)
{
    struct folder_contents contents = {0};
    bool listed = folder_contents_read(&contents, folder, reader->progress);
    for (size_t i = 0; listed && i < contents.count && progress_count(reader->progress, 1); i++) {
        const struct folder_item *item = &contents.items[i];
        struct path file;
        text_format(file.text, sizeof file.text, "%s", item->path);
        if (item->why_left_out)
            leave_out(reader, &file, translated(item->why_left_out));
        else
            add_folder_file(reader, &file, item->error_number);
    }
    folder_contents_free(&contents);
    return listed;
}

static struct pack_reader start_reading(const struct level_library *library, const char *name,
                                        const struct path *path, struct progress *progress)
{
    struct pack_reader reader = {.library = library,
                                 .progress = progress,
                                 .builder = {.pack = {.author = "", .is_series = true}},
                                 .root_length = strlen(path->text),
                                 .room_for_text = KEPT_TEXT_BYTES};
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
    struct pack_builder *builder = &reader->builder;
    if (reader->left_out.length > 0)
        builder->pack.left_out = pack_builder_copy_text(builder, buffer_text(&reader->left_out));
    builder->failed |= !good || reader->left_out.failed || progress_is_cancelled(reader->progress);
    buffer_free(&reader->left_out);
    const struct pack *pack = library_add_pack(reader->library, builder);
    errno = reason;
    return pack;
}

/* Reads `source` as the contents of `file`. Returns false, with errno set, on failure. */
static bool add_file(struct pack_reader *reader, const struct path *file, const struct path *source)
{
    struct buffer bytes = {0};
    bool read = file_read(source->text, &bytes);
    int reason = errno;
    reader->file = file;
    if (read)
        add_contents(reader, &bytes);
    buffer_free(&bytes);
    errno = reason;
    return read;
}

/* Adds the levels of a file or a folder. Returns false, with errno set, on failure. */
static bool add_path(struct pack_reader *reader, const struct path *path)
{
    return add_file(reader, path, path) || (errno == EISDIR && add_folder(reader, path));
}

const struct pack *pack_read(const struct level_library *library, const char *name,
                             const struct path *path, struct progress *progress)
{
    struct pack_reader reader = start_reading(library, name, path, progress);
    return finish_reading(&reader, add_path(&reader, path));
}

const struct pack *pack_of_bytes(const struct level_library *library, const char *name,
                                 const struct buffer *bytes)
{
    struct path path = {""};
    bool has_path = strcmp(name, "-") != 0 && path_resolve(&path, name);
    if (!has_path)
        text_format(path.text, sizeof path.text, _("standard input"));
    struct pack_reader reader = start_reading(library, name, &path, NULL);
    struct stat status;
    reader.file = &path;
    reader.is_stream = !has_path || stat(path.text, &status) != 0 || !S_ISREG(status.st_mode);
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
    if (pack->is_unlisted && span_starts_with(span_of(pack->name), PUBLISHED_PACK))
        return published_refresh(library, pack);
    if (!pack->path)
        return pack;
    text_format(path.text, sizeof path.text, "%s", pack->path);
    const struct pack *fresh = pack_read(library, pack->name, &path, progress);
    return fresh && fresh->count > 0 ? fresh : pack;
}

/* The reading of the packs that a host offers. */
struct hosted_reading {
    const struct level_library *library;
    struct progress *progress;
    struct pack_list packs;
    bool failed;
};

static void visit_hosted(const struct path *path, void *context)
{
    struct hosted_reading *reading = context;
    struct pack_reader reader =
        start_reading(reading->library, path_name(path), path, reading->progress);
    reader.builder.pack.has_ids = true;
    reader.builder.pack.path = NULL;
    reader.test = TAKE_LIKELY;
    if (!add_path(&reader, path))
        add_unreadable(&reader, errno);
    const struct pack *pack = finish_reading(&reader, true);
    reading->failed |= !pack || !pack_list_add(&reading->packs, pack);
}

void library_refresh_host(const struct level_library *library, struct progress *progress)
{
    struct hosted_reading reading = {library, progress};
    struct path levels = library->contents->host_folder;
    if (path_extend(&levels, "/levels") && folder_each(&levels, visit_hosted, &reading) &&
        !reading.failed)
        library_set_hosted_packs(library, reading.packs);
    else
        free((void *)reading.packs.packs);
}

void library_open_host(const struct level_library *library, const struct path *folder,
                       played_day_finder *find_played_day)
{
    library->contents->host_folder = *folder;
    library->contents->find_played_day = find_played_day;
    library_refresh_host(library, NULL);
}

bool path_holds_pack(const struct level_library *library, const struct path *path)
{
    return file_is_folder(path->text) || count_levels_in_file(library, path) > 1;
}

/* Any file here was meant as a level, and unsaved work counts even before it has a file. */
static void visit_single_file(const struct path *path, void *context)
{
    struct pack_reader *reader = context;
    struct pack *pack = &reader->builder.pack;
    struct path file = *path;
    int first = pack->count;
    bool is_unsaved = text_remove_ending(file.text, UNSAVED_ENDING);
    if (text_ends_with(path->text, "~") || (is_unsaved && access(file.text, F_OK) == 0) ||
        file_is_folder(path->text) || !progress_count(reader->progress, 1))
        return;
    if (!add_file(reader, &file, path))
        add_unreadable(reader, errno);
    if (pack->count == first)
        return;
    struct pack_level *level = &pack->levels[first];
    level->is_unsaved = is_unsaved;
    if ((level->game && level->game != pack->game) ||
        (pack->count > first + 1 && !why_name_is_left_out(path_name(path))))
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
