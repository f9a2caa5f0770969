#include "support/arcade.h"

#include "host/accounts/identity.h"
#include "host/accounts/players.h"
#include "support/plans.h"
#include "system/wall_clock.h"

const char *visitor_key(int number)
{
    static char line[64];
    text_format(line, sizeof line, "publickey ssh-ed25519 AAAA%08d\n", number);
    return line;
}

struct host visitor(int number)
{
    struct host host = {&library,
                        .limits = {.idle_minutes = 15,
                                   .solver_seconds = 5,
                                   .disk_megabytes = 10,
                                   .players = 1000,
                                   .newcomers = 100,
                                   .connections = 100,
                                   .searches = 2},
                        .locks = -1};
    struct identity identity;
    ck_assert(path_resolve(&host.folder, test_path(ARCADE)) &&
              identity_read(visitor_key(number), &identity));
    text_format(host.id, sizeof host.id, "%s", identity.id);
    ck_assert(player_name(&host, host.id, host.name));
    return host;
}

void arcade_store_daily_levels(void)
{
    for (const struct game *const *game = library.games; *game; game++) {
        char name[64];
        text_format(name, sizeof name, ARCADE "/daily/%s/%d.plan", (*game)->id, wall_clock_today());
        test_write_file(name, shipped_text(shipped_id(*game, 1)));
    }
}
