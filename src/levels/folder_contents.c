#include "levels/folder_contents.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "base/hash_table.h"
#include "levels/pack_files.h"
#include "plan/span.h"
#include "system/file.h"

/* The state of folder_contents_read. */
struct folder_search {
    struct folder_contents *found;
    struct folder_contents folders; /* that are yet to be listed */
    struct folder_contents links;   /* in the order in which they were met */
    struct hash_table seen;         /* the device and inode of each file and folder that is taken */
    bool failed;                    /* memory ran out */
    path_visitor *visit_link;       /* is told of each link that is followed; may be NULL */
    void *context;                  /* for visit_link */
};

const char *why_name_is_left_out(const char *name)
{
    static const char *const backups[] = {"*~",     "#*#",   "*.bak",         "*.old",
                                          "*.orig", "*.rej", "*.aside-[0-9]*"};
    if (name[0] == '.')
        return N_("it is hidden");
    if (span_is(span_of(name), "readme") || span_starts_with(span_of(name), "readme."))
        return N_("it is a README");
    if (text_ends_with(name, UNSAVED_ENDING))
        return N_("it is the editor's unsaved work");
    for (size_t i = 0; i < COUNT_OF(backups); i++) {
        if (fnmatch(backups[i], name, 0) == 0 && !text_ends_with(name, ".plan"))
            return N_("it is named like a backup");
    }
    return NULL;
}

static void add_item(struct folder_search *search, struct folder_contents *list,
                     const struct path *path, struct folder_item item)
{
    struct folder_item *items =
        array_reserve(list->items, &list->capacity, list->count + 1, sizeof *items);
    list->items = items ? items : list->items;
    item.path = items ? strdup(path->text) : NULL;
    search->failed |= !item.path;
    if (item.path)
        items[list->count++] = item;
}

/* Returns true unless the same file or folder has been passed to it before. */
static bool is_new(struct folder_search *search, const struct stat *status)
{
    size_t before = search->seen.count;
    uint64_t key[] = {(uint64_t)status->st_dev, (uint64_t)status->st_ino};
    search->failed |= hash_table_add(&search->seen, key, 0) == HASH_TABLE_NONE;
    return search->seen.count > before;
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
    return text_starts_with(parent.text, target.text) &&
           (length == 1 || strchr("/", parent.text[length]));
}

/* A second path to a folder needs no item, since all that the folder holds has one. */
static void examine(struct folder_search *search, const struct path *path, bool follows_link)
{
    struct stat status;
    struct folder_item item = {0};
    struct folder_contents *list = search->found;
    const char *why = why_name_is_left_out(path_name(path));
    if ((follows_link ? stat : lstat)(path->text, &status) != 0) {
        item = (struct folder_item){.why_left_out = why, .error_number = errno};
    } else if (why && (path_name(path)[0] == '.' || !file_is_folder(path->text))) {
        item.why_left_out = why;
    } else if (S_ISLNK(status.st_mode)) {
        list = &search->links;
    } else if (!S_ISDIR(status.st_mode)) {
        item.why_left_out = is_new(search, &status) ? NULL : N_("the pack has it by another name");
    } else if (!is_new(search, &status)) {
        return;
    } else if (follows_link && leads_upward(path)) {
        item.why_left_out = N_("it leads to a folder above it");
    } else {
        list = &search->folders;
    }
    add_item(search, list, path, item);
}

static void visit_entry(const struct path *path, void *search)
{
    examine(search, path, false);
}

static struct path path_of(const char *text)
{
    struct path path;
    text_format(path.text, sizeof path.text, "%s", text);
    return path;
}

/* Lists the folders and follows the links that wait, with all those that they lead to. */
static void search_deeper(struct folder_search *search, struct progress *progress)
{
    size_t listed = 0;
    size_t followed = 0;
    while (!search->failed && !progress_is_cancelled(progress)) {
        if (listed < search->folders.count) {
            struct path folder = path_of(search->folders.items[listed++].path);
            if (!folder_each_with_hidden(&folder, visit_entry, search))
                add_item(search, search->found, &folder,
                         (struct folder_item){.error_number = errno});
        } else if (followed < search->links.count) {
            struct path link = path_of(search->links.items[followed++].path);
            if (search->visit_link && !(file_is_folder(link.text) && leads_upward(&link)))
                search->visit_link(&link, search->context);
            examine(search, &link, true);
        } else {
            return;
        }
    }
}

/* Compares the first names in which two paths differ, so that a folder's files stay together. */
static int by_path(const void *first, const void *second)
{
    const char *paths[] = {((const struct folder_item *)first)->path,
                           ((const struct folder_item *)second)->path};
    char names[2][PATH_SIZE];
    size_t shared = 0;
    for (size_t i = 0; paths[0][i] && paths[0][i] == paths[1][i]; i++)
        shared = paths[0][i] == '/' ? i + 1 : shared;
    for (int i = 0; i < 2; i++)
        text_format(names[i], sizeof names[i], "%.*s", (int)strcspn(paths[i] + shared, "/"),
                    paths[i] + shared);
    int order = text_compare_naturally(names[0], names[1]);
    return order ? order : strcmp(paths[0], paths[1]);
}

/* Fills `search->found`, in no order. Returns false, with errno set, on failure. */
static bool search_folder(struct folder_search *search, const struct path *folder,
                          struct progress *progress)
{
    struct stat status;
    search->seen.words = 2;
    bool listed = stat(folder->text, &status) == 0 && is_new(search, &status) &&
                  folder_each_with_hidden(folder, visit_entry, search);
    int reason = listed || search->failed ? ENOMEM : errno;
    if (listed)
        search_deeper(search, progress);
    folder_contents_free(&search->folders);
    folder_contents_free(&search->links);
    hash_table_free(&search->seen);
    errno = reason;
    return listed && !search->failed && !progress_is_cancelled(progress);
}

bool folder_contents_read(struct folder_contents *contents, const struct path *folder,
                          struct progress *progress)
{
    if (!search_folder(&(struct folder_search){.found = contents}, folder, progress))
        return false;
    if (contents->count > 0)
        qsort(contents->items, contents->count, sizeof *contents->items, by_path);
    return true;
}

void folder_links_each(const struct path *folder, path_visitor *visit, void *context)
{
    struct folder_contents found = {0};
    struct folder_search search = {.found = &found, .visit_link = visit, .context = context};
    (void)search_folder(&search, folder, NULL);
    folder_contents_free(&found);
}

void folder_contents_free(struct folder_contents *contents)
{
    int reason = errno;
    for (size_t i = 0; i < contents->count; i++)
        free(contents->items[i].path);
    free(contents->items);
    *contents = (struct folder_contents){0};
    errno = reason;
}
