/* What can be seen from a point, found row by row with bit scans and no mesh.
 *
 * A shortest route bends only at convex corners, and only round them. The sweep reports the
 * corners that a ray grazes, each with the way that a taut route would turn there. */
#ifndef PIXROUTE_PLAN_SWEEP_H
#define PIXROUTE_PLAN_SWEEP_H

#include "base/memory.h"
#include "plan/grid.h"

/* A turn: the quadrant that a ray travels into, and which of its axes the wall bends it to. */
constexpr int TURN_EAST = 1;
constexpr int TURN_SOUTH = 2;
constexpr int TURN_TO_LEVEL = 4;
constexpr int TURN_BITS = 3;

typedef struct sighting {
    uint32_t corner; /* its number, above TURN_BITS of turn */
    uint16_t x, y;
} sighting;

typedef LIST_OF(sighting) sighting_list;

/* Rays in one quadrant, between two slopes: cells across for each cell up or down. */
typedef struct wedge {
    point origin; /* in cells, where vertices are the whole numbers */
    int across, down;
    double low, high;
} wedge;

/* Told of the rays in each run of free cells, from cell `near` to `far`. It may narrow them. */
typedef void (*run_visitor)(void *context, wedge *rays, int row, int near, int far);

typedef struct cone {
    double low, high;
    int row;
} cone;

typedef struct sweeper {
    const grid *cells;
    bitmap corners; /* vertices with exactly one blocked cell, numbered */
    bitmap changes; /* by band of rows: columns that are not the same all the way down it */
    LIST_OF(cone) pending;
    run_visitor visit; /* optional */
    void *context;
} sweeper;

bool sweeper_create(sweeper *sweep, const grid *cells);
void sweeper_destroy(sweeper *sweep);

/* These add to the list, and return false when memory runs out. */
bool sweep_wedge(sweeper *sweep, wedge rays, sighting_list *found);
bool sweep_all_round(sweeper *sweep, point origin, sighting_list *found);

#endif
