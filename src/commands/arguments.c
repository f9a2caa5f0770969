#include "commands/arguments.h"

#include <getopt.h>
#include <string.h>

#include "app/games.h"
#include "commands/commands.h"
#include "console/columns.h"
#include "console/report.h"

/* Sets of options, for `options` in struct command_entry. */
enum {
    COMMON_OPTIONS = 1 << OPTION_HELP | 1 << OPTION_VERSION,
    TERMINAL_OPTIONS =
        1 << OPTION_KEYS | 1 << OPTION_LOOK | 1 << OPTION_COLOURS | 1 << OPTION_ASCII,
};

/* What getopt_long returns. */
enum {
    OPERAND = 1,             /* for a word that is no option */
    FIRST_LONG_OPTION = 256, /* plus the option_id for a long option, so that it is no letter */
};

/* The left column of the help: its width in cells, and the size of a buffer for it. */
enum { HEAD_COLUMNS = 22, HEAD_SIZE = 64 };

const struct option_entry option_table[OPTION_COUNT] = {
    [OPTION_TRACE] = {"trace", NULL, N_("print the state at the start and after every input")},
    [OPTION_EVENTS] = {"events", NULL, N_("with each state, print its input and what happened")},
    [OPTION_STEPS] = {"steps", "=N", N_("stop after this many inputs")},
    [OPTION_SCREEN] = {"screen", "[=COLSxROWS]", N_("print the final screen as text (80x24)")},
    [OPTION_CONTINUE] = {"continue", NULL, N_("keep the level's play, and finish it")},
    [OPTION_CALM] = {"calm", NULL, N_("find a play that a person could follow")},
    [OPTION_SHORTEST] = {"shortest", NULL, N_("search on for fewer moves, or a faster play")},
    [OPTION_TIMEOUT] = {"timeout", "=SECONDS",
                        N_("give up on a level after this long (60; on a host, 5)")},
    [OPTION_SEED] = {"seed", "=N", N_("the same seed gives the same level")},
    [OPTION_DIFFICULTY] = {"difficulty", "=N", N_("from 1 to 5 (3)")},
    [OPTION_SIZE] = {"size", "=COLSxROWS", N_("the size of a recording (80x24)")},
    [OPTION_JSON] = {"json", NULL, N_("print the records as JSON")},
    [OPTION_CSV] = {"csv", NULL, N_("print a table as comma-separated values")},
    [OPTION_KEYS] = {"keys", "=SCHEME", N_("auto, held, glide, tap or latch")},
    [OPTION_LOOK] = {"look", "=LOOK", N_("auto, rich, plain or lean")},
    [OPTION_COLOURS] = {"colours", "=COUNT", N_("auto, 256, 8 or none")},
    [OPTION_ASCII] = {"ascii", NULL, N_("draw with ASCII characters only")},
    [OPTION_LISTEN] = {"listen", "=ADDRESS", N_("0.0.0.0 lets other machines join (127.0.0.1)")},
    [OPTION_PORT] = {"port", "=N", N_("the port to listen on (2222)")},
    [OPTION_ADMIT] = {"admit", "=FILE", N_("admit only the public keys in this file")},
    [OPTION_IDLE] = {"idle", "=MINUTES", N_("end a visit after this long without a key (15)")},
    [OPTION_DISK] = {"disk", "=MEGABYTES", N_("the space for each player (10)")},
    [OPTION_PLAYERS] = {"players", "=N", N_("how many players a host keeps (1000)")},
    [OPTION_NEWCOMERS] = {"newcomers", "=N", N_("new players a day from one address (100)")},
    [OPTION_CONNECTIONS] = {"connections", "=N", N_("how many visits a host takes at once (100)")},
    [OPTION_SEARCHES] = {"searches", "=N", N_("how many searches a host runs at once (2)")},
    [OPTION_PUBLISHING] = {"publishing", "=RULE",
                           N_("players' levels: review, open or off (review)")},
    [OPTION_HELP] = {"help", NULL, N_("print help, for a command too")},
    [OPTION_VERSION] = {"version", NULL, N_("print the version")},
};

