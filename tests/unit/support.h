/* Seeded floors, and slow but plain answers to compare the library's with. */
#ifndef PIXROUTE_TESTS_SUPPORT_H
#define PIXROUTE_TESTS_SUPPORT_H

#include <check.h>
#include <math.h>
#include <pixroute/plan.h>
#include <stdlib.h>
#include <string.h>

#define AT(x, y) ((pixroute_point){x, y})
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define assert_ok(call) ck_assert_int_eq(call, PIXROUTE_OK)

/* Returns the exit status. */
int run_suite(const char *name, TCase *tests);

typedef struct dice {
    uint64_t state;
} dice;

int roll(dice *luck, int sides);

pixroute_image open_floor(int width, int height);
void paint_box(pixroute_image *floor, int x0, int y0, int x1, int y1, uint8_t value);
bool walkable(const pixroute_image *floor, int x, int y);

/* Specks, boxes, thin diagonal walls or a narrow maze, by turns. */
pixroute_image random_floor(dice *luck, int largest_side);
pixroute_point random_centre(dice *luck, const pixroute_image *floor);

/* A floor with its map and a searcher. */
typedef struct bench {
    pixroute_image floor;
    pixroute_map *map;
    pixroute_searcher *searcher;
    pixroute_path route;
} bench;

bench bench_on(pixroute_image floor, pixroute_map_options options);
void bench_close(bench *test);
pixroute_status bench_route(bench *test, pixroute_point from, pixroute_point to,
                            pixroute_smooth_options smoothing);
pixroute_map_options with_planner(pixroute_planner planner, double width);
pixroute_smooth_options with_margin(pixroute_smoothing smoothing, double margin);

/* The independent answers. Distances are infinite when there is no route. */
double naive_dijkstra(const pixroute_image *floor, const pixroute_map_options *options,
                      pixroute_point from, pixroute_point to);
double visibility_graph_distance(const pixroute_image *floor, pixroute_point from,
                                 pixroute_point to);
bool collides(const pixroute_image *floor, pixroute_point a, pixroute_point b);
bool route_collides(const pixroute_image *floor, const pixroute_path *route);
double least_clearance(const pixroute_image *floor, const pixroute_path *route);

static inline double apart(pixroute_point a, pixroute_point b) {
    return hypot(a.x - b.x, a.y - b.y);
}

#endif
