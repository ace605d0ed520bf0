#ifndef PIXROUTE_TRACK_COURSE_H
#define PIXROUTE_TRACK_COURSE_H

#include <pixroute/track.h>

#include "base/geometry.h"
#include "base/memory.h"

/* The route's own points, and more between them. */
typedef struct station {
    point place;
    double along;
    double speed; /* the most here that can still brake for all that follows */
    double slack; /* between the body and the nearest wall */
    size_t first,
        last; /* the stops round the stretch that starts here: the ends, or sharp corners */
} station;

struct pixroute_course {
    pixroute_vehicle vehicle;
    LIST_OF(station) stations;
    double tightest_radius;
    point tightest_place;
    double seconds; /* roughly, to drive it */
};

/* The place at a distance along the course, in the stretch that `near` starts. Past the stretch's
 * ends it goes straight on. */
point course_place(const pixroute_course *course, size_t near, double along);

/* Of the chords that reach `window` to each side. */
double course_heading(const pixroute_course *course, size_t near, double along, double window);
double course_curvature(const pixroute_course *course, size_t near, double along, double window);

#endif
