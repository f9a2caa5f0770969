#include "host/players.h"

#include "base/sha256.h"
#include "host/identity.h"
#include "host/names.h"
#include "support/arcade.h"
#include "support/test.h"

/* How sha256sum starts for so many letters 'a'. The lengths lie around the ends of a block. */
static const struct {
    size_t length;
    const char *start;
} digests[] = {
    {0, "e3b0c44298fc1c14"},  {55, "9f4390f8d30c2dd9"},   {56, "b35439a4ac6f0948"},
    {64, "ffe054fe7ae0cb6d"}, {1000, "41edece42d63e8d9"},
};

TEST_EACH(sha256_agrees_with_sha256sum, COUNT_OF(digests))
{
    unsigned char letters[1000];
    unsigned char digest[SHA256_BYTES];
    char text[17] = "";
    sha256(memset(letters, 'a', sizeof letters), digests[turn].length, digest);
    for (int i = 0; i < 8; i++)
        text_append(text, sizeof text, "%02x", digest[i]);
    ck_assert_str_eq(text, digests[turn].start);
}

static const char *const methods[][2] = {
    {"publickey ssh-ed25519 YWJj\n", "ungWv48Bz-pBQUDeXa4iI7ADYaOWF3qctBD_YfIAFa0"},
    {"password\npublickey ssh-rsa YWI=\npublickey ssh-rsa YWJj\n",
     "-44g_C5MPySMYMOb1lLzwTRymLuXe4tNWQO4UFViBgM"},
    {"none\n", ""},
    {"", ""},
    {"publickey ssh-rsa ../..\n", NULL},
    {"publickey\n", NULL},
};

TEST_EACH(a_player_is_the_first_key, COUNT_OF(methods))
{
    char id[ID_SIZE];
    bool read = identity_read(methods[turn][0], id);
    ck_assert_pstr_eq(read ? id : NULL, methods[turn][1]);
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
    {"a\033[2J", "can be seen"},
    {"a\nb", "can be seen"},
};

TEST_EACH(names_are_plain_and_unique, COUNT_OF(names))
{
    struct host first = visitor(1);
    struct host second = visitor(2);
    struct error error = {NOWHERE};
    ck_assert(player_register(&first, "Ada", &error));
    ck_assert_int_eq(player_register(&second, names[turn][0], &error), !names[turn][1]);
    ASSERT_HOLDS(error.message, names[turn][1] ? names[turn][1] : "");
    second = visitor(2);
    ck_assert_str_eq(second.name, names[turn][1] ? "" : names[turn][0]);
}

TEST(a_capital_i_is_like_both_i_and_l)
{
    ck_assert(names_look_alike("KaI", "Kai") && names_look_alike("KaI", "Kal"));
    ck_assert(!names_look_alike("Kai", "Kal"));
}

TEST(an_offered_name_is_always_free_until_the_arcade_is_full)
{
    enum { PLAYERS = 60 };
    for (int i = 0; i <= PLAYERS; i++) {
        struct host host = visitor(i);
        struct error error;
        char name[NAME_SIZE];
        host.limits.players = PLAYERS;
        ck_assert_int_eq(player_offer_name(&host, name), i < PLAYERS);
        ck_assert_int_eq(player_register(&host, name, &error), i < PLAYERS);
    }
}
