/* One look at a part of the picture, at one zoom, through the network. */
#ifndef PIXROUTE_READ_LOOK_H
#define PIXROUTE_READ_LOOK_H

#include "base/image.h"
#include "read/network.h"

/* The network answers for cells of 2x2 of its own pixels. */
typedef struct look {
    rectangle region;
    double zoom;                    /* its pixels to one of the picture's */
    image odds[SURFACE_COUNT];      /* by cell, 0 to 255 */
    image ink, shade;               /* by cell: the darkest of its pixels, and their mean */
    double subjects[SUBJECT_COUNT]; /* they sum to 1 */
    double octaves;                 /* log2 of the scale that it saw over the trained one */
} look;

/* The caller frees the look, whatever the outcome. */
bool take_look(const image *picture, rectangle region, double zoom, int threads, look *seen);
void look_free(look *seen);

#endif
