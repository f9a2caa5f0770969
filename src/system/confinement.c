#include "system/confinement.h"

#ifdef HAVE_LINUX_LANDLOCK_H

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "base/array.h"
#include "system/file.h"

/* The filter knows the system calls of these processors only. */
#if defined __x86_64__ && !defined __ILP32__
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined __AARCH64EL__
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#elif defined __riscv && __riscv_xlen == 64
#define ARCHITECTURE AUDIT_ARCH_RISCV64
#else
#define ARCHITECTURE 0
#endif

/*
 * The versions of Landlock that brought what is used here. The first is of no use, since it forbids
 * moving a file to another folder.
 */
enum { VERSION_REFER = 2, VERSION_TRUNCATE = 3, VERSION_TCP = 4, VERSION_SCOPES = 6 };

/* The kernel may be newer than the headers, so what came after version 1 is spelt out. */
enum {
    RIGHTS_OF_VERSION_1 = (1 << 13) - 1,
    RIGHT_REFER = 1 << 13,
    RIGHT_TRUNCATE = 1 << 14,
    RIGHTS_TCP = 1 << 0 | 1 << 1,
    SCOPE_SIGNAL = 1 << 1,
};

/* The kernel's struct landlock_ruleset_attr as of version 6. Older ones accept trailing zeros. */
struct ruleset_attributes {
    uint64_t files, network, scopes;
};

enum {
    READ_RIGHTS = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    CHANGE_RIGHTS = READ_RIGHTS | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                    LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                    LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_FIFO | RIGHT_REFER |
                    RIGHT_TRUNCATE,
    /* The kernel refuses a rule that gives any other right to what is no folder. */
    PLAIN_FILE_RIGHTS =
        LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE | RIGHT_TRUNCATE,
};

/* The number of fchmodat2. It and all later calls seem missing, so that C libraries do without. */
enum { FIRST_UNKNOWN_CALL = 452 };

static long landlock_version(void)
{
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

static bool can_filter_calls(void)
{
    return ARCHITECTURE != 0 && prctl(PR_GET_SECCOMP) >= 0;
}

bool confinement_is_available(void)
{
    return landlock_version() >= VERSION_REFER && can_filter_calls();
}

struct confinement confinement_prepare(enum signalling signalling)
{
    long version = landlock_version();
    if (version < VERSION_REFER)
        return (struct confinement){.ruleset = -1};
    struct ruleset_attributes guarded = {
        .files =
            RIGHTS_OF_VERSION_1 | RIGHT_REFER | (version >= VERSION_TRUNCATE ? RIGHT_TRUNCATE : 0),
        .network = version >= VERSION_TCP ? RIGHTS_TCP : 0,
        .scopes = version >= VERSION_SCOPES && signalling == SIGNALS_REFUSED ? SCOPE_SIGNAL : 0};
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &guarded, sizeof guarded, 0);
    return (struct confinement){ruleset, guarded.files, ruleset < 0 ? errno : 0};
}

static bool add_rule(const struct confinement *confinement, int file, enum path_access access)
{
    struct stat status;
    if (fstat(file, &status) != 0)
        return false;
    struct landlock_path_beneath_attr rule = {
        .allowed_access =
            confinement->guarded & (access == ACCESS_READ ? READ_RIGHTS : CHANGE_RIGHTS),
        .parent_fd = file};
    if (!S_ISDIR(status.st_mode))
        rule.allowed_access &= PLAIN_FILE_RIGHTS;
    return syscall(SYS_landlock_add_rule, confinement->ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule,
                   0) == 0;
}

void confinement_allow(struct confinement *confinement, const char *path, enum path_access access)
{
    int file = confinement->ruleset < 0 ? -1 : open(path, O_PATH | O_CLOEXEC);
    if (file >= 0 && !file_close_after(file, add_rule(confinement, file, access)) &&
        !confinement->failure)
        confinement->failure = errno;
}

/* Instructions of the filter. REFUSE expects the call's number to have been loaded. */
#define LOAD(field) BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, field))
#define RETURN(result) BPF_STMT(BPF_RET | BPF_K, result)
#define REFUSE(call)                                                                               \
    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_##call, 0, 1), RETURN(SECCOMP_RET_ERRNO | EACCES)

static bool filter_calls(void)
{
    static struct sock_filter filter[] = {
        LOAD(arch),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, ARCHITECTURE, 0, 2),
        LOAD(nr),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, FIRST_UNKNOWN_CALL, 0, 1),
        RETURN(SECCOMP_RET_ERRNO | ENOSYS),
        /* Sockets of every kind, and the queue through which they could be made too. */
        REFUSE(socket),
        REFUSE(socketpair),
        REFUSE(connect),
        REFUSE(io_uring_setup),
        /* Programs, even one that was written to memory. */
        REFUSE(execve),
        REFUSE(execveat),
        /* The keys that the kernel holds for the user. */
        REFUSE(add_key),
        REFUSE(keyctl),
        REFUSE(request_key),
        /* Changes to a file that is not open. */
        REFUSE(truncate),
        REFUSE(fchmodat),
        REFUSE(fchownat),
        REFUSE(setxattr),
        REFUSE(lsetxattr),
        REFUSE(removexattr),
        REFUSE(lremovexattr),
#ifdef SYS_chmod
        REFUSE(chmod),
        REFUSE(chown),
        REFUSE(lchown),
#endif
        RETURN(SECCOMP_RET_ALLOW),
    };
    struct sock_fprog program = {COUNT_OF(filter), filter};
    return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

bool confinement_enter(struct confinement *confinement)
{
    int ruleset = confinement->ruleset;
    errno = confinement->failure;
    bool entered = !confinement->failure && prctl(PR_SET_NO_NEW_PRIVS, 1L, 0L, 0L, 0L) == 0 &&
                   (ruleset < 0 || syscall(SYS_landlock_restrict_self, ruleset, 0) == 0) &&
                   (!can_filter_calls() || filter_calls());
    confinement->ruleset = -1;
    return ruleset < 0 ? entered : file_close_after(ruleset, entered);
}

#else

bool confinement_is_available(void)
{
    return false;
}

struct confinement confinement_prepare(enum signalling signalling)
{
    (void)signalling;
    return (struct confinement){.ruleset = -1};
}

void confinement_allow(struct confinement *confinement, const char *path, enum path_access access)
{
    (void)confinement, (void)path, (void)access;
}

bool confinement_enter(struct confinement *confinement)
{
    (void)confinement;
    return true;
}

#endif
