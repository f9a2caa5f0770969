#include "store/settings.h"

#include "support/test.h"

TEST(a_bad_line_is_placed_and_the_rest_applies)
{
    static const char text[] =
        "\xEF\xBB\xBF# mine\r\nKeys : LATCH\r\n\r\ncolours: 9\r\nnonsense\r\ncharacters: ascii";
    struct settings settings = {0};
    struct error error;
    ck_assert_int_eq(settings_read(&settings, text, sizeof text - 1, &error), 2);
    ck_assert(error.place.line == 4 && error.place.column == 10);
    ck_assert_str_eq(error.message, "colours cannot be '9'; expected auto, 256, 8 or none");
    ck_assert_int_eq(settings.scheme, SCHEME_LATCH);
    ck_assert_int_eq(settings.colours, COLOURS_AUTO);
    ck_assert_int_eq(settings.characters, CHARACTERS_ASCII);
}
