#include "games/shade/cloud.h"

#include <math.h>

static struct box moved(struct box box, struct vector by)
{
    return box_from_sides(box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y);
}

/*
 * Visits the clouds of one heading that overlap `area` once they have moved by `drift`. The buckets
 * hold clouds where they start, so the area is moved back to look them up.
 */
static void visit_drifted(const struct garden *garden, int heading, double drift, struct box area,
                          cloud_visitor *visit, void *context)
{
    struct vector offset = vector_scale(heading_vector(heading), drift);
    struct box source = moved(area, vector_scale(offset, -1));
    if (!boxes_overlap(source, box_from_sides(0, 0, garden->size.x, garden->size.y)))
        return;
    struct bucket_iterator iterator = garden_buckets_in(garden, source);
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->clouds; i < bucket[1].clouds; i++) {
            const struct cloud *cloud = &garden->clouds[i];
            if (cloud->heading == heading && boxes_overlap(source, cloud->box))
                visit(context, cloud, moved(cloud->box, offset));
        }
    }
}

void clouds_visit(const struct garden *garden, double time, struct box area, cloud_visitor *visit,
                  void *context)
{
    for (int heading = 0; heading < HEADINGS; heading++) {
        if (!(garden->cloud_headings >> heading & 1))
            continue;
        double wrap_length = heading % 2 ? garden->size.y : garden->size.x;
        double drift = fmod(garden->wind * time, wrap_length);
        visit_drifted(garden, heading, drift, area, visit, context);
        visit_drifted(garden, heading, drift - wrap_length, area, visit, context);
    }
}
