/* One decoder for each format. Each fills `image`, which the caller frees whatever the outcome. */
#ifndef PIXROUTE_IO_CODECS_H
#define PIXROUTE_IO_CODECS_H

#include "base/image.h"
#include "base/status.h"
#include "io/file.h"

typedef struct decoding {
    bytes file;
    int page;
    image image;     /* of 1, 3 or 4 channels, with alpha not premultiplied */
    int orientation; /* as in EXIF */
    int pages;
    pixroute_error *error;
} decoding;

typedef pixroute_status (*decoder)(decoding *job);

pixroute_status decode_png(decoding *job);
pixroute_status decode_jpeg(decoding *job);
pixroute_status decode_netpbm(decoding *job);
pixroute_status decode_pdf(decoding *job);

/* Floor is white. */
pixroute_status decode_moving_ai(decoding *job);
bool is_moving_ai(bytes file);

/* `tiff` is an EXIF block from its byte order mark on. 0 when it names no orientation. */
int exif_orientation(bytes tiff);

/* Writes PGM, for a ROS map. */
void write_pgm(const image *grey, FILE *file);

/* The long side, in pixels, at which a PDF page or an SVG with no size of its own is drawn. */
constexpr int VECTOR_SIDE = 2400;

static inline pixroute_status check_writable(const image *picture, pixroute_error *error) {
    return picture->channels == 1 || picture->channels == 3
               ? PIXROUTE_OK
               : FAIL(error, PIXROUTE_BAD_ARGUMENT, "only grey and RGB images can be written");
}

static inline pixroute_status no_such_page(const decoding *job) {
    return FAIL(job->error, PIXROUTE_BAD_ARGUMENT, "it has no page %d; give a lower --page",
                job->page);
}

static inline pixroute_status damaged(decoding *job, const char *name, const char *cause) {
    return FAIL(job->error, PIXROUTE_BAD_FILE,
                "this %s is damaged or cut short (%.200s); download or export it again", name,
                cause);
}

#endif
