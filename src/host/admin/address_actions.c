#include "host/admin/address_actions.h"

#include <errno.h>
#include <string.h>

#include "host/accounts/bars.h"
#include "host/accounts/seats.h"
#include "host/log.h"
#include "system/file.h"

bool admin_read_network(const char *text, struct address *network, struct error *error)
{
    if (!address_read(text, network))
        return FAIL(error, NOWHERE, _("'%s' is no address; 'who' shows those of the visitors"),
                    text);
    if (!strchr(text, '/'))
        *network = address_widen_ipv6(*network, IPV6_SUBNET_BITS);
    return true;
}

bool admin_end_visits(const struct host *host, struct address network, int *count,
                      struct error *error)
{
    *count = seats_end_visits_from(host, network);
    if (*count < 0)
        return FAIL(error, NOWHERE, _("cannot end the visits: %s"), file_strerror(errno));
    log_player("", address_text(network).text, "visits ended by the keeper: %d", *count);
    return true;
}

bool admin_bar(const struct host *host, struct address network, int *count, struct error *error)
{
    bool stored = bar_add(host, network);
    int reason = errno;
    if (stored)
        log_player("", address_text(network).text, "barred by the keeper");
    bool ended = admin_end_visits(host, network, count, error);
    if (stored)
        return ended;
    return FAIL(error, NOWHERE,
                ended ? _("the visits have ended, but the bar was not stored, so they can come "
                          "back: %s")
                      : _("the visits will not end, and the bar was not stored: %s"),
                file_strerror(reason));
}

bool admin_unbar(const struct host *host, struct address network, struct error *error)
{
    struct address_text shown = address_text(network);
    if (bar_remove(host, network)) {
        log_player("", shown.text, "unbarred by the keeper");
        return true;
    }
    if (errno != ENOENT)
        return FAIL(error, NOWHERE, _("cannot lift the bar: %s"), file_strerror(errno));
    struct address wider = bar_covering(host, network);
    return wider.size ? FAIL(error, NOWHERE, _("%s is barred as a part of %s; lift that bar"),
                             shown.text, address_text(wider).text)
                      : FAIL(error, NOWHERE, _("%s is not barred"), shown.text);
}
