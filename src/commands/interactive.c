/*
 * The commands that take the terminal over: the menu, `play`, `watch`, `edit` and `keys`. They
 * differ only in the screen that comes first.
 */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "app/localization.h"
#include "app/loop.h"
#include "commands/commands.h"
#include "commands/compare.h"
#include "commands/operands.h"
#include "console/report.h"
#include "core/notation.h"
#include "levels/find.h"
#include "levels/level_text.h"
#include "store/settings_file.h"
#include "store/totals.h"
#include "system/wall_clock.h"
#include "term/signals.h"

/* A shell gives a process that a signal killed this status, plus the signal's number. */
enum { EXIT_BY_SIGNAL = 128 };

/* Sets `*first` to lead to a command's first screen; or reports an error, and returns false. */
typedef bool first_screen_chooser(struct store *store, const struct arguments *arguments,
                                  struct navigation *first);

/* Overrides a setting with an option's `value`, unless that is NULL. Reports a bad value. */
static bool apply_option(struct settings *settings, enum preference preference, const char *value)
{
    struct error error;
    if (!value || settings_set_from_text(settings, preference, span_of(value), &error))
        return true;
    report("--%s", error.message);
    return false;
}

static bool apply_options(struct settings *settings, const char *const *options)
{
    return apply_option(settings, PREFERENCE_KEYS, options[OPTION_KEYS]) &&
           apply_option(settings, PREFERENCE_LOOK, options[OPTION_LOOK]) &&
           apply_option(settings, PREFERENCE_COLOURS, options[OPTION_COLOURS]) &&
           apply_option(settings, PREFERENCE_CHARACTERS, options[OPTION_ASCII] ? "ascii" : NULL);
}

/*
 * Returns a descriptor for the terminal, or -1. Its own name is tried first, since poll fails on
 * /dev/tty in macOS. After su, that name may belong to another user, but /dev/tty still opens.
 */
static int open_terminal(void)
{
    const char *name = ttyname(STDOUT_FILENO);
    int terminal = name ? open(name, O_RDWR | O_NOCTTY | O_CLOEXEC) : -1;
    return terminal >= 0 ? terminal : open("/dev/tty", O_RDWR | O_CLOEXEC);
}

/* After a level has come through standard input, the keys must come from the terminal itself. */
static void reopen_input(const struct arguments *arguments)
{
    bool used = false;
    for (int i = 0; i < arguments->operand_count; i++)
        used |= strcmp(arguments->operands[i], "-") == 0;
    int terminal = used && !isatty(STDIN_FILENO) ? open_terminal() : -1;
    if (terminal < 0)
        return;
    /* A failure leaves standard input as no terminal, which the loop reports. */
    (void)dup2(terminal, STDIN_FILENO);
    (void)close(terminal);
}

/*
 * Loads the settings and runs the main loop. Returns the exit status, unless a signal ended the
 * loop; the process then dies by that signal.
 */
static int run_interactive(const struct arguments *arguments, first_screen_chooser *choose_first)
{
    struct store store;
    struct app app = {.library = &library,
                      .store = &store,
                      .options = local_app_options,
                      .today = wall_clock_today};
    struct navigation first;
    int status = EXIT_ERROR;
    int ending_signal = 0;
    if (!command_open_store(&store))
        return status;
    enum charset charset = localization_set_charset();
    settings_load(&store, &app.settings);
    if (apply_options(&app.settings, arguments->options) &&
        choose_first(&store, arguments, &first)) {
        reopen_input(arguments);
        status = loop_run(&app, &first, charset, &ending_signal);
    }
    command_close_store(&store);
    if (!ending_signal)
        return status;
    signals_die(ending_signal);
    return EXIT_BY_SIGNAL + ending_signal;
}

static bool open_menu(struct store *store, const struct arguments *arguments,
                      struct navigation *first)
{
    (void)store, (void)arguments;
    *first = (struct navigation){TO_MENU};
    return true;
}

static bool open_key_test(struct store *store, const struct arguments *arguments,
                          struct navigation *first)
{
    (void)store, (void)arguments;
    *first = (struct navigation){TO_KEY_TEST};
    return true;
}

