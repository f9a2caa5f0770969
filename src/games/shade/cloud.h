/*
 * Clouds are shade that drifts with the wind. A cloud that leaves the garden by one edge comes back
 * by the opposite edge, so its place follows from the time alone.
 */
#ifndef GAMES_SHADE_CLOUD_H
#define GAMES_SHADE_CLOUD_H

#include "games/shade/garden.h"

/* A callback for clouds_visit. `now` is where the cloud's rectangle has drifted to. */
typedef void cloud_visitor(void *context, const struct cloud *cloud, struct box now);

/*
 * Calls `visit` with `context` for each rectangle of cloud that overlaps `area` at `time`, in
 * seconds. A rectangle that is crossing the garden's edge may be visited twice, once at each side.
 */
void clouds_visit(const struct garden *garden, double time, struct box area, cloud_visitor *visit,
                  void *context);

#endif
