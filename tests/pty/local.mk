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
tests_check_serve_SOURCES = $(SSH_RELAY) tests/pty/server.c tests/pty/server.h \
	tests/pty/serving.c tests/pty/serving.h tests/pty/serve.c tests/pty/serve_protocol.c
else
tests_check_serve_SOURCES = tests/support/no_vterm.c
tests_check_pty_SOURCES = tests/support/no_vterm.c
tests_check_faults_SOURCES = tests/support/no_vterm.c
tests_check_ssh_SOURCES = tests/support/no_vterm.c
endif
