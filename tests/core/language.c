#include "base/array.h"
#include "levels/level_name.h"
#include "support/plans.h"

static const struct {
    const char *written, *japanese;
} names[] = {
    {"一本の影 (One Shadow)", "一本の影"},
    {"Daily, 2026-12-25", "日替わり 2026-12-25"},
    {"Endless, round 12", "エンドレス ラウンド12"},
    {"Mine (Daily, 2026-12-25)", "Mine（日替わり 2026-12-25）"},
    {"Mine (key/3-48151)", "Mine（key/3-48151）"},
    {"Level 3", "ステージ3"},
    {"Seed 18446744073709551615, difficulty 5", "シード18446744073709551615 難易度5"},
    {"Level 3 of mine", "Level 3 of mine"},
    {"Level 123456789012345678901234567890", "Level 123456789012345678901234567890"},
    {"Daily, %s", "Daily, %s"},
    {"", "無題"},
};

TEST_EACH(a_name_is_shown_in_the_language_of_the_moment_and_written_as_it_was, COUNT_OF(names))
{
    char plan[256];
    struct buffer text = {0};
    text_format(plan, sizeof plan, "game: key\nname: %s\nmap:\n@E\n", names[turn].written);
    struct level *level = level_of(plan);
    ck_assert(language_use("ja"));
    ck_assert_str_eq(level_name_translated(level->name, (char[LEVEL_NAME_ROOM]){0}),
                     names[turn].japanese);
    level_write(level, &text);
    ASSERT_HOLDS(buffer_text(&text), names[turn].written);
    ck_assert(language_use(ENGLISH));
    ck_assert_str_eq(level_name_translated(level->name, (char[LEVEL_NAME_ROOM]){0}),
                     names[turn].written[0] ? names[turn].written : "Untitled");
    buffer_free(&text);
    level_free(level);
}

TEST(a_faulty_plan_is_explained_in_japanese_without_a_cut)
{
    static const char *const faults[][2] = {
        {"peroid: 3\nmap:\n@", "'peroid' という設定はありません。'period' のことですか？"},
        {"period: x\nmap:\n@", "0か、1から3600までの数にしてください"},
        {"map:\n@?E", "G (庭師) です"},
    };
    ck_assert(language_use("ja"));
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        char plan[64];
        struct error error;
        text_format(plan, sizeof plan, "game: shade\n%s\n", faults[i][0]);
        ck_assert_ptr_null(level_read(library.games, plan, strlen(plan), &error));
        ASSERT_HOLDS(error.message, faults[i][1]);
    }
    ck_assert_int_eq(text_truncations, 0);
}
