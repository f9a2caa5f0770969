#include "server/keys.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "plan/encoding.h"
#include "plan/span.h"
#include "system/file.h"

/* The caller has locked the folder. Returns false, with errno set, on failure. */
static bool make_key(const struct path *path)
{
    ssh_key key = NULL;
    char *text = NULL;
    struct buffer contents = {0};
    contents.failed = ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, &key) != SSH_OK ||
                      ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &text) != SSH_OK;
    buffer_add_text(&contents, text ? text : "");
    mode_t mask = umask(077);
    bool made = file_replace(path, &contents);
    int reason = errno;
    umask(mask);
    buffer_free(&contents);
    ssh_string_free_char(text);
    ssh_key_free(key);
    errno = reason;
    return made;
}

ssh_key server_key_load(const struct path *path, struct error *error)
{
    ssh_key key = NULL;
    struct buffer text = {0};
    int lock = folder_lock(path, NULL);
    bool read = lock >= 0 && (access(path->text, F_OK) == 0 || make_key(path)) &&
                file_read(path->text, &text);
    folder_unlock(lock);
    if (!read)
        error_set(error, NOWHERE, "%s", file_strerror(errno));
    else if (ssh_pki_import_privkey_base64(buffer_text(&text), "", NULL, NULL, &key) != SSH_OK)
        error_set(error, NOWHERE,
                  _("expected a private key without a passphrase; remove it to have a new one"));
    buffer_free(&text);
    return key;
}

bool key_fingerprint(ssh_key key, char *text, size_t size)
{
    unsigned char *hash = NULL;
    size_t length = 0;
    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != SSH_OK)
        return false;
    char *fingerprint = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    bool written = fingerprint != NULL;
    if (written)
        text_format(text, size, "%s", fingerprint);
    ssh_string_free_char(fingerprint);
    ssh_clean_pubkey_hash(&hash);
    return written;
}

bool key_write(ssh_key key, char *text, size_t size)
{
    const char *type = ssh_key_type_to_char(ssh_key_type(key));
    char *base64 = NULL;
    bool fits = type && !strstr(type, "-cert-") &&
                ssh_pki_export_pubkey_base64(key, &base64) == SSH_OK &&
                strlen(type) + 1 + strlen(base64) < size;
    if (fits)
        text_format(text, size, "%s %s", type, base64);
    ssh_string_free_char(base64);
    return fits;
}

static struct span take_word(struct span *rest)
{
    span_take_while(rest, " \t");
    return span_take_until(rest, " \t");
}

/* Consumes the first word of `line`, and returns whether it is the name of a type of key. */
static bool take_key_type(struct span *line)
{
    struct span word = take_word(line);
    char type[64];
    text_format(type, sizeof type, "%.*s", (int)span_length(word), word.start);
    return ssh_key_type_from_name(type) != SSH_KEYTYPE_UNKNOWN;
}

bool key_list_read(const char *path, struct buffer *list)
{
    struct buffer bytes = {0};
    bool read = file_read(path, &bytes);
    int reason = read ? ENOMEM : errno;
    encoding_normalise_lossy(buffer_text(&bytes), bytes.length, list);
    buffer_free(&bytes);
    errno = reason;
    return read && !list->failed;
}

int key_list_count(const char *list, const char *only)
{
    const char *wanted = only ? strchr(only, ' ') + 1 : NULL;
    int count = 0;
    for (struct span rest = span_of(list); !span_is_empty(rest);) {
        struct span line = span_take_line(&rest);
        if (!take_key_type(&line))
            continue;
        /* The type is encoded in the base64 too, so that alone tells the key. */
        struct span base64 = take_word(&line);
        count += !wanted || (span_length(base64) == strlen(wanted) &&
                             memcmp(base64.start, wanted, strlen(wanted)) == 0);
    }
    return count;
}

int key_list_first_mistake(const char *list)
{
    int number = 1;
    for (struct span rest = span_of(list); !span_is_empty(rest); number++) {
        struct span line = span_take_line(&rest);
        span_take_while(&line, " \t");
        if (!span_is_empty(line) && *line.start != '#' && !take_key_type(&line))
            return number;
    }
    return 0;
}
