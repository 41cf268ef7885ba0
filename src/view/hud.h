/* The status line, and the names in it. */
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "format/describe.h"
#include "view/game_view.h"
#include "view/paint/painter.h"

/* As much of a name as fits. Of LOGIN/PLAYER, the slash and the player matter most. */
struct phrase hud_short_name(const char *name, int columns);

struct phrase hud_name(const struct game_view *view, int seat);

/* Adds a sample of a seat's snake, and its name. */
void hud_player(struct line *line, const struct game_view *view, int seat);

/* The score, or everyone's points, in about this many columns. */
void hud_status(struct line *line, const struct game_view *view, int columns);

/* What is left of a chain's time, a golden fruit's or a spell's. Otherwise nothing. */
void hud_countdown(struct line *line, const struct game_view *view);

/* How far the first snake is ahead of the ghost or behind it, if they are not level. */
void hud_lead(struct line *line, const struct game *game, const struct game *ghost);

/* What has just befallen the first snake, or what a rare item is for. Usually nothing. */
void hud_legend(struct line *line, const struct game *game);

/* A stage's three, from a set of enum star. */
void hud_stars(struct line *line, int stars);

#endif
