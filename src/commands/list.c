/* The command `list`, which prints the ids and names of levels. */
#include "app/games.h"
#include "commands/commands.h"
#include "commands/operands.h"
#include "console/columns.h"
#include "console/report.h"
#include "levels/level_name.h"
#include "levels/load.h"

enum { ID_COLUMNS = 11 };

static void add_line(struct level_id id, const char *name, struct buffer *text)
{
    char room[LEVEL_NAME_ROOM];
    column_pad(text, level_id_text(id).text, -ID_COLUMNS, " ");
    buffer_add_printable(text, level_name_translated(name, room));
    if (id.pack && level_id_entry(id)->author)
        buffer_format(text, "  %s %s", C_("author", "by"), level_id_entry(id)->author);
    buffer_add_text(text, "\n");
}

/*
 * Appends a level's line. A bad level is listed like any other; `check` says what is wrong. A
 * generated level has no name until it is made.
 */
static void list_level(struct level_id id, struct buffer *text)
{
    struct replay replay;
    struct error error;
    if (!level_id_is_generated(id)) {
        add_line(id, level_id_entry(id)->title, text);
    } else if (level_load(&library, id, LOAD_LEVEL_ONLY, &replay, &error, NULL)) {
        add_line(id, replay.level->name, text);
        replay_free(&replay);
    } else {
        text->failed = true;
    }
}

static void list_pack(const struct pack *pack, struct buffer *text)
{
    for (int i = 0; i < pack->count; i++)
        list_level(level_id_in_pack(pack, i), text);
}

int list_print(struct level_id id)
{
    struct buffer text = {0};
    if (id.tag == LEVEL_UNKNOWN) {
        for (const struct pack *pack = NULL; (pack = library_next_pack(&library, pack));)
            list_pack(pack, &text);
    } else if (id.tag == LEVEL_WHOLE_PACK) {
        list_pack(id.pack, &text);
    } else {
        list_level(id, &text);
    }
    return output_finish(&text);
}

int command_list(const struct arguments *arguments)
{
    struct level_id id = NO_LEVEL;
    if (arguments->operand && !operand_find(arguments->operand, &id))
        return EXIT_ERROR;
    if (id.tag == LEVEL_WHOLE_PACK && id.pack->warning)
        report("%s", id.pack->warning);
    report_left_out(id);
    return list_print(id);
}
