#include "support.h"

/* A centre, a corner, an edge or anywhere else in a free pixel. */
static pixroute_point random_place(dice *luck, const pixroute_image *floor) {
    for (;;) {
        pixroute_point place = random_centre(luck, floor);
        double grain = roll(luck, 3) ? 2 : 1000;
        place.x += (roll(luck, (int)grain + 1) - grain / 2) / grain;
        place.y += (roll(luck, (int)grain + 1) - grain / 2) / grain;
        if (!collides(floor, place, place)) {
            return place;
        }
    }
}

START_TEST(the_segment_test_agrees_with_clipping) {
    dice luck = {(uint64_t)_i};
    for (int round = 0; round < 20; round++) {
        bench test =
            bench_on(random_floor(&luck, round ? 12 : 140), pixroute_default_map_options());
        for (int pair = 0; pair < 200; pair++) {
            pixroute_point a = random_place(&luck, &test.floor),
                           b = random_place(&luck, &test.floor);
            ck_assert_msg(pixroute_segment_is_clear(test.map, a, b) != collides(&test.floor, a, b),
                          "%g,%g to %g,%g", a.x, a.y, b.x, b.y);
        }
        bench_close(&test);
    }
}
END_TEST

START_TEST(any_angle_equals_a_visibility_graph) {
    dice luck = {(uint64_t)_i + 300};
    for (int round = 0; round < 20; round++) {
        bench test = bench_on(random_floor(&luck, 24), with_planner(PIXROUTE_ANY_ANGLE, 0));
        for (int pair = 0; pair < 6; pair++) {
            pixroute_point from = random_place(&luck, &test.floor),
                           to = random_place(&luck, &test.floor);
            double expected = visibility_graph_distance(&test.floor, from, to);
            pixroute_status status =
                bench_route(&test, from, to, pixroute_default_smooth_options());
            ck_assert_int_eq(status, isfinite(expected) ? PIXROUTE_OK : PIXROUTE_NO_ROUTE);
            if (status == PIXROUTE_OK) {
                ck_assert_double_eq_tol(pixroute_path_length(&test.route), expected, 1e-4);
                ck_assert(!route_collides(&test.floor, &test.route));
            }
        }
        bench_close(&test);
    }
}
END_TEST

START_TEST(any_angle_is_exact_among_large_boxes) {
    dice luck = {(uint64_t)_i + 400};
    pixroute_image floor = open_floor(150, 200);
    for (int i = 0; i < 9; i++) {
        int x = roll(&luck, 150), y = roll(&luck, 200) - 20;
        paint_box(&floor, x, y, x + roll(&luck, i % 2 ? 3 : 40), y + roll(&luck, 110), 0);
    }
    bench test = bench_on(floor, with_planner(PIXROUTE_ANY_ANGLE, 0));
    for (int pair = 0; pair < 8; pair++) {
        pixroute_point from = random_place(&luck, &floor), to = random_place(&luck, &floor);
        double expected = visibility_graph_distance(&floor, from, to);
        pixroute_search(test.searcher, from, to, &test.route);
        ck_assert_double_eq_tol(pixroute_path_length(&test.route), isinf(expected) ? 0 : expected,
                                1e-4);
    }
    bench_close(&test);
}
END_TEST

static double any_angle_length(bench *test, pixroute_point from, pixroute_point to) {
    return pixroute_search(test->searcher, from, to, &test->route) == PIXROUTE_OK
               ? pixroute_path_length(&test->route)
               : INFINITY;
}

START_TEST(the_distance_field_is_within_one_percent) {
    dice luck = {(uint64_t)_i + 500};
    bench test = bench_on(random_floor(&luck, 90), with_planner(PIXROUTE_ANY_ANGLE, 0));
    pixroute_point exits[] = {random_place(&luck, &test.floor), random_place(&luck, &test.floor)};
    size_t count = 1 + (size_t)(_i % 2);
    pixroute_field field;
    assert_ok(pixroute_distance_field(test.map, exits, count, &field));
    float farthest = field.distances[(int)field.farthest.y * field.width + (int)field.farthest.x];
    for (int i = 0; i < field.width * field.height; i += 1 + roll(&luck, 6)) {
        int x = i % field.width, y = i / field.width;
        double found = field.distances[i];
        double expected = fmin(any_angle_length(&test, AT(x, y), exits[0]),
                               any_angle_length(&test, AT(x, y), exits[count - 1]));
        bool right = !walkable(&test.floor, x, y) ? found < 0
                     : isinf(expected)
                         ? isinf(found)
                         : fabs(found - expected) <= 0.01 * expected + 1e-3 && found <= farthest;
        ck_assert_msg(right, "%d,%d is %g, not %g", x, y, found, expected);
    }
    pixroute_field_free(&field);
    bench_close(&test);
}
END_TEST

START_TEST(the_distance_table_equals_single_searches) {
    constexpr int PLACES = 20;
    dice luck = {(uint64_t)_i + 600};
    bench test = bench_on(random_floor(&luck, 70), with_planner(PIXROUTE_ANY_ANGLE, 0));
    pixroute_point places[PLACES];
    double table[PLACES * PLACES];
    for (int i = 0; i < PLACES; i++) {
        places[i] = random_place(&luck, &test.floor);
    }
    assert_ok(pixroute_distance_table(test.map, places, PLACES, 2, table));
    for (int i = 0; i < PLACES * PLACES; i++) {
        double expected = any_angle_length(&test, places[i / PLACES], places[i % PLACES]);
        ck_assert(table[i] == expected || fabs(table[i] - expected) < 1e-3);
    }
    bench_close(&test);
}
END_TEST

void add_any_angle_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_segment_test_agrees_with_clipping, 0, 4);
    tcase_add_loop_test(tests, any_angle_equals_a_visibility_graph, 0, 12);
    tcase_add_loop_test(tests, any_angle_is_exact_among_large_boxes, 0, 12);
    tcase_add_loop_test(tests, the_distance_field_is_within_one_percent, 0, 30);
    tcase_add_loop_test(tests, the_distance_table_equals_single_searches, 0, 10);
}
