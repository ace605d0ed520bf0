/* Whole jobs, with each of their allocations failing in turn. Under AddressSanitizer this also
 * shows that no failure leaks. */
#include "job/export.h"
#include "job/job.h"
#include "job/options.h"
#include "support.h"

static long allocations_left = -1;
static bool failed_one;

static bool fails_now() {
    bool fails = allocations_left >= 0 && allocations_left-- == 0;
    failed_one = failed_one || fails;
    return fails;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names.
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);

void *__wrap_malloc(size_t size) {
    return fails_now() ? nullptr : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size) {
    return fails_now() ? nullptr : __real_calloc(count, size);
}

void *__wrap_realloc(void *memory, size_t size) {
    return fails_now() ? nullptr : __real_realloc(memory, size);
}

void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    return fails_now() ? nullptr : __real_aligned_alloc(alignment, size);
}
// NOLINTEND(bugprone-reserved-identifier)

typedef struct scenario {
    command command;
    const char *picture, *options[8][2];
} scenario;

static const char MAZE[] = SAMPLES "/maze.png", FLAT[] = SAMPLES "/flat.png";

static const scenario SCENARIOS[] = {
    {COMMAND_ROUTE, FLAT, {{"from", "200,220"}, {"to", "940,640"}}},
    {COMMAND_ROUTE, MAZE, {{"from", "green"}, {"to", "red"}}},
    {COMMAND_ROUTE,
     SAMPLES "/streets.png",
     {{"from", "40,524"}, {"to", "254,540"}, {"read", "colour"}}},
    {COMMAND_ROUTE,
     MAZE,
     {{"from", "64,64"}, {"to", "160,160"}, {"read", "mask"}, {"moves", "4"}, {"spacing", "9"}}},
    {COMMAND_ROUTE,
     MAZE,
     {{"from", "64,64"},
      {"to", "160,160"},
      {"read", "mask"},
      {"planner", "any-angle"},
      {"width", "9"}}},
    {COMMAND_ROUTE,
     MAZE,
     {{"from", "64,64"}, {"to", "160,160"}, {"read", "edges"}, {"block", "0,90,999,100"}}},
    {COMMAND_DISTANCE,
     FLAT,
     {{"to", "450,440"}, {"read", "mask"}, {"limit", "300"}, {"legend", "none"}}},
    {COMMAND_TRACK,
     FLAT,
     {{"from", "450,440"},
      {"via", "700,440"},
      {"via", "600,440"},
      {"to", "800,300"},
      {"order", "best"},
      {"read", "mask"}}},
};

static pixroute_status run_scenario(const scenario *test, FILE *sink, double *length) {
    request asked = default_request(test->command);
    site place = {};
    outcome result = {};
    asked.picture = test->picture;
    asked.jobs = 1;
    pixroute_status status = load_site(&place, &asked, &result);
    for (int i = 0; status == PIXROUTE_OK && test->options[i][0]; i++) {
        status = apply_option(&asked, find_option(test->options[i][0]), test->options[i][1],
                              &result.error);
    }
    status = status ? status : run_job(&place, &asked, &result);
    if (!is_failure(status)) {
        exporter out = exporter_for(&place, &asked, &result, false);
        export_target target = {.kind = test->command == COMMAND_TRACK ? FORMAT_CSV : FORMAT_PNG};
        pixroute_status written = export_to(&out, target, sink, &result.error);
        status = written ? written : status;
        scene_free(&out.figure);
    }
    *length = pixroute_path_length(&result.route);
    outcome_free(&result);
    site_free(&place);
    request_free(&asked);
    return status;
}

START_TEST(a_failed_allocation_is_reported_and_never_changes_the_answer) {
    FILE *sink = fopen("/dev/null", "wb");
    double expected_length = 0, length = 0;
    pixroute_status expected = run_scenario(&SCENARIOS[_i], sink, &expected_length);
    ck_assert(!is_failure(expected));
    long failing = 0;
    do {
        allocations_left = failing;
        failed_one = false;
        pixroute_status status = run_scenario(&SCENARIOS[_i], sink, &length);
        allocations_left = -1;
        ck_assert_msg(status == PIXROUTE_OUT_OF_MEMORY ||
                          (status == expected && length == expected_length),
                      "allocation %ld gave status %d and length %g", failing, status, length);
        failing++;
    } while (failed_one);
    ck_assert_int_gt(failing, 20);
    ck_assert_int_eq(fclose(sink), 0);
}
END_TEST

void add_allocation_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_failed_allocation_is_reported_and_never_changes_the_answer, 0,
                        COUNT(SCENARIOS));
}
