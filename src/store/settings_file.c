#include "store/settings_file.h"

#include <errno.h>

#include "core/excerpt.h"
#include "plan/encoding.h"
#include "store/replay_file.h"
#include "system/file.h"

enum { MAX_SHOWN_ERRORS = 3, EXCERPT_COLUMNS = 66 };

/* The file that settings_load is reading, for the function that reports its bad lines. */
struct settings_loader {
    struct store *store;
    struct path path;
    struct buffer bytes;
    int error_count;
};

static struct path settings_path(struct path folder)
{
    path_extend(&folder, "/settings");
    return folder;
}

static void report_bad_line(const struct error *error, void *context)
{
    struct settings_loader *loader = context;
    struct buffer excerpt = {0};
    if (++loader->error_count > MAX_SHOWN_ERRORS)
        return;
    store_add_message(loader->store, "%s:%d:%d: %s%s", path_shown(&loader->path).text,
                      error->place.line, error->place.column, error->message,
                      text_full_stop(error->message));
    excerpt_write(buffer_text(&loader->bytes), loader->bytes.length, error->place, EXCERPT_COLUMNS,
                  "    ", &excerpt);
    for (struct span rest = span_of(buffer_text(&excerpt)); !span_is_empty(rest);) {
        struct span line = span_take_line(&rest);
        store_add_message(loader->store, "%.*s", (int)span_length(line), line.start);
    }
    buffer_free(&excerpt);
}

void settings_load(struct store *store, struct settings *settings)
{
    if (!store)
        return;
    struct settings_loader loader = {store, settings_path(store->config)};
    if (file_read(loader.path.text, &loader.bytes))
        settings_read(settings, store->library->games, buffer_text(&loader.bytes),
                      loader.bytes.length, report_bad_line, &loader);
    else if (errno != ENOENT && errno != ENOTDIR)
        store_add_message(store, _("Cannot read %s: %s."), path_shown(&loader.path).text,
                          file_strerror(errno));
    if (loader.error_count > MAX_SHOWN_ERRORS)
        store_add_message(store,
                          ngettext("That file has %d bad line in all.",
                                   "That file has %d bad lines in all.",
                                   (unsigned long)loader.error_count),
                          loader.error_count);
    buffer_free(&loader.bytes);
}

static void ignore_error(const struct error *error, void *context)
{
    (void)error, (void)context;
}

void settings_load_quietly(const struct game *const *games, struct settings *settings)
{
    struct buffer bytes = {0};
    if (file_read(settings_path(path_of_config()).text, &bytes))
        settings_read(settings, games, buffer_text(&bytes), bytes.length, ignore_error, NULL);
    buffer_free(&bytes);
}

/*
 * Reads the settings file into `text`. A file with bytes that are not text is set aside whole, and
 * `text` gets a repaired copy. Returns false, with errno set, on failure.
 */
static bool read_for_editing(struct store *store, const struct path *path, struct buffer *text)
{
    struct buffer bytes = {0};
    struct error error;
    bool good = file_read(path->text, &bytes) || errno == ENOENT;
    if (good && !encoding_normalise(buffer_text(&bytes), bytes.length, text, &error)) {
        buffer_truncate(text, 0);
        encoding_normalise_lossy(buffer_text(&bytes), bytes.length, text);
        errno = ENOMEM;
        good = !text->failed && store_set_aside(store, path, &error);
    }
    buffer_free(&bytes);
    return good;
}

static bool run_store(struct store *store, struct store_job *job)
{
    struct buffer text = {0};
    struct buffer edited = {0};
    bool good = read_for_editing(store, &job->path, &text);
    if (good) {
        settings_edit(span_of(buffer_text(&text)), buffer_text(&job->text), &edited);
        edited.failed |= job->text.failed;
        good = file_replace(&job->path, &edited);
    }
    buffer_free(&text);
    buffer_free(&edited);
    return good;
}

void settings_store(struct store *store, struct setting_line line)
{
    struct store_job *job = store_job_new(store, "settings");
    if (!job)
        return;
    job->run = run_store;
    job->path = settings_path(store->config);
    path_follow_links(&job->path);
    buffer_add_text(&job->text, line.text);
    store_submit(store, job);
}
