/*
 * The kinds of stage that generated gardens are made of. Each family (generate.c) has a kind of its
 * own, which may also be the second stage in a garden of another. A stage only has to be promising:
 * the generator discards a garden that has no calm play, or that needs no shade.
 */
#ifndef GAMES_SHADE_STAGE_KINDS_H
#define GAMES_SHADE_STAGE_KINDS_H

#include "games/shade/stage.h"

/* The ways in which two stages can share a garden, as bits. */
enum { SIDE_BY_SIDE = 1 << 0, ONE_ABOVE_THE_OTHER = 1 << 1 };

/* The sun and the wind of a garden. game.c explains the settings of these names. */
struct weather {
    int shadow; /* 0 if the shade comes from clouds, so that any sun will do */
    int period; /* at the easiest difficulty; 0 if the sun should stand still */
    int wind;   /* at the easiest difficulty; 0 if there are no clouds */
};

/* How to draw one kind of stage, and what it needs of its garden. */
struct stage_kind {
    void (*draw)(struct stage *stage);
    struct weather weather;
    unsigned shares;      /* the ways in which it can share a garden; with 0 it needs a whole one */
    bool needs_gardeners; /* it gets one even if the other stage has the garden's share */
};

/* A dial, or two, with papers round a tower whose long shadow passes each in turn. */
extern const struct stage_kind clock_stage;

/* A lawn with scattered sheds, whose short shadows are resting places between dashes. */
extern const struct stage_kind sheds_stage;

/* Standing stones in a ring or in rows, under a swift sun. */
extern const struct stage_kind stones_stage;

/* Walled courts with few doors, where the shade moves from one wall to the next. */
extern const struct stage_kind courts_stage;

/* Streets and squares among houses, with shade on only one side. */
extern const struct stage_kind town_stage;

/* Open ground whose only shade is that of clouds which pass one another. */
extern const struct stage_kind meadow_stage;

/* Islands that are joined by bridges, with pavilions to rest beside. */
extern const struct stage_kind islands_stage;

/* A winding river with few bridges, and houses on both banks. */
extern const struct stage_kind river_stage;

/* Piers that spread from a lighthouse, whose shadow passes over each in turn. */
extern const struct stage_kind lighthouse_stage;

/* A moat round a tower, with its bridge on the far side. */
extern const struct stage_kind moat_stage;

/* A causeway along which one slow cloud drifts, past piers with a paper at the end of each. */
extern const struct stage_kind ferry_stage;

/* Walks between canals, each with a cloud that goes one way or the other. */
extern const struct stage_kind crosswinds_stage;

/* Rivers and hedges with guarded gates, each of which a tower's shadow covers once in a turn. */
extern const struct stage_kind gates_stage;

/* A maze of hedges, with gardeners who pace its lanes. */
extern const struct stage_kind maze_stage;

/* Rows of trees, round some of which gardeners walk. */
extern const struct stage_kind orchard_stage;

/* Walks that gardeners patrol, with a few places to hide under a still sun. */
extern const struct stage_kind promenade_stage;

#endif
