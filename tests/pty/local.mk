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
