# The server is a program of its own, so that the game links no SSH library.
if HAVE_LIBSSH
pkglibexec_PROGRAMS = shadechase-server
endif
shadechase_server_CPPFLAGS = $(AM_CPPFLAGS) $(LIBSSH_CFLAGS)
if SANITIZED
shadechase_server_CPPFLAGS += -DSANITIZED
endif
shadechase_server_LDADD = libshadechase.a $(LIBSSH_LIBS)
shadechase_server_SOURCES = \
	src/console/report.c \
	src/server/arguments.h \
	src/server/child.c src/server/child.h \
	src/server/control.c src/server/control.h \
	src/server/keys.c src/server/keys.h \
	src/server/libssh.h \
	src/server/listener.c src/server/listener.h \
	src/server/main.c \
	src/server/port.c src/server/port.h \
	src/server/transfer.c src/server/transfer.h \
	src/server/visit.c src/server/visit.h \
	src/server/worker.c src/server/worker.h
