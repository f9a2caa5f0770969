#include "widgets/setting_help.h"

#include "base/language.h"

void setting_help_write(struct pen *pen, const struct setting *setting)
{
    char range[128];
    text_format(range, sizeof range,
                setting->allows_zero ? _("0, or from %g to %g; %g by default")
                                     : _("from %g to %g; %g by default"),
                setting->low, setting->high, setting->initial);
    pen_paragraph(pen, &colour_note, translated(setting->help));
    pen_paragraph(pen, &colour_dim, range);
}
