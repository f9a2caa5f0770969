/* Reads and edits settings. Each key that they bind must then do just what it was bound to. */
#include "store/settings.h"
#include "app/games.h"
#include "fuzz/fuzz.h"
#include "plan/encoding.h"

static void complain(const struct error *error, void *context)
{
    (void)context;
    INSIST(error->place.line > 0 && error->place.column > 0);
}

/* A preference that is stored in any file is the one that is then read from it. */
static void edit(const uint8_t *data, size_t size)
{
    struct settings settings = {0};
    struct buffer text = {0};
    struct buffer once = {0};
    struct buffer twice = {0};
    encoding_normalise_lossy((const char *)data, size, &text);
    settings_edit(span_of(buffer_text(&text)), "lava.jump: k", &once);
    settings_edit(span_of(buffer_text(&once)), "ghost: off", &twice);
    settings_read(&settings, library.games, buffer_text(&twice), twice.length, complain, NULL);
    INSIST(settings.choices[PREFERENCE_GHOST] == GHOST_OFF);
    buffer_free(&text);
    buffer_free(&once);
    buffer_free(&twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct settings settings = {0};
    settings_read(&settings, library.games, (const char *)data, size, complain, NULL);
    for (int i = 0; i < settings.bindings.count; i++) {
        const struct binding *binding = &settings.bindings.chosen[i];
        for (int j = 0; j < ACTION_MAX_KEYS && binding->keys.codes[j]; j++)
            INSIST(binding_action(&settings.bindings, binding->game, binding->keys.codes[j]) ==
                   binding->action);
    }
    edit(data, size);
    return 0;
}
