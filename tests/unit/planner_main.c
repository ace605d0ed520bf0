/* Linked with the planner's library and no other, which proves that it needs only libc. */
#include <check.h>

void add_grid_search_tests(TCase *tests);
void add_any_angle_tests(TCase *tests);
void add_smoothing_tests(TCase *tests);
void add_stop_order_tests(TCase *tests);

int main(void) {
    Suite *suite = suite_create("planner");
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, 120);
    add_grid_search_tests(tests);
    add_any_angle_tests(tests);
    add_smoothing_tests(tests);
    add_stop_order_tests(tests);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
