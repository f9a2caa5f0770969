# Each folder of tests is one program, and each program or script is one suite.
#   make -j2 check                              all suites
#   make check TESTS=tests/check-ui             one suite; builds only what it needs
#   CK_RUN_CASE=NAME make check TESTS=...       one test of that suite

# The slowest come first. Those that mostly wait for a terminal run beside those that compute.
C_SUITES = \
	tests/check-ssh tests/check-ui tests/check-pty $(SHIPPED_SUITE) tests/check-faults \
	tests/check-games tests/check-host tests/check-store tests/check-core tests/check-levels \
	tests/check-base tests/check-canvas tests/check-match tests/check-plan tests/check-term
# The proofs about the shipped levels are long searches, which a sanitizer would only slow down.
if !SANITIZED
SHIPPED_SUITE = tests/check-shipped
endif
SHELL_SUITES = \
	tests/admin.sh tests/awk.sh \
	tests/commands.sh tests/completion.sh tests/export.sh tests/language.sh \
	tests/layers.sh tests/limits.sh tests/manual.sh tests/packs.sh tests/traces.sh \
	tests/upgrade.sh tests/interrupted.sh
BENCHMARKS = \
	tests/bench-replay tests/bench-maps tests/bench-solvers tests/bench-host tests/bench-busy \
	tests/bench-controls tests/bench-terminal tests/bench-ssh tests/bench-arcade \
	tests/bench-readers tests/bench-days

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

OVER_SSH = tests/pty/relay.c tests/pty/relay.h

tests_libsupport_a_SOURCES = \
	tests/support/arcade.c tests/support/arcade.h \
	tests/support/performer.c tests/support/performer.h \
	tests/support/samples.c tests/support/samples.h \
	tests/support/stand_in.c tests/support/stand_in.h \
	tests/support/slow_plans.c tests/support/slow_plans.h \
	tests/support/captures.c tests/support/captures.h \
	tests/support/variety.c tests/support/variety.h \
	tests/support/ui_fixture.c tests/support/ui_fixture.h \
	tests/support/keys.h tests/support/levels.h tests/support/main.c tests/support/test.h \
	tests/support/plans.c tests/support/plans.h

tests_check_base_SOURCES = \
	tests/base/base.c \
	tests/base/history.c
tests_check_canvas_SOURCES = \
	tests/canvas/canvas.c \
	tests/canvas/picture.c
tests_check_core_SOURCES = \
	tests/core/conformance.c \
	tests/core/days.c \
	tests/core/events.c \
	tests/core/language.c \
	tests/core/manual.c \
	tests/core/session.c \
	tests/core/solvers.c
# The tests of the views name colours and sprites, whose headers are generated.
$(tests_check_games_OBJECTS): $(ART_CODE:.c=.h)
tests_check_games_SOURCES = \
	tests/games/action_families.c \
	tests/games/boards.c \
	tests/games/bullets.c \
	tests/games/bullets_view.c \
	tests/games/bullets_worlds.c \
	tests/games/flashes.c \
	tests/games/key_families.c \
	tests/games/key_worlds.c \
	tests/games/lava.c \
	tests/games/lava_view.c \
	tests/games/lava_worlds.c \
	tests/games/pegs_families.c \
	tests/games/pegs_worlds.c \
	tests/games/shade.c \
	tests/games/shade_generator.c \
	tests/games/shade_view.c \
	tests/games/shade_worlds.c
tests_check_host_SOURCES = \
	tests/host/admission.c \
	tests/host/fairness.c \
	tests/host/keeping.c \
	tests/host/players.c \
	tests/host/racing.c \
	tests/host/visits.c \
	tests/host/watching.c
tests_check_levels_SOURCES = \
	tests/levels/draft.c \
	tests/levels/split.c
tests_check_match_SOURCES = \
	tests/match/match.c \
	tests/match/splits.c \
	tests/match/timeline.c
tests_check_plan_SOURCES = \
	tests/plan/reading.c
tests_check_shipped_SOURCES = \
	tests/shipped/claims.c \
	tests/shipped/gardens.c \
	tests/shipped/simulated_play.c \
	tests/shipped/solver_bests.c \
	$(SIMULATED_PLAYER)
tests_check_store_SOURCES = \
	tests/store/backups.c \
	tests/store/format_1.c \
	tests/store/ledger_import.c \
	tests/store/records.c tests/store/release_1_1.c \
	tests/store/saves.c \
	tests/store/settings.c \
	tests/store/troubles.c