const struct command_entry command_table[] = {
    {.name = "",
     .options = TERMINAL_OPTIONS,
     .run = command_menu,
     .help = N_("choose a game from the menu")},
    {.name = "play",
     .operand = "GAME|LEVEL|PACK",
     .options = TERMINAL_OPTIONS,
     .run = command_play,
     .help = N_("play a level, or the first that is not yet won"),
     .purpose = N_("Play a level, or the first that is not yet won."),
     .page = "shadechase"},
    {.name = "watch",
     .operand = "LEVEL...",
     .options = TERMINAL_OPTIONS,
     .run = command_watch,
     .help = N_("show a play and take over, or compare several"),
     .purpose = N_("Show a play and take over, or compare several."),
     .page = "shadechase"},
    {.name = "list",
     .operand = "[GAME|PACK]",
     .run = command_list,
     .help = N_("list the shipped levels or a pack's, id first"),
     .purpose = N_("List the shipped levels or a pack's, id first."),
     .page = "shadechase"},
    {.name = "scores",
     .operand = "[GAME]",
     .options = 1 << OPTION_JSON,
     .run = command_scores,
     .help = N_("list your records and progress"),
     .purpose = N_("List your records and progress."),
     .page = "shadechase"},
    {.name = "import",
     .operand = "FILE",
     .run = command_import,
     .help = N_("take records in, keeping the better of each"),
     .purpose =
         N_("Take in the records in FILE (- is standard input), keeping the better of each."),
     .page = "shadechase-progress"},
    {.name = "keys",
     .options = TERMINAL_OPTIONS,
     .run = command_keys,
     .help = N_("show what this terminal can do, and the keys held"),
     .purpose = N_("Show what this terminal can do, and the keys held."),
     .page = "shadechase-terminal"},
    {.name = "edit",
     .operand = "GAME|LEVEL",
     .options = TERMINAL_OPTIONS,
     .run = command_edit,
     .help = N_("change a level file, or start a new one"),
     .purpose = N_("Change a level file, or start a new one."),
     .page = "shadechase-levels"},
    {.name = "check",
     .operand = "LEVEL|PACK...",
     .options = 1 << OPTION_TIMEOUT,
     .run = command_check,
     .help = N_("tell whether levels are well-formed and winnable"),
     .purpose = N_("Tell whether levels are well-formed and winnable."),
     .page = "shadechase-levels"},
    {.name = "solve",
     .operand = "LEVEL",
     .options =
         1 << OPTION_CONTINUE | 1 << OPTION_CALM | 1 << OPTION_SHORTEST | 1 << OPTION_TIMEOUT,
     .run = command_solve,
     .help = N_("print a level with a winning play"),
     .purpose = N_("Print a level with a winning play."),
     .page = "shadechase-levels"},
    {.name = "generate",
     .operand = "GAME",
     .options = 1 << OPTION_SEED | 1 << OPTION_DIFFICULTY,
     .run = command_generate,
     .help = N_("print a new level with its winning play"),
     .purpose = N_("Print a new level with its winning play."),
     .page = "shadechase-levels"},
    {.name = "run",
     .operand = "LEVEL",
     .options = 1 << OPTION_TRACE | 1 << OPTION_EVENTS | 1 << OPTION_STEPS | 1 << OPTION_SCREEN |
                1 << OPTION_ASCII,
     .run = command_run,
     .help = N_("replay a level's stored inputs; print the state as JSON"),
     .purpose = N_("Replay a level's stored inputs; print the state as JSON."),
     .page = "shadechase-programs"},
    {.name = "drive",
     .operand = "LEVEL",
     .run = command_drive,
     .help = N_("let a program play, a line for a line"),
     .purpose = N_("Let a program play: answer each line of inputs with the state as JSON."),
     .page = "shadechase-programs"},
    {.name = "export",
     .operand = "LEVEL",
     .options = 1 << OPTION_SIZE | 1 << OPTION_ASCII,
     .run = command_export,
     .help = N_("print a level's play as an asciicast recording"),
     .purpose = N_("Print a level's play as an asciicast recording."),
     .page = "shadechase-programs"},
    {.name = "serve",
     .operand = "[DIRECTORY]",
     .options = 1 << OPTION_LISTEN | 1 << OPTION_PORT | 1 << OPTION_ADMIT | HOST_OPTIONS,
     .run = command_serve,
     .help = N_("open an arcade that others join by ssh"),
     .purpose = N_("Open an arcade that others join by ssh."),
     .page = "shadechase-host"},
    {.name = "host",
     .operand = "DIRECTORY",
     .options = HOST_OPTIONS,
     .run = command_host,
     .help = N_("serve one visitor of a shared SSH account"),
     .purpose = N_("Serve one visitor of a shared SSH account."),
     .page = "shadechase-host"},
    {.name = "admin",
     .operand = "[DIRECTORY] ACTION...",
     .options = 1 << OPTION_JSON | 1 << OPTION_CSV,
     .run = command_admin,
     .help = N_("look after the players of a host"),
     .purpose = N_("Look after the players of a host."),
     .page = "shadechase-host"},
    {0},
};

