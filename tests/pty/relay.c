#include "pty/relay.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/geometry.h"
#include "pty/client.h"
#include "support/pty_test.h"

enum { PACKET_BYTES = 256, QUEUE_PACKETS = 8192 };

/*
 * One direction of the link. Like a real one with a bloated buffer, it takes in far more than it
 * can carry.
 */
struct packet_queue {
    int from, to;
    double wire_free;
    unsigned head, tail;
    struct packet {
        double due;
        ssize_t size;
        char bytes[PACKET_BYTES];
    } packets[QUEUE_PACKETS];
};

int listen_on_loopback(struct sockaddr_in *address)
{
    socklen_t size = sizeof *address;
    *address =
        (struct sockaddr_in){.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    ck_assert(listener >= 0 && bind(listener, (struct sockaddr *)address, size) == 0 &&
              listen(listener, 1) == 0 &&
              getsockname(listener, (struct sockaddr *)address, &size) == 0);
    return listener;
}

static bool take_in(struct packet_queue *queue, const struct relay *relay)
{
    struct packet *packet = &queue->packets[queue->tail++ % QUEUE_PACKETS];
    packet->size = read(queue->from, packet->bytes, sizeof packet->bytes);
    queue->wire_free =
        max_double(queue->wire_free, seconds_now()) + (double)packet->size / relay->rate;
    packet->due = queue->wire_free + relay->round_trip / 2;
    return packet->size > 0 && queue->tail - queue->head < QUEUE_PACKETS;
}

static bool pass_on(struct packet_queue *queue)
{
    for (; queue->head != queue->tail; queue->head++) {
        const struct packet *packet = &queue->packets[queue->head % QUEUE_PACKETS];
        if (packet->due > seconds_now())
            break;
        if (write(queue->to, packet->bytes, (size_t)packet->size) != packet->size)
            return false;
    }
    return true;
}

static _Noreturn void carry(const struct relay *relay, int client, int server)
{
    static struct packet_queue queues[2];
    queues[0].from = queues[1].to = client;
    queues[0].to = queues[1].from = server;
    bool open = true;
    for (int i = 0; i < 2; i++)
        open =
            open && setsockopt(queues[i].to, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)) == 0;
    while (open) {
        struct pollfd watched[] = {{client, POLLIN, 0}, {server, POLLIN, 0}};
        open = poll(watched, 2, 2) >= 0;
        for (int i = 0; i < 2; i++)
            open =
                open && (!watched[i].revents || take_in(&queues[i], relay)) && pass_on(&queues[i]);
    }
    _exit(0);
}

void relay_make_key(const char *name)
{
    client_make_key(test_path(name));
}

void relay_connect(const struct relay *relay, const char *client, const char *key,
                   const char *const *more)
{
    client_start(&pty, client, relay->port, test_path(key), more);
}

void relay_open(struct relay *relay, int server)
{
    struct sockaddr_in address;
    int listener = listen_on_loopback(&address);
    relay->port = ntohs(address.sin_port);
    relay->child = fork();
    if (relay->child == 0)
        carry(relay, accept(listener, NULL, NULL), server);
    ck_assert(relay->child > 0 && close(listener) == 0 && close(server) == 0);
}

void relay_stop(struct relay *relay)
{
    ck_assert(kill(relay->child, SIGKILL) == 0 && waitpid(relay->child, NULL, 0) > 0);
}
