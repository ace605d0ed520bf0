/* The outputs that are not pixels. A failed write stays on the stream, for stream_status. */
#ifndef PIXROUTE_REPORT_WRITERS_H
#define PIXROUTE_REPORT_WRITERS_H

#include <jansson.h>

#include "report/figure.h"

/* "ok", "no_route" and so on. */
const char *status_word(pixroute_status status);

/* Text that may not be UTF-8, such as a file's name. */
json_t *json_text(const char *text);

/* Much faster than printf, and with no trailing zeros. */
void put_number(double value, int decimals, FILE *file);
void put_numbers(const double *values, size_t count, int decimals, FILE *file);

/* The way that the route faces at one of its points, in the picture. */
double route_heading(const pixroute_path *route, size_t index);

/* The same for the world frame, whose y axis points up. */
static inline double world_heading(const pixroute_frame *frame, double heading) {
    return wrapped(frame->yaw - heading);
}

/* One line. */
pixroute_status write_json(const outcome *result, FILE *file, pixroute_error *error);
pixroute_status write_geojson(const outcome *result, FILE *file, pixroute_error *error);

/* The route's points, or the poses of a drive. */
void write_csv(const outcome *result, FILE *file);

/* A batch's CSV. A row's note holds its message and all of its notes. */
void write_batch_header(units system, FILE *file);
void write_batch_row(const double pair[4], const outcome *result, FILE *file);

/* As Nav2's RViz panel saves and loads them. With only a scale, the frame is that of the map
 * that `mask` writes. */
void write_nav2_waypoints(const outcome *result, FILE *file);

typedef enum document_kind {
    DOCUMENT_SVG,
    DOCUMENT_PDF,
    DOCUMENT_HTML
} document_kind;

pixroute_status write_document(document_kind kind, const scene *figure, const outcome *result,
                               int jobs, FILE *file, pixroute_error *error);

/* The page round the figure, whose SVG is written between the two. */
void write_html_head(const vector_module *vector, const scene *figure, const outcome *result,
                     FILE *file);
bool write_html_tail(const vector_module *vector, const outcome *result, FILE *file);

/* What a person reads first: a line at a time. */
typedef void (*fact_sink)(void *context, const char *name, const char *value);
void list_facts(const outcome *result, fact_sink take, void *context);

typedef struct instruction {
    const char *action;
    double length; /* to walk after it */
} instruction;

typedef LIST_OF(instruction) instruction_list;

/* Turn-by-turn directions for one leg. `tolerance` is the largest bend, in pixels, to leave out. */
bool find_directions(const pixroute_path *route, const leg *part, double tolerance,
                     instruction_list *found);

/* The drive, over the picture. */
pixroute_status write_gif(const image *picture, const outcome *result, const figure_style *style,
                          FILE *file, pixroute_error *error);

#endif
