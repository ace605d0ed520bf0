/* A large disc is rolled round the big walls, on a small copy of the floor. What it sweeps may be
 * outside, if the walls held it off nearly all round. */
#ifndef PIXROUTE_READ_ROLLING_H
#define PIXROUTE_READ_ROLLING_H

#include "base/image.h"

/* In cells of the small copy. */
constexpr int DISC = 24; /* radius: an entrance up to a quarter of the side keeps it out */
constexpr int PAD = DISC + 3;

typedef struct rolling {
    image small;
    image
        zone; /* padded; not 0 where the disc went, and a little further to make up for the cells */
    float *to_wall,
        *to_disc;  /* by the zone's cells: to the nearest big wall, and to the disc's centre */
    double inside; /* the share of the picture that was walled in; 0 if none was */
} rolling;

/* False when memory runs out. The caller frees the result, whatever the outcome. */
bool roll_round_walls(const image *floor, rolling *work);
void rolling_free(rolling *work);

static inline size_t zone_index(const rolling *work, int x, int y) {
    return (size_t)(y + PAD) * (size_t)work->zone.width + (size_t)(x + PAD);
}

#endif
