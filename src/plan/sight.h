/* The one test of whether a segment stays on the floor. */
#ifndef PIXROUTE_PLAN_SIGHT_H
#define PIXROUTE_PLAN_SIGHT_H

#include "plan/grid.h"

/* A pinch is a vertex at which two blocked cells meet diagonally. */
typedef enum pinch_rule {
    PINCHES_BLOCK,
    PINCHES_PASS
} pinch_rule;

/* Exact, on the points rounded to thousandths. Touching a blocked cell is allowed. */
bool in_sight(const grid *cells, point a, point b, pinch_rule pinches);

/* A free cell that the point lies in or on; false when there is none. */
bool free_cell_at(const grid *cells, point place, cell *found);

/* The point in thousandths of a cell, from the outer corner of the border. */
typedef struct exact_point {
    int64_t x, y;
} exact_point;

static inline exact_point exactly(point place) {
    int64_t offset = (int64_t)(CELL_OFFSET * PARTS_PER_PIXEL);
    return (exact_point){llrint(place.x * PARTS_PER_PIXEL) + offset,
                         llrint(place.y * PARTS_PER_PIXEL) + offset};
}

#endif
