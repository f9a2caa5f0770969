/* What keys and the mouse do in the editor. */
#ifndef UI_EDITOR_INPUT_H
#define UI_EDITOR_INPUT_H

#include "ui/ui.h"

/* The key bar and the help are made from this table, which ends with a zeroed entry. */
extern const struct editor_key {
    key_code key;
    void (*act)(struct ui *ui);
    const char *label; /* for the key bar, or NULL */
    const char *help;
    bool repeats;
} editor_keys[];

void editor_stroke(struct ui *ui, const struct stroke *stroke);
void editor_paste(struct ui *ui, uint32_t character);
void editor_click(struct ui *ui, int column, int row);
void editor_drag(struct ui *ui, int column, int row);

/* What would be painted now: the cursor's cell, or the rectangle being filled. */
struct rectangle editor_selection(const struct editor *editor);

#endif
