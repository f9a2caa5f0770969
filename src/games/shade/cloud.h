/* Clouds: shade that drifts with the wind, leaves by one edge and comes back by the other. */
#ifndef GAMES_SHADE_CLOUD_H
#define GAMES_SHADE_CLOUD_H

#include "games/shade/garden.h"

typedef void cloud_visitor(void *context, const struct cloud *cloud, struct box now);

/* Calls `visit` with each rectangle of cloud that overlaps an area of the garden at a time. */
void clouds_visit(const struct garden *garden, double time, struct box area, cloud_visitor *visit,
                  void *context);

#endif
