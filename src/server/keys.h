/* The server's own key, and the file of the keys that it admits. */
#ifndef SERVER_KEYS_H
#define SERVER_KEYS_H

#include "base/buffer.h"
#include "base/error.h"
#include "server/libssh.h"
#include "system/paths.h"

/*
 * Reads the server's key from `path`, after making one there if there is none. Returns NULL, with
 * `error` set, on failure. The caller frees the key.
 */
ssh_key server_key_load(const struct path *path, struct error *error);

/* Writes the key's fingerprint as SSH clients show it. Returns false if memory runs out. */
bool key_fingerprint(ssh_key key, char *text, size_t size);

/*
 * Writes "TYPE BASE64" for a public key. Returns false if that does not fit or memory runs out, and
 * for a certificate, whose holder can log in with the key alone and is the same player.
 */
bool key_write(ssh_key key, char *text, size_t size);

/*
 * Appends the text of the file of admitted keys to `list`, however an editor has saved it. Returns
 * false, with errno set, on failure.
 */
bool key_list_read(const char *path, struct buffer *list);

/*
 * Counts the keys in `list`, the text of a file with a line "TYPE BASE64 COMMENT" for each. With
 * `only`, which is from key_write, it counts just that key. A line that starts with anything else
 * does not count, so a key is never admitted without the options that were meant to restrict it.
 */
int key_list_count(const char *list, const char *only);

/* Returns the number of the first line that is no key, comment or blank, or 0 if there is none. */
int key_list_first_mistake(const char *list);

#endif
