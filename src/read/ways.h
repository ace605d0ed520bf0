#ifndef PIXROUTE_READ_WAYS_H
#define PIXROUTE_READ_WAYS_H

#include <pixroute/read.h>

/* Whether the reading can hold furniture or faint walls, for pixroute_open_way to open. */
static inline bool may_have_soft_labels(const pixroute_reading *reading) {
    return reading->method == PIXROUTE_READ_PLAN || reading->method == PIXROUTE_READ_COLOUR;
}

#endif
