/* Washes of colour over the picture itself. */
#ifndef PIXROUTE_REPORT_TINTS_H
#define PIXROUTE_REPORT_TINTS_H

#include "report/outcome.h"
#include "report/scene.h"

constexpr colour REACHABLE_COLOUR = {86, 170, 233};
constexpr colour CUT_OFF_COLOUR = {96, 96, 96};
constexpr colour BEYOND_COLOUR = {200, 30, 20};

typedef struct label_tint {
    uint8_t label;
    colour paint;
    int share; /* of 255 */
    const char *name;
} label_tint;

constexpr int LABEL_TINT_COUNT = 6;
extern const label_tint LABEL_TINTS[LABEL_TINT_COUNT];

/* `share` is from 0 to 1. */
void fade(image *picture, double share);

/* Says which of LABEL_TINTS it used. */
void tint_reading(image *picture, const image *floor, bool used[LABEL_TINT_COUNT]);
void tint_reachable(image *picture, const image *reachable);

/* From 0, at an exit, to 1. */
colour heat_colour(double share);

/* In pixels: a round number in the units shown. */
double contour_interval(const outcome *result);
void tint_distances(image *picture, const outcome *result, int jobs);

#endif
