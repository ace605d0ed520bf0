#ifndef PIXROUTE_BASE_PARALLEL_H
#define PIXROUTE_BASE_PARALLEL_H

#include <stddef.h>

constexpr int MAX_JOBS = 256;

/* `jobs` itself, or for 0 the number of cores that this process may use. */
int job_count(int jobs);

/* Calls work once for each index below count, on up to job_count(jobs) threads, and waits.
 * `worker` is below that number, and no two calls with the same worker overlap. */
void parallel_for(int jobs, size_t count, void (*work)(void *context, size_t index, int worker),
                  void *context);

/* Milliseconds on a steady clock, for reports only: no result depends on it. */
double clock_ms();

#endif
