/* Figures from repeated measurements. These sort the samples. */
#ifndef SUPPORT_SAMPLES_H
#define SUPPORT_SAMPLES_H

/* Returns the sample that `percent` in 100 of the samples lie below. */
double percentile(double *samples, int count, int percent);

/* Returns the middle sample. */
double median(double *samples, int count);

#endif
