/* Linked by the C compiler with the planner's library alone, which proves that it needs only libc.
 */
#include "support.h"

void add_grid_search_tests(TCase *tests);
void add_any_angle_tests(TCase *tests);
void add_smoothing_tests(TCase *tests);
void add_stop_order_tests(TCase *tests);
void add_tracking_tests(TCase *tests);

int main() {
    TCase *tests = tcase_create("all");
    add_grid_search_tests(tests);
    add_any_angle_tests(tests);
    add_smoothing_tests(tests);
    add_stop_order_tests(tests);
    add_tracking_tests(tests);
    return run_suite("planner", tests);
}
