#include "core/lesson.h"
#include "plan/encoding.h"
#include "support/plans.h"

#define ROOM "game: key\nmap:\n@.3E\n"
#define CLEAN_ROOM "game: key\nformat: 1\n\nmap:\n####\n@.3E\n\nplay:\nright use\n"
#define CLEAN_LAVA "game: lava\nformat: 1\n\nmap:\n....\n.@.o\n##+#\n"

#define TRIANGULAR "game: pegs\ntriangular: 1\nmap:\n"
#define CLEAN_TRIANGLE "game: pegs\nformat: 1\ntriangular: 1\n\nmap:\n##o##\n#.#o#\no#o#o\n"
#define CLEAN_PEGS "game: pegs\nformat: 1\n\nmap:\noo.o\n"

static const struct {
    const char *typed, *clean;
} forms[] = {
    {"\xEF\xBB\xBFgame: key\r\nmap:\r\n####\r\n@.3E\r\nplay: right use", CLEAN_ROOM},
    {"game: key\rmap:\r####\r@.3E\rplay:\rright\ruse\r", CLEAN_ROOM},
    {"GAME : Key \nMap :\t\n####  \n@.3E\xC2\xA0\nPLAY: Right, USE,\n", CLEAN_ROOM},
    {"\n\ngame:key\n\nmap:\n\n####\n\n@.3E\n\n\nplay:\n\nright\n\nuse\n", CLEAN_ROOM},
    {"\tgame: key\n\tmap:\n\t  ####\n\t  @.3E\n\tplay:\n\t\tright use\n", CLEAN_ROOM},
    {"game: key\nmap:\n#\n@.3E\nplay: right*1\nuse\n", CLEAN_ROOM},
    {"....\n.@.o\n##+#", CLEAN_LAVA},
    {"    ....\n    .@.o\n    ##+#\n", CLEAN_LAVA},
    {"let plan = `\n....\n.@.o\n##+#`;\n", CLEAN_LAVA},
    {"var plan = [\n  \"    \",\n  \" @ o\",\n  \"xx!x\"\n];\n", CLEAN_LAVA},
    {"game: lava\nmap:\n'    ',\n' @ o',\n'xx!x'\n", CLEAN_LAVA},
    {"  o\n\n @\nxxx\n", "game: lava\nformat: 1\n\nmap:\n..o\n...\n.@.\n###\n"},
    {"game: pegs\nmap:\n  o\noo.\nplay: A2-C2",
     "game: pegs\nformat: 1\n\nmap:\n##o\noo.\n\nplay:\na2-c2\n"},
    {"game: key\nmap:\n@E\n; next: right\n", "game: key\nformat: 1\n; next: right\n\nmap:\n@E\n"},
    {"game = Melting Key\nmap =\n####\n@.3E\nplay = right use", CLEAN_ROOM},
    {"game: \"key\" # a room\nformat: 1 ; of course\nmap:\n####\n@.3E\nplay: right use",
     CLEAN_ROOM},
    {"game: melting-key,\nmap:\n####\n@.3E\nplay: right use", CLEAN_ROOM},
    {"game:　key\nmap:\n####\n@.3E　\nplay:　right　use", CLEAN_ROOM},
    {"ｇａｍｅ：ｋｅｙ　；鍵\n　ｍａｐ：\n　＃＃＃＃\n　＠．３Ｅ\nｐｌａｙ＝ｒｉｇｈｔ＊１，ｕｓｅ",
     CLEAN_ROOM},
    {"＃ 注意（１）\ngame：key\nkey：４\nname：　１面：鍵！\n；（ａ）\nmap：\n@E",
     "; 注意（１）\ngame: key\nformat: 1\nkey: 4\nname: １面：鍵！\n;（ａ）\n\nmap:\n@E\n"},
    {"．．．．\n．＠　ｏ\n＃＃＋＃", CLEAN_LAVA},
    {"map =\n`\n....\n.@.o\n##+#`", CLEAN_LAVA},
    {"game = `\n....\n.@.o\n##+#`", CLEAN_LAVA},
    {"game: pegs\nmap:\no o . o", CLEAN_PEGS},
    {"game: pegs\nmap:\n  O  O  .  O\n", CLEAN_PEGS},
    {"game: pegs\nmap:\nxx.x", CLEAN_PEGS},
    {"game: Last One\nmap:\nXX.X", CLEAN_PEGS},
    {"game: pegs\nmap:\n  o\no o .\n", "game: pegs\nformat: 1\n\nmap:\n#o#\noo.\n"},
    {TRIANGULAR "  o\n . o\no o o\n", CLEAN_TRIANGLE},
    {TRIANGULAR "    X\n  .   X\nX   X   X\n", CLEAN_TRIANGLE},
    {TRIANGULAR "      o\n   .     o\no     o     o\n", CLEAN_TRIANGLE},
    {TRIANGULAR "o\n.o\nooo\n", CLEAN_TRIANGLE},
    {TRIANGULAR "o\n. o\no o o\n", CLEAN_TRIANGLE},
    {TRIANGULAR "##o\n#.o\nooo\n", CLEAN_TRIANGLE},
    {TRIANGULAR "ooo\n.o\no\n",
     "game: pegs\nformat: 1\ntriangular: 1\n\nmap:\no#o#o\n#.#o#\n##o##\n"},
    {TRIANGULAR "o o .\n", "game: pegs\nformat: 1\ntriangular: 1\n\nmap:\no#o#.\n"},
    /* The first release could win this one, so its space is still off the board. */
    {"game: pegs\nmap:\no .\no\n.\n", "game: pegs\nformat: 1\n\nmap:\no#.\no##\n.##\n"},
    {"; top\nx-Mine: 1\n# why\ngame: key\nkey: 4\nmap:\n; inside\n@E\n",
     "; top\ngame: key\nformat: 1\nx-mine: 1\n; why\nkey: 4\n; inside\n\nmap:\n@E\n"},
};

