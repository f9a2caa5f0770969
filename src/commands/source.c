#include "commands/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "base/date.h"
#include "console/report.h"
#include "levels/generated.h"
#include "store/calendar.h"
#include "store/file.h"
#include "store/pack_files.h"
#include "widgets/page.h"

struct source source_of_pack_level(const struct pack *pack, int index)
{
    struct level_ref ref = pack_level(pack, index);
    return (struct source){level_ref_id(ref), pack,
                           level_in_pack(catalogue_game_of(&catalogue, ref), ref)};
}

bool source_find_id(struct source *source, const char *name)
{
    struct level_ref ref = catalogue_find(&catalogue, name);
    const struct game *game = game_find(catalogue.games, span_of(name));
    int date = daily_id_read(&catalogue, name, calendar_today(), &game);
    *source = (struct source){name};
    if (ref.pack)
        source->level = level_in_pack(catalogue_game_of(&catalogue, ref), ref);
    else if (date)
        source->level = level_of_day(game, date);
    else if (game)
        *source = (struct source){name, catalogue_pack(&catalogue, game), level_in_pack(game, ref)};
    return source->level.game != NULL;
}

/* Sets errno on failure. */
static const struct pack *read_pack(const char *name)
{
    const struct pack *pack = NULL;
    struct buffer bytes = {0};
    char *folder = file_is_folder(name) ? realpath(name, NULL) : NULL;
    struct path path;
    if (folder && strcmp(name, "-") != 0 && path_resolve(&path, folder))
        pack = pack_read(&catalogue, name, &path, NULL);
    else if (strcmp(name, "-") == 0 ? file_read_descriptor(STDIN_FILENO, &bytes)
                                    : file_read_stream(name, &bytes))
        pack = pack_of_bytes(&catalogue, name, &bytes);
    free(folder);
    buffer_free(&bytes);
    return pack;
}

static bool report_unreadable(const char *name)
{
    const char *slash = strchr(name, '/');
    if (errno != ENOENT)
        report("%s: %s", name, strerror(errno));
    else if (slash && strchr(slash, '-') && game_find(catalogue.games, (struct span){name, slash}))
        report(_("%s: no such level or file; expected a date such as %s"), name,
               date_text(calendar_today()).text);
    else
        report(_("%s: no such game, level or file; 'shadechase list' shows the levels"), name);
    return false;
}

/* For FILE#3, where no file has that very name. */
static bool find_numbered(struct source *source, const char *name)
{
    const char *mark = strrchr(name, '#');
    struct path file;
    if (errno != ENOENT || !mark || !mark[1] || mark[1 + strspn(mark + 1, "0123456789")])
        return report_unreadable(name);
    text_format(file.text, sizeof file.text, "%.*s", (int)(mark - name), name);
    const struct pack *pack = read_pack(file.text);
    long number = strtol(mark + 1, NULL, 10);
    if (!pack)
        return report_unreadable(file.text);
    if (number < 1 || number > pack->count) {
        report(ngettext("%s holds %d level, so there is no #%s",
                        "%s holds %d levels, so there is no #%s", (unsigned long)pack->count),
               file.text, pack->count, mark + 1);
        return false;
    }
    *source = source_of_pack_level(pack, (int)number - 1);
    source->name = name;
    return true;
}

static bool find_file(struct source *source, const char *name)
{
    const struct pack *pack = read_pack(name);
    if (!pack)
        return find_numbered(source, name);
    *source = (struct source){name, pack};
    if (pack->count == 1 && !file_is_folder(name)) {
        *source = source_of_pack_level(pack, 0);
        source->pack = NULL;
    }
    if (pack->count == 0)
        report(_("%s holds no level; expected files such as 01.plan in it"), name);
    return pack->count > 0;
}

bool source_find(struct source *source, const char *name)
{
    if (!source_find_id(source, name))
        return find_file(source, name);
    if (source->level.ref.date > calendar_today())
        report(_("%s is still to come; today is %s in UTC"), name,
               date_text(calendar_today()).text);
    return source->level.ref.date <= calendar_today();
}

