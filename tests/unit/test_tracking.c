#include <pixroute/track.h>

#include "support.h"

static const pixroute_controller CONTROLLERS[] = {pixroute_pure_pursuit, pixroute_pid};

typedef struct trial {
    pixroute_vehicle vehicle;
    const pixroute_map *map;
    pixroute_point offset; /* of the start from the route's */
    double turned;
    bool too_tight;
} trial;

/* Also checks the vehicle's limits at every step. */
static pixroute_journey drive(int controller, pixroute_point *points, int count, trial *test) {
    const pixroute_vehicle *vehicle = &test->vehicle;
    pixroute_course *course = nullptr;
    pixroute_journey journey;
    pixroute_gains gains = pixroute_default_gains(vehicle);
    assert_ok(pixroute_course_create(&(pixroute_path){points, (size_t)count, 0}, vehicle, test->map,
                                     &course, nullptr));
    pixroute_pose start = pixroute_course_start(course);
    start = (pixroute_pose){AT(start.place.x + test->offset.x, start.place.y + test->offset.y),
                            start.heading + test->turned, 0};
    assert_ok(pixroute_simulate(course, CONTROLLERS[controller], &gains, test->map, start, &journey,
                                nullptr));
    test->too_tight = pixroute_course_is_too_tight(course, &(pixroute_point){}, &(double){});
    pixroute_course_destroy(course);
    for (size_t i = 1; i < journey.count && !journey.collided; i++) {
        pixroute_pose before = journey.moments[i - 1].pose, now = journey.moments[i].pose;
        double change = (now.speed - before.speed) / PIXROUTE_STEP_SECONDS,
               slack = 0.03 * vehicle->metre;
        double turn = fabs(remainder(now.heading - before.heading, 2 * M_PI));
        bool within =
            now.speed >= 0 && now.speed <= vehicle->max_speed &&
            change <= vehicle->acceleration + 1e-9 && -change <= vehicle->braking + slack &&
            turn <= vehicle->turn_rate * PIXROUTE_STEP_SECONDS + 1e-9 &&
            (vehicle->drive != PIXROUTE_CAR ||
             turn * vehicle->turning_radius <= 1.01 * apart(before.place, now.place) + 1e-9);
        if (!within) {
            ck_abort_msg("step %zu passes a limit", i);
        }
    }
    return journey;
}

START_TEST(it_brakes_in_time_and_stops_once) {
    trial test = {.vehicle = pixroute_default_vehicle(1)};
    test.vehicle.max_speed = 1;
    test.vehicle.braking = 0.3;
    pixroute_journey journey = drive(_i, (pixroute_point[]){{0, 0}, {5, 0}}, 2, &test);
    size_t braking = journey.count - 1;
    while (journey.moments[braking - 1].pose.speed > journey.moments[braking].pose.speed) {
        braking--;
    }
    ck_assert(journey.arrived);
    ck_assert_double_eq_tol(journey.moments[braking].pose.speed, 1, 1e-9);
    ck_assert_double_eq_tol(5 - journey.moments[braking].pose.place.x, 1 / (2 * 0.3), 0.06);
    ck_assert_double_eq_tol(journey.moments[journey.count - 1].pose.place.x, 5, 0.005);
    pixroute_journey_free(&journey);
}
END_TEST

START_TEST(both_loops_of_a_figure_of_eight_are_driven) {
    pixroute_point eight[201];
    for (int i = 0; i < COUNT(eight); i++) {
        double angle = 2 * M_PI * i / (COUNT(eight) - 1);
        eight[i] = AT(4 * sin(angle), 2 * sin(2 * angle));
    }
    trial test = {.vehicle = pixroute_default_vehicle(1)};
    test.vehicle.drive = (pixroute_drive)(_i / 2);
    pixroute_journey journey = drive(_i % 2, eight, COUNT(eight), &test);
    double left = 0, right = 0;
    for (size_t i = 0; i < journey.count; i++) {
        left = fmin(left, journey.moments[i].pose.place.x);
        right = fmax(right, journey.moments[i].pose.place.x);
    }
    ck_assert(journey.arrived && !test.too_tight && left < -3.9 && right > 3.9);
    ck_assert_double_lt(journey.rms_error, 0.02);
    pixroute_journey_free(&journey);
}
END_TEST

