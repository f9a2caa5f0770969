#include "support/samples.h"

#include <stdlib.h>

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(double *samples, int count, int percent)
{
    qsort(samples, (size_t)count, sizeof *samples, by_value);
    return samples[percent < 100 ? count * percent / 100 : count - 1];
}

double median(double *samples, int count)
{
    return percentile(samples, count, 50);
}
