/* Who a visitor is: the fingerprint of the public key that sshd accepted. */
#ifndef HOST_ACCOUNTS_IDENTITY_H
#define HOST_ACCOUNTS_IDENTITY_H

#include "host/host.h"

struct identity {
    char id[ID_SIZE];          /* of the key, also where that came in a certificate */
    char certificate[ID_SIZE]; /* the same of that whole certificate, or empty */
};

/*
 * Reads what sshd's ExposeAuthInfo writes. The id is the fingerprint that `ssh-keygen -l` shows
 * after "SHA256:", with - for + and _ for /. It is "" if no key was used. False if a key is
 * garbled.
 */
bool identity_read(const char *methods, struct identity *identity);
bool identity_is_valid(const char *id);

#endif