TEST_EACH(typed_forms_give_the_clean_plan, COUNT_OF(forms))
{
    struct buffer text = rewritten(forms[turn].typed, strlen(forms[turn].typed));
    ck_assert_str_eq(text.bytes, forms[turn].clean);
    buffer_free(&text);
}

/* What comes before and after each line, and what takes the place of each ": ". */
static const struct {
    const char *start, *before, *after, *colon;
    bool capitals;
} habits[] = {
    {"\xEF\xBB\xBF", "", "\r\n", ": "},
    {"", "", " \t\xC2\xA0\r", ":\xC2\xA0"},
    {"", "    ", "\n", " : ", true},
    {"\n", "\t", "\n\n", ":"},
};

static void retype(struct span line, size_t habit, bool in_map, struct buffer *text)
{
    buffer_add_text(text, habits[habit].before);
    bool free_text = span_starts_with(line, "name") || span_starts_with(line, "hint") ||
                     span_starts_with(line, "author") || span_starts_with(line, "theme") ||
                     span_starts_with(line, ";");
    for (const char *byte = line.start; byte < line.end; byte++) {
        bool capital =
            habits[habit].capitals && !in_map && !free_text && *byte >= 'a' && *byte <= 'z';
        if (byte == memchr(line.start, ':', span_length(line)) && byte[1] == ' ' &&
            *line.start != ';') {
            buffer_add_text(text, habits[habit].colon);
            byte++;
        } else {
            buffer_add(text, &(char){(char)(capital ? *byte - 'a' + 'A' : *byte)}, 1);
        }
    }
    buffer_add_text(text, habits[habit].after);
}

