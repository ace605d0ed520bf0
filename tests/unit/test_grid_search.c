#include "support.h"

static double grid_cost(const pixroute_path *route, const pixroute_map_options *options) {
    double cost = 0;
    for (size_t i = 1; i < route->count; i++) {
        pixroute_point a = route->points[i - 1], b = route->points[i];
        int steps = (int)fmax(fabs(b.x - a.x), fabs(b.y - a.y));
        bool slanted = a.x != b.x && a.y != b.y;
        ck_assert(!slanted || (options->moves == 8 && fabs(b.x - a.x) == fabs(b.y - a.y)));
        for (int step = 1; step <= steps; step++) {
            int x = (int)(a.x + (b.x - a.x) * step / steps),
                y = (int)(a.y + (b.y - a.y) * step / steps);
            const pixroute_image *costs = options->costs;
            cost += (slanted ? options->diagonal_cost : options->straight_cost) *
                    (costs ? 1 + costs->pixels[y * costs->width + x] / 10.0 : 1);
        }
    }
    return cost;
}

static void compare_with_dijkstra(dice *luck, pixroute_image floor, pixroute_map_options options) {
    bench test = bench_on(floor, options);
    for (int pair = 0; pair < 6; pair++) {
        pixroute_point from = random_centre(luck, &floor), to = random_centre(luck, &floor);
        double expected = naive_dijkstra(&floor, &options, from, to);
        pixroute_status status = pixroute_search(test.searcher, from, to, &test.route);
        ck_assert_int_eq(status, isfinite(expected) ? PIXROUTE_OK : PIXROUTE_NO_ROUTE);
        if (status == PIXROUTE_OK) {
            ck_assert_double_eq_tol(grid_cost(&test.route, &options), expected,
                                    options.costs ? 1e-3 * expected + 1e-9 : 1e-6);
            ck_assert(options.cut_corners || !route_collides(&floor, &test.route));
            ck_assert(apart(test.route.points[0], from) == 0);
            ck_assert(apart(test.route.points[test.route.count - 1], to) == 0);
        }
    }
    bench_close(&test);
}

START_TEST(jump_search_equals_naive_dijkstra) {
    dice luck = {(uint64_t)_i};
    for (int round = 0; round < 25; round++) {
        pixroute_map_options options = pixroute_default_map_options();
        options.expected_searches = round % 2 ? 1 : 100000;
        compare_with_dijkstra(&luck, random_floor(&luck, round < 3 ? 150 : 50), options);
    }
}
END_TEST

START_TEST(every_grid_setting_equals_naive_dijkstra) {
    static const double costs[][2] = {{1, M_SQRT2}, {10, 14}, {1, 1}, {2, 5}, {3, 2}, {2, 3}};
    dice luck = {(uint64_t)_i + 100};
    for (int round = 0; round < 40; round++) {
        pixroute_map_options options = with_planner((pixroute_planner)roll(&luck, 2), 0);
        options.heuristic = (pixroute_heuristic)roll(&luck, 3);
        options.moves = roll(&luck, 3) ? 8 : 4;
        options.cut_corners = roll(&luck, 3) == 0;
        options.straight_cost = costs[_i][0];
        options.diagonal_cost = costs[_i][1];
        options.expected_searches = roll(&luck, 2) ? 1 : 100000;
        compare_with_dijkstra(&luck, random_floor(&luck, 40), options);
    }
}
END_TEST

START_TEST(graded_costs_equal_naive_dijkstra) {
    dice luck = {(uint64_t)_i + 200};
    pixroute_image floor = random_floor(&luck, 40), costs = open_floor(floor.width, floor.height);
    for (int i = 0; i < floor.width * floor.height; i++) {
        costs.pixels[i] = (uint8_t)(roll(&luck, 2) * roll(&luck, 256));
    }
    pixroute_map_options options = pixroute_default_map_options();
    options.costs = &costs;
    compare_with_dijkstra(&luck, floor, options);
    pixroute_image_free(&costs);
}
END_TEST

START_TEST(the_article_example_takes_18_steps) {
    pixroute_image floor = open_floor(10, 10);
    paint_box(&floor, 5, 5, 5, 5, 0);
    pixroute_map_options options = with_planner((pixroute_planner)_i, 0);
    options.moves = 4;
    bench test = bench_on(floor, options);
    assert_ok(pixroute_search(test.searcher, AT(0, 0), AT(9, 9), &test.route));
    ck_assert_double_eq(pixroute_path_length(&test.route), 18);
    bench_close(&test);
}
END_TEST

START_TEST(a_thin_diagonal_wall_stops_every_planner) {
    pixroute_image floor = open_floor(9, 9);
    for (int i = 0; i < 9; i++) {
        paint_box(&floor, i, 8 - i, i, 8 - i, 0);
    }
    pixroute_map_options options = with_planner((pixroute_planner)(_i % 4), 0);
    options.moves = _i / 4 ? 4 : 8;
    bench test = bench_on(floor, options);
    ck_assert_int_eq(pixroute_search(test.searcher, AT(0, 0), AT(8, 8), &test.route),
                     PIXROUTE_NO_ROUTE);
    ck_assert_int_eq(pixroute_search(test.searcher, AT(3, 4), AT(4, 5), &test.route),
                     PIXROUTE_NO_ROUTE);
    bench_close(&test);
}
END_TEST

