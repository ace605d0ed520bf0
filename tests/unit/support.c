#include "support.h"

int roll(dice *luck, int sides) {
    luck->state = luck->state * 6364136223846793005U + 1442695040888963407U;
    return (int)((luck->state >> 33) % (uint64_t)sides);
}

pixroute_image open_floor(int width, int height) {
    pixroute_image floor;
    assert_ok(pixroute_image_create(width, height, 1, &floor, nullptr));
    memset(floor.pixels, 255, (size_t)width * (size_t)height);
    return floor;
}

void paint_box(pixroute_image *floor, int x0, int y0, int x1, int y1, uint8_t value) {
    for (int y = y0 < 0 ? 0 : y0; y <= y1 && y < floor->height; y++) {
        for (int x = x0 < 0 ? 0 : x0; x <= x1 && x < floor->width; x++) {
            floor->pixels[y * floor->width + x] = value;
        }
    }
}

bool walkable(const pixroute_image *floor, int x, int y) {
    return x >= 0 && y >= 0 && x < floor->width && y < floor->height &&
           floor->pixels[y * floor->width + x] >= 128;
}

static void add_maze(dice *luck, pixroute_image *floor) {
    int pitch = 2 + roll(luck, 5);
    for (int y = 1; y < floor->height; y += pitch) {
        for (int x = 1; x < floor->width; x += pitch) {
            int across = roll(luck, 2) * pitch, way = roll(luck, 3) ? 0 : -pitch;
            int left = x + (across ? way : 0), top = y + (across ? 0 : way);
            paint_box(floor, left, top, left + across, top + pitch - across, 0);
        }
    }
}

pixroute_image random_floor(dice *luck, int largest_side) {
    pixroute_image floor = open_floor(3 + roll(luck, largest_side), 3 + roll(luck, largest_side));
    int kind = roll(luck, 4), area = floor.width * floor.height;
    int count = kind == 0 ? area * roll(luck, 40) / 100 : kind == 3 ? 0 : 1 + roll(luck, 14);
    for (int i = 0; i < count; i++) {
        int x = roll(luck, floor.width), y = roll(luck, floor.height);
        int across = kind == 1 ? roll(luck, floor.width / 3) : 0;
        int down = kind == 1 ? roll(luck, floor.height / 3) : 0;
        int steps = kind == 2 ? roll(luck, largest_side / 2) : 0;
        int dx = roll(luck, 7) - 3, dy = roll(luck, 2) ? 3 : roll(luck, 4);
        for (int step = 0; step <= steps; step++) {
            int left = x + step * dx / 3, top = y + step * dy / 3;
            paint_box(&floor, left, top, left + across, top + down, 0);
        }
    }
    if (kind == 3) {
        add_maze(luck, &floor);
    }
    floor.pixels[0] = 255;
    return floor;
}

pixroute_point random_centre(dice *luck, const pixroute_image *floor) {
    for (;;) {
        int x = roll(luck, floor->width), y = roll(luck, floor->height);
        if (walkable(floor, x, y)) {
            return AT(x, y);
        }
    }
}

bench bench_on(pixroute_image floor, pixroute_map_options options) {
    bench test = {.floor = floor};
    assert_ok(pixroute_map_create(&floor, &options, &test.map, nullptr));
    assert_ok(pixroute_searcher_create(test.map, &test.searcher));
    return test;
}

void bench_close(bench *test) {
    pixroute_searcher_destroy(test->searcher);
    pixroute_map_destroy(test->map);
    pixroute_image_free(&test->floor);
    pixroute_path_free(&test->route);
}

pixroute_status bench_route(bench *test, pixroute_point from, pixroute_point to,
                            pixroute_smooth_options smoothing) {
    pixroute_status status = pixroute_search(test->searcher, from, to, &test->route);
    return status ? status : pixroute_smooth(test->map, &smoothing, &test->route, nullptr);
}

pixroute_map_options with_planner(pixroute_planner planner, double width) {
    pixroute_map_options options = pixroute_default_map_options();
    options.planner = planner;
    options.width = width;
    return options;
}

pixroute_smooth_options with_margin(pixroute_smoothing smoothing, double margin) {
    return (pixroute_smooth_options){smoothing, PIXROUTE_MARGIN_FIXED, margin, 0};
}

int run_suite(const char *name, TCase *tests) {
    Suite *suite = suite_create(name);
    tcase_set_timeout(tests, 600);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
