BENCH_SUPPORT = tests/bench/probe.c tests/bench/probe.h tests/support/pty.c \
	tests/support/samples.c
tests_bench_replay_SOURCES = $(BENCH_SUPPORT) tests/bench/replay.c
tests_bench_replay_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_readers_SOURCES = $(BENCH_SUPPORT) tests/bench/readers.c
tests_bench_readers_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_maps_SOURCES = $(BENCH_SUPPORT) tests/bench/maps.c
tests_bench_maps_LDADD = libshadechase.a $(VTERM_LIBS)
BENCH_SERVERS = $(SSH_CLIENT) tests/pty/server.c tests/bench/servers.c tests/bench/servers.h
tests_bench_serve_SOURCES = $(BENCH_SUPPORT) $(BENCH_SERVERS) tests/bench/crowd.c \
	tests/bench/serve.c
tests_bench_serve_LDADD = libshadechase.a $(VTERM_LIBS)
tests_bench_host_SOURCES = $(BENCH_SUPPORT) $(BENCH_SERVERS) \
	tests/bench/crowd.c tests/bench/crowd.h \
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
EXTRA_DIST += tests/bench/drive.py

# The games run in a home of their own, so that they neither read nor change the user's files.
if CAN_BENCH
bench: all bench-programs
	@home=`mktemp -d` && trap 'rm -rf "$$home"' 0 && for program in $(BENCHMARKS); do \
	    env -i HOME="$$home" PATH="$$PATH" TEST_JOBS=1 ./$$program || exit; \
	done && HOME="$$home" $(srcdir)/tests/bench/drive.py ./shadechase$(EXEEXT)
else
bench:
	@echo 'The benchmarks need Check and libvterm: install check and libvterm-dev, and configure again.' >&2
	@exit 1
endif
