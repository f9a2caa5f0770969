/*
 * Translation. All that a player reads goes through gettext. Mark whole sentences, and use ngettext
 * for a count. A table holds English, and whoever shows an entry translates it. Whatever is stored,
 * or read by another process, stays English: plans (level files), JSON, ids, file names and the
 * log.
 *
 * The language is selected through gettext's variable LANGUAGE, so it can change while the program
 * runs, and needs no installed locale of its own. console/user_locale.h finds the user's language.
 */
#ifndef BASE_LANGUAGE_H
#define BASE_LANGUAGE_H

#include <libintl.h>
#include <stdbool.h>

/* Translates a text that is used at once. */
#define _(text) translated(text)

/* Only marks a text for translation, as in a table. Whoever shows it calls translated(). */
#define N_(text) text

/* Translates a text that has several meanings. `context` says which one is meant. */
#define C_(context, text) translated(NC_(context, text))

/* Only marks a text and its context for translation. Whoever shows it calls translated(). */
#define NC_(context, text) context "\004" text

/* The language of the source. configure lists the other languages as LANGUAGES. */
#define ENGLISH "en"

/* Translates a text that N_ or NC_ has marked. NULL and "" are returned as they are. */
const char *translated(const char *marked) __attribute__((format_arg(1)));

/* Translates a text that is not in the source, such as a level's name, within `context`. */
const char *translated_in(const char *context, const char *text);

/*
 * Returns the first of the program's languages in a list such as "pt_BR:ja", or in a locale's name
 * such as "ja_JP.UTF-8". Returns NULL if there is none, or if `names` is NULL.
 */
const char *language_find(const char *names);

/*
 * Points gettext at the compiled translations in `folder`, and keeps the pointer `of_locale`, the
 * language that language_of_locale is to return. Call it once, before any thread starts. Texts stay
 * English until language_use is called. Returns false if memory runs out.
 */
bool language_start(const char *folder, const char *of_locale);

/*
 * Returns the language of the user's locale, as given to language_start, or ENGLISH before that
 * call.
 */
const char *language_of_locale(void);

/* Returns the language that was last given to language_use, or ENGLISH. */
const char *language_in_use(void);

/*
 * Switches to one of the program's languages, by setting the environment variable LANGUAGE. Only
 * the main thread may call it. The pointer `language` is kept, so it must stay valid. Returns false
 * if memory runs out.
 */
bool language_use(const char *language);

#endif