TEST_EACH(every_shipped_level_reads_the_same_however_it_is_typed, COUNT_OF(habits))
{
    for (struct level_id id = {0}; (id = library_next_level(&library, id)).pack;) {
        struct buffer typed = {0};
        bool in_map = false;
        buffer_add_text(&typed, habits[turn].start);
        for (struct span rest = span_of(level_id_entry(id)->text); !span_is_empty(rest);) {
            struct span line = span_take_line(&rest);
            retype(line, (size_t)turn, in_map, &typed);
            in_map = span_is(line, "map:") || (in_map && !span_is(line, "play:"));
        }
        struct buffer clean = rewritten(level_id_entry(id)->text, strlen(level_id_entry(id)->text));
        struct buffer read = rewritten(typed.bytes, typed.length);
        REQUIRE(strcmp(read.bytes, clean.bytes) == 0, "%s differs", level_id_entry(id)->name);
        buffer_free(&typed);
        buffer_free(&clean);
        buffer_free(&read);
    }
}

static const char *const commentable[] = {
    ROOM,
    CLEAN_ROOM,
    CLEAN_LAVA,
    "....\n.@.o\n##+#\n",
    "game: pegs\nmap:\noo.\nplay: a1-c1\n",
    "var plan = [\n  \"    \",\n  \" @ o\",\n  \"xx!x\"\n];\n",
};

static uint64_t meaning_of(const char *text)
{
    struct level *level = level_of(text);
    struct play play = play_of(level);
    uint64_t meaning = level_fingerprint(level) + play.length;
    play_free(&play);
    level_free(level);
    return meaning;
}

TEST_EACH(a_comment_changes_nothing_wherever_it_stands, COUNT_OF(commentable))
{
    static const char *const comments[] = {
        ";",           "; to do: more", ";play: right", "; map:",    "  ; game: shade",
        "; format: 9", "; key: 1",      ";@@",          "; `a` \"b", "; a = ["};
    const char *plain = commentable[turn];
    for (const char *cut = plain; cut; cut = *cut ? strchr(cut, '\n') + 1 : NULL) {
        for (size_t i = 0; i < COUNT_OF(comments); i++) {
            char text[256];
            text_format(text, sizeof text, "%.*s%s\n%s", (int)(cut - plain), plain, comments[i],
                        cut);
            REQUIRE(meaning_of(text) == meaning_of(plain), "misread:\n%s", text);
        }
    }
}

TEST_EACH(utf16_is_read_in_either_order, 2)
{
    struct buffer bytes = {0};
    buffer_add_text(&bytes, turn ? "\xFE\xFF" : "\xFF\xFE");
    for (const char *next = CLEAN_ROOM; *next; next++)
        buffer_add(&bytes, turn ? (char[]){0, *next} : (char[]){*next, 0}, 2);
    struct buffer text = rewritten(bytes.bytes, bytes.length);
    ck_assert_str_eq(text.bytes, CLEAN_ROOM);
    buffer_free(&text);
    buffer_free(&bytes);
}

static const char *const spelt_numbers[] = {"key: 4 ; note",   "key = 4", "key: \"4\"",
                                            "key:'4' // four", "key: 4,", "key=4# x"};

TEST_EACH(a_number_may_be_quoted_or_followed_by_a_comment, COUNT_OF(spelt_numbers))
{
    ck_assert_double_eq(played("%s\n" ROOM, spelt_numbers[turn])->level->settings[0], 4);
}

TEST(free_text_keeps_its_quotes_and_semicolons)
{
    const struct level *level = played("name: \"A\"; b = c\nhint = x: y # z\n" ROOM)->level;
    ck_assert_str_eq(level->name, "\"A\"; b = c");
    ck_assert_str_eq(level->hint, "x: y # z");
}

TEST(the_texts_of_a_lesson_keep_their_full_width_characters)
{
    struct lesson lesson;
    struct error error;
    const struct session *session = played("question：何手（１手ずつ）？\nanswer：　２手！\n"
                                           "change：ｋｅｙ　０\nexperiment：ｒｉｇｈｔ\n" ROOM);
    ck_assert(lesson_read(&lesson, session->level, &error));
    ck_assert_str_eq(lesson.question, "何手（１手ずつ）？");
    ck_assert_str_eq(lesson.answer, "２手！");
}

