/* Exact distances from a few far-apart jump points to all the others. By the triangle inequality
 * they give an estimate that knows about walls. */
#ifndef PIXROUTE_PLAN_LANDMARKS_H
#define PIXROUTE_PLAN_LANDMARKS_H

#include "plan/jumps.h"

constexpr int LANDMARK_COUNT = 12;

typedef struct bearings {
    int32_t to[LANDMARK_COUNT];
} bearings;

typedef struct landmarks {
    bitmap stops[2];     /* by row and by column: blocked cells and every jump point */
    bearings *distances; /* by jump point; null when there are no landmarks */
} landmarks;

/* Succeeds with no landmarks on a map that has no use for them. */
bool landmarks_create(landmarks *marks, const jump_scanner *scanner);
void landmarks_destroy(landmarks *marks);

/* The distances to any free cell. It works at the end of `scratch`, and leaves that as it was. */
bool bearings_of(const landmarks *marks, const jump_scanner *scanner, cell place,
                 jump_list *scratch, bearings *found);

static inline uint32_t landmark_estimate(const bearings *from, const bearings *to) {
    int32_t most = 0;
    /* Left as a loop, it becomes vector instructions; unrolled first, it does not. */
#pragma GCC unroll 1
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        int32_t apart = abs(from->to[i] - to->to[i]);
        most = apart > most ? apart : most;
    }
    return (uint32_t)most;
}

#endif
