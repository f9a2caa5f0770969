/* Tests geometry, UTF-8, formatted text and the JSON writer. */
#include <math.h>
#include <stdlib.h>

#include "base/geometry.h"
#include "base/json.h"
#include "base/utf8.h"
#include "support/test.h"

TEST(sine_agrees_with_the_library_over_the_longest_play)
{
    random_seed(1);
    for (int i = 0; i < 200000; i++) {
        double angle = i % 2 ? random_between(-20, 20) : random_between(0, 1.5e6);
        REQUIRE(fabs(sine(angle) - sin(angle)) < 1e-15, "sine of %a", angle);
        REQUIRE(fabs(cosine(angle) - cos(angle)) < 1e-15, "cosine of %a", angle);
    }
}

TEST(segment_distance_is_to_the_nearest_point)
{
    struct vector start = {0, 0};
    struct vector end = {10, 0};
    ck_assert_double_eq(segment_distance(start, end, (struct vector){5, 2}), 2);
    ck_assert_double_eq(segment_distance(start, end, (struct vector){13, 4}), 5);
    ck_assert_double_eq(segment_distance(start, start, (struct vector){3, 4}), 5);
}

TEST(a_malformed_character_is_one_byte_long)
{
    static const char *const forms[] = {"\x80", "\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                                        "\xE5\xBD"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *text = forms[i];
        ck_assert_uint_eq(utf8_next(&text, text + strlen(text)), UTF8_INVALID);
        ck_assert_ptr_eq(text, forms[i] + 1);
    }
}

TEST(unsafe_bytes_are_spelt_out)
{
    struct buffer text = {0};
    buffer_add_printable(&text, "a\033[1m\xC2\x9B\xC0\x80影\xE5");
    ck_assert_str_eq(text.bytes, "a\\x1B[1m\\xC2\\x9B\\xC0\\x80影\\xE5");
    buffer_free(&text);
}

TEST(text_is_cut_between_characters)
{
    char text[6];
    text_format(text, sizeof text, "%s", "影影");
    ck_assert_str_eq(text, "影");
}

TEST(only_an_ending_that_is_there_is_removed)
{
    char name[] = "a.plan";
    ck_assert(!text_remove_ending(name, "long.plan") && !text_remove_ending(name, "a."));
    ck_assert(text_remove_ending(name, ".plan"));
    ck_assert_str_eq(name, "a");
}

TEST(json_numbers_read_back_exactly)
{
    random_seed(2);
    struct buffer json = {0};
    for (int i = 0; i < 10000; i++) {
        double value = random_between(-1000, 1000) / 3;
        buffer_truncate(&json, 0);
        json_number(&json, NULL, value);
        REQUIRE(strtod(json.bytes, NULL) == value, "%s", json.bytes);
    }
    buffer_free(&json);
}

TEST(json_places_commas_and_escapes_strings)
{
    struct buffer json = {0};
    json_open(&json, NULL, '{');
    json_string(&json, "a", "\"\\\n\xFF");
    json_open(&json, "b", '[');
    json_number(&json, NULL, 0.1);
    json_boolean(&json, NULL, true);
    json_close(&json, ']');
    json_close(&json, '}');
    ck_assert_str_eq(json.bytes, "{\"a\":\"\\\"\\\\\\u000a\xEF\xBF\xBD\",\"b\":[0.1,true]}");
    buffer_free(&json);
}
