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
#include "store/settings_file.h"
#include "term/signals.h"

enum { EXIT_BY_SIGNAL = 128 };

/* Opens the first screen, or reports why not. */
typedef bool opener(struct ui *ui, const char *operand);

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

static int run(const struct arguments *arguments, opener *open_screen)
{
    struct store store;
    struct ui ui;
    int status = EXIT_TROUBLE;
    int ending_signal = 0;
    if (!source_open_store(&store))
        return status;
    bool unicode = charset_start();
    ui_start(&ui, &catalogue, &store);
    settings_load(&store, &ui.settings);
    if (apply_options(&ui.settings, arguments->options) && open_screen(&ui, arguments->operand)) {
        reopen_input(arguments->operand);
        status = loop_run(&ui, unicode, &ending_signal);
    }
    ui_close_screens(&ui);
    source_close_store(&store);
    if (!ending_signal)
        return status;
    signals_die(ending_signal);
    return EXIT_BY_SIGNAL + ending_signal;
}

static bool open_menu(struct ui *ui, const char *operand)
{
    (void)operand;
    menu_open(ui, NULL);
    return true;
}

static bool open_key_test(struct ui *ui, const char *operand)
{
    (void)operand;
    key_test_open(ui);
    return true;
}

/* A screen that fails to open leaves its reason as a warning, which no screen will now show. */
static bool opened(const struct ui *ui, bool succeeded)
{
    if (!succeeded)
        report("%s", ui->warning);
    return succeeded;
}

static bool open_match(struct ui *ui, const char *operand)
{
    const struct game *game = game_find(catalogue.games, span_of(operand));
    struct replay replay;
    return source_open_level(&replay, game ? catalogue_level(&catalogue, game, 0)->id : operand) &&
           opened(ui, match_open(ui, &replay));
}

static bool open_watch(struct ui *ui, const char *operand)
{
    struct replay replay;
    return source_open_play(&replay, operand) && opened(ui, watch_open(ui, &replay));
}

static bool open_file_to_edit(struct ui *ui, const char *name)
{
    struct level_file file;
    struct buffer bytes = {0};
    struct error error;
    bool good =
        level_file_read(&file, name, &bytes, &error) && editor_open(ui, &file, &bytes, &error);
    if (!good) {
        report_in_file(name, &error);
        report_excerpt(buffer_text(&bytes), bytes.length, error.place);
    }
    if (!good && error.place.line)
        report("mend that in a text editor first%s",
               unsaved_exists(&file.path) ? "; your unsaved work will then come back" : "");
    buffer_free(&bytes);
    return good;
}

/* A game or a shipped level is the start of a new one, among the player's own. */
static bool open_editor(struct ui *ui, const char *operand)
{
    const struct shipped *shipped = catalogue_find(&catalogue, operand);
    const struct game *game =
        shipped ? shipped_game(&catalogue, shipped) : game_find(catalogue.games, span_of(operand));
    struct error error;
    if (strcmp(operand, "-") == 0) {
        report("standard input cannot be edited; expected a file");
        return false;
    }
    if (!game)
        return open_file_to_edit(ui, operand);
    if (editor_open_new(ui, game, shipped ? shipped->text : NULL, &error))
        return true;
    report("%s", error.message);
    return false;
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
