/* What the map shows: bands of six stages, one for each world and then some for each other pack. */
#ifndef PANE_CHART_H
#define PANE_CHART_H

#include "format/settings.h"
#include "store/progress.h"

/* A band's columns. Every other band's stages run back to the left. */
enum { COLUMN_SECRET = WORLD_STAGES, COLUMN_RUN, CHART_COLUMNS };

struct stop {
    const struct pack *pack; /* NULL if the band has nothing in this column */
    int number;              /* of the stage, or of a run's first */
    bool open;
    int stars;

    /* Set by chart_survey(). */
    bool surveyed;
    int par_ms, best_ms;
    int best_score; /* of a run */
};

struct band {
    const struct pack *pack;
    enum world world;
    int first, reach;       /* stages of the pack */
    int stars, stars_there; /* of the world, or of the whole pack */
    struct stop stops[CHART_COLUMNS];
};

struct chart {
    struct settings settings; /* that its stages are played with */
    struct pack *packs;
    int pack_count;
    struct pack given; /* a folder that --level named, which has no stages if there is none */
    struct path given_path;
    struct band *bands;
    int count;
    int stars;
};

void chart_open(struct chart *chart, const struct settings *choices);
void chart_close(struct chart *chart);

/* The column of a stage's stop, in its band. */
int chart_column(int number);

/* What plays a stop. */
struct settings chart_settings(const struct chart *chart, const struct band *band, int column);

/* Looks up a stop's par and the player's best, unless that has been done. */
void chart_survey(const struct chart *chart, struct band *band, int column);

/* If the stop is not open, says what opens it. */
bool chart_is_open(const struct band *band, int column, struct message *why_not);

#endif
