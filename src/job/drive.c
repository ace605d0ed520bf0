/* Planning for a vehicle, and driving it. */
#include "job/job.h"

/* With no scale and no plan to guess one from, the picture's diagonal stands for this. */
constexpr double UNSCALED_METRES = 25.0;

/* Room to spare beside the body, tried in turn: a gap that only just fits is a last resort. */
static const double SPARE_METRES[] = {0.12, 0.03};

constexpr double DEGREES = M_PI / 180;

pixroute_status load_path(const site *place, const char *path, outcome *result) {
    csv_table table;
    pixroute_status status = load_points(place, path, PIXROUTE_MAX_STEPS, &table, result);
    for (size_t i = 0; status == PIXROUTE_OK && i < table.rows.count; i++) {
        const double *numbers = table.rows.items[i].numbers;
        status = memory_status(path_extend(&result->route, (point){numbers[0], numbers[1]}),
                               &result->error);
    }
    csv_table_free(&table);
    TRY(status);
    const pixroute_path *route = &result->route;
    return memory_status(
        APPEND(&result->stops, (stop){.place = route->points[0], .role = ROLE_START}) &&
            APPEND(&result->stops, (stop){.place = last_point(route), .role = ROLE_GOAL}) &&
            APPEND(&result->legs, (leg){0, 1, 0, route->count - 1, pixroute_path_length(route)}),
        &result->error);
}

static pixroute_status choose_vehicle(const request *asked, outcome *result,
                                      pixroute_vehicle *vehicle) {
    double metre = pixels_per_metre(result) > 0
                       ? pixels_per_metre(result)
                       : diagonal(&result->reading->floor) / UNSCALED_METRES;
    *vehicle = pixroute_default_vehicle(metre);
    vehicle->drive = asked->turning_radius.option ? PIXROUTE_CAR : (pixroute_drive)asked->vehicle;
    vehicle->turn_rate = isnan(asked->turn_rate) ? vehicle->turn_rate : asked->turn_rate * DEGREES;
    TRY(in_pixels(asked->speed, vehicle->max_speed, result, &vehicle->max_speed));
    TRY(in_pixels(asked->acceleration, vehicle->acceleration, result, &vehicle->acceleration));
    TRY(in_pixels(asked->braking, vehicle->braking, result, &vehicle->braking));
    return in_pixels(asked->turning_radius, vehicle->turning_radius, result,
                     &vehicle->turning_radius);
}

static pixroute_status choose_gains(const request *asked, const pixroute_vehicle *vehicle,
                                    outcome *result, pixroute_gains *gains) {
    *gains = pixroute_default_gains(vehicle);
    if (!isnan(asked->gains[0])) {
        gains->proportional = asked->gains[0] / pow(vehicle->metre, 2);
        gains->integral = asked->gains[1] / pow(vehicle->metre, 3);
        gains->derivative = greater(asked->gains[2], 1e-6) / vehicle->metre;
    }
    return in_pixels(asked->look_ahead, gains->look_ahead, result, &gains->look_ahead);
}

/* A leg as a wider body would take it, joined to its true ends. PIXROUTE_NO_ROUTE when it cannot.
 */
static pixroute_status roomier_leg(const terrain *ground, const probe *wide, double spare,
                                   point from, point to, pixroute_path *route) {
    point start = from, goal = to;
    pixroute_path middle = {};
    bool joins = pixroute_snap(wide->map, 3 * spare + 1, &start) &&
                 pixroute_snap(wide->map, 3 * spare + 1, &goal) &&
                 pixroute_segment_is_clear(ground->map, from, start) &&
                 pixroute_segment_is_clear(ground->map, goal, to);
    pixroute_status status =
        joins ? pixroute_search(wide->searcher, start, goal, &middle) : PIXROUTE_NO_ROUTE;
    status =
        status ? status : pixroute_smooth(wide->map, &ground->settings.smoothing, &middle, nullptr);
    route->count = 0;
    if (status == PIXROUTE_OK) {
        status = memory_status(path_extend(route, from) && path_append(route, &middle) &&
                                   path_extend(route, to),
                               nullptr);
    }
    pixroute_path_free(&middle);
    return status;
}

/* Replaces the route if a body with this much to spare on each side can make every leg. */
static pixroute_status widen_route(const terrain *ground, double spare, outcome *result) {
    pixroute_map_options options = ground->settings.map;
    options.width += 2 * spare;
    probe wide = {};
    pixroute_path route = {};
    leg_list legs = {};
    pixroute_status status = probe_prepare(&wide, ground->floor, &options);
    for (size_t i = 0; status == PIXROUTE_OK && i < result->legs.count; i++) {
        leg part = result->legs.items[i];
        status = roomier_leg(ground, &wide, spare, result->stops.items[part.from].place,
                             result->stops.items[part.to].place, &wide.route);
        status =
            status ? status : memory_status(append_leg(&route, &legs, part, &wide.route), nullptr);
    }
    if (status == PIXROUTE_OK) {
        leg_list narrower = result->legs;
        result->legs = legs;
        legs = narrower;
        path_swap(&result->route, &route);
    }
    free(legs.items);
    pixroute_path_free(&route);
    probe_free(&wide);
    return worded(status, result);
}