static const struct {
    const char *text;
    bool has_remark;
} square_boards[] = {
    {"map:\no\n.o\nooo\n", true},
    {"map:\n    o\n  .   o\no   o   o\n", true},
    {"triangular: 0\nmap:\no\n.o\nooo\n", false},
    {"map:\noo\n.o\nooo\n", false},
};

TEST_EACH(a_triangle_that_is_read_as_square_gets_a_remark, COUNT_OF(square_boards))
{
    const struct level *level = played("game: pegs\n%s", square_boards[turn].text)->level;
    ck_assert((level->game->remark(level) != NULL) == square_boards[turn].has_remark);
}

TEST(a_decimal_comma_is_a_point)
{
    ck_assert_double_eq(played("game: bullets\nspeed: 2,5\nmap:\n.\n")->level->settings[0], 2.5);
}

static const struct {
    const char *text, *message;
} mistakes[] = {
    {"", "1:1: the map is empty"},
    {"game: chess\nmap:\n@E",
     "1:7: unknown game 'chess'; expected shade, bullets, lava, key or pegs"},
    {"map:\n@E", "1:1: the game is not named"},
    {"  o\n . o\no o o\n",
     "1:1: the map has no player; expected one '@'; or this looks like a map of Last One; expected "
     "'game: pegs' and 'map:' above it, since a file without 'game:' is taken for Lava Run"},
    {"XX.X\n", "1:1: this looks like a map of Last One; expected 'game: pegs'"},
    {"#@3E\n", "1:1: this looks like a map of Melting Key; expected 'game: key'"},
    {"game: pegs\nmap:\nxxo\n", "3:1: 'o' and 'x' could each be the pegs"},
    {"game: pegs\nmap:\n .\no o\n", "3:1: these holes have spaces between them"},
    {"game: pegs\nmap:\no o * *\n", "3:7: a second goal"},
    {TRIANGULAR "    o\n  . o\n* o *\n", "6:5: a second goal"},
    {TRIANGULAR "*\n.*\nooo\n", "5:2: a second goal"},
    {TRIANGULAR "oo\n.o\nooo\n", "4:2: this hole is out of step"},
    {"game: key\n", "2:1: the file ends early"},
    {"game: key\n@.E\n", "2:1: '@.E' is no setting"},
    {"nonsense\nformat: 2\n", "2:9: format 2 is newer"},
    {"format: one\n" ROOM, "1:9: 'one' is no format"},
    {"game: shade\nPeroid: 3\nmap:\n", "2:1: unknown setting 'Peroid'; did you mean 'period'?"},
    {"game: bulets\nmap:\n", "1:7: unknown game 'bulets'; did you mean 'bullets'?"},
    {ROOM "play: rihgt", "4:7: unknown action 'rihgt'; did you mean 'right'?"},
    {"size: 3\n" ROOM,
     "1:1: unknown setting 'size'; expected game, name, author, hint, theme, format or key"},
    {"key: 3\n KEY: 3\n" ROOM, "2:2: 'KEY' is repeated from line 1"},
    {"key: 10\n" ROOM, "1:6: key cannot be '10'; expected a whole number from 0 to 9"},
    {"key: 2.5\n" ROOM, "1:6: key cannot be '2.5'"},
    {"key: nan\n" ROOM, "1:6: key cannot be 'nan'"},
    {"game: shade\nperiod: 0.5\nmap:\n",
     "2:9: period cannot be '0.5'; expected 0, or a number from 1"},
    {"name: 影\xFF\n" ROOM, "1:8: these bytes are no character"},
    {"game: key\nmap: @E\n", "2:6: text follows 'map:'"},
    {ROOM "key: 2\n", "4:1: 'key:' stands in the map"},
    {ROOM "#?\n", "4:2: unknown map symbol '?'"},
    {ROOM "#\033\n", "4:2: unknown map symbol U+001B;"},
    {"  ....\n  .@.о\n", "2:6: unknown map symbol U+043E"},
    {ROOM "\n##\n", "4:1: this blank line could be a row"},
    {ROOM "..@.\n", "4:3: a second start"},
    {"game: key\nmap:\n@.\n", "2:1: the map has no exit"},
    {"var score = 0;\n\nfunction start() {\n}\n", "1:1: no map was found in this program"},
    {"[[0, 1], [1, 0]]", "1:1: no map was found in this program"},
    {"{\"mail\": \"a@b.de\"}", "1:1: no map was found in this program"},
    {"a = ['wwww', 'w@ o', 'wwww'];", "1:7: unknown map symbol 'w'"},
    {"game: lava\nmap:\n[[0, 1]]", "3:3: '0, 1]]' is no row of a map"},
    {"`\n..\n@o\n", "1:1: this ` is never closed"},
    {"\"..\",\n\"@o\n", "2:4: the row is not closed"},
    {ROOM "play: right jump",
     "4:13: unknown action 'jump'; expected left, right, up, down, use or undo"},
    {ROOM "play: right+use", "4:7: unknown action 'right+use'"},
    {ROOM "play: right*0", "4:13: '0' is no count"},
    {ROOM "play: right*2x", "4:13: '2x' is no count"},
    {ROOM "play: up*5000000 up", "4:18: the play is too long"},
    {ROOM "play: up*99999999999999999999", "4:7: the play is too long"},
    {"..\n@o\nplay: left+wait", "3:12: 'wait' is joined"},
    {"..\n@o\nplay: left+", "3:12: the action is missing"},
    {"game: bullets\nmap:\n......................\n", "3:22: the row is too wide; the limit is 21"},
};

