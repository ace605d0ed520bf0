#include "support.h"

START_TEST(every_smoothed_route_is_clear_and_keeps_its_ends) {
    dice luck = {(uint64_t)_i + 700};
    for (int round = 0; round < 20; round++) {
        pixroute_map_options options = with_planner((pixroute_planner)roll(&luck, 3), 0);
        options.moves = roll(&luck, 4) ? 8 : 4;
        options.width = roll(&luck, 3) ? 0 : 0.1 * roll(&luck, 40);
        bench test = bench_on(random_floor(&luck, 70), options);
        for (int pair = 0; pair < 10; pair++) {
            pixroute_point from = random_centre(&luck, &test.floor),
                           to = random_centre(&luck, &test.floor);
            from.x += 0.25 * (roll(&luck, 5) - 2);
            to.y += 0.25 * (roll(&luck, 5) - 2);
            pixroute_smooth_options smoothing = {(pixroute_smoothing)roll(&luck, 3),
                                                 (pixroute_margin)roll(&luck, 3), roll(&luck, 6),
                                                 roll(&luck, 3) ? 0 : 0.5 + roll(&luck, 12)};
            if (pixroute_search(test.searcher, from, to, &test.route) != PIXROUTE_OK) {
                continue;
            }
            assert_ok(pixroute_smooth(test.map, &smoothing, &test.route, nullptr));
            ck_assert(!route_collides(&test.floor, &test.route));
            ck_assert(apart(test.route.points[0], from) +
                          apart(test.route.points[test.route.count - 1], to) ==
                      0);
            ck_assert(options.width == 0 ||
                      least_clearance(&test.floor, &test.route) >= options.width / 2 - 1e-6);
        }
        bench_close(&test);
    }
}
END_TEST

START_TEST(a_taut_route_round_one_box_is_the_shortest) {
    pixroute_image floor = open_floor(60, 40);
    paint_box(&floor, 20, 10, 39, 39, 0);
    bench test = bench_on(floor, pixroute_default_map_options());
    assert_ok(bench_route(&test, AT(5, 30), AT(50, 35), with_margin(PIXROUTE_TAUT, 0)));
    ck_assert_double_eq_tol(pixroute_path_length(&test.route),
                            hypot(14.5, 20.5) + 20 + hypot(10.5, 25.5), 1e-9);
    bench_close(&test);
}
END_TEST

START_TEST(open_floor_gives_a_straight_line) {
    bench small = bench_on(open_floor(21, 11), pixroute_default_map_options());
    assert_ok(bench_route(&small, AT(0, 5), AT(20, 5), pixroute_default_smooth_options()));
    ck_assert_uint_eq(small.route.count, 2);
    ck_assert_double_eq(pixroute_path_length(&small.route), 20);
    bench_close(&small);
    bench wide = bench_on(open_floor(120, 60), pixroute_default_map_options());
    assert_ok(bench_route(&wide, AT(0, 0), AT(100, 41), pixroute_default_smooth_options()));
    ck_assert_double_eq_tol(pixroute_path_length(&wide.route), 108.08, 0.005);
    bench_close(&wide);
}
END_TEST

/* Two rooms, joined by a doorway from y = 130 to 130 + door - 1. */
static pixroute_image two_rooms(int door) {
    pixroute_image floor = open_floor(400, 300);
    paint_box(&floor, 196, 0, 203, 299, 0);
    paint_box(&floor, 196, 130, 203, 130 + door - 1, 255);
    return floor;
}

static double y_at(const pixroute_path *route, double x) {
    for (size_t i = 1; i < route->count; i++) {
        pixroute_point a = route->points[i - 1], b = route->points[i];
        if (a.x <= x && b.x > x) {
            return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
        }
    }
    return NAN;
}

static double sharpest_turn(const pixroute_path *route) {
    double sharpest = 0;
    for (size_t i = 2; i < route->count; i++) {
        const pixroute_point *p = &route->points[i - 1];
        double turn = atan2(p[1].y - p->y, p[1].x - p->x) - atan2(p->y - p[-1].y, p->x - p[-1].x);
        sharpest = fmax(sharpest, fabs(remainder(turn, 2 * M_PI)));
    }
    return sharpest * 180 / M_PI;
}

START_TEST(the_default_route_curves_through_the_middle_of_a_doorway) {
    bench test = bench_on(two_rooms(30), pixroute_default_map_options());
    assert_ok(
        bench_route(&test, AT(80, 40), AT(320, _i ? 40 : 260), pixroute_default_smooth_options()));
    ck_assert_double_eq_tol(y_at(&test.route, 199.5), 144.5, 2);
    ck_assert_double_gt(least_clearance(&test.floor, &test.route), 12.5);
    ck_assert_double_lt(sharpest_turn(&test.route), 20);
    pixroute_gap gap = pixroute_narrowest(test.map, &test.route);
    ck_assert_double_eq_tol(gap.width, 30, 1e-3);
    ck_assert_double_eq_tol(gap.sides[0].x, 199.5, 4.01);
    bench_close(&test);
}
END_TEST

START_TEST(a_margin_is_kept_where_there_is_room_and_loses_no_route) {
    bench test = bench_on(two_rooms(_i % 2 ? 60 : 5), pixroute_default_map_options());
    assert_ok(
        bench_route(&test, AT(80, 40), AT(320, 40), with_margin((pixroute_smoothing)(_i / 2), 12)));
    double least = least_clearance(&test.floor, &test.route);
    ck_assert_double_ge(least, _i % 2 ? 12 : 2.2);
    ck_assert_double_le(least, _i % 2 ? 12.6 : 2.5);
    bench_close(&test);
}
END_TEST

