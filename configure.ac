AC_PREREQ([2.69])
AC_INIT([shadechase], [1.2.0])
AC_CONFIG_SRCDIR([src/commands/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AR_FLAGS=cr
AC_SUBST([ARFLAGS], [cr])
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([install pkg-config, then run autoreconf again])])
PKG_PROG_PKG_CONFIG

AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])

dnl NEED_LIBRARY(HEADERS, CALL, LIBRARY, PACKAGES): links LIBRARY unless CALL works without it.
dnl The call is compiled with its headers, since some of these functions are macros.
AC_DEFUN([NEED_LIBRARY], [
  AC_MSG_CHECKING([for lib$3])
  saved_LIBS=$LIBS
  found=no
  for library in '' -l$3; do
    LIBS="$library $saved_LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([m4_foreach_w([name], [$1], [@%:@include <name>
])], [$2;])], [found=${library:-built in}; break])
  done
  AC_MSG_RESULT([$found])
  AS_IF([test "$found" = no], [AC_MSG_ERROR([lib$3 is missing: install $4])])
])

NEED_LIBRARY([uninorm.h], [return !u8_normalize(UNINORM_NFKD, 0, 0, 0, 0)], [unistring],
  [libunistring-dev (Debian) or libunistring-devel])
NEED_LIBRARY([nettle/base64.h], [struct base64_encode_ctx encoder; base64url_encode_init(&encoder)],
  [nettle], [nettle-dev (Debian) or nettle-devel])
NEED_LIBRARY([iconv.h], [return !iconv_open("", "")], [iconv], [libiconv])
NEED_LIBRARY([libintl.h], [return !gettext("")], [intl], [libintl, of GNU gettext])

# Each po/LANGUAGE.po is a language. Only a changed one needs gettext's tools.
AC_SUBST([LINGUAS], [`cd "$srcdir/po" && echo *.po | sed 's/\.po//g'`])
AC_SUBST([CATALOGUES], [`echo "$LINGUAS" | sed 's|[[^ ]][[^ ]]*|po/&.gmo|g'`])
AC_DEFINE_UNQUOTED([LANGUAGES], [`echo "\"$LINGUAS\"" | sed 's/ /", "/g'`],
  [The languages that have a catalogue, as a list of strings.])

dnl ADD_CFLAG(FLAG): adds FLAG to the project's own flags if the compiler takes it.
AC_DEFUN([ADD_CFLAG], [
  AC_MSG_CHECKING([whether $CC takes $1])
  saved_CFLAGS=$CFLAGS
  CFLAGS="$CFLAGS -Werror $1"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])],
    [AC_MSG_RESULT([yes]); PROJECT_CFLAGS="$PROJECT_CFLAGS $1"], [AC_MSG_RESULT([no])])
  CFLAGS=$saved_CFLAGS
])

# A play must give the same bits everywhere, so no fused multiply-add and no x87 registers.
ADD_CFLAG([-std=c11])
ADD_CFLAG([-ffp-contract=off])
AC_COMPILE_IFELSE([AC_LANG_SOURCE([[
#ifndef __i386__
#error not 32-bit x86
#endif
int x86;]])], [ADD_CFLAG([-msse2 -mfpmath=sse])])
ADD_CFLAG([-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wformat=2])
# Tables leave their trailing members zero on purpose.
ADD_CFLAG([-Wno-missing-field-initializers])

AC_ARG_WITH([bash-completion-dir], [AS_HELP_STRING([--with-bash-completion-dir=DIR],
  [where bash looks for completions @<:@DATAROOTDIR/bash-completion/completions@:>@])],
  [completiondir=$withval], [completiondir=yes])
AS_CASE([$completiondir],
  [yes], [completiondir='${datarootdir}/bash-completion/completions'], [no], [completiondir=])
AC_SUBST([completiondir])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])])
AS_IF([test "x$enable_werror" = xyes], [PROJECT_CFLAGS="$PROJECT_CFLAGS -Werror"])
AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers@<:@=thread@:>@],
  [build with ASan and UBSan, or with ThreadSanitizer])])
AS_CASE([$enable_sanitizers],
  [yes], [PROJECT_CFLAGS="$PROJECT_CFLAGS -fsanitize=address,undefined,float-cast-overflow"
          PROJECT_CFLAGS="$PROJECT_CFLAGS -fno-sanitize-recover=all -fno-omit-frame-pointer"],
  [thread], [PROJECT_CFLAGS="$PROJECT_CFLAGS -fsanitize=thread"],
  [no|''], [],
  [AC_MSG_ERROR([--enable-sanitizers takes 'thread' or nothing])])
AM_CONDITIONAL([SANITIZED], [test "${enable_sanitizers:-no}" != no])
AC_SUBST([PROJECT_CFLAGS])

saved_LIBS=$LIBS
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1], [], [
  AC_CHECK_LIB([ncursesw], [alloc_pair], [CURSES_LIBS=-lncursesw],
    [AC_MSG_ERROR([ncursesw 6.1 or later is missing: install libncurses-dev (Debian) or ncurses-devel])])
  AC_CHECK_LIB([tinfow], [tigetstr], [CURSES_LIBS="$CURSES_LIBS -ltinfow"],
    [AC_CHECK_LIB([tinfo], [tigetstr], [CURSES_LIBS="$CURSES_LIBS -ltinfo"])])])
LIBS=$saved_LIBS
# Its feature macros would clash with the ones that we have chosen.
CURSES_CFLAGS=`echo "$CURSES_CFLAGS" | sed 's/-D_[[A-Z_]]*SOURCE[[=0-9]]*//g'`
AC_CHECK_HEADERS([ncursesw/curses.h])

# A confined visit must still find terminfo where ncurses was installed.
curses_prefix=`$PKG_CONFIG --variable=prefix ncursesw 2>/dev/null`
AC_DEFINE_UNQUOTED([TERMINFO_FOLDER], ["${curses_prefix:-/usr/local}/share/terminfo"],
  [Where ncurses keeps the descriptions of terminals.])
AC_CHECK_HEADERS([linux/landlock.h])

AC_ARG_WITH([libssh], [AS_HELP_STRING([--without-libssh],
  [leave out the server of "shadechase serve" @<:@built if libssh is there@:>@])])
have_libssh=no
AS_IF([test "x$with_libssh" != xno], [
  PKG_CHECK_MODULES([LIBSSH], [libssh >= 0.10], [have_libssh=yes], [
    AC_CHECK_HEADER([libssh/server.h],
      [AC_CHECK_LIB([ssh], [ssh_send_issue_banner], [have_libssh=yes LIBSSH_LIBS=-lssh])])])
  libssh_advice='libssh 0.10 or later is missing: install libssh-dev (Debian) or libssh-devel'
  AS_CASE([$have_libssh,$with_libssh],
    [no,yes], [AC_MSG_ERROR([$libssh_advice])],
    [no,*], [AC_MSG_NOTICE([for "shadechase serve", $libssh_advice])])])
AM_CONDITIONAL([HAVE_LIBSSH], [test "$have_libssh" = yes])
AC_CHECK_FUNCS([closefrom])

# Only the tests need these.
AC_CHECK_HEADERS([shadow.h])
PKG_CHECK_MODULES([CHECK], [check >= 0.11], [have_check=yes], [have_check=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes], [have_vterm=no])
AM_CONDITIONAL([HAVE_VTERM], [test "$have_vterm" = yes])
AM_CONDITIONAL([CAN_BENCH], [test "$have_check" = yes && test "$have_vterm" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
