#include "draft/draft.h"

#include <stdlib.h>

#include "base/array.h"
#include "core/notation.h"

static void add_line(struct buffer *text, struct span line)
{
    buffer_add(text, line.start, span_length(line));
    buffer_add_text(text, "\n");
}

/*
 * Frees `*old` and puts `new` in its place. An earlier failure carries over, for draft_write to
 * report.
 */
static void replace(struct buffer *old, struct buffer new)
{
    new.failed |= old->failed;
    buffer_free(old);
    *old = new;
}

/* Copies the lines above the map, and adds the `game` and `format` settings if they are implied. */
static void read_head(struct draft *draft, const struct plan *plan)
{
    struct span text = span_of(buffer_text(&plan->text));
    while (!plan->bare && text.place.line < plan->map_heading.line)
        add_line(&draft->head, span_trim(span_take_line(&text)));
    if (plan->bare)
        buffer_format(&draft->head, "game: %s\n\n", draft->game->id);
    if (!plan_find(plan, "format")) {
        char format[16];
        text_format(format, sizeof format, "%d", PLAN_FORMAT);
        draft_set(draft, "format", format);
    }
}

/* Collects the comments among the rows of the map. Returns false if memory runs out. */
static bool read_map_comments(struct draft *draft, struct span text)
{
    for (int row = 0; !span_is_empty(text);) {
        struct span line = span_trim(span_take_line(&text));
        /* In a pasted program a comment may follow a row, but a lone ';' there ends a statement. */
        bool follows_row = !span_is_empty(span_take_until(&line, ";"));
        if (span_length(line) <= (follows_row ? 1U : 0U))
            continue;
        while (row < draft->map.rows && draft->map.row_places[row].line <= line.place.line)
            row++;
        struct map_comment *comments = array_reserve(draft->comments, &draft->comment_capacity,
                                                     draft->comment_count + 1, sizeof *comments);
        if (!comments)
            return false;
        draft->comments = comments;
        comments[draft->comment_count++] =
            (struct map_comment){row, draft->comment_text.length, span_length(line) + 1};
        add_line(&draft->comment_text, line);
    }
    return !draft->comment_text.failed;
}

static void read_play(struct draft *draft, struct span text)
{
    if (span_is_empty(text))
        return;
    buffer_add_text(&draft->play, *text.start == '\n' ? "\nplay:" : "\nplay: ");
    while (!span_is_empty(text))
        add_line(&draft->play, span_take_line(&text));
}

/*
 * Reads the map, allowing characters that are no symbols. Any text at all would then pass as a map
 * without a heading, so such a map may have them only if it also has the game's main symbol.
 */
static bool read_map(struct draft *draft, const struct plan *plan, struct error *error)
{
    bool lenient = !plan->bare || span_contains(plan->map, draft->game->map.main_symbol);
    return map_read_cells(&draft->map, plan, &draft->game->map,
                          lenient ? &draft->unknown_symbols : NULL, error);
}

bool draft_read(struct draft *draft, const struct game *const *games, const char *bytes,
                size_t size, struct error *error)
{
    struct plan plan;
    *draft = (struct draft){0};
    if (plan_read(&plan, bytes, size, error))
        draft->game = level_choose_game(games, &plan, error);
    bool good = draft->game && read_map(draft, &plan, error);
    if (good) {
        read_head(draft, &plan);
        read_play(draft, plan.play);
        good = (read_map_comments(draft, plan.map) && !draft->head.failed && !draft->play.failed) ||
               FAIL_MEMORY(error);
    }
    plan_free(&plan);
    if (!good)
        draft_free(draft);
    return good;
}

static void write_row(const struct draft *draft, int row, struct buffer *text)
{
    const char *run = &draft->map.cells[map_index(&draft->map, 0, row)];
    const char *end = run + draft->map.columns;
    for (const char *cell = run; cell < end; cell++) {
        if (!map_is_unknown_symbol(*cell))
            continue;
        buffer_add(text, run, (size_t)(cell - run));
        buffer_add_character(text, draft->unknown_symbols.characters[*cell - 1]);
        run = cell + 1;
    }
    add_line(text, (struct span){run, end});
}

