/* Distances between all pairs of places: one search to everywhere from each. */
#include <stdatomic.h>

#include "base/parallel.h"
#include "base/status.h"
#include "plan/corner_search.h"
#include "plan/map.h"
#include "plan/sight.h"

typedef struct place_view {
    point place;  /* on the searched grid */
    size_t first; /* where its corners start in the shared list */
} place_view;

typedef struct table_work {
    const pixroute_map *map;
    size_t count;
    place_view *views; /* with one more to end the last */
    sighting_list corners;
    corner_search *searches;
    double *table;
    atomic_bool out_of_memory;
} table_work;

static double distance_to(const table_work *work, const corner_search *search, size_t from,
                          size_t to) {
    const place_view *view = &work->views[to];
    if (in_sight(work->map->searched, work->views[from].place, view->place, PINCHES_BLOCK)) {
        return distance(work->views[from].place, view->place);
    }
    double least = INFINITY;
    point target = in_cells(view->place);
    for (size_t i = view->first; i < view[1].first; i++) {
        sighting last = work->corners.items[i];
        least =
            lesser(least, cost_to_corner(search, last) + distance((point){last.x, last.y}, target));
    }
    return least;
}

static void fill_row(void *context, size_t from, int worker) {
    table_work *work = context;
    corner_search *search = &work->searches[worker];
    if (!corner_search_begin(search) ||
        !corner_search_add_source(search, work->views[from].place, 0) ||
        !corner_search_exhaust(search)) {
        work->out_of_memory = true;
        return;
    }
    for (size_t to = from; to < work->count; to++) {
        /* Rounded, so that ties fall the same way whichever thread remembered what. */
        double length = distance_to(work, search, from, to) / work->map->cells_per_pixel;
        work->table[from * work->count + to] = work->table[to * work->count + from] =
            rint(length * 1e4) / 1e4;
    }
}

static pixroute_status fill_table(table_work *work, const point *places, int jobs) {
    for (int i = 0; i < jobs; i++) {
        TRY(corner_search_create(&work->searches[i], work->map->searched));
    }
    for (size_t i = 0; i < work->count; i++) {
        point place;
        if (!searched_footing(work->map, places[i], &place)) {
            return i == 0 ? PIXROUTE_START_BLOCKED : PIXROUTE_GOAL_BLOCKED;
        }
        work->views[i] = (place_view){place, work->corners.count};
        TRY(memory_status(
            sweep_all_round(&work->searches[0].sweep, in_cells(place), &work->corners), nullptr));
    }
    work->views[work->count].first = work->corners.count;
    parallel_for(jobs, work->count, fill_row, work);
    return memory_status(!work->out_of_memory, nullptr);
}

pixroute_status pixroute_distance_table(const pixroute_map *map, const point *places, size_t count,
                                        int jobs, double *table) {
    if (count > PIXROUTE_MAX_STOPS + 2) {
        return PIXROUTE_TOO_LARGE;
    }
    jobs = clamp_int((int)count / 8, 1, job_count(jobs));
    table_work work = {.map = map, .count = count};
    work.table = table;
    work.views = allocate(count + 1, sizeof *work.views);
    work.searches = allocate_zeroed((size_t)jobs, sizeof *work.searches);
    pixroute_status status =
        work.views && work.searches ? fill_table(&work, places, jobs) : PIXROUTE_OUT_OF_MEMORY;
    for (int i = 0; work.searches && i < jobs; i++) {
        corner_search_destroy(&work.searches[i]);
    }
    free(work.searches);
    free(work.views);
    free(work.corners.items);
    return status;
}
