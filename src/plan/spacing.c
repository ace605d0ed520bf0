/* Evenly spaced waypoints that still clear every wall. */
#include "plan/smooth.h"

/* A waypoint on a line that grazes a corner can round to the wrong side of it. */
static bool settle(const pixroute_map *map, point before, point after, point *place) {
    static const point nudges[] = {{0, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
    for (size_t i = 0; i < COUNT_OF(nudges); i++) {
        point tried = rounded(moved(*place, nudges[i], 1.0 / PARTS_PER_PIXEL));
        if (pixroute_segment_is_clear(map, before, tried) &&
            pixroute_segment_is_clear(map, tried, after)) {
            *place = tried;
            return true;
        }
    }
    return false;
}

/* The point between `first` and `last` that lies farthest from the step that skips them. */
static size_t deepest_cut(const point *points, size_t first, size_t last, point a, point b) {
    size_t deepest = first;
    for (size_t i = first + 1; i <= last; i++) {
        if (distance_to_segment(points[i], a, b) > distance_to_segment(points[deepest], a, b)) {
            deepest = i;
        }
    }
    return deepest;
}

/* Spaces a stretch of the given length. Sets `*kept_corner` to 0 on success; otherwise adds
 * nothing, and names the first corner that a step would cut. */
static bool space_stretch(const pixroute_map *map, const pixroute_path *stretch, double length,
                          double spacing, pixroute_path *spaced, size_t *kept_corner) {
    size_t steps = (size_t)greater(1, ceil(length / spacing - 1e-9)), before = spaced->count;
    path_cursor cursor = {stretch, 0, 0};
    *kept_corner = 0;
    for (size_t i = 1; i <= steps; i++) {
        size_t segment = cursor.segment;
        point place = path_advance(&cursor, length * (double)i / (double)steps);
        size_t reached =
            i == steps || cursor.segment + 2 > stretch->count ? stretch->count - 2 : cursor.segment;
        point from = last_point(spaced), ahead = stretch->points[reached + 1];
        place = i == steps ? ahead : place;
        bool clear = i == steps ? pixroute_segment_is_clear(map, from, place)
                                : settle(map, from, ahead, &place);
        if (!clear && reached > segment) {
            *kept_corner = deepest_cut(stretch->points, segment + 1, reached, from, place);
            spaced->count = before;
            return true;
        }
        if ((clear || i == steps) && !path_extend(spaced, place)) {
            return false;
        }
    }
    return true;
}

bool space_evenly(const pixroute_map *map, double spacing, pixroute_path *route) {
    pixroute_path spaced = {};
    double left = pixroute_path_length(route);
    bool made = path_extend(&spaced, route->points[0]);
    for (size_t first = 0; made && first + 1 < route->count;) {
        pixroute_path stretch = {route->points + first, route->count - first, 0};
        double length = left;
        size_t corner = 0;
        while ((made = space_stretch(map, &stretch, length, spacing, &spaced, &corner)) && corner) {
            stretch.count = corner + 1;
            length = pixroute_path_length(&stretch);
        }
        first += stretch.count - 1;
        left -= length;
    }
    if (made) {
        path_swap(route, &spaced);
    }
    pixroute_path_free(&spaced);
    return made;
}
