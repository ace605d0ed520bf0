/* A* and Dijkstra's search cell by cell, for the moves and costs that allow no jumps. */
#ifndef PIXROUTE_PLAN_CELL_SEARCH_H
#define PIXROUTE_PLAN_CELL_SEARCH_H

#include "plan/grid.h"
#include "plan/metric.h"

typedef struct cell_search cell_search;

/* Null when memory runs out. The grid and the options must outlive the search. */
cell_search *cell_search_create(const grid *cells, const pixroute_map_options *options);
void cell_search_destroy(cell_search *search);

/* Adds the turning points, from the goal back to the start, to an empty route. */
pixroute_status cell_search_run(cell_search *search, cell start, cell goal, pixroute_path *route,
                                size_t *expanded);

/* A pixel of cost v takes 1 + v / COST_UNIT times as much to cross. */
constexpr int COST_UNIT = 10;

#endif