START_TEST(short_searches_do_little_work_and_leave_no_trace) {
    dice luck = {7};
    pixroute_image floor = open_floor(1024, 1024);
    for (int i = 0; i < 60000; i++) {
        floor.pixels[roll(&luck, 1 << 20)] = 0;
    }
    pixroute_map_options options = with_planner(_i == 2 ? PIXROUTE_ANY_ANGLE : PIXROUTE_ASTAR, 0);
    options.moves = _i == 1 ? 4 : 8;
    bench test = bench_on(floor, options);
    pixroute_path fresh_route = {};
    size_t expanded = 0;
    for (int i = 0; i < 1000; i++) {
        pixroute_point from = AT(roll(&luck, 1000), roll(&luck, 1000)),
                       to = AT(from.x + 8, from.y + 6);
        pixroute_status status = pixroute_search(test.searcher, from, to, &test.route);
        expanded += pixroute_searcher_expanded(test.searcher);
        if (i % 50 == 49) {
            pixroute_searcher *fresh = nullptr;
            assert_ok(pixroute_searcher_create(test.map, &fresh));
            ck_assert_int_eq(pixroute_search(fresh, from, to, &fresh_route), status);
            ck_assert_double_eq(pixroute_path_length(&fresh_route),
                                pixroute_path_length(&test.route));
            pixroute_searcher_destroy(fresh);
        }
    }
    ck_assert_uint_lt(expanded, 100000);
    pixroute_path_free(&fresh_route);
    bench_close(&test);
}
END_TEST

START_TEST(costs_may_wrap_round_on_a_very_long_route) {
    pixroute_image floor = open_floor(2000, 2001);
    for (int y = 1; y < floor.height; y += 2) {
        paint_box(&floor, y % 4 == 3, y, 1998 + (y % 4 == 3), y, 0);
    }
    pixroute_map_options options = pixroute_default_map_options();
    options.moves = _i == 2 ? 4 : 8;
    options.expected_searches = _i == 1 ? 100000 : 1;
    bench test = bench_on(floor, options);
    assert_ok(pixroute_search(test.searcher, AT(0, 0), AT(1999, 2000), &test.route));
    ck_assert_double_eq(pixroute_path_length(&test.route), 1001 * 1999 + 2000);
    bench_close(&test);
}
END_TEST

START_TEST(bad_ends_have_their_own_statuses) {
    pixroute_image floor = open_floor(4, 4);
    paint_box(&floor, 1, 1, 2, 2, 0);
    bench test = bench_on(floor, pixroute_default_map_options());
    pixroute_searcher *searcher = test.searcher;
    ck_assert_int_eq(pixroute_search(searcher, AT(1, 1), AT(3, 3), &test.route),
                     PIXROUTE_START_BLOCKED);
    ck_assert_int_eq(pixroute_search(searcher, AT(3, 3), AT(1, 1), &test.route),
                     PIXROUTE_GOAL_BLOCKED);
    ck_assert_int_eq(pixroute_search(searcher, AT(0, 0), AT(0, 4), &test.route),
                     PIXROUTE_OFF_PICTURE);
    ck_assert_int_eq(pixroute_search(searcher, AT(NAN, 0), AT(0, 0), &test.route),
                     PIXROUTE_OFF_PICTURE);
    pixroute_point place = AT(1, 1.2);
    ck_assert(!pixroute_snap(test.map, 0.5, &place));
    ck_assert(pixroute_snap(test.map, 2, &place));
    ck_assert(apart(place, AT(0, 1)) == 0);
    bench_close(&test);
}
END_TEST

START_TEST(the_barrier_is_the_thinnest_wall) {
    pixroute_image floor = open_floor(60, 40);
    paint_box(&floor, 25, 0, 34, 39, 0);
    paint_box(&floor, 25, 30, 32, 33, 255);
    bench test = bench_on(floor, pixroute_default_map_options());
    pixroute_barrier barrier;
    assert_ok(pixroute_find_barrier(test.map, AT(5, 5), AT(55, 5), &barrier));
    ck_assert(apart(barrier.nearest, AT(24, 5)) == 0);
    ck_assert_double_eq(barrier.thinnest.width, 3);
    ck_assert_double_eq(barrier.thinnest.sides[0].x, 32);
    ck_assert(walkable(&barrier.reachable, 30, 31) && !walkable(&barrier.reachable, 40, 5));
    pixroute_image_free(&barrier.reachable);
    bench_close(&test);
}
END_TEST

void add_grid_search_tests(TCase *tests) {
    tcase_add_loop_test(tests, jump_search_equals_naive_dijkstra, 0, 10);
    tcase_add_loop_test(tests, every_grid_setting_equals_naive_dijkstra, 0, 6);
    tcase_add_loop_test(tests, graded_costs_equal_naive_dijkstra, 0, 8);
    tcase_add_loop_test(tests, the_article_example_takes_18_steps, 0, 2);
    tcase_add_loop_test(tests, a_thin_diagonal_wall_stops_every_planner, 0, 8);
    tcase_add_loop_test(tests, short_searches_do_little_work_and_leave_no_trace, 0, 3);
    tcase_add_loop_test(tests, costs_may_wrap_round_on_a_very_long_route, 0, 3);
    tcase_add_test(tests, bad_ends_have_their_own_statuses);
    tcase_add_test(tests, the_barrier_is_the_thinnest_wall);
}
