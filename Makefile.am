AM_CPPFLAGS = -include config.h -I$(srcdir)/src -DSHARED_DIR='"$(localstatedir)/games/snake"' \
    $(NCURSES_CFLAGS)
AM_CFLAGS = -std=c11 -Wall -Wextra
LDADD = libsnake.a $(NCURSES_LIBS)

bin_PROGRAMS = snake
snake_SOURCES = src/main.c

noinst_LIBRARIES = libsnake.a
nodist_libsnake_a_SOURCES = levels.c
libsnake_a_SOURCES = \
    src/base/memory.c src/base/memory.h src/base/number.h src/base/text.c src/base/text.h \
    src/base/time.h \
    src/game/board.c src/game/duel.c src/game/engine.h src/game/feast.c src/game/game.c \
    src/game/game.h src/game/journal.c src/game/layout.c src/game/maze.c src/game/maze.h \
    src/game/mode.c src/game/mode.h src/game/pong.c src/game/random.h src/game/referee.c \
    src/game/rules.c src/game/rules.h src/game/snakes.c src/game/timeline.c src/game/timeline.h \
    src/game/venom.c \
    src/pilot/aim.c src/pilot/aim.h src/pilot/autopilot.c src/pilot/autopilot.h \
    src/pilot/food.c src/pilot/food.h src/pilot/forecast.c src/pilot/forecast.h \
    src/pilot/paddle.c src/pilot/paddle.h src/pilot/pathset.c src/pilot/pathset.h \
    src/pilot/pilot.c src/pilot/pilot.h src/pilot/planner.c src/pilot/planner.h \
    src/pilot/rival.c src/pilot/rival.h src/pilot/scout.c src/pilot/scout.h src/pilot/streets.c \
    src/pilot/streets.h src/pilot/trail.c src/pilot/trail.h \
    src/store/catalog.c src/store/catalog.h src/store/level.c src/store/level.h \
    src/store/lines.c src/store/lines.h src/store/path.c src/store/path.h src/store/posted.c \
    src/store/posted.h src/store/reader.c src/store/reader.h src/store/record.c \
    src/store/record.h src/store/save.c src/store/save.h src/store/scores.c src/store/scores.h \
    src/store/scribe.c src/store/scribe.h src/store/shelf.c src/store/shelf.h \
    src/store/tables.c src/store/tables.h src/store/value.c src/store/value.h \
    src/io/bot.c src/io/bot.h src/io/channel.c src/io/channel.h src/io/json.c src/io/json.h \
    src/io/loop.c src/io/loop.h src/io/meeting.c src/io/meeting.h \
    src/term/bindings.c src/term/bindings.h src/term/canvas.c src/term/canvas.h src/term/keys.c \
    src/term/keys.h src/term/link.c src/term/link.h src/term/pen.c src/term/pen.h \
    src/term/terminal.c src/term/terminal.h src/term/theme.c src/term/theme.h \
    src/play/contest.c src/play/contest.h src/play/guest.c src/play/guest.h src/play/peers.c \
    src/play/peers.h src/play/playback.c src/play/playback.h src/play/protocol.h \
    src/play/server.c src/play/server.h src/play/session.c src/play/session.h \
    src/play/settings.c src/play/settings.h \
    src/scene/app.c src/scene/app.h src/scene/board.c src/scene/board.h src/scene/choices.c \
    src/scene/choices.h src/scene/demo.c src/scene/help.c src/scene/join.c src/scene/launch.c \
    src/scene/launch.h src/scene/lobby.c src/scene/match.c src/scene/menu.c src/scene/pace.c \
    src/scene/pace.h src/scene/pause.c src/scene/play.c src/scene/play.h src/scene/replay.c \
    src/scene/result.c src/scene/scene.h src/scene/scores.c src/scene/sprite.c \
    src/scene/sprite.h src/scene/stage.c src/scene/stage.h src/scene/steering.c \
    src/scene/steering.h src/scene/title.c src/scene/ui.c src/scene/ui.h src/scene/words.c \
    src/scene/words.h \
    src/cli/config.c src/cli/config.h src/cli/interactive.c src/cli/interactive.h \
    src/cli/options.c src/cli/options.h src/cli/report.c src/cli/report.h src/cli/simulate.c \
    src/cli/simulate.h

# Gentlest first, as the menu offers them.
levels = \
    src/levels/pillars.txt src/levels/gates.txt src/levels/orchard.txt src/levels/compass.txt \
    src/levels/wormholes.txt src/levels/slalom.txt src/levels/keep.txt src/levels/rooms.txt \
    src/levels/hourglass.txt src/levels/comb.txt src/levels/whirlpool.txt src/levels/warren.txt

levels.c: src/levels/embed $(levels) Makefile
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) src/levels/embed $(levels)) >$@.tmp && mv $@.tmp $@

CLEANFILES = levels.c
