/* Screens saved as text files, in screens/. */
#ifndef STORE_PICTURES_H
#define STORE_PICTURES_H

#include "store/store.h"

/* Takes the text over. A message says where it went. */
void picture_save(struct store *store, struct buffer *text);

#endif
