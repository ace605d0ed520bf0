/* An outcome in a file format. */
#ifndef PIXROUTE_JOB_EXPORT_H
#define PIXROUTE_JOB_EXPORT_H

#include "job/site.h"

/* In the order that they must be written: drawing pixels uses the scene up, and composing the scene
 * may use the picture up. */
typedef enum format {
    FORMAT_GIF,
    FORMAT_CSV,
    FORMAT_GEOJSON,
    FORMAT_YAML,
    FORMAT_PGM,
    FORMAT_SVG,
    FORMAT_PDF,
    FORMAT_HTML,
    FORMAT_PNG,
    FORMAT_JPEG,
    FORMAT_JSON,
    FORMAT_COUNT
} format;

/* By the name's ending, in any letter case, among those that the command writes. */
pixroute_status format_of(const char *path, command which, format *found, pixroute_error *error);
const char *media_type(format kind);

static inline bool is_document(format kind) {
    return kind == FORMAT_SVG || kind == FORMAT_PDF || kind == FORMAT_HTML;
}

/* As PNG, JPEG or PGM. */
pixroute_status write_pixels(const image *pixels, format kind, int jobs, FILE *file,
                             pixroute_error *error);

typedef struct export_target {
    format kind;
    bool as_figure;         /* for `mask`: the overlay, not the mask */
    const char *image_name; /* for a ROS map's YAML */
    bool of_ros_map;        /* for its PGM */
} export_target;

/* The outputs of one outcome, which share one scene. */
typedef struct exporter {
    site *place;
    const outcome *result;
    figure_style style;
    bool may_use_up_picture; /* saves a copy when nothing needs the site again */
    scene figure;
} exporter;

exporter exporter_for(site *place, const request *asked, const outcome *result, bool for_document);
pixroute_status export_to(exporter *out, export_target target, FILE *file, pixroute_error *error);

#endif