static pixroute_image l_corridor() {
    pixroute_image floor = open_floor(80, 80);
    paint_box(&floor, 0, 0, 79, 79, 0);
    paint_box(&floor, 5, 5, 70, 14, 255);
    paint_box(&floor, 61, 5, 70, 74, 255);
    return floor;
}

START_TEST(a_body_stays_clear_round_a_corner) {
    bench test = bench_on(l_corridor(), with_planner((pixroute_planner)(_i % 3), 6));
    assert_ok(
        bench_route(&test, AT(10, 10), AT(65, 70), with_margin((pixroute_smoothing)(_i / 3), 0)));
    ck_assert_double_ge(least_clearance(&test.floor, &test.route), 3 - 1e-6);
    /* Two tangents and an arc round the corner at 60.5, 14.5. */
    double first = hypot(50.5, 4.5), second = hypot(4.5, 55.5);
    double arc =
        M_PI / 2 - atan2(4.5, 50.5) - atan2(4.5, 55.5) + asin(3 / first) + asin(3 / second);
    double shortest = sqrt(first * first - 9) + sqrt(second * second - 9) + 3 * arc;
    ck_assert_double_eq_tol(pixroute_path_length(&test.route), shortest, _i / 3 == 2 ? 3 : 0.1);
    bench_close(&test);
}
END_TEST

START_TEST(the_width_is_exact_to_the_edge_of_a_pixel) {
    int door = 20 + _i;
    for (int over = 0; over < 2; over++) {
        bench test = bench_on(two_rooms(door), with_planner(PIXROUTE_ASTAR, door + 0.01 * over));
        ck_assert_int_eq(
            bench_route(&test, AT(80, 40), AT(320, 260), pixroute_default_smooth_options()),
            over ? PIXROUTE_NO_ROUTE : PIXROUTE_OK);
        bench_close(&test);
    }
}
END_TEST

START_TEST(the_border_is_a_wall_to_a_body) {
    bench test = bench_on(open_floor(50, 50), with_planner(PIXROUTE_ASTAR, 10));
    pixroute_point place = AT(1, 25);
    ck_assert_int_eq(pixroute_search(test.searcher, place, AT(25, 25), &test.route),
                     PIXROUTE_START_BLOCKED);
    ck_assert(pixroute_snap(test.map, 5, &place));
    ck_assert(apart(place, AT(4.5, 25)) == 0);
    bench_close(&test);
}
END_TEST

START_TEST(centre_follows_the_middle_of_a_corridor) {
    bench test = bench_on(l_corridor(), pixroute_default_map_options());
    assert_ok(bench_route(&test, AT(12, 6), AT(65.5, 68),
                          (pixroute_smooth_options){.margin_kind = PIXROUTE_MARGIN_CENTRE}));
    ck_assert_double_eq_tol(y_at(&test.route, 25), 9.5, 0.4);
    ck_assert_double_eq_tol(y_at(&test.route, 55), 9.5, 0.4);
    bench_close(&test);
}
END_TEST

START_TEST(waypoints_are_evenly_spaced) {
    bench test = bench_on(two_rooms(40), pixroute_default_map_options());
    assert_ok(bench_route(&test, AT(80, 40), AT(320, 40), (pixroute_smooth_options){.spacing = 7}));
    for (size_t i = 1; i < test.route.count; i++) {
        ck_assert_double_eq_tol(apart(test.route.points[i - 1], test.route.points[i]), 6.9, 0.15);
    }
    bench_close(&test);
}
END_TEST

START_TEST(smoothing_does_not_cut_through_costly_ground) {
    pixroute_image costs = open_floor(100, 60);
    paint_box(&costs, 0, 0, 99, 59, 0);
    paint_box(&costs, 40, 10, 59, 59, 90);
    pixroute_map_options options = pixroute_default_map_options();
    options.costs = &costs;
    bench test = bench_on(open_floor(100, 60), options);
    assert_ok(bench_route(&test, AT(10, 40), AT(90, 40), pixroute_default_smooth_options()));
    ck_assert_double_lt(y_at(&test.route, 50), 10);
    bench_close(&test);
    pixroute_image_free(&costs);
}
END_TEST

void add_smoothing_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_smoothed_route_is_clear_and_keeps_its_ends, 0, 25);
    tcase_add_test(tests, a_taut_route_round_one_box_is_the_shortest);
    tcase_add_test(tests, open_floor_gives_a_straight_line);
    tcase_add_loop_test(tests, the_default_route_curves_through_the_middle_of_a_doorway, 0, 2);
    tcase_add_loop_test(tests, a_margin_is_kept_where_there_is_room_and_loses_no_route, 0, 4);
    tcase_add_loop_test(tests, a_body_stays_clear_round_a_corner, 0, 9);
    tcase_add_loop_test(tests, the_width_is_exact_to_the_edge_of_a_pixel, 0, 2);
    tcase_add_test(tests, the_border_is_a_wall_to_a_body);
    tcase_add_test(tests, centre_follows_the_middle_of_a_corridor);
    tcase_add_test(tests, waypoints_are_evenly_spaced);
    tcase_add_test(tests, smoothing_does_not_cut_through_costly_ground);
}
