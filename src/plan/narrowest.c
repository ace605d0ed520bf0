/* The narrowest gap that a route passes through. */
#include "plan/clearance.h"
#include "plan/map.h"

static pixroute_gap gap_between(point one, point other) {
    return (pixroute_gap){{one, other}, distance(one, other)};
}

/* Samples rarely fall on the very narrowest place, so each side is found again from the middle. */
static pixroute_gap tightened(const grid *walls, pixroute_gap gap) {
    for (int round = 0; round < 8; round++) {
        point fixed = gap.sides[round % 2], loose = gap.sides[1 - round % 2];
        contact wall = nearest_wall(walls, between(fixed, loose, 0.51), gap.width);
        if (distance(wall.place, loose) < gap.width / 3 &&
            distance(wall.place, fixed) < gap.width) {
            gap.sides[1 - round % 2] = wall.place;
            gap.width = distance(wall.place, fixed);
        }
    }
    return gap;
}

/* Grows a disc against the nearest wall until it meets another. Returns the place's clearance. */
static double look_across(const grid *walls, point place, point normal, pixroute_gap *narrowest) {
    double wanted = lesser(narrowest->width * 0.6, walls->width + walls->height);
    contact wall = nearest_wall(walls, place, wanted);
    retreat result = retreat_from_wall(walls, place, wall, normal, wanted);
    if (result.behind.found && !result.ahead.found) {
        /* It stood midway already, so it never met the other wall. */
        point beyond = between(result.behind.place, result.place, 1.03);
        if (lies_within(beyond, walls->width, walls->height)) {
            result.ahead = nearest_wall(walls, beyond, wanted);
        }
    }
    /* The two walls of a room's corner are no gap. */
    if (result.behind.found && result.ahead.found &&
        dot(direction(result.place, result.behind.place),
            direction(result.place, result.ahead.place)) < -0.7 &&
        result.behind.distance > 0) {
        pixroute_gap gap = gap_between(result.behind.place, result.ahead.place);
        if (gap.width < narrowest->width - 1e-6) {
            *narrowest = gap;
        }
    }
    return wall.distance;
}

pixroute_gap pixroute_narrowest(const pixroute_map *map, const pixroute_path *route) {
    const grid *walls = &map->walls;
    pixroute_gap narrowest = {.width = INFINITY};
    for (size_t i = 1; i < route->count && narrowest.width > 1; i++) {
        point a = route->points[i - 1], b = route->points[i];
        if (!lies_within(a, walls->width, walls->height) ||
            !lies_within(b, walls->width, walls->height)) {
            continue;
        }
        point normal = quarter_turn(direction(a, b));
        double length = distance(a, b);
        for (double along = 0; along < length;) {
            double clearance =
                look_across(walls, between(a, b, along / length), normal, &narrowest);
            double known = isfinite(narrowest.width) ? narrowest.width : 0;
            along += greater(0.5, greater(clearance / 4, lesser(known / 16, 4)));
        }
    }
    return isfinite(narrowest.width) ? tightened(walls, narrowest) : narrowest;
}
