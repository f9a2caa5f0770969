#include "server/control.h"

#include <string.h>
#include <sys/socket.h>

#include "system/file.h"

const char *const client_variables[CLIENT_VARIABLES] = {"LANG", "LC_ALL", "LC_CTYPE", "LC_MESSAGES",
                                                        "NO_COLOR"};

/* Room for the descriptors of an answer, aligned as sendmsg wants it. */
union answer_space {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(2 * sizeof(int))];
};

/* Descriptors cannot travel alone, so an answer also has one byte, which is their count. */
static struct msghdr answer_message(struct iovec *count, union answer_space *space, size_t size)
{
    return (struct msghdr){
        .msg_iov = count, .msg_iovlen = 1, .msg_control = space->bytes, .msg_controllen = size};
}

bool control_ask(int control, const struct visit_request *request, struct visit_streams *streams)
{
    int descriptors[] = {-1, -1};
    unsigned char count = 0;
    union answer_space space = {.bytes = {0}};
    struct iovec data = {&count, 1};
    struct msghdr message = answer_message(&data, &space, sizeof space.bytes);
    if (!file_write_whole(control, (const char *)request, sizeof *request) ||
        recvmsg(control, &message, 0) != 1)
        return false;
    struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    size_t size = count * sizeof *descriptors;
    if (!header || size > sizeof descriptors || header->cmsg_len != CMSG_LEN(size))
        return false;
    memcpy(descriptors, CMSG_DATA(header), size);
    *streams = (struct visit_streams){descriptors[0], descriptors[1]};
    return true;
}

bool control_read_request(int control, struct visit_request *request)
{
    if (recv(control, request, sizeof *request, MSG_DONTWAIT) != sizeof *request)
        return false;
    request->key[KEY_TEXT_SIZE - 1] = '\0';
    request->user[VALUE_SIZE - 1] = '\0';
    request->command[COMMAND_SIZE - 1] = '\0';
    request->terminal_type[VALUE_SIZE - 1] = '\0';
    for (int i = 0; i < CLIENT_VARIABLES; i++)
        request->values[i][VALUE_SIZE - 1] = '\0';
    return true;
}

bool control_answer(int control, struct visit_streams streams)
{
    const int descriptors[] = {streams.main, streams.errors};
    unsigned char count = streams.errors < 0 ? 1 : 2;
    size_t size = count * sizeof *descriptors;
    union answer_space space = {.bytes = {0}};
    struct iovec data = {&count, 1};
    struct msghdr message = answer_message(&data, &space, CMSG_SPACE(size));
    space.header.cmsg_level = SOL_SOCKET;
    space.header.cmsg_type = SCM_RIGHTS;
    space.header.cmsg_len = CMSG_LEN(size);
    memcpy(space.bytes + CMSG_LEN(0), descriptors, size);
    return sendmsg(control, &message, MSG_DONTWAIT) == 1;
}

bool control_send_status(int control, int status)
{
    return send(control, &(unsigned char){(unsigned char)status}, 1, MSG_DONTWAIT) == 1;
}

int control_wait_for_status(int control)
{
    unsigned char status = 0;
    return recv(control, &status, 1, 0) == 1 ? status : -1;
}
