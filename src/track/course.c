#include "track/course.h"

#include "base/status.h"
#include "plan/map.h"

/* Metres. */
constexpr double STATION_SPACING = 0.04;
constexpr double BEND_WINDOW = 0.1;
constexpr double AMPLE_SLACK = 0.15;

constexpr double SIDEWAYS_ACCELERATION = 0.35; /* m/s2 */
constexpr double CRAWL = 0.06;                 /* m/s */

/* A vehicle that can turn on the spot stops at a corner sharper than this, or in a tight place. */
constexpr double SHARP_CORNER = 0.6;
constexpr double SHARP_WHEN_TIGHT = 0.12;
constexpr double TIGHT_SLACK = 0.02;

pixroute_vehicle pixroute_default_vehicle(double metre) {
    return (pixroute_vehicle){PIXROUTE_DIFFERENTIAL, metre, 0.8 * metre, 0.5 * metre,
                              0.5 * metre,           1.5,   0.5 * metre};
}

point course_place(const pixroute_course *course, size_t near, double along) {
    const station *stations = course->stations.items;
    size_t first = stations[near].first, last = stations[near].last;
    if (first == last) {
        return stations[near].place;
    }
    near = near < last ? near : last - 1;
    while (near + 1 < last && stations[near + 1].along < along) {
        near++;
    }
    while (near > first && stations[near].along > along) {
        near--;
    }
    const station *a = &stations[near], *b = a + 1;
    return between(a->place, b->place, (along - a->along) / (b->along - a->along));
}

double course_heading(const pixroute_course *course, size_t near, double along, double window) {
    return heading_of(course_place(course, near, along - window),
                      course_place(course, near, along + window));
}

double course_curvature(const pixroute_course *course, size_t near, double along, double window) {
    point here = course_place(course, near, along);
    return wrapped(heading_of(here, course_place(course, near, along + window)) -
                   heading_of(course_place(course, near, along - window), here)) /
           window;
}

static bool add_station(pixroute_course *course, const pixroute_map *map, point place,
                        double along) {
    double ample = AMPLE_SLACK * course->vehicle.metre;
    double slack =
        map ? pixroute_clearance(map, place, body_radius(map) + ample) - body_radius(map) : ample;
    return APPEND(&course->stations, (station){place, along, 0, greater(slack, 0), 0, 0});
}

static bool lay_stations(pixroute_course *course, const pixroute_path *route,
                         const pixroute_map *map) {
    bool made = add_station(course, map, route->points[0], 0);
    for (size_t i = 1; made && i < route->count; i++) {
        station from = course->stations.items[course->stations.count - 1];
        double length = distance(from.place, route->points[i]);
        int steps = length > 1e-6 * course->vehicle.metre
                        ? (int)ceil(length / (STATION_SPACING * course->vehicle.metre))
                        : 0;
        for (int step = 1; made && step <= steps; step++) {
            double share = (double)step / steps;
            made = add_station(course, map, between(from.place, route->points[i], share),
                               from.along + share * length);
        }
    }
    return made;
}

static bool must_stop(const pixroute_course *course, const station *here) {
    double turn =
        wrapped(heading_of(here->place, here[1].place) - heading_of(here[-1].place, here->place));
    bool tight = here->slack < TIGHT_SLACK * course->vehicle.metre;
    return course->vehicle.drive == PIXROUTE_DIFFERENTIAL &&
           fabs(turn) > (tight ? SHARP_WHEN_TIGHT : SHARP_CORNER);
}

static void divide_at_stops(pixroute_course *course) {
    station *stations = course->stations.items;
    size_t end = course->stations.count - 1, first = 0;
    for (size_t i = 1; i <= end; i++) {
        if (i == end || must_stop(course, &stations[i])) {
            for (size_t inside = first; inside <= i; inside++) {
                stations[inside].first = first;
                stations[inside].last = i;
            }
            first = i;
        }
    }
}

/* The speed rules: one for bends, one for nearby walls. */
static double speed_for_bend(const pixroute_vehicle *vehicle, double curvature) {
    return lesser(sqrt(SIDEWAYS_ACCELERATION * vehicle->metre / curvature),
                  0.6 * vehicle->turn_rate / curvature);
}

