/* The commands that take the terminal over. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "app/games.h"
#include "app/localization.h"
#include "app/loop.h"
#include "commands/commands.h"
#include "commands/compare.h"
#include "commands/source.h"
#include "console/report.h"
#include "core/notation.h"
#include "store/calendar.h"
#include "store/file.h"
#include "store/pack_files.h"
#include "store/settings_file.h"
#include "store/totals.h"
#include "term/signals.h"

enum { EXIT_BY_SIGNAL = 128 };

/* Says which screen comes first, or reports why there can be none. */
typedef bool opener(struct store *store, const struct arguments *arguments, struct answer *first);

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
           apply_option(settings, PREFERENCE_LOOK, options[OPTION_LOOK]) &&
           apply_option(settings, PREFERENCE_COLOURS, options[OPTION_COLOURS]) &&
           apply_option(settings, PREFERENCE_CHARACTERS, options[OPTION_ASCII] ? "ascii" : NULL);
}

/* After a level has come through standard input, the keys must come from the terminal itself. */
static void reopen_input(const struct arguments *arguments)
{
    bool used = false;
    for (int i = 0; i < arguments->operand_count; i++)
        used |= strcmp(arguments->operands[i], "-") == 0;
    int terminal = used && !isatty(STDIN_FILENO) ? open("/dev/tty", O_RDWR | O_CLOEXEC) : -1;
    if (terminal < 0)
        return;
    /* A failure leaves standard input as no terminal, which the loop reports. */
    (void)dup2(terminal, STDIN_FILENO);
    (void)close(terminal);
}

static int run(const struct arguments *arguments, opener *find_first)
{
    struct store store;
    struct app app = {
        .catalogue = &catalogue, .store = &store, .options = own_machine, .today = calendar_today};
    struct answer first;
    int status = EXIT_TROUBLE;
    int ending_signal = 0;
    if (!source_open_store(&store))
        return status;
    enum charset charset = localization_set_charset();
    settings_load(&store, &app.settings);
    if (apply_options(&app.settings, arguments->options) && find_first(&store, arguments, &first)) {
        reopen_input(arguments);
        status = loop_run(&app, &first, charset, &ending_signal);
    }
    source_close_store(&store);
    if (!ending_signal)
        return status;
    signals_die(ending_signal);
    return EXIT_BY_SIGNAL + ending_signal;
}

static bool open_menu(struct store *store, const struct arguments *arguments, struct answer *first)
{
    (void)store, (void)arguments;
    *first = (struct answer){TO_MENU};
    return true;
}

static bool open_key_test(struct store *store, const struct arguments *arguments,
                          struct answer *first)
{
    (void)store, (void)arguments;
    *first = (struct answer){TO_KEY_TEST};
    return true;
}

static bool open_pack(struct store *store, const struct source *source, struct answer *first)
{
    const struct pack *pack = source->pack;
    struct level_ref ref =
        source_is_pack(source) ? first_to_play(store, &catalogue, pack, NULL) : source->level.ref;
    struct source level = source_of_pack_level(pack, ref.index);
    struct replay replay;
    if (!source_open(&level, false, &replay))
        return false;
    replay_free(&replay);
    *first = answer_with_level(TO_PLAY, level.level);
    first->pack = pack;
    if (pack->trouble)
        store_tell(store, "%s%s", pack->trouble, text_stop(pack->trouble));
    return true;
}

static bool open_match(struct store *store, const struct arguments *arguments, struct answer *first)
{
    struct source source;
    struct replay replay;
    if (!source_find(&source, arguments->operand))
        return false;
    if (source.pack && source.pack->kind != PACK_SHIPPED)
        return open_pack(store, &source, first);
    if (!source_is_file(&source))
        *first = answer_with_level(TO_PLAY, source.level);
    else if (source_open(&source, false, &replay))
        *first = answer_with_level(TO_PLAY, level_given(&replay));
    else
        return false;
    return true;
}

static bool open_watch(struct store *store, const struct arguments *arguments, struct answer *first)
{
    struct replay replay;
    (void)store;
    if (arguments->operand_count > 1)
        return compared_plays_open(arguments->operands, arguments->operand_count, first);
    if (!source_open_play(&replay, arguments->operand))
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
        report("%s",
               unsaved_exists(&file.path)
                   ? _("mend that in a text editor first; your unsaved work will then come back")
                   : _("mend that in a text editor first"));
    buffer_free(&bytes);
    return document;
}

static struct document *open_copy(struct store *store, struct source *source)
{
    const char *original = level_ref_text(source->level.ref);
    struct buffer made = {0};
    struct replay replay = {0};
    if (source->level.ref.date && !source_open(source, true, &replay))
        return NULL;
    if (replay.level) {
        level_write(replay.level, &made);
        play_write(&replay.play, replay.level->game, &made);
        original = buffer_text(&made);
    }
    struct document *document =
        document_new(&catalogue, store, source->level.game, original, &source->error);
    if (!document)
        source_report(source);
    replay_free(&replay);
    buffer_free(&made);
    return document;
}

/* Saving over a file that holds more than the level would lose the rest. */
static bool needs_copy(const char *name)
{
    struct source source;
    struct path path;
    if (source_find_id(&source, name))
        return true;
    const struct pack *pack = path_resolve(&path, name) && !file_is_folder(name)
                                  ? pack_read(&catalogue, name, &path, NULL)
                                  : NULL;
    if (pack)
        return pack->levels[0].is_part;
    char *mark = strrchr(path.text, '#');
    if (errno != ENOENT || !mark)
        return false;
    *mark = '\0';
    return access(path.text, F_OK) == 0 && !file_is_folder(path.text);
}

/* A game, or a level that has no file to itself, is the start of a new one among the player's own.
 */
static bool open_editor(struct store *store, const struct arguments *arguments,
                        struct answer *first)
{
    const char *operand = arguments->operand;
    struct source source;
    *first = (struct answer){TO_EDITOR};
    if (strcmp(operand, "-") == 0)
        report(_("standard input cannot be edited; expected a file"));
    else if (!needs_copy(operand))
        first->document = open_file_to_edit(store, operand);
    else if ((source_find_id(&source, operand) && source_is_pack(&source)) ||
             source_find_level(&source, operand))
        first->document = open_copy(store, &source);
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
