/* The decoder, against captures from real terminals and against streams written for the test. */
#include "term/decoder.h"

#include "input/key_names.h"
#include "support/captures.h"
#include "support/test.h"

static void describe_event(const struct event *event, char *word, size_t size)
{
    static const char *const motions[] = {"", "~", "-"};
    static const char *const kinds[] = {
        "",      "paste", "click",  "drag",     "lift",   "right-click", "right-lift",
        "wheel", "blur",  "status", "identity", "cursor", "keyboard"};
    if (event->kind == EVENT_KEY)
        text_format(word, size, "%s%s", motions[event->motion], key_name(event->key).text);
    else if (event->kind == EVENT_CLICK || event->kind == EVENT_DRAG ||
             event->kind == EVENT_CURSOR_REPLY)
        text_format(word, size, "%s@%d,%d", kinds[event->kind], event->column, event->row);
    else if (event->kind == EVENT_KEYBOARD_REPLY)
        text_format(word, size, "keyboard=%u", event->flags);
    else if (event->kind == EVENT_SHIFT)
        text_format(word, size, "%sshift", event->shift ? "" : "-");
    else
        text_format(word, size, "%s", kinds[event->kind]);
}

/* ~ marks a repeat and - a release; + follows an event that came several times over. */
static const char *describe(const struct recording *recording)
{
    static char text[1024];
    char previous[32] = "";
    for (int i = 0; i < recording->count; i++) {
        char word[32];
        describe_event(&recording->events[i], word, sizeof word);
        if (strcmp(word, previous) != 0)
            text_append(text, sizeof text, "%s%s", i ? " " : "", word);
        else if (text[strlen(text) - 1] != '+')
            text_append(text, sizeof text, "+");
        text_format(previous, sizeof previous, "%s", word);
    }
    return text;
}

static const char *const captures[][2] = {
    {"kitty-kitty-a-tap", "Right -Right"},
    {"kitty-kitty-b-hold", "Right ~Right+ -Right"},
    {"kitty-kitty-c-hold-tap", "Right ~Right+ Up -Up -Right"},
    {"kitty-kitty-d-diagonal", "Right Up ~Up+ -Right -Up"},
    {"kitty-kitty-e-fire-move-parry", "Left ~Left+ z ~z+ x -x -z -Left"},
    {"kitty-kitty-f-locks", "Right -Right z -z Space -Space Right -Right z ~z+ -z"},
    {"kitty-kitty-g-misc",
     "Right -Right Pad5 -Pad5 Space -Space Enter -Enter Esc -Esc Ctrl-C -Ctrl-C Ctrl-Z -Ctrl-Z"},
    {"kitty-kitty-i-focus", "Right ~Right+ blur -Right ~Right -Right Right -Right"},
    {"kitty-kitty-j-russian", "z -z d -d Ctrl-C -Ctrl-C"},
    {"kitty-kitty-l-mouse", "Right ~Right+ click@12,5 ~Right+ lift ~Right+ -Right"},
    {"tmux_xterm-legacy-b-hold", "Right+"},
    {"tmux_xterm-legacy-g-misc", "Right Pad5 Space Enter Esc Ctrl-C Ctrl-Z"},
    {"xterm-legacy-a-tap", "Right"},
    {"xterm-legacy-b-hold-delay250", "Right+"},
    {"xterm-legacy-b-hold", "Right+"},
    {"xterm-legacy-c-hold-tap", "Right+ Up"},
    {"xterm-legacy-d-diagonal", "Right Up+"},
    {"xterm-legacy-e-fire-move-parry", "Left+ z+ x"},
    {"xterm-legacy-f-locks", "Right z Space 6 z+"},
    {"xterm-legacy-g-misc", "Right Pad5 Space Enter Esc Ctrl-C Ctrl-Z"},
    {"xterm-legacy-h-shift", "d+ Right+"},
    {"xterm-legacy-l-mouse", "Right+ click@12,5 Right+ lift Right+"},
};

TEST_EACH(captures_decode_to_what_was_done, COUNT_OF(captures))
{
    static struct recording recording;
    recording_load(&recording, captures[turn][0]);
    const char *events = describe(&recording);
    ck_assert_str_eq(events, captures[turn][1]);
}

