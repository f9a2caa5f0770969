/* The manual names every setting, symbol, action and key in the games' tables. */
#include "input/key_names.h"
#include "screens/editor/input.h"
#include "store/settings.h"
#include "support/plans.h"

/* Returns the subsection of a page that is headed by a game's title. */
static const char *section_of(struct buffer *page, const struct game *game)
{
    char heading[64];
    text_format(heading, sizeof heading, "\n.Ss %s", game->title);
    char *start = strstr(page->bytes, heading);
    ck_assert_ptr_nonnull(start);
    char *end = strstr(start + 1, "\n.Ss ");
    if (!end)
        end = strstr(start, "\n.Sh ");
    if (end)
        end[1] = '\0';
    return start;
}

static void assert_names(const char *section, const char *macro, const char *word)
{
    char spaced[64];
    char ending[64];
    text_format(spaced, sizeof spaced, "%s %s ", macro, word);
    text_format(ending, sizeof ending, "%s %s\n", macro, word);
    ck_assert_msg(strstr(section, spaced) || strstr(section, ending), "no %s", spaced);
}

TEST_EACH(the_format_page_names_settings_symbols_and_actions, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    struct buffer page = test_read_file(test_data_path("../../man/shadechase-plan.5"));
    const char *section = section_of(&page, game);
    for (const struct setting *setting = game->settings; setting->name; setting++)
        assert_names(section, "Ic", setting->name);
    for (const struct action *action = game->actions; action->name; action++) {
        if (action_is_input(action))
            assert_names(section, "Cm", action->name);
    }
    for (const struct symbol *symbol = game->map.symbols; symbol->characters; symbol++)
        ASSERT_HOLDS(section, symbol->name);

    /* Its example must be won by its own play. */
    const char *example = strstr(section, "game: ");
    ck_assert_ptr_nonnull(example);
    struct buffer plan = {0};
    for (; strncmp(example, ".Ed", 3) != 0; example++) {
        example += strncmp(example, "\\&", 2) == 0 ? 2 : 0;
        buffer_add(&plan, example, 1);
    }
    ck_assert_int_eq(played("%s", plan.bytes)->state->status, STATUS_WON);
    buffer_free(&plan);
    buffer_free(&page);
}

TEST_EACH(the_page_on_programs_names_every_event, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    struct buffer page = test_read_file(test_data_path("../../man/shadechase-programs.7"));
    char heading[32];
    text_format(heading, sizeof heading, "\n.It Cm %s\n", game->id);
    char *entry = strstr(strstr(page.bytes, ".Sh EVENTS"), heading);
    ck_assert_ptr_nonnull(entry);
    char *end = strstr(entry + 1, "\n.It ");
    if (end)
        end[1] = '\0';
    for (const struct event_name *event = game->events; event->name; event++)
        assert_names(entry, "", event->name);
    buffer_free(&page);
}

TEST_EACH(the_game_page_names_every_key, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    struct buffer page = test_read_file(test_data_path("../../man/shadechase.6"));
    const char *section = section_of(&page, game);
    for (const struct action *action = game->actions; action->name; action++) {
        /* Arrows and their letters are described once, for all games. */
        for (int i = 0; i < ACTION_MAX_KEYS && action->keys[i] &&
                        !(action->label && strcmp(action->label, "move") == 0);
             i++)
            assert_names(section, "Ic", key_name(action->keys[i]).text);
    }
    buffer_free(&page);
}

TEST(the_page_on_levels_names_every_key_of_the_editor)
{
    struct buffer page = test_read_file(test_data_path("../../man/shadechase-levels.7"));
    char *section = strstr(page.bytes, ".Sh THE EDITOR");
    strstr(section, "\n.El")[1] = '\0';
    for (const struct editor_key *entry = editor_keys; entry->key; entry++) {
        char name[32];
        text_format(name, sizeof name, "%s%s", entry->key == '[' || entry->key == ']' ? "\\&" : "",
                    key_name(entry->key).text);
        assert_names(section, "Ic", name);
    }
    buffer_free(&page);
}

TEST(the_game_page_names_every_setting_with_its_default_first)
{
    static const char *const paths[] = {"../../man/shadechase.6", "../../man/ja/shadechase.6"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        struct buffer page = test_read_file(test_data_path(paths[i]));
        for (enum preference preference = 0; preference < PREFERENCE_COUNT; preference++) {
            char row[64];
            text_format(row, sizeof row, "\n.It Ic %s Ta %s,", preferences[preference].name,
                        preferences[preference].choices[0]);
            ASSERT_HOLDS(page.bytes, row);
        }
        buffer_free(&page);
    }
}
