/* The floor as one job plans on it: prepared for searching, and opened where its points need. */
#ifndef PIXROUTE_JOB_TERRAIN_H
#define PIXROUTE_JOB_TERRAIN_H

#include "job/site.h"

/* The request's planning options, in pixels. */
typedef struct planning {
    pixroute_map_options map;
    pixroute_smooth_options smoothing;
    double snap;
    bool snap_was_given;
    bool stays_indoors; /* a point outdoors gets a way in, never the whole outside */
    bool explains;      /* finds out why there is no route, which takes longer than the search */
    int jobs;
} planning;

pixroute_status choose_planning(const site *place, const request *asked, outcome *result,
                                planning *chosen);

/* It may start on a floor, a map and a searcher that are another's. It then copies what it changes.
 */
typedef struct terrain {
    const pixroute_reading *reading;
    planning settings;
    image *floor;
    bool shares_floor;
    image copy;
    pixroute_map *map;
    pixroute_searcher *searcher;
    bool owns_map;
} terrain;

terrain terrain_on(site *place, planning settings);
void terrain_free(terrain *ground);

/* Makes the map and the searcher, anew if there are some. */
pixroute_status prepare_terrain(terrain *ground, outcome *result);

/* Gets every stop onto the floor, or says which is blocked. Leaves the terrain prepared. */
pixroute_status settle_stops(terrain *ground, outcome *result);

/* Once the stops have their final numbers, so that the notes and the figure agree. */
void note_moved_stops(outcome *result);

/* Opens furniture or a faint wall between two places, and notes it. PIXROUTE_NO_ROUTE if none
 * helps. */
pixroute_status open_between(terrain *ground, point from, point to, outcome *result);

/* A raw route between two stops, opening what it must. With none, the outcome says why. */
pixroute_status join_stops(terrain *ground, size_t from, size_t to, pixroute_path *route,
                           outcome *result);

/* A second map of the same floor, for another width. */
typedef struct probe {
    pixroute_map *map;
    pixroute_searcher *searcher;
    pixroute_path route;
} probe;

/* Both make it anew, and the second searches once with plain A*. The caller frees it, whatever the
 * outcome. */
pixroute_status probe_prepare(probe *trial, const image *floor,
                              const pixroute_map_options *options);
pixroute_status probe_route(probe *trial, const image *floor, double width, point from, point to);
void probe_free(probe *trial);

/* These fill in the outcome's message and marks, and return PIXROUTE_NO_ROUTE. */
pixroute_status explain_barrier(const terrain *ground, size_t from, size_t to, outcome *result);
pixroute_status explain_too_wide(const terrain *ground, size_t from, size_t to, outcome *result);
pixroute_status explain_blocked_line(const terrain *ground, size_t from, size_t to,
                                     outcome *result);

/* For the library calls that give a status and no words. */
static inline pixroute_status worded(pixroute_status status, outcome *result) {
    if (status == PIXROUTE_OUT_OF_MEMORY) {
        return out_of_memory(&result->error);
    }
    return is_failure(status) ? FAIL(&result->error, status, "%s", pixroute_status_text(status))
                              : status;
}

#endif
