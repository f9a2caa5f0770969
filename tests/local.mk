# Each folder of tests is one program, and each program or script is one suite.
#   make -j2 check                              all suites
#   make check TESTS=tests/check-ui             one suite; builds only what it needs
#   CK_RUN_CASE=NAME make check TESTS=...       one test of that suite

# The slowest come first. Those that mostly wait for a terminal run beside those that compute.
C_SUITES = \
	tests/check-ssh tests/check-ui tests/check-pty $(SHIPPED_SUITE) tests/check-faults \
	tests/check-serve \
	tests/check-games tests/check-host tests/check-store tests/check-core tests/check-levels \
	tests/check-base tests/check-canvas tests/check-match tests/check-plan tests/check-term \
	tests/check-compilers
# The proofs about the shipped levels are long searches, which a sanitizer would only slow down.
if !SANITIZED
SHIPPED_SUITE = tests/check-shipped
endif
SHELL_SUITES = \
	tests/admin.sh tests/awk.sh tests/contests.sh \
	tests/commands.sh tests/completion.sh tests/drive.sh tests/export.sh tests/language.sh \
	tests/layers.sh tests/limits.sh tests/manual.sh tests/packs.sh tests/publishing.sh \
	tests/traces.sh tests/upgrade.sh tests/interrupted.sh
BENCHMARKS = \
	tests/bench-replay tests/bench-maps tests/bench-solvers tests/bench-readers tests/bench-busy \
	tests/bench-terminal tests/bench-host tests/bench-serve tests/bench-arcade tests/bench-ssh \
	tests/bench-controls tests/bench-days

# As check_PROGRAMS, all of them would be built before any one could run.
EXTRA_PROGRAMS = $(C_SUITES) $(BENCHMARKS)
EXTRA_LIBRARIES = tests/libsupport.a
CLEANFILES += $(EXTRA_PROGRAMS) $(EXTRA_LIBRARIES)
EXTRA_DIST += $(SHELL_SUITES) tests/support/driver.sh tests/support/tap.sh tests/data

# A suite that dies is known by its missing TAP plan. Its exit status would count a failure twice.
TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(srcdir)/tests/support/driver.sh \
	$(srcdir)/build-aux/tap-driver.sh --ignore-exit
SH_LOG_DRIVER = $(LOG_DRIVER)
AM_TESTS_ENVIRONMENT = SHADECHASE=./shadechase$(EXEEXT); export SHADECHASE;

AM_CPPFLAGS += -I$(srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS)
LDADD = tests/libsupport.a libshadechase.a $(CHECK_LIBS) $(VTERM_LIBS)

.PHONY: test-programs bench-programs bench
test-programs: $(C_SUITES)
bench-programs: $(BENCHMARKS)

if HAVE_CHECK
TESTS = $(C_SUITES) $(SHELL_SUITES)
else
check-local:
	@echo 'The tests need Check: install check (Debian) or check-devel, and configure again.' >&2
	@exit 1
endif

SIMULATED_PLAYER = \
	tests/player/hands.c tests/player/hands.h \
	tests/player/planner.c tests/player/planner.h \
	tests/player/player.c tests/player/player.h \
	tests/player/trial.c tests/player/trial.h \
	tests/player/typist.c tests/player/typist.h

SSH_CLIENT = tests/pty/client.c tests/pty/client.h
SSH_RELAY = $(SSH_CLIENT) tests/pty/relay.c tests/pty/relay.h
OVER_SSH = $(SSH_RELAY) tests/pty/sshd.c tests/pty/sshd.h

tests_libsupport_a_SOURCES = \
	tests/support/arcade.c tests/support/arcade.h \
	tests/support/performer.c tests/support/performer.h \
	tests/support/samples.c tests/support/samples.h \
	tests/support/club.c tests/support/club.h \
	tests/support/stand_in.c tests/support/stand_in.h \
	tests/support/slow_plans.c tests/support/slow_plans.h \
	tests/support/captures.c tests/support/captures.h \
	tests/support/variety.c tests/support/variety.h \
	tests/support/ui_fixture.c tests/support/ui_fixture.h \
	tests/support/keys.h tests/support/levels.h tests/support/main.c tests/support/test.h \
	tests/support/plans.c tests/support/plans.h

include tests/base/local.mk
include tests/canvas/local.mk
include tests/compilers/local.mk
include tests/core/local.mk
include tests/games/local.mk
include tests/host/local.mk
include tests/levels/local.mk
include tests/match/local.mk
include tests/plan/local.mk
include tests/shipped/local.mk
include tests/store/local.mk
include tests/term/local.mk
include tests/ui/local.mk
include tests/pty/local.mk
include tests/bench/local.mk
