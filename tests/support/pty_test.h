/* What tests through a pty share. */
#ifndef SUPPORT_PTY_TEST_H
#define SUPPORT_PTY_TEST_H

#include "support/pty.h"
#include "support/test.h"

/* The terminal that the functions here act on. */
extern struct pty pty;

/* The keys that win key/01 in the fewest moves. */
#define WIN_FIRST_ROOM RIGHT " " RIGHT RIGHT " " RIGHT RIGHT

/* Starts the program on `pty` with these arguments. */
#define START(...) pty_start(&pty, WORDS(program_path(), __VA_ARGS__))

/* Types, and waits for what that should bring to the screen. */
void type_until(const char *keys, const char *text);

/* Waits until the game's own clock has gone this much further, or has left the screen. */
void wait_in_game(double seconds);

/*
 * Waits for `pty` to end with this exit status, and frees it. Returns what it printed last, which
 * lasts until the next call.
 */
const char *finish(int status);

/* Calls finish, and checks that the words were printed. */
void assert_ends(int status, const char *words);

/* Quits, and checks the exit status. */
void quit(void);

/* Returns `pty` with its program still running, and zeroes `pty` for another. */
struct pty step_aside(void);

/*
 * Starts `host` on the arcade of support/arcade.h, as sshd would. The visitor has the key with this
 * number, or none for 0. `option` may be NULL.
 */
void start_visit(int number, const char *command, const char *option);

#endif
