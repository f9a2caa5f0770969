/* The commands that take the terminal over. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "app/charset.h"
#include "app/commands.h"
#include "app/games.h"
#include "app/loop.h"
#include "app/report.h"
#include "app/source.h"
#include "store/calendar.h"
#include "store/settings_file.h"
#include "term/signals.h"

enum { EXIT_BY_SIGNAL = 128 };

/* Says which screen comes first, or reports why there can be none. */
typedef bool opener(struct store *store, const char *operand, struct answer *first);

static bool apply_option(struct settings *settings, enum preference preference, const char *value)
{
    struct error error;
    if (!value || settings_choose(settings, preference, span_of(value), &error))
        return true;
    report("--%s", error.message);
    return false;
}

static bool apply_options(struct settings *settings, const char *const *options)
{
    return apply_option(settings, PREFERENCE_KEYS, options[OPTION_KEYS]) &&
           apply_option(settings, PREFERENCE_COLOURS, options[OPTION_COLOURS]) &&
           apply_option(settings, PREFERENCE_CHARACTERS, options[OPTION_ASCII] ? "ascii" : NULL);
}

/* After a level has come through standard input, the keys must come from the terminal itself. */
static void reopen_input(const char *operand)
{
    bool used = operand && strcmp(operand, "-") == 0 && !isatty(STDIN_FILENO);
    int terminal = used ? open("/dev/tty", O_RDWR | O_CLOEXEC) : -1;
    if (terminal < 0)
        return;
    /* A failure leaves standard input as no terminal, which the loop reports. */
    (void)dup2(terminal, STDIN_FILENO);
    (void)close(terminal);
}

static int run(const struct arguments *arguments, opener *find_first)
{
    struct store store;
    struct app app = {&catalogue, &store, own_machine, calendar_today};
    struct answer first;
    int status = EXIT_TROUBLE;
    int ending_signal = 0;
    if (!source_open_store(&store))
        return status;
    enum charset charset = charset_start();
    settings_load(&store, &app.settings);
    if (apply_options(&app.settings, arguments->options) &&
        find_first(&store, arguments->operand, &first)) {
        reopen_input(arguments->operand);
        status = loop_run(&app, &first, charset, &ending_signal);
    }
    source_close_store(&store);
    if (!ending_signal)
        return status;
    signals_die(ending_signal);
    return EXIT_BY_SIGNAL + ending_signal;
}

static bool open_menu(struct store *store, const char *operand, struct answer *first)
{
    (void)store, (void)operand;
    *first = (struct answer){TO_MENU};
    return true;
}

static bool open_key_test(struct store *store, const char *operand, struct answer *first)
{
    (void)store, (void)operand;
    *first = (struct answer){TO_KEY_TEST};
    return true;
}

static bool open_match(struct store *store, const char *operand, struct answer *first)
{
    struct level_ref ref = catalogue_find(&catalogue, operand);
    const struct game *game = source_game_named(operand);
    struct replay replay;
    (void)store;
    if (!game && !source_open_level(&replay, operand))
        return false;
    *first = answer_with_level(TO_PLAY, game ? level_in_pack(game, ref) : level_given(&replay));
    return true;
}

static bool open_watch(struct store *store, const char *operand, struct answer *first)
{
    struct replay replay;
    (void)store;
    if (!source_open_play(&replay, operand))
        return false;
    *first = answer_with_level(TO_WATCH, level_given(&replay));
    return true;
}

static struct document *open_file_to_edit(struct store *store, const char *name)
{
    struct level_file file;
    struct buffer bytes = {0};
    struct error error;
    struct document *document = level_file_read(&file, name, &bytes, &error)
                                    ? document_open(&catalogue, store, &file, &bytes, &error, NULL)
                                    : NULL;
    if (!document) {
        report_in_file(name, &error);
        report_excerpt(buffer_text(&bytes), bytes.length, error.place);
    }
    if (!document && error.place.line)
        report("mend that in a text editor first%s",
               unsaved_exists(&file.path) ? "; your unsaved work will then come back" : "");
    buffer_free(&bytes);
    return document;
}

/* A game or a shipped level is the start of a new one, among the player's own. */
static bool open_editor(struct store *store, const char *operand, struct answer *first)
{
    const struct game *game = source_game_named(operand);
    const char *original = level_ref_text(catalogue_find(&catalogue, operand));
    struct error error;
    if (strcmp(operand, "-") == 0) {
        report("standard input cannot be edited; expected a file");
        return false;
    }
    *first = (struct answer){TO_EDITOR, game};
    first->document = game ? document_new(&catalogue, store, game, original, &error)
                           : open_file_to_edit(store, operand);
    if (game && !first->document)
        report("%s", error.message);
    return first->document != NULL;
}

int command_menu(const struct arguments *arguments)
{
    return run(arguments, open_menu);
}

int command_play(const struct arguments *arguments)
{
    return run(arguments, open_match);
}

int command_watch(const struct arguments *arguments)
{
    return run(arguments, open_watch);
}

int command_edit(const struct arguments *arguments)
{
    return run(arguments, open_editor);
}

int command_keys(const struct arguments *arguments)
{
    return run(arguments, open_key_test);
}
