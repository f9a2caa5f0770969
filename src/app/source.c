#include "app/source.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "app/report.h"
#include "store/file.h"
#include "widgets/page.h"

static bool read_bytes(const char *name, struct buffer *bytes)
{
    if (strcmp(name, "-") == 0 ? file_read_descriptor(STDIN_FILENO, bytes)
                               : file_read_stream(name, bytes))
        return true;
    if (errno == ENOENT && game_find(catalogue.games, span_of(name)))
        report("%s is a game; expected a level, such as %s/01", name, name);
    else if (errno == ENOENT)
        report("%s: no such game, level or file; 'shadechase list' shows the levels", name);
    else
        report("%s: %s", name, strerror(errno));
    return false;
}

bool source_read(struct source *source, const char *name)
{
    const char *text = level_ref_text(catalogue_find(&catalogue, name));
    *source = (struct source){name};
    if (text)
        buffer_add_text(&source->bytes, text);
    if (text || read_bytes(name, &source->bytes))
        return true;
    buffer_free(&source->bytes);
    return false;
}

bool source_parse(struct source *source, bool with_play, struct replay *replay,
                  struct progress *progress)
{
    const char *bytes = buffer_text(&source->bytes);
    *replay = (struct replay){0};
    if (source->bytes.failed)
        return FAIL_MEMORY(&source->error);
    if (with_play)
        return replay_read(replay, catalogue.games, bytes, source->bytes.length, &source->error,
                           progress);
    replay->level = level_read(catalogue.games, bytes, source->bytes.length, &source->error);
    return replay->level != NULL;
}

void source_report(const struct source *source)
{
    report_in_file(source->name, &source->error);
    report_excerpt(buffer_text(&source->bytes), source->bytes.length, source->error.place);
}

static bool open_source(struct replay *replay, const char *name, bool with_play)
{
    struct source source;
    *replay = (struct replay){0};
    if (source_read(&source, name) && !source_parse(&source, with_play, replay, NULL))
        source_report(&source);
    buffer_free(&source.bytes);
    return replay->level != NULL;
}

bool source_open(struct replay *replay, const char *name)
{
    return open_source(replay, name, true);
}

bool source_open_level(struct replay *replay, const char *name)
{
    return open_source(replay, name, false);
}

bool source_open_play(struct replay *replay, const char *name)
{
    if (source_open(replay, name) && replay->play.length == 0) {
        report("%s has no play to show; expected a 'play:' after its map", name);
        replay_free(replay);
    }
    return replay->level != NULL;
}

const struct game *source_game_named(const char *name)
{
    struct level_ref ref = catalogue_find(&catalogue, name);
    return ref.pack ? catalogue_game_of(&catalogue, ref)
                    : game_find(catalogue.games, span_of(name));
}

bool source_game(const char *id, const struct game **game)
{
    *game = id ? game_find(catalogue.games, span_of(id)) : NULL;
    if (*game || !id)
        return true;
    char ids[128];
    game_list_ids(catalogue.games, ids, sizeof ids);
    report("unknown game '%s'; expected %s", id, ids);
    return false;
}

static bool take_whole(struct span *text, int low, int high, int *value)
{
    double number = 0;
    if (!span_to_number(span_take_while(text, "0123456789"), &number) || number < low ||
        number > high)
        return false;
    *value = (int)number;
    return true;
}

bool source_size(const struct arguments *arguments, enum option_id option, int *columns, int *rows)
{
    const char *value = arguments->options[option];
    struct span rest = span_of(value && value[0] ? value : "80x24");
    if (take_whole(&rest, SCREEN_MIN_COLUMNS, CANVAS_MAX_COLUMNS, columns) &&
        (span_take(&rest, 'x') || span_take(&rest, 'X')) &&
        take_whole(&rest, SCREEN_MIN_ROWS, CANVAS_MAX_ROWS, rows) && span_is_empty(rest))
        return true;
    report("--%s cannot be '%s'; expected a size from %dx%d to %dx%d", option_table[option].name,
           value, SCREEN_MIN_COLUMNS, SCREEN_MIN_ROWS, CANVAS_MAX_COLUMNS, CANVAS_MAX_ROWS);
    return false;
}

bool source_number(const struct arguments *arguments, enum option_id option, double low,
                   double high, double *number)
{
    const char *value = arguments->options[option];
    if (!value || (span_to_number(span_of(value), number) && *number >= low && *number <= high))
        return true;
    report("--%s cannot be '%s'; expected a number from %.7g to %.7g", option_table[option].name,
           value, low, high);
    return false;
}

bool source_open_store(struct store *store)
{
    if (store_open(store, &catalogue))
        return true;
    report("out of memory");
    return false;
}

void source_close_store(struct store *store)
{
    struct buffer messages = {0};
    store_close(store, &messages);
    for (struct span rest = span_of(buffer_text(&messages)); !span_is_empty(rest);) {
        struct span line = span_take_line(&rest);
        report("%.*s", (int)span_length(line), line.start);
    }
    buffer_free(&messages);
}
