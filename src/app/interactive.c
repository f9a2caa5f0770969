/* The commands that take the terminal over. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/charset.h"
#include "app/commands.h"
#include "app/games.h"
#include "app/loop.h"
#include "app/report.h"
#include "app/source.h"
#include "store/file.h"
#include "store/paths.h"
#include "term/signals.h"

enum { EXIT_BY_SIGNAL = 128 };

static void load_settings(struct ui *ui)
{
    struct path path;
    struct buffer bytes = {0};
    struct error error;
    if (!path_of_config(&path) || !path_descend(&path, "settings"))
        return;
    if (!file_read(path.text, &bytes)) {
        if (errno != ENOENT && errno != ENOTDIR)
            ui_warn(ui, "Cannot read %s: %s.", path.text, strerror(errno));
    } else if (settings_read(&ui->settings, buffer_text(&bytes), bytes.length, &error) > 0) {
        ui_warn(ui, "%s:%d:%d: %s.", path.text, error.place.line, error.place.column,
                error.message);
    }
    buffer_free(&bytes);
}

static bool apply_option(struct settings *settings, const char *name, const char *value)
{
    struct error error;
    if (!value || settings_set(settings, span_of(name), span_of(value), &error))
        return true;
    report("--%s", error.message);
    return false;
}

static bool start(struct ui *ui, const struct arguments *arguments)
{
    const char *const *options = arguments->options;
    ui_start(ui, &catalogue, &(struct settings){0});
    load_settings(ui);
    if (options[OPTION_ASCII])
        ui->settings.characters = CHARACTERS_ASCII;
    return apply_option(&ui->settings, "keys", options[OPTION_KEYS]) &&
           apply_option(&ui->settings, "colours", options[OPTION_COLOURS]);
}

static int run(struct ui *ui)
{
    int ending_signal = 0;
    int status = loop_run(ui, charset_start(), &ending_signal);
    ui_free(ui);
    if (!ending_signal)
        return status;
    signals_die(ending_signal);
    return EXIT_BY_SIGNAL + ending_signal;
}

int command_menu(const struct arguments *arguments)
{
    struct ui ui;
    if (!start(&ui, arguments))
        return EXIT_TROUBLE;
    menu_open(&ui, NULL);
    return run(&ui);
}

int command_keys(const struct arguments *arguments)
{
    struct ui ui;
    if (!start(&ui, arguments))
        return EXIT_TROUBLE;
    key_test_open(&ui);
    return run(&ui);
}

/* After a level has come through standard input, the keys must come from the terminal itself. */
static void reopen_input(void)
{
    int terminal = isatty(STDIN_FILENO) ? -1 : open("/dev/tty", O_RDWR | O_CLOEXEC);
    if (terminal < 0)
        return;
    /* A failure leaves standard input as no terminal, which the loop reports. */
    (void)dup2(terminal, STDIN_FILENO);
    (void)close(terminal);
}

int command_play(const struct arguments *arguments)
{
    const struct game *game = game_find(catalogue.games, span_of(arguments->operand));
    struct ui ui;
    struct source source;
    if (!start(&ui, arguments) ||
        !source_open(&source, game ? catalogue_level(&catalogue, game, 0)->id : arguments->operand,
                     false))
        return EXIT_TROUBLE;
    if (strcmp(arguments->operand, "-") == 0)
        reopen_input();
    return match_open(&ui, source.level, source.shipped) ? run(&ui) : report("out of memory");
}