/* Reports bad usage, and evaluates to false. */
#define REFUSE(...) (report(__VA_ARGS__), false)

/* Fills in getopt_long's table: our options, the American "--colors", and a zeroed entry. */
static void list_long_options(struct option options[OPTION_COUNT + 2])
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const char *value = option_table[id].value;
        int takes = value && value[0] == '[' ? optional_argument : required_argument;
        options[id] = (struct option){.name = option_table[id].name,
                                      .has_arg = value ? takes : no_argument,
                                      .val = FIRST_LONG_OPTION + id};
    }
    options[OPTION_COUNT] = options[OPTION_COLOURS];
    options[OPTION_COUNT].name = "colors";
    options[OPTION_COUNT + 1] = (struct option){0};
}

/* Stores an option, or reports a bad one. `found` is what getopt_long returned for `word`. */
static bool read_option(struct arguments *arguments, int found, const char *word)
{
    if (found == ':')
        return REFUSE(_("a value is missing after '%s'; try 'shadechase --help'"), word);
    if (found == '?' && optopt >= FIRST_LONG_OPTION)
        return REFUSE(_("no value belongs to '%s'; try 'shadechase --help'"), word);
    if (found == '?')
        return REFUSE(_("unknown option '%s'; try 'shadechase --help'"), word);
    arguments->options[found == 'h' ? OPTION_HELP : found - FIRST_LONG_OPTION] =
        optarg ? optarg : "";
    return true;
}

/* Stores a word that is no option. The first such word names the command. */
static bool read_operand(struct arguments *arguments, char *word)
{
    if (arguments->command == command_table) {
        for (const struct command_entry *command = command_table + 1; command->name; command++) {
            if (strcmp(command->name, word) == 0) {
                arguments->command = command;
                return true;
            }
        }
        if (!game_find(library.games, span_of(word)))
            return REFUSE(_("unknown command '%s'; try 'shadechase --help'"), word);
        report(_("%s is a game; try 'shadechase play %s'"), word, word);
        return false;
    }
    const char *wanted = arguments->command->operand;
    if (!wanted || (arguments->operand && !strstr(wanted, "...")))
        return REFUSE(_("unexpected argument '%s'; try 'shadechase --help'"), word);
    arguments->operands[arguments->operand_count++] = word;
    arguments->operand = arguments->operands[0];
    return true;
}

/* Checks that the command takes every option given, and has the operand that it needs. */
static bool check_combination(const struct arguments *arguments)
{
    const struct command_entry *command = arguments->command;
    if (arguments->options[OPTION_HELP] || arguments->options[OPTION_VERSION])
        return true;
    for (enum option_id option = 0; option < OPTION_COUNT; option++) {
        const char *name = option_table[option].name;
        if (!arguments->options[option] || (command->options >> option & 1))
            continue;
        if (!command->name[0])
            return REFUSE(_("--%s does not go with the menu; try 'shadechase --help'"), name);
        return REFUSE(_("--%s does not go with %s; try 'shadechase %s --help'"), name,
                      command->name, command->name);
    }
    if (arguments->operand || !command->operand || command->operand[0] == '[')
        return true;
    report(_("%s needs %s; try 'shadechase %s --help'"), command->name, command->operand,
           command->name);
    return false;
}

