/* What every stage shares: statuses, points, paths and images.
 *
 * The library has no globals, prints nothing and never exits. A call that can fail returns a
 * status and, where it takes a pixroute_error (which may be NULL), says why in words. */
#ifndef PIXROUTE_BASE_H
#define PIXROUTE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define PIXROUTE_API extern "C" __attribute__((visibility("default")))
#else
#define PIXROUTE_API __attribute__((visibility("default")))
#endif

/* Larger pictures are refused before any pixel is decoded. */
#define PIXROUTE_MAX_SIDE 32000
#define PIXROUTE_MAX_PIXELS 256000000

typedef enum pixroute_status {
    PIXROUTE_OK = 0,
    /* The question was sound and the answer is no. */
    PIXROUTE_NO_ROUTE,
    PIXROUTE_START_BLOCKED,
    PIXROUTE_GOAL_BLOCKED,
    /* It could not be done. */
    PIXROUTE_OFF_PICTURE,
    PIXROUTE_BAD_ARGUMENT,
    PIXROUTE_BAD_FILE,
    PIXROUTE_TOO_LARGE,
    PIXROUTE_WRITE_FAILED,
    PIXROUTE_OUT_OF_MEMORY,
    PIXROUTE_INTERNAL_ERROR,
} pixroute_status;

typedef struct pixroute_error {
    char message[1024]; /* one line: the cause and, where there is one, the mend */
} pixroute_error;

/* A few words for a status. The text is static. */
PIXROUTE_API const char *pixroute_status_text(pixroute_status status);

/* In pixels, x right and y down. Pixel centres are the integers. Routes are exact to 0.001 px. */
typedef struct pixroute_point {
    double x, y;
} pixroute_point;

/* Points joined by straight segments. Start from {0}; a call that fills a path reuses its memory,
 * and the caller ends with pixroute_path_free. */
typedef struct pixroute_path {
    pixroute_point *points;
    size_t count, capacity;
} pixroute_path;

/* Returns false, and leaves the path as it was, when memory runs out. */
PIXROUTE_API bool pixroute_path_add(pixroute_path *path, pixroute_point point);
PIXROUTE_API double pixroute_path_length(const pixroute_path *path);
PIXROUTE_API void pixroute_path_free(pixroute_path *path);

/* Eight bits a channel: 1 is grey, 3 is red, green and blue, 4 adds alpha. Rows follow each other
 * with no gap. An image that the library made is released with pixroute_image_free. */
typedef struct pixroute_image {
    int width, height, channels;
    uint8_t *pixels;
} pixroute_image;

/* The pixels start undefined. Sizes past the limits above give PIXROUTE_TOO_LARGE. */
PIXROUTE_API pixroute_status pixroute_image_create(int64_t width, int64_t height, int channels,
                                                   pixroute_image *image, pixroute_error *error);
PIXROUTE_API void pixroute_image_free(pixroute_image *image);

typedef struct pixroute_colour {
    uint8_t red, green, blue;
} pixroute_colour;

/* A floor is a one-channel image in which 128 and above can be walked on. A reading uses these
 * values; any black and white mask is a floor too. */
enum {
    PIXROUTE_WALL = 0,
    PIXROUTE_UNKNOWN = 10,    /* of a ROS map; never entered */
    PIXROUTE_FAINT_WALL = 20, /* probably a way through, taken only when there is no other */
    PIXROUTE_OBSTACLE = 50,   /* furniture or a label: walked round wherever there is a way */
    PIXROUTE_OUTSIDE = 85,    /* entered only for a point that lies in it */
    PIXROUTE_WALKABLE = 128,
    PIXROUTE_DOORWAY = 170,
    PIXROUTE_FLOOR = 255,
};

/* Ties pixels to metres, and to the world of a ROS map. */
typedef struct pixroute_frame {
    double metres_per_pixel; /* 0 when the scale is unknown */
    bool has_world;
    pixroute_point origin; /* metres: the outer corner of the bottom-left pixel */
    double yaw;            /* radians, anticlockwise */
    int height;            /* of the picture, in pixels */
} pixroute_frame;

PIXROUTE_API pixroute_point pixroute_to_world(const pixroute_frame *frame, pixroute_point pixel);
PIXROUTE_API pixroute_point pixroute_from_world(const pixroute_frame *frame, pixroute_point world);

#endif
