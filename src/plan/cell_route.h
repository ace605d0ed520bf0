/* A grid route, collected cell by cell, with only its turning points kept. */
#ifndef PIXROUTE_PLAN_CELL_ROUTE_H
#define PIXROUTE_PLAN_CELL_ROUTE_H

#include "plan/grid.h"

static inline bool add_cell(pixroute_path *route, cell next) {
    point place = centre_of(next);
    if (route->count >= 2) {
        point *last = &route->points[route->count - 1];
        if (cross(minus(*last, last[-1]), minus(place, *last)) == 0) {
            *last = place;
            return true;
        }
    }
    return path_extend(route, place);
}

#endif
