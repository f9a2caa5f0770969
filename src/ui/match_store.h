/*
 * What a match keeps on the disk, and takes from it: its save, its record and its ghost. A trial
 * from the editor has none of these.
 */
#ifndef UI_MATCH_STORE_H
#define UI_MATCH_STORE_H

#include "ui/ui.h"

/* Saves now if anything is unsaved. A game that is over has its save removed. */
void match_save(struct ui *ui);

/* The same, but a running game is saved only every few seconds. */
void match_save_when_due(struct ui *ui, milliseconds now);

/* Offers the win as a record, and sets the verdict. */
void match_record_win(struct ui *ui);

void match_find_ghost(struct ui *ui);

/* Makes a winning play of the same level the one to beat. */
void match_race(struct ui *ui, const struct play *play, const char *name, double score);

#endif
