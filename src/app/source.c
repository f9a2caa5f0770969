#include "app/source.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "app/report.h"
#include "core/notation.h"
#include "store/file.h"

static bool read_bytes(const char *name, struct buffer *bytes)
{
    if (strcmp(name, "-") == 0 ? file_read_descriptor(STDIN_FILENO, bytes) : file_read(name, bytes))
        return true;
    if (errno == ENOENT && game_find(catalogue.games, span_of(name)))
        report("%s is a game; expected a level, such as %s/01", name, name);
    else if (errno == ENOENT)
        report("%s: no such game, level or file; 'shadechase list' shows the levels", name);
    else
        report("%s: %s", name, strerror(errno));
    return false;
}

static bool parse(struct source *source, const struct buffer *file, bool with_play,
                  struct error *error)
{
    if (source->shipped)
        source->level = catalogue_read(&catalogue, source->shipped, error);
    else
        source->level = level_read(catalogue.games, buffer_text(file), file->length, error);
    return source->level && (!with_play || play_read(&source->play, source->level, error));
}

bool source_open(struct source *source, const char *name, bool with_play)
{
    struct buffer file = {0};
    struct error error;
    *source = (struct source){.shipped = catalogue_find(&catalogue, name)};
    bool good = source->shipped || read_bytes(name, &file);
    if (good && !parse(source, &file, with_play, &error)) {
        report_in_file(name, &error);
        source_free(source);
        good = false;
    }
    buffer_free(&file);
    return good;
}

void source_free(struct source *source)
{
    level_free(source->level);
    play_free(&source->play);
    *source = (struct source){0};
}

const struct game *source_game(const char *id)
{
    const struct game *game = game_find(catalogue.games, span_of(id));
    if (!game) {
        char ids[128];
        game_list_ids(catalogue.games, ids, sizeof ids);
        report("unknown game '%s'; expected %s", id, ids);
    }
    return game;
}
