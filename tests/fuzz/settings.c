/* Reads settings; each key that they bind must then do just what it was bound to. */
#include "store/settings.h"
#include "app/games.h"
#include "fuzz/fuzz.h"

static void complain(const struct error *error, void *context)
{
    (void)context;
    INSIST(error->place.line > 0 && error->place.column > 0);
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
    return 0;
}
