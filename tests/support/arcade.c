#include "support/arcade.h"

#include "host/accounts/identity.h"
#include "host/accounts/players.h"
#include "support/plans.h"

const char *visitor_key(int number)
{
    static char line[64];
    text_format(line, sizeof line, "publickey ssh-ed25519 AAAA%08d\n", number);
    return line;
}

struct host visitor(int number)
{
    struct host host = {&catalogue, .limits = {15, 5, 10, 1000, 100}};
    struct identity identity;
    ck_assert(path_resolve(&host.folder, test_path(ARCADE)) &&
              identity_read(visitor_key(number), &identity));
    text_format(host.id, sizeof host.id, "%s", identity.id);
    ck_assert(player_name(&host, host.id, host.name));
    return host;
}
