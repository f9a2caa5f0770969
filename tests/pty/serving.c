#include "pty/serving.h"

#include <netinet/in.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pty/client.h"

__attribute__((constructor)) static void need_programs(void)
{
    if (!server_is_built())
        test_skip_all("the server was not built, for want of libssh");
    else if (access("/usr/bin/ssh", X_OK) != 0 || access("/usr/bin/dbclient", X_OK) != 0 ||
             access("/usr/bin/plink", X_OK) != 0)
        test_skip_all("the clients of OpenSSH, Dropbear and PuTTY are not all installed");
}

struct server *the_server(void)
{
    static struct server server;
    if (!server.home.text[0])
        ck_assert(path_resolve(&server.home, test_path(KEEPER)) &&
                  chmod(test_folder(), 0711) == 0 && chmod(test_path(".."), 0711) == 0);
    return &server;
}

void connect_with(const char *key, const char *const *words)
{
    if (key)
        client_make_key(test_path(key));
    client_start(&pty, "ssh", the_server()->port, test_path(key ? key : "no-key"), words);
}

void stop_serving(void)
{
    ck_assert_int_eq(server_end(the_server(), SIGTERM), 0);
    ASSERT_LACKS(server_log(the_server()), "failed");
}

int connect_plainly(int from)
{
    struct sockaddr_in near = {.sin_family = AF_INET,
                               .sin_addr.s_addr = htonl(INADDR_LOOPBACK - 1 + (uint32_t)from)};
    struct sockaddr_in far = {.sin_family = AF_INET,
                              .sin_port = htons((uint16_t)the_server()->port),
                              .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int client = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    REQUIRE(client >= 0 && bind(client, (struct sockaddr *)&near, sizeof near) == 0 &&
                connect(client, (struct sockaddr *)&far, sizeof far) == 0,
            "cannot connect");
    return client;
}
