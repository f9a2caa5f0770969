/*
 * The ideas round which the stages of generated gardens are built. Each is the chief idea of one
 * family (generate.c), and may be the second idea in a garden of another. A stage only has to be
 * promising: the generator discards a garden that has no calm play, or that needs no shade.
 */
#ifndef GAMES_SHADE_IDEAS_H
#define GAMES_SHADE_IDEAS_H

#include "games/shade/stage.h"

/* The ways in which two stages can share a garden, as bits. */
enum { SIDE_BY_SIDE = 1 << 0, ONE_ABOVE_THE_OTHER = 1 << 1 };

/* How to draw a stage, and the weather that it needs. The settings are explained in game.c. */
struct idea {
    void (*draw)(struct stage *stage);
    unsigned shares;      /* the ways in which it can share a garden; with 0 it needs a whole one */
    int shadow;           /* 0 if its shade comes from clouds, so that any sun will do */
    int period;           /* at the easiest difficulty; 0 if the sun should stand still */
    int wind;             /* at the easiest difficulty; 0 if it has no clouds */
    bool needs_gardeners; /* it gets one even if the other stage has the garden's share */
};

/* A dial, or two, with papers round a tower whose long shadow passes each in turn. */
extern const struct idea clock_idea;

/* A lawn with scattered sheds, whose short shadows are resting places between dashes. */
extern const struct idea sheds_idea;

/* Standing stones in a ring or in rows, under a swift sun. */
extern const struct idea stones_idea;

/* Walled courts with few doors, where the shade moves from one wall to the next. */
extern const struct idea courts_idea;

/* Streets and squares among houses, with shade on only one side. */
extern const struct idea town_idea;

/* Open ground whose only shade is that of clouds which pass one another. */
extern const struct idea meadow_idea;

/* Islands that are joined by bridges, with pavilions to rest beside. */
extern const struct idea islands_idea;

/* A winding river with few bridges, and houses on both banks. */
extern const struct idea river_idea;

/* Piers that spread from a lighthouse, whose shadow passes over each in turn. */
extern const struct idea lighthouse_idea;

/* A moat round a tower, with its bridge on the far side. */
extern const struct idea moat_idea;

/* A causeway along which one slow cloud drifts, past piers with a paper at the end of each. */
extern const struct idea ferry_idea;

/* Walks between canals, each with a cloud that goes one way or the other. */
extern const struct idea crosswinds_idea;

/* Rivers and hedges with guarded gates, each of which a tower's shadow covers once in a turn. */
extern const struct idea gates_idea;

/* A maze of hedges, with gardeners who pace its lanes. */
extern const struct idea maze_idea;

/* Rows of trees, round some of which gardeners walk. */
extern const struct idea orchard_idea;

/* Walks that gardeners patrol, with a few places to hide under a still sun. */
extern const struct idea promenade_idea;

#endif
