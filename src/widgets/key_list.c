#include "widgets/key_list.h"

#include <string.h>

#include "base/array.h"
#include "base/language.h"
#include "input/key_names.h"

struct key_label key_label_new(const char *keys, const char *label)
{
    struct key_label entry = {.priority = KEY_PRIORITY_NORMAL};
    text_format(entry.keys, sizeof entry.keys, "%s", keys);
    text_format(entry.label, sizeof entry.label, "%s", label);
    return entry;
}

void key_list_add(struct key_list *list, const char *keys, const char *label)
{
    if (list->count < KEY_LIST_MAX)
        list->items[list->count++] = key_label_new(keys, label);
}

void key_list_set_priority(struct key_list *list, enum key_priority priority)
{
    list->items[list->count - 1].priority = priority;
}

void key_list_add_escape(struct key_list *list, const char *label)
{
    key_list_add(list, "Esc", label);
    key_list_set_priority(list, KEY_PRIORITY_WAY_BACK);
}

static void add_first_key(struct key_list *list, const struct game *game,
                          const struct action *action, const char *label)
{
    key_code key = binding_keys(list->bindings, game, action).codes[0];
    if (key)
        key_list_add(list, key_symbol(key).text, label ? label : translated(action->label));
}

bool key_list_add_command(struct key_list *list, enum command command, const char *label)
{
    static const enum key_priority priorities[COMMAND_NONE] = {
        [COMMAND_HELP] = KEY_PRIORITY_HIGH,
        [COMMAND_PAUSE] = KEY_PRIORITY_HIGH,
        [COMMAND_MENU] = KEY_PRIORITY_WAY_BACK,
        [COMMAND_QUIT] = KEY_PRIORITY_LOW,
    };
    int before = list->count;
    add_first_key(list, NULL, &actions_of(NULL)[command], label);
    if (list->count > before)
        key_list_set_priority(list, priorities[command]);
    return list->count > before;
}

void key_list_add_action(struct key_list *list, const struct game *game, enum action_kind kind)
{
    const struct action *action = game_action(game, kind);
    if (action)
        add_first_key(list, game, action, kind == ACTION_REWIND ? _("rewind") : NULL);
}

/*
 * Writes the keys of the `count` actions at `group` into `text`: the first key of each, such as
 * "←→", then the second of each, such as "ad", up to `keys_each`.
 */
static void list_keys(const struct key_list *list, const struct game *game,
                      const struct action *group, int count, int keys_each, char *text, size_t size)
{
    text[0] = '\0';
    for (int choice = 0; choice < keys_each; choice++) {
        for (int i = 0; i < count; i++) {
            /* Four directions read best as "wasd". */
            static const int wasd[] = {2, 0, 3, 1};
            bool compass = count == COUNT_OF(wasd) && group->input == INPUT_LEFT;
            key_code key =
                binding_keys(list->bindings, game, &group[compass ? wasd[i] : i]).codes[choice];
            bool joins = i > 0 && (key <= KEY_DOWN && key > KEY_SPACE);
            if (key)
                text_append(text, size, "%s%s", text[0] && !joins ? " " : "", key_symbol(key).text);
        }
    }
}

/* Returns whether a level can be won without the action, so that a full bar may leave it out. */
static bool is_optional(const struct game *game, const struct action *action)
{
    return action->kind == ACTION_STOP || action->kind == ACTION_REWIND ||
           (action->kind == ACTION_VIEW && game->real_time);
}

void key_list_add_game(struct key_list *list, const struct game *game, enum scheme scheme,
                       bool in_full)
{
    for (const struct action *group = game->actions, *next; group->name; group = next) {
        for (next = group + 1; next->name && strcmp(next->help, group->help) == 0;)
            next++;
        /* The stop key is listed only where the player keeps moving without a key held. */
        bool keeps_moving = scheme == SCHEME_LATCH || scheme == SCHEME_GLIDE ||
                            (scheme == SCHEME_TAP && (game->airborne || in_full));
        if ((!in_full && !group->label) || (group->kind == ACTION_STOP && !keeps_moving) ||
            (group->kind == ACTION_HINT && list->omits_hint))
            continue;
        struct key_label entry;
        bool is_toggle = in_full && group->kind == ACTION_TOGGLE && scheme != SCHEME_HELD;
        list_keys(list, game, group, (int)(next - group), in_full ? ACTION_MAX_KEYS : 1, entry.keys,
                  sizeof entry.keys);
        text_format(entry.label, sizeof entry.label, is_toggle ? _("%s, on or off") : "%s",
                    translated(in_full ? group->help : group->label));
        if (!entry.keys[0])
            continue;
        key_list_add(list, entry.keys, entry.label);
        if (group->input == INPUT_LEFT)
            key_list_set_priority(list, KEY_PRIORITY_OBVIOUS);
        else if (is_optional(game, group))
            key_list_set_priority(list, KEY_PRIORITY_LOW);
    }
}

int key_label_width(const struct canvas *canvas, const struct key_label *entry)
{
    return text_width(canvas, entry->keys) + 1 + text_width(canvas, entry->label);
}

void key_label_write(struct pen *pen, const struct key_label *entry)
{
    key_code key = key_by_symbol(entry->keys);
    int first = pen->column;
    pen_write(pen, &colour_key, entry->keys);
    pen->column++;
    pen_write(pen, &colour_text, entry->label);
    for (int column = first; column < pen->column; column++) {
        struct cell *cell = canvas_cell(pen->canvas, column, pen->row);
        if (cell)
            cell->key = key;
    }
    pen->column += KEY_LABEL_GAP;
}

void key_list_draw_table(struct pen *pen, const struct key_list *list)
{
    int keys_width = 0;
    for (int i = 0; i < list->count; i++)
        keys_width = max_int(keys_width, text_width(pen->canvas, list->items[i].keys));
    for (int i = 0; i < list->count; i++) {
        struct pen line = *pen;
        pen_write(&line, &colour_key, list->items[i].keys);
        line.column = pen->column + keys_width + KEY_LABEL_GAP;
        pen_lines(&line, &colour_text, list->items[i].label);
        pen->row = line.row;
    }
}

void key_list_draw_wrapped(struct pen *pen, const struct key_list *list)
{
    struct pen line = *pen;
    for (int i = 0; i < list->count; i++) {
        if (line.column + key_label_width(pen->canvas, &list->items[i]) > pen->canvas->columns)
            line = (struct pen){pen->canvas, pen->column, line.row + 1};
        key_label_write(&line, &list->items[i]);
    }
    pen->row = line.row + 1;
}