TEST_EACH(mistakes_are_placed_and_named, COUNT_OF(mistakes))
{
    const char *message = refusal_of(mistakes[turn].text);
    ck_assert_msg(strstr(message, mistakes[turn].message) == message, "got %s", message);
}

static const struct {
    const char *head, *line;
    int count;
    const char *message;
} excesses[] = {
    {"game: key\nmap:\n@E\n", "..\n", 100, "the limit is 100 rows"},
    {"game: pegs\nmap:\n", "o", 27, "the limit is 26 columns"},
    {"@", "o", 2000, "the limit is 2000 columns"},
    {"game: shade\nmap:\n@E\n", "oooooooooooooooooooooooooooooooo\n", 129, "the limit is 4096"},
    {ROOM, "; 16 bytes long\n", FILE_MAX_BYTES / 16, "the limit is 16 MiB"},
};

TEST_EACH(limits_are_named, COUNT_OF(excesses))
{
    struct buffer text = {0};
    buffer_add_text(&text, excesses[turn].head);
    for (int i = 0; i < excesses[turn].count; i++)
        buffer_add_text(&text, excesses[turn].line);
    const char *message = refusal_of(text.bytes);
    ASSERT_HOLDS(message, excesses[turn].message);
    buffer_free(&text);
}

/* Damage must give either an error with a place, or a level that can be played. */
TEST_EACH(damaged_plans_are_refused_or_sound, 4)
{
    static const char damage[] = "\n\r\t :;#*+-.,`\"@Eo019\xC3\xFF";
    random_seed(turn);
    for (int round = 0; round < 1500; round++) {
        char text[256];
        text_format(text, sizeof text, "%s", forms[random_below(COUNT_OF(forms))].typed);
        for (int i = 0; i <= turn; i++)
            text[random_below((int)strlen(text))] = damage[random_below(sizeof damage - 1)];
        struct error error = {0};
        struct play play = {0};
        struct level *level = level_read(library.games, text, strlen(text), &error);
        if (level && play_read(&play, level, &error, NULL))
            REQUIRE(played("%s", text)->play.length == play.length, "%s", text);
        else
            REQUIRE(error.place.line > 0 && error.place.column > 0, "%s", text);
        play_free(&play);
        level_free(level);
    }
}
