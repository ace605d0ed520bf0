/* Times the library, or libtcod, on a list of pairs with one thread.
 *
 *     search-bench astar|any-angle|libtcod MAP PAIRS [STRIDE]
 *
 * Prints the set-up and the searches in milliseconds, and how many searches there were. */
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <pixroute/plan.h>
#include <string.h>

#include "base/image.h"
#include "base/parallel.h"
#include "base/status.h"
#include "io/point_lists.h"

typedef struct trial {
    const image *floor;
    const csv_table *pairs;
    size_t stride, searches;
    double started, prepared;
} trial;

static pixroute_status run_pixroute(trial *run, pixroute_planner planner, pixroute_error *error) {
    pixroute_map_options options = pixroute_default_map_options();
    options.planner = planner;
    options.expected_searches = run->pairs->rows.count / run->stride;
    pixroute_map *map = nullptr;
    pixroute_searcher *searcher = nullptr;
    pixroute_path route = {};
    TRY(pixroute_map_create(run->floor, &options, &map, error));
    pixroute_status status = pixroute_searcher_create(map, &searcher);
    run->prepared = clock_ms();
    for (size_t i = 0; !is_failure(status) && i < run->pairs->rows.count;
         i += run->stride, run->searches++) {
        const double *ends = run->pairs->rows.items[i].numbers;
        status =
            pixroute_search(searcher, (point){ends[0], ends[1]}, (point){ends[2], ends[3]}, &route);
    }
    pixroute_path_free(&route);
    pixroute_searcher_destroy(searcher);
    pixroute_map_destroy(map);
    return is_failure(status) ? FAIL(error, status, "%s", pixroute_status_text(status))
                              : PIXROUTE_OK;
}

static void run_libtcod(trial *run) {
    TCOD_map_t map = TCOD_map_new(run->floor->width, run->floor->height);
    for (int y = 0; y < run->floor->height; y++) {
        for (int x = 0; x < run->floor->width; x++) {
            TCOD_map_set_properties(map, x, y, true,
                                    *pixel_at(run->floor, x, y) >= PIXROUTE_WALKABLE);
        }
    }
    TCOD_path_t path = TCOD_path_new_using_map(map, (float)M_SQRT2);
    run->prepared = clock_ms();
    for (size_t i = 0; i < run->pairs->rows.count; i += run->stride, run->searches++) {
        const double *ends = run->pairs->rows.items[i].numbers;
        TCOD_path_compute(path, (int)ends[0], (int)ends[1], (int)ends[2], (int)ends[3]);
    }
    TCOD_path_delete(path);
    TCOD_map_delete(map);
}

int main(int count, char **arguments) {
    if (count < 4) {
        fputs("usage: search-bench astar|any-angle|libtcod MAP PAIRS [STRIDE]\n", stderr);
        return 2;
    }
    pixroute_picture picture;
    pixroute_error error;
    csv_table pairs = {};
    pixroute_status status =
        pixroute_picture_load(arguments[2], &(pixroute_load_options){1}, &picture, &error);
    status = status ? status : load_list(arguments[3], parse_pairs, MOST_PAIRS, &pairs, &error);
    trial run = {&picture.image, &pairs, count > 4 ? strtoul(arguments[4], nullptr, 10) : 1, 0,
                 clock_ms(),     0};
    if (status == PIXROUTE_OK && strcmp(arguments[1], "libtcod") == 0) {
        run_libtcod(&run);
    } else if (status == PIXROUTE_OK) {
        status = run_pixroute(
            &run, strcmp(arguments[1], "astar") == 0 ? PIXROUTE_ASTAR : PIXROUTE_ANY_ANGLE, &error);
    }
    if (status == PIXROUTE_OK) {
        printf("%.4f %.4f %zu\n", run.prepared - run.started, clock_ms() - run.prepared,
               run.searches);
    } else {
        fprintf(stderr, "%s\n", error.message);
    }
    csv_table_free(&pairs);
    pixroute_picture_free(&picture);
    return status != PIXROUTE_OK;
}
