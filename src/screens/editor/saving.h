/* The editor and its file: saving, choosing another name, and leaving. */
#ifndef SCREENS_EDITOR_SAVING_H
#define SCREENS_EDITOR_SAVING_H

#include "screens/editor/state.h"

/* These two go on to `way_out` once all is saved; STAY stays. The second asks first if there are
 * changes. */
void editor_save(struct editor *editor, enum destination way_out);
void editor_leave(struct editor *editor, enum destination way_out);

/* Goes on in another file, which is not written until it is saved. */
void editor_rename(struct editor *editor, const char *name);

#endif
