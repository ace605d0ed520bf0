#ifndef PIXROUTE_BASE_IMAGE_H
#define PIXROUTE_BASE_IMAGE_H

#include "base/geometry.h"

typedef pixroute_image image;
typedef pixroute_colour colour;

/* Whole pixels. */
typedef struct rectangle {
    int x, y, width, height;
} rectangle;

static inline size_t pixel_count(const image *picture) {
    return (size_t)picture->width * (size_t)picture->height;
}

static inline size_t row_bytes(const image *picture) {
    return (size_t)picture->width * (size_t)picture->channels;
}

static inline size_t image_bytes(const image *picture) {
    return row_bytes(picture) * (size_t)picture->height;
}

static inline uint8_t *pixel_at(const image *picture, int x, int y) {
    return picture->pixels + (size_t)y * row_bytes(picture) + (size_t)x * (size_t)picture->channels;
}

static inline int column_under(const image *picture, point place) {
    return (int)clamp(floor(place.x + 0.5), 0, picture->width - 1);
}

static inline int row_under(const image *picture, point place) {
    return (int)clamp(floor(place.y + 0.5), 0, picture->height - 1);
}

/* The nearest pixel, for a point anywhere. */
static inline uint8_t *pixel_under(const image *picture, point place) {
    return pixel_at(picture, column_under(picture, place), row_under(picture, place));
}

static inline colour colour_of(const image *picture, const uint8_t *pixel) {
    return picture->channels < 3 ? (colour){*pixel, *pixel, *pixel}
                                 : (colour){pixel[0], pixel[1], pixel[2]};
}

static inline rectangle whole(const image *picture) {
    return (rectangle){0, 0, picture->width, picture->height};
}

/* The picture's pixels that lie within `reach` of the box between two points. */
static inline rectangle pixels_round(const image *picture, point a, point b, double reach) {
    point low = {lesser(a.x, b.x) - reach, lesser(a.y, b.y) - reach};
    point high = {greater(a.x, b.x) + reach, greater(a.y, b.y) + reach};
    int left = column_under(picture, low), top = row_under(picture, low);
    return (rectangle){left, top, column_under(picture, high) + 1 - left,
                       row_under(picture, high) + 1 - top};
}

static inline double diagonal(const image *picture) {
    return hypot(picture->width, picture->height);
}

static inline bool lies_within(point place, int width, int height) {
    return place.x >= -0.5 && place.y >= -0.5 && place.x <= width - 0.5 && place.y <= height - 0.5;
}

pixroute_status check_image_size(int64_t width, int64_t height, pixroute_error *error);

/* These return false when memory runs out. */
bool image_create(image *made, int width, int height, int channels);
bool mask_like(image *made, const image *model);
bool image_copy(image *made, const image *source);

#endif
