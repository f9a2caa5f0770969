#include "input/menu_keys.h"

#include "base/array.h"

input_bits key_direction(key_code key)
{
    static const key_code arrows[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN};
    static const key_code letters[] = {'a', 'd', 'w', 's'};
    for (unsigned i = 0; i < COUNT_OF(arrows); i++) {
        if (key_without_num_lock(key) == arrows[i] || key == letters[i])
            return 1U << i;
    }
    return 0;
}

int key_step_in_list(key_code key)
{
    return (key == 'j') - (key == 'k') + input_y(key_direction(key));
}

bool key_chooses(key_code key)
{
    return key == KEY_ENTER || key == KEY_SPACE;
}

bool key_goes_back(const struct bindings *bindings, key_code key)
{
    return key == KEY_ESCAPE || key == KEY_BACKSPACE || key_direction(key) == INPUT_LEFT ||
           binding_command(bindings, key) == COMMAND_MENU;
}

bool stroke_acts_in_list(const struct stroke *stroke)
{
    return stroke_is_typed(stroke) ||
           (stroke->kind == STROKE_REPEAT && key_step_in_list(stroke->key));
}
