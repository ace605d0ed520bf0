/* Moves a taut route away from the walls: sample it, slide each sample sideways until it has its
 * clearance or is midway between two walls, and straighten what has room to be straight. */
#include "plan/clearance.h"
#include "plan/smooth.h"

/* From an end that is near a wall, the clearance asked for grows at this rate. */
constexpr double EASING = 0.7;

typedef struct widening {
    const pixroute_map *map;
    margin_goal goal;
    double length, start_clearance, end_clearance;
    pixroute_path places;
    LIST_OF(float) needs;
    double last_clearance;
    bool out_of_memory;
} widening;

static bool is_border(const grid *walls, point place) {
    return place.x == -0.5 || place.y == -0.5 || place.x == walls->width - 0.5 ||
           place.y == walls->height - 0.5;
}

static void add_place(widening *wide, point place, double clearance) {
    double need = clearance * CHORD_SAG;
    if (clearance < wide->goal.clearance * 0.995) {
        need -= 0.1; /* in a tight place, samples are far apart for their clearance */
    }
    wide->last_clearance = clearance;
    if (wide->places.count == 0 || !same_point(last_point(&wide->places), place)) {
        wide->out_of_memory |=
            !pixroute_path_add(&wide->places, place) || !APPEND(&wide->needs, (float)need);
    }
}

static void add_unmoved(widening *wide, point place) {
    add_place(wide, place, pixroute_clearance(wide->map, place, wide->goal.clearance));
}

/* False when the moved sample cannot be joined to the one before. */
static bool add_sample(widening *wide, point base, point normal, double along) {
    const grid *walls = &wide->map->walls;
    double wanted =
        lesser(wide->goal.clearance, lesser(wide->start_clearance + EASING * along,
                                            wide->end_clearance + EASING * (wide->length - along)));
    contact wall = nearest_wall(walls, base, wanted);
    point place = base;
    double clearance = wall.distance;
    if (wall.found && (wide->goal.border_repels || !is_border(walls, wall.place))) {
        retreat result = retreat_from_wall(walls, base, wall, normal, wanted);
        place = between(base, result.place, wide->goal.share);
        clearance = wide->goal.share < 1 ? nearest_wall(walls, place, wanted).distance
                                         : retreat_clearance(&result);
    }
    place = rounded(place);
    if (!pixroute_segment_is_clear(wide->map, last_point(&wide->places), place)) {
        return false;
    }
    add_place(wide, place, clearance);
    return true;
}

/* Fans out round a bend, from the normal of one segment to that of the next. */
static bool add_fan(widening *wide, point bend, point from, point to, double along) {
    double angle = atan2(cross(from, to), dot(from, to));
    int steps = (int)ceil(fabs(angle) / (wide->last_clearance < 2 ? 0.9 : 0.4));
    point turn = heading_vector(angle / max_int(steps, 1));
    for (int i = 0; i < steps; i++) {
        from = rotated(from, turn);
        if (!add_sample(wide, bend, from, along)) {
            return false;
        }
    }
    return true;
}

static bool add_segment(widening *wide, point a, point b, point normal, double passed) {
    double length = distance(a, b);
    for (double along = 0; along < length;) {
        double step = greater(0.4 * wide->last_clearance, 1);
        along = lesser(along + step, length);
        if (!add_sample(wide, between(a, b, along / length), normal, passed + along)) {
            return false;
        }
    }
    return true;
}

/* Where the samples fail, the route goes back to a point of the taut one. */
static void rejoin(widening *wide, point place) {
    while (wide->places.count > 1 &&
           !pixroute_segment_is_clear(wide->map, last_point(&wide->places), place)) {
        wide->needs.count = --wide->places.count;
    }
    add_unmoved(wide, place);
}

static void add_samples(widening *wide, const pixroute_path *route) {
    add_unmoved(wide, route->points[0]);
    point normal = quarter_turn(direction(route->points[0], route->points[1]));
    double passed = 0;
    for (size_t i = 1; i < route->count && !wide->out_of_memory; i++) {
        point a = route->points[i - 1], b = route->points[i], next = quarter_turn(direction(a, b));
        size_t kept = wide->places.count;
        bool joined =
            add_fan(wide, a, normal, next, passed) && add_segment(wide, a, b, next, passed);
        if (!joined && !wide->out_of_memory) {
            wide->needs.count = wide->places.count = kept;
            rejoin(wide, a);
            add_unmoved(wide, b);
        }
        normal = next;
        passed += distance(a, b);
    }
    if (!wide->out_of_memory) {
        rejoin(wide, last_point(route));
    }
}

bool keep_margin(const pixroute_map *map, margin_goal goal, pixroute_path *route) {
    if (route->count < 2) {
        return true;
    }
    widening wide = {
        .map = map,
        .goal = goal,
        .length = pixroute_path_length(route),
        .start_clearance = pixroute_clearance(map, route->points[0], goal.clearance),
        .end_clearance = pixroute_clearance(map, last_point(route), goal.clearance),
    };
    add_samples(&wide, route);
    bool made = !wide.out_of_memory && shortcut(map, wide.needs.items, &wide.places);
    if (made && route_is_clear(map, &wide.places)) {
        path_swap(route, &wide.places);
    }
    pixroute_path_free(&wide.places);
    free(wide.needs.items);
    return made;
}