START_TEST(a_robot_turns_on_the_spot_and_a_car_cannot) {
    pixroute_point there_and_back[] = {{0, 0}, {3, 0}, {3, 2}, {3, 0.5}};
    trial test = {.vehicle = pixroute_default_vehicle(1), .turned = 3};
    pixroute_journey journey = drive(_i, there_and_back, COUNT(there_and_back), &test);
    ck_assert(journey.arrived && !test.too_tight);
    ck_assert_double_lt(journey.max_error, 0.01);
    pixroute_journey_free(&journey);
    test = (trial){.vehicle = pixroute_default_vehicle(1)};
    test.vehicle.drive = PIXROUTE_CAR;
    journey = drive(_i, there_and_back, 3, &test);
    ck_assert(test.too_tight);
    ck_assert_double_gt(journey.max_error, 0.1);
    pixroute_journey_free(&journey);
}
END_TEST

/* A wound-up sum would carry it far across the line. */
START_TEST(it_joins_the_route_from_afar_without_swinging_past) {
    trial test = {.vehicle = pixroute_default_vehicle(1), .offset = {0, 3}};
    test.vehicle.drive = (pixroute_drive)(_i / 2);
    pixroute_journey journey = drive(_i % 2, (pixroute_point[]){{0, 0}, {20, 0}}, 2, &test);
    double lowest = 0;
    for (size_t i = 0; i < journey.count; i++) {
        lowest = fmin(lowest, journey.moments[i].pose.place.y);
    }
    ck_assert(journey.arrived);
    ck_assert_double_gt(lowest, -0.15);
    ck_assert_double_lt(journey.moments[journey.count - 1].error, 0.005);
    pixroute_journey_free(&journey);
}
END_TEST

START_TEST(a_thin_wall_between_two_steps_is_a_collision) {
    pixroute_image floor = open_floor(3000, 20);
    paint_box(&floor, 2000, 0, 2000, 19, 0);
    bench ground = bench_on(floor, pixroute_default_map_options());
    trial test = {.vehicle = pixroute_default_vehicle(1000), .map = ground.map};
    pixroute_journey journey = drive(_i, (pixroute_point[]){{5, 10}, {2900, 10}}, 2, &test);
    ck_assert(journey.collided && !journey.arrived);
    ck_assert_double_eq_tol(journey.moments[journey.count - 1].pose.place.x, 2000, 10);
    pixroute_journey_free(&journey);
    bench_close(&ground);
}
END_TEST

START_TEST(the_yaw_of_a_map_turns_its_frame) {
    pixroute_frame frame = {0.1, true, {2, 3}, M_PI / 2, 10};
    ck_assert_double_lt(apart(pixroute_to_world(&frame, AT(0, 9)), AT(1.95, 3.05)), 1e-12);
    ck_assert_double_lt(apart(pixroute_from_world(&frame, AT(1.95, 3.05)), AT(0, 9)), 1e-12);
}
END_TEST

void add_tracking_tests(TCase *tests) {
    tcase_add_loop_test(tests, it_brakes_in_time_and_stops_once, 0, 2);
    tcase_add_loop_test(tests, both_loops_of_a_figure_of_eight_are_driven, 0, 4);
    tcase_add_loop_test(tests, a_robot_turns_on_the_spot_and_a_car_cannot, 0, 2);
    tcase_add_loop_test(tests, it_joins_the_route_from_afar_without_swinging_past, 0, 4);
    tcase_add_loop_test(tests, a_thin_wall_between_two_steps_is_a_collision, 0, 2);
    tcase_add_test(tests, the_yaw_of_a_map_turns_its_frame);
}
