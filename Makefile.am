# One Makefile for the whole tree. Each folder lists its own files in a local.mk.

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I.
AM_CFLAGS = $(PROJECT_CFLAGS)

bin_PROGRAMS = shadechase
shadechase_SOURCES =
shadechase_CPPFLAGS = $(AM_CPPFLAGS) $(CURSES_CFLAGS) -DLOCALEDIR='"$(localedir)"' \
	-DBINDIR='"$(bindir)"' -DPKGLIBEXECDIR='"$(pkglibexecdir)"'
shadechase_LDADD = libshadechase.a $(CURSES_LIBS)

# All that needs no terminal, so that tests link it without curses.
noinst_LIBRARIES = libshadechase.a
libshadechase_a_SOURCES =

dist_doc_DATA = README NEWS HACKING COPYING
EXTRA_DIST = quickstart tests/bench/FIGURES
CLEANFILES =

include src/base/local.mk
include src/system/local.mk
include src/plan/local.mk
include src/canvas/local.mk
include src/core/local.mk
include src/search/local.mk
include src/view/local.mk
include src/games/local.mk
include src/draft/local.mk
include src/drive/local.mk
include src/levels/local.mk
include src/input/local.mk
include src/match/local.mk
include src/store/local.mk
include src/host/local.mk
include src/tasks/local.mk
include src/widgets/local.mk
include src/ui/local.mk
include src/screen_parts/local.mk
include src/screens/local.mk
include src/term/local.mk
include src/console/local.mk
include src/server/local.mk
include src/app/local.mk
include src/commands/local.mk
include levels/local.mk
include art/local.mk
include po/local.mk
include man/local.mk
include share/local.mk
include examples/local.mk
include tests/local.mk
include tests/fuzz/local.mk