static const char *const streams[][2] = {
    {"0\t\033OA\033[A\033[1;5A\033[a", "Up+"},
    {"0\t\033\n10\t[\n300\tC", "Right"},
    {"0\t\033\n26\t[C", "Esc [ c"},
    {"0\t\033\033[Dq", "Esc Left q"},
    {"0\t\033[1;\n600\tq", "q"},
    {"0\t\033[1;\003", "Ctrl-C"},
    {"0\t\033[24~\033[24;2~\033[[A\033OP", "F12+ F1+"},
    {"0\t\033[7~\033[4~\033[5$\033Ox\033OM", "Home End PgUp Up Enter"},
    {"0\t\033[200~q\033[A\\r\033[0n\n900\t\033[201~z", "paste status z"},
    {"0\t\033[200~never closed\n2001\tq", "paste+ q"},
    {"0\t\033[?15u\033[?62;22c\033[0n\033[1;3R\033[I\033[O",
     "keyboard=15 identity status cursor@2,0 blur"},
    {"0\t\033[<0;5;3M\033[<0;5;3m\033[<2;1;1M\033[<64;1;1M\033[M !\"\033[M#!\"",
     "click@4,2 lift right-click wheel click@0,1 lift"},
    {"0\t\033[<32;5;3M\033[<34;5;3M", "drag@4,2+"},
    {"0\t\033[47:63;2u\033[47;1:3u\033[113;3u", "? -/"},
    {"0\t\033[?2026;2$y\033[99999999999999999999999999999999999999999999999999999999999999999999;"
     "1uq",
     "q"},
    /* win32-input-mode: a repeat is another down, and of the modifiers only Shift is reported. */
    {"0\t\033[39;77;0;1;256;1_\033[39;77;0;1;256;1_", "Right ~Right"},
    {"0\t\033[16;42;0;1;16;1_\033[191;53;63;1;16;1_\033[67;46;3;1;8;1_", "shift ? Ctrl-C"},
    {"0\t\033[90;44;1103;1;0;1_\033[81;16;113;1;2;1_", "z"},
    {"0\t\033[57441;2u\033[57447;1:3u", "shift -shift"},
    /* Older consoles wrap a reply in records that have no key. */
    {"0\t\033[0;0;27;1;0;1_\033[0;0;91;1;0;1_\033[0;0;48;1;0;1_\033[0;0;110;1;0;1_", "status"},
    {"0\t\033[0;;23665:27700u", "山 水"},
    {"0\t\033[111;3;248u\033[111;3;111u", "ø"},
    {"0\t\033q\033\177z", "z"},
    {"0\t\033]11;rgb:q\007a\033P>|q\033\\\\b\033_q\033[Dc\033^q\003", "a b Left c Ctrl-C"},
    {"0\t\033]\n100\tq", "q"},
    {"0\t\\r\\012q\\012", "Enter q Enter"},
    {"0\tя\xD1q\xFF", "я q"},
};

TEST_EACH(streams_decode_however_they_are_split, COUNT_OF(streams))
{
    static struct recording recording;
    recording_decode(&recording, streams[turn][0]);
    const char *events = describe(&recording);
    ck_assert_str_eq(events, streams[turn][1]);
}

static const struct {
    const char *stream;
    key_code key;
    uint32_t character;
} typings[] = {
    {"0\tA", 'a', 'A'},
    {"0\t影", U'影', U'影'},
    {"0\t\033[97:65;2u", 'a', 'A'},
    {"0\t\033[97;65u", 'a', 'A'},    /* Caps Lock */
    {"0\t\033[113;1;64u", '@', '@'}, /* AltGr on a German layout */
    {"0\t\033[1103::122;1;1103u", 'z', U'я'},
    {"0\t\033[0;;24433u", U'影', U'影'}, /* an input method */
    {"0\t\033[115;5u", KEY_CONTROL('s'), 0},
    {"0\t\033[13u", KEY_ENTER, 0},
    {"0\t\033[57400;129;49u", KEY_END, '1'}, /* the keypad, with Num Lock */
};

TEST_EACH(a_key_carries_the_text_that_it_types, COUNT_OF(typings))
{
    static struct recording recording;
    recording_decode(&recording, typings[turn].stream);
    ck_assert_int_eq(recording.count, 1);
    ck_assert_uint_eq(recording.events[0].key, typings[turn].key);
    ck_assert_uint_eq(recording.events[0].character, typings[turn].character);
}

TEST(a_lone_escape_is_a_key_well_within_50_ms)
{
    struct decoder decoder = {0};
    struct event events[DECODER_MAX_EVENTS];
    ck_assert_int_eq(decoder_deadline(&decoder), NEVER);
    ck_assert_int_eq(decoder_feed(&decoder, '\033', 100, events), 0);
    ck_assert_int_le(decoder_deadline(&decoder), 130);
    ck_assert_int_eq(decoder_expire(&decoder, 130, events), 1);
    ck_assert_uint_eq(events[0].key, KEY_ESCAPE);
}

TEST(a_sequence_may_come_as_late_as_the_link_allows)
{
    struct decoder decoder = {.escape_wait = 100};
    struct event events[DECODER_MAX_EVENTS];
    decoder_feed(&decoder, '\033', 1000, events);
    ck_assert_int_eq(decoder_expire(&decoder, 1050, events), 0);
    decoder_feed(&decoder, '[', 1050, events);
    ck_assert_int_eq(decoder_feed(&decoder, 'D', 1050, events), 1);
    ck_assert_uint_eq(events[0].key, KEY_LEFT);
    /* Esc and then a letter are two keys, when a hand has typed them. */
    decoder_feed(&decoder, '\033', 2000, events);
    ck_assert_int_eq(decoder_feed(&decoder, 'q', 2080, events), 2);
}

TEST(keys_of_the_terminals_description_are_known)
{
    struct decoder decoder = {0};
    struct event events[DECODER_MAX_EVENTS];
    decoder_learn(&decoder, "\033A", KEY_UP);
    decoder_feed(&decoder, '\033', 0, events);
    ck_assert_int_eq(decoder_feed(&decoder, 'A', 0, events), 1);
    ck_assert_uint_eq(events[0].key, KEY_UP);
}

TEST(noise_leaves_the_decoder_working)
{
    static const char likely[] = "\033\033\033[[O0129;:<?~uMR";
    struct decoder decoder = {0};
    struct event events[DECODER_MAX_EVENTS];
    random_seed(3);
    for (int i = 0; i < 500000; i++) {
        int byte = random_below(4) ? likely[random_below(sizeof likely - 1)] : random_below(256);
        REQUIRE(decoder_feed(&decoder, (char)byte, 0, events) <= DECODER_MAX_EVENTS, "byte %d", i);
    }
    decoder_expire(&decoder, 5000, events);
    ck_assert_int_eq(decoder_feed(&decoder, 'q', 5000, events), 1);
}
