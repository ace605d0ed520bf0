#include "base/status.h"
#include "track/course.h"

/* Metres from the goal that count as being there. */
constexpr double ARRIVAL_TOLERANCE = 0.1;

/* How far, in the route's unit, a tested chord may lie from the arc that was driven. */
constexpr double ARC_TOLERANCE = 0.001;

static point along_arc(pixroute_pose from, double length, double turn) {
    double chord = fabs(turn) > 1e-9 ? length * sin(turn / 2) / (turn / 2) : length;
    return moved(from.place, heading_vector(from.heading + turn / 2), chord);
}

/* The speed changes evenly through the step. False if the body hits a wall on the way. */
static bool move(const pixroute_map *map, pixroute_command command, pixroute_pose *pose) {
    pixroute_pose from = *pose;
    double length = (from.speed + command.speed) / 2 * PIXROUTE_STEP_SECONDS;
    double turn = command.turn_rate * PIXROUTE_STEP_SECONDS;
    int pieces = 1 + (int)lesser(sqrt(length * fabs(turn) / 8 / ARC_TOLERANCE), 1000);
    pose->speed = command.speed;
    for (int piece = 1; piece <= pieces; piece++) {
        double share = (double)piece / pieces;
        point before = pose->place;
        pose->place = along_arc(from, share * length, share * turn);
        pose->heading = wrapped(from.heading + share * turn);
        if (map && !pixroute_segment_is_clear(map, rounded(before), rounded(pose->place))) {
            return false;
        }
    }
    return true;
}

static bool record(pixroute_journey *journey, pixroute_pose pose, double error) {
    if (journey->count == journey->capacity &&
        !grow_array(&journey->moments, &journey->capacity, journey->count + 1,
                    sizeof *journey->moments)) {
        return false;
    }
    journey->moments[journey->count++] = (pixroute_moment){pose, error};
    journey->max_error = greater(journey->max_error, error);
    journey->rms_error += error * error;
    return true;
}

pixroute_status pixroute_simulate(const pixroute_course *course, pixroute_controller controller,
                                  const pixroute_gains *gains, const pixroute_map *map,
                                  pixroute_pose start, pixroute_journey *journey,
                                  pixroute_error *error) {
    *journey = (pixroute_journey){};
    if (!isfinite(start.place.x + start.place.y + start.heading + start.speed) ||
        !(gains->look_ahead > 0) || !(gains->derivative > 0) ||
        !isfinite(gains->look_ahead + gains->look_ahead_time + gains->proportional +
                  gains->integral)) {
        return FAIL(error, PIXROUTE_BAD_ARGUMENT, "the start or a gain is out of range");
    }
    if (course->seconds > PIXROUTE_MAX_STEPS * PIXROUTE_STEP_SECONDS) {
        return FAIL(
            error, PIXROUTE_TOO_LARGE,
            "the drive would take %.0f s, past the limit of %.0f s; check the speed and the scale",
            course->seconds, PIXROUTE_MAX_STEPS * PIXROUTE_STEP_SECONDS);
    }
    /* A vehicle that takes this long is circling or stuck. */
    double patience =
        lesser((4 * course->seconds + 60) / PIXROUTE_STEP_SECONDS, PIXROUTE_MAX_STEPS);
    pixroute_follower follower = {};
    pixroute_command command = {};
    pixroute_pose pose = start;
    for (;;) {
        command = controller(course, gains, &follower, pose, PIXROUTE_STEP_SECONDS);
        if (!record(journey, pose, follower.error)) {
            pixroute_journey_free(journey);
            return out_of_memory(error);
        }
        if (command.arrived || journey->collided || (double)journey->count > patience) {
            break;
        }
        journey->collided = !move(map, command, &pose);
    }
    point goal = course->stations.items[course->stations.count - 1].place;
    journey->arrived = command.arrived && !journey->collided &&
                       distance(pose.place, goal) <= ARRIVAL_TOLERANCE * course->vehicle.metre;
    journey->rms_error = sqrt(journey->rms_error / (double)journey->count);
    return PIXROUTE_OK;
}

void pixroute_journey_free(pixroute_journey *journey) {
    free(journey->moments);
    *journey = (pixroute_journey){};
}
