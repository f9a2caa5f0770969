/* Figures from repeated measurements. These sort the samples. */
#ifndef SUPPORT_SAMPLES_H
#define SUPPORT_SAMPLES_H

double percentile(double *samples, int count, int percent);
double median(double *samples, int count);

#endif