static bool open_match(struct store *store, const struct arguments *arguments,
                       struct navigation *first)
{
    struct level_id id;
    struct replay replay;
    if (!operand_find(arguments->operand, &id))
        return false;
    id = first_level_to_play(store, &library, id, NULL);
    *first = navigation_with_level(TO_PLAY, id);
    if (!id.pack)
        return true;
    /* A bad level is reported here, where its file's lines can be shown. */
    if (!operand_load(id, LOAD_LEVEL_ONLY, &replay))
        return false;
    if (id.pack->is_series)
        first->pack = id.pack;
    else
        *first = navigation_with_replay(TO_PLAY, NO_LEVEL, &replay);
    replay_free(&replay);
    if (id.pack->warning)
        store_add_message(store, "%s%s", id.pack->warning, text_full_stop(id.pack->warning));
    return true;
}

static bool open_watch(struct store *store, const struct arguments *arguments,
                       struct navigation *first)
{
    struct replay replay;
    (void)store;
    if (arguments->operand_count > 1)
        return compared_plays_open(arguments->operands, arguments->operand_count, first);
    if (!operand_load_play(arguments->operand, &replay))
        return false;
    *first = navigation_with_replay(TO_WATCH, NO_LEVEL, &replay);
    return true;
}

/* Opens a level's file for the editor. Reports a failure, and returns NULL. */
static struct document *open_file_to_edit(struct store *store, const char *name)
{
    struct level_file file;
    struct buffer bytes = {0};
    struct error error;
    struct document *document = level_file_read(&file, name, &bytes, &error)
                                    ? document_open(&library, store, &file, &bytes, &error, NULL)
                                    : NULL;
    if (!document) {
        report_in_file(name, &error);
        report_excerpt(buffer_text(&bytes), bytes.length, error.place);
    }
    if (!document && error.place.line)
        report("%s",
               unsaved_exists(&file.path)
                   ? _("mend that in a text editor first; your unsaved work will then come back")
                   : _("mend that in a text editor first"));
    buffer_free(&bytes);
    return document;
}

/*
 * Starts a new level as a copy of level `id`, or as a plain level of its game if `id` is a whole
 * pack. Reports a failure, and returns NULL.
 */
static struct document *open_copy(struct store *store, struct level_id id)
{
    const struct pack_level *entry = level_id_entry(id);
    struct buffer text = {0};
    struct replay replay = {0};
    struct error error;
    if (level_id_is_generated(id) && !operand_load(id, LOAD_WITH_PLAY, &replay))
        return NULL;
    if (replay.level) {
        level_write(replay.level, &text);
        play_write(&replay.play, replay.level->game, &text);
    }
    struct document *document = !entry || level_text_read(&library, entry, &text, &error)
                                    ? document_new(&library, store, id.game, text.bytes, &error)
                                    : NULL;
    if (!document)
        report_bad_level(id, &error);
    replay_free(&replay);
    buffer_free(&text);
    return document;
}

/*
 * Leads to the editor. If the operand is a game, or a level that has no file to itself, the editor
 * starts a new level among the player's own.
 */
static bool open_editor(struct store *store, const struct arguments *arguments,
                        struct navigation *first)
{
    const char *operand = arguments->operand;
    struct level_id id = level_find_by_id(&library, operand, wall_clock_today());
    *first = (struct navigation){TO_EDITOR};
    if (strcmp(operand, "-") == 0)
        report(_("standard input cannot be edited; expected a file"));
    else if (!level_lacks_own_file(&library, operand))
        first->document = open_file_to_edit(store, operand);
    else if (id.tag == LEVEL_WHOLE_PACK || operand_find_level(operand, &id))
        first->document = open_copy(store, id);
    return first->document != NULL;
}

int command_menu(const struct arguments *arguments)
{
    return run_interactive(arguments, open_menu);
}

int command_play(const struct arguments *arguments)
{
    return run_interactive(arguments, open_match);
}

int command_watch(const struct arguments *arguments)
{
    return run_interactive(arguments, open_watch);
}

int command_edit(const struct arguments *arguments)
{
    return run_interactive(arguments, open_editor);
}

int command_keys(const struct arguments *arguments)
{
    return run_interactive(arguments, open_key_test);
}
