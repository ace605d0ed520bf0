#include "support.h"

static double *table_of(const pixroute_point *places, int count) {
    double *table = malloc((size_t)count * (size_t)count * sizeof *table);
    ck_assert_ptr_nonnull(table);
    for (int i = 0; i < count * count; i++) {
        table[i] = apart(places[i / count], places[i % count]);
    }
    return table;
}

/* Also checks that the order visits each place once, with the ends where they belong. */
static double ordered_length(const pixroute_point *places, int count, bool fixed_end) {
    double *table = table_of(places, count), length = 0;
    ck_assert(count > 0 && count <= 256);
    size_t order[256];
    bool seen[256] = {};
    assert_ok(pixroute_order_stops(table, (size_t)count, fixed_end, order));
    for (int i = 0; i < count; i++) {
        ck_assert(!seen[order[i]]);
        seen[order[i]] = true;
        length += i ? apart(places[order[i - 1]], places[order[i]]) : 0;
    }
    ck_assert(order[0] == 0 && (!fixed_end || order[count - 1] == (size_t)count - 1));
    free(table);
    return length;
}

/* Counts through every order of the stops in the factorial number system. */
static double brute_force(const pixroute_point *places, int count, bool fixed_end) {
    int stops = count - 1 - fixed_end, orders = 1;
    for (int i = 2; i <= stops; i++) {
        orders *= i;
    }
    double best = INFINITY;
    for (int number = 0; number < orders; number++) {
        pixroute_point left[16] = {}, here = places[0];
        memcpy(left, places + 1, (size_t)stops * sizeof *left);
        double length = 0;
        for (int rest = number, waiting = stops; waiting > 0; rest /= waiting--) {
            length += apart(here, left[rest % waiting]);
            here = left[rest % waiting];
            left[rest % waiting] = left[waiting - 1];
        }
        best = fmin(best, length + (fixed_end ? apart(here, places[count - 1]) : 0));
    }
    return best;
}

START_TEST(a_few_stops_get_the_best_order) {
    dice luck = {(uint64_t)_i};
    int count = 2 + _i / 2;
    pixroute_point places[16] = {};
    for (int i = 0; i < count; i++) {
        places[i] = AT(roll(&luck, 100), roll(&luck, 100));
    }
    ck_assert_double_eq_tol(ordered_length(places, count, _i % 2),
                            brute_force(places, count, _i % 2), 1e-9);
}
END_TEST

/* The best loop through a lattice with an even side takes only unit steps. */
START_TEST(two_hundred_stops_come_within_two_percent) {
    dice luck = {(uint64_t)_i};
    pixroute_point places[201] = {};
    for (int i = 0; i < 200; i++) {
        int other = roll(&luck, i + 1), row = i / 20;
        places[i] = places[other];
        places[other] = AT(i % 20, row);
    }
    places[200] = places[0];
    ck_assert_double_lt(ordered_length(places, 201, true), 200 * 1.02);
    ck_assert_double_lt(ordered_length(places, 200, false), 199 * 1.02);
}
END_TEST

void add_stop_order_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_few_stops_get_the_best_order, 0, 16);
    tcase_add_loop_test(tests, two_hundred_stops_come_within_two_percent, 0, 2);
}
