/* Small tools on images and colours that several readers use. */
#ifndef PIXROUTE_READ_PIXELS_H
#define PIXROUTE_READ_PIXELS_H

#include <stdlib.h>

#include "base/image.h"
#include "vision.h"

static inline int brightness(colour value) {
    return (77 * value.red + 150 * value.green + 29 * value.blue + 128) >> 8;
}

static inline int colourfulness(colour value) {
    return max_int(max_int(value.red, value.green), value.blue) -
           min_int(min_int(value.red, value.green), value.blue);
}

/* The largest difference in any one channel. */
static inline int colour_gap(colour a, colour b) {
    return max_int(max_int(abs(a.red - b.red), abs(a.green - b.green)), abs(a.blue - b.blue));
}

/* Six bits a channel: fine enough to tell a white road from pale land. */
constexpr int COLOUR_BINS = 1 << 18;

static inline int colour_bin(colour value) {
    return (value.red >> 2) << 12 | (value.green >> 2) << 6 | value.blue >> 2;
}

static inline colour colour_at(const image *picture, int x, int y) {
    return colour_of(picture, pixel_at(picture, x, y));
}

static inline bool reaches_edge(vision_blob blob, const image *mask) {
    return blob.x == 0 || blob.y == 0 || blob.x + blob.width == mask->width ||
           blob.y + blob.height == mask->height;
}

static inline colour colour_under(const image *picture, point place) {
    return colour_of(picture, pixel_under(picture, place));
}

/* The most typical colour near a point, so that a letter or an edge under it does not decide. */
colour colour_around(const image *picture, point place);

/* Scattered evenly over any picture, and in step with no pattern in it. */
constexpr int SAMPLE_COUNT = 20000;

/* Across and down, each from 0 to below 1. */
static inline point sample_share(uint32_t number) {
    return (point){number * 3242174889U * 0x1p-32, number * 2447445414U * 0x1p-32};
}

static inline const uint8_t *sample_pixel(const image *picture, uint32_t number) {
    point share = sample_share(number);
    return pixel_at(picture, (int)(share.x * picture->width), (int)(share.y * picture->height));
}

/* The commonest colours, commonest first. */
constexpr int PALETTE_SIZE = 12;

typedef struct palette {
    colour colours[PALETTE_SIZE];
    double shares[PALETTE_SIZE];
} palette;

bool find_palette(const image *picture, palette *common);

/* The level below which this share of the weight lies. */
int percentile(const double weights[256], double share);

/* These make `made`, which the caller frees, and return false when memory runs out. */
bool grey_of(const image *picture, image *made);

/* Averages when it shrinks, so that no line is lost. */
bool resample(const image *picture, rectangle region, int width, int height, image *made);

/* At most `side` pixels a side. */
bool thumbnail(const image *picture, int side, image *made);

/* 255 where the source lies from `low` to `high`. */
bool select_range(const image *source, int low, int high, image *made);

void replace_value(image *floor, uint8_t old, uint8_t value);

/* Stretches labels over a region of a larger image, with no blending. */
bool enlarge_labels(const image *labels, rectangle region, image *floor);

#endif
