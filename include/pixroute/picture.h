/* From a file to pixels, and back. */
#ifndef PIXROUTE_PICTURE_H
#define PIXROUTE_PICTURE_H

#include <pixroute/base.h>
#include <stdio.h>

#define PIXROUTE_MAX_FILE_BYTES ((size_t)2000 << 20)

/* The images that do not apply have no pixels. */
typedef struct pixroute_picture {
    pixroute_image image; /* upright, grey or RGB; what was transparent lies on a plain ground */
    pixroute_image alpha; /* if any pixel is not opaque */
    pixroute_image floor; /* for a ROS or Moving AI map, by that format's own rules */
    pixroute_image costs; /* for a ROS map with graded cells: 0 to 99 */
    pixroute_frame frame;
    const char *format;    /* static text, such as "PNG" */
    char note[256];        /* what the user should know of this file; usually empty */
    char image_path[4096]; /* the second file of a ROS map */
} pixroute_picture;

typedef struct pixroute_load_options {
    int page; /* of a PDF or TIFF, from 1 */
} pixroute_load_options;

PIXROUTE_API pixroute_load_options pixroute_default_load_options(void);

/* The content decides the format; "-" is standard input. The caller frees the picture. */
PIXROUTE_API pixroute_status pixroute_picture_load(const char *path,
                                                   const pixroute_load_options *options,
                                                   pixroute_picture *picture,
                                                   pixroute_error *error);

/* The same from memory. It opens no file that the bytes name, so a ROS map is refused. */
PIXROUTE_API pixroute_status pixroute_picture_decode(const void *bytes, size_t size,
                                                     const pixroute_load_options *options,
                                                     pixroute_picture *picture,
                                                     pixroute_error *error);
PIXROUTE_API void pixroute_picture_free(pixroute_picture *picture);

/* For grey and RGB images. `jobs` is a number of threads, 0 for all cores; the bytes are the same.
 */
PIXROUTE_API pixroute_status pixroute_write_png(const pixroute_image *image, int jobs, FILE *file,
                                                pixroute_error *error);
PIXROUTE_API pixroute_status pixroute_write_jpeg(const pixroute_image *image, FILE *file,
                                                 pixroute_error *error);

#endif
