# Not under the prefix, so that every build on a machine meets in one place. Packages create it.
shareddir = /var/games/snake

SUBDIRS = po

installed_name = `echo snake | sed '$(transform)'`

AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DSHARED_DIR='"$(shareddir)"' \
    -DLOCALE_DIR='"$(localedir)"' -DTEXT_DOMAIN=\"$(installed_name)\" $(NCURSES_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra
LDADD = libsnake.a $(NCURSES_LIBS) $(LIBINTL)

bin_PROGRAMS = snake
snake_SOURCES = src/main.c

noinst_LIBRARIES = libsnake.a
nodist_libsnake_a_SOURCES = levels.c
libsnake_a_SOURCES =
include src/base/files.am
include src/sys/files.am
include src/game/files.am
include src/format/files.am
include src/store/files.am
include src/ai/files.am
include src/bot/files.am
include src/run/files.am
include src/net/files.am
include src/link/files.am
include src/term/files.am
include src/ui/files.am
include src/view/files.am
include src/app/files.am
include src/pane/files.am
include src/scene/files.am
include src/cli/files.am

include src/levels/files.am

# Installation. These files carry the program's name inside and out, so a transform changes both.

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
desktopdir = $(datadir)/applications
icondir = $(datadir)/icons/hicolor/scalable/apps
metainfodir = $(datadir)/metainfo

set_name = name=$(installed_name)
named_files = \
    "man/snake.6:$(mandir)/man6/$$name.6" \
    "man/snake-formats.5:$(mandir)/man5/$$name-formats.5" \
    "packaging/snake.bash:$(bashcompletiondir)/$$name" \
    "packaging/snake.zsh:$(zshcompletiondir)/_$$name" \
    "packaging/snake.fish:$(fishcompletiondir)/$$name.fish" \
    "packaging/snake.desktop:$(desktopdir)/$$name.desktop" \
    "packaging/snake.svg:$(icondir)/$$name.svg" \
    "packaging/snake.metainfo.xml:$(metainfodir)/local.game.$$name.metainfo.xml"

# The manual has no placeholders, so that it can be read before it is installed.
put_name = sed -e "s|@name[@]|$$name|g; s|@bindir[@]|$(bindir)|g" \
    -e "s|/usr/games/snake|$(bindir)/$$name|; s|^snake --|$$name --|" \
    -e "s|^\(\.[NDX][mlr]\) snake|\1 $$name|"

if HAVE_MSGFMT
put_translations = $(MSGFMT) -d $(srcdir)/po -o - --$$kind --template
else
put_translations = cat
endif

install-data-local:
	$(set_name); set -e; for pair in $(named_files); do \
	    file="$(DESTDIR)$${pair#*:}"; \
	    $(MKDIR_P) "$${file%/*}"; \
	    source="$(srcdir)/$${pair%%:*}"; kind=$${source##*.}; \
	    case $$kind in desktop | xml) $(put_translations) "$$source" ;; *) cat "$$source" ;; esac \
	        >"$$file.in"; \
	    $(put_name) "$$file.in" >"$$file"; \
	    rm "$$file.in"; \
	    chmod 644 "$$file"; \
	done

# po/ installs its catalogues under the package's name.
install-data-hook:
	$(set_name); set -e; for folder in "$(DESTDIR)$(localedir)"/*/LC_MESSAGES; do \
	    test $$name = snake || test ! -f "$$folder/snake.mo" || \
	        mv "$$folder/snake.mo" "$$folder/$$name.mo"; \
	done

uninstall-local:
	$(set_name); for pair in $(named_files); do rm -f "$(DESTDIR)$${pair#*:}"; done; \
	rm -f "$(DESTDIR)$(localedir)"/*/LC_MESSAGES/$$name.mo

# The catalogues as SNAKE_LOCALEDIR wants them, for the tests and for playing without installing.
all-local:
	@$(set_name); set -e; for language in `cat $(srcdir)/po/LINGUAS`; do \
	    $(MKDIR_P) locale/$$language/LC_MESSAGES; \
	    test $(USE_NLS) = no || \
	        cp -f $(srcdir)/po/$$language.gmo locale/$$language/LC_MESSAGES/$$name.mo; \
	done

