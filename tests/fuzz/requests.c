/*
 * Gives the input to the readers of a visitor's command, of a contest's time, and of the file of
 * admitted keys. They are outside the library, so local.mk lists their files.
 */
#include <string.h>

#include "commands/commands.h"
#include "commands/host/answers.h"
#include "console/local_time.h"
#include "fuzz/fuzz.h"
#include "plan/encoding.h"
#include "server/keys.h"

/* Defines an answer that request.c's table names. Reading a command must never carry it out. */
#define NEVER_ANSWERED(name)                                                                       \
    int name(const struct host *host, const struct visitor_request *request)                       \
    {                                                                                              \
        (void)host;                                                                                \
        (void)request;                                                                             \
        abort();                                                                                   \
    }

NEVER_ANSWERED(answer_who)
NEVER_ANSWERED(answer_scores)
NEVER_ANSWERED(answer_get)
NEVER_ANSWERED(answer_records)
NEVER_ANSWERED(answer_put)
NEVER_ANSWERED(answer_published)
NEVER_ANSWERED(answer_withdraw)

int list_print(struct level_id id)
{
    (void)id;
    abort();
}

static void read_as_command(const char *text)
{
    struct visitor_request request;
    /* The C library keeps every value that setenv is given, whereas putenv copies nothing. */
    static char variable[4096];
    text_format(variable, sizeof variable, "SSH_ORIGINAL_COMMAND=%s", text);
    INSIST(putenv(variable) == 0);
    if (request_read(&request))
        INSIST(strstr(text, request.command->name) && !request.names_no_level &&
               request.number >= 0);
}

static void read_as_keys(const uint8_t *data, size_t size)
{
    struct buffer list = {0};
    encoding_normalise_lossy((const char *)data, size, &list);
    const char *text = buffer_text(&list);
    int admitted = key_list_count(text, "ssh-ed25519 AAAA");
    INSIST(admitted <= key_list_count(text, NULL) && (admitted == 0 || strstr(text, "AAAA")));
    INSIST((size_t)key_list_first_mistake(text) <= list.length);
    buffer_free(&list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {0};
    time_t moment = -1;
    buffer_add(&text, (const char *)data, size);
    read_as_command(buffer_text(&text));
    INSIST(!local_time_read(buffer_text(&text), 1800000000, &moment) || moment != -1);
    read_as_keys(data, size);
    buffer_free(&text);
    return 0;
}
