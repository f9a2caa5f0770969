#include "commands/host/request.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "base/array.h"
#include "commands/commands.h"
#include "commands/host/answers.h"
#include "console/report.h"
#include "levels/find.h"
#include "levels/published_index.h"
#include "system/wall_clock.h"

/* The characters that TERM may have, and its greatest length. */
#define TERM_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._"
enum { MAX_TERM_LENGTH = 64 };

/* What parts the words of a command. */
#define BLANKS " \t"

/* Moves the next word of `*rest` into `word`. One that is too long is cut, and matches nothing. */
static void take_word(const char **rest, char word[REQUEST_WORD_SIZE])
{
    *rest += strspn(*rest, BLANKS);
    size_t length = strcspn(*rest, BLANKS);
    text_format(word, REQUEST_WORD_SIZE, "%.*s",
                (int)(length < REQUEST_WORD_SIZE ? length : REQUEST_WORD_SIZE), *rest);
    *rest += length + strspn(*rest + length, BLANKS);
}

static bool read_nothing(struct visitor_request *request, const char *rest)
{
    (void)request;
    return !rest[0];
}

/*
 * Takes all the rest as an id, which may have spaces, and never as a file. A future daily level is
 * refused.
 */
static bool read_level(struct visitor_request *request, const char *rest)
{
    struct level_id_text id;
    size_t length = strlen(rest);
    while (length > 0 && strchr(BLANKS, rest[length - 1]))
        length--;
    text_format(id.text, sizeof id.text, "%.*s", (int)length, rest);
    request->level = level_find_by_typed_id(&library, id.text, wall_clock_today());
    bool found = request->level.tag != LEVEL_UNKNOWN && request->level.date <= wall_clock_today();
    request->names_no_level = !found && rest[0];
    return found;
}

static bool read_optional_level(struct visitor_request *request, const char *rest)
{
    return !rest[0] || read_level(request, rest);
}

static bool read_pack(struct visitor_request *request, const char *rest)
{
    return read_level(request, rest) && request->level.tag == LEVEL_WHOLE_PACK;
}

static bool read_one_level(struct visitor_request *request, const char *rest)
{
    return read_level(request, rest) && request->level.tag != LEVEL_WHOLE_PACK;
}

/* A level that is waiting has no id in the library, so only its number is read. */
static bool read_published(struct visitor_request *request, const char *rest)
{
    struct published_range range;
    if (!published_range_read(rest, &range) || range.first != range.last)
        return false;
    request->number = range.first;
    return true;
}

/* Takes all the rest as a name, since a name may have spaces, and ssh joins its words with them. */
static bool read_name(struct visitor_request *request, const char *rest)
{
    text_format(request->name, sizeof request->name, "%s", rest);
    return rest[0] != '\0';
}

/* --json may stand before the id or after it. */
static bool read_scores(struct visitor_request *request, const char *rest)
{
    struct level_id_text id = {""};
    for (char word[REQUEST_WORD_SIZE]; rest[0];) {
        const char *start = rest;
        take_word(&rest, word);
        if (strcmp(word, "--json") == 0)
            request->as_json = true;
        else
            text_append(id.text, sizeof id.text, "%.*s", (int)(rest - start), start);
    }
    return read_optional_level(request, id.text);
}

static int answer_list(const struct host *host, const struct visitor_request *request)
{
    (void)host;
    return list_print(request->level);
}

/* All that a visitor may ask for. */
static const struct visitor_command commands[] = {
    {.name = "", .read_rest = read_nothing},
    {.name = "play", .read_rest = read_level},
    {.name = "watch", .read_rest = read_name, .after_welcome = TO_LIVE},
    {.name = "race", .read_rest = read_pack, .after_welcome = TO_RACE},
    {.name = "list", .read_rest = read_optional_level, .answer = answer_list},
    {.name = "scores", .read_rest = read_scores, .answer = answer_scores},
    {.name = "who", .read_rest = read_nothing, .answer = answer_who},
    {.name = "get", .read_rest = read_one_level, .answer = answer_get},
    {.name = "records", .read_rest = read_nothing, .answer = answer_records, .needs_player = true},
    {.name = "put", .read_rest = read_nothing, .answer = answer_put, .needs_player = true},
    {.name = "published",
     .read_rest = read_nothing,
     .answer = answer_published,
     .needs_player = true},
    {.name = "withdraw",
     .read_rest = read_published,
     .answer = answer_withdraw,
     .needs_player = true},
};

static bool parse(struct visitor_request *request, const char *rest)
{
    char name[REQUEST_WORD_SIZE];
    take_word(&rest, name);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            request->command = &commands[i];
            return commands[i].read_rest(request, rest);
        }
    }
    return false;
}

/* The message does not quote the command, so that untrusted text is never echoed. */
bool request_read(struct visitor_request *request)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    *request = (struct visitor_request){0};
    if (parse(request, command ? command : "") &&
        (!request_needs_terminal(request) || (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))))
        return true;
    report("%s%s", request->names_no_level ? _("there is no such game, pack or level here; ") : "",
           _("this arcade allows 'play GAME', 'play ID', 'watch NAME', 'race GAME', 'who', 'list "
             "[GAME]', 'scores [GAME|ID] [--json]', 'get ID', 'records', 'put <FILE', 'published', "
             "'withdraw ID', or nothing for the menu; to play, watch or race, use 'ssh -t'"));
    return false;
}

bool request_clean_environment(void)
{
    static const char *const unwanted[] = {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME",
                                           "TERMCAP",         "TERMPATH",       "TERMINFO",
                                           "TERMINFO_DIRS"};
    const char *type = getenv("TERM");
    bool good = !type ||
                (type[0] != '.' && strlen(type) <= MAX_TERM_LENGTH &&
                 strspn(type, TERM_CHARACTERS) == strlen(type)) ||
                unsetenv("TERM") == 0;
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        good = good && unsetenv(unwanted[i]) == 0;
    return good;
}
