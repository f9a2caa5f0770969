#include "input/scheme.h"

#include "base/language.h"

enum scheme scheme_in_force(enum scheme choice, bool releases)
{
    if (choice != SCHEME_AUTO)
        return choice;
    return releases ? SCHEME_HELD : SCHEME_GLIDE;
}

enum scheme scheme_after(enum scheme in_force)
{
    if (in_force == SCHEME_LATCH)
        return SCHEME_AUTO;
    return in_force == SCHEME_TAP ? SCHEME_LATCH : SCHEME_TAP;
}

const char *scheme_description(enum scheme in_force)
{
    if (in_force == SCHEME_HELD)
        return _("Held keys: a key acts for as long as it is down.");
    if (in_force == SCHEME_GLIDE)
        return _("Glide keys: hold to move; a tap goes on for a moment.");
    if (in_force == SCHEME_TAP)
        return _("Tap keys: a press is a step.");
    return _("Latch keys: a press lasts until you turn or stop.");
}
