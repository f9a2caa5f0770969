#include "levels/split.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/geometry.h"
#include "core/level.h"
#include "levels/level_name.h"
#include "plan/encoding.h"
#include "plan/joined.h"
#include "plan/script.h"

/* A Markdown fence has at least this many backticks or tildes. */
enum { SHORTEST_FENCE = 3 };

/* A map, a plan or a fenced block that was found inside a file. */
struct file_part {
    struct buffer text;
    struct text_place place; /* where the text starts in the file */
    bool is_bare;            /* it is only the rows of a map, taken from a program */
};

/* Collects the parts of one file. */
struct splitter {
    const struct game *const *games;
    const struct game *bare_game; /* the game of a map that has no settings */
    struct file_part *parts;
    size_t count, capacity;
    bool failed; /* memory ran out */
};

/*
 * Reads the text into `plan`, which the caller frees, and fills in the found level's `game`, `name`
 * and `looks_like_level`. The name points into `plan`.
 */
static void identify(const struct splitter *splitter, struct found_level *level, struct plan *plan)
{
    struct error error;
    plan_read(plan, level->text, level->size, &error);
    level->game = level_choose_game(splitter->games, plan, &error);
    level->name = plan_name(plan);
    level->looks_like_level = plan->bare
                                  ? script_resembles_map(plan->map, &splitter->bare_game->map)
                                  : level->game || plan->map.start;
}

static void add_part(struct splitter *splitter, struct span text, bool is_bare)
{
    struct file_part *parts =
        array_reserve(splitter->parts, &splitter->capacity, splitter->count + 1, sizeof *parts);
    splitter->failed |= !parts;
    if (!parts)
        return;
    splitter->parts = parts;
    parts[splitter->count] = (struct file_part){.place = text.place, .is_bare = is_bare};
    buffer_add(&parts[splitter->count++].text, text.start, span_length(text));
}

static void add_map(struct span map, void *context)
{
    add_part(context, map, true);
}

static void split_program(struct splitter *splitter, struct span text)
{
    splitter->failed |= !script_each_map(text, &splitter->bare_game->map, add_map, splitter);
}

/* Adds each plan in a text that starts at `line` of the file, if it is several files joined. */
static void split_joined(struct splitter *splitter, const struct plan *plan, int line)
{
    struct span text = span_of(buffer_text(&plan->text));
    text.place.line = line;
    struct span first = joined_take_plan(&text);
    if (span_is_empty(text))
        return;
    add_part(splitter, first, false);
    while (!span_is_empty(text))
        add_part(splitter, joined_take_plan(&text), false);
}

/*
 * Adds the maps of the program in a fenced block, or the plans in it, or else the block itself if
 * it looks like a level.
 */
static void split_block(struct splitter *splitter, struct span block)
{
    struct found_level level = {block.start, span_length(block)};
    struct plan plan;
    size_t before = splitter->count;
    identify(splitter, &level, &plan);
    if (plan.bare || !level.game)
        split_program(splitter, block);
    if (splitter->count == before && level.game)
        split_joined(splitter, &plan, block.place.line);
    if (splitter->count == before && level.looks_like_level)
        add_part(splitter, block, false);
    plan_free(&plan);
}

/*
 * Returns the backticks or tildes of a line that is a fence, and otherwise an empty span. A fence
 * that `opens` a block may have words after them. Tildes are also symbols, so there the words must
 * begin with a letter or a brace.
 */
static struct span fence_of(struct span line, bool opens)
{
    line = span_trim(line);
    struct span marks = span_take_while(&line, span_starts_with(line, "~") ? "~" : "`");
    line = span_trim(line);
    bool fits = span_is_empty(line) ||
                (opens && (ascii_is_letter(*line.start) || *line.start == '{' ||
                           (span_starts_with(marks, "`") && !span_contains(line, '`'))));
    return fits && span_length(marks) >= SHORTEST_FENCE ? marks : (struct span){0};
}

static bool closes_fence(struct span line, struct span opening)
{
    struct span marks = fence_of(line, false);
    return span_length(marks) >= span_length(opening) && *marks.start == *opening.start;
}

/* Returns the lines up to the fence that closes `opening`, and moves `text` past that fence. */
static struct span take_block(struct span *text, struct span opening)
{
    struct span block = *text;
    while (!span_is_empty(*text)) {
        struct span line = span_take_line(text);
        if (closes_fence(line, opening))
            return (struct span){block.start, line.start, block.place};
    }
    return block;
}

