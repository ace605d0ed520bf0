/* Pure pursuit and PID. They differ only in how they steer; progress and speed are shared. */
#include "track/course.h"

/* Metres. */
constexpr double STOP_TOLERANCE = 0.002;
constexpr double SEARCH_AHEAD = 0.3;
constexpr double SHORTEST_LOOK = 0.025;

/* Radians: start turning on the spot past the first, and drive off within the second. */
constexpr double FACING_AWAY = 0.8;
constexpr double FACING = 0.01;

pixroute_gains pixroute_default_gains(const pixroute_vehicle *vehicle) {
    /* Errors die away over a few of these lengths, without overshoot. */
    double length = 0.16 * vehicle->metre;
    if (vehicle->drive == PIXROUTE_CAR) {
        length = greater(length, 0.5 * vehicle->turning_radius);
    }
    return (pixroute_gains){0.6 * length, 0.35, 1 / (length * length),
                            0.05 / (length * length * length), 2 / length};
}

/* Looks only a little ahead of where it was, and never past the next stop. */
static void find_progress(const pixroute_course *course, pixroute_follower *follower,
                          pixroute_pose pose, double seconds) {
    const station *stations = course->stations.items;
    double horizon =
        follower->progress + SEARCH_AHEAD * course->vehicle.metre + 2 * pose.speed * seconds;
    follower->error =
        distance(pose.place, course_place(course, follower->station, follower->progress));
    for (size_t i = follower->station, last = stations[i].last;
         i < last && stations[i].along < horizon; i++) {
        double share = share_nearest(pose.place, stations[i].place, stations[i + 1].place);
        double along = stations[i].along + share * (stations[i + 1].along - stations[i].along);
        double error =
            distance(pose.place, between(stations[i].place, stations[i + 1].place, share));
        if (error < follower->error && along > follower->progress) {
            follower->error = error;
            follower->progress = along;
            follower->station = i;
        }
    }
}

/* The speed at the end of this step from which braking just reaches `then` after `room`. */
static double speed_to_slow(double speed, double then, double room, double braking,
                            double seconds) {
    double half = braking * seconds / 2;
    return sqrt(greater(0, half * half + then * then + braking * (2 * room - speed * seconds))) -
           half;
}

static double allowed_speed(const pixroute_course *course, const pixroute_follower *follower,
                            double speed, double seconds) {
    const station *stations = course->stations.items, *here = &stations[follower->station];
    const pixroute_vehicle *vehicle = &course->vehicle;
    double allowed = vehicle->max_speed,
           reach = follower->progress + (speed + vehicle->acceleration * seconds) * seconds;
    for (const station *next = here + 1; next <= &stations[here->last]; next++) {
        double then = next == &stations[here->last] ? 0 : next->speed;
        double room = next->along - follower->progress;
        allowed = lesser(
            allowed, greater(then, speed_to_slow(speed, then, room, vehicle->braking, seconds)));
        if (next->along > reach) {
            break;
        }
    }
    return lesser(allowed, here->speed);
}

typedef struct steering {
    double curvature;
    double misalignment; /* from the heading to the way that it should face */
} steering;

typedef steering (*steering_law)(const pixroute_course *, const pixroute_gains *,
                                 pixroute_follower *, pixroute_pose, double);

/* A shorter look cuts corners less, so it shrinks with the room beside the body. */
static double within_slack(const pixroute_course *course, const pixroute_follower *follower,
                           double length) {
    double slack = course->stations.items[follower->station].slack, metre = course->vehicle.metre;
    return course->vehicle.drive == PIXROUTE_CAR || slack > 0.1 * metre
               ? length
               : lesser(length, SHORTEST_LOOK * metre + 3 * slack);
}

static steering pursue(const pixroute_course *course, const pixroute_gains *gains,
                       pixroute_follower *follower, pixroute_pose pose, double seconds) {
    double ahead =
        within_slack(course, follower, gains->look_ahead + gains->look_ahead_time * pose.speed);
    ahead = greater(greater(ahead, 2 * pose.speed * seconds), 1.5 * follower->error);
    point target = course_place(course, follower->station, follower->progress + ahead);
    double bearing = wrapped(heading_of(pose.place, target) - pose.heading);
    return (steering){2 * sin(clamp(bearing, -M_PI_2, M_PI_2)) / distance(pose.place, target),
                      bearing};
}

