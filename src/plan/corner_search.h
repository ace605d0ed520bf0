/* A* over the convex corners that see each other: exact any-angle distances. */
#ifndef PIXROUTE_PLAN_CORNER_SEARCH_H
#define PIXROUTE_PLAN_CORNER_SEARCH_H

#include "plan/queue.h"
#include "plan/search_memory.h"
#include "plan/sweep.h"

typedef struct corner_node {
    double cost;
    uint32_t mark, parent;
    uint16_t x, y;
} corner_node;

/* Points given and returned are in the grid's own pixels. */
typedef struct corner_search {
    sweeper sweep;
    corner_node *nodes;
    search_memory memory; /* its spans are by corner and quadrant */
    sighting_list sightings;
    LIST_OF(point) sources;
    queue open;
    bool has_goal;
    point goal;
    double cost_here; /* at the origin of the sweep in progress, for its visitor */
    size_t expanded;
} corner_search;

/* The caller destroys the search whatever the outcome. */
pixroute_status corner_search_create(corner_search *search, const grid *cells);
void corner_search_destroy(corner_search *search);

/* Adds the turning points, from the goal back to the start, to an empty route. */
pixroute_status corner_search_run(corner_search *search, point start, point goal,
                                  pixroute_path *route);

/* For distances to everywhere: begin, add sources, and exhaust. False when memory runs out. */
bool corner_search_begin(corner_search *search);
bool corner_search_add_source(corner_search *search, point source, double cost);
bool corner_search_exhaust(corner_search *search);

/* After that: infinite for a corner that was not reached. */
double cost_to_corner(const corner_search *search, sighting corner);

static inline point in_cells(point place) {
    return plus(rounded(place), (point){CELL_OFFSET, CELL_OFFSET});
}

#endif