static pixroute_status plan_for(terrain *ground, const request *asked,
                                const pixroute_vehicle *vehicle, outcome *result) {
    pixroute_smooth_options *smoothing = &ground->settings.smoothing;
    bool automatic = smoothing->margin_kind == PIXROUTE_MARGIN_AUTO;
    if (automatic && vehicle->drive == PIXROUTE_CAR) {
        smoothing->margin = greater(smoothing->margin, 1.3 * vehicle->turning_radius);
    }
    TRY(plan_tour(ground, asked->order, asked->loop, result));
    pixroute_status status = PIXROUTE_NO_ROUTE;
    double since = clock_ms();
    for (size_t i = 0; automatic && answer_is_no(status) && i < COUNT_OF(SPARE_METRES); i++) {
        double spare = SPARE_METRES[i] * vehicle->metre, least = INFINITY;
        for (size_t at = 0; at < result->route.count; at++) {
            least = lesser(least, pixroute_clearance(ground->map, result->route.points[at],
                                                     result->body_width / 2 + spare));
        }
        bool is_roomy =
            least >= result->body_width / 2 + spare &&
            pixroute_narrowest(ground->map, &result->route).width >= result->body_width + 2 * spare;
        status = is_roomy || ground->settings.map.planner == PIXROUTE_STRAIGHT
                     ? PIXROUTE_OK
                     : widen_route(ground, spare, result);
    }
    charge(result, STAGE_SMOOTH, &since);
    return is_failure(status) ? status : PIXROUTE_OK;
}

static pixroute_status judge(const pixroute_course *course, const pixroute_vehicle *vehicle,
                             outcome *result) {
    const pixroute_journey *journey = &result->drive.journey;
    point bend, end = journey->moments[journey->count - 1].pose.place;
    double radius = 0;
    char tightness[256] = "";
    result->drive.too_tight = pixroute_course_is_too_tight(course, &bend, &radius);
    if (result->drive.too_tight) {
        snprintf(tightness, sizeof tightness,
                 " The route is too tight for this vehicle: at %.0f,%.0f it bends with a radius of "
                 "%s, and the vehicle needs %s.",
                 bend.x, bend.y, length_phrase(result->units, radius).text,
                 length_phrase(result->units, vehicle->turning_radius).text);
        add_note(result, "%s", tightness + 1);
    }
    point trouble = journey->collided || !result->drive.too_tight ? end : bend;
    result->obstruction = (pixroute_gap){{trouble, trouble}, 0};
    result->has_obstruction = !journey->arrived || result->drive.too_tight;
    return journey->arrived ? PIXROUTE_OK
                            : FAIL(&result->error, PIXROUTE_NO_ROUTE,
                                   "The vehicle %s at %.1f,%.1f after %.1f s.%s",
                                   journey->collided ? "hit a wall" : "ended short of the goal",
                                   end.x, end.y, seconds_driven(result), tightness);
}

pixroute_status drive_route(terrain *ground, const request *asked, outcome *result) {
    pixroute_vehicle vehicle;
    pixroute_gains gains;
    TRY(choose_vehicle(asked, result, &vehicle));
    TRY(choose_gains(asked, &vehicle, result, &gains));
    result->walking_speed = 0;
    if (asked->path) {
        for (size_t i = 0; i < result->stops.count; i++) {
            pixroute_open_place(ground->reading, ground->floor, result->stops.items[i].place, true);
        }
    }
    TRY(asked->path ? prepare_terrain(ground, result) : plan_for(ground, asked, &vehicle, result));
    double since = clock_ms();
    pixroute_course *course = nullptr;
    TRY(pixroute_course_create(&result->route, &vehicle, ground->map, &course, &result->error));
    pixroute_pose start = pixroute_course_start(course);
    start.heading = isnan(asked->heading) ? start.heading
                                          : wrapped(result->frame.yaw - asked->heading * DEGREES);
    bool uses_pid = asked->controller == CONTROLLER_PID;
    result->drive.controller = uses_pid ? "pid" : "pure-pursuit";
    pixroute_status status =
        pixroute_simulate(course, uses_pid ? pixroute_pid : pixroute_pure_pursuit, &gains,
                          ground->map, start, &result->drive.journey, &result->error);
    charge(result, STAGE_DRIVE, &since);
    status = status ? status : judge(course, &vehicle, result);
    pixroute_course_destroy(course);
    return status;
}
