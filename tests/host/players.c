#include "host/accounts/players.h"

#include "host/accounts/identity.h"
#include "host/accounts/names.h"
#include "support/arcade.h"
#include "support/test.h"

#define CERTIFICATE "publickey ssh-ed25519-cert-v01@openssh.com "

static const char *const methods[][2] = {
    {"publickey ssh-ed25519 YWJj\n", "ungWv48Bz-pBQUDeXa4iI7ADYaOWF3qctBD_YfIAFa0"},
    {"password\npublickey ssh-rsa YWI=\npublickey ssh-rsa YWJj\n",
     "-44g_C5MPySMYMOb1lLzwTRymLuXe4tNWQO4UFViBgM"},
    {"none\n", ""},
    {"", ""},
    {"publickey ssh-rsa ../..\n", NULL},
    {"publickey\n", NULL},
    {CERTIFICATE "AAAAAXQAAAABbv////9r\n", NULL},
    {"publickey ssh-rsa YWI\n", NULL},
    {"publickey ssh-rsa \n", NULL},
    /* The id is that of the key "k" under its type's name, whatever else the certificate holds. */
    {"publickey ssh-mldsa44-ed25519-cert-v01@openssh.com AAAAAXQAAAABbgAAAAFreA==\n",
     "ihxBh9izRr1x51lDL_G2aDc8ityI6jnIuEG9UOxwkE4"},
    {"publickey ssh-mldsa44-ed25519-cert AAAAAXQAAAABbgAAAAFreA==\n",
     "Q2A-k2lLzh2_JIy-Lp_yaS-9OVQ_xheGqCq7-j7ennY"},
};

TEST_EACH(a_player_is_the_first_key, COUNT_OF(methods))
{
    struct identity identity;
    bool read = identity_read(methods[turn][0], &identity);
    ck_assert_pstr_eq(read ? identity.id : NULL, methods[turn][1]);
}

TEST(a_folder_named_after_a_certificate_is_carried_over)
{
    struct identity identity;
    struct host host = visitor(1);
    char name[256];
    ck_assert(identity_read(CERTIFICATE "AAAAAXQAAAABbgAAAAFreA==\n", &identity));
    text_format(name, sizeof name, ARCADE "/players/%s/name", identity.certificate);
    test_write_file(name, "Ada\n");
    test_write_file(ARCADE "/boards/old", "");
    text_format(host.id, sizeof host.id, "%s", identity.id);
    ck_assert(player_migrate_certificate_folder(&host, identity.certificate) &&
              player_name(&host, host.id, name));
    ck_assert_str_eq(name, "Ada");
    ck_assert_int_eq(test_count_files(ARCADE "/players/*", NULL), 1);
    ck_assert_int_eq(test_count_files(ARCADE "/boards/*", NULL), 0);
}

static const char *const names[][2] = {
    {"影 の Ünï", NULL},
    {"../%s;$(x)", NULL},
    {"ADA", "taken"},
    {"A da", "taken"},
    {"\u0410d\u0430", "taken"},
    {"ＡＤＡ", "taken"},
    {"Adam", NULL},
    {"Ad", NULL},
    {"gu\u0435st", "taken"},
    {"Guest", "taken"},
    {"", "1 to 16"},
    {"seventeen letters", "1 to 16"},
    {"two  spaces", "single spaces"},
    {"Ada\xE2\x80\x8B", "can be seen"},
    {"\u0301", "can be seen"},
    {"a \u0301", "can be seen"},
    {"\u17B4", "can be seen"},
    {"a\u3164", "can be seen"},
    {"a\u2800", "can be seen"},
    {"a\u3000b", "can be seen"},
    {"a\033[2J", "can be seen"},
    {"a\nb", "can be seen"},
};

TEST_EACH(names_are_plain_and_unique, COUNT_OF(names))
{
    struct host first = visitor(1);
    struct host second = visitor(2);
    struct error error = {NOWHERE};
    ck_assert(player_register(&first, "Ada", &error, NULL));
    ck_assert_int_eq(player_register(&second, names[turn][0], &error, NULL), !names[turn][1]);
    ASSERT_HOLDS(error.message, names[turn][1] ? names[turn][1] : "");
    second = visitor(2);
    ck_assert_str_eq(second.name, names[turn][1] ? "" : names[turn][0]);
}

TEST(a_capital_i_is_like_both_i_and_l)
{
    ck_assert(names_look_alike("KaI", "Kai") && names_look_alike("KaI", "Kal"));
    ck_assert(!names_look_alike("Kai", "Kal"));
}

TEST(names_that_differ_in_case_or_in_how_an_accent_is_encoded_look_alike)
{
    ck_assert(names_look_alike("Zo\u00E9", "Zoe\u0301") && names_look_alike("ЖУК", "жук"));
    ck_assert(!names_look_alike("Zo\u00E9", "Zoe"));
}

TEST(a_stored_name_is_kept_though_a_newcomer_could_not_take_it)
{
    char path[128];
    text_format(path, sizeof path, ARCADE "/players/%s/name", visitor(1).id);
    test_write_file(path, "a\u17B4\n");
    struct host host = visitor(1);
    ck_assert_str_eq(host.name, "a\u17B4");
}

TEST(an_offered_name_is_always_free_until_the_arcade_is_full)
{
    enum { PLAYERS = 60 };
    for (int i = 0; i <= PLAYERS; i++) {
        struct host host = visitor(i);
        struct error error;
        char name[NAME_SIZE];
        host.limits.players = PLAYERS;
        ck_assert_int_eq(player_suggest_name(&host, name, &error), i < PLAYERS);
        ck_assert_int_eq(player_register(&host, name, &error, NULL), i < PLAYERS);
        /* A player without a save would make way for the next. */
        char save[256];
        text_format(save, sizeof save, ARCADE "/players/%s/" STATE "saves/key.plan", host.id);
        test_write_file(save, "");
    }
}
