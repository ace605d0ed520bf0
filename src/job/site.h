/* A loaded picture with its reading, which the page keeps from one request to the next. */
#ifndef PIXROUTE_JOB_SITE_H
#define PIXROUTE_JOB_SITE_H

#include "base/parallel.h"
#include "base/status.h"
#include "io/point_lists.h"
#include "job/request.h"

/* The stops, a start and a goal. */
constexpr int MOST_PLACES = PIXROUTE_MAX_STOPS + 2;

#define NO_SCALE                                                                                   \
    "the picture has no scale; add --scale 0.02m (one pixel) or --scale x0,y0,x1,y1=4.5m (a "      \
    "known length)"

/* Start from {}. */
typedef struct site {
    pixroute_picture picture;
    pixroute_picture mask; /* only with --mask */
    pixroute_reading reading;
} site;

pixroute_status load_site(site *place, const request *asked, outcome *result);
void site_free(site *place);

/* Gives the outcome its scale and units. */
pixroute_status set_scale(const site *place, const request *asked, outcome *result);

/* `fallback` is in pixels, for a quantity that was not given. */
pixroute_status in_pixels(quantity amount, double fallback, outcome *result, double *pixels);

/* Once the scale is set. */
void note_idle_options(const request *asked, outcome *result);

/* By the scale, or else as the reading guessed it; 0 when neither knows. */
double pixels_per_metre(const outcome *result);

/* Where the stops are, as a path that borrows `places`. */
pixroute_path list_places(const outcome *result, point places[MOST_PLACES]);

/* Says where the picture is and what may have gone wrong, when the point is not on it. */
pixroute_status check_on_picture(const site *place, point at, const char *name,
                                 pixroute_error *error);

/* Adds the start, the stops and the goals to the outcome, in that order. */
pixroute_status gather_stops(const site *place, const request *asked, outcome *result);

/* The points of a stops or path file, in pixels and on the picture. The caller frees the table. */
pixroute_status load_points(const site *place, const char *path, size_t most, csv_table *table,
                            outcome *result);

/* Reads the floor, with these points as evidence, and paints the corrections on it. */
pixroute_status read_site(site *place, const request *asked, const pixroute_path *points,
                          outcome *result);

/* Adds the time since `*since` to a stage, and starts the clock again. */
static inline void charge(outcome *result, stage which, double *since) {
    double now = clock_ms();
    result->timing[which] += now - *since;
    *since = now;
}

#endif
