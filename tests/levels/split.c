/* Files that hold a level among other things, or several. */
#include "levels/split.h"
#include "app/games.h"
#include "base/array.h"
#include "support/plans.h"
#include "support/test.h"

#define ONE "....|.@.o|####|"
#define TWO "....|o.@.|####|"
#define POND "~~~...........|"
#define GARDEN "..............|..@........E..|..............|"

/* Writes each level's rows, or else the line and column of its mistake in the file. */
static void describe(const struct found_level *found_level, void *context)
{
    struct error error;
    struct level *level = level_read(library.games, found_level->text, found_level->size, &error);
    if (!level)
        buffer_format(context, "%d:%d", error.place.line + found_level->line_shift,
                      error.place.column);
    for (int row = 0; level && row < level->map.rows; row++)
        buffer_format(context, "%.*s|", level->map.columns,
                      &level->map.cells[map_index(&level->map, 0, row)]);
    buffer_add_text(context, " ");
    level_free(level);
}

static const struct {
    const char *file, *levels;
} files[] = {
    {"const all = [`\n....\n.@.o\n####\n`, `\n....\no.@.\n####`];\n", ONE " " TWO " "},
    {"[[\"    \", \" @ o\", \"xxxx\"],\r\n [\"    \", \"o @ \", \"xxxx\"]]", ONE " " TWO " "},
    {"// it's my first\nvar a = ['    ', /* me: */ ' @ o', // \"floor\"\n'xxxx',];\nvar lives = 3;",
     ONE " "},
    {"'use strict';\nconst a = `\n  ....\n  .@.o\n  ####`;\nexport default a;\n", ONE " "},
    {"/* var old = `\n....\n.@oo\n####`; */\nlet a = [`\n....\n.@.o\n####`]", ONE " "},
    {"[\"....\\n.@.o\\n####\", \"\\n....\\no.@.\\n####\\n\"]", ONE " " TWO " "},
    {"a = '....\\n' +\n '.@.o\\n' +\n '####';b=[`....`,`o.@.`,`####`]", ONE " " TWO " "},
    {"levels = [{\n name: 'The first one',\n map: ['....', '.@.o', '####'],\n}, {\n name: 'x',\n "
     "map: [\n'....',\n'o.@.',\n'####']}]",
     ONE " " TWO " "},
    {"const signs = ['@', 'o', '=', '|', 'v'], say = `Mail me @ home,\nplease`;\nlet a = "
     "`\n....\n.@.o\n####`; if (/['\"]/.test(a)) go();",
     ONE " "},
    {"x = [`\n....\n.@.o\n####`,`\n....\n.@?o\n####`, [\n  '    ',\n  ' @ ?',\n  'xxxx'], "
     "`\n....\no.@.\n####`]",
     ONE " 6:3 9:7 " TWO " "},
    {"# Mine\n\nTry it:\n\n```text\ngame: key\nmap:\n@.3E\n```\n\n```sh\nshadechase play it\n```\n",
     "@.3E| "},
    {"~~~\n....\n.@.o\n####\n~~~\nand\n```js\nlet a = ['....', 'o.@.', '####']\n```\n```\ngame: "
     "key\nmap:\n@%E\n",
     ONE " " TWO " 13:2 "},
    {"game: shade\nmap:\n~~~\n.\n..@........E..\n.\n~~~\n", POND GARDEN POND " "},
    {"game: shade\nmap:\n~~~\n@?E\n~~~\n..o\n", "4:2 "},
    {"```\ngame: shade\nmap:\n~~~\n.\n..@........E..\n.\n```\n"
     "~~~~\ngame: shade\nmap:\n.\n..@........E..\n.\n~~~\n~~~~\n",
     POND GARDEN " " GARDEN POND " "},
    {"~~~....\n.@.o..:\n~~~....\n#######\n", "~~~....|.@.o..:|~~~....|#######| "},
    {"let a = `\n....\n.@.o\n####`;\n; mine\nplay: right\n", ONE " "},
    {"game: key\nhint: Try \"@..o\", \"####\" or `x`\nmap:\n@E\n", "@E| "},
    {"[['    ', ' @ O', 'XXXX'], ['    ', 'o @ ', 'xxxx'], ['Mon', 'Tue', 'Wed']]",
     "1:15 " TWO " "},
    {"a = [['Intro', `\n....\n.@.o\n####`]]; add('Next', `\n....\no.@.\n####`)", ONE " " TWO " "},
    {"r = /\\/*`$/; s = 4 / 2; a = ['..' + '..', '.@.\\u006f', '####']", ONE " "},
    {"export default {\ngame: 'lava',\nlevels: [['....', '.@.o', '####']],\nmail: ['a@b.de', "
     "'c@d.de', 'e@f.de']}",
     ONE " "},
    {"a = [['o...', '.'.repeat(4), '....', '.@.o', '####'], [sky, '.@.o', '####'], "
     "`\n${sky}\n.@.o\n####`]",
     "1:18 1:56 2:1 "},
    {"say = \"＂｀\"; a = [['....', '.@.o', '####'], ['....', 'o.@.', '####']]", ONE " " TWO " "},
    {"var a = 'nothing';\n", "1:10 "},
};

TEST_EACH(the_levels_are_picked_out, COUNT_OF(files))
{
    struct buffer found = {0};
    ck_assert(
        split_levels(library.games, files[turn].file, strlen(files[turn].file), describe, &found));
    ck_assert_str_eq(buffer_text(&found), files[turn].levels);
    buffer_free(&found);
}

TEST_EACH(a_damaged_file_still_gives_some_piece, 3)
{
    static const char damage[] = "\n\\/*`'\"[],+~\xFF";
    random_seed(turn);
    for (int round = 0; round < 1000; round++) {
        struct buffer found = {0};
        char text[256];
        text_format(text, sizeof text, "%s", files[random_below(COUNT_OF(files))].file);
        for (int i = 0; i <= turn; i++)
            text[random_below((int)strlen(text))] = damage[random_below(sizeof damage - 1)];
        REQUIRE(split_levels(library.games, text, strlen(text), describe, &found) &&
                    found.length > 0,
                "%s", text);
        buffer_free(&found);
    }
}
