/* Files that hold a level among other things, or several. */
#include "levels/split.h"
#include "app/games.h"
#include "base/array.h"
#include "support/plans.h"
#include "support/test.h"

#define ONE "....|.@.o|####|"
#define TWO "....|o.@.|####|"
#define ROWS_ONE "['....', '.@.o', '####']"
#define ROWS_TWO "['....', 'o.@.', '####']"
#define POND "~~~...........|"
#define GARDEN "..............|..@........E..|..............|"

/* Writes each level's rows, or else the line and column of its mistake in the file. */
static void describe(const struct found_level *found_level, void *context)
{
    struct error error;
    struct level *level = level_read(library.games, found_level->text, found_level->size, &error);
    if (!level) {
        struct text_place place = origin_place(found_level->origin, error.place);
        buffer_format(context, "%d:%d", place.line, place.column);
    }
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
     "1:15 " TWO " 1:58 "},
    {"a = [['Intro', `\n....\n.@.o\n####`]]; add('Next', `\n....\no.@.\n####`)", ONE " " TWO " "},
    {"r = /\\/*`$/; s = 4 / 2; a = ['..' + '..', '.@.\\u006f', '####']", ONE " "},
    {"export default {\ngame: 'lava',\nlevels: [['....', '.@.o', '####']],\nmail: ['a@b.de', "
     "'c@d.de', 'e@f.de']}",
     ONE " "},
    {"a = [['o...', '.'.repeat(4), '....', '.@.o', '####'], [sky, '.@.o', '####'], "
     "`\n${sky}\n.@.o\n####`]",
     "1:18 1:56 2:1 "},
    {"say = \"＂｀\"; a = [['....', '.@.o', '####'], ['....', 'o.@.', '####']]", ONE " " TWO " "},
    {"a = [`no\ncomma` `after\nany` `of these\nthree` '....', '.@.o', '####']", ONE " "},
    {"var a = 'nothing';\n", "1:1 "},
    /* Whatever stands in a list of maps is a level. */
    {"[" ROWS_ONE ",\n['x', 'x @  o', 'xwwwx', 'ww'],\n" ROWS_TWO "]", ONE " 2:19 " TWO " "},
    {"[`\nwhat\nnow`, `\n....\n.@.o\n####`,\n`\n\n`]", "2:1 " ONE " 7:1 "},
    {"[" ROWS_ONE ",\nmake(1, 2),\n" ROWS_TWO ",\n[], " ROWS_ONE ",]",
     ONE " 2:1 " TWO " 4:1 " ONE " "},
    {"[\nnull, " ROWS_ONE ", " ROWS_TWO "]", "2:1 " ONE " " TWO " "},
    {"[" ROWS_ONE ",\n'soon', " ROWS_TWO ",\n['w']]", ONE " 2:2 " TWO " 3:3 "},
    {"[{name: 'a', map: " ROWS_ONE "},\n{tags: ['b'], map: ['ww', '@w']}]", ONE " 2:22 "},
    {"[new Level(" ROWS_ONE ", 3),\nnew Level(['ww', '@w'], 3)]", ONE " 2:13 "},
    {"a = [" ROWS_ONE ",\n['ww', '@w']", ONE " 2:3 "},
    {"a = [[" ROWS_ONE ", 30], [" ROWS_TWO ", 40]]; b = [['ww', '@w']]", ONE " " TWO " "},
    {"a = [[" ROWS_ONE ", " ROWS_TWO "], ['jump', 'coin']]", ONE " " TWO " "},
    /* Each row may be a list of its own. */
    {"var a = [\n  ['    '],\n  [' @ o'],\n  ['xxxx'],\n]\n", ONE " "},
    {"game: lava\nmap:\n[['    '], [' @ o'], ['xxxx']]", ONE " "},
    {"a = [[['....'], ['.@.o'], ['####']], [['....'], ['o.@.'], ['####']]]; go()", ONE " " TWO " "},
    {"```{run: true}\nlet a = `\n....\n.@.o\n####`;\n```\n~~~{.js}\n....\no.@.\n####\n~~~\n``` "
     ".plan\n....\n.@.o\n####\n```\n",
     ONE " " TWO " " ONE " "},
    /* Files that were joined. */
    {"game: key\nmap:\n@.E\nplay: right*2\ngame: pegs\nmap:\noo.\n", "@.E| oo.| "},
    {"game: key\nmap:\n@.E\n###\n\n# the next\n; one\nname: B\nkey = 2\ngame: key\nmap:\n@?E\n",
     "@.E|###| 12:2 "},
    {"game: key\nmap:\n@.E\n###game: key\nmap:\n@E\nplay: right\xEF\xBB\xBFname: B\ngame: "
     "pegs\nmap:\noo.game: go\nmap:\n",
     "@.E|###| @E| oo.| 10:10 "},
    {"game: bullets\nmap:\n...\n...\n...\nvv.\n//.\n// mine\ngame：key\nmap：\n@E\n",
     "...|...|...|vv.|//.| @E| "},
    {"game: key\nmap:\n@E\ngame: key\noops\nmap:\n@E\n", "@E| 5:1 "},
    {"game: go\nmap:\n@E\ngame: key\nmap:\n@E\n", "1:7 @E| "},
    {"```\ngame: key\nmap:\n@E\ngame: key\nmap:\n@?\n```\n", "@E| 7:2 "},
    {"game: key\nmap:\n@E\nkey: 2\n", "4:1 "},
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
