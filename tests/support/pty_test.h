/* What tests through a pty share. */
#ifndef SUPPORT_PTY_TEST_H
#define SUPPORT_PTY_TEST_H

#include "support/pty.h"
#include "support/test.h"

/* The terminal that the functions here act on. */
extern struct pty pty;

/* Starts the program on `pty` with these arguments. */
#define START(...) pty_start(&pty, (const char *const[]){program_path(), __VA_ARGS__, NULL})

/* Types, and waits for what that should bring to the screen. */
void type_until(const char *keys, const char *text);

/* Waits until the game's own clock has gone this much further, or has left the screen. */
void wait_in_game(double seconds);

/* Quits, and checks the exit status. */
void quit(void);

#endif