bool source_find_levels(struct source *source, const char *name)
{
    if (!game_find(catalogue.games, span_of(name)))
        return source_find(source, name);
    *source = (struct source){name};
    if (access(name, F_OK) == 0)
        return find_file(source, name);
    report(_("%s is a game; expected a level, such as %s/01"), name, name);
    return false;
}

bool source_find_level(struct source *source, const char *name)
{
    if (!source_find_levels(source, name))
        return false;
    const struct pack *pack = source->pack;
    if (!source_is_pack(source))
        return true;
    if (pack->count == 1)
        *source = source_of_pack_level(pack, 0);
    else
        report(ngettext("%s holds %d level; expected one of them, from %s to %s",
                        "%s holds %d levels; expected one of them, from %s to %s",
                        (unsigned long)pack->count),
               name, pack->count, pack->levels[0].id, pack->levels[pack->count - 1].id);
    return pack->count == 1;
}

bool source_parse(struct source *source, bool with_play, struct replay *replay,
                  struct progress *progress)
{
    const struct level_choice *level = &source->level;
    const struct pack_level *entry = level_ref_entry(level->ref);
    *replay = (struct replay){0};
    if (!entry) {
        if (!daily_level_make(&catalogue, level->game, level->ref.date, replay, progress))
            return FAIL_MEMORY(&source->error);
        if (!with_play)
            play_free(&replay->play);
        return true;
    }
    if (entry->is_unreadable)
        return FAIL(&source->error, NOWHERE, "%s", entry->text);
    if (with_play)
        return replay_read(replay, catalogue.games, entry->text, entry->size, &source->error,
                           progress);
    replay->level = level_read(catalogue.games, entry->text, entry->size, &source->error);
    return replay->level != NULL;
}

/* The place is in the file, so the level's number is left out of its name. */
void source_report(const struct source *source)
{
    const struct pack_level *entry = level_ref_entry(source->level.ref);
    struct error error = source->error;
    struct path name;
    text_format(name.text, sizeof name.text, "%s", entry ? entry->id : source->name);
    if (entry && entry->is_part && source->pack && strrchr(name.text, '#'))
        *strrchr(name.text, '#') = '\0';
    if (entry && error.place.line)
        error.place.line = max_int(error.place.line + entry->line_shift, 1);
    report_in_file(name.text, &error);
    if (entry)
        report_excerpt(entry->text, entry->size, source->error.place);
}

bool source_open(struct source *source, bool with_play, struct replay *replay)
{
    if (!source_parse(source, with_play, replay, NULL))
        source_report(source);
    return replay->level != NULL;
}

bool source_open_play(struct replay *replay, const char *name)
{
    struct source source;
    if (!source_find_level(&source, name) || !source_open(&source, true, replay))
        return false;
    if (replay->play.length > 0)
        return true;
    report(_("%s has no play to show; expected a 'play:' after its map"), name);
    replay_free(replay);
    return false;
}

bool source_game(const char *id, const struct game **game)
{
    *game = id ? game_find(catalogue.games, span_of(id)) : NULL;
    if (*game || !id)
        return true;
    char ids[128];
    game_list_ids(catalogue.games, ids, sizeof ids);
    report(_("unknown game '%s'; expected %s"), id, ids);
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
    report(_("--%s cannot be '%s'; expected a size from %dx%d to %dx%d"), option_table[option].name,
           value, SCREEN_MIN_COLUMNS, SCREEN_MIN_ROWS, CANVAS_MAX_COLUMNS, CANVAS_MAX_ROWS);
    return false;
}

bool source_number(const struct arguments *arguments, enum option_id option, double low,
                   double high, double *number)
{
    const char *value = arguments->options[option];
    if (!value || (span_to_number(span_of(value), number) && *number >= low && *number <= high))
        return true;
    report(_("--%s cannot be '%s'; expected a number from %.7g to %.7g"), option_table[option].name,
           value, low, high);
    return false;
}

bool source_open_store(struct store *store)
{
    if (store_open(store, &catalogue))
        return true;
    report(_("out of memory"));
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