bool arguments_read(struct arguments *arguments, int count, char **words)
{
    struct option options[OPTION_COUNT + 2];
    list_long_options(options);
    *arguments = (struct arguments){.command = command_table, .operands = words + 1};
    /* The "-" keeps the words in order, even under POSIXLY_CORRECT; the ":" leaves errors to us. */
    for (int next = optind, found; (found = getopt_long(count, words, "-:h", options, NULL)) != -1;
         next = optind) {
        if (!(found == OPERAND ? read_operand(arguments, optarg)
                               : read_option(arguments, found, words[next])))
            return false;
    }
    for (int i = optind; i < count; i++) {
        if (!read_operand(arguments, words[i]))
            return false;
    }
    return check_combination(arguments);
}

/* Appends a row of the help, with `first` and `second` joined in its left column. */
static void write_row(struct buffer *text, const char *first, const char *second, const char *help)
{
    char head[HEAD_SIZE];
    text_format(head, sizeof head, "%s%s", first, second);
    if (strlen(head) > HEAD_COLUMNS) {
        buffer_format(text, "  %s\n", head);
        head[0] = '\0';
    }
    buffer_add_text(text, "  ");
    column_pad(text, head, -HEAD_COLUMNS, " ");
    buffer_format(text, "%s\n", translated(help));
}

static void write_games(struct buffer *text)
{
    char ids[128];
    game_list_ids(library.games, ids, sizeof ids);
    buffer_format(text, _("GAME is %s.\n"), ids);
}

/* Appends the help of the whole program. It leaves the options out, so as to fit on a screen. */
static void write_general_help(struct buffer *text)
{
    buffer_add_text(
        text,
        _("Usage: shadechase [COMMAND] [OPTION]...\nFive games for the terminal.\n\nCommands:\n"));
    for (const struct command_entry *command = command_table; command->name; command++) {
        char name[HEAD_SIZE];
        text_format(name, sizeof name, "%s ",
                    command->name[0] ? command->name : C_("command", "(none)"));
        write_row(text, name, command->operand ? command->operand : "", command->help);
    }
    buffer_add_text(text, "\n");
    write_games(text);
    buffer_add_text(text,
                    _("Try 'shadechase COMMAND --help' for its options, or 'man shadechase'.\n"));
}

static void write_admin_actions(struct buffer *text)
{
    buffer_add_text(text, _("\nActions:\n"));
    for (const struct admin_action *action = admin_actions; action->name; action++) {
        char name[16];
        text_format(name, sizeof name, "%s ", action->name);
        write_row(text, name, action->operands, action->help);
    }
}

static void write_options(const struct command_entry *command, struct buffer *text)
{
    buffer_add_text(text, _("\nOptions:\n"));
    for (enum option_id option = 0; option < OPTION_COUNT; option++) {
        const struct option_entry *entry = &option_table[option];
        char name[16];
        text_format(name, sizeof name, "--%s", entry->name);
        if ((command->options | COMMON_OPTIONS) >> option & 1)
            write_row(text, name, entry->value ? entry->value : "", entry->help);
    }
}

/* Appends what the words in capitals among the command's operands stand for. */
static void write_operands(const struct command_entry *command, struct buffer *text)
{
    const char *operand = command->operand;
    if (operand && strstr(operand, "GAME"))
        write_games(text);
    if (command->run == command_edit)
        buffer_add_text(
            text,
            _("LEVEL is an id such as shade/01, shade/daily, shade/2026-12-24 or key/3-48151;\n"
              "FILE#3, for the third in a file; or a file, which need not exist yet.\n"));
    else if (operand && strstr(operand, "LEVEL"))
        buffer_add_text(
            text,
            _("LEVEL is an id such as shade/01, shade/daily, shade/2026-12-24 or key/3-48151;\n"
              "FILE#3, for the third in a file; a file; or - for standard input.\n"));
    if (operand && strstr(operand, "PACK"))
        buffer_add_text(text, _("PACK is a folder of levels, or a file that holds several.\n"));
}

void arguments_write_help(const struct command_entry *command, struct buffer *text)
{
    if (command == command_table) {
        write_general_help(text);
        return;
    }
    buffer_format(text, _("Usage: shadechase %s [OPTION]...%s%s\n%s\n"), command->name,
                  command->operand ? " " : "", command->operand ? command->operand : "",
                  translated(command->purpose));
    if (command->run == command_admin)
        write_admin_actions(text);
    write_options(command, text);
    buffer_add_text(text, "\n");
    write_operands(command, text);
    buffer_format(text, _("See 'man %s' for the rest.\n"), command->page);
}