installcheck-local:
	$(set_name); set -e; for pair in $(named_files); do \
	    test -s "$(DESTDIR)$${pair#*:}"; \
	done; \
	grep -F "ForceCommand $(bindir)/$$name " "$(DESTDIR)$(mandir)/man6/$$name.6"; \
	XDG_CONFIG_HOME=/nonexistent "$(DESTDIR)$(bindir)/$$name" --simulate 1 --size 6x6 | grep 'won: 1'

# Tests.

TESTS = tests/layers tests/documented $(check_PROGRAMS)
TESTS_ENVIRONMENT = SNAKE='$(abs_builddir)/snake' SOURCE_DIR='$(abs_srcdir)' \
    SNAKE_LOCALEDIR='$(abs_builddir)/locale'
check_PROGRAMS =

sandbox_sources = tests/sandbox.c tests/sandbox.h tests/processes.c tests/processes.h
support_sources = $(sandbox_sources) tests/support.c tests/support.h
clock_sources = tests/e2e/clock.c tests/e2e/clock.h
pty_sources = $(clock_sources) tests/e2e/kitty.c tests/e2e/kitty.h tests/e2e/pty.c tests/e2e/pty.h
remote_sources = tests/e2e/remote.c tests/e2e/remote.h
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS) $(VTERM_CFLAGS)

if HAVE_CHECK
check_PROGRAMS += unit-tests
endif
unit_tests_SOURCES = $(support_sources) \
    tests/unit.c tests/suites.h tests/boards.c tests/boards.h tests/chaser.c tests/chaser.h \
    tests/fuzz/files.c tests/fuzz/streams.c tests/fuzz/targets.c tests/fuzz/targets.h \
    tests/test_code.c tests/test_config.c tests/test_level.c \
    tests/test_link.c tests/test_modes.c tests/test_pilot.c tests/test_record.c \
    tests/test_rules.c tests/test_store.c tests/test_term.c tests/test_timeline.c \
    tests/test_journey.c tests/test_tcp.c tests/test_view.c tests/pairs.c tests/pairs.h \
    tests/test_fairness.c tests/test_json.c tests/test_pong.c tests/test_venom.c \
    tests/players.c tests/players.h tests/test_worlds.c tests/test_stages.c \
    tests/table.c tests/table.h tests/test_rival.c tests/test_audience.c tests/test_ui.c \
    tests/test_names.c tests/test_languages.c tests/tour.c tests/tour.h tests/test_packs.c
unit_tests_CPPFLAGS = $(TEST_CPPFLAGS)
unit_tests_LDADD = $(LDADD) $(CHECK_LIBS)

if HAVE_VTERM
check_PROGRAMS += e2e-tests
else
TESTS += tests/skipped
endif
e2e_tests_SOURCES = $(support_sources) $(pty_sources) \
    $(remote_sources) tests/e2e/test_keys.c tests/e2e/test_multiplexers.c tests/e2e/test_upgrade.c \
    tests/e2e/e2e.c tests/e2e/e2e.h tests/e2e/test_bots.c tests/e2e/test_cli.c \
    tests/e2e/test_lag.c tests/e2e/test_match.c tests/e2e/test_play.c tests/e2e/test_saving.c \
    tests/e2e/test_codes.c tests/e2e/test_relay.c tests/e2e/test_files.c tests/e2e/test_take_back.c \
    tests/e2e/test_arena.c tests/e2e/test_handover.c \
    tests/e2e/test_lobby.c tests/e2e/test_screens.c tests/e2e/test_sprites.c \
    tests/e2e/test_journey.c tests/e2e/test_motion.c tests/e2e/test_shake.c tests/e2e/test_ssh.c tests/e2e/test_terminal.c
