AC_PREREQ([2.69])
AC_INIT([snake], [1.2.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign serial-tests subdir-objects tar-ustar -Wall -Werror])
AM_SILENT_RULES([yes])

AC_PROG_CC
dnl Only for struct ucred and the window's size, which POSIX lacks.
AC_USE_SYSTEM_EXTENSIONS
AC_SYS_LARGEFILE
AC_SUBST([ARFLAGS], [cr])
AM_PROG_AR
AC_PROG_RANLIB

AC_SEARCH_LIBS([pthread_create], [pthread], [], [AC_MSG_ERROR([POSIX threads are needed])])
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([deflate], [z], [], [AC_MSG_ERROR([zlib is needed])])
AC_SEARCH_LIBS([utf8proc_NFC], [utf8proc], [], [AC_MSG_ERROR([utf8proc is needed])])
AC_CHECK_FUNCS([getpeereid])
AC_CHECK_HEADERS([linux/inet_diag.h])
AC_CHECK_MEMBER([struct stat.st_mtim], [],
    [AC_DEFINE([st_mtim], [st_mtimespec], [Define to the system's name for it, as on macOS.])],
    [#include <sys/stat.h>])

dnl 6.1 brought alloc_pair(). Some systems keep tigetstr() in a library of its own.
PKG_CHECK_MODULES([NCURSES], [ncursesw >= 6.1], [], [
    have_ncurses=no
    AC_SEARCH_LIBS([tigetstr], [ncursesw tinfow tinfo])
    AC_SEARCH_LIBS([alloc_pair], [ncursesw],
        [AC_CHECK_HEADERS([ncursesw/curses.h curses.h], [have_ncurses=yes; break])])
    AS_IF([test "$have_ncurses" = no],
        [AC_MSG_ERROR([ncursesw 6.1 or later is needed; CPPFLAGS and LDFLAGS can say where it is])])
])
AC_DEFINE([NCURSES_WIDECHAR], [1], [Define to 1 for curses.h to declare its wide functions.])

AM_GNU_GETTEXT([external], [need-ngettext])
AM_GNU_GETTEXT_REQUIRE_VERSION([0.19.8])
dnl A release has its catalogues compiled. Only the desktop's files need msgfmt then.
AM_CONDITIONAL([HAVE_MSGFMT], [test "$USE_NLS" = yes && test "$MSGFMT" != :])

PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes], [have_check=no])
PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=$have_check], [have_vterm=no])
AM_CONDITIONAL([HAVE_CHECK], [test "$have_check" = yes])
AM_CONDITIONAL([HAVE_VTERM], [test "$have_vterm" = yes])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
