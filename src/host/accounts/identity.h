/*
 * Identifies a visitor by the public key that sshd accepted. A key's id is the fingerprint that
 * `ssh-keygen -l` shows after "SHA256:", with - for + and _ for /, so that it can name a file.
 */
#ifndef HOST_ACCOUNTS_IDENTITY_H
#define HOST_ACCOUNTS_IDENTITY_H

#include "host/host.h"

/* The ids of what a visitor logged in with. */
struct identity {
    /* The id of the key, even if the key came inside a certificate; "" if no key was used. */
    char id[ID_SIZE];
    /* The fingerprint of the whole certificate, in the same form; "" if there was none. */
    char certificate[ID_SIZE];
};

/*
 * Fills `identity` from the first public key in `methods`, which is the text that sshd's
 * ExposeAuthInfo option writes. Text without a key succeeds, with empty ids. Returns false if the
 * key is malformed or memory runs out.
 */
bool identity_read(const char *methods, struct identity *identity);

/* Returns whether `id` has the length and the alphabet of an id, and so is safe in a path. */
bool identity_is_valid(const char *id);

#endif
