/* Following a route with a vehicle. Needs nothing but the C library.
 *
 * Lengths are in the route's own unit, pixels or metres; times in seconds; angles in radians,
 * growing from the x axis towards the y axis. */
#ifndef PIXROUTE_TRACK_H
#define PIXROUTE_TRACK_H

#include <pixroute/plan.h>

typedef enum pixroute_drive {
    PIXROUTE_DIFFERENTIAL, /* can turn on the spot */
    PIXROUTE_CAR,          /* turns only while it moves, and never reverses */
} pixroute_drive;

typedef struct pixroute_vehicle {
    pixroute_drive drive;
    double metre; /* one metre, in the route's unit: it scales the tolerances */
    double max_speed, acceleration, braking;
    double turn_rate;      /* radians a second */
    double turning_radius; /* the least; for a car only */
} pixroute_vehicle;

/* An indoor robot: 0.8 m/s, 0.5 m/s2 each way, 1.5 rad/s, and as a car a radius of 0.5 m. */
PIXROUTE_API pixroute_vehicle pixroute_default_vehicle(double metre);

typedef struct pixroute_gains {
    /* Pure pursuit aims this far ahead, and further by this many seconds of travel. More is
     * smoother, and cuts corners. */
    double look_ahead, look_ahead_time;
    /* PID: curvature for each unit of sideways error, of its sum over the distance driven, and of
     * the heading error, which is its slope. */
    double proportional, integral, derivative;
} pixroute_gains;

PIXROUTE_API pixroute_gains pixroute_default_gains(const pixroute_vehicle *vehicle);

/* A route with the speed that a vehicle may have along it. It never changes. */
typedef struct pixroute_course pixroute_course;

/* The route and the vehicle are copied. With a map, which may be NULL, the vehicle also slows
 * where its body nearly touches a wall. The caller destroys the course. */
PIXROUTE_API pixroute_status pixroute_course_create(const pixroute_path *route,
                                                    const pixroute_vehicle *vehicle,
                                                    const pixroute_map *map,
                                                    pixroute_course **course,
                                                    pixroute_error *error);
PIXROUTE_API void pixroute_course_destroy(pixroute_course *course);

/* Whether a bend is tighter than the vehicle can turn; if so, gives the tightest. */
PIXROUTE_API bool pixroute_course_is_too_tight(const pixroute_course *course, pixroute_point *place,
                                               double *radius);

typedef struct pixroute_pose {
    pixroute_point place;
    double heading, speed;
} pixroute_pose;

/* Standing at the start, facing along the route. */
PIXROUTE_API pixroute_pose pixroute_course_start(const pixroute_course *course);

typedef struct pixroute_command {
    double speed, turn_rate; /* within the vehicle's limits */
    bool arrived;
} pixroute_command;

/* A controller's memory. Start from {0} for each course. */
typedef struct pixroute_follower {
    double progress; /* along the course; it only grows, so a crossing cannot skip a loop */
    double error;    /* distance from the course there */
    double error_sum;
    size_t station;
    bool turning_on_the_spot;
} pixroute_follower;

/* One step of control, to be held for `seconds`. Neither allocates. */
typedef pixroute_command (*pixroute_controller)(const pixroute_course *course,
                                                const pixroute_gains *gains,
                                                pixroute_follower *follower, pixroute_pose pose,
                                                double seconds);

PIXROUTE_API pixroute_command pixroute_pure_pursuit(const pixroute_course *course,
                                                    const pixroute_gains *gains,
                                                    pixroute_follower *follower, pixroute_pose pose,
                                                    double seconds);
PIXROUTE_API pixroute_command pixroute_pid(const pixroute_course *course,
                                           const pixroute_gains *gains, pixroute_follower *follower,
                                           pixroute_pose pose, double seconds);

#define PIXROUTE_STEP_SECONDS 0.05
#define PIXROUTE_MAX_STEPS 1000000

typedef struct pixroute_moment {
    pixroute_pose pose;
    double error;
} pixroute_moment;

typedef struct pixroute_journey {
    pixroute_moment *moments; /* one for each step, from time 0 */
    size_t count, capacity;
    bool arrived, collided; /* a collision ends the journey */
    double max_error, rms_error;
} pixroute_journey;

/* Drives the course from `start`. With a map, the body is tested along the whole motion. The caller
 * frees the journey. */
PIXROUTE_API pixroute_status pixroute_simulate(const pixroute_course *course,
                                               pixroute_controller controller,
                                               const pixroute_gains *gains, const pixroute_map *map,
                                               pixroute_pose start, pixroute_journey *journey,
                                               pixroute_error *error);
PIXROUTE_API void pixroute_journey_free(pixroute_journey *journey);

#endif
