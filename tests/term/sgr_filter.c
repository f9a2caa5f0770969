/* What the filter makes of the output of ncurses. */
#include "term/sgr_filter.h"

#include "support/test.h"

#define GOLD_ON_BLUE "\033[38;5;220m\033[48;5;17m"
#define RESET "\033(B\033[m\033[39;49m"

static const char *const frames[][2] = {
    {GOLD_ON_BLUE "a" RESET "\033[2;3H" GOLD_ON_BLUE "b" RESET,
     "\033[38;5;220;48;5;17ma\033[2;3Hb"},
    {GOLD_ON_BLUE "  \033[31m\033[48;5;17m\rx", "\033[48;5;17m  \033[31m\rx"},
    {"\033[44m\033[K\033[49m\033[5X", "\033[44m\033[K\033[49m\033[5X"},
    {"\033[0;1m\017\033[96ma\033[m\017\033[96mb", "\033[1;96ma\033[0;96mb"},
    {"\033[7m \033[27m ", "\033[7m \033[0m "},
    {GOLD_ON_BLUE "▄\033[38;5;220m\033[48;5;220m██\b", "\033[38;5;220;48;5;17m▄██\b"},
    {"#\033[4b", "#####"},
    {"\033[?7lx\033[?7h\033M", "\033[?7lx\033[?7h\033M"},
};

TEST_EACH(only_what_will_be_seen_is_sent, COUNT_OF(frames))
{
    struct sgr_filter filter = {.known = true};
    struct buffer output = {0};
    sgr_filter_frame(&filter, frames[turn][0], &output);
    ck_assert_str_eq(output.bytes, frames[turn][1]);
    buffer_free(&output);
}

TEST(an_unknown_terminal_is_reset_first)
{
    struct sgr_filter filter = {0};
    struct buffer output = {0};
    sgr_filter_frame(&filter, "\033[H\033[2J", &output);
    ck_assert_str_eq(output.bytes, "\033[H\033[0m\033[2J");
    buffer_free(&output);
}
