#include "support.h"

void add_picture_tests(TCase *tests);
void add_allocation_tests(TCase *tests);

int main() {
    TCase *tests = tcase_create("all");
    add_picture_tests(tests);
    add_allocation_tests(tests);
    return run_suite("library", tests);
}