static double sharpest_curvature(const pixroute_vehicle *vehicle, double speed) {
    return lesser(vehicle->drive == PIXROUTE_CAR ? 1 / vehicle->turning_radius : INFINITY,
                  vehicle->turn_rate / speed);
}

static steering regulate(const pixroute_course *course, const pixroute_gains *gains,
                         pixroute_follower *follower, pixroute_pose pose, double seconds) {
    size_t near = follower->station;
    double along = follower->progress, stride = pose.speed * seconds;
    double window = greater(within_slack(course, follower, gains->look_ahead) / 2, stride);
    double heading = course_heading(course, near, along, window / 2);
    double aside =
        cross(heading_vector(heading), minus(pose.place, course_place(course, near, along)));
    /* Written as a heading to hold, so that from far away it heads for the route and does not
     * circle. */
    double correction =
        (gains->proportional * aside + gains->integral * follower->error_sum) / gains->derivative;
    double misalignment = wrapped(heading - atan(correction) - pose.heading);
    double feedback = lesser(gains->derivative, 1 / (stride + 1e-12)) * misalignment;
    double curvature = course_curvature(course, near, along + stride / 2, window) + feedback;
    /* Anti-windup: the sum rests while the steering is at its limit or the route is far. */
    if (fabs(curvature) < sharpest_curvature(&course->vehicle, pose.speed + 1e-12) &&
        fabs(correction) < 0.5) {
        follower->error_sum += aside * stride;
    }
    return (steering){curvature, misalignment};
}

/* Moves on to the next stretch once the vehicle stands at the end of this one. True at the goal. */
static bool pass_stops(const pixroute_course *course, pixroute_follower *follower,
                       pixroute_pose pose) {
    const station *stations = course->stations.items;
    size_t last = stations[follower->station].last;
    if (stations[last].along - follower->progress > STOP_TOLERANCE * course->vehicle.metre ||
        pose.speed > 0) {
        return false;
    }
    if (last + 1 == course->stations.count) {
        return true;
    }
    *follower = (pixroute_follower){stations[last].along, follower->error, 0, last, true};
    return false;
}

static pixroute_command step(steering_law law, const pixroute_course *course,
                             const pixroute_gains *gains, pixroute_follower *follower,
                             pixroute_pose pose, double seconds) {
    const pixroute_vehicle *vehicle = &course->vehicle;
    /* A real speed sensor never reads exactly 0. */
    pose.speed =
        pose.speed < 1e-3 * vehicle->braking * seconds + 1e-3 * vehicle->metre ? 0 : pose.speed;
    find_progress(course, follower, pose, seconds);
    if (pass_stops(course, follower, pose)) {
        return (pixroute_command){.arrived = true};
    }
    steering steer = law(course, gains, follower, pose, seconds);
    const station *stop = &course->stations.items[course->stations.items[follower->station].last];
    bool at_stop = stop->along - follower->progress <= STOP_TOLERANCE * vehicle->metre;
    follower->turning_on_the_spot =
        vehicle->drive == PIXROUTE_DIFFERENTIAL && !at_stop &&
        fabs(steer.misalignment) > (follower->turning_on_the_spot ? FACING : FACING_AWAY);
    double curvature = clamp(steer.curvature, -sharpest_curvature(vehicle, 1e-12),
                             sharpest_curvature(vehicle, 1e-12));
    double wanted = follower->turning_on_the_spot || at_stop
                        ? 0
                        : lesser(allowed_speed(course, follower, pose.speed, seconds),
                                 vehicle->turn_rate / (fabs(curvature) + 1e-12));
    double speed = clamp(wanted, greater(0, pose.speed - vehicle->braking * seconds),
                         pose.speed + vehicle->acceleration * seconds);
    double turn_rate = follower->turning_on_the_spot && pose.speed == 0
                           ? steer.misalignment / greater(seconds, 0.15)
                           : curvature * (pose.speed + speed) / 2;
    return (pixroute_command){speed, clamp(turn_rate, -vehicle->turn_rate, vehicle->turn_rate),
                              false};
}

pixroute_command pixroute_pure_pursuit(const pixroute_course *course, const pixroute_gains *gains,
                                       pixroute_follower *follower, pixroute_pose pose,
                                       double seconds) {
    return step(pursue, course, gains, follower, pose, seconds);
}

pixroute_command pixroute_pid(const pixroute_course *course, const pixroute_gains *gains,
                              pixroute_follower *follower, pixroute_pose pose, double seconds) {
    return step(regulate, course, gains, follower, pose, seconds);
}
