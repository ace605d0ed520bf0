/* Many routes on one reading of a picture. */
#ifndef PIXROUTE_JOB_BATCH_H
#define PIXROUTE_JOB_BATCH_H

#include "job/site.h"

typedef struct batch_stream {
    FILE *file;
    const char *name; /* for messages */
    bool is_json;     /* otherwise CSV */
} batch_stream;

typedef struct batch_sinks {
    const batch_stream *streams;
    size_t stream_count;
    image *drawing;                              /* optional: gets every route */
    void (*progress)(size_t done, size_t total); /* optional */
} batch_sinks;

typedef struct batch_totals {
    size_t pairs, routes;
} batch_totals;

/* Streams the answers in the order of the pairs. `result` takes what holds for them all. A pair
 * that is off the picture gets an error as its answer, and makes the batch fail at its end. */
pixroute_status run_batch(site *place, const request *asked, const batch_sinks *sinks,
                          batch_totals *totals, outcome *result);

#endif
