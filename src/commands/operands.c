#include "commands/operands.h"

#include <math.h>
#include <unistd.h>

#include "app/games.h"
#include "console/report.h"
#include "levels/find.h"
#include "levels/level_text.h"
#include "widgets/page.h"

/* Reports each line of `text`, which may be NULL. */
static void report_lines(const char *text)
{
    for (struct span rest = span_of(text ? text : ""); !span_is_empty(rest);) {
        struct span line = span_take_line(&rest);
        report("%.*s", (int)span_length(line), line.start);
    }
}

void report_left_out(struct level_id id)
{
    if (id.tag == LEVEL_WHOLE_PACK)
        report_lines(id.pack->left_out);
}

/* Returns whether a lookup found `id`, and reports its `problem` if not. Frees `problem`. */
static bool was_found(struct level_id id, struct buffer *problem)
{
    if (id.tag == LEVEL_UNKNOWN)
        report_lines(problem->failed ? _("out of memory") : buffer_text(problem));
    buffer_free(problem);
    return id.tag != LEVEL_UNKNOWN;
}

bool operand_find(const char *name, struct level_id *id)
{
    struct buffer problem = {0};
    *id = level_find(&library, name, &problem);
    return was_found(*id, &problem);
}

bool operand_find_in_files(const char *name, struct level_id *id)
{
    struct buffer problem = {0};
    *id = level_find_in_files(&library, name, &problem);
    report_left_out(*id);
    return was_found(*id, &problem);
}

static bool find_unless_game(const char *name, struct level_id *id)
{
    struct buffer problem = {0};
    if (!game_find(library.games, span_of(name)))
        return operand_find(name, id);
    *id = NO_LEVEL;
    if (access(name, F_OK) == 0)
        *id = level_find_in_files(&library, name, &problem);
    else
        buffer_format(&problem, _("%s is a game; expected a level, such as %s/01"), name, name);
    return was_found(*id, &problem);
}

bool operand_find_levels(const char *name, struct level_id *id)
{
    bool found = find_unless_game(name, id);
    report_left_out(*id);
    return found;
}

bool operand_find_level(const char *name, struct level_id *id)
{
    if (!find_unless_game(name, id))
        return false;
    if (id->tag != LEVEL_WHOLE_PACK)
        return true;
    const struct pack *pack = id->pack;
    *id = level_id_in_pack(pack, 0);
    if (pack->warning)
        report("%s", pack->warning);
    if (pack->count > 1)
        report(ngettext("%s holds %d level; expected one of them, from %s to %s",
                        "%s holds %d levels; expected one of them, from %s to %s",
                        (unsigned long)pack->count),
               name, pack->count, pack->levels[0].name, pack->levels[pack->count - 1].name);
    return pack->count == 1;
}

void report_bad_level(struct level_id id, const struct error *error)
{
    const struct pack_level *entry = level_id_entry(id);
    if (!entry || !entry->file) {
        report_in_file(level_id_text(id).text, error);
        return;
    }
    struct error in_file = *error;
    in_file.place = origin_place(entry->origin, error->place);
    report_in_file(entry->shown_file, &in_file);
    struct buffer text = {0};
    struct error unused;
    if (error->place.line && level_text_read(&library, entry, &text, &unused))
        report_excerpt(buffer_text(&text), text.length, error->place);
    buffer_free(&text);
}

bool operand_load(struct level_id id, enum load_parts parts, struct replay *replay)
{
    struct error error;
    if (level_load(&library, id, parts, replay, &error, NULL))
        return true;
    report_bad_level(id, &error);
    replay_free(replay);
    return false;
}

bool operand_load_play(const char *name, struct replay *replay)
{
    struct level_id id;
    if (!operand_find_level(name, &id) || !operand_load(id, LOAD_WITH_PLAY, replay))
        return false;
    if (replay->play.length > 0)
        return true;
    report(_("%s has no play to show; expected a 'play:' after its map"), name);
    replay_free(replay);
    return false;
}

bool operand_game(const char *id, const struct game **game)
{
    *game = id ? game_find(library.games, span_of(id)) : NULL;
    if (*game || !id)
        return true;
    char ids[128];
    game_list_ids(library.games, ids, sizeof ids);
    report(_("unknown game '%s'; expected %s"), id, ids);
    return false;
}

/* Reads the digits at the start of `text`. Returns false unless they are from `low` to `high`. */
static bool take_integer(struct span *text, int low, int high, int *value)
{
    double number = 0;
    if (!span_to_number(span_take_while(text, "0123456789"), &number) || number < low ||
        number > high)
        return false;
    *value = (int)number;
    return true;
}

bool option_size(const struct arguments *arguments, enum option_id option, int *columns, int *rows)
{
    const char *value = arguments->options[option];
    struct span rest = span_of(value && value[0] ? value : "80x24");
    if (take_integer(&rest, SCREEN_MIN_COLUMNS, CANVAS_MAX_COLUMNS, columns) &&
        (span_take(&rest, 'x') || span_take(&rest, 'X')) &&
        take_integer(&rest, SCREEN_MIN_ROWS, CANVAS_MAX_ROWS, rows) && span_is_empty(rest))
        return true;
    report(_("--%s cannot be '%s'; expected a size from %dx%d to %dx%d"), option_table[option].name,
           value, SCREEN_MIN_COLUMNS, SCREEN_MIN_ROWS, CANVAS_MAX_COLUMNS, CANVAS_MAX_ROWS);
    return false;
}

bool option_number(const struct arguments *arguments, enum option_id option, double low,
                   double high, double *number)
{
    const char *value = arguments->options[option];
    if (!value || (span_to_number(span_of(value), number) && *number >= low && *number <= high))
        return true;
    report(_("--%s cannot be '%s'; expected a number from %.7g to %.7g"), option_table[option].name,
           value, low, high);
    return false;
}

bool option_integer(const struct arguments *arguments, enum option_id option, int low, int high,
                    int *integer)
{
    const char *value = arguments->options[option];
    double number = 0;
    if (!value)
        return true;
    if (!span_to_number(span_of(value), &number) || number < low || number > high ||
        number != floor(number)) {
        report(_("--%s cannot be '%s'; expected a whole number from %d to %d"),
               option_table[option].name, value, low, high);
        return false;
    }
    *integer = (int)number;
    return true;
}

bool command_open_store(struct store *store)
{
    if (store_open(store, &library))
        return true;
    report(_("out of memory"));
    return false;
}

void command_close_store(struct store *store)
{
    struct buffer messages = {0};
    store_close(store, &messages);
    report_lines(buffer_text(&messages));
    buffer_free(&messages);
}
