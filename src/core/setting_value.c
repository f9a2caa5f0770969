#include "core/setting_value.h"

#include <math.h>

#include "base/language.h"

static bool is_allowed(const struct setting *setting, double value)
{
    if (setting->is_integer && value != floor(value))
        return false;
    return (value >= setting->low && value <= setting->high) ||
           (setting->allows_zero && value == 0);
}

static bool reject_number(const struct setting *setting, struct span value, struct error *error)
{
    if (setting->allows_zero)
        return FAIL(error, value.place,
                    setting->is_integer
                        ? _("%s cannot be '%.*s'; expected 0, or a whole number from %g to %g")
                        : _("%s cannot be '%.*s'; expected 0, or a number from %g to %g"),
                    setting->name, SPAN_QUOTE(value), setting->low, setting->high);
    return FAIL(error, value.place,
                setting->is_integer
                    ? _("%s cannot be '%.*s'; expected a whole number from %g to %g")
                    : _("%s cannot be '%.*s'; expected a number from %g to %g"),
                setting->name, SPAN_QUOTE(value), setting->low, setting->high);
}

bool setting_read_value(const struct setting *setting, struct span text, double *value,
                        struct error *error)
{
    return (span_to_number(plan_bare_value(text), value) && is_allowed(setting, *value)) ||
           reject_number(setting, text, error);
}
