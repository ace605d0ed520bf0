/* Distances to blocked cells, measured to their edges and only as far as asked. */
#ifndef PIXROUTE_PLAN_CLEARANCE_H
#define PIXROUTE_PLAN_CLEARANCE_H

#include "plan/grid.h"

typedef struct contact {
    double distance; /* the limit, when no wall is nearer */
    point place;     /* on the wall's edge */
    bool found;
} contact;

/* `place` must lie within the grid. */
contact nearest_wall(const grid *cells, point place, double limit);

/* Whether a segment that is in sight also stays `radius` from every blocked cell. */
bool keeps_clear(const grid *cells, point a, point b, double radius);

/* The free cell whose centre is nearest, if one is within the limit. */
bool nearest_free_cell(const grid *cells, point place, double limit, cell *found);

/* A place moved sideways, away from the nearest wall. */
typedef struct retreat {
    point place;
    contact behind; /* the wall that it left, as seen from `place` */
    contact ahead;  /* the wall that stopped it, if any did */
} retreat;

/* Slides along `normal` or its opposite until the clearance is `wanted` or stops growing.
 * `first` is the nearest wall within `wanted`. */
retreat retreat_from_wall(const grid *cells, point place, contact first, point normal,
                          double wanted);

static inline double retreat_clearance(const retreat *result) {
    return result->ahead.found ? lesser(result->behind.distance, result->ahead.distance)
                               : result->behind.distance;
}

#endif
