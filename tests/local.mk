SCRIPT_TESTS = tests/admin.sh \
	tests/commands.sh tests/completion.sh tests/export.sh tests/language.sh \
	tests/layers.sh tests/limits.sh tests/manual.sh tests/packs.sh tests/traces.sh
EXTRA_DIST += $(SCRIPT_TESTS) tests/support/tap.sh tests/data

TAP_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
TEST_EXTENSIONS = .sh
LOG_DRIVER = $(TAP_DRIVER)
SH_LOG_DRIVER = $(TAP_DRIVER)
AM_TESTS_ENVIRONMENT = SHADECHASE=./shadechase$(EXEEXT); export SHADECHASE;

AM_CPPFLAGS += -I$(srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS)

if HAVE_CHECK
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = tests/check-ssh tests/check-pty tests/check-faults tests/check-units
TESTS = $(check_PROGRAMS) $(SCRIPT_TESTS)
else
check-local:
	@echo 'The tests need Check: install check (Debian) or check-devel, and configure again.' >&2
	@exit 1
endif

LDADD = tests/libsupport.a libshadechase.a $(CHECK_LIBS) $(VTERM_LIBS)

SIMULATED_PLAYER = \
	tests/player/hands.c tests/player/hands.h \
	tests/player/planner.c tests/player/planner.h \
	tests/player/player.c tests/player/player.h \
	tests/player/trial.c tests/player/trial.h \
	tests/player/typist.c tests/player/typist.h

tests_libsupport_a_SOURCES = \
	tests/support/arcade.c tests/support/arcade.h \
	tests/support/performer.c tests/support/performer.h \
	tests/support/samples.c tests/support/samples.h \
	tests/support/stand_in.c tests/support/stand_in.h \
	tests/support/slow_plans.c tests/support/slow_plans.h \
	tests/support/captures.c tests/support/captures.h \
	tests/support/ui_fixture.c tests/support/ui_fixture.h \
	tests/support/keys.h tests/support/main.c tests/support/test.h \
	tests/support/plans.c tests/support/plans.h

tests_check_units_SOURCES = \
	tests/base/base.c tests/base/history.c \
	tests/canvas/canvas.c tests/canvas/picture.c \
	tests/core/conformance.c tests/core/events.c tests/core/manual.c tests/core/session.c \
	tests/games/bullets_view.c tests/games/bullets_worlds.c \
	tests/core/solvers.c tests/games/flashes.c tests/games/levels.c tests/games/taps.c \
	tests/games/key_worlds.c \
	tests/levels/draft.c tests/levels/split.c \
	tests/games/boards.c tests/games/bullets.c tests/games/lava.c tests/games/lava_worlds.c tests/games/shade.c \
	tests/games/pegs_worlds.c \
	tests/games/hands.c tests/games/shade_worlds.c \
	tests/host/keeping.c tests/host/players.c tests/host/racing.c tests/host/visits.c \
	tests/host/watching.c \
	tests/match/match.c tests/match/timeline.c \
	$(SIMULATED_PLAYER) \
	tests/core/language.c tests/plan/reading.c \
	tests/store/backups.c tests/store/format_1.c \
	tests/store/ledger_import.c tests/store/records.c tests/store/saves.c tests/store/settings.c \
	tests/store/troubles.c \
	tests/term/changes.c tests/term/decoder.c tests/term/link.c tests/term/sgr_filter.c \
	tests/ui/controls.c tests/ui/editor.c tests/ui/generated.c tests/ui/glide.c \
	tests/ui/hints.c tests/ui/keyboards.c tests/ui/numbers.c tests/ui/sizes.c \
	tests/ui/daily.c tests/ui/options.c tests/ui/packs.c tests/ui/pointer.c \
	tests/ui/screens.c tests/ui/tasks.c tests/ui/watch.c

if HAVE_VTERM
tests_libsupport_a_SOURCES += \
	tests/support/pty.c tests/support/pty.h \
	tests/support/pty_test.c tests/support/pty_test.h
tests_check_pty_SOURCES = \
	tests/pty/busy.c tests/pty/editing.c tests/pty/hosting.c tests/pty/resuming.c \
	tests/pty/terminals.c tests/pty/wins.c
tests_check_faults_SOURCES = tests/pty/faults.c
tests_check_ssh_SOURCES = tests/pty/arcade.c tests/pty/relay.c tests/pty/relay.h tests/pty/ssh.c
else
tests_check_pty_SOURCES = tests/support/no_vterm.c
tests_check_faults_SOURCES = tests/support/no_vterm.c
tests_check_ssh_SOURCES = tests/support/no_vterm.c
endif

EXTRA_PROGRAMS = \
	tests/bench-replay tests/bench-maps tests/bench-solvers tests/bench-host tests/bench-busy \
	tests/bench-controls tests/bench-terminal
CLEANFILES += $(EXTRA_PROGRAMS)
BENCH_SUPPORT = tests/bench/probe.c tests/bench/probe.h tests/support/pty.c \
	tests/support/samples.c
tests_bench_replay_SOURCES = $(BENCH_SUPPORT) tests/bench/replay.c
tests_bench_replay_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_maps_SOURCES = $(BENCH_SUPPORT) tests/bench/maps.c
tests_bench_maps_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_host_SOURCES = $(BENCH_SUPPORT) tests/bench/crowd.c tests/bench/crowd.h \
	tests/bench/host.c
tests_bench_host_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_busy_SOURCES = $(BENCH_SUPPORT) tests/bench/busy.c tests/support/slow_plans.c
tests_bench_busy_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_controls_SOURCES = $(BENCH_SUPPORT) $(SIMULATED_PLAYER) tests/bench/controls.c
tests_bench_controls_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_solvers_SOURCES = $(BENCH_SUPPORT) tests/bench/solvers.c
tests_bench_solvers_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_terminal_SOURCES = $(BENCH_SUPPORT) tests/bench/terminal.c tests/bench/pictures.c \
	tests/bench/pictures.h src/term/painter.c
tests_bench_terminal_CPPFLAGS = $(AM_CPPFLAGS) $(CURSES_CFLAGS)
tests_bench_terminal_LDADD = libshadechase.a $(VTERM_LIBS) $(CURSES_LIBS)

# The games run in a home of their own, so that they neither read nor change the user's files.
.PHONY: bench
if HAVE_VTERM
bench: shadechase$(EXEEXT) $(EXTRA_PROGRAMS)
	@home=`mktemp -d` && trap 'rm -rf "$$home"' 0 && for program in $(EXTRA_PROGRAMS); do \
	    env -i HOME="$$home" PATH="$$PATH" ./$$program || exit; \
	done
else
bench:
	@echo 'The benchmark needs libvterm: install libvterm-dev, and configure again.' >&2
	@exit 1
endif
