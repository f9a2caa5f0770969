/*
 * What a player reads goes through gettext. Mark whole sentences, and use ngettext for a count.
 *
 *   _(text)             the translation, for use at once
 *   N_(text)            only marks a text, as in a table; whoever shows it calls translated()
 *   C_, NC_             the same two, with a context first, for a word that has several meanings
 *
 * Plans, JSON, ids, file names and the log are never translated.
 */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <libintl.h>
#include <stdbool.h>

#define _(text) translated(text)
#define N_(text) text
#define C_(context, text) translated(NC_(context, text))
#define NC_(context, text) context "\004" text

#define ENGLISH "en" /* the source's; configure lists the others as LANGUAGES */

/* Also takes NULL and "", and returns them as they are. */
const char *translated(const char *marked) __attribute__((format_arg(1)));
/* For a text that is not in the source, such as a level's name. */
const char *translated_in(const char *context, const char *text);

/*
 * Call once, before any thread. The catalogues are in the folder, and all is English so far. A
 * locale that a stranger may have named is never opened. False if memory runs out.
 */
bool language_start(const char *folder, bool trusts_environment);

/* The language that the environment asked for at the start, if we have it, or else English. */
const char *language_of_locale(void);

/* Takes one of the program's own languages. False if memory runs out. */
bool language_use(const char *language);

#endif
