#include "app/request.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "app/report.h"
#include "app/source.h"
#include "base/array.h"
#include "store/calendar.h"

#define TYPE_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._"

enum { LONGEST_TYPE = 64, WORD_BYTES = 256 };

/* A word that is too long is cut, and then matches nothing. */
static void take_word(const char **rest, char word[WORD_BYTES])
{
    *rest += strspn(*rest, " \t");
    size_t length = strcspn(*rest, " \t");
    text_format(word, WORD_BYTES, "%.*s", (int)(length < WORD_BYTES ? length : WORD_BYTES), *rest);
    *rest += length + strspn(*rest + length, " \t");
}

static bool parse(struct request *request, const char *rest)
{
    char verb[WORD_BYTES];
    char operand[WORD_BYTES];
    take_word(&rest, verb);
    take_word(&rest, operand);
    if (rest[0])
        return false;
    if (strcmp(verb, "play") == 0) {
        struct source source;
        bool found = source_find_id(&source, operand) && source.level.ref.date <= calendar_today();
        request->level = source.level;
        return found;
    }
    if (strcmp(verb, "list") == 0)
        request->kind = REQUEST_LIST;
    else if (strcmp(verb, "scores") == 0)
        request->kind = REQUEST_SCORES;
    return !operand[0] && (request->kind != REQUEST_PLAY || !verb[0]);
}

/* What was asked is not repeated, so nothing of the visitor's is ever sent on. */
bool request_read(struct request *request)
{
    const char *command = getenv("SSH_ORIGINAL_COMMAND");
    *request = (struct request){REQUEST_PLAY};
    if (parse(request, command ? command : "") &&
        (request->kind != REQUEST_PLAY || (isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))))
        return true;
    report("this arcade allows 'play GAME', 'play ID', 'list', 'scores', or nothing for the menu; "
           "to play, use 'ssh -t'");
    return false;
}

bool request_clean_environment(void)
{
    static const char *const unwanted[] = {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME",
                                           "TERMCAP",         "TERMPATH",       "TERMINFO",
                                           "TERMINFO_DIRS"};
    const char *type = getenv("TERM");
    bool good = !type ||
                (type[0] != '.' && strlen(type) <= LONGEST_TYPE &&
                 strspn(type, TYPE_CHARACTERS) == strlen(type)) ||
                unsetenv("TERM") == 0;
    for (size_t i = 0; i < COUNT_OF(unwanted); i++)
        good = good && unsetenv(unwanted[i]) == 0;
    return good;
}
