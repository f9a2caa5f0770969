/*
 * Writes text into comma-separated values, so that a spreadsheet takes it as text. Quotes alone do
 * not do that: "=1+1" would be run as a formula, and "007" or "May 5" changed into a number.
 */
#ifndef BASE_CSV_H
#define BASE_CSV_H

#include "base/buffer.h"

/*
 * Appends `text`, which must be printable, as one field in quotes. An apostrophe leads the field if
 * it does not start with a letter, or reads as a truth value or a date. What follows a semicolon is
 * treated alike, since spreadsheets in some languages split a line there.
 */
void csv_add_text(struct buffer *csv, const char *text);

#endif