void draft_write(const struct draft *draft, struct buffer *text)
{
    const struct map *map = &draft->map;
    size_t next = 0;
    buffer_format(text, "%smap:\n", buffer_text(&draft->head));
    for (int row = 0; row <= map->rows; row++) {
        for (;
             next < draft->comment_count && (draft->comments[next].row <= row || row == map->rows);
             next++)
            buffer_add(text, draft->comment_text.bytes + draft->comments[next].start,
                       draft->comments[next].length);
        if (row < map->rows)
            write_row(draft, row, text);
    }
    buffer_add_text(text, buffer_text(&draft->play));
    text->failed |= draft->head.failed || draft->play.failed;
}

void draft_free(struct draft *draft)
{
    buffer_free(&draft->head);
    map_free(&draft->map);
    free(draft->comments);
    buffer_free(&draft->comment_text);
    buffer_free(&draft->play);
    *draft = (struct draft){0};
}

bool draft_locate(const struct draft *draft, struct text_place place, int *column, int *row)
{
    struct span head = span_of(buffer_text(&draft->head));
    while (!span_is_empty(head))
        span_take_line(&head);
    *column = place.column - 1;
    *row = place.line - head.place.line - 1;
    for (size_t i = 0; i < draft->comment_count && draft->comments[i].row < *row; i++)
        --*row;
    return map_contains(&draft->map, *column, *row);
}

static bool is_setting(struct span line, struct span *name, struct span *value)
{
    return !plan_is_settings_comment(line) && plan_split_setting(line, name, value);
}

bool draft_next_setting(struct span *head, struct span *name, struct span *value)
{
    while (!span_is_empty(*head)) {
        if (is_setting(span_take_line(head), name, value))
            return true;
    }
    return false;
}

struct span draft_setting(const struct draft *draft, const char *name)
{
    struct span head = span_of(buffer_text(&draft->head));
    for (struct span found_name, value; draft_next_setting(&head, &found_name, &value);) {
        if (span_is(found_name, name))
            return value;
    }
    return span_of("");
}

void draft_set(struct draft *draft, const char *name, const char *value)
{
    const char *whole = buffer_text(&draft->head);
    struct span rest = span_of(whole);
    struct span old = {whole, whole}; /* the setting's line, or else the gap after the last one */
    for (struct span found_name, unused; draft_next_setting(&rest, &found_name, &unused);) {
        old = (struct span){span_is(found_name, name) ? found_name.start : rest.start, rest.start};
        if (!span_is_empty(old))
            break;
    }
    struct buffer head = {0};
    buffer_add(&head, whole, (size_t)(old.start - whole));
    if (value[0])
        buffer_format(&head, "%s: %s\n", name, value);
    buffer_add_text(&head, old.end);
    replace(&draft->head, head);
}

/*
 * Returns the text below the map as comment lines. With `whole`, every line becomes a comment.
 * Otherwise only the existing comments are kept.
 */
static struct buffer play_as_comments(const struct draft *draft, bool whole)
{
    struct buffer comments = {0};
    for (struct span rest = span_of(buffer_text(&draft->play)); !span_is_empty(rest);) {
        struct span line = span_trim(span_take_line(&rest));
        struct span name;
        struct span value;
        if (is_setting(line, &name, &value) && plan_is_comment(value) && !whole)
            line = value;
        if (span_is_empty(line) || !(whole || plan_is_comment(line)))
            continue;
        buffer_add_text(&comments, plan_is_comment(line) ? "" : "; ");
        add_line(&comments, line);
    }
    return comments;
}

void draft_set_play(struct draft *draft, const struct play *play)
{
    struct buffer text = play_as_comments(draft, false);
    play_write(play, draft->game, &text);
    replace(&draft->play, text);
}

void draft_comment_out_play(struct draft *draft)
{
    replace(&draft->play, play_as_comments(draft, true));
}
