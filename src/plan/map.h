#ifndef PIXROUTE_PLAN_MAP_H
#define PIXROUTE_PLAN_MAP_H

#include <pixroute/plan.h>

#include "plan/landmarks.h"

struct pixroute_map {
    pixroute_map_options options;
    grid walls;
    grid body;            /* only for a body with a width */
    const grid *searched; /* one of the two */
    double cells_per_pixel;
    bool uses_jumps;
    jump_tables jumps;
    jump_scanner scanner;
    landmarks marks;
};

static inline double body_radius(const pixroute_map *map) {
    return map->options.width / 2;
}

static inline bool plans_on_grid(const pixroute_map *map) {
    return map->options.planner == PIXROUTE_ASTAR || map->options.planner == PIXROUTE_DIJKSTRA;
}

/* From the picture's pixels to those of the searched grid, and back. */
static inline point to_searched(const pixroute_map *map, point place) {
    return map->searched == &map->walls ? place : (point){2 * place.x + 1, 2 * place.y + 1};
}

static inline point from_searched(const pixroute_map *map, point place) {
    return map->searched == &map->walls ? place : (point){(place.x - 1) / 2, (place.y - 1) / 2};
}

/* The nearest cell of the searched grid that the body can move to directly, if it can stand. */
bool footing_for(const pixroute_map *map, point place, cell *found);

/* The same for any-angle work, which needs a cell's centre only for a body with a width. */
bool searched_footing(const pixroute_map *map, point place, point *found);

bool route_is_clear(const pixroute_map *map, const pixroute_path *route);

/* The segment's length, weighted by the map's costs. */
double segment_cost(const pixroute_map *map, point a, point b);

#endif
