/* OpenCV behind plain C calls on the caller's buffers. No exception leaves the shim: a call
 * returns false instead, which for sound arguments means that memory ran out. A target has its
 * final size already, and may be the source unless a comment says otherwise. */
#ifndef PIXROUTE_SHIM_VISION_H
#define PIXROUTE_SHIM_VISION_H

#include <pixroute/base.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Runs OpenCV's loops on our own threads. That holds for the whole process, so only a program
 * should ask for it. */
void vision_use_threads(int threads);

/* Between grey and RGB, or a copy. */
bool vision_convert(const pixroute_image *source, pixroute_image *target);

/* Applies an EXIF orientation, 2 to 8, into another image. */
bool vision_orient(const pixroute_image *source, int orientation, pixroute_image *target);

typedef enum vision_sampling {
    VISION_AREA,
    VISION_LINEAR,
    VISION_CUBIC,
} vision_sampling;

/* Resizes a part of the source into another image. */
bool vision_resize(const pixroute_image *source, int x, int y, int width, int height,
                   vision_sampling sampling, pixroute_image *target);

/* Each pixel takes the table's entry for its value. */
bool vision_look_up(const pixroute_image *source, const uint8_t table[256], pixroute_image *target);

/* A size of 0 follows from sigma. */
bool vision_blur(pixroute_image *image, int size, double sigma);
bool vision_median(const pixroute_image *source, int size, pixroute_image *target);

/* 255 * image / divisor. */
bool vision_divide(pixroute_image *image, const pixroute_image *divisor);

/* 255 above the level, else 0. A level below 0 is replaced by Otsu's. */
bool vision_threshold(pixroute_image *grey, int *level);

typedef enum vision_operation {
    VISION_ERODE,
    VISION_DILATE,
    VISION_OPEN,
    VISION_CLOSE,
    VISION_GRADIENT,
} vision_operation;

/* With a square of this size, which shifts nothing even when the size is even. */
bool vision_morphology(const pixroute_image *source, vision_operation operation, int size,
                       pixroute_image *target);

/* Keeps of each level only what a box with these odd sides fits inside. Beyond the picture is 0. */
bool vision_open_by_box(const pixroute_image *source, int width, int height,
                        pixroute_image *target);

/* From each pixel's centre to that of the nearest zero pixel, to about 2%. */
bool vision_distances(const pixroute_image *mask, float *distances);

typedef struct vision_blob {
    int x, y, width, height, area;
} vision_blob;

typedef struct vision_blobs {
    int32_t *labels;    /* by pixel; 0 where the mask is 0 */
    vision_blob *items; /* by label; that of label 0 is empty */
    int count;          /* with label 0 */
    int width;          /* of the mask */
} vision_blobs;

/* The caller calls vision_blobs_free, whatever the outcome. */
bool vision_find_blobs(const pixroute_image *mask, int connectivity, vision_blobs *blobs);
void vision_blobs_free(vision_blobs *blobs);

/* The blob's own pixel nearest to the middle of its box, since a ring's middle is not in it. */
pixroute_point vision_blob_middle(const vision_blobs *blobs, int label);

/* Repaints the pixels that are joined to this one, side by side, and have its value. `flooded` may
 * be NULL. */
bool vision_flood(pixroute_image *mask, int x, int y, uint8_t value, vision_blob *flooded);

/* Without smoothing, for masks. A pixel on the outline is inside. */
bool vision_fill_mask(pixroute_image *mask, const pixroute_point *corners, size_t count,
                      uint8_t value);

/* Anti-aliased, with round ends and joins. */
bool vision_draw_line(pixroute_image *image, const pixroute_point *points, size_t count,
                      double width, pixroute_colour colour);
bool vision_draw_polygon(pixroute_image *image, const pixroute_point *corners, size_t count,
                         pixroute_colour colour);

#ifdef __cplusplus
}
#endif

#endif
