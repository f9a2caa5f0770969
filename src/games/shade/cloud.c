#include "games/shade/cloud.h"

#include <math.h>

static struct box moved(struct box box, struct vector by)
{
    return box_from_sides(box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y);
}

static void visit_drifted(const struct garden *garden, int heading, double drift, struct box area,
                          cloud_visitor *visit, void *context)
{
    struct vector way = vector_scale(heading_vector(heading), drift);
    struct box source = moved(area, vector_scale(way, -1));
    if (!boxes_overlap(source, box_from_sides(0, 0, garden->size.x, garden->size.y)))
        return;
    struct plot_walk walk = garden_walk(garden, source);
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->clouds; i < plot[1].clouds; i++) {
            const struct cloud *cloud = &garden->clouds[i];
            if (cloud->heading == heading && boxes_overlap(source, cloud->box))
                visit(context, cloud, moved(cloud->box, way));
        }
    }
}

void clouds_visit(const struct garden *garden, double time, struct box area, cloud_visitor *visit,
                  void *context)
{
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (!(garden->cloud_headings >> heading & 1))
            continue;
        double lap = heading % 2 ? garden->size.y : garden->size.x;
        double drift = fmod(garden->wind * time, lap);
        visit_drifted(garden, heading, drift, area, visit, context);
        visit_drifted(garden, heading, drift - lap, area, visit, context);
    }
}