static double speed_for_slack(const pixroute_vehicle *vehicle, double slack) {
    double share = slack / (AMPLE_SLACK * vehicle->metre);
    return share > 0.999 ? INFINITY : (CRAWL + share * (0.8 - CRAWL)) * vehicle->metre;
}

static void set_speeds(pixroute_course *course) {
    const pixroute_vehicle *vehicle = &course->vehicle;
    station *stations = course->stations.items;
    /* A car rounds off a bend that is short beside its turning circle. */
    double window = greater(BEND_WINDOW * vehicle->metre,
                            vehicle->drive == PIXROUTE_CAR ? vehicle->turning_radius / 2 : 0);
    course->tightest_radius = INFINITY;
    for (size_t i = course->stations.count - 1; i-- > 0;) {
        station *here = &stations[i];
        double curvature = fabs(course_curvature(course, i, here->along, window)) + 1e-12;
        if (1 / curvature < course->tightest_radius) {
            course->tightest_radius = 1 / curvature;
            course->tightest_place = here->place;
        }
        double span = here[1].along - here->along, next = i + 1 == here->last ? 0 : here[1].speed;
        here->speed = lesser(
            lesser(vehicle->max_speed, sqrt(next * next + 2 * vehicle->braking * span)),
            lesser(speed_for_bend(vehicle, curvature), speed_for_slack(vehicle, here->slack)));
        double reachable =
            sqrt(vehicle->acceleration * (here[1].along - stations[here->first].along));
        course->seconds += span / lesser(here->speed, reachable) +
                           (i == here->first ? M_PI / vehicle->turn_rate : 0);
    }
}

static pixroute_status check_input(const pixroute_path *route, const pixroute_vehicle *vehicle,
                                   pixroute_error *error) {
    const double limits[] = {
        vehicle->metre,        vehicle->max_speed,
        vehicle->acceleration, vehicle->braking,
        vehicle->turn_rate,    vehicle->drive == PIXROUTE_CAR ? vehicle->turning_radius : 1};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        if (!(limits[i] > 0 && limits[i] < 1e12)) {
            return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                        "each of the vehicle's limits must be above 0");
        }
    }
    double length = route->count
                        ? pixroute_path_length(route) + 0 * route->points[0].x * route->points[0].y
                        : NAN;
    if (!isfinite(length)) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT,
                    "the route has no points, or one that is not a number");
    }
    if (length / (STATION_SPACING * vehicle->metre) > PIXROUTE_MAX_STEPS) {
        return FAIL(error, PIXROUTE_TOO_LARGE,
                    "the route is %.0f m long, past the limit of %.0f m; check the scale",
                    length / vehicle->metre, STATION_SPACING * PIXROUTE_MAX_STEPS);
    }
    if (vehicle->drive == PIXROUTE_CAR && vehicle->turning_radius > 100 * vehicle->metre) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT, "the turning radius must be at most 100 m");
    }
    return PIXROUTE_OK;
}

pixroute_status pixroute_course_create(const pixroute_path *route, const pixroute_vehicle *vehicle,
                                       const pixroute_map *map, pixroute_course **made,
                                       pixroute_error *error) {
    *made = nullptr;
    TRY(check_input(route, vehicle, error));
    pixroute_course *course = allocate_zeroed(1, sizeof *course);
    TRY(memory_status(course != nullptr, error));
    course->vehicle = *vehicle;
    if (!lay_stations(course, route, map)) {
        pixroute_course_destroy(course);
        return out_of_memory(error);
    }
    divide_at_stops(course);
    set_speeds(course);
    *made = course;
    return PIXROUTE_OK;
}

void pixroute_course_destroy(pixroute_course *course) {
    if (course) {
        free(course->stations.items);
        free(course);
    }
}

bool pixroute_course_is_too_tight(const pixroute_course *course, point *place, double *radius) {
    *place = course->tightest_place;
    *radius = course->tightest_radius;
    return course->vehicle.drive == PIXROUTE_CAR &&
           course->tightest_radius < 0.9 * course->vehicle.turning_radius;
}

pixroute_pose pixroute_course_start(const pixroute_course *course) {
    const station *first = course->stations.items;
    return (pixroute_pose){
        first->place, course->stations.count > 1 ? heading_of(first->place, first[1].place) : 0, 0};
}