e2e_tests_CPPFLAGS = $(TEST_CPPFLAGS)
e2e_tests_LDADD = $(LDADD) $(CHECK_LIBS) $(VTERM_LIBS)
EXTRA_e2e_tests_DEPENDENCIES = tests/e2e/snake$(EXEEXT)
tests_e2e_snake_SOURCES = $(snake_SOURCES) $(clock_sources)

# `make fuzz` needs clang. FUZZ picks some of the targets in tests/fuzz/targets.c.

FUZZ = $$(./fuzzer)
FUZZ_OPTIONS = -max_total_time=60

fuzz: config.h levels.c
	clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I. $(AM_CPPFLAGS) \
	    $(srcdir)/tests/fuzz/*.c levels.c $(srcdir)/src/*/*.c $(srcdir)/src/*/*/*.c \
	    $(srcdir)/src/*/*/*/*.c $(NCURSES_LIBS) $(LIBINTL) $(LIBS) -o fuzzer
	set -e; for target in $(FUZZ); do \
	    echo "fuzzing $$target"; $(MKDIR_P) corpus/$$target; \
	    $(TESTS_ENVIRONMENT) XDG_DATA_HOME=$(abs_builddir)/corpus FUZZ_TARGET=$$target \
	        ./fuzzer -verbosity=0 -max_len=8192 -timeout=5 -entropic_scale_per_exec_time=1 \
	        $(FUZZ_OPTIONS) corpus/$$target; \
	done

# `make bench` needs what the README lists. BENCH picks some of the programs.

EXTRA_PROGRAMS = tests/e2e/snake $(benchmarks)
benchmarks = bench-wire bench-sprites bench-lag bench-costs bench-match bench-relay bench-arena bench-pilot bench-stages
BENCH = $(benchmarks)

bench_sources = $(sandbox_sources) $(pty_sources) tests/bench/bench.c tests/bench/bench.h
bench_wire_SOURCES = $(bench_sources) tests/bench/wire.c
bench_wire_LDADD = $(LDADD) $(VTERM_LIBS)
bench_sprites_SOURCES = $(bench_sources) tests/bench/sprites.c
bench_sprites_LDADD = $(LDADD) $(VTERM_LIBS)
bench_lag_SOURCES = $(bench_sources) $(remote_sources) tests/bench/lag.c
bench_lag_LDADD = $(LDADD) $(VTERM_LIBS)
bench_costs_SOURCES = $(bench_sources) tests/bench/costs.c
bench_costs_LDADD = $(LDADD) $(VTERM_LIBS)
bench_relay_SOURCES = $(bench_sources) $(remote_sources) tests/bench/relay.c
bench_relay_LDADD = $(LDADD) $(VTERM_LIBS)
bench_match_SOURCES = $(bench_sources) tests/bench/match.c
bench_match_LDADD = $(LDADD) $(VTERM_LIBS)
bench_arena_SOURCES = $(bench_sources) tests/bench/arena.c
bench_arena_LDADD = $(LDADD) $(VTERM_LIBS)
bench_pilot_SOURCES = tests/chaser.c tests/chaser.h tests/human.c tests/human.h \
    tests/bench/pilot.c
bench_pilot_CPPFLAGS = $(TEST_CPPFLAGS)
bench_stages_SOURCES = $(sandbox_sources) tests/players.c tests/players.h tests/bench/stages.c
bench_stages_CPPFLAGS = $(TEST_CPPFLAGS)

benchmarks: snake $(benchmarks)

bench: benchmarks
	set -e; for program in $(BENCH); do $(TESTS_ENVIRONMENT) ./$$program; done

.PHONY: fuzz benchmarks bench

CLEANFILES = levels.c fuzzer $(EXTRA_PROGRAMS)

clean-local:
	rm -rf corpus locale

EXTRA_DIST = README.md quickstart debian docs man packaging $(levels) $(packs) src/levels/embed \
    src/levels/extract po/README po/Rules-levels po/update \
    tests/cross tests/documented tests/e2e/battlesnake.py tests/fuzz/seeds tests/golden \
    tests/fuzz/main.c \
    tests/layers tests/screens tests/skipped