/*
 * Adds the levels in each fenced block. Tildes are also the symbols of water and platforms, so they
 * do not count as a fence after the file's own "map:" line.
 */
static void split_fences(struct splitter *splitter, struct span text, const struct plan *plan)
{
    bool is_in_map = false;
    while (!span_is_empty(text)) {
        is_in_map |= splitter->count == 0 && !plan->bare && plan->map.start &&
                     text.place.line == plan->map.place.line;
        struct span opening = fence_of(span_take_line(&text), true);
        if (!span_is_empty(opening) && !(is_in_map && *opening.start == '~'))
            split_block(splitter, take_block(&text, opening));
    }
}

static bool loads_as_level(const struct splitter *splitter, const struct found_level *whole)
{
    struct error error;
    struct level *level = level_read(splitter->games, whole->text, whole->size, &error);
    level_free(level);
    return level != NULL;
}

/* Returns whether the text begins with settings, even wrong ones. A program does not. */
static bool has_plan_head(const struct plan *plan)
{
    struct span text = span_of(buffer_text(&plan->text));
    struct span line;
    struct span name;
    struct span value;
    do
        line = span_trim(span_take_line(&text));
    while (!span_is_empty(text) && (span_is_empty(line) || plan_is_settings_comment(line)));
    return plan_split_setting(line, &name, &value) && !span_is_empty(name) &&
           ascii_is_letter(*name.start) && !span_contains(name, ' ');
}

/* Looks for fenced blocks, or else for maps in a program's strings, or else for joined files. */
static void find_parts(struct splitter *splitter, const struct found_level *whole,
                       const struct plan *plan)
{
    /* The plan's own text is narrowed, which could put a quote into a string of a program. */
    struct buffer source = {0};
    if (plan->text.length > 0)
        encoding_normalise_lossy(whole->text, whole->size, &source);
    struct span text = span_of(buffer_text(&source));
    split_fences(splitter, text, plan);
    if (splitter->count == 0 && (plan->bare || !whole->game || !plan->map.start) &&
        strpbrk(text.start, "\"'`"))
        split_program(splitter, text);
    if (splitter->count == 0 && has_plan_head(plan))
        split_joined(splitter, plan, 1);
    splitter->failed |= source.failed;
    buffer_free(&source);
}

/* Passes one part to the visitor. If the file has several, a bare map gets a numbered name. */
static void visit_part(struct splitter *splitter, size_t index, found_level_visitor *visit,
                       void *context)
{
    const struct file_part *part = &splitter->parts[index];
    struct buffer text = {.failed = part->text.failed};
    struct found_level level = {.origin = {part->place.line - 1, part->place}, .is_part = true};
    struct plan plan;
    if (part->is_bare && splitter->count > 1)
        buffer_format(&text, "game: %s\nname: " NUMBERED_NAME "%zu\nmap:\n",
                      splitter->bare_game->id, index + 1);
    for (const char *byte = buffer_text(&text); *byte; byte++)
        level.origin.line_shift -= *byte == '\n';
    buffer_add_text(&text, buffer_text(&part->text));
    level.text = buffer_text(&text);
    level.size = text.length;
    identify(splitter, &level, &plan);
    level.looks_like_level = true;
    splitter->failed |= text.failed;
    visit(&level, context);
    plan_free(&plan);
    buffer_free(&text);
}

struct text_place origin_place(struct text_origin origin, struct text_place place)
{
    if (!place.line)
        return place;
    place.line += origin.line_shift;
    if (place.line < origin.start.line)
        place = (struct text_place){origin.start.line, 1};
    if (place.line == origin.start.line)
        place.column = max_int(place.column + origin.start.column - 1, 1);
    return place;
}

bool split_levels(const struct game *const *games, const char *bytes, size_t size,
                  found_level_visitor *visit, void *context)
{
    struct splitter splitter = {games, game_of_bare_maps(games)};
    struct found_level whole = {bytes, size};
    struct plan plan;
    identify(&splitter, &whole, &plan);
    find_parts(&splitter, &whole, &plan);
    /* A file with one map that also loads as it is stays whole, to keep its comments and play. */
    bool is_whole =
        splitter.count == 0 || (splitter.count == 1 && loads_as_level(&splitter, &whole));
    whole.looks_like_level |= splitter.count > 0;
    if (is_whole)
        visit(&whole, context);
    for (size_t i = 0; i < splitter.count; i++) {
        if (!is_whole)
            visit_part(&splitter, i, visit, context);
        buffer_free(&splitter.parts[i].text);
    }
    free(splitter.parts);
    plan_free(&plan);
    return !splitter.failed;
}