tests_check_term_SOURCES = \
	tests/term/changes.c \
	tests/term/decoder.c \
	tests/term/link.c \
	tests/term/sgr_filter.c
tests_check_ui_SOURCES = \
	tests/ui/boards.c \
	tests/ui/cards.c \
	tests/ui/controls.c \
	tests/ui/daily.c \
	tests/ui/editor.c \
	tests/ui/endless.c \
	tests/ui/generated.c \
	tests/ui/glide.c \
	tests/ui/hints.c \
	tests/ui/keyboards.c \
	tests/ui/marks.c \
	tests/ui/numbers.c \
	tests/ui/options.c \
	tests/ui/packs.c \
	tests/ui/platinum.c \
	tests/ui/pointer.c \
	tests/ui/reads.c \
	tests/ui/screens.c \
	tests/ui/sizes.c \
	tests/ui/splits.c \
	tests/ui/tasks.c \
	tests/ui/watch.c \
	tests/player/typist.c

if HAVE_VTERM
tests_libsupport_a_SOURCES += \
	tests/support/pty.c tests/support/pty.h \
	tests/support/pty_test.c tests/support/pty_test.h
tests_check_pty_SOURCES = \
	tests/pty/busy.c tests/pty/editing.c tests/pty/hosting.c tests/pty/keeping.c \
	tests/pty/release_1_1.c \
	tests/pty/resuming.c tests/pty/terminals.c tests/pty/wins.c
tests_check_faults_SOURCES = tests/pty/faults.c
tests_check_ssh_SOURCES = $(OVER_SSH) tests/pty/arcade.c tests/pty/ssh.c
else
tests_check_pty_SOURCES = tests/support/no_vterm.c
tests_check_faults_SOURCES = tests/support/no_vterm.c
tests_check_ssh_SOURCES = tests/support/no_vterm.c
endif

BENCH_SUPPORT = tests/bench/probe.c tests/bench/probe.h tests/support/pty.c \
	tests/support/samples.c
tests_bench_replay_SOURCES = $(BENCH_SUPPORT) tests/bench/replay.c
tests_bench_replay_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_readers_SOURCES = $(BENCH_SUPPORT) tests/bench/readers.c
tests_bench_readers_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_maps_SOURCES = $(BENCH_SUPPORT) tests/bench/maps.c
tests_bench_maps_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_host_SOURCES = $(BENCH_SUPPORT) tests/bench/crowd.c tests/bench/crowd.h \
	tests/bench/host.c
tests_bench_host_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_arcade_SOURCES = $(BENCH_SUPPORT) tests/bench/crowd.c tests/bench/crowd.h \
	tests/bench/arcade.c
tests_bench_arcade_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_busy_SOURCES = $(BENCH_SUPPORT) tests/bench/busy.c tests/support/slow_plans.c
tests_bench_busy_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_controls_SOURCES = $(BENCH_SUPPORT) $(SIMULATED_PLAYER) tests/bench/controls.c
tests_bench_controls_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_days_SOURCES = $(BENCH_SUPPORT) $(SIMULATED_PLAYER) tests/bench/days.c \
	tests/support/variety.c
tests_bench_days_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_solvers_SOURCES = $(BENCH_SUPPORT) tests/bench/solvers.c
tests_bench_solvers_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_terminal_SOURCES = $(BENCH_SUPPORT) tests/bench/terminal.c tests/bench/pictures.c \
	tests/bench/pictures.h src/term/painter.c
tests_bench_terminal_CPPFLAGS = $(AM_CPPFLAGS) $(CURSES_CFLAGS)
tests_bench_terminal_LDADD = libshadechase.a $(VTERM_LIBS) $(CURSES_LIBS)
tests_bench_ssh_SOURCES = $(OVER_SSH) tests/bench/ssh.c

# The games run in a home of their own, so that they neither read nor change the user's files.
if CAN_BENCH
bench: all bench-programs
	@home=`mktemp -d` && trap 'rm -rf "$$home"' 0 && for program in $(BENCHMARKS); do \
	    env -i HOME="$$home" PATH="$$PATH" TEST_JOBS=1 ./$$program || exit; \
	done
else
bench:
	@echo 'The benchmarks need Check and libvterm: install check and libvterm-dev, and configure again.' >&2
	@exit 1
endif
