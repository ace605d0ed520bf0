/* Step costs as whole numbers, and the estimates that go with them. */
#ifndef PIXROUTE_PLAN_METRIC_H
#define PIXROUTE_PLAN_METRIC_H

#include <pixroute/plan.h>
#include <stdlib.h>

#include "base/geometry.h"

typedef struct metric {
    uint32_t straight, diagonal;
    /* The estimate is per_long * the longer side + per_short * the shorter, or per_length * the
     * straight distance. */
    uint32_t per_long, per_short;
    double per_length;
} metric;

metric metric_for(const pixroute_map_options *options);

/* The cost of crossing open floor: diagonally first, then straight. */
static inline uint32_t open_cost(const metric *costs, int dx, int dy) {
    uint32_t shorter = (uint32_t)min_int(abs(dx), abs(dy));
    uint32_t longer = (uint32_t)max_int(abs(dx), abs(dy));
    return shorter * costs->diagonal + (longer - shorter) * costs->straight;
}

static inline uint32_t estimate(const metric *costs, int dx, int dy) {
    if (costs->per_length > 0) {
        return (uint32_t)(costs->per_length * sqrt((double)dx * dx + (double)dy * dy));
    }
    return costs->per_long * (uint32_t)max_int(abs(dx), abs(dy)) +
           costs->per_short * (uint32_t)min_int(abs(dx), abs(dy));
}

#endif
