/* A figure as a list of shapes over a picture: what is drawn to pixels, SVG and PDF alike.
 * Coordinates are the figure's own pixels, with their centres at the integers. */
#ifndef PIXROUTE_REPORT_SCENE_H
#define PIXROUTE_REPORT_SCENE_H

#include "base/image.h"
#include "base/memory.h"

constexpr colour WHITE = {255, 255, 255};
constexpr colour INK = {24, 28, 36};
constexpr colour RULE = {176, 182, 192};

typedef enum shape_kind {
    SHAPE_LINE,
    SHAPE_POLYGON,
    SHAPE_TEXT
} shape_kind;

typedef struct shape {
    shape_kind kind;
    colour paint;
    size_t first, count; /* in the scene's points; a text has the middle of its baseline */
    double size;         /* a line's width, or a text's height */
    char *text;
    bool bold;
} shape;

typedef struct scene {
    image backdrop; /* RGB; it covers the top left of the figure, enlarged by the zoom */
    double zoom;
    int width, height;
    bool photographic; /* the backdrop is best embedded as JPEG */
    const char *title;
    pixroute_path points;
    LIST_OF(shape) shapes;
    bool out_of_memory;
} scene;

typedef struct box {
    point low, high;
} box;

static inline box box_around(point middle, double width, double height) {
    point half = {width / 2, height / 2};
    return (box){minus(middle, half), plus(middle, half)};
}

static inline point in_figure(const scene *figure, point place) {
    return (point){(place.x + 0.5) * figure->zoom - 0.5, (place.y + 0.5) * figure->zoom - 0.5};
}

/* `share` is of 255. */
static inline void blend_pixel(uint8_t *pixel, colour paint, int share) {
    pixel[0] = (uint8_t)((pixel[0] * (255 - share) + paint.red * share + 127) / 255);
    pixel[1] = (uint8_t)((pixel[1] * (255 - share) + paint.green * share + 127) / 255);
    pixel[2] = (uint8_t)((pixel[2] * (255 - share) + paint.blue * share + 127) / 255);
}

/* These set out_of_memory rather than fail. */
void add_shape(scene *figure, shape_kind kind, const point *points, size_t count, double size,
               colour paint);
void add_segment(scene *figure, point a, point b, double width, colour paint);
void add_box(scene *figure, box area, colour paint);
void add_disc(scene *figure, point middle, double radius, colour paint);
void add_ring(scene *figure, point middle, double radius, double width, colour paint);
void add_text(scene *figure, const char *text, point middle, double size, bool bold, colour paint);

/* For points in the picture's coordinates. */
void add_picture_line(scene *figure, const point *points, size_t count, double width, colour paint);

void scene_clear_shapes(scene *figure);
void scene_free(scene *figure);

/* Replaces a grey image with an RGB one. */
bool make_rgb(image *picture);

/* Draws the shapes on an RGB image of the figure's size. */
pixroute_status draw_shapes(const scene *figure, image *canvas, pixroute_error *error);

/* Makes the backdrop the finished figure, and leaves no shapes. */
pixroute_status flatten_scene(scene *figure, pixroute_error *error);

#endif
