/* What a terminal sends for the keys that tests press most. */
#ifndef SUPPORT_KEYS_H
#define SUPPORT_KEYS_H

#define LEFT "\033[D"
#define RIGHT "\033[C"
#define UP "\033[A"
#define DOWN "\033[B"
#define END "\033[F"
#define ESCAPE "\033"
#define EMPTY_FIELD "\025"

#endif
